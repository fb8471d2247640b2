"""Looking at a game, privately: /board, /log and /hand."""

from discord import ButtonStyle, app_commands
from discord.ext import commands

from chasqui.cogs import pictures, routing, wording
from chasqui.cogs.call import Call, Interaction, Problem
from chasqui.cogs.routing import at_table
from chasqui.cogs.screens import CONTENT, Ref, Screen, button, last_lines, menu, number_in, paged
from chasqui.cogs.story import earlier, story
from chasqui.referee.sitting import Sitting
from chasqui.render.i18n.catalogue import mark

LAST_PAGE = 1 << 30
LEAP = 10


@at_table("board", players_only=False)
async def board(call: Call, sitting: Sitting, ref: Ref) -> None:
    """The key is a log row, and after a dot the seat to show close up; with none, it is the board now."""
    sitting.require_started()
    tr, table = call.tr, sitting.table
    at, _, close = ref.key.partition(".")
    number, seat = min(number_in(at, table.logged), table.logged), number_in(close, -1)
    [row] = await call.store.tables.log(table.id, number, number)
    view = sitting.game.view(sitting.codec.state(row.state), None)
    if seat in range(len(table.seats)):
        files = await pictures.closeup(tr, sitting, row, seat)
    else:
        files = await pictures.board(tr, sitting, [row])

    head = f"**{wording.title(tr, table)}** · {wording.narrator(tr, table).headline(view)}"
    if number < table.logged:
        head += " · " + tr("after move {n} of {last}", n=number, last=table.logged)
    lines = [head, *last_lines(story(tr, sitting, [row]), CONTENT // 2, earlier(tr))]
    if not files:
        lines.append(pictures.missing(tr))
    if table.trouble:
        lines.append(tr(wording.TROUBLES[table.trouble]))

    # The version only keeps the ids apart, where two buttons lead to the same row.
    leaps = [(f"−{LEAP}", -LEAP), (tr("Earlier"), -1), (tr("Later"), 1), (tr("Now"), table.logged + 1)]
    steps = [
        button(
            label,
            Ref("board", table.id, index, str(max(0, number + leap)) if leap <= 1 else ""),
            off=number == (0 if leap < 0 else table.logged),
        )
        for index, (label, leap) in enumerate(leaps)
    ]
    shown = [(f"{number}.", tr("The whole board"), "")]
    shown += [(f"{number}.{n}", name, "") for n, name in enumerate(wording.plain_names(tr, table))]
    others = [button(tr("As text"), Ref("board-text", table.id)), button(tr("Log"), Ref("log", table.id))]
    if table.seat_of(call.user) in table.to_act:
        others.insert(0, button(tr("Play"), Ref("play", table.id, table.position), ButtonStyle.primary))
    closeups = menu(tr("Look closely at a player"), Ref("board", table.id, key="menu"), shown)
    await call.show(Screen("\n".join(lines), [steps, [closeups], others], files))


@at_table("board-text", players_only=False)
async def board_text(call: Call, sitting: Sitting, ref: Ref) -> None:
    sitting.require_started()
    narrator, view = wording.narrator(call.tr, sitting.table), sitting.view(None)
    text = narrator.board_text(view)
    if sitting.table.result:
        text = f"{narrator.result_text(view)}\n\n{text}"
    await call.show(paged(call.tr, text.splitlines(), ref, number_in(ref.key, 0)))


@at_table("log", players_only=False)
async def log(call: Call, sitting: Sitting, ref: Ref) -> None:
    sitting.require_started()
    rows = await call.store.tables.log(ref.table)
    lines = story(call.tr, sitting, rows, sitting.table.seat_of(call.user))
    await call.show(paged(call.tr, lines, ref, number_in(ref.key, LAST_PAGE)))


@at_table("hand")
async def hand(call: Call, sitting: Sitting, ref: Ref) -> None:
    sitting.require_started()
    if not sitting.game.has_hands:
        raise Problem(call.tr("This game has no secret cards. `/board` shows everything."))
    text = wording.narrator(call.tr, sitting.table).hand(sitting.view(sitting.seat_of(call.user)))
    await call.show(paged(call.tr, text.splitlines(), ref, number_in(ref.key, 0)))


class Board(commands.Cog):
    @app_commands.command(description=mark("See the board, each player close up, and earlier positions"))
    @app_commands.describe(text=mark("As text, for a screen reader"))
    async def board(self, interaction: Interaction, text: bool = False) -> None:
        await routing.command(interaction, "board-text" if text else "board")

    @app_commands.command(description=mark("Read everything that has happened in a game"))
    async def log(self, interaction: Interaction) -> None:
        await routing.command(interaction, "log")

    @app_commands.command(description=mark("Privately see your secret cards, and what they would score"))
    async def hand(self, interaction: Interaction) -> None:
        await routing.command(interaction, "hand")
