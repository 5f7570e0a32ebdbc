"""Scenes under an omen."""

from palehorse.content import catalogue
from palehorse.rules.core import knowledge, movement
from palehorse.rules.queries.places import ground
from support.scenes import scene

OMENS = ("famine", "pestilence", "death")
HERALDS = {"famine": "Assessor", "pestilence": "Piper", "death": "Sexton"}
HALLS = """
    -----------------------------
    |.......|.............|.....|
    |..1....|.............|.....|
    |<.@x.y.|.............|.....|
    |.......|.............|.....|
    |>......|.............|.....|
    -----------------------------"""
"""The herald is posted behind a wall, where it troubles nobody."""
RACES = sorted(catalogue.load().races)


def plain(picture=HALLS, **details):
    role = {"role": "Valkyrie"} if details.get("race") == "dwarf" else {}
    return scene(picture, **{"mode": "debug", "x": "floor", "y": "floor"} | role | details)


def under(omen, picture=HALLS, **details):
    s = plain(picture, **details)
    return s.keys(f"#wizomen\n{omen}\n")


def herald(s):
    return ground.by_id(s.game.context(), s.level.shadow.herald)


def before_the_herald(omen, away=1, **details):
    """It is due east of the hero, and the Sexton's grave is due north."""
    s = under(omen, **details)
    t, who = s.game.context(), herald(s)
    movement.put(t, who, s.you.spot + away)
    if grave := s.level.traps.pop(s.level.shadow.beside, None):
        s.level.shadow.beside = s.at("1")
        s.level.traps[s.at("1")] = grave
    s.level.shadow.post = who.spot
    knowledge.look_around(t)
    return s
