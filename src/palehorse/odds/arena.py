"""A hero and a monster in a closed cell, which a rule can be tried on again and again."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol, get_args, runtime_checkable

from msgspec.structs import replace

from palehorse.arguments import checked, fit_fields, shown, spelled
from palehorse.content import cast, catalogue, scenarios
from palehorse.content.grammar import an, capital
from palehorse.content.reading import ContentError, Source
from palehorse.content.rulesets import RulesetFiles
from palehorse.content.scenarios import HeroSpec, RankName, Start
from palehorse.content.schema.species import Species
from palehorse.content.terms import ATTRIBUTES, Attribute, strength_text
from palehorse.content.traits import Trait
from palehorse.dice import Dice, SeededDice
from palehorse.engine import new_game
from palehorse.levelgen.plan import plan_dungeon
from palehorse.odds.rehearsal import Rehearsal
from palehorse.rules.context import Context
from palehorse.rules.core import items, movement, status
from palehorse.rules.making import monsters
from palehorse.rules.queries import attributes, gear, physique
from palehorse.rules.queries.places import sight
from palehorse.rules.queries.words import bestiary, item_names
from palehorse.rules.queries.words.bestiary import UnknownSpecies
from palehorse.rules.questions import Question
from palehorse.rules.reactions import REACTIONS
from palehorse.rules.upkeep import turns
from palehorse.scenario.hero import dress, set_vitals, take_second_weapon
from palehorse.scenario.items import ScenarioError, one_of, wished
from palehorse.scenario.map import draw
from palehorse.scenario.roles import for_role
from palehorse.state import codec
from palehorse.state.creature import ACTION, Creature
from palehorse.state.item import Item
from palehorse.state.world import Calendar, World
from palehorse.view.view import View

Riders = str | Path | RulesetFiles
Packs = Sequence[str | Path]
RUN = 25
"""The work of one run of a rule on a fresh copy of the arena."""

_PLAIN: dict[Attribute, int] = {"str": 12, "dex": 12, "con": 12, "int": 18, "wis": 12, "cha": 10}
_CELL = Start(
    map="----\n|@1|\n----",
    flags=("no-teleport", "no-level-teleport", "hard-floor", "hard-walls", "no-phasing"),
)
_NO_SPOILS = REACTIONS._replace(killed=())


class BadQuestion(ContentError):
    """The message names what is wrong, or the limit that was passed."""


def within(name: str, value: int | None, least: int, most: int) -> None:
    if value is not None and not least <= value <= most:
        given = f"{value:,}" if value.bit_length() <= 64 else shown(value)
        raise BadQuestion(f"{name} must be from {least:,} to {most:,}, not {given}.")


public = checked(BadQuestion)


@runtime_checkable
class Game(Protocol):
    """The engine's, or a bot's."""

    @property
    def view(self) -> View: ...
    @property
    def question(self) -> Question[Any] | None: ...


@dataclass(frozen=True, kw_only=True)
class Hero:
    """What is left out comes from the scenario or the game, if there is one."""

    role: str | None = None
    race: str | None = None
    xl: int | None = None
    hp: int | None = None
    max_hp: int | None = None
    ac: int | None = None
    luck: int | None = None
    attributes: Mapping[str, int] = field(default_factory=dict)
    traits: Sequence[str] = ()
    wielding: str | None = None
    offhand: str | None = None
    """The second of two weapons."""
    wearing: Sequence[str] = ()
    skill: str | None = None
    """The rank in the weapon or school that the question is about."""
    kit: bool = False
    scenario: str | Path | Source | None = None
    game: Game | None = None
    """Its hero, as far as they know themselves."""

    @public
    def __post_init__(self) -> None:
        fit_fields(self, BadQuestion)
        within("xl", self.xl, 1, 30)
        within("max-hp", self.max_hp, 1, 100_000)
        within("hp", self.hp, 1, self.max_hp or 100_000)
        within("ac", self.ac, -128, 127)
        within("luck", self.luck, -13, 13)
        within("the number of things worn", len(self.wearing), 0, 20)
        for name, score in self.attributes.items():
            within(new_game.choose("attribute", name, ATTRIBUTES), score, 3, 25)
        if self.skill:
            new_game.choose("rank", self.skill, get_args(RankName))
        built = (self.race, self.xl, self.attributes, self.wearing, self.kit, self.scenario)
        if self.game and (self.role or any(built)):
            raise BadQuestion("A saved game has its own role, race, level, attributes and clothes.")


ANYONE = Hero()


def _rehearse(world: World, dice: Dice) -> Rehearsal:
    content, hero = catalogue.load(world.ruleset), world.hero
    return Rehearsal(
        world, cast.for_hero(content, hero.role, hero.first_alignment), _NO_SPOILS, dice
    )


def find(riders: Riders, packs: Packs) -> RulesetFiles:
    return catalogue.find(riders if isinstance(riders, RulesetFiles) else spelled(riders), packs)


def stand(hero: Hero, riders: Riders, packs: Packs = ()) -> Rehearsal:
    """The hero, alone in the cell."""
    if hero.game and packs:
        raise BadQuestion("A saved game has its own packs.")
    try:
        t = enclose(hero.game.view.belief() if hero.game else _raise(hero, find(riders, packs)))
        _adjust(t, hero)
    except ScenarioError as error:
        raise BadQuestion(str(error).removeprefix("hero.")) from error
    return t


def enclose(world: World) -> Rehearsal:
    t, depth = _rehearse(world, SeededDice(0)), world.level.depth
    world.mode, world.turn, world.calendar = "normal", 1, Calendar()
    marks = draw(t, replace(_CELL, depth=max(1, depth)))
    t.you.spot, t.you.movement = 0, ACTION
    movement.put(t, t.you, marks["@"][0])
    world.plan = {t.level.place.branch: world.plan[t.level.place.branch]}
    return t


def _raise(hero: Hero, ruleset: RulesetFiles) -> World:
    script = hero.scenario
    file = scenarios.find(spelled(script)) if isinstance(script, str | Path) else script
    setup = new_game.Setup(0, race=hero.race, riders=ruleset, role=hero.role, scenario=file)
    t, _ = new_game.new_world(new_game.with_usual_race(setup))
    t.world.plan = plan_dungeon(t.dice, t.catalogue.branches, attributes.role(t))
    plain = HeroSpec(attributes=_PLAIN, kit=hero.kit, luck=0)
    spec = for_role(t, scenarios.read(file)).hero if file else plain
    given: dict[Any, int] = {name.lower(): score for name, score in hero.attributes.items()}
    spec = replace(
        spec,
        level=hero.xl or spec.level,
        attributes=spec.attributes | given,
        wearing=(*hero.wearing, *spec.wearing),
    )
    dress(t, spec, bare=not file)
    turns.take_stock(t)
    set_vitals(t, spec)
    return t.world


def _adjust(t: Rehearsal, hero: Hero) -> None:
    you = t.you
    if hero.wielding:
        if held := you.using("weapon"):
            held.slot = None
        weapon = wished(t, hero.wielding, "weapon")
        if t.hero.own_body and physique.misfit(t, you, weapon, "weapon"):
            raise BadQuestion(f"{capital(an(t.species(you).noun))} has no hands to wield with.")
        items.equip(t, you, items.give(t, you, weapon), "weapon")
    if hero.offhand:
        second = wished(t, hero.offhand, "offhand")
        items.fit(you, second, "offhand")  # so that it does not stack with the first
        take_second_weapon(t, items.give(t, you, second))
    for trait in hero.traits:
        name: Any = one_of(trait, get_args(Trait), "trait")
        status.give(t, you, name)
    you.max_hp = hero.max_hp or max(you.max_hp if hero.game or not hero.hp else 0, hero.hp or 0)
    you.hp = hero.hp or (you.hp if hero.game and not hero.max_hp else you.max_hp)
    t.hero.luck = t.hero.luck if hero.luck is None else hero.luck
    if hero.ac is not None:
        t.hero.faith.protection += gear.armor_class(t, you) - hero.ac


def train(t: Context, hero: Hero, skill: str) -> None:
    if hero.skill:
        ranks: tuple[str, ...] = get_args(RankName)[: None if skill == "bare hands" else 4]
        t.hero.skills.ranks[skill] = ranks.index(new_game.choose("rank", hero.skill, ranks))


def species_named(t: Context, name: str) -> Species:
    try:
        return bestiary.species_named(t, name)
    except UnknownSpecies as error:
        raise BadQuestion(str(error)) from error


def face(t: Rehearsal, species: Species, depth: int | None = None) -> Creature:
    """Awake, hostile, unmounted and empty-handed. It is as strong as it would be at that depth."""
    within("depth", depth, 1, 60)
    t.level.depth = depth or max(1, species.level)
    foe = monsters.create(t, species, "hostile", equipped=False)
    status.start_afresh(foe)
    foe.length, foe.mind.guess = 0, t.you.spot
    foe.movement = ACTION * bool(species.speed)
    movement.put(t, foe, t.you.spot + 1)
    return foe


def portrait(t: Context) -> str:
    you, score = t.you, {name: attributes.attribute(t, name) for name in ATTRIBUTES}
    body = f"HP {you.hp}/{you.max_hp}, AC {gear.armor_class(t, you)}"
    calling = f" {t.hero.role}" * (t.hero.role != new_game.ROLE)
    form = f", as {an(t.species(you).noun)}" if t.hero.own_body else ""
    return (
        f"Level {you.level} {t.hero.race}{calling}{form}: {body}, "
        f"St:{strength_text(score['str'])} "
        f"Dx:{score['dex']} Co:{score['con']} In:{score['int']} Wi:{score['wis']}, "
        f"Luck {attributes.luck(t)}."
    )


def weapon_name(t: Context) -> str:
    weapon = t.you.using("weapon")
    if weapon is None:
        handed = any(each.method == "weapon" for each in t.species(t.you).attacks)
        return "bare hands" if handed else "natural weapons"
    return " and ".join(_named(t, each) for each in (weapon, t.you.using("offhand")) if each)


def _named(t: Context, weapon: Item) -> str:
    shown = weapon.as_seen()
    shown.known.enchantment, shown.known.blessing = True, bool(weapon.blessing)
    t.world.discoveries.known.append(weapon.kind)
    return item_names.describe(t, shown, in_use=False)


class Copier:
    """Makes fresh copies of states of one arena, without working out the view each time."""

    def __init__(self, t: Rehearsal) -> None:
        sight.sight(t)
        self._level = t.level
        self.start = codec.encode(t.world)

    def copy(self, dice: Dice, state: bytes = b"") -> Rehearsal:
        t, model = _rehearse(codec.decode_world(state or self.start), dice), self._level
        if (t.level.lit, t.level.terrain) == (model.lit, model.terrain):
            t.level.survey.clear = model.survey.clear
            t.level.survey.sights.update(model.survey.sights)
        return t
