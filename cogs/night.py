"""/night: an evening of live tables."""

import asyncio

from discord import app_commands
from discord.ext import commands

from chasqui.cogs import choices, dates, lobby, routing, wording
from chasqui.cogs.away import which_moment
from chasqui.cogs.call import Call, Interaction, Problem
from chasqui.cogs.routing import anywhere
from chasqui.cogs.screens import Ref, moment
from chasqui.cogs.settings import welcome
from chasqui.db.nights import Guest, Night
from chasqui.referee import nights
from chasqui.referee.refusal import Refusal
from chasqui.render.i18n.catalogue import mark
from chasqui.render.words.safety import quote
from engine.clocks import DAY
from engine.games import KEYS

FURTHEST = 60 * DAY


@anywhere("night-call")
async def call_night(call: Call, ref: Ref) -> None:
    """The key is the game, and the version the time that it starts."""
    tr, now = call.tr, call.referee.clock()
    if ref.key not in KEYS or ref.version <= now:
        raise Refusal("stale")
    if ref.version > now + FURTHEST:
        raise Problem(tr("A game night can be at most {n} days away.", n=FURTHEST // DAY))
    night = Night(
        guild=call.guild,
        host=call.user,
        game=ref.key,
        language=await lobby.table_language(call),
        starts_at=ref.version,
        waiting=[Guest(call.user, call.name)],
        threaded=lobby.gets_thread(call),
    )
    await nights.call(call.referee, night, call.channel)
    await welcome(
        call, tr("Sign-ups are open, and you are in. Tables start {when}.", when=moment(night.starts_at))
    )


async def _night(call: Call, game: str, at: str) -> None:
    tr, now, ref = call.tr, call.referee.clock(), Ref("night-call", key=game)
    if at.lower() in ("", "now", "ahora", "jetzt"):
        await call_night(call, ref._replace(version=round(now + nights.SIGN_UP)))
        return
    person, server = await call.store.people.person(call.user), await call.store.people.server(call.guild)
    zone = person.zone or server.zone
    moments = await asyncio.to_thread(dates.read_moments, at, now, zone or "UTC", whole_days=False)
    if not moments:
        raise Problem(
            tr(
                "I cannot read {text} as a time to come. Try “20:00”, “Friday 8pm” or “in 2 hours”.",
                text=quote(at),
            )
        )
    elsewhere = await asyncio.to_thread(dates.read_moments, at, now, "Etc/GMT-1", whole_days=False)
    if not zone and elsewhere != moments:
        question = tr(
            "You have set no time zone, so this is in UTC. Is it right? If not, set one with `/settings`."
        )
        await call.show(which_moment(call, question, moments, "UTC", ref))
    elif len(moments) > 1:
        await call.show(which_moment(call, tr("Which do you mean?"), moments, zone or "UTC", ref))
    else:
        await call_night(call, ref._replace(version=round(moments[0])))


async def _night_meant(call: Call, ref: Ref) -> Night:
    night = await call.store.nights.load(ref.version)
    if night is None or night.guild != call.guild:
        raise Refusal("no-such-game")
    return night


@anywhere("night-join")
async def sign_up(call: Call, ref: Ref) -> None:
    tr, night = call.tr, await _night_meant(call, ref)
    if table := await nights.sign_up(call.referee, night.id, Guest(call.user, call.name)):
        address = wording.address(await call.store.outbox.place(table.place))
        await welcome(call, tr("A seat was free, and is yours: {address}", address=address))
    else:
        await welcome(call, tr("You are signed up. I will ping you at your table."))


@anywhere("night-leave")
async def withdraw(call: Call, ref: Ref) -> None:
    await nights.withdraw(call.referee, (await _night_meant(call, ref)).id, call.user)
    await call.show(call.tr("You are no longer signed up."))


@anywhere("night-start")
@anywhere("night-cancel")
async def decide(call: Call, ref: Ref) -> None:
    night = await _night_meant(call, ref)
    if call.user != night.host and not call.is_moderator:
        raise Refusal("host-only")
    await nights.decide(call.referee, night.id, start=ref.action == "night-start")
    await call.show(call.tr("Done."))


class Nights(commands.Cog):
    @app_commands.command(description=mark("Call a game night: live tables for everyone who signs up"))
    @app_commands.describe(
        game=mark("Which game"), at=mark("When, such as 20:00 or Friday 8pm; leave it out for now")
    )
    @app_commands.choices(game=choices.games())
    async def night(
        self, interaction: Interaction, game: str, at: app_commands.Range[str, 1, 60] | None = None
    ) -> None:
        await routing.answer(interaction, lambda call: _night(call, game, (at or "").strip()[:60]))
