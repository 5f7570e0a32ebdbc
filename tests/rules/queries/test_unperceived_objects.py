"""No object, in the hero's hands or a monster's, tells the hero what they could not perceive."""

from itertools import product

import pytest

from support.scenes import AHEAD, BESIDE, KICK
from support.senses import CONTENT, STATES, assert_discreet, impaired, is_impaired, looks_of, told

OBJECTS = {name: kind for name, kind in CONTENT.objects.items() if kind.category != "coin"}
THINGS = [*OBJECTS, *CONTENT.artifacts]
USES = {
    "potion": ["qa", "tal", "#dip\nba"],
    "scroll": ["ra"],
    "spellbook": ["ra"],
    "wand": ["zal", "za.", "za>", "EaX\n", "aay"],
    "tool": ["aal", "aa.", "#rub\nab"],
    "food": ["eay"],
    "armor": ["Wa"],
    "ring": ["Par"],
    "amulet": ["Pa"],
    "weapon": ["waFl"],
    "gem": ["#rub\nab"],
}
ANY_USE = sorted(
    {*(keys for uses in USES.values() for keys in uses)}
    | {"ta<", "da", "dah" + KICK + "l", "#dip\nab", "#invoke\na", "#tip\na"}
)
BLESSINGS = ("blessed", "uncursed", "cursed")
# These show the hero an object's look without eyes, as they do in NetHack.
REVEALING = ("identify", "probing", "detect-objects", "wish")


def kind_of(name):
    return OBJECTS[CONTENT.artifacts[name].base if name in CONTENT.artifacts else name]


def is_active(name):
    kind = kind_of(name)
    does = kind.effect or kind.use or kind.confers or kind.impact or kind.felt
    return (
        name in CONTENT.artifacts or bool(does and not kind.spell) or "curses-itself" in kind.tags
    )


def is_in_the_dark(s):
    return "blind" in STATES[s.state] and is_impaired(s) and not s.ending


def use(name, keys, state, blessing, seed=0, confused=False):
    kind = kind_of(name)

    def make():
        s = impaired(
            state,
            AHEAD if keys[0] in "zt" else BESIDE,
            x="jackal",
            seed=seed,
            traits=["confused"] * confused,
            carrying=[f"{blessing} {name}", "rusty long sword named b"],
            wearing=["leather armor"] * (kind.category == "scroll"),
            wielding="mace" if kind.category == "scroll" else None,
        )
        s.item("a").known.seen |= kind.category == "scroll"  # or the blind could not read it
        s.knew = list(s.world.discoveries.known)
        return s

    s = assert_discreet(make, keys + "\x1bs")
    if is_in_the_dark(s) and kind.category != "scroll" and kind.effect not in REVEALING:
        look = looks_of(s, kind.name)
        assert not (look and look.search(told(s) + " ".join(s.pack))), told(s)
        assert s.world.discoveries.known == s.knew, told(s)


@pytest.mark.parametrize("name", [name for name in THINGS if is_active(name)])
def test_an_object_in_its_usual_use_tells_only_what_is_perceived(name):
    uses = USES.get(kind_of(name).category, ["tal"]) + ["#invoke\na"] * (name in CONTENT.artifacts)
    for turn, keys in enumerate(uses):
        for state in ("telepathic", "hallucinating"):
            use(name, keys, state, BLESSINGS[(turn + len(name)) % 3])


@pytest.mark.parametrize("name", [n for n, kind in OBJECTS.items() if kind.category == "scroll"])
def test_a_scroll_read_in_confusion_or_unseen_tells_only_what_is_perceived(name):
    for state, blessing in zip(("blind", "hallucinating", "invisible"), BLESSINGS, strict=True):
        use(name, "ra", state, blessing, confused=True)
    use(name, "ra", "invisible", "uncursed")


@pytest.mark.soak
@pytest.mark.parametrize("name", THINGS)
def test_an_object_in_every_use_tells_only_what_is_perceived(name):
    for seed, (keys, state) in enumerate(product(ANY_USE, STATES)):
        usual = keys in USES.get(kind_of(name).category, ())
        if not usual and state in ("blind", "invisible"):
            continue
        for blessing in BLESSINGS if usual else [BLESSINGS[seed % 3]]:
            use(name, keys, state, blessing, seed)
            if usual and keys == "ra":
                use(name, keys, state, blessing, seed, confused=True)


@pytest.mark.parametrize("state", ["telepathic", "hallucinating", "invisible"])
@pytest.mark.parametrize("book", [name for name, kind in OBJECTS.items() if kind.spell])
def test_a_spell_tells_only_what_is_perceived(book, state):
    def make():
        spell = book.removeprefix("spellbook of ")
        s = impaired(state, AHEAD, x="jackal", spells=[spell], xl=30)
        return s.load(cast_succeeds=True)

    assert_discreet(make, "Zal\x1b\x1bZa.")


def face(name, state, picture, seed, hurt=False):
    """An intelligent monster has the object, and some turns in which to use it."""

    def make():
        s = impaired(state, picture, x="hostile hobgoblin", seed=seed)
        s.arm(name)
        who = s.monster()
        for item in who.pack:
            item.known.seen, item.slot = False, None if item.slot == "weapon" else item.slot
        who.hp, who.max_hp = (4, 60) if hurt else (60, 60)
        s.knew, s.ids = list(s.world.discoveries.known), [item.id for item in who.pack]
        return s

    s = assert_discreet(make, "sss")
    if is_in_the_dark(s):
        kind, packs = kind_of(name), (who.pack for who in s.level.monsters.values())
        theirs = [*s.floor, *(item for pack in packs for item in pack)]
        assert not [item.kind for item in theirs if item.known.seen], told(s)
        assert s.world.discoveries.known == s.knew, told(s)
        look = s.world.discoveries.appearances.get(kind.name) or kind.appearance or kind.name
        assert f" {look}" not in told(s).replace("You hear a horn", "")


LISTS = CONTENT.bestiary
SUPPLIES = sorted({each.item for each in (*LISTS.offence, *LISTS.defence, *LISTS.advantage)})
THROWN = [name for name, kind in OBJECTS.items() if kind.weapon and kind.weapon.throwable]


@pytest.mark.parametrize("state", ["blind", "telepathic", "hallucinating"])
@pytest.mark.parametrize("name", SUPPLIES + THROWN)
def test_what_a_monster_throws_or_uses_up_tells_only_what_is_perceived(name, state):
    face(name, state, AHEAD, 0, hurt=any(each.item == name for each in LISTS.defence))


@pytest.mark.soak
@pytest.mark.parametrize("name", THINGS)
def test_any_object_that_a_monster_has_tells_only_what_is_perceived(name):
    for seed, (state, picture, hurt) in enumerate(product(STATES, (AHEAD, BESIDE), (False, True))):
        face(name, state, picture, seed, hurt)
