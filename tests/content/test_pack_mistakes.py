"""What is wrong with a pack is told when it is opened, by file and key."""

import os
import shutil
from functools import partial

import pytest

from support import commands, packs
from support.packs import EXAMPLE, NAG

CELLAR = "[branches.cellar]\ntitle = 'Cellar'\nfloors = '2'\n"
BELOW = CELLAR + "entrance = { branch = 'dungeon', floors = '2' }\n"

# Each of these is a mistake of its own, so one run can be given them all.
MISTAKES = {
    'monsters.newt.grows-into = "gekko"': ("monsters.newt.grows-into", "'gecko'"),
    "monsters.jackal.sped = 3": ("monsters.jackal.sped", "'speed'"),
    'monsters.jackal.colour = "bown"': ("monsters.jackal.colour", "'brown'"),
    'monsters.jackal.voice = "brk"': ("monsters.jackal.voice", "'bark'"),
    "monsters.Deth.speed = 3": ("monsters.Deth", "'Death'"),
    'monsters.nag.like = "ponny"': ("monsters.nag.like", "'pony'"),
    'monsters.a.like = "b"\nmonsters.b.like = "a"': ("like", "a -> b -> a"),
    'monsters.dog.grows-into = "little dog"': ("monsters.dog.grows-into", "dog -> little dog"),
    'monsters.pony.rides = "pony"': ("monsters.pony.rides", "does not come to an end"),
    "monsters.vampire.shapes = { wolff = 1 }": ("monsters.vampire.shapes", "'wolf'"),
    'monsters.bat.add-traits = ["flys"]': ("monsters.bat.add-traits", "'flies'"),
    'monsters.fox.attacks = [["gaze", "famine", "1"]]': ("monsters.fox.attacks", "gaze cannot"),
    'monsters."{x}".like = "newt"': ("monsters.{x}", "no braces"),
    'monsters.newt.spells = ["mnd"]': ("monsters.newt.spells", "'mend'"),
    'monsters.ape.spells = ["mend"]': ("monsters.ape.spells", "needs an attack"),
    'spell-lists.mine.spells = ["mend"]': ("spell-lists.mine", "nobody would cast"),
    'effects.a = [{ kind = "do", effect = "teleprt" }]': ("effects.a.effect", "'teleport'"),
    'effects.b = { kind = "heel" }': ("effects.b.kind", "'heal'"),
    'effects.c = { kind = "say", told = "{b.__class__}" }': ("effects.c.told", "cannot use"),
    'effects.d = "d"': ("effects.d", "leads back to itself"),
    "monster.newt.speed = 1": ("monster", "'monsters'"),
    'objects.dagger.material = "irn"': ("objects.dagger.material", "'iron'"),
    'objects.axe.without = ["weapon"]': ("objects.axe.weapon", "needs this"),
    'objects.apple.category = "gem"': ("objects.apple.category", "stay food"),
    'objects.tin.of-species = "{species.__class__}"': ("objects.tin.of-species", "cannot use"),
    'objects.p.like = "potion of speed"': ("objects.p.shuffled", "[appearances.potions] needs 1"),
    'objects.r.like = "ring of hunger"': ("objects.r.shuffled", "[appearances.rings] needs 1"),
    'gear.kobold = [{ one-of = [["irn dart"]] }]': ("gear.kobold.one-of", "'dart'"),
    'voices.bark.hostile = ["{a.b}"]': ("voices.bark.hostile", "braces"),
    "voices.mew.hostile = []": ("voices.mew.hostile", "length >= 1"),
    "materials.wax.density = 0": ("materials.wax.density", ">= 1"),
    "material-lists.mine = { iron = 0 }": ("material-lists.mine", "one above 0"),
    "material-lists.metal.ambr = 1": ("material-lists.metal", "'ambr'"),
    'writings.remove-rumours = ["No such."]': ("writings.remove-rumours", "is not there"),
    "lairs.den = { from-depth = 1, one-in = 2 }": ("lairs.den.tenants", "tenants or graded"),
    'races.troll = { like = "gnome", code = "Tro" }': ("races.troll.key", "gnome has 'g'"),
    'roles.Wizened.like = "Wizard"': ("roles.Wizened", "Wizard has 'wiz'"),
    'roles.Abe = { like = "Wizard", quest.leader = "Nobody" }': ("Abe.quest.leader", "'Nobody'"),
    'roles.Bob = { like = "Wizard", quest.leader = "Arch Priest" }': (
        "Bob.quest.leader",
        "floor 1",
    ),
    'roles.Cat = { like = "Wizard", quest.nemesis = "Nalzok" }': ("Cat.quest.nemesis", "placed"),
    'roles.Dan = { like = "Wizard", quest.artifact = "The Orb of Fate" }': ("Dan.quest", "placed"),
    'roles.Eve = { like = "Wizard", quest.remove-lines = ["thanks"] }': ("Eve.quest", "thanks"),
    'roles.Fay = { like = "Wizard", quest.lines.call = ["{god.x}"] }': ("lines.call", "{god.x}"),
    'roles.Gus = { like = "Wizard", remove-gods = ["chaotic"] }': ("Gus.gods", "needs chaotic"),
    'roles.Hal = { like = "Wizard", without = ["quest"] }': ("Hal.quest", "no game can be won"),
    'roles.Ivy = { like = "Wizard", races = ["elf"], alignments = ["lawful"] }': ("Ivy", "races"),
    'roles.Jo = { like = "Wizard", code = "Joe", skill-caps.dager = 1 }': ("Jo.", "'dagger'"),
    'branches.x = { title = "", floors = "1", entrance.branch = "x" }': ("x.entrance", "x -> x"),
    'branches.y = { title = "", floors = "1" }': ("branches.y.entrance", "nothing leads"),
    'branches.mines.entrance.after = "orcle"': ("branches.mines.entrance.after", "'oracle'"),
    'branches.vlad.floors = "2"': ("branches.vlad.landmarks.floors", "does not fit"),
    "branches.sokoban.landmarks = []": ("branches.sokoban.landmarks", "needs 'sokoban-1'"),
    f'levels.wide.map = "{"." * 81}"': ("levels.wide.map", "80 by 21"),
    f'levels.edge.map = "{"." * 80}"': ("levels.edge.map", "edge must be solid"),
    'levels.odd.map = "..?.."': ("levels.odd.map", "'?', in row 1"),
    'levels.dry.map = "..B.."': ("levels.dry.map", "no moat"),
    'levels.astral.add-place = [{ monster = ["War"] }]': ("astral.place.monster", "'War'"),
    'levels.castle.add-place = [{ item = ["gem"], at = "dwn" }]': ("castle.place.at", "'down'"),
    'levels.air.add-place = [{ item = ["gem"], count = "9999" }]': ("air.place", "5,000"),
    "levels.fire.regions.far.box = [0, 0, 99, 1]": ("levels.fire.regions.far.box", "within"),
    'levels.water.legend.x.terrain = ["watr"]': ("levels.water.legend.x.terrain", "'water'"),
}


