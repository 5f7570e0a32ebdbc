"""`palehorse pack`: starting a content pack, checking one, and drawing what it holds."""

from pathlib import Path

from cyclopts import App

from palehorse.cli.options import BadInput, Classic, Packs, content
from palehorse.cli.printing import show

app = App(
    name="pack",
    help="Make and check content packs.\n\nExample: palehorse pack new mine",
    help_format="plaintext",
)
_ONLY = {
    True: "It needs the additions. With --classic:",
    False: "Its games are classic, since it does not fit the additions:",
}


@app.command
def new(folder: str, /) -> None:
    """Write a small working pack to start from.

    Example: palehorse pack new mine

    Parameters
    ----------
    folder
        One that is new or empty.
    """
    import shlex

    import rtoml

    from palehorse.content.grammar import printable
    from palehorse.content.packs import MANIFEST
    from palehorse.content.reading import SHIPPED

    if not folder.strip():
        raise BadInput("The folder's name is empty.")
    try:
        path = Path(folder).expanduser()
        if path.exists() and not (path.is_dir() and _is_empty(path)):
            raise BadInput(f"{folder} is already there, and is not an empty folder.")
        name = printable(path.resolve().name.encode(errors="replace").decode()).strip()[:60]
        files = {each.name: each.read_bytes() for each in (SHIPPED / "starter").iterdir()}
        files[MANIFEST] = rtoml.dumps({"name": name if name.isprintable() else "mine"}).encode()
        path.mkdir(parents=True, exist_ok=True)
        for file, data in files.items():
            (path / file).write_bytes(data)
    except (OSError, RuntimeError, ValueError) as error:
        why = getattr(error, "strerror", None) or error
        raise BadInput(f"Cannot write {folder[:200]}: {why}.") from error
    flag = f"--pack {shlex.quote(folder)}"
    show(f"Wrote {', '.join(sorted(files))} in {folder}. Try:\n")
    show(f"    palehorse monster nag {flag}\n    palehorse play --debug {flag}")


def _is_empty(folder: Path) -> bool:
    """A new repository counts."""
    return all(each.name.startswith(".") for each in folder.iterdir())


@app.command
def check(*folders: str, classic: Classic = False) -> None:
    """Report every mistake in a pack, and try out what it adds or changes.

    Example: palehorse pack check mine

    Parameters
    ----------
    folders
        The pack, after any that it builds on.
    """
    from palehorse.content import catalogue, rulesets
    from palehorse.content.packs import names_of
    from palehorse.engine import pack_trials
    from palehorse.ui import cue_checks

    if not folders:
        raise BadInput("Give the pack's folder.")
    ruleset = catalogue.find(rulesets.DEFAULT, folders, classic)
    touched = pack_trials.run(ruleset, cue_checks.in_advice(catalogue.load(ruleset)))
    show(f"{names_of(ruleset.packs)}: no mistakes.")
    for section, names in touched.items():
        show(f"  {section}: {', '.join(names)}")
    if not classic and (faults := catalogue.misfit(ruleset.with_additions(not ruleset.additions))):
        show(f"{_ONLY[ruleset.additions]}\n{faults}")


@app.command
def draw(
    name: str,
    /,
    *,
    pack: Packs = (),
    classic: Classic = False,
    seed: int = 1,
    maker: str | None = None,
) -> None:
    """Print a level with a themed room, or a drawn level, as a game builds it.

    Nothing is hidden: S is a secret door, H a secret corridor and X a ghost.

    Example: palehorse pack draw lamp-store --pack examples/lamplighter --seed 2

    Parameters
    ----------
    name
        Of the themed room or the level.
    seed
        Another turns the room another way, on another level.
    maker
        Which of a themed room's makers builds the level. By default, its first.
    """
    from palehorse.engine import sketches

    title, rows, contents = sketches.sketch(content(None, pack, classic), name.strip(), seed, maker)
    show("\n".join([title, *rows]))
    for heading, found in contents.items():
        if found:
            names = (each + f" ({count})" * (count > 1) for each, count in found.most_common())
            show(f"{heading}: {'; '.join(names)}")


@app.command
def tiles(*folders: str, out: Path, match: str = "") -> None:
    """Draw tiles side by side, large and at the size of play.

    Example: palehorse pack tiles mine --out tiles.svg

    Parameters
    ----------
    folders
        Packs whose tiles to draw. With none, the game's own.
    out
        The .svg file to write.
    match
        Only those whose names have this in them.
    """
    from palehorse.content import catalogue, rulesets
    from palehorse.content import tiles as tile_set
    from palehorse.ui import tile_sheet

    if out.suffix.lower() != ".svg":
        raise BadInput(f"--out needs a file that ends in .svg, not {out.name}.")
    loaded = catalogue.load(catalogue.find(rulesets.DEFAULT, folders))
    pictures = tile_set.of(loaded)
    names = [
        n for n in (loaded.tiles if folders else tile_set.shipped()) if match.lower() in n.lower()
    ]
    if not names:
        raise BadInput("There are no such tiles.")
    try:
        out.write_text(tile_sheet.svg({name: pictures[name] for name in names}), encoding="utf-8")
    except OSError as error:
        raise BadInput(f"Cannot write {out}: {error.strerror}.") from error
