"""Writing on the floor."""

from string import ascii_lowercase
from typing import Literal, NamedTuple

from palehorse.content.effects import does, first
from palehorse.content.schema.effects import Beam, Ray
from palehorse.content.schema.objects import ObjectType
from palehorse.content.terms import WORN_SLOTS
from palehorse.content.terrain import Terrain
from palehorse.content.traits import Trait
from palehorse.rules.actions.magic import zapping
from palehorse.rules.context import Context, Refused
from palehorse.rules.core import conduct, knowledge, status
from palehorse.rules.effects import chains
from palehorse.rules.effects.use import Use
from palehorse.rules.effects.zaps import beams
from palehorse.rules.making import monsters
from palehorse.rules.queries import choosing, gear, objects
from palehorse.rules.queries.places import ground, works
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import item_names
from palehorse.rules.queries.words.messages import say_of
from palehorse.rules.questions import Line, YesNo
from palehorse.rules.religion import altars
from palehorse.state.item import Item
from palehorse.state.level import Engraving

_LONGEST = 200
_SLIPS: dict[Trait, int] = {"blind": 11, "confused": 7, "stunned": 4, "hallucinating": 2}
_VERBS = {
    "dust": "write in the dust",
    "ink": "scrawl on the {}",
    "carved": "engrave in the {}",
    "burned": "burn words into the {}",
}
_FELT = {
    "digging": "The floor trembles under the wand.",
    "fire": "The wand grows hot in your hand.",
    "shock": "Your hair stands on end.",
}


class Pen(NamedTuple):
    medium: Literal["dust", "ink", "carved", "burned"] = "dust"
    slow: bool = False
    blade: Item | None = None
    """It dulls as it goes."""
    marker: Item | None = None
    dazzles: bool = False


def is_stylus(kind: ObjectType) -> bool:
    return kind.category in ("weapon", "wand", "gem", "ring") or kind.use in ("marker", "towel")


def engrave(t: Context) -> None:
    spot = t.you.spot
    ground.insist_on_floor(t)
    if not ground.has_floor(t, spot) or t.level.terrain[spot] in (Terrain.FOUNTAIN, Terrain.FORGE):
        raise Refused(f"You can't write on the {ground.surface(t, spot)}.")
    tool = choosing.from_pack_or_hands(t, "write with", choosing.suiting(t, is_stylus))
    if tool and (tool.slot in WORN_SLOTS and t.kind(tool).armor):
        raise Refused("You can't write with something that you are wearing.")
    if not gear.has_free_hand(t, t.you) and tool is not t.you.using("weapon"):
        raise Refused("You have no free hand to write with.")
    if t.level.terrain[spot] == Terrain.ALTAR:
        altars.insult(t, spot)
    elif t.level.terrain[spot] == Terrain.GRAVE:
        _deface_grave(t, tool)
    elif tool and t.kind(tool).use == "towel":
        _wipe_out(t)
    else:
        _write(t, tool)


def _deface_grave(t: Context, tool: Item | None) -> None:
    spent = t.level.fixture(t.you.spot).spent
    if tool is None or "ghoul" in spent:
        raise Refused("You would only smudge the headstone.")
    spent.append("ghoul")
    t.say("You disturb the dead!")
    monsters.summon(t, t.staples.grave_guard, t.you.spot)


def _wipe_out(t: Context) -> None:
    old = t.level.engravings.get(t.you.spot)
    if old is None or old.medium not in ("dust", "ink"):
        raise Refused("There is nothing here that a towel would wipe out.")
    t.say("You wipe out the message.")
    del t.level.engravings[t.you.spot]


