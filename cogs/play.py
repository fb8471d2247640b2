"""Making a move: Play, /move, /plan, /undo and /nudge."""

from contextlib import suppress

from discord import ButtonStyle, app_commands
from discord.ext import commands

from chasqui.cogs import routing, wording
from chasqui.cogs.building import open_builder, show_made, show_plan
from chasqui.cogs.call import Call, Interaction, Problem
from chasqui.cogs.routing import at_table
from chasqui.cogs.screens import CONTENT, OPTIONS, Ref, Screen, button, clip, last_lines, menu, number_in
from chasqui.cogs.story import earlier, story
from chasqui.db.errors import StoreError, Unreadable
from chasqui.referee import seats, timers, turns, undo, votes
from chasqui.referee.refusal import Refusal
from chasqui.referee.sitting import Sitting
from chasqui.render.i18n.catalogue import mark
from chasqui.render.words import suggestions
from chasqui.render.words.mistakes import explain
from engine.errors import Incomplete, Malformed, MoveError
from engine.moves import parse

LONGEST_MOVE = 300


@at_table("play")
async def play(call: Call, sitting: Sitting, ref: Ref) -> None:
    seat = sitting.table.seats[sitting.seat_of(call.user)]
    if seat.held or seat.overdue:
        async with call.referee.at(ref.table) as sitting:
            seats.show_up(sitting, call.user)
    await open_builder(call, sitting, "move")


@at_table("move")
async def typed_move(call: Call, sitting: Sitting, ref: Ref) -> None:
    text, game = ref.key, sitting.game
    if len(text) > LONGEST_MOVE:
        raise Problem(call.tr("A move is at most {n} characters long.", n=LONGEST_MOVE))
    sitting.require_running()
    position = sitting.table.position
    try:
        async with call.referee.at(ref.table) as sitting:
            sitting.require_position(position)
            seat = seats.show_up(sitting, call.user)
            turns.make_move(sitting, seat, parse(game, sitting.view(seat), text), "person")
    except MoveError as error:
        sitting = await call.referee.look(ref.table)
        view, narrator = sitting.view(sitting.seat_of(call.user)), wording.narrator(call.tr, sitting.table)
        # Words of the player's own language are only matched, so the builder asks before anything is done.
        guesses = suggestions.matching(narrator, game, view, text) if isinstance(error, Malformed) else []
        if not isinstance(error, Incomplete) and (len(guesses) != 1 or call.tr.language == "en"):
            raise Problem(explain(narrator, game, view, error)) from error
        await open_builder(call, sitting, "move", at=guesses[0] if guesses else error.draft)
    else:
        await show_made(call, sitting)


@at_table("plan")
async def plan(call: Call, sitting: Sitting, ref: Ref) -> None:
    sitting.require_running()
    seat = sitting.seat_of(call.user)
    queued = sitting.table.seats[seat].plan
    if seat in sitting.table.to_act:
        await open_builder(call, sitting, "move", notice=call.tr("It is your turn now."))
    elif queued and ref.key != "anew":
        await show_plan(call, sitting)
    else:
        await open_builder(call, sitting, "plan")


@at_table("unplan")
async def unplan(call: Call, sitting: Sitting, ref: Ref) -> None:
    async with call.referee.at(ref.table) as sitting:
        seat = sitting.table.seats[sitting.seat_of(call.user)]
        had, seat.plan = seat.plan, None
    await call.show(call.tr("Your plan is dropped.") if had else call.tr("You have no plan waiting."))


@at_table("orders")
async def orders(call: Call, sitting: Sitting, ref: Ref) -> None:
    sitting.require_running()
    known = {
        f"{order.key}={value}": (order, value) for order in sitting.game.orders for value in order.values
    }
    if ref.key in known:
        order, value = known[ref.key]
        async with call.referee.at(ref.table) as sitting:
            sitting.table.seats[seats.show_up(sitting, call.user)].orders[order.key] = value
            turns.make_queued_moves(sitting)
    tr, table = call.tr, sitting.table
    narrator, given = wording.narrator(tr, table), table.seats[sitting.seat_of(call.user)].orders
    rows = [
        [
            menu(
                narrator.setting(order.key),
                Ref("orders", table.id, key=order.key),
                [
                    (f"{order.key}={v}", narrator.setting(order.key, v), narrator.setting(order.key))
                    for v in order.values
                ],
                chosen=f"{order.key}={given.get(order.key, order.values[0])}",
            )
        ]
        for order in sitting.game.orders
    ]
    text = tr("Standing orders answer routine questions for you, in this game, until you change them.")
    await call.show(Screen(text, [*rows, [button(tr("Play"), Ref("play", table.id), ButtonStyle.primary)]]))


