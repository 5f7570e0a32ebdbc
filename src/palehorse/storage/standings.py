"""Where a game stands on its board, for its last screen."""

from palehorse.storage import scores
from palehorse.storage.results import Result, Shelf
from palehorse.ui.text import wrap

_BEST_SHOWN, _NEIGHBOURS = 3, 2
_WIDTH = 78


def around(game_id: str, day: str = "") -> list[str]:
    """The top of the table, or of that day's, and the part where one game stands."""
    lines = scores.read()
    board = scores.by_day(lines).get(day, []) if day else list(filter(scores.is_scored, lines))
    own = next((n for n, line in enumerate(board) if line["game_id"] == game_id), None)
    shelf = Shelf()
    return [
        row
        for n, line in enumerate(board)
        if own is not None and (n < _BEST_SHOWN or abs(n - own) <= _NEIGHBOURS)
        for row in _rows(n + 1, n == own, shelf.result(line), _content(line))
    ]


def _content(line: scores.Line) -> str:
    return ",".join(filter(None, ("classic" * scores.is_classic(line), line.get("packs"))))


def _rows(rank: int, is_own: bool, game: Result, packs: str) -> list[str]:
    figures = f"{'>' if is_own else ' '}{rank:>4} {game.points:>9}  "
    hero = f"{game.race.lower()} {game.role}".strip() + f" [{packs[:20]}]" * bool(packs)
    where = f"level {game.depth}" if game.depth[-1:].isdigit() else _plane(game.depth)
    words = wrap(f"{game.name[:16]}, {hero}. {game.fate}, on {where}.", _WIDTH - len(figures))
    return [figures + words[0], *(" " * len(figures) + row for row in words[1:])]


def _plane(name: str) -> str:
    return "the Astral Plane" if name == "Astral" else f"the Plane of {name}"
