"""Changing options in the game."""

from palehorse.rules.questions import Row
from palehorse.ui.config import rcfile, report, values
from palehorse.ui.config.faults import Idle
from palehorse.ui.config.options import OPTIONS
from palehorse.ui.session import Session
from palehorse.ui.text import clip, pad
from palehorse.ui.widgets import menus, prompts
from palehorse.ui.widgets.console import Dialogue

_CHANGEABLE = [name for name, option in OPTIONS.items() if not option.at_start]


def change(session: Session) -> Dialogue[None]:
    settings = session.console.settings
    settings.values["autopickup"] = session.game.options.autopickup  # @ may have changed it
    rows = []
    for name in _CHANGEABLE:
        value = settings.values.get(name, OPTIONS[name].default)
        shown, purpose = report.shown(value), OPTIONS[name].help
        text = clip(f"{name:<22}{pad(clip(shown, 11), 12)}{purpose}", 74)
        rows.append(Row(text, cells=(name, shown, purpose)))
    for index, _ in (
        yield from menus.choose(session.console, "Change which options?", rows, True)
    ) or ():
        yield from _change_one(session, _CHANGEABLE[index])
    yield from session.configure()


def _change_one(session: Session, name: str) -> Dialogue[None]:
    console, settings = session.console, session.console.settings
    if isinstance(OPTIONS[name].default, bool):
        settings.values[name] = not settings.on(name)
    elif choices := OPTIONS[name].choices:
        rows = [Row(each + " (now)" * (each == settings.text(name))) for each in choices]
        if not (picks := (yield from menus.choose(console, f"Set {name} to:", rows))):
            return
        settings.values[name] = choices[picks[0][0]]
    elif text := (yield from prompts.line(console, f"Set {name} (now {settings.text(name)}) to:")):
        try:
            entry = f"{name}:{text if name == 'boulder' else text.replace(',', ' ')}"
            values.set_option(settings, rcfile.without_comment(entry))
        except Idle as idle:
            yield from console.say(str(idle))
        except ValueError as error:
            yield from console.say(rcfile.sentence(str(error)))
            return
    else:
        return
    value = settings.values.get(name, OPTIONS[name].default)
    if session.keeper and (problem := session.keeper.remember(name, value)):
        yield from console.say(problem)
