"""Opening a league, and its buttons. A button's number is the league's."""

import asyncio
from functools import partial

from discord import ButtonStyle, TextChannel, app_commands
from discord.ext import commands

from cogs.features.league import posts, standings
from cogs.messages import club
from cogs.messages.arguments import Page
from cogs.messages.button_ids import Ref
from cogs.messages.screens import PER_ROW, Attachment, Screen, button, moment, paged
from cogs.ui import option_values, privacy
from cogs.ui.answering import answer
from cogs.ui.bot import Interaction
from cogs.ui.feature import Actions, Feature
from cogs.ui.new_tables import table_language, venue_of
from cogs.ui.request import Problem, Request
from cogs.ui.welcome import welcome
from engine.games import game_named
from model.contests import Entrant
from model.leagues import League
from referee.club import leagues
from referee.club.leagues import Leagues
from referee.refusal import Refusal
from render.i18n.catalogue import tr_later
from render.words.safety import escape

actions = Actions()


async def _league(request: Request, ref: Ref) -> League:
    return await request.referee.activity(Leagues).find(request.guild, ref.number)


async def _joined(request: Request, league: League) -> None:
    tr = request.tr
    if league.status == "sign-up":
        text = tr(
            "You are in. The first round starts {when}, and I will ping you at your table.",
            when=moment(league.starts_at),
        )
    else:
        text = tr("You are in from the next round. I will ping you at your table.")
    await welcome(request, text)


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
    await request.show(await asyncio.to_thread(shown, request.tr, league, request.user, page))


@actions.anywhere("league-rules")
async def show_rules(request: Request, ref: Ref) -> None:
    await request.show(paged(request.tr, posts.rules(request.tr, await _league(request, ref)), ref))


@actions.anywhere("league-export")
async def export(request: Request, ref: Ref) -> None:
    tr, league = request.tr, await _league(request, ref)
    file = Attachment(f"league-{league.id}.csv", await asyncio.to_thread(standings.as_csv, tr, league))
    await request.show(Screen(posts.title(tr, league), files=[file]))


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
        question = tr("Void game #{n}? It then counts as a draw.", n=number)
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
        button(posts.title(tr, each), Ref("league-standings", number=each.id), ButtonStyle.primary)
        for each in found
    ]
    await request.show(Screen(tr("Which do you mean?"), [buttons[:PER_ROW]]))


class LeagueCommands(
    Feature, commands.GroupCog, name="league", description=tr_later("Seasons that run themselves")
):
    actions = actions

    @app_commands.command(description=tr_later("Open sign-ups for a season"))
    @app_commands.describe(
        game=tr_later("Which game"),
        pace=tr_later("How fast it is played"),
        seats=tr_later("How many sit at a table; 4 if you leave it out"),
        rounds=tr_later("How many games each plays; 4 if you leave it out"),
    )
    @app_commands.choices(game=option_values.games(), pace=option_values.paces())
    async def new(
        self,
        interaction: Interaction,
        game: str,
        pace: str | None = None,
        seats: app_commands.Range[int, 2, 5] = 4,
        rounds: app_commands.Range[int, 1, 12] = 4,
    ) -> None:
        async def work(request: Request) -> None:
            chosen = option_values.pace(pace) or (await request.referee.server(request.guild)).pace
            league = League(
                guild=request.guild,
                host=request.user,
                game=game_named(game).key,
                language=await table_language(request),
                starts_at=0,
                rounds=rounds,
                entrants=[Entrant(request.user, request.name)],
                pace=chosen,
                table_size=seats,
                round_length=leagues.ROUND_LENGTH[chosen],
            )
            await request.referee.activity(Leagues).announce(league, await venue_of(request))
            await _joined(request, league)

        await answer(interaction, work)

    @app_commands.command(description=tr_later("The league's table, with your own row"))
    async def standings(self, interaction: Interaction) -> None:
        await answer(interaction, _which_league, in_one=True)
