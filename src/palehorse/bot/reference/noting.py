"""Bringing the notebook up to date with what the last command did."""

import re

from palehorse.api import Terrain, Thing
from palehorse.bot.reference import fighting, planes, spoilers, wishing
from palehorse.bot.reference.plans import Plan
from palehorse.bot.reference.situation import Now
from palehorse.world.geometry import STEP, Spot, X, Y
from palehorse.world.level import Place

_ATTACKING = ("bucks and fights", "holes pock", "Flames pour", "ice cubes", "Lightning arcs")
_BLOWS = re.compile(r"You (hit|kill|destroy|miss)|hits|bites|stings|kicks|butts|force bolt")
_STEPS: dict[str, int] = {str(name): step for name, step in STEP.items()}
_HORNS_HARM = {"TermIll", "Blind", "Deaf", "Stun", "Conf", "Hallu"}


def take_note(now: Now, before: Now, plan: Plan, said: list[str]) -> None:
    heard, notes = " ".join(said), now.notes
    now.page.landmark = now.view.landmark
    now.page.turns += now.turn - before.turn
    if now.place != before.place:
        _note_the_way(now, before, plan)
    else:
        _note_the_fallen(now, before, heard)
        _note_the_step(now, before.spot + _STEPS.get(plan.way, 0), plan, heard)
    if _BLOWS.search(heard) or (now.pressed(6) and not before.pressed(6)):
        notes.struck_at = now.turn
    if not now.pressed(1) and now.turn - notes.struck_at > 2:
        notes.calm_at = now.turn
    if any(
        foe.distance == 1 and fighting.is_boss(foe) and not foe.has("clones") for foe in now.foes
    ):
        now.page.stalked_at = now.turn
    elif re.search(r"You (kill|destroy) [A-Z]", heard):
        now.page.stalked_at = -999
    _note_shelter(now, before, plan, heard)
    now.page.passed[
        max(0, Y[now.spot] - 2) : Y[now.spot] + 3, max(0, X[now.spot] - 3) : X[now.spot] + 4
    ] = now.turn
    notes.wits = max(notes.wits, now.status.attributes["int"])
    if said or plan.verb in ("enhance", "apply"):
        _note_the_pack(now, before, plan, heard)
        _note_the_errand(now, before, plan, heard)
    if now.on_the_planes:
        planes.feel(now, said, now.turn - before.turn)


def _note_the_way(now: Now, before: Now, plan: Plan) -> None:
    by_stairs = plan.verb in ("up", "down") and now.squares[now.spot] in (
        Terrain.UP_STAIRS,
        Terrain.DOWN_STAIRS,
    )
    if plan.verb in ("up", "down") and before.squares[before.spot] in (
        Terrain.UP_STAIRS,
        Terrain.DOWN_STAIRS,
    ):
        before.page.leads_to[before.spot] = now.place if by_stairs else Place(now.place.branch, 0)
    if by_stairs:
        now.page.leads_to[now.spot] = before.place
    by_portal = (
        before.page.landmark == "a false tower"
        and abs(now.place.floor - before.place.floor) > 0
        and not by_stairs
        and "magic portal"
        in now.view.chart.describe_ground(now.spot) + "magic portal" * (plan.verb != "down")
    )
    stays = now.notes.in_tower and by_stairs
    now.notes.in_tower = now.page.landmark == "the Wizard's tower" and (by_portal or stays)
    now.page.snags.clear()


