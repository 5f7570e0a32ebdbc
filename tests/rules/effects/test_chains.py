"""Effects written as data, set off by anyone on anyone."""

import re
import tempfile
from functools import cache
from pathlib import Path
from typing import get_args

import pytest

from palehorse.content import catalogue
from palehorse.content.reading import ContentError
from palehorse.content.schema.effects import (
    AnyonesRule,
    Circumstance,
    HerosRule,
    Means,
    Occasion,
    OnThings,
)
from palehorse.rules.effects import conditions, table
from support import invariants, packs
from support.bouts import SURE
from support.scenes import AHEAD, BESIDE, ESC, scene

RULES = [*get_args(AnyonesRule), *get_args(HerosRule)]
WAND = """
[appearances.wands.knotted]
colour = "brown"
[objects."wand of trial"]
like = "wand of nothing"
effect = {{ kind = "beam", effect = {} }}
"""
DUMMY = '[monsters.dummy]\nlike = "soldier"\nmr = 0\n'


@cache
def ruleset(text):
    with tempfile.TemporaryDirectory() as folder:
        return packs.with_packs(packs.write(Path(folder) / "trial", text))


def zapped(effect, at="l", x="dummy", **details):
    riders = ruleset(DUMMY + WAND.format(effect))
    s = scene(AHEAD, riders=riders, x=x, carrying=["wand of trial"], **details)
    return s.freeze().toughen(100).keys("za" + at)


def test_the_schema_and_the_code_have_the_same_words():
    assert sorted(table.RULES) == sorted(RULES)
    assert sorted(table.ON_THINGS) == sorted(get_args(OnThings))
    assert {*conditions.CIRCUMSTANCES, *get_args(Means)} == set(get_args(Circumstance))


def test_a_soldier_who_reads_a_scroll_of_reflection_gains_it_and_the_hero_does_not():
    riders = ruleset("""
        [appearances.scrolls."OCHRE MIM"]
        colour = "white"
        [objects."scroll of mirrors"]
        like = "scroll of light"
        effect = { kind = "grant", trait = "reflection", turns = 50 }
        [bestiary]
        add-advantage = [{ item = "scroll of mirrors" }]
    """)
    s = scene(AHEAD, riders=riders, x="soldier").arm("2 scrolls of mirrors").keys("ss")
    assert s.has("reflection", s.monster()) and not s.has("reflection")
    assert [item.quantity for item in s.monster().pack] == [1]


@pytest.mark.parametrize("at", ["l", "."])
@pytest.mark.parametrize(
    ("effect", "worked"),
    [
        ('{ kind = "grant", trait = "stunned", turns = 9 }', lambda s, who: s.has("stunned", who)),
        ('{ kind = "damage", dice = 7 }', lambda s, who: who.max_hp - who.hp == 7),
        ('{ kind = "haste" }', lambda s, who: s.has("fast", who)),
        ('{ kind = "vanish" }', lambda s, who: s.has("invisible", who)),
        ('{ kind = "lay", trap = "web" }', lambda s, who: who.trapped > 0),
    ],
    ids=["grant", "damage", "haste", "vanish", "lay"],
)
def test_a_step_works_on_its_target_and_on_nobody_else(effect, worked, at):
    s = zapped(effect, at, traits=["slow-digestion"])
    assert (worked(s, s.monster()), worked(s, s.you)) == (at == "l", at == ".")


@pytest.mark.parametrize(
    ("step", "lost"),
    [
        ('dice = "(level/2+1)d1"', 6),
        ('dice = "(level-4)"', 6),
        ("dice = [1, 20, 3]", 20),
        ('dice = 9, halved-by = ["human"]', 5),
        ('dice = 9, only = ["human", "wand", "hostile"]', 9),
        ('dice = 9, only = ["human", "undead"]', 0),
        ('dice = 9, unless = ["undead", "human"]', 0),
        ('dice = 9, only = ["tame"], otherwise = { kind = "damage", dice = 4 }', 4),
        ("dice = 9, odds = [0, 1]", 0),
        ("dice = 500, never-kills = true", 99),
        ('dice = 9, on = "source"', 0),
    ],
)
def test_dice_and_conditions_mean_what_they_say(step, lost):
    assert zapped(f'{{ kind = "damage", {step} }}', xl=10).dealt == lost


