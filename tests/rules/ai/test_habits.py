"""How monsters are born, wake, move, hide, hoard and hunt."""

import pytest

from palehorse.content import catalogue
from palehorse.content.roll import Roll
from palehorse.content.schema.places import Placement
from palehorse.content.terrain import Terrain
from palehorse.levelgen import placing
from palehorse.rules.making import monsters
from palehorse.state.geometry import in_line
from palehorse.state.level import Engraving
from support.blows import span
from support.bouts import born, facing, in_form, killed, shows, table, tally
from support.forms import spans
from support.places import stand
from support.scenes import AHEAD, BESIDE, first, scene

SPECIES = catalogue.load().species
HALL = """
    -----------------------
    |.....................|
    |..............@..x...|
    |.....................|
    -----------------------"""
CELL = """
    ---------
    |@|x..o.|
    ---------"""


def at_random(count=600, **details):
    t = scene(**details).game.context()
    return [monsters.random_species(t) for _ in range(count)]


def test_at_depth_12_and_level_9_difficulty_runs_from_2_to_10():
    assert span({s.difficulty for s in at_random(depth=12, xl=9)}) == (2, 10)


def test_at_depth_12_and_level_9_a_base_level_4_species_is_level_6_with_6d8():
    made = [born("housecat", depth=12, xl=9, seed=seed) for seed in range(20)]
    assert {cat.level for cat in made} == {6} and spans({cat.max_hp for cat in made}, 6, 48)


@shows("gehennom-only", "never-in-gehennom")
def test_gehennom_has_its_own_monsters_and_no_lawful_ones():
    above, below = at_random(depth=25, xl=9), at_random(depth=25, xl=9, flags=["inferno"])
    for trait, home, away in (("gehennom-only", below, above), ("never-in-gehennom", above, below)):
        assert any(trait in s.traits for s in home) and not any(trait in s.traits for s in away)
    assert all(species.alignment <= 0 for species in below)


def test_only_nine_nazgul_are_ever_born():
    s = scene(depth=25, xl=20)
    s.world.births["Nazgul"] = 9
    assert "Nazgul" not in {monsters.random_species(s.game.context(), "W").name for _ in range(60)}


def test_some_species_come_in_groups_that_are_smaller_for_a_novice():
    def sizes(xl):
        games = (scene(xl=xl, seed=seed) for seed in range(30))
        bees = SPECIES["killer bee"]
        return {len(monsters.spawn_with_company(s.game.context(), bees, s.you.spot)) for s in games}

    assert span(sizes(1)) == (2, 3) and 8 < max(sizes(5)) <= 11


@table(
    ("name", "race", "moods"),
    ("always-hostile", "jackal", "human", {"hostile"}),
    ("always-peaceful", "watchman", "human", {"peaceful"}),
    ("quest-leader", "Norn", "human", {"peaceful"}),
    ("quest-guardian", "warrior", "human", {"peaceful"}),
    ("quest-nemesis", "Ixoth", "human", {"hostile"}),
    ("gnome", "gnome lord", "human", {"hostile"}),
    ("orc", "hill orc", "elf", {"hostile"}),
    ("elf", "Grey-elf", "elf", {"peaceful"}),
    ("unicorn", "gray unicorn", "human", {"peaceful"}),
    ("minion", "Aleax", "human", {"hostile"}),
    ("by-chance", "forest centaur", "elf", {"hostile", "peaceful"}),
)
def test_who_is_born_peaceful(name, race, moods):
    assert {born(name, race=race, seed=seed).attitude for seed in range(12)} == moods


def record_after_killing(name, mood="", alignment="neutral"):
    s = scene(BESIDE, x=f"{mood} {name}".strip(), wielding="+90 mace", alignment=alignment)
    s.world.turn = 20_000
    s.monster().hp = 1
    return s.freeze().load(lands=True).keys("Fl").hero.faith.record


