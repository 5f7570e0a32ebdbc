"""Trained agents rely on glyph numbers and action indices, so those of 0.1.0 never change."""

from hashlib import sha256

from palehorse.gym import glyphs
from palehorse.gym.environment import Environment


def test_the_released_glyphs_keep_their_numbers():
    released = "\n".join(glyphs.names()[:1336]).encode()
    assert sha256(released).hexdigest().startswith("a9e5da3ddd844714718d14a81e1e5353")


def test_the_released_actions_keep_their_indices():
    released = bytes(Environment.actions[:129])
    assert sha256(released).hexdigest().startswith("6f115b4caf8c9c482f3f266418e4e9cd")
