"""Every hero that can be chosen."""

from typing import NamedTuple

from palehorse.content import catalogue

_CONTENT = catalogue.load()


class Choice(NamedTuple):
    role: str
    race: str
    alignment: str | None = None

    def __str__(self):
        return "-".join(filter(None, self))


ROLES = [name for name, role in _CONTENT.roles.items() if role.formulas == "nethack"]
"""NetHack's twelve."""
RACES = list(dict.fromkeys(each.race for each in _CONTENT.heroes(_CONTENT.roles["Wizard"])))
"""The Wizard's."""
HEROES = list(
    dict.fromkeys(
        Choice(name, each.race, each.alignment)
        for name in ROLES
        for each in _CONTENT.heroes(_CONTENT.roles[name])
    )
)
"""Of those twelve."""
