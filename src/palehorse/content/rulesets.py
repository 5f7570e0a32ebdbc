"""The schema of rulesets/*.toml: the choices in which versions of the Riders differ."""

from palehorse.content.terms import Entry


class DeathTouch(Entry, frozen=True):
    """Twentieths of all touches that land; the rest do nothing."""

    drains: int
    kills: int


class Revival(Entry, frozen=True):
    earliest: int
    latest: int
    one_in: int


class Ruleset(Entry, frozen=True):
    name: str
    death_touch: DeathTouch
    revival: Revival
    death_ray_cap: int
