"""The forms of new and remade objects, new heroes and prices."""

from dataclasses import replace
from functools import partial

from palehorse import odds
from palehorse.content.catalogue import Catalogue
from palehorse.content.terms import CATEGORIES
from palehorse.odds.asking import fields
from palehorse.odds.asking.fields import Field, choice, subject
from palehorse.odds.asking.forms.form import Form, Posed, material_field, of_the_hero
from palehorse.odds.asking.given import Given
from palehorse.rules.features.forging.jobs import is_piece


def _made_of(given: Given) -> Posed:
    return partial(odds.material, given["item"], riders=given.rules, **given.named("gehennom"))


def _forge(given: Given) -> Posed:
    subjects = (given["item"], given["material"], given.hero())
    return partial(odds.forge, *subjects, riders=given.rules, **given.named("hammer"))


def _pieces(content: Catalogue) -> list[str]:
    return [kind.name for kind in content.objects.values() if is_piece(kind) and kind.materials]


def _attributes(given: Given) -> Posed:
    return partial(odds.attributes, riders=given.rules, **given.named("race", "role", "descendant"))


def _price(given: Given) -> Posed:
    terms = given.named("cha", "sell", "dupe")
    return partial(odds.price, given["price"], given["class"], riders=given.rules, **terms)


FORMS = (
    Form(
        "material",
        "The chance of each material, for a new object.",
        {"item": "chain mail"},
        _made_of,
        (
            subject("item", "Item", "The object.", fields.objects),
            Field("gehennom", "In Gehennom", "For one that is made there.", "switch"),
        ),
        hero=(),
    ),
    Form(
        "forge",
        "Remaking a weapon or armor in another material: the risk, the stock and a smith's price.",
        {"item": "chain mail", "material": "wood,copper,mithril", "hammer": "war hammer"},
        _forge,
        (
            subject("item", "Item", "Written as a wish, as in +2 long sword.", _pieces),
            replace(material_field("What to remake it in."), needed=True),
            Field(
                "hammer",
                "Hammer",
                "One that is at hand. Skill is with this.",
                "text",
                options=lambda content: content.forging.hammers,
            ),
        ),
        hero=of_the_hero("role", "race", "luck", "dex", "skill", "wearing", "trait"),
    ),
    Form(
        "attributes",
        "Each starting attribute's distribution.",
        {"race": "elf"},
        _attributes,
        (),
        hero=(
            fields.ROLE,
            fields.RACE,
            Field("descendant", "Descendant", "A hero who inherits an artifact.", "switch"),
        ),
    ),
    Form(
        "price",
        "What an unidentified object may be, given a shop's price for it.",
        {"price": "178", "class": "scroll", "cha": "10"},
        _price,
        (
            Field("price", "Price", "For one.", subject=True),
            replace(
                choice("class", "Class", "Such as scroll, or its symbol.", lambda _: CATEGORIES),
                needed=True,
            ),
            Field("sell", "Selling", "It is the keeper's offer, not the asking price.", "switch"),
        ),
        hero=(
            fields.CHARISMA,
            Field("dupe", "A dupe", "The hero has a dunce cap or a visible shirt.", "switch"),
        ),
    ),
)
