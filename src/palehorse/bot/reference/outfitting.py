"""Putting what is in the pack to use."""

from palehorse.api import Thing
from palehorse.bot.reference import handling, paths, spoilers
from palehorse.bot.reference.plans import Plan, Plans
from palehorse.bot.reference.situation import Now
from palehorse.content.traits import Trait

_BOONS: dict[Trait, int] = {
    "reflection": 8, "magic-resistance": 8,  "very-fast": 8, "free-action": 5, "life-saving": 9,
    "poison-resistance": 4, "fire-resistance": 2, "cold-resistance": 2, "shock-resistance": 2,
    "slow-digestion": 5, "protection": 3, "see-invisible": 2, "stealth": 2, "searching": 3,
    "warning": 1, "invisible": 3, "displacement": 2, "sustain-ability": 1, "telepathy": 2,
    "giant-strength": 6, "water-walking": 10, "teleport-control": 1,
}  # fmt: skip
_BANES: tuple[Trait, ...] = ("fumbling", "levitation", "dunce", "strangled", "sleepy", "wrapped")
_WEAPONS = ("Magicbane", "quarterstaff", "athame", *spoilers.PICKS)
_TORN, _LONG_FIGHT = ("cloak", "body"), 100
_TO_DRINK = ("potion of gain level", "potion of gain ability", "potion of see invisible")
_TO_READ = ("scroll of enchant armor", "scroll of enchant weapon")


def _merit(now: Now, thing: Thing) -> int:
    """Of wearing it. Metal spoils spells, and a shield takes a hand from the staff."""
    if thing.artifact == spoilers.EYE:
        return 0 if is_done_with_the_eye(now) else 3
    if thing.kind == spoilers.ESP and not now.mortal:
        return 20
    if thing.kind == spoilers.TELEPORTER:
        of_use = not now.mortal and not now.on_the_planes
        return 30 * (of_use and now.status.level >= spoilers.TELEPORT_CONTROL)
    kind = spoilers.facts(thing)
    if kind is None or thing.blessing == -1 or spoilers.is_hated(thing, now.body):
        return 0
    doubtful = thing.blessing is None and thing.look not in now.notes.guesses and not thing.slot
    if kind.armor and kind.armor.slot != "helmet" and doubtful and not now.mortal:
        return 0  # a cursed one would keep out what is wished for
    if any(trait in _BANES for trait in kind.confers) or "converts" in kind.tags:
        return 0
    boons = sum(_BOONS.get(trait, 0) for trait in kind.confers)
    if kind.armor is None:
        return boons + (max(0, thing.enchantment or 0) if kind.boosts else 0)
    hampers = spoilers.is_metal(thing, kind) and kind.armor.slot != "boots"
    hampers &= "shadowsteel" not in kind.tags and not (kind.armor.slot == "helmet" and now.mortal)
    hampers &= "giant-strength" not in kind.confers
    if kind.armor.slot in ("shield", "shirt") or (_is_a_caster(now) and hampers):
        return 0
    if kind.weight > 200 and (_is_a_caster(now) or not thing.slot):
        return 0
    wished = 20 * (thing.look in now.notes.guesses)
    return boons + wished + kind.armor.ac + (thing.enchantment or 0) + ("aids-casting" in kind.tags)


def _is_a_caster(now: Now) -> bool:
    return now.view.role == "Wizard" or bool(now.spells)


def is_done_with_the_eye(now: Now) -> bool:
    """The Wizard would steal it, and then no death ray could touch him."""
    return (now.notes.in_tower or spoilers.BOOK in now.notes.held) and not now.mortal


def _slot(now: Now, thing: Thing) -> str:
    kind = spoilers.facts(thing)
    if kind and kind.armor:
        soft = (
            "many-armed" not in now.body.traits or kind.hardens_into or kind.armor.slot == "cloak"
        )
        return kind.armor.slot if soft and spoilers.fits(now.view.race, kind.armor.slot) else ""
    # The left hand is kept free for levitation.
    return {"amulet": "amulet", "ring": "right-ring"}.get(thing.category, "")


def is_an_upgrade(now: Now, thing: Thing) -> bool:
    slot = _slot(now, thing) if thing.slot is None else ""
    if not slot:
        return False
    worn = now.using(slot)
    guides = spoilers.RELICS if now.page.landmark != "Astral Plane" else ()
    kept = (*paths.FLOATERS, spoilers.CONFLICT, *guides)
    if worn and (worn.blessing == -1 or spoilers.kind_of(worn) in kept):
        return False
    return _merit(now, thing) > (_merit(now, worn) if worn else 0)


