"""The MSGTYPE rules in veterans' files stop the game where they would stop NetHack."""

import pytest

from support.bouts import SURE
from support.configured import configured
from support.scenes import BESIDE

EEL = {"x": ["water", "giant eel"]}
NOOSE = {"carrying": ["amulet of strangulation"]}


def stops(pattern, keys, prepare=None, **details):
    """Whether a --More-- ever waits behind a message that the rule matches."""
    details = {"x": "floor", "hp": 1000} | details
    rc = f'OPTIONS=!safe_wait\nMSGTYPE=stop "{pattern}"'
    s = configured(rc, BESIDE, pauses=True, **details).load(**SURE)
    console = s.interface.console
    if prepare:
        prepare(s)
    for key in keys:
        s.keys(key)
        while console.top.endswith("--More--"):
            if console.settings.handling(console.history[-1]) == "stop":
                return True
            s.keys(" ")
    return False


@pytest.mark.parametrize(
    ("pattern", "keys", "details"),
    [
        ("swings itself around you", "s" * 6, EEL),
        ("The (couatl|.*eel|kraken) swings itself around you!", "s" * 6, EEL),
        ("The * swings itself around you!", "s" * 6, EEL),
        ("The * grabs you!", "s" * 30, {"x": "owlbear"}),
        ("It constricts your throat!", "Pa", NOOSE),
        ("You find it hard to breathe.", "Pas", NOOSE),
        ("You're gasping for air.", "Pass", NOOSE),
        ("You can no longer breathe.", "Passs", NOOSE),
        ("You're turning blue.", "Passss", NOOSE),
        ("Your consciousness is fading.", "Passsss", NOOSE),
        ("You feel deathly sick.", "s" * 5, {"x": "Pestilence"}),
        ("You feel * worse.", "s" * 5, {"x": "Pestilence"}),
        ("You feel feverish.", "s" * 40, {"x": "wererat (animal)"}),
        ("Your brain is eaten!", "s" * 5, {"x": "mind flayer"}),
        ("Goodbye level", "s" * 20, {"x": "wraith", "xl": 5}),
        ("nymph stole", "s" * 5, {"x": "wood nymph", "carrying": ["apple"]}),
        ("purse feels lighter", "s" * 9, {"x": "leprechaun", "carrying": ["9 gold pieces"]}),
        ("digests you", "s" * 20, {"x": "purple worm"}),
        ("is about to die", "s" * 200, {"x": "jackal", "hp": 50}),
        ("welds itself to your", "wa", {"carrying": ["cursed dagger"]}),
        ("You fall into the water!", "ml", {"x": "water"}),
        ("A trap door opens up under you!", "l", {"x": "trap door"}),
    ],
)
def test_a_warning_of_death_or_loss_keeps_its_cue(pattern, keys, details):
    assert stops(pattern, keys, **details)


@pytest.mark.parametrize(
    ("trait", "turns", "pattern"),
    [
        ("stoning", 5, "Your limbs are stiffening."),
        ("stoning", 5, "Your limbs have turned to stone."),
        ("stoning", 5, "You have turned to stone."),
        ("sliming", 10, "You are turning a little *"),
        ("sliming", 10, "Your limbs are getting oozy."),
        ("sliming", 10, "Your skin begins to peel away."),
        ("sliming", 10, "You are turning into a green slime."),
        ("fainted", 2, "You regain consciousness."),
        ("very-fast", 2, "You feel yourself slowing down a bit."),
    ],
)
def test_each_stage_of_a_timer_keeps_its_cue(trait, turns, pattern):
    assert stops(pattern, "s" * 2 * turns, lambda s: s.give(trait, turns))


@pytest.mark.parametrize(
    ("nutrition", "pattern"),
    [
        (152, "You are beginning to feel hungry."),
        (100, "You feel hungry."),
        (52, "You are beginning to feel weak."),
        (52, "needs food, badly!"),
        (20, "You feel weak."),
        (2, "You faint from lack of food."),
    ],
)
def test_each_stage_of_hunger_keeps_its_cue(nutrition, pattern):
    assert stops(pattern, "ssss", lambda s: s.hero.set_nutrition(nutrition))


def test_a_rule_for_another_danger_is_silent():
    assert not stops("You are slowing down.", "Passss", **NOOSE)
