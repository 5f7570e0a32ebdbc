"""The Wizard's magic, skills and growth, and how an ordinary role differs."""

import pytest

from palehorse.engine.game import Game
from palehorse.engine.new_game import Setup
from palehorse.rules.actions.tools import writing
from palehorse.rules.combat import to_hit
from palehorse.state.world import Calendar
from support.bouts import tally
from support.forms import spans
from support.scenes import AHEAD, BESIDE, ESC, Scene, scene


def failure(spell, **details):
    """As the spell menu shows it."""
    return int(scene(spells=[spell], **details).keys("+").screen.split("%")[0].split()[-1])


def test_race_armor_and_focus_change_the_chance_to_cast():
    assert failure("haste self") == 91
    assert failure("haste self", race="incantifier", wearing=["robe"]) == 68
    assert failure("haste self", race="etherealoid") < 91 == failure("identify", race="etherealoid")
    assert (
        failure("identify", wearing=["droven chain mail"])
        < 91
        < failure("identify", wearing=["iron chain mail"])
    )
    assert failure("remove curse", wielding="khakkhara") < failure("remove curse")
    assert failure("magic missile", attributes={"int": 9}) < failure(
        "drain life", attributes={"int": 9}
    )


@pytest.mark.parametrize(
    ("details", "rate"),
    [
        ({"attributes": {"wis": 7}}, 12),
        ({"race": "gnome", "xl": 14, "attributes": {"wis": 16}, "wearing": ["+3 cornuthaum"]}, 65),
        (
            {
                "race": "gnome",
                "xl": 14,
                "attributes": {"wis": 16},
                "wearing": ["+3 cornuthaum"],
                "carrying": ["Eye of the Aethiopica"],
            },
            155,
        ),
        ({"race": "drow", "attributes": {"wis": 7}}, 20),
        ({"role": "Binder", "xl": 5, "wearing": ["+3 cornuthaum"]}, 7),
    ],
)
def test_energy_returns_by_the_formula(details, rate):
    s = scene("---\n|@|\n---", **details)
    s.hero.energy, s.hero.max_energy = 0, 999
    assert s.keys("s" * 90).hero.energy == rate


def test_level_14_brings_magic_missile_and_the_races_own_spell():
    s = scene(race="salamander", xl=13, mode="debug").keys("#levelchange\n14\n")
    assert [spell.book for spell in s.hero.spells] == [
        "spellbook of magic missile",
        "spellbook of fireball",
    ]


@pytest.mark.parametrize(
    ("book", "school", "rank", "other"),
    [
        ("extra healing", "healing", 1, "healing"),
        ("finger of death", "attack", 1, "drain life"),
        ("healing", "healing", 2, "extra healing"),
        ("fireball", "attack", 2, "fire storm"),
        ("cone of cold", "attack", 2, "blizzard"),
        ("blizzard", "attack", 2, "cone of cold"),
        ("create monster", "clerical", 3, "create familiar"),
        ("drain life", "attack", 3, "finger of death"),
    ],
)
def test_a_book_teaches_its_related_spell_from_a_rank(book, school, rank, other):
    def learned(rank, role="Wizard"):
        s = scene(
            "---\n|@|\n---",
            carrying=[f"blessed spellbook of {book}"],
            traits=["sleep-resistance"],
            xl=13,
            role=role,
        )
        s.hero.skills.ranks[school] = rank
        return f'"{other}"' in s.load(study_succeeds=True).keys("ra").said

    assert learned(rank) and not learned(rank - 1) and not learned(rank, "Binder")


FIELD = "-" * 12 + "\n|@.....x...|\n|.......y..|\n|........z.|\n" + "-" * 12


def stormed(spell, seed=0, keys=".", **details):
    s = scene(
        FIELD, x="wumpus", y="wumpus", z="wumpus", spells=[spell], seed=seed, xl=10, **details
    )
    s.freeze().toughen(900).load(cast_succeeds=True, resists=False).keys("Za" + keys)
    return [900 - s.level.monsters[s.at(mark)].hp for mark in "xyz"]


def test_blizzard_is_one_wide_blast_with_some_dice_at_six():
    rolls = [stormed("blizzard", seed) for seed in range(20)]
    assert all(x == y == z for x, y, z in rolls)
    assert spans({x for x, _, _ in rolls}, 12 + 10 + 5 + 1 + 1, 72 + 5 + 10 + 1)