def test_near_reaches_everyone_in_line_but_the_target():
    picture = "---------\n|@.x.y|z|\n|......||\n---------"
    riders = ruleset(DUMMY + WAND.format('{ kind = "damage", dice = 5, on = "near", within = 7 }'))
    s = scene(picture, riders=riders, x="dummy", y="jackal", z="newt", carrying=["wand of trial"])
    s.freeze().toughen(100).keys("za.")
    assert [100 - s.monster(name).hp for name in ("dummy", "jackal", "newt")] == [5, 5, 0]
    assert s.lost == 0


def test_a_message_is_worded_for_whom_it_befalls_and_needs_eyes():
    words = 'told = "{A} {a:poke} {b}.", felt = "Ow.", heard = "A yelp."'
    effect = f'{{ kind = "say", {words}, reveals = true }}'
    seen, blind = zapped(effect), zapped(effect, traits=["blind"])
    assert (seen.said, zapped(effect, ".").said, blind.said) == (
        "You poke the dummy.",
        "Ow.",
        "A yelp.",
    )
    assert seen.knows("wand of trial") and not blind.knows("wand of trial")


def test_a_message_about_oneself_is_reflexive():
    assert zapped('{ kind = "say", told = "{A} {a:mend} {b}." }', ".").said == "You mend yourself."


def test_a_packs_material_wins_over_another_name_for_an_old_one():
    riders = ruleset('[materials.bronze]\nlike = "copper"\nadjective = "bronze"')
    s = scene(riders=riders, mode="debug").keys("#wizwish\nbronze plate mail\n")
    assert s.you.pack[0].material == "bronze"


@pytest.mark.parametrize(("side", "attitude"), [("source", "tame"), ("hostile", "hostile")])
def test_what_is_summoned_takes_the_side_that_it_is_given(side, attitude):
    s = zapped(f'{{ kind = "summon", monsters = ["hobbit"], side = "{side}" }}')
    assert s.monster("hobbit").attitude == attitude


def test_taming_and_enchanting_work_on_a_monster():
    assert zapped('"tame"', x="jackal").monster().pet
    riders = ruleset(DUMMY + WAND.format('"enchant-weapon"'))
    s = scene(AHEAD, riders=riders, x="dummy", carrying=["wand of trial"], wielding="+0 dagger")
    s.arm("+0 spear").freeze().keys("zal")
    assert (s.monster().pack[0].enchantment, s.item("b").enchantment) == (1, 0)


ADEPTS = "".join(
    f"""
    [monsters."adept of {rule}"]
    like = "lich"
    attacks = [["touch", "physical", "0d0"]]
    triggers = [{{ on = "hit", effect = [{{ kind = "say", told = "Now." }}, "{rule}"] }}]
    """
    for rule in RULES
)
"""For each rule, a monster whose touch does nothing else."""
APART = """
    -----------
    |.....ax..|
    |.........|
    |..@......|
    -----------"""


def _state_of_the_hero(s):
    things = [(i.kind, i.blessing, i.enchantment, i.erosion.wear) for i in s.you.pack]
    return s.you.form, s.you.spot, s.you.intrinsics, s.you.timed, things, s.hero.attributes


_SPREADING = ("earth", "fire", "ignite", "fireball", "insects", "nasties", "raise-undead", "clone")


@pytest.mark.parametrize("rule", [rule for rule in RULES if rule not in _SPREADING])
def test_a_rule_between_two_monsters_leaves_the_hero_alone(rule):
    gear = {"wielding": "dagger", "wearing": ["leather armor"]}
    s = scene(APART, riders=ruleset(ADEPTS), a=f"tame adept of {rule}", x="soldier", **gear)
    soldier = s.toughen().monster("soldier")
    s.give("occupied", 99, soldier).arm("spear", "helmet", who=soldier)
    before = repr(_state_of_the_hero(s))
    s.load(**SURE).until("s", lambda s: "Now." in s.said, most=10)
    assert repr(_state_of_the_hero(s)) == before and not s.game.question
    invariants.check(s.game)


