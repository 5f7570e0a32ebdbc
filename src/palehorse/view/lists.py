"""The lists that the hero can call up, and those disclosed when the game is over."""

from textwrap import wrap

from palehorse.content.grammar import an, capital, counted, listed, plural
from palehorse.content.lore import Subject
from palehorse.content.packs import names_of
from palehorse.content.rulesets import RulesetFiles
from palehorse.content.terms import ATTRIBUTE_NAMES, ATTRIBUTES, CATEGORIES, strength_text
from palehorse.rules.context import Context
from palehorse.rules.core import knowledge
from palehorse.rules.queries import (
    almanac,
    artifacts,
    attributes,
    choosing,
    customs,
    hatred,
    load,
    objects,
    skills,
    spells,
)
from palehorse.rules.queries.words import impressions, insight, item_names
from palehorse.rules.quest import goals
from palehorse.rules.questions import Row
from palehorse.rules.rolls.growth import TOP_LEVEL, points_to_leave
from palehorse.rules.upkeep import recovery
from palehorse.view import conducts, overview, recognition

_GAMES = {True: "the usual game, with the additions", False: "the classic game"}


class Records:
    def __init__(self, t: Context) -> None:
        self._t = t

    def discoveries(self) -> list[Row]:
        t, found = self._t, self._t.world.discoveries
        kinds = [t.catalogue.objects[name] for name in dict.fromkeys([*found.known, *found.called])]
        named = [
            (self._known_as(kind.name), item_names.appearance(t, kind), heading, symbol)
            for category in objects.class_order(t)
            for symbol, heading in [CATEGORIES[category]]
            for kind in kinds
            if kind.category == category
        ]
        quoted = [(look, ", ".join(said)) for look, said in found.quotes.items()]
        return [
            *(
                Row(f"{name} ({look})", heading, "", symbol, cells=(name, look))
                for name, look, heading, symbol in named
            ),
            *(Row(self._artifact(name), "Artifacts") for name in found.artifacts),
            *(Row(f"{look}: {said}", "Prices", cells=(look, said)) for look, said in quoted),
        ]

    def _artifact(self, name: str) -> str:
        artifact = self._t.catalogue.artifacts[name]
        return f"{name} ({artifacts.alignment_of(self._t, artifact)} {artifact.base})"

    def genocided(self) -> list[str]:
        return sorted(map(plural, self._t.world.genocided))

    def _known_as(self, name: str) -> str:
        found = self._t.world.discoveries
        noun = item_names.class_noun(self._t, self._t.catalogue.objects[name])
        if name in found.known:
            return item_names.in_both_tongues(self._t, name)
        return f"{noun} called {found.called[name]}"

    def spells(self) -> list[str]:
        rows = [spells.summary(self._t, known) for known in self._t.hero.spells]
        return [spells.HEADER, *rows] if rows else []

    def character(self) -> list[str]:
        t = self._t
        hero, world, level = t.hero, t.world, t.you.level
        to_go = (
            f", {points_to_leave(level) - hero.progress.experience} short of the next"
            if level < TOP_LEVEL
            else ""
        )
        role = attributes.role_name(t)
        calling = f"{hero.gender} " * (role == hero.role) + f"{hero.race} {role}"
        goddess = "the goddess " * attributes.god(t, hero.alignment).goddess
        branch = t.catalogue.branches[t.level.place.branch]
        lines = [
            f"You are {an(attributes.rank_title(t))}, a level {level} {calling}.",
            f"You are {hero.alignment}, and serve {goddess}{attributes.own_god(t)}.",
            f"You are in {branch.title}, on turn {world.turn}.",
            f"You have {counted(hero.progress.experience, 'experience point')}{to_go}.",
            self.load(),
            "",
            *(f"Your {ATTRIBUTE_NAMES[name]} is {self._score(name)}." for name in ATTRIBUTES),
            "",
            *self._heritage(),
            *self._rules(),
        ]
        if world.mode != "normal" or world.ending:
            lines += ["", *insight.hidden_attributes(t)]
        return lines

    def load(self) -> str:
        t = self._t
        return f"You carry {impressions.load(t)}; your capacity is {load.capacity(t, t.you)}."

    def hated(self) -> str:
        """A material that the hero hates, and has seen in the pack or underfoot."""
        t = self._t
        near = [*t.you.pack, *t.level.memory.heaps.get(t.you.spot, ())]
        plain = (item for item in near if item.known.seen and t.kind(item).category != "gem")
        return next((item.material for item in plain if hatred.hates(t, t.you, item)), "")

    def subjects_of(self, letter: str) -> list[Subject]:
        """What the encyclopedia may say of something carried."""
        item = next(item for item in self._t.you.pack if item.letter == letter)
        return recognition.of_item(self._t, item)

    @property
    def ruleset(self) -> RulesetFiles:
        return self._t.world.ruleset

    def _rules(self) -> list[str]:
        rules, progress = self._t.catalogue.rules, self._t.world.scenario
        goal = [f"Your goal: {progress.goal.text}"] if progress and progress.goal else []
        packs = names_of(self._t.world.ruleset.packs)
        game = f"This is {_GAMES[self.ruleset.additions]}."
        return [
            f"The Riders follow {rules.name}.",
            game,
            *[f"Packs: {packs}."] * bool(packs),
            *goal,
        ]

    def scenario(self) -> str:
        """How the scenario stands, or "" in a whole game."""
        progress = self._t.world.scenario
        if progress is None:
            return ""
        verdict = "met" if goals.is_met(self._t, progress) else "not met"
        return (
            f"{progress.title}: the goal was {verdict}." if progress.goal else f"{progress.title}."
        )

    def _heritage(self) -> list[str]:
        t, hero = self._t, self._t.hero
        lines = [f"{capital(hero.race)}: {attributes.race(t).summary}"]
        lines += [f"You breathe {hero.birthright.breath}, and resist it."] * bool(
            hero.birthright.breath
        )
        lines += [f"You inherited {hero.birthright.heirloom}."] * bool(hero.birthright.heirloom)
        lines += [f"You are in {t.species(t.you).noun} form."] * bool(hero.own_body)
        lines += [f"You are the {customs.crown(t).title}."] * hero.faith.crowned
        lines += ["You are fighting with two weapons."] * bool(t.you.using("offhand"))
        lines += ["You are still a beginner."] * attributes.is_beginner(t)
        about = "" if attributes.by_dnethack(t) else "about "
        lines.append(f"You regain {about}{recovery.energy_rate(t)} energy in 90 turns.")
        for rank in sorted({rank for rank in hero.skills.ranks.values() if rank}):
            held = [
                skills.name(t, skill) for skill, own in hero.skills.ranks.items() if own == rank
            ]
            lines += wrap(f"You are {skills.RANKS[rank]} in {listed(held)}.", 76)
        lines += ["It is night."] * almanac.is_night(t)
        return lines + [f"The moon is {t.world.calendar.moon}."] * (
            t.world.calendar.moon != "neither"
        )

    def _score(self, name: str) -> str:
        which = next(each for each in ATTRIBUTES if each == name)
        score = attributes.attribute(self._t, which)
        return strength_text(score) if which == "str" else str(score)

    def overview(self) -> list[str]:
        return overview.lines(self._t)

    def conduct(self) -> list[str]:
        return conducts.conduct_lines(self._t.world)

    def chronicle(self) -> list[str]:
        return conducts.chronicle(self._t)

    def kills(self) -> list[str]:
        kills, species = self._t.world.kills, self._t.catalogue.species
        names = sorted(kills, key=lambda name: (-species[name].difficulty, name))
        lines = [
            f"{name} ({counted(kills[name], 'time')})"
            if "unique" in species[name].traits
            else counted(kills[name], species[name].noun)
            for name in names
        ]
        return (
            [*lines, "", f"{counted(sum(kills.values()), 'creature')} vanquished."] if kills else []
        )

    def possessions(self) -> list[Row]:
        """Everything carried, identified. Only once the game is over."""
        t = self._t
        if not t.world.ending:
            return []
        rows = []
        for item in objects.nested(t.you.pack):
            knowledge.identify(t, item)
        for item in objects.in_pack_order(t, t.you.pack):
            rows.append(choosing.row(t, item))
            inside = objects.nested(item.contents)
            rows += [
                Row(f"      {item_names.describe(t, each)}", rows[-1].heading) for each in inside
            ]
        return rows

    def seed(self) -> int | None:
        """Kept back until the end, since it would give the whole dungeon away."""
        return self._t.world.seed if self._t.world.ending else None
