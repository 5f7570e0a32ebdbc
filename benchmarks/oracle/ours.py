"""palehorse, by keys, in debug mode."""

from unittest.mock import patch

from oracle.table import ESC, WAYS, Seen, Spoiled, Status, Table
from palehorse.content.rulesets import CLASSIC
from palehorse.content.terrain import Terrain
from palehorse.engine.new_game import Setup
from palehorse.rules.making import monsters
from palehorse.state.geometry import X, Y, spot_at
from palehorse.ui.interface import Interface

_SOLID = (Terrain.STONE, Terrain.WALL)


class Palehorse(Table):
    def __init__(self, seed: int, has_pet: bool = False) -> None:
        setup = Setup(
            seed, race="human", gender="male", alignment="neutral", riders=CLASSIC, mode="debug"
        )
        self._interface = Interface(setup, pauses=False)
        self._game = game = self._interface.game
        game.world.options.autopickup = False
        for spot, who in list(game.world.level.monsters.items()):
            if who.pet and not has_pet:
                del game.world.level.monsters[spot]
        game.checkpoint()

    def keys(self, keys: str) -> str:
        history, game = self._interface.console.history, self._game
        history.clear()
        with patch.object(monsters, "spawn_out_of_sight", lambda t: None):
            for key in keys:
                self._interface.press(key)
                while game.question and game.question.prompt.startswith("Die?"):
                    self._interface.press("n")
        if game.world.ending:
            raise Spoiled
        return " ".join(history)

    def status(self) -> Status:
        world, you = self._game.world, self._game.world.you
        return Status(X[you.spot], Y[you.spot], you.hp, you.max_hp, world.turn, world.level.depth)

    def pack(self) -> dict[str, str]:
        self.keys(f"#wizidentify\r{ESC}")
        return {row.letter: row.text for row in self._game.view.inventory()}

    def monsters(self) -> list[Seen]:
        level, found = self._game.world.level, []
        for each in self._game.view.monsters():
            if who := level.monsters.get(each.spot):
                moods = who.attitude == "tame", who.attitude == "peaceful"
                found.append(Seen(who.form, X[each.spot], Y[each.spot], *moods))
        return found

    def health(self, way: str) -> tuple[int, int]:
        here, (dx, dy) = self.status(), next(step for step, key in WAYS.items() if key == way)
        who = self._game.world.level.monsters.get(spot_at(here.x + dx, here.y + dy))
        return (who.hp, who.max_hp) if who else (0, 0)

    def go_to(self, landmark: str) -> None:
        self.keys(f"\x16{landmark}\r{ESC}")

    def is_ordinary(self) -> bool:
        world = self._game.world
        return world.level.place.floor not in world.plan[world.level.place.branch].specials

    def survey(self) -> dict[str, float]:
        level = self._game.world.level
        carried = [spot for spot, who in level.monsters.items() if who.pack]
        return {
            "floor": sum(code not in _SOLID for code in level.terrain),
            "traps": len(level.traps),
            "objects": len({*level.piles, *level.buried, *carried}),
        }

    def strip(self) -> None:
        self._game.world.you.pack.clear()
        self._game.world.you.stats = None
        self._game.checkpoint()

    def boulders(self) -> int:
        return "".join(self._interface.screen().text()[1:22]).count("`")
