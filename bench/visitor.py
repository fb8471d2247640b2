"""A person who plays by post: at each look they make the moves that wait, and plan with the bot's buttons.

They choose as `expert` does, by what their own seat can see. The store is read only to choose, and to know
whether there is anything new; every move and plan goes through Discord.
"""

from collections import Counter
from typing import Any

from engine.computer.advice import Rating, rank
from engine.contract import DONE, AnyGame, Move, View
from engine.moves import advance, preview
from referee.sitting import Sitting
from referee.tables import plans
from render.games import narrator
from render.i18n.catalogue import translator
from tests.cogs.playing import tap_through

TAPS_A_LOOK = 20
MOST_LINES_A_TURN = 2
CLOSE = 0.04
"""A fallback gives up no more than this of the chance of winning, or the person would rather be asked."""
ALWAYS = {"llamas": "all", "wages": "all", "cards": "gold"}
TR = translator("en")


def taps_for(game: AnyGame, view: View, move: Move) -> int:
    """To put a move into a plan: its choices, and Add to plan where it is doubtful or could go on."""
    draft, taps = advance(game, view, ()), 0
    while len(draft) < len(move):
        draft, taps = advance(game, view, move[: len(draft) + 1]), taps + 1
    is_plain = tuple(game.steps(view, move)) == (DONE,) and not game.doubts(
        view, move, preview(game, view, move)
    )
    return taps if is_plain and taps else taps + 1


def usually_paid(game: AnyGame, view: View, move: Move) -> Move:
    """Nobody spends taps on the payment of a move that lies ahead."""
    chosen = next((move[:n] for n in range(len(move)) if game.usual(view, move[:n]) is not None), move)
    return advance(game, view, chosen)


class Visitor:
    def __init__(self, person: Any, taps_a_look: int = TAPS_A_LOOK) -> None:
        self.person, self.taps_a_look = person, taps_a_look
        self.counts = Counter[str]()
        self.most_taps = 0
        self._planned_at: dict[int, int] = {}
        """By table, the log row at which they last planned."""
        self._left = 0

    async def _tap(self, screen: Any, label: str) -> Any:
        self._left -= 1
        return await screen.tap(label)

    async def _move(self, game: Any, sitting: Sitting, seat: int, screen: Any) -> Any:
        rules, view = sitting.game, sitting.view(seat)
        if screen is None or "Plan" not in screen.buttons:
            screen = await self.person.tap("Play", on=game.turn_post)
            self.counts["taps to move"] += 1
        while "Back" in screen.buttons:
            screen = await screen.tap("Back")
        if self.taps_a_look and (order := rules.order_for(view)):
            self._left -= 1
            return await screen.pick(narrator(rules.key, TR).setting(order.key, ALWAYS[order.key]))
        screen, taps = await tap_through(screen, rules, view, rank(rules, view)[0].move)
        self.counts.update({"taps to move": taps, "moves by hand": 1})
        return await screen.tap("Confirm")

    async def _line(self, screen: Any, rules: AnyGame, view: View, move: Move) -> Any:
        screen, taps = await tap_through(screen, rules, view, move)
        self._left -= taps - 1
        if "Add to plan" in screen.buttons:
            screen = await self._tap(screen, "Add to plan")
        dearer = [label for label in screen.buttons if label.startswith("Up to")]
        return await self._tap(screen, dearer[0]) if dearer and self._left > 1 else screen

    async def _turn(self, screen: Any, rules: AnyGame, view: View) -> Any:
        """None if there are too few taps left for it."""
        ranked: list[Rating] = rank(rules, view)[:MOST_LINES_A_TURN]
        best, *others = (
            usually_paid(rules, view, each.move) for each in ranked if ranked[0].chance - each.chance <= CLOSE
        )
        if taps_for(rules, view, best) >= self._left:
            return None
        screen = await self._line(screen, rules, view, best)
        for move in others:
            if taps_for(rules, view, move) + 1 < self._left and "Or else …" in screen.buttons:
                screen = await self._line(await self._tap(screen, "Or else …"), rules, view, move)
        return screen

    async def _plan(self, game: Any, seat: int, screen: Any) -> None:
        """Afresh, since the table has changed. The last tap is kept for Done."""
        if screen is None:
            self._left -= 1
            screen = await self.person.tap("Play", on=game.turn_post)
        if "Start afresh" in screen.buttons:
            screen = await self._tap(screen, "Start afresh")
        while "Done" in screen.buttons:
            sitting = await game.sitting()
            view = plans.boards(sitting, seat)[-1]
            assert view is not None
            screen = await self._turn(screen, sitting.game, view) or await self._tap(screen, "Done")

    async def look(self, game: Any) -> None:
        self.person.go(game.place)
        self._left, screen = self.taps_a_look, None
        sitting = await game.sitting()
        seat = sitting.seat_of(self.person.id)
        while seat in sitting.table.to_act:
            screen = await self._move(game, sitting, seat, screen)
            sitting = await game.sitting()
        table = sitting.table
        is_news = self._planned_at.get(table.id) != table.logged
        if self.taps_a_look and table.is_open and is_news and plans.boards(sitting, seat)[0] is not None:
            self._planned_at[table.id] = table.logged
            await self._plan(game, seat, screen)
            self.counts["looks that planned"] += 1
        self.counts["taps to plan"] += self.taps_a_look - self._left
        self.most_taps = max(self.most_taps, self.taps_a_look - self._left)
