"""`palehorse odds`: a command for each of the calculator's forms, with a flag for each field."""

import dataclasses
import inspect
import os
from collections.abc import Callable, Sequence
from functools import cache
from math import prod
from typing import Annotated, Any

from cyclopts import App, Group, Parameter

from palehorse.cli import flags, progress
from palehorse.cli.options import BadInput, Packs, Switch, content, scenario_file
from palehorse.cli.reports import THE_OUTPUT, Output
from palehorse.content.reading import Source
from palehorse.content.rulesets import RulesetFiles
from palehorse.odds import BadQuestion
from palehorse.odds.asking import report
from palehorse.odds.asking.fields import Field
from palehorse.odds.asking.forms import FORMS, Form
from palehorse.odds.asking.given import Library
from palehorse.odds.asking.report import Typed
from palehorse.odds.stage.heroes import Game

_TABLES = (
    "For a table, give any value as a list (--race elf,orc, or --undead=yes,no), a range "
    "(--xl 1-30, --ac=-10..10, or with a step --hp 10-200:10) or, for a choice, all. "
    "In a list, none leaves the flag out."
)
_FIXED_BY_THE_DAY = ("role", "race", "align", "descendant", "riders", "classic", "scenario", "save")
_OTHER_FLAGS = ["--pack", "--help", *(f"--{each.name}" for each in dataclasses.fields(Output))]


def _saved_game(name: str) -> Game:
    from palehorse.storage import names

    return names.peek(name)


class _UsersFiles(Library):
    """Each is read once, however many rows use it."""

    def __init__(self, folders: Sequence[str]) -> None:
        super().__init__(content(None, tuple(folders)), folders)
        self._ruleset = cache(lambda name: content(name, tuple(folders)))
        self._scenario, self._game = cache(scenario_file), cache(_saved_game)

    def ruleset(self, name: str) -> RulesetFiles:
        return self._ruleset(name)

    def scenario(self, name: str) -> Source:
        return self._scenario(name)

    def game(self, name: str) -> Game:
        return self._game(name)

    def holds(self, field: str, name: str) -> bool:
        if field == "save":
            from palehorse.storage import names

            return names.has_a_game(name)
        return field in ("riders", "scenario") and os.path.isfile(os.path.expanduser(name))


def _for_todays_hero(form: Form, typed: Typed, packs: Sequence[str]) -> Typed:
    from palehorse.storage import daily

    given = [name for name in _FIXED_BY_THE_DAY if name in typed] + ["pack"] * bool(packs)
    daily.refuse("--daily", [f"--{name}" for name in given])
    setup = daily.setup()
    hero = {"role": setup.role, "race": setup.race, "align": setup.alignment}
    return {**typed, **{name: [its] for name, its in hero.items() if its and name in form.fields}}


def _answer(
    form: Form, words: Sequence[str], packs: Sequence[str], daily: bool, output: Output
) -> None:
    typed = flags.sort(form, words, _OTHER_FLAGS + ["--daily"] * ("race" in form.fields))
    typed = _for_todays_hero(form, typed, packs) if daily else typed
    output.check()
    library = _UsersFiles(packs)
    try:
        rows = prod(len(axis.values) for axis in report.read(form, typed, library))
        with progress.bar(rows) as advance:
            found = report.ask(form, typed, library, advance)
    except BadQuestion as error:
        field = form.fields.get(error.field)
        raise BadInput(error.naming(flags.name_of(field) if field else error.field)) from error
    output.show(found)


def _explained(field: Field) -> str:
    notes = [field.help, "It can be repeated." * (field.kind == "texts")]
    return " ".join(filter(None, [*notes, f"By default, {field.usual}." * bool(field.usual)]))


def _placeholder(field: Field) -> str:
    return "N" if field.kind in ("number", "strength") else "NAME"


def _keyword(name: str, hint: Any, default: object = None) -> inspect.Parameter:
    return inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=default, annotation=hint)


def _for_the_help(field: Field, group: Group) -> inspect.Parameter:
    settings = Parameter(
        name=flags.name_of(field),
        help=_explained(field),
        group=group,
        metavar=_placeholder(field),
        negative=None if field.name == "kit" else (),
        parse=False,
        show=True,
        show_default=False,
    )
    hint = bool if field.kind == "switch" else str
    return _keyword(field.name.replace("-", "_") + "_", Annotated[hint, settings])


def _daily(group: Group) -> inspect.Parameter:
    said = "The role, race and alignment of today's daily game."
    settings = Parameter(group=group, help=said, show_default=False)
    return _keyword("daily", Annotated[Switch, settings], False)


def _command(form: Form) -> Callable[..., None]:
    def run(
        *words: str, pack: Sequence[str] = (), daily: bool = False, output: Output | None = None
    ) -> None:
        _answer(form, words, pack, daily, output or Output())

    groups = {Group(title, sort_key=n): each for n, (title, each) in enumerate(form.groups.items())}
    anything = Annotated[str, Parameter(allow_leading_hyphen=True, show=False)]
    parameters = [
        inspect.Parameter("words", inspect.Parameter.VAR_POSITIONAL, annotation=anything),
        *(_for_the_help(f, group) for group, some in groups.items() for f in some if not f.subject),
        *(_daily(group) for group, some in groups.items() if any(f.name == "race" for f in some)),
        _keyword("pack", Annotated[Packs, Parameter(group=list(groups)[-1])], ()),
        _keyword("output", Annotated[Output | None, Parameter(group=THE_OUTPUT)]),
    ]
    run.__dict__["__signature__"] = inspect.Signature(parameters)
    run.__annotations__ = {each.name: each.annotation for each in parameters}
    return run


def _example(form: Form) -> str:
    return "Example: " + report.command(form, {name: [text] for name, text in form.example.items()})


def _help(form: Form) -> str:
    subjects = [f"{flags.name_of(f)}: {_explained(f)}" for f in form.fields.values() if f.subject]
    return "\n\n".join([form.summary, *subjects, _TABLES, _example(form)])


def _usage(form: Form) -> str:
    fields = form.fields.values()
    words = [f"[{flags.name_of(f)}]" if f.usual else flags.name_of(f) for f in fields if f.subject]
    words += [f"{flags.name_of(f)} {_placeholder(f)}" for f in fields if f.needed]
    return " ".join(["Usage: palehorse odds", form.name, *words, "[OPTIONS]"])


# The help that `main` gives for it would replace its own, but not an epilogue.
app = App(
    name="odds", help_epilogue=f"{_TABLES}\n\n{_example(FORMS['hit'])}", help_format="plaintext"
)
for _form in FORMS.values():
    app.command(
        _command(_form), name=_form.name, help=_help(_form), usage=_usage(_form), help_epilogue=""
    )
