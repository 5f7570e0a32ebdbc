"""Talking to whoever is beside the hero."""

from palehorse.content.grammar import an
from palehorse.rules.context import Context, Refused
from palehorse.rules.core import knowledge
from palehorse.rules.features import oracle
from palehorse.rules.features.forging import smiths
from palehorse.rules.queries.places.senses import perceives
from palehorse.rules.queries.traits import has, is_helpless
from palehorse.rules.queries.words import speech
from palehorse.rules.queries.words.messages import tell
from palehorse.rules.quest import leader
from palehorse.rules.questions import WhichWay
from palehorse.rules.religion import donations
from palehorse.rules.shops import paying
from palehorse.state.creature import Creature
from palehorse.state.geometry import STEP


def hindrance(t: Context) -> str:
    """Why the hero can talk to nobody, or ""."""
    if t.hero.own_body and not t.species(t.you).voice:
        return f"As {an(t.species(t.you).noun)}, you can't speak."
    if has(t, t.you, "strangled"):
        return "You are choking, and can't speak."
    if t.you.engulfed:
        return "Nobody out there would hear you."
    return "There is no conversation for one who can't hear." if has(t, t.you, "deaf") else ""


def chat(t: Context) -> None:
    if excuse := hindrance(t):
        raise Refused(excuse)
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
    elif leader.has_a_part(t, other):
        leader.talk(t, other)
    elif other.shrine:
        donations.ask_for_one(t, other)
    elif has(t, other, "prophesies") and other.attitude == "peaceful":
        oracle.consult(t, other)
    elif has(t, other, "smith"):
        smiths.talk(t, other)
    elif shop := next((shop for shop in t.level.shops if shop.keeper == other.id), None):
        paying.chat(t, shop, other)
    else:
        speech.speak(t, other)


def _answers_unseen(t: Context, who: Creature) -> bool:
    return bool(t.species(who).voice) and not (has(t, who, "hidden") or is_helpless(t, who))
