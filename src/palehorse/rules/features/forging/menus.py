"""Asking what is to be remade, in what, and out of what."""

from palehorse.content.grammar import listed
from palehorse.rules.context import Context, Refused
from palehorse.rules.equipment import qualities
from palehorse.rules.features.forging import jobs, stock
from palehorse.rules.features.forging.jobs import Job, Stock
from palehorse.rules.queries import choosing, objects
from palehorse.rules.queries.hatred import hates
from palehorse.rules.queries.words import item_names
from palehorse.rules.questions import Menu, Row
from palehorse.state.item import Item

_ROOM_FOR_NOTES = 24
_TELLING = ("shatters", "hampers spells", "hurts shades", "soaks drain", "wards illness", "rusts")


def pieces(t: Context) -> list[Item]:
    """Those worth suggesting."""
    things = choosing.suiting(t, jobs.is_piece)
    return [item for item in things if not item.artifact and jobs.options(t, item)]


def choose_job(t: Context, by_smith: bool) -> Job:
    likely = pieces(t) or choosing.suiting(t, jobs.is_piece)
    piece, count = choosing.some_from_pack(t, "have remade" if by_smith else "remake", likely)
    if excuse := jobs.objection(t, piece):
        raise Refused(excuse)
    options = sorted(jobs.options(t, piece, count), key=lambda job: lacks(t, job, by_smith))
    table = [_cells(t, job, by_smith) for job in options]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    rows = tuple(
        Row(
            "  ".join(map(str.ljust, cells, widths)).rstrip(),
            "Too little stock" if lacks(t, job, by_smith) else "Enough stock",
            colour=t.catalogue.materials[job.material].colour,
            cells=cells,
        )
        for job, cells in zip(options, table, strict=True)
    )
    now = ", ".join(filter(None, (piece.material, *_figures(t, options[0], piece.material))))
    picks = t.need(Menu(f"Remake {name(t, options[0])} ({now}) in what?", rows))
    if not picks:
        raise Refused("Never mind.")
    return options[picks[0][0]]


def name(t: Context, job: Job) -> str:
    whole = item_names.brief(t, job.piece, "your").text
    return whole if job.number == job.piece.quantity else f"{job.number} of {whole}"


def is_supplied(job: Job, by_smith: bool) -> bool:
    return by_smith and job.working.supplied_at is not None


def in_stock(t: Context, job: Job) -> int:
    return stock.weight(t, stock.whole(stock.on_offer(t, job)))


def lacks(t: Context, job: Job, by_smith: bool) -> bool:
    return not is_supplied(job, by_smith) and in_stock(t, job) < jobs.stock_needed(t, job)


def _cells(t: Context, job: Job, by_smith: bool) -> tuple[str, ...]:
    needs = f"needs {jobs.stock_needed(t, job)}, have {in_stock(t, job)}"
    terms = f"${jobs.price(t, job)}" if by_smith else f"{jobs.chance(t, job, [], as_known=True)}%"
    return (
        job.material,
        *_figures(t, job, job.material),
        "supplied" if is_supplied(job, by_smith) else needs,
        terms,
        ", ".join(_notes(t, _as_known(job, job.piece.kind, job.material))),
    )


def _as_known(job: Job, kind: str, material: str) -> Item:
    """Sound, and with none of what the hero has not learned."""
    piece = job.piece
    item = Item(0, kind, material, job.number)
    item.enchantment = piece.enchantment * piece.known.enchantment
    item.erosion.proof = piece.erosion.proof and piece.known.proof
    return item


def _figures(t: Context, job: Job, material: str) -> tuple[str, str]:
    """Its weight, and its AC or damage: each as a range, if its type is in doubt."""
    maybes = [_as_known(job, kind.name, material) for kind in jobs.lookalikes(t, job.piece)]
    weight = _span([objects.weight(t, item) for item in maybes])
    if t.kind(job.piece).armor:
        return f"{weight} aum", f"AC {_span([objects.armor_points(t, item) for item in maybes])}"
    return f"{weight} aum", qualities.damage(t, maybes[0]).replace(" ", "")


def _span(numbers: list[int]) -> str:
    least, most = min(numbers), max(numbers)
    return str(least) if least == most else f"{least} to {most}"


def _notes(t: Context, item: Item) -> list[str]:
    """Only what would sway the choice, since the row is short."""
    material, armor = t.material(item), t.kind(item).armor
    notes = ["you hate it"] * hates(t, t.you, item)
    if armor and armor.slot == "body" and material.cancellation:
        notes.append(f"MC {material.cancellation}")
    if not armor and material.hatred and material.hatred.unbearable:
        return [*notes, f"d{material.hatred.die} to haters"]
    others = qualities.notes(t, item)
    notes += [note for note in _TELLING if note in others]
    return notes[:2] if len("".join(notes[:2])) <= _ROOM_FOR_NOTES else notes[:1]


def choose_stock(t: Context, job: Job) -> Stock:
    needed = jobs.stock_needed(t, job)
    things = objects.in_pack_order(t, stock.on_offer(t, job))
    things.sort(key=lambda item: item not in t.you.pack)
    rows = tuple(_stock_row(t, item) for item in things)
    picks = t.need(Menu(f"It takes {needed} aum of {job.material}. Use up what?", rows, many=True))
    if not picks:
        raise Refused("Never mind.")
    chosen = [
        (things[n], min(count or things[n].quantity, things[n].quantity)) for n, count in picks
    ]
    if (total := stock.weight(t, chosen)) < needed:
        raise Refused(f"That comes to {total} aum, and it takes {needed}.")
    return stock.enough_of(t, job, chosen)


def _stock_row(t: Context, item: Item) -> Row:
    """The weight is in the text, since a player may have turned weights off."""
    row, is_carried = choosing.row(t, item), item in t.you.pack
    return row._replace(
        text=f"{row.text}: {stock.weight(t, stock.whole([item]))} aum",
        heading="Carried" if is_carried else "Lying here",
        letter=row.letter if is_carried else "",
        weight="",
        quotes="",
    )


def told(t: Context, used: Stock) -> str:
    if len(used) > 3:
        return f"{sum(count for _, count in used)} things"
    return listed([item_names.describe(t, item, count, in_use=False) for item, count in used])
