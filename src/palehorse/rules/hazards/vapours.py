"""What a broken or boiling potion does to a hero who smells it."""

from palehorse.content.schema.objects import Splash
from palehorse.content.terms import BLESSED, CURSED
from palehorse.content.traits import Trait
from palehorse.rules.ailments import lycanthropy
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import forms, growth, harm, knowledge, status, training
from palehorse.rules.queries.traits import has
from palehorse.state.item import Item

_LINGERING: dict[Splash | None, Trait] = {
    "confuse": "confused",
    "blind": "blind",
    "haste": "very-fast",
}


def breathe(t: Context, potion: Item) -> bool:
    """Returns whether the hero has anything for it to act on."""
    breathless = "breathless" in t.species(t.you).traits
    if breathless and has(t, t.you, "eyeless"):
        return False
    t.say("Your eyes water." if breathless else "You smell something odd.")
    if _inhale(t, potion):
        knowledge.recognise(t, potion)
    knowledge.wonder_about(t, potion)
    return True


def _inhale(t: Context, potion: Item) -> bool:
    """Returns whether it gave the potion away."""
    you, kind = t.you, t.kind(potion)
    match kind.splash:
        case "confuse" | "blind" | "haste":
            felt = status.give(t, you, _LINGERING[kind.splash], t.dice.die(5))
            return felt and kind.splash == "blind"
        case "sleep":
            return not has(t, you, "free-action") and status.put_to_sleep(t, you, t.dice.die(5))
        case "paralyse":
            return status.paralyse(t, you, t.dice.die(5))
        case "vanish" if not has(t, you, "blind") and not has(t, you, "invisible"):
            t.say("For an instant you couldn't see yourself.")
            return True
        case "water" if potion.blessing == CURSED:
            lycanthropy.bring_on(t)
        case "water" if potion.blessing == BLESSED and you.form == t.hero.ailments.lycanthropy:
            forms.revert(t)
        case "heal":
            harm.heal(you, kind.fumes)
        case "restore" if potion.blessing != CURSED:
            _restore_a_point(t, everywhere=potion.blessing == BLESSED)
        case "acid" | "polymorph":
            training.abuse(t, "con")
        case "sicken":
            harm.hurt(t, you, min(5, you.hp - 1), Cause("killed by fumes"))
    return False


def _restore_a_point(t: Context, everywhere: bool) -> None:
    for name in growth.pick_drained(t, everywhere):
        growth.set_attribute(t, name, t.hero.attributes[name] + 1)
