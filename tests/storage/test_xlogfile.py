"""Each field of the log holds what NetHack would write, since scoreboards go by the exact value."""

from pathlib import Path

import pytest

from palehorse.storage import formats, saves, scores, standings
from support.bouts import hit_as
from support.disks import Sitting
from support.scenes import BESIDE, ROOM, scene

QUIT = "#quit\ny"
AMULET, FAKE = "Amulet of Yendor", "cheap plastic imitation of the Amulet of Yendor"
SAVIOUR = "amulet of life saving"
LEVEL_TELEPORT = {"carrying": ["cursed scroll of teleportation"], "traits": ["teleport-control"]}


def logged(s, *keys):
    assert s.ending, s.screen
    scores.add(s.game, saves.SaveMetadata("this", 0))
    line = next(line for line in scores.read() if line["game_id"] == "this")
    return tuple(line.get(key) for key in keys) if keys[1:] else line.get(keys[0])


def doomed(**choices):
    return scene(BESIDE, x="jackal", hp=1, **choices).load(lands=True)


def visiting(*places):
    s = Sitting(mode="debug").give("invulnerable")
    for place in places:
        s.keys(f"#wizlevelport\n{place}\n\x1b\x1b")
    return s


@pytest.mark.parametrize(
    ("race", "code"),
    {
        "human": "Hum", "incantifier": "Inc", "elf": "Elf", "drow": "Dro", "gnome": "Gno",
        "orc": "Orc", "vampire": "Vam", "half-dragon": "Hlf", "etherealoid": "Eth", "ent": "Ent",
        "leprechaun": "Lep", "salamander": "Sal", "octopode": "Oct",
    }.items(),
)  # fmt: skip
def test_a_race_has_dnethacks_code_and_scores_nothing_for_its_kit(race, code):
    assert logged(Sitting(race=race).keys(QUIT), "race", "points") == (code, "0")


@pytest.mark.parametrize(("changes", "gender"), [("", "Fem"), ("Pa", "Mal"), ("PaPb", "Fem")])
def test_the_first_gender_outlasts_every_change(changes, gender):
    s = scene(carrying=["amulet of change"] * 2).keys(changes).reload().keys(QUIT)
    assert logged(s, "gender0", "gender") == ("Fem", gender)


def test_the_first_gender_outlasts_being_made_over():
    s = scene(carrying=["wand of polymorph (0:99)"], traits=["polymorph-control"], xl=25)
    s.until("za.human\n", lambda s: s.hero.gender == "male")
    assert logged(s.keys(QUIT), "gender0", "gender") == ("Fem", "Mal")


def test_a_death_counts_though_an_amulet_undoes_it():
    s = doomed(wearing=[SAVIOUR]).until("s", lambda s: "crumbles" in s.said)
    assert logged(s.reload().keys(QUIT), "deaths", "death") == ("1", "quit")


def test_a_death_counts_once_though_it_is_declined():
    s = doomed(mode="explore")
    for answer in "nny":
        s.wounded().until("s", lambda s: s.game.question).keys(answer)
    assert logged(s, "deaths", "hp") == ("3", "0")


def test_genocide_is_one_death_whatever_the_amulet():
    s = scene(carrying=["scroll of genocide"], wearing=[SAVIOUR]).keys("rahuman\n")
    assert logged(s, "deaths", "hp") == ("1", "0")


def test_in_explore_mode_a_death_that_the_amulet_cannot_undo_still_asks():
    s = scene(carrying=["scroll of genocide"], wearing=[SAVIOUR], mode="explore")
    assert s.keys("rahuman\n").game.question.prompt == "Die?"


def test_brainlessness_kills_again_after_the_amulet():
    s = scene(BESIDE, x="mind flayer", attributes={"int": 3}, wearing=[SAVIOUR], hp=2000)
    assert logged(s.until("s", lambda s: s.ending), "deaths", "hp") == ("2", "0")


@pytest.mark.parametrize(
    ("choices", "keys", "death"),
    [
        ({"at_hero": "up-stairs", "depth": 1}, "<y", "escaped"),
        ({"at_hero": "up-stairs", "depth": 1, "carrying": [FAKE]}, "<y",
         "escaped (with a fake Amulet)"),
        ({"carrying": [FAKE]}, QUIT, "quit"),
        ({"carrying": [AMULET]}, QUIT, "quit (with the Amulet)"),
        ({"carrying": [AMULET], "at_hero": "Death corpse"}, "ey",
         "unwisely ate the body of Death (with the Amulet)"),
    ],
)  # fmt: skip
def test_the_fate_says_which_amulet_was_carried(choices, keys, death):
    assert logged(scene(**choices).keys(keys), "death") == death


