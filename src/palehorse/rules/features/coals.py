"""What a forge's fire does to whatever is put to it for no good reason."""

from palehorse.rules.ailments import slime
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import harm, items
from palehorse.rules.effects.potions import breakage
from palehorse.rules.equipment import erosion
from palehorse.rules.hazards import elements
from palehorse.rules.queries import objects
from palehorse.rules.queries.words.messages import say_of
from palehorse.rules.queries.words.sights import behold
from palehorse.state.geometry import Spot
from palehorse.state.item import Item


def burn(t: Context, damage: int, text: str, killer: str) -> None:
    if damage and not elements.resists(t, t.you, "fire"):
        t.say(text)
        harm.hurt(t, t.you, damage, Cause(f"killed by {killer}"))


def sit(t: Context) -> None:
    is_proof = elements.resists(t, t.you, "fire")
    t.say(f"You sit on the forge.{' It is agreeably warm.' * is_proof}")
    slime.burn_away(t, t.you)
    burn(t, t.catalogue.forging.burn(t.dice), "You get up again at once!", "sitting on a forge")


def kick(t: Context, spot: Spot) -> bool:
    if t.dice.one_in(2):
        t.say("You kick the anvil.")
        return False
    behold(t, "Sparks fly from the forge.", felt="Cinders patter on your foot.")
    if boots := t.you.using("boots"):
        erosion.erode(t, boots, "burn", t.you)
    else:
        burn(t, 1, "One of them stings.", "a cinder")
    return True


def dip(t: Context, item: Item) -> None:
    kind = t.kind(item)
    if kind.category == "potion":
        _boil(t, items.consume(t, t.you, item))
    elif kind.category in ("scroll", "spellbook") and not elements.is_proof(t, item, "fire"):
        say_of(t, item, "{It} {it:go} up in flames!")
        items.take(t, t.you, item)
    elif item.erosion.greased or item.extra.poisoned:
        say_of(t, item, "The coating burns off {it}.")
        item.erosion.greased = item.extra.poisoned = False
    elif item.extra.wetness:
        say_of(t, item, "{It} {it:steam} dry.")
        item.extra.wetness = 0
    elif not erosion.erode(t, item, "burn", t.you):
        is_workable = objects.is_erodible(kind) and kind.materials and not item.artifact
        hint = " To remake things, use #forge." * bool(is_workable)
        say_of(t, item, "{It} {it:grow} warm." + hint)


def _boil(t: Context, potion: Item) -> None:
    potion.lit = t.kind(potion).liquid == "oil"
    breakage.smash(t, potion, t.you.spot, t.you)
