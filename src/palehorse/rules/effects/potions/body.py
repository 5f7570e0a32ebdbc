"""Effects on the user's own body and mind: mostly potions."""

from palehorse.content.schema.effects import Cure, Grant, Heal
from palehorse.content.terms import ATTRIBUTES
from palehorse.content.terrain import Terrain
from palehorse.rules.ailments import lycanthropy
from palehorse.rules.context import Cause, Context, LevelChange
from palehorse.rules.core import attitudes, conduct, growth, harm, status
from palehorse.rules.effects.potions.splashes import acid_damage
from palehorse.rules.effects.use import Use
from palehorse.rules.events import Page
from palehorse.rules.queries import gear, objects, spells
from palehorse.rules.queries.places import depths
from palehorse.rules.queries.traits import has, is_unholy
from palehorse.rules.queries.words import insight, item_names
from palehorse.rules.queries.words.messages import tell_seen
from palehorse.rules.queries.words.sights import behold
from palehorse.rules.rolls.growth import TOP_LEVEL, points_to_leave
from palehorse.state.creature import Creature


def heal(t: Context, effect: Heal, use: Use, who: Creature) -> None:
    if has(t, who, "thrives-on-sickness") and who is not use.user:
        use.reveal(t, tell_seen(t, "{A} looks the worse for it.", who))
        sides = 8 if effect.amount[1].most > 30 else 4
        harm.hurt(t, who, (t.dice.roll(3, sides) + 1) // 2, use.cause(t, "healing"))
        return
    harm.heal(who, use.choose(effect.amount)(t.dice), use.choose(effect.growth))
    most = effect.amount[1].most
    degree = "completely healed" if most > 100 else "much better" if most > 30 else "better"
    use.reveal(t, tell_seen(t, f"{{A}} {'feel' if who is t.you else 'looks'} {degree}.", who))
    status.end(t, who, *use.choose(effect.cures))
    if (
        effect.restores_level
        and use.blessed
        and who is t.you
        and who.level < t.hero.progress.peak_level
    ):
        # Each level returned this way costs one that can never be.
        t.hero.progress.peak_level -= 1
        growth.gain_level(t)


def grant(t: Context, effect: Grant, use: Use) -> None:
    you, trait, turns = t.you, effect.trait, use.choose(effect.turns)(t.dice)
    if trait == "very-fast" and not use.cursed and status.end(t, you, "wounded-legs"):
        return
    if trait in ("asleep", "paralysed"):
        spared = has(t, you, "free-action") or (
            trait == "asleep" and has(t, you, "sleep-resistance")
        )
        use.reveal(t)
        if spared:
            t.say("You yawn." if trait == "asleep" else "You stiffen for a moment.")
            return
    if trait == "gilded":
        conduct.breach(t, "polyselfless")
    lasting = effect.lasts_if_blessed and use.blessed
    felt = status.give(t, you, trait, None if lasting else turns)
    use.reveal(t, felt)
    if not felt and use.source != "food":
        t.say("You feel odd for a moment.")
    if trait == "levitation" and use.blessed:
        status.give(t, you, "lands-at-will", turns)
    elif trait == "levitation" and use.cursed:
        _shoot_upward(t)
    elif trait == "invisible" and use.cursed:
        t.say("Somehow, everything knows that you are here.")
        attitudes.aggravate(t)


def _shoot_upward(t: Context) -> None:
    you = t.you
    if t.level.terrain[you.spot] == Terrain.UP_STAIRS and (above := t.level.stairs[you.spot]):
        t.say("You shoot up the stairs.")
        t.level_change = LevelChange(above, "stairs")
    elif "endgame" not in t.level.flags:
        t.say("You hit your head on the ceiling.")
        sides = 3 if gear.has_hard_helmet(t, you) else 6 if you.using("helmet") else 10
        harm.bruise(t, you, t.dice.die(sides), Cause("killed by hitting the ceiling"))


def cure(t: Context, effect: Cure, use: Use) -> None:
    if not use.cursed and not status.end(t, t.you, *effect.traits) and use.source == "spell":
        t.say("There is nothing to cure.")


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
    lost = hero.progress.peak_level - t.you.level if use.source == "potion" else 0
    for _ in range(lost if use.blessed else min(1, lost)):
        growth.gain_level(t)


def gain_level(t: Context, use: Use) -> None:
    if use.cursed and use.source == "potion":
        _rise(t)
        return
    use.reveal(t)
    t.say("You feel more experienced.")
    growth.gain_level(t)
    if use.blessed and t.you.level < TOP_LEVEL:
        low, high = points_to_leave(t.you.level - 1), points_to_leave(t.you.level)
        t.hero.progress.experience = t.dice.between(low, high - 1)


def _rise(t: Context) -> None:
    if t.level.depth > 1 and "endgame" not in t.level.flags:
        above = depths.place_at_depth(t, t.level.depth - 1)
    else:
        leaving = "endgame" not in t.level.flags and objects.has_amulet(t, t.you)
        above = (depths.way_out(t) if leaving else None) or t.level.place
    if above == t.level.place:
        t.say("You have an uneasy feeling.")
    else:
        t.say("You rise up through the ceiling!")
        t.level_change = LevelChange(above, "teleport")


def gain_energy(t: Context, use: Use) -> None:
    use.reveal(t)
    t.say("You feel dull and spent." if use.cursed else "Magic courses through you.")
    change = -t.dice.die(6) if use.cursed else t.dice.roll(2 + use.blessed, 6)
    t.hero.max_energy = max(0, t.hero.max_energy + change)
    growth.shift_energy(t, 3 * change)


def enlightenment(t: Context, use: Use) -> None:
    if use.cursed and use.source == "potion":
        t.say("You have an uneasy feeling.")
        return
    use.reveal(t)
    if use.blessed and use.source == "potion":
        growth.shift_attribute(t, "int", 1)
        growth.shift_attribute(t, "wis", 1)
    t.say("You know yourself through and through.")
    t.events.append(Page("Your hidden attributes", insight.hidden_attributes(t)))


def _nourish(t: Context, use: Use) -> None:
    diluted = use.item is not None and use.item.extra.diluted
    if not t.hero.lives_on_energy:
        t.hero.nutrition += use.choose((30, 20, 10)) // (2 if diluted else 1)


def booze(t: Context, use: Use) -> None:
    t.say("Oof. This tastes like liquid fire.")
    _nourish(t, use)
    harm.heal(t.you, 1)
    if not use.blessed:
        status.give(t, t.you, "confused", t.dice.roll(3, 8))
    if use.cursed:
        status.give(t, t.you, "asleep", t.dice.die(15))


def juice(t: Context, use: Use) -> None:
    flavour = item_names.fruit(t).rpartition(" of ")[2]  # a "slice of pizza" makes pizza juice
    t.say("Yuck. This tastes rotten." if use.cursed else f"This tastes like {flavour} juice.")
    if use.item and t.kind(use.item).effect == "juice":
        _nourish(t, use)


def see_invisible(t: Context, use: Use) -> None:
    juice(t, use)
    newly = not has(t, t.you, "see-invisible")
    if not use.cursed:
        status.end(t, t.you, "blind")
    status.give(t, t.you, "see-invisible", None if use.blessed else t.dice.between(750, 849))
    if newly and has(t, t.you, "invisible") and not has(t, t.you, "blind"):
        t.say("You can see yourself again, faintly.")
        use.reveal(t)


def sickness(t: Context, use: Use) -> None:
    use.reveal(t)
    t.say("Yuck. This tastes like poison.")
    cause = Cause("killed by a potion of sickness")
    status.end(t, t.you, "hallucinating")
    if use.blessed:
        t.say("But it was only stale juice.")
        harm.hurt(t, t.you, 1, cause)
        return
    resistant = has(t, t.you, "poison-resistance")
    growth.shift_attribute(t, t.dice.pick(ATTRIBUTES), -1 if resistant else -t.dice.between(3, 6))
    harm.hurt(t, t.you, t.dice.die(2) if resistant else t.dice.die(10) + 5 * use.cursed, cause)


def acid(t: Context, use: Use) -> None:
    status.end(t, t.you, "stoning")
    if has(t, t.you, "acid-resistance"):
        t.say("This tastes sour.")
    else:
        t.say(use.choose(("This burns a little!", "This burns!", "This burns a lot!")))
        harm.hurt(t, t.you, acid_damage(t, use.blessing), Cause("killed by a potion of acid"))


def oil(t: Context, use: Use) -> None:
    use.reveal(t)
    if use.item and use.item.lit:
        t.say("You drink burning oil. It is as you would expect.")
        damage = t.dice.roll(1 if has(t, t.you, "fire-resistance") else 3, 4)
        harm.hurt(t, t.you, damage, Cause("killed by drinking burning oil"))
    else:
        t.say("This tastes like castor oil." if use.cursed else "That went down smoothly.")


def water(t: Context, use: Use) -> None:
    you = t.you
    if not use.blessing:
        use.reveal(t)
        t.say("This tastes like water.")
        t.hero.nutrition += t.dice.die(10)
        return
    wicked = is_unholy(t, you) or t.hero.alignment == "chaotic"
    if use.blessed:
        lycanthropy.cure(t)
    else:
        lycanthropy.bring_on(t)
    if use.blessed and not wicked:
        t.say("You are filled with awe.")
        status.end(t, you, "ill", "food-poisoned")
    elif use.cursed and wicked:
        t.say("You feel rather proud of yourself.")
        harm.heal(you, t.dice.roll(2, 6))
    elif use.blessed or t.hero.alignment == "lawful":
        t.say("This burns like acid!")
        harm.hurt(
            t,
            you,
            t.dice.roll(2, 6),
            Cause(f"killed by {'holy' if use.blessed else 'unholy'} water"),
        )
    else:
        t.say("You are filled with dread.")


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
