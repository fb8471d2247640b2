"""Making a move, and the course of turns, days and nights that follows it."""

from collections import Counter
from typing import Any

from engine.contract import Event, Move
from engine.machu_picchu.actions import action_of
from engine.machu_picchu.components import TEMPLES, District, Ending, Good
from engine.machu_picchu.events import (
    CameLate,
    DayBegan,
    EndReached,
    GameEnded,
    Moved,
    NightFell,
    Placed,
    Rested,
    Sacrificed,
    TookBonus,
    TookStones,
    TookSunDisc,
)
from engine.machu_picchu.rules.dealings import Dealings
from engine.machu_picchu.rules.inbox import climb, deliver, next_asked, take_answer
from engine.machu_picchu.rules.queries import priests_left, question, round_from, visit
from engine.machu_picchu.rules.scoring import standings
from engine.machu_picchu.state import Board, Moonlight, State


def play(state: State, seat: int, move: Move, events: list[Event]) -> None:
    board, placing = state.board, state.board.phase == "placing"
    if question(board):
        take_answer(state, seat, move, events)
    else:
        take_turn(board, seat, move, events)
    if not placing:
        _go_on(state, events)


def take_turn(board: Board, seat: int, move: Move, events: list[Event]) -> None:
    """Place, go or rest. What that leaves in the inboxes is still to be answered."""
    first = action_of(move[0])
    name: Any = first.name
    if first.verb == "place":
        _place(board, seat, name, events)
        return
    board.phase = "after-move"
    if first.verb == "go":
        _go(board, seat, name, move[1:], events)
    else:
        _rest(board, seat, name, events)


def _place(board: Board, seat: int, good: Good, events: list[Event]) -> None:
    player = board.seats[seat]
    player.reserve -= 1
    player.incas[good] += 1
    events.append(Placed(seat, good))
    board.turn += 1
    board.active = (seat + 1) % board.players
    board.to_act = (board.active,)
    if board.active == board.start_seat:
        board.phase = "before-move"
        events.append(DayBegan(board.active, board.day))


def _go(board: Board, seat: int, district: District, deals: Move, events: list[Event]) -> None:
    player = board.seats[seat]
    fare, late, bonus, steps, entries = visit(board, seat, district)
    events.append(Moved(seat, player.district, district, fare))
    player.goods["llama"] -= fare
    player.district = district
    player.moves_today += 1
    if late:
        events.append(CameLate(seat, district))
        return
    for good, amount in bonus.items():
        player.goods[good] += amount
        events.append(TookBonus(seat, good, amount))
    if district in TEMPLES:
        events.append(TookStones(seat, district, board.bonus[district], steps))
    if deals:
        dealings = Dealings(board, seat)
        events += dealings.follow(deals)
        if dealings.sacrificed:
            earned = sum(dealings.sacrificed.values()) * board.edition.temples.main_steps
            events.append(Sacrificed(seat, district, dealings.sacrificed, earned))
            steps += earned
    if district in board.bonus:
        board.bonus[district] = 0
    summits = climb(board, seat, steps, events)
    for owner, entry in entries.items():
        deliver(board, owner, entry, events)
    # The steps of one visit are all added first, so the stones' summit waits behind the visitor's llamas.
    player.inbox += summits


def _rest(board: Board, seat: int, tile: str, events: list[Event]) -> None:
    edition = board.edition
    events.append(Rested(seat, edition.tiles.get(tile)))
    if not tile:
        return
    board.seats[seat].tiles += (tile,)
    board.moon = tuple(other for other in board.moon if other != tile)
    if len(edition.tiles) - len(board.moon) == edition.moon.sun_disc:
        board.sun_disc, board.last_turns = seat, board.players
        events.append(TookSunDisc(seat))


def _go_on(state: State, events: list[Event]) -> None:
    """Run the game until someone has a decision to make, or it is over."""
    board = state.board
    while (asked := next_asked(state, events)) is None and board.phase == "after-move":
        end_turn(board, events)
    if asked is None and board.phase == "closing":
        _finish(state, events)
    else:
        board.to_act = (board.active if asked is None else asked,)


def end_turn(board: Board, events: list[Event]) -> None:
    board.turn += 1
    board.phase = "before-move"
    if not priests_left(board):
        _close(board, "rescue", events)
    elif board.sun_disc is not None and not board.last_turns:
        night(board, events)
    else:
        board.active = (board.active + 1) % board.players
        board.last_turns = max(0, board.last_turns - 1)


def up_next(board: Board) -> int | None:
    """While another seat answers a question before a move, the turn that follows is the active seat's."""
    if board.ending:
        return None
    if board.phase == "before-move" and board.active not in board.to_act:
        return board.active
    if board.sun_disc is not None and not board.last_turns:
        return board.sun_disc if board.day < board.edition.days.last else None
    return (board.active + 1) % board.players


def night(board: Board, events: list[Event]) -> None:
    assert board.sun_disc is not None
    edition = board.edition
    events.append(NightFell(board.day))
    for seat in round_from(board, board.sun_disc):
        player = board.seats[seat]
        if player.tiles:
            deliver(board, seat, moonlight(board, seat), events)
        player.tiles = player.bought_today = player.sold_today = ()
        player.moves_today = 0
    board.moon = tuple(edition.tiles)
    board.active, board.sun_disc, board.last_turns = board.sun_disc, None, 0
    if board.day == edition.days.last:
        _close(board, "conquest", events)
        return
    for district, pile in board.bonus.items():
        board.bonus[district] = min(pile + 1, edition.city.pile_limit)
    board.day += 1
    events.append(DayBegan(board.active, board.day))


def moonlight(board: Board, seat: int) -> Moonlight:
    """What the tiles in a player's hand will pay."""
    tiles = [board.edition.tiles[name] for name in board.seats[seat].tiles]
    goods: Counter[Good] = Counter()
    for tile in tiles:
        goods.update(tile.goods)
    return Moonlight(dict(goods), sum(tile.steps for tile in tiles))


def _close(board: Board, ending: Ending, events: list[Event]) -> None:
    board.phase, board.ending = "closing", ending
    events.append(EndReached(ending))


def _finish(state: State, events: list[Event]) -> None:
    state.chance.reveal()
    board = state.board
    assert board.ending is not None
    board.phase, board.to_act, board.hands = "over", (), tuple(state.hands)
    by_seat = sorted(standings(board))
    winners = tuple(standing.seat for standing in by_seat if standing.place == 1)
    events.append(GameEnded(board.ending, winners, tuple(standing.score for standing in by_seat)))
