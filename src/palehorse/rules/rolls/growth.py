"""Experience thresholds, a kill's worth, and starting attributes."""

from typing import Final

from palehorse.content.schema.roles import Knack
from palehorse.content.schema.species import Attack, Species
from palehorse.content.terms import ATTRIBUTES, Attribute
from palehorse.dice import Dice

TOP_LEVEL: Final = 30

_METHOD_WORTH: Final = {
    "weapon": 5,
    "cast": 10,
    "claw": 0,
    "bite": 0,
    "kick": 0,
    "butt": 0,
    "passive": 0,
}
_DOUBLY_WORTH: Final = frozenset(
    {"magic-missile", "fire", "cold", "sleep", "disintegration", "shock", "poison-strength", "acid"}
)
_WORTH_FIFTY: Final = frozenset({"drain-level", "petrify", "slime"})


def points_to_leave(level: int) -> int:
    if level < 1:
        return 0
    if level < 10:
        return 10 << level
    return 10_000 << (level - 10) if level < 20 else 10_000_000 * (level - 19)


def kill_worth(species: Species, level: int, could_drown: bool = False) -> int:
    points = 1 + level * level + species.experience_bonus
    if species.ac < 3:
        points += (7 - species.ac) * (2 if species.ac < 0 else 1)
    if species.speed > 12:
        points += 5 if species.speed > 18 else 3
    points += sum(_attack_worth(attack, level) for attack in species.attacks)
    if could_drown and "aquatic" in species.traits:
        points += 1000 * sum(attack.harm == "wrap" for attack in species.attacks)
    if "nasty" in species.traits:
        points += 7 * level
    return points + (50 if level > 8 else 0)


def _attack_worth(attack: Attack, level: int) -> int:
    points = _METHOD_WORTH.get(attack.method, 3)
    if attack.harm in _DOUBLY_WORTH:
        points += 2 * level
    elif attack.harm in _WORTH_FIFTY:
        points += 50
    elif attack.harm != "physical":
        points += level
    return points + (level if attack.dice.most > 23 else 0)


def hp_from_constitution(constitution: int, level: int) -> int:
    quarters = {3: -8, 4: -6, 5: -4, 6: -4}.get(constitution, 0)
    if constitution > 12:
        quarters = constitution - 11
    return level * quarters // 4


def hp_bonus(constitution: int) -> int:
    """NetHack's, for one level, by Constitution when it is gained."""
    if constitution <= 6:
        return -2 if constitution <= 3 else -1
    return min(4, max(constitution - 15, int(constitution >= 15)))


def energy_gain(dice: Dice, sides: int, least: int, factor: tuple[int, int]) -> int:
    """NetHack's, for one level."""
    return max(1, (least + dice.below(max(1, sides))) * factor[0] // factor[1])


def starting_attributes(
    dice: Dice,
    total: int,
    minima: dict[Attribute, int],
    shares: dict[Attribute, int],
    maxima: dict[Attribute, int],
    knack: Knack | None = None,
) -> dict[Attribute, int]:
    scores = {name: minima[name] for name in ATTRIBUTES}
    for _ in range(total - sum(scores.values())):
        unfilled = [name for name in ATTRIBUTES if scores[name] < maxima[name]]
        scores[dice.weighted(unfilled, [shares[name] for name in unfilled])] += 1
    if knack == "nimble" and scores["str"] > scores["dex"]:
        scores["str"], scores["dex"] = scores["dex"], scores["str"]
    elif knack == "clever":
        scores["int"] = min(18, max(scores.values()))
    elif knack == "mighty":
        scores["str"] = 119
    for name in ATTRIBUTES:
        if dice.one_in(20):
            scores[name] = min(maxima[name], max(3, scores[name] + dice.between(-2, 4)))
    return scores


def practice_for(rank: int) -> int:
    return 20 * rank * rank


def exercise_tells(dice: Dice, tally: int) -> bool:
    return dice.below(50) <= tally
