"""The wishes in a pack's levels, which only the rules can read."""

from functools import lru_cache

from palehorse.content import catalogue, references
from palehorse.content.records import MOST_FAULTS, Fault
from palehorse.content.rulesets import RulesetFiles
from palehorse.content.schema.names import WISH
from palehorse.rules.context import Context
from palehorse.rules.making import wish_parser


def check(t: Context) -> None:
    """Raises ContentError for any that would fail when its level came to be made."""
    if t.world.ruleset.packs and (found := faults(t)):
        draft = catalogue.drafted(t.world.ruleset)
        draft.report(found)
        draft.refuse_if_wrong()


def faults(t: Context) -> list[Fault]:
    found = []
    for wish in _wishes(t.world.ruleset):
        try:
            wish_parser.parse(t, wish.text)
        except wish_parser.UnknownWish as error:
            found.append(wish._replace(text=str(error)))
            if len(found) == MOST_FAULTS:
                break
    return found


@lru_cache(maxsize=8)
def _wishes(ruleset: RulesetFiles) -> list[Fault]:
    """Each as the fault that it might be."""
    notes = references.noted_in(catalogue.drafted(ruleset))
    texts = {text: key for key, text, note in notes if note.get("wishes") and text.startswith(WISH)}
    return [Fault(key, text.removeprefix(WISH), text) for text, key in texts.items()]
