"""What follows from being lawful, and the gifts and crowns of NetHack's roles."""

import pytest

from palehorse.content.terrain import Terrain
from palehorse.rules.core import status
from palehorse.rules.making import monsters
from support.places import store
from support.scenes import AHEAD, BESIDE, KICK, first, scene


def lawful(*picture, role="Valkyrie", **details):
    s = scene(*picture, role=role, **{"alignment": "lawful"} | details)
    s.hero.faith.record = 0
    return s


def dip(**details):
    s = lawful(at_hero="fountain", **{"wielding": "rusty +2 long sword", "xl": 5} | details)
    return s.load(sword_is_chosen=True, fountain_fate=1).keys("#dip\nay")


def test_a_lawful_heros_long_sword_becomes_excalibur_in_a_fountain():
    s = dip()
    sword = s.item("a")
    assert (sword.artifact, sword.blessing, sword.enchantment) == ("Excalibur", 1, 2)
    assert sword.erosion.proof and not sword.erosion.wear and s.has("drain-resistance")
    assert s.level.terrain[s.you.spot] == Terrain.FLOOR


def test_excalibur_is_not_for_the_neutral_the_green_or_a_katana():
    sword = dip(alignment="neutral").item("a")
    assert (sword.artifact, sword.blessing) == ("", -1)
    assert not dip(xl=4).item("a").artifact and not dip(wielding="katana").item("a").artifact


def test_the_watch_resents_a_fountain_that_is_lost_to_excalibur():
    s = lawful(
        AHEAD,
        at_hero="fountain",
        x="peaceful watchman",
        wielding="long sword",
        xl=5,
        flags=["town"],
    )
    assert s.load(sword_is_chosen=True).keys("#dip\nay").monster().attitude == "hostile"


def is_born_peaceful(s, name):
    t = s.game.context()
    return monsters.born_peaceful(t, t.catalogue.species[name])


def test_lawful_minions_are_peaceful_to_a_lawful_hero_in_good_standing():
    s = lawful()
    assert all(is_born_peaceful(s, name) for name in ("Aleax", "Angel", "white unicorn"))
    s.hero.faith.record = -1
    assert not is_born_peaceful(s, "Angel")
    assert not is_born_peaceful(lawful(alignment="neutral"), "Angel")


def test_a_dwarf_has_friends_in_the_mines_and_none_among_orcs():
    s = lawful(race="dwarf")
    assert is_born_peaceful(s, "dwarf lord") and is_born_peaceful(s, "gnome king")
    assert not any(is_born_peaceful(s, "hobgoblin") for _ in range(20))


def test_a_lawful_prince_asks_a_lawful_hero_half_and_gives_excalibur_no_terms():
    def met(**details):
        s = lawful(mode="debug", hp=1000, carrying=["10000 gold"], **details)
        return s.keys("#wizgenesis\nAsmodeus\n").until(".", lambda s: s.said)

    def toll(s):
        return int(s.said.split(" asks ")[1].split()[0])

    assert toll(met()) <= 4000
    assert met(wielding="Excalibur").monster("Asmodeus").attitude == "hostile"


def test_demonbane_keeps_demons_from_calling_others():
    s = lawful(BESIDE, x="vrock", wielding="Demonbane", hp=1000).load(calls_for_help=True)
    assert len(s.keys("sss").level.monsters) == 1 and "your blade" in s.said


def offer(god, corpse, high=False, **details):
    altar = ["high" if high else "altar", god, f"{corpse} corpse"]
    s = lawful(at_hero=altar, mode="explore", **details).load(earns_a_gift=False)
    s.hero.faith.prayer_timeout, s.world.turn = 0, 20
    return s


def offered(*args, **details):
    return offer(*args, **details).keys("#offer\ny")


def test_a_lawful_sacrifice_goes_in_a_flash_of_light():
    s = offered("lawful", "xorn")
    assert "flash of light" in s.said and s.hero.luck == 2
    blind = offer("lawful", "xorn").give("blind", 50).keys("#offer\ny")
    assert "light" not in blind.said and blind.hero.luck == 2


def test_a_white_unicorn_insults_a_lawful_god_and_a_black_one_pleases():
    assert "insult" in offered("lawful", "white unicorn").said
    assert offered("lawful", "black unicorn").hero.faith.record == 5


