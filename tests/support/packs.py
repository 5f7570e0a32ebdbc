"""Packs written for a test, and the example that ships."""

from pathlib import Path

from palehorse.content import catalogue, rulesets

EXAMPLE = Path(__file__).parents[2] / "examples" / "lamplighter"
NAG = '[monsters.nag]\nlike = "pony"\nspeed = 9\n'


def write(folder, text=NAG, **files):
    """`text` goes in mine.toml, and the others in files of their own names."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, each in {"pack": f'name = "{folder.name}"', "mine": text, **files}.items():
        (folder / f"{name}.toml").write_bytes(each if isinstance(each, bytes) else each.encode())
    return str(folder)


def with_packs(*folders):
    return catalogue.find(rulesets.DEFAULT, folders)
