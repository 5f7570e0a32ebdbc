"""The guard who finds the hero in a vault, and shows them out."""

from typing import Final

from palehorse.content.terrain import Terrain
from palehorse.rules.context import Context
from palehorse.rules.core import death, growth, items, knowledge, movement
from palehorse.rules.making import monsters
from palehorse.rules.queries import objects
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.places.senses import perceives
from palehorse.rules.queries.traits import is_helpless
from palehorse.rules.queries.words.messages import by_ear, hear, tell
from palehorse.rules.questions import Line
from palehorse.state.creature import Creature
from palehorse.state.geometry import INSIDE, STRAIGHT, Spot, adjacent
from palehorse.state.level import Escort, Room

_ROUNDS: Final = 30


def make_rounds(t: Context, vault: Room) -> None:
    """Once a turn."""
    hero, escort = t.hero, t.level.escort
    if escort:
        _close_up(t, vault, escort)
    elif t.you.spot not in vault:
        hero.lately.vault_turns = 0
    else:
        hero.lately.vault_turns += 1
        if (
            hero.lately.vault_turns % _ROUNDS == 0
            and not is_helpless(t, t.you)
            and not t.you.engulfed
        ):
            _look_in(t, vault)


def _way_out(t: Context, vault: Room) -> list[Spot]:
    """From a square of its wall, through rock, to the nearest open ground."""
    terrain = t.level.terrain
    gaps = [s + step for s in vault.spots() for step in STRAIGHT if s + step not in vault]
    paths = [[gap] for gap in gaps if not ground.creature_at(t, gap)]
    seen = {*vault.spots(margin=1)}
    for path in paths:
        for spot in [path[-1] + step for step in STRAIGHT]:
            if spot in seen or not INSIDE[spot]:
                continue
            seen.add(spot)
            if terrain[spot] == Terrain.CORRIDOR and len(path) > 1 and not _is_closet(t, spot):
                return [*path, spot]
            if terrain[spot] in (Terrain.STONE, Terrain.CORRIDOR):
                paths.append([*path, spot])
    return []


def _is_closet(t: Context, spot: Spot) -> bool:
    return all(t.level.terrain[spot + step] != Terrain.CORRIDOR for step in STRAIGHT)


def _look_in(t: Context, vault: Room) -> None:
    level, path = t.level, _way_out(t, vault)
    if not path:
        return
    was = [level.terrain[spot] for spot in path]
    level.shape(path[0], Terrain.DOORWAY)
    guard = monsters.summon(t, t.staples.vault_guard, path[0], "peaceful")
    if guard is None:
        return
    level.escort = Escort(guard.id, path, was)
    comer = "one of the vault's guards" if perceives(t, guard) else "somebody"
    t.alert(f"Suddenly {comer} comes in through the wall!")
    name = (t.ask(Line(by_ear(t, '"Who are you?"', "Your name is wanted:"))) or "").strip().lower()
    if name != t.hero.name.lower() and t.hero.alignment == "lawful":
        growth.shift_record(t, -1)
    if name not in (t.staples.vault_owner.lower(), "kroisos", "creosote"):
        t.say(
            by_ear(
                t,
                '"Never heard of you. Drop that gold, and follow me."',
                "You are motioned to drop your gold and follow.",
            )
            if _has_gold(t)
            else by_ear(t, '"Never heard of you. Follow me."', "You are motioned to follow.")
        )
    elif t.staples.vault_owner in t.world.kills:
        hear(t, '"Back from the dead? I can see to that."', "That name is taken badly.")
        guard.attitude = "hostile"
    else:
        hear(t, '"Oh. Sorry to have disturbed you."')
        _leave(t, guard)
        _restore(t, vault, level.escort, len(path))
        level.escort = None


def _has_gold(t: Context) -> bool:
    return any(item.kind == t.staples.gold for item in objects.nested(t.you.pack))


def _leave(t: Context, guard: Creature) -> None:
    items.carry_off(t, guard)
    death.remove(t, guard)


def lead(t: Context, guard: Creature, escort: Escort) -> None:
    """The guard's action."""
    path = escort.path
    if _has_gold(t):
        _insist(t, guard, escort)
        return
    if not escort.is_open:
        escort.is_open = True
        for spot in path[1:]:
            t.level.shape(spot, Terrain.CORRIDOR)
    if guard.spot not in path or (guard.spot == path[-1] and t.you.spot == path[-2]):
        tell(t, by_ear(t, '{A} says: "Move along," and is gone.', "{A} is gone."), guard)
        _leave(t, guard)
    elif guard.spot != path[-1] and adjacent(guard.spot, t.you.spot):
        onward = path[path.index(guard.spot) + 1]
        if not ground.creature_at(t, onward):
            movement.arrive(t, guard, onward)


def _insist(t: Context, guard: Creature, escort: Escort) -> None:
    escort.patience -= 1
    if escort.patience == 3:
        t.alert(by_ear(t, '"I said, drop the gold and follow me."', "Your gold is prodded, hard."))
    elif escort.patience <= 0:
        t.alert(by_ear(t, '"You were warned."', "The guard has run out of patience."))
        guard.attitude = "hostile"


def _close_up(t: Context, vault: Room, escort: Escort) -> None:
    """The way closes behind the hero. A guard who has been crossed leaves it as it is."""
    level, here, path = t.level, t.you.spot, escort.path
    guard = next((who for who in level.monsters.values() if who.id == escort.guard), None)
    if (guard and guard.attitude != "peaceful") or (guard is None and here in vault):
        level.escort = None
    elif here in path[:-1]:
        if guard and not _has_gold(t):
            _restore(t, vault, escort, path.index(here))
    elif here not in vault:
        if guard:
            _leave(t, guard)
        _restore(t, vault, escort, len(path))
        level.escort = None


def _restore(t: Context, vault: Room, escort: Escort, count: int) -> None:
    for spot, was in zip(escort.path[:count], escort.was, strict=False):
        if t.level.terrain[spot] == was or ground.creature_at(t, spot):
            continue
        for item in items.pile_at(t, spot):
            goal = vault.middle if item.kind == t.staples.gold else escort.path[-1]
            items.place(t, goal, items.lift(t, spot, item))
        t.level.shape(spot, Terrain(was))
        knowledge.feel(t, spot)
