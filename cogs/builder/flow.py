"""Opening the builder for a move, making it, and what comes next."""

from collections.abc import Sequence

from cogs.builder.news import ROOM, news
from cogs.builder.plan_words import fate_lines
from cogs.builder.planning import open_planner, resumed_planner, show_plan, split_report
from cogs.builder.screens import Builder, Purpose
from cogs.messages.button_ids import Ref
from cogs.messages.game_log import earlier, log_lines
from cogs.messages.posts import table_buttons
from cogs.messages.screens import CONTENT, Item, Screen, button, last_lines, size
from cogs.ui.next_game import next_game
from cogs.ui.request import Request
from engine.contract import Move, Step
from engine.moves import advance
from referee.refusal import Refusal
from referee.sitting import Sitting
from referee.tables import fitting, plans, seats, turns


async def resumed_builder(request: Request, sitting: Sitting, purpose: Purpose = "move") -> Builder:
    if purpose == "plan":
        return await resumed_planner(request, sitting)
    builder = Builder(request.tr, sitting, sitting.seat_of(request.user))
    builder.resume(await request.referee.drafts.get(request.user, sitting.table.id, "move"))
    return builder


async def _show_over(request: Request, sitting: Sitting, seat: int, notice: str) -> None:
    text = "\n".join([notice, request.tr("This game is over.")]).strip()
    latest = await news(request, sitting, seat)
    await request.show(Screen(text, [table_buttons(request.tr, sitting)], lead="\n".join(latest.lines)))


async def _begun(request: Request, builder: Builder) -> str:
    """With no draft of its own, a move begins as a plan that waits for this turn would. Says so."""
    sitting, drafts, tr = builder.sitting, request.referee.drafts, request.tr
    table, plan = sitting.table, sitting.table.seats[builder.seat].plan
    if not plans.is_own_turn(sitting, builder.seat) or await drafts.get(request.user, table.id, "move"):
        return ""
    if plan.turns:
        trials = (fitting.tried(builder.game, builder.view, line) for line in plan.turns[0])
        builder.retrace(next((trial.move for trial in trials if trial and trial.fits), ()))
    elif half_built := await drafts.get(request.user, table.id, "plan"):
        builder.resume(half_built)
        await drafts.put(request.user, table.id, "plan", [])
    if builder.is_at_start:
        return ""
    await drafts.put(request.user, table.id, "move", builder.trail)
    return "-# " + tr("This is the first move of your plan.") if plan.turns else ""


async def open_builder(
    request: Request,
    sitting: Sitting,
    *,
    at: Move | None = None,
    among: Sequence[Step] = (),
    notice: str = "",
    ways_on: Sequence[Item] = (),
) -> None:
    """What Play leads to: the move that is due, or else the plan. `at` replaces a stored draft."""
    table, seat = sitting.table, sitting.seat_of(request.user)
    sitting.require_started()
    if not table.is_open:
        await _show_over(request, sitting, seat, notice)
        return
    if seat not in table.to_act:
        await open_plan(request, sitting, notice=notice, ways_on=ways_on)
        return
    builder, begun = await resumed_builder(request, sitting), ""
    if at is None:
        begun = await _begun(request, builder)
    else:
        builder.start_at(at if among else advance(builder.game, builder.view, at), among)
        await request.referee.drafts.put(request.user, table.id, "move", builder.trail)
    above, below = split_report(await fate_lines(request, sitting, seat))
    latest = await news(request, sitting, seat, ROOM - size("".join(above)))
    builder.last, builder.ways_on = latest.last_turn, ways_on
    notice = "\n".join(filter(None, [notice, *below, begun]))
    await builder.show(request, news=[*latest.lines, *above], notice=notice)


async def open_plan(
    request: Request, sitting: Sitting, *, notice: str = "", ways_on: Sequence[Item] = ()
) -> None:
    """A half-built line, else the whole plan, else its first line. A paused table shows how to go on."""
    half_built = await request.referee.drafts.get(request.user, sitting.table.id, "plan")
    is_whole = (sitting.own_seat(request.user).plan.turns or sitting.table.paused) and len(half_built) < 2
    await (show_plan if is_whole else open_planner)(request, sitting, notice=notice, ways_on=ways_on)


async def commit(request: Request, builder: Builder) -> None:
    """Make the builder's draft as a move, unless the game has moved on."""
    seen, seat = builder.sitting.table, builder.seat
    async with request.referee.at(seen.id) as sitting:
        sitting.require_position(seen.position)
        if seats.show_up(sitting, request.user) != seat:
            raise Refusal("stale")
        turns.make_move(sitting, seat, builder.draft, "person")
    await show_made(request, sitting)


async def _go_on(request: Request, sitting: Sitting, made: str, *, may_undo: bool) -> None:
    """The next move if it is due at once, else "And then?". Nobody plans at a live table, unasked."""
    tr, table, seat = request.tr, sitting.table, sitting.seat_of(request.user)
    undo = [button(tr("Undo"), Ref.at(table, "undo"))] if may_undo and table.is_open else []
    ways_on = [*await next_game(request, table), *undo]
    if seat in table.to_act:
        await open_builder(request, sitting, notice=made, ways_on=ways_on)
    elif table.is_open and table.pace != "live":
        await open_planner(request, sitting, notice=made, ways_on=ways_on)
    else:
        await request.show(Screen(made, [ways_on]))


async def show_made(request: Request, sitting: Sitting) -> None:
    """After a move. If a public post follows it here, what comes next waits to stand below that."""
    tr, table, referee = request.tr, sitting.table, request.referee
    request.bot.scheduler.look_for_work()
    told = log_lines(tr, sitting, sitting.rows[:1], sitting.seat_of(request.user))
    made = "✅ " + "\n".join(last_lines(told, CONTENT // 3, earlier(tr)) or [tr("Done.")])
    may_undo = not any(row.revealed for row in sitting.rows)
    will_post = bool(sitting.posts) or not table.waiting_for(sitting.now)
    if not will_post or (await referee.mailbox(table.mailbox)).spot != request.channel:
        await _go_on(request, sitting, f"-# {made.splitlines()[0]}", may_undo=may_undo)
        return

    async def below_the_post() -> None:
        await request.bot.scheduler.until_posted([table.mailbox], table.id)
        now = await referee.look(table.id)
        # Nothing is to cover the result, unless another game waits.
        if now.table.seat_of(request.user) is not None and (
            now.table.is_open or await next_game(request, table)
        ):
            since = await referee.log(table.id, table.logged + 1)
            still = may_undo and not any(row.revealed for row in since)
            await _go_on(request, now, "-# ✅ " + tr("Your move is made."), may_undo=still)

    await request.show(made)
    request.show_below(below_the_post)
