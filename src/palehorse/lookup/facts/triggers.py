"""What a trigger, a hide or a stunt does."""

from palehorse.content.contents import Catalogue
from palehorse.content.effects import first
from palehorse.content.grammar import capital
from palehorse.content.schema.effects import Heal, Trigger
from palehorse.content.schema.impacts import WAYS, Choosy
from palehorse.content.schema.species import Hide, Stunt
from palehorse.lookup.facts import effects, words
from palehorse.lookup.facts.fact import Fact
from palehorse.lookup.facts.provisos import after, provided
from palehorse.lookup.facts.scene import ITSELF, TARGET, YOU, Party, Scene

_WAYS = {"melee": "in melee", "reach": "at reach", "missile": "thrown or shot"}
_SHARES = {0: "no damage", 50: "half damage", 200: "double damage", 300: "triple damage"}


def facts(content: Catalogue, triggers: tuple[Trigger, ...], bearer: Party) -> list[Fact]:
    s = Scene(content, "nature", bearer, bearer)
    return [Fact(words.glossary().occasions[each.on], _trigger(s, each)) for each in triggers]


def _trigger(s: Scene, trigger: Trigger) -> str:
    other = YOU if s.source is ITSELF else TARGET
    target = other if trigger.on in ("hit", "struck", "death") else s.source
    proviso = provided(s, trigger.only, trigger.unless)
    said = effects.told(s.on(target), trigger.effect)
    if proviso is None or not said:
        return ""
    if trigger.on == "felled" and first(s.content, trigger.effect, Heal):
        said.append("That saves its life" if s.source is ITSELF else "That saves your life")
    when = [
        f"by {blows(trigger)}" * trigger.is_choosy,
        "even by the blow that kills" * trigger.dying,
        proviso.text,
        f"at most every {trigger.rest} turns" * bool(trigger.rest),
    ]
    opening = capital(", ".join(filter(None, when)))
    if opening:
        said[0] = f"{opening}{',' if ': ' in said[0] else ':'} {words.lower(said[0])}"
    return effects.finished(said)


def blows(choosy: Choosy) -> str:
    """Such as "iron, thrown or shot", or "any blow but from silver"."""
    ways = [each for each in (choosy.by, choosy.and_by) if each and set(each) <= set(WAYS)]
    things = [words.sorts(each) for each in (choosy.by, choosy.and_by) if each and each not in ways]
    text = " that is also ".join(things) or "any blow or missile"
    if ways and set(ways[0]) != set(WAYS):
        how = words.series((_WAYS[way] for way in ways[0]), "or")
        text = f"{text}, {how}" if things else f"anything {how}"
    return text + f", except {words.sorts(choosy.not_by)}" * bool(choosy.not_by)


def hide(line: Hide) -> str:
    if line.draws and line.percent == 100:
        return f"It is never missed by {blows(line)}."
    share = _SHARES.get(line.percent, f"{line.percent}% of the damage")
    if line.percent > max(_SHARES) and not line.percent % 100:
        share = f"{words.number(line.percent // 100)} times the damage"
    parts = [
        f"It takes {share} from {blows(line)}",
        f" of the material that hurt it in the last {words.several(line.repeated_within, 'turn')}"
        * bool(line.repeated_within),
        f", while it is {words.trait(line.during).state or line.during}" if line.during else "",
        ", which never misses" * line.draws,
    ]
    return words.sentence("".join(parts))


def stunt(content: Catalogue, move: Stunt) -> str:
    reach = "beside it" if move.within == 1 else f"within {words.number(move.within)} squares"
    reach = f"{move.beyond + 1}-{move.within} squares off" if move.beyond else reach
    return words.prose(
        [
            f"With a foe {'in line ' * move.aimed}{reach}, it stands still for "
            f"{words.several(move.turns, 'turn')}",
            after(
                "After that", effects.told(Scene(content, "nature", ITSELF, ITSELF), move.effect)
            ),
            f"It needs {words.several(move.rest, 'turn')} before the next",
        ]
    )
