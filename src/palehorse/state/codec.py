"""State to bytes and back."""

import zlib

import msgspec

from palehorse.state.level import Level
from palehorse.state.world import World

_LARGEST_LEVEL = 16_000_000

encode = msgspec.msgpack.Encoder().encode
decode_world = msgspec.msgpack.Decoder(World).decode
decode_level = msgspec.msgpack.Decoder(Level).decode


def stow(level: Level) -> bytes:
    """A level that the hero has left is packed once, and then costs a save almost nothing."""
    return zlib.compress(encode(level), 1)


def unstow(packed: bytes) -> Level:
    return decode_level(zlib.decompressobj().decompress(packed, _LARGEST_LEVEL))
