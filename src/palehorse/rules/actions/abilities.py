"""#monster: what the hero's present body can do. And #turn."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from palehorse.content.schema.effects import Power
from palehorse.content.schema.species import Attack, Method, Stunt
from palehorse.content.terms import UNCURSED
from palehorse.content.terrain import BARE, Terrain
from palehorse.content.traits import Trait
from palehorse.rules.actions.magic import casting
from palehorse.rules.actions.moving import walking
from palehorse.rules.actions.tools import medicine
from palehorse.rules.combat import special, spells
from palehorse.rules.combat.harms import gazes
from palehorse.rules.context import Context, Refused
from palehorse.rules.core import attitudes, growth, movement, status
from palehorse.rules.effects import chains, conditions, mind_blast, stunts, summoning
from palehorse.rules.effects.use import Use
from palehorse.rules.equipment import shackles
from palehorse.rules.making import traps as new_traps
from palehorse.rules.queries.attributes import race, role
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.places.senses import sees
from palehorse.rules.queries.traits import has
from palehorse.rules.questions import Menu, Row
from palehorse.rules.religion import turning
from palehorse.rules.terrain import arrival
from palehorse.state.geometry import direction_of


class Ability(NamedTuple):
    name: str
    owned: Callable[[Context], object]
    use: Callable[[Context], None]
    energy: int = 0
    aimed: bool = False


def turn_undead(t: Context) -> None:
    (turning.turn if role(t).fighting.turning else casting.turn_undead)(t)


def owned(t: Context) -> list[Ability]:
    return _racial_powers(t) + _stunts(t) + [ability for ability in ABILITIES if ability.owned(t)]


def use_ability(t: Context) -> None:
    able = owned(t)
    if not able:
        raise Refused("You have no special ability in this form.")
    picks = (
        ((0, 0),)
        if len(able) == 1
        else t.need(
            Menu(
                "Do what?",
                tuple(Row(a.name + f" ({a.energy} energy)" * bool(a.energy)) for a in able),
            )
        )
    )
    if not picks:
        raise Refused("Never mind.")
    ability = able[picks[0][0]]
    if t.hero.energy < ability.energy:
        raise Refused(f"You lack the energy to {ability.name}: that takes {ability.energy}.")
    ability.use(t)
    growth.shift_energy(t, -ability.energy)


def _racial_powers(t: Context) -> list[Ability]:
    powers = [] if t.hero.own_body else [t.catalogue.powers[name] for name in race(t).powers]
    return [
        Ability(each.label, bool, partial(_use_power, each), each.energy, each.aimed)
        for each in powers
    ]


def _use_power(power: Power, t: Context) -> None:
    use = Use(t.you, "nature", revocable=True)
    if not conditions.hold(t, power.only, (), use):
        raise Refused(power.refusal)
    if power.aimed:
        use.aim = direction_of(walking.stagger(t, walking.heading(t)))
    chains.work(t, power.effect, use)


def _stunts(t: Context) -> list[Ability]:
    stunt = t.species(t.you).stunt
    return [Ability(stunt.label, bool, partial(_wind_up, stunt), 0, stunt.aimed)] if stunt else []


def _wind_up(stunt: Stunt, t: Context) -> None:
    if not stunts.is_ready(t, t.you):
        raise Refused("You are not ready to do that again.")
    stunts.wind_up(t, t.you, stunt, walking.stagger(t, walking.heading(t)) if stunt.aimed else 1)


def _attack_by(method: Method, t: Context) -> Attack:
    attack = t.species(t.you).attack_by(method)
    assert attack is not None
    return attack


def _breathe(t: Context) -> None:
    if has(t, t.you, "strangled"):
        raise Refused("You have no breath to spare.")
    special.breathe(t, t.you, _attack_by("breath", t), walking.stagger(t, walking.heading(t)))


def _spit(t: Context) -> None:
    special.spit(t, t.you, _attack_by("spit", t), walking.stagger(t, walking.heading(t)))


def _gaze(t: Context) -> None:
    if has(t, t.you, "blind"):
        raise Refused("You can't see anything to gaze at.")
    watchers = [m for m in t.level.monsters.values() if m.attitude == "hostile" and sees(t, m)]
    t.say("You gaze about you." if watchers else "You gaze at nothing in particular.")
    attack = _attack_by("gaze", t)
    for who in watchers:
        if movement.is_here(t, who):
            gazes.gaze(t, t.you, who, attack)


def _cast(t: Context) -> None:
    """One of the form's own spells, as chance picks it."""
    if "cast" in t.you.cooldowns:
        raise Refused("You have not gathered the next spell yet.")
    foe = t.level.monster_at(t.you.spot + walking.stagger(t, walking.heading(t)))
    if foe is None:
        t.say("There is nobody there to cast at.")
        return
    walking.confirm_attack(t, foe)
    spells.cast(t, t.you, foe, _attack_by("cast", t))


