"""Heeding what the game says to leave alone: vaults, side branches, and what no blow will hurt."""

import re
from functools import lru_cache

from palehorse.bot.reference import spoilers
from palehorse.bot.reference.plans import Plan
from palehorse.bot.reference.situation import Now
from palehorse.content.catalogue import Catalogue
from palehorse.content.schema.species import Species
from palehorse.content.terrain import DOOR_FRAMES, STAIRS, WALLS
from palehorse.state.geometry import STRAIGHT, Spot, Step, turned
from palehorse.state.place import Place


def heed(now: Now, before: Now, plan: Plan, heard: str) -> None:
    signs, greetings = _of_vaults(spoilers.content())
    if now.squares[now.spot] in DOOR_FRAMES and any(text in heard for text in greetings):
        now.page.shunned.update(_past_the_door(now))
    elif any(text in heard for text in signs):
        beside = (now.spot + step for step in STRAIGHT)
        doors = (spot for spot in beside if now.squares[spot] in DOOR_FRAMES)
        now.page.shunned.update(spot for spot in doors if not now.trodden.flat[spot])
    if now.squares[now.spot] in STAIRS:
        for text, branch in _signposts(spoilers.content()).items():
            if text in heard:
                now.page.leads_to[now.spot] = Place(branch, 1)
    for foe in before.foes if plan.verb in ("fight", "fire") else ():
        if foe.species and any(text in heard for text in _shrugs(foe.species)):
            now.notes.futile.add((foe.species.name, plan.verb, now.means_to(plan.verb)))


@lru_cache(maxsize=8)
def _of_vaults(content: Catalogue) -> tuple[list[str], list[str]]:
    """The signs outside the rooms that lead nowhere, and what is said at their doors."""
    vaults = [each for each in content.themed_rooms.values() if each.dead_end]
    greetings = [text for each in vaults for text in (each.greeting, each.felt) if text]
    return [each.sign for each in vaults if each.sign], greetings


@lru_cache(maxsize=8)
def _signposts(content: Catalogue) -> dict[str, str]:
    ways = {name: each.entrance for name, each in content.branches.items() if each.entrance}
    return {put.engraving: name for name, way in ways.items() for put in way.place if put.engraving}


def _past_the_door(now: Now) -> list[Spot]:
    def side(step: Step) -> list[Spot]:
        return [now.spot + turned(step, eighths) for eighths in (-1, 0, 1)]

    def is_trodden(step: Step) -> bool:
        return any(now.trodden.flat[spot] for spot in side(step))

    inward = [
        step
        for step in STRAIGHT
        if now.squares[now.spot + step] not in WALLS and is_trodden(-step) and not is_trodden(step)
    ]
    return side(inward[0]) if inward else []


def _shrugs(species: Species) -> list[str]:
    """The fixed words of what is said when a weapon can never hurt it."""
    lines = [
        each.told
        for each in species.hide
        if each.told and not (each.percent or each.during or each.repeated_within)
    ]
    return [max(re.split(r"\{.*?\}", told), key=len) for told in lines]