@pytest.mark.parametrize(
    ("god", "choices", "answers", "death", "deaths"),
    [
        ("neutral", {}, "", "ascended", "0"),
        ("chaotic", {}, "", "escaped (in celestial disgrace)", "0"),
        ("unaligned", {}, "", "killed by Moloch's indifference", "1"),
        ("unaligned", {"wearing": [SAVIOUR]}, "", "killed by the wrath of Moloch", "2"),
        ("unaligned", {"mode": "explore"}, "nn", "escaped", "2"),
    ],
)
def test_each_high_altar_has_its_own_ending(god, choices, answers, death, deaths):
    s = scene(at_hero=["altar", god, "high"], carrying=[AMULET, FAKE], **choices)
    s.you.pack[:] = [item for item in s.you.pack if item.kind != FAKE or god != "unaligned"]
    assert logged(s.keys(f"#offer\na{answers}"), "death", "deaths") == (death, deaths)


@pytest.mark.parametrize(
    ("born_to", "helm", "god", "halves"),
    [(None, False, "neutral", 4), (None, True, "chaotic", 2), ("chaotic", False, "neutral", 2),
     ("chaotic", True, "chaotic", 3)],
)  # fmt: skip
def test_ascending_earns_its_bonus_only_in_the_first_alignment(born_to, helm, god, halves):
    s = scene(at_hero=["altar", god, "high"], carrying=[AMULET], depth=1)
    s.hero.faith.born_to, s.hero.alignment = born_to, god
    s.hero.faith.converted_from = "neutral" if helm else None
    assert logged(s.keys("#offer\na"), "death", "points") == ("ascended", str(1000 * halves))


def test_a_fate_holds_no_separator_and_keeps_its_note_when_cut_short():
    s = doomed(carrying=[AMULET])
    s.monster().name = f"a=b, while {'c' * 200}'s ghost"
    death = logged(s.until("s", lambda s: s.ending), "death")
    assert death.startswith("killed by a_b; while c") and death.endswith("c (with the Amulet)")
    assert len(death) == 128


@pytest.mark.parametrize(("depth", "level"), [(-3, "0"), (-10, "-10"), (-99, "-10"), (0, "3")])
def test_a_death_outside_the_dungeon_is_on_the_surface_or_in_heaven(depth, level):
    s = scene(**LEVEL_TELEPORT).keys(f"ra{depth}\ny")
    assert logged(s, "deathdnum", "deathlev", "deaths") == ("0", level, "1")


def test_a_death_outside_the_dungeon_leaves_no_bones():
    s = scene(**LEVEL_TELEPORT)
    s.world.leaves_bones = True
    assert s.keys("ra-3\ny").ending and not s.world.leaves_bones


def test_life_saving_is_an_escape_from_the_sky_and_a_return_from_nowhere():
    assert not scene(wearing=[SAVIOUR], **LEVEL_TELEPORT).keys("ra0\ny").ending
    s = scene(wearing=[SAVIOUR], **LEVEL_TELEPORT).keys("ra-3\ny")
    assert logged(s, "death", "deathlev", "deaths") == ("escaped", "3", "1")


def test_the_quest_is_left_out_of_the_deepest_level():
    s = visiting("4", "quest")
    assert s.status.depth > 10
    assert logged(s.keys(QUIT), "deathdnum", "deathlev", "maxlvl") == (
        "3",
        str(s.status.depth),
        "4",
    )


@pytest.mark.parametrize(
    ("place", "dungeon", "achieve", "feats"),
    [
        ("mines", "2", "0x0", ""),
        ("sokoban", "4", "0x0", ""),
        ("ludios", "5", "0x0", ""),
        ("gehennom", "1", "0x2", "entered_gehennom"),
        ("earth", "7", "0x40", "entered_elemental_planes"),
    ],
)
def test_a_branch_has_nethacks_number_and_feat(place, dungeon, achieve, feats):
    s = visiting(place).keys(QUIT)
    assert logged(s, "deathdnum", "achieve", "achieveX") == (dungeon, achieve, feats)
    assert logged(s, "maxlvl") == str(max(1, s.status.depth))


def test_the_astral_plane_is_level_minus_five():
    s = visiting("astral").keys(QUIT)
    assert logged(s, "deathdnum", "deathlev", "achieve") == ("7", "-5", "0xc0")


@pytest.mark.parametrize(
    ("thing", "bit"),
    [
        ("Bell of Opening", 0),
        ("Candelabrum of Invocation", 2),
        ("Book of the Dead", 3),
        (AMULET, 5),
    ],
)
def test_each_relic_has_its_bit(thing, bit):
    assert logged(scene(at_hero=thing).keys("," + QUIT), "achieve") == hex(1 << bit)


def test_the_ether_is_logged_as_the_level_that_was_left():
    s = scene(race="etherealoid", depth=7).keys("#monster\n")
    s.until("s", lambda s: s.status.branch == "ether")
    assert logged(s.keys(QUIT), "deathdnum", "deathlev", "maxlvl") == ("0", "7", "7")


