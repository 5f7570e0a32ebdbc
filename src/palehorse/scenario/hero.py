"""A scenario's hero."""

from collections.abc import Collection

from palehorse.content.grammar import an
from palehorse.content.lessons import Names
from palehorse.content.scenarios import USUAL_ROLE, HeroSpec
from palehorse.content.schema.objects import ObjectType
from palehorse.content.schema.roles import Role
from palehorse.content.terms import Slot
from palehorse.rules.context import Context
from palehorse.rules.core import growth, items, knowledge, status, training
from palehorse.rules.core.training import SPELL_MEMORY
from palehorse.rules.equipment import two_weapons
from palehorse.rules.queries import objects, physique, skills
from palehorse.rules.queries import spells as spellcraft
from palehorse.rules.queries.attributes import race, role, skill_rank
from palehorse.rules.rolls.growth import practice_for
from palehorse.scenario.items import ScenarioError, one_of, wished
from palehorse.state.hero import KnownSpell
from palehorse.state.item import Item


def dress(t: Context, spec: HeroSpec, bare: bool) -> None:
    if not spec.kit:
        items.empty_pack(t.you)
        t.world.discoveries.known.clear()
        t.hero.spells, t.hero.lately.last_letter = [], "Z"
    _raise(t, spec, bare)
    _school(t, spec)
    for text in spec.carrying:
        _give(t, text, "hero.carrying", bare)
    if spec.wielding:
        items.equip(t, t.you, _give(t, spec.wielding, "hero.wielding", bare), "weapon")
    for text in spec.wearing:
        _put_on(t, _give(t, text, "hero.wearing", bare), bare)
    if spec.alternate:
        items.equip(t, t.you, _give(t, spec.alternate, "hero.alternate", bare), "alternate")
    if spec.quiver:
        items.equip(t, t.you, _give(t, spec.quiver, "hero.quiver", bare), "quiver")
    if spec.offhand:
        take_second_weapon(t, _give(t, spec.offhand, "hero.offhand", bare))
    for trait in spec.traits:
        status.give(t, t.you, trait)


def take_second_weapon(t: Context, item: Item) -> None:
    if obstacle := two_weapons.obstacle(t, item):
        raise ScenarioError("hero.offhand", obstacle)
    if spare := t.you.using("alternate") or t.you.using("offhand"):
        items.equip(t, t.you, spare, None)
    items.fit(t.you, item, "offhand")


def _raise(t: Context, spec: HeroSpec, bare: bool) -> None:
    hero = t.hero
    for name, score in spec.attributes.items():
        score += 100 * (name == "str" and 18 < score <= 25)
        hero.attributes[name] = score if bare else min(score, race(t).maxima[name])
    hero.progress.peaks = dict(hero.attributes)
    wanted = books_for(t, spec.spells, "hero.spells")
    known = dict.fromkeys([*(spell.book for spell in hero.spells), *wanted])
    hero.spells = [KnownSpell(book, t.world.turn - 1 + SPELL_MEMORY) for book in known]
    while t.you.level < spec.level:
        growth.gain_level(t)
    hero.progress.score = hero.progress.score or min(
        4 * hero.progress.experience, role(t).beginner_below
    )
    hero.progress.exercise_due += t.world.turn - 1
    hero.faith.protection, hero.faith.prayer_timeout = spec.protection, spec.prayer_timeout
    hero.faith.record = hero.faith.record if spec.record is None else spec.record
    hero.luck = hero.luck if spec.luck is None else spec.luck


def books_for(t: Context, spells: Names, key: str) -> list[str]:
    books = {spellcraft.spell_name(k.name): k.name for k in t.catalogue.objects.values() if k.spell}
    return [books[one_of(name, books, key)] for name in spells]


def skill_named(t: Context, given: str, calling: Role, open_to: Collection[str], key: str) -> str:
    """One of the skills that are open to a hero of that role."""
    content = t.catalogue
    every = [skill for each in content.roles.values() for skill in each.skill_caps]
    every += [kind.weapon.skill for kind in content.objects.values() if kind.weapon]
    known = {name: each for each in (*open_to, *every) for name in (skills.title(each), each)}
    if calling.fighting.martial_arts:
        known["martial arts"] = "bare hands"
    skill = known[one_of(given, known, key)]
    if skill not in open_to:
        raise ScenarioError(key, f"{an(calling.name)} is restricted in {skill!r}.")
    return skill


def _school(t: Context, spec: HeroSpec) -> None:
    hero, ranks = t.hero, [rank.lower() for rank in skills.RANKS]
    is_for_this_role = (spec.role or USUAL_ROLE).lower() == hero.role.lower()
    for name, rank in spec.skills.items():
        if not is_for_this_role and name.lower() not in hero.skills.caps:
            continue
        skill = skill_named(t, name, role(t), hero.skills.caps, "hero.skills")
        while skill_rank(t, skill) < min(ranks.index(rank), hero.skills.caps[skill]):
            training.advance(t, skill)
        hero.skills.practice[skill] = practice_for(skill_rank(t, skill))


def _give(t: Context, text: str, key: str, bare: bool) -> Item:
    item = wished(t, text, key, refit=not bare)
    if not items.has_room(t, item):
        raise ScenarioError(key, f"the pack has no room for {text!r}; it holds 52 things.")
    for each in () if bare else objects.nested([item]):
        knowledge.identify(t, each)
    return items.give(t, t.you, item)


def slots_for(t: Context, kind: ObjectType) -> tuple[Slot, ...]:
    """Where the hero might wear one, if anywhere."""
    if kind.armor or kind.category == "amulet":
        return (kind.armor.slot if kind.armor else "amulet",)
    if kind.use in ("blindfold", "towel"):
        return ("eyes",)
    return physique.ring_slots(t) if objects.fits_a_finger(kind) else ()


def _put_on(t: Context, item: Item, bare: bool) -> None:
    """What does not fit this race, or has no finger left to go on, is only carried."""
    slots, you = slots_for(t, t.kind(item)), t.you
    if not slots:
        raise ScenarioError("hero.wearing", f"{an(item.kind)} cannot be worn.")
    slot = next((slot for slot in slots if not you.using(slot)), None)
    if slot and (bare or not physique.misfit(t, you, item, slot)):
        items.fit(t.you, item, slot)


def set_vitals(t: Context, spec: HeroSpec) -> None:
    """Last of all, since gear and attributes move the maxima."""
    you, hero = t.you, t.hero
    you.hp = you.max_hp = spec.hp or you.max_hp
    if not hero.lives_on_energy:
        hero.energy = hero.max_energy = spec.energy or hero.max_energy
