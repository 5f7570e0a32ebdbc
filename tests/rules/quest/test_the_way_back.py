"""The invocation, the Amulet, the Wizard of Yendor and the Planes."""

import pytest

from palehorse.content.terrain import Terrain
from palehorse.levelgen.walls import bare_floor
from palehorse.rules.core import items, movement
from palehorse.rules.queries.places import depths
from palehorse.rules.quest import invocation
from palehorse.state.geometry import AREA, around
from support.bouts import killed, shows, tally
from support.journeys import DIRECTIONS, make_for, pointing_at
from support.places import emptied, stand, visit
from support.scenes import AHEAD, BESIDE, ESC, ROOM, scene

AMULET = "Amulet of Yendor"
TOOLS = ["Bell of Opening", "Candelabrum of Invocation", "Book of the Dead"]
RITE = "abaarc"


def on_the_square(tools=TOOLS, candles=7, **details):
    s = scene(mode="debug", xl=30, carrying=[*tools, f"{candles} wax candles"], **details)
    s.give("invulnerable").keys(f"ady#wizlevelport\n{depths.bottom(s.game.context()) - 1}\n")
    return make_for(emptied(s), invocation.the_square(s.game.context()))


def test_travel_ends_on_the_vibrating_square_and_not_beside_it():
    s = on_the_square()
    square = s.you.spot
    beside = next(spot for spot in around(square) if s.level.terrain[spot] == Terrain.FLOOR)
    s.level.memory.destination = None  # or the cursor would start there
    stand(s, beside).keys(pointing_at(s, square))
    assert s.you.spot == square


def portal(s):
    return next(spot for spot, trap in s.level.traps.items() if trap.leads_to)


def tunnel_to(s, goal):
    """Straight for a square that may be moving, through rock and whoever is in the way."""
    place = s.level.place
    for _ in range(1500):
        if s.level.place != place:
            return s
        across, down = goal(s) % 80 - s.you.spot % 80, goal(s) // 80 - s.you.spot // 80
        step = (across > 0) - (across < 0) + 80 * ((down > 0) - (down < 0)) or 1
        ahead = s.you.spot + step
        if s.level.monster_at(ahead):
            s.keys("F" + DIRECTIONS[step])
        else:
            s.keys("m" + DIRECTIONS[step])
        s.keys(ESC * 3)
    raise AssertionError(f"never arrived:\n{s.screen}")


def test_a_hero_performs_the_invocation_takes_the_amulet_crosses_the_planes_and_ascends():
    """This is about the way there, so nothing is allowed to hit back."""
    traits = ["flies", "breathless", "phases", "free-action", "slow-digestion"]
    s = on_the_square(seed=1, traits=traits, wielding="+99 long sword")
    assert "strange vibration" in s.said and "stairwell" in s.keys(RITE).said
    s.world.harassed_at = 10**6
    s.keys(ESC + ">" + ESC).level.traps.clear()  # travel will not cross the ring of fire
    for who in [who for who in s.level.monsters.values() if who.form != "high priest"]:
        movement.lift_off(s.game.context(), who)
    for _ in range(20):  # a monster may get to it first
        if f"the {AMULET}" not in s.pack:
            goal = next(w.spot for w in items.everything(s.game.context()) if w.item.kind == AMULET)
            make_for(s, goal).keys(',"\n' + ESC)
    s.keys("#wizlevelport\n1\n")
    make_for(s, next(spot for spot, to in s.level.stairs.items() if to is None)).keys("<" + ESC)
    for plane in ("Earth", "Air", "Fire", "Water"):
        assert s.level.title == f"Plane of {plane}"
        tunnel_to(s, portal)
    make_for(s, next(spot for spot, f in s.level.fixtures.items() if f.god == s.hero.alignment))
    s.keys("#offer\n")
    while "sacrifice it" in s.top:
        s.keys("n")
    letter = next(item.letter for item in s.you.pack if item.kind == AMULET)
    assert s.keys(letter).ending.outcome == "ascended" and "Demigod" in s.said


