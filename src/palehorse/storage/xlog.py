"""A finished game as the fields of an xlogfile line, with the values that NetHack would write."""

import os
import re
import time
from collections.abc import Collection, Iterable

from palehorse import __version__
from palehorse.engine.game import Game
from palehorse.rules.context import Context
from palehorse.rules.queries import attributes, objects
from palehorse.rules.queries.places import depths
from palehorse.state.ending import Ending
from palehorse.state.place import Place
from palehorse.state.world import World
from palehorse.storage.saves import SaveMetadata
from palehorse.view import conducts

DUNGEON_NUMBERS = {
    "gehennom": 1,
    "mines": 2,
    "quest": 3,
    "sokoban": 4,
    "ludios": 5,
    "vlad": 6,
    "planes": 7,
    "stables": 8,
}
_FEAT_NAMES = {
    "Bell of Opening": "obtained_the_bell_of_opening",
    "gehennom": "entered_gehennom",
    "Candelabrum of Invocation": "obtained_the_candelabrum_of_invocation",
    "Book of the Dead": "obtained_the_book_of_the_dead",
    "invocation": "performed_the_invocation_ritual",
    "Amulet of Yendor": "obtained_the_amulet_of_yendor",
    "planes": "entered_elemental_planes",
    "astral": "entered_astral_plane",
    "ascended": "ascended",
    "luckstone": "obtained_the_luckstone_from_the_mines",
    "sokoban": "obtained_the_sokoban_prize",
    "Medusa": "defeated_medusa",
}
_LONGEST_NAME, _LONGEST_DEATH = 48, 128
"""What NetHack Scoreboard has room for."""
_NO_SEPARATORS = str.maketrans(",=", ";_")
"""Readers take a comma in a death to begin ", while helpless"."""


def fields(game: Game, metadata: SaveMetadata) -> dict[str, object]:
    t, world, now = game.context(), game.world, int(time.time())
    hero, ending, feats = world.hero, world.ending, conducts.achieved(world)
    assert ending is not None
    body, died = hero.own_body or world.you, ending.outcome == "died"
    dungeon, depth = _last_place(t)
    mode = _mode(world, metadata)
    return {
        "version": __version__,
        "points": game.view.score,
        "deathdnum": dungeon,
        "deathlev": depth,
        "maxlvl": _deepest(t),
        "hp": 0 if died else body.hp,
        "maxhp": body.max_hp,
        "xplevel": world.you.level,
        "deaths": max(hero.history.deaths, int(died)),  # an older save has kept no count
        "deathdate": _date(now),
        "birthdate": _date(metadata.began),
        "uid": os.getuid() if hasattr(os, "getuid") else 0,
        "role": attributes.role(t).code,
        "race": attributes.race(t).code,
        "gender": _code(hero.gender),
        "align": _code(hero.alignment),
        "name": hero.name[:_LONGEST_NAME],
        "death": _death(t, ending),
        **({"while": ending.helpless} if ending.helpless else {}),
        "conduct": _mask(conducts.CONDUCTS, conducts.kept(world)),
        "turns": world.turn,
        "achieve": _mask(_FEAT_NAMES, feats),
        "realtime": metadata.seconds,
        "starttime": metadata.began,
        "endtime": now,
        "gender0": _code(hero.first_gender),
        "align0": _code(hero.first_alignment),
        "flags": _flags(world, mode),
        "achieveX": ",".join(_feat_names(t, feats)),
        "conductX": ",".join(conducts.kept(world)),
        "gold": objects.gold_in(t, world.you.pack),
        "wish_cnt": world.breaches.get("wishless", 0),
        "arti_wish_cnt": world.breaches.get("artiwishless", 0),
        "bones": len(world.bones_found),
        "mode": mode,
        "user_seed": int(metadata.chosen_seed),
        "seed": world.seed,
        "riders": world.ruleset.name,
        "classic": int(not world.ruleset.additions),
        **_packs(t),
        **({"daily": world.calendar.daily} if world.calendar.daily else {}),
        **({"scenario": world.scenario.title} if world.scenario else {}),
        **({"faults": world.faults} if world.faults else {}),
        "game_id": metadata.id,
    }