@pytest.mark.parametrize("rule", RULES)
def test_any_rule_can_befall_the_hero_in_a_monsters_turn(rule):
    s = scene(BESIDE, riders=ruleset(ADEPTS), x=f"adept of {rule}", hp=900, mode="explore")
    s.load(**SURE).until("s", lambda s: "Now." in s.said, most=5).keys(ESC * 12)
    invariants.check(s.game)
    assert not s.world.faults


def triggered(bearer):
    lines = [
        f'{{ on = "{each}", effect = {{ kind = "say", on = "hero", felt = "<{each}>" }} }}'
        for each in get_args(Occasion)
    ]
    return ruleset(f"[{bearer}]\ntriggers = [{', '.join(lines)}]")


@pytest.mark.parametrize(
    "bearer",
    ["races.human", "roles.Wizard", "objects.dagger", 'objects."low boots"', "artifacts.Sting"],
)
@pytest.mark.parametrize(
    ("occasion", "keys"),
    [
        ("hit", "Fl"),
        ("struck", "s"),
        ("kill", "Fl"),
        ("meal", "ea"),
        ("turn", "s"),
        ("arrival", ">"),
    ],
)
def test_a_trigger_fires_on_its_occasion(occasion, keys, bearer):
    weapon = "Sting" if "Sting" in bearer else "dagger"
    s = scene(BESIDE, riders=triggered(bearer), x="newt", at_hero="down-stairs",
              carrying=["apple"], wielding=weapon, wearing=["low boots"]).load(**SURE)  # fmt: skip
    s.toughen(1 if occasion == "kill" else 99)
    if occasion != "struck":
        s.freeze()
    assert occasion in ("turn", "struck") or f"<{occasion}>" not in s.keys("s").said
    assert f"<{occasion}>" in s.keys(keys).said


def test_gear_that_is_only_carried_triggers_nothing():
    s = scene(riders=triggered('objects."low boots"'), carrying=["low boots"])
    assert "<turn>" not in s.keys("sss").said and "<turn>" in s.keys("Wa").said


@pytest.mark.parametrize(
    ("occasion", "keys"), [("hit", "s"), ("struck", "Fl"), ("turn", "s"), ("death", "Fl")]
)
@pytest.mark.parametrize("cancelled", [False, True])
def test_a_monsters_triggers_fire_unless_it_is_cancelled(occasion, keys, cancelled):
    s = scene(BESIDE, riders=triggered("monsters.newt"), x="newt", wielding="dagger")
    s.load(**SURE).toughen(1 if occasion == "death" else 99).monster().movement = 24
    if cancelled:
        s.give("cancelled", who=s.monster())
    assert (f"<{occasion}>" in s.keys(keys).said) != cancelled


