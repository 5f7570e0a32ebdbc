"""Blows that make two of one: puddings and long worms."""

from palehorse.rules.combat.blow import Blow
from palehorse.rules.context import Context
from palehorse.rules.core import movement
from palehorse.rules.making import monsters
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words.messages import tell
from palehorse.rules.rolls.combat import takes_effect
from palehorse.state.geometry import adjacent, squared


def after_hit(t: Context, blow: Blow) -> None:
    victim, weapon = blow.victim, blow.weapon
    if not movement.is_here(t, victim):
        return
    iron = weapon is not None and t.material(weapon).splits
    if iron and has(t, victim, "divides") and not has(t, victim, "cancelled"):
        if monsters.divide(t, victim):
            tell(t, "{A} {a:divide} as {b} {b:hit} it!", victim, blow.attacker)
    elif victim.tail and not adjacent(blow.attacker.spot, victim.spot):
        _cut(t, blow)


def _cut(t: Context, blow: Blow) -> None:
    worm, arms = blow.victim, t.kind(blow.weapon).weapon if blow.weapon else None
    if not t.dice.fold(takes_effect, 7 if arms and arms.blade else 2, 10):
        return
    at = worm.tail.index(min(worm.tail, key=lambda spot: squared(spot, blow.attacker.spot)))
    head, *rest = worm.tail[at:]
    movement.lay_tail(t, worm, worm.tail[:at])
    worm.length = at
    lives = rest and worm.level >= 3 and t.dice.one_in(3)
    half = monsters.divide(t, worm, head) if lives else None
    if half is None:
        tell(t, "Part of {a:'s} tail comes off.", worm)
        worm.hp = max(1, worm.hp // 2)
        return
    tell(t, "{A} is cut in two, and both halves live!", worm)
    half.length = len(rest)
    movement.lay_tail(t, half, rest if half.spot == head else [])
    worm.level = half.level = max(3, worm.level - 2)
    for each in (worm, half):
        each.hp = each.max_hp = t.dice.roll(each.level, 8)
