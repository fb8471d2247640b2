"""/game list and its daily digest, /game here and /game export."""

from contextlib import suppress

from babel.units import format_unit
from discord import ButtonStyle

from cogs.messages import cards, wording
from cogs.messages.button_ids import Ref
from cogs.messages.game_log import log_lines
from cogs.messages.holidays import holiday_lines
from cogs.messages.screens import (
    CONTENT,
    PER_ROW,
    Attachment,
    Outgoing,
    Screen,
    button,
    moment,
    page_of,
    pages,
)
from cogs.ui import slash
from cogs.ui.bot import Bot, Interaction
from cogs.ui.feature import Actions, Feature, game_command
from cogs.ui.new_tables import venue_of
from cogs.ui.next_game import way_to
from cogs.ui.reach import require_server, shows_here
from cogs.ui.request import Problem, Request
from model.clocks import HOUR, MINUTE
from model.errors import Unreadable
from model.mailboxes import Mailbox
from model.posts import Digest
from model.table import Table
from referee import delivery_faults, export, finding, openings
from referee.club.digests import Digests
from referee.referee import Referee
from referee.sitting import Sitting
from referee.time import seat_clocks
from render.i18n.catalogue import Translator, tr_later, translator

actions = Actions()


def _progress(tr: Translator, sitting: Sitting, seat: int) -> list[str]:
    """The round, and where the seat would stand if the game ended now, as far as it may know."""
    if sitting.table.status != "running":
        return []
    narrator, view = wording.narrator(tr, sitting.table), sitting.view(seat)
    scores = [sitting.game.score_now(view, other) for other in range(len(sitting.table.seats))]
    standing, own = narrator.score_now(view, seat), scores[seat]
    if own is not None and None not in scores:
        place = 1 + sum((score or 0) > own for score in scores)
        text = tr_later("place {place} of {n}, {score}")
        if scores.count(own) > 1:
            text = tr_later("joint place {place} of {n}, {score}")
        standing = tr(text, place=place, n=len(scores), score=standing)
    return [narrator.headline(view), standing]


