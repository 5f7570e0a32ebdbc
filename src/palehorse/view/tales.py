"""How the game opens, and what is told of it once it is over. Neither rolls the game's dice."""

from collections.abc import Callable
from typing import NamedTuple

from palehorse.content import talk
from palehorse.content.grammar import an, capital, counted, listed
from palehorse.content.schema.talk import Finale, Memory, Recollection
from palehorse.rules.context import Context
from palehorse.rules.queries import attributes, customs, objects
from palehorse.rules.queries.places.sight import in_line_of_sight
from palehorse.rules.queries.words import names, particulars
from palehorse.state.creature import Creature
from palehorse.state.ending import Ending
from palehorse.state.geometry import adjacent, squared

_PAGES: dict[Finale, str] = {
    "ascension": "Ascension",
    "disgrace": "The wrong altar",
    "oblivion": "Returned with thanks",
}
_SWIFT, _SLOW, _BRIEF, _DEEP = 20_000, 80_000, 100, 10
_IN_SIGHT = 100
_MOST_PETS = 3


class Tale(NamedTuple):
    title: str
    """Of its page. One that is only a line or two has none."""
    paragraphs: list[str]


class Tales:
    def __init__(self, t: Context) -> None:
        self._t = t

    @property
    def is_a_scenario(self) -> bool:
        return self._t.world.scenario is not None

    def opening(self) -> Tale:
        """As it was on the first day, whatever has become of the hero since."""
        t, hero = self._t, self._t.hero
        role, side = attributes.role(t), hero.first_alignment
        god, first = attributes.god_name(t, side), role.ranks[0]
        rank = first.female if first.female and hero.gender == "female" else first.title
        words = {"god": god, "rank": rank, "a rank": an(rank)}
        text = talk.opening(t.catalogue, hero.role)
        if charges := talk.of_a_god(t.catalogue, god, side, "charge"):
            text += f'\n\n"{charges[t.world.seed % len(charges)]}"'
        title = f"{hero.name} the {attributes.role_name(t)}"
        return Tale(title, particulars.paragraphs(t, text, words))

    def epilogue(self) -> Tale:
        # The first screen has no use for the rules of effects.
        from palehorse.rules.effects.steps import speeches

        t, over = self._t, self._t.world.ending
        if over is None or (finale := _finale(t, over)) is None:
            return Tale("", [])
        fitting = [each for each in talk.ending(t.catalogue, finale) if _fits(t, over, each)]
        words = _words(t)
        told = [particulars.paragraphs(t, each.text, words) for each in speeches.chosen(t, fitting)]
        return Tale(_PAGES.get(finale, ""), [capital(part) for each in told for part in each])


def _finale(t: Context, over: Ending) -> Finale | None:
    if over.outcome == "ascended":
        return "ascension"
    if side := t.hero.history.offered_to:
        return "oblivion" if side == "unaligned" else "disgrace"
    if over.outcome == "died":
        return "death"
    if t.world.scenario:  # nobody has walked out on anything
        return None
    return "quitting" if over.outcome == "quit" else "escape"


def _fits(t: Context, over: Ending, passage: Recollection) -> bool:
    """A scenario is too short for its conducts to be anything to speak of."""
    return (
        not (passage.conduct and t.world.scenario)
        and (not passage.gods or attributes.own_god(t) in passage.gods)
        and (not passage.causes or any(part in over.cause for part in passage.causes))
        and all(_MEMORIES[each](t, over) for each in passage.when)
    )


def _companions(t: Context) -> list[Creature]:
    """Those that the score counts, less a god's own."""
    beside = (who for who in t.level.monsters.values() if adjacent(who.spot, t.you.spot))
    return [who for who in beside if who.pet and who.god is None]


def _riders_killed(t: Context) -> list[str]:
    return [name for name in t.world.kills if "rider" in t.catalogue.species[name].traits]


def _carries(t: Context, tag: str) -> bool:
    return any(tag in t.kind(item).tags for item in objects.nested(t.you.pack))


def _is_near_the_altar(t: Context) -> bool:
    return objects.has_amulet(t, t.you) and any(
        altar.high
        and altar.god == t.hero.alignment
        and squared(spot, t.you.spot) <= _IN_SIGHT
        and in_line_of_sight(t, spot)
        for spot, altar in t.level.fixtures.items()
    )


def _times_revived(t: Context) -> int:
    is_dead = t.world.ending is not None and t.world.ending.outcome == "died"
    return max(0, t.hero.history.deaths - is_dead)


_MEMORIES: dict[Memory, Callable[[Context, Ending], bool]] = {
    "accompanied": lambda t, _: bool(_companions(t)),
    "mounted": lambda t, _: t.you.mount is not None,
    "quest-done": lambda t, _: t.world.quest.done,
    "crowned": lambda t, _: t.hero.faith.crowned,
    "converted": lambda t, _: t.hero.alignment != t.hero.first_alignment,
    "revived": lambda t, _: _times_revived(t) > 0,
    "rider-killed": lambda t, _: bool(_riders_killed(t)),
    "swift": lambda t, _: not t.world.scenario and t.world.turn < _SWIFT,
    "slow": lambda t, _: not t.world.scenario and t.world.turn > _SLOW,
    "brief": lambda t, _: not t.world.scenario and t.world.turn < _BRIEF,
    "deep": lambda t, _: t.world.deepest >= _DEEP,
    "amulet": lambda t, _: _carries(t, "the-amulet"),
    "fake": lambda t, _: _carries(t, "false-amulet"),
    "first-level": lambda t, _: not t.world.scenario and t.world.deepest == 1,
    "gehennom": lambda t, _: "inferno" in t.level.flags,
    "astral": lambda t, _: "guarded" in t.level.flags,
    "near-altar": lambda t, _: _is_near_the_altar(t),
    "petrified": lambda _, over: over.petrified,
    "dead": lambda _, over: over.outcome == "died",
}


def _called(t: Context, pet: Creature) -> str:
    species = t.species(pet)
    if "unique" in species.traits:
        return pet.name or names.species_with_article(species)
    return pet.name or f"your {species.noun}"


def _words(t: Context) -> dict[str, str]:
    quest, species = attributes.role(t).quest, t.catalogue.species
    pets = list(dict.fromkeys(_called(t, who) for who in _companions(t)))
    if len(_companions(t)) > min(len(pets), _MOST_PETS):
        pets = [*pets[: _MOST_PETS - 1], "the rest"]
    deaths = _times_revived(t)
    return {
        "turns": counted(t.world.turn, "turn").replace(str(t.world.turn), f"{t.world.turn:,}"),
        "pets": listed(pets) or "nobody",
        "steed": _called(t, t.you.mount) if t.you.mount else "your own feet",
        "deaths": {1: "once", 2: "twice"}.get(deaths, f"{deaths} times"),
        "riders": listed(_riders_killed(t)) or "nobody",
        "leader": names.species_with_article(species[quest.leader]) if quest else "nobody",
        "nemesis": names.species_with_article(species[quest.nemesis]) if quest else "nobody",
        "title": customs.crown(t).title if t.hero.faith.crowned else attributes.rank_title(t),
        "rival": attributes.god_name(t, t.hero.history.offered_to or t.hero.first_alignment),
    }
