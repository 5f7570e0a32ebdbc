"""Quaffing."""

from palehorse.content.terrain import FORGES, Terrain
from palehorse.rules.context import Context, Refused
from palehorse.rules.core import items, knowledge
from palehorse.rules.effects import chains, wishing
from palehorse.rules.effects.use import Use
from palehorse.rules.features import fountains, sinks
from palehorse.rules.queries import choosing
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.traits import has


def quaff(t: Context) -> None:
    if has(t, t.you, "strangled"):
        raise Refused("You can't swallow.")
    here = ground.underfoot(t)
    if here == Terrain.FOUNTAIN and t.offer_fixture("Drink from the fountain?", "underfoot"):
        fountains.drink(t)
        return
    if here == Terrain.SINK and t.offer_fixture("Drink from the sink?", "underfoot"):
        sinks.drink(t)
        return
    potions = choosing.suiting(t, lambda kind: kind.category == "potion")
    if here in FORGES and not potions:
        raise Refused("The quenching trough has boiled dry, and you have nothing else to drink.")
    potion = choosing.from_pack(t, "drink", potions)
    kind = t.kind(potion)
    if kind.category != "potion" or not kind.effect:
        raise Refused("You can't drink that.")
    dose = items.consume(t, t.you, potion)
    if not wishing.uncork(t, dose):
        chains.work(t, kind.effect, Use(t.you, "potion", dose, dose.blessing))
        knowledge.wonder_about(t, dose)
