"""Steps, jumps, and attacking what is in the way."""

from typing import Final, NoReturn

from palehorse.content.grammar import an, capital
from palehorse.content.groups import CONFINED
from palehorse.content.terrain import LIQUIDS, OPEN, SKY, Terrain
from palehorse.rules.actions.moving import doorways, pushing, shouldering
from palehorse.rules.combat import ambush, melee
from palehorse.rules.combat.harms import grips
from palehorse.rules.context import Blocked, Context, Manner, Refused
from palehorse.rules.core import attitudes, holds, knowledge, movement, status, training
from palehorse.rules.effects import leaping
from palehorse.rules.making import monsters
from palehorse.rules.queries import artifacts, load, pinning
from palehorse.rules.queries.attributes import attribute
from palehorse.rules.queries.places import footing, ground
from palehorse.rules.queries.places.senses import perceives
from palehorse.rules.queries.traits import has, has_any, is_airborne, is_helpless
from palehorse.rules.queries.words import names
from palehorse.rules.queries.words.messages import tell
from palehorse.rules.questions import WhichWay
from palehorse.rules.rolls.combat import calls_for_help
from palehorse.rules.terrain import arrival, digging, engravings, weathering
from palehorse.rules.traps import holding
from palehorse.rules.upkeep import hunger
from palehorse.state import geometry
from palehorse.state.creature import Creature
from palehorse.state.geometry import STEP, STEPS, Spot, Step

_TRACK_LENGTH: Final = 50
_NIMBLE: Final = 10
_EDGES: Final = LIQUIDS | {Terrain.AIR}
_WHICH_WAY: Final = WhichWay()
_OFFENSIVE: Final = (*melee.CONTACT, "engulf", "explode")


def heading(t: Context) -> Step:
    direction = t.need(_WHICH_WAY)
    if direction not in STEP:
        raise Refused("Pick one of the eight directions.")
    return STEP[direction]


def is_unsteady(t: Context) -> bool:
    return has(t, t.you, "stunned") or has(t, t.you, "confused")


def stagger(t: Context, step: Step) -> Step:
    """The way that the hero really goes. Inside a monster, every way leads to it."""
    if t.you.engulfed and (engulfer := ground.engulfer(t)):
        return engulfer.spot - t.you.spot
    if has(t, t.you, "stunned") or (has(t, t.you, "confused") and t.dice.one_in(5)):
        return t.dice.pick(STEPS)
    return step


def move_carefully(t: Context) -> None:
    walk(t, heading(t), "careful")


def fight(t: Context) -> None:
    spot = t.you.spot + stagger(t, heading(t))
    if monster := t.level.monster_at(spot):
        strike(t, monster)
    else:
        _swing_at_nothing(t, spot)


def walk(t: Context, step: Step, manner: Manner = "walk") -> None:
    you, level = t.you, t.level
    if t.hero.burden >= load.OVERLOADED:
        raise Refused("You collapse under your load.")
    step = stagger(t, step)
    spot = you.spot + step
    monster = level.monster_at(spot)
    if ground.is_held(you) and not _is_holder(t, monster) and not pull_free(t):
        return
    if monster and not (is_safe_pet(t, monster) and perceives(t, monster) and not is_unsteady(t)):
        _bump(t, monster, spot, manner)
    elif not monster and spot in level.memory.unseen and manner == "walk":
        _swing_at_nothing(t, spot)
    elif you.trapped:
        holding.struggle(t, step)
    elif (you.mount or has_any(t, you, CONFINED)) and (pinned := pinning.why_pinned(t, you)):
        t.alert(pinned)
    elif excuse := _cannot_step(t, step):
        raise Refused(excuse)
    elif you.mount and is_helpless(t, you.mount):
        t.alert(f"{capital(names.your(t, you.mount))} will not move.")
    elif _chews_through(t, spot):
        _chew(t, spot)
    elif level.terrain[spot] == Terrain.CLOSED_DOOR and not ground.fits(t, you, spot):
        _meet_door(t, spot)
    elif level.terrain[you.spot] in SKY and _flails(t):
        t.alert("You flail in the air, and get nowhere.")
    else:
        _advance(t, step, monster, manner)


def is_safe_pet(t: Context, who: Creature) -> bool:
    """Walking into it swaps places, and is no attack."""
    return who.pet is not None and t.world.options.safe_pet


def _flails(t: Context) -> bool:
    adrift = ground.is_in_the_sky(t, t.you.spot) and not is_airborne(t, t.you)
    return adrift and t.dice.chance(3, 4)


