"""Whatever the code has a name for, or a pack may set, has words in the encyclopedia."""

import re
from pathlib import Path
from typing import Literal, get_args, get_origin, get_type_hints

import pytest
from msgspec.structs import asdict, fields

from palehorse.content import lore, rulesets
from palehorse.content.schema import effects, objects, places, roles, species
from palehorse.content.schema.artifacts import RITES, Artifact, Invocation, Quirk
from palehorse.content.schema.customs import Customs, Misdeed
from palehorse.content.schema.fighting import Fighting
from palehorse.content.schema.materials import Material
from palehorse.content.schema.omens import Terms
from palehorse.content.schema.rulesets import DeathTouch, OnMonsters, Revival
from palehorse.content.schema.strata import Shaping
from palehorse.content.schema.traps import TrapKind, TrapType
from palehorse.content.terms import Boost, Category, Element
from palehorse.content.traits import Trait
from palehorse.lookup import facts
from palehorse.lookup.facts.steps import WORDINGS
from palehorse.lookup.facts.words import glossary
from palehorse.rules.combat import engulfing
from palehorse.rules.combat.harms import gazes, hits, passives
from support.spoilers import study


def words_of(record, field):
    hint = get_type_hints(record)[field]
    options = [hint] if get_origin(hint) is Literal else get_args(hint)
    return [word for each in options for word in get_args(each)]


NAMES = {
    "rules": get_args(effects.AnyonesRule) + get_args(effects.HerosRule),
    "things": get_args(effects.OnThings),
    "writing": words_of(effects.Beam, "writing"),
    "elements": get_args(Element),
    "circumstances": get_args(effects.Circumstance),
    "occasions": get_args(effects.Occasion),
    "traits": get_args(Trait),
    "harms": get_args(species.Harm),
    "methods": get_args(species.Method),
    "shifts": words_of(species.Species, "shifts"),
    "classes": get_args(Category),
    "tags": get_args(objects.Tag),
    "uses": get_args(objects.ToolUse),
    "wieldings": words_of(objects.Weapon, "use"),
    "music": words_of(objects.Instrument, "sound") + words_of(objects.Instrument, "magic"),
    "liquids": get_args(objects.Liquid),
    "impacts": get_args(objects.Impact),
    "boosts": get_args(Boost),
    "quirks": get_args(Quirk),
    "invocations": get_args(Invocation),
    "artifact_harms": words_of(Artifact, "harm"),
    "rites": RITES,
    "perks": get_args(roles.Perk),
    "knacks": get_args(roles.Knack),
    "misdeeds": get_args(Misdeed),
    "flags": get_args(places.Flag),
    "makers": get_args(places.Maker),
    "crossings": get_args(places.Means),
    "shapings": words_of(Shaping, "kind"),
    "touches": get_args(OnMonsters),
    "terms": words_of(Terms, "when"),
    "traps": get_args(TrapKind),
}


@pytest.mark.parametrize("table", NAMES)
def test_every_name_in_the_code_has_a_gloss_and_no_gloss_is_stale(table):
    assert NAMES[table] and set(getattr(glossary(), table)) == set(NAMES[table])


@pytest.mark.parametrize(
    ("way", "harms"),
    [
        ("blow", set(hits.HITS) - {"physical", "death-touch"}),
        ("gaze", gazes.GAZES),
        ("passive", passives.ON_CONTACT | passives.WHILE_ALIVE),
        ("engulf", engulfing.INSIDE_IT),
    ],
)
def test_every_harm_has_words_for_each_way_in_which_it_can_come(way, harms):
    assert [harm for harm in harms if not getattr(glossary().harms[harm], way)] == []


def test_every_trait_that_an_object_or_a_level_gives_says_what_it_does_for_you():
    content = study().catalogue
    given = {trait for kind in content.objects.values() for trait in kind.confers}
    given |= {x for each in content.artifacts.values() for x in (*each.in_use, *each.carried)}
    given |= {trait for each in content.roles.values() for trait in each.customs.traits}
    assert [trait for trait in given if not glossary().traits[trait].you] == []


def test_every_kind_of_step_has_a_wording():
    assert set(WORDINGS) == set(get_args(effects.AnyStep))


MESSAGES = "told felt heard unfelt tells reveals killer call speech"
UNSAID = {
    **dict.fromkeys(get_args(effects.AnyStep), f"{MESSAGES} renews"),
    effects.Trigger: "",
    species.Hide: "told",
    species.Stunt: "label told heard",
    species.Species: "symbol colour births voice experience_bonus night_vision",
    objects.ObjectType: "colour felt materials",
    objects.Weapon: "small large blade blunt",
    objects.Armor: "mc",
    objects.Food: "",
    objects.Spell: "delay",
    Artifact: "people",
    Material: "colour scratches burns_one_part_in not_for",
    TrapType: "symbol colour",
    DeathTouch: "heavy_floor",
    Revival: "clears_square",
    Fighting: "verb unarmed_verb",
    Customs: "greeting shop_greeting farewell words warned_by_title namesakes",
    roles.Race: "code key kin descendant_total stargazing in_nethack",
    roles.Role: """key code female advice suits_beginners shares formulas energy_growth rolls_kit
        never_in_kit highest_kit_spell energy_factor writing_divisor beginner_below stargazing""",
}
"""Fields that are flavour, are for the game's own use, or are told by way of a rule's figures."""


@pytest.mark.parametrize("record", UNSAID, ids=lambda record: record.__name__)
def test_every_field_that_matters_is_worded(record):
    source = "".join(path.read_text() for path in Path(facts.__file__).parent.glob("*.py"))
    read = set(re.findall(r"\.(\w+)", source))
    read |= {name.replace("-", "_") for name in glossary().fields.get(record.__name__, ())}
    assert {field.name for field in fields(record)} - read - set(UNSAID[record].split()) == set()


def test_a_rules_cases_and_a_records_glosses_name_only_what_exists():
    cases = {word for rule in glossary().rules.values() for case in rule for word in case.split()}
    assert cases <= {"any", *get_args(effects.Circumstance)}
    records = (objects.Appearance, Material, Fighting, Customs, roles.Role, roles.Race)
    for record in records:
        own = {field.encode_name for field in fields(record)}
        assert set(glossary().fields[record.__name__]) <= own
    staples = {name.replace("_", "-") for name in asdict(study().catalogue.staples)}
    assert set(glossary().sources) <= staples


SLIPS = re.compile(
    r"[{}]|\bNone\w*\b(?!\.| of)|  |\.\.| [,.;]|[,;:]\.|,,|\(\)|, it (if|unless|it)\b|^[,. ]"
)


def check(ruleset, kinds=()):
    t = study(ruleset)
    for kind, names in lore.subjects(t.catalogue).items():
        for name in names if kind in kinds or not kinds else ():
            found = facts.about(t, kind, name)
            assert found and found[0].label, (kind, name)
            for label, text, table in found:
                assert len(label) <= facts.LONGEST_LABEL and (text or table), (name, label)
                assert not SLIPS.search(text), (name, text)
                columns = zip(table.headings, *table.rows, strict=True) if table else ()
                assert sum(max(map(len, column)) + 2 for column in columns) <= 78, name


def test_every_subject_has_facts_that_are_fit_to_print():
    check(rulesets.USUAL)


def test_so_has_every_subject_of_the_classic_game():
    check(rulesets.USUAL.with_additions(False), ("places", "terrain", "materials", "artifacts"))


@pytest.mark.soak
@pytest.mark.parametrize("name", rulesets.NAMES)
def test_and_of_every_ruleset(name):
    check(rulesets.named(name))
