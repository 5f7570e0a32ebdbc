"""Commands that take no time: names, letters, options and quitting."""

from string import ascii_letters

from palehorse.content.terms import LONGEST_LABEL
from palehorse.rules.context import Context, Refused
from palehorse.rules.core import conduct, death, items, knowledge, letters
from palehorse.rules.making import changes
from palehorse.rules.queries import artifacts, choosing, gear, objects
from palehorse.rules.queries.places.senses import perceives, trusts_eyes
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import item_names, names
from palehorse.rules.questions import Line, Menu, Row, Where, YesNo
from palehorse.state.creature import Creature

_NAMEABLE = (
    Row("a monster", letter="m"),
    Row("a particular object in your pack", letter="i"),
    Row("the type of an object in your pack", letter="o"),
    Row("the type of an object on the floor", letter="f"),
)


def name(t: Context) -> None:
    for index, _ in t.ask(Menu("What do you want to name?", _NAMEABLE)) or ():
        (_name_monster, _name_item, _name_type, _name_type_on_floor)[index](t)


def _new_name(t: Context, prompt: str, old: str) -> str:
    """An empty line keeps the old name, and a space removes it."""
    text = t.need(Line(prompt))
    return text.strip()[:LONGEST_LABEL] if text else old


def keeps_its_name(t: Context, who: Creature) -> bool:
    is_keeper = any(shop.keeper == who.id for shop in t.level.shops)
    return has(t, who, "unique") or who.god is not None or is_keeper


def _name_monster(t: Context) -> None:
    monster = t.level.monster_at(t.need(Where("Which monster?")))
    if monster is None or not perceives(t, monster):
        raise Refused("You see no monster there.")
    if keeps_its_name(t, monster):
        raise Refused("That one has a name already, and likes it.")
    monster.name = _new_name(t, f"What do you want to call {names.the(t, monster)}?", monster.name)


def _name_item(t: Context) -> None:
    item = choosing.from_pack(t, "name", [item for item in t.you.pack if item.letter != "$"])
    if item.artifact or objects.tagged(t, item, "fiction"):
        raise Refused("That has a name already, and means to keep it.")
    text = _new_name(t, f"What do you want to name {item_names.brief(t, item)}?", item.name)
    artifact = artifacts.named(t, text)
    if artifact is None or artifact.base != item.kind:
        item.name = text
    elif "nameable" in artifact.quirks and artifact.name not in t.world.artifacts:
        changes.exalt(t, items.set_apart(t, items.carried(t.you, item)), artifact)
        conduct.breach(t, "illiterate")
        t.say(f"It is {artifact.name}, now.")
    else:
        t.say("Your hand slips as you write.")
        item.name = text[:-1] + "?"


def _name_type_on_floor(t: Context) -> None:
    item = t.level.memory.items.get(t.need(Where("Which object?")))
    if (
        item is None
        or not (item.known.seen and trusts_eyes(t))
        or item_names.is_known(t, t.kind(item))
    ):
        raise Refused("You see nothing there that needs a name.")
    knowledge.call_type(t, item)


def _name_type(t: Context) -> None:
    likely = [
        item for item in t.you.pack if item.known.seen and not item_names.is_known(t, t.kind(item))
    ]
    item = choosing.from_pack(t, "call", likely)
    if item not in likely:
        raise Refused(
            "You would never recognise another."
            if not item.known.seen
            else "You know what that is."
        )
    knowledge.call_type(t, item)


def annotate(t: Context) -> None:
    memory = t.level.memory
    memory.note = _new_name(t, "What do you want to call this level?", memory.note)


def adjust(t: Context) -> None:
    """A count moves part of a stack. Moved to its own letter, a stack gathers its like."""
    things = [item for item in t.you.pack if item.letter != "$"]
    item, count = choosing.some_from_pack(t, "adjust", things)
    if item not in things:
        raise Refused("Gold keeps its place.")
    if 0 < count < item.quantity and gear.is_welded(t, item):
        item.known.blessing = True
        raise Refused("They are welded together.")
    letter = t.need(YesNo("Adjust letter to what?", ascii_letters, ""))
    other = next((held for held in things if held.letter == letter), None)
    if other is item:
        for like in [held for held in things if held is not item and items.merges(t, item, held)]:
            items.join(t, item, like, 0)
    elif other and items.merges(t, other, item):
        item = items.join(t, other, item, count)
    elif 0 < count < item.quantity:
        if other:
            raise Refused("Something else has that letter.")
        item = items.split(t, t.you, item, count, letter)
    elif other:
        other.letter, item.letter = item.letter, letter
    else:
        item.letter = letter
    letters.close_ranks(t)
    t.say(item_names.entry(t, item))


def toggle_autopickup(t: Context) -> None:
    options = t.world.options
    options.autopickup = not options.autopickup
    kinds = f"on, for {options.pickup_types or 'everything'}"
    kinds += " and what you threw" * options.pickup_thrown
    t.say(f"Autopickup: {kinds if options.autopickup else 'off'}.")


def quit_game(t: Context) -> None:
    if t.confirm("Really quit?", "quit"):
        death.end_game(t, "quit", "quit")


def explore_mode(t: Context) -> None:
    world = t.world
    if world.mode != "normal":
        raise Refused(f"You are already in {world.mode} mode, which is unscored.")
    if not t.confirm("Switch to explore mode for good? This game is then never scored.", "quit"):
        raise Refused("The game goes on as it was.")
    world.mode, world.leaves_bones = "explore", False
    t.say("You are now in explore mode.")
