"""The players who are connected. Each game runs in a thread, so a slow one holds up no other."""

import asyncio
import json
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import TypeVar

from aiohttp import WSCloseCode, WSMsgType, web

from palehorse.web import messages
from palehorse.web.frames import Frame
from palehorse.web.limits import Allowance, Limits, Refusal
from palehorse.web.seat import Seat

T = TypeVar("T")
_PATIENCE = 10
"""Seconds, for a page that has stopped reading."""


@dataclass
class _Place:
    seat: Seat
    allowance: Allowance
    socket: web.WebSocketResponse
    """The one tab that has the game."""
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


async def _send(socket: web.WebSocketResponse, frame: Frame) -> None:
    with suppress(ConnectionError, TimeoutError):
        await asyncio.wait_for(socket.send_str(json.dumps(frame)), _PATIENCE)


async def _dismiss(socket: web.WebSocketResponse, why: str) -> None:
    """The page does not come back by itself after this."""
    await _send(socket, {"type": "dismissed", "text": why})
    await socket.close()


class Hall:
    def __init__(self, limits: Limits) -> None:
        self._limits, self._threads = limits, ThreadPoolExecutor(limits.players)
        self._places: dict[str, _Place] = {}
        self._dismissals: set[asyncio.Task[None]] = set()

    async def host(self, visitor: str, socket: web.WebSocketResponse) -> None:
        """Until the connection ends."""
        place = self._places.get(visitor)
        if place is None and len(self._places) >= self._limits.players:
            full = f"The server is full: it takes {self._limits.players} at once. Try again later."
            await _dismiss(socket, full)
            return
        if place is None:
            place = _Place(Seat(visitor, self._limits), Allowance(self._limits), socket)
            self._places[visitor] = place
        else:
            self._take_over(place, socket)
        try:
            await self._answer(place, socket, place.seat.arrive)
            await self._listen(place, socket)
        finally:
            await asyncio.shield(self._vacate(visitor, place, socket))

    def _take_over(self, place: _Place, socket: web.WebSocketResponse) -> None:
        old, place.socket = place.socket, socket
        task = asyncio.create_task(_dismiss(old, "Your game has moved to another tab."))
        self._dismissals.add(task)
        task.add_done_callback(self._dismissals.discard)

    async def _listen(self, place: _Place, socket: web.WebSocketResponse) -> None:
        while place.socket is socket:
            try:
                received = await asyncio.wait_for(socket.receive(), self._limits.idle_seconds)
            except TimeoutError:
                await _dismiss(socket, "You were idle, so your game has been saved.")
                return
            if received.type == WSMsgType.BINARY:
                await socket.close(code=WSCloseCode.UNSUPPORTED_DATA, message=b"Send JSON text.")
            if received.type != WSMsgType.TEXT:
                return
            await self._answer(place, socket, partial(self._handle, place, received.data))

    def _handle(self, place: _Place, data: str) -> Frame:
        if not place.allowance.spend():
            raise Refusal(
                f"Too fast: past {self._limits.keys_a_second} a second, keys are dropped."
            )
        return place.seat.handle(messages.read(data))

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
        await _send(socket, frame)

    async def _in_a_thread(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._threads, work)

    async def _vacate(self, visitor: str, place: _Place, socket: web.WebSocketResponse) -> None:
        async with place.lock:
            if place.socket is socket:
                await self._in_a_thread(place.seat.leave)
            if place.socket is socket:  # a new tab may have come during the saving
                del self._places[visitor]

    async def close(self) -> None:
        """Each game is saved as its connection ends, and its page keeps trying to come back."""
        sockets = [place.socket for place in self._places.values()]
        await asyncio.gather(*(each.close(code=WSCloseCode.SERVICE_RESTART) for each in sockets))
