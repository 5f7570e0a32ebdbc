"""A branch, a drawn level or a stratum: where it is, its rules, and who lives there."""

from collections.abc import Iterable

from palehorse.content.contents import Catalogue
from palehorse.content.grammar import plural
from palehorse.content.lore import place_name
from palehorse.content.roll import Roll
from palehorse.content.schema.names import WISH
from palehorse.content.schema.places import Branch, Entrance, Landmark, Placement, SpecialLevel
from palehorse.content.schema.strata import Stratum
from palehorse.lookup.facts import haunts, rooms, words
from palehorse.lookup.facts.fact import Fact, Table
from palehorse.rules.context import Context

_MOST_NAMED = 12
_UNWANTED = ("usually-cursed", "clings-when-cursed")
_WAYS_IN = {"stairs": "By stairs", "portal": "By a magic portal"}


def about(t: Context, name: str) -> list[Fact]:
    content = t.catalogue
    branches = [each for each in content.branches.values() if place_name(each.title) == name]
    levels = [x for x in content.levels.values() if place_name(haunts.level_title(x)) == name]
    strata = [each for each in content.strata.values() if place_name(each.title) == name]
    if len(branches) > 1:
        return _quests(content)
    if branches:
        return [*_branch(content, branches[0], levels), *_inside(content, levels)]
    if levels:
        return _level(content, levels)
    return _stratum(content, strata[0]) if strata else rooms.about(content, name)


def _quests(content: Catalogue) -> list[Fact]:
    quests = {role.name: role.quest for role in content.roles.values() if role.quest}
    ways = (content.branches[quest.branch].entrance for quest in quests.values())
    levels = words.series((str(x) for x in sorted({q.level for q in quests.values()})), "or")
    rows = tuple(
        (name, quest.nemesis, quest.artifact.removeprefix("The ")) for name, quest in quests.items()
    )
    return [
        *(Fact("Way in", _way_in(content, way)) for way in ways if way),
        Fact(
            "Going down",
            f"Your leader must approve: it takes level {levels}, and a good alignment record.",
        ),
        Fact(
            "Prizes",
            "The nemesis has the Bell of Opening, and your artifact.",
            Table(("Role", "Nemesis", "Artifact"), rows),
        ),
    ]


def _floors(roll: Roll) -> str:
    return (
        f"level {roll.least}"
        if roll.least == roll.most
        else f"one of levels {roll.least}-{roll.most}"
    )


def _landmark(content: Catalogue, name: str) -> str:
    marks = (mark for branch in content.branches.values() for mark in branch.landmarks)
    level = next((mark.level[0] for mark in marks if name in (mark.name, *mark.level)), name)
    return haunts.level_title(content.levels[level]) if level in content.levels else name


def _way_in(content: Catalogue, way: Entrance) -> str:
    parent = haunts.title(content, content.branches[way.branch])
    if way.needs_amulet:
        return f"Up the first staircase of {parent}, with the Amulet."
    if way.by not in _WAYS_IN:
        return (
            f"By a fall through the last level of {parent}."
            if way.by == "fall"
            else "By phasing out."
        )
    where = f"on {_floors(way.floors)} of {parent}" if way.floors else f"in {parent}"
    if way.after and way.floors:
        count = "one level" if way.floors.most == 1 else f"{way.floors.text} levels"
        where = f"{count} below {_landmark(content, way.after)}"
    parts = [
        f"{_WAYS_IN[way.by]}{' in a vault' * way.in_vault} {where}",
        f"above {_landmark(content, way.before)}" if way.before else "",
        f"in {way.percent}% of games at most" * (way.percent < 100),
    ]
    return words.commas(parts)


def _rules(flags: Iterable[str]) -> list[Fact]:
    held = set(flags)
    texts = [text for flag, text in words.glossary().flags.items() if flag in held]
    barred = [text for text in texts if not text.endswith(".")]
    rest = [text for text in texts if text not in barred]
    return [Fact("Barred", words.commas(barred)), Fact("Rules", words.prose(rest))]


def _branch(content: Catalogue, branch: Branch, own: list[SpecialLevel]) -> list[Fact]:
    drawn = [content.levels[name] for name in branch.drawn]
    is_drawn = branch.floors.most <= sum(1 + len(mark.then) for mark in branch.landmarks)
    makers = words.series(words.glossary().makers[x] for x in branch.mix or (branch.maker,))
    size = [
        "one" if branch.floors.most == 1 else branch.floors.text,
        "going up" * branch.rises,
        f"of {makers}" * (not is_drawn),
    ]
    sealed = "Only the invocation opens the last" * branch.sealed
    marks = _landmarks(content, branch)
    shared = set.intersection(*(set(each.flags) for each in drawn)) if drawn and is_drawn else set()
    return [
        Fact("Way in", _way_in(content, branch.entrance) if branch.entrance else "You start here."),
        Fact("Levels", words.prose([words.commas(size), sealed])),
        *_rules([*branch.flags, *shared]),
        Fact("Landmarks", words.commas(marks)),
        Fact("Leads to", words.commas(_forks(content, branch))),
        *([] if own or (marks and is_drawn) else _inside(content, drawn * is_drawn, branch)),
    ]


def _landmarks(content: Catalogue, branch: Branch) -> list[str]:
    """One that runs to several floors goes by its first."""
    found: dict[str, str] = {}
    for mark in branch.landmarks:
        for n, name in enumerate((mark.level[0], *mark.then)):
            title = haunts.level_title(content.levels[name])
            if title and place_name(title) != place_name(branch.title):
                found.setdefault(title, _where(mark, n))
    return [f"{title} ({where})" for title, where in found.items()]


