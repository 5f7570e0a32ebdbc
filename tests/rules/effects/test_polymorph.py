"""Polymorph of the hero, of monsters and of objects."""

from palehorse.content import catalogue
from support import invariants
from support.bouts import attacked_by, in_form, shows, table
from support.scenes import AHEAD, BESIDE, KICK, scene

SUIT = ["iron chain mail", "robe", "iron helmet", "gloves", "low boots"]


def drinks(seed=0, keys="", rolls=None, **details):
    s = scene(carrying=["potion of polymorph"], seed=seed, **details)
    return s.load(**{"withstands_change": True, "comes_out_new": False} | (rolls or {})).keys(
        "qa" + keys
    )


def test_a_form_has_its_own_hit_points_and_losing_them_only_ends_it():
    s = in_form("newt", hp=77, carrying=["wand of cold"])
    assert s.you.max_hp <= 4 and "HD:0" in s.screen and "the Newt" in s.screen
    s.reload().keys("za.")
    assert "You return to human form" in s.said and s.you.hp == s.you.max_hp == 77


def test_a_form_lasts_500_to_999_turns_scaled_down_for_a_novice():
    assert 500 <= in_form("jackal").you.timed["polymorphed"] <= 999
    s = in_form("red dragon", traits=["invulnerable"])
    assert 33 <= s.you.timed["polymorphed"] <= 66
    assert not s.keys("s" * 67).hero.own_body


def test_unchanging_holds_a_form_to_the_death():
    assert not drinks(wearing=["amulet of unchanging"]).hero.own_body
    s = in_form("newt", carrying=["wand of cold"], wearing=["amulet of unchanging"])
    assert "You die" in s.keys("za.").said


def test_control_chooses_the_form_and_refuses_the_inimitable():
    s = drinks(keys="Medusa\n", wearing=["ring of polymorph control"])
    assert "You can't become Medusa" in s.said
    assert 'Did you mean "xorn"' in s.keys("xorm\n").said and s.keys("xorn\n").you.form == "xorn"


def test_an_uncontrolled_change_may_be_a_shock_and_any_may_be_a_new_self():
    s = drinks(rolls={"withstands_change": False})
    assert 1 <= s.lost <= 30 and not s.hero.own_body
    selves = [drinks(seed, rolls={"comes_out_new": True}, xl=10) for seed in range(25)]
    assert {s.you.level for s in selves} == {8, 9, 10, 11, 12}
    assert all("You feel like a new" in s.said and not s.hero.own_body for s in selves)
    assert any(drinks(seed, rolls={"comes_out_new": True}).ending for seed in range(8))


@table(
    ("form", "worn", "floor"),
    ("inimitable", "vampire lord", {"chain mail", "robe", "helmet", "gloves", "low boots"}, set()),
    ("small", "gnome lord", {"helmet", "gloves", "low boots"}, {"chain mail", "robe"}),
    ("large", "ogre", {"helmet", "gloves", "low boots"}, set()),
    ("ungainly", "winged gargoyle", {"helmet", "gloves", "low boots"}, set()),
    ("horned", "minotaur", {"gloves", "low boots"}, {"helmet"}),
    ("hoofed", "plains centaur", {"helmet", "gloves"}, {"low boots"}),
    ("handless", "wolf", set(), {"helmet", "gloves", "low boots"}),
)
def test_armor_stays_falls_or_bursts_by_the_new_shape(form, worn, floor):
    s = in_form(form, wearing=SUIT)
    assert ({i.kind for i in s.you.pack if i.slot}, {i.kind for i in s.floor}) == (worn, floor)


def test_dragon_scale_mail_makes_its_wearer_that_dragon_and_survives():
    s = drinks(wearing=["silver dragon scale mail"])
    assert s.you.form == "silver dragon" and s.you.using("body")


def test_a_new_form_drops_what_it_hates_and_the_old_hatred_goes():
    s = in_form("vampire", wielding="silver dagger")
    assert not s.you.using("weapon") and "hurts to touch" in s.said
    assert in_form("ogre", race="elf", carrying=["iron dagger"]).keys("wa").lost == 0


