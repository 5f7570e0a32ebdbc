"""The objects that polymorph, stop it, or belong to a monster's body. More are in monsters/."""

from support.bouts import attacked_by
from support.forms import covers, each, forms
from support.scenes import AHEAD, BESIDE, scene

LOADED = {"withstands_change": True, "comes_out_new": False}


@forms("potion of polymorph", blessed=True, uncursed=True, cursed=True)
def test_the_potion_changes_its_drinker(use, expected):
    s = use.on(use.scene().load(**LOADED))
    assert bool(s.hero.own_body) == expected and s.knows("potion of polymorph")


@covers("wand of polymorph", "ring of polymorph control")
def test_the_wand_changes_its_user_into_what_the_ring_chooses():
    s = scene(carrying=["wand of polymorph"], wearing=["ring of polymorph control"]).load(**LOADED)
    assert s.keys("za.jackal\n").you.form == "jackal"


@covers("ring of polymorph", "amulet of unchanging")
def test_the_ring_changes_its_wearer_now_and_then_unless_they_are_unchanging():
    scene(wearing=["ring of polymorph"]).load(**LOADED).until("20s", lambda s: s.hero.own_body)
    s = scene(wearing=["ring of polymorph", "amulet of unchanging"]).load(**LOADED)
    assert "You turn into" not in s.keys("s" * 150).said


@covers("ring of protection from shape changers")
def test_protection_from_shape_changers_forces_true_forms():
    s = scene(AHEAD, x="werewolf (animal)", wearing=["ring of protection from shape changers"])
    assert s.freeze().keys("s").monster().form == "werewolf (human)"


@covers("sprig of wolfsbane")
def test_wolfsbane_cures_lycanthropy():
    s = attacked_by("wererat (animal)", carrying=["sprig of wolfsbane"]).freeze()
    assert s.has("lycanthrope") and not s.load(spoils=False).keys("ea").has("lycanthrope")


@covers("saddle")
def test_a_saddle_goes_on_a_pony():
    s = scene(BESIDE, x="tame pony", carrying=["saddle"], xl=5).keys("aal")
    assert s.monster().using("saddle") and not s.pack


@each(("venom", "blinds"), ("blinding venom", True), ("acid venom", False))
def test_venom_blinds_or_burns(venom, blinds):
    s = scene(AHEAD, x="jackal", carrying=[venom], attributes={"dex": 25}).freeze().toughen()
    assert s.keys("tal").has("blind", s.monster()) == blinds and (s.dealt > 0) != blinds
