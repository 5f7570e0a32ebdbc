"""State to bytes and back."""

import msgspec

from palehorse.world.level import Level
from palehorse.world.world import World

encode = msgspec.msgpack.Encoder().encode
decode_world = msgspec.msgpack.Decoder(World).decode
decode_level = msgspec.msgpack.Decoder(Level).decode
