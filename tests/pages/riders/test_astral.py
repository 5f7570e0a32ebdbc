from collections import Counter
from functools import cache

import pytest

from palehorse.content import rulesets
from palehorse.content.reading import Source
from palehorse.state.geometry import X, Y
from palehorse.state.level import Room
from support.journeys import DIRECTIONS, new_game
from support.scenes import BESIDE, ESC, scene

FAKE = "cheap plastic imitation of the Amulet of Yendor"
RIDERS = ("Death", "Pestilence", "Famine")


def planes():
    return _planes(rulesets.named(rulesets.DEFAULT))


@cache
def _planes(riders):
    return [new_game(n, scenario="astral", alignment="neutral", riders=riders) for n in range(16)]


def arriving(riders="nethack-3.6.7", hero=""):
    text = f'start.level = "astral"\n[hero]\nlevel = 30\n{hero}'
    return new_game(1, riders=riders, scenario=Source("x.toml", text))


def those(s, form):
    return [who for who in s.level.monsters.values() if who.form == form]


@pytest.mark.either
def test_riders_and_altars_are_shuffled_independently_over_three_round_rooms():
    pairs = set()
    for s in planes():
        riders = sorted((who.spot, who.form) for name in RIDERS for who in those(s, name))
        altars = sorted((spot, altar.god) for spot, altar in s.level.fixtures.items() if altar.high)
        assert sorted(god for _, god in altars) == ["chaotic", "lawful", "neutral"]
        assert [(X[a], Y[a] + 8) for a, _ in altars] == [(X[r], Y[r]) for r, _ in riders]
        assert all(who.attitude == "hostile" for name in RIDERS for who in those(s, name))
        pairs |= {(rider, god) for (_, rider), (_, god) in zip(riders, altars, strict=True)}
    assert len(pairs) == 9


@pytest.mark.either
def test_the_rooms_and_courts_hold_priests_and_angels_of_every_god():
    for s in planes():
        for form, of_moloch in (("aligned priest", 12), ("Angel", 6)):
            counts = Counter(
                (who.god, who.attitude) for who in those(s, form) if who.god and not who.pet
            )
            assert counts == {
                ("unaligned", "hostile"): of_moloch,
                ("lawful", "hostile"): 6,
                ("chaotic", "hostile"): 6,
                ("neutral", "hostile"): 3,
                ("neutral", "peaceful"): 3,
            }
        assert [who.attitude for who in those(s, "high priest")] == ["peaceful"] * 3


def test_three_to_six_adventurers_carry_fake_amulets():
    for s in planes():
        rivals = [who for who in s.level.monsters.values() if s.has("adventurer", who)]
        rivals = [who for who in rivals if not who.true_form]
        assert 3 <= len(rivals) <= 6 and all(15 <= who.level <= 30 for who in rivals)
        assert all(FAKE in [item.kind for item in who.pack] for who in rivals)


@pytest.mark.either
def test_liches_vampires_and_dragons_come_in_threes():
    for s in planes():
        species = s.game.context().catalogue.species
        symbols = Counter(
            species[who.true_form or who.form].symbol for who in s.level.monsters.values()
        )
        assert min(symbols[each] for each in "LVD") >= 3


@pytest.mark.either
def test_each_wing_is_open_three_times_in_five_and_full_of_angels():
    counts = [
        sum(not who.god and (X[who.spot] < 40) == west for who in those(s, "Angel"))
        for s in planes()
        for west in (True, False)
    ]
    assert 13 <= sum(map(bool, counts)) <= 25 and all(n == 0 or 5 <= n <= 10 for n in counts)


def test_four_doors_are_locked_and_nothing_else_gets_past_the_walls():
    s = arriving(
        hero='carrying = ["scroll of magic mapping"]\nkit = false\ntraits = ["teleportitis"]'
    )
    assert sum(fixture.locked for fixture in s.level.fixtures.values()) == 4
    assert "holds you in place" in s.give("invulnerable").keys("\x14").said
    assert "will not meet" in s.keys("ra").said
    assert {"hard-walls", "hard-floor", "no-phasing"} <= set(s.level.flags)


