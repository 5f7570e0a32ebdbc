"""Whom an artifact favours, and whom it was made to kill."""

import re
from typing import Final

from palehorse.content.schema.artifacts import Artifact, Quirk
from palehorse.content.terms import Alignment
from palehorse.content.traits import Trait
from palehorse.rules.context import Context
from palehorse.rules.queries.objects import is_own_prize
from palehorse.rules.queries.traits import has, is_covetous
from palehorse.state.creature import Creature
from palehorse.state.item import Item

_HARM_RESISTED_BY: Final[dict[str, Trait]] = {
    "fire": "fire-resistance",
    "cold": "cold-resistance",
    "shock": "shock-resistance",
    "drain-level": "drain-resistance",
    "magic": "magic-resistance",
}


def has_quirk(t: Context, item: Item | None, quirk: Quirk) -> bool:
    artifact = t.artifact(item)
    return artifact is not None and quirk in artifact.quirks


def named(t: Context, name: str) -> Artifact | None:
    wanted = name.strip().lower().removeprefix("the ")
    known = t.catalogue.artifacts.values()
    return next((a for a in known if a.name.lower().removeprefix("the ") == wanted), None)


def title(artifact: Artifact) -> str:
    """As it stands in the middle of a sentence."""
    return re.sub("^The ", "the ", artifact.name)


def alignment_of(t: Context, artifact: Artifact) -> Alignment:
    """A role's own artifacts, and an heirloom, side with the hero."""
    own = _is_for_the_role(t, artifact) or artifact.name == t.hero.birthright.heirloom
    return t.hero.first_alignment if own else artifact.alignment


def _is_other_aligned(t: Context, artifact: Artifact, who: Creature) -> bool:
    theirs = t.hero.alignment if who is t.you else t.species(who).side
    return alignment_of(t, artifact) not in ("unaligned", theirs)


def is_foe(t: Context, artifact: Artifact, who: Creature) -> bool:
    foes = artifact.foes
    if foes is None:
        return False
    if foes.other_alignments:
        return _is_other_aligned(t, artifact, who)
    return has(t, who, foes.trait) if foes.trait else t.species(who).symbol == foes.symbol


def tells_on(t: Context, artifact: Artifact, victim: Creature) -> bool:
    """Whether its bonuses count against this victim."""
    if artifact.foes:
        return is_foe(t, artifact, victim)
    resistance = _HARM_RESISTED_BY.get(artifact.harm)
    if resistance and has(t, victim, resistance):
        return False
    saves = artifact.harm == "magic" and victim is not t.you
    return not (saves and t.dice.chance(t.species(victim).mr, 100))


def is_misaligned(t: Context, artifact: Artifact, who: Creature) -> bool:
    if "bane" in artifact.quirks and is_foe(t, artifact, who):
        return True
    if "nameable" in artifact.quirks or artifact.alignment == "unaligned":
        return False
    return _is_other_aligned(t, artifact, who) or (who is t.you and t.hero.faith.record < 0)


def is_wrong_role(t: Context, artifact: Artifact, who: Creature) -> bool:
    tied = "self-willed" in artifact.quirks and artifact.role is not None
    return tied and (who is not t.you or not _is_for_the_role(t, artifact))


def _is_for_the_role(t: Context, artifact: Artifact) -> bool:
    return artifact.role == t.hero.role or is_own_prize(t, artifact.name)


def serves_the_role(t: Context, item: Item) -> bool:
    """Whether it is an artifact that belongs with the hero's role, or with none."""
    artifact = t.artifact(item)
    return artifact is not None and (artifact.role is None or _is_for_the_role(t, artifact))


def finds_traps(t: Context, item: Item) -> bool:
    """It must be blessed, or for its own role just not cursed."""
    return has_quirk(t, item, "finds-traps") and item.blessing + serves_the_role(t, item) > 0


def spurns(t: Context, artifact: Artifact, monster: Creature) -> bool:
    if is_covetous(t, monster) or has(t, monster, "adventurer"):
        return "bane" in artifact.quirks and is_foe(t, artifact, monster)
    return is_misaligned(t, artifact, monster) or is_wrong_role(t, artifact, monster)
