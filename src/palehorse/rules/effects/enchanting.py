"""Effects on the hero's belongings."""

from palehorse.content.terms import BLESSED, CURSED, UNCURSED
from palehorse.rules.core import growth, harm, items, knowledge, status
from palehorse.rules.effects.use import Use
from palehorse.rules.hazards import curses
from palehorse.rules.making import items as new_items
from palehorse.rules.making import wishes
from palehorse.rules.queries import choosing, gear, item_names, objects
from palehorse.rules.queries.attributes import luck
from palehorse.rules.queries.messages import say_of
from palehorse.rules.queries.traits import has
from palehorse.rules.questions import Line
from palehorse.rules.turn import Cause, Turn
from palehorse.world.item import Item

_WISH_TRIES = 5


def identify(t: Turn, use: Use) -> None:
    if use.item:
        use.reveal(t)
        t.say("This is a scroll of identify.")
    if use.confused:
        return
    count = t.dice.below(5) if use.blessed or (not use.cursed and t.dice.one_in(5)) else 1
    identify_pack(t, 2 if count == 1 and use.blessed and luck(t) > 0 else count)


def identify_pack(t: Turn, count: int) -> None:
    """Let the hero choose that many objects to identify; 0 is all of them."""
    unknown = [item for item in t.you.pack if not knowledge.is_identified(t, item)]
    if not unknown:
        t.say("You already know all about everything you carry.")
    left = count or len(unknown)
    for _ in range(_WISH_TRIES + left):
        if not unknown or left <= 0:
            return
        picks = unknown
        if left < len(unknown):
            picks = [
                item
                for item, _ in choosing.from_list(t, "What would you like to identify?", unknown)
            ]
            if not picks and t.confirm("Give up identifying?"):
                return
        for item in picks[:left]:
            knowledge.identify(t, item)
            t.say(item_names.entry(t, item))
        left -= len(picks)
        unknown = [item for item in unknown if not knowledge.is_identified(t, item)]


def _glow(t: Turn, item: Item, colour: str, how: str = " for a moment") -> None:
    seen = f"{{it:glow}} {colour}" if not has(t, t.you, "blind") else "{it:tingle}"
    say_of(t, item, f"{{It}} {seen}{how}.")


def _proof(t: Turn, item: Item, proof: bool) -> None:
    item.proof, item.proof_known = proof, not has(t, t.you, "blind")
    _glow(t, item, "a steady gold" if proof else "a mottled purple")
    if proof and objects.erosion(item):
        item.wear = item.decay = 0
        say_of(t, item, "{It} {it:are} as good as new.")


def _gain(t: Turn, item: Item, use: Use) -> int:
    if use.cursed:
        return -1
    if item.enchantment >= 9:
        return int(t.dice.one_in(item.enchantment))
    return t.dice.die(max(1, 3 - int(item.enchantment / 3))) if use.blessed else 1


def _enchant(t: Turn, item: Item, use: Use, colour: str, safe_limit: int) -> None:
    gain = _gain(t, item, use)
    _glow(
        t, item, "black" if use.cursed else colour, " for a while" if gain > 1 else " for a moment"
    )
    item.enchantment += gain
    t.you.changed()
    use.reveal(t, item.enchantment_known and gain != 0)
    if item.enchantment > safe_limit and (objects.tagged(t, item, "elven") or t.dice.one_in(7)):
        say_of(t, item, "{It} {it:vibrate} in warning.")


def _evaporate(t: Turn, item: Item, colour: str) -> None:
    _glow(t, item, colour, " violently")
    say_of(t, item, "{It} {it:evaporate}.")
    items.take(t, t.you, item)


def enchant_weapon(t: Turn, use: Use) -> None:
    weapon = t.you.using("weapon")
    if weapon is None or not objects.tagged(t, weapon, "enchantable") or not t.kind(weapon).weapon:
        t.say("Your hands itch." if use.cursed else "Your hands twitch.")
    elif use.confused:
        _proof(t, weapon, not use.cursed)
    elif weapon.enchantment > 5 and not use.cursed and t.dice.chance(2, 3):
        _evaporate(t, weapon, "blue")
    else:
        _enchant(t, weapon, use, "blue", 5)
        if weapon.blessing == CURSED and not use.cursed:
            curses.set_blessing(t, weapon, UNCURSED, seen=True)


def enchant_armor(t: Turn, use: Use) -> None:
    piece = gear.some_armor(t, t.you)
    if piece is None:
        t.say("Your skin glows, then fades.")
        return
    limit = 5 if objects.tagged(t, piece, "elven") else 3
    mail = piece.kind.replace(" scales", " scale mail")
    if use.confused:
        _proof(t, piece, not use.cursed)
    elif piece.enchantment > limit and not use.cursed and not t.dice.one_in(piece.enchantment):
        _evaporate(t, piece, "silver")
    elif mail != piece.kind and not use.cursed:
        say_of(t, piece, "{It} {it:knit} together and {it:harden}!")
        piece.kind, piece.enchantment = mail, piece.enchantment + use.blessed
        curses.set_blessing(t, piece, max(piece.blessing, use.blessing))
    else:
        _enchant(t, piece, use, "silver", limit)
        if use.blessing or piece.blessing == CURSED:
            curses.set_blessing(t, piece, use.blessing)


