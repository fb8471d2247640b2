"""Opening the builder, committing its move or plan, and what is shown then."""

from collections.abc import Sequence

from discord import ButtonStyle

from cogs.builder.screens import Builder, Purpose
from cogs.messages import pictures, wording
from cogs.messages.button_ids import Ref
from cogs.messages.game_log import earlier, log_lines
from cogs.messages.posts import PLAN_UNDONE, table_buttons
from cogs.messages.screens import CONTENT, Screen, button, clip, last_lines
from cogs.ui.next_game import next_game
from cogs.ui.request import Request
from engine.contract import Move, Step
from engine.errors import MoveError
from engine.moves import advance, parse, preview
from model.log import LogRow
from referee.refusal import Refusal
from referee.sitting import Sitting
from referee.tables import plans, seats, turns
from render.words.mistakes import explain

RECENT_ROWS = 60


async def _since_last_move(request: Request, sitting: Sitting, seat: int) -> list[LogRow]:
    """From the seat's own last move, so there is always at least one row."""
    table = sitting.table
    last = await request.referee.last_move_of(table.id, seat)
    return await request.referee.log(table.id, max(last, table.logged - RECENT_ROWS), table.logged)


def _one_line(summary: str) -> str:
    return clip(" ".join(summary.split()), 300)


def _why_dropped(builder: Builder) -> str:
    tr, game, view = builder.tr, builder.game, builder.view
    plan = builder.sitting.table.seats[builder.seat].plan
    if builder.purpose != "move" or not plan or not plan.dropped:
        return ""
    if plan.undone:
        return tr(PLAN_UNDONE)
    text = game.write(plan.move)
    if (move := plans.legal_form(game, view, plan)) is not None:
        return tr(
            "I dropped your plan, `{move}`: it would now cost more or give less.\nThen: {then}\nNow: {now}",
            move=text,
            then=_one_line(plan.summary),
            now=_one_line(builder.narrator.summary(view, move, preview(game, view, move))),
        )
    why = ""
    try:
        parse(game, view, text)
    except MoveError as error:
        why = explain(builder.narrator, game, view, error).partition("\n")[0]
    return tr("I dropped your plan, `{move}`: it is no longer legal. {why}", move=text, why=why)


