"""The view and the observations keep what has not changed. None of it may go stale."""

import dataclasses
import random

import gymnasium
import msgspec
import pytest

import palehorse.gym  # noqa: F401
from palehorse.content import groups
from palehorse.gym.observations import Observer, spaces
from palehorse.rules.ai import pickup, quirks
from palehorse.state import codec
from palehorse.state.item import Item
from palehorse.view import view
from support import invariants
from support.scenes import scene

NOT_COPIED = ("slot", "timer", "contents")
WALLED = """
    -----
    |@..|
    -----
"""


def other(value):
    more = {int: 1, str: "x", tuple: ("x",)}
    return not value if isinstance(value, bool) else value + more[type(value)]


def changes():
    for field in dataclasses.fields(Item):
        value = getattr(Item(1, "dart", "iron"), field.name)
        if isinstance(value, msgspec.Struct):
            yield from ((field.name, inner) for inner in value.__struct_fields__)
        elif field.name not in NOT_COPIED:
            yield field.name, None


@pytest.mark.parametrize(("name", "inner"), list(changes()))
def test_an_object_is_unlike_its_copy_once_anything_about_it_has_changed(name, inner):
    item = Item(1, "dart", "iron")
    copy, (record, key) = item.copy(), (getattr(item, name), inner) if inner else (item, name)
    assert item.is_like(copy)
    setattr(record, key, other(getattr(record, key)))
    assert not item.is_like(copy) and item.is_like(item.copy())


@pytest.mark.parametrize(
    ("carrying", "keys", "word"),
    [
        (["dagger"], "wa", "weapon in hand"),
        (["dagger"], "#name\riaSpike\r", "named Spike"),
        (["potion of speed"], "#name\roafizz\r", "called fizz"),
        (["dagger"], "#adjust\rax", "x - "),
        (["oil lamp"], "aa", "(lit)"),
        (["3 apples"], "ea", "2 "),
    ],
)
def test_the_inventory_follows_each_change(carrying, keys, word):
    s = scene(carrying=carrying)

    def listed():
        return "".join(f"{row.letter} - {row.text}" for row in s.game.view.inventory())

    assert word not in listed()
    s.keys(keys)
    assert word in listed()
    invariants.check_view(s.interface)


def test_a_step_into_a_known_wall_changes_nothing_and_says_so():
    s = scene(WALLED).keys("s")
    before, revision = codec.encode(s.game.world), s.game.revision
    s.interface.press("h")
    assert s.game.revision == revision and codec.encode(s.game.world) == before


def test_a_blind_step_into_an_unknown_wall_shows_it():
    s = scene(WALLED, traits=["blind"]).keys("s")
    s.level.memory.terrain[s.you.spot - 1] = 0
    revision = s.game.revision
    s.interface.press("h")
    assert s.game.revision != revision and "|@" in s.screen


@pytest.mark.parametrize("name", ["Dungeon", "Astral"])
def test_every_observation_is_what_a_new_observer_would_see_and_is_the_agents_to_change(name):
    env, rng = gymnasium.make(f"palehorse/{name}-v0", mode="explore").unwrapped, random.Random(1)
    env.reset(seed=1)
    keys = [key for key in spaces() if key != "message"]
    for _ in range(150 if name == "Dungeon" else 30):
        seen, _, ended, _, _ = env.step(rng.randrange(rng.choice((8, 8, len(env.actions)))))
        fresh = Observer(keys, ()).observe(env._interface)
        assert [key for key in keys if (seen[key] != fresh[key]).any()] == []
        for each in seen.values():
            each.fill(7)
        if ended:
            env.reset(seed=2)


def test_a_group_holds_every_trait_of_the_table_that_it_stands_guard_for():
    assert groups.QUIRKY.traits == {*quirks._QUIRKS, *groups.COVETOUS.traits, *groups.VOCAL.traits}
    assert groups.COLLECTS.traits == set(pickup._TASTES.values())
    assert groups.SHOWN.traits == {trait for trait, _ in view._FATAL + view._CONDITIONS}
