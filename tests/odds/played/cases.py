"""Every case of the sweep, by name."""

from dataclasses import replace

from palehorse.content import rulesets

from .combat import Fight, Hit
from .favours import Enchant, Pray, Wish
from .finds import Attributes, Material, Price
from .looks import AstralLook, Look
from .magic import Cast, Read, Write
from .means import Fire, Spell, Storm, Throw, Thrust, Zap
from .riders import Revive, Rounds, Touch
from .smithing import Forge
from .staging import Who


def _ranked(role, xl, rank, *skills, **more):
    return Who(role, xl, rank=rank, skills=skills, **more)


def _melee(monster, hero, **more):
    return Hit(monster=monster, hero=hero, **more)


def _afar(means, monster, hero, distance=3, **more):
    return Hit(means=means, monster=monster, hero=hero, distance=distance, **more)


_BLOWS = {
    "hit-silver-on-a-vampire": _melee(
        "vampire lord",
        _ranked("Wizard", 14, "basic", "long sword", wielding="+3 silver long sword"),
        depth=12,
        quick=200,
    ),
    "hit-glass-that-shatters": _melee("ogre", Who("Barbarian", 3, wielding="glass long sword")),
    "hit-with-excalibur": _melee("wraith", Who("Knight", 2, wielding="Excalibur", luck=-2)),
    "hit-with-frost-brand": _melee("fire giant", Who("Valkyrie", 4, wielding="Frost Brand")),
    "hit-with-vorpal-blade": _melee("owlbear", Who("Priest", 5, wielding="Vorpal Blade")),
    "hit-with-magicbane": _melee("ogre lord", Who(xl=10, align="neutral", wielding="Magicbane")),
    "hit-with-stormbringer": _melee("ogre lord", Who("Rogue", 8, wielding="Stormbringer")),
    "hit-by-a-master": _melee("soldier ant", _ranked("Monk", 3, "master", "bare hands")),
    "hit-by-a-monk-in-armor": _melee(
        "rothe", Who("Monk", 14, luck=3, wearing=("leather armor",)), monster_hp=8
    ),
    "hit-with-great-strength": _melee(
        "troll",
        _ranked("Caveman", 2, "skilled", "club", wielding="club", scores={"str": 19, "dex": 16}),
    ),
    "hit-an-armored-soldier": _melee(
        "soldier",
        Who("Archeologist", 9, "dwarf", wielding="+1 pick-axe"),
        gear=("plate mail", "orcish helm"),
    ),
    "hit-a-sleeper": _melee(
        "leprechaun", Who("Healer", 2, "gnome", wielding="scalpel"), asleep=True
    ),
    "hit-by-a-binder": _melee("gnome lord", Who("Binder", 4, wielding="spear"), saved=True),
    "hit-dnethack's-death": _melee(
        "Death", Who("Tourist", 10, wielding="+2 silver saber"), riders="dnethack", monster_hp=15
    ),
    "hit-from-a-saved-game": _melee(
        "hill orc",
        Who("Ranger", 1, "elf", wielding="+2 elven short sword"),
        saved=True,
        gear=("chain mail",),
    ),
    "hit-with-a-polearm": _afar(
        Thrust(), "tiger", Who("Knight", 5, wielding="halberd"), 2, monster_hp=10
    ),
    "two-weapons-of-a-samurai": _melee(
        "winter wolf",
        _ranked(
            "Samurai",
            8,
            "skilled",
            "long sword",
            "short sword",
            "two weapons",
            wielding="+1 katana",
            offhand="short sword",
        ),
        quick=150,
    ),
    "two-weapons-unskilled": _melee(
        "werewolf",
        _ranked(
            "Rogue",
            10,
            "unskilled",
            "short sword",
            "saber",
            "two weapons",
            wielding="short sword",
            offhand="+3 silver saber",
        ),
    ),
}

_MISSILES = {
    "shoot-elven-arrows": _afar(
        Fire("+1 elven arrows"),
        "soldier ant",
        _ranked("Ranger", 3, "skilled", "bow", race="elf", wielding="elven bow"),
        quick=120,
    ),
    "shoot-ya": _afar(
        Fire("ya"), "jaguar", _ranked("Samurai", 2, "basic", "bow", wielding="yumi"), 6
    ),
    "shoot-a-sling": _afar(Fire("flint stones"), "rothe", Who("Caveman", 2, wielding="sling"), 2),
    "shoot-a-crossbow": _afar(
        Fire("crossbow bolts"), "ogre", Who(xl=8, race="gnome", wielding="crossbow"), monster_hp=5
    ),
    "throw-daggers": _afar(
        Throw("daggers"), "killer bee", _ranked("Rogue", 8, "expert", "dagger"), 4
    ),
    "throw-shuriken": _afar(Throw("shuriken"), "giant beetle", Who("Monk", 3), 2, monster_hp=6),
    "throw-poisoned-darts": _afar(Throw("poisoned +2 darts"), "wolf", Who("Tourist", 2)),
    "throw-blessed-spears": _afar(
        Throw("blessed spears", 6), "ettin zombie", Who("Valkyrie", 1), monster_hp=10
    ),
}