@pytest.fixture
def palehorse(monkeypatch, capsys):
    return partial(commands.palehorse, monkeypatch, capsys)


def test_one_check_reports_every_mistake_by_file_key_and_nearest_value(palehorse, tmp_path):
    files = {f"{n:02}": text for n, text in enumerate(MISTAKES)}
    folder = packs.write(tmp_path / "p", "broken = ", **files)
    status, complaint = palehorse("pack", "check", folder)
    lines = complaint.splitlines()
    untold = [
        text
        for n, (text, words) in enumerate(MISTAKES.items())
        if not any(all(word in line for word in (f"p/{n:02}.toml", *words)) for line in lines)
    ]
    assert (status, untold) == (2, []) and "p/mine.toml, line 1" in complaint, complaint


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('levels.air.add-place = [{ item = ["wish: long sord"] }]', ("air.place", "long sword")),
        (
            BELOW + "landmarks = [" + "{ level = ['ether'], floors = '1' }," * 2 + "]",
            ("branches.cellar", "no room"),
        ),
    ],
    ids=["wish", "crowded"],
)
@pytest.mark.parametrize("command", [("pack", "check"), ("run", "--keys", "", "--pack")], ids=str)
def test_what_only_the_rules_can_see_stops_a_game_from_starting(
    palehorse, tmp_path, command, text, words
):
    status, complaint = palehorse(*command, packs.write(tmp_path, text))
    assert status == 2 and all(word in complaint for word in words), complaint