@pytest.mark.parametrize(
    ("keys", "details", "why"),
    [
        ("aarc", {}, "more light"),
        (RITE, {"candles": 6}, "more light"),
        ("abrc", {}, "bell"),
        ("abaasssssrc", {}, "bell"),
        (RITE, {"tools": [*TOOLS[:2], "cursed Book of the Dead"]}, "cursed"),
    ],
)
def test_the_invocation_needs_every_part(keys, details, why):
    s = on_the_square(**details).keys(keys)
    assert why in s.said and not s.world.invoked


@pytest.mark.parametrize(("above", "falls"), [(0, False), (1, True)])
def test_only_the_last_floor_before_the_sanctum_cannot_be_dug_through(above, falls):
    s = on_the_square(["wand of digging (0:5)", *TOOLS[1:]])
    depth = s.level.depth - above
    emptied(s.keys(f"#wizlevelport\n{depth}\n" * above))
    floor = (spot for spot in bare_floor(s.level) if spot not in s.level.traps)
    stand(s, next(floor)).keys("za>")
    assert s.item("a").charges == 4 and s.level.depth == depth + falls
    assert falls or s.level.traps[s.you.spot].kind == "pit"


def test_no_level_teleport_leads_to_the_sanctum_before_the_invocation():
    s = on_the_square(["cursed scroll of teleportation", *TOOLS[1:]], traits=["teleport-control"])
    last = s.level.place
    emptied(s.keys(f"#wizlevelport\n{s.level.depth - 1}\n"))
    s.world.mode = "normal"
    assert s.keys("ra99\n").level.place == last


def still_exists(s, kind):
    fallen = [item for heap in s.world.fallen.values() for item in heap]
    return kind in [
        item.kind for item in (*(w.item for w in items.everything(s.game.context())), *fallen)
    ]


@pytest.mark.parametrize("kind", [AMULET, *TOOLS])
@pytest.mark.parametrize(
    ("keys", "under"),
    [
        *((f"tal{zap}", "floor") for zap in ("zbl", "zcl", "zdl", "zel", "ahy")),
        ("tal", "lava"),
        ("tal", "water"),
        ("tal", "hole"),
        ("tal9s", "gelatinous cube"),
        ("afi.\n", "floor"),
        ("#dip\nagy", "floor"),
    ],
)
def test_the_amulet_and_the_tools_cannot_be_destroyed(kind, keys, under):
    wands = [f"wand of {name}" for name in ("polymorph", "fire", "striking", "cancellation")]
    pack = [kind, *wands, "cursed bag of holding", "potion of polymorph", "wand of fire"]
    s = scene("----\n|@x|\n----", x=under, carrying=pack, hp=5000).keys(keys + ESC)
    assert still_exists(s, kind) and s.item("f").contents.count(kind) == 0


@pytest.mark.parametrize("kind", [AMULET, *TOOLS])
def test_one_that_falls_into_lava_is_not_out_of_reach(kind):
    s = scene("-----\n|.@x|\n-----", x="lava", carrying=[kind]).keys("tal")
    assert not s.pile("x") and [item.kind for item in s.floor] == [kind]


def test_a_monster_that_is_petrified_drops_the_amulet():
    s = scene(BESIDE, x="soldier", wearing=["gloves"], wielding="cockatrice corpse").freeze()
    assert sorted(s.arm(AMULET).load(lands=True).keys("Fl").pile("x")) == [AMULET, "statue"]


def test_a_monster_with_the_amulet_cannot_level_teleport():
    s = scene("-----\n|@hx|\n-----", x="jackal", h="level teleporter").arm(AMULET)
    assert s.keys("9s").monster() is not None


def test_the_mysterious_force_spoils_a_quarter_of_climbs():
    def spoiled(seed):
        s = scene(mode="debug", seed=seed, carrying=[AMULET]).give("invulnerable")
        s.world.plan["gehennom"].specials.clear()
        s.keys("#wizlevelport\n38\n")
        up = s.level.terrain.index(Terrain.UP_STAIRS)
        return "mysterious force" in stand(emptied(s), up).keys("<").said

    assert 6 <= tally(spoiled, 60) <= 25


