"""A race, as a role with NetHack's formulas has it and, where that differs, as the others do."""

from palehorse.content.contents import Catalogue
from palehorse.content.schema.roles import Breath, Race
from palehorse.content.terms import ATTRIBUTES, strength_text
from palehorse.lookup.facts import attacks, effects, heroes, triggers, words
from palehorse.lookup.facts.fact import Fact, lines
from palehorse.lookup.facts.provisos import provided
from palehorse.lookup.facts.scene import YOU, Scene
from palehorse.rules.context import Context
from palehorse.rules.queries import spells
from palehorse.rules.queries.hatred import hated_materials
from palehorse.rules.queries.skills import RANKS

_HUMAN_SPEED, _HUMAN_AC = 12, 10


def about(t: Context, name: str) -> list[Fact]:
    content = t.catalogue
    bodies: dict[Race, list[str]] = {}
    for role in content.roles.values():
        if not role.scenario_only and any(each.race == name for each in content.heroes(role)):
            race = content.races_of[role.name][name]
            same = next((known for known in bodies if known.body == race.body), race)
            bodies.setdefault(same, []).append(role.name)
    usual, *others = sorted(bodies, key=lambda race: -len(bodies[race])) or [content.races[name]]
    found = _facts(t, usual)
    roles = words.series((role for each in bodies.values() for role in each), "or")
    may_be = Fact("May be", words.prose([roles, words.series(usual.alignments, "or")]))
    for other in others:
        differences = [fact for fact in _facts(t, other) if fact not in found]
        lost = words.series(map(words.noun, _gifts(usual, lacking=other)))
        heading = (
            f"For the {words.series(bodies[other])}, these differ."
            + f" There is no {lost}." * bool(lost)
        )
        found += [Fact("Variant", heading), *differences]
    return [found[0], may_be, *found[1:]]


def _gifts(race: Race, lacking: Race | None = None) -> list[str]:
    traits = race.traits - lacking.traits if lacking else race.traits
    return [each for each in words.in_order(traits) if words.trait(each).you]


def _facts(t: Context, race: Race) -> list[Fact]:
    content, hated = t.catalogue, words.series(hated_materials(t, race.traits))
    kinds = [each for each in _gifts(race) if words.trait(each).kind]
    gifts = [words.trait(x).you if x in kinds else words.gift(x) for x in _gifts(race)]
    return [
        Fact("In short", race.summary),
        *lines("Gifts", gifts),
        Fact("Abilities", heroes.by_level(race.intrinsics.items())),
        *lines("#monster", (_power(content, each) for each in race.powers)),
        Fact("Breath", _breaths({str(element): each for element, each in race.breaths.items()})),
        Fact("Attacks", _attacks(race)),
        *triggers.facts(content, race.triggers, YOU),
        Fact("Weakness", hated and f"The touch of {hated} hurts you."),
        Fact("Body", words.prose([*_body(race), *words.of_fields(content, race, "Race")])),
        Fact("Maxima", _maxima(race)),
        Fact("Hit points", f"Adds {heroes.growth(race.hit_points)}."),
        Fact("Energy", _energy(race)),
        *heroes.skills(race.skill_caps),
        Fact("Kit", _kit(content, race)),
        *lines("By sex", _sexes(content, race)),
        Fact("Others", _relations(race)),
    ]


def _power(content: Catalogue, name: str) -> str:
    power, s = content.powers[name], Scene(content, "nature")
    proviso = provided(s, power.only, ())
    terms = ", ".join(
        filter(None, [f"{power.energy} energy" * bool(power.energy), proviso and proviso.text])
    )
    return (
        words.sentence(power.label + f" ({terms})" * bool(terms))
        + " "
        + effects.text(s, power.effect)
    )


def _breaths(breaths: dict[str, Breath]) -> str:
    said = [
        f"{element} ({words.series(map(words.noun, each.gifts))} at level {each.gift_level})"
        for element, each in breaths.items()
    ]
    return f"One of: {', '.join(said)}." * bool(said)


def _attacks(race: Race) -> str:
    said = [
        attacks.in_words([attack], None).rstrip(".") + f" from level {level}" * (level > 1)
        for level, attack in race.attacks
    ]
    return f"Besides a weapon: {words.series(map(words.lower, said))}." * bool(said)


def _body(race: Race) -> list[str]:
    burned, turns = race.appetite
    figures = [
        race.size * (race.size != "medium"),
        f"speed {race.speed}" * (race.speed != _HUMAN_SPEED),
        f"AC {race.ac}" * (race.ac != _HUMAN_AC),
    ]
    every = race.hide and ("level" if race.hide[1] == 1 else f"{words.number(race.hide[1])} levels")
    return [
        words.commas(figures),
        f"Your AC improves by 1 every {every}" if every else "",
        f"You hunger at {burned / turns:.0%} of a human's rate" * (burned != turns),
        words.glossary().knacks[race.knack] if race.knack else "",
    ]


def _maxima(race: Race) -> str:
    said = [
        f"{name.capitalize()} {strength_text(most) if name == 'str' else most}"
        for name in ATTRIBUTES
        if (most := race.maxima[name])
    ]
    return f"{', '.join(said)}. You start with {race.attribute_total} points in all."


def _energy(race: Race) -> str:
    adds = any(each.most for each in (race.energy.start, race.energy.early, race.energy.late))
    favoured = spells.spell_name(race.spell) if race.spell else "Every spell"
    return words.prose(
        [
            f"Adds about {heroes.growth(race.energy)}" if adds else "Adds none",
            f"You start with {race.first_energy}" * (race.first_energy is not None),
            f"You regain {race.energy_rate} more in every 90 turns" * bool(race.energy_rate),
            f"{favoured} is easier for you to cast" * bool(race.spell_bonus),
        ]
    )


def _kit(content: Catalogue, race: Race) -> str:
    swaps = {**race.substitutes, **race.kit_materials}
    swapped = ", ".join(f"{new} for {old}" for old, new in swaps.items())
    return words.prose(
        [
            f"Adds {', '.join(heroes.kit(content, race.kit))}" * bool(race.kit),
            swapped and f"You get {swapped}",
            f"You know all that is called {words.series(race.knows, 'or')}" * bool(race.knows),
        ]
    )


def _sexes(content: Catalogue, race: Race) -> list[str]:
    said = []
    for gender, sex in race.sexes.items():
        parts = [
            words.series(sex.alignments, "or"),
            f"{sex.energy_rate} more energy in 90 turns" * bool(sex.energy_rate),
            *(f"{RANKS[cap]} in {skill}" for skill, cap in sex.skill_caps.items()),
            *heroes.kit(content, sex.kit),
        ]
        said.append(words.sentence(f"{gender}: {', '.join(filter(None, parts))}"))
    return said


def _relations(race: Race) -> str:
    friends, foes = (
        words.series(map(words.people, each)) for each in (race.friendly, race.hostile)
    )
    gods = [f"If you are born {side}, your god is {god.name}" for side, god in race.gods.items()]
    return words.prose(
        [friends and f"{friends} are mostly peaceful", foes and f"{foes} are always hostile", *gods]
    )
