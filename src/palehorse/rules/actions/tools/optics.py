"""The camera, the mirror and the crystal ball."""

from string import ascii_letters, punctuation

from palehorse.content.terms import CURSED
from palehorse.content.terrain import CLEAR
from palehorse.content.traits import Trait
from palehorse.rules.actions.moving import walking
from palehorse.rules.ailments import petrification
from palehorse.rules.context import Cause, Context, Refused
from palehorse.rules.core import attitudes, harm, items, knowledge, movement, status
from palehorse.rules.effects import detection
from palehorse.rules.effects.steps import places
from palehorse.rules.hazards import teleport
from palehorse.rules.queries import gear, objects
from palehorse.rules.queries.attributes import attribute
from palehorse.rules.queries.places.senses import sees_self
from palehorse.rules.queries.traits import has, is_helpless, is_sightless
from palehorse.rules.queries.words import names
from palehorse.rules.queries.words.messages import say_of, tell_seen
from palehorse.rules.queries.words.sights import behold, behold_of, tint
from palehorse.rules.questions import WhichWay, YesNo
from palehorse.state.creature import Creature
from palehorse.state.geometry import INSIDE, STEP, Step, squared
from palehorse.state.item import Item

_SYMBOLS = ascii_letters + punctuation + "0"


def _first_in_line(t: Context, step: Step) -> Creature | None:
    spot = t.you.spot + step
    while CLEAR[t.level.terrain[spot]] and INSIDE[spot]:
        if who := t.level.monster_at(spot):
            return who
        spot += step
    return None


def camera(t: Context, tool: Item) -> None:
    direction = t.need(WhichWay())
    if tool.charges <= 0:
        t.say("Nothing happens.")
        return
    tool.charges -= 1
    if direction == "self" or (tool.blessing == CURSED and t.dice.one_in(2)):
        behold(t, "The flash goes off in your face.", felt="The camera goes off in your face.")
        status.dazzle(t, t.you, 5 + t.dice.die(25))
    elif direction not in STEP:
        t.say(f"You take a picture of the {'ceiling' if direction == 'up' else 'floor'}.")
    elif subject := _first_in_line(t, walking.stagger(t, STEP[direction])):
        _photograph(t, subject)
    else:
        t.say("You take a picture of nobody.")


