"""A stampede arriving."""

from palehorse.rules.context import Context
from palehorse.rules.effects import chains
from palehorse.rules.effects.use import Use
from palehorse.rules.events import Flight, Mark
from palehorse.rules.queries.places import dust, ground
from palehorse.rules.queries.places.sight import can_see
from palehorse.rules.queries.words.messages import by_ear
from palehorse.state.level import Stampede


def draw_near(t: Context, stampede: Stampede) -> None:
    stampede.turns -= 1
    if stampede.turns > 0:
        t.disturbed |= t.you.spot in stampede.spots()
        return
    for lane in stampede.lanes:
        if marks := tuple(Mark(spot, "u", "white") for spot in lane if can_see(t, spot)):
            t.events.append(Flight(marks, trail=True))
    if dust.in_view(t):
        t.alert(by_ear(t, "The herd thunders through!", "The herd pounds through!"))
    t.level.stampede = None
    caught = ground.everyone_in(t, stampede.spots())
    for who in [each for one in caught for each in (one.mount, one) if each]:
        chains.work(t, stampede.effect, Use(who, "nature"))
