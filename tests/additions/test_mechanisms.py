"""Each cause of a mechanism, for whoever may set it off, in one room of a small pack."""

from functools import cache

import pytest

from palehorse.content import catalogue
from palehorse.content.reading import ContentError
from palehorse.content.terrain import Terrain
from palehorse.levels.mechanisms.shapes import LONGEST_SHUT
from palehorse.rules.core import attitudes, forms, holds, items, movement
from palehorse.rules.making import monsters
from palehorse.scenario.items import wished
from palehorse.state.geometry import X, step_toward
from support import packs, postures
from support.puzzles import is_open, outside, route, toward, walk

ROOM = """
[themed-rooms.bench]
frequency = 0
dead-end = true
lit = false
sign = "KEEP OUT"
greeting = "It is a bench."
felt = "It feels like one."
map = '''
-------------
|..|.....F..|
D..m..t.sg.c|
|..|.....F..|
-------------
'''
legend.m = { mark = "mouth" }
legend.t = { mark = "trigger" }
legend.s = { mark = "side" }
legend.c = { mark = "prize" }
legend.g = { terrain = ["bars"], mark = "gate" }
"""
OPENS = 'at = "trigger", shapes = { gate = "doorway" }, told = "It opens.", heard = "You hear it."'
ENTERED = f'when = "entered", {OPENS}'
WEIGHTED = f'when = "weighted", weight = 1500, {OPENS}'
SHUTS = 'when = "entered", at = "trigger", shapes = { mouth = "bars" }'
BAIT = 'place = [{ item = ["wish: dagger"], at = "trigger" }]'


def text_of(*mechanisms, extra=""):
    tables = (f"mechanisms.m{n} = {{ {each} }}" for n, each in enumerate(mechanisms))
    return "\n".join([ROOM, extra, *tables])


@pytest.fixture(scope="module")
def bench(tmp_path_factory):
    """Every variation is a room of one pack, since loading one is most of a test's cost."""

    @cache
    def ruleset():
        rooms = (text.replace("rooms.bench", f"rooms.{name}") for name, text in BENCHES.items())
        return packs.with_packs(packs.write(tmp_path_factory.mktemp("bench"), "\n".join(rooms)))

    return lambda name, **details: outside(name, riders=ruleset(), **details)


BENCHES = {
    "entered": text_of(ENTERED),
    "weighted": text_of(WEIGHTED),
    "lightened": text_of(f'when = "lightened", weight = 10, {OPENS}', extra=BAIT),
    "emptied": text_of(
        f'when = "emptied", effect = {{ kind = "damage", dice = 9 }}, {OPENS}', extra=BAIT
    ),
    "robbed": text_of(f'when = "robbed", item = ["weapon"], {OPENS}', extra=BAIT),
    "offered": text_of(
        f'when = "offered", material = ["silver"], quantity = 2, consumes = true, {OPENS}'
    ),
    "taking": text_of(f'when = "offered", consumes = true, {OPENS}'),
    "written": text_of(f'when = "written", word = "x", {OPENS}'),
    "erased": text_of(
        f'when = "erased", word = "stay", {OPENS}',
        extra='place = [{ engraving = "STAY", medium = "ink", at = "trigger" }]',
    ),
    "lit": text_of(f'when = "lit", {OPENS}'),
    "cleared": text_of(
        'when = "cleared", monster = ["lichen"], shapes = { gate = "doorway" }',
        extra='place = [{ monster = ["lichen"], at = "side" }]',
    ),
    "waited": text_of(
        'when = "entered", at = "trigger"',
        'when = "waited", turns = 5, after = ["m0"], shapes = { gate = "doorway" }',
    ),
    "backwards": text_of(f'after = ["m1"], {ENTERED}', 'when = "entered", at = "trigger"'),
    "asking": text_of(f'asks = "Really?", {ENTERED}'),
    "shutting": text_of(SHUTS),
    "penning": text_of(SHUTS.replace("trigger", "floor").replace("{ mouth", "{ side")),
    "flooding": text_of(
        'when = "entered", at = "trigger", shapes = { trigger = "lava", side = "water" }'
    ),
}


