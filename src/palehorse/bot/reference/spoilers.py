"""What any player can look up about objects and monsters."""

from contextvars import ContextVar
from functools import lru_cache

from palehorse.api import Thing, View
from palehorse.content import catalogue
from palehorse.content.catalogue import Catalogue
from palehorse.content.rulesets import DEFAULT, RulesetFiles
from palehorse.content.schema.objects import ObjectType
from palehorse.content.schema.species import Species
from palehorse.content.traits import Trait

AMULET, BELL = "Amulet of Yendor", "Bell of Opening"
BOOK, CANDELABRUM = "Book of the Dead", "Candelabrum of Invocation"
EYE = "The Eye of the Aethiopica"
SANCTUM, TOWER = "Moloch's Sanctum", "the Wizard's tower"
FALSE_TOWERS = ("a false tower", "the false towers")
QUEST_LEVEL, TELEPORT_CONTROL = 14, 17
DEATH_BOOK = "spellbook of finger of death"
VITAL_BOOKS = (DEATH_BOOK, "spellbook of charm monster", "spellbook of haste self")
PICKS = ("pick-axe",)
VALLEY = "the Valley of the Dead"
ESP, CONFLICT, TELEPORTER = "amulet of ESP", "ring of conflict", "ring of teleportation"
RELICS = (BELL, CANDELABRUM, BOOK, AMULET)
_PACKS: ContextVar[RulesetFiles | None] = ContextVar("packs", default=None)
_BAD_MEAT: frozenset[Trait] = frozenset(
    {"petrifies", "rider", "lycanthrope", "domestic", "acidic-to-eat", "giddy", "stony-gaze"}
)


def consult(view: View) -> None:
    """From now on, the spoilers are those for this game's packs."""
    _PACKS.set(view.records.ruleset.under(DEFAULT))


def content() -> Catalogue:
    return catalogue.load(_PACKS.get())


@lru_cache(maxsize=8)
def _by_look(known: Catalogue) -> dict[str, ObjectType]:
    """The types that a fixed look gives away. The real Amulet is given the benefit of the doubt."""
    looks: dict[str, list[ObjectType]] = {}
    for kind in known.objects.values():
        if kind.appearance and not kind.shuffled and "false-amulet" not in kind.tags:
            noun = " spellbook" if kind.category == "spellbook" else ""
            looks.setdefault(kind.appearance + noun, []).append(kind)
    return {look: kinds[0] for look, kinds in looks.items() if len(kinds) == 1}


def facts(thing: Thing) -> ObjectType | None:
    return content().objects.get(thing.kind) or _by_look(content()).get(thing.look)


def kind_of(thing: Thing) -> str:
    return thing.kind or (kind.name if (kind := _by_look(content()).get(thing.look)) else "")


def amulets(things: list[Thing]) -> list[Thing]:
    """All that look like the Amulet of Yendor."""
    return [thing for thing in things if thing.category == "amulet" and kind_of(thing) == AMULET]


def is_metal(thing: Thing, kind: ObjectType) -> bool:
    return content().materials[thing.material or kind.material].metal


def is_hated(thing: Thing, body: Species) -> bool:
    kind = facts(thing)
    material = thing.material or (kind.material if kind else "")
    return bool(material) and _hates(body, material)


def flesh(corpse: Thing) -> Species | None:
    return content().species.get(corpse.species) if corpse.kind == "corpse" else None


def is_wholesome(meat: Species, body: Species, race: str, daring: bool = False) -> bool:
    """The daring will stomach poison for the sake of resisting it."""
    kin = content().races[race].kin
    if kin in meat.traits or not _BAD_MEAT.isdisjoint(meat.traits):
        return False
    bearable = "poison-resistance" in body.traits or (
        daring and "poison-resistance" in meat.conveys
    )
    if "poisonous-to-eat" in meat.traits and not bearable:
        return False
    if "plant" in meat.traits and "carnivore" in body.traits:
        return False
    harmless = not meat.when_eaten or "never-rots" in meat.traits or meat.name in ("newt", "wraith")
    return harmless and "teleportitis" not in meat.conveys


def fits(race: str, slot: str) -> bool:
    wears = content().races[race].wears
    return wears is None or slot in wears


def can_wear(race: str, body: Species, name: str) -> bool:
    kind = content().objects[name]
    stiff = "many-armed" in body.traits and not kind.hardens_into and "cloak" not in name
    bearable = not _hates(body, kind.material) and not stiff
    return kind.armor is not None and fits(race, kind.armor.slot) and bearable


def _hates(body: Species, material: str) -> bool:
    hatred = content().materials[material].hatred
    if hatred is None:
        return False
    return not body.traits.isdisjoint(hatred.by) and body.traits.isdisjoint(hatred.unless)


def type_in(wish: str) -> str:
    """The type that a wish names."""
    singular = wish.replace("s of ", " of ") if wish[0].isdigit() else wish
    return max((name for name in content().objects if name in singular), key=len, default="")


def worst_blows(species: Species) -> int:
    """About the most that it can do in a turn."""
    active = [a for a in species.attacks if a.method not in ("passive", "death-burst")]
    blows = sum(a.dice.count * a.dice.sides + 4 * (a.method == "weapon") for a in active)
    return blows * max(12, species.speed) // 12


def is_unsafe_to_hit(species: Species) -> bool:
    hurts = ("passive", "death-burst")
    return any(
        attack.method in hurts and attack.harm not in ("petrify", "rust", "corrode", "rot", "stun")
        for attack in species.attacks
    )


def can_bear(body: Species, wish: str) -> bool:
    """Of a wish for an artifact."""
    return not _hates(body, content().artifacts[wish.split()[-1]].material)


def the_wizard() -> Species:
    return content().species["Wizard of Yendor"]
