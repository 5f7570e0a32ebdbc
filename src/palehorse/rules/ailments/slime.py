"""Turning into green slime."""

from palehorse.content.grammar import an, plural
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import death, forms, status
from palehorse.rules.queries.traits import has, traits_of
from palehorse.rules.queries.words import names
from palehorse.rules.queries.words.sights import behold_self
from palehorse.state.creature import Creature

SLIMING_TURNS = 10
_STAGES = {
    7: "Your limbs are getting oozy.",
    5: "Your skin begins to peel away.",
}


def is_proof(t: Context, who: Creature) -> bool:
    ghostly = has(t, who, "insubstantial") and has(t, who, "undead")
    steadfast = not traits_of(t, who).isdisjoint(("unchanging", "fiery", "slime-resistance"))
    return ghostly or steadfast or t.species(who).deals("slime")


def infect(t: Context, who: Creature, cause: Cause) -> None:
    if who.dead or is_proof(t, who) or has(t, who, "sliming"):
        return
    if who is t.you:
        t.hero.ailments.dooms["sliming"] = cause.text
        status.give(t, who, "sliming", SLIMING_TURNS)
    elif t.staples.slime not in t.world.genocided:
        who.true_form = ""
        forms.change(t, who, t.catalogue.species[t.staples.slime])


def advance(t: Context, left: int) -> None:
    if is_proof(t, t.you):
        status.end(t, t.you, "sliming")
    elif left == 9:
        t.disturbed = True
        behold_self(t, "You are turning a little green.", felt="You are turning a little soft.")
    elif left == 3:
        fate = names.misnamed(t, t.catalogue.species[t.staples.slime])
        t.alert(f"You are turning into {names.species_with_article(fate)}.")
    elif left in _STAGES:
        t.alert(_STAGES[left])
    if left == 7:
        status.end(t, t.you, "very-fast")
        status.revoke(t, t.you, "fast")


def dissolve(t: Context, cause: Cause) -> None:
    """The last stage. Whatever saves the hero's life does not undo the change."""
    t.say(f"You have become {an(t.staples.slime)}.")
    death.kill(t, t.you, cause)
    if t.staples.slime in t.world.genocided:
        t.say(f"But there are no {plural(t.staples.slime)} any more.")
        death.kill(t, t.you, Cause("killed by slimicide"))
    else:
        forms.become(t, t.you, t.catalogue.species[t.staples.slime])


def burn_away(t: Context, who: Creature) -> None:
    if has(t, who, "sliming"):
        t.say("The slime that covers you burns away!")
        status.end(t, who, "sliming")
