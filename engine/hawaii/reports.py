"""Figures about a position, for plans, records, checks and simulations."""

from collections import Counter
from collections.abc import Iterator, Sequence

from engine.contract import Event, Result
from engine.hawaii.actions import token_text
from engine.hawaii.components import FOR_SALE, LEVELS, PAIRED, Tile
from engine.hawaii.edition import Edition
from engine.hawaii.events import Bought, Fished, Sailed
from engine.hawaii.rules.placing import owned
from engine.hawaii.rules.realm import length_needed, round_total
from engine.hawaii.rules.scoring import places, score, winners
from engine.hawaii.state import Board, Realm, State

_OPEN_TO_ALL = ("bonus", "sailing", "order")
"""The sources of points that need no tile."""


def _tiles(edition: Edition, realm: Realm) -> Iterator[tuple[Tile, int]]:
    """All that came from the supply, with levels."""
    yield from (placed for village in realm.villages for placed in village if placed[0] != "home-hut")
    yield from (("boat", level) for size in realm.boats if (level := edition.boat_sizes.index(size)))
    yield from ((tile, 1) for tile in PAIRED for _ in range(owned(realm, tile)))


def holdings(edition: Edition, realm: Realm) -> dict[str, int]:
    tiles = Counter(_tiles(edition, realm))
    return {
        "feet": realm.goods.feet,
        "shells": realm.goods.shells,
        "fruit": realm.goods.fruit,
        "points": realm.points,
        "round total": round_total(realm),
        "boat space": sum(realm.ready_boats),
        **{tile: tiles[tile, 1] for tile in PAIRED},
        **{
            f"{tile} {level}": tiles[tile, level]
            for tile in FOR_SALE
            if tile not in PAIRED
            for level in LEVELS
        },
    }


def census(state: State) -> dict[str, int]:
    board = state.board
    counts = Counter[str](f"token {token_text(token)}" for token in (*state.bag, *board.tokens_in_sight()))
    counts.update({str(tile): count for tile, count in board.supply.items()})
    counts.update(tile for realm in board.realms for tile, _ in _tiles(board.edition, realm))
    counts.update(repr(island) for island in (*state.pile, *board.docks) if island)
    return dict(counts)


def result(board: Board) -> Result:
    return Result(
        winners=winners(board),
        places=places(board),
        scores=[score(board.edition, realm).total for realm in board.realms],
        seats=[
            {
                "villages": [[list(placed) for placed in village] for village in realm.villages],
                "kahunas": realm.kahunas,
                "tikis": realm.tikis,
                "boats": len(realm.boats),
                "length_needed": length_needed(board.edition, realm),
                "points_in_play": realm.points,
            }
            for realm in board.realms
        ],
    )


def traits(board: Board, events: Sequence[Event], seat: int) -> dict[str, float]:
    final = score(board.edition, board.realms[seat])
    counting = sum(village.counts for village in final.villages)
    own = [event for event in events if isinstance(event, Bought | Sailed | Fished) and event.seat == seat]
    tiles = {tile for tile, _ in _tiles(board.edition, board.realms[seat])}
    built = {source: points for source, points in final.sources.items() if source not in _OPEN_TO_ALL}
    return {
        "counting villages": counting,
        "1 counting village": int(counting == 1),
        "2 counting villages": int(counting == 2),
        "3+ counting villages": int(counting >= 3),
        "short villages": len(final.villages) - counting,
        "purchases": sum(isinstance(event, Bought) for event in own),
        "sailed": int(any(isinstance(event, Sailed) for event in own)),
        "fished": int(any(isinstance(event, Fished) for event in own)),
        **{f"owned {tile}": int(tile in tiles) for tile in FOR_SALE},
        **{f"points from {source}": points for source, points in final.sources.items()},
        **{f"main source {source}": share for source, share in _greatest(final.sources).items()},
        **{f"main tile source {source}": share for source, share in _greatest(built).items()},
    }


def _greatest(sources: dict[str, int]) -> dict[str, float]:
    """1 for the greatest and 0 for the others. A tie is split."""
    most = max(sources.values())
    tied = list(sources.values()).count(most)
    return {source: (points == most) / tied for source, points in sources.items()}
