"""Effects that show the hero things out of sight."""

from collections.abc import Callable, Iterable

from palehorse.content.terrain import LOOKS_LIKE, Terrain
from palehorse.rules.context import Context
from palehorse.rules.core import attitudes, knowledge, movement, status
from palehorse.rules.effects.use import Use
from palehorse.rules.events import Mark, Vision
from palehorse.rules.making import items as new_items
from palehorse.rules.queries import objects, spells
from palehorse.rules.queries.places.senses import perceives
from palehorse.rules.queries.places.sight import in_line_of_sight
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import names
from palehorse.rules.terrain import doors
from palehorse.state import geometry
from palehorse.state.creature import Creature
from palehorse.state.geometry import AREA, Spot, X, Y
from palehorse.state.item import Item


def detect_monsters(t: Context, use: Use) -> None:
    monsters = list(t.level.monsters.values())
    if use.blessed:
        status.give(t, t.you, "detects-monsters", t.dice.between(21, 60))
    if not monsters:
        use.fizzle(t, "You feel lonely for a moment.")
        return
    use.reveal(t)
    show_monsters(t, monsters)
    if use.cursed:
        t.say("They sense you too.")
        attitudes.aggravate(t)


def show_monsters(t: Context, monsters: list[Creature]) -> None:
    looks = [(who.spot, names.apparent_species(t, who)) for who in monsters]
    marks = tuple(Mark(spot, species.symbol, species.colour) for spot, species in looks)
    t.events.append(Vision("You sense the presence of monsters.", marks))


def map_items(t: Context, wanted: Callable[[Item], bool], clearly: bool) -> bool:
    """Mark every square that holds a wanted object, and return whether there was one."""
    level = t.level
    heaps = [*level.buried.items(), *((m.spot, m.pack) for m in level.monsters.values())]
    found = False
    for spot, heap in [*heaps, *level.piles.items()]:
        for item in filter(wanted, objects.nested(heap)):
            item.known.seen |= clearly
            knowledge.remember_item(t, spot, item)
            found = True
    return found


def _report(t: Context, use: Use, found: bool, success: str, failure: str) -> None:
    use.reveal(t, found)
    if found:
        t.say(success)
    else:
        use.fizzle(t, failure)


def detect_objects(t: Context, use: Use) -> None:
    found = map_items(t, lambda _: True, use.blessed)
    _report(t, use, found, "You sense the presence of objects.", "You feel a lack of something.")


def detect_food(t: Context, use: Use) -> None:
    category = "potion" if use.cursed or use.confused else "food"
    found = map_items(t, lambda item: t.kind(item).category == category, clearly=False)
    smell = "food" if category == "food" else "something"
    _report(t, use, found, f"You smell {smell}.", "Your nose twitches.")
    if use.blessed and not has(t, t.you, "smells-danger"):
        t.say("Your nose tingles.")
        status.give(t, t.you, "smells-danger")


def detect_gold(t: Context, use: Use) -> None:
    if use.cursed or use.confused:
        _detect_traps(t, use)
        return

    def golden(item: Item) -> bool:
        coin = t.catalogue.objects[t.staples.gold]
        return item.kind == coin.name or (use.blessed and item.material == coin.material)

    found = map_items(t, golden, clearly=False)
    _report(t, use, found, "You feel greedy, and sense gold.", "You feel poor.")


def _detect_traps(t: Context, use: Use) -> None:
    for spot, trap in t.level.traps.items():
        if use.cursed:
            knowledge.remember_item(t, spot, new_items.gold(t, t.dice.die(10)))
        else:
            trap.seen = True
    if not t.level.traps:
        t.say("Your toes stop itching.")
    else:
        t.say("You feel greedy, and sense gold." if use.cursed else "You feel hemmed in by traps.")


def detect_unseen(t: Context, use: Use) -> None:
    level, finds = t.level, 0
    for spot in geometry.disc(t.you.spot, 8):
        if not in_line_of_sight(t, spot):
            continue
        finds += doors.reveal(t, spot)
        if spot in level.traps and not level.traps[spot].seen:
            level.traps[spot].seen = True
            finds += 1
        if spot in level.monsters:
            finds += movement.unmask(t, level.monsters[spot])
        if spot in level.monsters and not perceives(t, level.monsters[spot]):
            knowledge.mark_unseen(t, spot)
            finds += 1
    if finds:
        use.reveal(t)
        t.say("Hidden things show themselves.")
    elif use.means == "spell":
        t.say("Nothing is hidden here.")


def chart(t: Context, spots: Iterable[Spot]) -> None:
    """Add squares to the hero's map. Mapping shows passages that were secret, but not doors."""
    level = t.level
    for spot in spots:
        if level.terrain[spot] == Terrain.SECRET_CORRIDOR:
            doors.reveal(t, spot)
        terrain = level.terrain[spot]
        if terrain != Terrain.STONE:
            level.memory.mapped[spot] |= level.memory.terrain[spot] == Terrain.UNSEEN
            level.memory.terrain[spot] = LOOKS_LIKE[terrain]


def magic_mapping(t: Context, use: Use) -> None:
    if "no-mapping" in t.level.flags:
        t.say("Your mind fills with lines that will not meet.")
        status.give(t, t.you, "confused", t.dice.die(30))
        return
    use.reveal(t)
    t.say("A map takes shape in your mind.")
    if use.blessed and use.means == "scroll":
        for spot in range(AREA):
            doors.reveal(t, spot)
    patchy = use.cursed or use.confused
    chart(t, [spot for spot in range(AREA) if not patchy or t.dice.one_in(7)])
    if patchy:
        t.say("Most of it slips away again.")


def clairvoyance(t: Context, use: Use) -> None:
    t.say("You sense your surroundings.")
    sense_surroundings(t, clearly=spells.effective_rank(t, "divination") >= 2)


def sense_surroundings(t: Context, clearly: bool = False) -> None:
    x, y = X[t.you.spot], Y[t.you.spot]
    nearby = list(geometry.box(x - 9, y - 5, x + 10, y + 6))
    chart(t, nearby)
    for spot in nearby:
        knowledge.note_items(t, spot, by_eye=clearly)
