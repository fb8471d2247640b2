"""/game find, and being told of new lobbies."""

from typing import NamedTuple

from discord import ButtonStyle

from cogs.messages import club, wording
from cogs.messages.arguments import Arguments, SeatNumber
from cogs.messages.button_ids import Ref
from cogs.messages.screens import PER_ROW, Item, Outgoing, Screen, button, clip, moment, page_of
from cogs.ui import privacy, slash
from cogs.ui.bot import Bot, Interaction
from cogs.ui.feature import Actions, Feature, game_command
from cogs.ui.request import Request
from cogs.ui.zones.asking import zone_menu
from engine.games import KEYS
from model.leagues import League
from model.mailboxes import Mailbox
from model.posts import LobbyCall
from referee import finding
from referee.club.leagues import Leagues
from referee.club.lobby_calls import LobbyCalls
from referee.club.nights import Nights
from referee.sitting import Sitting
from referee.tables import seats
from render.i18n.catalogue import LANGUAGES, Translator, tr_later, translator
from render.words.safety import escape

actions = Actions()


class Wish(Arguments, frozen=True):
    game: str = ""
    pace: str = ""


class _Opening(NamedTuple):
    line: str
    join: Item


def _terms(tr: Translator, sitting: Sitting, *, offered: bool = False) -> str:
    table = sitting.table
    if table.status == "lobby":
        most = table.size or sitting.game.seats[-1]
        room = tr("{taken} of {n} seats taken", taken=len(table.seats), n=most)
    else:
        room = tr("a seat that is offered to you") if offered else tr("a free seat in a game under way")
    return " · ".join([wording.pace_name(tr, table.pace), room, LANGUAGES[table.language]])


def _join(tr: Translator, what: str, ref: Ref) -> Item:
    return button(tr("Join {game}", game=what), ref, ButtonStyle.primary)


async def _tables(request: Request) -> list[_Opening]:
    """Seats that are offered to the asker come first."""
    tr, found = request.tr, list[_Opening]()
    for sitting in await finding.open_to(request.referee, request.user, request.guild, request.channel):
        table, mailbox = sitting.table, await request.referee.mailbox(sitting.table.mailbox)
        if not privacy.may_see(request, mailbox):
            continue
        free = seats.free_for(sitting, request.user)
        offered = [number for number in free if table.seats[number].offered_to == request.user]
        ref = (
            Ref("take", table.id, key=SeatNumber((offered or free)[0]).key) if free else Ref.at(table, "join")
        )
        names = wording.plain_names(tr, table)
        who = escape(clip(tr.join(names[seat] for seat in table.people), 70))
        line = " · ".join(
            [wording.linked_title(tr, table, mailbox), _terms(tr, sitting, offered=bool(offered)), who]
        )
        found.insert(
            0 if offered else len(found), _Opening(line, _join(tr, wording.plain_title(tr, table), ref))
        )
    return found


async def _contests(request: Request) -> list[_Opening]:
    tr, referee, found = request.tr, request.referee, []
    nights = await referee.activity(Nights).taking_entries(request.guild)
    for contest in (*nights, *await referee.activity(Leagues).taking_entries(request.guild)):
        mailbox = await referee.mailbox(contest.mailbox)
        if not contest.is_open_to(request.user) or not privacy.may_see(request, mailbox):
            continue
        if isinstance(contest, League):
            title, label = club.league_title(tr, contest), club.plain_league_title(tr, contest)
            action, pace = "league-join", contest.pace
        else:
            title = label = club.night_title(tr, contest)
            action, pace = "night-join", "live"
        when = (
            tr("starts {when}", when=moment(contest.starts_at))
            if contest.status == "sign-up"
            else tr("under way")
        )
        line = " · ".join([f"**{title}**", wording.pace_name(tr, pace), when, f"<#{mailbox.channel}>"])
        found.append(_Opening(line, _join(tr, label, Ref(action, number=contest.id))))
    return found


@actions.anywhere("find")
async def find(request: Request, ref: Ref) -> None:
    tr = request.tr
    shown, turns = page_of(tr, [*await _tables(request), *await _contests(request)], PER_ROW, ref)
    lines = [tr("**Games that you can join**") if shown else tr("No game here has a seat for you just now.")]
    lines += [f"- {each.line}" for each in shown]
    more = [button(tr("Open a new game"), Ref("new")), button(tr("Tell me of new lobbies"), Ref("wishes"))]
    await request.show(Screen("\n".join(lines), [[each.join for each in shown], turns, more]))


@actions.anywhere("wishes")
async def wishes(request: Request, ref: Ref, wish: Wish) -> None:
    """The ref's number is whether it is wanted."""
    tr, stored = request.tr, request.referee.activity(LobbyCalls).wishes
    if wish.game in KEYS and wish.pace in wording.PACES:
        await (stored.add if ref.number else stored.remove)(request.guild, wish.game, wish.pace, request.user)
    wanted, rows = await stored.of(request.guild, request.user), []
    for game in KEYS:
        title, row = wording.game_name(tr, game), []
        for pace in wording.PACES:
            on = (game, pace) in wanted
            label = f"{'✓ ' if on else ''}{title} · {wording.pace_name(tr, pace)}"
            style = ButtonStyle.success if on else ButtonStyle.secondary
            row.append(button(label, Ref("wishes", number=int(not on), key=Wish(game, pace).key), style))
        rows.append(row)
    lines = [
        tr(
            "**Which lobbies shall I tell you of?** Tap to switch one on or off. I ping you under the lobby,"
            " once a day at most, and never in your quiet hours."
        ),
        *(f"-# {wording.pace(tr, pace)}" for pace in wording.PACES),
    ]
    person, server = await request.referee.person(request.user), await request.referee.server(request.guild)
    if not (person.zone or server.zone or person.quiet):
        lines.append(tr("You have no quiet hours until I know your time zone."))
        rows.append([zone_menu(request)])
    await request.show(Screen("\n".join(lines), [*rows, [button(tr("Find a game"), Ref("find"))]]))


async def lobby_call(bot: Bot, post: LobbyCall, mailbox: Mailbox) -> Outgoing | None:
    sitting = await bot.referee.look(post.table)
    if not (users := await bot.referee.activity(LobbyCalls).audience(sitting, post)):
        return None
    table = sitting.table
    tr = translator(table.language)
    first_line = tr("**{game}** is looking for players.", game=wording.title(tr, table))
    lines = [f"{first_line} {_terms(tr, sitting)}", wording.mentions(tr, users)]
    buttons = [
        button(tr("Join"), Ref.at(table, "join"), ButtonStyle.primary),
        button(tr("Change what I am told of"), Ref("wishes")),
    ]
    return Outgoing(Screen("\n".join(lines), [buttons]), users)


class Find(Feature):
    actions = actions
    in_servers_only = True

    @game_command(description=tr_later("Lobbies, free seats, leagues and game nights that you can join"))
    async def find(self, interaction: Interaction) -> None:
        await slash.command(interaction, "find", in_one=True)