def _forks(content: Catalogue, branch: Branch) -> list[str]:
    return [
        "your quest" if each.role else haunts.title(content, each)
        for each in content.branches.values()
        if each.entrance and each.entrance.branch == branch.name and each.entrance.by != "phasing"
    ]


def _where(mark: Landmark, further: int = 0) -> str:
    least, most = mark.floors.least, mark.floors.most
    if mark.from_bottom:
        text = "the last level" if most == 1 else f"{least - 1}-{most - 1} levels above the last"
    else:
        text = (
            f"level {least + further}"
            if least == most
            else f"levels {least + further}-{most + further}"
        )
    return text + f", in {mark.percent}% of games" * (mark.percent < 100)


def _level(content: Catalogue, versions: list[SpecialLevel]) -> list[Fact]:
    names = {each.name for each in versions}
    homes = [branch for branch in content.branches.values() if names & set(branch.drawn)]
    marks = [
        (mark, n)
        for branch in homes
        for mark in branch.landmarks
        for n, options in enumerate((mark.level, *((name,) for name in mark.then)))
        if names & set(options)
    ]
    where = words.series(haunts.title(content, each) for each in homes)
    if not homes:
        return [Fact("Where", "This game's dungeon does without it.")]
    more = f", and {words.several(len(marks) - 1, 'level')} besides" * (len(marks) > 1)
    floors = _where(*marks[0]) + more if marks else ""
    maps = len(names.intersection(x for each in homes for x in each.drawn)) // max(1, len(marks))
    flags = set.intersection(*(set(each.flags) for each in versions))
    needs = words.series(words.glossary().crossings[x] for each in versions for x in each.takes)
    return [
        Fact(
            "Where",
            words.prose(
                [
                    where + f": {floors}" * bool(floors),
                    f"It is one of {words.number(maps)} maps" * (maps > 1),
                ]
            ),
        ),
        *_rules([*flags, *(flag for each in homes for flag in each.flags)]),
        Fact("Crossing", needs and f"You {'may ' * (maps > 1)}need to {needs}."),
        *_inside(content, versions),
    ]


def _inside(
    content: Catalogue, levels: list[SpecialLevel], branch: Branch | None = None
) -> list[Fact]:
    if not levels and branch is None:
        return []
    placed = [each for level in levels for each in haunts.placed_in(level)]
    placed += haunts.placed(branch.stock if branch else ())
    # What a mechanism brings is for the player to find out.
    lying = [each for level in levels for each in haunts.placed(level.place)]
    regions = [region for level in levels for region in level.regions.values()]
    features = [
        *("a temple" for region in regions if region.temple),
        *("shops" for region in regions if region.shop and not region.abandoned),
        *(words.one(content, region.lair) for region in regions if region.lair),
    ]
    portals = [_landmark(content, each.portal_to) for each in levels if each.portal_to]
    homes = [
        f"{words.monsters(content, x.home_of)} have thrice their hit points here"
        for x in levels
        if x.home_of
    ]
    alarms = [
        f"Your coming wakes the level until {words.one(content, x.alarm)} is dead"
        for x in levels
        if x.alarm
    ]
    natives = list(branch.natives if branch else ())
    if any(square.high for level in levels for square in level.legend.values()):
        natives.append(content.staples.high_priest)
    return [
        Fact(
            "Monsters",
            words.prose([_residents(content, placed, natives), *dict.fromkeys(homes + alarms)]),
        ),
        Fact("Rooms", words.commas(features)),
        Fact("Portal to", words.commas(portals)),
        Fact(
            "Look for",
            words.commas(words.one(content, x) for x in _treasures(content, lying)[:_MOST_NAMED]),
        ),
    ]


def _residents(content: Catalogue, placed: list[Placement], natives: list[str]) -> str:
    """The unique first, and then the hardest."""
    names = dict.fromkeys([*natives, *(name for each in placed for name in each.monster)])
    species = [content.species[name] for name in names if name in content.species]
    species.sort(key=lambda each: ("unique" not in each.traits, -each.difficulty))
    named = [words.monsters(content, each.name) for each in species[:_MOST_NAMED]]
    return words.commas([*named, "and others" * (len(species) > _MOST_NAMED)])


def _treasures(content: Catalogue, placed: list[Placement]) -> list[str]:
    """What is magical or unique, the dearest first."""
    texts = [text.removeprefix(WISH) for each in placed for text in (*each.item, *each.holding)]
    worth = {
        name: each.cost
        for name, each in content.objects.items()
        if "magical" in each.tags and each.tags.isdisjoint(_UNWANTED)
    }
    worth |= {name: each.cost for name, each in content.artifacts.items()}
    known = [*content.objects, *content.artifacts]
    meant = (max((x for x in known if text.endswith(x)), key=len, default="") for text in texts)
    found = worth.keys() & set(meant)
    return sorted(found, key=lambda name: (-worth[name], name))


def _stratum(content: Catalogue, stratum: Stratum) -> list[Fact]:
    branch, span = content.branches[stratum.branch], stratum.depths
    depths = (
        ""
        if span is None
        else f", from depth {span.least}" + f" to {span.most}" * (span.most <= branch.floors.most)
    )
    shapes = words.commas(words.glossary().shapings[each.kind] for each in stratum.shaping)
    litter = words.series(plural(name) for each in stratum.litter for name in each.item)
    return [
        Fact("Where", words.sentence(haunts.title(content, branch) + depths)),
        Fact(
            "Look", words.prose([f"{stratum.wall} walls", shapes, litter and f"{litter} lie about"])
        ),
    ]
