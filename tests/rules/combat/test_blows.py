"""Attacks by contact: on the hero, by the hero in that form, and between monsters."""

import pytest

from support.bouts import (
    attacked_by,
    born,
    facing,
    hit_as,
    in_form,
    pitted,
    shows,
    table,
    tally,
    victim,
)
from support.scenes import BESIDE, ROOM, first, scene


@table(
    ("name", "verb"),
    ("weapon physical", "hobbit", "hits"),
    ("claw", "ape", "hits"),
    ("bite", "jackal", "bites"),
    ("kick", "pony", "kicks"),
    ("butt", "mumak", "butts"),
    ("sting", "killer bee", "stings"),
    ("touch", "quivering blob", "touches"),
)
def test_each_method_hurts_and_reads_right_from_every_side(name, verb):
    s = attacked_by(name, traits=["poison-resistance"])
    assert f"The {name} {verb}" in s.said and s.lost > 0
    s = pitted(name, "kobold")
    assert f"The {name} {verb} the kobold." in s.said and s.dealt > 0
    if name != "hobbit":
        s = hit_as(name, "wumpus")
        assert f"You {verb.removesuffix('s').replace('che', 'ch')} the wumpus" in s.said


@table(
    ("name", "cue", "resistance", "proof"),
    ("fire fire-resistance", "fire ant", "on fire", "fire-resistance", "hell hound"),
    ("cold cold-resistance", "ice troll", "covered in frost", "cold-resistance", "yeti"),
    ("shock shock-resistance", "grid bug", "zapped", "shock-resistance", "storm giant"),
)
def test_an_elemental_blow_is_resisted_or_cancelled(name, cue, resistance, proof):
    assert cue in attacked_by(name).said and cue in pitted(name).said and cue in hit_as(name).said
    assert "does not trouble you" in attacked_by(name, traits=[resistance]).said
    assert f"does not trouble the {proof}" in pitted(name, proof).said
    assert cue not in facing(name).load(side_effect_stopped=True).keys("ss").said


@table(
    ("name", "cue", "ward"),
    ("sleep sleep-resistance", "homunculus", "You fall asleep", "sleep-resistance"),
    ("paralyse", "ghoul", "You can't move", "free-action"),
)
def test_a_blow_that_knocks_out(name, cue, ward):
    s = facing(name)
    s.game.loaded_rolls.pop("takes_effect")
    s.until("s", lambda s: cue in s.said)
    assert cue not in facing(name, traits=[ward]).keys("ssss").said
    for s in (pitted(name), hit_as(name)):
        assert s.has("paralysed", victim(s)) or "frozen" in s.said or "falls asleep" in s.said


@shows("stun", "confuse")
def test_blows_that_stun_and_confuse_do_so_unless_the_attacker_is_cancelled():
    for name, state in (("abbot", "stunned"), ("Yeenoghu", "confused")):
        assert attacked_by(name, traits=["free-action"]).has(state)
        s = facing(name, traits=["free-action"])
        assert not s.give("cancelled", who=s.monster()).keys("s").has(state)


@shows("slow")
def test_a_skeleton_takes_away_speed():
    assert not attacked_by("skeleton", traits=["fast"]).has("fast")
    s = pitted("skeleton")
    assert s.has("slow", victim(s))
    s = facing("skeleton", traits=["fast"]).load(side_effect_stopped=True)
    assert s.keys("ssss").has("fast")


@shows("blind", "eyeless")
def test_a_raven_blinds_unless_the_eyes_are_covered_or_absent():
    assert "goes dark" in facing("raven").keys("sssss").said
    assert "goes dark" not in facing("raven", wearing=["lenses"]).keys("sssss").said
    visored = facing("raven", wearing=["helmet"]).looks("helmet", "visored helmet")
    assert "goes dark" not in visored.keys("sssss").said
    assert "You blind the jackal" in hit_as("raven").said
    assert "You blind" not in hit_as("raven", "lichen").said


@table(
    ("name", "attribute"),
    ("poison-strength poison-resistance", "killer bee", "str"),
    ("poison-dexterity", "quasit", "dex"),
    ("poison-constitution", "rabid rat", "con"),
)
def test_each_poison_saps_its_own_attribute(name, attribute):
    s = facing(name).load(poison_outcome="weakness").until("s", lambda s: "poisoned" in s.said)
    assert [n for n, score in s.hero.attributes.items() if score < s.hero.progress.peaks[n]] == [
        attribute
    ]
    assert "does nothing to you" in attacked_by(name, traits=["poison-resistance"]).said
    assert "does nothing to the kobold" in pitted(name, "kobold").said


