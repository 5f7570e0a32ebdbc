"""The dead who get up once more, weaker, and as the friend or foe that they were."""

from palehorse.content.schema.species import Species
from palehorse.rules.context import Context
from palehorse.rules.core import attitudes, items
from palehorse.rules.making import monsters
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.places.sight import can_see, has_line
from palehorse.rules.queries.words import item_names, names
from palehorse.rules.queries.words.messages import hear, show, tell
from palehorse.state import geometry
from palehorse.state.creature import Attitude, Creature
from palehorse.state.geometry import Spot
from palehorse.state.item import Item
from palehorse.state.level import Rising

_WARNING = 4
"""The turns from its stirring to its getting up."""


def appoint(t: Context, dead: Creature, turns: int, vigour: int) -> None:
    if not dead.origin.revived and not _has_its_own_way_back(t.species(dead)):
        due, max_hp = t.world.turn + max(turns, _WARNING + 1), dead.max_hp * vigour // 100
        rising = Rising(dead.spot, dead.form, max(1, max_hp), due, dead.name, dead.attitude)
        t.level.risings += [rising] if _body(t, rising) else []


def _has_its_own_way_back(species: Species) -> bool:
    return "rider" in species.traits or "revives" in species.traits


def _whole_corpses(t: Context, spot: Spot) -> list[Item]:
    pile = items.pile_at(t, spot)
    return [item for item in pile if item.kind == t.staples.corpse and not item.remains.eaten]


def _body(t: Context, rising: Rising) -> Item | None:
    flesh = t.catalogue.species[rising.form].corpse_of or rising.form
    return next((item for item in _whole_corpses(t, rising.spot) if item.species == flesh), None)


def pass_turn(t: Context) -> None:
    for rising in list(t.level.risings):
        body = _body(t, rising)
        if body is None or rising.due <= t.world.turn:
            t.level.risings.remove(rising)
            if body:
                _get_up(t, rising, body)
        elif rising.due - t.world.turn == _WARNING:
            _stir(t, rising.spot, body)


def _stir(t: Context, spot: Spot, body: Item) -> None:
    is_near = geometry.steps_between(spot, t.you.spot) <= 2
    if can_see(t, spot):
        show(t, spot, "{It} stirs.", it=item_names.brief(t, body, "the", 1))
    elif is_near:
        hear(t, "You hear something dead shift its weight.", "Something shifts on the floor.")
    t.disturbed |= is_near


def _get_up(t: Context, rising: Rising, body: Item) -> bool:
    if ground.vacancy_near(t, t.you, rising.spot, within=2) is None:
        return False
    attitude: Attitude = "hostile" if rising.attitude == "hostile" else "peaceful"
    species = t.catalogue.species[rising.form]
    risen = monsters.spawn(t, species, rising.spot, attitude, equipped=False)
    if risen is None:
        return False
    items.lift(t, rising.spot, body, 1)
    risen.hp = risen.max_hp = rising.max_hp or max(1, risen.max_hp // 2)
    risen.name, risen.origin.revived = rising.name, True
    attitudes.rouse(t, risen)
    if rising.attitude == "tame":
        attitudes.adopt(t, risen)
    t.disturbed |= tell(t, "{It} gets up again.", risen, it=names.your(t, risen))
    return True


def hasten(t: Context, centre: Spot, radius: int) -> None:
    """One corpse on each square gets up now, whether or not it was going to."""
    for spot in [spot for spot in geometry.disc(centre, radius) if spot in t.level.piles]:
        if has_line(t, centre, spot):
            _call_up(t, spot)


def _call_up(t: Context, spot: Spot) -> None:
    for rising in t.level.risings:
        if rising.spot == spot and (body := _body(t, rising)):
            t.level.risings.remove(rising)
            _get_up(t, rising, body)
            return
    for body in _whole_corpses(t, spot):
        if not _has_its_own_way_back(t.catalogue.species[body.species]):
            _get_up(t, Rising(spot, body.species, body.remains.max_hp // 2, 0, body.name), body)
            return