@pytest.mark.parametrize(("race", "kin"), [("human", "soldier"), ("dwarf", "dwarf lord")])
def test_ones_own_blood_turns_a_lawful_altar_and_destroys_a_chaotic_one(race, kin):
    s = offered("lawful", kin, race=race)
    assert s.level.fixtures[s.you.spot].god == "chaotic"
    assert (s.hero.faith.record, s.hero.luck, s.hero.faith.anger) == (-5, -5, 3)
    s = offered("chaotic", kin, race=race)
    assert s.level.terrain[s.you.spot] == Terrain.FLOOR and s.hero.luck == -5
    assert any(s.has("demon", m) and m.attitude == "hostile" for m in s.level.monsters.values())


def test_a_dwarf_may_offer_a_human_and_nobody_their_own_kind_on_the_lawful_high_altar():
    assert offered("lawful", "soldier", race="dwarf").hero.faith.anger == 0
    assert "bolt of lightning" in offered("lawful", "soldier", high=True).said


def test_a_lawful_hero_wins_an_altar_or_out_of_favour_is_won_by_it():
    s = offer("chaotic", "ogre").load(takes_effect=True).keys("#offer\ny")
    assert "glows white" in s.said and "altar to Tyr" in s.keys(":").said
    s = offer("chaotic", "ogre")
    s.hero.faith.record = -1
    assert s.keys("#offer\ny").status.alignment == "chaotic"


def test_an_angry_lawful_god_sends_an_angelic_servant():
    def pray(seed):
        s = lawful(seed=seed, mode="explore", hp=1000)
        s.hero.faith.anger = 2
        return s.keys("#pray\ny")

    servant = first(pray, lambda s: "My servant" in s.said).monster()
    assert servant.form in ("couatl", "Aleax", "Angel")
    assert (servant.god, servant.attitude) == ("lawful", "hostile")


def changed(form, **details):
    s = lawful(mode="debug", **details).keys(f"#polyself\n{form}\n")
    s.hero.faith.prayer_timeout = 0
    return s


def test_a_lawful_god_will_not_hear_a_demon_and_tears_the_undead_from_their_shape():
    s = changed("horned devil")
    assert "turns your stomach" in s.keys("#pray\ny").said and s.hero.own_body
    s = changed("human mummy").keys("#pray\ny")
    assert not s.hero.own_body and 1 <= s.lost <= 20


def test_murder_and_unholy_water_tell_on_a_lawful_hero():
    s = lawful(BESIDE, x="peaceful watchman", wielding="+90 mace", traits=["telepathy"])
    assert "murderer" in s.load(lands=True).keys("Fly").said
    assert s.hero.luck <= -2 and not s.has("telepathy")
    assert 2 <= lawful(carrying=["unholy water"]).keys("qa").lost <= 12


def test_a_lawful_hero_ascends_at_the_lawful_high_altar_alone():
    def end(god):
        s = lawful(at_hero=["high", god], carrying=["Amulet of Yendor"])
        return s.keys("#offer\na").ending.outcome

    assert (end("lawful"), end("neutral")) == ("ascended", "escaped")


@pytest.mark.parametrize(
    ("role", "alignment", "change"),
    [("Valkyrie", "lawful", -1), ("Ranger", "chaotic", 1), ("Rogue", "chaotic", 0)],
)
def test_theft_moves_the_record_and_amends_move_it_back_except_for_a_rogue(role, alignment, change):
    s = store("food ration", role=role, alignment=alignment)
    s.hero.faith.record = 0
    s.give("occupied", 9999, s.keeper()).keys(",lll")
    assert s.hero.faith.record == change and "stolen" in s.said
    s.freeze().keeper().timed.clear()
    s.keeper().stats = None
    assert s.keys("p").keeper().attitude == "peaceful" and s.hero.faith.record == 0


@pytest.mark.parametrize(
    ("role", "alignment", "record", "digging", "kicking"),
    [
        ("Archeologist", "lawful", -20, 3, 1),
        ("Archeologist", "neutral", 0, 0, 0),
        ("Samurai", "lawful", -20, 1, 1),
        ("Valkyrie", "lawful", -9, 1, 1),
        ("Valkyrie", "lawful", -10, 0, 0),
    ],
)
def test_what_a_grave_costs(role, alignment, record, digging, kicking):
    def cost(s, keys, done):
        s.hero.faith.record = record
        return record - s.until(keys, done).hero.faith.record

    who = {"role": role, "alignment": alignment, "hp": 5000}
    s = scene(at_hero="grave", wielding="pick-axe", **who)
    assert cost(s, "aa>", lambda s: s.level.traps) == digging
    s = scene(BESIDE, x="grave", **who)

    def is_toppled(s):
        status.end(s.game.context(), s.you, "wounded-legs")
        return s.terrain("x") == Terrain.FLOOR

    assert cost(s, KICK + "l", is_toppled) == kicking


