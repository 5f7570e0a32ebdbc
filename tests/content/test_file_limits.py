"""Scenarios and rulesets that are huge, or that an editor has mangled."""

import json
from functools import partial

import pytest

from palehorse.content import rulesets
from palehorse.content.reading import Source
from support import commands
from support.journeys import new_game

FULL = "[start]\nmap = '''\n@" + "x" * 69 + ("\n" + "x" * 70) * 18 + "'''\nlegend.x = "
JACKAL = "[monsters.jackal]\n"


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    def with_file(flag, data, *more):
        (tmp_path / "mine.toml").write_bytes(data if isinstance(data, bytes) else data.encode())
        return palehorse("run", "--seed", "1", "--keys", "", "--json", flag, "mine.toml", *more)

    monkeypatch.chdir(tmp_path)
    palehorse = partial(commands.palehorse, monkeypatch, capsys)
    return with_file


@pytest.mark.parametrize(
    ("flag", "text", "words"),
    [
        ("--scenario", "a." * 20_000 + "a=1", "nested too deeply"),
        ("--riders", "[" + "a." * 20 + "a]", "the limit is 10 levels"),
        ("--scenario", "".join(f"k{n}=1\n" for n in range(20_001)), "20,000 values"),
        ("--scenario", FULL + "[" + '"dagger",' * 100 + "]", "the limit is 5,000"),
        ("--scenario", "hero.traits = [" + '"telepathy",' * 201 + "]", "at most 200"),
        ("--scenario", f"title = '{'x' * 10_001}'", "at most 10,000 characters"),
        ("--scenario", "hero.carrying = [" + f'"{"a " * 99}apple",' * 21 + "]", "limit is 2,000"),
        ("--riders", "".join(f"monsters.m{n}.like='newt'\n" for n in range(501)), "more than 500"),
        ("--riders", JACKAL + "remains = [" + "{one-of=[['rock']]}," * 200 + "]", "500 values"),
        ("--riders", JACKAL + "rubble = {count='100000', usual={dagger=1}}", "at most 100"),
        ("--riders", JACKAL + "remains = [{one-of=[['rock','gem','tin']], per-levels=1}]", "100"),
        ("--riders", JACKAL + "rubble = {count='2', usual={}}", "rubble.usual"),
        ("--riders", JACKAL + "remains = [{one-of=[]}]", "one-of is empty"),
        ("--riders", JACKAL + "remains = [{one-of=[['rock']], odds=[1,0]}]", "1 in 0"),
        ("--riders", JACKAL + "remains = [{one-of=[['rock']], weights=[1,2]}]", "weights"),
        ("--riders", JACKAL + "remains = [{one-of=[['rock']], material='irn'}]", "'iron'"),
        ("--riders", JACKAL + "shapes = {newt=0}", "jackal.shapes"),
        ("--scenario", b"# caf\xe9\nturn = 5\ntitle = 'caf\xe9'", "line 3: this holds a byte"),
        ("--riders", "veiled = true".encode("utf-16-le"), "line 1: this holds a byte"),
        ("--scenario", "turn\xa0= 5", "no-break space"),
        ("--scenario", "title = \u201cx\u201d", "left double quotation mark"),
        ("--scenario", "```toml\nturn = 5\n```", "code fence"),
    ],
    ids=lambda value: ascii(value[:30]),
)
def test_a_refusal_names_the_limit_or_the_cause(run, flag, text, words):
    status, complaint = run(flag, text)
    assert status == 2 and "mine.toml" in complaint and words in complaint, complaint


def test_a_host_of_riders_cannot_bring_endless_escorts(run, tmp_path):
    (tmp_path / "r.toml").write_text('escort = {role="Wizard", monster="jackal", count=20}')
    status, complaint = run("--scenario", FULL + '"Death"', "--riders", "r.toml")
    assert status == 2 and "the limit is 200" in complaint


@pytest.mark.parametrize(
    "data",
    [
        b"# caf\xe9\n" + "goal = {survive=5, text='Zoë'} # \0".encode(),
        "goal.survive = 5\rgoal.text = 'Zoë'\r",
        "goal = {survive=5, text='Zoe\u0308'}",
    ],
    ids=["stray bytes in comments", "old Mac line ends", "accents apart"],
)
def test_a_scenario_reads_alike_however_it_was_saved(run, data):
    assert "Zoë" in json.loads(run("--scenario", data)[1])["messages"]


def test_a_save_still_opens_if_its_ruleset_is_past_a_limit():
    ruleset = rulesets.RulesetFiles(files=(Source("old.toml", f"summary = '{'x' * 10_001}'"),))
    assert new_game(1, riders=ruleset).reload().keys("s").world.turn == 2
