"""The computer's best moves, each with what speaks for it."""

from collections.abc import Sequence

from discord import ButtonStyle

from cogs.builder.screens import Builder
from cogs.messages.screens import Screen, button
from engine import reviews
from engine.contract import Move
from engine.players import has_computer
from referee.referee import Referee
from render.coaching import words

PICK = "#"


async def best_moves(referee: Referee, builder: Builder) -> list[Move]:
    game, view = builder.game, builder.view
    if not has_computer(game):
        return [await referee.computers.choose(game, "random", view, 0)]
    return [each.move for each in await referee.computers.run(reviews.best_moves, game.key, view)]


def hints_screen(builder: Builder, moves: Sequence[Move]) -> Screen:
    tr, lines, buttons = builder.tr, [builder.heading()], []
    lines.append(tr("The computer's choices, the best first. Pick one to see it on the board."))
    for number, move in enumerate(moves, 1):
        lines.append(f"{number}\\. {words.explained(builder.narrator, builder.game, builder.view, move)}")
        pick = builder.ref("hint", f"{PICK}{number}")
        buttons.append(button(tr("Move {n}", n=number), pick, ButtonStyle.primary))
    back = button(tr("Back"), builder.ref("more", "0"))
    return Screen("\n".join(lines), [[*buttons, back]])
