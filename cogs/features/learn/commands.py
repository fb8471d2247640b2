"""/learn, its buttons, and the first game against the computer."""

from functools import partial

from discord import app_commands

from cogs.builder.scratch import tapped
from cogs.features.learn.lessons import LIST, Classroom, InCourse
from cogs.messages import cards, wording
from cogs.messages.button_ids import Ref
from cogs.ui import option_values, slash
from cogs.ui.bot import Interaction
from cogs.ui.feature import Actions, Feature
from cogs.ui.new_tables import edition_named, table_language, venue_of
from cogs.ui.request import Request
from cogs.ui.welcome import welcome
from engine.formats.editions import DEFAULT
from engine.games import KEYS, game_named
from engine.moves import settle_options
from model.mailboxes import Venue
from model.table import Seat, Table
from referee import finding, learners, openings
from referee.refusal import Refusal
from render import games
from render.i18n.catalogue import tr_later

TAUGHT = [key for key in KEYS if games.has_course(key)]
OPPONENT = "easy"

actions = Actions()


async def _ask_game(request: Request) -> None:
    tr = request.tr
    question = tr("Which game would you like to learn? It takes about ten minutes, and only you see it.")
    await request.show(cards.which_game(tr, question, {key: Ref("learn", key=key) for key in TAUGHT}))


@actions.anywhere("learn")
async def learn(request: Request, ref: Ref, at: InCourse) -> None:
    if at.game not in TAUGHT:
        await _ask_game(request)
        return
    room = Classroom(request, at.game)
    async with request.referee.locks("scratch", request.user):
        if at.lesson == LIST:
            await room.show_list()
        elif lesson := room.lesson(at.lesson):
            await room.open(lesson, solved=at.solved)
        else:
            await room.resume()


async def _in_lesson(key: str, request: Request, ref: Ref) -> None:
    room = Classroom(request, key)
    reached = await learners.progress(request.referee, request.user, key)
    if reached and room.lesson(reached.tag):
        await tapped(request, ref, room.judge)
    else:
        await learn(request, room.ref(), InCourse(key))


for _key in TAUGHT:
    actions.anywhere(learners.lesson_action(_key))(partial(_in_lesson, _key))


async def _venue(request: Request) -> Venue:
    """Lessons are often taken in a game's thread, which the new game must not share."""
    for table in await slash.candidates(request):
        if (mailbox := await request.referee.mailbox(table.mailbox)).thread == request.channel:
            return mailbox.venue
    return await venue_of(request)


async def _open_game(request: Request, key: str) -> Table:
    referee, game, venue = request.referee, game_named(key), await _venue(request)
    edition = await edition_named(request, game, DEFAULT)
    seats = [
        await openings.seat_for(referee, request.user, request.name, request.guild),
        Seat(level=OPPONENT),
    ]
    table = Table(
        guild=request.guild,
        game=key,
        edition=await openings.keep_edition(referee, edition),
        edition_name=edition.name,
        options=settle_options(game, {}),
        pace="relaxed",
        language=await table_language(request),
        seats=seats,
        size=len(seats),
    )
    await openings.open_lobby(referee, table, venue)
    return table


def _is_practice(table: Table, key: str, guild: int) -> bool:
    others = [seat.level for seat in table.seats if seat.user is None]
    alone = len(table.people) == 1 and others == [OPPONENT]
    return alone and (table.game, table.guild, table.status) == (key, guild, "running")


@actions.anywhere("learn-play")
async def play_easy(request: Request, ref: Ref) -> None:
    """A second tap leads to the same game."""
    if ref.key not in TAUGHT:
        raise Refusal("stale")
    tr, referee = request.tr, request.referee
    await learners.end_practice(referee, request.user)
    async with referee.locks("lobby", request.user):
        theirs = await finding.played_by(referee, request.user)
        begun = next((table for table in theirs if _is_practice(table, ref.key, request.guild)), None)
        table = begun or await _open_game(request, ref.key)
    where = f"<#{(await referee.mailbox(table.mailbox)).spot}>"
    text = tr(
        "**{game}** against Easy is under way in {where}. Press **Play** there when I ping you.",
        game=wording.title(tr, table),
        where=where,
    )
    await welcome(request, text)


class Learn(Feature):
    actions = actions

    @app_commands.command(description=tr_later("Learn a game by playing it, in about ten minutes"))
    @app_commands.describe(game=tr_later("Which game"))
    @app_commands.choices(game=[choice for choice in option_values.games() if choice.value in TAUGHT])
    async def learn(self, interaction: Interaction, game: str | None = None) -> None:
        await slash.command(interaction, "learn", game or "", in_one=True)
