"""The schema of rulesets/*.toml: the choices in which versions of the Riders differ."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from palehorse.content.roll import Roll
from palehorse.content.schema.names import RoleName, SpeciesName
from palehorse.content.terms import Entry
from palehorse.content.traits import Trait

Twentieths = Annotated[int, Meta(ge=0, le=20)]
Turns = Annotated[int, Meta(ge=1, le=10_000)]
OnMonsters = Literal["second-stuns", "withers", "gambles", "drains", "drains-the-living"]


class DeathTouch(Entry, frozen=True):
    drains: Twentieths
    """Of all touches that land. Those that neither drain nor kill do nothing."""
    kills: Twentieths
    worst: Literal["kill", "heavy"]
    """What a touch that `kills` does. The monsters' spell follows it."""
    heavy: Roll
    heavy_floor: bool
    """Whether a heavy touch leaves a maximum of at least the hero's level."""
    shields: tuple[Trait, ...]
    """Whoever has one of these takes plain damage."""
    shield_halves: bool
    feeds: bool
    """Death heals by what it drains."""
    on_monsters: OnMonsters

    def __post_init__(self) -> None:
        if self.drains + self.kills > 20:
            raise ValueError("drains and kills are twentieths, and add up to more than 20")


class Revival(Entry, frozen=True):
    earliest: Turns
    latest: Turns
    one_in: Turns
    sooner: dict[SpeciesName, Turns]
    """For a Rider with an `earliest` of its own."""
    roused_by: tuple[Literal["cube", "offering"], ...]
    """Besides what raises a Rider in every version."""
    clears_square: bool
    """A monster that stands on the corpse is teleported off."""
    farmable: bool
    """A Rider that has risen is still worth treasure and full experience."""


class Escort(Entry, frozen=True):
    """Who comes with each Rider that is made or revived, if the hero has the role."""

    role: RoleName = ""
    monster: SpeciesName = ""
    count: Annotated[int, Meta(ge=0, le=20)] = 0


class Ruleset(Entry, frozen=True):
    name: str
    summary: str
    death_touch: DeathTouch
    revival: Revival
    death_ray_cap: Annotated[int, Meta(ge=1, le=100_000)]
    second_touch_stuns: bool
    brain_is_fatal: bool
    displaces_anywhere: bool
    veiled: bool
    """Riders cannot be told apart until they have been seen."""
    guardian: SpeciesName
    """Who joins a worthy hero on the Astral Plane."""
    outsider: str
    """A god with an altar of her own there, or ""."""
    escort: Escort = Escort()
    base: str = ""
    adds: tuple[str, ...] = ()
    """From the files in extras/."""
    riders: dict[str, Any] = {}
    """Laid over every Rider."""
    monsters: dict[str, dict[str, Any]] = {}
    """As in a pack."""
