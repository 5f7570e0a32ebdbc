"""One row's values, and the hero, monster and rules that they come to."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from msgspec.structs import replace

from palehorse.content import catalogue, scenarios
from palehorse.content.reading import Source
from palehorse.content.rulesets import RulesetFiles
from palehorse.content.terms import ATTRIBUTES
from palehorse.lookup import entries
from palehorse.odds.asking.values import Value
from palehorse.odds.refusals import BadQuestion, blaming
from palehorse.odds.stage.foes import Foe
from palehorse.odds.stage.heroes import Game, Hero


class Library:
    """Where names are looked up. This one has only what is shipped, and opens no files."""

    def __init__(self, usual: RulesetFiles, folders: Sequence[str] = ()) -> None:
        self.usual = usual
        """With the packs that every question has."""
        self.folders = folders
        """Those packs, as the user named them."""

    def ruleset(self, name: str) -> RulesetFiles:
        return self.usual.under(name)

    def scenario(self, name: str) -> Source:
        return scenarios.named(name)

    def game(self, name: str) -> Game:
        raise BadQuestion("Saved games cannot be asked about here.")

    def holds(self, field: str, name: str) -> bool:
        """Whether this is a file's or a save's whole name, commas and all."""
        return False


@dataclass(frozen=True)
class Given:
    values: Sequence[tuple[str, Value]]
    """By field. One that can be repeated may be here more than once."""
    library: Library

    def __getitem__(self, field: str) -> Any:
        return next(iter(self.each(field)), None)

    def each(self, field: str) -> list[Any]:
        return [value for name, value in self.values if name == field and value is not None]

    def named(self, *fields: str) -> dict[str, Any]:
        """As keyword arguments. One that was left out keeps the function's own default."""
        return {name.replace("-", "_"): self[name] for name in fields if self[name] is not None}

    @cached_property
    def rules(self) -> RulesetFiles:
        if not self["classic"]:
            return self._ruleset()
        with blaming("classic"):
            return catalogue.find(self._ruleset(), classic=True)

    def _ruleset(self) -> RulesetFiles:
        if self["riders"]:
            with blaming("riders"):
                return self.library.ruleset(self["riders"])
        if self._game is None:
            return self.library.usual
        own = self._game.view.belief().ruleset
        return replace(own, packs=self.library.usual.packs or own.packs)

    @cached_property
    def _game(self) -> Game | None:
        with blaming("save"):
            return self.library.game(self["save"]) if self["save"] else None

    def hero(self) -> Hero:
        with blaming("scenario"):
            scenario = self["scenario"] and self.library.scenario(self["scenario"])
        shorthand = [name for name in ("magic-resistance", "undead") if self[name]]
        return Hero(
            **self.named("role", "race", "align", "xl", "hp", "max-hp"),
            **self.named("energy", "ac", "mc", "luck"),
            **self.named("wielding", "offhand", "skill", "kit"),
            attributes=self.named(*ATTRIBUTES),
            traits=[*shorthand, *self.each("trait")],
            wearing=self.each("wearing"),
            scenario=scenario,
            game=self._game,
        )

    def foe(self) -> Foe:
        return Foe(
            self["monster"],
            hp=self["monster-hp"],
            depth=self["depth"],
            gear=self.each("monster-gear"),
            level=self["monster-level"],
            asleep=bool(self["asleep"]),
            fleeing=bool(self["fleeing"]),
        )

    def made_of_the_material(self, wish: str) -> str:
        """The same wish, in the material asked about if there is one."""
        if not self["material"]:
            return wish
        with blaming("material"):
            return _in_material(self.rules, wish, self["material"])


@lru_cache(maxsize=256)
def _in_material(rules: RulesetFiles, wish: str, material: str) -> str:
    return entries.in_material(entries.study(rules), wish, material)