def _note_the_fallen(now: Now, before: Now, heard: str) -> None:
    deaths = now.page.deaths
    for spot in [spot for spot, (_, turn) in deaths.items() if now.turn - turn > 40]:
        del deaths[spot]
    if "kill" in heard:
        left = {(who.name, who.spot) for who in now.monsters}
        for who in before.monsters:
            if (who.name, who.spot) not in left and re.search(
                f"kill the {who.name}|{who.name} is killed", heard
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
    if plan.verb == "explore" and re.search("in the way|nothing more to explore", heard):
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


def _note_the_pack(now: Now, before: Now, plan: Plan, heard: str) -> None:
    notes = now.notes
    if "#enhance" in heard or plan.verb == "enhance":
        notes.can_enhance = bool(heard.strip())
    notes.feverish = "feel feverish" in heard or (notes.feverish and "feel purified" not in heard)
    if plan.verb == "pray":
        notes.prayed = now.turn
    if re.search(r"(nymph|monkey) steals", heard) and not now.mortal:
        notes.robbed = (now.place, now.turn)
    elif notes.robbed and re.search(r"kill the \w*( nymph|monkey)", heard):
        notes.robbed = None
    if notes.last_wish:
        _note_the_wish(now, heard)
    for used in (thing for thing in before.pack if thing.letter == plan.items[-1:]):
        _note_the_use(now, before, plan, heard, used)


def _note_the_wish(now: Now, heard: str) -> None:
    notes, granted = now.notes, re.search(r"\b([a-zA-Z]) - ", heard)
    kind, notes.last_wish = spoilers.type_in(notes.last_wish), ""
    notes.wishes_since_charge += 1
    for thing in now.pack:
        if granted and kind and thing.letter == granted[1]:
            notes.guesses[thing.look] = kind
        elif thing.kind == wishing.WAND:
            notes.wishing_wands.add(thing.letter)
    now.look_again()


def _note_the_use(now: Now, before: Now, plan: Plan, heard: str, used: Thing) -> None:
    notes = now.notes
    if plan.why == "testing a wand":
        notes.wands[used.look] = "attack" if any(sign in heard for sign in _ATTACKING) else "other"
        if "speed up" in heard:
            notes.guesses[used.look] = "wand of speed monster"
    elif plan.verb == "zap" and "Nothing happens" in heard:
        notes.wands[used.look + used.letter] = "empty"
    elif plan.why == "hastening":
        notes.hasted = True
    elif plan.why == "recharging":
        notes.recharged.add(used.letter)
        notes.wishes_since_charge = 0
        notes.wands.pop(used.look + used.letter, None)
    elif plan.why == "committing genocide":
        notes.wiped_out += 1
    elif plan.why == "using the horn":
        ills = {*now.status.fatal, *now.status.conditions} & _HORNS_HARM
        worse = bool(ills - {*before.status.fatal, *before.status.conditions})
        cured = len(now.status.conditions) < len(before.status.conditions) or "seems to" in heard
        notes.horn_mishaps = 0 if cured else notes.horn_mishaps + worse + (len(ills) >= 4)
        if notes.horn_mishaps > now.pressed(8):
            notes.bad_horn, notes.horn_mishaps = used.letter, 0


def _note_the_errand(now: Now, before: Now, plan: Plan, heard: str) -> None:
    notes = now.notes
    if "portal on this level" in heard or "The portal. I am" in heard:
        notes.portal_level = now.place
    if plan.verb == "chat" and "takes no notice" not in heard:
        notes.permitted = now.place == before.place
        notes.refused_until = now.turn + 1000 * (not notes.permitted)
    if "malign settles" in heard or "The rite fails" in heard:
        notes.tainted |= notes.held - {spoilers.AMULET}
    if plan.why == "lifting a curse":
        _note_the_cleansing(now, before, plan, heard)
    if plan.why in ("ringing the Bell", "charging the Bell"):
        notes.bell_is_spent = "no sound" in heard
        notes.rang_at = now.turn if "shrill" in heard else notes.rang_at
    notes.invoked |= "top of a stairwell" in heard
    if notes.held or now.status.depth >= 10 or now.on_the_planes:
        _note_relics(now, before, heard)


def _note_the_cleansing(now: Now, before: Now, plan: Plan, heard: str) -> None:
    held = now.using("weapon")
    if plan.verb == "read" and "scroll of remove curse" in now.notes.guesses.values():
        now.notes.tainted.clear()  # it was wished for blessed
    elif held and "fail to cast" not in heard and now.view.moves != before.moves:
        now.notes.tainted.discard(spoilers.kind_of(held))


def _note_relics(now: Now, before: Now, heard: str) -> None:
    notes = now.notes
    for name in spoilers.RELICS:
        if now.carrying(name):
            notes.held.add(name)
            notes.lost.pop(name, None)
        elif name in notes.held and name not in notes.lost:
            notes.lost[name] = (before.place, now.turn)
    if re.search(r"(Dark One|Wizard of Yendor) escapes upstairs", heard):
        above = Place(now.place.branch, now.place.floor - 1)
        notes.lost.update(dict.fromkeys(notes.lost, (above, now.turn)))
    if candelabrum := now.carrying(spoilers.CANDELABRUM):
        text = (
            next(row.text for row in now.view.inventory() if row.letter == candelabrum.letter)
            if "andl" in heard or "andelabrum" in heard
            else None
        )
        if text is not None:
            fitted = re.search(r"\((\d) candle", text)
            notes.candles_fitted, notes.lit = int(fitted[1]) if fitted else 0, ", lit)" in text
