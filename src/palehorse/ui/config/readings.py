"""The texts that a player's pattern asks for, where it is plain enough to tell."""

import re
from itertools import islice, product

ANY, GAP = "\1", "\2"
"""In a reading: any one character, and any run of them."""
_MOST = 32
_TOKEN = re.compile(
    r"\[\^?+\]?+(?:\[:[a-z]+:\]|[^]])*+\]|\\.|\(\?[^:]|\((?:\?:)?|[*+?]\??|\{[0-9,]+\}|.", re.DOTALL
)


class _TooHard(Exception):
    pass


def of(pattern: str) -> list[str]:
    """Every text that it matches fits one of these. There are none, if that is hard to work out."""
    # An older file's glob. Taken so, a lone star in a regular expression only matches more.
    pattern = re.sub(r"(?<![^ ])\*", ".*", pattern)
    try:
        tokens = _TOKEN.findall(pattern)[::-1]
        found = _alternatives(tokens)
        return [] if tokens else [re.sub(f"{GAP}+", GAP, f"{GAP}{each}{GAP}") for each in found]
    except _TooHard:
        return []


def _alternatives(tokens: list[str]) -> list[str]:
    found = _sequence(tokens)
    while tokens and tokens[-1] == "|":
        tokens.pop()
        found += _sequence(tokens)
    if len(found) > _MOST:
        raise _TooHard
    return found


def _sequence(tokens: list[str]) -> list[str]:
    parts = []
    while tokens and tokens[-1] not in ("|", ")"):
        part = _atom(tokens.pop(), tokens)
        if tokens and tokens[-1][0] in "*+?{":
            part = _repeated(part, tokens.pop()[0])
        parts.append(part)
    return ["".join(each) for each in islice(product(*parts), _MOST + 1)]


def _repeated(part: list[str], how: str) -> list[str]:
    if how == "?":
        return ["", *part]
    return [each + GAP for each in part] if how == "+" else [GAP]


def _atom(token: str, tokens: list[str]) -> list[str]:
    if token in ("(", "(?:"):
        inner = _alternatives(tokens)
        if not tokens:
            raise _TooHard
        tokens.pop()
        return inner
    if token in ("^", "$", r"\b", r"\<", r"\>"):
        return [""]
    if token.startswith("(?") or token in (r"\Q", r"\x", r"\p", r"\P", r"\A", r"\z", r"\B"):
        raise _TooHard
    if token[0] == "\\":
        return [ANY if token[-1].isalnum() else token[-1]]
    return [ANY if token == "." or token[0] == "[" else token]