_SORCERER = _ranked("Wizard", 12, "basic", "attack", hp=150)
_ADEPT = _ranked("Wizard", 20, "unskilled", "attack", hp=150)
"""Any more skill, and a Wizard's fire and cold come down as storms."""
_MISSILE = Spell("magic missile", 10)
_MIRROR = ("shield of reflection",)
_ZAPS = {
    "spell-force-bolt": _afar(
        Spell("force bolt", 5), "soldier ant", Who(xl=3, wearing=("ring mail",)), quick=120
    ),
    "spell-magic-missile": _afar(_MISSILE, "vampire lord", _SORCERER),
    "spell-by-a-priest": _afar(_MISSILE, "ogre", Who("Priest", 10, scores={"wis": 18})),
    "spell-resisted": _afar(_MISSILE, "gray dragon", _SORCERER, to_the_death=100),
    "spell-reflected": _afar(_MISSILE, "soldier", _SORCERER, 2, gear=_MIRROR, to_the_death=100),
    "spell-cone-of-cold": _afar(Spell("cone of cold", 20), "fire giant", _ADEPT),
    "spell-fireball": _afar(Spell("fireball", 20), "troll", _ADEPT),
    "spell-skilled-fireball": _afar(Storm("fireball", 20), "minotaur", _SORCERER, 5),
    "spell-finger-of-death": _afar(
        Spell("finger of death", 35), "purple worm", replace(_SORCERER, xl=20, rank="expert")
    ),
    "spell-sleep": _afar(Spell("sleep", 5), "ogre king", Who("Monk", 4), to_the_death=0),
    "wand-of-striking": _afar(Zap("striking"), "vampire", Who("Archeologist", 5)),
    "wand-of-fire": _afar(Zap("fire"), "frost giant", Who("Barbarian", 7), quick=100),
    "wand-resisted": _afar(Zap("cold"), "winter wolf", Who("Healer", 7), to_the_death=100),
    "wand-reflected": _afar(
        Zap("magic missile"), "silver dragon", Who("Knight", 9, hp=8), to_the_death=100
    ),
    "wand-of-death": _afar(Zap("death"), "titan", Who("Tourist", 9)),
    "wand-of-slow-monster": _afar(Zap("slow monster"), "troll", Who("Rogue", 9), to_the_death=0),
}


def _brawl(monster, xl, **more):
    hero = Who("Valkyrie", xl, hp=15 + 4 * xl, wielding="+2 long sword", wearing=("+2 ring mail",))
    return Fight(monster=monster, hero=hero, **more)


_FIGHTS = {
    "fight-a-caster": _brawl("lich", 12),
    "fight-an-engulfer": _brawl("energy vortex", 5),
    "fight-what-stones": _brawl("cockatrice", 4),
    "fight-what-explodes": Fight(
        monster="gas spore", hero=Who("Healer", 3, hp=14, wielding="scalpel")
    ),
    "fight-by-a-vampire": Fight(
        monster="rothe", hero=Who(xl=4, race="vampire", hp=18, wielding="quarterstaff")
    ),
    "fight-a-newt": Fight(monster="newt", hero=Who(hp=3), depth=1, quick=60),
    "fight-a-soldier-ant": Fight(
        monster="soldier ant",
        hero=Who(
            "Valkyrie", 8, hp=45, wielding="+1 long sword", wearing=("+3 small shield",), kit=True
        ),
    ),
    "fight-out-of-time": Fight(
        monster="rothe", hero=Who("Priest", 5, hp=30, wielding="mace"), turns=5
    ),
    "fight-what-burns": Fight(
        monster="acid blob", hero=Who("Caveman", 1, hp=8, wielding="club"), depth=1
    ),
    "fight-an-armed-orc": Fight(
        monster="hill orc", hero=Who("Monk", 2, hp=14), gear=("scimitar", "orcish helm"), distance=4
    ),
    "fight-with-two-weapons": Fight(
        monster="owlbear",
        hero=_ranked(
            "Samurai",
            9,
            "skilled",
            "long sword",
            "short sword",
            "two weapons",
            hp=35,
            wielding="katana",
            offhand="short sword",
        ),
    ),
    "fight-with-a-polearm": Fight(
        monster="hill giant",
        means=Thrust(),
        distance=2,
        hero=Who("Knight", 9, hp=20, wielding="+3 halberd"),
        monster_hp=15,
    ),
    "fight-shooting": Fight(
        monster="wolf",
        means=Fire("arrows", 8),
        distance=5,
        hero=Who("Ranger", 5, hp=12, wielding="bow"),
        quick=30,
    ),
    "fight-throwing": Fight(
        monster="jaguar",
        means=Throw("daggers", 5),
        distance=4,
        hero=Who("Rogue", 6, hp=25, wielding="short sword"),
    ),
    "fight-casting": Fight(
        monster="ogre",
        means=Spell("force bolt", 5),
        distance=4,
        energy=12,
        hero=Who(xl=5, hp=15, wielding="quarterstaff"),
    ),
    "fight-zapping": Fight(
        monster="troll",
        means=Zap("cold", 2),
        distance=3,
        hero=Who("Tourist", 8, hp=25, wielding="dagger"),
    ),
}