def test_monsters_that_burst_and_set_each_other_off_come_to_an_end():
    riders = ruleset("""
        [monsters.newt]
        triggers = [{ on = "death", effect = [
            { kind = "summon", on = "source", monsters = ["newt"], count = 2 },
            { kind = "blast", on = "source", dice = 50, element = "fire" },
        ] }]
    """)
    s = scene(BESIDE, riders=riders, x="newt", traits=["fire-resistance"], wielding="dagger")
    s.load(**SURE).toughen(1).keys("Fl")
    assert s.world.kills["newt"] >= 3 and s.lost == 0
    invariants.check(s.game)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('[effects]\na = "b"\nb = ["a"]', "leads back to itself"),
        ('[effects]\na = "cures"', "Did you mean 'curse'"),
        ('[effects]\na = { kind = "grnt" }', "grant"),
        ('[effects]\na = { kind = "say", told = "{a.__class__}" }', "cannot use"),
        ('[effects]\na = { kind = "say", only = ["blesed"] }', "Did you mean 'blessed'"),
        ('[effects]\na = { kind = "damage", dice = "(level)d9999" }', "over the limit"),
        ('[effects]\na = { kind = "damage", dice = [1, 2] }', "needs three"),
        ('[effects]\na = { kind = "grant", trait = "asleep" }', "needs turns"),
        ('[effects]\na = { kind = "grant", trait = "riding", turns = 5 }', "cannot be granted"),
        ('[effects]\na = { kind = "summon", count = 99 }', "at most 30"),
        ('[effects]\na = { kind = "summon", monsters = ["nwet"] }', "Did you mean 'newt'"),
        ('[objects.mace]\neffect = "curse"', "Give it `triggers`"),
        ('[objects.apple]\nsplash = "curse"', "only a potion"),
        ('[objects.apple]\neffect = "psi-bolt"', "only a monster's spell"),
        ('[objects."potion of healing"]\neffect.amount = 9', "written whole"),
        ("[objects.healing]\nweight = 9", "of healing'"),
        ("[material-lists.metals]\niron = 1", "Did you mean 'metal'"),
        ('[monsters.newt]\nattacks = ["bite", "physical", "1d4"]', "a list of its own"),
        ('[objects."wand of light"]\neffect = "striking"', "must be true"),
    ],
)
def test_a_mistake_in_an_effect_is_refused_with_its_cause(text, words):
    with pytest.raises(ContentError, match=r"mine\.toml") as refusal:
        ruleset(text)
    assert words in str(refusal.value)


RELEASED = """
    gain-ability restore-ability gain-level gain-energy enlightenment booze juice see-invisible
    sickness acid water detect-monsters detect-objects detect-gold detect-food detect-unseen
    magic-mapping clairvoyance identify enchant-weapon enchant-armor destroy-armor remove-curse
    charging confuse-monster scare-monster create-monster create-familiar taming light teleport fire
    earth wish protection spark toggle-speed royal-jelly tripe aggravation oil genocide amnesia
    punishment stinking-cloud jump fortune apple steady polymorph-self wolfsbane full-health fade
    brain-food lose-intrinsic slime darkness fire-storm blizzard striking slow haste make-invisible
    teleport-away opening locking probing turn-undead drain-life digging fireball nothing
    cancellation stone-to-flesh polymorph
"""


def test_a_ruleset_written_for_the_first_release_keeps_its_corpses(tmp_path):
    (file := tmp_path / "old.toml").write_text(f"""
        monsters.jackal.when-eaten = {RELEASED.split()}
        monsters.fox.when-eaten = [
            {{ kind = "grant", trait = "stunned", turns = ["1", "40", "1"] }},
            {{ kind = "heal", amount = ["1", "50", "1"], growth = [0, 3, 0] }},
            {{ kind = "cure", traits = ["blind", "deaf"] }},
        ]
    """)
    s = scene(riders=catalogue.find(str(file)), carrying=["fox corpse"], hp=20)
    s.give("deaf", 99).give("blind", 99).load(spoils=False).keys("ea")
    assert s.has("stunned") and not s.has("deaf") and not s.has("blind") and s.you.max_hp == 23


MANUAL = (Path(__file__).parents[3] / "docs" / "effects.md").read_text(encoding="utf-8")


def test_the_manuals_examples_work():
    riders = ruleset("\n".join(re.findall(r"```toml\n(.*?)```", MANUAL, re.DOTALL)))
    s = scene(riders=riders, carrying=["cursed potion of fire-eating"]).keys("qa")
    assert s.you.timed["fire-resistance"] in (49, 50) and 0 < s.lost <= 12
    s = scene(BESIDE, riders=riders, x="frost shaman", traits=["fast"]).load(**SURE)
    assert not s.until("s", lambda s: "Frost creeps up your legs" in s.said).has("fast")


def test_the_manual_has_every_condition_and_every_rule_that_works_on_a_monster():
    words = [*get_args(Circumstance), *get_args(AnyonesRule), *get_args(Occasion)]
    assert [word for word in words if f"`{word}`" not in MANUAL] == []
