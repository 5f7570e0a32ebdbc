"""`/lore`: the encyclopedia's index and search, and an address for each entry."""

import asyncio
from collections.abc import Sequence
from typing import Any
from urllib.parse import quote, urlencode

from aiohttp import web

from palehorse.content import catalogue, rulesets
from palehorse.content.lore import Subject
from palehorse.content.reading import ContentError
from palehorse.content.rulesets import RulesetFiles
from palehorse.lookup import encyclopedia, finding, portraits
from palehorse.lookup.encyclopedia import KINDS
from palehorse.web import tile_sets
from palehorse.web.rendering import render

_CALCULATOR_TABS = {"monsters": "monster", "objects": "item", "artifacts": "item"}
_SAMPLES = 3


class LorePages:
    def __init__(self, ruleset: RulesetFiles) -> None:
        self._ruleset, self._turn = ruleset, asyncio.Lock()

    async def page(self, request: web.Request) -> web.Response:
        """One at a time and off the loop, so that no player's key waits for a search."""
        async with self._turn:
            return await asyncio.to_thread(self._answer, request)

    def _answer(self, request: web.Request) -> web.Response:
        kind, name = (request.match_info.get(part, "") for part in ("kind", "name"))
        text = request.query.get("q", "").strip()[: finding.LONGEST_NAME]
        try:
            book = _Book(self._under(request.query.get("riders", "")[:80]), self._ruleset)
        except ContentError as error:
            return _Book(self._ruleset, self._ruleset).index(str(error).splitlines()[0], 400)
        if name:
            return book.entry(Subject(kind, name))
        return book.shelves(kind) if kind else book.search(text) if text else book.index()

    def _under(self, riders: str) -> RulesetFiles:
        return catalogue.find(self._ruleset.under(riders)) if riders else self._ruleset


class _Book:
    """Under one ruleset, which its links keep."""

    def __init__(self, ruleset: RulesetFiles, usual: RulesetFiles) -> None:
        self._ruleset, self._contents = ruleset, encyclopedia.contents(ruleset)
        self._tiles = tile_sets.of(catalogue.load(ruleset))
        self._kept = {} if ruleset == usual else {"riders": ruleset.name}

    def index(self, problem: str = "", status: int = 200) -> web.Response:
        kinds = [
            {
                "heading": KINDS[kind].heading,
                "address": self._address(kind),
                "count": len(subjects),
                "samples": self._links(subjects[:: -(-len(subjects) // _SAMPLES)]),
            }
            for kind, subjects in self._contents.items()
        ]
        return self._page("The encyclopedia", status, problem=problem, kinds=kinds)

    def shelves(self, kind: str) -> web.Response:
        if kind not in self._contents:
            return self.index("The encyclopedia has no such part.", 404)
        shelves = encyclopedia.shelves(self._ruleset, kind)
        lists = [
            (f"{symbol} {heading}" * bool(shelves[1:]), self._links(subjects))
            for symbol, heading, subjects in shelves
        ]
        return self._page(KINDS[kind].heading, lists=lists)

    def entry(self, subject: Subject) -> web.Response:
        if subject not in self._contents.get(subject.kind, ()):
            return self.search(subject.name)
        title = encyclopedia.title(self._ruleset, subject)
        exact, related, _ = finding.find(self._ruleset, subject.name)
        others = [each for each in (*exact, *related) if each != subject]
        lists = [("See also", self._links(others, says_kind=True))] * bool(others)
        return self._page(title, entries=self._entries([subject]), lists=lists, is_one=True)

    def search(self, text: str) -> web.Response:
        exact, related, complaint = finding.find(self._ruleset, text)
        if len(exact) == 1:
            return web.Response(status=303, headers={"Location": self._address(*exact[0])})
        heading = "Did you mean" if complaint else "See also" * bool(exact)
        return self._page(
            f"Search for {text[: finding.LONGEST_NAME]}",
            404 if complaint else 200,
            typed=text,
            problem=complaint,
            entries=self._entries(exact),
            lists=[(heading, self._links(related, says_kind=True))] * bool(related),
        )

    def _entries(self, subjects: Sequence[Subject]) -> list[dict[str, Any]]:
        return [
            link
            | encyclopedia.entry(self._ruleset, subject)._asdict()
            | {"shelf": self._address(subject.kind), "figures": self._figures(subject)}
            for subject, link in zip(subjects, self._links(subjects, says_kind=True), strict=True)
        ]

    def _figures(self, subject: Subject) -> str:
        tab = _CALCULATOR_TABS.get(subject.kind, "")
        asked = {"about": tab, tab: subject.name, **self._kept}
        return f"/calculator?{urlencode(asked)}#answer" if tab else ""

    def _links(self, subjects: Sequence[Subject], says_kind: bool = False) -> list[dict[str, Any]]:
        return [
            {
                "title": encyclopedia.title(self._ruleset, subject),
                "kind": KINDS[subject.kind].one * says_kind,
                "address": self._address(*subject),
                "sprites": self._tiles.sprites(figure),
            }
            for subject, figure in zip(subjects, portraits.of(self._ruleset, subjects), strict=True)
        ]

    def _address(self, *parts: str) -> str:
        path = "/".join(["/lore", *(quote(part, safe="") for part in parts)])
        return f"{path}?{urlencode(self._kept)}".removesuffix("?")

    def _page(self, title: str, status: int = 200, **given: Any) -> web.Response:
        blank = dict.fromkeys(("typed", "problem", "kinds", "entries", "lists", "is_one"), "")
        text = render(
            "lore",
            page="lore",
            title=title,
            index=self._address(),
            tiles=self._tiles.address,
            riders=self._ruleset.name,
            rulesets=rulesets.NAMES,
            **blank | given,
        )
        return web.Response(text=text, status=status, content_type="text/html")