def _state(tr: Translator, sitting: Sitting, seat: int) -> str:
    table = sitting.table
    if seat in table.waiting_for(sitting.now):
        told = [tr("**Your turn.**")]
    elif table.to_act:
        told = [tr("Waiting for {names}.", names=wording.listed(tr, table, table.to_act))]
    else:
        return cards.standing(tr, table) + (
            f" {tr(wording.TROUBLES[table.trouble])}" if table.trouble else ""
        )
    if table.seats[seat].held:
        told.append(tr("The computer keeps your seat until you press Play."))
    if table.trouble:
        told.append(tr(wording.TROUBLES[table.trouble]))
    elif table.paused:
        told.append(tr("Paused."))
    elif deadline := seat_clocks.deadline(sitting, seat):
        told.append(tr("Time runs out {when}.", when=moment(deadline)))
    elif table.pace != "relaxed" and not table.is_absent(seat, sitting.now):
        # Rounded down, since nobody must count on time that they have not.
        unit, seconds = ("minute", MINUTE) if table.pace == "live" else ("hour", HOUR)
        span = format_unit(int(table.seats[seat].bank // seconds), f"duration-{unit}", locale=tr.language)
        told.append(tr("You have {span} in hand.", span=span))
    return " ".join(told)


async def _line(tr: Translator, referee: Referee, table: Table, user: int) -> str:
    sitting, parts = await referee.sitting(table), []
    seat = sitting.seat_of(user)
    with suppress(Unreadable):
        parts = _progress(tr, await referee.look(table.id), seat)
    title = wording.linked_title(tr, table, await referee.mailbox(table.mailbox))
    return "- " + " · ".join(filter(None, [title, *parts, _state(tr, sitting, seat)]))


@actions.anywhere("list")
async def list_games(request: Request, ref: Ref) -> None:
    tr, referee, user = request.tr, request.referee, request.user
    waiting = {each.table.id: each.table for each in await finding.waiting_for(referee, user)}
    others = [table for table in await finding.played_by(referee, user) if table.id not in waiting]
    others.sort(key=lambda table: table.status == "lobby")
    tables, turns = page_of(
        tr, [t for t in (*waiting.values(), *others) if shows_here(request, t)], PER_ROW, ref
    )
    holiday = holiday_lines(tr, await referee.person(user), referee.clock())
    if not tables:
        text = "\n".join([tr("You are in no game. `/game new` starts one."), *holiday])
        await request.show(Screen(text, [[button(tr("Find a game"), Ref("find"))] if request.guild else []]))
        return
    play = [
        await way_to(request, table, tr("Play {game}", game=wording.plain_title(tr, table)))
        for table in tables
        if table.id in waiting or table.seats[table.seat_of(user) or 0].held
    ]
    lines = [await _line(tr, referee, table, user) for table in tables]
    await request.show(Screen("\n".join([*holiday, *lines]), [play, turns]))


async def digest(bot: Bot, post: Digest, mailbox: Mailbox) -> Outgoing | None:
    referee, user = bot.referee, -mailbox.id
    digests = referee.activity(Digests)
    if not (language := await digests.language_of(user)) or not (games := await digests.games_for(user)):
        return None
    tr, deadline = translator(language), seat_clocks.deadline(games[0], games[0].seat_of(user))
    first_line = tr.plural("{n} game is waiting for you.", "{n} games are waiting for you.", len(games))
    if deadline:
        first_line += " " + tr("The first clock runs out {when}.", when=moment(deadline))
    more = tr("`/game list` has the rest.")
    first, *rest = pages(
        [first_line, *[await _line(tr, referee, each.table, user) for each in games]], CONTENT - len(more) - 1
    )
    stop = button(tr("Remind me game by game"), Ref("no-digest"))
    routine = games[0].table.routine(games[0].seat_of(user))
    silent = routine.next_awake(games[0].now) > games[0].now
    play = [
        button(
            tr("Play {game}", game=wording.plain_title(tr, each.table)),
            Ref.at(each.table, "play"),
            ButtonStyle.primary,
        )
        for each in games[:PER_ROW]
    ]
    return Outgoing(Screen(f"{first}\n{more}" if rest else first, [play, [stop]]), silent=silent)


@actions.at_table("export", players_only=False, looks_back=True)
async def export_game(request: Request, sitting: Sitting, ref: Ref) -> None:
    tr, table = request.tr, sitting.table
    sitting.require_started()
    name = f"{table.game}-{table.id}"
    if table.is_open:
        lines = log_lines(tr, sitting, await request.referee.log(table.id), plain=True)
        text = tr("The game goes on, so this is only its public log.")
        file = Attachment(f"{name}.txt", "\n".join([*lines, ""]).encode())
    else:
        text = tr("The game's record. `chasqui-bot replay` reads it.")
        file = Attachment(f"{name}.json", await export.record_of(request.referee, sitting))
    await request.show(Screen(text, files=[file]))


async def _games_to_move(request: Request) -> list[Table]:
    return await slash.stranded_first(request, await slash.candidates(request), broken_too=False)


@actions.at_table("here", players_only=False, finder=_games_to_move)
async def move_here(request: Request, sitting: Sitting, ref: Ref) -> None:
    if sitting.table.guild:
        require_server(request)
    if not (request.is_moderator and sitting.table.trouble):
        sitting.seat_of(request.user)
    mailbox = await request.referee.mailbox(sitting.table.mailbox)
    if mailbox.spot == request.channel and not sitting.table.trouble:
        if sitting.table.status == "lobby":
            # In case its card was deleted.
            await delivery_faults.suspect(request.referee, [ref.table])
        raise Problem(request.tr("The game is here already."))
    await openings.relocate(request.referee, ref.table, await venue_of(request))
    await request.show(request.tr("The game goes on here."))


class MyGames(Feature):
    actions = actions

    @game_command(name="list", description=tr_later("Your games, those waiting for you first"))
    async def list_(self, interaction: Interaction) -> None:
        await slash.command(interaction, "list", in_one=True)

    @game_command(description=tr_later("Move a game to this channel"))
    async def here(self, interaction: Interaction) -> None:
        await slash.command(interaction, "here")

    @game_command(description=tr_later("A finished game's record, or a running game's public log"))
    async def export(self, interaction: Interaction) -> None:
        await slash.command(interaction, "export")
