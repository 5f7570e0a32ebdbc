"""Measuring damage."""

from support.scenes import BESIDE, scene


def damages(weapon=None, target="jackal", keys="Fl", times=120, picture=BESIDE, **details):
    """Every amount that one blow does, with no help or hindrance from skill or Strength."""
    s = scene(picture, x=target, wielding=weapon, **details).freeze().toughen(10**6)
    s.load(lands=True, shatters=False)
    arms = s.game.context().catalogue.objects.values()
    s.hero.skills.ranks = {kind.weapon.skill: 1 for kind in arms if kind.weapon}
    found, victim = set(), s.monster()
    for _ in range(times):
        before = victim.hp
        s.hero.set_nutrition(900)
        s.world.turn = 1  # so that only regeneration heals it
        s.keys(keys)
        victim = s.monster()
        found.add(
            before - victim.hp + (s.has("regeneration", victim) and victim.hp < victim.max_hp)
        )
    return found


def span(values):
    return min(values), max(values)
