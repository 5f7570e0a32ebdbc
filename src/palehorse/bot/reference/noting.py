"""Bringing the notebook up to date with what the last command did."""

import re

from palehorse.api import Terrain
from palehorse.bot.reference import fighting, heeding, inventory, planes, relics, spoilers
from palehorse.bot.reference.plans import Plan
from palehorse.bot.reference.situation import Now
from palehorse.state.geometry import STEP, Spot, X, Y
from palehorse.state.place import Place

_BLOWS = re.compile(r"You (hit|kill|destroy|miss)|hits|bites|stings|kicks|butts|force bolt")
_STEPS: dict[str, int] = {str(name): step for name, step in STEP.items()}
_STAIRS = (Terrain.UP_STAIRS, Terrain.DOWN_STAIRS)


def take_note(now: Now, before: Now, plan: Plan, said: list[str]) -> None:
    heard, notes = " ".join(said), now.notes
    now.page.landmark = now.view.landmark
    now.page.turns += now.turn - before.turn
    if now.place != before.place:
        _note_the_way(now, before, plan)
    else:
        _note_the_fallen(now, before, heard)
        _note_the_step(now, before.spot + _STEPS.get(plan.way, 0), plan, heard)
    notes.is_digging = plan.why.startswith("digging") or (notes.is_digging and now.on_the_planes)
    _note_the_fighting(now, before, heard)
    _note_shelter(now, before, plan, heard)
    x, y = X[now.spot], Y[now.spot]
    now.page.passed[max(0, y - 2) : y + 3, max(0, x - 3) : x + 4] = now.turn
    notes.wits = max(notes.wits, now.status.attributes["int"])
    if plan.why == "casting haste" and "fail to cast" not in heard:
        notes.hasted_until = now.turn + 100
    if said or plan.verb in ("enhance", "apply"):
        inventory.take_stock(now, before, plan, heard)
        relics.keep_track(now, before, plan, heard)
        heeding.heed(now, before, plan, heard)
    if now.on_the_planes:
        planes.feel(now, said, now.turn - before.turn)


def _note_the_fighting(now: Now, before: Now, heard: str) -> None:
    notes = now.notes
    if _BLOWS.search(heard) or (now.pressed(6) and not before.pressed(6)):
        notes.struck_at = now.turn
    if not now.pressed(1) and now.turn - notes.struck_at > 2:
        notes.calm_at = now.turn
    bosses = [foe.species for foe in before.foes if fighting.is_boss(foe)]
    if bosses and "from sight" in heard:
        now.page.vanished = bosses[0]
    elif "It casts" in heard and (notes.in_tower or spoilers.BOOK in notes.held):
        now.page.vanished = spoilers.the_wizard()
    elif re.search("You (kill|destroy) it", heard):
        now.page.vanished = None
    stalkers = (foe for foe in now.foes if fighting.is_boss(foe) and not foe.has("clones"))
    if any(foe.distance == 1 and foe.has("unique") for foe in stalkers):
        now.page.stalked_at = now.turn
    elif re.search(r"You (kill|destroy) [A-Z]|\b[A-Z]\w+ escapes upstairs", heard):
        now.page.stalked_at = -999


def _note_the_way(now: Now, before: Now, plan: Plan) -> None:
    climbed = plan.verb in ("up", "down")
    by_stairs = climbed and now.squares[now.spot] in _STAIRS
    if climbed and before.squares[before.spot] in _STAIRS:
        before.page.leads_to[before.spot] = now.place if by_stairs else Place(now.place.branch, 0)
    if by_stairs:
        now.page.leads_to[now.spot] = before.place
    now.notes.in_tower = now.spot in now.marked("tower") and now.page.landmark == spoilers.TOWER
    now.page.snags.clear()


def _note_the_fallen(now: Now, before: Now, heard: str) -> None:
    deaths = now.page.deaths
    for spot in [spot for spot, (_, turn) in deaths.items() if now.turn - turn > 40]:
        del deaths[spot]
    if "kill" in heard or "destroy" in heard:
        left = {(who.name, who.spot) for who in now.monsters}
        for who in before.monsters:
            if (who.name, who.spot) not in left and re.search(
                f"(kill|destroy) the {who.name}|{who.name} is killed", heard
            ):
                deaths[who.spot] = (who.name, before.turn)


def _note_the_step(now: Now, ahead: Spot, plan: Plan, heard: str) -> None:
    page = now.page
    page.snags.pop(now.spot, None)
    if "door is locked" in heard and plan.way:
        page.locked.add(ahead)
    if "You unlock the door" in heard or (plan.way and now.squares[ahead] != Terrain.CLOSED_DOOR):
        page.locked.discard(ahead)
    phasing = (
        plan.verb == "move" and "phases" in now.body.traits and not heard and now.spot != ahead
    )
    if "too hard to dig" in heard or "glows, then fades" in heard or phasing:
        page.too_hard.add(ahead)
    if "to fit through" in heard or "too much to get through" in heard:
        now.notes.too_wide_until = now.turn + 300
    if plan.verb == "explore" and re.search("in the way|more to explore", heard):
        page.baulked_at = now.turn
    page.holds_fast |= "holds you in place" in heard
    page.shut_shop |= "for inv" in heard
    if now.turn % 500 == 0:
        page.snags.clear()


def _note_shelter(now: Now, before: Now, plan: Plan, heard: str) -> None:
    notes, hurt = now.notes, now.status.hp < before.status.hp
    if plan.text == "Elbereth" and "You write" in heard:
        notes.shelter, notes.unread = now.spot, True
    elif plan.verb == "look":
        notes.shelter = now.spot if '"elbereth"' in heard.lower() else None
        notes.unread = False
    elif (
        now.spot != notes.shelter
        or plan.verb in ("fight", "cast", "zap")
        or (hurt and now.shows("Blind"))
    ):
        notes.shelter = None
    else:
        notes.unread = True
