"""What comes of killing the Wizard of Yendor, and of carrying the Amulet."""

from typing import Final

from palehorse.content import talk
from palehorse.rules.context import Cause, Context, LevelChange
from palehorse.rules.core import attitudes, movement
from palehorse.rules.effects import summoning
from palehorse.rules.equipment import curses
from palehorse.rules.making import monsters
from palehorse.rules.queries import objects
from palehorse.rules.queries.places import depths, ground
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import remarks
from palehorse.rules.queries.words.messages import say_of
from palehorse.rules.rolls.combat import takes_effect
from palehorse.rules.rolls.traps import setback, spite
from palehorse.state.creature import Creature
from palehorse.state.geometry import squared
from palehorse.state.place import Place

_GRIP: Final = {"lawful": 4, "neutral": 3, "chaotic": 2}
_WARMTH: Final = ((9, "hot"), (64, "very warm"), (144, "warm"))
_FREE_FLOORS: Final = 4
_RETURN: Final = '"Did you think that it would be so easy?"'


def bear_a_grudge(t: Context, victim: Creature, cause: Cause) -> None:
    if has(t, victim, "harasses") and not t.world.harassed_at:
        t.world.harassed_at = t.world.turn + t.dice.between(50, 299)


def harass(t: Context) -> None:
    t.world.harassed_at = t.world.turn + t.dice.between(50, 249)
    roll = t.dice.fold(spite, "guarded" in t.level.flags)
    if roll <= 1:
        t.alert("You feel vaguely nervous.")
    elif roll == 2:
        t.disturbed = True
        curses.curse_pack(t, t.you)
    elif roll == 3:
        t.alert("You feel that you are being pointed out.")
        attitudes.aggravate(t)
    elif roll == 4:
        summoning.nasties(t, None)
    else:
        bring_back(t)


def bring_back(t: Context) -> None:
    """Unless he is alive somewhere."""
    world = t.world
    for species in t.catalogue.species.values():
        deaths = world.kills.get(species.name, 0)
        due = "harasses" in species.traits and world.births.get(species.name, 0) <= deaths
        if due and (wizard := monsters.summon(t, species.name, t.you.spot)):
            monsters.set_level(t, wizard, min(49, species.level + deaths))
            _announce(t, wizard)


def _announce(t: Context, wizard: Creature) -> None:
    """He means to be known, seen or not."""
    if not remarks.can_hear(t):
        t.alert("The air shakes, and you feel that you have company.")
        return
    lines = talk.lines(t.catalogue, "monsters", wizard.form, "rising") or ()
    line = remarks.deal(t, f"{wizard.form} rising", lines, in_order=True)
    t.hero.lately.remarked_at = t.world.turn
    t.alert(f"A voice booms: {line or _RETURN}")


def holds_back(t: Context, above: Place) -> bool:
    """Whether the mysterious force spoils a climb through Gehennom with the Amulet."""
    here, last = t.level.place, depths.floors_in(t, t.level.place.branch)
    climbing = above == Place(here.branch, here.floor - 1) and "inferno" in t.level.flags
    exempt = here.floor > last - _FREE_FLOORS or t.level.is_in_keep(t.you.spot)
    if (
        not climbing
        or exempt
        or not objects.has_amulet(t, t.you)
        or not t.dice.fold(takes_effect, 1, 4)
    ):
        return False
    t.alert("A mysterious force closes round you.")
    if drop := t.dice.fold(setback, _GRIP[t.hero.alignment]):
        t.level_change = LevelChange(Place(here.branch, here.floor + drop), "teleport")
    elif spots := ground.open_ground(t, t.you):
        movement.arrive(t, t.you, t.dice.pick(spots), "jump")
    return True


def feel_for_portals(t: Context) -> None:
    amulet = next((item for item in t.you.pack if objects.tagged(t, item, "the-amulet")), None)
    if amulet is None or amulet.slot not in ("weapon", "amulet") or not t.dice.one_in(15):
        return
    for spot, trap in t.level.traps.items():
        warmth = next((word for reach, word in _WARMTH if squared(spot, t.you.spot) <= reach), "")
        if trap.kind == "magic portal" and warmth:
            say_of(t, amulet, f"{{It}} feels {warmth}.")
