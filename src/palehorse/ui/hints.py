"""Advice for a newcomer, each piece given once, when it first matters."""

from collections.abc import Callable

from palehorse.content.schema.roles import Role
from palehorse.view.view import Status, View

_EARLY = range(10, 500)
"""The turns in which a role's own advice is given."""
MORE = "At --More--, press `Space` to go on, or `Esc` to skip the rest."


def _ways_to_heal(view: View) -> str:
    elbereth, prayer, _ = view.recourse
    ways = "Back off and rest" + ", or {engrave} and write Elbereth" * elbereth
    return ways + ". Below a seventh of your HP, {pray}" * prayer


def _ways_to_feed(view: View) -> str:
    return "Eat anything safe now" + ", or else {pray}" * view.recourse.prayer


def _ways_to_fight(view: View) -> str:
    ways = "Walk into a monster to hit it"
    bolts = (spell for spell in view.spells() if spell.name == "force bolt" and spell.chance)
    if any(spell.level <= view.recourse.spell_level for spell in bolts):
        return ways + ", or {cast} for force bolt"
    return ways + ", or {fire} to shoot" if view.can_fire else ways


_HINTS: dict[str, tuple[Callable[[View, Status], object], str]] = {
    "start": (
        lambda _, s: s.turn < 5,
        "To move, {move}. {Explore} to explore, {inventory} for your things, and {help} for help.",
    ),
    "hurt": (
        lambda view, s: 3 * s.hp <= s.max_hp and _ways_to_heal(view),
        "You are badly hurt. {}.",
    ),
    "weak": (
        lambda view, s: "Weak" in s.conditions and _ways_to_feed(view),
        "You are close to starving. {}.",
    ),
    "hunger": (
        lambda _, s: "Hungry" in s.conditions,
        "You are hungry: {eat}. A corpse is safe only while it is fresh.",
    ),
    "hatred": (
        lambda view, _: view.records.hated(),
        "Your kind hates {}: it sears bare skin. Gloves let you handle it.",
    ),
    "threat": (
        lambda view, _: view.is_threatened and _ways_to_fight(view),
        "{}. {Glance} for the odds.",
    ),
    "load": (
        lambda _, s: "Burdened" in s.conditions,
        "A burden slows you, and slow heroes die. {Inventory} for weights, and {drop} to drop.",
    ),
    "shop": (
        lambda view, _: view.in_shop,
        "In a shop, pick up what you want and {pay} to pay. Drop a thing to sell it.",
    ),
}


def due(view: View, role: Role, seen: list[str]) -> tuple[str, str] | None:
    """The name and the text of the most pressing hint that has not been given. See `cues`."""
    status = view.status()
    for name, (applies, text) in _HINTS.items():
        if name not in seen and (found := applies(view, status)):
            return name, text.replace("{}", str(found))
    is_due = role.advice and role.code not in seen and status.turn in _EARLY
    return (role.code, role.advice) if is_due else None
