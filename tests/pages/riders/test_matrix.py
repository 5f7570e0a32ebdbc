"""Every choice in which the nine rulesets differ, found out by playing."""

import pytest

from support.bouts import in_form, shows
from support.riders import FILE, RULESETS, facing_death, in_the_way, slain, touching_a_monster
from support.scenes import AHEAD, BESIDE, ESC, scene

WALLED = """
    -------
    |@.|.x|
    -------"""


def level(riders):
    """At this depth, a monster is one level under its species'."""
    return facing_death(riders=riders).monster().level + 1


def hit_points(riders):
    rolled = [facing_death(riders=riders, seed=seed).monster().max_hp for seed in range(40)]
    means = {"10d8": 45, "10d8+20": 65, "10d8+100": 145, "3x10d8": 135}
    if all(hp % 3 == 0 for hp in rolled):
        return "3x10d8" * (abs(sum(rolled) / 40 - 135) < 12)
    return next(name for name, mean in means.items() if abs(sum(rolled) / 40 - mean) < 4)


def worst_touch(riders):
    s = facing_death(riders=riders, hp=900).load(touch_outcome="kill", heavy_damage=80).keys("s")
    return "kill" if s.ending else "heavy" * ((s.you.hp, s.you.max_hp) == (740, 820))


def undead_takes(riders):
    def lost(seed):
        s = facing_death(riders=riders, seed=seed, hp=900, race="vampire").keys("s")
        return s.lost / len(s.game.context().species(s.monster()).attacks)

    return "half" if sum(map(lost, range(8))) / 8 < 27 else "d"


def on_monsters(riders):
    s = touching_a_monster(riders=riders).load(touch_outcome="drain", takes_effect=False)
    before = s.monster("mastodon").level
    victim = s.keys("s").monster("mastodon")
    if s.has("stunned", victim):
        return "stuns"
    return "withers" if victim.level < before else "drains" if victim.max_hp < 500 else "wounds"


def others_stun(riders):
    s = facing_death(riders=riders, x="Famine", hp=900).load(takes_effect=True)
    return s.keys("s").has("stunned")


def delay_start(riders):
    def soonest(name):
        corpses = (slain(seed, name, riders=riders).floor[-1] for seed in range(14))
        return min(corpse.timer.due for corpse in corpses) - 1

    return soonest("Death"), soonest("Famine")


def delay_cap(riders):
    return scene(riders=riders).game.context().catalogue.rules.revival.latest


def displaces(riders):
    def passes(blocker):
        s = in_the_way(blocker, riders=riders)
        return s.monster("Death").spot == s.at("a")

    if passes(["closed-door", "black pudding"]):
        return "anywhere"
    if not passes("rothe"):
        return "no"
    return "yes" if in_the_way("newt", riders=riders).monster("newt") else "tramples"


def can_be_slimed(riders):
    s = in_form("green slime", BESIDE, riders=riders, x="Death", traits=["detects-monsters"])
    return s.toughen().keys("Fl").monster().form == "green slime"


def can_be_polymorphed(riders):
    s = facing_death(riders=riders, carrying=["wand of polymorph"]).freeze().load(resists=False)
    return s.keys("zal").monster("Death") is None


def cube_takes_corpse(riders):
    s = scene(AHEAD, riders=riders, x=["Death corpse", "gelatinous cube"]).keys("s")
    return [item.kind for item in s.monster("gelatinous cube").pack] == ["corpse"]


def brain_is_fatal(riders):
    s = in_form("mind flayer", BESIDE, riders=riders, x="Death").toughen().keys("Fl")
    return "Die?" in s.top


def breaks_boulders(riders):
    return scene(FILE, riders=riders, a="boulder", x="Death").keys("s").pile("a") == ["rock"]


def _chat(riders, *carrying):
    s = facing_death(riders=riders, carrying=carrying).load(lands=False, takes_effect=False)
    return s.keys("#chat\nl").said


def capitals(riders):
    return "WHO DO YOU THINK" in _chat(riders)


def novel_chat(riders):
    return "COPY OF MORT" in _chat(riders, "novel named Mort")


def identity_hidden(riders):
    s = scene(WALLED, riders=riders, x="Death", wearing=["amulet of ESP"]).freeze()
    return "Death" not in s.keys(";m." + ESC).said


def mounted(riders):
    return facing_death(riders=riders, bare=False).monster("Death").mount is not None


Y, N = True, False
SAME, SOONER = (12, 12), (6, 12)
# fmt: off
MATRIX = {
    level: (30, 30, 30, 30, 30, 30, 30, 30, 40),
    hit_points: ("10d8", "10d8", "10d8", "10d8", "10d8+20", "3x10d8", "10d8", "10d8", "10d8+100"),
    worst_touch: ("kill", "kill", "kill", "heavy", "kill", "kill", "kill", "heavy", "kill"),
    undead_takes: ("d", "d", "d", "half", "d", "d", "d", "d", "d"),
    on_monsters: (
        "stuns", "stuns", "stuns", "withers", "wounds", "stuns", "drains", "stuns", "drains",
    ),
    others_stun: (Y, Y, Y, Y, Y, Y, N, Y, Y),
    delay_start: (SAME, SAME, SAME, SOONER, SAME, SAME, SAME, SOONER, SAME),
    delay_cap: (500, 500, 500, 67, 500, 500, 500, 67, 500),
    displaces: ("no", "anywhere", "yes", "yes", "no", "no", "no", "yes", "tramples"),
    can_be_slimed: (Y, N, N, N, Y, N, N, N, N),
    can_be_polymorphed: (Y, N, N, N, Y, N, N, N, N),
    cube_takes_corpse: (Y, N, N, N, Y, Y, Y, N, N),
    brain_is_fatal: (N, Y, Y, Y, N, N, N, Y, Y),
    breaks_boulders: (N, N, N, Y, N, N, N, N, Y),
    capitals: (N, Y, Y, Y, N, Y, N, Y, Y),
    novel_chat: (N, Y, Y, Y, N, N, N, Y, Y),
    identity_hidden: (N, N, N, N, N, Y, N, N, Y),
    mounted: (N, N, N, N, N, N, N, Y, Y),
}
# fmt: on


@shows("tramples", "smashes-boulders", "slime-resistance", "unchanging")
@pytest.mark.parametrize(
    ("trial", "riders", "expected"),
    [
        pytest.param(trial, riders, expected, id=f"{trial.__name__}-{riders}")
        for trial, row in MATRIX.items()
        for riders, expected in zip(RULESETS, row, strict=True)
    ],
)
def test_each_ruleset_plays_as_the_matrix_says(trial, riders, expected):
    assert trial(riders) == expected
