"""A position and its narrator, asked as a player would ask."""

import re
from functools import cache
from pathlib import Path

import pytest

from engine.chance import Rng
from engine.errors import Illegal
from engine.formats.editions import edition_files, load_edition
from engine.games import ALL_KEYS, game_named
from engine.moves import apply, heard_by, parse, preview, random_move, start
from engine.players import choose
from render.games import narrator
from render.i18n.catalogue import translator

NAMES = [f"{first} {'Wolkenkuckucksheimer' * 2}"[:32] for first in ("Ana", "Ben", "Cleo", "Dario", "Emma")]
EDITIONS = [(key, name) for key in ALL_KEYS for name in edition_files(game_named(key))]


@cache
def played(key, name):
    """Each move of a game at a full table with the view it was made from, every event, and the last view."""
    game = game_named(key)
    # One edition is played with the options' defaults, and the next with their other values.
    turn = EDITIONS.index((key, name))
    options = {option.key: option.values[turn % len(option.values)] for option in game.options}
    outcome, rng = start(game, load_edition(game, name), game.seats[-1], options, seed=turn), Rng(turn)
    moves, told = [], [outcome.events]
    while outcome.state.board.to_act:
        seat = outcome.state.board.to_act[0]
        view = game.view(outcome.state, seat)
        # Good play reaches the rich positions, and random play the odd ones.
        move = choose(game, "easy", view, rng) if rng.below(4) else random_move(game, view, rng)
        outcome = apply(game, outcome.state, seat, move)
        moves.append((view, move))
        told.append(outcome.events)
    return moves, told, game.view(outcome.state, None)


class Table:
    def __init__(self, game, state, language):
        self.game, self.state = game, state
        self.words = narrator(game.key, translator(language), ("Ana", "Ben", "Cleo"))

    @property
    def board(self):
        return self.state.board

    @property
    def view(self):
        return self.game.view(self.state, self.board.to_act[0] if self.board.to_act else None)

    def choice(self, *steps):
        """The last of the steps, which must be on offer after the others."""
        assert steps[-1] in self.game.steps(self.view, steps[:-1])
        return self.words.choice(self.view, steps[:-1], steps[-1])

    def summary(self, text):
        move = parse(self.game, self.view, text)
        return self.words.summary(self.view, move, preview(self.game, self.view, move)).splitlines()

    def play(self, text):
        """Make the move, and give the public log of it."""
        self.state, events, _ = apply(
            self.game, self.state, self.view.seat, parse(self.game, self.view, text)
        )
        return self.words.tell(self.board.edition, heard_by(None, events))

    def refusal(self, text):
        with pytest.raises(Illegal) as refused:
            parse(self.game, self.view, text)
        return refused.value.rule, self.words.refusal(refused.value)

    def topic(self, key):
        return next(topic.text for topic in self.words.topics(self.board.edition) if topic.key == key)


def assert_refused(refusal, rule, english):
    """`refusal(rule, language)` breaks that rule, and every translation keeps the numbers."""
    assert refusal(rule, "en") == (rule, english)
    for language in ("es", "de"):
        text = refusal(rule, language)[1]
        assert text != english
        assert sorted(filter(str.isdigit, text)) == sorted(filter(str.isdigit, english))


def manual(key):
    return (Path(__file__).parents[2] / "docs" / "play" / f"{key}.md").read_text("utf-8")


def _cells(text, heading):
    """The Markdown table that begins with that heading, without the marks of our own values."""
    table = re.search(rf"\n\n(\| {re.escape(heading)}( †)? \|.*\n(\|.*\n)+)", text)
    lines = table[1].splitlines()
    del lines[1]
    return [tuple(cell.strip(" †") for cell in line.strip("|").split("|")) for line in lines]


def rows_in(text, heading):
    return _cells(text, heading)[1:]


def columns_in(text, heading):
    return list(zip(*_cells(text, heading), strict=True))[1:]
