"""How things stand for one decision. Each part is worked out when it is first wanted."""

from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from palehorse.api import Spell, Terrain, Thing, View
from palehorse.bot.reference import maps, spoilers
from palehorse.bot.reference.notebook import Notebook
from palehorse.bot.reference.plans import Plan, Plans
from palehorse.content.schema.omens import Omen
from palehorse.content.schema.species import Harm, Species
from palehorse.content.terrain import LIQUIDS, OPEN
from palehorse.state.geometry import HEIGHT, WIDTH, Spot, step_toward, steps_between
from palehorse.state.place import Place

Mask = NDArray[np.bool_]
_RELIABLE, _LONGEST_FIGHT, _LONGEST_SEARCH = 50, 150, 4000
_LONGEST_SHUNNING, HERALDS_REACH = 2500, 3
_LASTING_HARMS: tuple[Harm, ...] = (
    *("steal-item", "charm-and-steal", "sleep", "drain-level", "lycanthropy", "eat-brain"),
    *("disenchant", "petrify", "slime", "poison-strength", "seduce"),
)


class Foe(NamedTuple):
    spot: Spot
    distance: int
    species: Species | None

    def has(self, trait: str) -> bool:
        return self.species is not None and trait in self.species.traits

    @property
    def is_a_pest(self) -> bool:
        """It can do worse than its dice say."""
        return self.species is not None and self.species.deals(*_LASTING_HARMS)

    @property
    def is_rooted(self) -> bool:
        return self.species is not None and self.species.speed <= 1


def _as_routed(place: Place) -> Place:
    """Any role's quest is just the quest."""
    branch = spoilers.content().branches.get(place.branch)
    return Place("quest", place.floor) if branch and branch.role else place