@shows("harasses")
def test_the_wizard_of_yendor_comes_back_stronger():
    s = killed("Wizard of Yendor").load(spite=5)
    assert 50 <= s.world.harassed_at - s.world.turn + 1 <= 300
    s.world.harassed_at = s.world.turn
    assert "so easy" in s.keys("s").said and s.monster("Wizard of Yendor").level > 30


def test_a_portal_on_the_planes_needs_the_amulet():
    s = emptied(visit("fire", traits=["flies"]))
    assert stand(s, portal(s) - 1).keys("l").level.title == "Plane of Fire"


def test_digging_on_earth_brings_elementals_and_cave_ins():
    def dig(seed):
        s = scene("-----\n|..@ \n-----", flags=["caving"], wielding="+20 pick-axe", seed=seed)
        return s.keys("aal").said

    said = [dig(seed) for seed in range(60)]
    assert 10 <= sum("rubble gets up" in each for each in said) <= 30
    assert 3 <= sum("roof comes down" in each for each in said) <= 18


def test_three_steps_in_four_fail_in_the_air_unless_one_flies():
    def moves(seed, traits=()):
        s = scene(
            ROOM.replace(".", "A"), at_hero="air", flags=["weightless"], seed=seed, traits=traits
        )
        return s.load(takes_effect=False).keys("l").you.spot != s.at("@")

    assert 6 <= tally(moves, 60) <= 25 and tally(lambda seed: moves(seed, ["flies"]), 10) == 10


def test_a_throw_recoils_in_the_air():
    s = scene(AHEAD, x="floor", flags=["weightless"], carrying=["dagger"])
    assert s.load(takes_effect=False).keys("tal").you.spot < s.at("@")


def test_the_plane_of_fire_has_40_fire_traps_and_vents_gas():
    s = emptied(visit("fire", hp=5000))
    assert sum(trap.kind == "fire trap" for trap in s.level.traps.values()) == 40
    assert s.until("s", lambda s: s.level.clouds, most=20)


def test_a_bubble_carries_the_hero_what_they_drop_and_the_portal():
    s = emptied(visit("water", carrying=["apple"]))
    start, gate = s.you.spot, portal(s)
    s.keys("dasss")
    assert s.you.spot != start and s.level.terrain[s.you.spot] == Terrain.BUBBLE
    assert s.level.piles[s.you.spot][0].kind == "apple" and portal(s) != gate


def test_exploring_stops_at_the_edge_of_the_open_sky():
    s = emptied(visit("air", traits=["flies"]))
    s.level.memory.terrain[:] = [Terrain.AIR] * AREA  # as the edge looks
    assert "nothing more to explore" in s.keys("v").said


def test_what_is_not_in_view_on_the_plane_of_water_is_drawn_as_sea():
    assert emptied(visit("water")).keys("s").screen.count("}") > 800


SEA = """
    ---------
    |@ww.x..|
    ---------"""


@pytest.mark.parametrize(("flags", "seen"), [((), True), (("bubbles",), False)])
def test_water_blocks_sight_only_on_the_plane_of_water(flags, seen):
    s = scene(SEA, w="water", x="jackal", flags=flags)
    assert bool(s.game.view.monsters()) == seen


@pytest.mark.parametrize("trait", ["levitation", "flies", "water-walking"])
def test_nothing_keeps_a_hero_out_of_the_water_on_its_plane(trait):
    s = emptied(visit("water", traits=[trait], carrying=["9 scrolls of light"]))
    terrain = s.level.terrain
    edge = next(
        n for n in range(AREA) if terrain[n : n + 2] == bytes([Terrain.BUBBLE, Terrain.WATER])
    )
    assert "stop at the edge" in stand(s, edge).keys("l").said
    assert "into the water" in s.keys("ml").said
