"""Who tells the truth, and for how much."""

import pytest

from palehorse.content import catalogue
from palehorse.rules.terrain import engravings
from palehorse.state.level import Engraving
from support.scenes import BESIDE, ESC, outcomes, scene

CONTENT = catalogue.load()
WRITINGS = CONTENT.writings
BY_BLESSING = [("blessed", {True}), ("uncursed", {True, False}), ("cursed", {False})]


def is_true(said):
    true = any(rumour in said for rumour in WRITINGS.rumours)
    assert true != any(rumour in said for rumour in WRITINGS.false_rumours), said
    return true


@pytest.mark.parametrize("keys", ["ea", "ra"])
@pytest.mark.parametrize(("blessing", "truths"), BY_BLESSING)
def test_a_cookie_is_as_truthful_as_it_is_blessed(blessing, truths, keys):
    def opened(seed):
        return scene(seed=seed, carrying=[f"{blessing} fortune cookie"]).keys(keys)

    assert set(outcomes(opened, lambda s: is_true(s.said), 20)) == truths


@pytest.mark.parametrize(("blessing", "truths"), BY_BLESSING)
def test_so_is_a_talking_artifact(blessing, truths):
    s = scene(role="Knight", carrying=[f"{blessing} Magic Mirror of Merlin"])
    assert {is_true(s.keys("aa.").said) for _ in range(20)} == truths


@pytest.mark.parametrize(("blessing", "sign"), [("blessed", 1), ("cursed", -1)])
def test_truth_exercises_wisdom_and_lies_abuse_it(blessing, sign):
    s = scene(carrying=[f"20 {blessing} fortune cookies"], attributes={"wis": 6})
    assert s.keys("ra" * 20).hero.progress.exercise["wis"] * sign > 0


@pytest.mark.parametrize("keys", ["ea", "ra"])
def test_the_blind_get_no_fortune(keys):
    s = scene(carrying=["blessed fortune cookie"], traits=["blind"]).keys(keys)
    assert "can't read" in s.said and not any(rumour in s.said for rumour in WRITINGS.rumours)


def oracle(gold, **details):
    carrying = [f"{gold} gold pieces"]
    return scene(BESIDE, x="peaceful Oracle", carrying=carrying, **{"xl": 4} | details)


def reading(s, among):
    """The one of these texts that a great consultation shows."""
    shown = " ".join(s.keys("#chat\nlny").screen.split())
    s.keys(ESC)
    (text,) = [each for each in among if all(word in shown for word in each.split())]
    return text


def test_a_small_consultation_is_never_false():
    s = oracle(1000)
    assert all(is_true(s.keys("#chat\nly").said) for _ in range(20))


def test_the_oracle_never_repeats_herself_nor_charges_when_she_has_run_out():
    s = oracle(30_000, xl=1)
    told = [reading(s, WRITINGS.oracles) for _ in range(3)]
    s.reload()
    told += [reading(s, WRITINGS.oracles) for _ in WRITINGS.oracles[3:]]
    assert sorted(told) == sorted(WRITINGS.oracles)
    purse = s.pack
    assert "all the great ones" in s.keys("#chat\nln").said and s.pack == purse


def test_games_differ_in_what_she_says_first():
    assert len({reading(oracle(700, seed=seed), WRITINGS.oracles) for seed in range(6)}) > 1


@pytest.mark.parametrize("gold", [51, 699])
def test_too_little_gold_buys_a_cheap_reading_and_no_experience(gold):
    s = oracle(gold)
    before = s.hero.progress.experience
    assert reading(s, WRITINGS.cheap_oracles)
    assert s.pack == [] and s.hero.progress.experience == before


@pytest.mark.parametrize(("gold", "keys"), [(49, ""), (50, "n"), (699, "nn")])
def test_she_takes_nothing_unasked(gold, keys):
    s = oracle(gold).keys("#chat\nl" + keys)
    assert not s.game.question and s.pack == [f"{gold} gold pieces"]


def source(scrawl, lines):
    def is_worn_from(line):
        # Rubbing may take letters off either end.
        starts = range(len(line) - len(scrawl) + 1)
        kept = (sum(map(str.__eq__, scrawl, line[start:])) for start in starts)
        return any(each >= len(line) - len(line) // 4 for each in kept)

    return next(filter(is_worn_from, lines), None)


def test_a_scrawl_is_a_rumour_or_graffiti_with_up_to_a_quarter_rubbed_out():
    t = scene().game.context()
    scrawls = [engravings.scrawl(t) for _ in range(60)]
    kinds = (WRITINGS.rumours, WRITINGS.false_rumours, CONTENT.dungeon.graffiti)
    found = [[source(scrawl, lines) for lines in kinds] for scrawl in scrawls]
    assert all(map(any, found)) and all(map(any, zip(*found, strict=True)))
    assert sum(scrawl in lines for scrawl, lines in zip(scrawls, found, strict=True)) < 10


@pytest.mark.parametrize(("text", "told"), [("Go", '"Go".'), ("Go.", '"Go."'), ("Go?", '"Go?"')])
def test_what_is_read_off_the_floor_ends_with_one_stop(text, told):
    s = scene()
    s.level.engravings[s.you.spot] = Engraving(text, "burned")
    assert f"You read: {told} " in s.keys(":").said + " "