def put(s, name, mark, tame=False):
    t = s.game.context()
    who = monsters.spawn(t, t.catalogue.species[name], s.at(mark), "hostile", equipped=False)
    if tame:
        attitudes.adopt(t, who)
    s.freeze()
    return who


def become(s, name):
    t = s.game.context()
    forms.become(t, s.you, t.catalogue.species[name])
    return s


def opened(s):
    return s.terrain("gate") == Terrain.DOORWAY


BODIES = {
    "afoot": lambda s: s,
    "mounted": postures.mount,
    "flying": postures.fly,
    "levitating": lambda s: s.give("levitation"),
    "huge": postures.grow,
    "tiny": lambda s: become(s, "newt"),
}


@pytest.mark.parametrize("body", BODIES)
def test_entering_takes_only_being_there(bench, body):
    assert opened(walk(BODIES[body](bench("entered")), "trigger"))


def test_a_pet_does_not_enter_for_the_hero(bench):
    s = bench("entered")
    put(s, "kitten", "trigger", tame=True)
    assert not opened(s.keys("s"))


@pytest.mark.parametrize("body", BODIES)
@pytest.mark.parametrize("load", [(), ("chain mail",)])
def test_a_plate_weighs_whoever_is_on_the_ground_with_their_load(bench, body, load):
    s = BODIES[body](bench("weighted", carrying=load * (body != "tiny")))
    expected = body in ("mounted", "huge") or (body == "afoot" and bool(load))
    assert opened(walk(s, "trigger")) == expected


@pytest.mark.parametrize(
    ("name", "expected"), [("mumak", True), ("jackal", False), ("red dragon", False)]
)
def test_a_monster_on_a_plate_counts_unless_it_flies(bench, name, expected):
    s = bench("weighted")
    put(s, name, "trigger")
    assert opened(s.keys("s")) == expected


@pytest.mark.parametrize("name", ["entered", "weighted"])
def test_a_swallowed_hero_is_on_no_square(bench, name):
    s = bench(name, carrying=["chain mail"])
    t, cloud = s.game.context(), put(s, "fog cloud", "side")
    movement.put(t, s.you, s.at("trigger"))
    holds.swallow(t, cloud, s.you, 5)
    assert not opened(s.keys("s"))


@pytest.mark.parametrize(
    ("traits", "line"),
    [
        ((), "It opens."),
        (("deaf",), "It opens."),
        (("hallucinating",), "It opens."),
        (("blind",), "You hear it."),
        (("blind", "deaf"), "The floor shudders."),
    ],
)
def test_it_is_noticed_by_whatever_sense_is_left(bench, traits, line):
    assert line in walk(bench("entered", traits=traits), "trigger").said


@pytest.mark.parametrize("name", ["emptied", "lightened", "robbed"])
def test_taking_the_bait_springs_it_at_once_or_on_stepping_off(bench, name):
    s = walk(bench(name), "trigger").keys(",")
    assert opened(s) == (name == "emptied")
    assert opened(walk(s, "side"))


@pytest.mark.parametrize(
    ("name", "swap", "expected"),
    [
        ("lightened", "rock", False),
        ("lightened", "dart", True),
        ("robbed", "dart", False),
        ("robbed", "rock", True),
    ],
)
def test_a_swap_must_be_as_heavy_or_of_the_kind(bench, name, swap, expected):
    s = walk(bench(name, carrying=[swap]), "trigger").keys(",da")
    assert opened(walk(s, "side")) == expected


