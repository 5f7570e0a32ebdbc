import pytest

from palehorse.content import catalogue
from support.forms import covers, forms, spans
from support.scenes import AHEAD, BESIDE, first, outcomes, scene


def meal(food, **details):
    return scene(carrying=[food], traits=["slow-digestion", *details.pop("traits", ())], **details)


def eat(food, keys="", **details):
    return meal(food, **details).load(spoils=False).keys(f"ea{keys}")


@pytest.mark.parametrize(
    ("food", "nutrition", "turns"),
    [
        ("food ration", 800, 6),
        ("K-ration", 400, 1),
        ("C-ration", 300, 1),
        ("kelp frond", 30, 1),
        ("meatball", 5, 1),
        ("egg", 80, 1),
        ("lembas wafer", 800, 3),
    ],
)
def test_food_gives_its_nutrition_in_its_time(food, nutrition, turns):
    s = meal(food)
    s.hero.set_nutrition(200)
    s.keys("ea")
    assert (s.hero.nutrition - 200, s.world.turn - 1) == (nutrition, turns)


def test_lembas_does_an_elf_a_quarter_more_good():
    s = meal("lembas wafer", race="elf")
    s.hero.set_nutrition(200)
    assert s.keys("ea").hero.nutrition == 1200


@covers("carrot", "eucalyptus leaf")
def test_carrots_and_eucalyptus_cure():
    assert not meal("carrot").give("blind", 99).keys("ea").has("blind")
    assert not meal("eucalyptus leaf").give("ill", 99).keys("ea").has("ill")


def unspoiled(use):
    """Cursed food is always rotten, and has its effect only if the hero stays awake to finish."""
    return first(lambda seed: use(seed=seed), lambda s: not s.pack)


@forms("lump of royal jelly", blessed=15, uncursed=15, cursed=13)
def test_royal_jelly_changes_strength(use, expected):
    assert unspoiled(use).hero.attributes["str"] == expected


@forms("apple", blessed=False, uncursed=False, cursed=True)
def test_a_cursed_apple_brings_sleep(use, expected):
    assert (unspoiled(use).world.turn > 20) == expected


@covers("tripe ration")
def test_tripe_is_an_experience_and_half_the_time_a_sickening_one():
    found = outcomes(
        lambda n: eat("tripe ration", seed=n),
        lambda s: (s.hero.progress.experience, s.has("nauseous")),
        12,
    )
    assert set(found) == {(1, True), (1, False)}


@covers("fortune cookie")
def test_a_fortune_cookie_holds_a_rumour():
    said, writings = eat("fortune cookie").said, catalogue.load().writings
    assert any(rumour in said for rumour in writings.rumours + writings.false_rumours)


def test_a_lizard_cuts_confusion_short():
    assert not meal("lizard corpse").give("confused", 99).keys("ea...").has("confused")


@covers("tin opener")
@pytest.mark.parametrize(
    ("tin", "tool", "least", "most"),
    [
        ("blessed tin", None, 1, 2),
        ("tin", "tin opener", 1, 2),
        ("tin", "dagger", 4, 4),
        ("tin", "axe", 7, 7),
        ("tin", None, 11, 28),
    ],
)
def test_a_tin_takes_longer_without_a_tool(tin, tool, least, most):
    def opened(seed):
        s = scene(carrying=[f"{tin} of newt meat"], wielding=tool, seed=seed).keys("ea")
        return s.world.turn if "It smells of newts" in s.said else least

    assert spans([opened(seed) for seed in range(20)], least, most)


def test_a_tin_gives_its_meats_gifts_without_its_poison():
    s = meal("blessed tin of killer bee meat").load(conveys=True).keys("eay")
    assert s.has("poison-resistance") and s.lost == 0


def test_an_unknown_tin_is_just_a_tin_and_can_be_thrown_away_on_smelling():
    s = meal("blessed tin of kitten meat")
    assert s.pack == ["a tin"] and not s.keys("ean").has("aggravation") and s.pack == []


