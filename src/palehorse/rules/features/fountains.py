"""Fountains."""

from collections.abc import Callable

from palehorse.content.schema.artifacts import Artifact
from palehorse.content.terms import BLESSED, CURSED, UNCURSED
from palehorse.content.terrain import Terrain
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import alter, attitudes, death, growth, harm, items, status
from palehorse.rules.effects import detection, wishing
from palehorse.rules.effects.potions import body
from palehorse.rules.effects.use import Use
from palehorse.rules.equipment import wetting
from palehorse.rules.laws import watch
from palehorse.rules.making import changes, monsters
from palehorse.rules.making import items as new_items
from palehorse.rules.queries import objects
from palehorse.rules.queries.places import depths
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import figments, names
from palehorse.rules.queries.words.sights import behold
from palehorse.rules.rolls.traps import dries_up, fountain_fate, sword_is_chosen
from palehorse.rules.terrain import digging
from palehorse.state.item import Item


def drink(t: Context) -> None:
    fate = t.dice.fold(fountain_fate)
    if fate < 10:
        t.say(figments.pour(t, "The water is cool and good."))
        t.hero.feed(t.dice.die(10))
    elif fate in _DRAUGHTS:
        _DRAUGHTS[fate](t)
    else:
        t.say(figments.pour(t, "The water is tepid and tastes of nothing."))
    _wear_out(t)


def dip(t: Context, item: Item) -> None:
    swords = [a for a in changes.unmade(t, item.kind) if "from-fountains" in a.quirks]
    worthy = t.you.level >= 5 and item.quantity == 1 and not item.artifact
    if swords and worthy and t.dice.fold(sword_is_chosen):
        _meet_the_lady(t, item, swords[0])
        return
    result = wetting.soak(t, item, t.you)
    if result == "destroyed":
        items.take(t, t.you, item)
    if result != "unharmed" and t.dice.one_in(2):
        return
    fate = t.dice.fold(fountain_fate)
    if fate == 16:
        alter.bless(t, item, CURSED)
    elif 17 <= fate <= 20 and item.blessing == CURSED:
        alter.bless(
            t, item, UNCURSED, seen=behold(t, figments.pour(t, "The water glows for a moment."))
        )
    elif fate in _DIPS:
        _DIPS[fate](t)
    _wear_out(t)


def _meet_the_lady(t: Context, sword: Item, artifact: Artifact) -> None:
    if t.hero.alignment == artifact.alignment:
        t.say(figments.pour(t, "A hand comes up out of the water, and blesses the sword."))
        changes.exalt(t, sword, artifact)
        alter.bless(t, sword, BLESSED, seen=True)
        sword.erosion.proof, sword.erosion.wear, sword.erosion.decay = True, 0, 0
    else:
        t.say(figments.pour(t, "A freezing mist rises from the water, and clings to the sword."))
        alter.bless(t, sword, CURSED)
        sword.enchantment -= sword.enchantment > -6 and t.dice.one_in(3)
        sword.erosion.proof = False
    t.say("The fountain is gone.")
    if "town" in t.level.flags:
        watch.sound_the_alarm(t)
    t.level.shape(t.you.spot, Terrain.FLOOR)
    t.level.fixtures.pop(t.you.spot, None)


def _wear_out(t: Context) -> None:
    spot = t.you.spot
    if t.level.terrain[spot] == Terrain.FOUNTAIN and t.dice.fold(dries_up):
        spared = "town" in t.level.flags and not t.level.warned
        watch.witness(t, "Leave that fountain alone!")
        if not (spared and t.level.warned):
            t.say("The fountain dries up!")
            t.level.shape(spot, Terrain.FLOOR)
            t.level.fixtures.pop(spot, None)


def once(t: Context, spot: int, gift: str) -> bool:
    """Whether the fixture has yet to give this up; asking uses it."""
    spent = t.level.fixture(spot).spent
    if gift in spent:
        return False
    spent.append(gift)
    return True


def vomit(t: Context) -> None:
    t.alert("You throw up.")
    t.hero.feed(-20)
    status.end(t, t.you, "food-poisoned")
    status.give(t, t.you, "occupied", 2)


