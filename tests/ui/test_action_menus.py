"""Every command is reached by taps, from the object or the square that it concerns."""

import pytest

from palehorse.content.terrain import Terrain
from palehorse.rules.core import holds
from palehorse.state import codec
from palehorse.ui import action_menus
from palehorse.ui.controls import Aim, Field, Order, Point, Squares, Typed, Ways
from support.configured import configured
from support.places import store
from support.postures import mount
from support.scenes import AHEAD, BESIDE, ESC, ROOM, scene
from support.tapping import (
    close,
    control,
    here,
    is_free,
    pick,
    press,
    rows,
    square,
    tap,
    there,
    thing,
)

REDO = "\x01"
DOOR = """
    --------
    |..|...|
    |.@x..1|
    |2.|...|
    --------"""


def door(rc="", **details):
    """Played by a person, who may be asked what a script is not."""
    return configured(rc, DOOR, pauses=True, x="locked", **details)


def bar(s):
    return dict(action_menus.suggestions(s.game.view))


def swallowed(**details):
    s = scene(BESIDE, x="fog cloud", **details).freeze().toughen()
    holds.swallow(s.game.context(), s.monster(), s.you, 9)
    return s


def test_the_amulet_is_offered_from_the_altar_from_the_pack_or_by_one_button():
    for choose in (
        lambda s: pick(here(s), "Offer the Amulet of Yendor"),
        lambda s: pick(thing(s), "Offer the Amulet of Yendor"),
        lambda s: tap(s, bar(s)["Offer"]),
    ):
        s = scene(at_hero=["high", "neutral", "newt corpse"], alignment="neutral",
                  carrying=["Amulet of Yendor"])  # fmt: skip
        assert choose(s).ending.outcome == "ascended"


def test_no_one_tap_gives_the_amulet_to_the_wrong_god():
    s = scene(at_hero=["high", "chaotic"], alignment="neutral", carrying=["Amulet of Yendor"])
    assert "Offer" not in bar(s)
    assert not any("Amulet" in row for row in rows(square(s, "@")))
    assert any("not your god" in row for row in rows(thing(close(s))))


def test_the_corpse_that_was_chosen_is_the_one_eaten():
    for wanted, left in (("newt", "cockatrice"), ("cockatrice", "newt")):
        heap = ["newt corpse", "cockatrice corpse"]
        s = scene(at_hero=heap, traits=["petrification-resistance"]).load(spoils=False)
        assert is_free(pick(here(s), f"Eat a {wanted}"))
        assert [item.species for item in s.floor] == [left]


def test_a_potion_chosen_at_a_fountain_is_drunk_and_the_fountain_is_not():
    s = scene(at_hero="fountain", carrying=["potion of fruit juice"])
    assert not pick(thing(s), "Quaff").pack
    s = scene(at_hero="fountain", carrying=["potion of fruit juice"])
    assert pick(here(s), "Drink from the fountain").pack and s.game.view.moves


def test_the_bare_command_still_asks_about_what_is_underfoot():
    s = scene(at_hero="chest")
    assert "Loot it?" in control(tap(s, Order("loot"))).text
    press(s, "Cancel")
    s.floor[0].box.locked = s.floor[0].box.trapped = False
    assert "Look inside" in rows(tap(s, bar(s)["Loot"]))


@pytest.mark.parametrize(
    ("choose", "asked"),
    [
        (lambda s: pick(there(s), "Attack"), "Really attack"),
        (lambda s: pick(there(s), "Kick"), "Really attack"),
        (lambda s: pick(here(s), "Pray"), "Are you sure"),
        (lambda s: pick(thing(s), "Break it"), "Are you really sure"),
        (lambda s: tap(s, Order("quit", item="a", way="e")), "Really quit"),
    ],
)
def test_a_confirmation_is_left_to_the_player(choose, asked):
    s = scene(BESIDE, x="peaceful gnome", carrying=["wand of light"]).freeze()
    assert asked in control(choose(s)).text and s.dealt == 0


