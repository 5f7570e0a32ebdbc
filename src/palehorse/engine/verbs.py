"""The verbs that a game takes, for an interface to offer."""

from palehorse.rules.actions.verbs import VERBS


def described(debug: bool) -> dict[str, str]:
    """Each with its line of help."""
    return {name: verb.help for name, verb in VERBS.items() if debug or not verb.debug}


def is_verb(name: str) -> bool:
    return name in VERBS