_LOOKS = {
    "look-at-a-wolf": Look(
        monster="wolf",
        hero=Who("Healer", 6, wielding="+1 scalpel", wearing=("+2 plate mail",)),
        quick=100,
    ),
    "look-at-an-ape": Look(
        monster="ape",
        attacks=3,
        depth=14,
        hero=Who("Barbarian", 9, wielding="axe", wearing=("+5 plate mail", "+2 orcish helm")),
    ),
    "look-at-death": AstralLook(monster="Death", attacks=2, hero=Who(hp=240), plays=2000),
}

_PILGRIM = Who("Valkyrie", 5, align="neutral", wielding="long sword")
_FAVOURS = {
    "pray-soon-after": Pray(hero=_PILGRIM, trouble="major", since=25, quick=40),
    "pray-long-after": Pray(hero=Who("Priest", 12, wielding="mace"), since=400, skipped=395),
    "pray-in-minor-trouble": Pray(hero=replace(_PILGRIM, luck=3), trouble="minor", timeout=100),
    "pray-a-turn-early": Pray(hero=_PILGRIM, trouble="major", turn=100),
    "pray-just-in-time": Pray(hero=_PILGRIM, trouble="major", turn=101, record=0),
    "pray-at-an-altar": Pray(hero=replace(_PILGRIM, luck=9), timeout=0, record=14, altar="neutral"),
    "pray-to-an-angry-god": Pray(hero=replace(_PILGRIM, luck=-5), timeout=0, anger=2, record=2),
    "pray-in-gehennom": Pray(hero=_PILGRIM, timeout=0, record=3, anger=2, gehennom=True),
    "enchant-a-sword": Enchant(item="+6 long sword", paper="enchant weapon", quick=100),
    "enchant-a-sword-to-7": Enchant(
        item="+1 long sword", paper="enchant weapon", blessing="blessed", to=7
    ),
    "enchant-armor": Enchant(item="+4 plate mail", paper="enchant armor", blessing="blessed"),
    "enchant-elven-armor-to-7": Enchant(
        item="+3 elven cloak", paper="enchant armor", blessing="blessed", to=7
    ),
    "enchant-a-wizard's-hat": Enchant(item="+5 cornuthaum", paper="enchant armor"),
    "enchant-a-ring": Enchant(item="+3 ring of protection", paper="charging", blessing="blessed"),
    "wish-for-plus-3": Wish(wish="blessed fixed +3 gray dragon scale mail", quick=100),
    "wish-unlucky": Wish(wish="blessed fixed +3 long sword", hero=Who("Knight", 10, luck=-2)),
    "wish-for-an-artifact": Wish(
        wish="Grayswandir", artifacts=3, hero=Who("Rogue", 8, align="chaotic")
    ),
    "wish-for-several": Wish(wish="3 blessed potions of gain level"),
    "wish-for-a-wand": Wish(wish="wand of death"),
}