class Now:
    def __init__(self, view: View, notes: Notebook) -> None:
        self.view, self.notes, self.status = view, notes, view.status()
        self.spot, self.place, self.body = view.spot, _as_routed(view.place), view.body
        self.turn, self.page = self.status.turn, notes.page(self.place)
        self.mortal = view.mode == "normal"
        self.monsters, self.squares = view.monsters(), view.chart.squares()
        self.moves = view.moves
        self.kept: dict[str, object] = {}

    def shows(self, *conditions: str) -> bool:
        return any(each in self.status.conditions for each in conditions)

    @cached_property
    def omen(self) -> Omen | None:
        return next((o for o in spoilers.content().omens.values() if self.shows(o.word)), None)

    @property
    def shunned(self) -> set[Spot]:
        """Until it seems that there is no other way on."""
        return self.page.shunned if self.page.turns < _LONGEST_SHUNNING else set()

    def means_to(self, verb: str) -> str:
        """What it would "fight" or "fire" with."""
        thing = self.using("weapon" if verb == "fight" else "quiver")
        return f"{thing.material} {thing.look}" if thing else ""

    def is_futile(self, foe: Foe, verb: str = "fight") -> bool:
        if not (foe.species and foe.species.hide):
            return False
        return (foe.species.name, verb, self.means_to(verb)) in self.notes.futile

    def health(self) -> float:
        return self.status.hp / self.status.max_hp

    @property
    def on_the_planes(self) -> bool:
        return self.place.branch == "planes"

    @property
    def is_running_the_gauntlet(self) -> bool:
        """Where foes never run out, only those in the way are worth the time."""
        hopeless = self.turn - self.notes.calm_at > _LONGEST_FIGHT and not self.mortal
        return self.on_the_planes or self.notes.invoked or hopeless

    @property
    def can_wade(self) -> bool:
        return bool(self.carrying("water walking boots")) or self.shows("Lev", "Fly")

    @property
    def crosses_water(self) -> bool:
        boots = self.using("boots")
        waders = boots is not None and boots.kind == "water walking boots"
        return (waders or self.shows("Lev", "Fly")) and not self.is_undersea

    @property
    def is_undersea(self) -> bool:
        return self.page.landmark == "Plane of Water"

    def keep(self) -> None:
        """The View does not outlast the command, and the next decision looks back at these."""
        _ = self.pack, self.foes

    def look_again(self) -> None:
        """After a new guess at what something is."""
        for name in ("pack", "_by_kind", "heaps"):
            self.__dict__.pop(name, None)

    @property
    def has_footing(self) -> bool:
        aloft = self.page.landmark == "Plane of Air"
        return not aloft and self.squares[self.spot] not in LIQUIDS

    def is_clear_to(self, target: Spot) -> bool:
        """Of a square that is in line."""
        step = step_toward(self.spot, target)
        between = range(self.spot + step, target, step)
        return all(OPEN[self.squares[spot]] and spot not in self.boulders for spot in between)

    @cached_property
    def ground(self) -> NDArray[np.uint8]:
        return np.frombuffer(self.squares, np.uint8).reshape(HEIGHT, WIDTH)

    @property
    def castle(self) -> Place | None:
        pages = self.notes.pages
        return next((at for at, page in pages.items() if page.landmark == "the Castle"), None)

    def along(self, place: Place, floors: int) -> Place:
        """So many floors further down, by way of the Castle if need be."""
        floor, castle = place.floor + floors, self.castle
        if castle and place.branch == "gehennom" and floor < 1:
            return Place(castle.branch, castle.floor + floor)
        if castle and place.branch == castle.branch and floor > castle.floor:
            return Place("gehennom", floor - castle.floor)
        return Place(place.branch, max(1, floor))

    @cached_property
    def horns(self) -> list[Thing]:
        """Those that are not thought to be cursed."""
        horns = (thing for thing in self.pack if thing.kind == "unicorn horn")
        return [t for t in horns if t.blessing != -1 and t.letter not in self.notes.thought_cursed]

    @property
    def pick(self) -> Thing | None:
        """One that might weld itself to the hand is a last resort."""
        pick = self.carrying(*spoilers.PICKS)
        doubtful = pick and pick.letter in self.notes.thought_cursed and not pick.slot
        last_resort = self.on_the_planes or self.page.turns > _LONGEST_SEARCH
        return None if doubtful and not last_resort else pick

    @cached_property
    def ways_up(self) -> list[Spot]:
        """The up stairs that have been seen, but for one that is known to lead to Vlad."""
        stairs, leads = np.flatnonzero(self.ground == Terrain.UP_STAIRS), self.page.leads_to
        aside = [spot for spot, to in leads.items() if to.branch == "vlad" != self.place.branch]
        return [spot for spot in stairs.tolist() if spot not in aside]

    @cached_property
    def spoiler(self) -> maps.Spoiler | None:
        return maps.recognise(self.page.landmark, self.ground)

    def marked(self, *marks: str) -> list[Spot]:
        """The squares that a drawn level gives these names."""
        known = self.spoiler.marks if self.spoiler else {}
        return [spot for mark in marks for spot in known.get(mark, ())]

    @cached_property
    def trodden(self) -> Mask:
        return np.frombuffer(self.view.chart.trodden(), np.bool_).reshape(HEIGHT, WIDTH)

    @cached_property
    def traps(self) -> dict[Spot, str]:
        return self.view.chart.traps()

    @cached_property
    def foes(self) -> list[Foe]:
        """The nearest first."""
        chart = self.view.chart
        spots = [who.spot for who in self.monsters if who.attitude == "hostile"]
        spots = [spot for spot in spots if spot not in self.posts]
        spots += [spot for spot in chart.unseen() if steps_between(spot, self.spot) == 1]
        unseen = None if self.shows("Blind") else self.page.vanished
        found = [Foe(s, steps_between(s, self.spot), chart.species_at(s) or unseen) for s in spots]
        return sorted(found, key=lambda foe: (foe.distance, foe.spot))

    @cached_property
    def posts(self) -> list[Spot]:
        """Where a herald stands, too far off to stir."""
        heralds = [each.monster for each in self.omen.heralds] if self.omen else []
        far = (who.spot for who in self.monsters if heralds)
        far = (spot for spot in far if steps_between(spot, self.spot) > HERALDS_REACH)
        return [s for s in far if (kind := self.view.chart.species_at(s)) and kind.name in heralds]

    def pressed(self, within: int) -> bool:
        """Whether something that can come is so near."""
        return any(foe.distance <= within and not foe.is_rooted for foe in self.foes)

    @cached_property
    def heaps(self) -> dict[Spot, list[Thing]]:
        return {spot: self.lying_at(spot) for spot in self.view.heaps()}

    def lying_at(self, spot: Spot) -> list[Thing]:
        return self._with_guesses(self.view.lying_at(spot))

    def _with_guesses(self, things: list[Thing]) -> list[Thing]:
        guesses = self.notes.guesses
        return [t._replace(kind=guesses[t.look]) if t.look in guesses else t for t in things]

    @cached_property
    def boulders(self) -> set[Spot]:
        return set(self.view.chart.boulders())

    @cached_property
    def pack(self) -> list[Thing]:
        known, pack = self.notes.blessings, self._with_guesses(self.view.pack())
        return [
            t._replace(blessing=known.get((t.letter, t.look), t.blessing))
            if t.category == "scroll"
            else t
            for t in pack
        ]

    @cached_property
    def _by_kind(self) -> dict[str, Thing]:
        """Of several, the one that is in use or least likely to be cursed or empty."""
        ranked = sorted(self.pack, key=lambda t: (t.charges != 0, bool(t.slot), t.blessing or 0))
        return {thing.artifact or spoilers.kind_of(thing): thing for thing in ranked}

    def carrying(self, *kinds: str) -> Thing | None:
        """The first of these that is in the pack."""
        return next((self._by_kind[kind] for kind in kinds if kind in self._by_kind), None)

    def using(self, slot: str) -> Thing | None:
        return next((thing for thing in self.pack if thing.slot == slot), None)

    def charged(self, kind: str) -> Thing | None:
        return next((wand for wand in self.pack if wand.kind == kind and self.works(wand)), None)

    def works(self, wand: Thing) -> bool:
        return wand.charges != 0 and wand.letter not in self.notes.empty

    @cached_property
    def spells(self) -> list[Spell]:
        return self.view.spells()

    def knows(self, name: str, chance: int = _RELIABLE) -> Spell | None:
        fresh = (spell for spell in self.spells if spell.turns_left and spell.chance >= chance)
        return next((spell for spell in fresh if spell.name == name), None)

    def cast(self, name: str, why: str, way: str = "", chance: int = _RELIABLE) -> Plans:
        spell = self.knows(name, chance)
        if spell and self.status.energy >= 5 * spell.level and not self.shows("Conf", "Stun"):
            yield Plan("cast", why, rows=(self.spells.index(spell),), way=way)

    def rest(self, why: str, turns: int = 10) -> Plan:
        return Plan("search", why, times=1 if self.pressed(3) else turns)
