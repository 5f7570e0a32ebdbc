"""The hero whom a question is about."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Protocol, get_args, runtime_checkable

from msgspec import structs

from palehorse.arguments import fit_fields, shown, spelled
from palehorse.content import rulesets, scenarios
from palehorse.content.grammar import listed
from palehorse.content.reading import Source
from palehorse.content.scenarios import HeroSpec, RankName, Scenario
from palehorse.content.terms import ATTRIBUTE_NAMES, ATTRIBUTES, Attribute, strength_text
from palehorse.content.traits import Trait
from palehorse.engine import new_game
from palehorse.odds.refusals import BadQuestion, blaming, public, within
from palehorse.odds.stage import arena, outfit, typical
from palehorse.odds.stage.arena import Packs, Riders
from palehorse.odds.stage.rehearsal import Rehearsal
from palehorse.rules.context import Context
from palehorse.rules.core import status
from palehorse.rules.queries import attributes, gear
from palehorse.rules.queries.traits import has
from palehorse.rules.questions import Question
from palehorse.rules.upkeep import turns
from palehorse.scenario import stage
from palehorse.scenario.hero import dress
from palehorse.scenario.items import one_of
from palehorse.scenario.roles import for_role
from palehorse.state.world import World
from palehorse.view.view import View

_PLAIN: dict[Attribute, int] = {"str": 12, "dex": 12, "con": 12, "int": 18, "wis": 12, "cha": 10}
_A_SAVES_OWN = {
    "role": "role",
    "race": "race",
    "align": "alignment",
    "xl": "level",
    "kit": "things",
    "scenario": "hero",
}
_AS_KNOWN = "As far as they know themselves: what is unidentified is plain and +0."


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
    align: str | None = None
    xl: int | None = None
    hp: int | None = None
    max_hp: int | None = None
    energy: int | None = None
    ac: int | None = None
    mc: int | None = None
    """Magic cancellation. Like `ac`, it takes the place of what the gear gives."""
    luck: int | None = None
    """With any luckstone's."""
    attributes: Mapping[str, int | str] = field(default_factory=dict)
    """Strength may be such as "18/50"."""
    traits: Sequence[str] = ()
    wielding: str | None = None
    """A wish, or "hands"."""
    offhand: str | None = None
    """The second of two weapons."""
    wearing: Sequence[str] = ()
    skill: str | None = None
    """The rank in the weapon or school that the question is about."""
    kit: bool | None = None
    """Whether they have a new game's things. Unless it is given, only in a fight."""
    scenario: str | Path | Source | None = None
    game: Game | None = None
    """Its hero, as far as they know themselves."""

    @public
    def __post_init__(self) -> None:
        fit_fields(self, BadQuestion)
        within("xl", self.xl, 1, 30)
        within("max-hp", self.max_hp, 1, 100_000)
        within("hp", self.hp, 1, self.max_hp or 100_000)
        within("energy", self.energy, 0, 10_000)
        within("ac", self.ac, -128, 127)
        within("mc", self.mc, 0, 3)
        within("luck", self.luck, -13, 13)
        if len(self.wearing) > outfit.MOST_THINGS:
            raise BadQuestion(f"must be {outfit.MOST_THINGS} things at most.", "wearing")
        _scores(self)
        if self.skill:
            with blaming("skill"):
                new_game.choose("rank", self.skill, get_args(RankName))
        for name, what in _A_SAVES_OWN.items() if self.game else ():
            if getattr(self, name) is not None:
                raise BadQuestion(f"A saved game has its own {what}.", name)

    def for_a_fight(self) -> "Hero":
        """With a new game's kit, unless they have things of their own."""
        is_settled = self.kit is not None or self.game or self.scenario
        return self if is_settled else replace(self, kit=True)


def _scores(hero: Hero) -> dict[Attribute, int]:
    """On the game's scale."""
    named = ((new_game.choose("attribute", k, ATTRIBUTES), v) for k, v in hero.attributes.items())
    return {name: _score(name, given) for name, given in named}


def _score(name: Attribute, given: int | str) -> int:
    if isinstance(given, int):
        within(name, given, 3, 25)
        return given + 100 * (name == "str" and given > 18)
    found = re.fullmatch(r"18 ?/ ?(?:(?!00)([0-9]{2})|100|\*\*)", given.strip())
    if found is None or name != "str":
        wanted = "from 3 to 25, or from 18/01 to 18/**" if name == "str" else "a whole number"
        raise BadQuestion(f"must be {wanted}, not {shown(given)}.", name)
    return 18 + int(found[1] or 100)


ANYONE = Hero()


def stand(hero: Hero, riders: Riders, packs: Packs = (), weapon: str | None = None) -> Rehearsal:
    """The hero, alone in the cell. `weapon` is the question's own, in place of the hero's."""
    t = _as_saved(hero.game, riders, packs) if hero.game else _raise(hero, riders, packs)
    scores = _scores(hero)
    t.hero.attributes |= scores
    with blaming("trait"):
        for trait in hero.traits:
            name: Any = one_of(trait, get_args(Trait), "trait")
            status.give(t, t.you, name)
    held = (weapon, "weapon") if weapon else (hero.wielding, "wielding")
    outfit.change(t, held, hero.offhand, hero.wearing)
    if not hero.game:  # a saved hero has more to carry than they are known to here
        turns.take_stock(t)
    _set_figures(t, hero)
    _explain_scores(t, scores)
    return t


