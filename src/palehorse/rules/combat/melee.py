"""A round of attacks between two neighbours."""

from palehorse.content.roll import Roll
from palehorse.content.species import Attack, Method
from palehorse.rules.combat import (
    aim,
    arms,
    artifact_blows,
    damage,
    hits,
    missiles,
    passives,
    special,
)
from palehorse.rules.combat.blow import Blow
from palehorse.rules.combat.hits import HITS
from palehorse.rules.core import growth, harm, items, knowledge, movement, status, tempers
from palehorse.rules.effects import breakage
from palehorse.rules.hazards import contact, glass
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
    if not _open_hostilities(t, attacker, victim):
        return
    base = 0 if attacker is t.you else aim.monster_melee(t, attacker, victim)
    run = 0
    for index, each in enumerate(t.species(attacker).attacks):
        if not _engaged(t, attacker, victim):
            return
        if each.method not in CONTACT:
            special.at_close_quarters(t, attacker, victim, each)
        elif each.method == "hug":
            run = _hug(t, attacker, victim, each, run)
        elif not _changes_weapon(t, attacker, each):
            weapon = attacker.using("weapon") if each.method == "weapon" else None
            blow = Blow(attacker, victim, each, 0, weapon, follow_up=run > 0)
            hit = _swing(t, blow, base, index)
            run = run + 1 if hit else 0
            passives.answer(t, victim, attacker, hit, weapon)


def thrust(t: Turn, attacker: Creature, victim: Creature, weapon: Item) -> None:
    """One blow with a polearm, from too far off for the victim's body to answer."""
    if _open_hostilities(t, attacker, victim):
        base = 0 if attacker is t.you else aim.monster_melee(t, attacker, victim)
        _swing(t, Blow(attacker, victim, _THRUST, 0, weapon), base, 0)


_THRUST = Attack("weapon", "physical", Roll("0"))


def _changes_weapon(t: Turn, who: Creature, attack: Attack) -> bool:
    armed = attack.method == "weapon" and who is not t.you
    return armed and arms.ready(t, who, arms.best_melee_weapon(t, who))


def _swing(t: Turn, blow: Blow, base: int, index: int) -> bool:
    attacker, victim = blow.attacker, blow.victim
    blow.target = _target(t, attacker, victim, blow.weapon, base)
    if not t.dice.fold(lands, blow.target, 20 + index):
        _miss(t, attacker, victim)
        return False
    if blow.weapon and _is_breakable_tool(t, blow.weapon):
        _break_over(t, blow, items.consume(t, attacker, blow.weapon))
    elif _weigh(t, blow, index):
        _land(t, blow)
    else:
        tell(t, "{A:'s} blow passes harmlessly through {b}.", attacker, victim)
        tempers.provoke(t, victim, attacker)
    return True


def _is_breakable_tool(t: Turn, item: Item) -> bool:
    kind = t.kind(item)
    return kind.weapon is None and kind.armor is None and objects.is_fragile(t, item)


def _break_over(t: Turn, blow: Blow, item: Item) -> None:
    if breakage.is_spent_by_hitting(t, item):
        breakage.burst_on(t, item, blow.victim, blow.attacker)
        return
    breakage.smash(t, item, blow.victim.spot, blow.attacker)
    harm.hurt(t, blow.victim, 1, blow.cause(t))
    tempers.provoke(t, blow.victim, blow.attacker)


