"""Musical instruments."""

from collections.abc import Callable
from functools import partial

from palehorse.content.grammar import counted, listed
from palehorse.content.schema.effects import Ray
from palehorse.content.terms import Element
from palehorse.content.traits import Trait
from palehorse.rules.actions.moving import walking
from palehorse.rules.ailments import petrification
from palehorse.rules.context import Cause, Context, Refused
from palehorse.rules.core import attitudes, harm, status
from palehorse.rules.effects import chains
from palehorse.rules.effects.use import Use
from palehorse.rules.queries.attributes import attribute, lucky
from palehorse.rules.queries.customs import customs
from palehorse.rules.queries.places.sight import is_in_pit
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words.messages import by_ear, hear, say_of, tell_seen
from palehorse.rules.questions import Line, WhichWay
from palehorse.rules.terrain import bridges, digging
from palehorse.state import geometry
from palehorse.state.creature import Creature
from palehorse.state.geometry import AREA, squared
from palehorse.state.item import Item

_NOTES = "ABCDEFG"
_BY_BREATH = ("flute", "horn", "bugle")
_PLAIN_CHARMS: dict[str, Trait] = {"flute": "snake", "harp": "nymph"}


def play(t: Context, tool: Item) -> None:
    instrument = t.kind(tool).instrument
    assert instrument is not None
    if instrument.sound in _BY_BREATH and has(t, t.you, "strangled"):
        raise Refused("You have no breath to spare.")
    unsteady = walking.is_unsteady(t)
    if instrument.sound != "drum" and not unsteady and not t.offer("Improvise?"):
        _play_tune(t, tool, t.need(Line("What tune are you playing? [5 notes, A-G]")))
    elif instrument.magic and tool.charges > 0 and not unsteady:
        _MAGIC[instrument.magic](t, Use(t.you, "tool", tool))
        tool.charges -= 1
    else:
        _play_plain(t, tool, instrument.sound)


def _within(t: Context, reach: int) -> list[Creature]:
    """`reach` is a squared distance."""
    return [who for who in t.level.monsters.values() if squared(who.spot, t.you.spot) < reach]


def _play_plain(t: Context, tool: Item, sound: str) -> None:
    level = t.you.level
    if sound in _PLAIN_CHARMS:
        well = t.dice.below(attribute(t, "dex")) + level > 25
        say_of(t, tool, by_ear(t, "{It} sings." if well else "{It} makes a noise.", "{It} thrums."))
        for who in _within(t, 3 * level) if well else ():
            if has(t, who, _PLAIN_CHARMS[sound]) and who.attitude == "hostile":
                attitudes.wake(t, who)
                attitudes.pacify(t, who)
                tell_seen(t, "{A} sways to the music.", who)
    elif sound == "drum":
        hear(t, "You beat a deafening row!", "You pound on the drum.")
        status.give(t, t.you, "deaf", t.dice.between(30, 49))
        _startle(t, 40 * level)
    else:
        hear(
            t,
            "You sound a brassy call." if sound == "bugle" else "You sound a long, grim note.",
            "You blow hard.",
        )
        _startle(t, 30 * level)
        for who in t.level.monsters.values() if sound == "bugle" else ():
            if has(t, who, "mercenary"):
                status.end(t, who, "asleep", "paralysed")
                who.attitude = "hostile"
                tell_seen(t, "{A} is ready for battle!", who)


def _startle(t: Context, reach: int) -> None:
    attitudes.make_noise(t, t.you.spot, reach)
    for who in _within(t, reach // 3):
        if not has(t, who, "fearless") and not attitudes.shrugs_off(t, who, attitudes.TOOL):
            attitudes.scare(t, who, None)


def _lullaby(t: Context, use: Use) -> None:
    t.say("You play something very soft.")
    for who in _within(t, 5 * t.you.level):
        if not attitudes.shrugs_off(t, who, use.power) and status.put_to_sleep(
            t, who, t.dice.roll(10, 10)
        ):
            tell_seen(t, "{A} nods off.", who)


def _force(t: Context) -> int:
    return (t.you.level - 1) // 3 + 1


def _charm(t: Context, use: Use) -> None:
    t.say("You play something very attractive.")
    for who in _within(t, _force(t) + 1):
        if not attitudes.shrugs_off(t, who, use.power):
            attitudes.tame(t, who)


def _blast(element: Element, t: Context, use: Use) -> None:
    use.aim = t.need(WhichWay())
    chains.work(t, Ray(element, t.dice.between(6, 11)), use)


def _earthquake(t: Context, use: Use) -> None:
    use.reveal(t)
    t.say("You beat a long roll, and the whole dungeon shakes!")
    force = min(13, _force(t))
    attitudes.make_noise(t, t.you.spot, AREA * AREA)
    for spot in geometry.block(t.you.spot, 2 * force):
        if not t.dice.one_in(14 - force):
            continue
        if spot == t.you.spot and is_in_pit(t):
            _jostle(t)
        else:
            digging.open_pit(t, spot)


def _jostle(t: Context) -> None:
    """The hero is in a pit already."""
    steady = lucky(t, 3 if customs(t).sure_footed else 9) == 0
    steady = steady or (attribute(t, "dex") > 7 and t.dice.chance(4, 5))
    t.say("The pit heaves, and you keep your feet." if steady else "The pit throws you about!")
    t.you.trapped = t.dice.between(2, 7)
    harm.bruise(t, t.you, t.dice.die(2 if steady else 4), Cause("killed by an earthquake"))
    if not steady:
        petrification.fall_on_weapon(t, t.you)


_MAGIC: dict[str, Callable[[Context, Use], None]] = {
    "lullaby": _lullaby,
    "charm": _charm,
    "flame": partial(_blast, "fire"),
    "frost": partial(_blast, "cold"),
    "earthquake": _earthquake,
}


def _play_tune(t: Context, tool: Item, text: str) -> None:
    tune = "".join(text.upper().replace("H", "B").split())
    if not tune or not set(tune) <= set(_NOTES):
        raise Refused("The notes are A to G.")
    say_of(t, tool, "You pick out a tune on {it}.")
    spans = (bridges.span_at(t, spot) for spot in geometry.block(t.you.spot, 1))
    span = next((span for span in spans if span is not None), None)
    if span is None:
        return
    secret = t.world.tune
    if tune == secret:
        bridges.toggle(t, span, t.you)
        return
    placed = sum(a == b for a, b in zip(tune, secret, strict=False))
    misplaced = sum(min(tune[:5].count(note), secret.count(note)) for note in _NOTES) - placed
    sounds = [f"{counted(misplaced, 'tumbler')} click"] * (misplaced > 0)
    sounds += [f"{counted(placed, 'gear')} turn"] * (placed > 0)
    if sounds:
        hear(t, f"You hear {listed(sounds)}.")
