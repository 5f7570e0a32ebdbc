"""The companion that a god sends to a worthy hero on the Astral Plane."""

from palehorse.content.grammar import capital
from palehorse.rules.context import Context
from palehorse.rules.core import attitudes, death, items
from palehorse.rules.making import items as new_items
from palehorse.rules.making import monsters, outfits
from palehorse.rules.queries import objects
from palehorse.rules.queries.traits import has
from palehorse.rules.queries.words import names
from palehorse.rules.queries.words.messages import tell_seen
from palehorse.rules.religion.utterances import own_called
from palehorse.state.creature import Creature

_WORTHY = 9


def send(t: Context) -> None:
    if has(t, t.you, "conflict"):
        _send_foes(t)
    elif has(t, t.you, "disfavoured"):
        t.say(f"{capital(own_called(t))} sends nobody to help you.")
    elif t.hero.faith.record >= _WORTHY and (guardian := _call(t, t.catalogue.rules.guardian)):
        t.say(f'The voice of {own_called(t)} says: "You have earned some help."')
        attitudes.adopt(t, guardian)
        assert guardian.pet is not None
        guardian.pet.tameness, guardian.pet.loyal = 10, True
        if has(t, guardian, "steed"):
            saddle = items.give(t, guardian, new_items.plain(t, t.staples.saddle))
            items.equip(t, guardian, saddle, "saddle")
        else:
            guardian.god = t.hero.alignment
            monsters.set_level(t, guardian, t.dice.between(15, 22))
            outfits.issue_kit(t, guardian, t.catalogue.gear["guardian"])
        tell_seen(t, "{It} appears beside you.", guardian, it=names.a(t, guardian))


def withdraw(t: Context, guardian: Creature) -> None:
    """It will not stay where there is conflict."""
    if not tell_seen(t, "{A} looks at you once, and is gone.", guardian):
        t.say("You feel deserted.")
    guardian.pack = [item for item in guardian.pack if objects.is_indestructible(t, item)]
    death.remove(t, guardian)
    _send_foes(t)


def _call(t: Context, name: str) -> Creature | None:
    return monsters.summon(t, name, t.you.spot) if name else None


def _send_foes(t: Context) -> None:
    t.alert(f'The voice of {own_called(t)} booms: "You want conflict? Here is some."')
    for _ in range(t.dice.between(2, 4)):
        if angel := _call(t, t.staples.avenging_angel):
            angel.god = t.hero.alignment