def dress(now: Now) -> Plans:
    if now.status.hit_dice or (now.mortal and now.pressed(1 if now.on_the_planes else 5)):
        return
    if any(foe.distance == 1 and foe.species and foe.species.deals("seduce") for foe in now.foes):
        return
    if now.notes.feverish and not now.mortal:
        yield from _strip(now)
    eye = now.carrying(spoilers.EYE)
    if eye and eye.slot and is_done_with_the_eye(now):
        yield Plan("remove", "making room", eye.letter, pause=200)
    if now.on_the_planes and (ring := now.carrying(spoilers.TELEPORTER)) and ring.slot:
        yield Plan("remove", "making room", ring.letter, pause=200)
    upgrades = [thing for thing in now.pack if is_an_upgrade(now, thing)]
    if now.notes.feverish and not now.mortal:
        upgrades = [thing for thing in upgrades if _slot(now, thing) not in _TORN]
    # A suit takes five turns, and the cloak must be off.
    if now.pressed(1) and not now.mortal and now.turn < now.notes.calm_at + _LONG_FIGHT:
        upgrades = [thing for thing in upgrades if _slot(now, thing) != "body"]
    guided = now.carrying(spoilers.AMULET) and now.page.landmark != "Astral Plane"
    if now.on_the_planes and guided:  # the Amulet needs the neck
        upgrades = [thing for thing in upgrades if thing.category != "amulet"]
    # A suit goes on before the cloak goes back over it.
    for thing in sorted(upgrades, key=lambda t: (_slot(now, t) == "cloak", -_merit(now, t))):
        yield from _put_on(now, thing)


def _strip(now: Now) -> Plans:
    """Of what would burst when the beast comes out."""
    for thing in filter(None, map(now.using, _TORN)):
        yield Plan("takeoff", "undressing", thing.letter, pause=20)


def _put_on(now: Now, thing: Thing) -> Plans:
    slot = _slot(now, thing)
    for other in (now.using("cloak") if slot == "body" else None, now.using(slot)):
        if other:
            verb = "takeoff" if other.category == "armor" else "remove"
            yield from [Plan(verb, "making room", other.letter, pause=60)] * (other.blessing != -1)
            return
    verb = "wear" if thing.category == "armor" else "puton"
    yield Plan(verb, "dressing", thing.letter, text="r", pause=15)


def arm(now: Now) -> Plans:
    held = now.using("weapon")
    if now.notes.first_weapon is None:
        now.notes.first_weapon = (held.artifact or held.kind) if held else ""
    own = now.notes.first_weapon
    weapon = now.carrying(*_WEAPONS) if own in ("", *_WEAPONS) else now.carrying(own, *_WEAPONS)
    # Magicbane is the hero's magic resistance, so it is put down no longer than it must be.
    digging = held is not None and held.kind in spoilers.PICKS and now.notes.is_digging
    idle = weapon is not None and weapon.slot != "weapon" and not now.status.hit_dice
    if weapon and idle and (now.pressed(1) or not digging):
        yield Plan("wield", "taking up a weapon", weapon.letter, pause=3)


def improve(now: Now) -> Plans:
    if now.pressed(5) or now.shows("Blind", "Conf", "Stun", "Hallu") or now.view.in_shop:
        return
    if now.notes.can_enhance:
        yield Plan("enhance", "honing a skill")
    if not now.notes.hasted and (wand := now.charged("wand of speed monster")):
        yield Plan("zap", "hastening", wand.letter, "self")
    for thing in now.pack:
        if thing.kind in _TO_READ and thing.blessing != -1 and now.mortal:
            yield Plan("read", "enchanting", thing.letter, pause=50)
        elif thing.kind in _TO_DRINK:
            yield Plan("quaff", "growing", thing.letter, pause=50)
        elif thing.category == "spellbook" and _is_due(now, thing):
            now.notes.studied.add(thing.look)
            sure = ("difficult", "Study it anyway") * (thing.kind == spoilers.DEATH_BOOK)
            yield Plan("read", "studying", thing.letter, agree=sure, pause=2)
        elif thing.category == "wand" and thing.look not in now.notes.wands:
            yield from _try_out(now, thing)


def _is_due(now: Now, book: Thing) -> bool:
    if spoilers.kind_of(book) == spoilers.BOOK or book.artifact or "blank" in book.kind:
        return False
    spell = next((s for s in now.spells if book.kind == f"spellbook of {s.name}"), None)
    if spell or book.kind:
        # A book may burn at any time, so those that matter are studied early.
        vital = book.kind in (*spoilers.VITAL_BOOKS, "spellbook of magic missile")
        early = 18_500 if now.page.landmark == spoilers.VALLEY else 12_000
        lapsed = spell is None or spell.turns_left < (early if vital else 1000)
        if lapsed and now.notes.paused.get(book.look, 0) <= now.turn:
            now.notes.paused[book.look] = now.turn + 25
            staple = vital or book.kind.endswith(("curse", "bolt"))
            return staple or book.look not in now.notes.studied
        now.notes.studied.add(book.look)
        return False
    return book.look not in now.notes.studied


def _try_out(now: Now, wand: Thing) -> Plans:
    if wand.kind:
        now.notes.guesses[wand.look] = wand.kind  # the hero may be made to forget it
        attacks = any(word in wand.kind for word in ("strik", "missile", "fire", "cold", "lightn"))
        useful = wand.kind in ("wand of darkness", "wand of death", "wand of teleportation")
        now.notes.wands[wand.look] = "attack" if attacks else "tool" if useful else "other"
    elif now.has_footing and not now.on_the_planes:
        yield from handling.land(now)
        yield Plan("engrave", "testing a wand", wand.letter, text="x", pause=30)
