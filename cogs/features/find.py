"""/game find, and being told of new lobbies."""

from discord import ButtonStyle

from cogs.messages import wording
from cogs.messages.arguments import Arguments, SeatNumber
from cogs.messages.button_ids import Ref
from cogs.messages.screens import PER_ROW, Item, Outgoing, Screen, button, clip, page_of
from cogs.ui import privacy, slash
from cogs.ui.bot import Bot, Interaction
from cogs.ui.feature import Actions, Feature, game_command
from cogs.ui.request import Request
from cogs.ui.zones.asking import zone_menu
from engine.games import KEYS
from model.mailboxes import Mailbox
from model.posts import LobbyCall
from referee import finding
from referee.club.lobby_calls import LobbyCalls
from referee.sitting import Sitting
from referee.tables import seats
from render.i18n.catalogue import LANGUAGES, Translator, tr_later, translator
from render.words.safety import escape

actions = Actions()


class Wish(Arguments, frozen=True):
    game: str = ""
    pace: str = ""


def _terms(tr: Translator, sitting: Sitting) -> str:
    table = sitting.table
    if table.status == "lobby":
        most = table.size or sitting.game.seats[-1]
        room = tr("{taken} of {n} seats taken", taken=len(table.seats), n=most)
    else:
        room = tr("a free seat in a game under way")
    return " · ".join([wording.pace_name(tr, table.pace), room, LANGUAGES[table.language]])


def _join(request: Request, sitting: Sitting) -> Item:
    table = sitting.table
    ref = Ref.at(table, "join")
    if table.status != "lobby":
        ref = Ref("take", table.id, key=SeatNumber(seats.free_for(sitting, request.user)[0]).key)
    return button(
        request.tr("Join {game}", game=wording.plain_title(request.tr, table)), ref, ButtonStyle.primary
    )


@actions.anywhere("find")
async def find(request: Request, ref: Ref) -> None:
    tr, referee = request.tr, request.referee
    offered = await finding.open_to(referee, request.user, request.guild, request.channel)
    placed = [(sitting, await referee.mailbox(sitting.table.mailbox)) for sitting in offered]
    visible = [(sitting, mailbox) for sitting, mailbox in placed if privacy.may_see(request, mailbox)]
    shown, turns = page_of(tr, visible, PER_ROW, ref)
    lines = [tr("**Games that you can join**") if shown else tr("No game here has a seat for you just now.")]
    for sitting, mailbox in shown:
        table = sitting.table
        names = wording.plain_names(tr, table)
        who = escape(clip(tr.join(names[seat] for seat in table.people), 70))
        lines.append(f"- {wording.linked_title(tr, table, mailbox)} · {_terms(tr, sitting)} · {who}")
    more = [button(tr("Open a new game"), Ref("new")), button(tr("Tell me of new lobbies"), Ref("wishes"))]
    await request.show(Screen("\n".join(lines), [[_join(request, each) for each, _ in shown], turns, more]))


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

    @game_command(description=tr_later("Lobbies and free seats that you can join"))
    async def find(self, interaction: Interaction) -> None:
        await slash.command(interaction, "find", in_one=True)
