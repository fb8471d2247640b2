"""The move builder's buttons, for moves and for plans."""

from collections.abc import Awaitable, Callable

from discord import ButtonStyle

from chasqui.cogs import pictures, wording
from chasqui.cogs.builder import Builder, Purpose
from chasqui.cogs.call import Call
from chasqui.cogs.posts import table_buttons
from chasqui.cogs.routing import at_table
from chasqui.cogs.screens import CONTENT, Ref, Screen, button, clip, last_lines, number_in
from chasqui.cogs.story import earlier, story
from chasqui.db.tables import LogRow
from chasqui.referee import plans, seats, turns
from chasqui.referee.refusal import Refusal
from chasqui.referee.sitting import Sitting
from chasqui.render.words.mistakes import explain
from engine.contract import Move
from engine.errors import MoveError
from engine.moves import advance, parse, preview

RECENT_ROWS = 60


async def _since_last_move(call: Call, sitting: Sitting, seat: int) -> list[LogRow]:
    """From the seat's own last move, so there is always at least one row."""
    table = sitting.table
    last = await call.store.tables.last_move_of(table.id, seat)
    return await call.store.tables.log(table.id, max(last, table.logged - RECENT_ROWS), table.logged)


def _one_line(summary: str) -> str:
    return clip(" ".join(summary.split()), 300)


def _why_dropped(builder: Builder) -> str:
    tr, game, view = builder.tr, builder.game, builder.view
    plan = builder.sitting.table.seats[builder.seat].plan
    if builder.purpose == "plan" or not plan or not plan.dropped:
        return ""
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


