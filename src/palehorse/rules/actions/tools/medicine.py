"""The stethoscope and the unicorn horn."""

from palehorse.content.terms import ATTRIBUTES, CURSED
from palehorse.content.traits import Trait
from palehorse.rules.context import Context, Refused
from palehorse.rules.core import growth, items, knowledge, movement, status
from palehorse.rules.queries.attributes import attribute
from palehorse.rules.queries.customs import customs
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.places.senses import perceives
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import insight, names
from palehorse.rules.queries.words.messages import tell
from palehorse.rules.questions import WhichWay
from palehorse.rules.rolls.combat import takes_effect
from palehorse.rules.terrain import doors
from palehorse.state.creature import Creature
from palehorse.state.geometry import STEP, Spot
from palehorse.state.item import Item

_MOVES_APART = 100
_HORN_CURES: tuple[Trait, ...] = (
    *("ill", "food-poisoned", "blind", "hallucinating", "nauseous", "confused", "stunned", "deaf"),
)


def stethoscope(t: Context, tool: Item) -> None:
    if has(t, t.you, "deaf"):
        raise Refused("You can't hear a thing.")
    direction = t.need(WhichWay())
    spot = t.you.spot + STEP.get(direction, 0)
    patient = ground.creature_at(t, spot)
    if (engulfer := ground.engulfer(t)) and direction != "self":
        _listen_from_inside(t, engulfer)
    elif tool.blessing == CURSED and t.dice.one_in(2):
        t.say("You hear your own heartbeat.")
    elif direction == "down" and t.you.mount:
        t.say(insight.vital_signs(t, t.you.mount))
    elif direction in ("up", "down"):
        surface = "ceiling" if direction == "up" else ground.surface(t, spot)
        finding = _post_mortem(t, spot) if direction == "down" else ""
        t.say(finding or f"The {surface} seems healthy enough.")
    elif patient:
        if spot != t.you.spot and movement.unmask(t, patient):
            t.say(f"That is really {names.a(t, patient)}.")
        t.say(insight.vital_signs(t, patient))
        if not perceives(t, patient):
            knowledge.mark_unseen(t, spot)
    else:
        t.say(
            "It sounds hollow. There is a secret way here!"
            if doors.reveal(t, spot)
            else _post_mortem(t, spot) or "You hear nothing special."
        )
    # A fast hero has several moves in a turn, told apart by the movement that is left.
    move = t.world.turn * _MOVES_APART + t.you.movement
    first, t.hero.lately.listened_at = t.hero.lately.listened_at != move, move
    if first:
        raise Refused


def _listen_from_inside(t: Context, engulfer: Creature) -> None:
    one_in = 10 if customs(t).physician else 3
    if has(t, engulfer, "whirly") and t.dice.fold(takes_effect, 1, one_in):
        tell(t, "You can hear nothing over the rush of {a}.", engulfer, t.you)
    else:
        t.say(insight.vital_signs(t, engulfer))


def _post_mortem(t: Context, spot: Spot) -> str:
    """What is made of the topmost corpses or statue on a square, or "" if there are none."""
    pile = items.pile_at(t, spot) if ground.reaches_floor(t) else []
    patient = next((i for i in pile if i.kind in (t.staples.corpse, t.staples.statue)), None)
    if patient is None:
        return ""
    expert = customs(t).physician
    if patient.kind == t.staples.corpse:
        rising = any(item.timer and item.timer.event == "revive" for item in pile)
        return f"The patient is {'only mostly ' if expert and rising else ''}dead."
    trap = t.level.traps.get(spot)
    alive = trap is not None and trap.kind == "statue trap"
    health = "extraordinary" if alive else "remarkable" if patient.contents else "fine"
    return f"For a statue, the patient is in {health if expert else 'fine'} health."


def unicorn_horn(t: Context, horn: Item) -> None:
    if horn.blessing == CURSED:
        _horn_backfires(t)
    else:
        purify(t, horn.blessing)


def purify(t: Context, blessing: int) -> None:
    you, hero = t.you, t.hero
    ailments: list[str] = [trait for trait in _HORN_CURES if trait in you.timed]
    for name in ATTRIBUTES:
        ailments += [name] * min(3, hero.progress.peaks[name] - hero.attributes[name])
    cured = t.dice.shuffled(ailments)[: t.dice.below(t.dice.roll(2, 4 if blessing else 2))]
    status.end(t, you, *(trait for trait in _HORN_CURES if trait in cured))
    for name in ATTRIBUTES:
        if name in cured:
            growth.shift_attribute(t, name, cured.count(name))
    if not cured:
        t.say("Nothing seems to happen." if ailments else "Nothing happens.")


def _horn_backfires(t: Context) -> None:
    roll = t.dice.below(13) // 2
    if roll == 0:
        status.sicken(
            t, "ill", 20 + t.dice.below(attribute(t, "con")), "killed by a cursed unicorn horn"
        )
    elif roll == 1:
        growth.shift_attribute(t, t.dice.pick(ATTRIBUTES), -1)
    else:
        afflictions: tuple[Trait, ...] = ("blind", "confused", "stunned", "hallucinating", "deaf")
        status.give(t, t.you, afflictions[roll - 2], t.dice.between(10, 99))