def _weigh(t: Turn, blow: Blow, index: int) -> bool:
    """Work out the damage. Returns whether the blow met anything solid."""
    attacker, victim, weapon, attack = blow.attacker, blow.victim, blow.weapon, blow.attack
    hand = _which_hand(t, attacker, index)
    touching = [weapon] if weapon else contact.striking_with(t, attacker, attack.method, hand)
    if attack.harm == "physical" and damage.passes_through(t, touching, victim):
        return False
    if weapon and attacker is t.you:
        blow.damage = damage.hero_melee(t, weapon, victim, at_reach=attack is _THRUST)
    elif weapon:
        base = attack.dice(t.dice) + damage.weapon_damage(t, weapon, victim)
        blow.damage = damage.with_artifact(t, weapon, victim, base)
    else:
        punch = attacker is t.you and attack.method == "weapon" and not attack.dice.dice
        base = t.dice.die(2) if punch else attack.dice(t.dice)
        blow.damage, blow.material = damage.bare(t, attacker, touching, victim, base)
        if punch:
            skill = aim.skill_bonus(t, None)[1] if blow.damage > 1 else 0
            blow.damage = damage.with_hero_bonuses(t, blow.damage, skill)
    blow.material = weapon.material if weapon else blow.material
    return True


def _which_hand(t: Turn, who: Creature, index: int) -> int | None:
    """Of a creature that strikes with both, the right comes first."""
    hands = [n for n, each in enumerate(t.species(who).attacks) if each.method in contact.HANDS]
    return hands.index(index) % 2 if len(hands) > 1 and index in hands else None


def _engaged(t: Turn, attacker: Creature, victim: Creature) -> bool:
    present = movement.is_here(t, attacker) and movement.is_here(t, victim)
    return present and adjacent(attacker.spot, victim.spot) and not has(t, attacker, "paralysed")


def _open_hostilities(t: Turn, attacker: Creature, victim: Creature) -> bool:
    if has(t, victim, "invulnerable"):
        tell(t, "{A} starts to attack {b}, and thinks better of it.", attacker, victim)
        return False
    if victim is t.you:
        t.disturbed = True
    stranger = victim if attacker is t.you else attacker
    if t.you in (attacker, victim) and not perceives(t, stranger):
        knowledge.mark_unseen(t, stranger.spot)
    if attacker is t.you:
        break_faith(t, victim)
        engravings.scuff(t, attacker.spot, 3)
    return True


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
    _announce(t, blow)
    if blow.material:
        contact.flinch(t, victim, blow.material)
    if weapon:
        artifact_blows.strike(t, blow, weapon)
    if weapon and t.you in (attacker, victim):
        glass.jar_some_armor(t, victim)
        glass.jar(t, attacker, weapon)
    if not victim.dead:
        HITS[blow.attack.harm](t, blow)
    tempers.provoke(t, victim, attacker)
    if weapon and t.kind(weapon).impact == "repel-undead":
        missiles.repel(t, victim)
    if victim is t.you and has(t, victim, "asleep") and t.dice.one_in(10):
        status.end(t, victim, "asleep")
    if attacker is t.you and t.hero.confusing_hits and not victim.dead:
        _confuse(t, victim)


def _announce(t: Turn, blow: Blow) -> None:
    attacker, victim, verb = blow.attacker, blow.victim, CONTACT[blow.attack.method]
    if victim is t.you:
        if blow.attack.harm not in ("death-touch", "steal-item"):
            tell(t, f"{{A}} {{a:{verb}}}{' you' if verb == 'touch' else ''}!", attacker, victim)
    elif attacker is not t.you:
        tell(t, f"{{A}} {{a:{verb}}} {{b}}.", attacker, victim, unseen=_scuffle(t))
    elif blow.damage < victim.hp:
        t.say(f"You {verb} {names.the(t, victim)}{'!' if blow.damage > 4 else '.'}")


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
    if not holding and hits.slips_off(t, attacker, victim):
        return 0
    touching = contact.striking_with(t, attacker, "hug")
    amount, material = damage.bare(t, attacker, touching, victim, hug.dice(t.dice))
    blow = Blow(attacker, victim, hug, amount)
    if victim is t.you and not holding and hug.harm == "physical":
        if not t.hero.held_by and t.dice.one_in(2):
            tell(t, "{A} grabs {b}!", attacker, victim)
            t.hero.held_by = attacker.id
    else:
        tell(t, "{A} {a:squeeze} {b}.", attacker, victim)
        if material:
            contact.flinch(t, victim, material)
        HITS[hug.harm](t, blow)
    return run + 1