async def _show_waiting(call: Call, sitting: Sitting, seat: int, notice: str) -> None:
    tr, table = call.tr, sitting.table
    buttons = table_buttons(tr, sitting)
    if table.is_open:
        foot = tr(
            "It is not your turn: the game is waiting for {names}.",
            names=wording.listed(tr, table, table.to_act),
        )
        buttons[0] = button(
            tr("Plan my next move"), Ref("plan", table.id, table.position), ButtonStyle.primary
        )
        if table.paused:
            buttons.append(button(tr("Start the clocks"), Ref("resume", table.id, table.position)))
    else:
        foot = tr("This game is over.")
    told = story(tr, sitting, await _since_last_move(call, sitting, seat), seat)
    lines = [notice, *last_lines(told, CONTENT // 2, earlier(tr)), "", foot]
    await call.show(Screen("\n".join(lines).strip(), [buttons]))


async def open_builder(
    call: Call, sitting: Sitting, purpose: Purpose, *, at: Move | None = None, notice: str = ""
) -> None:
    """Today's choices, with the board and the news. A stored draft is resumed unless `at` replaces it."""
    table, seat = sitting.table, sitting.seat_of(call.user)
    sitting.require_started()
    if not table.is_open or (purpose == "move" and seat not in table.to_act):
        await _show_waiting(call, sitting, seat, notice)
        return
    builder = Builder(call.tr, sitting, seat, purpose)
    if at is None:
        builder.resume(await call.store.drafts.get(call.user, table.id, purpose))
    else:
        builder.go_to(advance(builder.game, builder.view, at))
        await call.store.drafts.put(call.user, table.id, purpose, builder.trail)
    rows = await _since_last_move(call, sitting, seat)
    heading = call.tr("So far:") if rows[0].maker == "set-up" else call.tr("Since your last move:")
    own = (rows[0].seat, rows[0].maker) == (seat, "person")
    news = [f"-# {heading}", *story(call.tr, sitting, rows[own:], seat)]
    files = await pictures.board(call.tr, sitting, rows)
    notices = (notice, _why_dropped(builder), "" if files else pictures.missing(call.tr))
    screen = builder.screen(news=news, notice="\n".join(filter(None, notices)))
    screen.files = files
    await call.show(screen)


async def plan_becomes_move(call: Call, sitting: Sitting) -> None:
    """The turn has come in the middle of planning, so what was chosen so far is the start of the move."""
    drafts, table = call.store.drafts, sitting.table.id
    if trail := await drafts.get(call.user, table, "plan"):
        await drafts.put(call.user, table, "move", trail)
        await drafts.put(call.user, table, "plan", [])
    await open_builder(call, sitting, "move", notice=call.tr("It is your turn now."))


async def show_made(call: Call, sitting: Sitting) -> None:
    """After a commit: say what happened, and go on if it is still this person's move."""
    tr, table, seat = call.tr, sitting.table, sitting.seat_of(call.user)
    call.bot.runner.stir()
    told = story(tr, sitting, sitting.rows[:1], seat)
    text = "✅ " + "\n".join(last_lines(told, CONTENT // 3, earlier(tr)) or [tr("Done.")])
    if seat in table.to_act:
        await open_builder(call, sitting, "move", notice=text)
        return
    buttons = (
        [button(tr("Plan my next move"), Ref("plan", table.id, table.position))] if table.is_open else []
    )
    if table.is_open and not any(row.revealed for row in sitting.rows):
        buttons.append(button(tr("Undo"), Ref("undo", table.id, table.position)))
    await call.show(Screen(text, [buttons]))


def _step(name: str) -> Callable[[Callable[[Call, Builder, Ref], Awaitable[None]]], None]:
    """A builder's button acts only on the position that it was shown for; otherwise it leads to today's."""

    def register(act: Callable[[Call, Builder, Ref], Awaitable[None]]) -> None:
        @at_table(name)
        async def run(call: Call, sitting: Sitting, ref: Ref) -> None:
            purpose: Purpose = "plan" if ref.key.startswith("p") else "move"
            async with call.referee.locks("builder", ref.table, call.user):
                sitting = await call.referee.look(ref.table)
                table, seat = sitting.table, sitting.seat_of(call.user)
                if (
                    purpose == "plan"
                    and seat in table.to_act
                    and not sitting.game.is_asked(sitting.view(seat))
                ):
                    await plan_becomes_move(call, sitting)
                elif (
                    ref.version != table.position
                    or not table.is_open
                    or (purpose == "move" and seat not in table.to_act)
                ):
                    await open_builder(call, sitting, purpose, notice=call.tr("The game has moved on."))
                else:
                    builder = Builder(call.tr, sitting, seat, purpose)
                    builder.resume(await call.store.drafts.get(call.user, table.id, purpose))
                    await act(call, builder, ref)

    return register


async def _keep_and_show(call: Call, builder: Builder, notice: str = "") -> None:
    await call.store.drafts.put(call.user, builder.sitting.table.id, builder.purpose, builder.trail)
    await call.show(builder.screen(notice=notice))


@_step("step")
async def step(call: Call, builder: Builder, ref: Ref) -> None:
    builder.take(ref.key)
    await _keep_and_show(call, builder)


@_step("back")
async def back(call: Call, builder: Builder, ref: Ref) -> None:
    builder.back(ref.key)
    await _keep_and_show(call, builder)


@_step("change")
async def change(call: Call, builder: Builder, ref: Ref) -> None:
    builder.change(ref.key)
    await _keep_and_show(call, builder)


@_step("more")
async def more(call: Call, builder: Builder, ref: Ref) -> None:
    await call.show(builder.screen(page=number_in(ref.key[1:], 0)))


@at_table("cancel")
async def cancel(call: Call, sitting: Sitting, ref: Ref) -> None:
    await call.store.drafts.put(call.user, ref.table, "plan" if ref.key.startswith("p") else "move", [])
    await call.show(Screen(call.tr("Cancelled: that changed nothing."), [table_buttons(call.tr, sitting)]))


@_step("hint")
async def hint(call: Call, builder: Builder, ref: Ref) -> None:
    referee, table = call.referee, builder.sitting.table
    if not table.hints:
        raise Refusal("no-hints")
    # Its luck owes nothing to the game's seed, which is secret.
    builder.go_to(await referee.thinker.choose(builder.game, "hard", builder.view, table.logged))
    await _keep_and_show(
        call, builder, call.tr("The computer would play this. Back lets you choose for yourself.")
    )


@_step("confirm")
async def confirm(call: Call, builder: Builder, ref: Ref) -> None:
    if ref.key != builder.key(builder.draft) or not builder.is_whole:
        await call.show(
            builder.screen(notice=call.tr("Your draft has changed since that screen. This is it now."))
        )
        return
    async with call.referee.at(ref.table) as sitting:
        sitting.require_position(ref.version)
        seat = seats.show_up(sitting, call.user)
        if seat != builder.seat:
            raise Refusal("stale")
        if builder.purpose == "move":
            turns.make_move(sitting, seat, builder.draft, "person")
        else:
            plans.queue(sitting, seat, builder.view, builder.draft, builder.summary())
    await (show_made if builder.purpose == "move" else show_plan)(call, sitting)


async def show_plan(call: Call, sitting: Sitting) -> None:
    tr, table = call.tr, sitting.table
    plan = table.seats[sitting.seat_of(call.user)].plan
    assert plan
    text = tr(
        "Planned: `{move}`\n{summary}\nI will play it when your turn comes, unless by then it is illegal,"
        " costs more or gives less.",
        move=sitting.game.write(plan.move),
        summary=plan.summary,
    )
    ref = Ref("", table.id, table.position)
    buttons = [
        button(tr("Plan something else"), ref._replace(action="plan", key="anew")),
        button(tr("Drop the plan"), ref._replace(action="unplan"), ButtonStyle.danger),
        *([button(tr("Standing orders"), ref._replace(action="orders"))] if sitting.game.orders else []),
    ]
    await call.show(Screen(text, [buttons]))
