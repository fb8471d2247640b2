"""Hawaii, as the rest of the program knows it."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from engine.chance import Chance
from engine.contract import Event, Game, Move, Preview, Result, Step
from engine.hawaii import actions, edition_checks, prices, reports, setup
from engine.hawaii.edition import Edition
from engine.hawaii.events import AnyEvent
from engine.hawaii.moves import legal, parser
from engine.hawaii.rules import rounds, scoring, turns
from engine.hawaii.rules.doubts import doubts
from engine.hawaii.state import State, View


class Hawaii(Game[State, View, Edition]):
    key = "hawaii"
    seats = range(2, 6)
    editions = Path(__file__).parent / "editions"
    edition_type = Edition
    state_type = State
    event_type = AnyEvent
    money = ("shells", "fruit", "feet")

    def check_edition(self, edition: Edition) -> None:
        edition_checks.check_edition(edition)

    def set_up(
        self, edition: Edition, players: int, options: Mapping[str, str], chance: Chance, events: list[Event]
    ) -> State:
        return setup.set_up(edition, players, chance, events)

    def copy(self, state: State) -> State:
        return state.copy()

    def view(self, state: State, seat: int | None) -> View:
        return View(board=state.board, seat=seat)

    def imagine(self, view: View, chance: Chance) -> State:
        return setup.imagine(view.board, chance)

    def steps(self, view: View, draft: Move) -> Sequence[Step]:
        return legal.next_steps(view.board, view.realm, draft)

    def usual(self, view: View, draft: Move) -> Step | None:
        return legal.usual_step(view.board, view.realm, draft)

    def play(self, state: State, seat: int, move: Move, events: list[Event]) -> None:
        turns.take_turn(state, seat, actions.meaning(move), events)
        if rounds.all_passed(state.board):
            rounds.end_round(state, events)

    def write(self, move: Move) -> str:
        return actions.write(move)

    def read(self, view: View, text: str) -> Move:
        return parser.read(view.board, view.realm, text)

    def result(self, view: View) -> Result:
        return reports.result(view.board)

    def score_now(self, view: View, seat: int) -> int:
        return scoring.score(view.board.edition, view.board.realms[seat]).total

    def doubts(self, view: View, move: Move, preview: Preview[View]) -> Sequence[str]:
        could = actions.keyword(self.steps(view, ())[0]) if self.gives_up(move) else ""
        return list(doubts(view.board, view.realm, preview.events, could))

    def ahead(self, view: View) -> View | None:
        return setup.ahead(view)

    def up_next(self, view: View) -> int | None:
        return turns.following(view.board, view.board.to_act[0]) if view.board.to_act else None

    def gives_up(self, draft: Move) -> bool:
        return actions.keyword(draft[0]) == "pass"

    def price(self, view: View, move: Move) -> int:
        return prices.price(move)

    def higher_prices(self, view: View, move: Move) -> Sequence[int]:
        return prices.higher_prices(view.board, move)

    def dearer(self, view: View, draft: Move, limit: int) -> Sequence[Move]:
        others = prices.with_other_tokens(view.board, draft)
        return [other for other in others if prices.price(draft) <= prices.price(other) <= limit]

    def holdings(self, view: View) -> Mapping[str, int]:
        return reports.holdings(view.board.edition, view.realm)

    def census(self, state: State) -> Mapping[str, int]:
        return reports.census(state)

    def traits(self, view: View, events: Sequence[Event], seat: int) -> Mapping[str, float]:
        return reports.traits(view.board, events, seat)


GAME = Hawaii()
