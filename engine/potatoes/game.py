"""The rules. A move is one step: `dig`, or `take 4`."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain
from pathlib import Path

from msgspec.structs import replace

from engine.chance import Chance
from engine.contract import DONE, Event, Game, Move, Result, Step, places_of
from engine.errors import FileError, Illegal, tr_later
from engine.potatoes.state import AnyEvent, Board, Dug, Edition, State, Took, View
from engine.reader import Reader


def sack_of(step: Step) -> int | None:
    return None if step == "dig" else int(step.removeprefix("take "))


def _in_sight(board: Board) -> Counter[int]:
    return Counter(chain(board.path, *board.baskets))


class Potatoes(Game[State, View, Edition]):
    key = "potatoes"
    seats = range(2, 4)
    editions = Path(__file__).parent / "editions"
    edition_type = Edition
    state_type = State
    event_type = AnyEvent

    def check_edition(self, edition: Edition) -> None:
        if len(edition.sacks) % 2:
            raise FileError(tr_later("digging takes two, so their number must be even"), location="sacks")

    def set_up(
        self, edition: Edition, players: int, options: Mapping[str, str], chance: Chance, events: list[Event]
    ) -> State:
        board = Board(
            edition=edition, players=players, to_act=(0,), baskets=((),) * players, buried=len(edition.sacks)
        )
        return self.imagine(View(board=board, seat=None), chance)

    def copy(self, state: State) -> State:
        return State(board=replace(state.board), chance=state.chance.copy(), field=state.field.copy())

    def view(self, state: State, seat: int | None) -> View:
        return View(board=state.board, seat=seat)

    def imagine(self, view: View, chance: Chance) -> State:
        field = sorted((Counter(view.board.edition.sacks) - _in_sight(view.board)).elements())
        chance.shuffle(field)
        return State(board=replace(view.board), chance=chance, field=field)

    def steps(self, view: View, draft: Move) -> Sequence[Step]:
        return [DONE] if draft else ["dig", *(f"take {sack}" for sack in sorted(set(view.board.path)))]

    def play(self, state: State, seat: int, move: Move, events: list[Event]) -> None:
        board, path = state.board, list(state.board.path)
        if (sack := sack_of(move[0])) is None:
            sack, left = state.chance.draw(state.field), state.chance.draw(state.field)
            path.append(left)
            events.append(Dug(seat, sack, left))
        else:
            path.remove(sack)
            events.append(Took(seat, sack))
        board.baskets = (*board.baskets[:seat], (*board.baskets[seat], sack), *board.baskets[seat + 1 :])
        board.path, board.buried = tuple(path), len(state.field)
        board.turn += 1
        board.to_act = ((seat + 1) % board.players,) if state.field else ()

    def write(self, move: Move) -> str:
        return " ".join(move)

    def read(self, view: View, text: str) -> Move:
        reader = Reader(text)
        if not reader.next_word:
            return ()
        sack = reader.number() if reader.word(["dig", "take"]) == "take" else None
        reader.end()
        if sack is not None and sack not in view.board.path:
            raise Illegal("no-such-sack", sack=sack)
        return ("dig" if sack is None else f"take {sack}",)

    def result(self, view: View) -> Result:
        """The most potatoes win. A tie goes to the fewest sacks."""
        baskets = view.board.baskets
        places = places_of([(sum(basket), -len(basket)) for basket in baskets])
        return Result(
            winners=[seat for seat, place in enumerate(places) if place == 1],
            scores=[sum(basket) for basket in baskets],
            seats=[{"sacks": list(basket)} for basket in baskets],
            places=places,
        )

    def score_now(self, view: View, seat: int) -> int:
        return sum(view.board.baskets[seat])

    def ahead(self, view: View) -> View | None:
        if view.seat is None or not view.board.to_act:
            return None
        return View(board=replace(view.board, to_act=(view.seat,)), seat=view.seat)

    def holdings(self, view: View) -> Mapping[str, int]:
        assert view.seat is not None
        return {"potatoes": self.score_now(view, view.seat)}

    def census(self, state: State) -> Mapping[str, int]:
        return {f"sack of {sack}": n for sack, n in (_in_sight(state.board) + Counter(state.field)).items()}

    def traits(self, view: View, events: Sequence[Event], seat: int) -> Mapping[str, float]:
        return {"digs": sum(isinstance(event, Dug) and event.seat == seat for event in events)}


GAME = Potatoes()