def test_what_a_monster_sets_off_waits_for_the_hero_and_spares_one_who_is_outside(bench):
    s = bench("emptied", away=1)
    t, near = s.game.context(), s.you.spot
    floor = (at for at, kind in enumerate(s.level.terrain) if kind == Terrain.FLOOR)
    movement.put(t, s.you, max(floor, key=lambda at: abs(X[at] - X[near])))
    items.lift(t, s.at("trigger"), s.level.piles[s.at("trigger")][0])
    assert not opened(s.keys("s"))
    movement.put(s.game.context(), s.you, near)
    assert opened(s.keys("s")) and s.lost == 0


def test_its_effect_falls_on_a_hero_who_is_inside(bench):
    assert walk(bench("emptied"), "trigger").keys(",").lost >= 8


def test_an_offering_is_counted_across_stacks_and_only_so_many_are_taken(bench):
    s = bench("offered", carrying=["5 darts", "silver dagger", "3 silver arrows"])
    assert not opened(walk(s, "trigger").keys("dadb")) and opened(s.keys("dc"))
    left = {item.kind: item.quantity for item in s.level.piles[s.at("trigger")]}
    assert left == {"dart": 5, "arrow": 2}


@pytest.mark.parametrize("thing", ["Amulet of Yendor", "Magicbane", "full sack", "ware"])
def test_what_is_irreplaceable_or_a_shopkeepers_is_never_consumed(bench, thing):
    s = bench("taking")
    t = s.game.context()
    item = wished(t, {"full sack": "sack", "ware": "dagger"}.get(thing, thing))
    item.contents = [wished(t, "apple")] * (thing == "full sack")
    item.ownership.lot = int(thing == "ware")
    items.place(t, s.at("trigger"), item)
    assert not opened(s.keys("s")) and s.pile("trigger")


def test_writing_works_only_on_its_square(bench):
    s = walk(bench("written", carrying=["athame"]), "side").keys("Eax\n")
    assert not opened(s) and opened(walk(s, "trigger").keys("EaX\n"))


def test_wiping_a_word_out_erases_it(bench):
    s = bench("erased", carrying=["towel"])
    assert not opened(walk(s, "trigger")) and opened(s.keys("Ea"))


@pytest.mark.parametrize("how", ["held", "dropped", "spell", "monster", "beside"])
def test_a_square_is_lit_by_magic_or_by_a_flame_on_it(bench, how):
    s = bench("lit", carrying=["oil lamp", "scroll of light", "wax candle"])
    if how == "monster":
        s.arm("oil lamp", who=(gnome := put(s, "gnome", "trigger")))
        gnome.pack[0].lit = True
    keys = {"spell": "rb", "monster": "s"}
    place = {"held": "trigger", "beside": s.at("trigger") + step_toward(s.at("trigger"), s.door)}
    if how == "dropped":
        s = walk(s, "trigger").keys("acdc")
    else:
        walk(s, place.get(how, "mouth")).keys(keys.get(how, "aa"))
    assert opened(s) == (how != "beside")


def test_clearing_waits_for_the_last_of_them(bench):
    s = walk(bench("cleared", wielding="+7 katana").freeze(), "trigger")
    walk(s, s.at("side") - step_toward(s.at("trigger"), s.at("side")))
    assert not opened(s)
    assert opened(s.until("F" + toward(s, s.at("side")), lambda s: not s.monster()))


def test_a_wait_runs_through_a_save(bench):
    s = walk(bench("waited"), "trigger").keys("ss").reload()
    assert not opened(s) and opened(s.keys("ssss"))


def test_a_wait_in_bones_does_not_go_by_the_dead_heros_clock(bench):
    s = walk(bench("waited"), "trigger")
    s.level.works[0].worked_at = 50_000
    assert opened(s.keys("s"))


def test_one_sets_off_the_next_at_once_and_leaves_nothing_for_a_free_command(bench):
    s = walk(bench("backwards"), "trigger")
    assert opened(s) and "It opens." not in s.keys(":").said


def test_it_works_once_even_after_a_save(bench):
    s = walk(walk(bench("entered"), "trigger"), "side").reload()
    assert "It opens." not in walk(s, "trigger").said


