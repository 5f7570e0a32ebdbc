"""How an omen ends: its herald is killed, satisfied or lost."""

from palehorse.content.grammar import capital
from palehorse.content.schema.omens import Omen
from palehorse.levels.omens import onset
from palehorse.rules.context import Context
from palehorse.rules.core import death, items, knowledge
from palehorse.rules.effects import chains
from palehorse.rules.effects.use import Use
from palehorse.rules.queries import objects
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.places.sight import can_see
from palehorse.rules.queries.words.pages import show_page
from palehorse.rules.quest import heralds
from palehorse.state.creature import Creature
from palehorse.state.level import Shadow


def watch(t: Context, shadow: Shadow) -> None:
    """After the hero has acted, and again after the monsters have."""
    omen, herald = t.catalogue.omens[shadow.omen], ground.by_id(t, shadow.herald)
    if not shadow.herald:
        onset.call_down(t, shadow.omen)
    elif shadow.slain:
        _reward(t, omen, omen.slain)
    elif herald is None or herald.attitude != "hostile":
        _recall(t, shadow)
        _lift(t, omen)
        t.alert(f"{capital(omen.title)} has lost its herald, and thins away.")
    else:
        heralds.keep_post(t, shadow, omen, herald)
        _weigh_terms(t, shadow, omen, herald)


def _weigh_terms(t: Context, shadow: Shadow, omen: Omen, herald: Creature) -> None:
    before, shadow.wanting = shadow.wanting, heralds.wanting(t, shadow, omen, herald)
    if omen.terms is None:
        return
    if omen.terms.when == "filled" and shadow.wanting > 0 and can_see(t, shadow.beside):
        t.level.traps[shadow.beside].seen = True
    if shadow.wanting <= 0:
        _send_off(t, shadow, omen.terms.when, herald)
        _reward(t, omen, omen.terms.told)
    elif shadow.wanting < before and omen.terms.short:
        t.say(omen.terms.short.format(amount=shadow.wanting))


def _send_off(t: Context, shadow: Shadow, when: str, herald: Creature) -> None:
    if when == "filled":
        t.level.traps.pop(shadow.beside, None)
        items.bury_pile(t, shadow.beside)
        if who := ground.creature_at(t, shadow.beside):
            who.trapped = 0
    items.carry_off(t, herald)
    death.remove(t, herald)


def _recall(t: Context, shadow: Shadow) -> None:
    """One that has fallen or been teleported off its level turns up on no other."""
    for bound in t.world.migrants.values():
        bound[:] = [who for who in bound if who.id != shadow.herald or _bears_a_relic(t, who)]


def _bears_a_relic(t: Context, who: Creature) -> bool:
    return any(objects.is_indestructible(t, item) for item in objects.nested(who.pack))


def _lift(t: Context, omen: Omen) -> None:
    t.level.shadow, t.level.lifted, t.level.risings = None, omen.name, []
    onset.refresh_stats(t)


def _reward(t: Context, omen: Omen, how: str) -> None:
    _lift(t, omen)
    show_page(t, f"{capital(omen.title)} lifts", [how, omen.verdict])
    if omen.feat:
        knowledge.achieve(t, omen.feat)
    chains.work(t, omen.reward, Use(t.you, "nature"))
