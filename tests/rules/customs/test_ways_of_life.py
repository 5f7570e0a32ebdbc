"""What sets each role apart outside a fight."""

from functools import partial

import pytest

from palehorse.engine.command import Command
from palehorse.rules.making import items as new_items
from palehorse.state.item_parts import Timer
from support.places import store, visit
from support.scenes import AHEAD, BESIDE, ROOM, first, scene


def hero(role, picture=ROOM, **details):
    s = scene(picture, role=role, **details).load(spoils=False)
    s.hero.faith.record = 0
    return s


def record(s):
    return s.hero.faith.record


@pytest.mark.parametrize(
    ("role", "food", "keys", "cost"),
    [
        ("Monk", "newt corpse", "ea", 1),
        ("Monk", "meatball", "ea", 1),
        ("Monk", "blessed tin of jackal meat", "eay", 1),
        ("Monk", "lichen corpse", "ea", 0),
        ("Monk", "pancake", "ea", 0),
        ("Priest", "newt corpse", "ea", 0),
    ],
)
def test_meat_costs_a_monk_a_point_of_record(role, food, keys, cost):
    s = hero(role, alignment="chaotic", carrying=[food]).keys(keys)
    assert record(s) == -cost and ("guilty" in s.said) == bool(cost) and not s.pack


def test_a_meal_that_is_taken_up_again_is_one_meal():
    s = hero("Monk", AHEAD, carrying=["horse corpse"], x="jackal").keys("ea").freeze()
    assert s.item("a").remains.eaten
    assert record(s.until("ea", lambda s: not s.pack or "Continue" in s.top)) == -1


def test_food_detection_warns_a_monk_off_meat_until_the_vow_is_broken():
    def warned(role, breaches):
        s = hero(role, carrying=["meatball"]).give("smells-danger")
        s.world.breaches["vegetarian"] = breaches
        return "unhealthy" in s.keys("ea").top

    assert (warned("Monk", 0), warned("Monk", 1), warned("Priest", 0)) == (True, False, False)


@pytest.mark.parametrize(
    ("role", "food", "sign"), [("Monk", 1500, -1), ("Monk", 50, 1), ("Priest", 1500, 0)]
)
def test_fasting_is_good_for_a_monks_wisdom(role, food, sign):
    s = hero(role, attributes={"wis": 3}, traits=["slow-digestion"])
    s.hero.set_nutrition(food)
    tally = s.keys("s").keys("150s").hero.progress.exercise.get("wis", 0)
    assert (tally > 0) - (tally < 0) == sign


@pytest.mark.parametrize(("role", "minds"), [("Caveman", False), ("Valkyrie", True)])
def test_a_caveman_will_eat_anything(role, minds):
    def eaten(*food):
        s = hero(role, carrying=food, traits=["slow-digestion"])
        s.hero.set_nutrition(60)
        return s.keys("ea")

    assert eaten("little dog corpse").has("aggravation") == minds
    assert (eaten("human corpse").hero.luck < 0) == minds
    s, sick = eaten("12 tripe rations"), False
    while s.pack and not (sick := s.has("nauseous")):
        s.hero.set_nutrition(500)
        s.keys("ea")
    assert sick == minds


def test_a_dwarf_gets_700_from_cram():
    s = hero("Valkyrie", race="dwarf", carrying=["cram ration"], traits=["slow-digestion"])
    s.hero.set_nutrition(200)
    assert s.keys("ea").hero.nutrition == 900


def test_a_dwarf_digs_faster():
    def turns(race):
        s = hero("Valkyrie", BESIDE.replace("x", "|"), race=race, wielding="pick-axe")
        return s.keys("aal").world.turn

    assert turns("dwarf") <= 5 < 8 <= turns("human")


@pytest.mark.parametrize(("role", "cost"), [("Knight", 1), ("Samurai", 0)])
def test_a_knight_is_ashamed_to_choke_or_to_dig_up_a_shop(role, cost):
    s = hero(role, carrying=["food ration"], traits=["breathless"])
    s.hero.set_nutrition(1990)
    assert record(s.keys("ea")) == -cost
    s = store(role=role, wielding="pick-axe")
    s.hero.faith.record = 0
    assert "Mind my floor" in s.keys("aa>").said and record(s) == -cost


