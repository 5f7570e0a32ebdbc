"""An entry's facts, by label."""

from functools import cache

from palehorse.content import rulesets
from palehorse.lookup import entries, facts

study = cache(entries.study)


def spoiler(kind, name, ruleset=rulesets.USUAL):
    found, label = {}, ""
    for fact in facts.about(study(ruleset), kind, name):
        label = fact.label or label
        found[label] = f"{found.get(label, '')} {fact.text}".strip()
    return found
