"""The sounds of a level."""

from typing import Final

from palehorse.content.terrain import Terrain
from palehorse.rules.context import Context, Manner
from palehorse.rules.core import status
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words.messages import hear
from palehorse.state.creature import Creature
from palehorse.state.level import Room
from palehorse.state.place import Place

_SOUNDS: Final = {
    Terrain.FOUNTAIN: ("You hear water bubbling.", "You hear water falling on coins."),
    Terrain.SINK: ("You hear a slow drip.", "You hear a drain gurgle."),
    Terrain.LAVA: ("You hear something thick come to the boil.",),
}
_ONE_IN: Final = 400
_OMINOUS: Final = 5


def listen(t: Context) -> None:
    roll = t.dice.below(_ONE_IN)
    if roll < len(_SOUNDS):
        terrain, sounds = list(_SOUNDS.items())[roll]
        if terrain in t.level.terrain:
            hear(t, t.dice.pick(sounds))
    elif roll < len(_SOUNDS) + 3 and (others := _of_rooms(t)):
        hear(t, t.dice.pick(others))
    elif roll >= _ONE_IN - _OMINOUS and (shadow := t.level.shadow):
        portents = t.catalogue.omens[shadow.omen].sounds
        hear(t, t.dice.pick(portents) if portents else "")


def _of_rooms(t: Context) -> list[str]:
    level, here = t.level, t.you.spot
    lairs = [room for room in level.rooms if room.lair and not room.entered]
    sounds = [sound for room in lairs for sound in t.catalogue.lairs[room.lair].sounds]
    themed = [room for room in level.rooms if room.theme and not (room.entered or room.spent)]
    sounds += [sound for room in themed for sound in t.catalogue.themed_rooms[room.theme].sounds]
    if any(shop.floor and here not in shop for shop in level.shops):
        sounds += [
            "You hear someone cursing shoplifters.",
            "You hear the chime of a cash register.",
        ]
    if level.vault and here not in level.vault:
        sounds += ["You hear the footsteps of a guard on patrol."]
        sounds += ["You hear someone counting money."] * (level.vault.middle in level.piles)
    if Terrain.FORGE in level.terrain:
        sounds += ["You hear coals settle.", "You hear hot iron tick as it cools."]
    return sounds


def enter_room(t: Context, who: Creature, manner: Manner) -> None:
    if who.spot in t.level.stairs:
        _forebode(t, t.level.stairs[who.spot])
    for room in t.level.rooms:
        if not room.entered and (room.lair or room.trade) and room.is_around(who.spot):
            room.entered = True
            if room.lair:
                t.alert(t.catalogue.lairs[room.lair].greeting)
            elif room.abandoned:
                t.alert("This shop seems to be deserted.")
        elif room.theme and not room.entered and room.is_around(who.spot):
            _enter_themed(t, who, room)


def _forebode(t: Context, beyond: Place | None) -> None:
    plan = t.world.plan.get(beyond.branch) if beyond else None
    if beyond and plan and beyond.floor in plan.omens and beyond.key not in t.world.dormant:
        omen = t.catalogue.omens[plan.omens[beyond.floor]]
        if omen.hint:
            t.alert(omen.hint)


def _enter_themed(t: Context, who: Creature, room: Room) -> None:
    """A corridor may cut the corner of a shaped room."""
    if t.level.terrain[who.spot] != Terrain.CORRIDOR:
        room.entered, design = True, t.catalogue.themed_rooms[room.theme]
        if room.spent:
            t.alert("Somebody has been here before you, and has not left things as they were.")
        elif line := design.felt if has(t, who, "blind") else design.greeting:
            (t.alert if room.staged else t.say)(line)
        if room.staged:
            _cue_the_cast(t, room)


def _cue_the_cast(t: Context, room: Room) -> None:
    """They have waited for the hero, whom they may not be able to see."""
    for spot, who in t.level.monsters.items():
        if spot in room and not (has(t, who, "waits-to-talk") or has(t, who, "waits-to-see")):
            status.end(t, who, "waiting")
