"""The two status rows."""

from palehorse.content.terms import Colour
from palehorse.engine.view import Status
from palehorse.rules.queries.attributes import strength_text
from palehorse.ui.screen import COLUMNS, ROWS, Screen

Field = tuple[str, Colour]
_GRAVE = ("Weak", "Fainting", "Strained", "Overtaxed", "Overloaded")


def draw(screen: Screen, status: Status) -> None:
    scores = status.attributes
    figures = (
        f"St:{strength_text(scores['str'])} Dx:{scores['dex']} Co:{scores['con']} "
        f"In:{scores['int']} Wi:{scores['wis']} Ch:{scores['cha']} {status.alignment.capitalize()}"
    )
    title = f"{status.name[:16]} the {status.rank}"[: COLUMNS - len(figures) - 2]
    screen.write(0, ROWS - 2, f"{title:<28}  {figures}")
    x = 0
    for text, colour in _second_row(status):
        x = screen.write(x, ROWS - 1, text, colour) + 1


def _second_row(status: Status) -> list[Field]:
    share = status.hp / status.max_hp
    gold: Field = (f"$:{status.gold}", "gray")
    own = f"Xp:{status.level}/{status.experience}"
    experience: Field = (own if status.hit_dice is None else f"HD:{status.hit_dice}", "gray")
    fields: list[Field] = [
        (status.place or f"Dlvl:{status.depth}", "gray"),
        gold,
        (
            f"HP:{status.hp}({status.max_hp})",
            "gray" if share > 2 / 3 else "yellow" if share > 1 / 3 else "orange",
        ),
        (f"Pw:{status.energy}({status.max_energy})", "gray"),
        (f"AC:{status.ac}", "gray"),
        experience,
        (f"T:{status.turn}", "gray"),
    ]
    fields += [(text, "lightmagenta") for text in status.fatal]
    fields += [(text, "orange" if text in _GRAVE else "yellow") for text in status.conditions]
    # Fatal conditions come before the others, and figures make way for both.
    for dispensable in (gold, experience):
        if sum(len(text) + 1 for text, _ in fields) > COLUMNS + 1:
            fields.remove(dispensable)
    return fields
