"""Special rooms, and the people who keep them."""

from collections import Counter

import pytest

from palehorse.content import catalogue
from palehorse.content.terrain import Terrain
from palehorse.levelgen import lairs, shops
from palehorse.levelgen.build import build_level
from palehorse.state.place import Place
from support.bouts import shows
from support.places import room_between
from support.scenes import BESIDE, ESC, KICK, scene

CONTENT = catalogue.load()
HALL = """
    ---------------
    |1.........|..|
    |..........|..|
    |..........'@.|
    |..........|..|
    |.........2|..|
    ---------------"""


def lair(name):
    s = scene(HALL, depth=20, xl=14, traits=["stealth"])
    t, room = s.game.context(), room_between(s, lair=name)
    s.level.rooms.append(room)
    lairs.build(t, room)
    lairs.fill(t, room)
    return s


def forms(s):
    return Counter(who.true_form or who.form for who in s.level.monsters.values())


@pytest.mark.parametrize(
    ("name", "tenants", "loot", "greeting"),
    [
        ("leprechaun hall", {"leprechaun"}, "gold piece", "leprechaun hall"),
        ("beehive", {"killer bee", "queen bee"}, "lump of royal jelly", "beehive"),
        ("barracks", {"soldier", "sergeant", "lieutenant", "captain"}, None, "barracks"),
        ("cockatrice nest", {"cockatrice"}, "statue", "nest"),
        ("anthole", {"soldier ant", "fire ant", "giant ant"}, None, "anthole"),
        ("court", "DHTCohGkO@", "chest", "throne room"),
        ("morgue", " WZV&", "corpse", "uncanny"),
    ],
)
def test_a_lair_is_full_of_its_own_sleepers_and_loot(name, tenants, loot, greeting):
    s = lair(name)
    assert len(s.level.monsters) >= 30
    if isinstance(tenants, set):
        assert set(forms(s)) <= tenants
    else:
        assert {CONTENT.species[name].symbol for name in forms(s)} <= set(tenants)
    assert all(s.has("asleep", who) for who in s.level.monsters.values())
    assert loot is None or loot in [item.kind for item in s.floor]
    assert greeting in s.freeze().keys("h").said


def test_a_zoo_has_many_kinds_of_random_monster_asleep_on_gold():
    s = lair("zoo")
    assert len(s.level.monsters) >= 30 and len(forms(s)) >= 15
    assert all(CONTENT.species[name].frequency for name in forms(s))
    for spot, who in s.level.monsters.items():
        assert s.has("asleep", who) and "gold piece" in [item.kind for item in s.level.piles[spot]]
    assert "zoo" in s.freeze().keys("h").said


def test_a_court_has_its_ruler_on_the_throne():
    s = lair("court")
    assert s.level.monsters[s.level.terrain.index(Terrain.THRONE)].form.endswith("king")


def test_an_anthole_has_one_species_a_hive_one_queen_and_a_morgue_graves():
    assert len(forms(lair("anthole"))) == 1 and forms(lair("beehive"))["queen bee"] == 1
    assert Terrain.GRAVE in (s := lair("morgue")).level.terrain and forms(s)["ghost"]


def test_a_swamp_is_chequered_with_pools_that_have_eels():
    s = lair("swamp")
    assert 20 <= s.level.terrain.count(Terrain.WATER) <= 25 and forms(s)["giant eel"]


@pytest.mark.parametrize(
    ("trade", "classes"),
    [
        ("armor", {"armor", "weapon"}),
        ("weapons", {"armor", "weapon"}),
        ("scrolls", {"scroll", "spellbook"}),
        ("books", {"scroll", "spellbook"}),
        ("potions", {"potion"}),
        ("tools", {"tool"}),
        ("food", {"food", "potion", "tool"}),
        ("rings", {"ring", "gem", "amulet"}),
        ("wands", {"wand", "armor"}),
        ("health", {"food", "potion", "scroll"}),
        ("lighting", {"tool", "potion"}),
    ],
)
def test_each_kind_of_shop_stocks_its_own_goods_and_greets_a_customer(trade, classes):
    s = scene(HALL, depth=2)
    t, room = s.game.context(), room_between(s, trade=trade)
    shops.build(t, room)
    shops.fill(t, room)
    assert len(s.floor) > 35 and {t.kind(item).category for item in s.floor} <= classes
    assert CONTENT.trades[trade].title in s.keys("h").said


