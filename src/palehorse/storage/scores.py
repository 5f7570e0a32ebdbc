"""The log of finished games, in the xlogfile format that NetHack scoreboards read."""

from filelock import FileLock

from palehorse.content.grammar import printable
from palehorse.engine.game import Game
from palehorse.storage import files, xlog
from palehorse.storage.errors import SaveError
from palehorse.storage.saves import SaveMetadata

Line = dict[str, str]


def add(game: Game, metadata: SaveMetadata) -> bool:
    """Returns whether the game was new to the log."""
    fields = xlog.fields(game, metadata)
    line = "\t".join(f"{key}={printable(str(value))}" for key, value in fields.items())
    files.home().mkdir(parents=True, exist_ok=True)
    with FileLock(files.home() / "xlogfile.lock"), (files.home() / "xlogfile").open("a+b") as log:
        log.seek(0)
        written = log.read()
        if f"\tgame_id={metadata.id}\n".encode() in written:
            return False
        log.write(b"\n" * (written[-1:] not in (b"", b"\n")) + f"{line}\n".encode())
        log.flush()
        files.sync(log.fileno())
    return True


def read() -> list[Line]:
    """The best first. A line that is not whole is passed over."""
    path = files.home() / "xlogfile"
    try:
        rows = path.read_bytes().decode(errors="replace").split("\n")
    except (FileNotFoundError, NotADirectoryError):
        return []
    except OSError as error:
        raise SaveError(f"Cannot read {path}: {error.strerror}.") from error
    pairs = ([printable(field).partition("=") for field in row.split("\t")] for row in rows)
    lines = [{key: value for key, _, value in each} for each in pairs]
    needed = {"name", "race", "death", "deathlev", "turns", "mode", "game_id"}
    whole = [n for n in lines if needed <= n.keys() and n.get("points", "").isdecimal()]
    return sorted(whole, key=lambda line: -int(line["points"][:18]))


def is_scored(line: Line) -> bool:
    """On the ordinary board."""
    return line["mode"] in ("normal", "setseed")


def is_classic(line: Line) -> bool:
    """So was every game that was logged before the log said."""
    return line.get("classic") != "0"


def by_day(lines: list[Line]) -> dict[str, list[Line]]:
    """The daily games' boards, the latest first."""
    boards: dict[str, list[Line]] = {}
    for line in lines:
        if line["mode"] == "daily" and "daily" in line:
            boards.setdefault(line["daily"], []).append(line)
    return dict(sorted(boards.items(), reverse=True))
