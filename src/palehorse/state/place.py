"""Where a level is in the dungeon."""

from msgspec import Struct


class Place(Struct, frozen=True):
    branch: str
    floor: int

    @property
    def key(self) -> str:
        return f"{self.branch}:{self.floor}"
