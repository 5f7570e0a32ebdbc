"""Nurses and foocubi, whose attentions may do the hero good."""

from palehorse.content.grammar import Noun
from palehorse.content.terms import RING_SLOTS, TORSO_SLOTS, Slot
from palehorse.rules.ailments import contact, petrification, poison
from palehorse.rules.combat.blow import Blow
from palehorse.rules.combat.harms import theft
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import attitudes, death, growth, harm, items, knowledge, movement, status
from palehorse.rules.hazards import teleport
from palehorse.rules.queries import gear, objects, physique
from palehorse.rules.queries.attributes import attribute
from palehorse.rules.queries.customs import customs
from palehorse.rules.queries.traits import has, is_helpless
from palehorse.rules.queries.words import figments, item_names
from palehorse.rules.queries.words.messages import by_ear, hear, tell
from palehorse.rules.rolls.combat import takes_effect
from palehorse.state.creature import Creature
from palehorse.state.geometry import adjacent
from palehorse.state.item import Item

_UNDRESSED_IN_ORDER: tuple[Slot, ...] = (
    *("cloak", "body", "boots", "gloves", "shield", "helmet", "shirt"),
)


def heal(t: Context, blow: Blow) -> None:
    """Only the hero is ever taken for a patient."""
    nurse, victim = blow.attacker, blow.victim
    dressed = victim.using("weapon") or gear.worn_armor(victim)
    patient = victim is t.you and not has(t, nurse, "cancelled")
    if patient and not dressed:
        _tend(t, nurse)
    elif not (patient and customs(t).physician):
        blow.deal(t)
    elif t.world.turn % 5 == 0:
        hear(t, '"You know the drill, doctor. Everything off."')


def _tend(t: Context, nurse: Creature) -> None:
    you = t.you
    t.say("It does you good.")
    harm.heal(you, t.dice.die(7))
    status.end(t, you, "ill", "food-poisoned")
    grows = t.dice.one_in(7) and you.max_hp < 5 * you.level + t.dice.roll(2 * you.level, 10)
    you.max_hp += grows
    if grows and t.dice.one_in(13):
        tell(t, "{A} is called away.", nurse)
        death.remove(t, nurse)
    elif t.dice.one_in(33):
        teleport.teleport(t, nurse)
        attitudes.scare(t, nurse, t.dice.roll(3, 6))


def seduce(t: Context, blow: Blow) -> None:
    """A monster is only robbed."""
    if blow.victim is t.you:
        _court(t, blow.attacker)
    else:
        theft.steal_item(t, blow)


def _court(t: Context, demon: Creature) -> None:
    you = t.you
    opposite = physique.sex_of(t, you) not in (None, physique.sex_of(t, demon))
    if not opposite or is_helpless(t, you) or has(t, you, "animal"):
        tell(t, "{A} sizes you up, and loses interest.", demon, you)
    elif "seduce" in demon.cooldowns or has(t, demon, "cancelled"):
        tell(t, "{A} has a headache.", demon, you)
    elif _undresses(t, demon):
        _dally(t, demon)
    elif movement.is_here(t, demon):
        tell(t, "{A} sighs, and leaves you to your buckles.", demon, you)
        teleport.teleport(t, demon)


def _undresses(t: Context, demon: Creature) -> bool:
    you = t.you
    tell(t, "You find {a} very good company.", demon, you)
    slots = list(_UNDRESSED_IN_ORDER)
    for ring in [item for item in you.pack if objects.tagged(t, item, "love-token")]:
        takes = physique.sex_of(t, demon) == "female"
        if not takes and (ring.slot in RING_SLOTS or not _finger_for_a_token(t)):
            continue
        needs_a_hand = not takes or ring.slot in RING_SLOTS
        if needs_a_hand and "gloves" in slots:
            slots.remove("gloves")
            _help_out_of(t, demon, "gloves")
        if _is_close(t, demon) and ring in you.pack and not (needs_a_hand and you.using("gloves")):
            (_take_ring if takes else _slip_ring_on)(t, demon, ring)
    for slot in slots:
        if _is_close(t, demon):
            _help_out_of(t, demon, slot)
    return _is_close(t, demon) and not you.using("cloak") and not you.using("body")


def _is_close(t: Context, demon: Creature) -> bool:
    """Losing levitation may have taken the hero elsewhere."""
    return movement.is_here(t, demon) and adjacent(demon.spot, t.you.spot)


