"""The shipped scenarios, for NetHack's roles."""

import pytest

from palehorse.content import scenarios
from palehorse.content.reading import ContentError, Source
from palehorse.rules.queries import hatred, skills
from support.heroes import HEROES
from support.journeys import new_game
from support.questing import QUESTS


def everyone(every):
    cases = [
        pytest.param(h, marks=[pytest.mark.soak] * bool(n % every)) for n, h in enumerate(HEROES)
    ]
    return pytest.mark.parametrize("hero", cases, ids=str)


def started(scenario, hero):
    s = new_game(1, scenario=scenario, **hero._asdict())
    t = s.game.context()
    assert skills.free_slots(t) >= 0 and not s.status.conditions
    assert s.has("magic-resistance") and s.has("reflection")
    assert not any(hatred.hates(t, s.you, item) for item in s.you.pack)
    weapon = s.you.using("weapon")
    assert s.hero.skills.ranks[t.kind(weapon).weapon.skill if weapon else "bare hands"] >= 2
    return s


@everyone(5)
def test_on_the_astral_plane_a_hero_has_their_own_artifact(hero):
    s = started("astral", hero)
    assert QUESTS[hero.role].artifact in [item.artifact for item in s.you.pack]
    assert s.item("a").kind == "Amulet of Yendor"


@everyone(4)
def test_the_quest_is_the_roles_own(hero):
    s, quest = started("quest", hero), QUESTS[hero.role]
    assert s.monster(quest.leader) and quest.leader in s.world.scenario.goal.text


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("[roles.Knigt]", "Did you mean 'Knight'"),
        ('[roles.Knight]\ninstead.lance = "mace"', "roles.Knight.instead"),
        ('[hero]\nwielding = "mace"\noffhand = "dagger"', "hero.offhand"),
        ('[roles.Knight]\nwielding = "lanse of dooom"', "roles.Knight.wielding"),
        ('[roles.Knight]\nwearing = ["apple"]', "roles.Knight.wearing: an apple cannot be worn"),
        ('[roles.Knight]\nspells = ["jumpign"]', "roles.Knight.spells: .*'jumping'"),
        ('[roles.Knight]\nskills.lanse = "basic"', "roles.Knight.skills: .*'lance'"),
        ('[roles.Monk]\nskills.lance = "basic"', "roles.Monk.skills: a Monk is restricted in"),
        ('[roles.Monk]\noffhand = "dagger"', "roles.Monk.offhand: a Monk is restricted in"),
        ('[hero]\nskills.lance = "basic"', "hero.skills: a Wizard is restricted in"),
        ('[hero]\ncarrying = ["pear"]\n[roles.Monk]\ninstead.pear = "zzyzx"', "Monk.instead"),
    ],
)
def test_a_mistake_about_a_role_is_named(text, complaint):
    with pytest.raises(ContentError, match=complaint):
        new_game(1, scenario=Source("mine.toml", text))


@pytest.mark.parametrize("name", ["astral", "quest", "stables"])
def test_a_users_copy_of_a_shipped_scenario_has_no_mistake_in_any_table(name):
    assert new_game(1, scenario=Source("mine.toml", scenarios.named(name).text)).world.scenario
