"""As in NetHack, the deaf cannot chat."""

import pytest

from support.scenes import BESIDE, scene


@pytest.mark.parametrize("name", ["Oracle", "aligned priest", "shopkeeper", "little dog"])
def test_a_deaf_hero_cannot_start_a_conversation(name):
    s = scene(BESIDE, x=f"peaceful {name}", traits=["deaf"]).keys("#chat\n")
    assert "can't hear" in s.said and not s.game.question