def test_a_direction_waits_until_the_wand_has_been_chosen():
    s = scene(AHEAD, x="jackal", carrying=["wand of death"]).freeze()
    assert is_free(pick(pick(there(s), "Zap a wand at it"), "wand")) and "jackal" in s.said


def test_a_skilled_fireball_goes_to_the_square_that_was_tapped():
    s = scene(ROOM.replace("|.........|", "|........x|", 1), x="jackal", spells=["fireball"])
    s.hero.skills.ranks["attack"] = 2
    s.freeze().toughen().load(cast_succeeds=True)
    assert is_free(pick(pick(there(s), "Cast"), "fireball")) and s.dealt


def test_a_tapped_square_never_answers_where_to_be_teleported():
    s = scene(AHEAD, x="apple", carrying=["scroll of teleportation"], traits=["teleport-control"])
    assert isinstance(control(tap(s, Order("read", spot=s.at("x"), item="a"))), Squares)


def test_redo_repeats_what_a_menu_did():
    s = scene(AHEAD, x="jackal", carrying=["5 daggers"]).freeze().toughen()
    pick(pick(there(s), "Throw something"), "daggers")
    assert is_free(s.keys(REDO)) and s.item("a").quantity == 3


def test_redo_asks_again_about_the_next_corpse():
    s = scene(at_hero=["newt corpse", "cockatrice corpse"]).load(spoils=False)
    assert "cockatrice" in control(pick(here(s), "Eat a newt").keys(REDO)).text


def test_one_thing_goes_into_a_bag_or_a_box_at_a_tap():
    s = scene(at_hero="ice box", carrying=["apple", "pear", "sack"])
    assert is_free(pick(thing(s), "into your bag"))
    assert is_free(pick(thing(s, "b"), "into the ice box"))
    assert "apple" in [item.kind for item in s.item("c").contents]
    assert "pear" in [item.kind for item in s.floor[0].contents]


def test_a_potion_is_dipped_into_even_at_a_fountain():
    s = scene(at_hero="fountain", carrying=["potion of holy water", "dagger"])
    pick(pick(thing(s), "Dip something into it"), "dagger")
    assert s.item("b").blessing == 1


@pytest.mark.parametrize(("typed", "left"), [("2", 3), ("9" * 99, 0), ("0", 5), ("²", 5), ("", 5)])
def test_part_of_a_stack_is_dropped(typed, left):
    s = pick(thing(scene(carrying=["5 apples"])), "Drop some")
    assert isinstance(control(s), Field)
    assert sum(item.quantity for item in tap(s, Typed(typed, True)).you.pack) == left


def test_a_count_in_the_inventory_goes_to_the_command():
    assert scene(carrying=["5 apples"]).keys("i2ad").item("a").quantity == 3


def test_elbereth_takes_no_typing():
    s = pick(here(scene()), "Elbereth")
    assert is_free(s) and len(s.level.engravings[s.you.spot].text) == len("Elbereth")


def test_a_pony_is_saddled_ridden_and_left():
    s = scene(BESIDE, x="tame pony", carrying=["saddle"], role="Knight", xl=20).freeze()
    assert "Ride" not in " ".join(rows(there(s)))
    assert pick(there(pick(s, "Saddle")), "Ride").you.mount
    assert not pick(here(s), "Dismount").you.mount


def test_shopping():
    s = square(store("apple"), "@")
    assert "unpaid" in " ".join(s.pack)
    assert "unpaid" not in " ".join(tap(s, bar(s)["Pay"]).pack) and "Pay" not in bar(s)


def test_the_same_menus_serve_the_keyboard():
    s = scene(DOOR, x="closed-door", at_hero="apple")
    assert ", - Pick up an apple" in s.keys("#herecmdmenu\n").screen and s.keys(",").pack
    assert "k - Kick the door" in s.keys("#therecmdmenu\nl").screen
    assert "_ - Travel there" in s.keys(ESC + "#therecmdmenu\n_hj" + "k" * 2 + "h.").screen
    assert "not a direction" in s.keys(ESC + "#therecmdmenu\nq").said


