"""A game to arrange and play by typed moves, in editions whose numbers no tuning can change."""

import tomllib
from functools import cache
from pathlib import Path

import msgspec
import pytest

from engine import moves
from engine.errors import Illegal
from engine.formats.editions import edition_from, load_edition
from engine.machu_picchu.game import GAME
from engine.machu_picchu.rules.queries import question

UNTUNED = tomllib.loads(Path(__file__).with_name("untuned.toml").read_text(encoding="utf-8"))
PINNED = {key: value for key, value in UNTUNED.items() if isinstance(value, dict)}


def merged(base, changes):
    if not (isinstance(base, dict) and isinstance(changes, dict)):
        return changes
    return base | {key: merged(base.get(key), value) for key, value in changes.items()}


@cache
def shipped(name="standard"):
    return load_edition(GAME, name)


def data_of(name="standard"):
    return merged(msgspec.json.decode(msgspec.json.encode(shipped(f"first-{name}"))), PINNED)


def changed(name="standard", **changes):
    return edition_from(GAME, merged(data_of(name), changes))


pinned = cache(changed)


class Table:
    """Seat 0 is to move on the first day. Every prince is at the market, and no Inca is at work."""

    def __init__(self, players=3, edition=None, reactions="later"):
        self.state = moves.start(GAME, edition or pinned(), players, {"reactions": reactions}, 1).state
        board = self.board
        board.phase, board.start_seat, board.active, board.to_act = "before-move", 0, 0, (0,)
        for player in board.seats:
            player.district = "market"
        self.events = []

    @property
    def board(self):
        return self.state.board

    @property
    def to_act(self):
        (seat,) = self.board.to_act
        return seat

    @property
    def view(self):
        return GAME.view(self.state, self.to_act)

    @property
    def question(self):
        return question(self.board)

    @property
    def result(self):
        assert self.board.to_act == ()
        return GAME.result(GAME.view(self.state, None))

    def __getitem__(self, seat):
        return self.board.seats[seat]

    def arrange(self, seat, at=None, incas=None, climbed=0, **things):
        """Set a seat's goods, and give it priests from their rows and Incas from its reserve."""
        player = self[seat]
        player.district = at or player.district
        player.climbed += climbed
        for good, count in (incas or {}).items():
            player.incas[good] += count
            player.reserve -= count
        for name, count in things.items():
            if name in player.goods:
                player.goods[name] = count
            else:
                player.priests[name] += count
                self.board.for_sale[name] -= count
        return self

    def card(self, name):
        return next(
            card for card in self.board.edition.sacrifice.cards if {*card.symbols} == {*name.split("-")}
        )

    def deal(self, *hands, deck=None):
        """Give each seat the cards named, and leave the rest in the deck, or only `deck` of them."""
        self.state.hands = [tuple(map(self.card, hand.split())) for hand in hands]
        held = [card for hand in self.state.hands for card in hand]
        self.state.deck = [card for card in self.board.edition.sacrifice.cards if card not in held][:deck]
        self.board.deck = len(self.state.deck)
        for player, hand in zip(self.board.seats, self.state.hands, strict=True):
            player.cards = len(hand)
        return self

    def cut_deck(self, size):
        del self.state.deck[size:]
        self.board.deck = size
        return self

    def last_turn(self, day=None):
        """Make the present turn the last of the day."""
        self.board.sun_disc, self.board.last_turns = self.board.active, 0
        self.board.day = day or self.board.day
        return self

    def steps(self, text=""):
        return list(GAME.steps(self.view, GAME.read(self.view, text)))

    def play(self, *texts):
        for text in texts:
            move = moves.parse(GAME, self.view, text)
            self.state, self.events, self.revealed = moves.apply(GAME, self.state, self.to_act, move)
        return self

    def put_back(self):
        """Return the first cards of the hand."""
        names = self.board.edition.card_names
        return self.play(", ".join(f"return {names[card]}" for card in self.view.hand[: self.question.count]))

    def refused(self, text):
        with pytest.raises(Illegal) as caught:
            GAME.read(self.view, text)
        return caught.value.rule, caught.value.facts

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]


def goods(corn=3, llama=1, coca=1, pottery=1, cloth=1):
    """The starting goods, but for those given."""
    return {"corn": corn, "llama": llama, "coca": coca, "pottery": pottery, "cloth": cloth}