def test_fire_storm_scatters_two_to_four_blasts():
    assert spans({stormed("fire storm", seed)[0] for seed in range(20)}, 2 * 6, 4 * 35)


def test_a_wizards_basic_fireball_is_already_the_skilled_flurry():
    assert {stormed("fireball", seed)[0] for seed in range(30)} <= {7 * n for n in range(2, 10)}
    assert 12 <= stormed("fireball", keys="l", role="Binder")[0] <= 72


def test_a_forgotten_spell_backfires():
    s = scene(spells=["light"])
    s.world.turn = 20_001
    assert "gone from your mind" in s.keys("Za").said and (s.has("confused") or s.has("stunned"))


@pytest.mark.parametrize(
    ("what", "details", "skills", "percent"),
    [
        ("scroll identify", {"attributes": {"wis": 11}}, {}, 36),
        ("spellbook levitation", {"xl": 14}, {"escape": 2, "enchantment": 0}, 91),
        ("spellbook magic mapping", {"xl": 14}, {"divination": 2, "enchantment": 0}, 51),
        ("scroll identify", {"attributes": {"wis": 11}, "role": "Binder"}, {"attack": 2}, 7),
    ],
)
def test_the_chance_to_write_the_unknown(monkeypatch, what, details, skills, percent):
    noun, name = what.split(" ", 1)
    asked = []
    monkeypatch.setattr(writing, "writes_unknown", lambda _, target, luck: asked.append(target))
    s = scene(carrying=["magic marker (0:90)", f"{noun} of blank paper"], **details)
    s.hero.skills.ranks |= skills
    assert "don't know how" in s.keys(f"aab{name}\n").said and asked == [percent]


def test_only_a_wizard_is_warned_casts_without_hunger_and_gains_by_the_hat():
    def as_each(keys, **details):
        return [
            scene(role=role, **details).load(cast_succeeds=True).keys(keys)
            for role in ("Wizard", "Binder")
        ]

    warned = as_each("ra", carrying=["spellbook of polymorph"], traits=["sleep-resistance"])
    assert ["difficult to comprehend" in s.top for s in warned] == [True, False]
    assert [s.hero.nutrition for s in as_each("Za", spells=["light"])] == [899, 889]
    hatted = as_each("s", wearing=["cornuthaum"])
    assert [(s.status.attributes["cha"], s.has("clairvoyant")) for s in hatted] == [
        (11, True),
        (9, False),
    ]


def test_a_cornuthaum_at_five_is_safe_only_for_a_wizard():
    def survives(role, seed):
        s = scene(
            role=role, seed=seed, carrying=["scroll of enchant armor"], wearing=["+5 cornuthaum"]
        )
        return s.keys("ra" + ESC).pack

    assert (
        tally(lambda n: survives("Wizard", n), 10)
        == 10
        > tally(lambda n: survives("Binder", n), 10)
    )


@pytest.mark.parametrize(("role", "level"), [("Wizard", 8), ("Binder", 12)])
def test_teleportitis_works_at_will_from_a_level(role, level):
    assert "know how" in scene(role=role, xl=level - 1, traits=["teleportitis"]).keys("\x14").said
    s = scene(role=role, xl=level, traits=["teleportitis"]).keys("\x14")
    assert s.hero.energy <= 82 and s.hero.nutrition == 799


def test_a_wizard_gains_half_a_point_to_hit_a_level():
    def target(role, xl):
        s = scene(BESIDE, x="jackal", role=role, xl=xl)
        return to_hit.hero_melee(s.game.context(), s.monster(), None)

    assert [target(role, 14) - target(role, 4) for role in ("Wizard", "Binder")] == [5, 10]


def test_an_expert_wizard_throws_one_dagger_but_up_to_two_knives():
    def thrown(kind, skill, role="Wizard"):
        s = scene(AHEAD, carrying=[f"90 {kind}"], role=role, x="floor")
        s.hero.skills.ranks[skill] = 3
        return 90 - s.keys("tal" * 20).item("a").quantity

    assert thrown("daggers", "dagger") == 20 < thrown("knives", "knife") <= 40
    assert thrown("daggers", "dagger", "Binder") > 30


