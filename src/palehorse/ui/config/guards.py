"""`paranoid_confirmation`: what the game asks twice about."""

from collections.abc import Collection
from functools import lru_cache

from palehorse.content.suggestions import hint

# NetHack's words and synonyms, each with its shortest abbreviation. The first that fits is meant.
_WORDS = (
    *(("confirm", 1), ("paranoia", 2), ("quit", 1), ("explore", 2), ("die", 1), ("death", 2)),
    *(("bones", 1), ("attack", 1), ("hit", 1), ("wand-break", 2), ("break-wand", 2), ("eat", 1)),
    *(("continue", 4), ("were-change", 2), ("pray", 1), ("remove", 1), ("takeoff", 1)),
    *(("trap", 2), ("move-trap", 1), ("autoall", 2), ("autoselect-all", 2), ("swim", 1)),
    *(("none", 4), ("all", 3)),
)
_SYNONYMS = {
    "paranoia": "confirm", "explore": "quit", "death": "die", "hit": "attack", "continue": "eat",
    "break-wand": "wand-break", "takeoff": "remove", "move-trap": "trap",
    "autoselect-all": "autoall",
}  # fmt: skip
GUARDS = (
    "confirm", "quit", "die", "attack", "wand-break", "eat", "were-change", "pray", "remove",
    "trap",
)  # fmt: skip
"""The other words need no choice: water is always guarded, and nothing asks of bones or 'A'."""
USUAL = frozenset({"pray", "trap"})


@lru_cache(maxsize=256)
def named(word: str) -> str:
    """The guard that a word stands for, or ""."""
    fits = (name for name, least in _WORDS if len(word) >= least and name.startswith(word))
    name = next(fits, "")
    return _SYNONYMS.get(name, name)


def changed(guards: Collection[str], text: str) -> tuple[set[str], str]:
    """The guards after a list, and a complaint. A list with a mistake in it lifts none."""
    words = text.lower().split()
    # A plain list starts afresh, but for the guard on traps, which older files cannot name.
    chosen = set(guards) if text.startswith(("+", "-", "!")) else {"trap"}
    lifting, unknown = False, []
    for word in words:
        lifting = word[0] == "-" if word[0] in "+-" else lifting
        word = word.lstrip("+-")
        bare = word if word == "none" else word.removeprefix("!").removeprefix("no")
        name = named(bare)
        if word and not name:
            unknown.append(word)
        meant = set(GUARDS) if name in ("all", "none") else {name} & set(GUARDS)
        lifts = name == "none" or lifting or bare != word
        chosen = chosen - meant if lifts else chosen | meant
    if unknown:
        fault = f"paranoid_confirmation has no word {unknown[0][:30]!r}, so no guard is lifted."
        return chosen | set(guards), fault + hint(unknown[0], [name for name, _ in _WORDS])
    return chosen, ""


def written(guards: Collection[str]) -> str:
    """A list that comes to just these, whatever went before."""
    words = [name for name in GUARDS if name in guards]
    return " ".join(words + ["!trap"] * ("trap" not in guards)) if words else "none"
