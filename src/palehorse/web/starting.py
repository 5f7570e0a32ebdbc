"""From a visitor's choices to a new game's setup. No choice can name a file or debug mode."""

import re
import secrets
from dataclasses import replace
from datetime import datetime
from functools import cache

from msgspec import structs

from palehorse.content import catalogue, rulesets
from palehorse.content.additions import LEFT_OUT
from palehorse.content.grammar import printable
from palehorse.content.reading import ContentError
from palehorse.content.rulesets import RulesetFiles
from palehorse.engine.new_game import LARGEST_SEED, LONGEST_NAME, Setup, check, with_scenario_hero
from palehorse.storage import daily
from palehorse.storage.moon import calendar_at
from palehorse.web.limits import Refusal
from palehorse.web.messages import Choices

_GO_WITH_DAILY = ("name", "daily", "watchable")


def setup_for(choices: Choices, hosts: RulesetFiles) -> Setup:
    name, seed = printable(choices.name).strip(), choices.seed.strip()
    if not 0 < len(name) <= LONGEST_NAME:
        raise Refusal(f"A name has from 1 to {LONGEST_NAME} characters.")
    if choices.daily:
        return _daily(name, choices)
    if not re.fullmatch(r"[0-9]{0,20}", seed):
        raise Refusal(f"A seed is a whole number from 0 to {LARGEST_SEED}.")
    try:
        ruleset = hosts.under(choices.riders or rulesets.DEFAULT)
        setup = Setup(
            int(seed) if seed else secrets.randbits(64),
            name,
            choices.race or None,
            choices.gender or None,
            choices.align or None,
            _classic(hosts).under(ruleset.name) if choices.classic else ruleset,
            "explore" if choices.explore else "normal",
            descendant=choices.descendant or None,
            role=choices.role or None,
            scenario=choices.scenario or None,
        )
        check(setup := with_scenario_hero(setup))
    except ContentError as error:
        raise Refusal(str(error)) from error
    if seed:
        return setup
    return replace(setup, calendar=calendar_at(datetime.now().astimezone()), bones=True)


def _classic(hosts: RulesetFiles) -> RulesetFiles:
    if not offers_classic(hosts):
        raise Refusal(f"This server's packs need the additions, which {LEFT_OUT}.")
    return hosts.with_additions(False)


@cache
def offers_classic(hosts: RulesetFiles) -> bool:
    return not catalogue.misfit(hosts.with_additions(False))


def _daily(name: str, choices: Choices) -> Setup:
    """Without the host's packs, and never classic, since it is the same everywhere."""
    chosen = (field for field, value in structs.asdict(choices).items() if value)
    try:
        daily.refuse("The daily game", [each for each in chosen if each not in _GO_WITH_DAILY])
    except ContentError as error:
        raise Refusal(str(error)) from error
    if choices.daily != daily.today():
        raise Refusal("A new day has begun, with another hero. Reload the page to see who.")
    return daily.setup(name, choices.daily)