def test_a_beginner_cannot_tell_failures_apart_and_a_wizard_outgrows_that_first():
    for role, score, vague in (
        ("Wizard", 999, True),
        ("Wizard", 1000, False),
        ("Binder", 1999, True),
    ):
        s = scene(role=role, carrying=["scroll of enchant weapon"])
        s.hero.progress.score = score
        assert ("strange feeling" in s.keys("ra" + ESC).said) == vague
        assert ("beginner" in s.keys("\x18").screen) == vague


@pytest.mark.parametrize(("race", "needed"), [("human", 14), ("gnome", 19)])
def test_enough_intelligence_makes_out_constellations(race, needed):
    for score, known in ((needed, True), (needed - 1, False)):
        s = scene(race=race, flags=["open-sky"], attributes={"int": score})
        assert ("you make out" in s.keys(":").said) == known


def test_rank_titles():
    titles = {
        1: "Evoker",
        3: "Conjurer",
        6: "Thaumaturge",
        10: "Magician",
        14: "Enchantress",
        18: "Sorceress",
        22: "Necromancer",
        26: "Wizard",
        30: "Mage",
    }
    s = scene(mode="debug")
    assert {xl: s.keys(f"#levelchange\n{xl}\n").status.rank for xl in titles} == titles


def test_twenty_casts_and_a_slot_make_a_school_basic_and_a_lost_level_takes_it_back():
    s = (
        scene("---\n|@|\n---", spells=["light"], mode="debug")
        .load(cast_succeeds=True)
        .keys("Za" * 20)
    )
    assert "divination spells   Unskilled" in s.keys("#enhance\n").said
    assert "#enhance" in s.keys("#levelchange\n2\n").said
    assert "now Basic in divination" in s.keys("#enhance\na").said
    assert s.keys("#levelchange\n1\n").hero.skills.ranks["divination"] == 0


def test_weapon_skills_cost_more_slots_and_stop_at_their_cap():
    s = (
        scene(BESIDE, x="wumpus", wielding="+2 quarterstaff", xl=3)
        .freeze()
        .toughen(10**5)
        .load(lands=True)
    )
    assert "more confident in your quarterstaff skills" in s.keys("Fl" * 60).said
    assert (
        s.keys("#enhance\na").hero.skills.ranks["quarterstaff"] == 2
        and "0 free slots" in s.keys("#enhance\n").said
    )
    s = scene(xl=30)
    s.hero.skills.practice |= {"mace": 999, "long sword": 999}
    assert (
        s.keys("#enhance\na#enhance\n").hero.skills.ranks["mace"] == 1
        and "long sword" not in s.said
    )


def test_skills_start_and_are_capped_by_role_and_race():
    assert scene().hero.skills.ranks == {
        "dagger": 1,
        "quarterstaff": 1,
        "attack": 1,
        "enchantment": 1,
    }
    caps = {
        race: scene(race=race).hero.skills.caps
        for race in ("human", "incantifier", "drow", "gnome")
    }
    assert [caps["human"][skill] for skill in ("knife", "healing", "spear")] == [3, 2, 1]
    assert (
        caps["incantifier"]["healing"],
        caps["drow"]["bare hands"],
        caps["gnome"]["pick-axe"],
    ) == (3, 5, 3)


def test_exercise_and_abuse_tell_at_turn_600():
    s = (
        scene(BESIDE, x="wumpus", attributes={"str": 8})
        .freeze()
        .toughen(10**5)
        .load(exercise_tells=True)
    )
    s.keys("Fl" * 20).hero.set_nutrition(1500)
    s.world.turn = 400
    s.hero.progress.exercise["dex"] = 0
    s.keys("s" * 205)
    assert (s.hero.attributes["str"], s.hero.attributes["dex"]) == (9, 13)


@pytest.mark.parametrize(
    ("stone", "good", "bad"),
    [(None, 2, -2), ("blessed", 3, -2), ("cursed", 2, -3), ("uncursed", 3, -3)],
)
def test_luck_fades_every_600_turns_unless_a_stone_holds_it(stone, good, bad):
    for start, end in ((3, good), (-3, bad)):
        s = scene(carrying=[f"{stone} luckstone"] if stone else [])
        s.hero.luck, s.world.turn = start, 599
        assert s.keys("s").hero.luck == end


def test_the_full_moon_and_friday_the_13th_move_lucks_baseline():
    for calendar, luck in ((Calendar(moon="full"), 1), (Calendar(friday_13th=True), -1)):
        s = Scene(Game.start(Setup(1, calendar=calendar))[0], {})
        s.world.turn = 599
        assert s.keys("s").hero.luck == luck
