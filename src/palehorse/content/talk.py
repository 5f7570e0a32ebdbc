"""Our own speeches, each file read when it is first wanted, under whatever packs bring."""

from functools import cache
from typing import Literal
from zlib import crc32

from palehorse.content import reading, records
from palehorse.content.contents import Catalogue
from palehorse.content.schema.talk import Finale, Recollection, Talk

Speakers = Literal["gods", "monsters", "trades", "temperaments"]
FOLDER = reading.SHIPPED / "talk"


@cache
def shipped(shelf: str) -> Talk:
    """One field is filled. A test vets the files, as `pack check` would."""
    return records.make(reading.parse(reading.shipped(FOLDER / f"{shelf}.toml"))["talk"], Talk)


def lines(content: Catalogue, shelf: Speakers, who: str, occasion: str) -> tuple[str, ...] | None:
    """None if nobody has written any, which is not the same as silence."""
    for source in (content.talk, shipped(shelf)):
        found: tuple[str, ...] | None = getattr(source, shelf).get(who, {}).get(occasion)
        if found is not None:
            return found
    return None


def of_a_god(content: Catalogue, name: str, side: str, occasion: str) -> tuple[str, ...]:
    own = lines(content, "gods", name, occasion)
    return (lines(content, "gods", side, occasion) or ()) if own is None else own


def has_lines(content: Catalogue, species: str) -> bool:
    return species in content.talk.monsters or species in shipped("monsters").monsters


def temperament(content: Catalogue, keeper: str) -> str:
    if keeper in content.talk.temperaments or keeper in shipped("temperaments").temperaments:
        return keeper
    ours = shipped("keepers").keepers
    common = sorted(set(ours.values()))
    by_name = common[crc32(keeper.encode(errors="replace")) % len(common)]
    return content.talk.keepers.get(keeper) or ours.get(keeper) or by_name


def opening(content: Catalogue, role: str) -> str:
    texts = shipped("openings").openings | content.talk.openings
    return texts.get(role) or texts["any"]


def ending(content: Catalogue, finale: Finale) -> tuple[Recollection, ...]:
    """In the order of our topics, whose last keeps the last word."""
    ours: tuple[Recollection, ...] = getattr(shipped("endings").endings, finale)
    topics = list(dict.fromkeys(each.topic for each in ours))

    def place(passage: Recollection) -> float:
        if passage.topic in topics:
            return topics.index(passage.topic)
        return topics.index(passage.before if passage.before in topics else topics[-1]) - 0.5

    return tuple(sorted((*getattr(content.talk.endings, finale), *ours), key=place))
