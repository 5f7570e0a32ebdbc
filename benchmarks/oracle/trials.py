"""Each trial plays one new game, and returns what it saw under each figure's name."""

import statistics
from collections.abc import Callable
from functools import cache, partial

from oracle.table import ESC, WAYS, Spoiled, Table
from palehorse.content import catalogue
from palehorse.content.rulesets import CLASSIC

Game = Callable[..., Table]
"""Starts one, with a pet or without."""
Findings = dict[str, float]
Trial = Callable[[Game], Findings]
BLESSINGS = ("blessed", "uncursed", "cursed")
RAYS = ("magic missile", "fire", "cold", "lightning")


def _as_a_minotaur(game: Game) -> Table:
    """With many hit points, slow healing, and nothing to protect it or to catch fire."""
    table = game()
    table.strip()
    table.keys(f"#polyself\rminotaur\r{ESC}")
    return table


# Wands


def new_charges(game: Game) -> Findings:
    table, kinds = game(), ("light", "digging", "striking", "sleep", "death", "create monster")
    letters = {kind: table.wish(f"wand of {kind}") for kind in kinds}
    return {f"charges in a new wand of {kind}": table.charges(n) for kind, n in letters.items()}


def zap_a_beast(wand: str, beast: str, game: Game) -> Findings:
    """The room is whichever the game began in, so bounces count."""
    table = game()
    letter = table.wish(f"uncursed wand of {wand}")
    way = table.summon(f"hostile {beast}")
    table.keys(f"z{letter}{way}{ESC}")
    hp, most = table.health(way)
    if not most:
        raise Spoiled
    return {f"damage by a wand of {wand} to a {beast}": most - hp}


def zap_oneself(wand: str, game: Game) -> Findings:
    table = _as_a_minotaur(game)
    letter, before = table.wish(f"uncursed wand of {wand}"), table.status()
    table.keys(f"z{letter}.{ESC}")
    after = table.status()
    if wand == "sleep":
        return {"turns asleep from one's own wand": after.turn - before.turn}
    lost = before.hp - after.hp if after.max_hp == before.max_hp else before.hp
    return {f"damage by a wand of {wand} to oneself": lost}


def break_a_wand(wand: str, game: Game) -> Findings:
    table = _as_a_minotaur(game)
    letter, before = table.wish(f"uncursed wand of {wand} (0:4)"), table.status()
    table.keys(f"a{letter}y{ESC}")
    after = table.status()
    if letter in table.pack():
        raise Spoiled
    lost = before.hp - after.hp if after.max_hp == before.max_hp else before.hp
    return {f"damage from breaking a wand of {wand} (0:4)": lost}


def resist(wand: str, beast: str, game: Game) -> Findings:
    table = game()
    letter, way = table.wish(f"uncursed wand of {wand}"), table.summon(f"hostile {beast}")
    table.keys(f"z{letter}{way}{ESC}")
    is_there = any(each.name == beast for each in table.monsters())
    return {f"{beast}: still in view after a wand of {wand}": is_there}


def recharge(blessing: str, wand: str, game: Game) -> Findings:
    table = game()
    letter = table.wish(f"uncursed wand of {wand}")
    table.read(f"{blessing} scroll of charging", letter + ESC)
    charges, what = table.charges(letter), f"a wand of {wand} by a {blessing} scroll"
    kept = {} if charges is None else {f"charges given to {what}": charges}
    return {f"explosions of {what}": charges is None} | kept


def cursed_wand(game: Game) -> Findings:
    table = game()
    letter = table.wish("cursed wand of light (0:15)")
    table.keys(f"z{letter}{ESC}" * 15)
    return {"a cursed wand explodes in 15 zaps": letter not in table.pack()}


def wrest(game: Game) -> Findings:
    table = game()
    letter = table.wish("uncursed wand of light (0:1)")
    table.keys(f"z{letter}{ESC}" * 41)
    return {"an empty wand is wrested in 40 zaps": letter not in table.pack()}


# Scrolls


def enchant(scroll: str, thing: str, put_on: str, game: Game) -> Findings:
    table = game()
    table.strip()
    letter = table.wish(f"uncursed {thing}")
    table.keys(f"{put_on}{letter}{ESC}")
    table.read(scroll, ESC)
    after, what = table.enchantment(letter), f"a {thing} by a {scroll}"
    return {f"loss of {what}": after is None} | (
        {} if after is None else {f"enchanting {what}": after}
    )


