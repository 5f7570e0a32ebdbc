"""A player's configuration: its say in a new game, and `palehorse rc check`."""

import json
from dataclasses import replace
from pathlib import Path

from palehorse.content.reading import ContentError
from palehorse.dice import SeededDice
from palehorse.engine.new_game import (
    BadSetup,
    Setup,
    content_of,
    hero_choices,
    playable_roles,
    with_additions,
    with_fitting_role,
    with_random_role,
)
from palehorse.storage import preferences
from palehorse.ui.config import rcfile, report
from palehorse.ui.config.settings import Remark, Settings

_NAMES_WIDTH = 22


def made_classic(setup: Setup) -> Setup:
    try:
        return with_additions(setup, False)
    except ContentError as error:
        advice = "Your configuration file has OPTIONS=classic, which --no-classic overrides."
        raise BadSetup(f"{error}\n{advice}") from error


def with_choices(setup: Setup, settings: Settings, may_ask: bool) -> tuple[Setup, bool]:
    """Flags come first. Also returns whether the file asked for a hero that cannot be.

    Where no menu may ask for another role, what rules out the Wizard is passed over.
    """
    content, spoiled = content_of(setup), False
    is_open = may_ask or settings.text("role").lower() in ("random", "@")
    legal = {
        "role": [role.name for role in playable_roles(content)],
        "race": list(content.races),
        "gender": ["female", "male"],
        "alignment": ["neutral", "chaotic", "lawful"],
    }
    for field, options in legal.items():
        given = settings.text(field.removesuffix("ment")).lower()
        if getattr(setup, field) or given in ("", "random", "@"):
            continue
        if given.startswith("!"):
            setup = _other_than(setup, field, [each for each in options if each != given[1:]])
            continue
        fits = next((each for each in options if each.lower().startswith(given)), given)
        wished = _if_legal(setup, field, fits, is_open)
        setup, spoiled = wished or setup, spoiled or wished is None
    if not setup.role and settings.text("role").lower() in ("random", "@"):
        setup = with_random_role(setup)
    setup = replace(setup, pettype=settings.pet_type(), bones=setup.bones and settings.on("bones"))
    return with_names(setup, settings), spoiled


def _if_legal(setup: Setup, field: str, value: str, in_any_role: bool) -> Setup | None:
    wished = replace(setup, **{field: value})  # type: ignore[arg-type]
    try:
        hero_choices(with_fitting_role(wished) if in_any_role else wished)
    except BadSetup:
        return None
    return wished


def _other_than(setup: Setup, field: str, others: list[str]) -> Setup:
    """One of those that the role allows, by the seed."""
    legal = [wished for each in others if (wished := _if_legal(setup, field, each, False))]
    return SeededDice(setup.seed, field).pick(legal) if legal else setup


def with_names(setup: Setup, settings: Settings) -> Setup:
    """The hero's and the pet's, which are all that a file may choose in a daily game."""
    return replace(setup, name=setup.name or settings.text("name"), pet_names=settings.pet_names())


def _as_json(remarks: list[Remark]) -> list[dict[str, object]]:
    return [
        {"line": each.line, "message": each.message} | ({"kind": each.kind} if each.kind else {})
        for each in remarks
    ]


def check(path: Path, as_json: bool) -> None:
    settings = rcfile.read([preferences.load(path)], every_section=True)
    if as_json:
        remarks = {"ignored": _as_json(settings.ignored), "errors": _as_json(settings.errors)}
        remarks["warnings"] = _as_json(report.warnings(settings))
        print(json.dumps({"options": settings.values, **report.counts(settings), **remarks}))
        return
    for title, rows in report.sections(settings).items():
        column = _NAMES_WIDTH if title in ("Options", "Rules") else 0
        if rows:
            print(title, *(f"  {name:<{column}} {said}" for name, said in rows), "", sep="\n")
    print(report.verdict(settings))
