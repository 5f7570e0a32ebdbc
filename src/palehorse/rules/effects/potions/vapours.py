"""What a broken or boiling potion does to a hero who smells it."""

from palehorse.rules.context import Context
from palehorse.rules.core import knowledge
from palehorse.rules.effects import chains
from palehorse.rules.effects.use import Use
from palehorse.rules.queries.traits import has
from palehorse.state.item import Item


def breathe(t: Context, potion: Item) -> bool:
    """Returns whether the hero has anything for it to act on."""
    breathless = "breathless" in t.species(t.you).traits
    if breathless and has(t, t.you, "eyeless"):
        return False
    t.say("Your eyes water." if breathless else "You smell something odd.")
    chains.work(t, t.kind(potion).vapour, Use(t.you, "vapour", potion, potion.blessing))
    knowledge.wonder_about_splash(t, potion)
    return True