def _is_allowed(t: Context, spoken: str, mimed: str) -> bool:
    """Only the charming are asked."""
    return not t.dice.chance(attribute(t, "cha"), 20) or t.confirm(by_ear(t, spoken, mimed))


def _may_take(t: Context, name: Noun) -> bool:
    return _is_allowed(t, f'"Shall I take {name}?"', f"There is a tug at {name}. Allow it?")


def _help_out_of(t: Context, demon: Creature, slot: Slot) -> None:
    you, piece = t.you, t.you.using(slot)
    if piece is None or (slot in TORSO_SLOTS and piece is not gear.outermost(you)):
        return
    name = item_names.brief(t, piece, "your")
    if _may_take(t, name):
        tell(t, "{A} helps you out of {it}.", demon, you, it=name)
        items.equip(t, you, piece, None)
        petrification.mind_weapon(t, you)


def _take_ring(t: Context, demon: Creature, ring: Item) -> None:
    name = item_names.brief(t, ring, "your")
    if _may_take(t, name):
        tell(t, "{A} admires {it}, and keeps it.", demon, t.you, it=name)
        items.give(t, demon, items.take(t, t.you, ring))
    knowledge.discover(t, t.kind(ring))


def _finger_for_a_token(t: Context) -> Slot | None:
    """A bare one, or else one with a ring of another sort."""
    fingers = () if has(t, t.you, "limbless") else physique.ring_slots(t)
    worn = [(slot, t.you.using(slot)) for slot in fingers]
    bare = [slot for slot, ring in worn if ring is None]
    other = [slot for slot, ring in worn if ring and not objects.tagged(t, ring, "love-token")]
    return next(iter(bare + other), None)


def _slip_ring_on(t: Context, demon: Creature, ring: Item) -> None:
    name, finger = item_names.brief(t, ring, "your"), _finger_for_a_token(t)
    if _is_allowed(t, f'"Will you wear {name} for me?"', f"You are handed {name}. Put it on?"):
        tell(t, "{A} slips {it} onto your finger.", demon, t.you, it=name)
        if old := finger and t.you.using(finger):
            items.equip(t, t.you, old, None)
        if ring in t.you.pack and contact.handle(t, ring, "wear"):
            items.equip(t, t.you, ring, finger)
    knowledge.discover(t, t.kind(ring))


def _dally(t: Context, demon: Creature) -> None:
    t.say("Some time passes.")
    good = t.dice.fold(takes_effect, min(32, attribute(t, "cha") + attribute(t, "int")) + 1, 35)
    (_refresh if good else _exhaust)(t, demon, t.dice.below(5))
    if good:
        demon.cooldowns["seduce"] = t.dice.die(100)
    _charge(t, demon)
    if t.dice.one_in(25):
        status.give(t, demon, "cancelled")
    teleport.teleport(t, demon)


def _refresh(t: Context, demon: Creature, outcome: int) -> None:
    t.say("You come out of it rather well.")
    if outcome == 0:
        t.say("You are brimming with energy.")
        t.hero.energy = t.hero.max_energy = t.hero.max_energy + t.dice.die(5)
    elif outcome <= 2:
        growth.shift_attribute(t, "con" if outcome == 1 else "wis", 1)
    elif outcome == 3:
        growth.gain_level(t)
    else:
        t.say("Nothing hurts any more.")
        harm.heal(t.you, t.you.max_hp)


def _exhaust(t: Context, demon: Creature, outcome: int) -> None:
    t.say("You come out of it the worse for wear.")
    cause = Cause("died of overexertion", demon)
    if outcome == 0:
        t.say("Your energy is all gone.")
        t.hero.energy, t.hero.max_energy = 0, max(0, t.hero.max_energy - t.dice.die(10))
    elif outcome <= 2:
        growth.shift_attribute(t, "con" if outcome == 1 else "wis", -1)
    elif outcome == 3:
        poison.drain_level(t, t.you, 0, cause)
    else:
        t.say("You are worn out, and ache all over.")
        harm.bruise(t, t.you, t.dice.between(6, 15), cause)


def _charge(t: Context, demon: Creature) -> None:
    purse = objects.purse(t, t.you)
    if purse is None or t.dice.chance(attribute(t, "cha"), 20):
        hear(t, '"No charge."')
        return
    fee = (500 + t.dice.die(purse.quantity + 10)) // (1 if demon.attitude == "hostile" else 5)
    paid = items.take(t, t.you, purse, fee)
    tell(t, "{A} takes {it} for the trouble.", demon, t.you, it=figments.money(t, paid.quantity))
    items.give(t, demon, paid)