def test_the_menu_of_a_square_can_be_asked_for_by_a_way_or_a_tap():
    s = scene(DOOR, x="closed-door")
    for answer in (Aim("e"), Point(s.at("x"))):
        assert isinstance(control(tap(s, Order("therecmdmenu"))), Ways)
        assert "Open the door" in rows(tap(s, answer))
        close(s)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("sack", "bag of tricks"),
        ("tooled horn", "horn of plenty"),
        ("oil lamp", "magic lamp"),
        ("potion of oil", "potion of healing"),
        ("wand of light", "wand of death"),
        ("Amulet of Yendor", "cheap plastic imitation of the Amulet of Yendor"),
        ("spellbook of sleep", "spellbook of blank paper"),
    ],
)
@pytest.mark.parametrize("is_seen", [True, False])
def test_things_that_look_alike_are_offered_alike(one, other, is_seen):
    def offered(name):
        s = scene(BESIDE, x="jackal", at_hero=["high", "neutral", name], carrying=[name, "apple"])
        s.world.discoveries.known.clear()
        if not is_seen:
            s.give("blind", 50)
        for item in (s.item("a"), *s.floor):
            item.known.seen = is_seen
        offers = s.game.view.offers
        menus = [*map(offers.for_item, "ab"), *map(offers.for_square, (s.you.spot, s.at("x")))]
        return [[each._replace(label="") for each in menu] for menu in menus]

    assert offered(one) == offered(other)


@pytest.mark.parametrize(
    ("hidden", "plain"),
    [
        ("locked", "closed-door"),
        ("bear trap", "floor"),
        ("stalker", "floor"),
        ("hidden trapper", "floor"),
        ("giant mimic as closed-door", "closed-door"),
        ("giant mimic as boulder", "boulder"),
    ],
)
def test_a_square_offers_nothing_that_the_hero_has_not_learned(hidden, plain):
    def offered(what):
        kit = ["skeleton key", "pick-axe", "stethoscope", "expensive camera"]
        s = scene(BESIDE, carrying=kit, x=what) if what != "floor" else scene(carrying=kit)
        offers, spot = s.game.view.offers, s.you.spot + 1
        return offers.for_square(spot), offers.at_a_tap(spot), offers.likeliest()

    assert offered(hidden) == offered(plain)


def test_neither_amulet_is_told_by_its_colour_or_its_page_once_the_types_are_known():
    names = ["Amulet of Yendor", "cheap plastic imitation of the Amulet of Yendor"]
    s = scene(carrying=names)
    s.world.discoveries.known += names
    view = s.keys(":").game.view
    assert len({(row.text, row.colour) for row in view.inventory()}) == 1
    assert view.records.subjects_of("a") == view.records.subjects_of("b")


def test_boots_are_not_found_out_by_the_offer_of_a_jump():
    s = scene(AHEAD, x="apple", wearing=["jumping boots"])
    s.world.discoveries.known.clear()
    assert "Jump there" not in rows(there(s))
    s.world.discoveries.known.append("jumping boots")
    assert pick(there(close(s)), "Jump").you.spot == s.at("x")


def test_the_hallucinating_cannot_tell_a_pet_by_its_menu():
    def offered(who):
        s = scene(BESIDE, x=who, carrying=["saddle", "leash"]).give("hallucinating", 50)
        return [each._replace(label="") for each in s.game.view.offers.for_square(s.at("x"))]

    assert offered("tame pony") == offered("peaceful Oracle") == offered("jackal")


def test_a_tap_on_the_hero_does_what_the_square_is_for():
    assert square(scene(at_hero="apple"), "@").pack == ["an apple"]
    assert square(scene(at_hero="down-stairs"), "@").level.depth == 4


@pytest.mark.parametrize(
    "underfoot", [[], "fountain", ["down-stairs", "apple"], "chest", "cockatrice corpse"]
)
def test_a_tap_on_the_hero_opens_the_menu_if_there_is_any_doubt(underfoot):
    s = scene(at_hero=underfoot, race="incantifier") if underfoot else scene()
    assert "Search" in rows(square(s, "@")) and s.game.view.moves == 0


