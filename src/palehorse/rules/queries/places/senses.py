"""Which creatures the hero perceives, and whether they perceive the hero."""

from typing import Final

from palehorse.content.groups import ELUSIVE
from palehorse.content.terrain import Terrain
from palehorse.dice import Dice, SeededDice
from palehorse.rules.context import Context
from palehorse.rules.queries.places.sight import in_line_of_sight, sight
from palehorse.rules.queries.stats import stats_of
from palehorse.rules.queries.traits import has, traits_of
from palehorse.state.creature import Creature
from palehorse.state.geometry import adjacent, squared

_WARNED: Final = 100


def sees(t: Context, who: Creature) -> bool:
    view = sight(t)
    if not view.line[who.spot] and who.spot not in view.seen and not who.tail:
        return False
    yours, theirs = (t.you.stats or stats_of(t, t.you)).traits, who.stats or stats_of(t, who)
    if t.you.engulfed:
        return who.id == t.you.held_by and "blind" not in yours
    if who.engulfed:
        return who.held_by == t.you.id and "blind" not in yours
    if theirs.groups & ELUSIVE.bit and _eludes(t, who):
        return False
    if who.spot in view.seen or (who.tail and not view.seen.isdisjoint(who.tail)):
        return True
    shines = "glows" in theirs.traits or ("infravision" in yours and "warm-bodied" in theirs.traits)
    return shines and "blind" not in yours and bool(view.line[who.spot])


def _eludes(t: Context, who: Creature) -> bool:
    if has(t, who, "invisible") and not has(t, t.you, "see-invisible"):
        near = has(t, t.you, "see-invisible-nearby") and squared(who.spot, t.you.spot) <= 12
        if not near:
            return True
    return has(t, who, "hidden") or (has(t, who, "aquatic") and _is_submerged(t, who))


def _is_submerged(t: Context, who: Creature) -> bool:
    return t.level.terrain[who.spot] == Terrain.WATER and not adjacent(who.spot, t.you.spot)


def senses(t: Context, who: Creature) -> bool:
    yours = t.you.stats or stats_of(t, t.you)
    if "detects-monsters" in yours.traits or (yours.warned_of and has(t, who, yours.warned_of)):
        return True
    if "telepathy" not in yours.traits:
        return False
    in_range = "blind" in yours.traits or (
        "telepathy" in yours.from_gear and squared(who.spot, t.you.spot) <= 64
    )
    return in_range and not has(t, who, "mindless")


def perceives(t: Context, who: Creature) -> bool:
    return who is t.you or sees(t, who) or senses(t, who) or who is t.you.mount


def sees_self(t: Context) -> bool:
    yours = traits_of(t, t.you)
    return "blind" not in yours and ("invisible" not in yours or "see-invisible" in yours)


def trusts_eyes(t: Context) -> bool:
    """Whether a colour would tell the hero anything."""
    return traits_of(t, t.you).isdisjoint(("blind", "hallucinating"))


def within_ken(t: Context) -> list[Creature]:
    """The level's monsters, less those that no sense of the hero's could reach."""
    monsters, yours, here = t.level.monsters, traits_of(t, t.you), t.you.spot
    far_sensing = "detects-monsters" in yours or ("telepathy" in yours and "blind" in yours)
    if far_sensing or stats_of(t, t.you).warned_of:
        return list(monsters.values())
    view = sight(t)
    line, seen = view.line, view.seen
    sensing = "telepathy" in yours or "warning" in yours
    return [
        who
        for spot, who in monsters.items()
        if line[spot] or spot in seen or who.tail or (sensing and squared(spot, here) < _WARNED)
    ]


def warning_level(t: Context, who: Creature) -> int:
    if who.attitude != "hostile" or not has(t, t.you, "warning") or t.you.engulfed:
        return 0
    return min(5, who.level // 4) if squared(who.spot, t.you.spot) < _WARNED else 0


def apparent_attitude(t: Context, who: Creature) -> str:
    """A hallucinating hero cannot tell friend from foe."""
    return "hostile" if has(t, t.you, "hallucinating") else who.attitude


def threats(t: Context, apparent: bool = False) -> list[Creature]:
    """Perceived hostile monsters that are near enough to matter and able to come.

    With `apparent`, those that the hero takes for hostile.
    """
    return [
        who
        for who in t.level.monsters.values()
        if (apparent_attitude(t, who) if apparent else who.attitude) == "hostile"
        and squared(who.spot, t.you.spot) <= 100
        and t.species(who).speed > 0
        and in_line_of_sight(t, who.spot)
        and perceives(t, who)
    ]


def sees_hero(t: Context, who: Creature) -> bool:
    return in_line_of_sight(t, who.spot) and makes_out(t, who, t.you)


def makes_out(t: Context, watcher: Creature, other: Creature) -> bool:
    """Whether a monster would see another creature, given a clear line."""
    if has(t, watcher, "blind") or has(t, other, "hidden"):
        return False
    return not has(t, other, "invisible") or has(t, watcher, "see-invisible")


def delusions(t: Context, *subject: int | str) -> Dice | None:
    """Dice for what a hallucinating hero makes of something. They never touch the game's own."""
    if has(t, t.you, "hallucinating"):
        return SeededDice(t.world.seed, "delusion", t.world.turn, *subject)
    return None
