"""The subcommands."""

import gc
import json as json_format
import os
import sys
from pathlib import Path
from typing import Annotated

from cyclopts import App, CycloptsError, Group, Parameter

from palehorse import __version__
from palehorse.cli import packs, printing, reference
from palehorse.cli.integers import refuse_fractions
from palehorse.cli.options import BadInput, Classic, GameOptions, Packs, Switch, content, need_extra
from palehorse.compiled import IS_COMPILED
from palehorse.content.reading import ContentError

_REFERENCE_BOT = "palehorse.bot.reference:ReferenceBot"
_ABOUT = """\
palehorse is a variant of NetHack: a turn-based dungeon game, for a terminal, a browser or a bot. \
It can also look up its own monsters and objects, and work out odds from its own rules.

With no command it starts a game, and takes the options below. Each command has a --help of its own.

Example: palehorse --scenario tutorial"""
_PLAY, _LOOK_UP, _SCRIPTS, _SERVER, _FILES, _HELP = (
    Group(title, sort_key=place)
    for place, title in enumerate(
        ("Play", "Look things up", "Scripts and bots", "In a browser", "Your own files", "Help")
    )
)
app = App(
    name="palehorse",
    help=_ABOUT,
    usage="Usage: palehorse [COMMAND] [OPTIONS]",
    version=f"{__version__} compiled" if IS_COMPILED else __version__,
    help_format="plaintext",
    result_action="return_value",
    config=refuse_fractions,
    group_parameters=Group("Parameters", sort_key=_HELP.sort_key + 1),  # after the commands
)
app["--help"].group = app["--version"].group = _HELP


# By name, so that launching a game does not wait for its many flags.
app.command(
    "palehorse.cli.odds:app",
    name="odds",
    help="Work out odds from the game's own rules.",
    group=_LOOK_UP,
)
packs.app.group = _FILES
app.command(packs.app)
for lookup in (reference.lore, reference.item, reference.monster, reference.hero, reference.riders):
    app.command(lookup, group=_LOOK_UP)


@app.default
@app.command(group=_PLAY, sort_key=0)
def play(*, options: GameOptions | None = None) -> None:
    """Play in the terminal. This is the default.

    Example: palehorse play --name Ged --race human
    """
    gc.disable()  # nothing made while starting is garbage; the host turns this back on
    from palehorse.storage import preferences
    from palehorse.terminal import host

    options = options or GameOptions()
    try:
        host.play(*options.configured(preferences.gather(options.rc)), options.given)
    finally:
        gc.enable()


@app.command(group=_SCRIPTS)
def run(
    *,
    keys: Annotated[str, Parameter(allow_leading_hyphen=True)],
    json: Switch = False,
    options: GameOptions | None = None,
) -> None:
    r"""Press keys in a new game with no terminal, and print the last screen. Writes no files.

    Example: palehorse run --seed 7 --keys '20s#pray\ny' --json

    Parameters
    ----------
    keys
        Understands \n, \e, \xNN and \\. A lone - reads raw keys from standard input.
    json
        Print the screen, messages, hero, inventory and monsters as JSON.
    """
    from palehorse.cli import script
    from palehorse.engine import new_game as setups
    from palehorse.storage import preferences

    options = options or GameOptions()
    files = [preferences.load(options.rc)] if options.rc else []
    setup, settings, _ = options.configured(files, has_menus=False)
    setup = setups.unasked(setup)
    setups.check(setup)
    result = script.run_keys(setup, settings, script.read_keys(keys))
    print(
        json_format.dumps(result) if json else "\n".join(row.rstrip() for row in result["screen"])
    )


@app.command(group=_SERVER, sort_key=0)
def serve(
    *,
    host: str = "127.0.0.1",
    port: int = 8080,
    origin: Annotated[list[str] | None, Parameter(negative=())] = None,
    proxy: Annotated[list[str] | None, Parameter(negative=())] = None,
    players: int = 50,
    per_address: int = 10,
    games: int = 1000,
    watchers: int = 200,
    pack: Packs = (),
    classic: Classic = False,
) -> None:
    """Host the game, the scores and the calculator for a browser.

    Example: palehorse serve --port 8080

    Parameters
    ----------
    host
        The address to listen on. The default is reached from this machine alone.
    port
        0 takes any that is free.
    origin
        An address that visitors use, such as https://games.example.org behind a proxy. Repeatable.
    proxy
        The IP address or network of a proxy whose X-Forwarded-For is to be believed. Repeatable.
    players
        How many may play at once.
    per_address
        How many of them may come from one address.
    games
        How many games in progress to hold.
    watchers
        How many may watch at once. An address may have twice as many as it may have players.
    """
    from palehorse.cli import serving

    limits = {"players": players, "per-address": per_address, "games": games, "watchers": watchers}
    serving.serve(host, port, origin or [], proxy or [], limits, content(None, pack, classic))


@app.command(group=_SERVER)
def link(game: str, /, *, origin: str = "http://127.0.0.1:8080") -> None:
    """Print a new private link to a visitor's game. Its old link and cookie stop working.

    Example: palehorse link 3fa2c81b07de --origin https://games.example.org

    Parameters
    ----------
    game
        Its ID, from `palehorse saves --web`.
    origin
        The address that visitors use.
    """
    from palehorse.cli import serving

    serving.reissue(game.lower(), origin)


