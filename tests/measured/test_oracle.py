"""Wands, scrolls, pets, levels and heroes, against what `make compare` kept of NetHack's."""

import pytest

from oracle import heroes, sampling
from oracle.differences import reason_for
from oracle.ours import Palehorse
from oracle.trials import TOPICS
from support.measured import sizes


def differences(topic, trials, games, game=Palehorse):
    real, ours = sampling.kept()[topic], sampling.sample(game, trials, games)
    assert ours and ours.keys() <= real.keys()
    return [
        f"{name}: {own.mean:.2f}, not {real[name].mean}"
        for name, own in ours.items()
        if own.differs_from(real[name]) and not reason_for(name)
    ]


@pytest.mark.parametrize("topic", TOPICS)
def test_a_sample_of_the_trials_agrees_with_nethack(topic):
    assert not differences(topic, TOPICS[topic][::7], 12)


@pytest.mark.soak
@pytest.mark.parametrize("topic", TOPICS)
def test_every_trial_agrees_with_nethack(topic):
    assert not differences(topic, TOPICS[topic], 200)


@sizes(15, 400)
def test_new_heroes_and_their_growth_agree_with_nethack(size):
    assert not differences("heroes", heroes.trials(), size, heroes.ours)
