"""Opening a lobby, and its buttons."""

import discord
import msgspec
from discord import ButtonStyle, app_commands

from cogs.messages import cards, terms, wording
from cogs.messages.arguments import Arguments
from cogs.messages.button_ids import Ref, digest
from cogs.messages.screens import Screen, button
from cogs.ui import option_values
from cogs.ui.answering import answer
from cogs.ui.bot import Interaction
from cogs.ui.feature import Actions, Feature, game_command
from cogs.ui.new_tables import (
    edition_named,
    games_meant,
    setting_up,
    suggest_editions,
    table_language,
    venue_of,
)
from cogs.ui.reach import require_server
from cogs.ui.request import Problem, Request
from cogs.ui.welcome import seated_text, welcome
from engine.formats.editions import DEFAULT
from engine.games import KEYS, game_named
from engine.moves import settle_options
from engine.players import has_computer
from model.clocks import Pace
from model.table import Table
from referee import openings
from referee.refusal import Refusal
from referee.sitting import Sitting
from referee.tables import lobby
from render import games
from render.i18n.catalogue import tr_later
from render.words.safety import readable_name

actions = Actions()


class Chosen(Arguments, frozen=True):
    """As far as a new game has been chosen."""

    draft: str = ""
    game: str = ""
    pace: Pace | None = None


class Wanted(msgspec.Struct, omit_defaults=True):
    """What was typed after /game new."""

    game: str | None = None
    pace: Pace | None = None
    edition: str | None = None
    options: str = ""
    language: str | None = None
    hints: bool | None = None
    guests: list[str] = []
    """Ids as text. They are listed beside the draft too, where /forget finds them."""
    size: int = 0
    fill_after: int = 0
    name: str = ""


async def new_game(request: Request, wanted: Wanted) -> None:
    tr, venue, referee = request.tr, await venue_of(request), request.referee
    pace = wanted.pace or (await referee.server(request.guild)).pace
    with setting_up(tr):
        game = game_named(wanted.game or "")
        pairs = (pair.partition("=") for pair in wanted.options.replace(";", ",").split(",") if pair.strip())
        settled = settle_options(game, {name: value for name, _, value in pairs}, live=pace == "live")
    if wanted.size and wanted.size not in game.seats:
        raise Problem(
            tr("This game is for {least} to {most} players.", least=game.seats[0], most=game.seats[-1])
        )
    edition = await edition_named(request, game, wanted.edition or DEFAULT)
    invited = list(dict.fromkeys([request.user, *map(int, wanted.guests)])) if wanted.guests else []
    fill_after = wanted.fill_after if wanted.fill_after in terms.FILLS and has_computer(game) else 0
    table = Table(
        guild=request.guild,
        game=game.key,
        edition=await openings.keep_edition(referee, edition),
        edition_name=edition.name,
        options=settled,
        pace=pace,
        language=await table_language(request, wanted.language),
        hints=wanted.hints,
        name=readable_name(wanted.name),
        invited=invited,
        seats=[await openings.seat_for(referee, request.user, request.name, request.guild)],
        size=wanted.size or (lobby.usual_size(game, len(invited) - 1) if fill_after else 0),
        fill_after=fill_after,
        fill_since=referee.clock() if fill_after else 0,
    )
    if not lobby.can_reach(table, table.size):
        raise Refusal("unreachable-size", table.size)
    await openings.open_lobby(referee, table, venue)
    if table.size:
        text = tr("The lobby is open, and you are in. It starts by itself with {n} players.", n=table.size)
    elif not request.guild:
        text = tr("The lobby is open. Here you play against the computer: add its players, and press Start.")
    else:
        text = tr("The lobby is open, and you are in. Press Start there when everyone has joined.")
    await welcome(request, text)


async def _ask_game(request: Request, wanted: Wanted) -> None:
    """What was typed waits as a draft, which the lobby uses up, so that a double tap opens only one."""
    tr, draft = request.tr, (msgspec.json.encode(wanted).decode(), *wanted.guests)
    await venue_of(request)
    await request.referee.drafts.put(request.user, 0, "lobby", [draft])
    refs = {key: Ref("new", key=Chosen(digest(draft), key, wanted.pace).key) for key in KEYS}
    await request.show(cards.which_game(tr, tr("Which game would you like to play?"), refs))


async def _ask_pace(request: Request, chosen: Chosen) -> None:
    tr, usual = request.tr, (await request.referee.server(request.guild)).pace
    lines, buttons = [tr("How fast? You can change this and more in the lobby.")], []
    for pace, detail in terms.PACE_DETAILS.items():
        name = wording.pace_name(tr, pace)
        lines += [f"**{name}** · {tr(detail)}", f"-# {wording.pace(tr, pace)}"]
        style = ButtonStyle.primary if pace == usual else ButtonStyle.secondary
        buttons.append(button(name, Ref("new", key=msgspec.structs.replace(chosen, pace=pace).key), style))
    await request.show(Screen("\n".join(lines), [buttons]))


