"""Format 1 to format 2. It works on plain data, since format 1's records no longer exist."""

import zlib
from typing import Any

import msgspec

from palehorse.state import codec

Plain = dict[str, Any]
Moves = dict[str, str]
"""For each new record, the old fields that went into it. `old:new` was also renamed."""

_ITEM: Moves = {
    "known": "seen blessing_known:blessing enchantment_known:enchantment proof_known:proof "
    "lock_known:lock contents_known:contents",
    "erosion": "wear decay proof greased faded mends",
    "box": "locked lock_broken:broken trapped",
    "remains": "style eaten vigour:max_hp was_tame laid",
    "ownership": "lot yours thrown handled feat",
    "extra": "diluted poisoned recharged candles wetness doses tether shackled extra_weight "
    "chilled readings pages invoked rests_until",
}
_CREATURE: Moves = {
    "mind": "guess trail known_traps",
    "origin": "kill_merit revived cloned summoned",
}
_HERO: Moves = {
    "skills": "skills:ranks skill_caps:caps practice advanced",
    "progress": "experience score peak_level peaks exercise exercise_due gains hp_from_con "
    "energy_from_int knacks",
    "faith": "record anger outsiders_anger protection gifts crowned born_to converted_from "
    "prayer_timeout prayer_heard prayer_too_soon cleansed_at",
    "birthright": "heirloom breath phased_from born_as",
    "ailments": "dooms lycanthropy choked_for punished",
    "charms": "spell_protection:protection protection_fades_at confusing_hits",
    "lately": "last_letter blade_glows in_temple heard_fight_at pushed_at listened_at rang_at "
    "vault_turns unfinished_dig unfinished_study",
    "history": "read_a_novel consulted deaths first_gold outside_at",
}
LEFT_OUT: dict[str, Plain] = {
    "World": {"turn": 1, "last_id": 1, "deepest": 1},
    "Hero": {"food": 900},
    "Item": {"quantity": 1},
}
"""Defaults that format 1 did not store. A compiled record would take a missing number for 0."""
_ABILITIES = ("breath", "cast", "confuse", "engulf", "gaze", "grow", "seduce", "speak")
"""One cooldown stood for all of these."""


def migrate(kind: str, plain: Plain) -> None:
    if holder := {"save": "snapshot", "report": "before"}.get(kind):
        _world(plain[holder]["world"])
    if "papers" in plain:
        plain["metadata"] = plain.pop("papers")
    _walk(plain)


def _world(world: Plain) -> None:
    world |= LEFT_OUT["World"] | world
    world["hero"] = LEFT_OUT["Hero"] | world["hero"]
    world.pop("bones", None)  # copies of those that it might find, which are now claimed from disk
    world["command_count"] = world.pop("beat", 0)
    for name in ("held_by", "engulfed"):
        world["you"][name] = world["hero"].pop(name, 0)
    for who in world["level"].get("monsters", {}).values():
        who["holding"] = world["you"]["id"] if who["id"] == world["you"]["held_by"] else 0
    _regroup(world["hero"], _HERO)
    world["dormant"] = {key: _stowed(packed) for key, packed in world.get("dormant", {}).items()}


def _stowed(packed: bytes) -> bytes:
    level = msgspec.msgpack.decode(codec.unpack(packed))
    _walk(level)
    return zlib.compress(msgspec.msgpack.encode(level), 1)


def _walk(value: Any) -> None:
    """Objects and creatures are wherever they are found."""
    if isinstance(value, list):
        for inner in value:
            _walk(inner)
    elif isinstance(value, dict):
        _walk(list(value.values()))
        # A table of names, such as what the player calls things, could have these keys too.
        if isinstance(value.get("id"), int) and "material" in value:
            _item(value)
        elif isinstance(value.get("id"), int) and "form" in value:
            _creature(value)


def _item(item: Plain) -> None:
    item |= LEFT_OUT["Item"] | item
    item["wetness" if item["kind"] == "towel" else "candles"] = item.pop("fittings", 0)
    _regroup(item, _ITEM)


def _creature(creature: Plain) -> None:
    if turns := creature.pop("cooldown", 0):
        creature["cooldowns"] = dict.fromkeys(_ABILITIES, turns)
    _regroup(creature, _CREATURE)


def _regroup(record: Plain, moves: Moves) -> None:
    for name, fields in moves.items():
        renames = (field.partition(":") for field in fields.split())
        record[name] = {new or old: record.pop(old) for old, _, new in renames if old in record}
