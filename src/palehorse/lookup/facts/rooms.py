"""Lairs, shops and the other special rooms."""

from palehorse.content.contents import Catalogue
from palehorse.content.grammar import plural
from palehorse.content.lore import place_name
from palehorse.content.schema.names import WISH
from palehorse.content.schema.rooms import Lair, Trade
from palehorse.lookup.facts import haunts, words
from palehorse.lookup.facts.fact import Fact

_UNCOUNTED = ("food", "armor")
_WARES = {"random": "anything", "vegetarian": "vegetarian food"}


def about(content: Catalogue, name: str) -> list[Fact]:
    rooms = words.glossary().rooms
    own = words.with_staples(content, rooms.get(name, {}))
    if lair := next((x for x in content.lairs.values() if place_name(x.name) == name), None):
        return [*own, *_lair(content, lair)]
    if trade := next((x for x in content.trades.values() if place_name(x.title) == name), None):
        return [*_trade(content, trade), *words.with_staples(content, rooms["shop"])]
    return _themed(content) if name == "themed room" else own


def _themed(content: Catalogue) -> list[Fact]:
    rooms = [room for room in content.themed_rooms.values() if room.frequency]
    homes = [content.branches[name] for room in rooms for name in room.branches]
    shares = words.series(f"{x.themed}% of those in {haunts.title(content, x)}" for x in homes)
    return [
        Fact("Kinds", f"{len(rooms)}, and a game has each at most once."),
        Fact("Found", shares and f"On generated levels: {shares}."),
    ]


def _lair(content: Catalogue, lair: Lair) -> list[Fact]:
    tenants = [words.monsters(content, each) for each in (*lair.tenants, *reversed(lair.graded))]
    who = words.series(tenants, "or" if lair.uniform else "and")
    intruders = words.series(words.monsters(content, each.monster) for each in lair.intruders)
    rulers = words.series((words.one(content, each) for each in reversed(lair.rulers)), "or")
    things = [name.removeprefix(WISH) for each in haunts.placed(lair.each) for name in each.item]
    things = ["corpse" if name.endswith(" corpse") else name for name in things if name != "random"]
    loot = ["a throne" * lair.throne, "gold" * lair.gold, "graves" * bool(lair.graves)]
    people = [
        who and f"A sleeper on every square: {who}",
        intruders and f"Deep down, {intruders} too",
        rulers and f"In the middle is {rulers}",
    ]
    odds = f"From depth {lair.from_depth}, on one level in {words.number(lair.one_in)}"
    return [
        Fact("Monsters", words.prose(people)),
        Fact(
            "Holds", words.commas([*loot, *(x if x in _UNCOUNTED else plural(x) for x in things)])
        ),
        Fact("Found", f"{odds} that has no other special room."),
        Fact("Sounds", " ".join(f'"{each}"' for each in lair.sounds)),
    ]


def _trade(content: Catalogue, trade: Trade) -> list[Fact]:
    total, shops = sum(trade.stock.values()), sum(x.percent for x in content.trades.values())
    stock = [
        _WARES.get(name, name if name in _UNCOUNTED else plural(name))
        + f" {words.percent(share / total)}" * (share < total)
        for name, share in trade.stock.items()
    ]
    found = [
        f"{words.percent(trade.percent / shops)} of shops" if trade.percent else "Never at random",
        f"It has at most {trade.largest} squares" * bool(trade.largest),
    ]
    return [Fact("Sells", words.commas(stock)), Fact("Found", words.prose(found))]
