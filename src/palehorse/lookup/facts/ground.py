"""Traps and terrain."""

from palehorse.content.contents import Catalogue
from palehorse.content.grammar import an, plural
from palehorse.content.schema.traps import TrapType
from palehorse.lookup.facts import words
from palehorse.lookup.facts.fact import Fact, labelled, together
from palehorse.rules.context import Context

_NEEDS = {
    None: "",
    "teleport": " where teleporting is allowed",
    "level-below": " where there is a level to fall to",
    "inferno": " in Gehennom",
}


def trap(t: Context, name: str) -> list[Fact]:
    kind = t.catalogue.traps[name]
    texts = words.glossary().traps[kind.name]
    return [
        *labelled(texts),
        Fact("Avoiding", _avoiding(t.catalogue, kind) if kind.weight else ""),
        Fact("Disarming", _disarming(t.catalogue, kind)),
        Fact("Found", _found(t.catalogue, kind)),
    ]


def _avoiding(content: Catalogue, kind: TrapType) -> str:
    airborne = "Flying or levitating is no help"
    if kind.grounded:
        airborne = "You pass over it if you fly or levitate" + ", except in Sokoban" * kind.gapes
    elif kind.airborne_one_in > 1:
        airborne = f"Under one in the air, it goes off {words.times(1, kind.airborne_one_in)}"
    breakers = words.series(words.monsters(content, each) for each in kind.torn_by)
    return words.prose(
        [
            airborne,
            "Once you know of it, you escape it one time in five" * (not kind.unavoidable),
            breakers and f"It is torn by the gigantic, and by {breakers}",
        ]
    )


def _disarming(content: Catalogue, kind: TrapType) -> str:
    if not kind.disarm_one_in:
        return ""
    salvage = kind.salvage and content.objects[kind.salvage]
    spoils = salvage and (plural(salvage.name) if salvage.quantity else an(salvage.name))
    yields = f", and yields {spoils}" if spoils else ""
    return f"#untrap works about {words.times(1, kind.disarm_one_in)}{yields}."


def _found(content: Catalogue, kind: TrapType) -> str:
    if not kind.weight:
        return "Never at random."
    depth = f"From depth {kind.from_difficulty}" if kind.from_difficulty > 1 else "At any depth"
    return words.prose(
        [
            depth + _NEEDS[kind.needs],
            "It is never hidden" * kind.obvious,
            f"It comes with {words.one(content, kind.tenant)}" if kind.tenant else "",
        ]
    )


def terrain(t: Context, name: str) -> list[Fact]:
    found = words.with_staples(t.catalogue, words.glossary().terrain[name])
    if name == "forge":
        return together([found[0], *_forging(t.catalogue), *found[1:]])
    if name == "fountain":
        return together([*found, *_swords(t.catalogue)])
    return found


def _swords(content: Catalogue) -> list[Fact]:
    return [
        Fact(
            "Dipping",
            f"From level 5, one dip in six turns {an(each.base)} into {each.name} if you are "
            f"{each.alignment}, and curses it if you are not.",
        )
        for each in content.artifacts.values()
        if "from-fountains" in each.quirks
    ]


def _forging(content: Catalogue) -> list[Fact]:
    rules, materials = content.forging, content.materials.values()
    worked = sorted((each.forging.difficulty, each.name) for each in materials if each.forging)
    if not worked:
        return [Fact("Forging", "Nothing can be forged in this game.")]
    hammers = ", ".join(f"{name} +{plus}" for name, plus in rules.hammers.items())
    states = {who: words.trait(who).state or words.noun(who) for who in rules.traits}
    traits = ", ".join(f"{states[who]} {plus:+}" for who, plus in rules.traits.items())
    return labelled(
        {
            "Stock": f"It uses up things made of that: the new weight, and {rules.waste}% more.",
            "Odds": f"{rules.chance}%, less the material's difficulty and 1 for each {rules.bulk} "
            f"of the piece's weight. Add {rules.dexterity} a point of Dexterity over 10, and "
            f"{rules.luck} a point of Luck. It stays within {rules.least}-{rules.most}%.",
            "Difficulty": words.commas(f"{name} {figure}" for figure, name in worked),
            "Hammers": hammers and words.prose([hammers, f"Each rank of skill adds {rules.rank}"]),
            "Modifiers": words.sentence(traits),
            "Failure": f"The stock is lost. Of failures, {rules.marred}% remake the piece "
            f"at 1 less enchantment, {rules.ruined}% ruin it, and {rules.burned}% burn you for "
            f"{words.dice(rules.burn)}.",
            "Heats": f"{rules.heats.least} to {rules.heats.most}, and then it goes cold.",
            "Smiths": f"One will do the work without risk, for {rules.fee} gold and "
            f"{rules.fee_a_point} a point of difficulty: #chat.",
        }
    )
