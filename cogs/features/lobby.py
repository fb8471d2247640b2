"""Opening a lobby, and its buttons."""

import asyncio
from collections.abc import Sequence

import discord
from discord import app_commands

from chasqui.cogs.messages.button_ids import Ref
from chasqui.cogs.ui import option_values, router
from chasqui.cogs.ui.bot import Interaction
from chasqui.cogs.ui.feature import Actions, Feature, game_command
from chasqui.cogs.ui.new_tables import table_language, venue_of
from chasqui.cogs.ui.request import Problem, Request
from chasqui.cogs.ui.times import welcome
from chasqui.referee import openings
from chasqui.referee.sitting import Sitting
from chasqui.referee.tables import lobby
from chasqui.render import games
from chasqui.render.i18n.catalogue import mark
from chasqui.render.words.file_errors import file_error_text
from chasqui.render.words.safety import clean, escape
from engine.clocks import Pace
from engine.errors import FileError
from engine.formats.editions import DEFAULT, edition_files, load_edition
from engine.games import KEYS, game_named
from engine.moves import settle_options
from engine.table import Table

actions = Actions()


async def new_game(
    request: Request,
    *,
    key: str,
    edition_name: str | None,
    options: str,
    pace: Pace | None,
    language: str | None,
    hints: bool | None,
    guests: Sequence[discord.abc.User],
) -> None:
    tr, venue = request.tr, venue_of(request)
    pace = pace or (await request.referee.server(request.guild)).pace
    if any(guest.bot for guest in guests):
        raise Problem(tr("Bots cannot be invited. The lobby lets you add a computer player."))
    try:
        game = game_named(key)
        pairs = (pair.partition("=") for pair in options.replace(";", ",").split(",") if pair.strip())
        settled = settle_options(game, {name: value for name, _, value in pairs}, live=pace == "live")
        edition = await asyncio.to_thread(
            load_edition, game, edition_name or DEFAULT, request.bot.config.editions
        )
    except FileError as error:
        why = escape(clean(file_error_text(tr, error), 600))
        raise Problem(tr("I cannot set that up: {why}", why=why)) from error
    table = Table(
        guild=request.guild,
        game=game.key,
        edition=await openings.keep_edition(request.referee, edition),
        edition_name=edition.name,
        options=settled,
        pace=pace,
        language=await table_language(request, language),
        hints=hints,
        invited=list(dict.fromkeys([request.user, *(guest.id for guest in guests)])) if guests else [],
        seats=[await openings.seat_for(request.referee, request.user, request.name, request.guild)],
    )
    await openings.open_lobby(request.referee, table, venue)
    await welcome(
        request, tr("The lobby is open, and you are in. Press Start there when everyone has joined.")
    )


@actions.at_table("join", players_only=False)
async def join(request: Request, sitting: Sitting, ref: Ref) -> None:
    seat = await openings.seat_for(request.referee, request.user, request.name, request.guild)
    async with request.referee.at(ref.table) as sitting:
        lobby.join(sitting, seat)
    await welcome(request, request.tr("You are in. I will ping you when it is your turn."))


@actions.at_table("leave", quiet=True)
async def leave(request: Request, sitting: Sitting, ref: Ref) -> None:
    async with request.referee.at(ref.table) as sitting:
        lobby.leave(sitting, request.user)


@actions.at_table("add-computer", quiet=True)
async def add_computer(request: Request, sitting: Sitting, ref: Ref) -> None:
    async with request.referee.at(ref.table) as sitting:
        lobby.add_computer(sitting, ref.number, ref.key)


@actions.at_table("remove-computer", quiet=True)
async def remove_computer(request: Request, sitting: Sitting, ref: Ref) -> None:
    async with request.referee.at(ref.table) as sitting:
        lobby.remove_computer(sitting, ref.number)


@actions.at_table("start", quiet=True)
async def start(request: Request, sitting: Sitting, ref: Ref) -> None:
    async with request.referee.at(ref.table) as sitting:
        lobby.start(sitting, request.referee.seeds)


@actions.at_table("rematch")
async def rematch(request: Request, sitting: Sitting, ref: Ref) -> None:
    if sitting.table.rematch:
        # Whoever presses it second wants the same game.
        again = await request.referee.look(sitting.table.rematch)
        if again.table.status == "lobby" and again.table.seat_of(request.user) is None:
            await join(request, again, ref._replace(table=again.table.id))
            return
    table = await openings.rematch(request.referee, ref.table, request.user, request.name)
    channel = (await request.referee.place(table.place)).channel
    await request.show(request.tr("The lobby for the rematch is open in {channel}.", channel=f"<#{channel}>"))


def _games_meant(interaction: Interaction) -> list[str]:
    return [key for key in KEYS if interaction.namespace.game in (key, None)]


async def _suggest_editions(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    def find() -> list[str]:
        own = interaction.client.config.editions
        return [name for key in _games_meant(interaction) for name in edition_files(game_named(key), own)]

    try:
        found = await asyncio.to_thread(find)
    except FileError:
        found = []
    return option_values.matching(typed, {name: name for name in found})


async def _suggest_options(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    found = {}
    for key in _games_meant(interaction):
        narrator = games.narrator(key, Request(interaction).tr)
        for option in game_named(key).options:
            for value in option.values:
                found[f"{option.key}={value}"] = (
                    f"{option.key}={value} · {narrator.setting(option.key, value)}"
                )
    return option_values.matching(typed, found)


class Lobby(Feature):
    actions = actions

    @game_command(description=mark("Open a lobby for a new game"))
    @app_commands.describe(
        game=mark("Which game"),
        pace=mark("How fast it is played"),
        edition=mark("Which set of numbers and rules"),
        options=mark("The game's own options"),
        language=mark("The language of public posts"),
        hints=mark("Whether players may ask the computer for hints"),
        invite=mark("Someone to invite; then only those invited can join"),
        invite2=mark("Someone else to invite"),
        invite3=mark("Someone else to invite"),
        invite4=mark("Someone else to invite"),
    )
    @app_commands.choices(
        game=option_values.games(), pace=option_values.paces(), language=option_values.languages()
    )
    @app_commands.autocomplete(edition=_suggest_editions, options=_suggest_options)
    async def new(
        self,
        interaction: Interaction,
        game: str,
        pace: str | None = None,
        edition: app_commands.Range[str, 1, 100] | None = None,
        options: app_commands.Range[str, 1, 100] | None = None,
        language: str | None = None,
        hints: bool | None = None,
        invite: discord.User | None = None,
        invite2: discord.User | None = None,
        invite3: discord.User | None = None,
        invite4: discord.User | None = None,
    ) -> None:
        await router.answer(
            interaction,
            lambda request: new_game(
                request,
                key=game,
                edition_name=edition,
                options=options or "",
                pace=option_values.pace(pace),
                language=language,
                hints=hints,
                guests=[guest for guest in (invite, invite2, invite3, invite4) if guest],
            ),
        )
