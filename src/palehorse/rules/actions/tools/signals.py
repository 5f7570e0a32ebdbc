"""Whistles and bells."""

from palehorse.content.schema.effects import Beam
from palehorse.content.terms import BLESSED, CURSED, UNCURSED
from palehorse.rules.context import Context
from palehorse.rules.core import alter, attitudes, knowledge, movement
from palehorse.rules.effects import chains, detection
from palehorse.rules.effects.use import Use
from palehorse.rules.effects.zaps import beams
from palehorse.rules.equipment import shackles
from palehorse.rules.making import monsters
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.places.senses import perceives, trusts_eyes
from palehorse.rules.queries.places.sight import in_line_of_sight
from palehorse.rules.queries.words import names
from palehorse.rules.queries.words.messages import hear, say_of, tell
from palehorse.rules.queries.words.sights import behold_of
from palehorse.rules.quest import invocation
from palehorse.state import geometry
from palehorse.state.geometry import INSIDE
from palehorse.state.item import Item

_OPENING = Beam("free", "open")


def blow(t: Context, whistle: Item) -> None:
    hear(t, "You produce a high whistling sound.", "Air rushes through the whistle.")
    attitudes.make_noise(t, t.you.spot, 20 * t.you.level)


def call_pets(t: Context, whistle: Item) -> None:
    if whistle.blessing == CURSED and t.dice.one_in(2):
        blow(t, whistle)
        return
    hear(t, "You produce a strange whistling sound.", "Air rushes through the whistle.")
    for pet in [who for who in t.level.monsters.values() if who.pet]:
        if (spot := ground.vacancy_near(t, pet, t.you.spot)) is not None:
            movement.arrive(t, pet, spot, "jump")
            if perceives(t, pet):
                knowledge.recognise(t, whistle)


def blow_leaf(t: Context, leaf: Item) -> None:
    if leaf.blessing != BLESSED:
        blow(t, leaf)
        return
    call_pets(t, leaf)
    if t.dice.one_in(49):
        behold_of(t, leaf, "{It} {it:glow} brown.")
        alter.bless(t, leaf, UNCURSED, seen=trusts_eyes(t))


def ring(t: Context, bell: Item) -> None:
    say_of(t, bell, "You ring {it}.")
    attitudes.make_noise(t, t.you.spot, 20 * t.you.level)
    if bell.blessing == CURSED and t.dice.one_in(4):
        nymph = monsters.spawn(t, monsters.random_species(t, "n"), t.you.spot, equipped=False)
        if nymph:
            attitudes.wake(t, nymph)
            tell(t, "{It} answers.", nymph, it=names.a(t, nymph))


def ring_to_open(t: Context, bell: Item) -> None:
    say_of(t, bell, "You ring {it}.")
    if bell.charges <= 0:
        hear(t, "It makes no sound.", "It hangs dead in your hand.")
        return
    bell.charges -= 1
    use = Use(t.you, "tool", bell, bell.blessing)
    if use.cursed:
        monsters.raise_undead(t, t.you.spot)
    elif invocation.is_on_the_square(t):
        hear(t, "It gives a shrill note that does not die away.", "It quivers, and does not stop.")
        t.hero.lately.rang_at = t.world.turn
        use.reveal(t)
    elif use.blessed:
        use.reveal(t, shackles.release(t))
        for spot in filter(INSIDE.__getitem__, geometry.disc(t.you.spot, 8)):
            if in_line_of_sight(t, spot):
                beams.touch(t, chains.beam_of(_OPENING), use, spot)
    else:
        detection.detect_unseen(t, use)
    attitudes.make_noise(t, t.you.spot, 20 * t.you.level)
