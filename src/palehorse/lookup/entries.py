"""Looking things up outside any game, by the rules that a game would use."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from palehorse.content import catalogue
from palehorse.content.grammar import an, capital, listed, plural
from palehorse.content.rulesets import USUAL, RulesetFiles
from palehorse.content.schema.artifacts import Artifact
from palehorse.content.schema.objects import Appearance, ObjectType
from palehorse.content.schema.species import Species
from palehorse.dice import SeededDice
from palehorse.engine import new_game, rulebook
from palehorse.engine.new_game import Setup
from palehorse.rules.context import Context
from palehorse.rules.core import alter, knowledge
from palehorse.rules.equipment import qualities
from palehorse.rules.making import items as new_items
from palehorse.rules.making import wish_parser, wishes
from palehorse.rules.making.wish_parser import UnknownWish
from palehorse.rules.queries import attributes, gear, objects
from palehorse.rules.queries.words import bestiary, item_names, lore
from palehorse.rules.queries.words.bestiary import UnknownSpecies
from palehorse.state.creature import Creature
from palehorse.state.item import Item
from palehorse.state.level import Level
from palehorse.state.place import Place
from palehorse.state.world import BranchPlan, World


class NotFound(ValueError):
    """The message says why, and may suggest what was meant."""


class Figures(NamedTuple):
    name: str
    material: str
    weight: int
    price: int | None
    ac: int | None


class Variant(NamedTuple):
    """An object in one of its legal materials."""

    figures: Figures
    percent: int
    """Of those that the dungeon makes."""
    damage: str
    cancellation: int
    notes: tuple[str, ...]


def study(ruleset: RulesetFiles | None = None) -> Context:
    """A world with nothing in it, in which every type is known and nothing has been shuffled."""
    ruleset = ruleset or USUAL
    content = catalogue.load(ruleset)
    hero = new_game.new_hero_record(new_game.with_usual_race(Setup(0, race=None, riders=ruleset)))
    you = Creature(1, content.races_of[hero.role][hero.race].body, "hero", 1, 1, 1)
    level = Level(Place(content.dungeon.start, 1), 1)
    world = World(0, "debug", ruleset, hero, you, level)
    world.plan = {level.place.branch: BranchPlan(1, ["rooms"])}
    world.discoveries.known = list(content.objects)
    return Context(world, content, rulebook.reactions, SeededDice(0))


def find_item(t: Context, text: str) -> Item:
    try:
        wish = wish_parser.parse(t, text)
    except UnknownWish as error:
        raise NotFound(str(error)) from error
    if len(wish.kinds) > 1:
        examples = listed([kind.name for kind in wish.kinds[:4]], "or")
        raise NotFound(f'"{text}" could be {len(wish.kinds)} things, such as {examples}.')
    kind = wish.kinds[0]
    if wish.material and goes_by_look(t, kind):
        _deal_look_in(t, kind, wish.material)
    legal = [wish.artifact.material] if wish.artifact else objects.legal_materials(t, kind)
    if wish.material and wish.material not in legal:
        name = wish.artifact.name if wish.artifact else capital(an(kind.name))
        adjective = t.catalogue.materials[wish.material].adjective
        typed = adjective if adjective in text.lower().split() else wish.material
        raise NotFound(f"{name} is never {typed}. It can be {listed(legal, 'or')}.")
    wish.enchantment, wish.flags = wish.enchantment or 0, [*wish.flags, "empty"]
    item = wishes.grant(t, wish, unlimited=True)
    item.species, item.remains.style = wish.species, ""
    knowledge.identify(t, item)
    item.known.contents = bool(wish.species) or "spinach" in wish.flags
    return item


def in_material(t: Context, wish: str, material: str) -> str:
    """The same wish, in place of any material that it named."""
    kind, materials = find_item(t, wish).kind, t.catalogue.materials
    named = {word for name, each in materials.items() for word in (name, each.adjective)}
    plain = (word for word in wish.split() if word.lower() not in named or word in kind.split())
    find_item(t, text := " ".join([material.lower(), *plain]))
    return text


def _looks(t: Context, kind: ObjectType) -> dict[str, Appearance]:
    return t.catalogue.appearances[kind.shuffled] if kind.shuffled else {}


def every_appearance(ruleset: RulesetFiles) -> Iterator[str]:
    """All that objects can be taken for before they are identified, in any game."""
    t = study(ruleset)
    for kind in t.catalogue.objects.values():
        for look in _looks(t, kind) or [""]:
            t.world.discoveries.appearances = {kind.name: look} if look else {}
            yield item_names.appearance(t, kind)


def goes_by_look(t: Context, kind: ObjectType) -> bool:
    """Whether what it is made of changes from game to game, and has not been settled."""
    varied = {look.material or kind.material for look in _looks(t, kind).values()}
    return len(varied) > 1 and not kind.materials and not objects.dealt_appearance(t, kind)


def _deal_look_in(t: Context, kind: ObjectType, material: str) -> None:
    by_material = {look.material or kind.material: name for name, look in _looks(t, kind).items()}
    if material not in by_material:
        options = listed(list(by_material), "or")
        raise NotFound(f"{capital(an(kind.name))} is never {material}. It can be {options}.")
    t.world.discoveries.appearances[kind.name] = by_material[material]


def find_look(t: Context, text: str) -> Figures | None:
    """What is the same in every game about such a thing as an "iron ring"."""
    name = re.sub(r"^an? ", "", " ".join(text.lower().split()))
    word, _, category = name.rpartition(" ")
    for kind in t.catalogue.objects.values():
        if kind.category == category and goes_by_look(t, kind) and word in _looks(t, kind):
            return Figures(
                name, _looks(t, kind)[word].material or kind.material, kind.weight, None, None
            )
    return None


def figures(t: Context, item: Item) -> Figures:
    name = item_names.type_name(t, item)
    return Figures(
        item.artifact or (f"{item.quantity} {plural(name)}" if item.quantity > 1 else name),
        item.material,
        objects.weight(t, item),
        objects.price(t, item) * item.quantity,
        objects.armor_points(t, item) if t.kind(item).armor else None,
    )


def every_type(t: Context) -> list[Figures]:
    return [
        figures(t, new_items.plain(t, name))._replace(name=name) for name in t.catalogue.objects
    ]


def variants(t: Context, item: Item) -> list[Variant]:
    """The likeliest first."""
    odds = {item.material: 100} if item.artifact else objects.material_odds(t, t.kind(item))
    found = []
    for material in sorted(odds, key=lambda name: -odds[name]):
        other = item.copy()
        alter.recast(t, other, material)
        found.append(
            Variant(
                figures(t, other),
                round(100 * odds[material] / sum(odds.values())),
                qualities.damage(t, other),
                objects.cancellation(t, other),
                qualities.notes(t, other),
            )
        )
    return found


def hatreds(t: Context, materials: list[str]) -> list[str]:
    found = ((name, t.catalogue.materials[name].hatred) for name in materials)
    return [f"{capital(name)} does d{h.die} more to {h.who}." for name, h in found if h]


def powers(artifact: Artifact) -> list[str]:
    foes = artifact.foes
    against = ""
    if foes:
        kind = foes.trait or (f"class {foes.symbol}" if foes.symbol else "other alignments")
        against = f" against {kind}"
    damage = "double damage" if artifact.doubles else f"+d{artifact.damage} damage"
    harm = "" if artifact.harm == "physical" else f" ({artifact.harm})"
    attack = [f"+d{artifact.to_hit} to hit"] * bool(artifact.to_hit)
    attack += [damage + harm] * bool(artifact.doubles or artifact.damage)
    parts = {
        "Base": f"{artifact.alignment} {artifact.base}",
        "Attack": attack and ", ".join(attack) + against,
        "In use": ", ".join(artifact.in_use).replace("-", " "),
        "Carried": ", ".join(artifact.carried).replace("-", " "),
        "Invoked": (artifact.invoked or artifact.toggles or "").replace("-", " "),
    }
    return [f"{label + ':':<9}{text}" for label, text in parts.items() if text]


class MonsterFigures(NamedTuple):
    name: str
    level: int
    speed: int
    ac: int
    mr: int
    alignment: int | str
    difficulty: int
    experience: int
    weight: int
    nutrition: int
    attacks: list[str]
    resistances: list[str]
    hates: list[str]


def find_species(t: Context, text: str) -> Species:
    try:
        return bestiary.species_named(t, text)
    except UnknownSpecies as error:
        raise NotFound(str(error)) from error


def monster_figures(t: Context, species: Species) -> MonsterFigures:
    return MonsterFigures(
        species.name,
        species.level,
        species.speed,
        species.ac,
        species.mr,
        "unaligned" if species.side == "unaligned" else species.alignment,
        species.difficulty,
        lore.experience(species),
        species.weight,
        species.nutrition,
        lore.attacks(species),
        lore.resistances(species),
        lore.hated(t, species),
    )


def plain_score(name: str, score: int) -> int:
    """Strength of 18/xx is 18."""
    if name != "str":
        return score
    return score - 100 if score > 118 else min(18, score)


def new_hero(choices: Setup) -> dict[str, Any]:
    """The hero that a game with these choices would start with."""
    t, rolled = new_game.new_world(choices)
    kit = [item for item in t.you.pack if item.kind != t.staples.gold]
    return {
        "seed": choices.seed,
        "role": t.hero.role,
        "race": t.hero.race,
        "gender": t.hero.gender,
        "alignment": t.hero.alignment,
        "attributes": {name: plain_score(name, score) for name, score in rolled.items()},
        "hp": t.you.max_hp,
        "energy": t.hero.max_energy,
        "ac": gear.armor_class(t, t.you),
        "gold": objects.gold_of(t, t.you),
        "pet": new_game.pet_of(choices, attributes.role(t)),
        "inventory": [item_names.describe(t, item, in_use=False, explicit=True) for item in kit],
    }
