"""Random keys, weighted so that a game gets somewhere."""

import random
import string

from palehorse.content import catalogue, rulesets
from palehorse.engine.new_game import Setup
from palehorse.rules.queries.places import depths
from palehorse.ui import keys
from palehorse.ui.interface import Interface
from palehorse.ui.pages import guide
from support import invariants

_ANY_KEY = [*map(chr, range(128)), *keys.STEPS, *(key for key in keys.BINDINGS if len(key) > 1)]
_ITEM_VERBS = "aeqrzwWPRTtdQE"


def _gesture(rng, interface, debug):
    """A few keys that a player might press together."""
    content, roll = catalogue.load(interface.game.world.ruleset), rng.random()
    letters = [item.letter for item in interface.game.world.you.pack] or ["a"]
    aim = rng.choice("hjklyubnhjklyubn.<>")
    if roll < 0.25:
        return [rng.choice(_ANY_KEY)]
    if roll < 0.50:
        return rng.choices("hjklyubnHJKLvvv>,s", k=3)
    if roll < 0.70:
        return [rng.choice(_ITEM_VERBS), rng.choice(letters), aim, rng.choice("yr\r\x1b")]
    if roll < 0.76:
        return ["Z", rng.choice("abcd"), aim]
    if roll < 0.84:
        return [
            *f"#{rng.choice(list(guide.commands(False)))}\r",
            aim,
            rng.choice(string.ascii_letters),
        ]
    if roll < 0.90 or not debug:
        return ["\x1b", *rng.choice(["_>.", "9s", "\x04" + aim, ",.\r", "y"])]
    places = depths.named_places(interface.game.context())
    blessing = rng.choice(["", "blessed ", "cursed "])
    return rng.choices(
        [
            f"\x1b\x17{blessing}{rng.choice(list(content.objects))}\r",
            f"\x1b\x17{blessing}{rng.choice(['wand', 'scroll', 'potion', 'tool'])}\r",
            f"\x1b\x07{rng.choice(list(content.species))}\r",
            f"\x1b\x16{rng.choice([rng.randint(1, 29), *places])}\r",
            f"\x1b#levelchange\r{rng.randint(1, 30)}\r",
            f"\x1b#polyself\r{rng.choice(list(content.species))}\r\x1b",
        ],
        weights=[6, 6, 4, 2, 1, 1],
    )[0]


def play(seed, presses, check_every=1, detour=None, **hero):
    """Press about that many keys, starting again whenever the game ends. Returns the last game.

    `detour` gives keys that lead somewhere worth testing, at the start and now and then after.
    """
    rng, debug, pressed = random.Random(seed), seed % 2 == 0, 0
    interface = None
    while pressed < presses:
        if is_new := interface is None or interface.game.world.ending:
            setup = Setup(
                seed * 1000 + pressed % 1000,
                riders=rulesets.NAMES[seed % len(rulesets.NAMES)],
                mode="debug" if debug else "normal",
                **{"race": None} | hero,
            )
            interface = Interface(setup, pauses=seed % 3 == 0)
        is_led = detour and (is_new or rng.random() < 0.04)
        for key in detour(rng, interface) if is_led else _gesture(rng, interface, debug):
            question = interface.game.question
            fatal = getattr(question, "topic", None) in ("die", "quit") and rng.random() < 0.98
            interface.press("n" if fatal else key)
            pressed += 1
            if pressed % check_every == 0:
                invariants.check(interface.game)
            if pressed % (29 * check_every) == 0:
                invariants.check_view(interface)
            if pressed % 97 == 0:
                assert [len(row) for row in interface.screen().text()] == [80] * 24
                invariants.check_replay(interface.game)
    return interface
