"""The rules in code that an effect may name, for what is too odd to be made of steps."""

from collections.abc import Callable

from palehorse.content.schema.effects import AnyonesRule, HerosRule, OnThings
from palehorse.rules.ailments import lycanthropy, slime
from palehorse.rules.context import Cause, Context, Refused
from palehorse.rules.core import attitudes, growth, status, training
from palehorse.rules.effects import (
    altar_finding,
    death_touch,
    detection,
    homecoming,
    leaping,
    racial_powers,
    sorcery,
    summoning,
    wishing,
)
from palehorse.rules.effects.flesh import nourishment, polymorph
from palehorse.rules.effects.potions import body, liquids
from palehorse.rules.effects.scrolls import (
    clouds,
    enchanting,
    forgetting,
    genocide,
    identifying,
    recharging,
    surroundings,
)
from palehorse.rules.effects.use import Use
from palehorse.rules.effects.zaps import (
    cancellation,
    sending,
    storms,
    touches,
    transmuting,
    tunnelling,
)
from palehorse.rules.effects.zaps.beams import OnSquare
from palehorse.rules.equipment import curses, erosion
from palehorse.rules.hazards import teleport
from palehorse.rules.making import monsters

Rule = Callable[[Context, Use], object]

_FOR_ANYONE: dict[AnyonesRule, Rule] = {
    "aggravate": lambda t, _: attitudes.aggravate(t),
    "scare": lambda t, use: attitudes.scare(t, use.target, None),
    "tame": sorcery.win_over,
    "provoke": lambda t, use: attitudes.provoke(t, use.target, use.source),
    "gain-level": body.gain_level,
    "rise": body.rise,
    "shoot-upward": body.shoot_upward,
    "weaken": sorcery.weaken,
    "sicken": liquids.sicken,
    "mercy": body.credit_mercy,
    "water": liquids.drink_water,
    "douse": liquids.douse,
    "inhale-water": liquids.inhale_water,
    "ignite": liquids.ignite_on,
    "unstone": lambda t, use: status.end(t, use.target, "stoning"),
    "petrify": sorcery.petrify,
    "slime": lambda t, use: slime.infect(t, use.target, Cause("turned into green slime")),
    "polymorph-self": polymorph.willingly,
    "transform": polymorph.unwillingly,
    "teleport": surroundings.teleport,
    "teleport-level": lambda t, use: use.reveal(t, teleport.level_teleport(t, use.target)),
    "send-away": touches.send_away,
    "enchant-weapon": enchanting.enchant_weapon,
    "enchant-armor": enchanting.enchant_armor,
    "destroy-armor": enchanting.destroy_armor,
    "curse": lambda t, use: curses.curse_pack(t, use.target),
    "remove-curse": enchanting.remove_curse,
    "burn-armor": lambda t, use: erosion.erode_armor(t, use.target, "burn"),
    "fire": surroundings.fire,
    "earth": surroundings.earth,
    "strike": touches.strike,
    "free": touches.free,
    "probe": touches.probe,
    "snare": touches.snare,
    "rebuke-undead": touches.turn_undead,
    "drain": touches.drain_life,
    "cancel": cancellation.cancel_creature,
    "soften": cancellation.soften_creature,
    "digging": sending.dig,
    "loosen-rock": tunnelling.loosen_rock,
    "fireball": sending.fireball,
    "insects": sorcery.insects,
    "nasties": lambda t, use: summoning.nasties(t, use.source),
    "clone": sorcery.clone,
    "raise-undead": lambda t, use: monsters.raise_undead(t, use.target.spot),
    "touch-of-death": death_touch.cast,
    "steady": nourishment.steady,
    "fade": nourishment.fade,
}
_FOR_THE_HERO: dict[HerosRule, Rule] = {
    "gain-ability": body.gain_ability,
    "restore-ability": body.restore_ability,
    "restore-a-point": body.restore_a_point,
    "enlightenment": body.enlightenment,
    "juice": body.juice,
    "protection": body.protection,
    "detect-monsters": detection.detect_monsters,
    "detect-objects": detection.detect_objects,
    "detect-gold": detection.detect_gold,
    "detect-food": detection.detect_food,
    "detect-unseen": detection.detect_unseen,
    "magic-mapping": detection.magic_mapping,
    "clairvoyance": detection.clairvoyance,
    "identify": identifying.identify,
    "charging": recharging.charging,
    "confuse-monster": surroundings.confuse_monster,
    "create-familiar": surroundings.create_familiar,
    "taming": surroundings.taming,
    "wish": wishing.wish,
    "genocide": genocide.genocide,
    "amnesia": forgetting.amnesia,
    "punishment": surroundings.punishment,
    "stinking-cloud": clouds.stinking_cloud,
    "jump": leaping.by_spell,
    "spark": nourishment.spark,
    "toggle-speed": nourishment.toggle_speed,
    "learn": lambda t, _: growth.award(t, 1),
    "fortune": nourishment.fortune,
    "wolfsbane": lambda t, _: lycanthropy.cure(t),
    "brain-food": nourishment.brain_food,
    "lose-intrinsic": lambda t, _: growth.lose_intrinsic(t),
    "strain": lambda t, _: training.abuse(t, "con"),
    "fire-storm": storms.fire_storm,
    "blizzard": storms.blizzard,
    "breathe": racial_powers.breathe,
    "phase": racial_powers.phase,
    "warp-to-gold": racial_powers.warp_to_gold,
    "make-lava": racial_powers.make_lava,
    "throw-lava": racial_powers.throw_lava,
    "show-altar": altar_finding.show_altar,
    "leave-branch": homecoming.leave_branch,
}
"""These work on what only the hero has: attributes, knowledge, a god, or choices to make."""


def _only_on_the_hero(rule: Rule) -> Rule:
    def work(t: Context, use: Use) -> None:
        try:
            if use.target is t.you:
                rule(t, use)
        except Refused as refusal:
            if use.revocable:
                raise
            t.say(str(refusal))

    return work


RULES: dict[str, Rule] = {str(name): rule for name, rule in _FOR_ANYONE.items()}
RULES |= {name: _only_on_the_hero(rule) for name, rule in _FOR_THE_HERO.items()}

ON_THINGS: dict[OnThings, OnSquare] = {
    "smash": touches.smash,
    "scatter": touches.scatter,
    "open": touches.open_locks,
    "lock": touches.close_locks,
    "probe": touches.probe_square,
    "raise": touches.raise_dead,
    "drain": cancellation.drain_square,
    "cancel": cancellation.cancel_square,
    "soften": cancellation.soften_square,
    "transform": transmuting.square,
}
