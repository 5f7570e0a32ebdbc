"""New heroes of NetHack's twelve roles, in each race, and what twenty levels make of them."""

from collections.abc import Callable, Iterable
from functools import partial

from oracle.trials import Findings, Trial
from palehorse.content import catalogue
from palehorse.content.contents import HeroChoice
from palehorse.content.rulesets import CLASSIC
from palehorse.engine import new_game
from palehorse.rules.core import growth
from palehorse.rules.queries import gear, objects

GROWN = 20


def _trial(role: str, choice: HeroChoice, roll: Callable[..., Findings]) -> Findings:
    return {f"{choice.race} {role}: {name}": n for name, n in roll(role, choice).items()}


def trials() -> list[Trial]:
    content = catalogue.load(CLASSIC)
    return [
        partial(_trial, role.name, choice)
        for role in content.roles.values()
        if role.formulas == "nethack"
        for choice in {each.race: each for each in content.heroes(role)}.values()
    ]


def of_the_pack(rows: Iterable[tuple[int, bool]]) -> Findings:
    """Each row is a stack's size, and whether it is blessed."""
    stacks = list(rows)
    return {
        "things": sum(count for count, _ in stacks),
        "stacks": len(stacks),
        "blessed stacks": sum(blessed for _, blessed in stacks),
    }


def ours(seed: int, role: str, choice: HeroChoice) -> Findings:
    setup = new_game.Setup(seed, role, *choice, CLASSIC, mode="debug", role=role)
    t, _ = new_game.new_world(setup)
    kit = [item for item in t.you.pack if item.kind != t.staples.gold]
    found: Findings = {
        **t.hero.attributes,
        "HP": t.you.max_hp,
        "energy": t.hero.max_energy,
        "AC": gear.armor_class(t, t.you),
        "gold": objects.gold_of(t, t.you),
        **of_the_pack((item.quantity, item.blessing > 0) for item in kit),
    }
    while t.you.level < GROWN:
        growth.gain_level(t)
    return found | {f"HP at {GROWN}": t.you.max_hp, f"energy at {GROWN}": t.hero.max_energy}