def _feat_names(t: Context, feats: Collection[str]) -> list[str]:
    """NetHack's, and then those that packs have brought."""
    others = (feat for feat in feats if feat in t.catalogue.feats and feat not in _FEAT_NAMES)
    known = [_FEAT_NAMES[feat] for feat in feats if feat in _FEAT_NAMES]
    return known + [re.sub(r"\W+", "_", feat.lower()) for feat in others]


def _mode(world: World, metadata: SaveMetadata) -> str:
    if world.scenario or world.mode != "normal":
        return "explore" if world.scenario else world.mode
    if world.calendar.daily:
        return "daily" if metadata.is_first_try else "practice"
    return "setseed" if metadata.chosen_seed else "normal"


def _packs(t: Context) -> dict[str, str]:
    """With the role and race in full, since only the packs may know their codes."""
    names = [pack.name.translate(_NO_SEPARATORS) for pack in t.world.ruleset.packs]
    calling = {"roleX": attributes.role_name(t), "raceX": t.hero.race}
    words = {key: word.translate(_NO_SEPARATORS) for key, word in calling.items()}
    return {"packs": ",".join(names), **words} if names else {}


def _code(word: str) -> str:
    return word[:3].capitalize()


def _date(moment: int) -> str:
    return time.strftime("%Y%m%d", time.localtime(moment))


def _mask(names: Iterable[str], held: Collection[str]) -> str:
    return hex(sum(1 << bit for bit, name in enumerate(names) if name in held))


def _flags(world: World, mode: str) -> str:
    held: list[str] = [world.mode]
    held += ["explore"] * (mode in ("explore", "practice"))  # scoreboards drop a game by this bit
    held += [] if world.bones_found else ["boneless"]
    return _mask(("debug", "explore", "boneless"), held)


def _last_place(t: Context) -> tuple[int, int]:
    """The dungeon's number, and the depth."""
    if t.hero.history.outside_at is not None:
        return 0, t.hero.history.outside_at
    place, depth, way_in = t.level.place, t.level.depth, depths.branch(t).entrance
    if (
        way_in and way_in.by == "phasing" and t.hero.birthright.phased_from
    ):  # the Ether has no depth
        place = t.hero.birthright.phased_from[0]
        depth = depths.depth_of(t, place)
    quest = attributes.role(t).quest
    branch = "quest" if quest and quest.branch == place.branch else place.branch
    return DUNGEON_NUMBERS.get(branch, 0), depth


def _deepest(t: Context) -> int:
    """The Quest counts toward the score, but not here."""
    quest, visited = attributes.role(t).quest, {t.level.place.key, *t.world.dormant}
    places = (
        Place(branch, floor)
        for branch in t.world.plan
        if quest is None or branch != quest.branch
        for floor in range(1, max(t.world.deepest, depths.floors_in(t, branch)) + 1)
    )
    return max([1, *(depths.depth_of(t, place) for place in places if place.key in visited)])


def _death(t: Context, ending: Ending) -> str:
    cause = "escaped" if ending.outcome == "escaped" else ending.cause
    suffix = f" ({note})" if (note := _note(t, ending)) else ""
    return cause.translate(_NO_SEPARATORS)[: _LONGEST_DEATH - len(suffix)] + suffix


def _note(t: Context, ending: Ending) -> str:
    if objects.has_amulet(t, t.you):
        return "with the Amulet"
    if ending.outcome != "escaped":
        return ""
    has_fake = any(objects.tagged(t, item, "false-amulet") for item in t.you.pack)
    manner = ending.cause.removeprefix("escaped").strip()
    return manner or ("with a fake Amulet" if has_fake else "")
