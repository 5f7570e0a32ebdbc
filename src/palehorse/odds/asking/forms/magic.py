"""The forms of spells, books, scrolls and wishes."""

from dataclasses import replace
from functools import partial

from palehorse import odds
from palehorse.content.catalogue import Catalogue
from palehorse.odds import BadQuestion
from palehorse.odds.asking import fields
from palehorse.odds.asking.fields import Field, choice, subject
from palehorse.odds.asking.forms.form import Form, Posed, material_field, of_the_hero, spells
from palehorse.odds.asking.given import Given
from palehorse.odds.magic import BLESSINGS


def _writings(content: Catalogue) -> list[str]:
    return [
        kind.name for kind in content.objects.values() if kind.spell or kind.category == "scroll"
    ]


def _cast(given: Given) -> Posed:
    hero = given.hero()
    if given["material"] and not hero.wearing:
        raise BadQuestion("Nothing is worn that could be made of it.", "material")
    first = [given.made_of_the_material(text) for text in hero.wearing[:1]]
    hero = replace(hero, wearing=[*first, *hero.wearing[1:]])
    return partial(odds.cast, given["spell"], hero, riders=given.rules)


def _read(given: Given) -> Posed:
    return partial(odds.read, given["spell"], given.hero(), riders=given.rules)


def _write(given: Given) -> Posed:
    extra = given.named("known", "charges")
    return partial(odds.write, given["subject"], given.hero(), riders=given.rules, **extra)


def _enchant(given: Given) -> Posed:
    extra = given.named("scroll", "to")
    item = given.made_of_the_material(given["item"])
    return partial(odds.enchant, item, given.hero(), riders=given.rules, **extra)


def _wish(given: Given) -> Posed:
    extra = given.named("artifacts", "exists", "wand")
    return partial(odds.wish, given["wish"], given.hero(), riders=given.rules, **extra)


def _enchantable(content: Catalogue) -> list[str]:
    kinds = [kind.name for kind in content.objects.values() if "enchantable" in kind.tags]
    return [*kinds, *(each.name for each in content.artifacts.values() if each.base in kinds)]


FORMS = (
    Form(
        "cast",
        "Casting a spell: success, energy and hunger.",
        {
            "spell": "cone of cold",
            "xl": "10-20",
            "wearing": "chain mail",
            "material": "iron,bone",
        },
        _cast,
        (
            subject("spell", "Spell", "The spell's name.", spells),
            material_field("What to make the first thing worn of."),
        ),
    ),
    Form(
        "read",
        "Studying a spellbook.",
        {"spell": "finger of death", "xl": "12", "int": "17"},
        _read,
        (subject("spell", "Spell", "Its name, perhaps after blessed or cursed.", spells),),
    ),
    Form(
        "write",
        "Writing a scroll or a spellbook with a marker: success and ink.",
        {"subject": "scroll of charging", "xl": "10", "luck": "5", "charges": "12"},
        _write,
        (
            subject("subject", "Scroll or book", "What is written.", _writings),
            Field("known", "Identified", "The hero has identified it.", "switch"),
            Field("charges", "Charges", "The marker's.", usual="99"),
        ),
    ),
    Form(
        "enchant",
        "Reading a scroll to enchant a weapon or armor, or to charge a ring.",
        {"item": "+3 long sword", "scroll": "blessed", "to": "7"},
        _enchant,
        (
            subject("item", "Item", "Written as a wish, as in +5 elven cloak.", _enchantable),
            choice(
                "scroll", "Scroll", "blessed, uncursed or cursed.", lambda _: BLESSINGS, "uncursed"
            ),
            Field("to", "Goal", "Read on until it reaches this enchantment, or is destroyed."),
            material_field("What to make the item of."),
        ),
        hero=of_the_hero("role"),
    ),
    Form(
        "wish",
        "A wish: the chance of getting just that, and what comes instead.",
        {"wish": "blessed +2 Grayswandir", "artifacts": "0-6"},
        _wish,
        (
            subject("wish", "Wish", "As in the game, but with no commas.", fields.objects),
            Field("artifacts", "Artifacts", "How many others have been made, seen or not."),
            Field("exists", "It exists", "That artifact has been made already.", "switch"),
            Field("wand", "From a wand", "It is from a wand, which bad Luck may waste.", "switch"),
        ),
        hero=of_the_hero("role", "race", "align", "xl", "luck"),
    ),
)
