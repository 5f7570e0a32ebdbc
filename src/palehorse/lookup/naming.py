"""Every name that a subject of the encyclopedia goes by."""

from collections.abc import Iterator

from palehorse.content import lore, tiles
from palehorse.content.contents import Catalogue
from palehorse.content.lore import Subject
from palehorse.content.schema.places import Branch
from palehorse.content.terms import CATEGORIES
from palehorse.content.terrain import GROUND

Names = Iterator[tuple[str, Subject]]


def title(content: Catalogue, subject: Subject) -> str:
    return content.omens[subject.name].title if subject.kind == "omens" else subject.name


def own(content: Catalogue) -> Names:
    """What the game itself calls things, the likeliest to be meant first."""
    subjects = [Subject(kind, x) for kind, names in lore.subjects(content).items() for x in names]
    for subject in sorted(subjects, key=lambda each: _is_seldom_met(content, each)):
        if subject.kind != "looks":
            yield subject.name, subject
            yield title(content, subject), subject
        if subject.kind == "roles":
            yield content.roles[subject.name].female, subject
    for name, species in content.species.items():
        if species.noun not in content.species:
            yield species.noun, Subject("monsters", name)


def _is_seldom_met(content: Catalogue, subject: Subject) -> bool:
    """So a wizard is the role before it is the monster, and an elf the race."""
    species = content.species.get(subject.name) if subject.kind == "monsters" else None
    return species is not None and not (species.frequency or "unique" in species.traits)


def others(content: Catalogue) -> Names:
    """These count where nothing has the name as its own."""
    yield from _looks(content)
    yield from _objects(content)
    for name, species in content.species.items():
        subject, shape = Subject("monsters", name), name.removeprefix(species.noun).strip(" ()")
        yield f"{shape} {species.noun}" * bool(shape), subject
        yield name.partition(" the ")[0] * ("unique" in species.traits), subject
        yield "Rider" * ("rider" in species.traits), subject
    for name, material in content.materials.items():
        yield material.adjective, Subject("materials", name)
    yield from ((x, Subject("materials", to)) for x, to in content.wish_words.materials.items())
    yield from ((role.code, Subject("roles", name)) for name, role in content.roles.items())
    yield from ((race.code, Subject("races", name)) for name, race in content.races.items())
    for branch in content.branches.values():
        yield from _places(content, branch)
    for name, stratum in content.strata.items():
        yield name * bool(stratum.title), Subject("places", lore.place_name(stratum.title))


def _looks(content: Catalogue) -> Names:
    for category, (_, heading) in CATEGORIES.items():
        yield from ((each, Subject("looks", category)) for each in (category, heading))
    yield from ((look, Subject("looks", look)) for look in lore.shared_looks(content))
    pools = {kind.shuffled: kind for kind in content.objects.values() if kind.shuffled}
    for kind in pools.values():
        for look in tiles.looks(content, kind):
            if look != kind.felt:
                yield look, Subject("looks", kind.category)
                yield look.removeprefix("scroll labeled "), Subject("looks", kind.category)


def _objects(content: Catalogue) -> Names:
    for name, kind in content.objects.items():
        head, _, tail = name.partition(" of ")
        yield tail * (head == kind.category), Subject("objects", name)
        yield f"{tail} spell" * bool(kind.spell), Subject("objects", name)
    for alias, name in content.wish_words.aliases.items():
        yield alias, Subject("objects" if name in content.objects else "artifacts", name)
    for role in content.roles.values():
        yield from ((word, Subject("objects", to)) for to, word in role.customs.words.items())


def _places(content: Catalogue, branch: Branch) -> Names:
    """As #wizlevelport has them. A level with no label leads to its branch."""
    whole = Subject("places", lore.place_name(branch.title))

    def place(name: str) -> Subject:
        label = content.levels[name].label or content.levels[name].title
        return Subject("places", lore.place_name(label)) if label else whole

    yield branch.name, whole
    yield from ((name, place(name)) for name in branch.drawn)
    for mark in branch.landmarks:
        yield from ((name or "", place(mark.level[0])) for name in (mark.name, *mark.also))


def rooms(content: Catalogue) -> Names:
    for room in content.themed_rooms.values():
        yield from ((x, Subject("places", lore.THEMED_ROOM)) for x in (room.name, room.label))


def symbols(content: Catalogue) -> Names:
    yield from ((symbol, Subject("looks", name)) for name, (symbol, _) in CATEGORIES.items())
    present = lore.subjects(content)["terrain"]
    ground = [*((each.symbol, each.name) for each in GROUND.values()), ("|", "wall")]
    yield from ((symbol, Subject("terrain", name)) for symbol, name in ground if name in present)
    yield from ((trap.symbol, Subject("traps", name)) for name, trap in content.traps.items())
    yield from ((each.symbol, Subject("monsters", name)) for name, each in content.species.items())
    for name, kind in content.objects.items():
        yield CATEGORIES[kind.category][0], Subject("objects", name)
