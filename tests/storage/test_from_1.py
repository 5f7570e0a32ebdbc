"""Format 1's records, regrouped."""

import zlib
from pathlib import Path

import msgspec
import pytest

from palehorse.engine.game import Game
from palehorse.levels.bones import Bones
from palehorse.state import codec
from palehorse.storage import formats
from palehorse.storage.saves import Save
from support.disks import FORMAT_1
from support.journeys import new_game
from support.scenes import Scene

FOLDER = Path(__file__).parent / "fixtures"
RENAMED = {
    "beat": "command_count",
    "skills": "ranks",
    "skill_caps": "caps",
    "spell_protection": "protection",
    "vigour": "max_hp",
    "lock_broken": "broken",
    "fittings": "candles",
}
FILES = [*sorted(FOLDER.glob("1-*.save")), *sorted(FORMAT_1.glob("[sb]*/*.[sb]*"))]


def plain_of(path):
    return msgspec.msgpack.decode(zlib.decompress(path.read_bytes().split(b"\n", 1)[1][32:]))


def facts(value, owner=None, name=""):
    """Each plain value, by whose it is and the last name on the way to it."""
    if name == "dormant":
        value = [msgspec.msgpack.decode(zlib.decompress(each)) for each in value.values()]
        name = ""
    if isinstance(value, dict):
        owner = value["id"] if isinstance(value.get("id"), int) else owner
        for key, inner in value.items():
            yield from facts(inner, owner, key)
    elif isinstance(value, list):
        for inner in value:
            yield from facts(inner, owner, name)
    else:
        yield owner, name, value


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_every_value_that_was_saved_is_still_there(path):
    kind, old = path.suffix[1:], plain_of(path)
    new = formats.read(kind, path, Bones if kind == "bones" else Save)
    kept = set(facts(msgspec.msgpack.decode(codec.encode(new))))
    for name in ("release", "bones"):
        old.pop(name, None)
    old.get("snapshot", {}).get("world", {}).pop("bones", None)
    lost = [
        (owner, name, value)
        for owner, name, value in facts(old)
        if (
            owner,
            RENAMED.get(name, str(name).removesuffix("_known") if isinstance(name, str) else name),
            value,
        )
        not in kept
        and value
        and name not in ("cooldown", "last_dropped")
    ]
    assert lost == []


def opened(change):
    old = plain_of(FOLDER / "1-astral.save")
    change(old["snapshot"]["world"])
    payload = msgspec.msgpack.encode(old)
    return Scene(Game(formats._decode("save", payload, 1, Save).snapshot.world), {})


def test_a_towel_stays_wet_and_a_candelabrum_keeps_its_candles():
    def pack(world):
        towel, holder = world["you"]["pack"][:2]
        towel |= {"kind": "towel", "material": "cloth", "fittings": 5, "artifact": ""}
        holder |= {"kind": "Candelabrum of Invocation", "fittings": 6, "artifact": ""}

    names = " ".join(opened(pack).pack)
    assert "wet towel" in names and "6 candles" in names


def test_a_hold_and_a_wait_for_breath_carry_over():
    def grab(world):
        holder = next(iter(world["level"]["monsters"].values()))
        holder["cooldown"], world["hero"]["held_by"] = 7, holder["id"]

    s = opened(grab)
    assert s.you.held_by == s.monster().id and s.monster().cooldowns["breath"] == 7
    assert s.monster().holding == s.you.id


def test_a_later_hero_finds_format_1s_bones(monkeypatch):
    monkeypatch.setattr("palehorse.levels.bones._FOUND_ONE_IN", 1)
    old = formats.read("bones", FORMAT_1 / "bones" / "dungeon-20.bones", Bones)
    s = new_game(1, mode="debug")
    s.world.leaves_bones = True
    s.game.claim_bones = lambda name: codec.encode(old) if name == "dungeon-20" else None
    s.keys("\x1620\n")
    assert s.world.bones_found == ["dungeon-20"] and s.monster("ghost")
