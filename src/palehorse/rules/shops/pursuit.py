"""An angry keeper's journey after the hero, and back. The shop's record travels too."""

from palehorse.rules.context import Context
from palehorse.rules.core import movement
from palehorse.rules.queries.words.messages import tell
from palehorse.rules.shops import ledger
from palehorse.state import codec
from palehorse.state.creature import Creature
from palehorse.state.level import Level
from palehorse.state.shop import Home, Shop


def shop_of(t: Context, who: Creature) -> Shop | None:
    return next((shop for shop in t.level.shops if shop.keeper == who.id), None)


def shut_up_shop(t: Context, followers: list[Creature]) -> list[Shop]:
    """Returns the accounts that leave with them. Until they are back, their goods are anyone's."""
    shops = [shop for who in followers if (shop := shop_of(t, who))]
    for shop in shops:
        ledger.close(t, shop)
    return [shop if shop.home else _account_of(t, shop) for shop in shops]


def _account_of(t: Context, shop: Shop) -> Shop:
    shop.lots = {}
    account = Shop(shop.trade, shop.keeper, shop.name, floor=[], door=0, post=0, walls={})
    account.home = Home(t.level.place, shop)
    return _carry_over(shop, account)


def _carry_over(old: Shop, new: Shop) -> Shop:
    new.robbed, new.credit, new.grudge = old.robbed, old.credit, old.grudge
    return new


def bring_account(level: Level, account: Shop) -> None:
    """On its own level, it is a shop again."""
    home = account.home
    is_back = home is not None and home.place == level.place
    level.shops.append(_carry_over(account, home.shop) if home and is_back else account)


def go_home(t: Context, keeper: Creature, account: Shop, home: Home) -> None:
    tell(t, "{A} remembers the shop, and is gone.", keeper)
    t.level.shops.remove(account)
    movement.send_away(t, keeper, home.place)
    level = codec.unstow(t.world.dormant[home.place.key])
    bring_account(level, account)
    t.world.dormant[home.place.key] = codec.stow(level)
