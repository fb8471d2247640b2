"""A position and its narrator, asked as a player would ask."""

import re
from pathlib import Path

import pytest

from chasqui.render.games import narrator
from chasqui.render.i18n.catalogue import translator
from engine.errors import Illegal
from engine.moves import apply, heard_by, parse, preview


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