def destroy_armor(t: Turn, use: Use) -> None:
    piece = gear.some_armor(t, t.you)
    if piece is None:
        t.say("Your skin itches.")
    elif use.confused:
        _proof(t, piece, use.cursed)
    elif use.cursed and piece.blessing == CURSED:
        say_of(t, piece, "{It} {it:vibrate}.")
        piece.enchantment -= 1
        status.give(t, t.you, "stunned", t.dice.between(10, 19))
    else:
        use.reveal(t)
        say_of(t, piece, "{It} {it:crumble} to dust!")
        items.take(t, t.you, piece)


def remove_curse(t: Turn, use: Use) -> None:
    t.say(
        "You feel that you need help." if use.confused else "You feel that someone is helping you."
    )
    if use.cursed:
        t.say("The help does not arrive.")
    elif not use.confused:
        curses.lift_curses(t, use.blessed)
    else:
        for item in curses.cursable(t, use.blessed):
            if item.blessing == UNCURSED and t.dice.one_in(2):
                curses.set_blessing(t, item, t.dice.pick((BLESSED, CURSED)))


def charging(t: Turn, use: Use) -> None:
    hero = t.hero
    if use.confused:
        t.say("You feel discharged." if use.cursed else "You feel charged up!")
        surge = hero.energy + t.dice.roll(6 if use.blessed else 4, 4)
        hero.max_energy = hero.max_energy if use.cursed else max(hero.max_energy, surge)
        growth.shift_energy(t, -hero.energy if use.cursed else hero.max_energy)
        return
    use.reveal(t)
    t.say("This is a scroll of charging.")
    item = choosing.maybe_from_pack(t, "charge", lambda kind: bool(kind.charges or kind.boosts))
    if item is None:
        return
    kind = t.kind(item)
    if kind.category == "wand":
        _charge_wand(t, item, use)
    elif kind.category == "ring" and kind.boosts:
        _charge_ring(t, item, use)
    elif kind.light and not kind.light.burns_away:
        _refuel(t, item, use)
    else:
        t.say("You have a feeling of loss.")


def _charge_wand(t: Turn, wand: Item, use: Use) -> None:
    kind = t.kind(wand)
    wishing = kind.effect == "wish"
    times, wand.recharged = wand.recharged, wand.recharged + 1
    if times and (wishing or t.dice.chance(times**3, 343)):
        _overcharge(t, wand)
    elif use.cursed:
        say_of(t, wand, "{It} {it:vibrate} briefly.")
        wand.charges = wand.charges if wand.blessing == BLESSED else 0
    else:
        full = 3 if wishing else new_items.make(t, wand.kind).charges
        wand.charges = max(wand.charges + 1, full if use.blessed else t.dice.die(full))
        _glow(t, wand, "blue")
        if wishing and wand.charges > 3:
            _overcharge(t, wand)


def _overcharge(t: Turn, wand: Item) -> None:
    say_of(t, wand, "{It} {it:shake} violently and {it:explode}!")
    items.take(t, t.you, wand)
    damage = t.dice.roll(max(2, wand.charges + t.dice.die(8)), 6)
    harm.hurt(t, t.you, damage, Cause("killed by an exploding wand"))


def _charge_ring(t: Turn, ring: Item, use: Use) -> None:
    if ring.enchantment > t.dice.below(7) or ring.enchantment <= -5:
        say_of(t, ring, "{It} {it:pulse}, and {it:explode}!")
        items.take(t, t.you, ring)
        harm.hurt(
            t, t.you, t.dice.die(3 * abs(ring.enchantment)), Cause("killed by an exploding ring")
        )
        return
    say_of(t, ring, f"{{It}} {{it:spin}} {'counter' if use.cursed else ''}clockwise for a moment.")
    ring.enchantment += use.choose((t.dice.die(3), 1, -t.dice.die(2)))
    t.you.changed()


def _refuel(t: Turn, lamp: Item, use: Use) -> None:
    _glow(t, lamp, "dimly" if use.cursed else "brightly")
    lamp.charges = use.choose((1500, min(1500, lamp.charges + 750), 0))


def wish(t: Turn, use: Use) -> None:
    use.reveal(t)
    if luck(t) + t.dice.below(5) < 0:
        t.say("Unfortunately, nothing happens.")
    else:
        make_wish(t)


def make_wish(t: Turn, unlimited: bool = False) -> None:
    for _ in range(_WISH_TRIES):
        text = t.ask(Line("For what do you wish?"))
        if (text is None and unlimited) or (text or "").strip().lower() == "nothing":
            return
        try:
            item = wishes.grant(t, wishes.parse(t, text or ""), unlimited)
        except wishes.UnknownWish as error:
            t.say(f'{error} Type "nothing" to decline.' if text is None else str(error))
            if unlimited:
                return
        else:
            break
    else:
        item = new_items.random_item(t)
    if item.material not in objects.legal_materials(t, t.kind(item)):
        t.say(f"No {item.kind} is ever made of {item.material}, but here is one.")
    items.hand_over(t, item)
    if not unlimited:
        t.hero.prayer_timeout += t.dice.between(50, 149)