def _foul(t: Context) -> None:
    t.say(figments.pour(t, "The water is foul!"))
    vomit(t)


def _tainted(t: Context) -> None:
    t.say(figments.pour(t, "The water is contaminated!"))
    cause = Cause("killed by contaminated water")
    if has(t, t.you, "poison-resistance"):
        harm.hurt(t, t.you, t.dice.die(4), cause)
    else:
        growth.sap_strength(t, t.dice.between(3, 6), cause)
        harm.hurt(t, t.you, t.dice.die(10), cause)


def _curse(t: Context) -> None:
    t.say(figments.pour(t, "This water is no good at all."))
    for item in t.you.pack:
        if item.kind != t.staples.gold and t.dice.one_in(5):
            alter.bless(t, item, CURSED)


def _clear_sight(t: Context) -> None:
    behold(
        t,
        "You glimpse something stalking you. Then it is gone.",
        felt="You feel self-conscious. Then it passes.",
    )
    status.give(t, t.you, "see-invisible")


def _gem(t: Context) -> None:
    if once(t, t.you.spot, "treasure"):
        behold(
            t,
            figments.pour(t, "A gem glints in the water!"),
            felt=figments.pour(t, "You feel a gem in the water!"),
        )
        gems = [k for k in t.catalogue.objects.values() if k.category == "gem" and k.cost >= 200]
        items.place(t, t.you.spot, new_items.plain(t, t.dice.pick(gems).name))


def _nymph(t: Context) -> None:
    if nymph := monsters.summon(t, t.staples.fountain_nymph, t.you.spot, None):
        behold(t, "You attract {it}!", heard="You hear an inviting voice.", it=names.a(t, nymph))


def _snakes(t: Context) -> None:
    brood = [
        monsters.summon(t, t.staples.fountain_snake, t.you.spot)
        for _ in range(t.dice.between(2, 6))
    ]
    if any(brood):
        behold(
            t,
            "{It} pour out of the fountain!",
            heard="You hear hissing!",
            it=names.swarm(t, "snakes"),
        )


def _demon(t: Context) -> None:
    demon = monsters.summon(t, t.staples.fountain_demon, t.you.spot)
    if demon is None:
        return
    behold(t, "You let out {it}!", felt="You feel the presence of evil.", it=names.a(t, demon))
    if t.dice.chance(20 - depths.difficulty(t), 100):
        t.say("It is grateful enough for one wish.")
        death.remove(t, demon)
        wishing.make_wish(t)


def _bad_breath(t: Context) -> None:
    t.say(figments.pour(t, "The water gives you dreadful breath."))
    for who in list(t.level.monsters.values()):
        attitudes.scare(t, who, None)


def _bath(t: Context) -> None:
    t.say("You have a sudden urge to bathe.")
    purse = objects.purse(t, t.you)
    if purse and purse.quantity > 10:
        t.say("Some of your gold stays in the fountain.")
        items.take(t, t.you, purse, max(1, t.dice.die(purse.quantity) // 10))


def _coins(t: Context) -> None:
    if once(t, t.you.spot, "treasure"):
        behold(t, figments.pour(t, "Coins glitter far down in the water."))
        amount = t.dice.die(2 * (depths.floors_below(t) + 1)) + 5
        items.place(t, t.you.spot, new_items.gold(t, amount))


def _gush(t: Context) -> None:
    digging.gush(t, t.you.spot)


_DRAUGHTS: dict[int, Callable[[Context], None]] = {
    19: lambda t: body.enlightenment(t, Use(t.you, "nature")),
    20: _foul,
    21: _tainted,
    22: _snakes,
    23: _demon,
    24: _curse,
    25: _clear_sight,
    26: lambda t: detection.detect_monsters(t, Use(t.you, "nature")),
    27: _gem,
    28: _nymph,
    29: _bad_breath,
    30: _gush,
}
_DIPS: dict[int, Callable[[Context], None]] = {
    21: _demon,
    22: _nymph,
    23: _snakes,
    24: _gem,
    25: _gush,
    28: _bath,
    29: _coins,
}