@shows("unaligned", "human")
def test_a_kill_moves_the_record_by_the_table():
    assert record_after_killing("Wizard of Yendor") == 20
    assert record_after_killing("jackal") == 0 and record_after_killing("kobold") == 5
    assert record_after_killing("watchman", "peaceful") == -15 - 5
    assert record_after_killing("little dog", "tame") == -15 - 9
    s = killed("peaceful watchman", traits=["telepathy"])
    assert "You murderer" in s.said and s.hero.luck <= -2 and not s.has("telepathy")


@shows("humanoid")
def test_peaceful_humanoids_turn_on_one_who_attacks_a_peaceful():
    s = facing("peaceful gnome", "-------\n|@xy.z|\n-------", y="peaceful dwarf", z="peaceful pony")
    s.toughen().keys("Fl")
    assert [m.attitude for m in map(s.monster, ("dwarf", "pony"))] == ["hostile", "peaceful"]


def kit_of(name, games=25, **details):
    return [item for seed in range(games) for item in born(name, seed=seed, **details).pack]


@shows("mercenary", "lord", "empty-handed")
def test_monsters_are_born_with_fitting_gear():
    assert {"K-ration", "C-ration"} <= {item.kind for item in kit_of("soldier")}
    assert all(born("captain", seed=seed).using("body") for seed in range(8))
    assert all(item.artifact for item in kit_of("Archon", 4) if item.kind == "long sword")
    assert [i.blessing for i in kit_of("Nazgul", 1) if i.kind == "ring of invisibility"] == [-1]
    assert all(i.extra.poisoned for i in kit_of("Uruk-hai") if i.kind == "orcish arrow")
    assert any(item.kind.startswith(("potion", "wand")) for item in kit_of("Elvenking", depth=20))
    assert kit_of("ghost", depth=25) == kit_of("mastodon", depth=25) == []


def test_a_bugle_rouses_soldiers_and_gold_may_buy_one_off():
    s = scene(AHEAD, x="peaceful soldier", carrying=["bugle"]).keys("aay")
    assert s.monster().attitude == "hostile"
    bought = (
        scene(AHEAD, x="soldier", carrying=["900 gold"], seed=n).keys("t$l") for n in range(9)
    )
    assert {s.monster().attitude for s in bought} == {"hostile", "peaceful"}


@shows("prince", "nasty")
def test_a_prince_shoots_volleys_and_the_nasty_are_worth_more():
    def most(name):
        def shot(seed):
            s = facing(name, "-----------\n|@......x.|\n-----------", seed=seed).arm("20 darts")
            return 20 - s.until("s", lambda s: "throws" in s.said).monster().pack[0].quantity

        return max(map(shot, range(12)))

    assert (most("gnome"), most("gnome lord"), most("gnome king")) == (1, 2, 3)
    s = scene(BESIDE, x="owlbear", wielding="+90 mace", xl=10).load(lands=True)
    s.monster().level, before = 5, s.hero.progress.experience
    assert s.keys("Fl").hero.progress.experience - before == 1 + 25 + 3 + 7 * 5


def wakes(name, traits=(), games=14):
    def woke(seed):
        s = scene(AHEAD, x=name, seed=seed, traits=traits)
        return not s.give("asleep", who=s.monster()).keys("s").has("asleep", s.monster())

    return tally(woke, games)


@shows("light-sleeper", "heavy-sleeper", "watchful", "dozes")
def test_who_wakes_and_who_is_found_asleep():
    assert wakes("jackal") == 14 and 0 < wakes("rothe", games=28) < 12 and wakes("wood nymph") == 0
    assert wakes("jackal", ["stealth"]) == 0 < wakes("ettin", ["stealth", "aggravation"])
    assert "asleep" in born("leprechaun").intrinsics
    s = scene()
    placing.follow(
        s.game.context(), (Placement(monster=("wumpus", "rothe"), count=Roll("30")),), {}
    )
    assert {m.form for m in s.level.monsters.values() if "asleep" in m.intrinsics} == {"wumpus"}


