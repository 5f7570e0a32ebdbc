"""Work at a forge."""

from dataclasses import dataclass

from palehorse import odds
from support.forges import remake

from .staging import Case


@dataclass(frozen=True, kw_only=True)
class Forge(Case):
    question = "forge"
    item: str
    material: str
    stock: str
    hammer: str | None = None

    def ask(self, effort):
        hero = self.hero.asked()
        answer = odds.forge(self.item, self.material, hero, hammer=self.hammer, effort=effort)
        return self.without(answer, "stock", "smiths_price")

    def stage(self):
        things = [self.item, self.stock, *filter(None, [self.hammer])]
        return self.hero.staged(carrying=things, at_hero="forge")

    def play(self, s):
        plus = s.item("a").enchantment
        remake(s, "a", self.material, "b")
        piece = next((item for item in s.you.pack if item.letter == "a"), None)
        is_remade = piece is not None and piece.material == self.material
        return {
            "p_success": is_remade and piece.enchantment == plus,
            "p_marred": is_remade and piece.enchantment < plus,
            "p_spoilt": piece is not None and not is_remade,
            "p_destroyed": piece is None,
            "p_burned": "burn yourself" in s.said,
        }
