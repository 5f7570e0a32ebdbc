"""What a player who is stuck would search the help for, and the commands that would get them out.

A command's own line says what it does. These say what it is good for.
"""

import re
from typing import NamedTuple


class Predicament(NamedTuple):
    title: str
    words: str
    remedies: dict[str, str]
    """By command, the likeliest first."""


# fmt: off
PREDICAMENTS = (
    Predicament("A locked door or box",
                "locked lock unlock key picklock door box chest shut open", {
        "apply": "unlock it with a key, lock pick or credit card",
        "kick": "kick a door down, or break a box's lock",
        "force": "pry or bash open the box that you stand on",
        "untrap": "check the lock for a trap first",
        "zap": "opening unlocks; striking and digging break doors",
        "cast": "knock unlocks; force bolt breaks a door",
    }),
    Predicament("Doors", "door doorway resists shut", {
        "open": "or walk into it, again if it resists",
        "close": "an open door is entered straight, not diagonally",
    }),
    Predicament("Boxes and bags", "box chest bag sack container inside stash", {
        "loot": "open one that you stand on",
        "apply": "open one that you carry",
        "tip": "pour out all that is in it",
    }),
    Predicament("No way on", "stuck lost dead end exit hidden secret passage way wall", {
        "search": "ten times or more, at dead ends and along walls",
        "explore": "go wherever you have not yet been",
        "terrain": "see stairs and doors that lie under things",
        "apply": "dig with a pick-axe, sideways or down",
        "pray": "your god may free you from rock, or from lava",
    }),
    Predicament("Trapped or held",
                "trapped trap stuck caught pit web bear held grabbed swallowed engulfed", {
        "up": "struggle out of a pit; any step struggles too",
        "untrap": "disarm a trap that you know of, or free a pet",
        "search": "find a trap before it finds you",
        "zap": "opening frees you; digging opens a swallower",
        "fight": "attack whatever holds you or has swallowed you",
    }),
    Predicament("A boulder in the way", "boulder blocked stuck squeeze sokoban", {
        "drop": "with little enough, you can squeeze past",
        "apply": "break it with a pick-axe",
        "zap": "a wand of striking shatters it",
    }),
    Predicament("Hunger", "hungry hunger weak fainting starving starve food corpse", {
        "eat": "food, or a corpse while it is fresh",
        "pray": "when Weak or worse, but not twice in short order",
    }),
    Predicament("Wounds", "hurt wounded heal health hp dying rest flee escape danger elbereth", {
        "wait": "with a count, rests until you have recovered",
        "quaff": "a potion of healing",
        "engrave": "Elbereth keeps most monsters off",
        "up": "only what is beside you can follow",
        "pray": "below a seventh of your HP",
    }),
    Predicament("A deadly condition",
                "stone stoning slime sliming sick ill poisoned strangled dying cure", {
        "pray": "cures any of these, if your god is willing",
        "eat": "a lizard or acidic corpse stops stoning",
        "apply": "a unicorn horn cures sickness",
        "zap": "fire, at yourself, burns slime away",
        "remove": "an amulet that is strangling you",
    }),
    Predicament("A passing condition", "blind confused stunned hallucinating cure", {
        "wait": "most of these pass",
        "apply": "a unicorn horn cures them",
        "wipe": "clears cream from your eyes",
        "remove": "a blindfold or a towel",
    }),
    Predicament("Curses", "cursed curse uncurse welded stuck blessed holy", {
        "read": "a scroll of remove curse frees what is in use",
        "dip": "holy water lifts a curse",
        "pray": "your god may lift the worst of them",
        "drop": "on an altar, a thing shows its blessing",
    }),
    Predicament("A heavy load",
                "heavy burdened stressed strained overtaxed overloaded weight load slow", {
        "inventory": "what each thing weighs, and what you can carry",
        "drop": "put one thing down",
        "droptype": "put several down",
        "autopickup": "stop picking things up as you walk",
    }),
    Predicament("Pets", "pet dog cat kitten pony horse tame feed follow leash saddle", {
        "throw": "food feeds a pet, and may tame a dog, cat or horse",
        "apply": "a whistle calls it; a leash or a saddle goes on it",
        "down": "it follows only if it is beside you",
        "chat": "hear how it is doing",
        "name": "give it a name",
        "ride": "once it is saddled",
    }),
    Predicament("Stairs", "stairs staircase ladder descend climb deeper next level floor", {
        "down": "while you stand on >",
        "up": "while you stand on <",
        "travel": "then > or <, and a full stop, walks you to them",
        "goto": "walk to any level that you know",
    }),
    Predicament("Shops", "shop shopkeeper buy sell price unpaid owe debt bill", {
        "pickup": "take what you mean to buy",
        "pay": "before you leave",
        "drop": "offer a thing for sale",
        "inventtype": "then u, lists what is unpaid",
    }),
    Predicament("Unknown things", "unknown unidentified identify label", {
        "read": "a scroll of identify",
        "engrave": "most wands give a sign of what they are",
        "known": "what you know, and the prices that you have seen",
        "name": "note down a guess",
    }),
    Predicament("Fighting", "attack fight hit kill shoot bow arrow ranged monster", {
        "fight": "or just walk into the monster",
        "wield": "a weapon, or a bow for its arrows",
        "fire": "shoot or throw what is ready",
        "glance": "see your odds against it",
    }),
    Predicament("Darkness", "dark light lamp candle", {
        "apply": "light a lamp or a candle, or put it out",
    }),
    Predicament("Altars", "altar sacrifice god", {
        "offer": "a fresh corpse, while you stand on the altar",
        "drop": "a thing shows its blessing as it lands",
    }),
    Predicament("Stopping", "exit leave stop resume", {
        "save": "leave, and go on later under the same name",
        "quit": "end this game for good",
    }),
)
# fmt: on
_IDLE_WORDS = frozenset(
    "a an the i im am is it my me to do of in on at by how what can cant too get out".split()  # noqa: SIM905
)
_SHORTEST_STEM = 3


def words_of(query: str) -> list[str]:
    """Less those that only make a sentence of it. A key, such as ? or M-a, is left as it is."""
    words = query.lower().split()
    bare = [re.sub(r"(?<=\w{2})[?!.,]+$|(?<=\w)'(?=\w)", "", word) for word in words]
    return [word for word in bare if word not in _IDLE_WORDS] or words


def _is_meant(typed: str, word: str) -> bool:
    """Either may be the other with an ending, as "doors" and "starv" are."""
    is_begun = len(typed) >= _SHORTEST_STEM and word.startswith(typed)
    return is_begun or re.fullmatch(rf"{word}(e?s|e?d|ing)?", typed) is not None


def meant_by(words: list[str]) -> list[Predicament]:
    """Those that have the most of these words."""
    scores = [
        sum(any(_is_meant(typed, word) for word in each.words.split()) for typed in words)
        for each in PREDICAMENTS
    ]
    best = max(1, *scores)
    return [each for each, score in zip(PREDICAMENTS, scores, strict=True) if score == best]


def words_for(command: str) -> str:
    return " ".join(each.words for each in PREDICAMENTS if command in each.remedies)
