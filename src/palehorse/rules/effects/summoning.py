"""Monsters that bring others: nasties, demon gates and a lycanthrope's pack."""

from typing import Final, Literal

from palehorse.content.schema.species import Species
from palehorse.rules.context import Context
from palehorse.rules.making import monsters
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import bestiary, names
from palehorse.rules.queries.words.messages import tell
from palehorse.rules.rolls.combat import calls_for_help
from palehorse.state.creature import Creature

_MOST_NASTIES: Final = 10
Rank = Literal["prince", "lord", "common"]


def nasties(t: Context, summoner: Creature | None) -> None:
    own = t.species(summoner) if summoner else None
    if "inferno" in t.level.flags and t.dice.one_in(10):
        _open_gate(t, "prince", own)
        return
    able = [
        species
        for species in map(t.catalogue.species.__getitem__, t.catalogue.bestiary.nasties)
        if species.name not in t.world.genocided
        if not (own and "casts-spells" in species.traits and species.difficulty >= own.difficulty)
    ]
    batches, count = t.dice.die(max(1, t.you.level // 3)), 0
    while able and batches and count < _MOST_NASTIES:
        species = t.dice.pick(able)
        count += 1
        monsters.summon(t, species.name, t.you.spot)
        batches -= species.side in ("neutral", own.side if own else "")
    t.alert("A monster appears from nowhere!" if count == 1 else "Monsters appear from nowhere!")


def call_for_help(t: Context, attacker: Creature, victim: Creature) -> None:
    """Once a round of melee."""
    if not _is_worth_it(t, victim) or has(t, attacker, "cancelled") or attacker.true_form:
        return
    species = t.species(attacker)
    if "gates" in species.traits and t.dice.fold(calls_for_help, 13):
        _open_gate(t, _rank(species), species)
    elif species.pack and not has(t, t.you, "pins-shapes") and t.dice.fold(calls_for_help, 10):
        tell(t, "{A} summons help!", attacker, t.you)
        call_pack(t, species)


def _is_worth_it(t: Context, victim: Creature) -> bool:
    """Help is called against the hero only, so that a pet is no way to fill a level with demons."""
    return victim is t.you and not victim.engulfed


def call_pack(t: Context, were: Species) -> list[Creature]:
    common, *rarer = were.pack
    called = [
        monsters.summon(t, t.dice.pick(rarer) if t.dice.one_in(5) else common, t.you.spot)
        for _ in range(t.dice.die(5))
    ]
    return list(filter(None, called))


def _rank(species: Species) -> Rank:
    return (
        "prince" if "prince" in species.traits else "lord" if "lord" in species.traits else "common"
    )


def demons(t: Context, rank: Rank, like: Species | None) -> list[Species]:
    """Of the summoner's own side, if that has any left."""
    left = [
        species
        for species in t.catalogue.species.values()
        if "demon" in species.traits and _rank(species) == rank and not bestiary.is_gone(t, species)
        if (species.frequency if rank == "common" else "unique" in species.traits)
    ]
    return [species for species in left if like and species.side == like.side] or left


def _open_gate(t: Context, rank: Rank, own: Species | None) -> None:
    if has(t, t.you, "bars-gating"):
        t.say("Something tries to come through, and your blade will not have it.")
        return
    options, count = _answerers(t, rank, own)
    for _ in range(count if options else 0):
        if demon := monsters.summon(t, t.dice.pick(options).name, t.you.spot):
            t.disturbed |= tell(t, "{It} steps out of the air!", demon, it=names.a(t, demon))


def _answerers(t: Context, rank: Rank, own: Species | None) -> tuple[list[Species], int]:
    """Who may come, and how many."""
    princes, lords = {"prince": (20, 4), "lord": (50, 20), "common": (0, 20)}[rank]
    if princes and t.dice.one_in(princes) and (great := demons(t, "prince", own)):
        return great, 1
    if t.dice.one_in(lords) and (great := demons(t, "lord", own)):
        return great, 1
    if rank != "common":
        return demons(t, "common", own), 1 + t.dice.one_in(4)
    kin = own and not bestiary.is_gone(t, own) and not t.dice.one_in(6)
    return [own] if own and kin else demons(t, "common", own), 1