def enclose(world: World) -> Rehearsal:
    """In the cell and free to move, with a record of where they came from."""
    home, you = replace(world), world.you
    you.trapped = you.engulfed = 0
    t = arena.enclose(world)
    t.home = home
    t.level.flags += ["inferno"] if "inferno" in home.level.flags else []
    if has(t, you, "darksight") and not has(t, you, "light-blind"):
        t.level.illuminate([you.spot, you.spot + 1], False)
        t.assumed += ("It is dark, which spares their eyes.",)
    return t


def _as_saved(game: Game, riders: Riders, packs: Packs) -> Rehearsal:
    world = game.view.belief()
    own = world.ruleset
    asked = own if riders == rulesets.DEFAULT and not packs else arena.find(riders, packs)
    if asked.packs and asked.packs != own.packs:
        raise BadQuestion("A saved game has its own packs.", "save")
    if own.additions and not asked.additions:
        raise BadQuestion("That saved game has the additions.", "classic")
    is_chosen = riders not in (rulesets.DEFAULT, rulesets.CLASSIC)
    if is_chosen and (asked.shipped, asked.files) != (own.shipped, own.files):
        raise BadQuestion(f"A saved game has its own ruleset, which is {own.name}.", "riders")
    t = enclose(world)
    t.assumed += (_AS_KNOWN,)
    return t


def _raise(hero: Hero, riders: Riders, packs: Packs) -> Rehearsal:
    script, ruleset = hero.scenario, arena.find(riders, packs)
    with blaming("scenario"):
        file = scenarios.find(spelled(script)) if isinstance(script, str | Path) else script
    setup = new_game.Setup(0, role=hero.role, race=hero.race, alignment=hero.align)
    born = typical.newborn(replace(setup, riders=ruleset, scenario=file))
    with blaming("scenario" if file else "kit"):
        plain = Scenario(bare=True, hero=HeroSpec(kit=False, luck=0))
        scenario = for_role(born, scenarios.read(file)) if file else plain
        spec = _spec(born, hero, scenario.hero)
        dress(born, spec, scenario.bare)
        _arrive(born, scenario)
    typical.even_out(born)
    turns.take_stock(born)
    t = enclose(born.world)
    t.you.hp = t.you.max_hp = spec.hp or t.you.max_hp
    if spec.energy and not t.hero.lives_on_energy:
        t.hero.energy = t.hero.max_energy = spec.energy
    if breath := t.hero.birthright.breath:
        t.assumed += (f"They were born to breathe {breath}, which a game draws at random.",)
    if spec.kit:
        t.assumed += ("The kit is a new game's, less whatever in it is random.",)
    if not (spec.hp or hero.max_hp or (hero.hp and not file)):
        t.assumed += ("Maximum HP are the mean for that level.",)
    return t


def _spec(t: Context, hero: Hero, spec: HeroSpec) -> HeroSpec:
    """The attributes that it leaves out are set here, since each level's gains depend on them."""
    given, most = _scores(hero), attributes.race(t).maxima
    t.hero.attributes = {name: min(score, most[name]) for name, score in _PLAIN.items()} | given
    return structs.replace(
        spec,
        level=hero.xl or spec.level,
        kit=spec.kit if hero.kit is None else hero.kit,
        attributes={name: score for name, score in spec.attributes.items() if name not in given},
    )


def _arrive(t: Context, scenario: Scenario) -> None:
    level = t.level = t.world.level = stage.unbuilt_level(t, scenario.start)
    t.world.deepest = max(1, level.depth) if scenario.start.map is None else 1
    t.world.turn = scenario.turn


def _set_figures(t: Context, hero: Hero) -> None:
    """Last of all, since gear moves each of them."""
    you, has_own = t.you, hero.game or hero.scenario
    you.max_hp = hero.max_hp or max(you.max_hp if has_own or not hero.hp else 0, hero.hp or 0)
    you.hp = hero.hp or (you.hp if hero.game and not hero.max_hp else you.max_hp)
    if hero.energy is not None:
        t.hero.energy, t.hero.max_energy = hero.energy, max(hero.energy, t.hero.max_energy)
    if hero.luck is not None:
        t.hero.luck += hero.luck - attributes.luck(t)
    if hero.ac is not None:
        t.hero.supposed.protection += gear.armor_class(t, you) - hero.ac
    t.hero.supposed.cancellation = hero.mc


def _explain_scores(t: Rehearsal, given: dict[Attribute, int]) -> None:
    moved = [
        f"{ATTRIBUTE_NAMES[name].capitalize()} {strength_text(score) if name == 'str' else score}"
        for name, score in given.items()
        if attributes.attribute(t, name) != score
    ]
    if moved:
        t.assumed += (f"Their gear or their body changes the {listed(moved)} that was given.",)


def train(t: Context, hero: Hero, skill: str) -> None:
    if hero.skill:
        ranks: tuple[str, ...] = get_args(RankName)[: None if skill == "bare hands" else 4]
        with blaming("skill"):
            t.hero.skills.ranks[skill] = ranks.index(new_game.choose("rank", hero.skill, ranks))
