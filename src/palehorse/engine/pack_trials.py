"""Trying out what packs add or change, for the mistakes that only playing shows."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from msgspec.structs import replace

from palehorse.content import catalogue, rulesets
from palehorse.content.catalogue import Catalogue
from palehorse.content.reading import ContentError
from palehorse.content.records import Fault, Key
from palehorse.content.rulesets import RulesetFiles
from palehorse.content.schema.places import Branch
from palehorse.content.schema.rooms import ThemedRoom
from palehorse.dice import SeededDice
from palehorse.engine import new_game, sketches, wishlists
from palehorse.engine.command import Command
from palehorse.engine.game import Game
from palehorse.engine.new_game import Setup
from palehorse.engine.sketches import planned
from palehorse.levelgen import crossing, themes
from palehorse.levelgen.build import build_level
from palehorse.levelgen.plan import plan_dungeon
from palehorse.rules.context import Context
from palehorse.rules.making import monsters, outfits
from palehorse.rules.queries import objects
from palehorse.rules.queries.words import item_names
from palehorse.state.place import Place

Trial = tuple[Key, Callable[[], object]]
_CROSSINGS, _DEALS = 3, 40


def run(ruleset: RulesetFiles, known: Iterable[Fault] = ()) -> dict[str, list[str]]:
    """Returns the names that the packs give, by section.

    Raises ContentError with each mistake, and with any that are `known` already.
    """
    draft, content = catalogue.drafted(ruleset), catalogue.load(ruleset)
    base = catalogue.drafted(RulesetFiles(additions=ruleset.additions)).tables
    touched = {
        section: names
        for section, entries in draft.tables.items()
        if (names := [name for name in entries if entries[name] is not base[section].get(name)])
    }
    draft.report(_faults([(("roles", new_game.ROLE), partial(planned, ruleset))]))
    draft.refuse_if_wrong()
    draft.report(wishlists.faults(planned(ruleset)))
    if not draft.complaints:
        draft.report(_faults(_trials(ruleset, content, touched)))
    draft.report(known)
    draft.refuse_if_wrong()
    for name in rulesets.NAMES:
        catalogue.load(ruleset.under(name))
    return touched


def _faults(trials: Iterable[Trial]) -> Iterator[Fault]:
    for key, trial in trials:
        try:
            trial()
        except ContentError as error:
            where, _, text = str(error).partition(": ")
            is_keyed = where.startswith("branches.")
            yield Fault(tuple(where.split(".", 1)), text) if is_keyed else Fault(key, str(error))
        except Exception as error:
            yield Fault(key, f"the game failed on it ({type(error).__name__}: {error}).")


def _trials(
    ruleset: RulesetFiles, content: Catalogue, touched: dict[str, list[str]]
) -> Iterator[Trial]:
    for name in touched.get("roles", ()):
        for race in dict.fromkeys(each.race for each in content.heroes(content.roles[name])):
            yield ("roles", name), partial(_start, ruleset, name, race)
    for name in touched.get("races", ()):
        fits = [r for r in content.roles.values() if name in {h.race for h in content.heroes(r)}]
        yield from ((("races", name), partial(_start, ruleset, r.name, name)) for r in fits)
    for branch in content.branches.values():
        is_touched = branch.name in touched.get("branches", ())
        if is_touched:
            yield ("branches", branch.name), partial(_build_floors, ruleset, branch)
        for name in branch.drawn:
            if name in touched.get("levels", ()):
                yield ("levels", name), partial(_cross_drawn, ruleset, branch, name)
    for name in touched.get("themed-rooms", ()):
        yield ("themed-rooms", name), partial(_build_themed, ruleset, content.themed_rooms[name])
    classic = catalogue.load(rulesets.CLASSIC).branches.values()  # it has some levels to itself
    used = {name for branch in (*content.branches.values(), *classic) for name in branch.drawn}
    yield from ((("levels", n), _unused) for n in touched.get("levels", ()) if n not in used)
    t = planned(ruleset)
    for section, make in (("monsters", _breed), ("objects", _make), ("artifacts", _make)):
        yield from (((section, name), partial(make, t, name)) for name in touched.get(section, ()))


def _start(ruleset: RulesetFiles, role: str, race: str) -> None:
    game, _ = Game.start(Setup(1, race=race, riders=ruleset, role=role, mode="debug"))
    game.step(Command("search"))


def _build_floors(ruleset: RulesetFiles, branch: Branch) -> None:
    t = planned(ruleset, branch.role)
    for floor in range(1, len(t.world.plan[branch.name].makers) + 1):
        build_level(t, Place(branch.name, floor))


def _cross_drawn(ruleset: RulesetFiles, branch: Branch, name: str) -> None:
    """Under several seeds, since a legend may leave squares to chance."""
    for seed in range(1, _CROSSINGS + 1):
        if gaps := crossing.cut_off(sketches.with_level(ruleset, branch, name, seed)):
            raise ContentError(f"{gaps[0]} If that is meant, say what crossing it `takes`.")


def _build_themed(ruleset: RulesetFiles, design: ThemedRoom) -> None:
    if design.frequency and not _is_ever_dealt(ruleset, design):
        fault = "none of its branches has a floor of its makers at its depths"
        raise ContentError(f"no game would have it, since {fault}.")
    for maker in design.makers:
        built = [sketches.with_room(ruleset, design, maker, n) for n in range(1, _CROSSINGS + 1)]
        if not any(sketches.room_of(t, design.name) for t in built):
            raise ContentError(f"it finds no space on a level whose maker is {maker!r}.")
        for gap in (gap for t in built for gap in crossing.cut_off(t)):
            raise ContentError(f"on a level that has it, {gap}")


def _is_ever_dealt(ruleset: RulesetFiles, design: ThemedRoom) -> bool:
    content, dealt = catalogue.load(ruleset), list[str]()
    for branch in (content.branches[name] for name in design.branches):
        role, sure = content.roles[branch.role or new_game.ROLE], replace(branch, themed=100)
        for dice in (SeededDice(seed) for seed in range(_DEALS) if branch.themed and not dealt):
            themes.deal(dice, plan_dungeon(dice, content, role)[branch.name], sure, [design], dealt)
    return bool(dealt)


def _unused() -> None:
    raise ContentError("no game would have it. Name it among the landmarks of a branch.")


def _breed(t: Context, name: str) -> None:
    monsters.create(t, t.catalogue.species[name], "hostile")


def _make(t: Context, name: str) -> None:
    item = outfits.named(t, name)
    item_names.describe(t, item)
    objects.weight(t, item)
