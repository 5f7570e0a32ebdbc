"""Noting how far the game has got: the Quest, the three relics, the rite and the Amulet."""

import re

from palehorse.bot.reference import spoilers
from palehorse.bot.reference.plans import Plan
from palehorse.bot.reference.situation import Now

_LONGEST_RAID = 3000
_TAKING = re.compile(
    r"(\w+) (?:stole|picks up) (?:the (?:Amulet|Bell|Book|Cand)|an? (?:engraved|papyrus|candel))"
)


def keep_track(now: Now, before: Now, plan: Plan, heard: str) -> None:
    notes = now.notes
    if "portal on this level" in heard or "The portal. I am" in heard:
        notes.portal_level = now.place
    if plan.verb == "chat" and "takes no notice" not in heard:
        notes.permitted = now.place == before.place
        notes.refused_until = now.turn + 1000 * (not notes.permitted)
    if "malignant aura" in heard or "The rite fails" in heard:
        notes.tainted |= notes.held - {spoilers.AMULET}
    notes.spoiled_rites += "The rite fails" in heard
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


def _count_the_amulets(now: Now, before: Now) -> None:
    """The Wizard steals only the real one, and a fake left in the pack must not hide that."""
    notes = now.notes
    held, had = spoilers.amulets(now.pack), spoilers.amulets(before.pack)
    if held and not notes.amulet:
        notes.amulet = held[0].letter
    if len(held) > len(had):
        notes.bereft = None
    elif len(held) < len(had) and not any("imitation" in thing.kind for thing in now.pack):
        notes.bereft = (before.place, now.turn)
    if notes.bereft:
        notes.lost.setdefault(spoilers.AMULET, notes.bereft)


def _follow_the_thief(now: Now, heard: str) -> None:
    """Others of the covetous take the stairs too, and are not to be followed."""
    notes = now.notes
    if takers := _TAKING.findall(heard):
        notes.thief = "" if takers[-1] == "It" else takers[-1]
    elif not notes.lost:
        notes.thief = ""
    if notes.thief and re.search(rf"You (kill|destroy) [\w ]*{notes.thief}!", heard) and not takers:
        notes.thief = "nobody"
    if any(notes.thief in ("", name) for name in re.findall(r"([A-Z]\w+) escapes upstairs", heard)):
        above = now.along(now.place, -1)
        notes.lost.update(dict.fromkeys(notes.lost, (above, now.turn)))
        notes.bereft = notes.bereft and (above, now.turn)


def _note_relics(now: Now, before: Now, heard: str) -> None:
    notes = now.notes
    for name in spoilers.RELICS:
        if now.carrying(name):
            notes.held.add(name)
            notes.lost.pop(name, None)
        elif name in notes.held and name not in notes.lost:
            notes.lost[name] = (before.place, now.turn)
    _count_the_amulets(now, before)
    if "kill the high priest" in heard and now.page.landmark == spoilers.SANCTUM:
        notes.lost[spoilers.AMULET] = (now.place, now.turn)  # a demon prince may be there first
    baffled = now.page.landmark == spoilers.SANCTUM and now.page.turns > _LONGEST_RAID
    if baffled and spoilers.AMULET not in notes.held:  # its keeper has fled with it
        notes.lost.setdefault(spoilers.AMULET, (now.place, now.turn))
    _follow_the_thief(now, heard)
    candelabrum = now.carrying(spoilers.CANDELABRUM)
    if candelabrum and re.search("candle|candelabrum", heard, re.IGNORECASE):
        text = next(row.text for row in now.view.inventory() if row.letter == candelabrum.letter)
        fitted = re.search(r"\((\d) candle", text)
        notes.candles_fitted, notes.lit = int(fitted[1]) if fitted else 0, ", lit)" in text
