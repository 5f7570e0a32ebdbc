"""Turning to stone, at once or by stages."""

from typing import Final

from palehorse.content.effects import does
from palehorse.content.grammar import an
from palehorse.content.schema.species import Method, Species
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import death, forms, harm, items, movement, status
from palehorse.rules.queries import gear, objects, physique
from palehorse.rules.queries.attributes import lucky
from palehorse.rules.queries.places.senses import sees
from palehorse.rules.queries.traits import has, is_helpless
from palehorse.rules.queries.words import item_names, names
from palehorse.rules.queries.words.messages import tell, tell_seen
from palehorse.state.creature import Creature
from palehorse.state.item import Item

STONING_TURNS: Final = 5


def petrify(t: Context, who: Creature, cause: Cause) -> None:
    if who.dead or has(t, who, "petrification-resistance") or _hardens(t, who):
        return
    if who is t.you or not _takes_a_cure(t, who):
        turn_to_stone(t, who, cause)


def turn_to_stone(t: Context, who: Creature, cause: Cause) -> None:
    """Whatever it resists."""
    if who is t.you:
        t.alert("You turn to stone.")
    death.kill(t, who, cause._replace(petrifies=True))


def begin(t: Context, who: Creature, cause: Cause) -> None:
    """The hero has a few turns to do something about it. A monster does not."""
    if who is not t.you:
        petrify(t, who, cause)
    elif not (
        has(t, who, "petrification-resistance") or has(t, who, "stoning") or _hardens(t, who)
    ):
        t.hero.ailments.dooms["stoning"] = cause.text
        status.give(t, who, "stoning", STONING_TURNS)
        status.end(t, who, "very-fast")
        status.revoke(t, who, "fast")


def advance(t: Context, left: int) -> None:
    if left == 4:
        t.alert("Your limbs are stiffening.")
    elif left == 3:
        t.alert("Your limbs have turned to stone.")
        status.give(t, t.you, "occupied", 3)
    elif left == 2:
        t.alert("You have turned to stone.")


def _hardens(t: Context, who: Creature) -> bool:
    """A golem only becomes a stone one."""
    stone = t.catalogue.materials[t.staples.stone].golem
    if not has(t, who, "golem") or stone is None or stone in t.world.genocided:
        return False
    forms.change(t, who, t.catalogue.species[stone])
    return True


def is_cure(t: Context, species: Species) -> bool:
    return "acidic-to-eat" in species.traits or does(t.catalogue, species.when_eaten, "steady")


def would_cure(t: Context, monster: Creature, item: Item) -> bool:
    if objects.tagged(t, item, "tinned"):
        tinned = t.catalogue.species.get(item.species)
        return tinned is not None and is_cure(t, tinned) and _can_open_tins(t, monster)
    flesh = objects.flesh_of(t, item)
    return is_cure(t, flesh) if flesh else does(t.catalogue, t.kind(item).effect, "unstone")


def _can_open_tins(t: Context, monster: Creature) -> bool:
    """It need not be holding the tool, but it cannot let go of a cursed weapon to get at one."""
    held = monster.using("weapon")
    tools = [held] if held and gear.is_welded(t, held) else monster.pack
    return not has(t, monster, "animal") and any(
        kind.use == "tin-opener" or (kind.weapon and kind.weapon.skill in ("dagger", "knife"))
        for kind in map(t.kind, tools)
    )


def _takes_a_cure(t: Context, monster: Creature) -> bool:
    for item in [] if is_helpless(t, monster) else monster.pack:
        if would_cure(t, monster, item):
            flesh, tinned = objects.flesh_of(t, item), objects.tagged(t, item, "tinned")
            name = item_names.brief(t, item, "a", 1) if sees(t, monster) else "something"
            how = "opens and empties" if tinned else "gulps down"
            tell(t, f"{{A}} stiffens, {how} {{it}}, and limbers up.", monster, it=name)
            items.consume(t, monster, item)
            sour = "acidic-to-eat" in flesh.traits if flesh else not tinned
            if sour and not has(t, monster, "acid-resistance"):
                harm.hurt(t, monster, t.dice.die(15), Cause("killed by acid"))
            return True
    return False


def touch(t: Context, who: Creature, item: Item, method: Method = "touch") -> bool:
    """Lay a hand or a foot on something. Returns whether it was the wrong thing."""
    if not physique.would_be_stoned_by(t, who, item, method):
        return False
    name = item_names.brief(t, item, "a", 1)
    part = "a bare foot" if method == "kick" else "bare hands"
    tell_seen(t, f"{{A}} {{a:touch}} {{it}} with {part}.", who, it=name)
    petrify(t, who, Cause(f"petrified by touching {an(item.species)} corpse"))
    return True


def mind_weapon(t: Context, who: Creature) -> None:
    """Whoever wields such a corpse had better keep their gloves."""
    held = who.using("weapon")
    if held and touch(t, who, held) and held in who.pack and not who.dead:
        items.equip(t, who, held, None)


def fall_on_weapon(t: Context, who: Creature) -> None:
    """Gloves are no help in a tumble."""
    held = who.using("weapon")
    if held and held.kind == t.staples.corpse and objects.is_petrifying(t, held):
        tell_seen(t, "{A} {a:land} on {it}.", who, it=item_names.brief(t, held))
        petrify(t, who, Cause(f"petrified by falling on {an(held.species)} corpse"))


def trip(t: Context, who: Creature) -> None:
    """A stumble brings a bare foot against whatever lies there."""
    for item in items.pile_at(t, who.spot):
        if touch(t, who, item, "kick"):
            return


def comes_down_on(t: Context, who: Creature, item: Item) -> bool:
    """Returns whether a falling corpse or egg met skin. A helmet does not keep an egg off."""
    helmeted = item.kind == t.staples.corpse and who.using("helmet")
    if helmeted or not objects.is_petrifying(t, item) or has(t, who, "petrification-resistance"):
        return False
    tell_seen(t, "{It} {it:come} down on {a:'s} face!", who, it=item_names.brief(t, item))
    petrify(t, who, Cause(f"petrified by a falling {item.species} {item.kind}"))
    return True


def lay_hands_on(t: Context, who: Creature, other: Creature, doing: str) -> bool:
    """Handle a living creature. Returns whether it was the wrong one."""
    return not physique.is_covered_for(who, "touch") and _meets_skin(t, who, other, doing)


def collide(t: Context, a: Creature, b: Creature) -> None:
    """Body against body, where gloves are no help and a shirt is enough."""
    for who, other in ((a, b), (b, a)):
        if gear.outermost(who) is None:
            _meets_skin(t, who, other, "bumping into")


def mind_rider(t: Context, mount: Creature) -> None:
    """A mount has changed under its rider, who may be lucky enough to roll clear."""
    rider = movement.rider_of(t, mount) if has(t, mount, "petrifies") else None
    if rider and (lucky(t, 3) if rider is t.you else t.dice.below(3)):
        _meets_skin(t, rider, mount, "falling off")


def _meets_skin(t: Context, who: Creature, other: Creature, doing: str) -> bool:
    if who.dead or not has(t, other, "petrifies") or has(t, who, "petrification-resistance"):
        return False
    tell(t, "{A} {a:touch} {b}.", who, other)
    petrify(t, who, Cause(f"petrified by {doing} {names.true_name(t, other)}", other))
    return True