@pytest.mark.parametrize(("record", "helped"), [(8, False), (9, True)])
@pytest.mark.either
def test_a_worthy_hero_is_sent_a_guardian_angel(record, helped):
    pets = [who for who in arriving(hero=f"record = {record}").level.monsters.values() if who.pet]
    assert [who.form for who in pets] == ["Angel"] * helped
    assert all(15 <= who.level <= 22 and who.max_hp > 30 + who.level for who in pets)


def test_conflict_brings_hostile_angels_instead_whether_early_or_late():
    early = arriving(hero='record = 20\nwearing = ["ring of conflict"]')
    late = arriving(hero="record = 20").give("conflict").give("invulnerable")
    for s in (early, late.until("s", lambda s: "conflict" in s.said)):
        near = [
            who for who in those(s, "Angel") if Y[who.spot] > 15 and who.god == s.hero.alignment
        ]
        assert 2 <= len(near) <= 4 and {who.attitude for who in near} == {"hostile"}


def test_in_evilhack_the_guardian_is_the_red_horse_and_can_be_ridden():
    s = arriving("evilhack", "record = 20").load(keeps_seat=True)
    s.keys("#ride\n" + DIRECTIONS[s.monster("Red Horse").spot - s.you.spot])
    assert s.you.mount.form == "Red Horse"


def test_only_dnethacks_plane_has_an_altar_of_the_black_mother():
    for riders, found in (("dnethack", ["the Black Mother"]), ("evilhack", [])):
        assert [f.outsider for f in arriving(riders).level.fixtures.values() if f.outsider] == found


def test_a_high_altar_and_its_priest_show_their_god_only_from_beside_them():
    s = arriving().freeze()
    priest = those(s, "high priest")[0]
    s.keys("").give("detects-monsters").level.memory.terrain[:] = s.level.terrain
    far = [s.game.view.chart.describe(spot) for spot in (priest.shrine, priest.spot)]
    s.you.spot = priest.shrine + 80
    near = [s.game.view.chart.describe(spot) for spot in (priest.shrine, priest.spot)]
    assert far == ["a high altar", "peaceful high priest (sensed)"]
    assert f"({priest.god})" in near[0] and "high priest of " in near[1]


@pytest.mark.parametrize(
    ("foe", "record", "strikes"),
    [("troll", -3, False), ("troll", -4, True), ("Angel", 0, True), ("Death", 0, True)],
)
def test_sanctuary_holds_against_all_but_riders_and_minions(foe, record, strikes):
    picture = BESIDE.replace("..@x", "p_@x")
    s = scene(picture, x=foe, p="peaceful high priest", _="neutral", hp=900, alignment="neutral")
    priest, spot = s.monster("high priest"), s.at("_")
    priest.god, priest.shrine, s.hero.faith.record = "neutral", spot, record
    s.level.rooms.append(Room(X[spot] - 1, Y[spot] - 1, X[spot] + 1, Y[spot] + 1, temple=True))
    assert (s.load(lands=True, touch_outcome="drain").keys("ss").you.hp < 900) == strikes


def offering(thing, god, **how):
    return scene(at_hero=["high", god], carrying=[thing], alignment="neutral", **how)


def test_a_fake_known_for_one_angers_the_heros_god():
    s = (
        offering(FAKE, "neutral", xl=10, mode="explore")
        .keys("#offer\na")
        .keys("#offer\na" + ESC * 3)
    )
    assert (s.hero.luck, s.hero.faith.record, s.hero.faith.anger) == (-4, -1, 3)


@pytest.mark.parametrize(("thing", "times"), [(FAKE, 2), ("jackal corpse", 1)])
def test_desecration_brings_lightning_then_disintegration_then_three_minions(thing, times):
    def after(*traits):
        return (
            offering(thing, "lawful", traits=traits, hp=900)
            .load(lands=False)
            .keys("#offer\na" * times)
        )

    assert "disintegration" not in after().said and after().ending.cause.endswith("wrath of Ptah")
    assert after("reflection").ending
    s = after("shock-resistance", "disintegration-resistance")
    assert len(s.level.monsters) == 3 and s.level.fixtures[s.you.spot].god == "lawful"
