"""Calling a game night, and the buttons on its card."""

from datetime import datetime
from zoneinfo import ZoneInfo

from discord import app_commands

from cogs.features.night import posts
from cogs.messages import wording
from cogs.messages.arguments import Arguments
from cogs.messages.button_ids import Ref
from cogs.messages.screens import moment, paged
from cogs.ui import option_values
from cogs.ui.answering import answer
from cogs.ui.bot import Interaction
from cogs.ui.feature import Actions, Feature
from cogs.ui.new_tables import table_language, venue_of
from cogs.ui.request import Problem, Request
from cogs.ui.times.asking import NOW, start_meant
from cogs.ui.welcome import welcome
from cogs.ui.zones.asking import zone_of
from engine.games import KEYS
from model.clocks import DAY
from model.nights import Guest, Night, Weekly
from referee.club import nights
from referee.club.nights import FURTHEST, Nights
from referee.refusal import Refusal
from render.i18n.catalogue import tr_later

MOST_ROUNDS = 5


actions = Actions()


class Called(Arguments, frozen=True):
    game: str = ""
    rounds: int = 1
    weekly: bool = False


@actions.anywhere("night-call")
async def call_night(request: Request, ref: Ref, called: Called) -> None:
    """The ref's number is the time that it starts."""
    tr, now = request.tr, request.referee.clock()
    game, rounds, weekly = called.game, called.rounds, called.weekly
    if game not in KEYS or ref.number <= now:
        raise Refusal("stale")
    if ref.number > now + FURTHEST:
        raise Problem(tr("A game night can be at most {n} days away.", n=FURTHEST // DAY))
    night = Night(
        guild=request.guild,
        host=request.user,
        game=game,
        rounds=max(1, min(rounds, MOST_ROUNDS)),
        language=await table_language(request),
        starts_at=ref.number,
        waiting=[Guest(request.user, request.name)],
    )
    own_zone = await zone_of(request)
    if weekly:
        zone = own_zone or "UTC"
        local = datetime.fromtimestamp(night.starts_at, ZoneInfo(zone)).replace(tzinfo=None)
        night.weekly = Weekly(zone, local.isoformat())
    await request.referee.activity(Nights).announce(night, await venue_of(request))
    when = f"{moment(night.starts_at)} ({moment(night.starts_at, 'F')})"
    text = tr("Sign-ups are open, and you are in. Tables start {when}.", when=when)
    if weekly and not own_zone:
        text += " " + tr("You have set no time zone, so the series keeps to UTC when your clocks change.")
    await welcome(request, text)


async def _night(request: Request, called: Called, at: str) -> None:
    ref, starts = Ref("night-call", key=called.key), round(request.referee.clock() + nights.SIGN_UP)
    if when := starts if at.lower() in ("", *NOW) else await start_meant(request, at, ref):
        await call_night(request, ref._replace(number=when), called)


@actions.anywhere("night-join")
async def sign_up(request: Request, ref: Ref) -> None:
    tr, guest = request.tr, Guest(request.user, request.name)
    if table := await request.referee.activity(Nights).sign_up(request.guild, ref.number, guest):
        address = wording.address(await request.referee.mailbox(table.mailbox))
        await welcome(request, tr("A seat was free, and is yours: {address}", address=address))
    else:
        await welcome(request, tr("You are signed up. I will ping you at your table."))


@actions.anywhere("night-leave")
async def withdraw(request: Request, ref: Ref) -> None:
    await request.referee.activity(Nights).withdraw(request.guild, ref.number, request.user)
    await request.show(request.tr("You are no longer signed up."))


@actions.anywhere("night-start")
@actions.anywhere("night-skip")
@actions.anywhere("night-cancel")
async def decide(request: Request, ref: Ref) -> None:
    organiser = request.referee.activity(Nights)
    night = await organiser.find(request.guild, ref.number)
    if request.user != night.host and not request.is_moderator:
        raise Refusal("host-only")
    await organiser.decide(request.guild, night.id, ref.action.removeprefix("night-"))
    await request.show(request.tr("Done."))


@actions.anywhere("night-tables")
async def all_tables(request: Request, ref: Ref) -> None:
    night = await request.referee.activity(Nights).find(request.guild, ref.number)
    lines = await posts.every_table(request.tr, request.referee, night, request.user)
    await request.show(paged(request.tr, lines, ref))


class GameNight(Feature):
    actions = actions

    @app_commands.command(description=tr_later("Call a game night: live tables for everyone who signs up"))
    @app_commands.describe(
        game=tr_later("Which game"),
        at=tr_later("When, such as 20:00 or Friday 8pm; leave it out for now"),
        rounds=tr_later("How many games each plays; with more than one, the night has one winner"),
        weekly=tr_later("Repeat it every week, at the same time"),
    )
    @app_commands.choices(game=option_values.games())
    async def night(
        self,
        interaction: Interaction,
        game: str,
        at: app_commands.Range[str, 1, 60] | None = None,
        rounds: app_commands.Range[int, 1, 5] = 1,
        weekly: bool = False,
    ) -> None:
        called = Called(game, rounds, weekly)
        await answer(interaction, lambda request: _night(request, called, (at or "").strip()[:60]))
