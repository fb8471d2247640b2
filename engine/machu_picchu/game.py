"""The Princes of Machu Picchu, as the rest of Chasqui sees it."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from engine.chance import Chance, Rng
from engine.contract import Event, Game, Move, Option, Result, Step
from engine.machu_picchu import checks, choices, easy, figures, grammar, hard, positions, reading, turns
from engine.machu_picchu.edition import MachuEdition
from engine.machu_picchu.events import MachuEvent
from engine.machu_picchu.names import SEATS
from engine.machu_picchu.queries import most_for, question
from engine.machu_picchu.state import Harvest, MachuState, MachuView, Offering


class MachuPicchu(Game[MachuState, MachuView, MachuEdition]):
    key = "machu-picchu"
    seats = SEATS
    editions = Path(__file__).parent / "editions"
    edition_type = MachuEdition
    state_type = MachuState
    event_type = MachuEvent
    options = (Option("reactions", ("later", "now"), live_default="now"),)
    orders = (Option("llamas", ("ask", "all", "none")), Option("wages", ("ask", "all", "none")))
    has_hands = True

    def check_edition(self, edition: MachuEdition) -> None:
        checks.check_edition(edition)

    def set_up(
        self,
        edition: MachuEdition,
        players: int,
        options: Mapping[str, str],
        chance: Chance,
        events: list[Event],
    ) -> MachuState:
        return positions.set_up(edition, players, options, chance, events)

    def copy(self, state: MachuState) -> MachuState:
        return MachuState(
            board=state.board.copy(),
            chance=state.chance.copy(),
            deck=state.deck.copy(),
            hands=state.hands.copy(),
        )

    def view(self, state: MachuState, seat: int | None) -> MachuView:
        return positions.view_of(state, seat)

    def imagine(self, view: MachuView, chance: Chance) -> MachuState:
        return positions.imagine(view, chance)

    def steps(self, view: MachuView, draft: Move) -> Sequence[Step]:
        return choices.next_steps(view, draft)

    def play(self, state: MachuState, seat: int, move: Move, events: list[Event]) -> None:
        turns.play(state, seat, move, events)

    def write(self, move: Move) -> str:
        return grammar.write(move)

    def read(self, view: MachuView, text: str) -> Move:
        return reading.read(view, text)

    def result(self, view: MachuView) -> Result:
        return figures.result(view.board)

    def is_asked(self, view: MachuView) -> bool:
        return question(view.board) is not None

    def standing_answer(self, view: MachuView, orders: Mapping[str, str]) -> Move | None:
        entry = question(view.board)
        if not isinstance(entry, Harvest | Offering):
            return None
        counts = {"all": most_for(view.board.seats[view.board.to_act[0]], entry), "none": 0}
        order = orders.get("wages" if isinstance(entry, Harvest) else "llamas", "ask")
        return (choices.answer(entry, counts[order]),) if order in counts else None

    def ahead(self, view: MachuView) -> MachuView | None:
        return positions.ahead(view)

    def holdings(self, view: MachuView) -> Mapping[str, int]:
        assert view.seat is not None
        return figures.holdings(view.board, view.seat)

    def census(self, state: MachuState) -> Mapping[str, int]:
        return figures.census(state)

    def traits(self, view: MachuView, events: Sequence[Event], seat: int) -> Mapping[str, float]:
        return figures.traits(view.board, events, seat)

    def easy(self, view: MachuView, rng: Rng) -> Move:
        return easy.choose(view, rng)

    def hard(self, view: MachuView, rng: Rng, effort: int = 100) -> Move:
        return hard.choose(view, rng, effort)


GAME = MachuPicchu()
