"""A forge's fire: who tends it, and how it comes to an end."""

from palehorse.content.terrain import Terrain
from palehorse.rules.context import Context
from palehorse.rules.core import attitudes, knowledge
from palehorse.rules.laws import watch
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.places.senses import sees_hero
from palehorse.rules.queries.places.sight import has_line
from palehorse.rules.queries.traits import has, is_helpless
from palehorse.rules.queries.words.messages import show, tell_seen
from palehorse.state import geometry
from palehorse.state.creature import Creature
from palehorse.state.geometry import Spot

_WITHIN_REACH = 3


def is_at(t: Context, who: Creature, forge: Spot) -> bool:
    near = geometry.steps_between(who.spot, forge) <= _WITHIN_REACH
    return near and has_line(t, who.spot, forge)


def keeper_of(t: Context, forge: Spot) -> Creature | None:
    """A smith who is there, awake, and has no fight to see to."""
    for who in t.level.monsters.values():
        is_free = who.attitude == "peaceful" and not is_helpless(t, who)
        if is_free and has(t, who, "smith") and is_at(t, who, forge):
            return who
    return None


def spend_heat(t: Context, spot: Spot) -> None:
    forge = t.level.fixture(spot)
    forge.heats = (forge.heats or t.catalogue.forging.heats(t.dice)) - 1
    if forge.heats == 1:
        _notice(t, spot, "The coals are burning low: there is one more heat in them.")
    elif forge.heats < 1:
        _notice(t, spot, "The fire dies, and the forge goes cold.")
        _become(t, spot, Terrain.COLD_FORGE)


def quench(t: Context, spot: Spot) -> None:
    """Water or frost has got to the coals."""
    show(t, spot, "Steam bursts from the forge.", unseen="You hear a fierce hiss.")
    if keeper := keeper_of(t, spot):
        tell_seen(t, "{A} leans on the bellows until the fire recovers.", keeper)
    else:
        spend_heat(t, spot)


def wreck(t: Context, spot: Spot) -> None:
    """It has been dug up, or the floor has gone from under it."""
    is_lit = t.level.terrain[spot] == Terrain.FORGE
    _notice(t, spot, f"The forge falls in{', and its fire is smothered' * is_lit}.")
    _become(t, spot, Terrain.FLOOR)
    if is_lit and ground.creature_at(t, spot) is t.you:
        _answer_for(t, spot)


def _answer_for(t: Context, spot: Spot) -> None:
    if (keeper := keeper_of(t, spot)) and sees_hero(t, keeper):
        attitudes.offend(t, keeper)
    watch.witness(t)


def _notice(t: Context, spot: Spot, text: str) -> None:
    """It takes no eyes to tell how a fire does from on top of it."""
    if spot == t.you.spot:
        t.say(text)
    else:
        show(t, spot, text)


def _become(t: Context, spot: Spot, terrain: Terrain) -> None:
    t.level.fixtures.pop(spot, None)
    t.level.shape(spot, terrain)
    if spot == t.you.spot:
        knowledge.note_terrain(t, spot)
