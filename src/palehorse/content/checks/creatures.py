"""Species and their gear."""

from collections.abc import Iterator, Mapping
from typing import get_args

from palehorse.content.contents import Catalogue
from palehorse.content.records import Fault, Key
from palehorse.content.references import are_weights
from palehorse.content.schema.species import CONTACT_METHODS, Attack, Gear, Harm, Species
from palehorse.content.suggestions import hint

_MOST_OBJECTS, _HIGHEST_LEVEL, _LONGEST_CHAIN = 100, 49, 20
_TOO_MANY = f"a monster can have at most {_MOST_OBJECTS} objects this way."


def faults(c: Catalogue, shipped: Catalogue) -> Iterator[Fault]:
    known = {_manner(attack) for each in shipped.forms.values() for attack in each.attacks}
    known |= {("beam", harm) for method, harm in known if method == "breath"}
    known |= {("cast", name) for name in c.spell_lists}
    for name, spells in c.spell_lists.items():
        if name not in get_args(Harm) and not spells.known_by:
            text = "nobody would cast from it. Name it for an attack's harm, or give known-by."
            yield Fault(("spell-lists", name), text)
    for name, species in c.species.items():
        yield from _attack_faults(species.attacks, known, ("monsters", name, "attacks"))
        yield from _species_faults(species, ("monsters", name))
    for name, race in c.races.items():
        attacks = tuple(attack for _, attack in race.attacks)
        yield from _attack_faults(attacks, known, ("races", name, "attacks"))
    for name, kit in c.gear.items():
        yield from _kit_faults(kit, ("gear", name))
    for key, links in (
        ("grows-into", {name: each.grows_into for name, each in c.species.items()}),
        ("rides", {name: each.rides for name, each in c.species.items()}),
    ):
        for name, chain in endless(links):
            yield Fault(("monsters", name, key), f"it does not come to an end: {chain}.")


def endless(links: Mapping[str, str | None]) -> Iterator[tuple[str, str]]:
    """Each name that leads back to itself, or on for too long, and by what way."""
    for name in links:
        chain = [name]
        while (onward := links.get(chain[-1])) and onward not in chain[1:]:
            chain.append(onward)
            if onward == name or len(chain) > _LONGEST_CHAIN:
                yield name, " -> ".join(chain)[:300]
                break


def _manner(attack: Attack) -> tuple[str, str]:
    """Whatever one blow can do, any can. Other methods each have their own few effects."""
    return "blow" if attack.method in CONTACT_METHODS else attack.method, attack.harm


def _attack_faults(
    attacks: tuple[Attack, ...], known: set[tuple[str, str]], key: Key
) -> Iterator[Fault]:
    for attack in attacks:
        if (manner := _manner(attack)) not in known:
            legal = sorted(harm for method, harm in known if method == manner[0])
            text = f"{attack.method} cannot do {attack.harm}.{hint(attack.harm, legal)}"
            yield Fault(key, text, attack.harm)


def _species_faults(species: Species, key: Key) -> Iterator[Fault]:
    yield from _kit_faults(species.remains, (*key, "remains"))
    if species.rubble and species.rubble.count.most > _MOST_OBJECTS:
        yield Fault((*key, "rubble", "count"), _TOO_MANY)
    if species.spells and not species.attack_by("cast"):
        yield Fault((*key, "spells"), 'it needs an attack such as ["cast", "mage-spell", "0d0"].')
    if bool(species.stunt) != ("winds-up" in species.traits):
        yield Fault((*key, "stunt"), "a stunt and the trait winds-up each need the other.")
    if species.stunt and species.stunt.beyond >= species.stunt.within:
        yield Fault((*key, "stunt", "beyond"), "it must be less than within.")
    forages = "forages" in species.traits
    if (species.seeks and not forages) or (forages and not species.seeks + species.eats):
        yield Fault((*key, "seeks"), "it needs the trait forages, and that needs seeks or eats.")
    if species.hit_points and species.hit_points.least < 1:
        yield Fault((*key, "hit-points"), "it must come to at least 1.")


def _kit_faults(kit: tuple[Gear, ...], key: Key) -> Iterator[Fault]:
    yield from (Fault(key, f"{fault}.") for line in kit for fault in _gear_faults(line))
    if sum(map(_most_objects, kit)) > _MOST_OBJECTS:
        yield Fault(key, _TOO_MANY)


def _gear_faults(line: Gear) -> Iterator[str]:
    if not line.one_of:
        yield "one-of is empty"
    if line.weights and (len(line.weights) != len(line.one_of) or not are_weights(line.weights)):
        yield "weights needs a figure of 0 or more for each of one-of, and one above 0"
    every = (line.odds, line.odds_if_revived or line.odds, *line.odds_if_settled.values())
    for chances, out_of in every:
        if chances < 0 or out_of < 1:
            yield f"odds of {chances} in {out_of} cannot be rolled"
    if line.blessing not in (None, -1, 0, 1):
        yield "blessing is 1, 0 or -1"
    if line.quantity and line.quantity.least < 1:
        yield "quantity must come to at least 1"


def _most_objects(line: Gear) -> int:
    times = max(1, _HIGHEST_LEVEL // line.per_levels) if line.per_levels else 1
    return times * max(map(len, line.one_of), default=0)
