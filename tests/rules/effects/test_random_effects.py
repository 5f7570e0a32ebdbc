"""Whatever a pack may legally write, the game plays without a fault."""

import random
from typing import get_args

import pytest
import rtoml

from palehorse.content.schema.effects import (
    AnyonesRule,
    Circumstance,
    HerosRule,
    Occasion,
    OnThings,
)
from palehorse.content.schema.traps import TrapKind
from palehorse.content.terms import Element
from palehorse.content.traits import Condition, Power
from palehorse.engine.command import CONTINUE, Command
from support import invariants, packs
from support.bouts import SURE
from support.scenes import scene

UNGRANTED = {"polymorphed", "praying", "phasing-out", "sinking", "riding", "galloping", "hidden"}
TRAITS = sorted({*get_args(Condition), *get_args(Power)} - UNGRANTED)
RULES = [*get_args(AnyonesRule), *get_args(AnyonesRule), *get_args(HerosRule)]
CORNER = """
    ----------
    |a@b..}.c|
    |de..L..>|
    ----------"""
SPECIES, GAMES, INPUTS = 60, 12, 14


def step(rng, depth=0):
    dice = rng.choice(["0", "1d4", "(level)d6", "(level-4)", ["1", "0", "20"]])
    inner = (lambda: step(rng, depth + 1)) if depth < 1 else (lambda: rng.choice(RULES))
    kind, fields = rng.choice(
        [
            *[("do", lambda: {"effect": rng.choice(RULES)})] * 8,
            *[("grant", lambda: {"trait": rng.choice(TRAITS), "turns": "1d4"})] * 3,
            ("cure", lambda: {"traits": rng.sample([*TRAITS, *sorted(UNGRANTED)], 9)}),
            ("heal", lambda: {"growth": [1, 1, 1], "restores-level": True}),
            ("damage", lambda: {"dice": dice}),
            ("ruin", lambda: {"element": "fire"}),
            *[(name, dict) for name in ("haste", "slow", "vanish")],
            *[(name, lambda: {"by": dice, "lowers": True}) for name in ("shift", "energy")],
            ("nourish", lambda: {"amount": dice}),
            ("summon", lambda: {"side": rng.choice(["own", "hostile", "source"])}),
            *[("lay", lambda: {"trap": rng.choice(get_args(TrapKind))})] * 2,
            ("light", lambda: {"radius": rng.choice([0, 40]), "dark": rng.random() < 0.5}),
            ("blast", lambda: {"dice": dice, "element": rng.choice(get_args(Element))}),
            ("ray", lambda: {"element": rng.choice(get_args(Element))}),
            ("beam", lambda: {"effect": inner(), "things": rng.choice(get_args(OnThings))}),
        ]
    )
    places = ["target", "target", "source", "hero", *(("near", "in-view") if not depth else ())]
    common = {"on": rng.choice(places), "unless": rng.sample(get_args(Circumstance), 1)}
    return {"kind": kind, "told": "{A} {a:try} {b}.", **common, **fields()}


def ruleset(batch, folder):
    rng = random.Random(batch)
    monsters = {
        f"freak {n}": {
            "like": rng.choice(["soldier", "lich", "owlbear", "pony", "purple worm", "long worm"]),
            "triggers": [
                {"on": rng.choice(get_args(Occasion)), "effect": [step(rng), step(rng)]}
                for _ in range(3)
            ],
        }
        for n in range(SPECIES)
    }
    return packs.with_packs(packs.write(folder / f"p{batch}", rtoml.dumps({"monsters": monsters})))


def advance(game, n):
    """By single inputs, since a pack can keep the hero from ever moving again."""
    if game.question:
        return game.answer("n" if game.question.prompt == "Die?" else None)
    if game.view.busy:
        return game.step(CONTINUE)
    return game.step(Command("fight", ("e" if n % 3 else "se",)) if n % 2 else Command("search"))


def play(batch, folder):
    riders, fired = ruleset(batch, folder), 0
    for game in range(GAMES):
        freaks = [f"freak {5 * game + n}" for n in range(5)]
        cast = dict(zip("abcde", freaks, strict=True))
        cast |= {"a": f"tame {freaks[0]}", "d": f"tame {freaks[3]}"}
        s = scene(CORNER, riders=riders, seed=game, mode="explore", hp=400, **cast).load(**SURE)
        s.game.checkpoint()
        for n in range(INPUTS):
            events = advance(s.game, n).events
            fired += any(" trie" in getattr(event, "text", "") for event in events)
            invariants.check(s.game)
    assert fired > GAMES


def test_random_effects_break_no_rule(tmp_path):
    play(0, tmp_path)


@pytest.mark.soak
@pytest.mark.parametrize("batch", range(1, 60))
def test_many_more_break_none(batch, tmp_path):
    play(batch, tmp_path)
