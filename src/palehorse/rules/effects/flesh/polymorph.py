"""Polymorphing a creature."""

from palehorse.content.schema.species import Species
from palehorse.rules.context import Cause, Context
from palehorse.rules.core import attitudes, death, forms, growth, harm, status
from palehorse.rules.effects.use import Use
from palehorse.rules.making import guises
from palehorse.rules.queries import physique
from palehorse.rules.queries.attributes import attribute, race
from palehorse.rules.queries.places.senses import perceives
from palehorse.rules.queries.traits import has, is_helpless
from palehorse.rules.queries.words import bestiary, names
from palehorse.rules.queries.words.bestiary import UnknownSpecies
from palehorse.rules.queries.words.messages import tell
from palehorse.rules.queries.words.sparkle import sparkle
from palehorse.rules.questions import Line
from palehorse.rules.rolls.combat import comes_out_new, withstands_change
from palehorse.rules.rolls.growth import TOP_LEVEL
from palehorse.state.creature import Creature

_TRIES = 5


def willingly(t: Context, use: Use) -> None:
    """By what it drinks, eats or zaps at itself."""
    who = use.target
    if who is t.you:
        t.say("You feel a little strange.")
        use.reveal(t, not has(t, who, "unchanging"))
        change_hero(t)
    else:
        seen = perceives(t, who)
        use.reveal(t, change_monster(t, who) and seen)


def unwillingly(t: Context, use: Use) -> None:
    """By beam or thrown potion."""
    who = use.target
    if who is not use.source:
        attitudes.provoke(t, who, use.source)
        if has(t, who, "magic-resistance") or attitudes.shrugs_off(t, who, use.power):
            sparkle(t, who)
            return
        if _dies_of_shock(t, who):
            use.reveal(t, tell(t, "{A} shudders!", who))
            death.kill(t, who, use.cause(t, "system shock")._replace(remains=False))
            return
    willingly(t, use)


def _dies_of_shock(t: Context, who: Creature) -> bool:
    """The hero's own shock is part of the change."""
    frail = who is not t.you and not who.true_form and not has(t, who, "unchanging")
    return frail and t.dice.one_in(25)


def change_monster(t: Context, who: Creature) -> bool:
    if has(t, who, "unchanging"):
        return False
    options = [species for species in bestiary.forms(t) if species.name != who.form]
    forms.change(t, who, guises.next_shape(t, who) if who.true_form else t.dice.pick(options))
    return True


def change_hero(t: Context) -> None:
    you = t.you
    if has(t, you, "unchanging"):
        t.say("You stay as you are.")
        return
    steady = not has(t, you, "stunned") and not is_helpless(t, you)
    steers = steady and has(t, you, "polymorph-control")
    fated = None if steers else _fated_form(t)
    if fated:
        forms.change(t, you, fated)
    elif not steers and not t.dice.fold(withstands_change, attribute(t, "con")):
        t.alert("You shudder, and something tears.")
        harm.hurt(t, you, t.dice.die(30), Cause("killed by system shock"))
    else:
        species = (choose_form(t) if steers else None) or t.dice.pick(bestiary.forms(t))
        if is_own_form(t, species) or t.dice.fold(comes_out_new):
            _renew(t)
        else:
            forms.change(t, you, species)


def is_own_form(t: Context, species: Species) -> bool:
    own = bestiary.is_own_kind(t, species.name) and "inimitable" in species.traits
    return own or species.name == t.staples.human


def _fated_form(t: Context) -> Species | None:
    """Dragon scales and lycanthropy each decide an uncontrolled change."""
    suit = t.you.using("body")
    for species in bestiary.forms(t) if suit else ():
        if suit and physique.is_own_hide(t, species, suit):
            return species
    beast = t.catalogue.species.get(t.hero.ailments.lycanthropy)
    return beast if beast and beast.name != t.you.form else None


def choose_form(t: Context) -> Species | None:
    """None if the player names nothing that will do."""
    for _ in range(_TRIES):
        text = t.ask(Line("Become what kind of monster? [type the name]"))
        if not text or not text.strip():
            return None
        own = text.strip().lower() == t.hero.race and t.hero.race not in t.catalogue.species
        try:
            species = bestiary.species_named(t, t.staples.human if own else text)
        except UnknownSpecies as error:
            t.say(str(error))
            continue
        if (
            is_own_form(t, species)
            or species in bestiary.forms(t)
            or species.name == t.hero.ailments.lycanthropy
        ):
            return species
        t.say(f"You can't become {names.species_with_article(species)}.")
    return None


def _renew(t: Context) -> None:
    """The hero's own form, made over."""
    you, hero = t.you, t.hero
    forms.revert(t)
    level = min(TOP_LEVEL, you.level + t.dice.between(-2, 2))
    if level < 1:
        t.say("There is not enough of you to make a new one from.")
        death.kill(t, you, Cause("killed by an unsuccessful polymorph"))
        return
    for name in ("str", "dex", "con", "cha"):
        shifted = hero.attributes[name] + t.dice.between(-2, 2)
        hero.progress.peaks[name] = min(race(t).maxima[name], max(3, shifted))
        growth.set_attribute(t, name, hero.progress.peaks[name])
    growth.set_level(t, level)
    hero.set_nutrition(t.dice.between(500, 999) * race(t).stomach)
    if t.dice.one_in(10):
        hero.change_sex()
    t.alert(f"You feel like a new {'woman' if hero.gender == 'female' else 'man'}!")
    status.end(t, you, "ill", "food-poisoned", "stoning")