@shows("drain-level", "drain-resistance")
def test_a_wraith_drains_a_level_from_any_but_the_resistant():
    assert attacked_by("wraith", xl=5).you.level == 4
    assert attacked_by("wraith", xl=5, traits=["drain-resistance"]).you.level == 5
    assert "suddenly seems weaker" in hit_as("wraith", "wumpus").said
    assert "seems weaker" not in hit_as("wraith", "gnome zombie").said


@shows("petrify", "petrifies", "petrification-resistance", "golem")
def test_a_cockatrice_stones_the_hero_in_five_turns_and_a_monster_at_once():
    s = facing("cockatrice").load(starts_stoning=True).until("s", lambda s: s.has("stoning"))
    assert "Stone" in s.screen
    start = s.world.turn
    s.until("s", lambda s: s.ending)
    assert s.ending.cause == "petrified by a cockatrice" and s.world.turn - start <= 5
    for s in (pitted("cockatrice", gear=["dagger"]), hit_as("cockatrice")):
        assert "The jackal turns to stone!" in s.said and s.pile("x") == ["statue"]
    assert victim(hit_as("cockatrice", "lizard")).form == "lizard"
    assert victim(hit_as("cockatrice", "clay golem")).form == "stone golem"


def test_a_statue_holds_what_its_model_carried_and_a_carried_lizard_saves_a_monster():
    assert pitted("cockatrice", "hobbit", gear=["dagger"]).floor[0].contents[0].kind == "dagger"
    assert "limbers up" in pitted("cockatrice", "hobbit", gear=["lizard corpse"]).said


@shows("slime", "fiery")
def test_green_slime_turns_the_hero_in_ten_turns_and_a_monster_at_once():
    s = attacked_by("green slime")
    assert "Slime" in s.screen
    assert s.freeze().keys("s" * 10).ending.cause == "turned to slime by a green slime"
    assert not attacked_by("green slime", wearing=["amulet of unchanging"]).has("sliming")
    assert victim(pitted("green slime")).form == "green slime"
    assert victim(hit_as("green slime", "salamander")).form == "salamander"
    assert victim(hit_as("green slime", "Death")).form == "Death"


@shows("disease", "sickness-resistance")
def test_disease_is_fatal_to_the_hero_and_nothing_to_a_fungus():
    s = attacked_by("Scorpius", traits=["poison-resistance"])
    assert 19 <= s.you.timed["ill"] <= 31
    assert in_form("ghoul").has("sickness-resistance")
    assert not attacked_by("Scorpius", traits=["poison-resistance", "sickness-resistance"]).has(
        "ill"
    )


@shows("lycanthropy", "lycanthrope")
def test_a_werewolf_infects_and_the_hero_then_changes_hates_silver_and_can_be_cured():
    s = attacked_by("werewolf (animal)", carrying=["sprig of wolfsbane"], wielding="silver dagger")
    assert "You feel feverish" in s.said and s.has("drain-resistance") and not s.you.using("weapon")
    s.level.monsters.clear()
    s.until("20s", lambda s: s.you.form == "werewolf (animal)")
    assert "You feel purified" in s.load(spoils=False).keys("ea").said
    assert not s.hero.ailments.lycanthropy and not s.hero.own_body


@pytest.mark.parametrize(
    "ward", [{"wielding": "Werebane"}, {"wearing": ["ring of protection from shape changers"]}]
)
def test_lycanthropy_is_warded_off(ward):
    assert not attacked_by("wererat (animal)", **ward).hero.ailments.lycanthropy


@shows("tentacle", "eat-brain", "headless")
def test_a_mind_flayer_eats_intelligence_and_memories_but_a_helmet_mostly_blocks():
    s = attacked_by("mind flayer")
    assert "tentacles suck at you" in s.said and 12 <= s.hero.attributes["int"] <= 15
    s = facing("mind flayer", wearing=["helmet"]).load(takes_effect=False).keys("ss")
    assert "keeps the tentacle out" in s.said and s.hero.attributes["int"] == 18
    assert attacked_by("mind flayer", wearing=["dunce cap"]).hero.attributes["int"] == 18
    assert "eats the jackal's brain" in pitted("mind flayer").said
    assert "does not seem to miss anything" in hit_as("mind flayer", "lichen").said


