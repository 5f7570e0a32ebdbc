"""The levels that the hero has been to, and what they know to be on each."""

from textwrap import wrap

from palehorse.content.grammar import capital, counted
from palehorse.content.terrain import GROUND, Terrain
from palehorse.rules.context import Context
from palehorse.rules.queries.attributes import god_name
from palehorse.rules.queries.places import depths
from palehorse.state import codec
from palehorse.state.level import Fixture, Level

_FURNITURE = (
    Terrain.FOUNTAIN,
    Terrain.SINK,
    Terrain.THRONE,
    Terrain.GRAVE,
    Terrain.FORGE,
    Terrain.COLD_FORGE,
)


def lines(t: Context) -> list[str]:
    levels = [t.level, *map(codec.unstow, t.world.dormant.values())]
    found = []
    for name, branch in t.catalogue.branches.items():
        visited = [level for level in levels if level.place.branch == name]
        visited.sort(key=lambda level: level.place.floor)
        found += [branch.title] * bool(visited)
        found += [line for level in visited for line in _outline(t, level)]
    return found


def _outline(t: Context, level: Level) -> list[str]:
    design = depths.design(t, level.place)
    name = level.title or f"Level {level.depth}"
    stratum = t.catalogue.strata.get(level.stratum)
    label = (design and design.label) or (stratum.title if stratum else "")
    name += f", {label}" if label and not (design and design.title) else ""
    name += f' "{level.memory.note}"' if level.memory.note else ""
    notes = [*_omen(t, level), *_rooms(t, level), *_furniture(t, level), *_ways(t, level)]
    heading = f"  {name}{'  <- you are here' * (level is t.level)}"
    return [
        heading,
        *wrap(capital(", ".join(notes)), 76, initial_indent=" " * 6, subsequent_indent=" " * 6),
    ]


def _omen(t: Context, level: Level) -> list[str]:
    if level.shadow:
        return [f"under {t.catalogue.omens[level.shadow.omen].title}"]
    return [f"once under {t.catalogue.omens[level.lifted].title}"] if level.lifted else []


def _rooms(t: Context, level: Level) -> list[str]:
    notes = []
    for room in (room for room in level.rooms if room.entered):
        tended = any(room.middle in shop for shop in level.shops)
        shop = (
            room.trade and f"{'' if tended else 'untended '}{t.catalogue.trades[room.trade].title}"
        )
        theme = room.theme and t.catalogue.themed_rooms[room.theme].label
        notes.append(theme if room.theme else shop or room.lair or "temple")
    return list(dict.fromkeys(filter(None, notes)))


def _furniture(t: Context, level: Level) -> list[str]:
    known = level.memory.terrain
    counts = [(known.count(terrain), GROUND[terrain].name) for terrain in _FURNITURE]
    altars = [
        (spot, altar) for spot, altar in level.fixtures.items() if known[spot] == Terrain.ALTAR
    ]
    return [
        *(_altar(t, altar, bool(level.memory.trodden[spot])) for spot, altar in altars),
        *(counted(number, name) for number, name in counts if number),
    ]


def _altar(t: Context, altar: Fixture, trodden: bool) -> str:
    if altar.high and not trodden:
        return "high altar"
    return f"altar to {altar.outsider or god_name(t, altar.god or 'unaligned')}"


def _ways(t: Context, level: Level) -> list[str]:
    """Only those whose far end the hero has seen."""
    ways = [("stairs", spot, to) for spot, to in level.stairs.items() if level.memory.terrain[spot]]
    ways += [("portal", spot, trap.leads_to) for spot, trap in level.traps.items() if trap.seen]
    branches = t.catalogue.branches
    notes = [
        f"{kind} to {branches[to.branch].title.replace('The ', 'the ')}"
        for kind, _, to in ways
        if to
        and to.branch != level.place.branch
        and (to.key in t.world.dormant or to == t.level.place)
    ]
    squares = (trap for trap in level.traps.values() if trap.kind == "vibrating square")
    return notes + ["the vibrating square" for trap in squares if trap.seen]
