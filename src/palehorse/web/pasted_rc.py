"""A visitor's own configuration file. No line of one can name another file, or debug mode."""

from pathlib import Path
from typing import Any

from palehorse.content import catalogue, reading
from palehorse.content.reading import ContentError, Source
from palehorse.content.rulesets import RulesetFiles
from palehorse.engine.new_game import GENDERS, SIDES, playable_roles
from palehorse.storage import files, preferences
from palehorse.storage.slots import Slot
from palehorse.ui import keys
from palehorse.ui.config import rcfile, report
from palehorse.ui.config.settings import Settings
from palehorse.web.limits import Refusal

LARGEST = 64_000
"""Bytes."""
_NAME = "Your file"
_BUDGET = rcfile.Budget(entries=1500, remarks=200, patterns=400, states=20_000, highlights=200)


def path_of(slot: Slot) -> Path:
    return slot.options.with_suffix(".pasted")


def _stored(slot: Slot) -> list[Source]:
    return [Source(_NAME, file.text) for file in preferences.changed(path_of(slot))]


def _read(found: list[Source], ruleset: RulesetFiles, every_section: bool = False) -> Settings:
    """CHOOSE always picks the same section, so a game that is taken up again keeps its keys."""
    return rcfile.read(found, 0, every_section, ruleset, _BUDGET)


def settings_for(slot: Slot, ruleset: RulesetFiles) -> Settings:
    """The file, and over it what has since been changed with `O`."""
    changed = preferences.changed(slot.options)
    try:
        settings = _read([*_stored(slot), *changed], ruleset)
    except ContentError:  # a later release may be stricter, and `shown` says so
        settings = _read(changed, ruleset)
    settings.errors.clear()  # the dialog has them
    return settings


def shown(slot: Slot, ruleset: RulesetFiles) -> dict[str, Any]:
    """All that the dialog shows."""
    found = _stored(slot)
    try:
        settings = _read(found, ruleset, every_section=True)
        verdict = report.verdict(settings) if found else ""
    except ContentError as error:
        settings, verdict = Settings(), str(error)
    changed = _read(preferences.changed(slot.options), ruleset).values
    # The dialog is short, so what needs mending comes first.
    sections = report.sections(settings)
    sections = {title: sections[title] for title in ("Errors", "Warnings")} | sections
    sections[report.MEANINGLESS] += [
        ("BIND", f"The browser keeps {keys.spelled(key)} for itself.")
        for key in settings.bindings
        if key in keys.BROWSERS
    ]
    sections["Changed in the game"] = [
        (name, report.shown(value)) for name, value in changed.items() if name != "hints_seen"
    ]
    return {
        "text": found[0].text if found else "",
        "verdict": verdict,
        "sections": {title: rows for title, rows in sections.items() if rows},
        "hero": _hero(settings, ruleset),
    }


def _hero(settings: Settings, ruleset: RulesetFiles) -> dict[str, str]:
    """As the lobby's form spells each choice, which a file may shorten."""
    content = catalogue.load(ruleset)
    roles = {role.name_for(sex): role.name for sex in GENDERS for role in playable_roles(content)}
    spellings: dict[str, dict[str, str]] = {
        "role": roles | {"random": "random", "@": "random"},
        "race": {race: race for race in content.races} | {"random": "", "@": ""},
        "gender": {sex: sex for sex in GENDERS},
        "align": {side: side for side in SIDES},
    }
    hero = {"name": settings.text("name")} | ({"classic": "on"} if settings.on("classic") else {})
    for field, legal in spellings.items():
        given = settings.text(field).lower()
        if fits := [to for word, to in legal.items() if given and word.lower().startswith(given)]:
            hero[field] = fits[0]
    return hero


def keep(slot: Slot, data: bytes, ruleset: RulesetFiles) -> dict[str, Any]:
    """What it sets takes the place of any earlier change with `O`. A blank one is removed."""
    if len(data) > LARGEST:
        raise Refusal(f"A file can have at most {LARGEST:,} bytes.")
    file = Source(_NAME, reading.decoded(data))
    try:
        names = _read([file], ruleset, every_section=True).values
        if file.text.strip():
            files.replace(path_of(slot), file.text.encode())
        else:
            path_of(slot).unlink(missing_ok=True)
        preferences.forget(names, slot.options)
    except ContentError as error:
        raise Refusal(str(error)) from error
    except OSError as error:
        raise Refusal(f"The server could not keep it: {error.strerror}.") from error
    return shown(slot, ruleset)
