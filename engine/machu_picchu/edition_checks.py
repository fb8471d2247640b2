"""What an edition must keep to beyond the bounds of each value, so that every game of it can be played."""

from engine.errors import require, tr_later
from engine.machu_picchu.components import DISTRICTS, GOODS, PRIESTS, SEATS
from engine.machu_picchu.edition import Edition


def check_edition(edition: Edition) -> None:
    for good in GOODS:
        require(good in edition.production, f"production.{good}", tr_later("is missing"))
    for priest in PRIESTS:
        require(priest in edition.priests, f"priests.{priest}", tr_later("is missing"))
    for district in DISTRICTS:
        require(
            district in edition.neighbours,
            "city.rows",
            tr_later("needs each district once, and lacks {district}"),
            district=district,
        )

    days, market, moon, trail = edition.days, edition.market, edition.moon, edition.trail
    require(
        max(days.first) <= days.last,
        "days.first",
        tr_later("cannot be after days.last, which is {n}"),
        n=days.last,
    )
    require(
        market.stock < len(market.prices),
        "market.stock",
        tr_later("has no price: market.prices covers a stock of 0 to {n}"),
        n=len(market.prices) - 1,
    )
    require(
        list(market.prices) == sorted(market.prices, reverse=True),
        "market.prices",
        tr_later("cannot rise with the stock, or trading would make corn without limit"),
    )
    require(
        len(edition.tiles) == len(moon.tiles), "moon.tiles", tr_later("each tile needs a name of its own")
    )
    for tile in moon.tiles:
        require(tile.goods or tile.steps, "moon.tiles", tr_later("{tile} gives nothing"), tile=tile.name)
    require(
        moon.sun_disc <= len(moon.tiles),
        "moon.sun_disc",
        tr_later("no day would end, as there are only {n} moon tiles"),
        n=len(moon.tiles),
    )
    require(
        trail.put_back < trail.draw,
        "trail.put_back",
        tr_later("must be less than trail.draw, which is {n}"),
        n=trail.draw,
    )
    dealt = edition.start.cards * SEATS[-1]
    require(
        len(edition.sacrifice.cards) >= dealt,
        "sacrifice.cards",
        tr_later("needs at least {dealt} cards, to deal start.cards to {players} players"),
        dealt=dealt,
        players=SEATS[-1],
    )