def _write(t: Context, tool: Item | None) -> None:
    spot, wand = t.you.spot, tool is not None and t.kind(tool).category == "wand"
    pen = _try_wand(t, tool) if tool and wand else _pen(t, tool)
    kept = _existing_text(t, pen)
    verb = _VERBS[pen.medium].format(ground.surface(t, spot))
    text = None
    if kept is not None:
        t.say(
            f"You {verb} with {item_names.brief(t, tool, 'your', 1) if tool else 'your fingertip'}."
        )
        text = t.ask(Line(f"What do you want to {verb.replace(' words', '')} here?"))
    if kept is None or not text or not text.strip():
        if wand:
            return
        raise Refused("Never mind.")
    text = _dull(t, pen.blade, text.strip()) if pen.blade else text.strip()
    text = _spend_ink(t, pen.marker, text) if pen.marker else text
    if text.lower() != "x":
        conduct.breach(t, "illiterate")
    # A riddle that ignored a smudged answer would seem to be calling it wrong.
    smudges = pen.medium == "dust" and not works.awaits_a_word(t, spot)
    written = "".join(_shaky(t, letter, smudges) for letter in text)
    if spot in t.level.engravings and not kept:
        t.say("That wipes out what was written here.")
    t.level.engravings[spot] = Engraving((kept + written)[:_LONGEST], pen.medium)
    letters = len(text.replace(" ", ""))
    status.give(t, t.you, "occupied", letters if pen.slow else letters // 10)
    if pen.dazzles:
        status.dazzle(t, t.you, t.dice.die(50))


def _existing_text(t: Context, pen: Pen) -> str | None:
    """What the new text is added to, or None if nothing can be written."""
    old = t.level.engravings.get(t.you.spot)
    if old is None:
        return ""
    if old.medium == pen.medium:
        answer = t.ask(YesNo("Do you want to add to the current engraving?", "ynq", "y"))
        if answer != "n":
            return old.text if answer == "y" else None
    if pen.medium in ("dust", "ink") and old.medium not in ("dust", "ink"):
        t.say("You can't wipe out what is written here.")
        return None
    return ""


def _pen(t: Context, tool: Item | None) -> Pen:
    if tool is None:
        return Pen()
    kind = t.kind(tool)
    look = objects.dealt_appearance(t, kind)
    if kind.use == "marker":
        if tool.charges <= 0:
            raise Refused("Your marker has dried out.")
        return Pen("ink", marker=tool)
    if "carves" in kind.tags and tool.blessing >= 0:
        return Pen("carved")
    if "hard" in kind.tags or (look and look.hard):
        return Pen("carved", slow=True)
    if kind.weapon and kind.weapon.blade and tool.enchantment > -3:
        return Pen("carved", slow=True, blade=tool)
    return Pen()


def _try_wand(t: Context, wand: Item) -> Pen:
    kind, spot = t.kind(wand), t.you.spot
    if not zapping.spend_charge(t, wand) or not kind.effect:
        return Pen()
    if not kind.aimed:
        chains.work(t, kind.effect, Use(t.you, "wand", wand))
        return Pen()
    ray, beam = first(t.catalogue, kind.effect, Ray), first(t.catalogue, kind.effect, Beam)
    element, digs = ray.element if ray else None, does(t.catalogue, kind.effect, "digging")
    blind = has(t, t.you, "blind")
    if blind and (felt := _FELT.get(element or "digging" * digs)):
        t.say(felt)
    elif kind.engraves and (not blind or does(t.catalogue, kind.effect, "strike")):
        t.say(kind.engraves.format(surface=ground.surface(t, spot)))
    old = t.level.engravings.get(spot)
    if old and element == "cold" and old.medium == "burned":
        del t.level.engravings[spot]
    elif beam:
        beams.erase(t, chains.beam_of(beam), spot)
    if old and spot not in t.level.engravings and not blind:
        t.say(f"The engraving on the {ground.surface(t, spot)} vanishes!")
    if not digs and element not in ("fire", "shock"):
        return Pen()
    knowledge.recognise(t, wand)
    return Pen("burned" if element else "carved", dazzles=element == "shock")


def _dull(t: Context, blade: Item, text: str) -> str:
    """A blade loses a point for every two letters, and gives out at -3."""
    most = 2 * (blade.enchantment + 3) + 1
    blade.enchantment -= max(1, min(len(text), most) // 2)
    say_of(t, blade, "{It} {it:get} duller.")
    return text[:most]


def _spend_ink(t: Context, marker: Item, text: str) -> str:
    text = text[: 2 * marker.charges]
    marker.charges -= max(1, len(text) // 2)
    if not marker.charges:
        t.say("Your marker dries out.")
    return text


def _shaky(t: Context, letter: str, smudges: bool) -> str:
    odds = [one_in for trait, one_in in _SLIPS.items() if has(t, t.you, trait)]
    if letter != " " and any(map(t.dice.one_in, [*odds, *([25] if smudges else [])])):
        return t.dice.pick(ascii_lowercase)
    return letter