def test_a_tap_on_a_monster_further_off_opens_its_menu_and_takes_no_step():
    s = scene(AHEAD, x="floating eye", carrying=["dagger"])
    assert "Throw something at it" in rows(square(s)) and s.you.spot == s.at("@")
    assert pick(s.freeze(), "Go toward it").you.spot == s.at("x") - 1 and s.dealt == 0


def test_a_tap_beside_the_hero_attacks_only_the_hostile():
    assert "jackal" in square(scene(BESIDE, x="jackal")).said
    assert "Talk to the gnome" in rows(square(scene(BESIDE, x="peaceful gnome")))


def test_a_tap_goes_round_a_peaceful_monster_that_travel_would_stop_at():
    s = scene(ROOM.replace("@...", "@p.x"), p="peaceful gnome", x="floor").freeze()
    assert square(square(s)).you.spot == s.at("x") and s.dealt == 0


def test_a_tap_on_water_leaves_the_step_to_its_menu():
    s = square(scene(BESIDE, x="water", traits=["breathless"]))
    assert rows(s)[0] == "Step into the water" and s.you.spot == s.at("@")
    assert square(scene(BESIDE, x="water", traits=["flies"])).you.spot == s.at("x")


def test_no_button_picks_up_a_cockatrice_corpse_with_bare_hands():
    assert "Pick up" not in bar(scene(at_hero="cockatrice corpse"))
    assert "Pick up" in bar(scene(at_hero="cockatrice corpse", wearing=["gloves"]))


def test_a_small_heap_goes_in_the_log_and_costs_no_tap():
    s = configured("", BESIDE, pauses=True, x=["apple", "pear"])
    s.interface.console.logs = True
    assert is_free(square(s)) and "an apple" in s.said and "a pear" in s.said


def test_a_tap_goes_round_a_doors_frame():
    s = scene(DOOR.replace(".@x", "..x").replace("2.", "2@"), x="open-door")
    assert square(s).you.spot == s.at("x")


def test_any_tap_from_inside_a_monster_is_a_blow_at_it():
    s = swallowed()
    assert "fog cloud" in tap(s, Point(s.you.spot - 2)).said and list(bar(s)) == ["Attack"]


def test_the_bar_suggests_what_is_likeliest():
    assert bar(scene()) == {}
    assert list(bar(scene(at_hero=["down-stairs", "apple"]))) == ["Descend", "Pick up"]
    assert "Descend" not in bar(scene(at_hero="down-stairs").give("levitation", 9))
    s = scene(xl=5)
    s.hero.skills.practice["dagger"] = 500
    assert "dagger" in " ".join(rows(tap(s, bar(s)["Enhance"])))


def test_the_bar_fires_at_a_foe_in_line_but_never_through_a_pet():
    for between, is_offered in (("apple", True), ("tame kitten", False)):
        s = scene(ROOM.replace("@...", "@y.x"), x="jackal", y=between, carrying=["5 darts"])
        assert ("Fire" in bar(s.keys("Qa"))) == is_offered


def test_a_locked_door_offers_the_best_key():
    s = door(carrying=["credit card", "skeleton key"]).keys("l")
    assert control(s).text == "Unlock the door with your key?"
    assert is_free(press(s, "No")) and s.level.is_locked(s.at("x"))
    assert not s.keys("ly").level.is_locked(s.at("x"))


@pytest.mark.parametrize("keys", ["L", "ol", "v"])
def test_the_key_is_offered_however_the_door_was_met(keys):
    assert "Unlock the door" in control(door(carrying=["lock pick"]).keys(keys)).text


@pytest.mark.parametrize(
    ("rc", "key"),
    [("", "Press Ctrl-D"), ("BINDINGS=K:kick,^D:look", "Press K"), ("BINDINGS=^D:look", "#kick")],
)
def test_a_locked_door_says_once_how_to_kick_it(rc, key):
    s = door(rc)
    assert key in tap(s, Order("move", "e")).said
    assert tap(s, Order("move", "e")).said == "This door is locked."