def test_the_check_builds_each_level_and_starts_each_role(palehorse, tmp_path):
    text = """
        roles.Hoarder = { like = "Wizard", kit = [{ category = "amulet", count = 20 }] }
        levels.unused.map = "......"
        levels.great-hall = { map = "}}}}}}", without = ["place", "regions", "legend"] }
    """
    status, complaint = palehorse("pack", "check", packs.write(tmp_path, text))
    keys = ("roles.Hoarder", "levels.unused", "levels.great-hall")
    assert status == 2 and all(f"mine.toml, {key}" in complaint for key in keys), complaint


def test_a_quest_without_the_bell_is_refused(palehorse, tmp_path):
    lair = shutil.copytree(EXAMPLE, tmp_path / "p") / "levels" / "sea-caves.toml"
    lair.write_text(lair.read_text().replace("Bell of Opening", "bell"))
    status, complaint = palehorse("hero", "--pack", str(tmp_path / "p"))
    assert status == 2 and "quest.toml" in complaint and "Bell of Opening must" in complaint


def test_two_files_that_set_one_key_are_both_named(palehorse, tmp_path):
    folder = packs.write(tmp_path / "p", other="monsters.nag.speed = 3")
    complaint = palehorse("pack", "check", folder)[1]
    assert "p/other.toml, monsters.nag.speed: p/mine.toml sets it too" in complaint


def _many(folder, count, suffix, text="a = 1"):
    for n in range(count):
        (folder / f"{n}{suffix}").write_text(text)


HEIRS = "".join(f"levels.l{n}.like = 'astral'\n" for n in range(1500))
HARMS = {
    "no manifest": (lambda p: (p / "pack.toml").unlink(), "has no pack.toml"),
    "no name": (lambda p: (p / "pack.toml").write_text('nmae = "x"'), "'name'"),
    "blank name": (lambda p: (p / "pack.toml").write_text('name = " "'), "pack.toml, name"),
    "no folder": (shutil.rmtree, "no such folder"),
    "link": (lambda p: (p / "x.toml").symlink_to(p / "mine.toml"), "x.toml is a link"),
    "loop": (lambda p: (p / "again").symlink_to(p), "again is a link"),
    "pipe": (lambda p: os.mkfifo(p / "x.toml"), "x.toml is not a file"),
    "notepad": (lambda p: (p / "x.toml.txt").write_text(NAG), ".txt off"),
    "pack in a pack": (lambda p: packs.write(p / "q", "#"), "cannot hold another"),
    "deep": (lambda p: (p / "a/b/c/d/e/f/g/h").mkdir(parents=True), "8 folders deep"),
    "files": (lambda p: _many(p, 500, ".toml"), "more than 500"),
    "bytes": (lambda p: _many(p, 3, ".toml", "#" * 900_000), "2 MB"),
    "nesting": (lambda p: _many(p, 1, ".toml", "a." * 20 + "a=1"), "10 levels"),
    "number": (lambda p: _many(p, 1, ".toml", "races.elf.record = 9999999"), "1,000,000"),
    "heirs": (lambda p: _many(p, 1, ".toml", HEIRS), "200,000 values"),
    "not a table": (lambda p: _many(p, 1, ".toml", "races = 3\nobjects.x = 3"), "objects.x"),
}


@pytest.mark.parametrize("harm", HARMS)
def test_a_folder_that_cannot_be_a_pack_is_refused_with_the_cause(palehorse, tmp_path, harm):
    folder, (spoil, words) = packs.write(tmp_path / "p"), HARMS[harm]
    spoil(tmp_path / "p")
    status, complaint = palehorse("monster", "newt", "--pack", folder)
    assert status == 2 and words in complaint, complaint