def _cannot_step(t: Context, step: Step) -> str:
    if not t.species(t.you).speed:
        return "You are rooted to the spot."
    straight = step in geometry.DIAGONAL and has(t, t.you, "orthogonal")
    return "You can't move diagonally in this form." if straight else ""


def _chews_through(t: Context, spot: Spot) -> bool:
    you = t.you
    if t.level.terrain[spot] == Terrain.BARS:
        return has(t, you, "eats-bars") and "hard-walls" not in t.level.flags
    return has(t, you, "tunnels") and not has(t, you, "needs-pick") and digging.is_diggable(t, spot)


def _chew(t: Context, spot: Spot) -> None:
    bars = t.level.terrain[spot] == Terrain.BARS
    (weathering.dissolve_bars if bars else digging.dig_through)(t, spot)
    knowledge.feel(t, spot)


def _advance(t: Context, step: Step, pet: Creature | None, manner: Manner) -> None:
    you, level = t.you, t.level
    start, spot = you.spot, you.spot + step
    if not OPEN[level.terrain[spot]] and not ground.fits(t, you, spot):
        _meet_wall(t, spot)
    if bar := ground.diagonal_bar(t, you, start, step):
        raise Refused(bar)
    if level.memory.terrain[spot] in _EDGES and manner == "walk":
        _mind_the_edge(t, spot)
    if spot in level.traps and manner == "walk" and t.world.options.guard_traps:
        _mind_the_trap(t, spot)
    if level.has_boulder(spot) and not footing.passes_through_boulders(t):
        knowledge.feel(t, spot)
        pushing.push(t, spot, step)
    if pet and not _makes_way(t, pet):
        return
    t.walked = True
    if you.mount and t.dice.one_in(100):
        training.practise(t, "riding")
    t.hero.track.append(start)
    del t.hero.track[:-_TRACK_LENGTH]
    if start in level.engravings and ground.reaches_floor(t):
        engravings.scuff(t, start, t.dice.die(5))
    _go(t, spot, pet, manner)


def _meet_wall(t: Context, spot: Spot) -> NoReturn:
    is_bars = t.level.terrain[spot] == Terrain.BARS
    if not is_bars and t.world.options.mention_walls:
        knowledge.feel(t, spot)
        is_rock = t.level.terrain[spot] == Terrain.STONE
        raise Refused(f"It's {'solid stone' if is_rock else an(ground.terrain_name(t, spot))}.")
    if not is_bars and knowledge.knows_to_be_bare(t, spot):
        raise Blocked
    knowledge.feel(t, spot)
    raise Refused("You can't get through the bars." if is_bars else "")


def _go(t: Context, spot: Spot, pet: Creature | None, manner: Manner) -> None:
    you, captive = t.you, t.you.holding and ground.captive(t, t.you)
    if pet:
        if t.hero.occupation is None:
            t.say(f"You swap places with {names.your(t, pet)}.")
        movement.swap(t, you, pet, manner)
    else:
        movement.arrive(t, you, spot, manner)
    if captive and not captive.dead:
        _release(t, captive)
    if arrival.slip_on_ice(t, you):
        t.alert("You slip on the ice.")
        status.give(t, you, "occupied", 2)


def _mind_the_edge(t: Context, spot: Spot) -> None:
    sheer = t.level.terrain[spot] == Terrain.AIR and not is_airborne(t, t.you)
    perilous = sheer or not ground.is_safe(t, t.you, spot)
    if perilous and not is_unsteady(t) and ground.has_floor(t, t.you.spot):
        raise Refused(f"You stop at the edge of the {ground.surface(t, spot)}. Step in with m.")


def _mind_the_trap(t: Context, spot: Spot) -> None:
    trap = t.level.traps[spot]
    meant = trap.leads_to or t.level.has_boulder(spot) or is_unsteady(t)
    feared = footing.is_feared(t, trap) and not meant
    if feared and not t.confirm(f"Really step onto that {trap.kind}?"):
        raise Refused


def _makes_way(t: Context, pet: Creature) -> bool:
    stuck = pet.trapped or pet.tail or has(t, pet, "paralysed") or not t.species(pet).speed
    stuck = stuck or pet.held_by not in (0, t.you.id)
    habitable = ground.fits(t, pet, t.you.spot) and ground.is_safe(t, pet, t.you.spot)
    if stuck or not habitable or (t.hero.occupation is None and t.dice.one_in(7)):
        t.alert(f"You stop. {capital(names.your(t, pet))} is in the way.")
        return False
    return True


