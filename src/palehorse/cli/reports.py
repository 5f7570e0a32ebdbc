"""The calculator's answers as tables, histograms, JSON and CSV."""

import csv
import json
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING

import wcwidth
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeRemainingColumn

from palehorse.cli import plots
from palehorse.cli.lookups import print_table
from palehorse.cli.printing import cell, csv_cell, show
from palehorse.odds import Answer, Effort, wording
from palehorse.odds.answers import Figure, Table

if TYPE_CHECKING:
    from palehorse.cli.odds_options import Output

_WIDEST_BAR = 30


def answer(questions: dict[str, Callable[[Effort], Answer]], by: str, output: "Output") -> None:
    """`by` is what the questions differ in."""
    if output.plot:
        plots.check(output.plot)
    answers = {name: _work_out(ask, name, output.samples) for name, ask in questions.items()}
    if output.json:
        for name, each in answers.items():
            print(json.dumps(({by: name} if name else {}) | each.as_json()))
    elif output.csv:
        _write_csv(answers, by)
    elif len(answers) > 1:
        _compare(answers, by)
    else:
        _explain(*answers.values())
    if output.plot:
        plots.draw(answers, output.plot)


def _work_out(ask: Callable[[Effort], Answer], name: str, samples: int | None) -> Answer:
    console = Console(stderr=True)
    label = TextColumn("{task.description}", markup=False)
    columns = (label, BarColumn(), TaskProgressColumn(), TimeRemainingColumn())
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task(cell(f"Sampling {name}"), total=1, visible=False)
        return ask(
            Effort(
                samples=samples,
                progress=lambda done: bar.update(task, completed=done, visible=True),
            )
        )


def _write_csv(answers: dict[str, Answer], by: str) -> None:
    out = csv.writer(sys.stdout, lineterminator="\n")
    out.writerow([by, "figure", "key", "value", "fraction", "low", "high"])
    for name, each in answers.items():
        rows: list[tuple[str, str | int, Figure]] = [
            (figure, "", value) for figure, value in each.figures.items()
        ]
        rows += [(t, key, v) for t, table in each.tables.items() for key, v in table.items()]
        for figure, key, value in rows:
            rest = ("", *value.interval) if value.interval else (value.text, "", "")
            labels = (
                label if isinstance(label, int) else csv_cell(label)
                for label in (name, figure, key)
            )
            out.writerow([*labels, float(value.value), *rest])


def _explain(one: Answer) -> None:
    show("\n".join((one.question, *one.notes)))
    if one.figures:
        show()
        _align(
            [
                (wording.label(n), wording.decimal(f), wording.detail(f))
                for n, f in one.figures.items()
            ]
        )
    for name, table in one.tables.items():
        if table:
            show(f"\n{wording.label(name)}")
            _histogram(name, table)
    show(f"\n{wording.verdict(one)}")


def _histogram(name: str, table: Table) -> None:
    bars = wording.bars(name, table)
    tallest = max(figure.value for _, figure in bars) or 1
    block = "█" if (sys.stdout.encoding or "").lower().startswith("utf") else "#"
    _align(
        [
            (
                f"  {key}",
                wording.decimal(f),
                block * round(_WIDEST_BAR * f.value / tallest),
                wording.detail(f),
            )
            for key, f in bars
        ]
    )


def _align(rows: list[tuple[str, ...]]) -> None:
    """The second column is of numbers."""
    rows = [tuple(map(cell, row)) for row in rows]
    widths = [max(map(wcwidth.width, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (
            wcwidth.rjust(text, width) if index == 1 else wcwidth.ljust(text, width)
            for index, (text, width) in enumerate(zip(row, widths, strict=True))
        )
        show("  ".join(cells).rstrip())


def _compare(answers: dict[str, Answer], by: str) -> None:
    first = next(iter(answers.values()))
    fullest = sorted(answers.values(), key=lambda each: -len(each.figures))
    names = list(dict.fromkeys(name for each in fullest for name in each.figures))
    show("\n".join(n for n in first.notes if all(n in each.notes for each in answers.values())))
    rows = [
        [
            key,
            *(
                wording.brief(each.figures[n]) if n in each.figures else wording.lacking(n)
                for n in names
            ),
        ]
        for key, each in answers.items()
    ]
    show()
    print_table([by.capitalize(), *map(wording.label, names)], rows)
    show(
        f"\n{wording.verdict(min(answers.values(), key=lambda each: each.samples or sys.maxsize))}"
    )
