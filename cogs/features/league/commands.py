"""Opening a league, and its buttons. A button's number is the league's."""

import asyncio
from functools import partial

from discord import ButtonStyle, TextChannel, app_commands
from discord.ext import commands
from msgspec import Struct

from cogs.features.league import posts, standings
from cogs.messages import club
from cogs.messages.arguments import Page
from cogs.messages.button_ids import Ref
from cogs.messages.screens import PER_ROW, Attachment, Screen, button, chunks, moment, paged
from cogs.ui import option_values, pending, privacy
from cogs.ui.answering import answer
from cogs.ui.bot import Interaction
from cogs.ui.feature import Actions, Feature
from cogs.ui.new_tables import kept_editions, suggest_editions, table_language, venue_of
from cogs.ui.request import Problem, Request
from cogs.ui.times.asking import start_meant
from cogs.ui.welcome import welcome
from engine.games import KEYS, game_named
from model.clocks import DAY, Pace
from model.contests import Entrant
from model.leagues import League
from referee.club import leagues
from referee.club.leagues import Leagues
from referee.refusal import Refusal
from render.i18n.catalogue import tr_later
from render.words.safety import escape, readable_name

BOTH = "both"

actions = Actions()


class Wanted(Struct):
    """What was typed after /league new."""

    game: str
    pace: Pace | None
    seats: int
    rounds: int
    name: str
    edition: str | None
    repeats: bool


async def _league(request: Request, ref: Ref) -> League:
    return await request.referee.activity(Leagues).find(request.guild, ref.number)


async def _joined(request: Request, league: League) -> None:
    tr = request.tr
    if league.status == "sign-up":
        text = tr(
            "You are in. The season starts {when}, and I will ping you then.", when=moment(league.starts_at)
        )
    elif league.together:
        text = tr(
            "You are in. You get a table when others are free for one, or a seat that someone has left, and I"
            " will ping you there. Once everyone has their games, there may be none this season."
        )
    else:
        text = tr("You are in from the next round. I will ping you at your table.")
    await welcome(request, text)


