"""Temples, their priests, and sanctuary."""

from palehorse.content.grammar import capital
from palehorse.rules.context import Context, Manner
from palehorse.rules.core import attitudes, status
from palehorse.rules.effects.use import Use
from palehorse.rules.effects.zaps import rays
from palehorse.rules.making import monsters
from palehorse.rules.queries.traits import has, is_helpless
from palehorse.rules.queries.words import names
from palehorse.rules.queries.words.messages import hear, tell_seen
from palehorse.rules.religion import altars
from palehorse.state.creature import Creature
from palehorse.state.geometry import Spot
from palehorse.state.level import Room


def temple_at(t: Context, spot: Spot) -> Room | None:
    return next((room for room in t.level.rooms if room.temple and spot in room), None)


def priest_of(t: Context, temple: Room) -> Creature | None:
    for who in t.level.monsters.values():
        if who.shrine and who.shrine in temple and who.spot in temple:
            return who if altars.god_of(t, who.shrine) == who.god else None
    return None


def sanctuary(t: Context) -> Room | None:
    """The temple that now shelters the hero, if any."""
    temple = temple_at(t, t.you.spot)
    priest = priest_of(t, temple) if temple and t.hero.faith.record > -4 else None
    sheltered = priest and priest.attitude == "peaceful" and priest.god == t.hero.alignment
    return temple if sheltered else None


def respects_sanctuary(t: Context, who: Creature) -> bool:
    return who.attitude == "hostile" and not has(t, who, "rider") and not has(t, who, "minion")


def enter(t: Context, who: Creature, manner: Manner) -> None:
    temple = temple_at(t, who.spot)
    was_inside, t.hero.lately.in_temple = t.hero.lately.in_temple, temple is not None
    if temple is None or was_inside:
        return
    t.disturbed = True
    temple.entered = True
    priest = priest_of(t, temple)
    if priest and priest.god == "unaligned" and t.level.fixtures[priest.shrine].high:
        if priest.attitude == "peaceful":
            tell_seen(t, "{A} turns round.", priest)
            hear(t, '"You have come a long way to die in a church."')
            attitudes.turn_on_hero(t, priest)
        return
    if priest:
        if priest.attitude == "peaceful" and not is_helpless(t, priest):
            hear(t, 'A voice intones: "Pilgrim, this is holy ground."')
        t.say("You feel at peace." if sanctuary(t) else "You feel unwelcome.")
        return
    t.say("Nobody tends this place, but it does not feel empty.")
    if t.dice.one_in(5) and (ghost := monsters.summon(t, t.staples.ghost, who.spot)):
        name = capital(names.a(t, ghost))
        t.say(f"{name} rises beside you, and you freeze in terror!")
        status.give(t, who, "occupied", 3)


def avenge(t: Context, victim: Creature) -> None:
    """A god answers a blow against its priest in its own temple."""
    temple = temple_at(t, t.you.spot) if victim.shrine else None
    if temple and priest_of(t, temple) is victim and t.dice.one_in(2):
        t.say("Thunder answers. A bolt of lightning leaps from the altar!")
        if not has(t, t.you, "reflection"):
            rays.strike(t, "shock", 6, Use(victim, "nature"), t.you)
