"""Where a species is met."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from palehorse.content.contents import Catalogue
from palehorse.content.grammar import plural
from palehorse.content.lore import place_name
from palehorse.content.schema.places import Branch, Drawing, Placement, SpecialLevel
from palehorse.content.schema.species import Species
from palehorse.lookup.facts import words
from palehorse.lookup.facts.fact import Fact

_MOST_PLACES = 6
_THEMED = "themed rooms"
"""They go unnamed, so they are no help to one who is looking."""
_GROUPS = {None: "", "small": "It often comes in a small group", "large": "It comes in a group"}


def placed(placements: Iterable[Placement]) -> Iterator[Placement]:
    for each in placements:
        yield each
        yield from placed((*each.then, *each.inside))


def placed_in(drawing: Drawing) -> list[Placement]:
    later = (each for mechanism in drawing.mechanisms.values() for each in mechanism.place)
    return list(placed((*drawing.place, *later)))


def title(content: Catalogue, branch: Branch) -> str:
    """As it stands in the middle of a sentence."""
    if branch.role:
        return f"the {branch.role}'s quest"
    return "the " + branch.title[4:] if branch.title.startswith("The ") else branch.title


def level_title(level: SpecialLevel) -> str:
    """As it stands in the middle of a sentence. The status line has no room for an article."""
    name = level.label or level.title or ""
    if name.startswith("The "):
        return "the " + name[4:]
    return f"the {name}" if name.startswith("Plane ") or name.endswith(" Plane") else name


def facts(content: Catalogue, species: Species) -> list[Fact]:
    places = [each for each in _places(content).get(species.name, ()) if each != _THEMED]
    if len(places) > _MOST_PLACES:
        places[_MOST_PLACES - 1 :] = [f"and {words.number(len(places) - _MOST_PLACES + 1)} more"]
    parts = words.series(_parts(content, species))
    said = [
        _at_random(content, species),
        parts and f"It is {parts}",
        f"Haunts: {', '.join(places)}" * bool(places and not parts),
        words.commas(_sources(content, species)),
    ]
    is_staged = _THEMED in _places(content).get(species.name, ())
    rarely = "Only in a themed room." if is_staged else "Never at random."
    return [Fact("Found", words.prose(said) or rarely)]


def _at_random(content: Catalogue, species: Species) -> str:
    if not species.frequency:
        return ""
    where = {"gehennom-only": " in Gehennom only", "never-in-gehennom": " outside Gehennom"}
    realm = "".join(text for trait, text in where.items() if trait in species.traits)
    if not realm and species.alignment > 0:
        realm = where["never-in-gehennom"]
    needs, deepest = 2 * species.difficulty, 6 * species.difficulty + 5
    text = f"At random{realm} (frequency {species.frequency})"
    text += f", once the depth and your level add up to {needs}" * (needs > 2)
    text += f", down to depth {deepest}" * (deepest < 50)
    retinue = words.series(words.monsters(content, name) for name in species.retinue)
    return words.prose([text, _GROUPS[species.group], retinue and f"It brings {retinue}"])


def _parts(content: Catalogue, species: Species) -> Iterator[str]:
    """The part that it plays in a quest or an omen."""
    for role in content.roles.values():
        quest = role.quest
        cast = {"leader": quest.leader, "nemesis": quest.nemesis} if quest else {}
        yield from (
            f"the {role.name}'s {part}" for part, who in cast.items() if who == species.name
        )
    for omen in content.omens.values():
        if any(herald.monster == species.name for herald in omen.heralds):
            yield f"the herald of {omen.title}"


def _sources(content: Catalogue, species: Species) -> Iterator[str]:
    for field, text in words.glossary().sources.items():
        named = getattr(content.staples, field.replace("-", "_"))
        if species.name in ((named,) if isinstance(named, str) else named):
            yield text
    for side, minions in content.staples.minions.items():
        if species.name in minions:
            yield f"sent by an angry {side} god"
    others = content.species.values()
    if any(each.hatches_as == species.name for each in others):
        yield "from eggs"
    if not species.frequency and (
        species.other_shape or any(species.name in x.shapes for x in others)
    ):
        yield "as another's shape"
    if species.name in content.bestiary.nasties:
        yield "summoned by spellcasters"


@lru_cache(maxsize=2)
def _places(content: Catalogue) -> dict[str, dict[str, None]]:
    """Under each species, the places that name it."""
    found: dict[str, dict[str, None]] = {}
    for place, names in _tenants(content):
        for name in names:
            found.setdefault(name, {})[place] = None
    return found


def _tenants(content: Catalogue) -> Iterator[tuple[str, Iterable[str]]]:
    def named(placements: Iterable[Placement]) -> list[str]:
        return [name for each in placements for name in each.monster]

    for lair in content.lairs.values():
        yield (
            lair.name if lair.name.endswith("s") else plural(lair.name),
            (*lair.tenants, *lair.graded, *lair.rulers),
        )
    yield "mazes", named(placed(content.dungeon.maze_stock))
    for branch in content.branches.values():
        stock = [*branch.stock, *(each for filler in branch.fillers for each in filler.stock)]
        yield title(content, branch), (*branch.natives, *named(placed(stock)))
        for level in map(content.levels.__getitem__, branch.drawn):
            own = "" if branch.role else level_title(level)
            own += "'s level" * (place_name(own) in content.species)
            yield own or title(content, branch), named(placed_in(level))
    for room in content.themed_rooms.values():
        yield _THEMED, named(placed_in(room))
