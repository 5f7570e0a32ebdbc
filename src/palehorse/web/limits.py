"""How much a server gives its visitors. docs/browser.md states these."""

import time
from dataclasses import dataclass


@dataclass(frozen=True)
class Limits:
    players: int = 50
    saved_games: int = 1000
    message_bytes: int = 1024
    keys_a_second: int = 40
    burst: int = 120
    idle_seconds: int = 1800
    questions: int = 6
    """For the calculator, being worked out or waiting."""
    text: int = 80
    """Characters in any field."""


class Refusal(Exception):
    """Its text is for the visitor."""


class Allowance:
    """A bucket of keys, which fills at a steady rate."""

    def __init__(self, limits: Limits) -> None:
        self._limits, self._left, self._clock = limits, float(limits.burst), time.monotonic()

    def spend(self) -> bool:
        passed, self._clock = time.monotonic() - self._clock, time.monotonic()
        self._left = min(self._limits.burst, self._left + passed * self._limits.keys_a_second)
        allowed = self._left >= 1
        self._left -= allowed
        return allowed