def test_hit_points_are_those_of_the_heros_own_body():
    s = scene(mode="debug", hp=77).keys("#polyself\njackal\n" + QUIT)
    assert logged(s, "hp", "maxhp") == ("77", "77")


def test_gold_in_a_bag_is_counted():
    s = scene(carrying=["sack", "50 gold pieces"])
    s.item("a").contents.append(s.you.pack.pop(s.you.pack.index(s.item("$"))))
    assert logged(s.keys(QUIT), "gold") == "50"


@pytest.mark.parametrize(
    ("trait", "reason"),
    [("asleep", "sleeping"), ("occupied", "helpless"), ("phasing-out", "phasing out")],
)
def test_a_helpless_death_says_why(trait, reason):
    assert logged(doomed().give(trait, 50).keys("s"), "while") == reason


@pytest.mark.parametrize(
    ("choices", "keys", "reason"),
    [
        ({"carrying": ["plate mail"]}, "Wa", "dressing up"),
        ({"wearing": ["plate mail"]}, "T", "disrobing"),
    ],
)
def test_a_hero_who_is_changing_armor_is_helpless(choices, keys, reason):
    assert logged(doomed(**choices).keys(keys), "while") == reason


def test_turning_to_stone_is_not_also_helplessness():
    s = scene(carrying=["cockatrice egg"]).keys("ea").until("s", lambda s: s.ending)
    assert logged(s, "death", "while") == ("petrified by a cockatrice egg", None)


def test_starving_in_a_faint_does_not_say_so_twice():
    s = scene().give("fainted", 50)
    s.hero.set_nutrition(-219)
    assert logged(s.keys("s"), "death", "while") == ("died of starvation", "fainted")


@pytest.mark.parametrize(
    ("things", "keys", "broken"),
    [
        (["fortune cookie"], "ea", "illiterate"),
        (["elven dagger"], "#name\niaSting\n", "illiterate"),
        (["dagger", "potion of polymorph"], "#dip\nab", "polyless"),
        (["small mimic corpse"], "ea", "polyselfless"),
        (["wand of wishing"], "za" + "xyzzy\n" * 5, "wishless"),
    ],
)
def test_a_conduct_is_broken_by_the_rarer_ways_too(things, keys, broken):
    s = scene(ROOM, carrying=things).load(spoils=False).keys(keys).keys(QUIT)
    assert broken not in logged(s, "conductX").split(",")


@pytest.mark.parametrize("form", ["mind flayer", "purple worm"])
def test_eating_a_foe_alive_is_eating_meat(form):
    s = hit_as(form).until("s", lambda s: not s.you.holding)
    assert {"foodless", "vegan", "vegetarian"} <= set(s.world.breaches)


def test_a_save_from_before_deaths_were_counted_logs_its_one_death():
    path = Path(__file__).parent / "fixtures" / "1-early.save"
    s = scene()
    s._host(formats.read("save", path, saves.Save).snapshot)
    first = s.hero.gender[:3].capitalize()
    s.give("stoning", 1).until("s", lambda s: s.ending or s.game.question).keys("y")
    assert logged(s, "deaths", "gender0") == ("1", first)


def test_a_line_from_the_first_release_is_still_read(home):
    (home / "xlogfile").write_text(
        "version=0.1.0\tpoints=12\tdeathdnum=0\tdeathlev=1\tmaxlvl=1\thp=9\tmaxhp=12\tdeaths=0\t"
        "role=Wiz\trace=Hal\tgender=Fem\talign=Neu\tname=Old\tdeath=escaped in celestial disgrace\t"
        "conduct=0xfff\tturns=9\tachieve=0x0\tflags=0x4\tmode=normal\tgame_id=old\n"
    )
    Sitting().keys(QUIT)
    assert [line["name"] for line in scores.read()] == ["Old", "Ged"]
    told = " ".join(" ".join(standings.around("old")).split())
    assert "Old, half-dragon Wizard [classic]. Escaped in celestial disgrace, on level 1." in told


def test_the_standings_are_in_words_and_lose_none_of_a_long_fate(home):
    (home / "xlogfile").write_text(
        "points=9\tdeathdnum=7\tdeathlev=-5\trole=Sam\trace=Hum\tname=Tomoe\tturns=9\t"
        "death=killed by an invisible Angel of Amaterasu Omikami\tmode=normal\tclassic=0\t"
        "game_id=a\n"
    )
    rows = standings.around("a")
    assert max(map(len, rows)) < 80 and " ".join(" ".join(rows).split()) == (
        "> 1 9 Tomoe, human Samurai. Killed by an invisible Angel of Amaterasu Omikami, "
        "on the Astral Plane."
    )
