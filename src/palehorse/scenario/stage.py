"""Puts a scenario's hero, map and goal together."""

from msgspec.structs import replace

from palehorse.content.scenarios import Scenario, Start
from palehorse.levelgen.special import Marks
from palehorse.levels import entering
from palehorse.levels.omens import onset
from palehorse.rules.context import Context
from palehorse.rules.core import knowledge, movement
from palehorse.rules.making import hero as new_hero
from palehorse.rules.queries.places import depths
from palehorse.rules.upkeep import turns
from palehorse.scenario import course
from palehorse.scenario.hero import dress, set_vitals
from palehorse.scenario.items import MOST_WORDS, ScenarioError, one_of, words_in
from palehorse.scenario.map import SIGN, draw, populate
from palehorse.state.level import Level
from palehorse.state.place import Place
from palehorse.state.world import ScenarioProgress


def stage(t: Context, scenario: Scenario) -> Marks:
    """Remake a world that has a new hero and a plan. Returns the squares of each map character."""
    start, spec = scenario.start, scenario.hero
    _check_length(scenario)
    t.world.turn = scenario.turn
    marks = draw(t, start) if start.map is not None else {}
    dress(t, spec, scenario.bare)
    t.events.clear()
    if start.map is not None:
        t.world.plan[t.level.place.branch].specials.pop(t.level.place.floor, None)
        movement.put(t, t.you, marks["@"][0])
        populate(t, start, marks, scenario.bare)
    else:
        place = _place(t, start)
        t.world.deepest = max(1, depths.depth_of(t, place))  # the Amulet's bearer is judged by it
        if start.omen:
            t.world.plan[place.branch].omens.pop(place.floor, None)
        entering.begin_at(t, place)
    if start.omen:
        _overshadow(t, start.omen)
    if spec.pet:
        new_hero.bring_pet(t, new_hero.usual_pet(t))
    told = len(t.events)
    turns.take_stock(t)
    del t.events[told:]
    set_vitals(t, spec)
    knowledge.look_around(t)
    return marks


def _overshadow(t: Context, omen: str) -> None:
    if not t.catalogue.omens:
        raise ScenarioError("start.omen", "a classic game has no omens.")
    onset.call_down(t, one_of(omen, t.catalogue.omens, "start.omen"))


def _check_length(scenario: Scenario) -> None:
    spec, legend = scenario.hero, scenario.start.legend.values()
    placed = [
        text
        for each in legend
        for text in ((each,) if isinstance(each, str) else dict.fromkeys(each))
    ]
    held = filter(None, (spec.wielding, spec.alternate, spec.offhand, spec.quiver))
    texts = (*spec.carrying, *held, *spec.wearing, *placed)
    words = [words_in(text) for text in texts if not text.startswith(SIGN)]
    if sum(words) > MOST_WORDS:
        fault = f"the wishes and the legend have {sum(words):,} words; the limit is {MOST_WORDS:,}."
        raise ScenarioError("start.legend" if placed else "hero", fault)


def unbuilt_level(t: Context, start: Start) -> Level:
    """Where it starts, with nothing drawn: enough to tell what would be made there."""
    place = _place(t, start)
    if start.map is not None:
        return Level(place, start.depth, flags=list(start.flags))
    branch = t.catalogue.branches[place.branch]
    design = depths.design(t, place) or branch.filler(place.floor)
    flags = [*branch.flags, *(design.flags if design else ())]
    return Level(place, depths.depth_of(t, place), flags=flags)


def _place(t: Context, start: Start) -> Place:
    if start.level is None:
        return Place(t.catalogue.dungeon.start, start.depth)
    places = depths.named_places(t)
    place = places[one_of(start.level, places, "start.level")]
    t.world.quest.permitted = depths.is_barred(t, place)
    return place


def progress(t: Context, scenario: Scenario, marks: Marks) -> ScenarioProgress:
    found = ScenarioProgress(scenario.title, began=t.world.turn)
    if goal := scenario.goal:
        content = t.catalogue
        things = [*content.objects, *content.artifacts]
        found.goal = replace(
            goal,
            kill=tuple(one_of(name, content.species, "goal.kill") for name in goal.kill),
            achieve=tuple(one_of(name, content.feats, "goal.achieve") for name in goal.achieve),
            carry=tuple(one_of(name, things, "goal.carry") for name in goal.carry),
        )
        if goal.reach in marks:
            found.place, found.spots = t.level.place, marks[goal.reach]
        elif goal.reach:
            places = depths.named_places(t)
            found.place = places[one_of(goal.reach, places, "goal.reach")]
    if scenario.lessons:
        found.course = course.lay_out(t, scenario.lessons, marks)
    return found