async def _open(request: Request, wanted: Wanted, starts_at: int) -> None:
    """With no start, it takes sign-ups for the usual time."""
    tr, now = request.tr, request.referee.clock()
    if starts_at and starts_at <= now:
        raise Refusal("stale")
    if starts_at > now + leagues.FURTHEST:
        raise Problem(tr("A season can start at most {n} days from now.", n=leagues.FURTHEST // DAY))
    games = list(KEYS[:2]) if wanted.game == BOTH else [game_named(wanted.game).key]
    if wanted.rounds < len(games):
        raise Problem(tr("A league of both games needs at least two games each."))
    pace = wanted.pace or (await request.referee.server(request.guild)).pace
    league = League(
        guild=request.guild,
        host=request.user,
        name=readable_name(wanted.name),
        game=games[0],
        second_game=next(iter(games[1:]), None),
        editions=await kept_editions(request, games, wanted.edition),
        language=await table_language(request),
        starts_at=starts_at,
        rounds=wanted.rounds,
        entrants=[Entrant(request.user, request.name)],
        pace=pace,
        table_size=wanted.seats,
        round_length=leagues.ROUND_LENGTH[pace],
        repeats=wanted.repeats,
    )
    await request.referee.activity(Leagues).announce(league, await venue_of(request))
    await _joined(request, league)


async def _new(request: Request, wanted: Wanted, start: str) -> None:
    if not start:
        await _open(request, wanted, 0)
        return
    ref = Ref("league-open", key=await pending.keep(request, wanted))
    if when := await start_meant(request, start, ref, day_will_do=True):
        await open_at(request, ref._replace(number=when))


@actions.anywhere("league-open")
async def open_at(request: Request, ref: Ref) -> None:
    """Here the ref's number is when the season starts."""
    await _open(request, await pending.take(request, ref.key, Wanted), ref.number)


@actions.anywhere("league-join")
async def join(request: Request, ref: Ref) -> None:
    organiser = request.referee.activity(Leagues)
    await _joined(request, await organiser.join(request.guild, ref.number, request.user, request.name))


@actions.anywhere("league-next")
async def next_season(request: Request, ref: Ref) -> None:
    organiser = request.referee.activity(Leagues)
    await _joined(request, await organiser.next_season(request.guild, ref.number, request.user, request.name))


@actions.anywhere("league-leave")
async def leave(request: Request, ref: Ref) -> None:
    tr = request.tr
    league = await request.referee.activity(Leagues).leave(request.guild, ref.number, request.user)
    if league.status == "sign-up":
        await request.show(tr("You are no longer signed up."))
    else:
        await request.show(
            tr("You get no new table until you press Join. Please finish the games that you have.")
        )


@actions.anywhere("league-start")
async def start(request: Request, ref: Ref) -> None:
    if request.user != (await _league(request, ref)).host and not request.is_moderator:
        raise Refusal("host-only")
    await request.referee.activity(Leagues).start_now(request.guild, ref.number)
    await request.show(request.tr("Done."))


@actions.anywhere("league-standings")
async def show_standings(request: Request, ref: Ref, at: Page) -> None:
    league, page = await _league(request, ref), at.page
    if league.status == "cancelled":
        await request.show(posts.progress(request.tr, league))
        return
    is_moderator, hall = request.is_moderator, await request.referee.mailbox(league.mailbox)
    # Not from a game's thread, where players look the standings up.
    may_move = hall.channel != request.channel and isinstance(request.interaction.channel, TextChannel)
    shown = partial(standings.screen, is_moderator=is_moderator, may_move=may_move)
    await request.show(
        await asyncio.to_thread(shown, request.tr, league, request.user, page, request.referee.clock())
    )


@actions.anywhere("league-rules")
async def show_rules(request: Request, ref: Ref) -> None:
    await request.show(paged(request.tr, posts.rules(request.tr, await _league(request, ref)), ref))


@actions.anywhere("league-export")
async def export(request: Request, ref: Ref) -> None:
    tr, league = request.tr, await _league(request, ref)
    file = Attachment(f"league-{league.id}.csv", await asyncio.to_thread(standings.as_csv, tr, league))
    await request.show(Screen(club.league_title(tr, league), files=[file]))


@actions.anywhere("league-ask")
@actions.anywhere("league-rule")
async def moderate(request: Request, ref: Ref, ruling: standings.Ruling) -> None:
    """It asks first."""
    tr, league, organiser = request.tr, await _league(request, ref), request.referee.activity(Leagues)
    what, number = ruling.what, ruling.about
    if not request.is_moderator and not (what == "end" and league.may_call_off(request.user)):
        raise Refusal("moderators-only")
    if what == "remove" and number in range(len(league.entrants)):
        name = escape(club.entrant_names(tr, league)[number])
        question = tr("Remove {name} from this season? Their opponents keep their points.", name=name)
        act = partial(organiser.remove, request.guild, league.id, number)
    elif what == "void":
        question = tr(
            "Void game #{n}? It is taken out of ratings and statistics, and is a draw in the standings.",
            n=number,
        )
        act = partial(organiser.void, request.guild, league.id, number)
    elif what == "end":
        question = tr("End the season now, with the standings as they are?")
        act = partial(organiser.end, request.guild, league.id)
    elif what == "move":
        question = tr("Move the league's message, and its rounds to come, to this channel?")
        act = partial(organiser.move, request.guild, league.id, await venue_of(request))
    else:
        raise Refusal("stale")
    if ref.action == "league-rule":
        await act()
        await show_standings(request, ref, Page())
    else:
        sure = button(tr("Confirm"), ref._replace(action="league-rule"), ButtonStyle.danger)
        await request.show(
            Screen(question, [[sure, button(tr("Back"), Ref("league-standings", number=league.id))]])
        )


async def _which_league(request: Request) -> None:
    tr, found = request.tr, await request.referee.activity(Leagues).latest(request.guild, PER_ROW)
    mailboxes = [await request.referee.mailbox(league.mailbox) for league in found]
    found = [
        league
        for league, mailbox in zip(found, mailboxes, strict=True)
        if privacy.may_see(request, mailbox) or league.number_of(request.user) is not None
    ]
    if not found:
        raise Problem(tr("This server has no league yet. `/league new` opens one."))
    if len(found) == 1:
        await show_standings(request, Ref("league-standings", number=found[0].id), Page())
        return
    buttons = [
        button(
            club.plain_league_title(tr, each), Ref("league-standings", number=each.id), ButtonStyle.primary
        )
        for each in found
    ]
    await request.show(Screen(tr("Which do you mean?"), chunks(buttons, PER_ROW)))


class LeagueCommands(
    Feature, commands.GroupCog, name="league", description=tr_later("Seasons that run themselves")
):
    actions = actions
    in_servers_only = True

    @app_commands.command(description=tr_later("Open sign-ups for a season"))
    @app_commands.describe(
        game=tr_later("Which game"),
        pace=tr_later("How fast it is played"),
        seats=tr_later("How many sit at a table; 4 if you leave it out"),
        rounds=tr_later("How many games each plays; 4 if you leave it out"),
        name=tr_later("A name for the league, which its tables carry too"),
        start=tr_later("When the season starts, such as Monday or 3 January 18:00"),
        edition=tr_later("Which set of numbers and rules"),
        repeat=tr_later("Open the next season whenever one ends"),
    )
    @app_commands.choices(
        game=[*option_values.games(), app_commands.Choice(name=tr_later("Both games"), value=BOTH)],
        pace=option_values.paces(),
    )
    @app_commands.autocomplete(edition=suggest_editions)
    async def new(
        self,
        interaction: Interaction,
        game: str,
        pace: str | None = None,
        seats: app_commands.Range[int, 2, 5] = 4,
        rounds: app_commands.Range[int, 1, 12] = 4,
        name: app_commands.Range[str, 1, 32] | None = None,
        start: app_commands.Range[str, 1, 60] | None = None,
        edition: app_commands.Range[str, 1, 100] | None = None,
        repeat: bool = False,
    ) -> None:
        wanted = Wanted(game, option_values.pace(pace), seats, rounds, name or "", edition, repeat)
        await answer(interaction, lambda request: _new(request, wanted, (start or "").strip()[:60]))

    @app_commands.command(description=tr_later("The league's table, with your own row"))
    async def standings(self, interaction: Interaction) -> None:
        await answer(interaction, _which_league, in_one=True)