@actions.anywhere("new")
async def guided(request: Request, ref: Ref, chosen: Chosen) -> None:
    if not chosen.draft:
        await _ask_game(request, Wanted())
        return
    drafts = request.referee.drafts
    async with request.referee.locks("lobby", request.user):
        waiting = await drafts.get(request.user, 0, "lobby")
        if not waiting or digest(waiting[0]) != chosen.draft:
            raise Refusal("stale")
        if not chosen.pace:
            await _ask_pace(request, chosen)
            return
        await drafts.put(request.user, 0, "lobby", [])
    wanted = msgspec.json.decode(waiting[0][0], type=Wanted)
    wanted.game, wanted.pace = chosen.game, chosen.pace
    await new_game(request, wanted)


@actions.at_table("join", players_only=False)
async def join(request: Request, sitting: Sitting, ref: Ref) -> None:
    seat = await openings.seat_for(request.referee, request.user, request.name, request.guild)
    async with request.referee.at(ref.table) as sitting:
        lobby.join(sitting, seat)
    await welcome(request, await seated_text(request, sitting.table))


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


@actions.at_table("rematch", players_only=False)
async def rematch(request: Request, sitting: Sitting, ref: Ref, again: cards.Rematch) -> None:
    table = await openings.rematch(
        request.referee, ref.table, request.user, request.name, harder=again.harder
    )
    channel = (await request.referee.mailbox(table.mailbox)).channel
    text = request.tr("The lobby for the rematch is open in {channel}.", channel=f"<#{channel}>")
    await request.show(text if len(table.people) == 1 else f"{await seated_text(request, table)}\n{text}")


async def _suggest_options(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    found = {}
    for key in games_meant(interaction):
        narrator = games.narrator(key, Request(interaction).tr)
        for option in game_named(key).options:
            for value in option.values:
                found[f"{option.key}={value}"] = (
                    f"{option.key}={value} · {narrator.setting(option.key, value)}"
                )
    return option_values.matching(typed, found)


class Lobby(Feature):
    actions = actions

    @game_command(description=tr_later("Open a lobby for a new game"))
    @app_commands.describe(
        game=tr_later("Which game"),
        pace=tr_later("How fast it is played"),
        edition=tr_later("Which set of numbers and rules"),
        options=tr_later("The game's own options"),
        language=tr_later("The language of public posts"),
        seats=tr_later("Start by itself when this many are in"),
        fill=tr_later("When computers take the seats that are still empty"),
        hints=tr_later("Whether players may ask the computer for hints"),
        name=tr_later("A name for this game"),
        invite=tr_later("Someone to invite; then only those invited can join"),
        invite2=tr_later("Someone else to invite"),
        invite3=tr_later("Someone else to invite"),
        invite4=tr_later("Someone else to invite"),
    )
    @app_commands.choices(
        game=option_values.games(), pace=option_values.paces(), language=option_values.languages()
    )
    @app_commands.choices(fill=[app_commands.Choice(name=text, value=at) for at, text in terms.FILLS.items()])
    @app_commands.autocomplete(edition=suggest_editions, options=_suggest_options)
    async def new(
        self,
        interaction: Interaction,
        game: str | None = None,
        pace: str | None = None,
        edition: app_commands.Range[str, 1, 100] | None = None,
        options: app_commands.Range[str, 1, 100] | None = None,
        language: str | None = None,
        hints: bool | None = None,
        invite: discord.User | None = None,
        invite2: discord.User | None = None,
        invite3: discord.User | None = None,
        invite4: discord.User | None = None,
        seats: app_commands.Range[int, 2, 9] | None = None,
        fill: int | None = None,
        name: app_commands.Range[str, 1, 32] | None = None,
    ) -> None:
        guests = [guest for guest in (invite, invite2, invite3, invite4) if guest]
        wanted = Wanted(
            game, option_values.pace(pace), edition, options or "", language, hints, name=name or ""
        )
        wanted.guests, wanted.size, wanted.fill_after = [str(g.id) for g in guests], seats or 0, fill or 0

        async def work(request: Request) -> None:
            if guests:
                require_server(request)
            if any(guest.bot for guest in guests):
                raise Problem(request.tr("Bots cannot be invited. The lobby lets you add a computer player."))
            await (new_game if game else _ask_game)(request, wanted)

        await answer(interaction, work)
