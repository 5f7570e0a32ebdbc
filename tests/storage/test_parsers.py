"""Whatever is fed to one of our parsers is either understood or refused with a reason."""

from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from palehorse.cli.options import BadInput
from palehorse.cli.script import parse_keys
from palehorse.content import catalogue, rulesets, scenarios
from palehorse.content.reading import SHIPPED, ContentError, Source
from palehorse.engine.new_game import Setup, begin
from palehorse.rules.making import wish_parser, wishes
from palehorse.state import codec
from palehorse.storage import formats, saves
from palehorse.storage.errors import SaveError
from support.journeys import new_game
from support.scenes import scene

seeded = settings(max_examples=60, derandomize=True, deadline=None, database=None)
WORDS = ["blessed", "+3", "2", "of", "named", "called", "(1:2)", "silver", "very", "rusty", "tin"]
WORDS += ["corpse", "newt", "potion", "long sword", "statue", "gdsm", "-", "9" * 12]
VALUES = ["0", "-1", "99999999", '""', '"x"', "[]", "{}", "true", "1.5", '["Death"]', '"2d6"']


@seeded
@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=5), max_size=6))
def test_wishes(words):
    t = scene().game.context()
    with suppress(wish_parser.UnknownWish):
        assert wishes.grant(t, wish_parser.parse(t, " ".join(words)), unlimited=True).quantity > 0


@seeded
@given(st.text(st.sampled_from("\\xne0f9") | st.characters(), max_size=12))
def test_keys(text):
    with suppress(BadInput):
        assert len(parse_keys(text)) <= len(text) and all(parse_keys(text))


def with_one_value_changed(text, where, value):
    lines = text.splitlines()
    index = [n for n, line in enumerate(lines) if " = " in line]
    n = index[where % len(index)]
    return "\n".join([*lines[:n], f"{lines[n].partition(' = ')[0]} = {value}", *lines[n + 1 :]])


@seeded
@given(st.integers(0, 99), st.sampled_from(VALUES))
def test_scenarios(where, value):
    file = Source("mine.toml", with_one_value_changed(scenarios.named("quest").text, where, value))
    try:
        assert begin(Setup(1, scenario=file)).you.hp > 0
    except ContentError as error:
        assert "mine.toml" in str(error)


@seeded
@given(st.integers(0, 99), st.sampled_from(VALUES))
def test_rulesets(where, value):
    text = (SHIPPED / "rulesets" / f"{rulesets.DEFAULT}.toml").read_text()
    file = Source("mine.toml", with_one_value_changed(text, where, value))
    try:
        assert catalogue.load(rulesets.RulesetFiles(files=(file,))).rules.name == "mine"
    except ContentError as error:
        assert "mine.toml" in str(error)


SAVE = codec.encode(saves.Save(new_game(1).game.snapshot(), saves.SaveMetadata("", 0)))


@seeded
@given(st.integers(0, len(SAVE)), st.binary(max_size=4))
def test_saves_with_a_good_checksum_and_bad_contents(where, junk):
    data = formats.seal("save", SAVE[:where] + junk + SAVE[where + len(junk) :])
    with suppress(SaveError):
        assert formats.unseal("save", data, saves.Save).snapshot.world.hero
