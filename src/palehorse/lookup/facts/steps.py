"""Each kind of step in words, less its conditions and whatever it leads on to.

A wording opens with a verb, so that "it" can go before it, and has no last full stop.
"""

from collections.abc import Callable
from typing import Any, Final

from palehorse.content.grammar import an, capital, plural
from palehorse.content.schema import effects as kinds
from palehorse.content.terms import by_blessing
from palehorse.lookup.facts import words
from palehorse.lookup.facts.scene import ITSELF, Scene

_GOES_WITHOUT_SAYING = ("half-spell-damage", "half-physical-damage")
_PIECES = {
    "weapon": "{whose} weapon",
    "armor": "a piece of {whose} armor",
    "arms": "{whose} weapon or a piece of armor",
    "loose": "one loose thing from {whose} pack",
    "pack": "one thing in {whose} pack",
}
_SPOILS = {"rust": "Rusts", "burn": "Burns", "corrode": "Corrodes", "rot": "Rots"}
_RUINS = {
    "fire": "scrolls, spellbooks and potions",
    "cold": "potions",
    "shock": "wands and rings",
}


def _turns(amount: str) -> str:
    return "one turn" if amount == "1" else f"{amount} turns"


def _halved(s: Scene, step: kinds.Grant | kinds.Damage) -> str:
    by = [str(each) for each in step.halved_by if str(each) not in _GOES_WITHOUT_SAYING]
    if any(map(s.settles, by)):
        return " (halved)"
    return f" (half with {words.series(map(words.noun, by), 'or')})" if by else ""


def _grant(s: Scene, step: kinds.Grant) -> str:
    name = str(step.trait)
    if name == "fleeing" and s.target is ITSELF:
        return "Flees" + (f" for {_turns(s.dice(step.turns))}" if step.turns else "")
    act = s.say(words.trait(name).gives or f"Gives {{whom}} {words.noun(name)}")
    if step.turns and not (step.lasts_if_blessed and s.blessing > 0):
        return f"{act} for {_turns(s.dice(step.turns))}{_halved(s, step)}"
    wears_off = s.settles("monster") and name in ("confused", "stunned", "fleeing")
    return act if wears_off else f"{act} for good"


def _cures(s: Scene, traits: tuple[str, ...]) -> str:
    verbs = [words.trait(each).ends for each in words.in_order(traits)]
    if verbs and all(verbs):
        return s.say(f"{capital(words.series(verbs))} {{whom}}")
    return s.say(f"Cures {{whom}} of {words.series(map(words.noun, traits))}") if traits else ""


def _heal(s: Scene, step: kinds.Heal) -> str:
    amount, growth = step.amount and s.dice(step.amount), by_blessing(step.growth, s.blessing)
    parts = [
        s.say(f"Heals {{whom}} by {amount}" if amount else "Heals {whom} fully")
        + f", and if that overflows raises the maximum by {growth}" * bool(growth),
        _cures(s, by_blessing(step.cures, s.blessing)),
        "Restores a lost level" * (step.restores_level and s.blessing > 0),
    ]
    return ". ".join(filter(None, parts))


def _damage(s: Scene, step: kinds.Damage) -> str:
    element = f"{step.element.replace('-', ' ')} " if step.element else ""
    text = s.say(f"Does {s.dice(step.dice)} {element}damage to {{whom}}") + _halved(s, step)
    return (
        text + " for each piece of armor" * step.per_piece + ", but never kills" * step.never_kills
    )


def _haste(s: Scene, step: kinds.Haste) -> str:
    if s.settles("hero") and step.turns:
        return f"Makes you very fast for {_turns(s.dice(step.turns))}"
    return "Makes you fast for good" if s.settles("hero") else s.say("Speeds {whom} up")


def _vanish(s: Scene, step: kinds.Vanish) -> str:
    passing = step.turns and not s.settles("monster") and _turns(s.dice(step.turns))
    return s.say(f"Makes {{whom}} invisible for {passing or 'good'}")


def _shift(s: Scene, step: kinds.Shift) -> str:
    what = words.attribute(step.attribute) if step.attribute else "one attribute"
    text = f"{'Lowers' if step.lowers else 'Raises'} {what} by {s.dice(step.by)}"
    return "" if s.settles("monster") else text


def _energy(s: Scene, step: kinds.Energy) -> str:
    amount = s.dice(step.by)
    if s.settles("monster"):
        return s.say(f"Stops {{whom}} breathing or casting for {_turns(amount)}") * step.lowers
    verb = "Lowers" if step.lowers else "Raises"
    return f"{verb} your maximum energy by {amount}, and your energy by three times that"


def _summon(s: Scene, step: kinds.Summon) -> str:
    count, names = s.dice(step.count), step.monsters or ("monster",)
    sides = {
        "own": "",
        "hostile": ", awake and hostile",
        "source": " to fight for it" if s.source.subject == "it" else ", tame",
    }
    if count == "1":
        who = words.series((words.one(s.content, name) for name in names), "or")
    else:
        who = f"{count} {words.series(map(plural, names), 'or')}"
    return f"Makes {who}{sides[step.side]}"


def _lay(s: Scene, step: kinds.Lay) -> str:
    tough = ", which no strength tears and no fire burns" * step.tough
    return s.say(f"Springs {an(step.trap)} on {{whom}}{tough}")


def _light(s: Scene, step: kinds.Light) -> str:
    text = f"{'Darkens' if step.dark else 'Lights'} all within {s.dice(step.radius)} squares"
    return text + s.say(", and puts out {whose} lights") * step.dark