def test_a_refusal_holds_until_the_hero_steps_off_and_on(bench):
    s = walk(bench("asking"), "trigger")
    assert "Really?" in s.top and not s.keys("ns").game.question and not opened(s)
    assert opened(walk(walk(s, "side"), "trigger").reload().keys("y"))


@pytest.mark.parametrize("how", ["run", "travel"])
def test_a_hero_in_a_hurry_stops_where_it_goes_off(bench, how):
    s = walk(bench("entered"), "mouth")
    s.level.memory.terrain[:] = s.level.terrain
    s.level.memory.destination = s.at("side")
    s.keys(toward(s, s.at("side")).upper() if how == "run" else "_.")
    assert s.you.spot == s.at("trigger")


def test_nobody_and_nothing_is_flooded_where_it_stands(bench):
    s = bench("flooding")
    items.place(s.game.context(), s.at("side"), wished(s.game.context(), "apple"))
    assert walk(s, "trigger").terrain("trigger") == s.terrain("side") == Terrain.FLOOR


def test_a_hero_who_is_shut_in_is_told_so_and_let_out_in_time(bench):
    s = walk(bench("shutting"), "trigger")
    assert "shut in" in s.said and not route(s, s.door)
    s.reload().world.turn += LONGEST_SHUT - 5
    assert not route(s.keys("s"), s.door)
    assert "open again" in s.until("s", lambda s: route(s, s.door), most=8).said


@pytest.mark.parametrize("tame", [True, False])
def test_a_gate_stays_shut_for_good_on_anything_but_a_pet(bench, tame):
    s = bench("penning")
    s.level.shape(s.at("gate"), Terrain.FLOOR)
    for spot in (at for at in s.marks["floor"] if abs(at - s.at("side")) in (1, 80)):
        s.level.shape(spot, Terrain.WALL)
    s.level.shape(s.at("side") - step_toward(s.at("side"), s.at("gate")), Terrain.FLOOR)
    put(s, "jackal", "prize", tame)
    walk(s, "mouth").world.turn += LONGEST_SHUT
    assert is_open(s.keys("s"), "side") == tame


def test_travel_stops_at_the_sign_and_at_the_door(bench):
    s = bench("emptied", away=2)
    s.level.memory.terrain[:] = s.level.terrain
    s.level.memory.destination = s.at("side")
    assert "KEEP OUT" in s.keys("_.").said and not s.room.entered
    assert "It is a bench." in s.keys("_.").said and s.you.spot == s.door


def test_exploring_leaves_a_staged_dead_end_to_the_player(bench):
    s = walk(bench("emptied", away=1), "mouth")
    memory = s.level.memory
    for spot in range(len(memory.terrain)):
        if spot not in s.room:
            memory.terrain[spot], memory.trodden[spot] = s.level.terrain[spot], True
    assert "explore by hand" in s.keys("v").said and s.you.spot == s.at("mouth")


MISTAKES = {
    'when = "waited", turns = 3': "needs a mechanism to come `after`",
    'when = "erased", at = "side"': "needs a `word`",
    'when = "emptied", at = "side"': "no item is placed at its mark",
    'when = "entered", at = "side", consumes = true': "means nothing unless `when` is 'offered'",
    'when = "entered", at = "side", attitude = "tame"': "needs a `monster`",
    'when = "entered", at = "side", animates = "sid"': "Did you mean 'side'?",
    'when = "dealt", wakes = true': "can only `place`",
    'when = "lit", at = "side"': "unless the room has lit = false",
}


def test_a_mechanism_that_could_not_work_is_refused_with_the_reason(tmp_path):
    text = text_of(*MISTAKES).replace("lit = false", "")
    with pytest.raises(ContentError) as refusal:
        catalogue.load(packs.with_packs(packs.write(tmp_path / "mine", text)))
    lines = str(refusal.value).splitlines()
    for number, reason in enumerate(MISTAKES.values()):
        assert any(f"mechanisms.m{number}." in line and reason in line for line in lines), reason
