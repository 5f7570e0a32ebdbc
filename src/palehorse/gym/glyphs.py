"""A number for everything that can be on the map."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Final

from palehorse.content import catalogue, rulesets
from palehorse.content.packs import Pack
from palehorse.content.rulesets import RulesetFiles
from palehorse.content.terrain import GROUND
from palehorse.lookup import entries

_RELEASED: Final = Path(__file__).with_name("glyphs.txt")


@lru_cache(maxsize=8)
def names(packs: tuple[Pack, ...] = ()) -> tuple[str, ...]:
    """By number. What cannot be made out, or only a user's ruleset has, goes by its symbol.

    Trained agents rely on the released numbers, so those come first; then whatever the game has
    gained since, and last what the packs bring. The classic game has the same numbers.
    """
    if packs:
        ruleset = catalogue.find(RulesetFiles(packs=packs, additions=True))
        return tuple(dict.fromkeys((*names(), *_names_under(ruleset))))
    found = _RELEASED.read_text(encoding="utf-8").splitlines()
    found += [each for name in rulesets.NAMES for each in _names_under(RulesetFiles(name))]
    found += [f"terrain {ground.name}" for ground in GROUND.values()]
    found += _names_under(RulesetFiles(additions=True))
    return tuple(dict.fromkeys(found))


def _names_under(ruleset: RulesetFiles) -> Iterator[str]:
    content = catalogue.load(ruleset)
    yield from (f"trap {name}" for name in content.traps)
    yield from (f"{side} {name}" for name in content.species for side in ("monster", "pet"))
    yield from (f"object {look}" for look in entries.every_appearance(ruleset))