def _call_pack(t: Context) -> None:
    t.say("You call on your kin.")
    for beast in summoning.call_pack(t, t.species(t.you)):
        attitudes.tame(t, beast)


def _blast(t: Context) -> None:
    t.say("You concentrate, and a wave of psychic energy pours out.")
    mind_blast.mind_blast(t, t.you)


def _hide(t: Context) -> None:
    you = t.you
    if has(t, you, "hidden"):
        raise Refused("You are already hiding.")
    if you.held_by or you.holding or you.trapped:
        raise Refused("You can't hide while you are held.")
    if not has(t, you, "hides") and you.spot not in t.level.piles:
        raise Refused("There is nothing here to hide under.")
    t.say("You pass yourself off as a strange object." if has(t, you, "mimics") else "You hide.")
    status.give(t, you, "hidden")


def _spin(t: Context) -> None:
    spot = t.you.spot
    plain = t.level.terrain[spot] in (*BARE, Terrain.DOORWAY)
    if not plain or spot in t.level.traps or not ground.reaches_floor(t):
        raise Refused("You can't spin a web here.")
    t.say("You spin a web.")
    web = new_traps.lay(t, spot, "web")
    web.seen = web.own = True


def _slip_chain(t: Context) -> None:
    if not shackles.release(t):
        raise Refused("You are not chained to anything.")


def _multiply(t: Context) -> None:
    if t.level.terrain[t.you.spot] not in (Terrain.FOUNTAIN, Terrain.WATER):
        raise Refused("There is no water here.")
    arrival.multiply(t, t.you)


def _with(*traits: Trait) -> Callable[[Context], object]:
    return lambda t: not t.species(t.you).traits.isdisjoint(traits)


ABILITIES = (
    Ability("let go", lambda t: t.you.holding, walking.let_go),
    Ability("breathe", lambda t: t.species(t.you).attack_by("breath"), _breathe, 15, aimed=True),
    Ability("spit", lambda t: t.species(t.you).attack_by("spit"), _spit, aimed=True),
    Ability("gaze", lambda t: t.species(t.you).attack_by("gaze"), _gaze, 15),
    Ability("cast a spell", lambda t: t.species(t.you).attack_by("cast"), _cast, 10, aimed=True),
    Ability("summon your kin", lambda t: t.species(t.you).pack, _call_pack, 10),
    Ability("send a mind blast", _with("mind-blast"), _blast, 10),
    Ability("hide", _with("hides", "hides-under-objects"), _hide),
    Ability("spin a web", _with("spins-webs"), _spin),
    Ability("shriek", _with("shrieks"), lambda t: mind_blast.shriek(t, t.you)),
    Ability("slip your chain", _with("nymph"), _slip_chain),
    Ability("use your horn", _with("unicorn"), lambda t: medicine.purify(t, UNCURSED)),
    Ability("multiply", _with("multiplies"), _multiply),
)
