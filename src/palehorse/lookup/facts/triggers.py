"""What a trigger, a hide or a stunt does."""

from palehorse.content.contents import Catalogue
from palehorse.content.grammar import capital
from palehorse.content.schema.effects import Trigger
from palehorse.content.schema.impacts import WAYS, Choosy
from palehorse.content.schema.species import Hide, Stunt
from palehorse.lookup.facts import effects, words
from palehorse.lookup.facts.fact import Fact
from palehorse.lookup.facts.scene import ITSELF, TARGET, YOU, Party, Scene

_WAYS = {"melee": "in melee", "reach": "at reach", "missile": "thrown or shot"}
_SHARES = {0: "no damage", 50: "half damage", 200: "double damage", 300: "triple damage"}


def facts(
    content: Catalogue, triggers: tuple[Trigger, ...], bearer: Party, level: int | None = None
) -> list[Fact]:
    s = Scene(content, "nature", bearer, bearer, level=level)
    return [Fact(words.glossary().occasions[each.on], _trigger(s, each)) for each in triggers]


def _trigger(s: Scene, trigger: Trigger) -> str:
    other = YOU if s.source is ITSELF else TARGET
    target = other if trigger.on in ("hit", "struck", "death") else s.source
    proviso = effects.provided(s, trigger.only, trigger.unless)
    said = effects.told(s.on(target), trigger.effect)
    if proviso is None or not said:
        return ""
    when = [
        f"by {blows(trigger)}" * trigger.is_choosy,
        "even by the blow that kills" * trigger.dying,
        proviso.text,
        f"at most every {trigger.rest} turns" * bool(trigger.rest),
    ]
    opening = capital(", ".join(filter(None, when)))
    return effects.finished(s, [f"{opening}: {words.lower(said[0])}", *said[1:]] if opening else said)


def blows(choosy: Choosy) -> str:
    """Such as "iron, thrown or shot", or "any blow but from silver"."""
    every_way = set(choosy.by) == set(WAYS)
    text = "any blow or missile" if every_way or not choosy.by else words.sorts(choosy.by)
    if choosy.and_by and set(choosy.and_by) <= set(WAYS):
        ways = words.series((_WAYS[way] for way in choosy.and_by), "or")
        text = f"{text if choosy.by else 'any blow'} {ways}"
    elif choosy.and_by:
        text += f" that is also {words.sorts(choosy.and_by)}"
    return text + f", except {words.sorts(choosy.not_by)}" * bool(choosy.not_by)


def hide(line: Hide) -> str:
    if line.draws and line.percent == 100:
        return f"It is never missed by {blows(line)}."
    share = _SHARES.get(line.percent, f"{line.percent}% damage")
    parts = [
        f"It takes {share} from {blows(line)}",
        f" of the material that hurt it in the last {words.several(line.repeated_within, 'turn')}"
        * bool(line.repeated_within),
        f", while it is {words.trait(line.during).state or line.during}" if line.during else "",
        ", which never misses" * line.draws,
    ]
    return words.sentence("".join(parts))


def stunt(content: Catalogue, move: Stunt, level: int) -> str:
    reach = "beside it" if move.within == 1 else f"within {words.number(move.within)} squares"
    reach += f", but over {words.number(move.beyond)} away" * bool(move.beyond)
    return words.prose(
        [
            f"With a foe {'in line ' * move.aimed}{reach}, it stands still for "
            f"{words.several(move.turns, 'turn')}, and then acts",
            effects.text(Scene(content, "nature", ITSELF, ITSELF, level=level), move.effect),
            f"It needs {words.several(move.rest, 'turn')} before the next",
        ]
    )