@pytest.mark.parametrize(
    ("style", "nutrition", "trait"),
    [("pureed", 500, None), ("deep fried", 60, "slippery"), ("rotten", 0, "nauseous")],
)
def test_a_tins_style_sets_its_nutrition(style, nutrition, trait):
    s = meal("blessed tin of jackal meat")
    s.item("a").remains.style = style
    assert s.keys("eay").hero.nutrition == 900 + nutrition and list(s.you.timed) == [trait] * bool(
        trait
    )


@forms("tin of spinach", blessed=(600, 600, 1), uncursed=(401, 600, 1), cursed=(201, 600, -1))
def test_spinach_feeds_and_strengthens(use, expected):
    details = {
        "then": "y",
        "wielding": "tin opener",
        "traits": ["slow-digestion"],
        "before": lambda s: s.load(strength_gained=1),
    }
    meals = use.values(
        lambda s: (s.hero.nutrition - 900, s.hero.attributes["str"] - 14), **details
    ) - {(0, 0)}
    assert spans([fed for fed, _ in meals], *expected[:2]) and {gain for _, gain in meals} == {
        expected[2]
    }


@covers("egg")
def test_an_egg_hatches_between_150_and_200_turns_and_a_carried_dragon_is_tame():
    s = meal("red dragon egg")
    assert s.pack == ["an egg"]
    s.world.turn = 149
    assert s.keys(".").monster() is None
    s.world.turn = 200
    assert s.keys(".").monster().attitude == "tame" and s.pack == []


def test_an_old_egg_is_sickening():
    s = meal("egg")
    s.item("a").timer, s.world.turn = None, 402
    assert s.keys("ea").has("nauseous")


def thrown(thing, target):
    return (
        scene(AHEAD, x=target, carrying=[thing], attributes={"dex": 25})
        .freeze()
        .toughen()
        .keys("tal")
    )


@covers("clove of garlic", "blinding venom", "acid venom")
def test_pie_and_venom_blind_or_burn_and_garlic_routs_the_undead():
    for missile in ("cream pie", "blinding venom"):
        s = thrown(missile, "jackal")
        assert s.has("blind", s.monster()) and s.floor == []
    assert 2 <= thrown("acid venom", "jackal").dealt <= 12
    s = thrown("clove of garlic", "human zombie")
    assert "flee" in s.said and "flee" not in thrown("clove of garlic", "jackal").said


def test_a_vampire_drinks_a_fresh_corpse_for_a_fifth_and_eats_nothing_else():
    s = eat("rothe corpse", race="vampire")
    assert s.hero.nutrition == 920 and s.pack == ["a drained rothe corpse"]
    assert "no blood left" in s.keys("ea").said
    assert (
        "no blood"
        in eat("food ration", race="vampire").said + eat("lichen corpse", race="vampire").said
    )
    s = meal("rothe corpse", race="vampire").keys("......")
    assert "clotted" in s.keys("ea").said


def test_a_vampires_bite_drains_and_feeds():
    s = scene(BESIDE, x="rothe", race="vampire").freeze().toughen().load(lands=True)
    s.until("Fl", lambda s: "weaker" in s.said)
    assert "You bite the rothe" in s.said and s.hero.nutrition > 900


@pytest.mark.parametrize("nutrition", [*range(30, 50, 3), -5, 0])
def test_a_meal_is_not_broken_off_by_the_hunger_between_its_bites(nutrition):
    s = scene(carrying=["horse corpse"]).load(spoils=False)
    s.hero.hunger = "Weak" if nutrition > 0 else "Fainting"
    s.hero.set_nutrition(nutrition)
    assert "finish eating" in s.keys("ea").said and s.pack == []


def test_a_meal_that_was_broken_off_takes_only_its_remaining_bites():
    s = meal("food ration")
    s.item("a").remains.eaten = 480
    s.hero.set_nutrition(200)
    assert (s.keys("ea").hero.nutrition, s.world.turn - 1) == (520, 3)


def test_one_who_is_saved_from_choking_is_left_comfortably_fed():
    def gorge(seed):
        s = meal("food ration", wearing=["amulet of life saving"], seed=seed).load(spoils=False)
        s.hero.set_nutrition(1990)
        return s.keys("ea")

    s = first(gorge, lambda s: "You choke" in s.said)
    assert "back up" not in s.said and s.hero.nutrition == 900
