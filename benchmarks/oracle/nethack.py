"""Real NetHack 3.6.7, through the `nle` package, as a black box: keys in, and a screen out."""

import re
from functools import lru_cache

from nle import nethack as nle

from oracle import heroes
from oracle.table import ESC, Seen, Spoiled, Status, Table
from oracle.trials import Findings
from palehorse.content.contents import HeroChoice

_KEYS = ("tty_chars", "misc", "blstats", "glyphs", "chars", "inv_strs", "inv_letters")
_KEYS += ("screen_descriptions",)
_CHOICES, _WIZARD = ("role", "race", "gender", "align"), ("wizard", "human", "male", "neutral")
_SHEET = {"str": "STR125", "dex": "DEX", "con": "CON", "int": "INT", "wis": "WIS", "cha": "CHA"}
_SHEET |= {"HP": "HPMAX", "energy": "ENEMAX", "AC": "AC", "gold": "GOLD"}
_OPTIONS = ["time", "color", "nolegacy"]
_OPTIONS += ["nobones", "nocmdassist", "nosparkle", "noautopickup", "runmode:teleport"]
_LANDMARKS = {"minetown": "minetn", "valley": "valley"}
_BLESSED = re.compile(" (blessed|holy) ")
_MOST_PAUSES = 200
_LAST_WALL = nle.GLYPH_CMAP_OFF + 11
"""Rock and the walls come first among the map's glyphs."""


@lru_cache(maxsize=2)
def _game(has_pet: bool, who: tuple[str, ...]) -> nle.Nethack:
    hero = [f"{option}:{value}" for option, value in zip(_CHOICES, who, strict=True)]
    options = [*hero, *_OPTIONS, f"pettype:{'cat' if has_pet else 'none'}"]
    return nle.Nethack(
        _KEYS, ttyrec=None, options=options, wizard=True, spawn_monsters=False, fix_moon_phase=True
    )


def _text(codes: object) -> str:
    return bytes(codes).decode("latin-1").rstrip("\0 ")


class NetHack(Table):
    def __init__(self, seed: int, has_pet: bool = False, who: tuple[str, ...] = _WIZARD) -> None:
        self._game, self._stethoscope = _game(has_pet, who), ""
        self._game.set_initial_seeds(seed + 1, seed + 1, False, seed + 1)
        self._seen = dict(zip(_KEYS, self._game.reset(), strict=True))
        self._landmarks: set[int] = set()
        self.keys(ESC)

    def _rows(self) -> list[str]:
        return [_text(row) for row in self._seen["tty_chars"]]

    def _press(self, key: str) -> None:
        if self._game.step(ord(key))[1]:
            raise Spoiled

    def keys(self, keys: str) -> str:
        said = []
        for key in keys:
            self._press(key)
            for _ in range(_MOST_PAUSES):
                top = " ".join(self._rows()[:1])
                said += [top] * (not self._seen["misc"][1])
                if "Die?" in top and self._seen["misc"][0]:
                    self._press("n")
                elif b"--More--" in self._seen["tty_chars"].tobytes():
                    self._press(" ")
                else:
                    break
        return " ".join(said)

    def status(self) -> Status:
        fields = ("X", "Y", "HP", "HPMAX", "TIME", "DEPTH")
        return Status(*(int(self._seen["blstats"][getattr(nle, f"NLE_BL_{n}")]) for n in fields))

    def sheet(self) -> Findings:
        stats = self._seen["blstats"]
        return {name: int(stats[getattr(nle, f"NLE_BL_{n}")]) for name, n in _SHEET.items()}

    def kit(self) -> Findings:
        things = [text for letter, text in self._listed().items() if letter != "$"]
        return heroes.of_the_pack(
            (int(n) if (n := text.split()[0]).isdecimal() else 1, bool(_BLESSED.search(text)))
            for text in things
        )

    def pack(self) -> dict[str, str]:
        self.keys(f"\t\t\r{ESC}{ESC}")
        return self._listed()

    def _listed(self) -> dict[str, str]:
        rows = zip(self._seen["inv_letters"], self._seen["inv_strs"], strict=True)
        return {chr(letter): _text(text) for letter, text in rows if letter}

    def monsters(self) -> list[Seen]:
        here, glyphs, found = self.status(), self._seen["glyphs"], []
        for y, x in zip(*nle.glyph_is_monster(glyphs).nonzero(), strict=True):
            if (x, y) != (here.x, here.y):
                name = nle.permonst(nle.glyph_to_mon(glyphs[y, x])).mname
                told = _text(self._seen["screen_descriptions"][y, x])
                found.append(Seen(name, int(x), int(y), "tame" in told, "peaceful" in told))
        return found

    def health(self, way: str) -> tuple[int, int]:
        self._stethoscope = self._stethoscope or self.wish("uncursed stethoscope")
        found = re.search(r"HP (\d+)\((\d+)\)", self.keys(f"a{self._stethoscope}{way}"))
        return (int(found[1]), int(found[2])) if found else (0, 0)

    def go_to(self, landmark: str) -> None:
        self.keys("\x16?\r")
        listed = "\n".join(self._rows())
        if _LANDMARKS[landmark] not in listed or landmark == "minetown":
            self._press(" ")
            listed += "\n".join(self._rows())
        branch = {"minetown": "Mines: levels", "valley": "Gehennom: levels"}[landmark]
        rows = re.findall(
            r"\w - [ *] (\w+): (\d+)", listed.partition(branch)[2].partition("levels")[0]
        )
        self._landmarks = {int(depth) for _, depth in rows}
        letter = re.search(rf"(\w) - [ *] {_LANDMARKS[landmark]}:", listed)
        if letter is None or f"{_LANDMARKS[landmark]}:" not in "".join(self._rows()):
            raise Spoiled
        self.keys(letter[1] + ESC)

    def is_ordinary(self) -> bool:
        return self.status().depth not in self._landmarks

    def survey(self) -> dict[str, float]:
        self.keys("\x06" + ESC)
        glyphs = self._seen["glyphs"].copy()
        floor = int(((glyphs < nle.GLYPH_CMAP_OFF) | (glyphs > _LAST_WALL)).sum())
        self.keys(f"q{self.wish('uncursed potion of object detection')}")
        objects = nle.glyph_is_object(self._seen["glyphs"]) | nle.glyph_is_body(
            self._seen["glyphs"]
        )
        count = int((objects | nle.glyph_is_statue(self._seen["glyphs"])).sum())
        self.keys(ESC * 2)
        return {"floor": floor, "traps": int(nle.glyph_is_trap(glyphs).sum()), "objects": count}

    def strip(self) -> None:
        self.keys("T" + ESC)
        self.keys("".join(f"d{letter}{ESC}" for letter in self._listed()))
        if self._listed():
            raise Spoiled

    def boulders(self) -> int:
        return self._seen["chars"].tobytes().count(b"`")


def new_hero(seed: int, role: str, choice: HeroChoice) -> Findings:
    game = NetHack(seed, who=(role, *choice))
    found = game.sheet() | game.kit()
    game.keys(f"#levelchange\r{heroes.GROWN}\r")
    return found | {f"{name} at {heroes.GROWN}": game.sheet()[name] for name in ("HP", "energy")}
