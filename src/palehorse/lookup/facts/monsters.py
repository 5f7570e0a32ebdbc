"""A species: what to fear, how to fight it, and what it is good for."""

from palehorse.content import lore as prose
from palehorse.content.contents import Catalogue
from palehorse.content.groups import COLLECTS, COVETOUS
from palehorse.content.schema.glossary import TraitGloss
from palehorse.content.schema.species import Gear, Species
from palehorse.lookup.facts import attacks, haunts, meat, riders, triggers, words
from palehorse.lookup.facts.fact import Fact, lines, together
from palehorse.lookup.facts.scene import ITSELF
from palehorse.rules.context import Context
from palehorse.rules.queries import vitals
from palehorse.rules.queries.words import lore

_TAKES = {
    "likes-gold": ("gold",),
    "likes-gems": ("gems",),
    "likes-magic": ("magic",),
    "collects-gear": ("weapons", "armor", "food"),
}
_BIRTHS = {
    "always-hostile": "always hostile",
    "always-peaceful": "born peaceful",
    "quest-leader": "born peaceful",
}


def about(t: Context, name: str) -> list[Fact]:
    content, species = t.catalogue, t.catalogue.species[name]
    if species.part_of:
        return [Fact("Part of", words.sentence(words.one(content, species.part_of)))]
    level = vitals.usual_level(species)
    implied = {"ignores-elbereth"} if "fearless" in species.traits else set()
    glosses = [words.trait(each) for each in words.in_order(species.traits) if each not in implied]
    dangers = [*riders.dangers(content, species), _coveting(species), *_only(glosses, "danger")]
    return [
        Fact("Figures", _figures(species)),
        Fact("Attacks", attacks.in_words(list(species.attacks), level) or "None."),
        Fact("In short", _note(t, species)),
        *attacks.dangers(content, species),
        *lines("Danger", dangers),
        *attacks.spells(content, species),
        Fact("Winds up", triggers.stunt(content, species.stunt) if species.stunt else ""),
        *lines("Hide", map(triggers.hide, species.hide)),
        *together(triggers.facts(content, species.triggers, ITSELF)),
        *riders.revival(content, species),
        Fact("Resists", words.commas(each.resists for each in glosses)),
        Fact("Weakness", words.prose([*_hatreds(t, species), *_only(glosses, "weakness")])),
        Fact("Habits", words.prose([*_ways(content, species), *_only(glosses, "habit")])),
        *meat.facts(t, species),
        Fact("Carries", _carried(content, species)),
        Fact("Leaves", _remains(content, species)),
        *haunts.facts(content, species),
        Fact("Body", _body(species, _only(glosses, "body"))),
        Fact("Nature", _nature(content, species)),
    ]


def _note(t: Context, species: Species) -> str:
    """Between prose and the exact rules, it would be a third telling."""
    return "" if prose.of(t.world.ruleset, "monsters", species.name) else species.note


def _only(glosses: list[TraitGloss], field: str) -> list[str]:
    return list(dict.fromkeys(getattr(each, field) for each in glosses))


def _figures(species: Species) -> str:
    points = f", HP {words.dice(species.hit_points)}" if species.hit_points else ""
    return (
        f"Level {vitals.usual_level(species)}{points}, speed {species.speed}, AC {species.ac}, "
        f"MR {species.mr}. Difficulty {species.difficulty}, {lore.experience(species)} experience."
    )


def _coveting(species: Species) -> str:
    prizes = words.series(map(words.noun, words.in_order(species.traits & COVETOUS.traits)))
    return prizes and (
        f"It covets {prizes}. It teleports to you anywhere on the level, and goes to the up "
        "stairs to heal."
    )


def _hatreds(t: Context, species: Species) -> list[str]:
    found = ((name, t.catalogue.materials[name].hatred) for name in lore.hated(t, species))
    return [f"{name} does d{hatred.die} more to it" for name, hatred in found if hatred]


