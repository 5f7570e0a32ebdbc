"""Effects on the user's own body and mind: mostly potions."""

from palehorse.content.terms import ALIGNMENT_SIGN, ATTRIBUTES
from palehorse.content.terrain import Terrain
from palehorse.rules.context import Cause, Context, LevelChange
from palehorse.rules.core import growth, harm, movement
from palehorse.rules.effects.flesh import maturing
from palehorse.rules.effects.use import Use
from palehorse.rules.events import Page
from palehorse.rules.queries import gear, objects, spells
from palehorse.rules.queries.customs import customs
from palehorse.rules.queries.places import depths
from palehorse.rules.queries.words import insight, item_names
from palehorse.rules.queries.words.messages import feel_or_see, tell, tell_seen
from palehorse.rules.queries.words.sights import behold
from palehorse.rules.rolls.growth import TOP_LEVEL, points_to_leave
from palehorse.state.creature import Creature
from palehorse.state.place import Place


def gain_ability(t: Context, use: Use) -> None:
    if use.cursed:
        t.say("Ugh. That tasted foul.")
        return
    use.reveal(t)
    if use.blessed:
        raised = sum(growth.shift_attribute(t, name, 1) for name in ATTRIBUTES) > 0
    else:
        raised = any(growth.shift_attribute(t, t.dice.pick(ATTRIBUTES), 1) for _ in ATTRIBUTES)
    if not raised:
        t.say("You feel as able as you are going to get.")


def restore_ability(t: Context, use: Use) -> None:
    hero = t.hero
    t.say(
        use.choose(
            (
                "That makes you feel great!",
                "That makes you feel good.",
                "That makes you feel mediocre.",
            )
        )
    )
    if use.cursed:
        return
    for name in growth.pick_drained(t, every=use.blessed):
        growth.set_attribute(t, name, hero.progress.peaks[name])
    lost = hero.progress.peak_level - t.you.level if use.means == "potion" else 0
    for _ in range(lost if use.blessed else min(1, lost)):
        growth.gain_level(t)


def enlightenment(t: Context, use: Use) -> None:
    if use.cursed and use.means == "potion":
        t.say("You have an uneasy feeling.")
        return
    use.reveal(t)
    if use.blessed and use.means == "potion":
        growth.shift_attribute(t, "int", 1)
        growth.shift_attribute(t, "wis", 1)
    t.say("You know yourself through and through.")
    t.events.append(Page("Your hidden attributes", insight.hidden_attributes(t)))


def protection(t: Context, use: Use) -> None:
    hero = t.hero
    natural = gear.armor_class(t, t.you) + hero.charms.protection
    gain = t.you.level.bit_length() - hero.charms.protection // (
        4 - min(3, max(0, 10 - natural) // 10)
    )
    if gain <= 0:
        t.say("Your skin is warm for a moment.")
        return
    sight = (
        "The golden haze thickens." if hero.charms.protection else "A golden haze forms round you."
    )
    behold(t, sight, felt="Your skin feels harder.")
    if not hero.charms.protection:
        hero.charms.protection_fades_at = t.world.turn + protection_interval(t)
    hero.charms.protection += gain


def protection_interval(t: Context) -> int:
    return 20 if spells.effective_rank(t, "clerical") >= 3 else 10


def restore_a_point(t: Context, use: Use) -> None:
    for name in growth.pick_drained(t, every=use.blessed):
        growth.set_attribute(t, name, t.hero.attributes[name] + 1)


def credit_mercy(t: Context, use: Use) -> None:
    """What the hero's god thinks of their healing a pet or a peaceful monster."""
    if use.source is t.you and use.target.attitude in ("tame", "peaceful"):
        growth.shift_record(t, 1 if customs(t).physician else ALIGNMENT_SIGN[t.hero.alignment])


def juice(t: Context, use: Use) -> None:
    flavour = item_names.fruit(t).rpartition(" of ")[2]  # a "slice of pizza" makes pizza juice
    t.say("Yuck. This tastes rotten." if use.cursed else f"This tastes like {flavour} juice.")


def gain_level(t: Context, use: Use) -> None:
    if use.target is t.you:
        _raise_the_hero(t, use)
    else:
        use.reveal(t, tell_seen(t, "{A} seems more experienced.", use.target))
        maturing.gain_level(t, use.target)


def _raise_the_hero(t: Context, use: Use) -> None:
    use.reveal(t)
    t.say("You feel more experienced.")
    growth.gain_level(t)
    if use.blessed and t.you.level < TOP_LEVEL:
        low, high = points_to_leave(t.you.level - 1), points_to_leave(t.you.level)
        t.hero.progress.experience = t.dice.between(low, high - 1)


def rise(t: Context, use: Use) -> None:
    who, above = use.target, _level_above(t, use.target)
    if above == t.level.place:
        feel_or_see(t, who, "You have an uneasy feeling.", "{A} looks uneasy.")
    else:
        tell(t, "{A} {a:rise} up through the ceiling!", who)
        _leave_for(t, who, LevelChange(above, "teleport"))


def _level_above(t: Context, who: Creature) -> Place:
    if "endgame" in t.level.flags:
        return t.level.place
    if t.level.depth > 1:
        return depths.place_at_depth(t, t.level.depth - 1)
    leaving = who is t.you and objects.has_amulet(t, who)
    return (depths.way_out(t) if leaving else None) or t.level.place


def _leave_for(t: Context, who: Creature, change: LevelChange) -> None:
    if who is t.you:
        t.level_change = change
    else:
        movement.send_away(t, who, change.to)


def shoot_upward(t: Context, use: Use) -> None:
    who = use.target
    if t.level.terrain[who.spot] == Terrain.UP_STAIRS and (above := t.level.stairs[who.spot]):
        tell(t, "{A} {a:shoot} up the stairs.", who)
        _leave_for(t, who, LevelChange(above, "stairs"))
    elif "endgame" not in t.level.flags:
        feel_or_see(t, who, "You hit your head on the ceiling.", "{A} bumps against the ceiling.")
        sides = 3 if gear.has_hard_helmet(t, who) else 6 if who.using("helmet") else 10
        harm.bruise(t, who, t.dice.die(sides), Cause("killed by hitting the ceiling"))
