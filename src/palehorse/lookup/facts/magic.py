"""What a potion, a scroll, a wand, a spell or a food does by its effects."""

from collections.abc import Mapping
from dataclasses import replace

from palehorse.content.contents import Catalogue
from palehorse.content.effects import does, first
from palehorse.content.grammar import capital
from palehorse.content.schema.effects import Beam, Ray
from palehorse.content.schema.objects import ObjectType, Spell
from palehorse.lookup.facts import blessings, effects, words
from palehorse.lookup.facts.fact import Fact, lines
from palehorse.lookup.facts.scene import TARGET, Scene
from palehorse.rules.context import Context
from palehorse.rules.effects import shattered_wands
from palehorse.rules.effects.zaps import beams, rays
from palehorse.rules.queries import spells
from palehorse.rules.queries.skills import RANKS
from palehorse.rules.rolls.casting import ink_needed


def facts(t: Context, kind: ObjectType) -> list[Fact]:
    content, effect = t.catalogue, kind.effect
    if kind.spell:
        return _spell(content, kind, kind.spell)
    if not effect:
        return []
    if kind.category == "wand":
        return _sent(Scene(content, "wand"), "Zapped", kind)
    if kind.category == "scroll":
        s = Scene(content, "scroll")
        return [
            *blessings.cases(s, "Read", effect),
            Fact("Confused", blessings.confused(s, effect)),
        ]
    if kind.category == "potion":
        return blessings.cases(Scene(content, "potion"), "Quaffed", effect)
    return [Fact("Eaten", blessings.in_one(Scene(content, "food"), effect))]


def extras(t: Context, kind: ObjectType) -> list[Fact]:
    """Its lesser uses, and the tests that tell it from others."""
    if kind.category == "potion":
        return _potion(t.catalogue, kind)
    if kind.category == "wand":
        return [Fact("Engraving", _engraving(t.catalogue, kind)), _snapped(t.catalogue, kind)]
    least = ink_needed(10 * kind.spell.level if kind.spell else kind.ink)
    written = least and kind.effect and kind.probability
    return [
        Fact("In a sink", _sink(kind)),
        Fact("Writing", f"{least}-{2 * least - 1} charges of a marker." if written else ""),
    ]


def _sent(s: Scene, label: str, kind: ObjectType) -> list[Fact]:
    usual, beam = effects.told(s, kind.effect), first(s.content, kind.effect, Beam)
    found = [Fact(label, effects.finished(usual) or blessings.NOTHING)]
    if beam and usual:
        upward = effects.told(replace(s, setting=("upward",)), kind.effect)
        found += [
            Fact("At yourself", effects.text(s, beam.effect)),
            Fact("Upward", words.prose(each for each in upward if each not in usual)),
            Fact("Range", "{}-{} squares, and less past each monster.".format(*beams.REACH)),
        ]
    elif first(s.content, kind.effect, Ray):
        text = "A ray of {}-{} squares, which bounces off walls and off reflection, and may miss."
        found.append(Fact("Range", text.format(*rays.REACH)))
    return found


def _spell(content: Catalogue, kind: ObjectType, spell: Spell) -> list[Fact]:
    s = Scene(content, "spell")
    usual, skilled = (effects.told(replace(s, blessing=n), kind.effect) for n in (0, 1))
    better = blessings.contrast(usual, skilled) * (spell.blessed_when_skilled and skilled != usual)
    if spell.storms:
        better = f"Brings 2-9 blasts of {spell.storms} down round a square that you choose within "
        better += "ten, each for half your level and 1 more. They do not spare you."
    cast, *rest = _sent(s, "Cast", kind)
    special = [role.name for role in content.roles.values() if role.special_spell == kind.name]
    special += [race.name for race in content.races.values() if race.spell == kind.name]
    teaches = spell.also_teaches and (
        f"From {RANKS[spell.at_rank]}, a role that learns related spells also gets "
        f"{spells.spell_name(spell.also_teaches)}."
    )
    figures = f"Level {spell.level}, {spell.school}, {spells.energy_cost(spell.level)} energy"
    favoured = f"The special spell of the {words.series(special)}" * bool(special)
    return [
        cast,
        Fact("Skilled", better),
        *rest,
        Fact("Spell", words.prose([figures, favoured, teaches or ""])),
    ]


