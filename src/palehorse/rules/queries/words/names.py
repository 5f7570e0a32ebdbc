"""What creatures are called."""

import dataclasses

from msgspec.structs import replace

from palehorse.content.grammar import Noun, an, plural
from palehorse.content.schema.species import Species
from palehorse.rules.context import Cause, Context
from palehorse.rules.queries.attributes import god_name
from palehorse.rules.queries.places.senses import delusions, perceives, sees
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import figments
from palehorse.state.creature import Creature
from palehorse.state.geometry import adjacent
from palehorse.state.shop import Shop


def apparent_species(t: Context, who: Creature) -> Species:
    return as_if(t, who, t.species(who))


def called(t: Context, who: Creature) -> Species:
    """`apparent_species`, for a message. It may be one that the hero has made up."""
    return _called_as(t, who, t.species(who))


def _called_as(t: Context, who: Creature, species: Species) -> Species:
    seen = as_if(t, who, species)
    return seen if seen is species else figments.monster(t, seen, who.id)


def can_be_mistaken(t: Context) -> bool:
    """Whether anything might look like another species than it is."""
    return t.catalogue.rules.veiled or has(t, t.you, "hallucinating")


def as_if(t: Context, who: Creature, species: Species) -> Species:
    """What the hero would take it for, were it of that species."""
    if who is not t.you and has(t, t.you, "hallucinating"):
        return fancied(t, species, who.id)
    if is_veiled(t, who):
        return replace(species, name="Rider", traits=species.traits - {"proper-name", "unique"})
    return species


def fancied(t: Context, species: Species, which: int = 0) -> Species:
    """What the hero takes a species for. `which` tells one of its members from another."""
    dice = delusions(t, which, species.name)
    if dice is None:
        return species
    # The last species stands in for the true one, which is never drawn.
    *others, last = t.catalogue.species.values()
    drawn = dice.pick(others)
    return last if drawn.name == species.name else drawn


def misnamed(t: Context, species: Species, *, common: bool = False) -> Species:
    """`fancied`, for a message."""
    return figments.monster(t, fancied(t, species), common=common)


def swarm(t: Context, creatures: str) -> str:
    """A plural such as "snakes", as the hero makes it out."""
    dice = delusions(t, creatures)
    if dice is None:
        return creatures
    kinds = [each for each in t.catalogue.species.values() if "unique" not in each.traits]
    return plural(figments.monster(t, dice.pick(kinds), common=True).noun)


def is_veiled(t: Context, who: Creature) -> bool:
    if not t.catalogue.rules.veiled or who.form in t.world.discoveries.faces:
        return False
    return has(t, who, "rider") and not sees(t, who)


def title(t: Context, who: Creature) -> str:
    """Its kind as the hero makes it out, with no article."""
    species = called(t, who)
    if species is not t.species(who):
        return species.noun
    if who.god is None:
        saddled = who.pack and who.using("saddle") and not who.ridden and sees(t, who)
        return f"saddled {species.noun}" if saddled else species.noun
    kind = species.noun.removeprefix("aligned ")
    # A high priest's god would give the altar away from across the court.
    far = not adjacent(who.spot, t.you.spot)
    if far and who.shrine and t.level.fixture(who.shrine).high:
        return kind
    renegade = who.god == t.hero.alignment and who.attitude == "hostile" and not who.shrine
    return f"{'renegade ' * renegade}{kind} of {god_name(t, who.god)}"


def the(t: Context, who: Creature) -> str:
    if who is t.you:
        return "you"
    if not perceives(t, who):
        return "it"
    species = called(t, who)
    if who.name and species is t.species(who):
        return who.name
    return species.name if "proper-name" in species.traits else f"the {title(t, who)}"


def your(t: Context, who: Creature) -> str:
    name = the(t, who)
    is_yours = who.pet and not who.name and name.startswith("the ")
    return f"your {name[4:]}" if is_yours else name


def a(t: Context, who: Creature) -> str:
    name = the(t, who)
    if name == "it":
        return "something"
    common = name != who.name and "unique" not in called(t, who).traits
    return an(name[4:]) if common and name.startswith("the ") else name


def keeper(t: Context, shop: Shop) -> str:
    """Known by voice as well as by sight."""
    if dice := delusions(t, shop.keeper):
        known = [name for trade in t.catalogue.trades.values() for name in trade.keepers]
        return dice.pick([name for name in known if name != shop.name])
    return shop.name


def noun(t: Context, who: Creature) -> Noun:
    return Noun(the(t, who), bare_verbs=who is t.you)


def to_be(t: Context, who: Creature, species: Species) -> str:
    """What it is about to turn into, as far as the hero will be able to tell."""
    if who is not t.you:
        changed = dataclasses.replace(who, form=species.name, stats=None)
        if who is not t.you.mount and not perceives(t, changed):
            return "something else"
        species = _called_as(t, who, species)
    if species.other_shape and "human" in species.traits:
        return "a human"
    if species.other_shape and who is not t.you:
        return an(species.noun.removeprefix("were"))
    return species_with_article(species)


def species_with_article(species: Species) -> str:
    if "proper-name" in species.traits:
        return species.noun
    return f"the {species.noun}" if "unique" in species.traits else an(species.noun)


def true_name(t: Context, who: Creature) -> str:
    """For a cause of death, which hides nothing."""
    name = species_with_article(t.species(who))
    if any(shop.keeper == who.id for shop in t.level.shops):
        return f"{who.name}, the {t.species(who).noun}"
    if who.name.endswith("'s ghost"):
        return who.name
    if who.god:
        return an(f"{t.species(who).noun.removeprefix('aligned ')} of {god_name(t, who.god)}")
    if who.true_form and who.true_form != who.form:
        own = species_with_article(t.catalogue.species[who.true_form])
        return f"{own} in {t.species(who).noun} form"
    return name


def by(t: Context, killer: Creature, means: str = "", verb: str = "killed") -> Cause:
    if killer is t.you:
        own = f"{'her' if t.hero.gender == 'female' else 'his'} own {means or 'hand'}"
        return Cause(f"{verb} by {own}", killer)
    name = true_name(t, killer)
    return Cause(f"{verb} by {name}'s {means}" if means else f"{verb} by {name}", killer)
