"""/game: opening, listing, managing and exporting games."""

import asyncio
from math import inf

import discord
from discord import app_commands
from discord.ext import commands

from chasqui.cogs import agreements, cards, choices, lobby, routing, wording  # noqa: F401 (agreements' actions)
from chasqui.cogs.call import Call, Interaction, Problem
from chasqui.cogs.routing import anywhere, at_table
from chasqui.cogs.screens import Attachment, Ref, Screen, moment, number_in, paged
from chasqui.cogs.story import story
from chasqui.referee import export, openings, timing, troubles
from chasqui.referee.sitting import Sitting
from chasqui.render import games
from chasqui.render.i18n.catalogue import mark
from engine.errors import FileError
from engine.formats.editions import edition_files
from engine.games import KEYS, game_named


async def _entry(call: Call, sitting: Sitting) -> tuple[tuple[bool, float], str]:
    """A line of /game list, after what it is sorted by."""
    tr, table = call.tr, sitting.table
    mine = table.seat_of(call.user) in table.to_act
    deadline = min((at for seat in table.to_act if (at := timing.deadline(sitting, seat))), default=inf)
    if mine:
        state = tr("**Your turn.**")
    elif table.to_act:
        state = tr("Waiting for {names}.", names=wording.listed(tr, table, table.to_act))
    else:
        state = cards.standing(tr, table)
    if any(seat.held for seat in table.seats if seat.user == call.user):
        state += " " + tr("The computer keeps your seat until you press Play.")
    if table.trouble:
        state += " " + tr(wording.TROUBLES[table.trouble])
    elif table.paused:
        state += " " + tr("Paused.")
    elif deadline < inf:
        state += " " + tr("Time runs out {when}.", when=moment(deadline))
    address = wording.address(await call.store.outbox.place(table.place))
    return (not mine, deadline), f"- [{wording.title(tr, table)}]({address}) {state}"


@anywhere("list")
async def list_games(call: Call, ref: Ref) -> None:
    tables = await call.store.tables.played_by(call.user)
    entries = sorted([await _entry(call, await call.referee.sitting(table)) for table in tables])
    lines = [line for _, line in entries] or [call.tr("You are in no game. `/game new` starts one.")]
    await call.show(paged(call.tr, lines, ref, number_in(ref.key, 0)))


@at_table("export", players_only=False)
async def export_game(call: Call, sitting: Sitting, ref: Ref) -> None:
    tr, table = call.tr, sitting.table
    sitting.require_started()
    name = f"{table.game}-{table.id}"
    if table.is_open:
        lines = story(tr, sitting, await call.store.tables.log(table.id), plain=True)
        text = tr("The game goes on, so this is only its public log.")
        file = Attachment(f"{name}.txt", "\n".join([*lines, ""]).encode())
    else:
        text = tr("The game's record. `chasqui-bot replay` reads it.")
        file = Attachment(f"{name}.json", await export.record_of(call.referee, sitting))
    await call.show(Screen(text, files=[file]))


@at_table("here", players_only=False)
async def move_here(call: Call, sitting: Sitting, ref: Ref) -> None:
    if not (call.is_moderator and sitting.table.trouble):
        sitting.seat_of(call.user)
    place = await call.store.outbox.place(sitting.table.place)
    if place.spot == call.channel and not sitting.table.trouble:
        if sitting.table.status == "lobby":
            # In case its card was deleted.
            await troubles.suspect(call.referee, [ref.table])
        raise Problem(call.tr("The game is here already."))
    await openings.relocate(call.referee, ref.table, call.channel, threaded=lobby.gets_thread(call))
    await call.show(call.tr("The game goes on here."))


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
    return choices.matching(typed, {name: name for name in found})


async def _suggest_options(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    found = {}
    for key in _games_meant(interaction):
        narrator = games.narrator(key, Call(interaction).tr)
        for option in game_named(key).options:
            for value in option.values:
                found[f"{option.key}={value}"] = (
                    f"{option.key}={value} · {narrator.setting(option.key, value)}"
                )
    return choices.matching(typed, found)


class Game(commands.GroupCog, name="game", description=mark("Start and manage games")):
    @app_commands.command(description=mark("Open a lobby for a new game"))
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
    @app_commands.choices(game=choices.games(), pace=choices.paces(), language=choices.languages())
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
        await routing.answer(
            interaction,
            lambda call: lobby.new_game(
                call,
                key=game,
                edition_name=edition,
                options=options or "",
                pace=choices.pace(pace),
                language=language,
                hints=hints,
                guests=[guest for guest in (invite, invite2, invite3, invite4) if guest],
            ),
        )

    @app_commands.command(name="list", description=mark("Your games, those waiting for you first"))
    async def list_(self, interaction: Interaction) -> None:
        await routing.answer(interaction, lambda call: list_games(call, Ref("list")))

    @app_commands.command(description=mark("Stop the clocks and reminders, by agreement"))
    async def pause(self, interaction: Interaction) -> None:
        await routing.command(interaction, "pause")

    @app_commands.command(description=mark("Start the clocks again, by agreement"))
    async def resume(self, interaction: Interaction) -> None:
        await routing.command(interaction, "resume")

    @app_commands.command(description=mark("Change the pace, by agreement"))
    @app_commands.describe(pace=mark("How fast it is played"))
    @app_commands.choices(pace=choices.paces())
    async def pace(self, interaction: Interaction, pace: str) -> None:
        await routing.command(interaction, "pace", pace)

    @app_commands.command(description=mark("Give your seat to the computer, or offer it to someone"))
    @app_commands.describe(to=mark("Who is to have your seat"))
    async def resign(self, interaction: Interaction, to: discord.User | None = None) -> None:
        await routing.command(interaction, "resign", str(to.id) if to else "")

    @app_commands.command(description=mark("Vote to free the seat of someone who has long been silent"))
    @app_commands.describe(player=mark("The silent player"))
    async def replace(self, interaction: Interaction, player: discord.User) -> None:
        await routing.command(interaction, "replace", str(player.id))

    @app_commands.command(description=mark("End a game with no winner, by agreement or as a moderator"))
    async def end(self, interaction: Interaction) -> None:
        await routing.command(interaction, "end")

    @app_commands.command(description=mark("Move a game to this channel"))
    async def here(self, interaction: Interaction) -> None:
        await routing.command(interaction, "here")

    @app_commands.command(description=mark("A finished game's record, or a running game's public log"))
    async def export(self, interaction: Interaction) -> None:
        await routing.command(interaction, "export")
