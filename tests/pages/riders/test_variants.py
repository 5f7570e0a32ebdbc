"""What single rulesets have that the others lack."""

import pytest

from palehorse.content.terrain import Terrain
from support.bouts import in_form, pitted, shows, tally
from support.journeys import DIRECTIONS
from support.riders import FILE, facing_death, in_the_way, touching_a_monster
from support.scenes import AHEAD, BESIDE, ESC, ROOM, scene

OLD, NEW = "nethack-3.4.3", "nethack-3.7"


def test_in_the_old_rules_a_pet_slime_turns_death_into_one_that_can_be_tamed():
    s = pitted("green slime", "Death", riders=OLD, carrying=["scroll of taming"])
    victim = s.level.monsters[s.at("x")]
    assert victim.form == "green slime"
    s.load(resists=False).give("confused", 5).keys("ra" + ESC)
    assert s.level.monsters[s.at("x")].attitude == "tame"


def test_in_the_old_rules_cube_nymph_and_cursed_bag_are_rid_of_death_for_good():
    things = ["cursed bag of holding"]
    s = scene(
        BESIDE, riders=OLD, x=["Death corpse", "gelatinous cube"], carrying=things, mode="debug"
    )
    s.item("a").contents.clear()
    (corpse,) = s.floor
    corpse.timer.due = s.world.turn + 50
    s.load(lands=False, takes_effect=False).keys("s#polyself\nwood nymph\n").freeze()
    s.load(lands=True).keys("Fl")
    assert "Death's corpse" in s.pack
    assert "into the bag" in s.keys("aasb").said
    s.until("aaq", lambda s: "vanished" in s.said)
    assert not s.keys("60s").monster("Death")


@pytest.mark.parametrize(("riders", "rises"), [(OLD, False), ("nethack-3.6.0", True)])
def test_an_offering_raises_a_rider_from_3_6_on(riders, rises):
    s = scene(riders=riders, at_hero=["neutral", "Death corpse"]).load(lands=False)
    assert bool(s.keys("#offer\ny").monster("Death")) == rises and not s.pile("@")


