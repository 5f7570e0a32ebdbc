"""No species, object, trap or person makes a sound that a deaf hero is told of.

As in NetHack, the gods' voices reach the deaf, and so does a word such as "THUD!" for a jolt.
"""

import re

import pytest

from support.places import store
from support.scenes import AHEAD, BESIDE, ESC, KICK, ROOM, scene
from support.senses import CONTENT

SOUNDS = re.compile(
    r'"[^"]*"|\b(?:(?:hear|sound|noise|say|shout|yell|scream|shriek|roar|growl|howl|whisper|mutter'
    r"|chuckle|laugh|giggle|click|rumble|creak|squeak|squeal|hum|sing|rattle|cry|bark|yelp|whimper"
    r"|groan|moan|wail|gurgle)(?:s|ing)?|hisses|cries|whistling|loudly|deafening|shrill|thunder)\b",
    re.I,
)
HARMLESS = re.compile(
    r"can't hear|rumbles to a halt"  # a boulder in sight shakes the floor
    r"|(?:[Vv]oice[^\".]*|read|It says|open at|[Tt]ype|add|know|knowledge of):? \"[^\"]*\""
    r"|[Vv]oice[^\".]* says|drums? of|whispers: \"[^\"]*\""
)
USES = {"potion": "qa", "scroll": "ra", "wand": "zal", "tool": "aayl", "food": "eay"}


def deaf(picture=BESIDE, **details):
    return scene(picture, traits=["deaf"], hp=2000, **details)


def assert_silent(s, keys):
    told = []
    for key in keys + ESC * 2:
        if s.keys(key).ending or not s.has("deaf"):
            break
        told += [s.said, s.game.question.prompt if s.game.question else ""]
    text = " ".join(filter(None, told))
    assert not SOUNDS.findall(HARMLESS.sub("", text)), text
    return text


def every_species():
    """One of each voice is quick."""
    voices = set()
    for each in CONTENT.species.values():
        yield pytest.param(each.name, marks=[pytest.mark.soak] * (each.voice in voices))
        voices.add(each.voice)


@pytest.mark.parametrize("name", list(every_species()))
def test_a_species_is_not_heard(name):
    s = deaf(x=f"hostile {name}", xl=10, carrying=["99 gold"], wearing=["chain mail"]).toughen()
    assert_silent(s.load(takes_effect=True), "ssFl#chat\nl")


def every_object():
    for name, kind in CONTENT.objects.items():
        if kind.category in USES:
            noisy = kind.category == "tool" and kind.use
            yield pytest.param(name, marks=[pytest.mark.soak] * (not noisy))


@pytest.mark.parametrize("name", list(every_object()))
def test_an_object_is_not_heard(name):
    s = deaf(AHEAD, x="jackal", carrying=[name])
    assert_silent(s, USES[CONTENT.objects[name].category])


@pytest.mark.parametrize("trap", CONTENT.traps)
def test_a_trap_is_not_heard(trap):
    assert_silent(deaf(x=trap).load(sidesteps=False), "ls")


@pytest.mark.parametrize("furniture", ["sink", "throne", "fountain", "tree", "grave", "locked"])
def test_kicked_furniture_is_not_heard(furniture):
    assert_silent(deaf(x=furniture), (KICK + "l") * 10)


@pytest.mark.parametrize("seed", range(6))
def test_a_djinni_is_not_heard(seed):
    s = deaf(ROOM, seed=seed, carrying=["potion of booze"]).looks("potion of booze", "smoky")
    assert "djinni" in assert_silent(s.load(is_occupied=True), "qa")


def test_something_behind_a_boulder_is_felt():
    s = deaf(ROOM.replace("@..", "@ox"), o="boulder", x="stalker").freeze()
    assert "blocks the boulder" in assert_silent(s, "l")


def test_a_deaf_customer_is_still_shown_the_price():
    s = store("long sword", traits=["deaf"])
    assert "unpaid" in assert_silent(s, ",py")
