"""What `rc check` says of a file, and the browser of one that is pasted in."""

from palehorse.ui.config.settings import Remark, Settings

MEANINGLESS = "Ignored: it means nothing here"
_IGNORED = {
    "meaningless": MEANINGLESS,
    "lacking": "Ignored: NetHack has it, and we lack it",
    "unknown": "Ignored: unknown",
}


def counts(settings: Settings) -> dict[str, int]:
    return {
        "menucolors": len(settings.menucolors),
        "msgtypes": len(settings.msgtypes),
        "autopickup_exceptions": len(settings.exceptions),
        "symbols": len(settings.symbols),
        "bindings": len(settings.bindings) + len(settings.menu_keys),
        "hilites": len(settings.hilites),
    }


def shown(value: bool | str) -> str:
    return value if isinstance(value, str) else "on" if value else "off"


def warnings(settings: Settings) -> list[Remark]:
    from palehorse.ui.config import unheard  # launching has no use for it

    return unheard.remarks(settings)


def sections(settings: Settings) -> dict[str, list[tuple[str, str]]]:
    """By title. Each row is a name and its value, or a line's number and what is said of it."""
    return {
        "Options": [(name, shown(value)) for name, value in settings.values.items()],
        "Rules": [(name, str(count)) for name, count in counts(settings).items() if count],
        **{
            title: _by_line([each for each in settings.ignored if each.kind == kind])
            for kind, title in _IGNORED.items()
        },
        "Warnings": _by_line(warnings(settings)),
        "Errors": _by_line(settings.errors),
    }


def _by_line(remarks: list[Remark]) -> list[tuple[str, str]]:
    return [(f"Line {each.line}:", each.message) for each in remarks]


def verdict(settings: Settings) -> str:
    if settings.errors:
        return "The lines with errors are skipped, and the rest applies."
    return "No errors."