def test_with_no_brain_left_life_saving_does_not_help():
    s = attacked_by("mind flayer", attributes={"int": 3}, wearing=["amulet of life saving"])
    assert s.ending.cause == "died of brainlessness" and "still gone" in s.said


def test_eating_a_riders_brain_or_digesting_one_is_fatal():
    for form in ("mind flayer", "purple worm"):
        s = hit_as(form, "Death")
        assert "instantly fatal" in s.said and s.keys("y").ending.cause.endswith("to eat Death")


@shows("wound-legs")
def test_a_xan_wounds_a_leg_that_boots_mostly_guard():
    assert attacked_by("xan").has("wounded-legs")
    booted = tally(
        lambda n: "scratches" in attacked_by("xan", seed=n, wearing=["high boots"]).said, 30
    )
    assert booted > 20


@shows("stick", "wrap", "hug", "amphibious")
def test_grabs_hold_the_hero_and_an_eel_drowns_one_who_cannot_breathe_water():
    assert attacked_by("lichen").you.held_by
    s = facing("owlbear").until("s", lambda s: s.you.held_by)
    assert "The owlbear squeezes you" in s.until("s", lambda s: s.said).said
    assert not facing("owlbear", wearing=["oilskin cloak"]).keys("s" * 20).you.held_by
    eel = ["water", "giant eel"]
    assert facing(eel).keys("s" * 6).ending.cause == "drowned by a giant eel"
    assert facing(eel, traits=["amphibious"]).keys("s" * 6).ending is None


@table(
    ("name", "armor", "word", "golem"),
    ("rust", "rust monster", "iron chain mail", "rusty", "iron golem"),
    ("rot", "brown pudding", "leather jacket", "rotted", "wood golem"),
    ("corrode", "black pudding", "iron chain mail", "corroded", None),
)
def test_an_eroding_blow_spoils_armor_unless_it_is_proof(name, armor, word, golem):
    assert word in attacked_by(name, wearing=[armor]).pack[0]
    assert word not in attacked_by(name, wearing=[f"fixed {armor}"]).pack[0]
    assert not golem or "to pieces" in hit_as(name, golem).said


@shows("disenchant")
def test_a_disenchanter_takes_points_from_armor_and_from_the_weapon_that_hits_it():
    s = facing("disenchanter", wearing=["+3 helmet"]).until(
        "s", lambda s: "less effective" in s.said
    )
    assert s.item("a").enchantment == 2
    assert facing("disenchanter", wearing=["+0 helmet"]).keys("sss").item("a").enchantment == 0
    s = facing("disenchanter", wielding="+3 mace").freeze().toughen().keys("Fl" * 12)
    assert s.item("a").enchantment == 0


@shows("teleport")
def test_a_quantum_mechanic_teleports_its_victim_unless_the_level_bars_it():
    s = attacked_by("quantum mechanic")
    assert "position becomes uncertain" in s.said and s.you.spot != s.at("@")
    s = attacked_by("quantum mechanic", flags=["no-teleport"])
    assert s.you.spot == s.at("@")


@shows("steal-gold", "miserly")
def test_a_leprechaun_takes_gold_and_is_born_with_some():
    s = attacked_by("leprechaun", carrying=["40 gold"], flags=["no-teleport"])
    assert s.status.gold == 0 and s.monster().pack[0].quantity == 40

    assert born("leprechaun").pack[-1].kind == "gold piece"
    s = in_form("leprechaun", BESIDE, x="dwarf").toughen().arm("70 gold").keys("Fl")
    assert s.status.gold == 70


@shows("steal-item", "charm-and-steal", "animal")
def test_a_nymph_takes_even_cursed_armor_and_vanishes_but_a_monkey_does_neither():
    s = attacked_by("wood nymph", wearing=["cursed leather jacket"])
    assert not s.you.pack and "vanishes" in s.said
    s = attacked_by("monkey", wearing=["cursed leather jacket"])
    assert s.you.pack and "gives up" in s.said and "vanishes" not in s.said
    assert not attacked_by("monkey", carrying=["apple"]).you.pack
    s = in_form("wood nymph", BESIDE, x="hobbit").toughen().arm("apple").keys("Fl")
    assert s.pack == ["an apple"]