def test_a_priest_knows_the_blessing_of_all_that_is_seen_and_never_says_uncursed():
    things = ["cursed apple", "blessed mace", "ring mail"]
    s = hero("Priest", carrying=things, at_hero="cursed sack")
    assert sorted(s.pack) == ["a blessed mace", "a cursed apple", "a ring mail"]
    assert "cursed bag" in s.keys(":").said
    assert "an apple" in hero("Monk", carrying=things).pack


def test_a_blind_priest_cannot_tell_and_a_priests_stacks_merge():
    s = hero("Priest", AHEAD, x="cursed apple", carrying=["cursed apple", "blindfold"])
    s.item("a").known.blessing = True
    assert "2 cursed apples" in s.keys("lll,").pack
    s = hero("Priest", AHEAD, x="cursed apple", lit=False, wearing=["blindfold"])
    assert "an apple" in s.keys("lll,").pack


@pytest.mark.parametrize(("role", "suffers"), [("Healer", False), ("Barbarian", True)])
def test_a_potion_of_sickness_does_nothing_to_a_healer(role, suffers):
    s = hero(role, carrying=["potion of sickness"]).give("hallucinating", 99).keys("qa")
    assert bool(s.lost) == suffers and not s.has("hallucinating")
    s = hero(role, carrying=["potion of sickness"]).keys("ta<")
    assert "smell" in s.said and (s.lost >= 5) == suffers


@pytest.mark.parametrize(
    ("role", "alignment", "patient", "merit"),
    [
        ("Healer", "neutral", "tame kitten", 1),
        ("Healer", "neutral", "peaceful gnome", 1),
        ("Healer", "neutral", "jackal", 0),
        ("Priest", "lawful", "tame kitten", 1),
        ("Priest", "neutral", "tame kitten", 0),
        ("Priest", "chaotic", "tame kitten", -1),
    ],
)
def test_what_a_god_thinks_of_healing(role, alignment, patient, merit):
    s = hero(role, BESIDE, alignment=alignment, x=patient, spells=["healing"]).freeze()
    assert record(s.load(cast_succeeds=True).keys("Zal")) == merit
    assert record(s.keys("Za.")) == merit


@pytest.mark.parametrize(
    ("thing", "expert", "anyone"),
    [
        ("troll corpse", "only mostly dead", "is dead"),
        ("newt corpse", "is dead", "is dead"),
        ("statue trap", "extraordinary", "fine"),
        ("statue of a newt", "remarkable", "fine"),
    ],
)
def test_a_healers_stethoscope_tells_more(thing, expert, anyone):
    for role, finding in (("Healer", expert), ("Priest", anyone)):
        things = [thing, "statue of a newt"] if "trap" in thing else thing
        s = hero(role, BESIDE, carrying=["stethoscope"], x=things)
        patient = s.floor[-1]
        patient.timer = Timer("revive", 99) if "troll" in thing else None
        patient.contents = [new_items.plain(s.game.context(), "apple")] * ("of a" in thing)
        assert finding in s.keys("aal").said


def test_a_stethoscope_works_on_an_engulfer_unless_the_wind_drowns_it():
    s = hero("Healer", BESIDE, carrying=["stethoscope"], x="dust vortex", hp=1000).toughen()
    s.until("s", lambda s: s.you.engulfed).freeze()
    assert "rush of" in s.load(takes_effect=True).keys("aah").said
    assert "Status of a dust vortex" in s.load(takes_effect=False).keys("aah").said


@pytest.mark.parametrize(("role", "hears"), [("Healer", True), ("Priest", False)])
def test_a_healer_hears_a_corpse_revive_out_of_sight(role, hears):
    s = hero(role, "---------\n|@.|..x.|\n---------", x="troll corpse")
    s.floor[0].timer, s.world.next_timer = Timer("revive", 2), 0
    assert ("You hear a troll reviving." in s.keys("sss").said) == hears and s.monster()


@pytest.mark.parametrize(("role", "cost"), [("Archeologist", 1), ("Valkyrie", 0)])
@pytest.mark.parametrize("keys", ["aal", "zbl", "Zal"])
def test_an_archeologist_knows_a_historic_statue_and_regrets_its_loss(role, cost, keys):
    s = hero(
        role,
        BESIDE,
        x="historic statue of a newt",
        carrying=["pick-axe", "wand of striking"],
        spells=["stone to flesh"],
    ).load(cast_succeeds=True)
    assert ("historic" in s.keys("l:").said) == bool(cost)
    assert record(s.keys("h" + keys)) == -cost and "statue" not in s.pile("x")


