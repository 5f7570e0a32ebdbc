"""Effects that would never end, or would leave a creature in a state that no rule ends."""

from collections.abc import Iterator

from msgspec.structs import astuple

from palehorse.content import effects
from palehorse.content.contents import Catalogue
from palehorse.content.dose import ATTACK, Dose
from palehorse.content.groups import HELPLESS
from palehorse.content.records import Fault, Key
from palehorse.content.schema.effects import (
    AnyStep,
    Beam,
    Cue,
    Damage,
    Effect,
    Grant,
    Lay,
    Light,
    Summon,
    Trigger,
    chain,
)
from palehorse.content.traits import FATAL

MOST_STEPS, DEEPEST, MOST_SUMMONED, WIDEST_LIGHT = 2000, 12, 30, 40
_USED_UP = ("potion", "scroll", "wand", "spellbook", "food")
_CROWD = 20
"""A step that works on many creatures counts for so many."""
_BY_RULES_ALONE = frozenset(
    {"polymorphed", "praying", "phasing-out", "sinking", "riding", "galloping", "hidden"}
)
_MUST_END = HELPLESS.traits | FATAL


def faults(c: Catalogue, shipped: Catalogue) -> Iterator[Fault]:
    endless = False
    for key, effect in _every(c):
        if _size(c, effect, MOST_STEPS, 0) > MOST_STEPS:
            endless = True
            limits = f"{MOST_STEPS} steps or {DEEPEST} levels"
            yield Fault(key, f"it leads back to itself, or to more than {limits}.")
        else:
            yield from (Fault(key, text) for text in _step_faults(c, effect))
    if not endless:
        yield from _aim_faults(c)
        yield from _idle_faults(c)
        yield from _trigger_faults(c)


def _every(c: Catalogue) -> Iterator[tuple[Key, Effect]]:
    yield from ((("effects", name), effect) for name, effect in c.effects.items())
    yield from ((("powers", name, "effect"), each.effect) for name, each in c.powers.items())
    for name, spell in c.monster_spells.items():
        yield ("monster-spells", name, "effect"), spell.effect
    for name, kind in c.objects.items():
        for key in ("effect", "splash", "vapour"):
            yield ("objects", name, key), getattr(kind, key)
    for name, species in c.species.items():
        yield ("monsters", name, "when-eaten"), species.when_eaten
        if species.stunt:
            yield ("monsters", name, "stunt", "effect"), species.stunt.effect
    for name, omen in c.omens.items():
        yield ("omens", name, "reward"), omen.reward
    yield from ((("levels", name, "welcome"), each.welcome) for name, each in c.levels.items())
    for section, drawings in (("levels", c.levels), ("themed-rooms", c.themed_rooms)):
        for drawing in drawings.values():
            for name, mechanism in drawing.mechanisms.items():
                yield (section, drawing.name, "mechanisms", name, "effect"), mechanism.effect
    for name, branch in c.branches.items():
        if branch.entrance:
            yield ("branches", name, "entrance", "welcome"), branch.entrance.welcome
    yield from ((key, each.effect) for key, each in _triggers(c))


def _triggers(c: Catalogue) -> Iterator[tuple[Key, Trigger]]:
    bearers = {"monsters": c.species, "objects": c.objects, "artifacts": c.artifacts}
    lenders = {"roles": c.roles, "races": c.races, "omens": c.omens}
    for section, entries in (bearers | lenders).items():
        for name, entry in entries.items():  # type: ignore[attr-defined]
            yield from (((section, name, "triggers"), each) for each in entry.triggers)


def _trigger_faults(c: Catalogue) -> Iterator[Fault]:
    for key, trigger in _triggers(c):
        if trigger.is_choosy and trigger.on not in ("struck", "felled"):
            yield Fault(key, "only `struck` and `felled` can go by what hit it.")
        if trigger.dying and trigger.on != "struck":
            yield Fault(key, "only `struck` can be `dying`.")


def _size(c: Catalogue, effect: Effect, most: int, depth: int) -> int:
    """It stops counting once it is past `most`."""
    if depth > DEEPEST:
        return MOST_STEPS + 1
    total = 0
    for part in chain(effect):
        many = not isinstance(part, str) and part.on in ("near", "in-view")
        inner = _size(c, effects.within(c, part), most - total, depth + 1)
        total += (1 + inner) * (_CROWD if many or isinstance(part, Beam | Cue) else 1)
        if total > most:
            break
    return total


def _step_faults(c: Catalogue, effect: Effect) -> Iterator[str]:
    """Of its own steps. Those of an effect that it names are reported there."""
    for step in chain(effect):
        if not isinstance(step, str):
            yield from _own_faults(step)
            yield from _step_faults(c, effects.within(c, step))


def _own_faults(step: AnyStep) -> Iterator[str]:
    if isinstance(step, Grant):
        if str(step.trait) in _BY_RULES_ALONE:
            yield f"{step.trait} cannot be granted: only its own rule can begin it."
        elif step.trait in _MUST_END and (step.turns is None or step.lasts_if_blessed):
            yield f"{step.trait} needs turns, or it would never end."
    if isinstance(step, Damage) and step.per_piece and not step.wearing:
        yield "per-piece needs `wearing`, to say which pieces."
    if isinstance(step, Lay) and step.tough and step.trap != "web":
        yield "only a web can be tough."
    if isinstance(step, Summon) and step.count.most > MOST_SUMMONED:
        yield f"it can summon at most {MOST_SUMMONED}."
    if isinstance(step, Light) and step.radius.most > WIDEST_LIGHT:
        yield f"a light's radius can be at most {WIDEST_LIGHT}."


def _aim_faults(c: Catalogue) -> Iterator[Fault]:
    for name, kind in c.objects.items():
        pointed = kind.category in ("wand", "spellbook")
        if pointed and kind.aimed != effects.is_aimed(c, kind.effect):
            yield Fault(("objects", name, "aimed"), _misaimed(kind.aimed))
    for name, power in c.powers.items():
        if power.aimed != effects.is_aimed(c, power.effect):
            yield Fault(("powers", name, "aimed"), _misaimed(power.aimed))


def _idle_faults(c: Catalogue) -> Iterator[Fault]:
    """What could never do anything."""
    for name, kind in c.objects.items():
        if kind.effect and kind.category not in _USED_UP:
            text = f"a {kind.category} is never drunk, read, zapped or eaten. Give it `triggers`."
            yield Fault(("objects", name, "effect"), text)
        for field in ("splash", "vapour") if kind.category != "potion" else ():
            if getattr(kind, field):
                yield Fault(("objects", name, field), "only a potion has one.")
    for key, effect in _every(c):
        if key[0] not in ("effects", "monster-spells") and _needs_an_attack(c, effect):
            yield Fault(key, "only a monster's spell has `attack` dice.")


def _needs_an_attack(c: Catalogue, effect: Effect) -> bool:
    steps = (step for step in effects.parts(c, effect) if not isinstance(step, str))
    values = (value for step in steps for value in astuple(step))
    return any(isinstance(value, Dose) and ATTACK in value.texts for value in values)


def _misaimed(aimed: bool) -> str:
    if aimed:
        return "its effect goes in no direction. Put it in a `beam`, or leave this out."
    return "its effect goes in a direction, so this must be true."
