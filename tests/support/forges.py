"""Working at a forge by keys."""

from support.scenes import scene


def at_forge(*things, **details):
    """The things are lettered from `a`."""
    return scene(carrying=things, **{"at_hero": "forge"} | details)


def rows(s):
    """The open menu of materials, each with the text of its row."""
    return {row.cells[0]: " ".join(row.text.split()) for row in s.game.question.rows}


def choose(s, material):
    return s.keys("abcdefghijklmnop"[list(rows(s)).index(material)])


def remake(s, piece, material, stock):
    return choose(s.keys(f"#forge\n{piece}"), material).keys(f"{stock}\ny")
