"""What an answer says of its hero and their rules."""

from dataclasses import replace
from typing import get_args

from msgspec import structs

from palehorse.content import catalogue
from palehorse.content.grammar import an, listed
from palehorse.content.terms import ATTRIBUTES, BURDENS, WORN_SLOTS, strength_text
from palehorse.content.traits import Condition, Resistance, Trait
from palehorse.odds.stage.rehearsal import Rehearsal
from palehorse.rules.context import Context
from palehorse.rules.queries import attributes, gear, objects
from palehorse.rules.queries.hatred import hated_materials
from palehorse.rules.queries.traits import has, traits_of
from palehorse.rules.queries.words import item_names
from palehorse.state.item import Item

_DECISIVE: tuple[Trait, ...] = (
    *("reflection", "free-action", "life-saving", "regeneration", "energy-regeneration"),
    *("very-fast", "fast", "fleet", "invisible", "displacement", "see-invisible", "stealth"),
    *("slow-digestion", "sustain-ability", "unchanging", "conflict", "fumbling", "levitation"),
    *("flies", "breathless", "undead", "demon", "nonliving", "thick-skinned"),
    *get_args(Condition),
)
"""Besides resistances."""


def portrait(t: Rehearsal) -> str:
    """A line each for their figures, their things, their traits and what was assumed."""
    return "\n".join(filter(None, (_figures(t), _things(t), _nature(t), " ".join(t.assumed))))


def _figures(t: Context) -> str:
    you, score = t.you, {name: attributes.attribute(t, name) for name in ATTRIBUTES}
    form = f", as {an(t.species(you).noun)}" if t.hero.own_body else ""
    steed = f", riding {an(t.species(you.mount).noun)}" if you.mount else ""
    return (
        f"Level {you.level} {t.hero.race} {t.hero.role}, {t.hero.alignment}{form}{steed}: "
        f"HP {you.hp}/{you.max_hp}, AC {gear.armor_class(t, you)}, "
        f"MC {gear.magic_cancellation(t, you)}, St:{strength_text(score['str'])} "
        f"Dx:{score['dex']} Co:{score['con']} In:{score['int']} Wi:{score['wis']} "
        f"Ch:{score['cha']}, Luck {attributes.luck(t)}."
    )


def _things(t: Context) -> str:
    you = t.you
    held = [each for each in (you.using("weapon"), you.using("offhand")) if each]
    worn = [each for each in map(you.using, WORN_SLOTS) if each]
    carried = [each for each in you.pack if each not in held + worn and _works_from_pack(t, each)]
    uses = {"Wielding": held, "Wearing": worn, "Carrying": carried}
    told = (
        f"{verb} {listed([named(t, each) for each in things])}."
        for verb, things in uses.items()
        if things
    )
    return " ".join([*told, *["Wearing nothing."] * (not worn)])


def _works_from_pack(t: Context, item: Item) -> bool:
    lucky, amulet = objects.tagged(t, item, "lucky"), objects.tagged(t, item, "the-amulet")
    return bool(item.artifact) or lucky or amulet


def _nature(t: Context) -> str:
    you = t.you
    own: list[str] = [each for each in get_args(Resistance) if has(t, you, each)]
    resisted = [each.removesuffix("-resistance") for each in own if each.endswith("-resistance")]
    own += [each for each in (*_DECISIVE, *you.intrinsics) if has(t, you, each)]
    rest = [each for each in dict.fromkeys(own) if not each.endswith("-resistance")]
    rest = [each.replace("-", " ") for each in rest if each != "fast" or "very-fast" not in rest]
    rest += [f"hates {name}" for name in hated_materials(t, traits_of(t, you))]
    rest += filter(None, [BURDENS[t.hero.burden]])
    resists = f"Resists {listed(resisted)}." if resisted else "No resistances."
    return resists + f" Also: {', '.join(rest)}." * bool(rest)


def weapon_name(t: Context) -> str:
    weapon = t.you.using("weapon")
    if weapon is None:
        handed = any(each.method == "weapon" for each in t.species(t.you).attacks)
        return "bare hands" if handed else "natural weapons"
    return " and ".join(named(t, each) for each in (weapon, t.you.using("offhand")) if each)


def named(t: Context, item: Item) -> str:
    """In full, though the hero learns nothing by it."""
    shown = item.as_seen()
    shown.known.enchantment = shown.known.proof = True
    shown.known.blessing = bool(item.blessing)
    told = structs.replace(t.world.discoveries, known=[item.kind], artifacts=[item.artifact])
    teller = Context(replace(t.world, discoveries=told), t.catalogue, t.get_reactions, t.dice)
    return item_names.describe(teller, shown, in_use=False)


def whose_rules(t: Context, hero: bool = True) -> str:
    """A question with no `hero` claims no role."""
    ruleset, name = t.world.ruleset, t.catalogue.rules.name
    told = ["Rules: NetHack 3.6.7's, with xNetHack's materials."]
    told += [_role_rules(t), _artifact_rules(t)] if hero else []
    reach = "is your own, and may change any monster" if ruleset.files else "sets only the Riders"
    told.append(f"The ruleset {name} {reach}.")
    told += ["This is the classic game."] * (not ruleset.additions)
    if packs := [pack.name for pack in ruleset.packs]:
        told.append(f"The {'packs' if packs[1:] else 'pack'} {listed(packs)} may change anything.")
    return " ".join(filter(None, told))


def _role_rules(t: Context) -> str:
    """Nothing for one of NetHack's, as it was shipped."""
    role = attributes.role(t)
    shipped = catalogue.load().roles.get(role.name)
    game = "dNetHack's" if attributes.by_dnethack(t) else "NetHack 3.6.7's"
    whose = f"{game} {role.name}" + ", as a pack has changed it" * (role != shipped)
    whose = whose if shipped else f"a pack's {role.name}, on {game} formulas"
    own = ["its own races, growth and magic"] * attributes.by_dnethack(t)
    if (levels := role.levels_a_point_to_hit) > 1:
        own.append(f"+1 to hit for every {levels} levels")
    whose += f" ({', '.join(own)})" * bool(own)
    return f"The hero is {whose}." if own or role != shipped else ""


def _artifact_rules(t: Context) -> str:
    """The one kind of artifact whose blows are not NetHack's."""
    artifact = t.artifact(t.you.using("weapon"))
    differs = artifact and artifact.harm == "magic" and artifact.name in catalogue.load().artifacts
    return f"The weapon is dNetHack's {artifact.name}." if artifact and differs else ""
