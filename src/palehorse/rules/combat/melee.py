"""A round of attacks between two neighbours."""

from collections.abc import Callable, Sequence
from typing import Final

from palehorse.content.roll import Roll
from palehorse.content.schema.species import Attack, Method
from palehorse.rules.ailments import contact, petrification
from palehorse.rules.combat import (
    aftermath,
    arms,
    artifact_blows,
    cleaving,
    damage,
    engulfing,
    exposure,
    heft,
    honour,
    knocking,
    special,
    sundering,
    to_hit,
)
from palehorse.rules.combat.blow import THRUST, Blow
from palehorse.rules.combat.harms import grips, passives
from palehorse.rules.combat.harms.hits import HITS
from palehorse.rules.combat.throwing import missiles
from palehorse.rules.context import Context
from palehorse.rules.core import attitudes, growth, harm, items, knowledge, movement, status
from palehorse.rules.effects import summoning, triggers
from palehorse.rules.effects.potions import breakage, splashes
from palehorse.rules.equipment import glass
from palehorse.rules.queries import objects, physique
from palehorse.rules.queries.attributes import race, role
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.places.senses import perceives
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import names
from palehorse.rules.queries.words.messages import tell
from palehorse.rules.queries.words.sights import behold
from palehorse.rules.rolls.combat import lands
from palehorse.rules.terrain import engravings
from palehorse.state.creature import Creature
from palehorse.state.item import Item

CONTACT: Final[dict[Method, str]] = {
    "weapon": "hit",
    "claw": "hit",
    "bite": "bite",
    "kick": "kick",
    "butt": "butt",
    "touch": "touch",
    "sting": "sting",
    "tentacle": "suck at",
    "hug": "squeeze",
    "reach": "touch",
}
_BLOWS: Final = frozenset({*CONTACT, "engulf"})
_SPEAK_FOR_THEMSELVES: Final = ("death-touch", "steal-item", "charm-and-steal", "seduce")
_Engulf = Callable[[Context, Creature, Creature, Attack], None]
_ARMED: Final = Attack("weapon", "physical", Roll("0"))


def attack(t: Context, attacker: Creature, victim: Creature) -> Creature:
    """Every attack that the attacker's form has. Returns whom it went for, which may be a mount."""
    if (
        victim.mount
        and not attacker.engulfed
        and t.dice.one_in(2 if has(t, attacker, "orc") else 4)
    ):
        victim = victim.mount
    _round(t, attacker, victim)
    return victim


def _round(t: Context, attacker: Creature, victim: Creature) -> None:
    if not _open_hostilities(t, attacker, victim):
        return
    summoning.call_for_help(t, attacker, victim)
    base = to_hit.for_the_round(t, attacker, victim)
    form, attacks, run = attacker.form, _repertoire(t, attacker), 0
    for index, each in enumerate(attacks):
        if not _engaged(t, attacker, victim) or attacker.form != form:
            return
        if victim.engulfed and each.method != "engulf":
            continue
        again = run > 0 and attacks[index - 1].harm == each.harm
        blow = Blow(attacker, victim, each, 0, follow_up=again)
        if each.method == "hug":
            run = _hug(t, blow, run, attacks[:index])
        elif each.method not in _BLOWS:
            special.at_close_quarters(t, attacker, victim, each)
        elif not _changes_weapon(t, attacker, each):
            run = run + 1 if _strike(t, blow, base, index) else 0


def _repertoire(t: Context, attacker: Creature) -> Sequence[Attack]:
    attacks = t.species(attacker).attacks
    if attacker is t.you and t.hero.own_body:
        return _with_weapon(t, attacks)
    if attacker is t.you:
        return [attacks[0], *[each for level, each in race(t).attacks if level <= attacker.level]]
    return attacks


def _with_weapon(t: Context, attacks: tuple[Attack, ...]) -> list[Attack]:
    """A hero whose form has hands but no weapon attack still wields, in place of a claw."""
    unarmed = all(each.method != "weapon" for each in attacks) and t.you.using("weapon")
    hands = [each for each in attacks if each.method == "claw" and each.harm == "physical"]
    return [_ARMED if unarmed and hands and each is hands[0] else each for each in attacks]


