"""Saddling, mounting and spurring a steed."""

from dataclasses import replace

from palehorse.content.grammar import capital
from palehorse.content.terms import CURSED
from palehorse.rules.ailments import petrification
from palehorse.rules.context import Cause, Context, Refused
from palehorse.rules.core import attitudes, harm, items, movement, status
from palehorse.rules.equipment import saddles
from palehorse.rules.queries import gear, load, objects
from palehorse.rules.queries.attributes import attribute, role, skill_rank
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.places.senses import perceives
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import names
from palehorse.rules.queries.words.messages import tell
from palehorse.rules.questions import WhichWay
from palehorse.rules.rolls.combat import keeps_seat
from palehorse.state.creature import Creature, Pet
from palehorse.state.geometry import STEP
from palehorse.state.item import Item

_SKILL_AT_SADDLING = (-20, 0, 15, 30)


def _neighbour(t: Context, absent: str) -> Creature:
    beast = t.level.monsters.get(t.you.spot + STEP.get(t.need(WhichWay()), 0))
    if beast is None or not (perceives(t, beast) or saddles.is_willing(t, beast)):
        raise Refused(absent)
    return beast


def _is_clumsy(t: Context) -> bool:
    return has(t, t.you, "confused") or has(t, t.you, "fumbling") or has(t, t.you, "slippery")


def saddle(t: Context, tack: Item) -> None:
    beast = _neighbour(t, "There is nothing there to saddle.")
    if beast.using("saddle"):
        raise Refused(f"{capital(names.the(t, beast))} needs no second saddle.")
    if petrification.lay_hands_on(t, t.you, beast, "trying to saddle"):
        return
    if not has(t, beast, "steed"):
        raise Refused(f"{capital(names.the(t, beast))} is the wrong shape for a saddle.")
    if not t.dice.chance(_saddling_percent(t, beast, tack), 100):
        tell(t, "{A} will not have it.", beast)
        return
    t.say(f"You put the saddle on {names.your(t, beast)}.")
    attitudes.wake(t, beast)
    items.equip(t, beast, items.give(t, beast, items.take(t, t.you, tack)), "saddle")


def _saddling_percent(t: Context, beast: Creature, tack: Item) -> int:
    level = t.you.level
    percent = attribute(t, "dex") + attribute(t, "cha") // 2 - 50 * (tack.blessing < 0)
    percent += 2 * beast.pet.tameness + 20 * level if beast.pet else 5 * level - 10 * beast.level
    looks = [objects.dealt_appearance(t, t.kind(piece)) for piece in gear.worn_armor(t.you)]
    dressed = any(look and look.aids_riding for look in looks)
    percent += _SKILL_AT_SADDLING[skill_rank(t, "riding")] + 20 * role(t).fighting.horsemanship
    return percent + (-20 if _is_clumsy(t) else 10 * dressed)


def unsaddle(t: Context) -> None:
    beast = _neighbour(t, "There is nothing there to loot.")
    tack = beast.using("saddle")
    if tack is None:
        raise Refused(f"{capital(names.the(t, beast))} has no saddle.")
    if tack.blessing == CURSED:
        tack.known.blessing = True
        raise Refused("The saddle is stuck fast.")
    items.hand_over(t, items.take(t, beast, tack))


def ride(t: Context) -> None:
    if t.you.mount:
        _get_off(t, t.you.mount)
        return
    steed = _neighbour(t, "There is nothing there to ride.")
    if excuse := hindrance(t, steed):
        raise Refused(excuse)
    tack, name = steed.using("saddle"), names.your(t, steed)
    is_willing = saddles.is_willing(t, steed)
    if not is_willing and (tack is None or steed.pet is None):
        raise Refused(
            f"{capital(name)} is not saddled." if steed.pet else f"{capital(name)} would mind."
        )
    if steed.trapped or steed.held_by or not ground.fits(t, t.you, steed.spot) or steed.mount:
        raise Refused(f"You can't get onto {name} where it is.")
    if tack and not is_willing:
        _climb_on(t, steed, tack, name)
    else:
        _mount(t, steed, name)


def _climb_on(t: Context, steed: Creature, tack: Item, name: str) -> None:
    if not role(t).fighting.horsemanship:
        attitudes.estrange(t, steed, 1)
    if steed.pet is None:
        tell(t, "{A} has had enough of you.", steed)
    elif _is_clumsy(t) or tack.blessing < 0 or not _keeps_seat(t, steed.pet):
        t.say(f"You slip while trying to get onto {name}.")
        harm.bruise(t, t.you, t.dice.between(10, 14), Cause("slipped while mounting"))
    else:
        _mount(t, steed, name)


def _mount(t: Context, steed: Creature, name: str) -> None:
    t.say(f"You mount {name}.")
    spot = steed.spot
    movement.seat(t, t.you, steed)
    movement.arrive(t, t.you, spot, "careful")


def _keeps_seat(t: Context, pet: Pet) -> bool:
    return t.dice.fold(keeps_seat, t.you.level + pet.tameness)


def hindrance(t: Context, steed: Creature | None = None) -> str:
    """Why the hero cannot mount this, or any ordinary steed; or ""."""
    you, suit = t.you, t.you.using("body")
    climbs = steed is None or not saddles.is_willing(t, steed)
    excuses = {
        "Better find a sober rider.": climbs and has(t, you, "hallucinating"),
        "Your legs are in no shape for riding.": climbs and has(t, you, "wounded-legs"),
        "You carry too much to mount.": t.hero.burden >= load.STRESSED,
        "Your armor is too stiff to mount in.": climbs
        and suit
        and t.material(suit).metal
        and objects.erosion(suit),
        "You are not built for riding.": not saddles.can_ride(t, you),
        "You are held fast.": you.trapped or t.you.held_by or t.hero.ailments.punished,
        "You can't get down to it.": has(t, you, "levitation"),
    }
    return next((text for text, holds in excuses.items() if holds), "")


def _get_off(t: Context, steed: Creature) -> None:
    tack = steed.using("saddle")
    if tack and tack.blessing == CURSED:
        tack.known.blessing = True
        raise Refused("You can't. The saddle is cursed.")
    if ground.vacancy_near(t, replace(t.you, mount=None, stats=None), t.you.spot, within=1) is None:
        raise Refused("There is nowhere to get off.")
    t.say(f"You dismount {names.your(t, steed)}.")
    saddles.part(t, t.you)


def spur(t: Context, steed: Creature, verb: str = "kick") -> None:
    t.say(f"You {verb} {names.your(t, steed)}.")
    status.end(t, steed, "asleep", "paralysed")
    attitudes.estrange(t, steed, 1)
    if steed.pet and (saddles.is_willing(t, steed) or _keeps_seat(t, steed.pet)):
        tell(t, "{A} gallops!", steed)
        status.give(t, t.you, "galloping", t.dice.between(30, 49))
    else:
        saddles.throw(t, t.you)
