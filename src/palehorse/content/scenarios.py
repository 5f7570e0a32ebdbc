"""The schema of scenarios/*.toml, and finding one."""

from functools import lru_cache
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta

from palehorse.content import reading, records, vetting
from palehorse.content.lessons import Advice, Lesson, Names
from palehorse.content.reading import SHIPPED, ContentError, Source
from palehorse.content.schema.places import Flag
from palehorse.content.suggestions import hint
from palehorse.content.terms import Attribute, Entry, Gender
from palehorse.content.traits import Body, Power, Resistance

USUAL_ROLE = "Wizard"
NAMES = ("tutorial", "astral", "quest", "stables", "materials")
Context = Annotated[int, Meta(ge=1, le=10_000_000)]
Points = Annotated[int, Meta(ge=1, le=100_000)]
RankName = Literal["unskilled", "basic", "skilled", "expert", "master", "grand master"]


class HeroSpec(Entry, frozen=True):
    """The hero. What is left out is as in a new game."""

    role: str | None = None
    race: str | None = None
    gender: Gender | None = None
    alignment: Literal["lawful", "neutral", "chaotic"] | None = None
    level: Annotated[int, Meta(ge=1, le=30)] = 1
    record: Annotated[int, Meta(ge=-1000, le=1000)] | None = None
    luck: Annotated[int, Meta(ge=-10, le=10)] | None = None
    protection: Annotated[int, Meta(ge=0, le=50)] = 0
    prayer_timeout: Annotated[int, Meta(ge=0, le=100_000)] = 300
    hp: Points | None = None
    energy: Points | None = None
    attributes: dict[Attribute, Annotated[int, Meta(ge=3, le=25)]] = {}
    traits: tuple[Literal[Resistance, Power, Body], ...] = ()
    spells: Names = ()
    skills: dict[str, RankName] = {}
    kit: bool = True
    """Whether they also have a new game's kit and spells."""
    pet: bool = False
    carrying: Names = ()
    wielding: str | None = None
    wearing: Names = ()
    alternate: str | None = None
    offhand: str | None = None
    """The second of two weapons."""
    quiver: str | None = None


class Outfit(Entry, frozen=True):
    """How the hero differs for one role. Its spells, skills and gear replace the hero's."""

    instead: dict[str, str] = {}
    """One thing for another in `carrying`."""
    hp: Points | None = None
    attributes: dict[Attribute, Annotated[int, Meta(ge=3, le=25)]] = {}
    spells: Names = ()
    skills: dict[str, RankName] = {}
    wielding: str | None = None
    alternate: str | None = None
    offhand: str | None = None
    quiver: str | None = None
    wearing: Names = ()


class Start(Entry, frozen=True):
    """A named level or a depth; or a map, which stands in for the level at that depth."""

    level: str | None = None
    depth: Annotated[int, Meta(ge=1, le=25)] = 1
    map: str | None = None
    legend: dict[Annotated[str, Meta(min_length=1, max_length=1)], str | Names] = {}
    lit: bool = True
    flags: tuple[Flag, ...] = ()
    omen: str | None = None

    def __post_init__(self) -> None:
        if self.level and self.map:
            raise ValueError("give either a level or a map, not both")


class Goal(Entry, frozen=True):
    """Every part that is given must hold at once."""

    text: str
    ascend: bool = False
    quest: bool = False
    kill: Names = ()
    carry: Names = ()
    achieve: Names = ()
    """Any one of these feats."""
    reach: str | None = None
    """A character on the map, or a named level."""
    depth: Annotated[int, Meta(ge=1, le=100)] | None = None
    """The hero is at least so deep."""
    survive: Context | None = None
    safe: bool = False
    """Until it is met, the hero gets up again after any death."""
    afterword: Advice = ""
    """What a player who has met it is told on leaving, in place of the disclosure."""

    def __post_init__(self) -> None:
        parts = ("ascend", "quest", "kill", "carry", "achieve", "reach", "depth", "survive")
        if not any(getattr(self, part) for part in parts):
            raise ValueError(f"give one or more of {', '.join(parts[:-1])} and {parts[-1]}")


class Scenario(Entry, frozen=True):
    title: str = ""
    summary: str = ""
    turn: Context = 1
    bare: bool = False
    """Everything is just as written: nothing is identified or refitted, and no monster equipped."""
    hero: HeroSpec = HeroSpec()
    roles: Annotated[dict[str, Outfit], Meta(max_length=100)] = {}
    start: Start = Start()
    goal: Goal | None = None
    lessons: Annotated[tuple[Lesson, ...], Meta(max_length=100)] = ()


def named(name: str) -> Source:
    """It never opens a user's file."""
    if name.lower() not in NAMES:
        raise ContentError(f"{name!r} is not a scenario.{hint(name, NAMES)}")
    return reading.source(SHIPPED / "scenarios" / f"{name.lower()}.toml")


def is_shipped(file: Source) -> bool:
    name = file.name.removesuffix(".toml")
    return name in NAMES and file == named(name)


def find(given: str) -> Source:
    if given.lower() in NAMES:
        return named(given)
    return vetting.opened(reading.user_file("scenario", given, NAMES))


@lru_cache(maxsize=32)
def read(file: Source) -> Scenario:
    table = {"title": Path(file.name).stem, **reading.parse(file)}
    lessons = table.get("lessons")
    for n, lesson in enumerate(lessons if isinstance(lessons, list) else (), 1):
        records.convert(lesson, Lesson, file.name, "lessons", str(n))  # so that a fault says which
    return records.convert(table, Scenario, file.name)