def _strike(t: Context, blow: Blow, base: int, index: int) -> bool:
    attacker, victim, attack = blow.attacker, blow.victim, blow.attack
    if attack.method == "engulf":
        if victim.engulfed or engulfing.is_ready(t, attacker, victim):
            return _gulp(t, blow, base, index, engulfing.engulf)
        attack = blow.attack = engulfing.instead(attack)
    blow.weapon = _in_hand(t, attacker, index) if attack.method == "weapon" else None
    body, spot = t.species(victim), victim.spot
    may_follow = blow.weapon is not None and physique.is_in_racial_body(t, attacker)
    hit = _swing(t, blow, base, index)
    passives.answer(t, victim, attacker, hit, blow.weapon, attack.method, body)
    if may_follow and victim.spot == spot:
        _follow_with_offhand(t, blow, base, index)
    return hit


def _in_hand(t: Context, who: Creature, index: int) -> Item | None:
    """A form with several weapon attacks makes them with each of two weapons in turn."""
    second = who.using("offhand") if index else None
    earlier = t.species(who).attacks[:index]
    if second and sum(each.method == "weapon" for each in earlier) % 2:
        return second
    return who.using("weapon")


def _follow_with_offhand(t: Context, first: Blow, base: int, index: int) -> None:
    """The hero's own body has one weapon attack, so the second weapon adds a blow to it."""
    attacker, victim = first.attacker, first.victim
    second = attacker.using("offhand")
    if second is None or not _engaged(t, attacker, victim):
        return
    body = t.species(victim)
    if _swing(t, Blow(attacker, victim, first.attack, 0, second), base, index):
        passives.answer(t, victim, attacker, True, second, "weapon", body)


def _gulp(t: Context, blow: Blow, base: int, index: int, take_in: _Engulf) -> bool:
    attacker, victim = blow.attacker, blow.victim
    if not victim.engulfed and not engulfing.can_engulf(t, attacker, victim):
        _miss(t, attacker, victim)
        return False
    hit = bool(victim.engulfed) or connects(t, blow, base, index)
    if hit:
        take_in(t, attacker, victim, blow.attack)
    return hit


def connects(t: Context, blow: Blow, base: int, index: int) -> bool:
    blow.target = target_number(t, blow.attacker, blow.victim, blow.weapon, base)
    if t.dice.fold(lands, blow.target, 20 + index):
        t.witness("hit", blow.victim)
        return True
    _blame_armor(t, blow)
    _miss(t, blow.attacker, blow.victim)
    return False


def _blame_armor(t: Context, blow: Blow) -> None:
    """Say so if the blow would have landed but for a suit."""
    penalty = -to_hit.discipline(t) if blow.attacker is t.you and not t.rehearsal else 0
    if penalty > 0 and t.dice.between(max(1, blow.target), 20) < blow.target + penalty:
        t.say("Your armor is too cumbersome for this.")


def thrust(t: Context, attacker: Creature, victim: Creature, weapon: Item) -> None:
    """One blow with a polearm."""
    strike_from_afar(t, Blow(attacker, victim, THRUST, 0, weapon))


def strike_from_afar(t: Context, blow: Blow) -> None:
    """From too far off for the victim's body to answer."""
    attacker, victim = blow.attacker, blow.victim
    if _open_hostilities(t, attacker, victim):
        _swing(t, blow, to_hit.for_the_round(t, attacker, victim), 0)


def _changes_weapon(t: Context, who: Creature, attack: Attack) -> bool:
    armed = attack.method == "weapon" and who is not t.you
    return armed and arms.ready(t, who, arms.best_melee_weapon(t, who))


def _swing(t: Context, blow: Blow, base: int, index: int) -> bool:
    attacker, victim = blow.attacker, blow.victim
    if not connects(t, blow, base, index):
        return False
    if blow.weapon and _is_breakable_tool(t, blow.weapon):
        _break_over(t, blow, items.consume(t, attacker, blow.weapon))
    elif _weigh(t, blow, index):
        _land(t, blow)
    else:
        tell(t, "{A:'s} blow passes harmlessly through {b}.", attacker, victim)
        attitudes.provoke(t, victim, attacker)
    return True


def _is_breakable_tool(t: Context, item: Item) -> bool:
    kind = t.kind(item)
    return kind.weapon is None and kind.armor is None and objects.is_fragile(t, item)


def _break_over(t: Context, blow: Blow, item: Item) -> None:
    if breakage.is_spent_by_hitting(t, item):
        splashes.burst_on(t, item, blow.victim, blow.attacker)
        return
    breakage.smash(t, item, blow.victim.spot, blow.attacker)
    harm.hurt(t, blow.victim, 1, blow.cause(t))
    attitudes.provoke(t, blow.victim, blow.attacker)