def test_special_rooms_come_at_their_depths():
    found = {depth: Counter() for depth in (1, 3, 19)}
    for seed in range(40):
        t = scene(seed=seed).game.context()
        for depth, kinds in found.items():
            build_level(t, Place("dungeon", depth))
            kinds.update({room.lair or "shop" for room in t.level.rooms if room.lair or room.trade})
    assert not found[1] and set(found[3]) == {"shop"} and 8 < found[3]["shop"] < 28
    assert len(found[19]) >= 6


VAULT = """
    ----
    |1@|    ####
    |.2|
    ----"""


def in_the_vault(**details):
    s = scene(VAULT, **details)
    s.level.vault = room_between(s)
    return s.until("s", lambda s: s.game.question, most=31)


def test_a_guard_comes_after_30_turns_and_croesus_sends_him_off():
    s = in_the_vault()
    assert s.hero.lately.vault_turns == 30 and "Who are you?" in s.screen
    assert s.keys("Croesus\n").monster() is None and Terrain.DOORWAY not in s.level.terrain


def test_the_guard_leads_out_a_hero_who_drops_the_gold_and_the_way_closes():
    s = in_the_vault(carrying=["500 gold pieces"]).keys("Me\n")
    assert "Drop that gold" in s.said
    s.keys("d$" + "sl" * 7)
    assert s.level.terrain[s.you.spot] == Terrain.CORRIDOR and s.monster("guard") is None
    assert s.level.terrain[s.at("@") + 1] == Terrain.WALL and s.pile("@") == ["gold piece"]


def test_the_guard_turns_on_a_hero_who_keeps_the_gold():
    s = in_the_vault(carrying=["500 gold pieces"]).keys("Me\n")
    assert s.keys("sss").monster().attitude == "peaceful"
    assert s.keys("sssss").monster().attitude == "hostile"


def at_the_oracle(gold):
    s = scene(BESIDE, x="peaceful Oracle", carrying=[f"{gold} gold pieces"], xl=4, beginner=True)
    return s.keys("#chat\nl")


@shows("prophesies")
def test_the_oracle_sells_a_true_rumour_for_50():
    s = at_the_oracle(60)
    before = s.hero.progress.experience
    s.keys("y")
    assert any(rumour in s.said for rumour in CONTENT.writings.rumours)
    assert s.pack == ["10 gold pieces"] and s.hero.progress.experience == before + 5


def test_a_great_consultation_is_500_and_50_a_level():
    s = at_the_oracle(1000).keys("ny")
    assert "breathes the fumes" in s.screen and s.keys(ESC).pack == ["300 gold pieces"]


def donate(gold, gift, record=5):
    s = scene(BESIDE.replace("x.", "xA"), x="peaceful aligned priest", A="neutral", xl=2,
              alignment="neutral", carrying=[f"{gold} gold pieces"])  # fmt: skip
    s.level.rooms.append(room_between(s, "@", "A", temple=True))
    s.monster().god, s.monster().shrine = "neutral", s.at("A")
    s.hero.faith.record = record
    return s.keys(f"#chat\nl{gift}\n")


def test_a_donation_of_400_a_level_buys_protection():
    assert (
        2 <= donate(800, 800).hero.faith.protection <= 4
        and donate(799, 799).hero.faith.protection == 0
    )


def test_a_donation_of_200_a_level_buys_clairvoyance_if_it_is_generous():
    assert donate(500, 400).has("clairvoyant") and not donate(5000, 400).has("clairvoyant")


@pytest.mark.parametrize(("before", "after"), [(-4, -3), (-3, -3)])
def test_a_pious_donation_does_a_sinner_a_little_good(before, after):
    assert donate(400, 400, before).hero.faith.record == after


def test_giving_nothing_costs_alignment_and_giving_much_gains_it():
    plain = donate(10, 1).hero.faith.record
    assert (donate(10, 0).hero.faith.record, donate(1200, 1200).hero.faith.record) == (
        plain - 1,
        plain + 2,
    )


@shows("keeps-the-peace")
def test_the_watch_warns_once_and_then_attacks():
    picture = BESIDE.replace(".@", "d@")
    s = scene(picture, x="peaceful watchman", d="locked", flags=["town"], carrying=["skeleton key"])
    assert "Leave that lock alone" in s.keys("aahy").said and s.monster().attitude == "peaceful"
    assert s.keys(KICK + "h").monster().attitude == "hostile"


def test_a_generated_vault_holds_four_piles_of_gold_and_no_corridor_reaches_it():
    t = scene().game.context()
    for floor in range(2, 20):
        build_level(t, Place("dungeon", floor))
        if vault := t.level.vault:
            break
    assert all(t.level.piles[spot][0].quantity > 50 for spot in vault.spots())
    assert Counter(t.level.terrain[spot] for spot in vault.spots(margin=1))[Terrain.WALL] == 12