@pytest.mark.parametrize(("riders", "farmed"), [(OLD, True), ("nethack-3.6.7", False)])
def test_a_risen_death_can_be_farmed_only_in_the_old_rules(riders, farmed):
    def kill(seed):
        s = facing_death(seed=seed, riders=riders, xl=30, wielding="+50 long sword")
        s.monster().hp, s.monster().level, s.monster().origin.revived = 1, 30, True
        s.world.kills["Death"], before = 100, s.hero.progress.experience
        return s.keys("l").hero.progress.experience - before, len(s.floor) > 1

    points, drops = zip(*map(kill, range(30)), strict=True)
    assert set(points) == {1431 if farmed else 1431 // 8} and any(drops) == farmed


def heavy(damage=80, riders=NEW, **how):
    return facing_death(riders=riders, **how).load(touch_outcome="kill", heavy_damage=damage)


def test_the_heavy_touch_does_50_and_8d6_whatever_the_armor():
    def lost(seed):
        s = facing_death(seed=seed, riders=NEW, hp=900, wearing=["+30 plate mail"])
        return (
            900 - s.give("half-physical-damage").load(touch_outcome="kill").keys("s").you.hp
        ) / 2

    assert sum(map(lost, range(30))) / 30 == pytest.approx(78, abs=2)


def test_a_heavy_touch_that_would_leave_nothing_kills_at_once_even_in_another_form():
    s = in_form("titanothere", BESIDE, riders=NEW, x="Death", hp=40)
    s.world.mode, s.monster().timed = "normal", {}
    s.monster().stats = None
    s.load(touch_outcome="kill", heavy_damage=80).keys("s")
    assert s.ending and s.hero.own_body.max_hp == 40 and "return to" not in s.said


def test_a_heavy_touch_drains_the_heros_own_body_and_damages_the_form():
    s = in_form("titanothere", BESIDE, riders=NEW, x="Death", hp=300)
    s.you.hp, s.you.max_hp, s.monster().timed = 500, 500, {}
    s.monster().stats = None
    s.load(touch_outcome="kill", heavy_damage=80).keys("s")
    assert (s.you.hp, s.you.max_hp, s.hero.own_body.max_hp) == (340, 500, 220)


@pytest.mark.parametrize(("riders", "left"), [(NEW, 30), ("splicehack", 10)])
def test_only_splicehacks_heavy_touch_has_no_floor(riders, left):
    s = heavy(riders=riders, xl=30, hp=50, mode="explore").keys("s")
    assert "Die?" in s.top and s.you.max_hp == left


@pytest.mark.parametrize(("riders", "lives"), [(NEW, True), ("nethack-3.6.7", False)])
def test_the_spell_is_heavy_where_the_touch_is(riders, lives):
    s = scene(BESIDE, riders=riders, x="arch-lich", hp=900)
    s.monster().level = 30
    s.load(spell_number=20, spell_fizzles=False, takes_effect=True, lands=False, heavy_damage=80)
    s.until("s", lambda s: "touch of death" in s.said)
    assert s.you.max_hp == 860 if lives else s.ending.cause.endswith("arch-lich's touch of death")


def test_in_3_7_death_withers_monsters_and_the_undead_less():
    def hurt(target, seed):
        s = touching_a_monster(target, riders=NEW, seed=seed).keys("s")
        return 500 - s.monster(target).max_hp

    living, undead = (sum(hurt(name, n) for n in range(12)) / 24 for name in ("mastodon", "lich"))
    assert living == pytest.approx(36, abs=4) and undead == pytest.approx(9.4, abs=3)
    s = touching_a_monster("newt", riders=NEW)
    s.monster("newt").level = 0
    assert s.keys("s").monster("newt") is None


@pytest.mark.parametrize(
    ("target", "dies"), [("mastodon", True), ("lich", False), ("gray dragon", False)]
)
def test_in_slashem_death_may_kill_any_monster_but_the_undead_and_the_resistant(target, dies):
    s = touching_a_monster(target, riders="slashem").load(takes_effect=True).keys("s")
    assert (s.monster(target) is None) == dies


@pytest.mark.parametrize(("riders", "drains"), [("dnethack", True), ("evilhack", False)])
def test_a_monster_that_withstands_the_killing_touch_is_drained_or_only_hurt(riders, drains):
    s = touching_a_monster("gray dragon", riders=riders).load(touch_outcome="kill").keys("s")
    assert (s.monster("gray dragon").max_hp < 500) == drains and s.monster("gray dragon").hp < 490
    assert (
        not touching_a_monster(riders=riders)
        .load(touch_outcome="kill")
        .keys("s")
        .monster("mastodon")
    )


@shows("forgets-nothing")
def test_a_potion_of_amnesia_only_makes_death_thoughtful():
    s = facing_death(AHEAD, riders="slashem", carrying=["2 potions of amnesia"]).freeze()
    s.hero.attributes["dex"] = 25
    s.until("tal", lambda s: "Death pauses, then looks at you thoughtfully!" in s.said, most=2)
    assert s.dealt == 0 and not s.has("confused", s.monster())


def test_a_potion_of_amnesia_is_drunk_as_the_scroll_is_read_and_exists_only_in_slashem():
    assert "mind lets go" in scene(riders="slashem", carrying=["potion of amnesia"]).keys("qa").said
    assert "There is no" in scene(mode="debug").keys("#wizwish\npotion of amnesia\n").said


def test_a_veiled_rider_stays_known_once_it_has_been_seen():
    s = scene(
        FILE, riders="unnethack", a="closed-door", x="Death", wearing=["amulet of ESP"]
    ).freeze()
    assert s.keys(";m.").said == "&   Rider (sensed)"
    assert [m.name for m in s.game.view.monsters()] == ["Rider"]
    s.keys("lll").until("ol", lambda s: s.terrain("a").name == "OPEN_DOOR")
    s.until("cl", lambda s: s.terrain("a").name == "CLOSED_DOOR")
    assert s.reload().keys(";m.").said.startswith("&   Death (sensed)")


@pytest.mark.parametrize("riders", ["dnethack", "notdnethack", "NotNotdNetHack"])
def test_dnethacks_riders_are_male_primordials_that_need_no_air_and_resist_death(riders):
    s = facing_death(riders=riders, x="Famine", carrying=["wand of death"]).freeze()
    assert all(s.has(t, s.monster()) for t in ("male", "primordial", "amphibious", "breathless"))
    assert "Famine is unharmed" in s.give("magic-resistance").load(ray_hits=True).keys("zal").said


def test_dnethacks_death_has_all_three_touches_and_feeds_on_its_own():
    s = facing_death(riders="dnethack", hp=900).toughen().load(touch_outcome="drain", softened=20)
    s.monster().hp = 200
    s.keys("s")
    assert "his deadly touch" in s.said and "Fever" in s.said and "withers" in s.said
    assert s.monster().hp == 200 + 2 * 20 + 1


@shows("reach", "shoot")
def test_dnethacks_famine_reaches_five_squares_and_pestilence_shoots():
    def from_afar(name, gap):
        picture = f"{'-' * 12}\n|@{'.' * gap}Fx|\n{'-' * 12}"
        return scene(picture, riders="dnethack", x=name, hp=900).load(lands=True).keys("s")

    assert ["withers" in from_afar("Famine", gap).said for gap in (3, 4)] == [True, False]
    s = scene(FILE, riders="dnethack", a="floor", x="Pestilence").load(lands=True).keys("s")
    assert "filthy arrow" in s.said and s.status.fatal == ("TermIll",)


def with_a_tame_death(seed=0, mood="tame", hp=40):
    s = scene(BESIDE, riders="dnethack", seed=seed, x=f"{mood} Death").toughen(100)
    return s.load(thinks_of_treachery=True, lands=False).wounded(hp)


@shows("traitor")
def test_a_tame_rider_may_turn_on_a_hero_who_is_under_half_strength():
    def turns(seed, **how):
        return with_a_tame_death(seed, **how).keys("s").monster().attitude == "hostile"

    assert 30 <= tally(turns, 80) <= 50  # beside the hero, never abused: one time in two
    assert not tally(lambda seed: turns(seed, hp=100) or turns(seed, mood="loyal"), 12)


def test_abuse_tempts_a_traitor_at_once():
    s = with_a_tame_death().load(thinks_of_treachery=False, betrays=True).freeze()
    assert "Death turns on you!" in s.keys("Fl").said


@pytest.mark.parametrize(
    ("role", "riders", "each"),
    [("Binder", "dnethack", 3), ("Wizard", "dnethack", 0), ("Binder", NEW, 0)],
)
def test_for_a_binder_each_rider_made_or_revived_brings_three_sephiroth(role, riders, each):
    def sephiroth(s):
        return sum(m.form == "Binah sephirah" for m in s.level.monsters.values())

    s = facing_death(role=role, riders=riders, wielding="+99 long sword").freeze()
    assert sephiroth(s) == each
    assert sephiroth(s.keys("Fl").load(lands=False, ray_hits=False).keys("\x04l")) == 2 * each


@shows("beam")
def test_a_sephirah_projects_a_beam_of_disintegration():
    s = scene(FILE.replace(".a", "Fa"), riders="dnethack", a="floor", x="Binah sephirah")
    s.level.shape(s.at("a") - 1, Terrain.WATER)
    s.load(takes_effect=True, ray_hits=True).until("s", lambda s: s.ending)
    assert s.ending.cause == "killed by a Binah sephirah's blast of disintegration"


def test_offering_death_to_the_black_mother_angers_her_and_raises_it():
    s = scene(riders="dnethack", at_hero=["outsider", "Death corpse"], xl=5).load(lands=False)
    s.hero.faith.anger = 2
    assert "altar to the Black Mother" in s.keys(":" + ESC).said
    assert "The Black Mother is angry" in s.keys("#offer\ny").said and s.monster("Death")
    assert (s.hero.faith.outsiders_anger, s.hero.faith.anger) == (1, 1)


def test_splicehacks_death_always_has_a_scythe_which_is_a_polearm():
    for seed in range(5):
        death = facing_death(seed=seed, riders="splicehack", bare=False).monster()
        assert "scythe" in [item.kind for item in death.pack] and death.mount.form == "pale horse"
    s = scene(ROOM.replace("@..", "@.x"), riders="splicehack", x="rothe", wielding="scythe")
    assert s.freeze().toughen().load(lands=True).keys("aa.").dealt > 0


def test_evilhacks_riders_shrug_off_mind_blasts_and_sickness():
    s = in_form("master mind flayer", BESIDE, riders="evilhack", x="Famine", traits=["telepathy"])
    s.give("blind", 99).toughen().keys("#monster\n")
    assert "psychic energy" in s.said and "locks on" not in s.said
    assert s.has("sickness-resistance", s.monster())


def test_evilhacks_death_smashes_a_boulder_every_turn():
    s = scene(FILE.replace("..a", "aaa"), riders="evilhack", a="boulder", x="Death").keys("sss")
    assert not any(item.kind == "boulder" for item in s.floor)


def test_evilhacks_death_rides_down_the_tiny():
    assert "Death rides the newt down." in in_the_way("newt", riders="evilhack").said


@pytest.mark.parametrize(
    ("rider", "horse", "bite"),
    [
        ("Death", "Pale", "drain-level"),
        ("Pestilence", "White", "disenchant"),
        ("Famine", "Black", "slow"),
    ],
)
def test_evilhacks_riders_have_horses_that_fight_and_do_not_rise_with_them(rider, horse, bite):
    s = facing_death(riders="evilhack", x=rider, bare=False, hp=9000, wielding="+99 long sword")
    mount, s.monster().pack = s.monster().mount, []
    assert mount.form == f"{horse} Horse" and s.has("unique", mount)
    assert s.has("undead", mount) == (rider == "Death")
    assert s.game.context().species(mount).attacks[2].harm == bite
    s.give("drain-resistance").give("sickness-resistance").load(touch_outcome="nothing")
    assert f"The {horse} Horse kicks!" in s.keys("s").said
    s.give("free-action").give("slow-digestion").monster().hp = 1
    s.freeze().until(
        "F" + DIRECTIONS[s.monster().spot - s.you.spot], lambda s: not s.monster(rider)
    )
    s.load(lands=False)
    assert s.until("s", lambda s: s.monster(rider)).monster(rider).mount is None


def test_in_evilhack_death_resistance_shields_as_undeath_does_and_rays_stop_at_500():
    s = facing_death(
        riders="evilhack", hp=900, traits=["death-resistance"], carrying=["wand of death"]
    )
    s.toughen(400).load(touch_outcome="kill", ray_hits=True).keys("zal")
    assert (s.ending, s.you.max_hp, s.monster().max_hp) == (None, 900, 500)
