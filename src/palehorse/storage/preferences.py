"""Finding a player's configuration files, and keeping what they change in the game."""

import os
from contextlib import suppress
from pathlib import Path

from palehorse.content import reading
from palehorse.content.reading import Source
from palehorse.storage import files

_CHANGED = "changed.rc"


def load(path: Path) -> Source:
    data = reading.contents(path)
    wide = data.startswith((b"\xff\xfe", b"\xfe\xff"))
    unmarked = "utf-16-be" if data[:1] == b"\0" else "utf-16-le" if data[1:2] == b"\0" else ""
    with suppress(UnicodeDecodeError):
        return Source(path.name, data.decode("utf-16" if wide else unmarked or "utf-8-sig"))
    return Source(path.name, data.decode("latin-1"))


def gather(given: Path | None) -> list[Source]:
    """In the order in which they apply."""
    variable = os.environ.get("NETHACKOPTIONS", "").strip()
    names_a_file = variable.startswith(("@", "/", "~")) or os.path.isfile(variable)
    named = [Path(os.path.expanduser(variable.removeprefix("@")))] * names_a_file
    usual = [files.home() / "palehorse.rc", *named, Path(os.path.expanduser("~/.nethackrc"))]
    main = given or next(filter(os.path.isfile, usual), None)
    found = [load(main)] if main else []
    if variable and not names_a_file:
        found.append(Source("NETHACKOPTIONS", f"OPTIONS={variable}"))
    return found + changed()


def changed(path: Path | None = None) -> list[Source]:
    path = path or files.home() / _CHANGED
    return [load(path)] if os.path.isfile(path) else []


def remember(name: str, value: bool | str, path: Path | None = None) -> None:
    path = path or files.home() / _CHANGED
    lines = [line for file in changed(path) for line in file.text.splitlines()]
    kept = [line for line in lines if not line.startswith(f"OPTIONS={name}:")]
    kept = kept or ["# What was changed with O. It overrides your other files."]
    # A final backslash would run the line into the next.
    line = f"OPTIONS={name}:{str(value).lower() if isinstance(value, bool) else value},"
    files.replace(path, "\n".join([*kept, line, ""]).encode(errors="replace"))