@shows("limbless", "giddy", "dwarf")
def test_a_form_brings_its_limits_and_its_knacks():
    assert in_form("bat").has("stunned") and in_form("brown pudding").has("blind")
    assert "no legs" in in_form("floating eye").keys(KICK + "l").said
    assert "rooted" in in_form("blue jelly").keys("l").said
    assert "no hands" in in_form("jackal", carrying=["dagger"]).keys("wa").said
    assert "can't get the words out" in in_form("acid blob", spells=["force bolt"]).keys("Za").said

    def digging(form):
        return (
            in_form(form, "----\n|@x|\n----", x="wall", carrying=["pick-axe"])
            .keys("aal")
            .world.turn
        )

    assert digging("dwarf lord") < digging("kobold lord") * 2 // 3


def test_a_xorn_walks_through_rock_eats_metal_and_is_put_out_when_the_form_ends():
    s = in_form("xorn", BESIDE, x="wall", carrying=["iron dagger", "wand of cancellation"], xl=10)
    before = s.hero.nutrition
    assert s.keys("ea").hero.nutrition > before and s.keys("l").you.spot == s.at("x")
    invariants.check(s.keys("zb.").game)
    assert not s.hero.own_body and s.you.spot != s.at("x")


def test_monster_command_hides_summons_and_blasts():
    assert "no special ability" in scene().keys("#monster\n").said
    s = in_form("small mimic").keys("#monster\n")
    assert s.symbol("@") == "]" and not s.keys("l").has("hidden")
    s = (
        attacked_by("werewolf (animal)", mode="debug")
        .freeze()
        .keys("#polyself\nwerewolf\n#monster\n")
    )
    assert any(m.pet for m in s.level.monsters.values())
    s = in_form("mind flayer", AHEAD, x="floating eye").toughen()
    assert s.until("#monster\n", lambda s: "locks on" in s.said, most=9).dealt > 0


def test_genociding_ones_own_kind_while_polymorphed_is_fatal_later():
    s = in_form("ogre", carrying=["scroll of genocide", "wand of cancellation"]).keys("rawizard\n")
    assert "dead inside" in s.said and "You die" in s.keys("zb.").said


def zapped(target, seed=0, **details):
    s = scene(AHEAD, x=target, carrying=["wand of polymorph"], seed=seed, **details)
    return s.freeze().load(resists=False).keys("zal")


def test_a_wand_changes_a_monster_or_once_in_25_kills_it():
    results = [zapped("jackal", seed).monster() for seed in range(75)]
    assert 1 <= results.count(None) <= 8 and len({m.form for m in results if m}) > 40
    assert zapped("gray dragon").monster().form == "gray dragon"
    assert zapped("Famine").monster().form == "Famine"


def test_objects_keep_their_class_blessing_and_enchantment_and_are_mostly_still_magical():
    piles = [zapped("blessed +3 speed boots", seed).floor for seed in range(60)]
    made = [pile[0] for pile in piles if pile]
    kinds = [catalogue.load().objects[item.kind] for item in made]
    assert 45 < len(made) < 60 and {kind.category for kind in kinds} == {"armor"}
    assert {(item.blessing, item.enchantment) for item in made} == {(1, 3)}
    assert sum("magical" in kind.tags for kind in kinds) > len(kinds) // 3


def test_polymorph_never_yields_wishing_and_spares_the_amulet():
    wands = {item.kind for seed in range(40) for item in zapped(["wand of light"] * 9, seed).floor}
    assert len(wands) > 18 and wands.isdisjoint({"wand of wishing", "wand of polymorph"})
    assert zapped("Amulet of Yendor").pile("x") == ["Amulet of Yendor"]


def test_dipping_in_the_potion_changes_the_object_and_identifies_the_potion():
    s = scene(carrying=["ring of hunger", "potion of polymorph"]).keys("#dip\nab")
    assert (
        len(s.you.pack) == 1
        and s.item("a").kind != "ring of hunger"
        and s.knows("potion of polymorph")
    )
