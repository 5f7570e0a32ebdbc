"""The figures of forges."""

from collections.abc import Iterator

from palehorse.content.contents import Catalogue
from palehorse.content.records import Fault


def faults(c: Catalogue) -> Iterator[Fault]:
    rules = c.forging
    if rules.heats.least < 2:
        yield Fault(("forging", "heats"), "it must come to at least 2.")
    if rules.burn.least < 0:
        yield Fault(("forging", "burn"), "it must come to at least 0.")
    if rules.least > rules.most:
        yield Fault(("forging", "least"), f"it cannot be above `most`, which is {rules.most}.")
    if rules.marred + rules.ruined > 100:
        yield Fault(("forging", "ruined"), "with `marred`, it cannot come to more than 100.")
