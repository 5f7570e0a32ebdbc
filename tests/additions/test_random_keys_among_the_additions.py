"""Random keys in themed rooms and the Stables, under omens, at forges and among new monsters."""

import pytest

from palehorse.content import catalogue, rulesets
from palehorse.levelgen import walls
from palehorse.levels import entering
from palehorse.rules.core import knowledge
from palehorse.rules.queries.places import ground
from support import invariants, monkey
from support.heroes import RACES
from support.scenes import ESC

CONTENT = catalogue.load()
CLASSIC = catalogue.load(rulesets.CLASSIC)
NEW_SPECIES = [name for name in CONTENT.species if name not in CLASSIC.species]


def command(name, answer):
    return f"{ESC * 3}#{name}\r{answer}\r{ESC * 3}"


def go_near(rng, game, spots):
    if spots and not (game.question or game.world.ending or game.world.you.held_by):
        t = game.context()
        if spot := ground.vacancy_near(t, t.you, rng.choice(spots), within=2):
            entering.stand_at(t, spot)
            knowledge.look_around(t)
            game.checkpoint()


def to_a_room(rng, game):
    yield from command("wizlevelport", rng.choice(list(CONTENT.themed_rooms)))
    go_near(rng, game, [at for room in game.world.level.rooms if room.theme for at in room.spots()])


def to_a_herald(rng, game):
    yield from command("wizomen", rng.choice(list(CONTENT.omens)))
    go_near(rng, game, [shadow.post] if (shadow := game.world.level.shadow) else [])


def to_the_stables(rng, game):
    plan = game.world.plan["stables"]
    yield from command("wizlevelport", "stables")
    yield from command("wizlevelport", plan.depth_of(rng.randint(1, len(plan.makers))))
    marks = [spots for works in game.world.level.works for spots in works.marks.values()]
    go_near(rng, game, rng.choice(marks or [[]]))


def to_a_forge(rng, game):
    go_near(rng, game, walls.bare_floor(game.world.level))
    for wish in ("forge", "dagger", "3 copper spears"):
        yield from command("wizwish", wish)
    daggers = [item.letter for item in game.world.you.pack if item.kind == "dagger"]
    yield from f"#forge\r{rng.choice(daggers or 'a')}a.\ry"


def among_monsters(rng, game):
    for mood in ("", "", "tame "):
        yield from command("wizgenesis", mood + rng.choice(NEW_SPECIES))
    if rng.random() < 0.3:
        yield from command("polyself", rng.choice(NEW_SPECIES))


DETOURS = [to_a_forge, to_a_room, to_a_herald, to_the_stables, among_monsters]


def play(seed, presses, detours):
    def detour(rng, interface):
        return rng.choice(detours)(rng, interface.game)

    last = monkey.play(2 * seed, presses, detour=detour, race=RACES[seed % len(RACES)])
    invariants.check_replay(last.game)


@pytest.mark.parametrize("detour", DETOURS)
def test_random_keys_raise_nothing_and_break_no_invariant(detour):
    play(DETOURS.index(detour), 500, [detour])


@pytest.mark.soak
@pytest.mark.parametrize("seed", range(100))
def test_many_more_random_keys_in_all_of_them_at_once(seed):
    play(seed, 4000, DETOURS)
