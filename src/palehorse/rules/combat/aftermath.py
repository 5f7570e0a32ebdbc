"""What the hero's blow does once it has done its damage."""

from palehorse.rules.ailments import contact
from palehorse.rules.combat.blow import Blow
from palehorse.rules.context import Context
from palehorse.rules.core import attitudes, conduct, status, training
from palehorse.rules.queries.words.messages import tell, tell_seen
from palehorse.rules.queries.words.sights import behold_self
from palehorse.rules.rolls.combat import takes_effect
from palehorse.state.creature import Creature


def follow_through(t: Context, blow: Blow) -> None:
    if blow.attacker is not t.you:
        return
    if blow.weapon and t.kind(blow.weapon).weapon:
        conduct.breach(t, "weaponless")
    training.exercise(t, "dex")
    if t.hero.charms.confusing_hits and not blow.victim.dead:
        _confuse(t, blow.victim)
    if blow.attack.method == "weapon" and not blow.weapon and not blow.victim.dead:
        _prick(t, blow.victim)


def _prick(t: Context, victim: Creature) -> None:
    """A bare fist with a signet on it."""
    signet = next(
        (ring for ring in contact.striking_with(t, t.you, "weapon") if ring.extra.doses), None
    )
    if signet and t.dice.fold(takes_effect, 1, 2):
        signet.extra.doses -= 1
        if status.put_to_sleep(t, victim, t.dice.die(12)):
            tell(t, "Your signet puts {a} to sleep.", victim)


def _confuse(t: Context, victim: Creature) -> None:
    t.hero.charms.confusing_hits -= 1
    if not t.hero.charms.confusing_hits:
        behold_self(t, "Your hands stop glowing red.", felt="Your hands stop tingling.")
    if not attitudes.shrugs_off(t, victim, t.you.level):
        status.give(t, victim, "confused")
        tell_seen(t, "{A} looks confused.", victim)
