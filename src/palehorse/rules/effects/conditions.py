"""The words that a step's `only` and `unless` may use. Any other is a trait of the target."""

from collections.abc import Callable, Iterable
from typing import Final

from palehorse.content.schema.effects import Conditions
from palehorse.content.terrain import Terrain
from palehorse.rules.context import Context
from palehorse.rules.core import attitudes
from palehorse.rules.effects.use import Use
from palehorse.rules.hazards import elements
from palehorse.rules.queries import sides
from palehorse.rules.queries.attributes import attribute
from palehorse.rules.queries.places import ground, watchers
from palehorse.rules.queries.places.sight import in_line_of_sight
from palehorse.rules.queries.traits import is_helpless, is_unholy, traits_of
from palehorse.rules.queries.words.sparkle import sparkle
from palehorse.state.geometry import steps_between

_RETINUE: Final = 3
_NIMBLE: Final = 12


def _is_at_war(t: Context, use: Use) -> bool:
    return use.source.attitude == "hostile" and in_line_of_sight(t, use.source.spot)


def _is_alone(t: Context, use: Use) -> bool:
    return sum(who.form == use.target.form for who in t.level.monsters.values()) == 1


def _is_attended(t: Context, use: Use) -> bool:
    who = use.target
    near = [each for each in t.level.monsters.values() if steps_between(each.spot, who.spot) <= 7]
    return sum(each is not who and each.attitude == who.attitude for each in near) >= _RETINUE


def _is_a_statue(t: Context, use: Use) -> bool:
    who = use.target
    top = t.level.piles[who.spot][-1] if who.dead and who.spot in t.level.piles else None
    return top is not None and top.kind == t.staples.statue and top.species == who.form


CIRCUMSTANCES: Final[dict[str, Callable[[Context, Use], bool]]] = {
    "blessed": lambda t, use: use.blessed,
    "uncursed": lambda t, use: not use.blessing,
    "cursed": lambda t, use: use.cursed,
    "muddled": lambda t, use: use.confused,
    "lit": lambda t, use: use.item is not None and use.item.lit,
    "upward": lambda t, use: use.aim == "up",
    "at-war": _is_at_war,
    "hero": lambda t, use: use.target is t.you,
    "monster": lambda t, use: use.target is not t.you,
    "self": lambda t, use: use.target is use.source,
    "tame": lambda t, use: use.target.attitude == "tame",
    "hostile": lambda t, use: use.target.attitude == "hostile",
    "hurt": lambda t, use: use.target.hp < use.target.max_hp,
    "helpless": lambda t, use: is_helpless(t, use.target),
    "unholy": lambda t, use: is_unholy(t, use.target),
    "lifeless": lambda t, use: elements.is_lifeless(t, use.target),
    "clumsy": lambda t, use: use.target is t.you and attribute(t, "dex") < _NIMBLE,
    "in-lava": lambda t, use: t.level.terrain[use.target.spot] == Terrain.LAVA,
    "turned-to-stone": _is_a_statue,
    "attended": _is_attended,
    "alone": _is_alone,
    "among-sleepers": lambda t, _: any(is_helpless(t, who) for who in t.level.monsters.values()),
    "ally": lambda t, use: sides.are_allies(use.source, use.target),
    "foe": lambda t, use: sides.are_foes(use.source, use.target),
    "among-foes": lambda t, use: bool(sides.foes_near(t, use.target)),
    "watched": lambda t, use: watchers.is_watched(t, use.target),
    "laden": lambda t, use: use.target is not t.you and bool(use.target.pack),
    "in-passage": lambda t, use: ground.is_narrow(t, use.target.spot),
    "saves": lambda t, use: sparkle(t, use.target, attitudes.shrugs_off(t, use.target, use.power)),
}


def _each(t: Context, words: Iterable[str], use: Use) -> Iterable[bool]:
    for word in words:
        test = CIRCUMSTANCES.get(word)
        yield test(t, use) if test else word == use.means or word in traits_of(t, use.target)


def hold(t: Context, only: Conditions, unless: Conditions, use: Use) -> bool:
    """In order, so `saves` is rolled only if all before it allow."""
    return all(_each(t, only, use)) and not any(_each(t, unless, use))


def show_resistance(t: Context, words: Conditions, use: Use) -> None:
    """These words have turned an attack aside, and one may be a resistance of the target's."""
    if use.source is not use.target:
        own = traits_of(t, use.target)
        sparkle(t, use.target, any(word.endswith("-resistance") and word in own for word in words))


def is_time(t: Context, since: tuple[str, ...], until: tuple[str, ...]) -> bool:
    """Whether the hero has achieved all of the first feats, and none of the second."""
    feats = t.world.feats
    return all(feat in feats for feat in since) and not any(feat in feats for feat in until)
