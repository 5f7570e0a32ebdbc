"""The odder spells of mages and priests."""

from palehorse.rules.ailments import petrification
from palehorse.rules.context import Context
from palehorse.rules.core import attitudes, growth, harm
from palehorse.rules.effects.use import Use
from palehorse.rules.making import monsters
from palehorse.rules.queries.words import names
from palehorse.rules.queries.words.messages import show, tell_seen


def weaken(t: Context, use: Use) -> None:
    """A monster has no Strength to lose, so it loses hit points for good."""
    who, loss = use.target, t.dice.die(max(1, use.source.level - 6))
    loss = harm.halved(t, who, loss, "half-spell-damage")
    if who is t.you:
        growth.sap_strength(t, loss, use.cause(t))
    else:
        tell_seen(t, "{A} suddenly seems weaker!", who)
        harm.wither(who, loss)


def petrify(t: Context, use: Use) -> None:
    petrification.begin(t, use.target, names.by(t, use.source, "spell", "petrified"))


def win_over(t: Context, use: Use) -> None:
    """To the source's own side."""
    if use.source.attitude in ("hero", "tame"):
        attitudes.tame(t, use.target)
    elif pet := use.target.pet:
        attitudes.estrange(t, use.target, pet.tameness)


def insects(t: Context, use: Use) -> None:
    symbol, spot = "a" if monsters.random_species(t, "a") else "S", use.target.spot
    sight = "Insects boil up out of the floor!" if symbol == "a" else "Sticks turn to snakes!"
    show(t, spot, sight, unseen="You hear something being summoned.")
    t.disturbed = True
    for _ in range(max(3, t.dice.die(max(1, use.source.level // 2))) + 1):
        if species := monsters.random_species(t, symbol):
            monsters.summon(t, species.name, spot)


def clone(t: Context, use: Use) -> None:
    """Of the source, beside the target. A hero's own body cannot be copied."""
    form = use.source.form
    if form in t.catalogue.species and (double := monsters.summon(t, form, use.target.spot)):
        t.alert("There are two of him now.")
        double.origin.cloned = True
