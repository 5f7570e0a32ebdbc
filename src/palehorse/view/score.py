"""The hero's points."""

from palehorse.rules.context import Context
from palehorse.rules.queries import objects
from palehorse.state.geometry import adjacent


def points(t: Context) -> int:
    world = t.world
    outcome = world.ending.outcome if world.ending else None
    # A scenario may have replaced the kit, and the gold with it.
    first_gold = 0 if world.scenario else t.hero.history.first_gold
    gold = max(0, objects.gold_in(t, t.you.pack) - first_gold)
    score = t.hero.progress.score + gold - (gold // 10 if outcome == "died" else 0)
    score += 50 * (world.deepest - 1) + 1000 * min(10, max(0, world.deepest - 20))
    if outcome == "ascended" and t.hero.alignment == t.hero.first_alignment:
        score += score if t.hero.faith.born_to is None else score // 2
    return score + _brought_out(t) if outcome in ("ascended", "escaped") else score


def _brought_out(t: Context) -> int:
    carried = list(objects.nested(t.you.pack))
    valuables = [item for item in carried if t.kind(item).category in ("gem", "amulet")]
    kinds = map(t.kind, carried)
    relics = [kind for kind in kinds if "unique" in kind.tags and kind.category != "amulet"]
    pets = [who for who in t.level.monsters.values() if who.pet and adjacent(who.spot, t.you.spot)]
    return (
        sum(t.kind(item).cost * item.quantity for item in valuables)
        + sum(5 * famous.cost // 2 for famous in map(t.artifact, carried) if famous)
        + sum(5 * kind.cost // 2 for kind in relics)
        + sum(who.hp for who in pets)
    )