def _is_holder(t: Context, monster: Creature | None) -> bool:
    return monster is not None and monster.holding in (t.you.id, ground.bearer(t.you).id)


def pull_free(t: Context) -> bool:
    """Returns whether nothing holds the hero or their steed any longer."""
    for who in filter(None, (t.you, t.you.mount)):
        if (holder := ground.holder(t, who)) and not grips.pull_free(t, who):
            t.disturbed = tell(t, "{A} cannot escape from {b}!", who, holder)
            return False
    return True


def let_go(t: Context) -> None:
    if captive := ground.captive(t, t.you):
        _release(t, captive)


def _release(t: Context, captive: Creature) -> None:
    template = "You let {b} out." if captive.engulfed else "You let go of {b}."
    holds.let_go(t, t.you)
    tell(t, template, t.you, captive)


def _meet_door(t: Context, spot: Spot) -> None:
    knowledge.feel(t, spot)
    if is_unsteady(t) or has(t, t.you, "fumbling"):
        t.alert("You walk into the door.")
    elif t.world.options.autoopen:
        doorways.pull_open(t, spot)
    elif has(t, t.you, "blind") or attribute(t, "dex") < _NIMBLE:
        t.alert("You walk into the door.")
    else:
        raise Refused("That door is closed.")


def _bump(t: Context, monster: Creature, spot: Spot, manner: Manner) -> None:
    t.disturbed = True
    if has(t, monster, "hidden") and not perceives(t, monster):
        ambush.blunder_into(t, monster)
    elif not perceives(t, monster) and spot not in t.level.memory.unseen and not t.you.engulfed:
        t.say("Wait! There is something there that you can't see!")
        knowledge.mark_unseen(t, spot)
    elif manner == "careful" and shouldering.is_possible(t, monster):
        shouldering.shoulder_past(t, monster)
    elif manner == "careful":
        raise Refused(f"You would walk into {names.a(t, monster)}.")
    else:
        confirm_attack(t, monster)
        strike(t, monster)


def confirm_attack(t: Context, monster: Creature) -> None:
    aware = perceives(t, monster) and not is_unsteady(t) and not has(t, t.you, "hallucinating")
    if monster.attitude == "peaceful" and artifacts.has_quirk(
        t, t.you.using("weapon"), "bloodthirsty"
    ):
        t.say("Your blade does not wait to be asked!")
    elif (
        monster.attitude != "hostile"
        and aware
        and t.world.options.confirm
        and not t.confirm(f"Really attack {names.the(t, monster)}?", "attack")
    ):
        raise Refused


def why_not_strike(t: Context) -> str:
    if t.hero.burden >= load.OVERTAXED:
        return "You can't fight under such a load."
    is_harmless = all(attack.method not in _OFFENSIVE for attack in t.species(t.you).attacks)
    return "You have no way to attack in this form." if is_harmless else ""


def strike(t: Context, monster: Creature) -> None:
    you = t.you
    if excuse := why_not_strike(t):
        raise Refused(excuse)
    hunger.burn(t)
    training.exercise(t, "str")
    step = monster.spot - you.spot
    sweeps = artifacts.has_quirk(t, you.using("weapon"), "cleaves")
    sweeps = sweeps and not you.held_by and not you.using("offhand")
    arc = (
        [you.spot + geometry.turned(step, n) for n in (-1, 0, 1)]
        if sweeps and step in STEPS
        else []
    )
    for victim in ground.everyone_in(t, arc) or [monster]:
        melee.attack(t, you, victim)
    if has(t, you, "gates") and not you.using("weapon") and t.dice.fold(calls_for_help, 13):
        _gate_a_friend(t)


def _gate_a_friend(t: Context) -> None:
    if demon := monsters.summon(t, t.you.form, t.you.spot):
        t.say("One of your kind steps out of the air to help.")
        attitudes.tame(t, demon)


def _swing_at_nothing(t: Context, spot: Spot) -> None:
    knowledge.feel(t, spot)
    solid = not OPEN[t.level.terrain[spot]]
    target = "the boulder" if t.level.has_boulder(spot) else f"the {ground.terrain_name(t, spot)}"
    t.alert(
        f"You attack {target}, to no effect."
        if solid or t.level.has_boulder(spot)
        else "You attack thin air."
    )


def jump(t: Context) -> None:
    if not has(t, t.you, "jumps"):
        raise Refused("You can't jump very far.")
    leaping.by_legs(t)
