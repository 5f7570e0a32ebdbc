"""Wishes, and the spirits that sometimes grant them."""

from palehorse.content.terms import by_blessing
from palehorse.content.terrain import FORGES, GROUND, Terrain
from palehorse.rules.ailments import contact
from palehorse.rules.context import Context
from palehorse.rules.core import attitudes, conduct, death, items, prayer_timeout, status
from palehorse.rules.effects.use import Use
from palehorse.rules.making import items as new_items
from palehorse.rules.making import monsters, wish_parser, wishes
from palehorse.rules.making.wish_parser import UnknownWish, Wish
from palehorse.rules.queries import objects
from palehorse.rules.queries.attributes import luck
from palehorse.rules.queries.words import names
from palehorse.rules.queries.words.messages import by_ear, hear, tell, tell_seen
from palehorse.rules.questions import Line
from palehorse.rules.rolls.traps import is_occupied
from palehorse.state.item import Item

_TRIES = 5
# By the vessel's blessing, the odds of a wish, a pet, peace, a departure and a fight.
_DJINN = ((80, 5, 5, 5, 5), (20, 20, 20, 20, 20), (5, 5, 5, 5, 80))


def wish(t: Context, use: Use) -> None:
    use.reveal(t)
    if is_wasted(t):
        t.say("Unfortunately, nothing happens.")
    else:
        make_wish(t)


def is_wasted(t: Context) -> bool:
    """Whether bad Luck spoils a wand's charge."""
    return luck(t) + t.dice.below(5) < 0


def declines(text: str) -> bool:
    return text.strip().lower() in ("nothing", "nil")


def make_wish(t: Context, at_will: bool = False) -> None:
    """A wish that can be had `at_will` is not worth asking for twice."""
    for _ in range(_TRIES):
        text = t.ask(Line("For what do you wish?"))
        if (text is None and at_will) or declines(text or ""):
            return
        if t.world.mode == "debug" and _builds_a_forge(t, text or ""):
            return
        try:
            _fulfil(t, wish_parser.parse(t, text or ""))
            return
        except UnknownWish as error:
            t.say('Type "nothing" to decline.' if text is None else str(error))
            if at_will:
                return
    conduct.breach(t, "wishless")
    items.hand_over(t, new_items.random_item(t))


def _builds_a_forge(t: Context, text: str) -> bool:
    """Returns whether that is what was asked for."""
    name = text.strip().lower().removeprefix("a ")
    wanted = [terrain for terrain in sorted(FORGES) if GROUND[terrain].name == name]
    level, spot = t.level, t.you.spot
    if wanted and level.terrain[spot] in (Terrain.FLOOR, *FORGES) and spot not in level.traps:
        level.fixtures.pop(spot, None)
        level.shape(spot, wanted[0])
        t.say(f"A {name} rises from the floor.")
    elif wanted:
        t.say("A forge needs bare floor.")
    return bool(wanted)


def _fulfil(t: Context, asked: Wish) -> None:
    unlimited = t.world.mode == "debug"
    conduct.breach(t, "wishless")
    if asked.artifact:
        conduct.breach(t, "artiwishless")
    if not unlimited and wishes.is_refused(t, asked):
        t.say("For a moment there is something in your hands. Then there is not.")
    else:
        item = wishes.grant(t, asked, unlimited)
        if not item.artifact and item.material not in objects.legal_materials(t, t.kind(item)):
            t.say(f"The dungeon never makes that of {item.material}, but here you are.")
        if unlimited or contact.grasp(t, item):
            items.hand_over(t, item)
        else:
            items.drop(t, t.you.spot, item)
    if not unlimited:
        prayer_timeout.charge_for_a_wish(t)


def free_djinni(t: Context, blessing: int) -> None:
    djinni = monsters.summon(t, t.staples.djinni, t.you.spot, "peaceful")
    if djinni is None:
        t.say("There is nobody in it.")
        return
    if not tell_seen(t, "{It} unfolds from a cloud of smoke!", djinni, it=names.a(t, djinni)):
        t.say("You smell acrid smoke.")
    moods = ("wish", "tame", "peaceful", "gone", "hostile")
    match t.dice.weighted(moods, by_blessing(_DJINN, blessing)):
        case "wish":
            hear(t, '"I owe you one wish, and I dislike owing."')
            death.remove(t, djinni)
            make_wish(t)
        case "tame":
            hear(t, '"Lead on. I have nowhere else to be."')
            attitudes.tame(t, djinni)
        case "peaceful":
            hear(t, '"Room to stretch, at last."')
        case "gone":
            tell(t, by_ear(t, '"You took your time." ', "") + "{A} leaves.", djinni, t.you)
            death.remove(t, djinni)
        case _:
            hear(t, '"I was asleep."')
            attitudes.turn_on_hero(t, djinni)


def uncork(t: Context, potion: Item) -> bool:
    """Returns whether there was somebody in the bottle instead of a drink."""
    look = objects.dealt_appearance(t, t.kind(potion))
    occupant = look.occupant if look else None
    if occupant is None or not t.dice.fold(is_occupied, t.world.births.get(occupant, 0)):
        return False
    if occupant == t.staples.djinni:
        free_djinni(t, potion.blessing)
        return True
    ghost = monsters.summon(t, occupant, t.you.spot)
    if ghost is None:
        return True
    sight = "{It} pours out of the bottle, and you freeze in terror!"
    if tell_seen(t, sight, ghost, it=names.a(t, ghost)):
        status.give(t, t.you, "occupied", 3)
    else:
        t.say("Something pours out of the bottle.")
    return True
