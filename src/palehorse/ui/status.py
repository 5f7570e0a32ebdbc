"""The two status rows."""

from palehorse.content.terms import ATTRIBUTES, BURDENS, strength_text
from palehorse.ui.config import hilites
from palehorse.ui.config.hilites import SCORES, Reading
from palehorse.ui.config.settings import Settings
from palehorse.ui.config.styles import Style
from palehorse.ui.screen import COLUMNS, PLAIN, ROWS, Screen
from palehorse.ui.text import clip, pad, width
from palehorse.view.view import Status

Field = tuple[str, Reading]
_HUNGERS = ("Satiated", "Hungry", "Weak", "Fainting", "Fainted")
_LABELS = ("St", "Dx", "Co", "In", "Wi", "Ch")
_DISPENSABLE = ("score", "gold", "experience-level", "time", "dungeon-level", "armor-class")
_USUAL = hilites.read(
    "hitpoints/<=66%/yellow/<=33%/orange condition/all/yellow/major/lightmagenta "
    "hunger/always/yellow/weak+faint/orange "
    "carrying-capacity/always/yellow/strained+overtaxed+overloaded/orange"
)


class StatusRows:
    """It remembers the last figures, so as to mark those that have changed."""

    def __init__(self) -> None:
        self._last: dict[str, tuple[int, int, int]] = {}

    def draw(self, screen: Screen, status: Status, settings: Settings, score: int | None) -> None:
        top, bottom = _first_row(status), _second_row(status, settings, score)
        room = COLUMNS - sum(len(reading.text) + 1 for _, reading in top) - 1
        title = clip(f"{clip(status.name, 16)} the {status.rank}", room)
        x = self._title(screen, pad(title, min(28, room)), status, settings) + 2
        for y, start, fields in ((ROWS - 2, x, top), (ROWS - 1, 0, bottom)):
            for name, reading in fields:
                style = self._style(name, reading, status.turn, settings)
                start = screen.write(start, y, reading.text, style) + 1

    def _title(self, screen: Screen, title: str, status: Status, settings: Settings) -> int:
        end = screen.write(0, ROWS - 2, title, self._style("title", Reading(title), 0, settings))
        if settings.on("hitpointbar"):
            style = self._style(
                "hitpoints", Reading("", status.hp, status.max_hp), status.turn, settings
            )
            filled = -(-end * status.hp // status.max_hp)
            screen.write(0, ROWS - 2, clip(title, filled), style._replace(inverse=True))
        return end

    def _style(self, name: str, reading: Reading, turn: int, settings: Settings) -> Style:
        lasts = settings.number("statushilites")
        if not lasts:
            return PLAIN
        if settings.hilites:
            value, trend, since = self._last.get(name, (reading.value, 0, turn))
            if value != reading.value:
                is_better = (reading.value > value) != (name == "armor-class")
                trend, since = 1 if is_better else -1, turn
            self._last[name] = reading.value, trend, since
            reading = reading._replace(trend=trend * (turn < since + lasts))
        own = any(rule.field == name for rule in settings.hilites)
        return hilites.style_for(settings.hilites if own else _USUAL, name, reading) or PLAIN


def _first_row(status: Status) -> list[Field]:
    scores = [status.attributes[name] for name in ATTRIBUTES]
    return [
        *(
            (name, Reading(f"{label}:{strength_text(score) if label == 'St' else score}", score))
            for name, label, score in zip(SCORES, _LABELS, scores, strict=True)
        ),
        ("alignment", Reading(status.alignment.capitalize())),
    ]


def _second_row(status: Status, settings: Settings, score: int | None) -> list[Field]:
    level = f"Xp:{status.level}" + f"/{status.experience}" * settings.on("showexp")
    fields = {
        "dungeon-level": Reading(status.place or f"Dlvl:{status.depth}", status.depth),
        "gold": Reading(f"$:{status.gold}", status.gold),
        "hitpoints": Reading(f"HP:{status.hp}({status.max_hp})", status.hp, status.max_hp),
        "power": Reading(
            f"Pw:{status.energy}({status.max_energy})", status.energy, status.max_energy
        ),
        "armor-class": Reading(f"AC:{status.ac}", status.ac),
        "experience-level": Reading(
            level if status.hit_dice is None else f"HD:{status.hit_dice}", status.level
        ),
    }
    fields |= {"time": Reading(f"T:{status.turn}", status.turn)} if settings.on("time") else {}
    fields |= {} if score is None else {"score": Reading(f"S:{score}", score)}
    conditions = [(_field_of(text), Reading(text)) for text in (*status.fatal, *status.conditions)]
    # Fatal conditions come before the others. Two figures make way for any, and the rest for those.
    # A terminal leaves the last cell of its last row empty.
    for index, name in enumerate(_DISPENSABLE):
        needed = conditions if index < 3 else conditions[: len(status.fatal)]
        if sum(width(reading.text) + 1 for _, reading in (*fields.items(), *needed)) > COLUMNS:
            fields.pop(name, None)
    return [*fields.items(), *conditions]


def _field_of(condition: str) -> str:
    if condition in BURDENS:
        return "carrying-capacity"
    return "hunger" if condition in _HUNGERS else "condition"