async def _show_waiting(request: Request, sitting: Sitting, seat: int, notice: str) -> None:
    tr, table = request.tr, sitting.table
    buttons = table_buttons(tr, sitting)
    if table.is_open:
        foot = tr(
            "It is not your turn: the game is waiting for {names}.",
            names=wording.listed(tr, table, table.to_act),
        )
        buttons[0] = button(tr("Plan my next move"), Ref.at(table, "plan"), ButtonStyle.primary)
        if table.paused:
            buttons.append(button(tr("Start the clocks"), Ref.at(table, "resume")))
    else:
        foot = tr("This game is over.")
    told = log_lines(tr, sitting, await _since_last_move(request, sitting, seat), seat)
    lines = [notice, *last_lines(told, CONTENT // 2, earlier(tr)), "", foot]
    await request.show(Screen("\n".join(lines).strip(), [buttons]))


async def resumed_builder(request: Request, sitting: Sitting, purpose: Purpose) -> Builder:
    builder = Builder(request.tr, sitting, sitting.seat_of(request.user), purpose)
    builder.resume(await request.referee.drafts.get(request.user, sitting.table.id, purpose))
    return builder


async def open_builder(
    request: Request,
    sitting: Sitting,
    purpose: Purpose,
    *,
    at: Move | None = None,
    among: Sequence[Step] = (),
    notice: str = "",
) -> None:
    """Today's choices, with the board and the news. A stored draft is resumed unless `at` replaces it."""
    table, seat = sitting.table, sitting.seat_of(request.user)
    sitting.require_started()
    if not table.is_open or (purpose == "move" and seat not in table.to_act):
        await _show_waiting(request, sitting, seat, notice)
        return
    if at is None:
        builder = await resumed_builder(request, sitting, purpose)
    else:
        builder = Builder(request.tr, sitting, seat, purpose)
        builder.go_to(at if among else advance(builder.game, builder.view, at))
        builder.among = among
        await request.referee.drafts.put(request.user, table.id, purpose, builder.trail)
    rows = await _since_last_move(request, sitting, seat)
    heading = request.tr("So far:") if rows[0].maker == "set-up" else request.tr("Since your last move:")
    own = (rows[0].seat, rows[0].maker) == (seat, "person")
    news = [f"-# {heading}", *log_lines(request.tr, sitting, rows[own:], seat)]
    builder.last = pictures.last_turn(sitting, rows)
    await builder.show(request, news=news, notice="\n".join(filter(None, (notice, _why_dropped(builder)))))


async def plan_becomes_move(request: Request, sitting: Sitting, purpose: Purpose) -> None:
    """The turn has come in the middle of planning, so what was chosen so far is the start of the move."""
    drafts, table = request.referee.drafts, sitting.table.id
    if trail := await drafts.get(request.user, table, purpose):
        await drafts.put(request.user, table, "move", trail)
        await drafts.put(request.user, table, purpose, [])
    await open_builder(request, sitting, "move", notice=request.tr("It is your turn now."))


async def commit(request: Request, builder: Builder) -> None:
    """Make the builder's draft as a move, or queue it as a plan, unless the game has moved on."""
    seen, seat = builder.sitting.table, builder.seat
    async with request.referee.at(seen.id) as sitting:
        sitting.require_position(seen.position)
        if seats.show_up(sitting, request.user) != seat:
            raise Refusal("stale")
        if builder.purpose == "move":
            turns.make_move(sitting, seat, builder.draft, "person")
        else:
            fallback = builder.purpose == "fallback"
            plans.queue(sitting, seat, builder.view, builder.draft, builder.summary(), fallback=fallback)
    await (_show_made if builder.purpose == "move" else show_plan)(request, sitting)


async def _show_made(request: Request, sitting: Sitting) -> None:
    """After a commit: say what happened, and go on if it is still this person's move."""
    tr, table, seat = request.tr, sitting.table, sitting.seat_of(request.user)
    request.bot.scheduler.look_for_work()
    told = log_lines(tr, sitting, sitting.rows[:1], seat)
    text = "✅ " + "\n".join(last_lines(told, CONTENT // 3, earlier(tr)) or [tr("Done.")])
    if seat in table.to_act:
        await open_builder(request, sitting, "move", notice=text)
        return
    buttons = [button(tr("Plan my next move"), Ref.at(table, "plan"))] if table.is_open else []
    if table.is_open and not any(row.revealed for row in sitting.rows):
        buttons.append(button(tr("Undo"), Ref.at(table, "undo")))
    await request.show(Screen(text, [await next_game(request, table) + buttons]))


async def show_plan(request: Request, sitting: Sitting) -> None:
    tr, table = request.tr, sitting.table
    plan = sitting.own_seat(request.user).plan
    assert plan
    text = tr(
        "Planned: `{move}`\n{summary}\nI will play it when your turn comes, unless by then it is illegal,"
        " costs more or gives less.",
        move=sitting.game.write(plan.move),
        summary=plan.summary,
    )
    for fallback in plan.fallbacks:
        text += "\n" + tr("Or else: `{move}`", move=sitting.game.write(fallback.move))
    full = len(plan.fallbacks) >= plans.MOST_FALLBACKS
    buttons = [
        button(tr("Add a fallback"), Ref.at(table, "plan", "else"), ButtonStyle.primary, off=full),
        button(tr("Plan something else"), Ref.at(table, "plan", "anew")),
        button(tr("Drop the plan"), Ref.at(table, "unplan"), ButtonStyle.danger),
        *([button(tr("Standing orders"), Ref.at(table, "orders"))] if sitting.game.orders else []),
    ]
    await request.show(Screen(text, [buttons, await next_game(request, table)]))
