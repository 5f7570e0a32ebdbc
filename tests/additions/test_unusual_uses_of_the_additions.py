"""A pack that uses steps, triggers and rooms as ours does not is played soundly, or refused."""

import pytest

from palehorse.content.reading import ContentError
from support import invariants, packs
from support.scenes import AHEAD, BESIDE, scene

ODDITIES = """
[monsters.runner]
like = "newt"
triggers = [{ on = "death", effect = { kind = "charge" } }]

[monsters.bolter]
like = "newt"
triggers = [{ on = "felled", effect = { kind = "lay", trap = "trap door" } }]

[objects.gloves]
triggers = [{ on = "turn", rest = 50, effect = { kind = "say", told = "Clonk." } }]

[objects."low boots"]
triggers = [{ on = "meal", effect = { kind = "say", told = "Shh." } }]
"""
ROOM = "map = '''\n-----\nD.a.D\n-----'''\n"
PLAIN = f'{ROOM}legend.a = {{ mark = "a" }}\nmechanisms.m = {{ when = "entered", at = "a", '
ROOM_MISTAKES = {
    PLAIN + 'effect = { kind = "grant", trait = "paralysed" } }': "it would never end",
    PLAIN + 'effect = { kind = "summon", monsters = ["newt"], count = 999 } }': "at most 30",
    PLAIN + 'feat = "took the rains" }': "Did you mean 'took the reins'?",
    ROOM + 'legend.a = { mark = "door" }': "the mark 'door' is the room's own",
    ROOM + 'legend.a = { terrain = ["down-stairs"] }': "cannot have 'down-stairs'",
    ROOM + 'dead-end = true\nlegend.a = { terrain = ["raised-bridge"] }': "cannot have",
    "ordinary = true\nmap = '''\n-----\nDIIID\n-----'''": "four squares of plain floor",
}
OMEN = """
[omens.famine]
triggers = [{ on = "turn", by = ["fire"], effect = { kind = "say", told = "Hm." } }]
"""


@pytest.fixture(scope="module")
def odd(tmp_path_factory):
    return packs.with_packs(packs.write(tmp_path_factory.mktemp("odd"), ODDITIES))


def test_the_dead_do_not_charge(odd):
    s = scene(AHEAD, riders=odd, x="runner", carrying=["wand of death"]).load(ray_hits=True)
    assert s.keys("zal").monster() is None
    invariants.check(s.game)


def test_one_that_leaves_the_level_as_it_is_felled_has_got_away(odd):
    s = scene(BESIDE, riders=odd, x="bolter", wielding="+9 long sword")
    s.until("Fl", lambda s: s.monster() is None)
    (who,) = (who for party in s.world.migrants.values() for who in party)
    assert not who.dead and who.hp == 1 and not s.world.kills


def test_putting_on_other_gear_does_not_end_a_triggers_rest(odd):
    s = scene(riders=odd, carrying=["low boots"], wearing=["gloves"])
    assert "Clonk." in s.keys("s").said
    assert "Clonk." not in s.keys("Was").said


def test_a_room_or_an_omen_that_would_break_a_game_is_refused_with_the_reason(tmp_path):
    rooms = (f"[themed-rooms.r{n}]\n{text}" for n, text in enumerate(ROOM_MISTAKES))
    with pytest.raises(ContentError) as refusal:
        packs.with_packs(packs.write(tmp_path / "mine", "\n".join([*rooms, OMEN])))
    lines = str(refusal.value).splitlines()
    reasons = {f"themed-rooms.r{n}.": reason for n, reason in enumerate(ROOM_MISTAKES.values())}
    reasons["omens.famine.triggers"] = "only `struck` and `felled`"
    told = [key for key, why in reasons.items() if any(key in x and why in x for x in lines)]
    assert told == list(reasons)
