"""A species' attacks and spells, and what they do to the hero."""

from collections import Counter

from palehorse.content.contents import Catalogue
from palehorse.content.schema.effects import MonsterSpell, SpellList, chain
from palehorse.content.schema.species import CONTACT_METHODS, Attack, Species
from palehorse.lookup.facts import effects, riders, words
from palehorse.lookup.facts.fact import Fact, lines
from palehorse.lookup.facts.scene import ITSELF, YOU, Scene
from palehorse.rules.combat.special import ELEMENTS
from palehorse.rules.queries import vitals


def in_words(attacks: list[Attack], level: int | None) -> str:
    counts = Counter(_one(each, level) for each in attacks)
    again = {1: "", 2: " twice"}
    return words.commas(
        text + again.get(n, f" {words.number(n)} times") for text, n in counts.items()
    )


def _one(attack: Attack, level: int | None) -> str:
    glossary = words.glossary()
    harm, method = glossary.harms[attack.harm].word, glossary.methods[attack.method]
    if attack.method == "spit" and not glossary.harms[attack.harm].spit:
        harm = glossary.harms["blind"].word
    if attack.method == "cast" and attack.harm not in ELEMENTS:
        return f"{harm} {method}"
    amount = "" if attack.method in ("breath", "beam", "spit") else _dice(attack, level)
    return " ".join(filter(None, (method, amount, harm and f"({harm})")))


def _dice(attack: Attack, level: int | None) -> str:
    roll = attack.dice
    if roll.sides and not roll.count and attack.method == "passive":
        return f"{'(level+1)' if level is None else level + 1}d{roll.sides}"
    return words.dice(roll) if roll.most else ""


def dangers(content: Catalogue, species: Species) -> list[Fact]:
    level, harms = vitals.usual_level(species), words.glossary().harms
    found = [
        Fact(harms[each.harm].label, text)
        for each in species.attacks
        for text in _dangers(content, each, level)
    ]
    stares = ("passive", "paralyse") in ((each.method, each.harm) for each in species.attacks)
    if stares and "eyeless" not in species.traits:
        found.append(
            Fact("Danger", "That is its gaze, so blindness or reflection also prevents it.")
        )
    return found


def _dangers(content: Catalogue, attack: Attack, level: int) -> list[str]:
    gloss, method = words.glossary().harms[attack.harm], attack.method
    if attack.harm == "death-touch":
        return riders.deadly_touch(content)
    if method in ("breath", "beam") or (method == "cast" and attack.harm in ELEMENTS):
        return [_ray(attack)]
    if method == "spit" and not gloss.spit:
        # Whatever is not acid flies as blinding venom.
        return [words.glossary().harms["blind"].spit]
    if method == "death-burst":
        return [f"It explodes when it dies, for {_dice(attack, level)} to all beside it."]
    text: str = gloss.blow if method in CONTACT_METHODS else getattr(gloss, method, "")
    held = "If its other blows land, it hugs you, and may hold you fast." * (method == "hug")
    return [held, text.format(dice=_dice(attack, level) or "0")]


def _ray(attack: Attack) -> str:
    verb = "breathes" if attack.method == "breath" else "sends"
    if attack.harm not in ELEMENTS:
        return f"From a distance it {verb} a ray of any kind, disintegration included."
    text = words.glossary().elements[ELEMENTS[attack.harm]].format(dice=attack.dice.count)
    return f"From a distance it {verb} a ray, which {words.lower(text)}"


def spells(content: Catalogue, species: Species) -> list[Fact]:
    """The worst first, which in a list that goes by level is the last."""
    attack = species.attack_by("cast")
    if attack is None:
        return []
    known, level = _list_of(content, species, attack), vitals.usual_level(species)
    rolled = f"{level // 2 + (attack.dice.count or 1)}d{attack.dice.sides or 6}"
    s = Scene(content, "spell", ITSELF, YOU, level=level, attack=words.dice(rolled))
    highest = level if "unique" in species.traits and species.level != level else 3 * level // 2
    names = known.spells[: max(1, highest)] if known.lapse else known.spells
    said = []
    for spell in _distinct([content.monster_spells[name] for name in dict.fromkeys(names)]):
        needs = names.index(spell.name) + 1 if known.lapse else 0
        text = effects.text(s, spell.effect) if _can_cast(species, spell) else ""
        said.append(text and _titled(spell, text, needs * (needs > level)))
    return lines("Spells", reversed(said) if known.lapse else said)


def _titled(spell: MonsterSpell, text: str, from_level: int) -> str:
    """By its name, unless the text as good as says that."""
    name = spell.name.replace("-", " ")
    is_said = all(word in text.lower() for word in name.split())
    title = ", ".join(
        filter(None, [name * (not is_said), f"from level {from_level}" * bool(from_level)])
    )
    return words.sentence(f"{title}: {words.lower(text)}") if title else text


def _list_of(content: Catalogue, species: Species, attack: Attack) -> SpellList:
    if species.spells:
        return SpellList(name=species.name, spells=species.spells)
    lists = content.spell_lists
    return next((x for x in lists.values() if x.known_by in species.traits), lists[attack.harm])


def _can_cast(species: Species, spell: MonsterSpell) -> bool:
    """One that is cast on itself may need a trait of the caster's."""
    needs = [] if spell.aimed else words.in_order(spell.only)
    return all(trait in species.traits for trait in needs)


def _distinct(known: list[MonsterSpell]) -> list[MonsterSpell]:
    """Less any that only chooses between others."""
    plain = {spell.effect for spell in known if isinstance(spell.effect, str)}

    def only_chooses(spell: MonsterSpell) -> bool:
        step, *rest = chain(spell.effect) or ("",)
        ways = [getattr(step, name, None) for name in ("effect", "otherwise")]
        return not rest and all(isinstance(way, str) and way in plain for way in ways)

    return [spell for spell in known if not only_chooses(spell)]
