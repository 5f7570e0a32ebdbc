"""State to bytes and back."""

import zlib
from typing import Any

import msgspec

from palehorse.compiled import restore_annotations
from palehorse.state import creature, hero, item, level, world
from palehorse.state.level import Level
from palehorse.state.unsaved import Unsaved
from palehorse.state.world import World

_LARGEST_LEVEL = 16_000_000

for _module in (creature, hero, item, level, world):
    restore_annotations(_module)


def _leave_out(value: object) -> None:
    if not isinstance(value, Unsaved):
        raise TypeError(f"A {type(value).__name__} cannot be saved.")


def afresh(kind: type, _: object) -> Any:
    """A `dec_hook`, for whatever was left out."""
    return kind()


encode = msgspec.msgpack.Encoder(enc_hook=_leave_out).encode
decode_world = msgspec.msgpack.Decoder(World, dec_hook=afresh).decode
decode_level = msgspec.msgpack.Decoder(Level, dec_hook=afresh).decode


def stow(level: Level) -> bytes:
    """A level that the hero has left is packed once, and then costs a save almost nothing."""
    return zlib.compress(encode(level), 1)


def unpack(packed: bytes) -> bytes:
    return zlib.decompressobj().decompress(packed, _LARGEST_LEVEL)


def unstow(packed: bytes) -> Level:
    return decode_level(unpack(packed))
