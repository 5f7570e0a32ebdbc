"""Waiting, searching, sitting and talking."""

from palehorse.content.terrain import STAIRS, Terrain
from palehorse.rules.actions import walking
from palehorse.rules.core import items, knowledge, movement
from palehorse.rules.features import oracle, thrones
from palehorse.rules.making import items as new_items
from palehorse.rules.queries import ground, item_names, objects, physique, speech
from palehorse.rules.queries.grammar import an
from palehorse.rules.queries.messages import tell
from palehorse.rules.queries.senses import perceives
from palehorse.rules.queries.traits import has, is_helpless
from palehorse.rules.quest import errand
from palehorse.rules.questions import WhichWay
from palehorse.rules.religion import altars, donations
from palehorse.rules.shops import paying
from palehorse.rules.turn import Refused, Turn
from palehorse.rules.upkeep import searching
from palehorse.world.creature import Creature
from palehorse.world.geometry import STEP
from palehorse.world.occupation import Repeating


def wait(t: Turn) -> None:
    """Let the time go by."""


def search(t: Turn) -> None:
    searching.search(t, deliberate=True)


def repeat(t: Turn, work: Repeating) -> None:
    work.left -= 1
    if work.left <= 0:
        t.hero.occupation = None
    if work.verb == "search":
        search(t)
    elif work.verb == "move" and work.direction in STEP:
        step = STEP[work.direction]
        if t.level.monster_at(t.you.spot + step):
            raise Refused
        walking.walk(t, step)


def sit(t: Turn) -> None:
    spot = t.you.spot
    terrain = t.level.terrain[spot]
    if not ground.reaches_floor(t):
        raise Refused("You have nothing to sit on.")
    if spot in t.level.traps and not t.you.trapped:
        t.say("You sit down on a trap.")
        movement.settle(t, t.you, "plunge")
    elif terrain == Terrain.THRONE:
        t.say("You sit on the throne.")
        thrones.sit(t)
    elif terrain == Terrain.ALTAR:
        altars.insult(t, spot)
    elif has(t, t.you, "lays-eggs") and physique.sex_of(t, t.you) == "female":
        _lay_egg(t)
    elif pile := items.pile_at(t, spot):
        t.say(f"You sit on {item_names.brief(t, pile[0])}, in no great comfort.")
    else:
        seat = ground.terrain_name(t, spot) if terrain == Terrain.SINK else ground.surface(t, spot)
        t.say(f"You sit on the {seat}{'' if terrain in STAIRS else ' for a moment'}.")


def _lay_egg(t: Turn) -> None:
    egg = new_items.plain(t, "egg")
    if t.hero.nutrition < objects.nutrition(t, egg):
        raise Refused("You are too hungry to lay an egg.")
    new_items.give_species(t, egg, t.species(t.you))
    egg.laid = egg.seen = egg.contents_known = True
    t.say("You lay an egg.")
    t.hero.nutrition -= objects.nutrition(t, egg)
    items.drop(t, t.you.spot, egg)


def chat(t: Turn) -> None:
    if t.hero.own_body and not t.species(t.you).voice:
        raise Refused(f"As {an(t.species(t.you).noun)}, you can't speak.")
    direction = t.need(WhichWay("Talk to whom? (in what direction)"))
    if direction == "self":
        raise Refused("You have heard it all before.")
    spot = t.you.spot + STEP.get(direction, 0)
    other = t.you.mount if direction == "down" else t.level.monsters.get(spot)
    if other is None or not (perceives(t, other) or _answers_unseen(t, other)):
        raise Refused("Nobody answers.")
    if not perceives(t, other):
        knowledge.mark_unseen(t, spot)
    if is_helpless(t, other):
        tell(t, "{A} takes no notice.", other)
    elif errand.is_leader(t, other):
        errand.audience(t)
    elif other.shrine:
        donations.ask_for_one(t, other)
    elif has(t, other, "prophesies") and other.attitude == "peaceful":
        oracle.consult(t, other)
    elif shop := next((shop for shop in t.level.shops if shop.keeper == other.id), None):
        paying.chat(t, shop, other)
    else:
        speech.speak(t, other)


def _answers_unseen(t: Turn, who: Creature) -> bool:
    return bool(t.species(who).voice) and not (has(t, who, "hidden") or is_helpless(t, who))
