"""The visitors who are connected. Each game runs in a thread, so a slow one holds up no other."""

import asyncio
import json
import time
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

from aiohttp import WSCloseCode, WSMsgType, web

from palehorse.content.rulesets import RulesetFiles
from palehorse.web import messages
from palehorse.web.connection import Connection
from palehorse.web.frames import Frame
from palehorse.web.guards import Visitor
from palehorse.web.limits import Allowance, Limits, Refusal
from palehorse.web.register import Register

T = TypeVar("T")
_PATIENCE = 10
"""Seconds, for a page that has stopped reading."""
_ROUNDS_APART = 0.2
"""Seconds between looks at whether a game is due a snapshot."""


@dataclass(eq=False)
class _Place:
    connection: Connection
    allowance: Allowance
    socket: web.WebSocketResponse
    """The one tab that has the game."""
    address: str
    plays: bool = False
    """A tab at the new-game form is no player."""
    is_leaving: bool = False
    heard_at: float = field(default_factory=time.monotonic)
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


async def _send(socket: web.WebSocketResponse, frame: Frame) -> None:
    with suppress(ConnectionError, TimeoutError):
        await asyncio.wait_for(socket.send_str(json.dumps(frame)), _PATIENCE)


async def _dismiss(socket: web.WebSocketResponse, why: str) -> None:
    """The page does not come back by itself after this."""
    await _send(socket, {"type": "dismissed", "text": why})
    await socket.close()


class Players:
    def __init__(self, limits: Limits, ruleset: RulesetFiles) -> None:
        self._ruleset = ruleset
        self._limits, self._threads = limits, ThreadPoolExecutor(limits.players + 2)
        self._register = Register(limits)
        self._places: dict[str, _Place] = {}
        self._tasks: set[asyncio.Task[None]] = set()

    async def host(self, visitor: Visitor, socket: web.WebSocketResponse) -> None:
        """Until the connection ends."""
        try:
            place = self._place_for(visitor, socket)
        except Refusal as refusal:
            await _dismiss(socket, str(refusal))
            return
        try:
            await self._answer(place, socket, partial(place.connection.arrive, visitor))
            self._thin_the_lobby(visitor.address)
            await self._listen(place, socket)
        finally:
            await asyncio.shield(self._vacate(visitor.name, place, socket))

    def _place_for(self, visitor: Visitor, socket: web.WebSocketResponse) -> _Place:
        place, limits = self._places.get(visitor.name), self._limits
        if place is None or not place.plays:
            self._make_room(visitor.address)
        if place is None:
            connection = Connection(visitor, self._register, limits, self._ruleset)
            place = _Place(connection, Allowance(limits.burst, limits.keys_a_second), socket, "")
            self._places[visitor.name] = place
            self._in_the_background(self._do_rounds(visitor.name, place))
        else:
            self._in_the_background(_dismiss(place.socket, "Your game has moved to another tab."))
        place.socket, place.is_leaving, place.heard_at = socket, False, time.monotonic()
        place.address = place.address if place.plays else visitor.address
        place.plays = place.connection.has_game
        return place

    def _make_room(self, address: str) -> None:
        """For one more player from there. Raises Refusal if there is none."""
        limits, now = self._limits, time.monotonic()
        players = [each for each in self._places.values() if each.plays]
        own = [each for each in players if each.address == address]
        if len(own) >= limits.per_address:
            rivals, why = own, f"Your address has {len(own)} games open, which is its limit."
        elif len(players) >= limits.players:
            rivals, why = players, f"The server is full: it takes {limits.players} at once."
        else:
            return
        idle = [each for each in rivals if now - each.heard_at >= limits.yielding_seconds]
        yielding = [each for each in idle if each.connection.is_barely_started]
        if not yielding:
            raise Refusal(f"{why} Try again later.")
        self._turn_out(yielding, "You were idle, so your game has been saved.")

    def _thin_the_lobby(self, address: str) -> None:
        """The newest tab always stays."""
        waiting = [p for p in self._places.values() if not (p.plays or p.is_leaving)]
        own = [each for each in waiting if each.address == address]
        for tabs, most in ((own, self._limits.per_address), (waiting, self._limits.lobby_tabs)):
            if len(tabs) > most:
                self._turn_out(tabs, "This tab was idle.")
                return

    def _turn_out(self, among: list[_Place], why: str) -> None:
        place = min(among, key=lambda each: each.heard_at)
        place.plays, place.is_leaving = False, True
        self._in_the_background(_dismiss(place.socket, why))

    def _in_the_background(self, work: Coroutine[None, None, None]) -> None:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)

    async def _do_rounds(self, name: str, place: _Place) -> None:
        while self._places.get(name) is place:
            if not place.connection.is_saved:
                async with place.lock:
                    await self._in_a_thread(place.connection.rest)
            await asyncio.sleep(_ROUNDS_APART)

    async def _listen(self, place: _Place, socket: web.WebSocketResponse) -> None:
        while place.socket is socket:
            try:
                received = await asyncio.wait_for(socket.receive(), self._limits.idle_seconds)
            except TimeoutError:
                await _dismiss(socket, "You were idle, so your game has been saved.")
                return
            if received.type == WSMsgType.BINARY:
                await socket.close(code=WSCloseCode.UNSUPPORTED_DATA, message=b"Send JSON text.")
            if received.type != WSMsgType.TEXT or place.is_leaving:
                return
            try:
                message = self._admit(place, received.data)
            except Refusal as refusal:
                await _send(socket, {"type": "refused", "text": str(refusal)})
            else:
                await self._answer(place, socket, partial(place.connection.handle, message))

    def _admit(self, place: _Place, data: str) -> messages.Message:
        if not place.allowance.spend():
            most = self._limits.keys_a_second
            raise Refusal(f"Too fast: past {most} a second, keys are dropped.")
        message, place.heard_at = messages.read(data), time.monotonic()
        if message.start and not place.plays:
            self._make_room(place.address)
            place.plays = True
        return message

    async def _answer(
        self, place: _Place, socket: web.WebSocketResponse, work: Callable[[], Frame]
    ) -> None:
        async with place.lock:
            if place.socket is not socket:
                return
            try:
                frame = await self._in_a_thread(work)
            except Refusal as refusal:
                frame = {"type": "refused", "text": str(refusal)}
            place.plays = place.connection.is_playing and not place.is_leaving
        await _send(socket, frame)

    async def _in_a_thread(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._threads, work)

    async def _vacate(self, name: str, place: _Place, socket: web.WebSocketResponse) -> None:
        async with place.lock:
            if place.socket is socket:
                await self._in_a_thread(place.connection.leave)
            if place.socket is socket:  # a new tab may have come during the saving
                del self._places[name]

    async def close(self) -> None:
        """Each game is saved as its connection ends, and its page keeps trying to come back."""
        sockets = [place.socket for place in self._places.values()]
        await asyncio.gather(*(each.close(code=WSCloseCode.SERVICE_RESTART) for each in sockets))