def _photograph(t: Context, subject: Creature) -> None:
    movement.unmask(t, subject)
    places.glare(t, subject, t.dice.die(subject.hp), t.you)
    if subject.dead:
        return
    if has(t, subject, "asleep") and not has(t, subject, "eyeless"):
        attitudes.wake(t, subject)
        tell_seen(t, "The flash wakes {a}.", subject)
        return
    distance = squared(subject.spot, t.you.spot)
    if status.dazzle(t, subject, None if distance <= 2 else t.dice.die(1 + 50 // distance)):
        tell_seen(t, "{A} is blinded by the flash!", subject)
        if distance < 9 and t.dice.chance(3, 4):
            attitudes.scare(t, subject, t.dice.die(100) if t.dice.chance(3, 4) else None)
        attitudes.provoke(t, subject, t.you)


def mirror(t: Context, tool: Item) -> None:
    direction = t.need(WhichWay())
    if tool.blessing == CURSED and t.dice.one_in(2):
        behold_of(t, tool, "{It} fogs over.", felt="{It} feels clammy.")
    elif direction == "self":
        _admire(t)
    elif direction not in STEP:
        t.say(f"You reflect the {'ceiling' if direction == 'up' else 'floor'}.")
    elif viewer := _first_in_line(t, STEP[direction]):
        _show_reflection(t, tool, viewer)
    else:
        t.say("You reflect nothing much.")


def _admire(t: Context) -> None:
    you = t.you
    if not sees_self(t):
        t.say("You can't see your face.")
    elif has(t, you, "vampire"):
        t.say("You have no reflection.")
    else:
        looks = "peaked" if has(t, you, "ill") or t.hero.nutrition <= 50 else "as you always do"
        t.say(f"You look {looks}.")


def _show_reflection(t: Context, tool: Item, viewer: Creature) -> None:
    attacks = {(attack.method, attack.harm) for attack in t.species(viewer).attacks}
    vain = t.species(viewer).deals("charm-and-steal", "seduce")
    if is_helpless(t, viewer) or is_sightless(t, viewer):
        tell_seen(t, "{A} is in no state to look.", viewer)
    elif has(t, viewer, "vampire") or (
        has(t, viewer, "undead") and has(t, viewer, "insubstantial")
    ):
        tell_seen(t, "{A} has no reflection.", viewer)
    elif has(t, viewer, "cancelled"):
        tell_seen(t, "{A} ignores its reflection.", viewer)
    elif has(t, viewer, "stony-gaze") and not has(t, viewer, "reflection"):
        petrification.turn_to_stone(t, viewer, names.by(t, t.you))
    elif ("passive", "paralyse") in attacks:
        tell_seen(t, "{A} is frozen by its own gaze.", viewer)
        status.paralyse(t, viewer, min(127, t.dice.roll(viewer.level, 70)))
    elif ("gaze", "confuse") in attacks:
        tell_seen(t, "{A} confuses itself!", viewer)
        status.give(t, viewer, "confused")
    elif vain and not gear.is_welded(t, tool):
        if not tell_seen(t, "{A} admires the view, and takes it along!", viewer):
            say_of(t, tool, "{It} is snatched from your hand!")
        items.give(t, viewer, items.take(t, t.you, tool))
        teleport.teleport(t, viewer)
    elif has(t, viewer, "humanoid") or has(t, viewer, "unicorn") or t.dice.one_in(5):
        tell_seen(t, "{A} ignores its reflection.", viewer)
    else:
        tell_seen(t, "{A} is frightened by its reflection.", viewer)
        attitudes.scare(t, viewer, t.dice.roll(2, 4))


def crystal_ball(t: Context, ball: Item) -> None:
    if has(t, t.you, "blind"):
        raise Refused("You would need to see it.")
    if ball.charges > 0 and (ball.blessing == CURSED or t.dice.die(20) > attribute(t, "int")):
        ball.charges -= 1
        _overwhelm(t, ball)
        return
    if has(t, t.you, "hallucinating"):
        t.say(
            tint(t, "It is full of tiny white dancers." if ball.charges else "It is all gray haze.")
        )
        ball.charges = max(0, ball.charges - 1)
        return
    symbol = t.need(YesNo("What do you look for? Press its symbol.", _SYMBOLS, ""))
    say_of(t, ball, "You peer into {it}...")
    status.give(t, t.you, "occupied", t.dice.die(10))
    if ball.charges <= 0:
        t.say("It stays cloudy.")
        return
    ball.charges -= 1
    knowledge.recognise(t, ball)
    if not _scry(t, symbol):
        t.say("It shows you nothing of the kind.")


def _scry(t: Context, symbol: str) -> bool:
    if symbol == "^" and t.level.traps:
        for trap in t.level.traps.values():
            trap.seen = True
        t.say("You see where the traps are.")
        return True
    if detection.map_items(t, lambda item: objects.symbol(t, item) == symbol, clearly=False):
        t.say("You see where they lie.")
        return True
    found = [who for who in t.level.monsters.values() if t.species(who).symbol == symbol]
    if found:
        detection.show_monsters(t, found)
    return bool(found)


def _overwhelm(t: Context, ball: Item) -> None:
    states: tuple[Trait, ...] = ("confused", "blind", "hallucinating")
    fate = t.dice.below(4 if ball.artifact else 5)
    if fate == 0:
        say_of(t, ball, "{It} is too much for you.")
    elif fate <= len(states):
        say_of(t, ball, "{It} shows you far too much.")
        status.give(t, t.you, states[fate - 1], t.dice.die(100))
    else:
        say_of(t, ball, "{It} explodes!")
        items.take(t, t.you, ball)
        harm.bruise(t, t.you, t.dice.die(30), Cause("killed by an exploding crystal ball"))
