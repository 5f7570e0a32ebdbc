"""What the ruleset makes of the Riders."""

from palehorse.content.contents import Catalogue
from palehorse.content.schema.species import Species
from palehorse.lookup.facts import words
from palehorse.lookup.facts.fact import Fact, lines

_ROUSERS = {"cube": "engulfed by a gelatinous cube", "offering": "offered"}


def deadly_touch(content: Catalogue) -> list[str]:
    rule = content.rules.death_touch
    worst = {
        "kill": "kill you outright",
        "heavy": f"do {words.dice(rule.heavy)} and take half of that from your maximum hit points",
    }[rule.worst]
    outcomes = {
        worst: rule.kills,
        "do their damage and drain your maximum hit points": rule.drains,
        "do nothing": 20 - rule.kills - rule.drains,
    }
    odds = "; ".join(f"{count} {text}" for text, count in outcomes.items() if count)
    shields = words.series((words.people(each) for each in rule.shields), "or")
    share = "half" if rule.shield_halves else "only the plain"
    return [
        words.prose(
            [
                f"Of 20 touches that land, {odds}",
                "Magic resistance turns the worst into a drain" * bool(rule.kills),
                f"{shields} take {share} damage" * bool(shields),
                "It heals by what it drains" * rule.feeds,
            ]
        ),
        words.glossary().touches[rule.on_monsters],
    ]


def dangers(content: Catalogue, species: Species) -> list[str]:
    rules, traits = content.rules, species.traits
    lesser = species.deals("pestilence", "famine") and rules.second_touch_stuns
    found = {
        "If both of its touches land, the second stuns instead.": lesser,
        f"A death ray heals it, and adds half to its hit points, up to {rules.death_ray_cap:,}.": (
            "absorbs-death" in traits
        ),
        "It shoves past monsters even in a shut door.": (
            rules.displaces_anywhere and "displaces" in traits
        ),
        "Teleported away, it comes to your side 12 times in 13.": "rider" in traits,
        f"Digesting it{', or eating its brain,' * rules.brain_is_fatal} is fatal.": (
            "rider" in traits
        ),
    }
    return [text for text, holds in found.items() if holds]


def revival(content: Catalogue, species: Species) -> list[Fact]:
    if "rider" not in species.traits:
        return []
    rules, rule = content.rules, content.rules.revival
    earliest, escort = rule.sooner.get(species.name, rule.earliest), rules.escort
    rousers = ["moved", "tinned", "teleported", *(_ROUSERS[each] for each in rule.roused_by)]
    texts = [
        f"Its corpse gets up after {earliest} turns or more: one time in "
        f"{words.number(rule.one_in)} on each turn from then, and by {rule.latest} at the latest.",
        f"It rises at once if it is {words.series(rousers, 'or')}.",
        "Each kill is worth as much as the first." * rule.farmable,
        f"If you are {words.one(content, escort.role)}, it comes with {escort.count} "
        f"{words.monsters(content, escort.monster)}."
        if escort.count
        else "",
    ]
    veiled = "The Riders cannot be told apart until they have been seen." * rules.veiled
    return [
        *lines("Revival", texts),
        Fact("Ruleset", f"All this is by the rules of {rules.name}. {veiled}".rstrip()),
    ]
