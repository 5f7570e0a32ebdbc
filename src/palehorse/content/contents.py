"""What a catalogue holds. A new section of a pack is one field and one line here."""

from dataclasses import dataclass
from typing import Final, NamedTuple, get_args

from palehorse.content.draft import Section
from palehorse.content.schema.artifacts import Artifact
from palehorse.content.schema.effects import (
    AnyonesRule,
    Effect,
    HerosRule,
    MonsterSpell,
    Power,
    SpellList,
)
from palehorse.content.schema.forging import Forging
from palehorse.content.schema.lore import Lore
from palehorse.content.schema.materials import Material, MaterialList
from palehorse.content.schema.objects import Alchemy, Appearance, ObjectType, Recharge
from palehorse.content.schema.omens import Omen
from palehorse.content.schema.places import Branch, Dungeon, SpecialLevel
from palehorse.content.schema.roles import Race, Role
from palehorse.content.schema.rooms import Lair, ThemedRoom, Trade
from palehorse.content.schema.rulesets import Ruleset
from palehorse.content.schema.species import Bestiary, Gear, Species, Voice
from palehorse.content.schema.staples import Staples
from palehorse.content.schema.stories import Feat, Speech
from palehorse.content.schema.strata import Stratum
from palehorse.content.schema.talk import Talk
from palehorse.content.schema.tiles import Tile
from palehorse.content.schema.traps import TrapType
from palehorse.content.schema.writings import WishWords, Writings
from palehorse.content.terms import Alignment, Gender


class HeroChoice(NamedTuple):
    race: str
    gender: Gender
    alignment: Alignment


@dataclass(eq=False, kw_only=True)
class Catalogue:
    """Games share one, so nothing changes it."""

    species: dict[str, Species]
    forms: dict[str, Species]
    """Every body that a creature can have: the species, and each race's own."""
    gear: dict[str, tuple[Gear, ...]]
    bestiary: Bestiary
    staples: Staples
    voices: dict[str, Voice]
    speeches: dict[str, Speech]
    feats: dict[str, Feat]
    effects: dict[str, Effect]
    monster_spells: dict[str, MonsterSpell]
    spell_lists: dict[str, SpellList]
    powers: dict[str, Power]
    objects: dict[str, ObjectType]
    artifacts: dict[str, Artifact]
    recharging: dict[str, Recharge]
    alchemy: Alchemy
    writings: Writings
    lore: Lore
    """Only what packs bring. `lore.of` has ours too."""
    talk: Talk
    """Only what packs bring. `content/talk.py` has ours too."""
    wish_words: WishWords
    appearances: dict[str, dict[str, Appearance]]
    materials: dict[str, Material]
    material_lists: dict[str, dict[str, int]]
    forging: Forging
    roles: dict[str, Role]
    races: dict[str, Race]
    traps: dict[str, TrapType]
    dungeon: Dungeon
    branches: dict[str, Branch]
    levels: dict[str, SpecialLevel]
    rules: Ruleset
    themed_rooms: dict[str, ThemedRoom]
    strata: dict[str, Stratum]
    omens: dict[str, Omen]
    lairs: dict[str, Lair]
    trades: dict[str, Trade]
    tiles: dict[str, Tile]
    """Only those that packs bring. `tiles.of` has them all."""

    def __post_init__(self) -> None:
        self.uniques = frozenset(name for name, k in self.objects.items() if "unique" in k.tags)
        self.classes: dict[str, list[Species]] = {}
        """The species under each symbol."""
        for species in self.species.values():
            self.classes.setdefault(species.symbol, []).append(species)
        self.races_of: dict[str, dict[str, Race]] = {
            role.name: {name: race.under(role.formulas) for name, race in self.races.items()}
            for role in self.roles.values()
        }
        """For each role, the races as its formulas have them."""

    def heroes(self, role: Role) -> list[HeroChoice]:
        """Every one that a role allows."""
        return [
            HeroChoice(name, gender, side)
            for name, race in self.races_of[role.name].items()
            if name in role.races or not role.races
            for gender in role.genders
            for side in race.sex(gender).alignments or race.alignments
            if side in role.alignments
        ]


SECTIONS: Final = (
    Section("monsters", Species, "species"),
    Section("gear", tuple[Gear, ...], "gear"),
    Section("bestiary", Bestiary, "bestiary", single=True),
    Section("staples", Staples, "staples", single=True),
    Section("voices", Voice, "voices"),
    Section("speeches", Speech, "speeches"),
    Section("feats", Feat, "feats"),
    Section("effects", Effect, "effects", built_in=(*get_args(AnyonesRule), *get_args(HerosRule))),
    Section("monster-spells", MonsterSpell, "monster_spells"),
    Section("spell-lists", SpellList, "spell_lists"),
    Section("powers", Power, "powers"),
    Section("objects", ObjectType, "objects"),
    Section("appearances", dict[str, Appearance], "appearances"),
    Section("artifacts", Artifact, "artifacts"),
    Section("recharging", Recharge, "recharging"),
    Section("alchemy", Alchemy, "alchemy", single=True),
    Section("materials", Material, "materials"),
    Section("material-lists", MaterialList, "material_lists"),
    Section("forging", Forging, "forging", single=True),
    Section("roles", Role, "roles"),
    Section("races", Race, "races"),
    Section("traps", TrapType, "traps"),
    Section("dungeon", Dungeon, "dungeon", single=True),
    Section("branches", Branch, "branches"),
    Section("levels", SpecialLevel, "levels"),
    Section("themed-rooms", ThemedRoom, "themed_rooms"),
    Section("strata", Stratum, "strata"),
    Section("omens", Omen, "omens"),
    Section("lairs", Lair, "lairs"),
    Section("trades", Trade, "trades"),
    Section("tiles", Tile, "tiles"),
    Section("writings", Writings, "writings", single=True),
    Section("lore", Lore, "lore", single=True),
    Section("talk", Talk, "talk", single=True),
    Section("wishes", WishWords, "wish_words", single=True),
)
