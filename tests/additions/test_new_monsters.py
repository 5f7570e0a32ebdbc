"""What holds for every added species."""

import pytest

from palehorse.content import catalogue, rulesets
from palehorse.content.reading import ContentError
from support import packs
from support.beasts import NEW, SPECIES
from support.bouts import facing, hit_as
from support.scenes import ROOM, scene


def difficulty(species):
    """NetHack's formula."""
    n = bool(species.retinue) + (species.ac < 4) + (species.ac < 0) + (species.speed >= 18)
    n += species.attack_by("weapon") is not None
    for each in species.attacks:
        n += 1 + (each.method == "weapon" and "strong" in species.traits) + (each.dice.most > 23)
        n += 2 if each.harm.startswith("poison") else each.harm != "physical"
    return max(1, species.level + (-1 if n == 0 else n // 2 if n >= 6 else n // 3 + 1))


@pytest.mark.parametrize("name", NEW)
def test_its_difficulty_is_by_the_formula_and_its_colour_is_its_own(name):
    species = SPECIES[name]
    kin = [s for s in SPECIES.values() if s.symbol == species.symbol and s.frequency]
    assert species.difficulty == difficulty(species)
    assert [s.name for s in kin if s.colour == species.colour] == [name]


@pytest.mark.parametrize("hardest", [1, 3, 5, 10, 20])
def test_the_classic_species_are_most_of_what_is_met(hardest):
    classic = catalogue.load(rulesets.CLASSIC).species
    met = [each for each in SPECIES.values() if each.difficulty <= hardest]
    new = sum(each.frequency for each in met if each.name not in classic)
    assert 1 / 12 < new / sum(each.frequency for each in met) < 1 / 6


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ('hide = [{ by = ["irn"] }]', "hide.*Did you mean 'iron'"),
        ('add-traits = ["winds-up"]', "stunt.*each need the other"),
        ('seeks = ["lit"]', "seeks.*forages"),
        ('triggers = [{ on = "turn", by = ["iron"], effect = "scare" }]', "triggers.*`struck`"),
        ('when-eaten = { kind = "recast", into = "gould" }', "Did you mean 'gold'"),
        ('when-eaten = { kind = "damage", dice = 1, per-piece = true }', "needs `wearing`"),
    ],
)
def test_a_mistake_in_a_packs_monster_is_named(tmp_path, line, complaint):
    with pytest.raises(ContentError, match=f"mine.toml.*{complaint}"):
        packs.with_packs(packs.write(tmp_path / "mine", packs.NAG + line))


@pytest.mark.soak
@pytest.mark.parametrize("name", NEW)
@pytest.mark.parametrize("traits", [[], ["blind", "deaf"], ["hallucinating"], ["levitation"]])
def test_it_fights_on_every_side(name, traits):
    kit = {"wielding": "iron mace", "wearing": ["iron helmet", "robe"], "traits": traits}
    crowd = ROOM.replace("@....", "@x.ao")
    s = scene(crowd, x=name, a=f"tame {name}", o="soldier", hp=5000, **kit)
    s.keys("ssFlFlhs" * 3).reload().keys("sss")
    assert hit_as(name).keys("sFls").ending is None


@pytest.mark.soak
@pytest.mark.parametrize("name", NEW)
def test_it_can_be_cancelled_stoned_and_wiped_out(name):
    things = ["wand of cancellation", "cockatrice corpse", "scroll of genocide"]
    s = facing(name, carrying=things, wearing=["leather gloves"], hp=5000).toughen()
    s.keys(f"szalwbFlFlssssssrc{name}\n\x1b\x1bs")
    assert s.ending is None