def _blast(s: Scene, step: kinds.Blast) -> str:
    element = f"{step.element.replace('-', ' ')} " if step.element else ""
    return f"Explodes for {s.dice(step.dice)} {element}damage, which reaches the squares around"


def _miasma(s: Scene, step: kinds.Miasma) -> str:
    return (
        f"Fouls the air within {words.several(step.reach, 'square')} for "
        f"{_turns(s.dice(step.turns))}. That does up to {s.dice(step.strength)} a turn to whoever "
        "breathes it without poison resistance, but takes nobody below half health"
    )


def _stir(s: Scene, step: kinds.Stir) -> str:
    return (
        f"Makes the corpse get up after {_turns(s.dice(step.turns))}, once, with {step.vigour}% "
        "of its hit points, if it is left where it lies"
    )


def _tithe(s: Scene, step: kinds.Tithe) -> str:
    hunger = s.dice(step.hunger)
    failing = f", or failing that {hunger} nutrition" * (hunger != "0")
    return s.say(f"Takes the best food that is loose in {{whose}} pack{failing}")


def _ray(s: Scene, step: kinds.Ray) -> str:
    by_level = "(level/2+1)" if s.level is None else s.level // 2 + 1
    return words.glossary().elements[step.element].format(dice=step.dice or by_level).rstrip(".")


def _beam(s: Scene, step: kinds.Beam) -> str:
    return words.glossary().things[step.things].rstrip(".") if step.things else ""


def _piece(s: Scene, step: kinds.OnGear) -> str:
    return s.say(_PIECES[step.among]) + f" ({words.sorts(step.of)})" * bool(step.of)


def _spoil(s: Scene, step: kinds.Spoil) -> str:
    if step.how == "shatter":
        return f"Shatters {_piece(s, step)} that is brittle"
    if step.how == "eat":
        return f"Eats a point of enchantment from {_piece(s, step)}, and all of it at -3"
    return f"{_SPOILS[step.how]} {_piece(s, step)}"


def _cue(s: Scene, step: kinds.Cue) -> str:
    who = words.series(words.monsters(s.content, name) for name in step.monsters)
    # Leaving the stage is the story's business, and would give its ending away.
    return f"Makes {who} {step.turns}" if step.turns and step.turns != "away" else ""


def _stampede(s: Scene, step: kinds.Stampede) -> str:
    lanes = "a lane" if step.lanes == 1 else f"up to {words.number(step.lanes)} lanes"
    rest = f", at most every {step.rest} turns" * bool(step.rest)
    return s.say(
        f"Raises dust in {lanes} through {{whom}}{rest}. Two turns later a herd runs there"
    )


def _bind(s: Scene, step: kinds.Bind) -> str:
    gifts = f", with {words.series(map(words.noun, step.traits))}" * bool(step.traits)
    return (
        f"Gives you {words.one(s.content, step.monster)} as a companion{gifts}. It keeps two "
        f"levels above you, and comes back {step.returns} turns after it is slain or lost"
    )


def _push(s: Scene, step: kinds.Push) -> str:
    squares = s.dice(step.distance)
    return s.say(f"Knocks {{whom}} back {'a square' if squares == '1' else f'{squares} squares'}")


WORDINGS: Final[dict[type[kinds.Step], Callable[[Scene, Any], str]]] = {
    kinds.Do: lambda s, step: "",
    kinds.Say: lambda s, step: "",
    kinds.Recite: lambda s, step: "",
    kinds.Grant: _grant,
    kinds.Cure: lambda s, step: _cures(s, step.traits),
    kinds.Heal: _heal,
    kinds.Damage: _damage,
    kinds.Ruin: lambda s, step: s.say(f"May destroy {{whose}} {_RUINS[step.element]}"),
    kinds.Haste: _haste,
    kinds.Slow: lambda s, step: (
        "Takes away your intrinsic speed" if s.settles("hero") else s.say("Slows {whom} down")
    ),
    kinds.Vanish: _vanish,
    kinds.Shift: _shift,
    kinds.Energy: _energy,
    kinds.Nourish: lambda s, step: f"Gives {s.dice(step.amount)} nutrition",
    kinds.Summon: _summon,
    kinds.Lay: _lay,
    kinds.Light: _light,
    kinds.Blast: _blast,
    kinds.Miasma: _miasma,
    kinds.Stir: _stir,
    kinds.Raise: lambda s, step: f"Raises every whole corpse in view within {step.radius} squares",
    kinds.Tithe: _tithe,
    kinds.Ray: _ray,
    kinds.Beam: _beam,
    kinds.Cue: _cue,
    kinds.Stampede: _stampede,
    kinds.Bind: _bind,
    kinds.Spoil: _spoil,
    kinds.Recast: lambda s, step: f"Turns {_piece(s, step)} to {step.into}",
    kinds.Seize: lambda s, step: f"Takes {_piece(s, step)}",
    kinds.Push: _push,
    kinds.Swap: lambda s, step: s.say("Changes places with {whom}"),
    kinds.Charge: lambda s, step: f"Runs up to {step.distance} squares in a line",
    kinds.Split: lambda s, step: s.say("Splits {whom} in two"),
    kinds.Grow: lambda s, step: s.say(f"Raises {{whom}} a level, up to level {step.up_to}"),
    kinds.Frost: lambda s, step: s.say(
        f"Freezes the water beside {{whom}}, and the floor for {_turns(s.dice(step.turns))}"
    ),
}
