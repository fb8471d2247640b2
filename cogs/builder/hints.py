"""The computer's best moves, each with what it is for and the moves that it has in mind after it."""

from collections.abc import Sequence
from hashlib import blake2b

import msgspec
from cachetools import LRUCache
from discord import ButtonStyle

from cogs.builder.layout import Layout
from cogs.messages.screens import Screen, button
from engine import reviews
from engine.computer.foresight import Turn
from engine.players import has_computer
from engine.reviews import Advice
from referee.referee import Referee
from render.coaching import words
from render.words.labels import trail

PICK = "#"

_given = LRUCache[bytes, list[Advice]](256)
"""By the view, so that picking a hint does not search again."""


async def advice_for(referee: Referee, builder: Layout) -> list[Advice]:
    game, view = builder.game, builder.view
    if not has_computer(game):
        move = await referee.computers.choose(game, "random", view, 0)
        return [Advice((Turn(view.board.to_act[0], move),), 0, 0)]
    key = blake2b(msgspec.json.encode(view)).digest()
    if (advice := _given.get(key)) is None:
        advice = _given[key] = await referee.computers.run(reviews.hints, game.key, view)
    return advice


def hints_screen(builder: Layout, advice: Sequence[Advice]) -> Screen:
    tr, narrator, view = builder.tr, builder.narrator, builder.view
    if has_computer(builder.game):
        told = words.hints(narrator, builder.game, view, advice)
    else:
        told = [f"**{trail(narrator, view, each.move)}**" for each in advice]
    lines = [f"{number}\\. {text}" for number, text in enumerate(told, 1)]
    lines.append(tr("Pick one to see it on the board. The later moves depend on what the others do."))
    buttons = [
        button(tr("Move {n}", n=number), builder.ref("hint", f"{PICK}{number}"), ButtonStyle.primary)
        for number in range(1, len(advice) + 1)
    ]
    return Screen(
        "\n".join(lines), [[*buttons, button(tr("Back"), builder.ref("more", "0"))]], lead=builder.heading()
    )
