"""`palehorse simulate`: many games, a line for each or a summary of them all."""

import json
import statistics
from collections import Counter
from contextlib import suppress
from dataclasses import replace

from rich.console import Console
from rich.progress import Progress

from palehorse.bot import runs
from palehorse.bot.runs import Result
from palehorse.cli.options import BadInput
from palehorse.dice.spread import Spread
from palehorse.engine.setup import LARGEST_SEED, Setup, new_hero_record
from palehorse.odds import answers, wording
from palehorse.rules.queries.words.grammar import counted, printable

_COMMONEST = 8


def simulate(
    first: Setup, games: int, bot: str, turns: int, jobs: int, scheduler: str | None, as_json: bool
) -> None:
    runs.find_bot(bot)
    seeds = ((first.seed + n) % (LARGEST_SEED + 1) for n in range(games))
    setups = [replace(first, seed=seed, calendar=None) for seed in seeds]
    setups = [replace(each, race=new_hero_record(each).race) for each in setups]
    console, results = Console(stderr=True), []
    bar = Progress(
        console=console, transient=True, disable=not console.is_terminal, redirect_stdout=False
    )
    with suppress(KeyboardInterrupt), bar:
        task = bar.add_task("Playing", total=games)
        try:
            for result in runs.play_all(bot, turns, setups, jobs, scheduler):
                results.append(result)
                bar.advance(task)
                if as_json:
                    print(json.dumps(result._asdict()), flush=True)
        except (OSError, ValueError) as error:
            if not scheduler or results:
                raise
            raise BadInput(f"Cannot use the scheduler at {scheduler}: {error}") from error
    if results and not as_json:
        _summarise(results)


def _summarise(results: list[Result]) -> None:
    outcomes = Counter(result.ended for result in results).most_common()
    print(f"{counted(len(results), 'game')}: {', '.join(f'{n} {how}' for how, n in outcomes)}.")
    if any(result.ended == "ascended" for result in results):
        share = answers.chance(Spread.counted(r.ended for r in results), "ascended".__eq__)
        print(f"Ascended: {wording.brief(share)}, at 95% confidence")
    for label, figures in (
        ("Depth", [result.max_depth for result in results]),
        ("Level", [result.xl for result in results]),
        ("Turns", [result.turns for result in results]),
        ("Deaths declined", [result.declined for result in results]),
    ):
        if any(figures):
            print(f"{label}: median {statistics.median(figures):,g}, most {max(figures):,}")
    print()
    for cause, count in Counter(result.cause for result in results).most_common(_COMMONEST):
        print(f"{count:>5}  {printable(cause)}")
    for result in (result for result in results if result.ended == "crashed"):
        print(f"Seed {result.seed} crashed with {printable(result.cause)}")
