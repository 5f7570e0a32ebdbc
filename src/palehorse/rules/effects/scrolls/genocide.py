"""Wiping out a species, or a class of them."""

from collections.abc import Callable

from palehorse.content.grammar import plural
from palehorse.content.schema.species import Species
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import conduct, death, forms, harm
from palehorse.rules.effects.use import Use
from palehorse.rules.making import monsters
from palehorse.rules.queries.customs import namesakes
from palehorse.rules.queries.places import ground
from palehorse.rules.queries.words import bestiary
from palehorse.rules.queries.words.bestiary import UnknownSpecies
from palehorse.rules.questions import Line

_TRIES = 5


def genocide(t: Context, use: Use) -> None:
    use.reveal(t)
    t.say("This is a scroll of genocide.")
    if use.blessed:
        _ask(t, "What class of monsters do you want to genocide?", _whole_class)
    elif use.confused:
        _own_kind(t, use.cursed)
    else:
        _ask(t, _WHICH, _invite if use.cursed else _one_species)


def _own_kind(t: Context, invited: bool) -> None:
    name = t.you.form if t.hero.own_body else namesakes(t)[-(t.hero.gender == "female")]
    if name in t.catalogue.species:
        (_invite if invited else _one_species)(t, name)
    elif invited:  # a role need have no monster named for it
        t.say("Nothing happens.")
    else:
        _wipe_out(t, [name])


def offer_one_species(t: Context) -> None:
    _ask(t, _WHICH, _one_species)


_WHICH = "What monster do you want to genocide? [type the name]"


def _ask(t: Context, prompt: str, carry_out: Callable[[Context, str], bool]) -> None:
    for _ in range(_TRIES):
        text = (t.ask(Line(prompt)) or "").strip()
        if text.lower() in ("none", "nothing"):
            return
        try:
            if text and carry_out(t, text):
                return
        except UnknownSpecies as error:
            t.say(str(error))
        if not text:
            t.say('Type "none" to decline.')
    t.say("The moment has passed.")


def _can_go(t: Context, species: Species) -> bool:
    gone = species.name in t.world.genocided
    return not gone and ("genocidable" in species.traits or bestiary.is_own_kind(t, species.name))


def _one_species(t: Context, text: str) -> bool:
    species = bestiary.species_named(t, text)
    if not _can_go(t, species):
        gone = species.name in t.world.genocided
        t.say("There are none left." if gone else 'A voice says: "Not those."')
        return False
    _wipe_out(t, [species.name])
    return True


def _whole_class(t: Context, text: str) -> bool:
    symbol = text if len(text) == 1 else bestiary.species_named(t, text).symbol
    doomed = [species.name for species in bestiary.of_class(t, symbol) if _can_go(t, species)]
    if not doomed:
        t.say("Nothing in that class is yours to wipe out.")
        return False
    _wipe_out(t, doomed)
    return True


def _wipe_out(t: Context, doomed: list[str]) -> None:
    conduct.breach(t, "genocideless")
    for name in doomed:
        t.say(f"Wiped out all {plural(name)}.")
    t.world.genocided += doomed
    purge(t)
    own_kind = any(bestiary.is_own_kind(t, name) for name in doomed)
    if t.you.form in doomed:
        harm.finish(t, t.you, Cause("killed by a scroll of genocide"))
    elif own_kind and t.hero.own_body:
        t.say("You feel dead inside.")
    elif own_kind:
        cause = Cause("killed by a scroll of genocide")
        death.kill_for_good(t, cause, "Unfortunately, you are still one of them.")


def purge(t: Context) -> None:
    """Remove the genocided from this level. A shapeshifter only has to change."""
    gone = t.world.genocided
    for who in ground.everyone(t)[1:] if gone else ():
        if (who.true_form or who.form) in gone:
            death.remove(t, who)
        elif who.form in gone:
            forms.unshift(t, who)


def _invite(t: Context, text: str) -> bool:
    species = bestiary.species_named(t, text)
    if not _can_go(t, species):
        t.say('A voice says: "Not those."')
        return False
    made = [
        monsters.spawn(t, species, t.you.spot, equipped=False) for _ in range(t.dice.between(4, 6))
    ]
    t.say(f"Sent in some {plural(species.noun)}." if any(made) else "Nothing happens.")
    return True
