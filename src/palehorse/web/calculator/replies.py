"""A question's answer as HTML, or why it has none. This runs in the calculator's process."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from math import prod

from palehorse.content.rulesets import RulesetFiles
from palehorse.odds import BadQuestion
from palehorse.odds.asking import charts, layout, markup, report
from palehorse.odds.asking.fields import CLASSIC
from palehorse.odds.asking.forms import FORMS
from palehorse.odds.asking.given import Library
from palehorse.odds.asking.report import Progress, Typed
from palehorse.web.calculator import lookups, plots
from palehorse.web.calculator.lookups import Entry
from palehorse.web.calculator.plots import Plot
from palehorse.web.calculator.tabs import Question
from palehorse.web.limits import Limits
from palehorse.web.rendering import render


@dataclass(frozen=True)
class Reply:
    status: int = 200
    title: str = ""
    html: str = ""
    fault: str = ""
    field: str = ""
    """The one at fault."""
    command: str = ""
    """For asking at home what this server will not answer."""


BROKEN = Reply(500, fault="The calculator failed on this question. The server's log says why.")


class TooLong(Exception):
    """Raised through a question's progress, when it would take more work than is allowed."""


def to(question: Question, ruleset: RulesetFiles, limits: Limits, progress: Progress) -> Reply:
    try:
        if not question.is_lookup:
            return _worked_out(question, ruleset, limits, progress)
        entries = lookups.entries(question, _library(ruleset), progress)
        return Reply(title=entries[0].sheet.heading, html="".join(map(_section, entries)))
    except BadQuestion as error:
        return Reply(400, fault=error.fault, field=error.field)
    except TooLong:
        why = f"That would take over the {limits.work_seconds:g} seconds that this page allows."
        return refusal(question, ruleset, why)


def _worked_out(
    question: Question, ruleset: RulesetFiles, limits: Limits, progress: Progress
) -> Reply:
    form, typed, library = FORMS[question.about], _typed(question, ruleset), _library(ruleset)
    rows = prod(len(axis.values) for axis in report.read(form, typed, library))
    if rows > limits.rows:
        why = f"That is {rows:,} rows, and this page works out {limits.rows:,}."
        return refusal(question, ruleset, why)
    found = report.ask(form, typed, library, progress)
    sheet = layout.sheet(found)
    # One answer's tables have bars of their own.
    lines, bars = plots.drawn(charts.charts(found) if found.axes else [])
    return Reply(title=sheet.heading, html=_section(Entry(sheet, bars), lines))


def refusal(question: Question, ruleset: RulesetFiles, why: str, status: int = 400) -> Reply:
    """Of a question that may be sound, but is too much for this server."""
    if not question.is_lookup:
        with suppress(BadQuestion):
            form, folders = FORMS[question.about], _library(ruleset).folders
            command = report.command(form, _typed(question, ruleset), folders)
            return Reply(status, fault=why, command=command)
    return Reply(status, fault=why)


def _typed(question: Question, ruleset: RulesetFiles) -> Typed:
    """A classic host's questions are all classic, and their commands say so."""
    return dict(question.typed) | ({} if ruleset.additions else {CLASSIC.name: ("yes",)})


def _library(ruleset: RulesetFiles) -> Library:
    """A command names the host's packs, but not where the host keeps them."""
    return Library(ruleset, [pack.name for pack in ruleset.packs])


def _section(entry: Entry, lines: Sequence[Plot] = ()) -> str:
    sheet = entry.sheet
    copies = {
        "Command": sheet.command,
        "Wikitext": markup.wikitext(sheet),
        "Markdown": markup.markdown(sheet),
    }
    return render("answer", **entry._asdict(), plots=lines, copies=copies)