def create_monster(blessing: str, is_confused: bool, game: Game) -> Findings:
    table = game()
    if is_confused:
        table.keys(f"q{table.wish('cursed potion of confusion')}{ESC}")
    before = len(table.monsters())
    table.read(f"{blessing} scroll of create monster", ESC)
    what = f"a {blessing} scroll of create monster{', confused' * is_confused}"
    return {f"monsters in view from {what}": len(table.monsters()) - before}


def burn(blessing: str, game: Game) -> Findings:
    table = _as_a_minotaur(game)
    letter, before = table.wish(f"{blessing} scroll of fire"), table.status().hp
    table.keys(f"r{letter}{ESC}")
    return {f"damage from a {blessing} scroll of fire": before - table.status().hp}


def earth(blessing: str, game: Game) -> Findings:
    table = _as_a_minotaur(game)
    letter, hp, before = (
        table.wish(f"{blessing} scroll of earth"),
        table.status().hp,
        table.boulders(),
    )
    table.keys(f"r{letter}{ESC}")
    return {
        f"damage from a {blessing} scroll of earth": hp - table.status().hp,
        f"boulders around from a {blessing} scroll of earth": table.boulders() - before,
    }


def tame(beast: str, game: Game) -> Findings:
    table = game()
    letter = table.wish("uncursed scroll of taming")
    table.summon(f"hostile {beast}")
    table.keys(f"r{letter}{ESC}")
    return {f"a scroll tames a {beast}": any(each.tame for each in table.monsters())}


# Pets


def _pet(table: Table) -> tuple[int, int]:
    """Where it is, from the hero."""
    here = table.status()
    for each in table.monsters():
        if each.tame:
            return each.x - here.x, each.y - here.y
    raise Spoiled


def _sense_monsters(table: Table) -> None:
    table.keys(f"q{table.wish('blessed potion of monster detection')}{ESC}")


def _step_aside(table: Table) -> None:
    here = table.status()
    for way in "hl":
        if table.status()[:2] == here[:2]:
            table.keys(way + ESC)


def heel(carrying: str, on_stairs: bool, game: Game) -> Findings:
    table, distances = game(has_pet=True), []
    if carrying:
        table.wish(carrying)
    if not on_stairs:
        _step_aside(table)
    _sense_monsters(table)
    for _ in range(18):
        table.keys("s" + ESC)
        distances.append(max(map(abs, _pet(table))))
    what = "a waiting hero" + " on the stairs" * on_stairs + f" with a {carrying}" * bool(carrying)
    return {
        f"a kitten's distance from {what}": statistics.fmean(distances),
        f"the share of turns that it is beside {what}": distances.count(1) / len(distances),
    }


def new_pet(game: Game) -> Findings:
    table = game(has_pet=True)
    if (way := WAYS.get(_pet(table))) is None:
        raise Spoiled
    return {"a first kitten's hit points": table.health(way)[1]}


def pet_fights(pet: str, foe: str, game: Game) -> Findings:
    table = game()
    table.summon(f"tame {pet}")
    table.summon(f"hostile {foe}")
    table.keys(f"s{ESC}" * 6)
    left = [each.name for each in table.monsters()]
    return {f"a {foe} is in view after six turns beside a tame {pet}": foe in left}


def pet_follows(game: Game) -> Findings:
    table = game(has_pet=True)
    table.keys(f"s{ESC}" * 8 + f"\x162\r{ESC}")
    return {"a kitten comes along, after eight turns": any(each.tame for each in table.monsters())}


def pet_fetches(blessing: str, game: Game) -> Findings:
    table = game(has_pet=True)
    table.keys(f"d{table.wish(f'{blessing} dagger')}{ESC}")
    _step_aside(table)
    said = table.keys(f"s{ESC}" * 30)
    return {f"a kitten picks up a {blessing} dagger in 30 turns": "picks up a dagger" in said}


def throw_food(food: str, beast: str, game: Game) -> Findings:
    table = game()
    letter, way = table.wish(f"uncursed {food}"), table.summon(f"hostile {beast}")
    table.keys(f"t{letter}{way}{ESC}s{ESC}")
    found = [each for each in table.monsters() if each.name == beast]
    return {
        f"a thrown {food} tames a {beast}": any(each.tame for each in found),
        f"a thrown {food} only calms a {beast}": any(each.peaceful for each in found),
    }


# The Mines and Gehennom


@cache
def _species() -> dict:
    return catalogue.load(CLASSIC).species


