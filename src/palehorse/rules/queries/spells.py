"""The hero's chances with each spell."""

from typing import Final

from palehorse.content.schema.objects import ObjectType
from palehorse.content.terms import School, Slot
from palehorse.rules.context import Context
from palehorse.rules.queries import objects
from palehorse.rules.queries.attributes import attribute, has_perk, race, role, skill_rank
from palehorse.rules.rolls.casting import success_percent
from palehorse.state.hero import KnownSpell

_METAL_PENALTY: Final[dict[Slot, int]] = {"body": 10, "helmet": 4, "gloves": 6, "boots": 2}
_LIGHT_SHIELD: Final = 30
HEADER: Final = f"{'Name':<20} Level  {'School':<12} Fail  Retention"


def spell_name(book: str) -> str:
    return book.removeprefix("spellbook of ")


def success_chance(t: Context, book: ObjectType) -> int:
    spell, shield = book.spell, t.you.using("shield")
    assert spell is not None
    special = book.name == role(t).special_spell
    penalty = 1 + _armor_penalty(t) + _focus(t, spell.school) - 5 * special
    penalty -= race(t).spell_bonus if race(t).spell in (None, book.name) else 0
    divisor = 1
    if shield and (t.material(shield).metal or objects.weight(t, shield) > _LIGHT_SHIELD):
        divisor = 2 if special else 4
    rank = skill_rank(t, spell.school)
    return success_percent(attribute(t, "int"), t.you.level, spell.level, rank, penalty, divisor)


def _armor_penalty(t: Context) -> int:
    metal = {
        slot: cost
        for slot, cost in _METAL_PENALTY.items()
        if (piece := t.you.using(slot))
        and t.material(piece).metal
        and "int" not in t.kind(piece).boosts
        and not objects.tagged(t, piece, "shadowsteel")
    }
    penalty = sum(metal.values()) + 3 * (t.you.using("shield") is not None)
    cloak, suit = t.you.using("cloak"), t.you.using("body")
    penalty -= 10 * (suit is not None and objects.tagged(t, suit, "shadowsteel"))
    if cloak and objects.tagged(t, cloak, "aids-casting"):
        penalty -= 5 if "body" in metal else 10
    return penalty


def _focus(t: Context, school: School) -> int:
    held = t.you.using("weapon")
    if held is None:
        return 0
    if t.kind(held).category == "wand":
        return -3
    artifact = t.artifact(held)
    aids = (artifact and artifact.casting_aid) or role(t).casting_aids.get(held.kind, {})
    return aids.get(school, 0)


def effective_rank(t: Context, school: School) -> int:
    """Some roles' spells work as if cast one rank higher."""
    return min(3, skill_rank(t, school) + has_perk(t, "potent-spells"))


def summary(t: Context, known: KnownSpell) -> str:
    """One row of the spell menu, under HEADER."""
    book = t.catalogue.objects[known.book]
    assert book.spell is not None
    left = known.forgotten_at - t.world.turn
    retention = f"{-(-left // 200)}%" if left > 0 else "(gone)"
    figures = f"{book.spell.level:>5}  {book.spell.school:<12} {100 - success_chance(t, book):>3}%"
    return f"{spell_name(known.book):<20} {figures}  {retention:>9}"
