"""Calling a game night, and the buttons on its card."""

from discord import app_commands
from msgspec import Struct
from msgspec.structs import replace

from cogs.features.night import looking, moving
from cogs.features.night.actions import actions, hosted
from cogs.messages import wording
from cogs.messages.arguments import Arguments
from cogs.messages.button_ids import Ref
from cogs.messages.screens import moment
from cogs.ui import option_values, pending
from cogs.ui.answering import answer
from cogs.ui.bot import Interaction
from cogs.ui.feature import Feature
from cogs.ui.new_tables import kept_editions, suggest_editions, table_language, venue_of
from cogs.ui.request import Problem, Request
from cogs.ui.times.asking import NOW, start_meant
from cogs.ui.welcome import welcome
from cogs.ui.zones.asking import zone_of
from engine.games import KEYS, game_named
from model.nights import Guest, Night
from referee.club import nights
from referee.club.nights import Nights
from referee.refusal import Refusal
from render.i18n.catalogue import tr_later

MOST_ROUNDS = 5


class Called(Arguments, frozen=True):
    game: str = ""
    rounds: int = 1
    weekly: bool = False
    seats: int = 0
    edition: str = ""
    """The key of what is pending, since an edition's name may be longer than a button takes."""


class EditionName(Struct):
    name: str


@actions.anywhere("night-call")
async def call_night(request: Request, ref: Ref, called: Called) -> None:
    """The ref's number is the time that it starts."""
    tr, now = request.tr, request.referee.clock()
    game, rounds, weekly = called.game, called.rounds, called.weekly
    if game not in KEYS:
        raise Refusal("stale")
    nights.check_time(ref.number, now)
    edition = (await pending.take(request, called.edition, EditionName)).name if called.edition else None
    night = Night(
        guild=request.guild,
        host=request.user,
        game=game,
        rounds=max(1, min(rounds, MOST_ROUNDS)),
        language=await table_language(request),
        starts_at=ref.number,
        table_size=called.seats if called.seats in game_named(game).seats else 0,
        editions=await kept_editions(request, [game], edition),
        waiting=[Guest(request.user, request.name)],
    )
    own_zone = await zone_of(request)
    night.weekly = nights.weekly_from(night.starts_at, own_zone or "UTC") if weekly else None
    await request.referee.activity(Nights).announce(night, await venue_of(request))
    when = f"{moment(night.starts_at)} ({moment(night.starts_at, 'F')})"
    text = tr("Sign-ups are open, and you are in. Tables start {when}.", when=when)
    if weekly and not own_zone:
        text += " " + tr("You have set no time zone, so the series keeps to UTC when your clocks change.")
    await welcome(request, text)


async def _night(request: Request, called: Called, at: str, edition: str | None) -> None:
    if not called.game:
        raise Problem(
            request.tr("Say which game the night is for, too. `/night` alone lists this server's nights.")
        )
    if edition:
        called = replace(called, edition=await pending.keep(request, EditionName(edition)))
    ref, starts = Ref("night-call", key=called.key), round(request.referee.clock() + nights.SIGN_UP)
    if when := starts if at.lower() in ("", *NOW) else await start_meant(request, at, ref):
        await call_night(request, ref._replace(number=when), called)


async def _reschedule(request: Request, which: str, called: Called, at: str, edition: str | None) -> None:
    if edition or called.seats or called.rounds > 1:
        raise Problem(
            request.tr(
                "Only the time and the channel of a night can be moved. To change more, call it off and"
                " call another."
            )
        )
    await moving.typed(request, which, at, weekly=called.weekly)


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
    night = await hosted(request, ref.number)
    await request.referee.activity(Nights).decide(request.guild, night.id, ref.action.removeprefix("night-"))
    await request.show(request.tr("Done."))


class GameNight(Feature):
    actions = actions
    in_servers_only = True

    @app_commands.command(description=tr_later("Call a game night, move one, or see this server's nights"))
    @app_commands.describe(
        game=tr_later("Which game"),
        at=tr_later("When, such as 20:00 or Friday 8pm; leave it out for now"),
        rounds=tr_later("How many games each plays; with more than one, the night has one winner"),
        weekly=tr_later("Repeat it every week, at the same time"),
        seats=tr_later("How many sit at a table; up to 5 if you leave it out"),
        edition=tr_later("Which set of numbers and rules"),
        reschedule=tr_later("A night of yours, to move to another time or to this channel"),
    )
    @app_commands.choices(game=option_values.games())
    @app_commands.autocomplete(edition=suggest_editions, reschedule=moving.suggest_nights)
    async def night(
        self,
        interaction: Interaction,
        game: str | None = None,
        at: app_commands.Range[str, 1, 60] | None = None,
        rounds: app_commands.Range[int, 1, 5] = 1,
        weekly: bool = False,
        seats: app_commands.Range[int, 2, 5] | None = None,
        edition: app_commands.Range[str, 1, 100] | None = None,
        reschedule: str | None = None,
    ) -> None:
        called, when = Called(game or "", rounds, weekly, seats or 0), (at or "").strip()[:60]
        if reschedule:
            await answer(interaction, lambda request: _reschedule(request, reschedule, called, when, edition))
        elif called != Called() or when or edition:
            await answer(interaction, lambda request: _night(request, called, when, edition))
        else:
            await answer(interaction, looking.list_nights, in_one=True)