def level_near(landmark: str, steps: int, game: Game) -> Findings:
    table, where = game(), {"minetown": "the Mines", "valley": "Gehennom"}[landmark]
    table.keys(f"#levelchange\r{8 if landmark == 'minetown' else 14}\r{ESC}")
    table.go_to(landmark)
    depth = table.status().depth + steps
    letter = table.wish("blessed potion of monster detection")
    table.keys(f"\x16{depth}\r{ESC}")
    if table.status().depth != depth or not table.is_ordinary():
        raise Spoiled
    table.keys(f"q{letter}{ESC}")
    found = [each for each in table.monsters() if each.name in _species()]
    kinds = [_species()[each.name] for each in found]
    if not kinds:
        raise Spoiled
    counts = {"monsters": len(found), "peaceful monsters": sum(each.peaceful for each in found)}
    counts["mean base level"] = statistics.fmean(each.level for each in kinds)
    for symbol in "Gh" if landmark == "minetown" else "&HDL":
        counts[f"monsters of class {symbol}"] = sum(each.symbol == symbol for each in kinds)
    counts |= table.survey()
    if landmark == "valley":  # its caves, ruins and lava fields are our own
        del counts["floor"]
    return {f"{where}, {steps:+} from {landmark}: {name}": value for name, value in counts.items()}


def each_of(trial: Callable[..., Findings], *cases: object) -> list[Trial]:
    return [partial(trial, *(case if isinstance(case, tuple) else (case,))) for case in cases]


_WEAPON, _ARMOR = "scroll of enchant weapon", "scroll of enchant armor"
TOPICS: dict[str, list[Trial]] = {
    "wands": [
        *(new_charges, cursed_wand, wrest),
        *each_of(zap_a_beast, *((wand, "mastodon") for wand in ("striking", *RAYS))),
        *each_of(zap_a_beast, ("striking", "stone golem"), ("magic missile", "stone golem")),
        *each_of(zap_a_beast, ("fire", "frost giant"), ("cold", "fire giant")),
        *each_of(zap_oneself, "striking", "sleep", *RAYS),
        *each_of(break_a_wand, "striking", "light", *RAYS),
        *each_of(
            resist,
            *(
                (w, b)
                for w in ("polymorph", "death")
                for b in ("mumak", "ogre king", "wood golem", "green mold")
            ),
        ),
        *each_of(resist, ("teleportation", "green mold"), ("polymorph", "clay golem")),
        *each_of(
            recharge,
            *(
                (b, w)
                for b in BLESSINGS[:2]
                for w in (
                    "cold (0:1)",
                    "light (0:1)",
                    "cold (4:6)",
                    "light (2:14)",
                    "wishing (0:1)",
                )
            ),
        ),
    ],
    "scrolls": [
        *each_of(
            enchant,
            *(
                (f"{b} {_WEAPON}", f"{n:+} long sword", "w")
                for b in BLESSINGS
                for n in (0, 5, 6, 9)
            ),
        ),
        *each_of(
            enchant,
            *(
                (f"{b} {_ARMOR}", f"{n:+} leather jacket", "W")
                for b in BLESSINGS
                for n in (0, 3, 4)
            ),
        ),
        *each_of(enchant, *((f"blessed {_ARMOR}", f"{n:+} elven cloak", "W") for n in (5, 6))),
        *each_of(create_monster, *((b, False) for b in BLESSINGS), ("uncursed", True)),
        *each_of(burn, "uncursed", "cursed"),
        *each_of(earth, *BLESSINGS),
        *each_of(tame, "mumak", "clay golem", "troll", "winter wolf"),
    ],
    "pets": [
        *(new_pet, pet_follows),
        *each_of(heel, ("", True), ("", False), ("tripe ration", False)),
        *each_of(pet_fetches, "uncursed", "cursed"),
        *each_of(
            pet_fights,
            *(
                (p, f)
                for p in ("kitten", "large dog")
                for f in ("lichen", "green mold", "floating eye", "jackal", "rothe")
            ),
        ),
        *each_of(
            throw_food,
            ("tripe ration", "little dog"),
            ("food ration", "housecat"),
            ("apple", "pony"),
            ("apple", "kitten"),
            ("meatball", "pony"),
            ("tripe ration", "jackal"),
        ),
    ],
    "mines": each_of(level_near, ("minetown", -1), ("minetown", 2)),
    "gehennom": each_of(level_near, ("valley", 1), ("valley", 8)),
}