@at_table("undo")
async def ask_undo(call: Call, sitting: Sitting, ref: Ref) -> None:
    sitting.require_running()
    tr, table, seat, moves = call.tr, sitting.table, sitting.seat_of(call.user), number_in(ref.key, 1)
    rows = undo.going(await call.store.tables.log(table.id, last=table.logged), seat, moves)
    lines = [
        tr("This would be taken back:"),
        *last_lines(story(tr, sitting, rows, seat), CONTENT // 2, earlier(tr)),
    ]
    if others := [other for other in table.people if other in undo.whose_consent(rows, seat)]:
        lines.append(tr("It needs the consent of {names}.", names=wording.listed(tr, table, others)))
    label = tr("Ask them") if others else tr("Take it back")
    sure = button(label, Ref("undo-now", table.id, table.position, str(moves)), ButtonStyle.danger)
    await call.show(Screen("\n".join(lines), [[sure]]))


@at_table("undo-now")
async def undo_now(call: Call, sitting: Sitting, ref: Ref) -> None:
    async with call.referee.at(ref.table) as sitting:
        sitting.require_position(ref.version)
        log = await call.store.tables.log(ref.table)
        done = votes.propose(sitting, call.user, "undo", str(number_in(ref.key, 1)), log)
    if done:
        await open_builder(call, sitting, "move")
    else:
        await call.show(call.tr("I have asked the others."))


@at_table("nudge")
async def nudge(call: Call, sitting: Sitting, ref: Ref) -> None:
    async with call.referee.at(ref.table) as sitting:
        timers.nudge(sitting, call.user)
    await call.show(call.tr("I have sent a friendly nudge."))


async def _suggest_moves(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    call = Call(interaction)
    with suppress(Refusal, Unreadable, StoreError):
        tables = await routing.candidates(call, to_play=True)
        mine = [table for table in tables if table.seat_of(call.user) in table.to_act]
        if len(mine) == 1 and len(typed) <= LONGEST_MOVE:
            sitting = await routing.table_for(call, mine[0].id)
            if (seat := sitting.seat_of(call.user)) in sitting.table.to_act:
                narrator = wording.plain_narrator(call.tr, sitting.table)
                found = suggestions.suggest(narrator, sitting.game, sitting.view(seat), typed)
                fitting = [(text, label) for text, label in found.items() if len(text) <= 100]
                return [
                    app_commands.Choice(name=clip(label, 100), value=text)
                    for text, label in fitting[:OPTIONS]
                ]
    return []


class Play(commands.Cog):
    @app_commands.command(description=mark("Type your move, or leave it out to build it with buttons"))
    @app_commands.describe(move=mark("The move; suggestions appear as you type"))
    @app_commands.autocomplete(move=_suggest_moves)
    async def move(self, interaction: Interaction, move: str = "") -> None:
        await routing.command(interaction, "move" if move.strip() else "play", move)

    @app_commands.command(description=mark("Privately queue your next move, or set standing orders"))
    async def plan(self, interaction: Interaction) -> None:
        await routing.command(interaction, "plan")

    @app_commands.command(description=mark("Take back your last move"))
    @app_commands.describe(moves=mark("How many of your own moves"))
    async def undo(self, interaction: Interaction, moves: app_commands.Range[int, 1, 50] = 1) -> None:
        await routing.command(interaction, "undo", str(moves))

    @app_commands.command(description=mark("Politely remind the player whose turn it is"))
    async def nudge(self, interaction: Interaction) -> None:
        await routing.command(interaction, "nudge")
