"""Heroes of any role, arranged for a fight."""

from palehorse.rules.combat import melee
from support.scenes import BESIDE, scene


def fighter(role, target="jackal", picture=BESIDE, ranks=None, **details):
    """Beside a monster that stands still and can take every blow, all of which land."""
    s = scene(picture, role=role, x=target, **details).freeze().toughen(5000)
    s.hero.skills.ranks = dict(ranks or {})
    s.hero.faith.record = 5
    return s.load(lands=True, staggers=False, reels=False)


def two_handed(role="Samurai", first="long sword", second="short sword", carrying=(), **details):
    """With `a` as the alternate weapon, ready for `X`."""
    s = fighter(role, carrying=[second, *carrying], wielding=first, **details)
    s.item("a").slot = "alternate"
    return s.load(draws_slowly=False)


def to_hit(s, slot="weapon"):
    return melee.target_number(s.game.context(), s.you, s.monster(), s.you.using(slot), 0)


def dealt(s, keys="Fl", times=40):
    """Every amount that those keys take off the monster."""
    found = set()
    for _ in range(times):
        before, s.world.turn = s.monster().hp, 1
        s.hero.set_nutrition(900)
        found.add(before - s.keys(keys).monster().hp)
    return found
