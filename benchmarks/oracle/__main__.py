"""`make compare`: plays every trial in both games, and prints the figures side by side."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, Literal

import cyclopts

from oracle import heroes, sampling
from oracle.differences import reason_for
from oracle.nethack import NetHack, new_hero
from oracle.ours import Palehorse
from oracle.trials import TOPICS

Topic = Literal["wands", "scrolls", "pets", "mines", "gehennom", "heroes"]


@contextmanager
def quietly() -> Iterator[None]:
    """NetHack writes a line to standard error for each game."""
    saved = os.dup(2)
    with open(os.devnull, "w") as nowhere:
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(saved, 2)


def compare(
    *topics: Topic, games: int = 200, keep: Annotated[bool, cyclopts.Parameter(negative=())] = False
) -> None:
    """With --keep, NetHack's figures replace those that the tests hold us to."""
    kept, verdicts = sampling.kept(), []
    plans = {topic: (trials, NetHack, Palehorse) for topic, trials in TOPICS.items()}
    plans["heroes"] = heroes.trials(), new_hero, heroes.ours
    for topic in topics or plans:
        trials, real_game, our_game = plans[topic]
        with quietly():
            kept[topic] = theirs = sampling.sample(real_game, trials, games)
        ours = sampling.sample(our_game, trials, games)
        print(f"\n{'NetHack':>8} {'Here':>8}  {topic}")
        for name, real in theirs.items():
            own = ours.get(name)
            differs = own is None or own.differs_from(real)
            verdicts.append(("on purpose" if reason_for(name) else "DIFFERS") if differs else "")
            mean = f"{own.mean:8.2f}" if own else f"{'':8}"
            print(f"{real.mean:8.2f} {mean}  {name}  {verdicts[-1]}".rstrip(), flush=True)
    if keep:
        sampling.keep(kept)
    agree, meant = verdicts.count(""), verdicts.count("on purpose")
    print(f"\n{agree} of {len(verdicts)} agree, and {meant} differ on purpose.")
    sys.exit("DIFFERS" in verdicts)


cyclopts.run(compare)
