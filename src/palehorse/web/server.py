"""The routes, and running them until the server is told to stop."""

import asyncio
import gc
import signal
import sys
from contextlib import suppress
from functools import partial

from aiohttp import web
from aiohttp.typedefs import Handler

from palehorse.content.rulesets import USUAL, RulesetFiles
from palehorse.engine import rulebook
from palehorse.web import archive, guards, pages, rendering, tile_sets
from palehorse.web.calculator.page import Calculator
from palehorse.web.gallery import Gallery
from palehorse.web.limits import Limits
from palehorse.web.lore_pages import LorePages
from palehorse.web.players import Players
from palehorse.web.rc_desk import RcDesk
from palehorse.web.replays import Replays

_A_GAME = "/games/{id:[0-9a-f]{16}}"
_HEARTBEAT = 30
_THREAD_SLICE = 0.001
"""Seconds. Python's usual five milliseconds would be paid several times over by each key."""


def _socket(limits: Limits) -> web.WebSocketResponse:
    most = limits.message_bytes
    return web.WebSocketResponse(heartbeat=_HEARTBEAT, max_msg_size=most, compress=False)


def application(
    gate: guards.Gate, limits: Limits, ruleset: RulesetFiles | None = None
) -> web.Application:
    """Every new game, and the calculator, has the ruleset's packs."""
    ruleset = ruleset or USUAL
    gallery, replays = Gallery(limits), Replays(gate, limits)
    players, calculator = Players(limits, ruleset, gallery), Calculator(gate, limits, ruleset)
    rc_desk = RcDesk(gate, limits, ruleset, players)

    @web.middleware
    async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
        gate.check(request)
        return await handler(request)

    async def harden(request: web.Request, response: web.StreamResponse) -> None:
        for name, value in (*guards.HEADERS.items(), ("Cache-Control", "no-cache, private")):
            response.headers.setdefault(name, value)

    async def play(request: web.Request) -> web.Response:
        gate.admit(request, response := pages.play(gallery, request))
        return response

    async def connect(request: web.Request) -> web.WebSocketResponse:
        visitor = gate.admit(request, socket := _socket(limits))
        await socket.prepare(request)
        await players.host(visitor, socket, has_touch=request.query.get("touch") == "1")
        return socket

    async def look_on(request: web.Request) -> web.WebSocketResponse:
        await (socket := _socket(limits)).prepare(request)
        transport = request.transport
        await gallery.host(request.match_info["id"], gate.address_of(request), socket)
        if transport and transport.get_write_buffer_size():  # it has stopped reading
            transport.abort()
        return socket

    async def close(app: web.Application) -> None:
        calculator.close()
        await players.close()

    app = web.Application(middlewares=[guard], client_max_size=limits.message_bytes)
    app[pages.CHOICES] = pages.choices(ruleset)
    app.router.add_get("/", play)
    app.router.add_get("/ws", connect)
    app.router.add_get("/rc", rc_desk.show)
    app.router.add_post("/rc", rc_desk.take)
    app.router.add_get("/calculator", calculator.page)
    lore = LorePages(ruleset)
    for path in ("/lore", "/lore/", "/lore/{kind}", "/lore/{kind}/{name:.*}"):
        app.router.add_get(path, lore.page)
    app.router.add_get("/link/{token:.*}", partial(pages.link, gate))
    app.router.add_post("/link/{token:.*}", partial(pages.link, gate))
    app.router.add_get("/watch", partial(pages.games_on_show, gallery))
    app.router.add_get("/watch/{id}", partial(pages.watch, gallery))
    app.router.add_get("/watch/{id}/ws", look_on)
    app.router.add_get("/scores", archive.high_scores)
    app.router.add_get("/scores/daily", archive.daily_scores)
    app.router.add_get(_A_GAME, archive.dump)
    app.router.add_get(_A_GAME + "/replay", replays.page)
    app.router.add_get(_A_GAME + "/reels/{number:[0-9]{1,6}}", replays.reel)
    app.router.add_get("/tiles/{digest}.json", tile_sets.serve)
    app.router.add_get("/inks.css", pages.inks)
    app.router.add_static("/static", rendering.HERE / "static")
    app.on_response_prepare.append(harden)
    app.on_shutdown.append(close)
    return app


def serve(host: str, port: int, gate: guards.Gate, limits: Limits, ruleset: RulesetFiles) -> None:
    """Raises OSError if it cannot listen there."""
    app = application(gate, limits, ruleset)
    rulebook.load()  # or the first key of the day would wait for it
    gc.freeze()  # so that no collection walks the code and the catalogues in the middle of a key
    sys.setswitchinterval(_THREAD_SLICE)
    with suppress(KeyboardInterrupt):
        asyncio.run(_listen(app, host, port))


async def _listen(app: web.Application, host: str, port: int) -> None:
    runner, stop = web.AppRunner(app, access_log=None), asyncio.Event()
    with suppress(NotImplementedError):  # without these, Ctrl-C still stops it, by cancelling
        for number in (signal.SIGINT, signal.SIGTERM):
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    await runner.setup()
    try:
        await web.TCPSite(runner, host, port).start()
        name = f"[{host}]" if ":" in host else host
        print(f"Serving on http://{name}:{runner.addresses[0][1]}/ (Ctrl-C stops it)", flush=True)
        await stop.wait()
    finally:
        await runner.cleanup()
