"""Every attack in the catalogue can land, and does its work however the hero stands."""

import pytest
from msgspec.structs import replace

from palehorse.content import catalogue
from palehorse.content.terrain import Terrain
from palehorse.rules.ai import moves
from palehorse.rules.combat import engulfing, special, spells
from palehorse.rules.combat.harms import gazes, hits
from support import invariants
from support.bouts import SURE, facing
from support.postures import POSTURES, mount
from support.scenes import AHEAD, BESIDE, scene

CATALOGUE = catalogue.load()
SPECIES = list(CATALOGUE.species.values())
FROM_AFAR, UNAIMED = ("breath", "spit"), ("passive", "death-burst")
KINDS = {
    (attack.method, attack.harm): (species.name, attack)
    for species in reversed(SPECIES)
    for attack in species.attacks
    if attack.method not in UNAIMED
}


def hurt(s):
    return s.lost > 0


def gets(trait):
    return lambda s: s.has(trait)


def says(cue):
    return lambda s: cue in s.said


def held(s):
    return s.you.held_by


def eroded(s):
    return any(item.erosion.wear or item.erosion.decay for item in s.you.pack)


def robbed(s):
    return bool(s.monster() and s.monster().pack)


SIGNS = {
    **dict.fromkeys(("physical", "fire", "cold", "shock", "acid", "magic-missile"), hurt),
    **dict.fromkeys(("poison-strength", "poison-dexterity", "poison-constitution"), says("poison")),
    **dict.fromkeys(("rust", "rot", "corrode"), eroded),
    **dict.fromkeys(("steal-gold", "steal-item", "charm-and-steal", "steal-amulet"), robbed),
    **dict.fromkeys(("mage-spell", "cleric-spell"), says("casts a spell")),
    **dict.fromkeys(("stick", "wrap"), held),
    **dict.fromkeys(("disease", "pestilence"), gets("ill")),
    "sleep": says("You fall asleep"),
    "paralyse": says("You can't move"),
    "disintegration": lambda s: not s.you.using("body"),
    "random-breath": says("hits you"),
    "slow": lambda s: not s.has("fast"),
    "stun": says("You reel"),
    "confuse": says("Your thoughts slide"),
    "blind": says("Everything goes dark"),
    "hallucinate": gets("hallucinating"),
    "drain-level": says("Goodbye level"),
    "drain-energy": lambda s: s.hero.energy < s.hero.max_energy,
    "petrify": lambda s: s.has("stoning") or (s.ending and s.ending.petrified),
    "slime": gets("sliming"),
    "lycanthropy": gets("lycanthrope"),
    "eat-brain": says("Your brain is eaten"),
    "digest": says("digests you"),
    "teleport": says("becomes uncertain"),
    "disenchant": says("less effective"),
    "wound-legs": gets("wounded-legs"),
    "steal-intrinsic": says("chuckles"),
    "seduce": says("very good company"),
    "heal": says("does you good"),
    "death-touch": lambda s: hurt(s) or s.ending,
    "famine": lambda s: s.hero.nutrition < 800,
}
"""What shows that a harm has done its work on the hero."""
CLOTHES = {
    "rust": ["iron chain mail"],
    "corrode": ["iron chain mail"],
    "rot": ["leather leather armor"],
    "disenchant": ["+5 iron chain mail"],
    "disintegration": ["iron chain mail"],
}
GOODS = {"steal-gold": ["40 gold pieces"], "steal-amulet": ["Amulet of Yendor"]}


def sign_of(method, harm):
    if method == "spit":
        return hurt if harm == "acid" else SIGNS["blind"]
    return SIGNS[harm]


def is_immune(posture, species, method):
    """As in NetHack: nothing swallows the huge, and only swimmers attack under water."""
    if posture == "swimming":
        return "swims" not in species.traits and "stony-gaze" not in species.traits
    return posture == "huge" and method == "engulf"


@pytest.fixture
def rooted(monkeypatch):
    monkeypatch.setattr(moves, "options", lambda t, who: [])


def alone_with(monkeypatch, name, attack, posture, swims):
    """Facing a monster that has this one attack, and nothing else to do."""
    species = CATALOGUE.species[name]
    kept = {"male", "female", "animal", "human", "rider", "stony-gaze", "lycanthrope", "mindless"}
    traits = species.traits & kept | ({"swims"} if swims else set())
    bare = replace(species, attacks=(attack,), traits=traits, speed=12, stunt=None, triggers=())
    s = scene(
        AHEAD if attack.method in FROM_AFAR else BESIDE,
        x=name,
        hp=5000,
        xl=10,
        attributes={"cha": 3},
        carrying=GOODS.get(attack.harm, ["apple"]),
        traits=["fast"] * (attack.harm == "slow") + ["see-invisible"],
    )
    POSTURES[posture](s).arm(*CLOTHES.get(attack.harm, ()), who=s.you)
    monkeypatch.setitem(s.game.context().catalogue.forms, name, bare)
    foe = s.toughen(5000).monster()
    foe.form, foe.true_form, foe.pack, foe.intrinsics, foe.attitude = name, "", [], [], "hostile"
    foe.stats = None
    s.world.calendar.hour = 23
    s.hero.gender = "male" if "female" in traits else "female"
    return s.load(**SURE, starts_stoning=True, poison_outcome="damage", ray_hits=True), bare