@pytest.mark.parametrize("level", ["oracle", "medusa-1", "medusa-2", "medusa-3", "medusa-4"])
def test_the_oracles_statues_and_perseus_are_historic(level):
    statues = [item for item in visit(level).floor if item.kind == "statue"]
    famous = [item for item in statues if item.name or "centaur" in item.species]
    assert any(item.extra.historic for item in famous)


@pytest.mark.parametrize(("role", "knows"), [("Archeologist", True), ("Valkyrie", False)])
def test_an_archeologist_needs_no_blessing_on_a_touchstone(role, knows):
    assert hero(role, carrying=["touchstone", "ruby"]).keys("aab").knows("ruby") == knows


def test_an_earthquake_throws_about_a_hero_who_is_in_a_pit():
    def quake(seed):
        s = hero("Archeologist", seed=seed, xl=30, carrying=["drum of earthquake"], at_hero="pit")
        s.you.trapped = 5
        return s.load(luck_roll=0).keys("aa")

    s = first(quake, lambda s: "The pit" in s.said)
    assert "keep your feet" in s.said and s.lost <= 2


@pytest.mark.parametrize(("xl", "price", "offer"), [(14, 60, 15), (15, 45, 23)])
def test_a_tourist_is_a_dupe_until_level_15(xl, price, offer):
    tourist = {"role": "Tourist", "xl": xl, "attributes": {"cha": 12}}
    assert f"To you, {price} " in store("food ration", **tourist).keys(",").said
    assert f"offers {offer} " in store(carrying=["food ration"], **tourist).keys("da").screen


@pytest.mark.parametrize(
    ("role", "tool", "door", "box"),
    [
        ("Rogue", "lock pick", 39, 37),
        ("Rogue", "credit card", 26, 23),
        ("Rogue", "skeleton key", 73, 78),
        ("Ranger", "lock pick", 9, 12),
    ],
)
def test_a_rogue_is_quicker_with_a_pick_or_a_card(role, tool, door, box):
    def begun(way, seed):
        """One turn of the work, which the interface would carry on to its end."""
        things = {"x": "locked", "at_hero": "locked chest", "carrying": [tool]}
        s = hero(role, BESIDE, seed=4 * seed, attributes={"dex": 3}, **things)
        s.game.step(Command("apply"))
        for answer in ("a", way, "y"):
            s.game.answer(answer)
        return s

    works = [first(partial(begun, way), lambda s: s.hero.occupation) for way in ("e", "self")]
    assert [s.hero.occupation.percent for s in works] == [door, box]


@pytest.mark.parametrize(
    ("role", "carrying", "lucky", "sure"),
    [
        ("Valkyrie", [], True, False),
        ("Ranger", [], False, True),
        ("Rogue", [], False, False),
        ("Rogue", [], True, True),
        ("Rogue", ["The Master Key of Thievery"], False, True),
    ],
)
def test_a_knack_makes_the_even_chance_with_ones_own_trap_a_certainty(role, carrying, lucky, sure):
    def disarms(seed):
        s = hero(role, BESIDE, seed=4 * seed, x="seen bear trap", carrying=carrying)
        s.level.traps[s.at("x")].own = True
        return "You disarm" in s.load(takes_effect=lucky).keys("#untrap\nl").said

    assert all(map(disarms, range(12))) == sure


@pytest.mark.parametrize("keys", ["#untrap\nly", "#untrap\n.yy"])
def test_a_seasoned_rogue_never_sets_off_a_trapped_door_or_box(keys):
    def is_safe(role, seed):
        s = hero(role, BESIDE, xl=30, seed=4 * seed, x="locked", at_hero="trapped chest")
        s.level.fixture(s.at("x")).trapped = True
        said = s.keys(keys).said
        return "disarm it!" in said or "no trap" in said

    assert all(is_safe("Rogue", seed) for seed in range(8))
    assert not all(is_safe("Ranger", seed) for seed in range(30))


SAMURAI = {
    "short sword": "a wakizashi",
    "broadsword": "a ninja-to",
    "flail": "a nunchaku",
    "glaive": "a naginata",
    "2 knives": "2 shito",
    "lock pick": "an osaku",
    "wooden harp": "a koto",
    "plate mail": "a tanko",
    "helmet": "a kabuto",
    "leather gloves": "a pair of yugake",
    "2 food rations": "2 gunyoki",
    "2 potions of booze": "2 potions of sake",
}


