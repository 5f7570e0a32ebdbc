"""A round of attacks between two neighbours."""

from palehorse.content.species import Attack, Method
from palehorse.rules.combat import aim, arms, damage, passives, special
from palehorse.rules.combat.blow import Blow
from palehorse.rules.combat.hits import HITS
from palehorse.rules.core import growth, items, knowledge, movement, status, tempers
from palehorse.rules.hazards import potions
from palehorse.rules.queries import names, objects
from palehorse.rules.queries.messages import tell
from palehorse.rules.queries.senses import perceives
from palehorse.rules.queries.traits import has
from palehorse.rules.rolls.combat import lands
from palehorse.rules.terrain import engravings
from palehorse.rules.turn import Turn
from palehorse.world.creature import Creature
from palehorse.world.geometry import adjacent
from palehorse.world.item import Item

CONTACT: dict[Method, str] = {
    "weapon": "hit",
    "claw": "hit",
    "bite": "bite",
    "kick": "kick",
    "butt": "butt",
    "touch": "touch",
    "sting": "sting",
    "hug": "squeeze",
}


def attack(t: Turn, attacker: Creature, victim: Creature) -> None:
    """Every attack that the attacker's form has, in order."""
    if has(t, victim, "invulnerable"):
        tell(t, "{A} starts to attack {b}, and thinks better of it.", attacker, victim)
        return
    _open_hostilities(t, attacker, victim)
    base = 0 if attacker is t.you else aim.monster_melee(t, attacker, victim)
    run = 0
    for index, each in enumerate(t.species(attacker).attacks):
        if not _engaged(t, attacker, victim):
            return
        if each.method not in CONTACT:
            special.at_close_quarters(t, attacker, victim, each)
            continue
        armed = each.method == "weapon"
        if (
            armed
            and attacker is not t.you
            and arms.ready(t, attacker, arms.best_melee_weapon(t, attacker))
        ):
            continue
        weapon = attacker.using("weapon") if armed else None
        if each.method == "hug":
            run = _hug(t, attacker, victim, each, run)
            continue
        hit = t.dice.fold(lands, _target(t, attacker, victim, weapon, base), 20 + index)
        if hit:
            _land(
                t,
                Blow(
                    attacker,
                    victim,
                    each,
                    _damage(t, attacker, victim, each, weapon),
                    weapon,
                    run > 0,
                ),
            )
        else:
            _miss(t, attacker, victim)
        run = run + 1 if hit else 0
        passives.answer(t, victim, attacker, hit, weapon)


def _engaged(t: Turn, attacker: Creature, victim: Creature) -> bool:
    present = movement.is_here(t, attacker) and movement.is_here(t, victim)
    return present and adjacent(attacker.spot, victim.spot) and not has(t, attacker, "paralysed")


def _open_hostilities(t: Turn, attacker: Creature, victim: Creature) -> None:
    if victim is t.you:
        t.disturbed = True
    stranger = victim if attacker is t.you else attacker
    if t.you in (attacker, victim) and not perceives(t, stranger):
        knowledge.mark_unseen(t, stranger.spot)
    if attacker is t.you:
        break_faith(t, victim)
        engravings.scuff(t, attacker.spot, 3)


def break_faith(t: Turn, victim: Creature) -> None:
    """Elbereth does not shelter a hero who attacks from it."""
    spot = t.you.spot
    sheltering = engravings.respects_elbereth(t, victim) or victim.attitude == "peaceful"
    if engravings.says_elbereth(t, spot) and sheltering:
        t.say("You feel like a hypocrite. The engraving fades.")
        del t.level.engravings[spot]
        growth.shift_record(t, -5 if t.hero.record > 5 else -t.dice.die(5))


def _target(t: Turn, attacker: Creature, victim: Creature, weapon: Item | None, base: int) -> int:
    if attacker is t.you:
        return aim.hero_melee(t, victim, weapon)
    return base + aim.weapon_bonus(t, weapon, victim)


def _damage(
    t: Turn, attacker: Creature, victim: Creature, attack: Attack, weapon: Item | None
) -> int:
    if attacker is t.you:
        return damage.hero_melee(t, weapon, victim)
    return attack.dice(t.dice) + (damage.weapon_damage(t, weapon, victim) if weapon else 0)


def _miss(t: Turn, attacker: Creature, victim: Creature) -> None:
    template = "{A} misses." if victim is t.you else "{A} {a:miss} {b}."
    tell(t, template, attacker, victim, unseen=_scuffle(t))
    tempers.provoke(t, victim, attacker)


def _scuffle(t: Turn) -> str:
    """The sound of a fight out of sight, though not at every blow."""
    if t.world.turn - t.hero.heard_fight_at <= 10:
        return ""
    t.hero.heard_fight_at = t.world.turn
    return "You hear some noises."


def _land(t: Turn, blow: Blow) -> None:
    attacker, victim, weapon = blow.attacker, blow.victim, blow.weapon
    verb = CONTACT[blow.attack.method]
    if weapon and objects.is_fragile(t, weapon):
        potions.hit(t, items.consume(t, attacker, weapon), victim, attacker)
        return
    if victim is t.you:
        if blow.attack.harm not in ("death-touch", "steal-item"):
            tell(t, f"{{A}} {{a:{verb}}}{' you' if verb == 'touch' else ''}!", attacker, victim)
    elif attacker is not t.you:
        tell(t, f"{{A}} {{a:{verb}}} {{b}}.", attacker, victim, unseen=_scuffle(t))
    elif blow.damage < victim.hp:
        t.say(f"You {verb} {names.the(t, victim)}{'!' if blow.damage > 4 else '.'}")
    HITS[blow.attack.harm](t, blow)
    tempers.provoke(t, victim, attacker)
    if victim is t.you and has(t, victim, "asleep") and t.dice.one_in(10):
        status.end(t, victim, "asleep")
    if attacker is t.you and t.hero.confusing_hits and not victim.dead:
        _confuse(t, victim)


def _confuse(t: Turn, victim: Creature) -> None:
    t.hero.confusing_hits -= 1
    if not t.hero.confusing_hits:
        t.say("Your hands stop glowing red.")
    if not tempers.shrugs_off(t, victim, t.you.level):
        status.give(t, victim, "confused")
        tell(t, "{A} looks confused.", victim)


def _hug(t: Turn, attacker: Creature, victim: Creature, hug: Attack, run: int) -> int:
    holding = victim is t.you and t.hero.held_by == attacker.id
    if run < 2 and not holding:
        return 0
    blow = Blow(attacker, victim, hug, hug.dice(t.dice))
    if victim is t.you and not holding and hug.harm == "physical":
        if not t.hero.held_by and t.dice.one_in(2):
            tell(t, "{A} grabs {b}!", attacker, victim)
            t.hero.held_by = attacker.id
    else:
        tell(t, "{A} squeezes {b}.", attacker, victim)
        HITS[hug.harm](t, blow)
    return run + 1
