"""A position from a review, played on in private. The rivals answer, as far as the end of the game."""

from contextlib import suppress

import msgspec

from cogs.builder.scratch import ScratchBuilder, buttons_of, keep, state_of, tapped
from cogs.messages import pictures
from cogs.messages.button_ids import Ref
from cogs.messages.screens import Screen, last_lines
from cogs.ui import router
from cogs.ui.feature import Actions, Feature
from cogs.ui.request import Request
from engine.contract import Event, State
from engine.games import game_named
from engine.moves import apply, heard_by
from engine.players import STAND_IN
from model.drafts import Scratch
from referee import learners
from render import games
from render.contract import Scene
from render.words.safety import escape

NEWS_ROOM = 1200

actions = Actions()


async def _answered(request: Request, builder: ScratchBuilder) -> tuple[State, list[Event]]:
    """The builder's move, and the rivals' until the person is to act again."""
    game, scratch = builder.game, builder.scratch
    state, events, _ = apply(game, state_of(scratch), scratch.seat, builder.draft)
    while state.board.to_act and scratch.seat not in state.board.to_act:
        seat = state.board.to_act[0]
        level = scratch.levels[seat] if scratch.levels else STAND_IN
        move = await request.referee.computers.choose(game, level, game.view(state, seat), state.board.turn)
        state, more, _ = apply(game, state, seat, move)
        events += more
    return state, heard_by(scratch.seat, events)


async def _show_end(request: Request, scratch: Scratch, lead: str = "") -> None:
    tr, game = request.tr, game_named(scratch.game)
    view = game.view(state_of(scratch), None)
    text = games.narrator(game.key, tr, [escape(name) for name in scratch.names]).result_text(view)
    files = await pictures.scene(game.key, Scene(view, scratch.names, tr, seat=scratch.seat))
    await request.show(
        Screen(f"{text}\n-# {tr('This game counts for nothing.')}", [buttons_of(scratch)], files, lead=lead)
    )


async def _play_on(request: Request, builder: ScratchBuilder) -> None:
    state, events = await _answered(request, builder)
    scratch = msgspec.structs.replace(
        builder.scratch, state=msgspec.Raw(msgspec.json.encode(state)), trail=[]
    )
    await keep(request, scratch)
    news = last_lines(builder.narrator.tell(state.board.edition, events), NEWS_ROOM, "…")
    if not state.board.to_act:
        await learners.end_practice(request.referee, request.user)
        await _show_end(request, scratch, "\n".join(news))
        return
    # What stands above the picture is out of sight on a phone, so the last answer goes below it.
    await ScratchBuilder(request.tr, scratch).show(
        request, news=news[:-1], notice="".join(f"-# {line}" for line in news[-1:])
    )


@actions.anywhere("scratch")
async def play_on(request: Request, ref: Ref) -> None:
    """In a running game, moves are tried in the plan."""
    if ref.table:
        await router.run(request, Ref("plan", ref.table, key="whole"))
        return
    scratch = await request.referee.drafts.scratch(request.user, 0, ref.action)
    with suppress(msgspec.DecodeError):
        if scratch and not state_of(scratch).board.to_act:
            await _show_end(request, scratch)
            return
    await tapped(request, ref, _play_on)


class TryAgain(Feature):
    actions = actions
