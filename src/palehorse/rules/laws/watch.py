"""A town's watch."""

from palehorse.content.grammar import capital
from palehorse.rules.context import Context
from palehorse.rules.core import attitudes
from palehorse.rules.queries.places.senses import perceives, sees_hero
from palehorse.rules.queries.traits import has, is_helpless
from palehorse.rules.queries.words import names
from palehorse.rules.queries.words.messages import by_ear, hear
from palehorse.state.creature import Creature


def _officers(t: Context) -> list[Creature]:
    on_duty = (who for who in t.level.monsters.values() if who.attitude == "peaceful")
    return [who for who in on_duty if has(t, who, "keeps-the-peace")]


def witness(t: Context, warning: str = "") -> None:
    """The hero is doing something that the watch forbids. With no warning, it is past warning."""
    officers = _officers(t) if "town" in t.level.flags else []
    officer = next((who for who in officers if sees_hero(t, who) and not is_helpless(t, who)), None)
    if officer is None:
        return
    name = capital(names.a(t, officer)) if perceives(t, officer) else "Somebody"
    if warning and not t.level.warned:
        t.level.warned, t.hero.occupation = True, None
        t.alert(by_ear(t, f'{name} shouts: "{warning}"', f"{name} motions you to stop."))
    else:
        t.alert(
            by_ear(t, f'{name} shouts: "You are under arrest!"', f"{name} moves to arrest you!")
        )
        sound_the_alarm(t)


def judge(t: Context, by: Creature) -> None:
    """Somebody has damaged the town, and the watch minds only if it was the hero."""
    if by is t.you:
        witness(t)


def sound_the_alarm(t: Context) -> None:
    officers = _officers(t)
    for who in officers:
        who.attitude, who.mind.guess = "hostile", t.you.spot
        attitudes.wake(t, who)
    if officers:
        hear(t, "You hear the watch's whistles.")


def avenge(t: Context, victim: Creature) -> None:
    keeper = any(shop.keeper == victim.id for shop in t.level.shops)
    tradesman = keeper or has(t, victim, "smith")
    if "town" in t.level.flags and (
        tradesman or victim.shrine or has(t, victim, "keeps-the-peace")
    ):
        sound_the_alarm(t)