def test_the_offer_of_a_key_can_be_turned_off():
    assert is_free(door("OPTIONS=!autounlock", carrying=["skeleton key"]).keys("l"))


def test_a_script_is_asked_nothing_at_a_locked_door():
    s = scene(DOOR, x="locked", carrying=["skeleton key"])
    assert s.keys("l").said == "This door is locked." and is_free(s)


def test_a_locked_door_is_kicked_down_by_taps():
    s = square(scene(DOOR, x="locked", attributes={"str": 18, "dex": 18, "con": 18}))
    assert rows(square(s))[0] == "Kick the door"
    close(s)
    for _ in range(60):
        if "Kick" in bar(s):
            tap(s, bar(s)["Kick"])
    assert s.terrain("x") in (Terrain.BROKEN_DOOR, Terrain.DOORWAY)


def test_a_rider_is_not_offered_a_kick_that_would_land_on_the_steed():
    s = mount(scene(DOOR, x="locked"))
    assert "Kick" not in bar(square(s)) and "Kick the door" not in rows(there(s))


@pytest.mark.parametrize(
    "order",
    [
        Order(""),
        Order("continue"),
        Order("nonsense\x1b[2J"),
        Order("lookup", item="a"),
        Order("wizwish"),
        Order("polyself", spot=5),
        Order("eat", item="z"),
        Order("drop", item="2a"),
        Order("drop", item="ab"),
        Order("inventory", item="-"),
        Order("takeoff", item="a"),
        Order("remove", item="-"),
        Order("move", way="self"),
        Order("showtrap", spot=0),
        Order("glance", spot=80 * 21 - 1),
        Order("save", spot=3, way="n", item="?"),
    ],
    ids=str,
)
def test_an_order_that_makes_no_sense_says_so_and_changes_nothing(order):
    s = scene(carrying=["3 apples"], wearing=["cloak of protection"]).keys(":")
    before = codec.encode(s.world)
    assert is_free(tap(s, order)) and s.said and codec.encode(s.world) == before


def test_an_answer_of_the_wrong_kind_is_not_used():
    s = scene(carrying=["apple", "wand of sleep"])
    assert "eat?" in control(tap(s, Order("eat", way="n", spot=s.you.spot + 1))).text
    assert isinstance(control(tap(close(s), Order("zap", spot=s.you.spot + 82, item="b"))), Ways)


def test_a_huge_count_is_cut_down():
    s = scene(carrying=["3 apples"])
    assert tap(s, Order("move", "e", count=10**30)).you.spot == s.at("@") + 6
    assert not tap(s, Order("drop", item="a", count=10**30)).pack


def test_the_bar_suggests_leaving_the_dungeon_only_with_the_amulet():
    for carrying, is_offered in (([], False), (["Amulet of Yendor"], True)):
        s = scene(at_hero="up-stairs", carrying=carrying)
        s.level.stairs[s.you.spot] = None
        assert ("Climb" in bar(s)) == is_offered


def test_the_bar_suggests_prayer_in_grave_trouble_and_still_asks():
    s = scene(xl=5)
    s.you.hp = 5
    assert "sure" in control(tap(s, bar(s)["Pray"])).text


def test_elbereth_from_the_menu_replaces_what_is_in_the_dust():
    s = scene().keys("E-Elb\n")
    assert is_free(pick(here(s), "Write Elbereth"))
    assert len(s.level.engravings[s.you.spot].text) == len("Elbereth")


def test_arrows_are_not_thrown_by_hand_without_a_word():
    s = scene(AHEAD, x="jackal", carrying=["bow", "5 arrows"]).freeze().keys("Qbwax")
    assert "Fire your arrows at it, by hand" in rows(there(s))
    assert "Fire your arrows at it" in rows(there(pick(s, "Swap to your bow")))
