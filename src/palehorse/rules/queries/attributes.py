"""The hero's attributes, Luck and skills as they stand now."""

from typing import Final

from palehorse.content.schema.roles import God, Perk, Race, Role
from palehorse.content.terms import Alignment, Attribute, Boost
from palehorse.rules.context import Context
from palehorse.rules.queries import artifacts
from palehorse.rules.queries.stats import stats_of
from palehorse.rules.queries.traits import has
from palehorse.rules.rolls.basic import luck_roll
from palehorse.state.creature import Creature
from palehorse.state.item import Item

TOP_STRENGTH: Final = 125
"""Strength runs on past 18: 19 is 18/01, 118 is 18/100, and 125 is 25."""


def role(t: Context) -> Role:
    return t.catalogue.roles[t.hero.role]


def race(t: Context) -> Race:
    return t.catalogue.races_of[t.hero.role][t.hero.race]


def role_name(t: Context) -> str:
    """It may differ for a woman."""
    return role(t).name_for(t.hero.gender)


def by_dnethack(t: Context) -> bool:
    """Whether the hero grows and casts by dNetHack's formulas, and not NetHack's."""
    return role(t).formulas == "dnethack"


def boost(t: Context, who: Creature, what: Boost) -> int:
    worn = (who.stats or stats_of(t, who)).boosters
    own = t.hero.progress.knacks.get(what, 0) if who is t.you else 0
    return own + sum(i.enchantment for i in worn if what in t.kind(i).boosts) if worn else own


def attribute(t: Context, name: Attribute) -> int:
    score = t.hero.attributes[name] + boost(t, t.you, name)
    if name in ("str", "dex", "con") and has(t, t.you, "hardens"):
        score += t.you.level // 3
    if name == "str":
        if has(t, t.you, "giant-strength"):
            return TOP_STRENGTH
        if t.hero.own_body and has(t, t.you, "strong"):
            score = max(score, 118)
        return min(TOP_STRENGTH, max(3, score - is_weak(t)))
    if name in ("int", "wis") and has(t, t.you, "dunce"):
        return 6
    if name == "con" and has(t, t.you, "giant-constitution"):
        return 25
    if name == "cha" and (hat := t.you.using("helmet")) and "wizardly" in t.kind(hat).tags:
        score += 1 if has_perk(t, "wears-the-hat") else -1
    return min(25, max(3, score))


def has_perk(t: Context, perk: Perk) -> bool:
    return perk in role(t).perks


def is_weak(t: Context) -> bool:
    return t.hero.nutrition <= 50 * race(t).stomach


def is_beginner(t: Context) -> bool:
    return t.hero.progress.score < role(t).beginner_below


def wizards_hat(t: Context) -> Item | None:
    """If the hero is one who gets the good of it."""
    hat = t.you.using("helmet")
    return hat if hat and "wizardly" in t.kind(hat).tags and has_perk(t, "wears-the-hat") else None


def luck_baseline(t: Context) -> int:
    calendar = t.world.calendar
    return (calendar.moon == "full") - calendar.friday_13th


def plain_strength(t: Context) -> int:
    """Strength on a scale of 3 to 25, for lifting, throwing and doors."""
    strength = attribute(t, "str")
    if strength <= 18:
        return strength
    return 19 + strength // 50 if strength <= 121 else strength - 100


def vigour(t: Context) -> int:
    """The mean of the three bodily attributes."""
    return (plain_strength(t) + attribute(t, "dex") + attribute(t, "con")) // 3


def luckstones(t: Context) -> list[int]:
    """The blessing of each luckstone carried."""
    stones = [
        item
        for item in t.you.pack
        if "lucky" in t.kind(item).tags or (item.artifact and artifacts.has_quirk(t, item, "lucky"))
    ]
    return [item.blessing for item in stones for _ in range(item.quantity)]


def luck(t: Context) -> int:
    stones = luckstones(t)
    if not stones:
        return t.hero.luck
    return t.hero.luck + (-3 if 2 * stones.count(-1) > len(stones) else 3)


def lucky(t: Context, n: int) -> int:
    """The hero's Luck roll on 0..n-1. Low is good."""
    return t.dice.fold(luck_roll, n, luck(t))


def skill_rank(t: Context, skill: str) -> int:
    return t.hero.skills.ranks.get(skill, 0)


def rank_title(t: Context) -> str:
    ranks = role(t).ranks
    rank = ranks[0]
    for higher in ranks:
        if higher.level > t.you.level:
            break
        rank = higher
    return rank.female if rank.female and t.hero.gender == "female" else rank.title


def own_god(t: Context) -> str:
    return god_name(t, t.hero.alignment)


def god(t: Context, side: Alignment) -> God:
    own = race(t).gods.get(side) if side == t.hero.first_alignment else None
    if own or not t.hero.birthright.pantheon:
        return own or role(t).gods[side]
    lent = t.catalogue.roles[t.hero.birthright.pantheon].gods[side]
    return God(name=lent.name, goddess=lent.goddess)


def god_name(t: Context, side: Alignment) -> str:
    return god(t, side).name
