"""Looking at a game, privately: /board, /log and /hand."""

from discord import ButtonStyle, app_commands

from cogs.messages import pictures, wording
from cogs.messages.arguments import Arguments
from cogs.messages.button_ids import Ref
from cogs.messages.cards import standing
from cogs.messages.game_log import earlier, log_lines
from cogs.messages.screens import CONTENT, Screen, button, last_lines, menu, paged
from cogs.ui import slash
from cogs.ui.bot import Interaction
from cogs.ui.feature import Actions, Feature
from cogs.ui.request import Problem, Request
from referee.sitting import Sitting
from render.i18n.catalogue import tr_later

LAST_PAGE = 1 << 30
JUMP = 10


actions = Actions()


class Position(Arguments, frozen=True):
    row: int | None = None
    """Of the log; with none, it is the board now."""
    close_up: int | None = None


@actions.at_table("board", players_only=False, looks_back=True)
async def board(request: Request, sitting: Sitting, ref: Ref, at: Position) -> None:
    sitting.require_started()
    tr, table = request.tr, sitting.table
    number, seat = table.logged if at.row is None else min(at.row, table.logged), at.close_up
    [row] = await request.referee.log(table.id, number, number)
    view = sitting.view_after(row, None)
    if seat is not None and seat < len(table.seats):
        files = await pictures.closeup(tr, sitting, row, seat)
    else:
        files = await pictures.board(tr, sitting, [row], table.seat_of(request.user))

    head = f"**{wording.title(tr, table)}** · {wording.narrator(tr, table).headline(view)}"
    if number < table.logged:
        head += " · " + tr("after move {n} of {last}", n=number, last=table.logged)
    lines = [head, *last_lines(log_lines(tr, sitting, [row]), CONTENT // 2, earlier(tr))]
    if table.status == "ended":
        lines.append(standing(tr, table) if table.winners else tr("This game was ended, with no winner."))
    if not files:
        lines.append(pictures.missing(tr))
    if table.trouble:
        lines.append(tr(wording.TROUBLES[table.trouble]))

    # The number only keeps the ids apart, where two buttons lead to the same row.
    jumps = [
        (f"−{JUMP}", -JUMP),
        (tr("Earlier"), -1),
        (tr("Later"), 1),
        (tr("Now"), table.logged + 1),
    ]
    steps = [
        button(
            label,
            Ref("board", table.id, index, Position(max(0, number + jump) if jump <= 1 else None).key),
            off=number == (0 if jump < 0 else table.logged),
        )
        for index, (label, jump) in enumerate(jumps)
    ]
    shown = [(Position(number).key, tr("The whole board"), "")]
    shown += [(Position(number, n).key, name, "") for n, name in enumerate(wording.plain_names(tr, table))]
    others = [button(tr("As text"), Ref("board-text", table.id)), button(tr("Log"), Ref("log", table.id))]
    if table.seat_of(request.user) in table.to_act:
        others.insert(0, button(tr("Play"), Ref.at(table, "play"), ButtonStyle.primary))
    closeups = menu(tr("Look closely at a player"), Ref("board", table.id, key="menu"), shown)
    await request.show(Screen("\n".join(lines), [steps, [closeups], others], files))


@actions.at_table("board-text", players_only=False, looks_back=True)
async def board_text(request: Request, sitting: Sitting, ref: Ref) -> None:
    sitting.require_started()
    narrator, view = wording.narrator(request.tr, sitting.table), sitting.view(None)
    narrator.ended = sitting.table.status == "ended"
    text = narrator.board_text(view)
    if sitting.table.result:
        text = f"{narrator.result_text(view)}\n\n{text}"
    await request.show(paged(request.tr, text.splitlines(), ref))


@actions.at_table("log", players_only=False, looks_back=True)
async def log(request: Request, sitting: Sitting, ref: Ref) -> None:
    sitting.require_started()
    rows = await request.referee.log(ref.table)
    lines = log_lines(request.tr, sitting, rows, sitting.table.seat_of(request.user))
    await request.show(paged(request.tr, lines, ref, otherwise=LAST_PAGE))


@actions.at_table("hand")
async def hand(request: Request, sitting: Sitting, ref: Ref) -> None:
    sitting.require_started()
    if not sitting.game.has_hands:
        raise Problem(request.tr("This game has no secret cards. `/board` shows everything."))
    text = wording.narrator(request.tr, sitting.table).hand(sitting.view(sitting.seat_of(request.user)))
    await request.show(paged(request.tr, text.splitlines(), ref))


class Board(Feature):
    actions = actions

    @app_commands.command(description=tr_later("See the board, each player close up, and earlier positions"))
    @app_commands.describe(text=tr_later("As text, for a screen reader"))
    async def board(self, interaction: Interaction, text: bool = False) -> None:
        await slash.command(interaction, "board-text" if text else "board", in_one=True)

    @app_commands.command(description=tr_later("Read everything that has happened in a game"))
    async def log(self, interaction: Interaction) -> None:
        await slash.command(interaction, "log", in_one=True)

    @app_commands.command(description=tr_later("Privately see your secret cards, and what they would score"))
    async def hand(self, interaction: Interaction) -> None:
        await slash.command(interaction, "hand", in_one=True)
