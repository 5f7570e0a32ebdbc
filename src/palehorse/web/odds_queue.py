"""The queue for the calculator, whose work is done in another process at a low priority."""

import asyncio
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

from palehorse.content.rulesets import RulesetFiles
from palehorse.storage import workers
from palehorse.web import calculator
from palehorse.web.calculator import Query, Section
from palehorse.web.limits import Limits, Refusal

_KEPT, _NICENESS = 200, 10


class OddsQueue:
    def __init__(self, limits: Limits, ruleset: RulesetFiles) -> None:
        self._limits, self._ruleset = limits, ruleset
        self._waiting: list[str] = []
        """The address of each question."""
        self._pool: ProcessPoolExecutor | None = None
        self._answered: dict[tuple[tuple[str, str], ...], list[Section] | str] = {}

    async def ask(self, query: Query, address: str) -> list[Section] | str:
        key = tuple(sorted(query.items()))
        if key not in self._answered:
            found = await self._work_out(query, address)
            if len(self._answered) >= _KEPT:
                del self._answered[next(iter(self._answered))]
            self._answered[key] = found
        return self._answered[key]

    async def _work_out(self, query: Query, address: str) -> list[Section] | str:
        most = self._limits.questions
        if len(self._waiting) >= most or 2 * self._waiting.count(address) >= most:
            raise Refusal("The calculator has too many questions at once. Ask again in a moment.")
        self._pool = self._pool or workers.pool(1, _NICENESS)
        self._waiting.append(address)
        try:
            work = self._pool.submit(calculator.answer, query, self._ruleset)
            return await asyncio.wrap_future(work)
        except BrokenProcessPool as error:
            self._pool = None
            raise Refusal("The calculator stopped, and has been restarted. Ask again.") from error
        finally:
            self._waiting.remove(address)

    def close(self) -> None:
        if self._pool:
            workers.stop(self._pool)