_CHAMPION = Who("Valkyrie", 20, hp=250)
_ARMORED = ("+5 plate mail", "+4 small shield", "+3 orcish helm")
_VETERAN = Who("Samurai", 14, hp=170, wearing=_ARMORED)
_RIDERS = {
    **{f"touch-{name}": Touch(hero=_CHAMPION, riders=name) for name in rulesets.NAMES},
    "touch-resisted": Touch(hero=replace(_CHAMPION, traits=("magic-resistance",)), quick=150),
    "touch-through-armor": Touch(
        hero=Who("Knight", 30, hp=200, wearing=_ARMORED, traits=("half-physical-damage",))
    ),
    "touch-the-undead": Touch(hero=Who(race="vampire", xl=12, hp=150)),
    **{
        f"rounds-{name}": Rounds(hero=_VETERAN, riders=name)
        for name in ("nethack-3.6.7", "nethack-3.7", "splicehack", "evilhack")
    },
    "rounds-dnethack": Rounds(hero=_VETERAN, riders="dnethack", rounds=1),
    "rounds-of-a-weak-death": Rounds(hero=Who("Samurai", 14, hp=120, wearing=_ARMORED), level=5),
    "rounds-resisted": Rounds(
        hero=Who("Wizard", 20, hp=110, wearing=("cloak of magic resistance",)), quick=60
    ),
    **{f"revive-{name}": Revive(riders=name) for name in rulesets.NAMES},
    "revive-famine": Revive(monster="Famine", riders="nethack-3.7", quick=100),
    "revive-troll": Revive(monster="troll", turns=20, patience=55),
}

_MAGIC = {
    "cast-in-iron": Cast(
        spell="detect monsters", hero=Who(xl=3, wearing=("iron chain mail",)), quick=200
    ),
    "cast-in-mithril": Cast(spell="light", hero=Who(xl=6, wearing=("mithril chain mail",))),
    "cast-by-an-incantifier": Cast(spell="haste self", hero=Who(xl=2, race="incantifier")),
    "cast-by-a-healer": Cast(spell="extra healing", aim=".", hero=Who("Healer", 3)),
    "cast-by-a-monk-in-a-robe": Cast(spell="haste self", hero=Who("Monk", 5, wearing=("robe",))),
    "cast-behind-a-shield": Cast(
        spell="cure blindness", hero=Who("Priest", 3, wearing=("small shield",), scores={"wis": 16})
    ),
    "cast-by-an-expert": Cast(
        spell="levitation", hero=Who("Rogue", 9, rank="skilled", skills=("escape",))
    ),
    "read-by-a-wizard": Read(spell="haste self", hero=Who(xl=2, scores={"int": 14})),
    "read-by-a-tourist": Read(spell="light", hero=Who("Tourist", scores={"int": 9}), quick=100),
    "read-cursed": Read(spell="knock", blessing="cursed", hero=Who(xl=4)),
    "read-blessed": Read(spell="light", blessing="blessed", hero=Who("Caveman", scores={"int": 6})),
    "write-unknown": Write(subject="scroll of identify", hero=Who(xl=5, luck=3), quick=100),
    "write-with-little-ink": Write(
        subject="scroll of enchant armor", charges=12, hero=Who("Archeologist", 10)
    ),
    "write-a-known-book": Write(subject="spellbook of haste self", charges=25, known=True),
    "write-unlucky": Write(subject="spellbook of light", hero=Who("Priest", 12, luck=-4)),
}

_FINDS = {
    "material-of-armor": Material(item="chain mail", quick=150),
    "material-of-a-weapon": Material(item="long sword"),
    "material-of-a-wooden-thing": Material(item="bow"),
    "material-in-gehennom": Material(item="dagger", gehennom=True),
    "attributes-of-a-wizard": Attributes(hero=Who(race="elf"), quick=60),
    "attributes-of-a-descendant": Attributes(heirloom="Sting"),
    "attributes-of-a-barbarian": Attributes(hero=Who("Barbarian", race="orc")),
    "attributes-of-a-valkyrie": Attributes(hero=Who("Valkyrie", race="dwarf")),
    "price-of-a-scroll": Price(amount=133, category="scroll", quick=40),
    "price-for-a-dupe": Price(amount=200, category="ring", cha=16, dupe=True),
    "price-of-armor": Price(amount=7, category="armor"),
    "price-offered": Price(amount=75, category="wand", sell=True),
}

_FORGES = {
    "forge-mithril-mail": Forge(
        item="+2 ring mail", material="mithril", stock="mithril plate mail", quick=60
    ),
    "forge-by-a-lucky-dwarf": Forge(
        item="long sword",
        material="silver",
        stock="6 silver daggers",
        hammer="war hammer",
        hero=_ranked("Valkyrie", 5, "skilled", "hammer", race="dwarf", luck=2, scores={"dex": 5}),
    ),
    "forge-in-a-daze": Forge(
        item="dagger",
        material="wood",
        stock="club",
        hero=Who(race="elf", luck=-3, traits=("confused", "fire-resistance")),
    ),
}

CASES = _BLOWS | _MISSILES | _ZAPS | _FIGHTS | _LOOKS | _FAVOURS | _RIDERS | _MAGIC | _FINDS
CASES |= _FORGES
