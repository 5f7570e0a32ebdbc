"""Getting hungry."""

from typing import Final

from palehorse.content.groups import EATS, UNAWARE
from palehorse.content.terms import RING_SLOTS, WORN_SLOTS
from palehorse.content.traits import Trait
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import death, growth, harm, status
from palehorse.rules.queries import load, objects
from palehorse.rules.queries.attributes import attribute, race
from palehorse.rules.queries.customs import warning_title
from palehorse.rules.queries.traits import has, has_any, is_helpless, traits_of
from palehorse.rules.queries.words.messages import tell
from palehorse.state.creature import Creature, Pet
from palehorse.state.occupation import Eating

_STATES: Final = [(150, ""), (50, "Hungry"), (0, "Weak")]
_WARNINGS: Final = {"Hungry": ("hungry", 145), "Weak": ("weak", 45)}
"""How each feels, and the nutrition below which it is more than a beginning."""
_ORDER: Final = ("Satiated", "", "Hungry", "Weak", "Fainting")
_FAMINE: Final = 3
_SPENT: Final = ("Weak", "Fainting")
"""The famished starve at the usual pace, so that there is time to get away."""
_PET_WEAKENS: Final = 500
_PET_STARVES: Final = 750


def _state(t: Context) -> str:
    nutrition, stomach = t.hero.nutrition, race(t).stomach
    if nutrition > full_at(t):
        return "Satiated"
    for above, name in _STATES:
        if nutrition > above * stomach:
            return name
    return "Fainting"


def full_at(t: Context) -> int:
    return 4 * t.hero.max_energy // 5 if t.hero.lives_on_energy else 1000 * race(t).stomach


def eats(t: Context) -> bool:
    return has_any(t, t.you, EATS)


def _upkeep(t: Context) -> int:
    """What the race's body burns on this turn."""
    amount, turns = (1, 1) if t.hero.own_body and not t.hero.lives_on_energy else race(t).appetite
    return 0 if t.world.turn % turns else amount


def burn(t: Context) -> None:
    """One turn's food. A melee attack costs it again."""
    traits, turn = traits_of(t, t.you), t.world.turn
    if "invulnerable" in traits or not eats(t):
        return
    cost = "slow-digestion" not in traits and (not has_any(t, t.you, UNAWARE) or t.dice.one_in(10))
    if "drinks-blood" in traits and turn % (t.you.level // 14 + 1):
        return
    if turn % 2:
        extra = ("regeneration" in traits and _is_dear(t, "regeneration")) + (
            t.hero.burden >= load.STRESSED
        )
    else:
        extra = ("hunger" in traits) + ("conflict" in traits and _is_dear(t, "conflict"))
        extra += _jewellery(t) if turn % 20 == 0 else 0
    burnt = cost * _upkeep(t) + extra
    if "famished" in traits and t.hero.hunger not in _SPENT:
        burnt *= _FAMINE
    t.hero.feed(-burnt)


def _is_dear(t: Context, trait: Trait) -> bool:
    """What comes from an artifact or from the hero's own body costs no food."""
    worn = [item for item in t.you.pack if item.slot in WORN_SLOTS]
    return trait in t.you.intrinsics or any(trait in t.kind(item).confers for item in worn)


def _jewellery(t: Context) -> int:
    rings = [ring for ring in map(t.you.using, RING_SLOTS) if ring]
    active = sum(not t.kind(ring).boosts or ring.enchantment != 0 for ring in rings)
    return active + (t.you.using("amulet") is not None) + objects.has_amulet(t, t.you)


def notice(t: Context) -> None:
    """Tell the hero when their state has worsened, and let them faint or starve."""
    hero = t.hero
    if not hero.own_body and not eats(t):
        hero.set_nutrition(900)  # there is nothing for an effort to draw on
    now = _state(t)
    if now == hero.hunger:
        return
    is_worse = _ORDER.index(now) > _ORDER.index(hero.hunger)
    if is_worse and isinstance(hero.occupation, Eating):
        return  # what is burnt between two bites is no reason to stop eating
    growth.set_hunger(t, now)
    if is_worse and now in _WARNINGS:
        _warn(t)
    elif now == "Fainting":
        _faint(t)


def _warn(t: Context) -> None:
    feeling, well_in = _WARNINGS[t.hero.hunger]
    sudden = t.hero.nutrition < well_in * race(t).stomach
    t.alert(f"You feel {feeling}." if sudden else f"You are beginning to feel {feeling}.")
    if feeling == "weak" and (title := warning_title(t)):
        t.alert(f"{title} needs food, badly!")


def starve(t: Context) -> None:
    """Once a turn, for a hero with no food left in them."""
    # The roll to faint comes first, and puts off death even for one who has fainted already.
    if t.dice.chance(1 + _deficit(t), 20 + _deficit(t)):
        if not is_helpless(t, t.you) and not isinstance(t.hero.occupation, Eating):
            _faint(t)
    elif t.hero.nutrition < -(100 + 10 * attribute(t, "con")) * race(t).stomach:
        t.say("You die from starvation.")
        death.kill(t, t.you, Cause("died of starvation"))


def _deficit(t: Context) -> int:
    return (5 - t.hero.nutrition // race(t).stomach) // 10


def _faint(t: Context) -> None:
    if not has(t, t.you, "fainted") and not has(t, t.you, "praying"):
        t.alert("You faint from lack of food.")
        status.faint(t, 10 + _deficit(t))


def starve_pet(t: Context, who: Creature, pet: Pet) -> None:
    overdue = t.world.turn - pet.hungry_at
    if overdue <= _PET_WEAKENS:
        if has(t, who, "famished"):
            pet.hungry_at -= _FAMINE - 1
        return
    if not has_any(t, who, EATS):
        pet.hungry_at = t.world.turn + _PET_WEAKENS
    elif overdue > _PET_STARVES:
        pet.hungry_at = t.world.turn
        death.kill(t, who, Cause("starved", told="{A} starves."))
    elif not pet.starving:
        pet.starving = True
        harm.wither(who, who.max_hp - max(1, who.max_hp // 3))
        status.give(t, who, "confused")
        if not tell(t, "{A} is confused from hunger.", who):
            t.say("You feel worried about your pet.")
