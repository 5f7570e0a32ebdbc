"""Conducts and feats, in words and in the order of a scoreboard's bits."""

from typing import get_args

from palehorse.content.terms import Conduct
from palehorse.rules.context import Context
from palehorse.state.world import World

CONDUCTS: dict[str, str] = dict(
    zip(
        get_args(Conduct),
        (
            "gone without food", "eaten nothing that came from an animal", "eaten no meat",
            "had nothing to do with the gods", "never hit with a wielded weapon",
            "killed nothing yourself", "neither read nor written", "never polymorphed an object",
            "never changed form", "made no wishes", "wished for no artifact", "wiped nothing out",
        ),
        strict=True,
    )
)  # fmt: skip
_FEATS = {
    "gehennom": "entered Gehennom",
    "invocation": "performed the invocation",
    "planes": "reached the Planes",
    "astral": "reached the Astral Plane",
    "ascended": "ascended",
    "luckstone": "took the luckstone from the Mines",
    "sokoban": "took the prize from Sokoban",
}


def kept(world: World) -> list[str]:
    return [name for name in CONDUCTS if name not in world.breaches]


def achieved(world: World) -> dict[str, int]:
    won = world.ending is not None and world.ending.outcome == "ascended"
    return world.feats | ({"ascended": world.turn} if won else {})


def conduct_lines(world: World) -> list[str]:
    lines = [f"You have {CONDUCTS[name]}." for name in kept(world)]
    return lines or ["You have kept no conduct."]


def chronicle(t: Context) -> list[str]:
    return [f"Turn {turn}: {_deed(t, name)}." for name, turn in achieved(t.world).items()]


def _deed(t: Context, feat: str) -> str:
    if feat in t.catalogue.feats:
        return t.catalogue.feats[feat].deed
    if any(each.monster == feat for omen in t.catalogue.omens.values() for each in omen.heralds):
        return f"killed the {t.catalogue.species[feat].noun}"
    if feat in _FEATS:
        return _FEATS[feat]
    return f"took the {feat}" if feat in t.catalogue.objects else f"killed {feat}"
