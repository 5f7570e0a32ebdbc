"""A player's patterns. RE2 matches in linear time, so none can freeze the game."""

import re
from collections.abc import Callable
from functools import lru_cache

LONGEST = 500
Matcher = Callable[[str], object]


@lru_cache(maxsize=4096)
def matcher(pattern: str) -> Matcher:
    """What is not a regular expression may be an older file's glob. Raises ValueError."""
    import re2

    if len(pattern) > LONGEST:
        raise ValueError(f"a pattern can have at most {LONGEST} characters")
    options = re2.Options()
    options.log_errors, options.max_mem = False, 100_000
    glob = "^" + re.escape(pattern).replace(r"\*", ".*").replace(r"\?", ".") + "$"
    for text in (pattern, *[glob] * pattern.startswith("*")):
        try:
            search: Matcher = re2.compile(text, options).search
        except re2.error as error:
            fault = error.args[0]
            continue
        return search
    why = fault.decode(errors="replace") if isinstance(fault, bytes) else fault
    raise ValueError(f"the pattern cannot be used ({why[:60]})")