def _weigh(t: Context, blow: Blow, index: int) -> bool:
    """Work out the damage. Returns whether the blow met anything solid."""
    weighed = t.dice.merged(lambda: heft.weigh(t, blow, index))
    if weighed:
        blow.damage, blow.material, blow.solid = weighed
    return weighed is not None


def _engaged(t: Context, attacker: Creature, victim: Creature) -> bool:
    present = movement.is_here(t, attacker) and movement.is_here(t, victim)
    return present and ground.are_in_touch(attacker, victim) and not has(t, attacker, "paralysed")


def _open_hostilities(t: Context, attacker: Creature, victim: Creature) -> bool:
    if exposure.is_sheltered(t, victim, attacker):
        return False
    if has(t, victim, "invulnerable"):
        tell(t, "{A} starts to attack {b}, and thinks better of it.", attacker, victim)
        return False
    if victim.engulfed and victim.held_by != attacker.id:
        return False
    t.disturb(victim)
    _break_cover(t, attacker, victim)
    _answer_for_it(t, attacker, victim)
    return True


def _break_cover(t: Context, attacker: Creature, victim: Creature) -> None:
    if movement.unmask(t, attacker) and attacker is not t.you:
        tell(t, "{It} was hiding there!", attacker, it=names.a(t, attacker))
    movement.unmask(t, victim)
    stranger = victim if attacker is t.you else attacker
    if t.you in (attacker, victim) and not stranger.engulfed and not perceives(t, stranger):
        knowledge.mark_unseen(t, stranger.spot)


def _answer_for_it(t: Context, attacker: Creature, victim: Creature) -> None:
    """Only the hero has honour to lose, or an engraving."""
    if attacker is t.you:
        honour.judge_attack(t, victim)
        break_faith(t, victim)
        engravings.scuff(t, attacker.spot, 3)


def break_faith(t: Context, victim: Creature) -> None:
    """Elbereth does not shelter a hero who attacks from it."""
    spot = t.you.spot
    sheltering = engravings.respects_elbereth(t, victim) or victim.attitude == "peaceful"
    if engravings.says_elbereth(t, spot) and sheltering:
        behold(
            t, "You feel like a hypocrite. The engraving fades.", felt="You feel like a hypocrite."
        )
        del t.level.engravings[spot]
        growth.shift_record(t, -5 if t.hero.faith.record > 5 else -t.dice.die(5))


def target_number(
    t: Context, attacker: Creature, victim: Creature, weapon: Item | None, base: int
) -> int:
    if attacker is t.you:
        return to_hit.hero_melee(t, victim, weapon)
    return base + to_hit.weapon_bonus(t, weapon, victim)


def _miss(t: Context, attacker: Creature, victim: Creature) -> None:
    template = "{A} misses." if victim is t.you else "{A} {a:miss} {b}."
    if attacker is t.you and not t.world.options.verbose:
        template = "You miss it."
    tell(t, template, attacker, victim, unseen=_scuffle(t))
    attitudes.provoke(t, victim, attacker)


def _scuffle(t: Context) -> str:
    """The sound of a fight out of sight, though not at every blow."""
    if t.world.turn - t.hero.lately.heard_fight_at <= 10:
        return ""
    t.hero.lately.heard_fight_at = t.world.turn
    return "You hear some noises."


def _land(t: Context, blow: Blow) -> None:
    attacker, victim, weapon = blow.attacker, blow.victim, blow.weapon
    jousts = knocking.jousts(t, blow)
    _announce(t, blow, jousts)
    if blow.material:
        contact.flinch(t, victim, blow.material)
    if weapon:
        _lend_weapon(t, blow, weapon)
    if not victim.dead:
        HITS[blow.attack.harm](t, blow)
    attitudes.provoke(t, victim, attacker)
    if weapon and t.kind(weapon).impact == "repel-undead":
        missiles.repel(t, victim)
    if has(t, victim, "asleep") and t.dice.one_in(10):  # a monster has been woken already
        status.end(t, victim, "asleep")
    aftermath.follow_through(t, blow)
    cleaving.after_hit(t, blow)
    triggers.after_a_blow(t, attacker, victim, blow.impact(t))
    if jousts and weapon:
        knocking.unseat(t, blow, weapon)
    elif blow.solid and not weapon:
        knocking.stagger(t, blow)


