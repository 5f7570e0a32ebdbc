"""Debug mode's commands."""

import re

from palehorse.content import additions
from palehorse.content.schema.rooms import ThemedRoom
from palehorse.content.schema.species import Species
from palehorse.content.suggestions import did_you_mean, hint, nearest
from palehorse.rules.context import Context, LevelChange, Refused
from palehorse.rules.core import attitudes, forms, growth, knowledge, movement
from palehorse.rules.effects import detection, wishing
from palehorse.rules.effects.flesh import polymorph
from palehorse.rules.effects.use import Use
from palehorse.rules.making import monsters
from palehorse.rules.queries import objects
from palehorse.rules.queries.places import depths
from palehorse.rules.queries.words import bestiary, names
from palehorse.rules.queries.words.bestiary import UnknownSpecies
from palehorse.rules.queries.words.messages import tell
from palehorse.rules.questions import Line
from palehorse.rules.rolls.growth import TOP_LEVEL
from palehorse.rules.terrain import doors
from palehorse.state.creature import Attitude
from palehorse.state.geometry import AREA
from palehorse.state.level import Shadow
from palehorse.state.place import Place

_ATTITUDES: dict[str, Attitude] = {"tame": "peaceful", "peaceful": "peaceful", "hostile": "hostile"}


def wish(t: Context) -> None:
    wishing.make_wish(t, at_will=True)


def _species_named(t: Context, text: str) -> Species:
    if len(text) == 1 and (member := monsters.random_species(t, text)):
        return member
    try:
        return bestiary.species_named(t, text)
    except UnknownSpecies as error:
        raise Refused(str(error)) from error


def genesis(t: Context) -> None:
    text, _, steed = t.need(Line("Create what kind of monster?")).strip().partition(" riding ")
    mount = _species_named(t, steed) if steed else None
    mood, _, rest = text.partition(" ")
    attitude = _ATTITUDES.get(mood.lower())
    monster = monsters.spawn(t, _species_named(t, rest if attitude else text), t.you.spot, attitude)
    if monster is None:
        raise Refused("There is nowhere on this level for it to live.")
    if mount:
        movement.seat(t, monster, monsters.create(t, mount, monster.attitude))
    if mood.lower() == "tame":
        attitudes.tame(t, monster)
    tell(t, "{It} appears.", monster, it=names.a(t, monster))


def _number(text: str) -> int | None:
    return int(text) if re.fullmatch(r"-?[0-9]{1,6}", text.strip()) else None


def change_level(t: Context) -> None:
    level = _number(t.need(Line("To what experience level?")))
    if level is None or not 1 <= level <= TOP_LEVEL:
        raise Refused(f"Give an experience level from 1 to {TOP_LEVEL}.")
    while t.you.level < level:
        growth.gain_level(t)
    while t.you.level > level:
        growth.lose_level(t)
    t.hero.progress.peak_level = level


def level_port(t: Context) -> None:
    text = t.need(Line("To what level do you want to teleport?")).strip().lower()
    depth, places = _number(text), depths.named_places(t)
    place = (
        depths.place_at_depth(t, depth, unhindered=True)
        if depth and depth > 0
        else places.get(text)
    )
    beside = ""
    if place is None:
        room = _room_named(t, text, places)
        place, beside = _floor_for(t, room), room.name
    t.world.quest.permitted |= depths.is_barred(t, place)
    if place != t.level.place:
        t.level_change = LevelChange(place, "teleport", beside)


def _room_named(t: Context, text: str, places: dict[str, Place]) -> ThemedRoom:
    rooms = {name.lower(): room for name, room in t.catalogue.themed_rooms.items()}
    if room := rooms.get(text) or rooms.get(text.replace(" ", "-")):
        return room
    if text not in t.catalogue.branches and (
        why := additions.why_missing(text, "branches", "themed-rooms")
    ):
        raise Refused(f'There is no "{text}".{why}')
    others = ", a themed room" * bool(rooms)
    meant = did_you_mean(
        next((n for n in rooms if text and text in n), "") or nearest(text, rooms, 0.8)
    )
    raise Refused(f"Give a depth{others}, or one of: {', '.join(places)}.{meant}")


def _floor_for(t: Context, room: ThemedRoom) -> Place:
    """One that has not been made, and that the way to no other branch depends on."""
    plans = t.world.plan
    busy = [t.level.place, *(plan.entered_from for plan in plans.values())]
    for name in (name for name in room.branches if name in plans):
        last = depths.floors_in(t, name) - 1 if t.catalogue.branches[name].sealed else 0
        floors = (Place(name, n) for n in range(1, depths.floors_in(t, name) + 1))
        barred = [last, *(p.floor for p in floors if p in busy or p.key in t.world.dormant)]
        if floor := plans[name].reserve(room, room.makers[0], barred):
            return Place(name, floor)
    raise Refused(f"This game has no unvisited floor left for {room.name}.")


def omen(t: Context) -> None:
    """The engine sends its herald when the command is over."""
    omens = {name.lower(): name for name in t.catalogue.omens}
    if not omens:
        raise Refused("This game has no omens.")
    if t.level.shadow:
        raise Refused("This level lies under a shadow already.")
    text = t.need(Line("Which omen?")).strip().lower()
    if text not in omens:
        raise Refused(f"There is no such omen.{hint(text, omens)}")
    t.level.shadow = Shadow(omens[text])


def detect(t: Context) -> None:
    detection.detect_unseen(t, Use(t.you, "spell"))


def map_level(t: Context) -> None:
    for spot in range(AREA):
        doors.reveal(t, spot)
    detection.chart(t, range(AREA))
    for trap in t.level.traps.values():
        trap.seen = True


def identify(t: Context) -> None:
    for item in objects.nested(t.you.pack):
        knowledge.identify(t, item)
    t.say("You know all about everything you carry.")


def polymorph_self(t: Context) -> None:
    species = polymorph.choose_form(t)
    if species is None:
        raise Refused("Never mind.")
    if not polymorph.is_own_form(t, species):
        forms.change(t, t.you, species)
    elif t.hero.own_body:
        forms.revert(t)
    else:
        raise Refused("You are that already.")