@shows("waits-to-see", "waits-to-talk")
def test_some_wait_until_they_see_the_hero_or_are_approached():
    for name, picture, moves in (
        ("Medusa", CELL, False),
        ("Medusa", HALL, True),
        ("Norn", HALL, False),
    ):
        s = scene(picture.replace("o", "."), x=name, traits=["invulnerable", "blind"])
        assert (s.give("waiting", who=s.monster()).keys("sss").monster().spot != s.at("x")) == moves
    s = scene(BESIDE, x="peaceful Norn")
    assert s.give("waiting", who=s.monster()).keys("sss").said.count("Norn says") == 1
    assert "waiting" in born("Medusa").intrinsics


@shows("wanders", "erratic")
def test_wanderers_stand_and_fight_and_bats_flit():
    def stays(name, seed):
        s = facing(name, seed=seed, traits=["invulnerable"]).keys("s")
        return s.monster().spot == s.at("x")

    assert all(stays("jackal", seed) for seed in range(20))
    assert all(stays("pony", seed) for seed in range(20))
    assert not all(stays("stalker", seed) for seed in range(40))

    def first_step(name, seed):
        s = scene(HALL, x=name, seed=seed)
        return s.keys("s").monster().mind.trail[1:2] or [s.monster().spot]

    assert len({first_step("jackal", seed)[0] for seed in range(20)}) == 1
    assert len({first_step("bat", seed)[0] for seed in range(20)}) > 2


@shows("follows")
def test_a_troll_follows_down_the_stairs_and_a_jackal_does_not():
    for name, follows in (("troll", True), ("rothe", False)):
        s = scene(BESIDE, x=name, at_hero="down-stairs", traits=["invulnerable"]).keys(">")
        assert bool(s.monster(name)) == follows


@shows("fearless", "ignores-elbereth")
def test_elbereth_turns_beasts_but_not_people_and_only_the_fearless_ignore_the_scroll():
    def attacks(name, scroll=False):
        s = facing(name, at_hero="scroll of scare monster" if scroll else "floor").load(
            lands=False, spell_fizzles=True
        )
        s.level.engravings[s.you.spot] = Engraving("Elbereth", "burned")
        return "misses" in s.keys("ss").said

    assert not attacks("jackal") and attacks("soldier") and attacks("minotaur")
    assert not attacks("soldier", scroll=True) and attacks("Aleax", scroll=True)


@shows("teleports", "blinks", "teleport-control")
def test_a_tengu_blinks_about_and_a_hero_tengu_teleports_at_will_where_they_choose():
    s = scene(
        CELL.replace("@|", "@.|").replace("-" * 9, "-" * 10),
        x="tengu",
        o="floor",
        traits=["invulnerable"],
    )
    s.until("s", lambda s: s.monster().spot == s.at("@") + 1, most=80)
    s = in_form("tengu").keys("\x14ll.")
    assert s.you.spot == s.at("@") + 2


@shows("displaces")
def test_a_rider_shoulders_past_what_is_in_its_way():
    s = scene("--------\n|@..yx.|\n--------", x="Famine", y="lichen", traits=["invulnerable"])
    assert "moves the lichen out of its way" in s.keys("sss").said


def test_a_unicorn_keeps_out_of_line():
    s = scene(HALL, x="black unicorn", flags=["no-teleport"], traits=["invulnerable"])
    assert not any(in_line(s.keys("s").monster().spot, s.you.spot) for _ in range(8))


@shows("mimics", "hides")
def test_a_mimic_passes_for_something_else_until_touched_searched_or_sensed():
    def mimic(**details):
        s = scene("----\n|@.|\n----", mode="debug", **details).keys("#wizgenesis\nlarge mimic\n")
        assert s.keys("." * 3).lost == 0
        return s

    s = mimic().reload()
    assert not s.game.view.monsters() and "m" not in s.screen.split("\n")[11]
    assert "Wait! That is a large mimic!" in s.keys("l").said and s.you.held_by
    assert "You find a large mimic" in mimic().keys("s").said
    assert mimic(wearing=["amulet of ESP"]).game.view.monsters()
    assert born("large mimic", wearing=["ring of protection from shape changers"]).intrinsics == []


