"""From typed text to a legal draft."""

from collections.abc import Iterator, Sequence

from engine.contract import Move, Step
from engine.errors import Ambiguous, Malformed, MoveError
from engine.hawaii.actions import Keyword, goods_step, keyword, meaning, numbers_step, price_step, write
from engine.hawaii.components import FOR_SALE, LEVELS, Tile
from engine.hawaii.moves import illegal
from engine.hawaii.moves.legal import WITH_USUAL, next_steps, rewards
from engine.hawaii.moves.wishes import NEW_VILLAGE, Wish, goods_of, payment_of, wish_of
from engine.hawaii.rules.costs import cost_of, space_needed
from engine.hawaii.rules.realm import income_to_name
from engine.hawaii.state import Board, Realm
from engine.reader import NUMBER


def read(board: Board, realm: Realm, text: str) -> Move:
    if not text.strip():
        return ()
    return _drafted(board, realm, wish_of(text), ())


def _drafted(board: Board, realm: Realm, wish: Wish, settled: Move) -> Move:
    drafter = _Drafter(board, realm, wish, settled)
    try:
        drafter.fulfil()
    except MoveError as error:
        error.draft = drafter.draft
        if isinstance(error, Ambiguous):
            error.readings = tuple(_readings(drafter))
        raise
    return drafter.draft


def _readings(stuck: "_Drafter") -> Iterator[Move]:
    """Where the later words rule every answer out, it raises why."""
    refusals = []
    for step in stuck.open_steps:
        try:
            yield _drafted(stuck.board, stuck.realm, stuck.wish, (*stuck.draft, step))
        except Ambiguous as error:
            yield from error.readings
        except MoveError as error:
            refusals.append(error)
    if refusals and len(refusals) == len(stuck.open_steps):
        raise refusals[0]


class _Drafter:
    """Adds a step for each part of a wish, and fills in the plain steps that lie before it."""

    def __init__(self, board: Board, realm: Realm, wish: Wish, settled: Move) -> None:
        """`settled` answers choices that the wish leaves open."""
        self.board, self.realm, self.wish, self.settled = board, realm, wish, settled
        self.draft: Move = ()
        self.open_steps: Sequence[Step] = ()

    def fulfil(self) -> None:
        {"buy": self._buy, "sail": self._sail, "fish": self._fish, "pass": self._pass}[self.wish.verb]()

    def _offered(self) -> Sequence[Step]:
        return next_steps(self.board, self.realm, self.draft)

    def _add_one_of(self, steps: Sequence[Step]) -> None:
        steps = [step for step in steps if step in self.settled] or steps
        if len(steps) > 1:
            self.open_steps = steps
            raise Ambiguous(write(self.draft), [write((*self.draft, step)) for step in steps])
        self.draft += (steps[0],)

    def _go_on_to(self, goal: Keyword) -> None:
        while (word := keyword((steps := self._offered())[0])) != goal:
            self._add_one_of(steps[:1] if word in WITH_USUAL else steps)

    def _number(self) -> int:
        """The dock or the order space, which may be left out if only one is on offer."""
        if self.wish.number is not None:
            return self.wish.number
        steps = [step for step in self._offered() if keyword(step) == self.wish.verb]
        if len(steps) != 1:
            raise Malformed("", [NUMBER])
        return int(steps[0].split()[1])

    def _buy(self) -> None:
        board, realm, wish = self.board, self.realm, self.wish
        if not wish.tile:
            illegal.check_any_purchase(board, realm)
            raise Malformed("", FOR_SALE)
        illegal.check_room(board, realm, wish.tile)
        illegal.check_stall(board, wish.tile)
        if f"buy {wish.tile}" in self._offered():
            self.draft = (f"buy {wish.tile}",)
        levels = LEVELS if wish.level is None else (wish.level,)
        illegal.check_level(board, realm, wish.tile, levels[0])
        tokens = illegal.tokens_meant(board, wish.tile, wish.price, wish.spear)
        illegal.check_purchase(board, realm, wish.tile, levels[0], tokens[0])
        if wish.level is not None or wish.price is not None or wish.spear:
            meant = [price_step(level, token) for level in levels for token in tokens]
            self._add_one_of([step for step in self._offered() if step in meant])
        self._place(wish.tile)
        self._pay()

    def _sail(self) -> None:
        board, realm, wish = self.board, self.realm, self.wish
        if wish.number is None:
            illegal.check_any_trip(board, realm)
        dock = self._number()
        island = illegal.island_at(board, dock)
        illegal.check_trip(board, realm, dock)
        self.draft = (f"sail {dock}",)
        if wish.tile:
            illegal.check_reward(board, realm, island, wish.tile)
            self.draft += (f"take {wish.tile}",)
        elif wish.village is not None:
            if not rewards(board, realm, island):
                raise Malformed("village", ("boats", "pay"))
            self._add_one_of(self._offered())
        if tile := meaning(self.draft).tile:
            self._place(tile)
        self._launch()

    def _fish(self) -> None:
        catch = self.wish.catch
        illegal.check_catch(self.board, ())
        illegal.check_trip(self.board, self.realm, 1)
        self.draft = ("fish",)
        if catch:
            illegal.check_catch(self.board, catch)
            illegal.check_trip(self.board, self.realm, len(catch))
            self.draft += (numbers_step("catch", catch),)
        self._launch()

    def _pass(self) -> None:
        space = self._number()
        illegal.check_space(self.board, space)
        self.draft = (f"pass {space}",)
        if self.wish.goods is not None:
            named = goods_of("income", self.wish.goods, income_to_name(self.board, self.realm))
            illegal.check_income(self.board, self.realm, named)
            if named.total:
                self.draft += (goods_step("income", named),)

    def _place(self, tile: Tile) -> None:
        if (village := self.wish.village) is not None:
            number = len(self.realm.villages) + 1 if village == NEW_VILLAGE else village
            illegal.check_village(self.board, self.realm, tile, number)
            self._go_on_to("village")
            self.draft += (f"village {number}",)

    def _launch(self) -> None:
        if boats := self.wish.boats:
            self._go_on_to("boats")
            illegal.check_boats(self.board, self.realm, space_needed(meaning(self.draft)), boats)
            self.draft += (numbers_step("boats", boats),)
        self._pay()

    def _pay(self) -> None:
        if self.wish.goods is not None:
            self._go_on_to("pay")
            due = cost_of(self.board, self.realm, meaning(self.draft))
            paid = payment_of(self.wish.goods, due)
            illegal.check_payment(self.board, self.realm, due, paid)
            self.draft += (goods_step("pay", paid),)
