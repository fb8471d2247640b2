"""/night: an evening of live tables."""

import asyncio

from discord import ButtonStyle, app_commands

from chasqui.cogs.messages import wording
from chasqui.cogs.messages.button_ids import Ref
from chasqui.cogs.messages.cards import standing
from chasqui.cogs.messages.screens import CONTENT, Outgoing, Screen, button, moment, pages
from chasqui.cogs.ui import option_values, router, typed_times
from chasqui.cogs.ui.bot import Interaction
from chasqui.cogs.ui.feature import Actions, Feature
from chasqui.cogs.ui.new_tables import table_language, venue_of
from chasqui.cogs.ui.request import Problem, Request
from chasqui.cogs.ui.times import welcome, which_moment
from chasqui.db.nights import Guest, Night
from chasqui.db.outbox import Place
from chasqui.db.posts import NightCard
from chasqui.referee.club import nights, ratings
from chasqui.referee.referee import Referee
from chasqui.referee.refusal import DOORS_CLOSE, Refusal
from chasqui.render import games
from chasqui.render.i18n.catalogue import Translator, mark, translator
from chasqui.render.words.safety import escape, quote
from engine.clocks import DAY
from engine.games import KEYS
from engine.table import Table

FURTHEST = 60 * DAY


actions = Actions()


@actions.anywhere("night-call")
async def call_night(request: Request, ref: Ref) -> None:
    """The key is the game, and the version the time that it starts."""
    tr, now = request.tr, request.referee.clock()
    if ref.key not in KEYS or ref.number <= now:
        raise Refusal("stale")
    if ref.number > now + FURTHEST:
        raise Problem(tr("A game night can be at most {n} days away.", n=FURTHEST // DAY))
    night = Night(
        guild=request.guild,
        host=request.user,
        game=ref.key,
        language=await table_language(request),
        starts_at=ref.number,
        waiting=[Guest(request.user, request.name)],
    )
    await nights.announce(request.referee, night, venue_of(request))
    await welcome(
        request, tr("Sign-ups are open, and you are in. Tables start {when}.", when=moment(night.starts_at))
    )


async def _night(request: Request, game: str, at: str) -> None:
    tr, now, ref = request.tr, request.referee.clock(), Ref("night-call", key=game)
    if at.lower() in ("", "now", "ahora", "jetzt"):
        await call_night(request, ref._replace(number=round(now + nights.SIGN_UP)))
        return
    person, server = await request.referee.person(request.user), await request.referee.server(request.guild)
    zone = person.zone or server.zone
    moments = await asyncio.to_thread(typed_times.read_moments, at, now, zone or "UTC", whole_days=False)
    if not moments:
        raise Problem(
            tr(
                "I cannot read {text} as a time to come. Try “20:00”, “Friday 8pm” or “in 2 hours”.",
                text=quote(at),
            )
        )
    elsewhere = await asyncio.to_thread(typed_times.read_moments, at, now, "Etc/GMT-1", whole_days=False)
    if not zone and elsewhere != moments:
        question = tr(
            "You have set no time zone, so this is in UTC. Is it right? If not, set one with `/settings`."
        )
        await request.show(which_moment(request, question, moments, "UTC", ref))
    elif len(moments) > 1:
        await request.show(which_moment(request, tr("Which do you mean?"), moments, zone or "UTC", ref))
    else:
        await call_night(request, ref._replace(number=round(moments[0])))


@actions.anywhere("night-join")
async def sign_up(request: Request, ref: Ref) -> None:
    tr, night = request.tr, await nights.night_in(request.referee, request.guild, ref.number)
    if table := await nights.sign_up(request.referee, night.id, Guest(request.user, request.name)):
        address = wording.address(await request.referee.place(table.place))
        await welcome(request, tr("A seat was free, and is yours: {address}", address=address))
    else:
        await welcome(request, tr("You are signed up. I will ping you at your table."))


@actions.anywhere("night-leave")
async def withdraw(request: Request, ref: Ref) -> None:
    await nights.withdraw(
        request.referee, (await nights.night_in(request.referee, request.guild, ref.number)).id, request.user
    )
    await request.show(request.tr("You are no longer signed up."))


@actions.anywhere("night-start")
@actions.anywhere("night-cancel")
async def decide(request: Request, ref: Ref) -> None:
    night = await nights.night_in(request.referee, request.guild, ref.number)
    if request.user != night.host and not request.is_moderator:
        raise Refusal("host-only")
    await nights.decide(request.referee, night.id, start=ref.action == "night-start")
    await request.show(request.tr("Done."))


def _table_lines(tr: Translator, table: Table, place: Place, longest_name: int) -> list[str]:
    names = [escape(name[:longest_name]) for name in wording.plain_names(tr, table)]
    if table.result:
        places, scores = ratings.places(table.result), table.result.scores
        order = sorted(range(len(names)), key=places.__getitem__)
        told = " · ".join(
            f"{'🏆' if places[s] == 1 else f'{places[s]}.'} {names[s]} {scores[s]}" for s in order
        )
    else:
        told = f"{standing(tr, table)} {', '.join(names)}"
    return [f"<#{place.spot}> {told}"]


async def card(referee: Referee, post: NightCard, place: Place) -> Outgoing:
    night = await nights.night_in(referee, place.guild, post.night)
    tr = translator(night.language)
    head = "## " + tr("Game night: {game}", game=games.narrator(night.game, tr).title())
    ref = Ref("", number=night.id)
    if night.status == "cancelled":
        return Outgoing(Screen(f"{head}\n{tr('This game night is closed.')}"))
    buttons = [
        button(tr("Sign up"), ref._replace(action="night-join"), ButtonStyle.primary),
        button(tr("Withdraw"), ref._replace(action="night-leave")),
    ]
    tables = [(t, await referee.place(t.place)) for t in await nights.tables_of(referee, night)]
    if night.status == "sign-up":
        lead = tr(
            "Tables start {when}, at {time}.", when=moment(night.starts_at), time=moment(night.starts_at, "f")
        )
        buttons += [
            button(tr("Start now"), ref._replace(action="night-start"), ButtonStyle.success),
            button(tr("Call it off"), ref._replace(action="night-cancel"), ButtonStyle.danger),
        ]
    elif any(table.is_open for table, _ in tables):
        doors = moment(night.starts_at + DOORS_CLOSE, "t")
        lead = tr("**Standings so far.** Late-comers can sign up until {time}.", time=doors)
    else:
        lead = tr("**Final standings.**")
    # It stays one message, however many come: names get shorter before any table is left out.
    for longest in (32, 12, 6):
        lines = [head, lead, *(line for t, place in tables for line in _table_lines(tr, t, place, longest))]
        if night.waiting:
            waiting = ", ".join(escape(guest.name[:longest]) for guest in night.waiting)
            lines.append(tr("Signed up ({n}): {names}", n=len(night.waiting), names=waiting))
        if len(pages(lines, CONTENT)) == 1:
            break
    return Outgoing(Screen("\n".join(lines), [buttons]))


class GameNight(Feature):
    actions = actions

    @app_commands.command(description=mark("Call a game night: live tables for everyone who signs up"))
    @app_commands.describe(
        game=mark("Which game"), at=mark("When, such as 20:00 or Friday 8pm; leave it out for now")
    )
    @app_commands.choices(game=option_values.games())
    async def night(
        self, interaction: Interaction, game: str, at: app_commands.Range[str, 1, 60] | None = None
    ) -> None:
        await router.answer(interaction, lambda request: _night(request, game, (at or "").strip()[:60]))
