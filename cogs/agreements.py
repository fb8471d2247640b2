"""Votes, and seats that change hands."""

from discord import ButtonStyle

from chasqui.cogs.call import Call
from chasqui.cogs.routing import at_table
from chasqui.cogs.screens import Ref, Screen, button, number_in
from chasqui.cogs.settings import welcome
from chasqui.cogs.wording import PACES, title
from chasqui.referee import lobby, openings, seats, votes
from chasqui.referee.refusal import Refusal
from chasqui.referee.sitting import Sitting
from engine.table import Motion


async def _propose(call: Call, ref: Ref, motion: Motion, value: str = "") -> None:
    async with call.referee.at(ref.table) as sitting:
        done = votes.propose(sitting, call.user, motion, value)
    await call.show(call.tr("Done.") if done else call.tr("I have asked the others."))


@at_table("end", players_only=False)
async def ask_end(call: Call, sitting: Sitting, ref: Ref) -> None:
    tr, table = call.tr, sitting.table
    if not call.is_moderator:
        sitting.seat_of(call.user)
    if not table.is_open:
        raise Refusal("over")
    buttons = []
    if table.seat_of(call.user) is not None:
        shared = tr("Leave the game") if table.status == "lobby" else tr("Ask the others")
        label = tr("End the game") if len(table.people) == 1 else shared
        buttons.append(button(label, Ref("end-agreed", table.id), ButtonStyle.danger))
    if call.is_moderator and table.people != [table.seat_of(call.user)]:
        buttons.append(button(tr("End it now, as a moderator"), Ref("end-now", table.id), ButtonStyle.danger))
    await call.show(Screen(tr("End **{game}** for good, with no winner?", game=title(tr, table)), [buttons]))


@at_table("end-agreed")
async def end_agreed(call: Call, sitting: Sitting, ref: Ref) -> None:
    if sitting.table.status == "lobby":
        await resign(call, sitting, ref)
    else:
        await _propose(call, ref, "end")


@at_table("end-now", players_only=False)
async def end_now(call: Call, sitting: Sitting, ref: Ref) -> None:
    if not call.is_moderator:
        raise Refusal("moderators-only")
    async with call.referee.at(ref.table) as sitting:
        votes.end(sitting)
    await call.show(call.tr("Done."))


@at_table("pause")
async def pause(call: Call, sitting: Sitting, ref: Ref) -> None:
    await _propose(call, ref, "pause")


@at_table("resume")
async def resume(call: Call, sitting: Sitting, ref: Ref) -> None:
    await _propose(call, ref, "resume")


@at_table("pace")
async def pace(call: Call, sitting: Sitting, ref: Ref) -> None:
    if ref.key not in PACES:
        raise Refusal("stale")
    await _propose(call, ref, "pace", ref.key)


@at_table("replace")
async def replace(call: Call, sitting: Sitting, ref: Ref) -> None:
    if (seat := sitting.table.seat_of(number_in(ref.key, 0))) is None:
        raise Refusal("not-a-person")
    await _propose(call, ref, "replace", str(seat))


@at_table("agree")
@at_table("decline")
async def vote(call: Call, sitting: Sitting, ref: Ref) -> None:
    async with call.referee.at(ref.table) as sitting:
        log = await call.store.tables.log(ref.table)
        decided = votes.answer(sitting, call.user, ref.version, log, agree=ref.action == "agree")
    await call.show(call.tr("Done.") if decided else call.tr("You have agreed. Others have yet to answer."))


@at_table("resign")
async def ask_resign(call: Call, sitting: Sitting, ref: Ref) -> None:
    tr, table = call.tr, sitting.table
    if not table.is_open:
        raise Refusal("over")
    keep = button(tr("Withdraw my offer"), Ref("keep-seat", table.id))
    if heir := number_in(ref.key, 0):
        async with call.referee.at(ref.table) as sitting:
            sitting.require_running()
            seats.offer(sitting, sitting.seat_of(call.user), heir)
        await call.show(
            Screen(tr("I have offered them your seat. It stays yours until they take it."), [[keep]])
        )
        return
    text = tr("Leave **{game}**? The computer plays your seat until someone takes it.", game=title(tr, table))
    if len(table.people) == 1:
        text = tr("Leave **{game}**? You are its last person, so it ends.", game=title(tr, table))
    leave = button(tr("Leave the game"), Ref("resign-now", table.id), ButtonStyle.danger)
    offered = table.seats[sitting.seat_of(call.user)].offered_to is not None
    await call.show(Screen(text, [[leave, keep] if offered else [leave]]))


@at_table("keep-seat")
async def keep_seat(call: Call, sitting: Sitting, ref: Ref) -> None:
    async with call.referee.at(ref.table) as sitting:
        sitting.table.seats[sitting.seat_of(call.user)].offered_to = None
    await call.show(call.tr("Done."))


@at_table("resign-now")
async def resign(call: Call, sitting: Sitting, ref: Ref) -> None:
    async with call.referee.at(ref.table) as sitting:
        if sitting.table.status == "running":
            seats.vacate(sitting, sitting.seat_of(call.user), "resigned")
        else:
            lobby.leave(sitting, call.user)
    await call.show(call.tr("You have left the game."))


@at_table("take", players_only=False)
async def take(call: Call, sitting: Sitting, ref: Ref) -> None:
    newcomer = await openings.seat_for(call.referee, call.user, call.name, call.guild)
    async with call.referee.at(ref.table) as sitting:
        seats.take(sitting, number_in(ref.key, -1), newcomer)
    await welcome(call, call.tr("You are in. I will ping you when it is your turn."))