def _ways(content: Catalogue, species: Species) -> list[str]:
    def many(names: tuple[str, ...] | dict[str, int], joiner: str = "and") -> str:
        return words.series((words.monsters(content, name) for name in names), joiner)

    takes = [x for each in words.in_order(species.traits & COLLECTS.traits) for x in _TAKES[each]]
    lures = words.sorts((*species.eats, *species.seeks))
    baits = [
        words.one(content, k.name) for k in content.objects.values() if species.is_among(k.tames)
    ]
    found = {
        words.glossary().shifts.get(species.shifts or "", ""): species.shifts,
        f"Its other shapes are those of {many(species.shapes)}": species.shapes,
        "It changes between beast and human, most often by night and at full moon": (
            species.other_shape
        ),
        f"In melee it calls up {many(species.pack)}": species.pack,
        f"It rides {words.one(content, species.rides)}": species.rides,
        f"It eats {words.sorts(species.eats)}": species.eats and "forages" not in species.traits,
        f"It leaves a fight for {lures} within five squares": lures and "forages" in species.traits,
        f"It picks up {words.series(takes)}": takes,
        f"Throwing it {words.series(baits, 'or')} tames it": baits,
    }
    return [text for text, holds in found.items() if holds]


def _things(content: Catalogue, table: tuple[Gear, ...]) -> tuple[list[str], list[str]]:
    """What is certain, and what is only possible."""
    sure: list[str] = []
    maybe: list[str] = []
    for line in table:
        is_sure = line.odds[0] >= line.odds[1] and len(line.one_of) == 1 and not line.per_levels
        made = f"{line.material} " if line.material else ""
        names = [name for choice in line.one_of for name in choice]
        (sure if is_sure else maybe).extend(
            name if name in content.artifacts or name.startswith(made) else made + name
            for name in names
        )
    return sure, [name for name in maybe if name not in sure]


def _either(sure: list[str], maybe: list[str]) -> str:
    perhaps = maybe and f"Perhaps {words.series(maybe, 'or')}"
    return words.prose([words.series(sure), perhaps or ""])


def _carried(content: Catalogue, species: Species) -> str:
    sure, maybe = _things(content, content.gear[species.gear] if species.gear else ())
    armor = [f"armor to AC {species.armored_to}"] * (species.armored_to is not None)
    return _either([*species.holding, *sure, *armor], maybe)


def _remains(content: Catalogue, species: Species) -> str:
    sure, maybe = _things(content, species.remains)
    if species.rubble:
        count, usual = words.dice(species.rubble.count), _first_few(list(species.rubble.usual))
        things = "one thing" if count == "1" else f"{count} things"
        sure.append(f"{things} of {species.made_of}, usually: {usual}")
    return _either(sure, maybe)


def _first_few(names: list[str]) -> str:
    return words.series(names, "or") if len(names) <= 3 else f"{names[0]} or the like"


def _body(species: Species, features: list[str]) -> str:
    made = f"made of {species.made_of}" if species.made_of else ""
    diet = [each for each in features if each.startswith("eats ")]
    rest = [each for each in features if each not in diet]
    eats = "eats anything" if len(diet) > 1 else "".join(diet)
    return words.commas([species.size, f"weight {species.weight}", made, *rest, eats])


def _nature(content: Catalogue, species: Species) -> str:
    traits = species.traits
    moods = [text for trait, text in _BIRTHS.items() if trait in traits]
    if "takes-bribes" in traits or "unicorn" in traits:
        moods = []
    barred = {"genocided": "genocidable" not in traits, "polymorphed into": "inimitable" in traits}
    cannot = words.series((word for word, holds in barred.items() if holds), "or")
    younger = [each.name for each in content.species.values() if each.grows_into == species.name]
    return words.prose(
        [
            words.commas([species.side, *words.in_order(traits & {"female", "male"}), *moods]),
            cannot and f"It cannot be {cannot}",
            f"It grows from {words.series((words.one(content, x) for x in younger), 'or')}"
            * bool(younger),
            f"It grows into {words.one(content, species.grows_into)}" if species.grows_into else "",
            f"Its eggs hatch as {words.monsters(content, species.hatches_as)}"
            if species.hatches_as
            else "",
        ]
    )
