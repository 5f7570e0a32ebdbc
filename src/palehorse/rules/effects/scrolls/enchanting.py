"""Enchanting, proofing and uncursing the hero's weapon and armor."""

from palehorse.content.terms import BLESSED, CURSED, UNCURSED
from palehorse.rules.context import Context
from palehorse.rules.core import alter, items, status
from palehorse.rules.effects.use import Use
from palehorse.rules.equipment import curses, shackles
from palehorse.rules.making import changes
from palehorse.rules.queries import gear, objects
from palehorse.rules.queries.attributes import has_perk
from palehorse.rules.queries.places.senses import sees_self
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words.messages import say_of
from palehorse.rules.queries.words.sights import behold_of
from palehorse.state.item import Item


def glow(t: Context, item: Item, colour: str, how: str = " for a moment") -> None:
    behold_of(t, item, f"{{It}} {{it:glow}} {colour}{how}.", felt=f"{{It}} {{it:tingle}}{how}.")


def _proof(t: Context, item: Item, proof: bool) -> None:
    item.erosion.proof, item.known.proof = proof, not has(t, t.you, "blind")
    glow(t, item, "a steady gold" if proof else "a mottled purple")
    if proof and objects.erosion(item):
        item.erosion.wear = item.erosion.decay = 0
        say_of(t, item, "{It} {it:are} as good as new.")


def _gain(t: Context, item: Item, use: Use) -> int:
    if use.cursed:
        return -1
    if item.enchantment >= 9:
        return int(t.dice.one_in(item.enchantment))
    return t.dice.die(max(1, 3 - int(item.enchantment / 3))) if use.blessed else 1


def _enchant(t: Context, item: Item, use: Use, colour: str, safe_limit: int) -> None:
    gain = _gain(t, item, use)
    glow(
        t, item, "black" if use.cursed else colour, " for a while" if gain > 1 else " for a moment"
    )
    alter.enchant(t, item, gain)
    # Armor is felt to fit better, but a weapon has to be watched.
    noticed = t.kind(item).armor is not None or not has(t, t.you, "blind")
    use.reveal(t, item.known.enchantment and gain != 0 and noticed)
    if item.enchantment > safe_limit and (_takes_more(t, item) or t.dice.one_in(7)):
        say_of(t, item, "{It} {it:vibrate} in warning.")


def _takes_more(t: Context, item: Item) -> bool:
    own_hat = objects.tagged(t, item, "wizardly") and has_perk(t, "wears-the-hat")
    return own_hat or objects.tagged(t, item, "elven")


def _strain(item: Item, use: Use) -> int:
    """How far it has already gone in the way that the scroll would push it."""
    return -item.enchantment if use.cursed else item.enchantment


def _evaporate(t: Context, item: Item, colour: str) -> None:
    glow(t, item, colour, " violently")
    say_of(t, item, "{It} {it:evaporate}.")
    items.take(t, t.you, item)


def enchant_weapon(t: Context, use: Use) -> None:
    weapon = t.you.using("weapon")
    kind = t.kind(weapon) if weapon else None
    if weapon is None or kind is None or "enchantable" not in kind.tags or not kind.weapon:
        use.fizzle(t, "Your hands itch." if use.cursed else "Your hands twitch.")
    elif use.confused:
        _proof(t, weapon, not use.cursed)
    elif other := kind.softens_into if use.cursed else kind.hardens_into:
        say_of(t, weapon, f"{{It}} {{it:are}} much {'duller' if use.cursed else 'sharper'} now.")
        changes.become(t, weapon, other)
        use.reveal(t)
        if weapon.blessing == CURSED and not use.cursed:
            alter.bless(t, weapon, UNCURSED, seen=True)
    elif _strain(weapon, use) > 5 and t.dice.chance(2, 3):
        _evaporate(t, weapon, "black" if use.cursed else "blue")
    else:
        _enchant(t, weapon, use, "blue", 5)
        if weapon.blessing == CURSED and not use.cursed:
            alter.bless(t, weapon, UNCURSED, seen=True)


def enchant_armor(t: Context, use: Use) -> None:
    piece = gear.some_armor(t, t.you)
    if piece is None:
        use.fizzle(t, "Your skin glows, then fades." if sees_self(t) else "Your skin feels warm.")
        return
    limit = 5 if _takes_more(t, piece) else 3
    mail = t.kind(piece).hardens_into
    if use.confused:
        _proof(t, piece, not use.cursed)
    elif _strain(piece, use) > limit and not t.dice.one_in(_strain(piece, use)):
        _evaporate(t, piece, "black" if use.cursed else "silver")
    elif mail and not use.cursed:
        say_of(t, piece, "{It} {it:knit} together and {it:harden}!")
        changes.become(t, piece, mail)
        alter.enchant(t, piece, use.blessed)
        alter.bless(t, piece, max(piece.blessing, use.blessing))
    else:
        _enchant(t, piece, use, "silver", limit)
        if use.blessing or piece.blessing == CURSED:
            alter.bless(t, piece, use.blessing)


def destroy_armor(t: Context, use: Use) -> None:
    piece = gear.some_armor(t, t.you)
    if piece is None:
        use.fizzle(t, "Your skin itches.")
    elif use.confused:
        _proof(t, piece, use.cursed)
    elif use.cursed and piece.blessing == CURSED:
        say_of(t, piece, "{It} {it:vibrate}.")
        alter.enchant(t, piece, -1)
        status.give(t, t.you, "stunned", t.dice.between(10, 19))
    else:
        use.reveal(t)
        say_of(t, piece, "{It} {it:crumble} to dust!")
        items.take(t, t.you, piece)


def remove_curse(t: Context, use: Use) -> None:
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
                alter.bless(t, item, t.dice.pick((BLESSED, CURSED)))
    if not use.confused:
        shackles.release(t)