@app.command(group=_SCRIPTS)
def watch(*, bot: str = _REFERENCE_BOT, options: GameOptions | None = None) -> None:
    """Watch a bot play. Space pauses, + and - change the speed, and q quits.

    Example: palehorse watch --race elf --seed 7

    Parameters
    ----------
    bot
        Your own, as module:Class.
    """
    from palehorse.bot.watching import Watching
    from palehorse.storage import preferences
    from palehorse.terminal import host
    from palehorse.ui.config import rcfile

    options = options or GameOptions()
    settings = rcfile.read(preferences.gather(options.rc))
    host.put_on(Watching(bot, options.unasked(), settings, host.is_unicode()))


@app.command(group=_SCRIPTS)
def simulate(
    *,
    games: int | None = None,
    bot: str = _REFERENCE_BOT,
    turns: int = 200_000,
    jobs: int | None = None,
    scheduler: str | None = None,
    json: Switch = False,
    options: GameOptions | None = None,
) -> None:
    """Have a bot play many games, on consecutive seeds.

    Example: palehorse simulate --games 50 --seed 1 --race elf

    Parameters
    ----------
    games
        How many, up to a million. By default 20, or 1 with --daily, where each is the same game.
    bot
        Your own, as module:Class.
    turns
        A game that lasts so long counts as stuck.
    jobs
        How many processes. By default, one for each core.
    scheduler
        The address of a Dask scheduler to use instead.
    json
        Print seed, ended, cause, turns, max_depth, xl, race, declined and role, one game a line.
    """
    from palehorse.cli import simulation

    for name, value, most in (
        ("games", games, 10**6),
        ("turns", turns, 10**7),
        ("jobs", jobs, 256),
    ):
        if value is not None and not 1 <= value <= most:
            raise BadInput(f"--{name} must be from 1 to {most:,}, not {value}.")
    if scheduler:
        need_extra("cluster", "distributed", "--scheduler")
    first = (options or GameOptions()).series()
    games = games or (1 if first.daily else 20)
    simulation.simulate(first, games, bot, turns, jobs or os.cpu_count() or 1, scheduler, json)


@app.command(group=_PLAY)
def saves(*, web: Switch = False, json: Switch = False) -> None:
    """List the games in progress.

    Example: palehorse saves

    Parameters
    ----------
    web
        Those of the server's visitors, each with the ID that `palehorse link` takes.
    json
        Print one game a line, as JSON.
    """
    from palehorse.cli import archives

    archives.show_saves(web, json)


@app.command(group=_PLAY)
def scores(
    *,
    name: str | None = None,
    daily: Switch = False,
    day: str | None = None,
    every: Annotated[Switch, Parameter(name="--all")] = False,
    json: Switch = False,
) -> None:
    """List the twenty best finished games.

    Example: palehorse scores --name Ged

    Parameters
    ----------
    name
        Only this hero's.
    daily
        The daily game's boards instead, for the latest seven days that have one.
    day
        The daily game's board for this date, such as 2026-12-31.
    every
        Every game, unscored ones too. With --daily, all of every day's board.
    json
        Print each game's xlogfile fields, one game a line.
    """
    from palehorse.cli import archives

    if daily or day is not None:
        archives.show_daily_scores(name, day, every, json)
    else:
        archives.show_scores(name, every, json)


@app.command(group=_PLAY)
def replay(file: Path | None = None, /, *, export: Path | None = None) -> None:
    """Watch a finished game, by default the latest. Press ? for the keys.

    Example: palehorse replay --export ged.cast

    Parameters
    ----------
    export
        Write it to this file instead. The suffix gives the format: .cast (asciicast 2) or .ttyrec.
    """
    from palehorse.storage import preferences, recordings
    from palehorse.terminal import export as exporting
    from palehorse.terminal import host
    from palehorse.ui.config import rcfile
    from palehorse.ui.replay import Replay

    recording = recordings.load(file or recordings.latest())
    if export:
        exporting.write(recording, export)
    else:
        host.put_on(Replay(recording, rcfile.read(preferences.gather(None))))
    for remark in recording.remarks:
        print(remark, file=sys.stderr)


rc = App(
    name="rc",
    help="Check a configuration file.\n\nExample: palehorse rc check ~/.nethackrc",
    group=_FILES,
)
app.command(rc)


@rc.command
def check(file: Path, /, *, json: Switch = False) -> None:
    """Say what a configuration file sets, what is ignored, and what is wrong.

    Example: palehorse rc check ~/.nethackrc

    Parameters
    ----------
    file
        In NetHack's syntax.
    json
        Print options, menucolors, msgtypes, ignored and errors as JSON.
    """
    from palehorse.cli import configuration

    configuration.check(file, json)


@app.command(group=_FILES)
def reproduce(report: Path, /) -> None:
    """Run again the command that a fault's report is about, and show the traceback.

    Example: palehorse reproduce reports/20260101-120000-0.report
    """
    from palehorse.storage import faults

    recorded = faults.reproduce(report)
    print(f"It does not happen now. The report has this:\n\n{recorded}", end="")


def main() -> None:
    printing.forgive_narrow_encodings()
    try:
        app(sys.argv[1:], exit_on_error=False, print_error=False)
    except (CycloptsError, BadInput, ContentError) as error:
        print(printing.inert(f"palehorse: {error}"), file=sys.stderr)
        sys.exit(2)
    except BrokenPipeError:
        # The reader has gone, as with `| head`. Keep Python from complaining at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