def comes_about(s, sign, turns):
    return any(sign(s.keys("n" if s.game.question else "s")) for _ in range(turns))


@pytest.mark.parametrize("posture", POSTURES)
@pytest.mark.parametrize(("method", "harm"), sorted(KINDS))
def test_an_attack_does_its_work_however_the_hero_stands(
    monkeypatch, rooted, method, harm, posture
):
    name, attack = KINDS[method, harm]
    s, species = alone_with(monkeypatch, name, attack, posture, swims=True)
    if is_immune(posture, species, method):
        assert not comes_about(s, lambda s: hurt(s) or held(s), 6)
    else:
        assert comes_about(s, sign_of(method, harm), 40), s.said
    if not s.ending and not s.game.question:
        invariants.check(s.game)


@pytest.mark.parametrize("method", sorted({method for method, _ in KINDS}))
def test_only_a_swimmer_attacks_a_hero_who_is_under_water(monkeypatch, rooted, method):
    harm = next(harm for each, harm in sorted(KINDS) if each == method)
    s, _ = alone_with(monkeypatch, *KINDS[method, harm], "swimming", swims=False)
    assert not comes_about(s, lambda s: hurt(s) or held(s) or sign_of(method, harm)(s), 8)


@pytest.mark.parametrize("trait", ["flies", "levitation", "water-walking"])
def test_a_hero_on_or_over_the_water_is_fair_game(trait):
    assert facing("tiger", at_hero="water", traits=[trait]).keys("sss").lost


def test_an_engulfer_plucks_a_rider_and_never_swallows_the_mount():
    for seed in range(12):
        s = mount(facing("purple worm", seed=seed))
        steed = s.you.mount
        s.until("s", lambda s: s.you.engulfed, most=20)
        assert not steed.dead and not s.you.mount


def test_nothing_engulfs_a_hero_who_is_inside_rock():
    s = scene("-----\n|x@.|\n-----", x="dust vortex", traits=["phases"], hp=1000).load(**SURE)
    s.level.shape(s.you.spot, Terrain(s.level.terrain[s.you.spot + 2]))
    assert not comes_about(s, held, 6)


@pytest.fixture
def landed(monkeypatch):
    """The attacks that reach the hero. They do nothing, so that the next can follow.

    A second spell in one round counts, though as in NetHack it only ever comes out as a curse.
    """
    seen = []

    def note(t, blow):
        seen.append(blow.attack)

    def note_shot(t, attacker, attack, *_):
        seen.append(attack)

    for table in (hits.HITS, gazes.GAZES, engulfing.INSIDE_IT):
        for harm in table:
            monkeypatch.setitem(table, harm, note)
    for name in ("breathe", "spit"):
        monkeypatch.setattr(special, name, note_shot)
    monkeypatch.setattr(spells, "cast", lambda t, caster, foe, attack: seen.append(attack))
    return seen


def aimed(species):
    return [each for each in species.attacks if each.method not in (*UNAIMED, "explode")]


def every_species():
    """One of each order of methods is quick; the rest wait for a soak."""
    orders = set()
    for species in filter(aimed, SPECIES):
        order = tuple(attack.method for attack in species.attacks)
        yield pytest.param(species, id=species.name, marks=[pytest.mark.soak] * (order in orders))
        orders.add(order)


@pytest.mark.parametrize("species", list(every_species()))
def test_a_species_has_no_attack_that_can_never_land(landed, rooted, species):
    for picture, far in ((BESIDE, False), (AHEAD, True)):
        wanted = [each for each in aimed(species) if (each.method in FROM_AFAR) == far]
        if not wanted:
            continue
        s = facing(species.name, picture, traits=["see-invisible", "psychic-resistance"])
        foe = s.monster()
        foe.pack, foe.intrinsics, foe.attitude, foe.true_form = [], [], "hostile", ""
        for _ in range(20):
            foe.form, foe.movement = species.name, 12
            foe.stats = None
            s.keys("s")
            if all(attack in landed for attack in wanted):
                break
        assert [(each.method, each.harm) for each in wanted if each not in landed] == []


def test_a_guardian_naga_gets_a_hold_after_its_bite():
    s = scene(BESIDE, x="guardian naga", hp=5000, traits=["free-action", "poison-resistance"])
    s.monster().attitude = "hostile"
    assert comes_about(s, held, 150)
