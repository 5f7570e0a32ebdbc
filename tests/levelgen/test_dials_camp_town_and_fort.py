"""What is particular to the levels of the Rogue's, Samurai's, Tourist's and Valkyrie's quests."""

from palehorse.content.terrain import LIQUIDS, OPEN, Terrain
from palehorse.levelgen import crossing, walls
from palehorse.levelgen.build import build_level
from palehorse.rules.queries.places import depths
from palehorse.state.geometry import INNER_SPOTS
from palehorse.state.place import Place
from support import wayfaring as way
from support.places import drawn, site, stand, visit
from support.questing import pilgrim
from support.scenes import ESC, first

ASSASSIN = "Master Assassin"


def squares(level, terrain):
    return walls.squares_of(level, [terrain])


def on_foot_from(level, start):
    """Through any door, secret or not."""

    def is_passable(spot):
        terrain = level.terrain[spot]
        is_door = terrain in (Terrain.CLOSED_DOOR, Terrain.SECRET_DOOR)
        return is_door or (OPEN[terrain] and terrain not in LIQUIDS)

    return walls.region(start, is_passable)


def where(level, form):
    return next(spot for spot, who in level.monsters.items() if who.form == form)


def test_three_of_the_dials_four_exits_are_mimics_and_not_always_the_same_three():
    real = set()
    for seed in range(6):
        level = drawn("the-dials", seed).level
        false = [who for who in level.monsters.values() if who.facade == Terrain.DOWN_STAIRS]
        (stairs,) = squares(level, Terrain.DOWN_STAIRS)
        assert len(false) == 3 and stairs not in [who.spot for who in false]
        real.add(stairs)
    assert len(real) > 1


def test_no_path_leads_from_the_stairs_to_the_master_assassin():
    level = drawn("the-keyhole").level
    assert where(level, ASSASSIN) not in on_foot_from(level, *level.stairs)


def test_a_rogue_can_come_in_by_the_roof_and_leave_over_the_ballast():
    def burgle(seed):
        s = pilgrim("Rogue", seed=seed, carrying=["uncursed wand of digging (0:5)"])
        s.world.quest.permitted = True
        lair = site(s.game.context(), "the-keyhole")
        way.set_down(s, Place(lair.branch, lair.floor - 1))
        way.walk_to(s, walls.bare_floor(s.level)[0])
        s.keys(f"z{way.letter(s, 'wand of digging')}>{ESC}")
        assert s.level.place == lair
        assert s.you.spot in on_foot_from(s.level, where(s.level, ASSASSIN))
        (gate,) = squares(way.cleared(s).level, Terrain.DOORWAY)
        for behind in (4, 7):
            way.walk_to(s, gate + behind)
            way.press(s, "h" * (behind + behind // 7))
        return s

    def is_bridged(s):
        return s.you.spot in on_foot_from(s.level, *s.level.stairs)

    s = first(burgle, is_bridged, games=8)  # one boulder in ten sinks without filling anything
    assert way.take_stairs(s, "<").level.place.floor < depths.floors_in(
        s.game.context(), "rogue-quest"
    )


def test_the_floor_above_the_master_assassin_has_a_trap_door():
    s = pilgrim("Rogue")
    t = s.game.context()
    build_level(t, Place("rogue-quest", depths.floors_in(t, "rogue-quest") - 1))
    assert "trap door" in [trap.kind for trap in t.level.traps.values()]


def test_the_master_assassin_brings_the_key_out_to_one_seen_at_his_grating():
    s = way.cleared(visit("the-keyhole", hp=2000), [ASSASSIN])
    (grating,) = squares(s.level, Terrain.BARS)
    stand(s, grating + 2)
    s.until("s" + ESC, lambda s: s.monster(ASSASSIN).spot in on_foot_from(s.level, s.you.spot))
    master = s.monster(ASSASSIN)
    assert "The Master Key of Thievery" in [item.artifact for item in master.pack]


def test_each_wall_of_takaujis_camp_has_one_gap_and_it_moves():
    camps = [drawn("takaujis-camp", seed).level for seed in range(8)]
    moving = [s for s in INNER_SPOTS if len({level.terrain[s] for level in camps}) > 1]
    assert len(moving) > 3
    for level in camps:
        gaps = [spot for spot in moving if level.terrain[spot] == Terrain.FLOOR]
        for gap in gaps:
            level.terrain[gap] = Terrain.WALL
            assert where(level, "Ashikaga Takauji") not in on_foot_from(level, *level.stairs)
            level.terrain[gap] = Terrain.FLOOR


def test_only_the_prisoners_tunnel_leads_to_the_mayor():
    level = drawn("mayors-town").level
    mayor = where(level, "Master of Thieves")
    assert level.monsters[mayor].attitude == "hostile"
    assert mayor in on_foot_from(level, *level.stairs)
    level.terrain[squares(level, Terrain.CORRIDOR)[0]] = Terrain.STONE
    assert mayor not in on_foot_from(level, *level.stairs)


def test_surturs_fort_can_be_entered_with_both_bridges_up():
    def is_shut(t):
        return len(squares(t.level, Terrain.RAISED_BRIDGE)) == 2

    t = next(filter(is_shut, (drawn("surturs-fort", seed) for seed in range(100))))
    assert crossing.cut_off(t, may_dig=False) == []
