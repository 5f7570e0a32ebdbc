"""A ruleset in a few words a choice, for setting side by side with others."""

from palehorse.content import rulesets
from palehorse.content.catalogue import Catalogue

LABELS = {
    "level": "Level",
    "hit_points": "Hit points",
    "ac": "AC",
    "mr": "MR",
    "worst_touch": "Worst touch",
    "undead_take": "Undead hero takes",
    "on_monsters": "Death on monsters",
    "death_feeds": "Death feeds",
    "others_stun": "Other Riders stun",
    "earliest_return": "Earliest return",
    "latest_return": "Latest return",
    "displaces": "Displaces",
    "slimed": "Slime or polymorph",
    "cube_takes_corpse": "Cube takes corpse",
    "offering_revives": "Offering revives",
    "farmable": "Can be farmed",
    "brain_is_fatal": "Brain is fatal",
    "breaks_boulders": "Breaks boulders",
    "capitals": "Capitals",
    "novel_chat": "Novel chat",
    "veiled": "Identity hidden",
    "mounted": "Mounted",
    "traitor": "Turns traitor",
    "death_ray_cap": "Death ray cap",
    "guardian": "Guardian",
    "carries": "Death carries",
    "escort": "Escorted for",
    "outsider": "Extra altar",
    "objects": "New objects",
}
_ON_MONSTERS = {"second-stuns": "stuns", "gambles": "1/16 kills", "drains-the-living": "drains"}


def _yes(fact: object) -> str:
    return "yes" if fact else "no"


def column(content: Catalogue) -> dict[str, str]:
    """A Rider's figures are Death's."""
    rules, death = content.rules, content.species["Death"]
    touch, revival, traits = rules.death_touch, rules.revival, death.traits
    starts = dict.fromkeys((revival.sooner.get(death.name, revival.earliest), revival.earliest))
    reach = (
        "anywhere" if rules.displaces_anywhere else "tramples" if "tramples" in traits else "yes"
    )
    return {
        "level": str(death.level),
        "hit_points": death.hit_points.text if death.hit_points else "",
        "ac": str(death.ac),
        "mr": str(death.mr),
        "worst_touch": f"{touch.kills}/20 {touch.worst}",
        "undead_take": "half" if touch.shield_halves else "all",
        "on_monsters": _ON_MONSTERS.get(touch.on_monsters, touch.on_monsters),
        "death_feeds": _yes(touch.feeds),
        "others_stun": _yes(rules.second_touch_stuns),
        "earliest_return": "/".join(map(str, starts)),
        "latest_return": str(revival.latest),
        "displaces": reach if "displaces" in traits else "no",
        "slimed": _yes(not {"unchanging", "slime-resistance"} & traits),
        "cube_takes_corpse": _yes("cube" not in revival.roused_by),
        "offering_revives": _yes("offering" in revival.roused_by),
        "farmable": _yes(revival.farmable),
        "brain_is_fatal": _yes(rules.brain_is_fatal),
        "breaks_boulders": _yes("smashes-boulders" in traits),
        "capitals": _yes("speaks-in-capitals" in traits),
        "novel_chat": _yes("reads-novels" in traits),
        "veiled": _yes(rules.veiled),
        "mounted": _yes(death.rides),
        "traitor": _yes("traitor" in traits),
        "death_ray_cap": str(rules.death_ray_cap),
        "guardian": rules.guardian,
        "carries": ", ".join(death.holding),
        "escort": rules.escort.role,
        "outsider": "yes" if rules.outsider else "",
        "objects": ", ".join(
            name.split()[-1] for name in content.objects if name in rulesets.extras()
        ),
    }
