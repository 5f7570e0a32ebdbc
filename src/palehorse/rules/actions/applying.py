"""Using tools."""

from collections.abc import Callable

from palehorse.content.objects import Use
from palehorse.content.terms import ATTRIBUTES, CURSED
from palehorse.content.traits import Trait
from palehorse.rules.actions import containers, dressing, locks, mining, trapping
from palehorse.rules.core import growth, items, knowledge, movement, status, tempers
from palehorse.rules.hazards import wetting
from palehorse.rules.queries import choosing, ground, insight
from palehorse.rules.queries.attributes import attribute
from palehorse.rules.queries.messages import say_of
from palehorse.rules.queries.senses import perceives
from palehorse.rules.queries.traits import has
from palehorse.rules.questions import WhichWay
from palehorse.rules.terrain import doors
from palehorse.rules.turn import Refused, Turn
from palehorse.rules.upkeep.timers import FLICKERS_WITH
from palehorse.world.geometry import STEP
from palehorse.world.item import Item, Timer

_HORN_CURES: tuple[Trait, ...] = (
    *("ill", "food-poisoned", "blind", "hallucinating", "nauseous", "confused", "stunned", "deaf"),
)


def apply(t: Turn) -> None:
    tool = choosing.from_pack(
        t, "use or apply", choosing.suiting(t, lambda kind: kind.use is not None)
    )
    use = t.kind(tool).use
    if use is None:
        raise Refused("You can't think how to use that.")
    USES[use](t, tool)


def _light(t: Turn, light: Item) -> None:
    if light.lit:
        wetting.snuff(t, light, t.you)
    elif light.charges <= 0:
        say_of(t, light, "{It} {it:have} nothing left to burn.")
    elif light.blessing == CURSED and t.dice.one_in(2):
        say_of(t, light, "{It} {it:flicker}, and {it:die}.")
    else:
        say_of(t, light, "{It} {it:are} now lit.")
        reserve = min(FLICKERS_WITH, light.charges // 2)
        items.set_timer(t, light, Timer("flicker", t.world.turn + light.charges - reserve))
        light.lit, light.charges = True, reserve
        t.you.changed()


def _blindfold(t: Turn, cloth: Item) -> None:
    (dressing.doff if cloth.slot == "eyes" else dressing.don)(t, cloth)


def _stethoscope(t: Turn, tool: Item) -> None:
    if has(t, t.you, "deaf"):
        raise Refused("You can't hear a thing.")
    spot = t.you.spot + STEP.get(t.need(WhichWay()), 0)
    patient = ground.creature_at(t, spot)
    if tool.blessing == CURSED and t.dice.one_in(2):
        t.say("You hear your own heartbeat.")
    elif patient:
        t.say(insight.vital_signs(t, patient))
        if not perceives(t, patient):
            knowledge.mark_unseen(t, spot)
    else:
        t.say(
            "It sounds hollow. There is a secret way here!"
            if doors.reveal(t, spot)
            else "You hear nothing special."
        )
    first, t.hero.listened_at = t.hero.listened_at != t.world.turn, t.world.turn
    if first:
        raise Refused


def _whistle(t: Turn, whistle: Item) -> None:
    t.say("You produce a high whistling sound.")
    tempers.make_noise(t, t.you.spot, 20 * t.you.level)


def _magic_whistle(t: Turn, whistle: Item) -> None:
    if whistle.blessing == CURSED and t.dice.one_in(2):
        _whistle(t, whistle)
        return
    t.say("You produce a strange whistling sound.")
    for pet in [who for who in t.level.monsters.values() if who.pet]:
        if (spot := ground.vacancy_near(t, pet, t.you.spot)) is not None:
            movement.arrive(t, pet, spot, "jump")
            if perceives(t, pet):
                knowledge.recognise(t, whistle)


def _unicorn_horn(t: Turn, horn: Item) -> None:
    you, hero = t.you, t.hero
    if horn.blessing == CURSED:
        _horn_backfires(t)
        return
    ailments: list[str] = [trait for trait in _HORN_CURES if trait in you.timed]
    for name in ATTRIBUTES:
        ailments += [name] * min(3, hero.peaks[name] - hero.attributes[name])
    cured = t.dice.shuffled(ailments)[: t.dice.below(t.dice.roll(2, 4 if horn.blessing else 2))]
    status.end(t, you, *(trait for trait in _HORN_CURES if trait in cured))
    for name in ATTRIBUTES:
        if name in cured:
            growth.shift_attribute(t, name, cured.count(name))
    if not cured:
        t.say("Nothing seems to happen." if ailments else "Nothing happens.")


def _horn_backfires(t: Turn) -> None:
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


USES: dict[Use, Callable[[Turn, Item], None]] = {
    "container": containers.rummage,
    "key": locks.use_key,
    "light": _light,
    "blindfold": _blindfold,
    "stethoscope": _stethoscope,
    "whistle": _whistle,
    "magic-whistle": _magic_whistle,
    "unicorn-horn": _unicorn_horn,
    "dig": mining.start,
    "set-trap": trapping.start_setting,
}
