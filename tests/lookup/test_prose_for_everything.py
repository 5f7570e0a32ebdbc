"""Everything that we ship has prose of its own, and a pack's things have theirs or none."""

import re
from collections import Counter, defaultdict
from functools import cache
from itertools import combinations

import pytest

from palehorse.content import catalogue, lore, rulesets
from palehorse.content.lore import Subject
from palehorse.content.reading import ContentError
from palehorse.lookup import encyclopedia
from palehorse.lookup.encyclopedia import KINDS
from palehorse.lookup.finding import find
from support import packs

FEWEST_WORDS, MOST_WORDS = 15, 180
RUN = 4
"""Words. Two entries are nearly alike if a fifth of the runs in one are in the other."""


@cache
def wanted():
    found = defaultdict(set)
    for ruleset in (rulesets.CLASSIC, *map(rulesets.named, rulesets.NAMES)):
        for kind, names in lore.subjects(catalogue.load(ruleset)).items():
            found[kind].update(names)
    return found


def words():
    return {
        (kind, name): re.findall(r"[\w']+", text.lower())
        for kind in KINDS
        for name, text in lore.shipped()[kind].items()
    }


@pytest.mark.parametrize("kind", KINDS)
def test_everything_has_prose_under_every_ruleset(kind):
    assert sorted(wanted()[kind] - lore.shipped()[kind].keys()) == []


def test_no_prose_is_for_what_does_not_exist():
    assert [(kind, name) for kind, name in words() if name not in wanted()[kind]] == []


def test_each_entry_is_a_few_whole_sentences():
    assert [x for x, text in words().items() if not FEWEST_WORDS <= len(text) <= MOST_WORDS] == []
    texts = [text for kind in KINDS for text in lore.shipped()[kind].values()]
    assert [text for text in texts if not re.search(r"[.!?][)\"']?$", text.strip())] == []


def test_no_two_entries_are_alike_or_nearly():
    runs = {
        subject: {tuple(text[n : n + RUN]) for n in range(len(text) - RUN + 1)}
        for subject, text in words().items()
    }
    holders = defaultdict(list)
    for subject, own in runs.items():
        for run in own:
            holders[run].append(subject)
    shared = Counter(pair for each in holders.values() for pair in combinations(each, 2))
    assert [x for x, n in shared.items() if 5 * n >= min(len(runs[x[0]]), len(runs[x[1]]))] == []


def test_a_pack_gives_prose_to_its_own_things_and_may_replace_ours(tmp_path):
    text = '[lore.monsters]\nnag = "Slow.\\n\\nVery\\nslow."\nnewt = "Ours now."'
    ruleset = packs.with_packs(packs.write(tmp_path / "p", lore=text))
    assert lore.of(ruleset, "monsters", "nag") == ["Slow.", "Very slow."]
    assert lore.of(ruleset, "monsters", "newt") == ["Ours now."]


@pytest.mark.parametrize("classic", [False, True])
def test_a_new_thing_has_facts_and_borrows_no_prose(tmp_path, classic):
    folder = packs.write(tmp_path / "p", '[monsters]\neft.like = "newt"\nSexton.like = "newt"')
    ruleset = catalogue.find(rulesets.DEFAULT, [folder], classic)
    for name in ("eft", "Sexton"):
        entry = encyclopedia.entry(ruleset, Subject("monsters", name))
        assert entry.facts and not entry.prose


def test_prose_for_nothing_is_a_mistake_in_a_pack(tmp_path):
    slips = {
        'monsters.nagg = "x"': "nag",
        'gods.Odinn = "x"': "Odin",
        'places."The Gnomish Mines" = "x"': "Gnomish Mines",
        'terrain.fountin = "x"': "fountain",
        'looks.scrolls = "x"': "scroll",
        'omens.famin = "x"': "famine",
        'aliases.hack = "ponny"': "pony",
    }
    with pytest.raises(ContentError) as refusal:
        packs.with_packs(packs.write(tmp_path / "p", lore="\n".join(["[lore]", *slips])))
    for line, meant in slips.items():
        table = line.partition(".")[0]
        assert re.search(rf"lore\.toml, lore\.{table}.*Did you mean '{meant}'", str(refusal.value))


def test_the_example_pack_has_prose_and_other_names():
    ruleset = packs.with_packs(packs.EXAMPLE)
    for name in ("lighthouse", "the harbour", "Hearth", "lamplighters", "soot moth"):
        assert encyclopedia.entry(ruleset, find(ruleset, name).exact[0]).prose
