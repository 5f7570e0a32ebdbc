"""An object type: what it does, and then what it is worth and how it is found."""

from palehorse.content.contents import Catalogue
from palehorse.content.schema.objects import ObjectType, TopUp
from palehorse.lookup.facts import arms, magic, meat, triggers, wares, words
from palehorse.lookup.facts.fact import Fact, labelled, lines
from palehorse.lookup.facts.scene import YOU
from palehorse.rules.context import Context
from palehorse.rules.effects.jewellery import KEPT_ONE_IN, SPENT_BY_EATING
from palehorse.rules.making import items as new_items
from palehorse.rules.queries import objects

_WHAT_IT_IS_FOR = ("Goal", "Carried", "Worn", "Holding", "Rubbed", "Eaten", "Digging")
_LONE_CLASSES = ("coin", "boulder", "ball", "chain")
"""Nobody looks these up by class, so the type's entry says what that would."""


def about(t: Context, name: str) -> list[Fact]:
    kind = t.catalogue.objects[name]
    if kind.name == t.staples.gold:
        return workings(t, kind)
    return [*workings(t, kind), *wares.facts(t, kind), *arms.materials(t, kind)]


def workings(t: Context, kind: ObjectType) -> list[Fact]:
    content, glossary = t.catalogue, words.glossary()
    held = (texts for tag, texts in glossary.tags.items() if tag in kind.tags)
    tags = [fact for texts in held for fact in labelled(texts)]
    is_gem = kind.category == "gem"
    return [
        *_food(t, kind),
        *magic.facts(t, kind),
        *([] if is_gem else arms.facts(t, kind)),
        *_worn(kind),
        *(fact for fact in tags if fact.label in _WHAT_IT_IS_FOR),
        *_applied(content, kind),
        *triggers.facts(content, kind.triggers, YOU),
        *(labelled(glossary.classes[kind.category]) if kind.category in _LONE_CLASSES else []),
        Fact("Thrown", glossary.impacts[kind.impact] if kind.impact else ""),
        *(fact for fact in tags if fact.label not in _WHAT_IT_IS_FOR),
        *magic.extras(t, kind),
        *_charges(content, kind),
        *_changes(content, kind),
        Fact("Slung", f"{words.dice(kind.weapon.small)}." if is_gem and kind.weapon else ""),
    ]


def _food(t: Context, kind: ObjectType) -> list[Fact]:
    if kind.food is None or "tinned" in kind.tags:
        return []
    if kind.name == t.staples.corpse:
        return labelled(words.glossary().topics["corpse"])
    suits = [f"{more:+.0f}% for {words.people(who)}" for who, more in kind.food.suits.items()]
    amount = f"{kind.food.nutrition} nutrition" + f" ({', '.join(suits)})" * bool(suits)
    turns = words.several(max(1, kind.food.turns), "turn")
    flesh = t.catalogue.species.get(kind.flesh_of or "")
    pets = words.series(words.monsters(t.catalogue, each) for each in kind.treat_for)
    tamed = words.series(words.monsters(t.catalogue, each) for each in kind.tames)
    return [
        Fact(
            "Food",
            words.commas([f"{amount} in {turns}", meat.diet(t, new_items.plain(t, kind.name))]),
        ),
        *lines("Eaten", meat.eaten(t, flesh) if flesh else ()),
        Fact("Pets", pets and f"It is a treat to {pets}."),
        Fact("Taming", tamed and f"Thrown, it tames {tamed}."),
    ]


def _worn(kind: ObjectType) -> list[Fact]:
    boosts = words.series(words.glossary().boosts[each] for each in kind.boosts)
    costs = [words.trait(each).ring for each in kind.confers if kind.category == "ring"]
    texts = [*map(words.gift, kind.confers), *costs]
    texts.append(boosts and f"Adds its enchantment to {boosts}.")
    return lines("Worn", texts)


def _applied(content: Catalogue, kind: ObjectType) -> list[Fact]:
    glossary = words.glossary()
    found: list[Fact] = []
    if played := kind.instrument:
        plain = glossary.music[played.sound]
        texts = (
            [glossary.music[played.magic], f"Without a charge: {words.lower(plain)}"]
            if played.magic
            else [plain]
        )
        found += lines("Applied", texts)
    # A drum plays no tune, and a pick's tag says how it digs.
    if kind.use and not (played and played.sound == "drum") and not objects.is_pick(kind):
        found += labelled(glossary.uses[kind.use])
    if kind.sets:
        found += labelled(glossary.traps[content.traps[kind.sets].name])
    if pick := kind.lockpick:
        odds = f"{_odds(pick.doors)} on a door, and {_odds(pick.boxes)} on a box"
        found.append(
            Fact(
                "Locks",
                f"The percent chance each turn is {odds}." + " It only unlocks." * (not pick.locks),
            )
        )
    if light := kind.light:
        fuel = f" for {kind.charges.text} turns" if kind.charges else ""
        lasts = ", for ever" if light.endless else fuel + ", and is then gone" * light.burns_away
        found.append(Fact("Light", f"Radius {light.radius}{lasts}."))
    return found


def _odds(figures: tuple[int, int]) -> str:
    base, each = figures
    by_dexterity = "Dexterity" if each == 1 else f"{each} x Dexterity"
    return f"{f'{base} + ' * bool(base)}{by_dexterity}"


def _charges(content: Catalogue, kind: ObjectType) -> list[Fact]:
    found = [f"{words.dice(kind.charges)} when new" if kind.charges and not kind.light else ""]
    if kind.recharge:
        rule = content.recharging[kind.recharge]
        found += [
            f"Charging adds {_top_up(rule.uncursed)}; or if blessed, {_top_up(rule.blessed)}",
            "It can be recharged only once" * rule.once,
        ]
    return [Fact("Charges", words.prose(found))]


def _top_up(rule: TopUp) -> str:
    if rule.round_up:
        return (
            f"{words.dice(rule.gain)}, rounded up to {words.series(map(str, rule.round_up), 'or')}"
        )
    return f"{words.dice(rule.gain)}, up to {rule.cap}"


def _changes(content: Catalogue, kind: ObjectType) -> list[Fact]:
    """What it may become, and what it may make of its eater."""
    lasting = [each for each in kind.confers if each not in SPENT_BY_EATING] or kind.boosts
    one_in = KEPT_ONE_IN.get(kind.category) if lasting else None
    catalysed = content.alchemy.catalysts.get(kind.name, {})
    return [
        Fact(
            "Eaten",
            f"If you can eat its material, you keep its power {words.times(1, one_in)}."
            if one_in
            else "",
        ),
        Fact("Dipped", magic.turned(catalysed)),
        Fact("Enchanted", _becomes(content, kind.hardens_into)),
        Fact("Dropped", _becomes(content, kind.softens_into)),
        Fact(
            "Wished for", f"You get {words.one(content, kind.lookalike)}." if kind.lookalike else ""
        ),
    ]


def _becomes(content: Catalogue, name: str | None) -> str:
    return f"It becomes {words.one(content, name)}." if name else ""