def test_a_samurai_has_words_of_their_own_and_anyone_may_wish_by_them():
    s = hero("Samurai", carrying=list(SAMURAI))
    s.world.discoveries.known += [item.kind for item in s.you.pack]
    assert sorted(s.pack) == sorted(SAMURAI.values())
    assert "koto [mundane harp] (harp)" in [row.text for row in s.game.view.records.discoveries()]
    other = hero("Knight", carrying=list(SAMURAI.values()))
    assert [item.kind for item in other.you.pack] == [item.kind for item in s.you.pack]
    assert hero("Knight", carrying=["sake"]).item("a").kind == "potion of booze"


def test_splint_mail_is_rustproof_on_a_samurais_quest():
    def wished(*keys):
        s = hero("Samurai", mode="debug").keys("".join(keys)).keys("#wizwish\nsplint mail\n")
        return s.you.pack[-1].erosion.proof

    assert wished("#wizlevelport\nquest\n", "\x1b" * 3) and not wished()


@pytest.mark.parametrize(
    ("role", "race", "doomed", "fatal"),
    [
        ("Valkyrie", "dwarf", "valkyrie", True),
        ("Valkyrie", "dwarf", "dwarf", True),
        ("Valkyrie", "dwarf", "samurai", False),
        ("Caveman", "human", "caveman", True),
        ("Caveman", "human", "cavewoman", True),
        ("Priest", "human", "priest", True),
        ("Priest", "human", "priestess", True),
    ],
)
def test_genocide_of_ones_own_calling_is_fatal(role, race, doomed, fatal):
    s = hero(role, race=race, carrying=["scroll of genocide"]).keys(f"ra{doomed}\n")
    assert bool(s.ending) == fatal


@pytest.mark.parametrize(
    ("role", "race", "title"),
    [("Valkyrie", "human", "Valkyrie"), ("Ranger", "elf", "Elf"), ("Ranger", "human", "")],
)
def test_only_some_are_warned_by_title(role, race, title):
    s = hero(role, race=race)
    s.hero.set_nutrition(51)
    assert (f"{title} needs food, badly!" in s.keys("sss").said) == bool(title)
    s = hero(role, race=race, carrying=["cursed potion of acid"]).wounded(20).keys("qa")
    assert (f"{title} is about to die." if title else "Cwn Annwn") in s.said


@pytest.mark.parametrize(
    ("role", "hello"),
    [
        ("Knight", "Salutations"),
        ("Samurai", "Irasshaimase"),
        ("Tourist", "Aloha"),
        ("Monk", "Hello"),
    ],
)
def test_a_shopkeeper_greets_each_in_their_own_tongue(role, hello):
    s = store(role=role)
    s.give("occupied", 9999, s.keeper())
    s.keys("lll").keeper().timed.clear()
    s.keeper().stats = None
    assert f'"{hello}, ' in s.keys("h").said


@pytest.mark.parametrize(("role", "lost"), [("Monk", 8), ("Knight", 20), ("Rogue", 40)])
def test_the_learned_take_less_from_a_broken_wand(role, lost):
    s = hero(role, carrying=["wand of magic missile (0:10)"], traits=["slow-digestion"])
    assert s.keys("aay").lost in (lost, lost - 1)


@pytest.mark.parametrize(("blessing", "learns"), [("blessed", True), ("cursed", False)])
def test_a_books_blessing_decides_study_whatever_the_wits(blessing, learns):
    book, wits = f"{blessing} spellbook of cone of cold", {"int": 3 if learns else 18, "wis": 25}
    s = hero("Healer", carrying=[book], attributes=wits, xl=1 if learns else 30)
    s.you.intrinsics = [*s.you.intrinsics, "sleep-resistance"]
    s.you.stats = None
    assert bool(s.keys("ra").hero.spells) == learns
    assert not learns or s.world.turn == 1 + 3 * 7


@pytest.mark.parametrize(("role", "hurt"), [("Healer", False), ("Priest", True)])
def test_a_nurse_never_hurts_a_healer(role, hurt):
    s = hero(role, BESIDE, x="nurse", wielding="mace").load(lands=True)
    assert bool(s.keys("ssssss").lost) == hurt
