"""An artifact: what it adds to its base type, who may hold it, and how it is come by."""

from palehorse.content.contents import Catalogue
from palehorse.content.grammar import an
from palehorse.content.schema.artifacts import Artifact
from palehorse.lookup.facts import arms, haunts, objects, triggers, words
from palehorse.lookup.facts.fact import Fact, labelled, lines, together
from palehorse.lookup.facts.scene import YOU
from palehorse.rules.context import Context
from palehorse.rules.making import items as new_items
from palehorse.rules.queries import objects as things
from palehorse.rules.queries import spells

_RESISTED = {"drain-level": "level drain"}
_BASE_SAYS = ("Worn", "Applied", "Blessed", "Cursed", "Carried", "Locks", "Slung")


def about(t: Context, name: str) -> list[Fact]:
    content, artifact, glossary = t.catalogue, t.catalogue.artifacts[name], words.glossary()
    kind, item = content.objects[artifact.base], new_items.plain(t, artifact.base)
    item.artifact, item.material = name, artifact.material
    in_use = "Wielded" if kind.weapon else "Worn"
    made = (
        ""
        if artifact.material == kind.material
        else f"{content.materials[artifact.material].adjective} "
    )
    quirks = [
        f for q, texts in glossary.quirks.items() if q in artifact.quirks for f in labelled(texts)
    ]
    found = [
        Fact("Base", words.commas([made + artifact.base, artifact.alignment])),
        *lines("Attack", [_attack(content, artifact), glossary.artifact_harms[artifact.harm]]),
        *(fact for fact in quirks if fact.label == "Attack"),
        *(arms.weapon(t, item, kind.weapon) if kind.weapon and kind.category != "gem" else []),
        *([arms.armor(t, item, kind.armor)] if kind.armor else []),
        *lines(in_use, [*map(words.gift, artifact.in_use), *_in_hand(artifact)]),
        *lines("Carried", map(words.gift, artifact.carried)),
        *triggers.facts(content, artifact.triggers, YOU),
        Fact("Invoked", _invoked(artifact)),
        Fact("Read", _passages(artifact)),
        *(fact for fact in objects.workings(t, kind) if fact.label in _BASE_SAYS),
        *(fact for fact in quirks if fact.label not in ("Attack", "Handling", "Getting")),
        Fact("Handling", words.prose([_handling(artifact), *_under("Handling", quirks)])),
        Fact("Getting", words.prose([*_under("Getting", quirks), *_getting(content, artifact)])),
        Fact("Price", f"{artifact.cost:,}, and a shop asks four times that."),
        Fact("Weight", f"{things.weight(t, item)}."),
    ]
    return together(fact for fact in found if fact.text)


def _under(label: str, facts: list[Fact]) -> list[str]:
    return [fact.text for fact in facts if fact.label == label]


def _attack(content: Catalogue, artifact: Artifact) -> str:
    element = "" if artifact.harm in ("physical", "drain-level", "magic") else f"{artifact.harm} "
    to_hit = f"+d{artifact.to_hit} to hit" * bool(artifact.to_hit)
    more = "+1" if artifact.damage == 1 else f"+d{artifact.damage}"
    damage = f"{more} {element}damage" if artifact.damage else "double damage" * artifact.doubles
    if not (to_hit or damage):
        return ""
    against = _against(content, artifact)
    if "hurts-all" in artifact.quirks:
        return words.sentence(f"{damage} to all, and {to_hit}{against}")
    return words.sentence(words.series([to_hit, damage]) + against)


def _against(content: Catalogue, artifact: Artifact) -> str:
    foes = artifact.foes
    if foes and foes.other_alignments:
        return " against those of other alignments"
    if foes:
        who = words.people(foes.trait) if foes.trait else words.of_class(content, foes.symbol or "")
        return f" against {who}"
    harm = _RESISTED.get(artifact.harm, artifact.harm)
    return f", unless the victim resists {harm}" * (harm != "physical")


def _in_hand(artifact: Artifact) -> list[str]:
    schools = words.series(school for school, change in artifact.casting_aid.items() if change < 0)
    return [
        f"You sense {words.people(artifact.warns_of)} anywhere on the level."
        if artifact.warns_of
        else "",
        f"It gives light of radius {artifact.glow}." * bool(artifact.glow),
        schools and f"For a role that casts as the Wizard does, it eases {schools} spells.",
    ]


def _invoked(artifact: Artifact) -> str:
    if artifact.toggles:
        act = f"Turns {words.noun(artifact.toggles)} on or off. {words.trait(artifact.toggles).you}"
    elif artifact.invoked:
        act = words.glossary().invocations[artifact.invoked]
    else:
        return ""
    return f"{act.rstrip()} Afterwards it ignores you for about {artifact.rests:,} turns."


def _passages(artifact: Artifact) -> str:
    rites = words.glossary().rites
    taught = words.series(spells.spell_name(x) for x in artifact.passages if x not in rites)
    worked = words.series(rites[each] for each in artifact.passages if each in rites)
    parts = [
        "Each hundred turns of study may find a passage, up to ten at most",
        taught and f"Some teach a spell: {taught}",
        worked and f"Some are rites: {worked}",
    ]
    return words.prose(parts) if artifact.passages else ""


def _handling(artifact: Artifact) -> str:
    willed, aligned = "self-willed" in artifact.quirks, artifact.alignment != "unaligned"
    if "nameable" in artifact.quirks or not (aligned or (willed and artifact.role)):
        return ""
    worthy = f"are {artifact.alignment} and in good standing"
    if not willed:
        own = f" (for {an(artifact.role)}, any alignment will do)" if artifact.role else ""
        return f"Unless you {worthy}{own}, it blasts you for 4d4 one time in four"
    if artifact.role:
        return (
            f"It blasts any but {an(artifact.role)} for 4d10, and then will not be held unless "
            f"you {worthy}"
        )
    return f"Unless you {worthy}, it blasts you for 4d10"


def _getting(content: Catalogue, artifact: Artifact) -> list[str]:
    name, random = artifact.name, "never-random" not in artifact.quirks
    quests = [role for role in content.roles.values() if role.quest and role.quest.artifact == name]
    crowns = [side for side, crown in content.staples.crowns.items() if name in crown.gifts]
    pantheons = [x.gods for x in content.roles.values()] + [x.gods for x in content.races.values()]
    gods = [god.name for each in pantheons for god in each.values() if name in god.crown_gifts]
    bearers = [
        words.monsters(content, each.name)
        for each in content.species.values()
        if any(name in choice for x in content.gear.get(each.gear or "", ()) for choice in x.one_of)
    ]
    places = [
        haunts.level_title(level)
        for level in content.levels.values()
        if any(name in each.item for each in haunts.placed_in(level))
    ]
    side = "any god" if artifact.alignment == "unaligned" else f"{an(artifact.alignment)} god"
    crowners = words.series([*(f"{an(each)} god" for each in crowns), *gods], "or")
    return [
        *(
            f"It is the prize of the {role.name}'s quest, and other roles may wish for it"
            for role in quests
        ),
        f"It is the {artifact.role}'s first gift for sacrifice" * bool(artifact.role and random),
        f"It may be given for sacrifice by {side}, or be found" * random,
        crowners and f"It may come with a crown from {crowners}",
        f"It may be carried by {words.series(bearers)}" * bool(bearers and not quests),
        f"It may be had in {words.series(places)}" * bool(any(places) and not quests),
    ]