def _potion(content: Catalogue, kind: ObjectType) -> list[Fact]:
    splash = blessings.in_one(Scene(content, "splash", target=TARGET), kind.splash)
    spared = words.series((words.people(each) for each in kind.lost_on), "or")
    thrown = [
        splash,
        "The bottle gives no offence" * ("kindly" in kind.tags),
        spared and f"It is lost on {spared}",
    ]
    return [
        Fact("Thrown", words.prose(thrown)),
        Fact("Vapour", blessings.in_one(Scene(content, "vapour"), kind.vapour)),
        Fact("Dipped into", words.glossary().liquids[kind.liquid] if kind.liquid else ""),
        *lines("Alchemy", _alchemy(content, kind.name)),
    ]


def _short(potion: str) -> str:
    return potion.removeprefix("potion of ")


def turned(changes: Mapping[str, str]) -> str:
    """What a catalyst makes of each potion."""
    by_result: dict[str, list[str]] = {}
    for old, new in changes.items():
        by_result.setdefault(new, []).append(_short(old))
    said = [f"{words.series(olds, 'or')} to {_short(new)}" for new, olds in by_result.items()]
    return f"Turns a potion of {', and one of '.join(said)}." if said else ""


def _alchemy(content: Catalogue, name: str) -> list[str]:
    def either(names: tuple[str, ...] | list[str]) -> str:
        return words.series(map(_short, names), "or")

    alchemy, mixes, sources = content.alchemy, [], []
    for recipe in alchemy.mixtures:
        results = [each for each in recipe.gives if each != "chance"]
        others = recipe.those if name in recipe.these else recipe.these * (name in recipe.those)
        verb = "may give" if len(recipe.gives) > len(results) else "gives"
        mixes += [f"with {either(others)} it {verb} {either(results)}"] * bool(others)
        if name in results and not others:
            sources.append(f"{either(recipe.these)} with {either(recipe.those)}")
    changed = [
        f"{words.one(content, tool)} dipped in it leaves {_short(results[name])}"
        for tool, results in alchemy.catalysts.items()
        if name in results
    ]
    if name in alchemy.cancelled:
        changed.append(f"cancellation leaves {_short(alchemy.cancelled[name])}")
    made = f"It is made by mixing {'; or '.join(sources)}" * bool(sources)
    return [words.prose(["; ".join(mixes), made, *changed])]


def _engraving(content: Catalogue, kind: ObjectType) -> str:
    if not kind.aimed:
        return "Works as if it were zapped." * bool(kind.effect)
    beam, ray = first(content, kind.effect, Beam), first(content, kind.effect, Ray)
    sign = f'"{kind.engraves.format(surface="floor")}"' if kind.engraves else ""
    marks = {
        "It burns the words in, which identifies it.": ray and ray.element in ("fire", "shock"),
        "The flash blinds you.": ray and ray.element == "shock",
        "It carves the words, which identifies it.": does(content, kind.effect, "digging"),
    }
    erased = words.glossary().writing[beam.writing] if beam and beam.writing else ""
    said = [sign, erased, *(text for text, holds in marks.items() if holds)]
    return " ".join(filter(None, said)) or "Gives no sign."


def _snapped(content: Catalogue, kind: ObjectType) -> Fact:
    ray = first(content, kind.effect, Ray)
    if not kind.effect or does(content, kind.effect, *shattered_wands.QUIET):
        return Fact("Snapped", "")
    if ray and (each := shattered_wands.DAMAGE_A_CHARGE.get(ray.element)):
        blast = f"A blast of {ray.element.replace('-', ' ')} round you, for {each} a charge."
        return Fact("Snapped", blast)
    return Fact("Snapped", "A blast of up to 4 a charge, and its magic on you and all beside you.")


def _sink(kind: ObjectType) -> str:
    if not kind.sink:
        return ""
    sign = kind.sink.replace("{flies}", "flies").replace("{", "").replace("}", "")
    back = not {"searching", "slow-digestion"}.isdisjoint(kind.confers)
    notes = ["You must be able to see." * kind.sink_needs_eyes, "It is not lost." * back]
    return " ".join(filter(None, [f'"{capital(sign)}"', *notes]))
