"""The Princes of Machu Picchu, as the rest of Chasqui sees it."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from engine.chance import Chance
from engine.contract import Event, Game, Move, Option, Preview, Result, Step
from engine.machu_picchu import actions, edition_checks, prices, reports, setup
from engine.machu_picchu import orders as standing
from engine.machu_picchu.components import SEATS
from engine.machu_picchu.edition import Edition
from engine.machu_picchu.events import AnyEvent
from engine.machu_picchu.moves import legal, parser
from engine.machu_picchu.rules import turns
from engine.machu_picchu.rules.doubts import doubts
from engine.machu_picchu.rules.queries import question
from engine.machu_picchu.state import State, View


class MachuPicchu(Game[State, View, Edition]):
    key = "machu-picchu"
    seats = SEATS
    editions = Path(__file__).parent / "editions"
    edition_type = Edition
    state_type = State
    event_type = AnyEvent
    options = (Option("reactions", ("later", "now"), live_default="now"),)
    orders = (standing.LLAMAS, standing.WAGES, standing.CARDS)
    money = ("corn",)
    has_hands = True

    def check_edition(self, edition: Edition) -> None:
        edition_checks.check_edition(edition)

    def set_up(
        self, edition: Edition, players: int, options: Mapping[str, str], chance: Chance, events: list[Event]
    ) -> State:
        return setup.set_up(edition, players, options, chance, events)

    def copy(self, state: State) -> State:
        return State(
            board=state.board.copy(),
            chance=state.chance.copy(),
            deck=state.deck.copy(),
            hands=state.hands.copy(),
        )

    def view(self, state: State, seat: int | None) -> View:
        return View(board=state.board, seat=seat, hand=() if seat is None else state.hands[seat])

    def imagine(self, view: View, chance: Chance) -> State:
        return setup.imagine(view, chance)

    def steps(self, view: View, draft: Move) -> Sequence[Step]:
        return legal.next_steps(view, draft)

    def play(self, state: State, seat: int, move: Move, events: list[Event]) -> None:
        turns.play(state, seat, move, events)

    def write(self, move: Move) -> str:
        return actions.write(move)

    def read(self, view: View, text: str) -> Move:
        return parser.read(view, text)

    def result(self, view: View) -> Result:
        return reports.result(view.board)

    def score_now(self, view: View, seat: int) -> int | None:
        return reports.score_now(view, seat)

    def doubts(self, view: View, move: Move, preview: Preview[View]) -> Sequence[str]:
        return list(doubts(view, move, preview.events))

    def is_asked(self, view: View) -> bool:
        return question(view.board) is not None

    def orders_in(self, edition: Edition) -> Sequence[Option]:
        return standing.orders_in(edition)

    def order_for(self, view: View) -> Option | None:
        return standing.order_for(view)

    def standing_answer(self, view: View, orders: Mapping[str, str]) -> Move | None:
        return standing.answer(view, orders)

    def ahead(self, view: View) -> View | None:
        return setup.ahead(view)

    def up_next(self, view: View) -> int | None:
        return turns.up_next(view.board)

    def gives_up(self, draft: Move) -> bool:
        return actions.action_of(draft[0]).verb == "rest"

    def price(self, view: View, move: Move) -> int:
        return prices.price(view, move)

    def higher_prices(self, view: View, move: Move) -> Sequence[int]:
        return prices.higher_prices(view, move)

    def holdings(self, view: View) -> Mapping[str, int]:
        assert view.seat is not None
        return reports.holdings(view.board, view.seat)

    def census(self, state: State) -> Mapping[str, int]:
        return reports.census(state)

    def traits(self, view: View, events: Sequence[Event], seat: int) -> Mapping[str, float]:
        return reports.traits(view.board, events, seat)


GAME = MachuPicchu()