@shows("drops-on-prey")
def test_a_piercer_hides_out_of_sight_and_drops_on_a_bare_head():
    s = scene(CELL, x="iron piercer", o="floor").until("s", lambda s: s.has("hidden", s.monster()))
    for wearing, hurt in (([], True), (["helmet"], False)):
        s = facing("iron piercer", wearing=wearing).freeze()
        s.give("hidden", who=s.monster()).keys("l")
        assert "drops from the ceiling" in s.said and (4 <= s.lost <= 24) == hurt


@shows("hides-under-objects")
def test_a_snake_hides_under_an_object_and_comes_out_to_bite():
    def wait(seed):
        return facing(["snake", "apple"], AHEAD, seed=seed).load(lands=False).keys("s")

    s = first(wait, lambda s: s.has("hidden", s.monster()) and s.monster().spot == s.at("x"))
    assert s.symbol("x") == "%"
    assert "A snake was hiding there" in stand(s, s.at("x") - 1).keys("..").said


@table(
    ("name", "thing", "other"),
    ("likes-gold", "leprechaun", "50 gold", "ruby"),
    ("likes-gems", "gray unicorn", "ruby", "50 gold"),
    ("likes-magic", "gnomish wizard", "ring of warning", "50 gold"),
    ("collects-gear", "hobbit", "helmet", "ring of warning"),
    ("throws-boulders", "stone giant", "boulder", "ring of warning"),
)
def test_a_collector_fetches_only_what_it_likes(name, thing, other):
    for what, taken in ((thing, True), (other, False)):
        assert bool(scene(CELL, x=name, o=what).keys("s" * 25).monster(name).pack) == taken


def test_a_monster_wears_what_it_finds_unless_it_hates_it():
    assert scene(CELL, x="hobbit", o="helmet").keys("s" * 20).monster("hobbit").using("helmet")
    assert not scene(CELL, x="Grey-elf", o="iron helmet").keys("s" * 20).monster("Grey-elf").pack


def test_a_gloved_soldier_takes_up_a_cockatrice_corpse():
    s = facing("soldier").arm("gloves", "cockatrice corpse").keys("sss")
    assert "wields a cockatrice corpse" in s.said and s.has("stoning")
    assert "wields" not in facing("soldier").arm("cockatrice corpse").keys("sss").said


@shows("eats-metal", "devours")
def test_a_rock_mole_eats_metal_and_a_cube_eats_or_engulfs_everything():
    s = scene(AHEAD, x=["rock mole", "iron dagger", "apple"]).keys("s")
    assert s.pile("x") == ["apple"]
    s = scene(AHEAD, x=["gelatinous cube", "iron dagger", "apple"]).keys("s")
    assert s.pile("x") == [] and [item.kind for item in s.monster().pack] == ["dagger"]
    s = scene(AHEAD, x=["gelatinous cube", "Death corpse"]).keys("s")
    assert s.monster("Death")


@table(
    ("name", "prize"),
    ("covets-amulet", "Orcus", "Amulet of Yendor"),
    ("covets-book", "master lich", "Book of the Dead"),
    ("covets-bell", "Wizard of Yendor", "Bell of Opening"),
    ("covets-candelabrum", "Vlad the Impaler", "Candelabrum of Invocation"),
    ("covets-quest-artifact", "Dark One", "Eye of the Aethiopica"),
)
def test_the_covetous_warp_to_their_prize_on_any_level(name, prize):
    walled = "-----------\n|@.|x.|.o.|\n-----------"
    s = scene(walled, x=name, o=prize, flags=["no-teleport"]).keys("s")
    assert s.monster(name).pack and not s.pile("o")
    s = scene(walled, x=name, o="floor", carrying=[prize], traits=["invulnerable"]).keys("s")
    assert s.monster(name).spot == s.you.spot + 1


