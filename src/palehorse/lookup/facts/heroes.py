"""What roles and races share: kits, skills, growth, and abilities that come with levels."""

from collections.abc import Iterable, Mapping

from palehorse.content.contents import Catalogue
from palehorse.content.grammar import plural
from palehorse.content.schema.roles import Growth, KitItem
from palehorse.lookup.facts import words
from palehorse.lookup.facts.fact import Fact
from palehorse.rules.queries.skills import RANKS


def kit(content: Catalogue, pieces: Iterable[KitItem]) -> list[str]:
    return [_piece(content, each) for each in pieces]


def _piece(content: Catalogue, line: KitItem) -> str:
    # Commas part the pieces, so a short choice does without them.
    choice = words.series(line.one_of, "or") if line.one_of[3:] else " or ".join(line.one_of)
    name = line.kind or choice or f"random {line.category}"
    count = line.quantity * line.count
    parts = [
        "perhaps " * (line.one_in > 1),
        f"{count}-{line.up_to} " if line.up_to else f"{count} " * (count > 1),
        "blessed " * line.blessed,
        f"{line.enchantment:+} " * bool(line.enchantment),
        plural(name) if count > 1 or line.up_to else name,
        f" (in place of the {line.replaces})" * bool(line.replaces),
    ]
    return "".join(parts)


def skills(caps: Mapping[str, int]) -> list[Fact]:
    """Under the highest rank that each can reach."""
    ranks = sorted(set(caps.values()) - {0}, reverse=True)
    names = {rank: [skill for skill, cap in caps.items() if cap == rank] for rank in ranks}
    return [Fact("Skills", f"{RANKS[rank]}: {', '.join(names[rank])}.") for rank in ranks]


def by_level(intrinsics: Iterable[tuple[str, int]]) -> str:
    levels: dict[int, list[str]] = {}
    for trait, level in sorted(intrinsics, key=lambda each: each[1]):
        levels.setdefault(level, []).append(words.noun(trait))
    said = (
        f"{words.series(gifts)} {f'at level {level}' if level > 1 else 'from the start'}"
        for level, gifts in levels.items()
    )
    return words.sentence("; ".join(said))


def growth(rule: Growth, later: str = "later") -> str:
    start, early, late = (words.dice(each) for each in (rule.start, rule.early, rule.late))
    return f"{start} at first, then {early} a level" + f", and {late} {later}" * (late != early)
