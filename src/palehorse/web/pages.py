"""The pages, filled in from the templates."""

from functools import cache, lru_cache
from typing import Any

from aiohttp import web

from palehorse.content import catalogue, rulesets, scenarios
from palehorse.content.catalogue import Catalogue
from palehorse.content.rulesets import RulesetFiles
from palehorse.content.schema.roles import Role
from palehorse.engine import new_game
from palehorse.storage import daily, visitors
from palehorse.ui.pages.dumps import INKS
from palehorse.web.gallery import NOT_ON_SHOW, Gallery
from palehorse.web.guards import COOKIE, Gate
from palehorse.web.rendering import render
from palehorse.web.starting import offers_classic

CHOICES = web.AppKey("choices", dict[str, Any])


def page(name: str, status: int = 200, **values: Any) -> web.Response:
    text = render(name, page=name, **values)
    return web.Response(text=text, status=status, content_type="text/html")


def _allowed(content: Catalogue, role: Role) -> dict[str, Any]:
    """What the page needs, to offer only the choices that go with a role."""
    heroes, races = content.heroes(role), content.races_of[role.name]
    return {
        "heroes": heroes,
        "races": {each.race: races[each.race].summary for each in heroes},
        "heirlooms": new_game.heirlooms(content, role.name),
    }


@cache
def choices(ruleset: RulesetFiles) -> dict[str, Any]:
    content = catalogue.load(ruleset)
    roles = sorted(new_game.playable_roles(content), key=lambda role: role.name)
    return {
        "roles": {role.name: role for role in roles},
        "usual_role": new_game.ROLE,
        "allowed": {role.name: _allowed(content, role) for role in roles},
        "races": content.races,
        "genders": new_game.GENDERS,
        "sides": new_game.SIDES,
        "heirlooms": new_game.heirlooms(content, role=""),
        "rulesets": {
            name: catalogue.load(RulesetFiles(name)).rules.summary for name in rulesets.NAMES
        },
        "is_classic": not ruleset.additions,
        "offers_classic": ruleset.additions and offers_classic(ruleset),
        "usual_ruleset": rulesets.DEFAULT,
        "scenarios": {name: scenarios.read(scenarios.named(name)) for name in scenarios.NAMES},
        "longest_name": new_game.LONGEST_NAME,
    }


@lru_cache(maxsize=2)
def daily_hero(day: str) -> str:
    return new_game.hero_of(daily.setup(day=day))


def play(gallery: Gallery, request: web.Request) -> web.Response:
    day, visitor = daily.today(), visitors.bearer_of(request.cookies.get(COOKIE, ""))
    has_tried = visitor is not None and daily.has_tried(day, visitors.slot_of(visitor).stem)
    todays = {"day": day, "hero": daily_hero(day), "has_tried": has_tried}
    return page("play", **request.app[CHOICES], daily=todays, on_show=gallery.listing())


async def link(gate: Gate, request: web.Request) -> web.Response:
    """A private link makes this browser its game's, but never in silence at another game's cost."""
    token, own = request.match_info["token"], request.cookies.get(COOKIE, "")
    linked, present = visitors.bearer_of(token), visitors.bearer_of(own)
    if linked is None or (linked != present and not visitors.slot_of(linked).is_taken()):
        return page("link", 404, own="")
    has_another = present not in (None, linked) and visitors.slot_of(str(present)).is_taken()
    if has_another and request.method != "POST":
        return page("link", own=visitors.link_for(own))
    gate.admit(request, response := web.Response(status=303, headers={"Location": "/"}), token)
    return response


async def inks(request: web.Request) -> web.Response:
    rules = "".join(f".{name}{{--ink:{ink}}}" for name, ink in INKS.items())
    return web.Response(text=rules, content_type="text/css")


async def games_on_show(gallery: Gallery, request: web.Request) -> web.Response:
    return page("gallery", on_show=gallery.listing())


async def watch(gallery: Gallery, request: web.Request) -> web.Response:
    """It neither reads nor gives a cookie, so a watcher's own game is as it was."""
    if billing := gallery.billing(request.match_info["id"]):
        return page("watch", billing=billing)
    return page("gallery", 404, on_show=gallery.listing(), problem=NOT_ON_SHOW)