def test_a_hurt_covetous_monster_heals_on_the_up_stairs():
    s = scene(HALL.replace("|.", "|u", 1), x="arch-lich", u="up-stairs").toughen(90)
    s.monster().hp = 10
    assert s.keys("s").level.terrain[s.monster().spot] == Terrain.UP_STAIRS
    assert s.keys("sss").monster().hp > 16


@shows("unique", "proper-name")
@pytest.mark.parametrize(
    ("name", "called", "traits", "text", "cause"),
    [
        ("jackal", "", [], "The jackal bites!", "a jackal"),
        ("jackal", "", ["blind"], "It bites!", "a jackal"),
        ("jackal", "Fang", [], "Fang bites!", "a jackal"),
        ("Croesus", "", [], "Croesus hits!", "Croesus"),
        ("Master of Thieves", "", [], "The Master of Thieves hits!", "the Master of Thieves"),
        ("wererat (animal)", "", [], "The wererat bites!", "a wererat"),
    ],
)
def test_messages_name_seen_unseen_named_and_unique_monsters(name, called, traits, text, cause):
    s = facing(name, traits=traits).wounded()
    s.monster().name = called
    assert text in s.keys("s").said and s.ending.cause == f"killed by {cause}"


@shows("adventurer")
def test_a_doppelganger_favours_the_shapes_of_adventurers():
    shapes = [SPECIES[born("doppelganger", seed=seed).form] for seed in range(30)]
    assert sum("adventurer" in shape.traits for shape in shapes) > 10


@shows("genocidable")
def test_genocide_takes_a_shapeshifters_form_but_not_its_life():
    s = scene(AHEAD, x="chameleon", carrying=["scroll of genocide"]).freeze()
    s.monster().form = "ogre"
    assert "Not those" in s.keys("raMedusa\n").said
    assert s.keys("ogre\n").monster().form != "ogre"


@pytest.mark.parametrize(
    ("name", "reply"),
    [
        ("jackal", "The jackal growls."),
        ("tame kitten", "The kitten purrs."),
        ("peaceful dwarf", "The dwarf talks about mining."),
        ("watchman", 'The watchman says: "You are under arrest!"'),
        ("lichen", "The lichen has nothing to say."),
    ],
)
def test_chat(name, reply):
    assert facing(name).load(lands=False).keys("#chat\nl").said.startswith(reply)


def test_far_look_gives_figures_but_not_to_the_hallucinating():
    said = scene(BESIDE, x="soldier ant").keys(";l.").said
    assert "Level 3, speed 18, AC 3, MR 0. Bite 2d4, sting 3d4 poison." in said
    assert "Level" not in scene(BESIDE, x="soldier ant", traits=["hallucinating"]).keys(";l.").said
    assert "May give poison resistance" in scene(BESIDE, x="soldier ant").keys("//l.").screen


def test_an_unseen_monster_answers_a_chat_and_gives_its_square_away():
    s = scene(BESIDE, x="peaceful gnome").give("blind", 50)
    s.monster().movement = -99
    assert "scheme" in s.keys("#chat\nl").said
    assert s.symbol("x") == "I"


def test_an_unseen_sleeper_does_not_answer_a_chat():
    s = scene(BESIDE, x="asleep gnome").give("blind", 50)
    assert s.keys("#chat\nl").said.endswith("Nobody answers.")


@shows("taunts")
@pytest.mark.parametrize(("mood", "taunts"), [("hostile", True), ("peaceful", False)])
def test_a_hostile_imp_taunts_unasked(mood, taunts):
    s = scene(BESIDE, x=f"{mood} imp").keys("s" * 30)
    assert (
        any(line in s.said for line in s.game.context().catalogue.voices["imp"].hostile) == taunts
    )


def test_the_wizard_of_yendor_taunts_as_he_fights():
    s = scene(BESIDE, x="Wizard of Yendor", hp=9000, traits=["magic-resistance"])
    s.give("cancelled", who=s.monster())
    s.until("s", lambda s: "Wizard of Yendor says" in s.said, most=40)
