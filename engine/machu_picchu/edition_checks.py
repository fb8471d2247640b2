"""What an edition must keep to beyond the bounds of each value, so that every game of it can be played."""

from engine.errors import FileError
from engine.machu_picchu.components import DISTRICTS, GOODS, PRIESTS, SEATS
from engine.machu_picchu.edition import Edition


def _require(holds: object, key: str, need: str) -> None:
    if not holds:
        raise FileError(f"{key}: {need}")


def check_edition(edition: Edition) -> None:
    for good in GOODS:
        _require(good in edition.production, f"production.{good}", "is missing")
    for priest in PRIESTS:
        _require(priest in edition.priests, f"priests.{priest}", "is missing")
    for district in DISTRICTS:
        _require(
            district in edition.neighbours, "city.rows", f"needs each district once, and lacks {district}"
        )

    days, market, moon, trail = edition.days, edition.market, edition.moon, edition.trail
    _require(max(days.first) <= days.last, "days.first", f"cannot be after days.last, which is {days.last}")
    _require(
        market.stock < len(market.prices),
        "market.stock",
        f"has no price: market.prices covers a stock of 0 to {len(market.prices) - 1}",
    )
    _require(
        list(market.prices) == sorted(market.prices, reverse=True),
        "market.prices",
        "cannot rise with the stock, or trading would make corn without limit",
    )
    _require(len(edition.tiles) == len(moon.tiles), "moon.tiles", "each tile needs a name of its own")
    for tile in moon.tiles:
        _require(tile.goods or tile.steps, "moon.tiles", f"{tile.name} gives nothing")
    _require(
        moon.sun_disc <= len(moon.tiles),
        "moon.sun_disc",
        f"no day would end, as there are only {len(moon.tiles)} moon tiles",
    )
    _require(
        trail.put_back < trail.draw, "trail.put_back", f"must be less than trail.draw, which is {trail.draw}"
    )
    dealt = edition.start.cards * SEATS[-1]
    _require(
        len(edition.sacrifice.cards) >= dealt,
        "sacrifice.cards",
        f"needs at least {dealt} cards, to deal start.cards to {SEATS[-1]} players",
    )