def test_poison_shames_a_lawful_hero():
    s = lawful(AHEAD, x="killer bee", carrying=["poisoned dart"]).toughen().freeze()
    assert "coward" in s.load(lands=True).keys("tal").said and s.hero.faith.record == -1


def test_a_white_unicorn_is_a_lawful_heros_own():
    s = lawful(AHEAD, x="peaceful white unicorn", carrying=["ruby"])
    s.world.discoveries.known.append("ruby")
    assert s.keys("tal").hero.luck == 5
    s = lawful(BESIDE, x="white unicorn", wielding="+90 mace").load(lands=True)
    assert s.keys("Fl").hero.luck == -5


def test_a_lawful_hero_blesses_water_on_a_lawful_altar():
    s = lawful(at_hero=["altar", "lawful", "potion of water"])
    s.hero.faith.prayer_timeout = 0
    assert s.keys("#pray\ny").floor[0].blessing == 1


def gift(role, alignment, made=(), gifts=0, **details):
    s = offer(alignment, "ogre", role=role, alignment=alignment, xl=3, **details)
    s.world.artifacts += made
    s.hero.faith.gifts = gifts
    return s.load(earns_a_gift=True).keys("#offer\ny")


@pytest.mark.parametrize(
    ("role", "alignment", "name"),
    [
        ("Barbarian", "chaotic", "Cleaver"),
        ("Samurai", "lawful", "Snickersnee"),
        ("Valkyrie", "lawful", "Mjollnir"),
    ],
)
def test_a_roles_first_gift_is_its_own_and_sides_with_it(role, alignment, name):
    s = gift(role, alignment)
    assert [item.artifact for item in s.floor] == [name]
    assert not s.keys("," + "da," * 12).lost and s.pack


def test_another_roles_first_gift_is_co_aligned_and_never_an_enemys_work():
    lawfuls = {"Demonbane", "Grayswandir", "Snickersnee", "Sunsword"}
    assert gift("Knight", "lawful").floor[0].artifact in lawfuls
    chaotics = ["Stormbringer", "Sting", "Orcrist"]
    assert gift("Rogue", "chaotic", chaotics, race="orc").floor[0].artifact == "Grimtooth"
    s = gift("Rogue", "chaotic", chaotics)
    assert s.game.context().artifact(s.floor[0]).alignment == "unaligned"


def crowned(role, alignment, made=(), record=20, **details):
    s = scene(role=role, alignment=alignment, **details).load(favour=7)
    s.hero.faith.prayer_timeout, s.hero.faith.record, s.hero.luck = 0, record, 10
    s.world.artifacts += made
    return s.keys("#pray\ny")


def is_hallowed(item):
    return item.blessing == 1 and item.erosion.proof and item.enchantment >= 1


@pytest.mark.parametrize(
    ("alignment", "title", "sword", "skill"),
    [
        ("lawful", "Hand of Elbereth", "Excalibur", "long sword"),
        ("neutral", "Envoy of Balance", "Vorpal Blade", "long sword"),
        ("chaotic", "Glory of Arioch", "Stormbringer", "broadsword"),
    ],
)
def test_crowning_needs_no_quest_and_gives_a_title_a_sword_and_its_skill(
    alignment, title, sword, skill
):
    s = crowned("Priest", alignment, wielding="-2 long sword")
    prize = next(item for item in s.floor + s.you.pack if item.artifact)
    assert title in s.said and prize.artifact == sword and is_hallowed(prize)
    assert s.hero.skills.caps[skill] == 1 and s.has("shock-resistance") and s.has("see-invisible")
    assert f"You are the {title}." in s.game.view.records.character()


def test_with_no_sword_to_give_the_wielded_weapon_is_blessed():
    s = crowned("Priest", "lawful", wielding="rusty katana")
    assert is_hallowed(s.item("a")) and not s.world.artifacts
    s = crowned("Priest", "neutral", ["Vorpal Blade"], wielding="axe")
    assert is_hallowed(s.item("a")) and not s.floor
    assert (s.hero.skills.caps["axe"], s.hero.skills.caps["long sword"]) == (1, 1)
    assert "unworthy" in crowned("Priest", "lawful").said
    assert not crowned("Priest", "lawful", record=19).hero.faith.crowned


def test_a_monk_is_crowned_with_a_book_unless_provided_for():
    book = "spellbook of restore ability"
    assert [(i.kind, i.blessing) for i in crowned("Monk", "neutral").floor] == [(book, 1)]
    assert crowned("Monk", "neutral", carrying=[book]).floor[0].artifact == "Vorpal Blade"
    assert crowned("Monk", "neutral", wielding="Fire Brand").floor[0].artifact == "Vorpal Blade"
