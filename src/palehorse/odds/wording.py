"""An answer's names and numbers, for people."""

from palehorse.content.terms import ATTRIBUTE_NAMES
from palehorse.odds.answers import Answer, Figure, Table
from palehorse.odds.fighting.blows import MOST_BLOWS
from palehorse.odds.fighting.outcomes import EFFECTS

_LONGEST_FRACTION, _MOST_BARS = 24, 24
_LABELS = {
    "p_death": "Death",
    "p_survive": "Alive at the end",
    "p_hit": "Hit",
    "p_shatter": "Weapon shatters",
    "p_cast": "Cast",
    "p_hit_offhand": "Second weapon hits",
    "p_any_hit": "At least one hits",
    "p_kill": "Kills outright",
    "p_saves": "It makes its MR roll",
    "p_reflected": "Reflected",
    "p_breaks": "Missile breaks",
    "p_self_hit": "Hits you",
    "p_effect": "Takes effect",
    "p_helpless": "Asleep or paralysed",
    **{f"p_{name}": name.capitalize() for name in EFFECTS if name != "helpless"},
    "mean_missiles": "Mean missiles in a volley",
    "mean_damage_on_offhand_hit": "Mean damage of the second's hit",
    "mean_self_damage": "Mean damage to you",
    "volley": "Missiles in a volley",
    "p_win": "Win",
    "p_undecided": "Undecided",
    "p_success": "Success",
    "p_failure": "Failure",
    "p_destroyed": "Destroyed",
    "p_spoilt": "Stock spoilt",
    "p_marred": "Marred",
    "p_burned": "Burned",
    "smiths_price": "Smith's price",
    "mean_enchantment": "Mean enchantment, if you have it",
    "mean_scrolls": "Mean scrolls read",
    "mean_scrolls_to_succeed": "Mean scrolls, in a success",
    "p_nothing": "Nothing comes",
    "p_blasted": "Blasts you, if it comes",
    "p_fixed": "Trouble fixed",
    "p_favour": "A favour",
    "p_too_soon": "Too soon",
    "p_wrath": "Wrath",
    **{f"turn_{percent}": f"{percent}% safe by turn" for percent in (50, 95, 99)},
    "p_back": "Back in time",
    "p_ever": "Ever back",
    "mean_max_hp_loss": "Mean maximum HP lost",
    "mean_damage_on_hit": "Mean damage of a hit",
    "mean_hp_lost": "Mean HP lost",
    "median_blows": "Median blows to kill",
    "hp_lost": "HP lost",
    "survival": "Alive after round",
    **{name: word.capitalize() for name, word in ATTRIBUTE_NAMES.items()},
    **{f"mean_{name}": f"Mean {word}" for name, word in ATTRIBUTE_NAMES.items()},
}
RUNNING = ("survival", "back_by_turn", "safe_by_turn")
"""Tables whose rows are running totals, and so do not add up to one."""


def label(name: str) -> str:
    return _LABELS.get(name) or name.replace("_", " ").capitalize()


def lacking(name: str) -> str:
    """What stands in a table for a figure that one answer does not have."""
    return f">{MOST_BLOWS}" if name == "median_blows" else ""


def _number(value: float, is_chance: bool, is_padded: bool = False) -> str:
    if not is_chance:
        return f"{value:z.2f}".removesuffix("" if is_padded else ".00")
    if 0 < value < 0.00005 or 0.99995 <= value < 1:
        return "<0.01%" if value < 0.5 else ">99.99%"
    return f"{value:.2%}"


def decimal(figure: Figure) -> str:
    return _number(float(figure.value), figure.is_chance)


def detail(figure: Figure) -> str:
    """Its interval, or its fraction if that is short enough to read."""
    if figure.interval:
        return " to ".join(_number(end, figure.is_chance) for end in figure.interval)
    whole = figure.value.denominator == 1
    return "" if whole or len(figure.text) > _LONGEST_FRACTION else figure.text


def verdict(*answers: Answer) -> str:
    counts = sorted({answer.samples for answer in answers if not answer.exact})
    if not counts:
        return "Exact."
    trials = f"{counts[0]:,}" + f" to {counts[-1]:,}" * (len(counts) > 1)
    return f"A figure with a range is an estimate from {trials} trials, at 95% confidence."


def bars(name: str, table: Table) -> list[tuple[str, Figure]]:
    """A long run of numbers is put into bins, and its thin tail into one."""
    numbers = [key for key in table if isinstance(key, int)]
    if len(numbers) <= _MOST_BARS or name in RUNNING:
        return [(str(key), figure) for key, figure in table.items()]
    last = max((n for n in numbers if table[n].value * 2000 >= 1), default=numbers[-1])
    width = (last - numbers[0]) // _MOST_BARS + 1
    bins: dict[int, list[int]] = {}
    for number in numbers:
        bins.setdefault((min(number, last + width) - numbers[0]) // width, []).append(number)
    rows = [(_span(keys), _sum([table[key] for key in keys])) for keys in bins.values()]
    return rows + [(key, figure) for key, figure in table.items() if isinstance(key, str)]


def _span(keys: list[int]) -> str:
    return f"{keys[0]}-{keys[-1]}" if len(keys) > 1 else str(keys[0])


def _sum(figures: list[Figure]) -> Figure:
    if len(figures) == 1:
        return figures[0]
    ends = [figure.interval for figure in figures if figure.interval]
    total = sum((figure.value for figure in figures[1:]), figures[0].value)
    # Adding the ends is cautious: the bin's true interval lies inside this one.
    wide = (sum(low for low, _ in ends), min(1, sum(high for _, high in ends))) if ends else None
    return Figure(total, True, wide)


def brief(figure: Figure, is_padded: bool = False) -> str:
    """For a table with no room for fractions."""
    value, *ends = (
        _number(number, figure.is_chance, is_padded)
        for number in (float(figure.value), *(figure.interval or ()))
    )
    return f"{value} ({' to '.join(ends)})" if ends else value
