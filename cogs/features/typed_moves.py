"""/move: typing a move, with suggestions."""

from contextlib import suppress

from discord import app_commands

from chasqui.cogs.builder.flow import open_builder, show_made
from chasqui.cogs.messages import wording
from chasqui.cogs.messages.button_ids import Ref
from chasqui.cogs.messages.screens import OPTIONS, clip
from chasqui.cogs.ui import router
from chasqui.cogs.ui.bot import Interaction
from chasqui.cogs.ui.feature import Actions, Feature
from chasqui.cogs.ui.request import Problem, Request
from chasqui.db.errors import StoreError, Unreadable
from chasqui.referee.refusal import Refusal
from chasqui.referee.sitting import Sitting
from chasqui.referee.tables import seats, turns
from chasqui.render.i18n.catalogue import mark
from chasqui.render.words import suggestions
from chasqui.render.words.mistakes import explain
from engine.errors import Incomplete, Malformed, MoveError
from engine.moves import parse

LONGEST_MOVE = 300


actions = Actions()


@actions.at_table("move")
async def typed_move(request: Request, sitting: Sitting, ref: Ref) -> None:
    text, game = ref.key, sitting.game
    if len(text) > LONGEST_MOVE:
        raise Problem(request.tr("A move is at most {n} characters long.", n=LONGEST_MOVE))
    sitting.require_running()
    position = sitting.table.position
    try:
        async with request.referee.at(ref.table) as sitting:
            sitting.require_position(position)
            seat = seats.show_up(sitting, request.user)
            turns.make_move(sitting, seat, parse(game, sitting.view(seat), text), "person")
    except MoveError as error:
        sitting = await request.referee.look(ref.table)
        view, narrator = (
            sitting.view(sitting.seat_of(request.user)),
            wording.narrator(request.tr, sitting.table),
        )
        # Words of the player's own language are only matched, so the builder asks before anything is done.
        guesses = suggestions.matching(narrator, game, view, text) if isinstance(error, Malformed) else []
        if not isinstance(error, Incomplete) and (len(guesses) != 1 or request.tr.language == "en"):
            raise Problem(explain(narrator, game, view, error)) from error
        await open_builder(request, sitting, "move", at=guesses[0] if guesses else error.draft)
    else:
        await show_made(request, sitting)


async def _suggest_moves(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    request = Request(interaction)
    with suppress(Refusal, Unreadable, StoreError):
        tables = await router.candidates(request, to_play=True)
        mine = [table for table in tables if table.seat_of(request.user) in table.to_act]
        if len(mine) == 1 and len(typed) <= LONGEST_MOVE:
            sitting = await router.table_for(request, mine[0].id)
            if (seat := sitting.seat_of(request.user)) in sitting.table.to_act:
                narrator = wording.plain_narrator(request.tr, sitting.table)
                found = suggestions.suggest(narrator, sitting.game, sitting.view(seat), typed)
                fitting = [(text, label) for text, label in found.items() if len(text) <= 100]
                return [
                    app_commands.Choice(name=clip(label, 100), value=text)
                    for text, label in fitting[:OPTIONS]
                ]
    return []


class TypedMoves(Feature):
    actions = actions

    @app_commands.command(description=mark("Type your move, or leave it out to build it with buttons"))
    @app_commands.describe(move=mark("The move; suggestions appear as you type"))
    @app_commands.autocomplete(move=_suggest_moves)
    async def move(self, interaction: Interaction, move: str = "") -> None:
        await router.command(interaction, "move" if move.strip() else "play", move)
