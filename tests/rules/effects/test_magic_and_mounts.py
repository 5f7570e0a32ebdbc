"""Rays, blasts and jumps mind the mount as well as its rider."""

import pytest

from palehorse.rules.core import movement
from support.scenes import BESIDE, scene


def mounted(**how):
    s = scene(BESIDE, x="tame warhorse", **how).toughen()
    movement.seat(s.game.context(), s.you, s.monster())
    return s


def test_a_ray_that_comes_back_sometimes_hits_the_mount_instead():
    def zap(seed):
        return mounted(carrying=["wand of cold"], seed=seed).load(ray_hits=True).keys("zak").said

    told = " ".join(map(zap, range(30)))
    horse, rider = told.count("warhorse!"), told.count("hits you!")
    assert horse / (horse + rider) == pytest.approx(1 / 3, abs=0.18)


def test_a_blast_catches_the_mount_too():
    s = mounted(carrying=["cursed scroll of fire"]).keys("ra")
    assert "warhorse is caught in the blast" in s.said and s.you.mount.hp < 500


def test_a_mount_cannot_be_jumped_out_of_a_trap():
    s = mounted(wearing=["jumping boots"], at_hero="bear trap")
    s.you.trapped = 5
    assert "no position to jump" in s.keys("#jump\n").said and s.you.trapped
