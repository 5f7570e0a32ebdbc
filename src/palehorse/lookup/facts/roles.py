"""A role: what it starts with, what it may become, and whom it serves."""

from palehorse.content.contents import Catalogue
from palehorse.content.schema.roles import Role
from palehorse.content.terms import ATTRIBUTES
from palehorse.lookup.facts import heroes, triggers, words
from palehorse.lookup.facts.fact import Fact, lines
from palehorse.lookup.facts.scene import YOU
from palehorse.rules.context import Context
from palehorse.rules.queries import spells
from palehorse.rules.queries.skills import RANKS


def about(t: Context, name: str) -> list[Fact]:
    content, role = t.catalogue, t.catalogue.roles[name]
    choices = content.heroes(role)
    races = words.series((each.race for each in choices), "or")
    sides = words.series((each.alignment for each in choices), "or")
    sex = f"Always {role.genders[0]}" * (len(role.genders) == 1)
    return [
        Fact("In short", role.summary),
        Fact("May be", words.prose([races, sides, sex])),
        Fact("Kit", _kit(content, role)),
        Fact("Pet", _pet(content, role)),
        Fact("Abilities", heroes.by_level(role.intrinsics.items())),
        *lines("Special", _special(content, role)),
        *triggers.facts(content, role.triggers, YOU),
        Fact("Conduct", _scruples(role)),
        *heroes.skills(role.skill_caps),
        Fact("Skills", _first_skills(role)),
        Fact("Spells", _casting(role)),
        Fact(
            "Attributes",
            "At least " + ", ".join(f"{x.capitalize()} {role.minima[x]}" for x in ATTRIBUTES) + ".",
        ),
        Fact(
            "Hit points",
            f"{heroes.growth(role.hit_points, f'from level {role.cutoff}')}. Race adds more.",
        ),
        Fact("Gods", _gods(role)),
        Fact("Quest", _quest(content, role)),
        Fact("Ranks", words.commas(f"{rank.title} ({rank.level})" for rank in role.ranks)),
    ]


def _kit(content: Catalogue, role: Role) -> str:
    choices = "; or ".join(words.series(heroes.kit(content, each)) for each in role.kit_choices)
    extras = (each.removeprefix("perhaps ") for each in heroes.kit(content, role.extras))
    classes = words.series(role.knows_classes)
    known = words.series([*role.knows, classes and f"every plain type of {classes}"])
    return words.prose(
        [
            choices,
            words.commas(heroes.kit(content, role.kit)),
            f"Perhaps also {words.series(extras, 'or')}" * bool(role.extras),
            *(
                f"{words.one(content, race)} also has {words.series(heroes.kit(content, more))}"
                for race, more in role.race_kits.items()
            ),
            known and f"You know {known}",
        ]
    )


def _pet(content: Catalogue, role: Role) -> str:
    pets = [
        words.one(content, pet) + f" called {role.pet_names.get(pet)}" * (pet in role.pet_names)
        for pet in filter(None, (role.pet, role.or_pet))
    ]
    return words.sentence(words.series(pets, "or") + ", saddled" * role.pet_saddled)


def _special(content: Catalogue, role: Role) -> list[str]:
    archery, glossary = role.fighting.archery, words.glossary()
    volleys = words.series((skill for skill, more in role.multishot.items() if more > 0), "or")
    return [
        *words.of_fields(content, role.fighting, "Fighting"),
        f"You shoot {words.one(content, archery.launcher)} at +2, and {archery.missile} from it "
        "for 1 more damage, with one more to a volley."
        if archery
        else "",
        volleys and f"Your volleys may be longer with the {volleys} skill.",
        *(words.trait(each).you for each in role.customs.traits),
        *words.of_fields(content, role.customs, "Customs"),
        *(text for perk, text in glossary.perks.items() if perk in role.perks),
        *words.of_fields(content, role, "Role"),
    ]


def _scruples(role: Role) -> str:
    misdeeds = words.glossary().misdeeds
    costs = [f"{cost} for {misdeeds[deed]}" for deed, cost in role.customs.scruples.items() if cost]
    return f"Your alignment record loses {'; '.join(costs)}." * bool(costs)


def _first_skills(role: Role) -> str:
    known = words.series(
        skill + f" ({RANKS[rank]})" * (rank > 1) for skill, rank in role.skills.items() if rank
    )
    return (
        "You start at Basic with the weapons of your kit" + f", and in {known}" * bool(known) + "."
    )


def _casting(role: Role) -> str:
    special = (
        role.special_spell and f"Your special spell is {spells.spell_name(role.special_spell)}"
    )
    penalty = f"with a penalty of {role.casting.base}, and {role.casting.suit} more in a metal suit"
    return words.prose(
        [f"Cast by {words.attribute(role.casting.attribute)}, {penalty}", special or ""]
    )


def _gods(role: Role) -> str:
    if role.borrows_gods:
        return "Those of another role, drawn for each game."
    return words.commas(
        f"{god.name} ({side})" for side, god in role.gods.items() if side != "unaligned"
    )


def _quest(content: Catalogue, role: Role) -> str:
    quest = role.quest
    if quest is None:
        return ""
    leader, nemesis, prize = (
        words.one(content, x) for x in (quest.leader, quest.nemesis, quest.artifact)
    )
    return words.sentence(
        f"{leader} sends you against {nemesis}, for {prize}, once you are level {quest.level} with "
        f"an alignment record of {quest.record}"
    )
