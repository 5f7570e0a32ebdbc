import pytest

from palehorse.content import catalogue
from palehorse.content.grammar import plural, singular
from support.scenes import ESC, scene

FRUITS = [
    ("a monarch", "monarchs"),
    ("a ukulele", "ukuleles"),
    ("a gateau au chocolat", "gateaux au chocolat"),
    ("an éclair", "éclairs"),
    ("a peach", "peaches"),
    ("a cherry", "cherries"),
    ("a tomato", "tomatoes"),
    ("an avocado", "avocados"),
    ("a pie", "pies"),
    ("a brownie", "brownies"),
    ("a quiche", "quiches"),
    ("a cheese", "cheeses"),
    ("a loaf of bread", "loaves of bread"),
    ("a pig in a blanket", "pigs in a blanket"),
    ("a pie a la mode", "pies a la mode"),
    ("a duck à la orange", "ducks à la orange"),
    ("an hors d'oeuvre", "hors d'oeuvres"),
    ("a gingerbread man", "gingerbread men"),
    ("a talisman", "talismans"),
    ("a sugar mouse", "sugar mice"),
    ("a Goose", "Geese"),
    ("a mongoose", "mongooses"),
    ("an ox", "oxen"),
    ("a lunch box", "lunch boxes"),
    ("a cactus", "cacti"),
    ("an octopus", "octopuses"),
    ("a watercress", "watercresses"),
    ("a haggis", "haggis"),
    ("a kiwi", "kiwis"),
    ("an heirloom pear", "heirloom pears"),
    ("a honeydew", "honeydews"),
    ("a one-eyed jack", "one-eyed jacks"),
    ("an onion", "onions"),
    ("an unidentified lump", "unidentified lumps"),
    ("an unnamed berry", "unnamed berries"),
    ("an ugli", "uglis"),
    ("a used teabag", "used teabags"),
    ("an x-ray", "x-rays"),
    ("an 8 ball", "8 balls"),
    ("a {fig}", "{fig}s"),
]


@pytest.fixture(scope="module")
def larder():
    s = scene(carrying=["slime mold"])
    s.item("a").known.blessing = False
    return s


def named(s, fruit, count):
    s.world.options.fruit, s.item("a").quantity = fruit, count
    return s.pack[0]


@pytest.mark.parametrize(("one", "many"), FRUITS)
def test_a_fruit_takes_its_article_and_plural_whichever_way_it_is_given(larder, one, many):
    for given in (one.split(" ", 1)[1], many):
        assert (named(larder, given, 1), named(larder, given, 2)) == (one, f"2 {many}")


def test_every_name_in_the_catalogue_has_a_plural_that_is_not_doubled():
    content = catalogue.load()
    nouns = [*content.objects, *(s.noun for s in content.species.values())]
    assert not [n for n in nouns if n.endswith(("scales", "boots", "gloves")) and plural(n) != n]
    foods = [kind.name for kind in content.objects.values() if kind.food]
    assert [singular(plural(name)) for name in foods] == foods


@pytest.mark.parametrize(
    ("one", "many"),
    [
        ("orc shaman", "orc shamans"),
        ("watchman", "watchmen"),
        ("Woodland-elf", "Woodland-elves"),
        ("arch-lich", "arch-liches"),
        ("mumak", "mumakil"),
        ("Uruk-hai", "Uruk-hai"),
        ("lurker above", "lurkers above"),
        ("fire vortex", "fire vortices"),
    ],
)
def test_genocide_names_its_victims(one, many):
    s = scene(carrying=["scroll of genocide"]).keys(f"ra{many}\n")
    assert s.world.genocided == [one] and f"Wiped out all {many}." in s.said


def test_the_fruit_flavours_juice_and_can_be_wished_for():
    s = scene(carrying=["potion of fruit juice"], mode="debug")
    s.world.options.fruit = "slices of pizza"
    assert "tastes like pizza juice" in s.keys(f"qa{ESC}").said
    assert s.keys("#wizwish\n2 slices of pizza\n").pack == ["2 slices of pizza"]


def test_the_entry_for_a_material_reads_as_english():
    assert "A weapon does -2 damage." in scene().keys("/mplastic\n").screen
