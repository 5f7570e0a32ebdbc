"""`palehorse serve`."""

from palehorse.cli.options import BadInput, need_extra

_MOST_PLAYERS = 500


def serve(host: str, port: int, origins: list[str], players: int) -> None:
    for module in ("aiohttp", "jinja2"):
        need_extra("serve", module, "palehorse serve")
    from palehorse.web import guards, server
    from palehorse.web.limits import Limits

    if not host.strip():
        raise BadInput("--host is empty. To listen on every address, give 0.0.0.0.")
    if not 0 <= port <= 65535:
        raise BadInput(f"--port must be from 0 to 65535, not {port}.")
    if not 1 <= players <= _MOST_PLAYERS:
        raise BadInput(f"--players must be from 1 to {_MOST_PLAYERS}, not {players}.")
    try:
        origins = [guards.origin_of(each) for each in origins]
    except ValueError as error:
        raise BadInput(f"--origin: {error}.") from error
    try:
        server.serve(host, port, origins, Limits(players=players))
    except (OSError, UnicodeError) as error:
        why = getattr(error, "strerror", None) or error
        raise BadInput(f"Cannot listen on {host}, port {port}: {why}.") from error