def _lend_weapon(t: Context, blow: Blow, weapon: Item) -> None:
    """Whatever the weapon does besides damage."""
    if blow.solid:
        sundering.shatter_guard(t, blow, weapon)
    artifact_blows.strike(t, blow, weapon)
    if objects.is_petrifying(t, weapon):
        cause = names.by(t, blow.attacker, f"{weapon.species} corpse", "petrified")
        petrification.begin(t, blow.victim, cause)
    if t.you in (blow.attacker, blow.victim):
        glass.jar_some_armor(t, blow.victim)
        glass.jar(t, blow.attacker, weapon)


def _announce(t: Context, blow: Blow, jousts: bool) -> None:
    if _speaks_for_itself(t, blow):
        return
    if blow.solid and blow.weapon and damage.is_backstab(t, blow.weapon, blow.victim):
        t.say(f"You strike {names.the(t, blow.victim)} from behind!")
    elif jousts:
        tell(t, "{A} {a:joust} {b}!", blow.attacker, blow.victim, unseen=_scuffle(t))
    elif blow.attack.method == "tentacle":
        tell(t, "{A:'s} tentacles suck at {b}!", blow.attacker, blow.victim, unseen=_scuffle(t))
    else:
        _tell_of_hit(t, blow, CONTACT[blow.attack.method])


def _speaks_for_itself(t: Context, blow: Blow) -> bool:
    return blow.attack.harm in _SPEAK_FOR_THEMSELVES and (blow.victim is t.you or not blow.damage)


def _tell_of_hit(t: Context, blow: Blow, verb: str) -> None:
    """In the three shapes that players' message patterns expect."""
    attacker, victim = blow.attacker, blow.victim
    if victim is t.you:
        tell(t, f"{{A}} {{a:{verb}}}{' you' if verb == 'touch' else ''}!", attacker, victim)
    elif attacker is not t.you:
        tell(t, f"{{A}} {{a:{verb}}} {{b}}.", attacker, victim, unseen=_scuffle(t))
    elif blow.damage < victim.hp or blow.attack.harm != "physical":
        verb = _own_verb(t, blow) if blow.attack.method == "weapon" else verb
        told = f"You {verb} {names.the(t, victim)}{'!' if blow.damage > 4 else '.'}"
        t.say(told if t.world.options.verbose else "You hit it.")


def _own_verb(t: Context, blow: Blow) -> str:
    style = role(t).fighting
    return style.verb if blow.weapon else style.unarmed_verb or style.verb


def _hug(t: Context, blow: Blow, run: int, earlier: Sequence[Attack]) -> int:
    """It needs no roll, but a hold, or hits with the two blows before it, if there are two."""
    attacker, victim, hug = blow.attacker, blow.victim, blow.attack
    holding, body = attacker.holding == victim.id, t.species(victim)
    needed = min(2, sum(each.method in CONTACT for each in earlier))
    if not holding and (run < needed or grips.slips_off(t, attacker, victim)):
        return 0
    touching = contact.striking_with(t, attacker, "hug")
    blow.damage, material = damage.bare(t, attacker, touching, victim, hug.dice(t.dice))
    grips.squeeze(t, blow)
    if material:
        contact.flinch(t, victim, material)
    HITS[hug.harm](t, blow)
    attitudes.provoke(t, victim, attacker)
    triggers.after_a_blow(t, attacker, victim, blow.impact(t))
    passives.answer(t, victim, attacker, True, None, "hug", body)
    return run + 1


def has_further_attacks(t: Context) -> bool:
    """Whether the hero's round has more in it than `one_blow`, such as a vampire's bite."""
    idle = ("passive", "death-burst")
    return sum(each.method not in idle for each in _repertoire(t, t.you)) > 1


def one_blow(t: Context, victim: Creature) -> None:
    """The hero's first blow alone, which the victim's body does not answer.

    It is the weapon's if the form can use one. Breath, gazes and spells are not blows, and
    digestion is taken to its end. With two weapons it is one from each.
    """
    weapon = t.you.using("weapon")
    blows = [
        (index, each) for index, each in enumerate(_repertoire(t, t.you)) if each.method in _BLOWS
    ]
    armed = [(index, each) for index, each in blows if weapon and each.method == "weapon"]
    index, attack = (armed or blows)[0]
    blow, second = Blow(t.you, victim, attack, 0, weapon if armed else None), t.you.using("offhand")
    if attack.method == "engulf":
        _gulp(t, blow, 0, index, engulfing.sweep_over)
    elif second is None:
        _swing(t, blow, 0, index)
    else:
        for hand in t.volley(2):
            if _engaged(t, t.you, victim):
                _swing(t, Blow(t.you, victim, attack, 0, second) if hand else blow, 0, index)
