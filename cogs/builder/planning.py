"""A person's plan as screens: the next line to build, and the whole of it."""

from collections.abc import Sequence
from contextlib import suppress

from discord import ButtonStyle

from cogs.builder import phone
from cogs.builder.news import ROOM, news
from cogs.builder.plan_words import fate_lines, label_of, plan_lines
from cogs.builder.planner import Edit, Planner, edit_ref
from cogs.messages import wording
from cogs.messages.button_ids import Ref
from cogs.messages.screens import Item, Screen, button, menu, size
from cogs.ui.next_game import next_game
from cogs.ui.request import Request
from engine.contract import Move, Step, View
from engine.moves import advance
from model.plans import MOST_LINES
from referee.refusal import Refusal
from referee.sitting import Sitting
from referee.tables import plans, seats

IN_SIGHT = 220
"""How many characters about what became of a plan stand below the picture. The latest go there."""


def split_report(lines: Sequence[str]) -> tuple[list[str], list[str]]:
    """What goes above the picture, and what below it."""
    cut = next((n for n in range(len(lines)) if size("".join(lines[n:])) <= IN_SIGHT), len(lines) - 1)
    return list(lines[:cut]), list(lines[cut:])


async def resumed_planner(request: Request, sitting: Sitting) -> Planner:
    planner = Planner(request.tr, sitting, sitting.seat_of(request.user))
    if trail := await request.referee.drafts.get(request.user, sitting.table.id, "plan"):
        planner.resume(trail)
    elif planner.replaced:
        planner.retrace(planner.replaced.move)
    return planner


async def open_planner(
    request: Request,
    sitting: Sitting,
    *,
    at: Move | None = None,
    among: Sequence[Step] = (),
    notice: str = "",
    ways_on: Sequence[Item] = (),
) -> None:
    """The line being built, or else the next. With no more to plan, it is the whole plan."""
    with suppress(Refusal):
        planner = await resumed_planner(request, sitting)
        if at is not None:
            planner.start_at(at if among else advance(planner.game, planner.view, at), among)
            await request.referee.drafts.put(request.user, sitting.table.id, "plan", planner.trail)
        above, below = split_report(await fate_lines(request, sitting, planner.seat))
        latest = await news(request, sitting, planner.seat, ROOM - size("".join([planner.heading(), *above])))
        planner.ways_on, planner.last = ways_on, () if planner.slot.turn else latest.last_turn
        await planner.show(request, news=[*latest.lines, *above], notice="\n".join([*below, notice]).strip())
        return
    await show_plan(request, sitting, notice=notice, ways_on=ways_on)


async def add_line(request: Request, planner: Planner) -> None:
    async with request.referee.at(planner.sitting.table.id) as sitting:
        sitting.require_position(planner.sitting.table.position)
        if (
            seats.show_up(sitting, request.user) != planner.seat
            or sitting.own_seat(request.user).plan != planner.plan
        ):
            raise Refusal("stale")
        plans.put(sitting, planner.seat, planner.slot, planner.line())
    is_last = planner.slot.turn >= len(planner.plan.turns) - 1 and not planner.replaced
    await (open_planner if is_last else show_plan)(request, sitting)


def _status(request: Request, sitting: Sitting, seat: int, beyond: View | None) -> list[str]:
    tr, table, plan = request.tr, sitting.table, sitting.table.seats[seat].plan
    if plan.held:
        lines = [tr("None of this is played before you confirm.")]
    elif plan.turns:
        lines = [tr("I play each move when its turn comes, unless it has become worse. Then I try the next.")]
    else:
        lines = (
            [tr("You have no plan, so I will ping you when it is your turn.")]
            if seat not in table.to_act
            else []
        )
    if beyond is None:
        lines.append(tr("What comes next is still hidden, so there is no more to plan."))
    if seat not in table.to_act:
        lines.append(tr("The game is waiting for {names}.", names=wording.listed(tr, table, table.to_act)))
    return [f"-# {' '.join(lines)}"] if lines else []


async def _buttons(request: Request, sitting: Sitting, seat: int, beyond: View | None) -> list[Item]:
    tr, table, plan, buttons = request.tr, sitting.table, sitting.table.seats[seat].plan, []

    def edit(label: str, what: Edit, style: ButtonStyle = ButtonStyle.secondary) -> None:
        buttons.append(button(label, edit_ref(sitting, seat, what), style))

    if seat in table.to_act:
        buttons.append(button(tr("Play"), Ref.at(table, "play"), ButtonStyle.success))
    elif plan.held:
        edit(tr("Confirm"), Edit("release"), ButtonStyle.success)
    if len(plan.lines) < MOST_LINES:
        if beyond is not None:
            edit(tr("And then …"), Edit("open", len(plan.turns)), ButtonStyle.primary)
        if plan.turns:
            edit(tr("Or else …"), Edit("open", len(plan.turns) - 1, len(plan.turns[-1])))
    if plan.turns:
        edit(tr("Start afresh"), Edit("clear"), ButtonStyle.danger)
    tried = await request.referee.drafts.scratch(request.user, table.id, "scratch")
    if tried and tried.moves:
        buttons.append(button(tr("Add the moves that I tried"), Ref("keep-first", table.id)))
    if sitting.game.orders_in(sitting.codec.edition):
        buttons.append(button(tr("Standing orders"), Ref("orders", table.id)))
    if table.paused:
        buttons.append(button(tr("Start the clocks"), Ref.at(table, "resume")))
    return [*buttons, button(tr("Board"), Ref.at(table, "board"))]


async def show_plan(
    request: Request, sitting: Sitting, *, notice: str = "", ways_on: Sequence[Item] = ()
) -> None:
    """All of it, with no picture, so that it is in sight."""
    sitting.require_running()
    tr, table, game, seat = request.tr, sitting.table, sitting.game, sitting.seat_of(request.user)
    narrator, plan, views = wording.narrator(tr, table), table.seats[seat].plan, plans.boards(sitting, seat)
    lines = [notice, *await fate_lines(request, sitting, seat)]
    if plan.turns:
        lines += [tr("**Your plan**, which only you see:"), *plan_lines(narrator, game, plan, views)]
    text = "\n".join(filter(None, [*lines, *_status(request, sitting, seat, views[-1])]))
    options = [
        (
            Edit("open", *slot).key,
            f"{slot.turn + 1}{' ↳' if slot.line else '.'} {label_of(narrator, game, views[slot.turn], line)}",
            "",
        )
        for slot, line in plan.lines.items()
    ]
    change = [menu(tr("Change or drop a move"), edit_ref(sitting, seat, Edit()), options)] if options else []
    elsewhere = ways_on or await next_game(request, table)
    rows = phone.in_rows([*change, *elsewhere, *await _buttons(request, sitting, seat, views[-1])])
    head = f"**{wording.title(tr, table)}** · {narrator.headline(sitting.view(seat))}"
    latest = await news(request, sitting, seat, min(ROOM, 3700 - size(text)))
    await request.show(
        Screen(text or tr("You have no plan waiting."), rows, lead="\n".join([head, *latest.lines]))
    )
