"""/move: typing a move, with suggestions."""

from collections.abc import Mapping
from contextlib import suppress

from discord import app_commands, ui

from cogs.builder.flow import commit, open_builder, resumed_builder
from cogs.builder.layout import Layout
from cogs.builder.planning import open_planner
from cogs.builder.readings import keep_readings
from cogs.builder.scratch import Tap, stored_builder
from cogs.builder.screens import Builder
from cogs.messages import wording
from cogs.messages.button_ids import Ref
from cogs.messages.command_names import names
from cogs.messages.screens import clip, size
from cogs.ui import router, slash
from cogs.ui.answering import answer
from cogs.ui.bot import Interaction
from cogs.ui.feature import Actions, Feature
from cogs.ui.request import Problem, Request
from engine.errors import MoveError
from engine.moves import parse
from engine.reader import words_of
from model.errors import StoreError, Unreadable
from referee import learners
from referee.refusal import Refusal
from referee.sitting import Sitting
from render.i18n.catalogue import LANGUAGES, tr_later, translator
from render.words.mistakes import explain
from render.words.suggestions import LONGEST, PICKED, suggest
from render.words.typed_moves import understand

LONGEST_MOVE = 300


actions = Actions()


def _control_named(builder: Builder, text: str) -> Ref | None:
    """The button, such as Back or Confirm, that has this label on the builder's screen in some language."""
    for language in LANGUAGES:
        theirs = Builder(translator(language), builder.sitting, builder.seat)
        theirs.trail = builder.trail
        for control in theirs.controls():
            if isinstance(control, ui.Button) and words_of(control.label or "") == words_of(text):
                return Ref.parse(control.custom_id or "")
    return None


def _command_named(request: Request, text: str) -> str | None:
    """As in `/move undo`."""
    local = names(request.tr)
    commands = (
        command.name
        for command in request.bot.tree.get_commands()
        if isinstance(command, app_commands.Command)
    )
    return next(
        (name for name in commands if words_of(text) in (words_of(name), words_of(local.get(name, name)))),
        None,
    )


async def _builder(request: Request, sitting: Sitting) -> Builder:
    """Off turn, a typed move is offered for the plan."""
    table = sitting.table
    if sitting.seat_of(request.user) in table.to_act:
        return await resumed_builder(request, sitting)
    with suppress(Refusal):
        return await resumed_builder(request, sitting, "plan")
    names = wording.listed(request.tr, table, table.to_act)
    raise Problem(request.tr("It is not your turn: the game is waiting for {names}.", names=names))


@actions.at_table("move")
async def typed_move(request: Request, sitting: Sitting, ref: Ref) -> None:
    tr, text, game = request.tr, ref.key, sitting.game
    sitting.require_running()
    builder = await _builder(request, sitting)
    view, is_due = builder.view, builder.purpose == "move"
    text, was_picked = text.removesuffix(PICKED), text.endswith(PICKED)
    try:
        if is_due and (control := _control_named(builder, text)):
            await router.run(request, control)
            return
        meant = understand(wording.plain_narrator(tr, sitting.table), game, view, text, builder.draft)
    except MoveError as error:
        if name := _command_named(request, text):
            raise Problem(
                tr("That is no move, but a command of its own: {command}.", command=f"`/{name}`")
            ) from error
        raise Problem(explain(wording.narrator(tr, sitting.table), game, view, error)) from error
    builder.go_to(meant.draft)
    if not is_due or not meant.certain or was_picked or builder.is_doubtful:
        await keep_readings(request, ref.table, meant)
        notice = "" if is_due else tr("It is not your turn, but I can plan that move.")
        show = open_builder if is_due else open_planner
        await show(request, sitting, at=meant.draft, among=meant.among, notice=notice)
        return
    await commit(request, builder)


async def _in_practice(request: Request, action: str, text: str) -> None:
    """A move that was meant for a lesson must never be made in a game. The other mistake costs nothing."""
    tables = await slash.candidates(request, lobbies=False)
    if any(table.seat_of(request.user) in table.to_act for table in tables):
        await request.add(
            "-# " + request.tr("That went to your private board. For your game, press **Play** first.")
        )
    await router.run(request, Ref(action, key=Tap("typed", text).key))


def _is_as_typed(builder: Layout, typed: str, text: str) -> bool:
    try:
        return parse(builder.game, builder.view, typed) == parse(builder.game, builder.view, text)
    except MoveError:
        return False


def _choices(builder: Layout, typed: str, found: Mapping[str, str]) -> list[app_commands.Choice[str]]:
    """Discord may send the name in place of the value, so a name that is move text is marked too."""
    choices = []
    for text, label in found.items():
        value = text if _is_as_typed(builder, typed, text) else text + PICKED
        if size(value) <= LONGEST:
            choices.append(
                app_commands.Choice(name=value if label == text else clip(label, LONGEST), value=value)
            )
    return choices


async def _suggest_moves(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    request = Request(interaction)
    with suppress(Refusal, Problem, Unreadable, StoreError):
        if action := await learners.practice_in(request.referee, request.user, request.channel):
            board = await stored_builder(request, action)
            return _choices(
                board,
                typed,
                suggest(board.labeller, board.game, board.view, typed[:LONGEST_MOVE], board.draft),
            )
        tables = await slash.candidates(request, lobbies=False)
        mine = [table for table in tables if table.seat_of(request.user) in table.to_act]
        if len(mine) == 1 and len(typed) <= LONGEST_MOVE:
            sitting = await router.table_for(request, mine[0].id)
            if sitting.seat_of(request.user) in sitting.table.to_act:
                narrator = wording.plain_narrator(request.tr, sitting.table)
                builder = await resumed_builder(request, sitting)
                found = suggest(narrator, sitting.game, builder.view, typed, builder.draft)
                return _choices(builder, typed, found)
    return []


class TypedMoves(Feature):
    actions = actions

    @app_commands.command(description=tr_later("Type your move, or leave it out to build it with buttons"))
    @app_commands.describe(move=tr_later("The move; suggestions appear as you type"))
    @app_commands.autocomplete(move=_suggest_moves)
    async def move(self, interaction: Interaction, move: str = "") -> None:
        async def work(request: Request) -> None:
            if len(move) > LONGEST_MOVE:
                raise Problem(request.tr("A move is at most {n} characters long.", n=LONGEST_MOVE))
            if action := await learners.practice_in(request.referee, request.user, request.channel):
                await _in_practice(request, action, move.strip())
            else:
                await slash.run_command(request, "move" if move.strip() else "play", move)

        await answer(interaction, work, in_one=not move.strip())