def test_a_nymph_who_steals_a_cockatrice_corpse_is_stoned():
    assert "turns to stone" in attacked_by("wood nymph", carrying=["cockatrice corpse"]).said


@shows("steal-amulet")
def test_the_wizard_takes_the_amulet_and_nothing_else():
    s = attacked_by("Master of Thieves", carrying=["apple", "Amulet of Yendor"])
    assert s.pack == ["an apple"]
    assert attacked_by("Master of Thieves", carrying=["apple"]).pack == ["an apple"]


@shows("steal-intrinsic")
def test_a_gremlin_steals_an_intrinsic_only_at_night():
    s = facing("gremlin", traits=["aggravation"])
    assert s.keys("sss").has("aggravation")
    s.world.calendar.hour = 23
    assert not s.keys("sss").has("aggravation")
    s = in_form("gremlin", BESIDE, x="clay golem").toughen()
    s.world.calendar.hour = 23
    assert "writing fades" in s.keys("Fl").said


@shows("heal")
def test_a_nurse_heals_the_undressed_and_hits_anyone_else():
    assert facing("nurse").wounded(500).until("s", lambda s: s.said).you.hp > 500
    assert attacked_by("nurse", wielding="dagger").lost > 0


@shows("seduce", "male", "female", "neuter")
def test_a_foocubus_undresses_and_charges_a_hero_of_the_other_sex():
    def visit(name, **details):
        s = facing(name, carrying=["2000 gold"], attributes={"cha": 3}, **details)
        return s.until("s", lambda s: s.said or s.game.question)

    s = first(
        lambda seed: visit("incubus", wearing=["helmet"], seed=seed),
        lambda s: not s.game.question and "No charge" not in s.said,
    )
    assert "Some time passes" in s.said and not s.you.using("helmet") and s.status.gold < 1500
    assert "loses interest" in visit("succubus").said
    s = in_form("paper golem")
    assert "loses interest" in s.keys("#wizgenesis\nhostile incubus\n").keys("ssss").said


def test_refusing_to_undress_ends_a_foocubus_interest():
    s = facing("incubus", wearing=["robe"], attributes={"cha": 20}).keys("s")
    assert "Shall I take your robe" in s.top
    assert "Some time passes" not in s.keys("n").said and s.you.using("cloak")


@shows("death-touch", "pestilence", "famine", "rider")
def test_each_rider_has_its_own_touch():
    s = facing("Death").load(touch_outcome="kill").keys("s")
    assert s.ending.cause == "killed by Death's deadly touch"
    assert (
        facing("Death", traits=["magic-resistance"]).load(touch_outcome="kill").keys("s").ending
        is None
    )
    assert attacked_by("Pestilence").has("ill")
    assert 820 <= attacked_by("Famine").hero.nutrition <= 860


def test_deaths_touch_drains_a_polymorphed_hero_by_the_whole_damage():
    s = in_form("purple worm", BESIDE, x="Death", xl=20).load(touch_outcome="drain")
    s.you.hp = s.you.max_hp = 300
    s.monster().timed.clear()
    s.monster().stats = None
    s.until("s", lambda s: "draining" in s.said)
    assert s.you.hp == s.you.max_hp < 300


def test_the_undead_roll_their_dice_twice_in_the_midnight_hour():
    def worst(hour):
        s = facing("kobold zombie")
        s.world.calendar.hour = hour
        return max(s.wounded(1000).keys("s").lost for _ in range(120))

    assert (worst(12), worst(0)) == (4, 8)


def test_digestion_gives_two_warnings_before_it_kills():
    s = scene(BESIDE, x="purple worm", hp=5000).until("s", lambda s: s.ending)
    told = [line for line in s.interface.console.history if "digest" in line]
    assert [line.split()[-3] for line in told[-3:]] == ["thoroughly", "utterly", "digests"]


def test_a_monster_that_digests_a_rider_dies_in_one_sentence():
    s = scene(ROOM.replace("@....", "@..wD"), w="tame purple worm", D="Death", hp=5000)
    s.give("occupied", 999, s.monster("Death")).monster("purple worm").level = 49
    s.until("s", lambda s: not s.monster("purple worm"))
    assert "drops dead" in s.said
    assert "is killed" not in s.said
