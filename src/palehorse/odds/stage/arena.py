"""A hero and a monster in a cell or a passage, which a rule can be tried on again and again."""

from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from palehorse.arguments import spelled
from palehorse.content import cast, catalogue, rulesets
from palehorse.content.rulesets import RulesetFiles
from palehorse.content.scenarios import Start
from palehorse.content.schema.species import Species
from palehorse.dice import Dice, SeededDice
from palehorse.odds.refusals import BadQuestion, within
from palehorse.odds.stage.rehearsal import Rehearsal
from palehorse.rules.combat import on_kill
from palehorse.rules.context import Context
from palehorse.rules.core import movement, status
from palehorse.rules.effects import triggers
from palehorse.rules.making import monsters
from palehorse.rules.queries.places import sight
from palehorse.rules.queries.words import bestiary
from palehorse.rules.queries.words.bestiary import UnknownSpecies
from palehorse.rules.reactions import REACTIONS
from palehorse.scenario.map import draw
from palehorse.state import codec
from palehorse.state.creature import ACTION, Creature
from palehorse.state.geometry import WIDTH
from palehorse.state.world import Calendar, World

Riders = str | Path | RulesetFiles
Packs = Sequence[str | Path]
RUN = 25
"""The work of one run of a rule on a fresh copy of the arena."""

FURTHEST = 13
"""No ray, beam or missile goes further."""

_CELL = Start(
    map="----\n|@1|\n----",
    flags=("no-teleport", "no-level-teleport", "hard-floor", "hard-walls", "no-phasing"),
)
_BEHIND, _AHEAD = FURTHEST + 1, 2 * (FURTHEST + 1)
_NO_SPOILS = REACTIONS._replace(killed=(on_kill.burst, triggers.after_a_death))


def _rehearse(world: World, dice: Dice) -> Rehearsal:
    content, hero = catalogue.load(world.ruleset), world.hero
    return Rehearsal(
        world, cast.for_hero(content, hero.role, hero.first_alignment), lambda: _NO_SPOILS, dice
    )


def edition(riders: Riders, classic: bool) -> Riders:
    """The same rules, less the additions if the question is of the `classic` game."""
    if not classic:
        return riders
    found = riders if isinstance(riders, RulesetFiles) else rulesets.find(spelled(riders))
    return found.with_additions(False)


def find(riders: Riders, packs: Packs) -> RulesetFiles:
    return catalogue.find(riders if isinstance(riders, RulesetFiles) else spelled(riders), packs)


def enclose(world: World) -> Rehearsal:
    t, depth = _rehearse(world, SeededDice(0)), world.level.depth
    world.mode, world.turn, world.calendar = "normal", 1, Calendar()
    marks = draw(t, replace(_CELL, depth=max(1, depth)))
    t.you.spot, t.you.movement = 0, ACTION
    movement.put(t, t.you, marks["@"][0])
    world.plan = {t.level.place.branch: world.plan[t.level.place.branch]}
    return t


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


def open_passage(t: Rehearsal, distance: int) -> None:
    """Stretch the cell, so far that no ray from the hero meets an end, and move the foe off."""
    level, here, foe = t.level, t.you.spot, t.foe
    assert foe is not None
    terrain, lit = level.terrain[:], level.lit[:]
    for middle in (here - WIDTH, here, here + WIDTH):
        west, floor, _, east = terrain[middle - 1 : middle + 3]
        row = bytes([west, *[floor] * (_BEHIND + 1 + _AHEAD), east])
        squares = slice(middle - _BEHIND - 1, middle + _AHEAD + 2)
        terrain[squares], lit[squares] = row, bytes([level.lit[here]]) * len(row)
    level.repaint(terrain, lit)
    movement.put(t, foe, here + distance)


class Copier:
    """Makes fresh copies of states of one arena, without working out the view each time."""

    def __init__(self, t: Rehearsal) -> None:
        sight.sight(t)
        self._level, self._foe = t.level, t.foe.id if t.foe else 0
        self.start = codec.encode(t.world)

    def copy(self, dice: Dice, state: bytes = b"") -> Rehearsal:
        t, model = _rehearse(codec.decode_world(state or self.start), dice), self._level
        t.foe_id = self._foe
        if (t.level.lit, t.level.terrain) == (model.lit, model.terrain):
            t.level.survey.clear = model.survey.clear
            t.level.survey.sights.update(model.survey.sights)
        return t
