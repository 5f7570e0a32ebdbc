"""The bot takes the first plan, of its most pressing concern, that has not just been refused."""

from collections.abc import Callable
from typing import Any

from palehorse.api import Answer, Command, Question, View, YesNo
from palehorse.bot.reference import (
    feeding,
    fighting,
    handling,
    journey,
    lanes,
    looting,
    noting,
    outfitting,
    rite,
    spoilers,
    survival,
    wishing,
)
from palehorse.bot.reference.notebook import Notebook
from palehorse.bot.reference.plans import Plan, Plans, reply
from palehorse.bot.reference.situation import Now

_WAIT = Plan("search", "at a loss")
_MOST_DEATHS = 4000
"""By then it is buried under more than it can ever kill."""


def _finish_the_rite(now: Now) -> Plans:
    return rite.perform(now) if rite.is_under_way(now) else iter(())


_CONCERNS: tuple[Callable[[Now], Plans], ...] = (
    survival.cure,
    survival.escape_death,
    feeding.stave_off_hunger,
    survival.stay_sheltered,
    lanes.sow_conflict,
    lanes.charm_the_crowd,
    lanes.hasten,
    survival.break_out,
    _finish_the_rite,
    looting.loot_here,
    outfitting.arm,
    outfitting.dress,
    looting.seize_the_amulet,
    fighting.fight,
    survival.darken,
    wishing.wish,
    handling.mind_curses,
    handling.come_down,
    fighting.meet,
    feeding.eat_the_fallen,
    outfitting.improve,
    rite.fit_candles,
    looting.lighten,
    survival.recover,
    looting.fetch,
    journey.press_on,
    fighting.lash_out,
)


class ReferenceBot:
    def __init__(self) -> None:
        self.why = ""
        """What it is up to, for anyone who is watching."""
        self._notes, self._plan, self._left = Notebook(), _WAIT, _WAIT
        self._now: Now | None = None
        self._moves, self._refused = -1, set[Plan]()

    def act(self, view: View, said: list[str]) -> Command:
        spoilers.consult(view)
        before, now = self._now, Now(view, self._notes)
        noting.take_note(now, before or now, self._plan, said or [""] * (before is None))
        if view.moves != self._moves:
            self._moves, self._refused = view.moves, set()
        plans = (plan for concern in _CONCERNS for plan in concern(now))
        plan = next((plan for plan in plans if self._may_try(now, plan)), _WAIT)
        self._refused.add(plan)
        if plan.pause:
            self._notes.paused[plan, now.place, now.spot] = now.turn + plan.pause
        now.keep()
        self._now, self._plan, self._left, self.why = now, plan, plan, plan.why
        return plan.command()

    def _may_try(self, now: Now, plan: Plan) -> bool:
        paused = plan.pause and self._notes.paused.get((plan, now.place, now.spot), 0) > now.turn
        return plan not in self._refused and not paused

    def answer(self, view: View, question: Question[Any]) -> Answer:
        spoilers.consult(view)
        if "do you wish" in question.prompt:
            wish = self._left.text if self._plan.why == "wishing" else ""
            wish = wish or wishing.choice(Now(view, self._notes))
            self._notes.wished[wish] += 1
            self._notes.last_wish = wish
            self._left = self._left._replace(text="")
            return wish
        if isinstance(question, YesNo) and question.topic == "die":
            self._notes.deaths += 1
            return "y" if self._notes.deaths > _MOST_DEATHS else "n"
        if "want to genocide" in question.prompt and not self._left.text:
            return wishing.victim(Now(view, self._notes), question.prompt)
        answer, self._left = reply(self._left, question)
        return answer
