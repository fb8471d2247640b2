"""Opening a lobby, and its buttons."""

import asyncio
from collections.abc import Sequence

import discord

from chasqui.cogs.call import Call, Problem
from chasqui.cogs.routing import at_table
from chasqui.cogs.screens import Ref
from chasqui.cogs.settings import welcome
from chasqui.referee import lobby, openings
from chasqui.referee.sitting import Sitting
from chasqui.render.i18n.catalogue import translator
from chasqui.render.words.safety import clean, escape
from engine.clocks import Pace
from engine.errors import FileError
from engine.formats.editions import DEFAULT, load_edition
from engine.games import game_named
from engine.moves import settle_options
from engine.table import Table


def gets_thread(call: Call) -> bool:
    """Whether a game opened here can have a thread. Refuses a channel where the bot could not post at all."""
    rights, channel = call.interaction.app_permissions, call.interaction.channel
    in_thread = isinstance(channel, discord.Thread)
    if not rights.view_channel or not (
        rights.send_messages_in_threads if in_thread else rights.send_messages
    ):
        raise Problem(
            call.tr(
                "I may not post here. Give me View Channel, Send Messages and Send Messages in Threads, or"
                " use another channel."
            )
        )
    possible = isinstance(channel, discord.TextChannel) and not call.bot.config.local
    return possible and rights.create_public_threads and rights.send_messages_in_threads


async def table_language(call: Call, chosen: str | None = None) -> str:
    """Only a community server has a language of its own, so the caller's is the better guess."""
    return translator(
        chosen or (await call.store.people.server(call.guild)).language or call.tr.language
    ).language


async def new_game(
    call: Call,
    *,
    key: str,
    edition_name: str | None,
    options: str,
    pace: Pace | None,
    language: str | None,
    hints: bool | None,
    guests: Sequence[discord.abc.User],
) -> None:
    tr, threaded = call.tr, gets_thread(call)
    pace = pace or (await call.store.people.server(call.guild)).pace
    if any(guest.bot for guest in guests):
        raise Problem(tr("Bots cannot be invited. The lobby lets you add a computer player."))
    try:
        game = game_named(key)
        pairs = (pair.partition("=") for pair in options.replace(";", ",").split(",") if pair.strip())
        settled = settle_options(game, {name: value for name, _, value in pairs}, live=pace == "live")
        edition = await asyncio.to_thread(
            load_edition, game, edition_name or DEFAULT, call.bot.config.editions
        )
    except FileError as error:
        raise Problem(tr("I cannot set that up: {why}", why=escape(clean(str(error), 600)))) from error
    table = Table(
        guild=call.guild,
        game=game.key,
        edition=await call.store.tables.keep_edition(edition),
        edition_name=edition.name,
        options=settled,
        pace=pace,
        language=await table_language(call, language),
        hints=hints,
        invited=list(dict.fromkeys([call.user, *(guest.id for guest in guests)])) if guests else [],
        seats=[await openings.seat_for(call.referee, call.user, call.name, call.guild)],
    )
    await openings.open_lobby(call.referee, table, call.channel, threaded=threaded)
    await welcome(call, tr("The lobby is open, and you are in. Press Start there when everyone has joined."))


@at_table("join", players_only=False)
async def join(call: Call, sitting: Sitting, ref: Ref) -> None:
    seat = await openings.seat_for(call.referee, call.user, call.name, call.guild)
    async with call.referee.at(ref.table) as sitting:
        lobby.join(sitting, seat)
    await welcome(call, call.tr("You are in. I will ping you when it is your turn."))


@at_table("leave", quiet=True)
async def leave(call: Call, sitting: Sitting, ref: Ref) -> None:
    async with call.referee.at(ref.table) as sitting:
        lobby.leave(sitting, call.user)


@at_table("add-computer", quiet=True)
async def add_computer(call: Call, sitting: Sitting, ref: Ref) -> None:
    async with call.referee.at(ref.table) as sitting:
        lobby.add_computer(sitting, ref.version, ref.key)


@at_table("remove-computer", quiet=True)
async def remove_computer(call: Call, sitting: Sitting, ref: Ref) -> None:
    async with call.referee.at(ref.table) as sitting:
        lobby.remove_computer(sitting, ref.version)


@at_table("start", quiet=True)
async def start(call: Call, sitting: Sitting, ref: Ref) -> None:
    async with call.referee.at(ref.table) as sitting:
        lobby.start(sitting, call.referee.seeds)


@at_table("rematch")
async def rematch(call: Call, sitting: Sitting, ref: Ref) -> None:
    if sitting.table.rematch:
        # Whoever presses it second wants the same game.
        again = await call.referee.look(sitting.table.rematch)
        if again.table.status == "lobby" and again.table.seat_of(call.user) is None:
            await join(call, again, ref._replace(table=again.table.id))
            return
    table = await openings.rematch(call.referee, ref.table, call.user, call.name)
    channel = (await call.store.outbox.place(table.place)).channel
    await call.show(call.tr("The lobby for the rematch is open in {channel}.", channel=f"<#{channel}>"))
