"""Who may ask: the Host and Origin of a request, and the cookie that a game belongs to."""

import re
import secrets
from collections.abc import Sequence
from hashlib import sha256
from urllib.parse import urlsplit

from aiohttp import web

COOKIE = "palehorse"
_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_A_YEAR = 365 * 24 * 3600
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


def origin_of(address: str) -> str:
    """As a browser would send it. Raises ValueError if it is no web address."""
    parts = urlsplit(address.lower())
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.path.strip("/"):
        raise ValueError(f"{address!r} is not an origin, such as https://games.example.org")
    usual = parts.port == {"http": 80, "https": 443}[parts.scheme]
    return f"{parts.scheme}://{parts.netloc.rpartition(':')[0] if usual else parts.netloc}"


def _name_in(host: str) -> str | None:
    try:
        return None if "@" in host or "/" in host else urlsplit(f"//{host}").hostname
    except ValueError:
        return None


class Gate:
    def __init__(self, host: str, origins: Sequence[str]) -> None:
        self._origins = [origin_of(each) for each in origins]
        self._names = {*_LOOPBACK, host.lower(), *(urlsplit(o).hostname for o in self._origins)}

    def check(self, request: web.Request) -> None:
        """Another site can point its own name at this address, but cannot hide that name."""
        host, origin = request.headers.get("Host", ""), request.headers.get("Origin")
        own = request.get_extra_info("sockname", ("",))[0]
        if _name_in(host) not in (*self._names, own):
            raise web.HTTPForbidden(text="This server is not known by that name. See --origin.\n")
        if origin is not None and origin.lower() not in (f"http://{host.lower()}", *self._origins):
            raise web.HTTPForbidden(text="That request comes from another site. See --origin.\n")

    def admit(self, request: web.Request, response: web.StreamResponse) -> str:
        """Give or renew the cookie. Returns its hash, which is all that the disk ever holds."""
        token = request.cookies.get(COOKIE, "")
        token = token if re.fullmatch(r"[A-Za-z0-9_-]{43}", token) else secrets.token_urlsafe(32)
        secure = bool(self._origins) and all(each.startswith("https:") for each in self._origins)
        response.set_cookie(
            COOKIE, token, max_age=_A_YEAR, httponly=True, samesite="Lax", secure=secure
        )
        return sha256(token.encode()).hexdigest()[:32]
