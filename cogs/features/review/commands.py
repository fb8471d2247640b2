"""Where a game was won, its chances, and the asker's costliest and best moves. All of it is private."""

import time
from string import ascii_uppercase

from discord import ButtonStyle, app_commands

from cogs.builder import phone
from cogs.builder.scratch import keep, open_scratch, scratch_at
from cogs.messages import club, pictures, wording
from cogs.messages.arguments import Arguments
from cogs.messages.button_ids import Ref
from cogs.messages.game_log import log_lines
from cogs.messages.screens import Item, Screen, button, clip
from cogs.ui import privacy, router, slash
from cogs.ui.answering import answer
from cogs.ui.bot import Interaction
from cogs.ui.feature import Actions, Feature
from cogs.ui.request import Problem, Request
from engine.contract import View
from engine.players import STAND_IN
from engine.reviews import Moment, Review
from model.table import Table
from referee.club import history
from referee.refusal import Refusal
from referee.reviews import review_of
from referee.sitting import Sitting
from render import games
from render.coaching import graph, sources, words
from render.contract import Scene
from render.i18n.catalogue import tr_later

BAR = 10
SECONDS_BETWEEN_BARS = 1.5

actions = Actions()


async def _review(request: Request, sitting: Sitting) -> Review:
    shown = -SECONDS_BETWEEN_BARS

    async def progress(share: float) -> None:
        nonlocal shown
        if time.monotonic() >= shown + SECONDS_BETWEEN_BARS:
            shown, done = time.monotonic(), round(share * BAR)
            await request.show(
                f"{request.tr('I am going through the game…')} {'▰' * done}{'▱' * (BAR - done)}"
            )

    return await review_of(request.referee, sitting, sitting.table.seat_of(request.user), progress)


def _own_moves(request: Request, table: Table, review: Review) -> dict[str, Moment]:
    """By the label of each one's button."""
    tr, seat = request.tr, table.seat_of(request.user)
    if seat is None:
        return {}
    since = table.seats[seat].since
    found = {tr("Costly move {n}", n=n): each for n, each in enumerate(review.costliest(seat, since), 1)}
    return found | ({tr("Your best move"): best} if (best := review.best(seat, since)) else {})


def _buttons(table: Table, moves: dict[str, Moment], shown: int = -1) -> list[list[Item]]:
    return phone.in_rows(
        [
            button(
                label,
                Ref("review-move", table.id, each.number),
                ButtonStyle.primary,
                off=each.number == shown,
            )
            for label, each in moves.items()
        ]
    )


def _heading(request: Request, table: Table) -> str:
    return f"### {request.tr('Review')} · {wording.title(request.tr, table)}"


def _about_own_moves(request: Request, table: Table, review: Review) -> list[str]:
    tr, seat = request.tr, table.seat_of(request.user)
    if seat is None:
        return []
    if review.costliest(seat, table.seats[seat].since):
        return [tr("The buttons show your own moves, each judged by what you could see at the time.")]
    return [tr("I found no single move of yours that clearly cost you.")]


@actions.at_table("review", players_only=False, looks_back=True)
async def overview(request: Request, sitting: Sitting, ref: Ref) -> None:
    sitting.require_started()
    tr, table, game, final = request.tr, sitting.table, sitting.game, sitting.view(None)
    if final.board.to_act:
        await chances(request, sitting, ref)
        return
    review, names = await _review(request, sitting), wording.plain_names(tr, table)
    seats = words.compared(game, final, table.seat_of(request.user))
    alt = sources.in_words(tr, game.key, final, seats, names)
    files = await club.picture(
        request.referee, alt, sources.side_by_side, game.key, final, seats, names, tr.language
    )
    lines = [
        games.coach(game.key, tr).difference(final, seats, wording.names(tr, table)),
        *words.caveat(tr, review),
        *_about_own_moves(request, table, review),
    ]
    rows = [
        *_buttons(table, _own_moves(request, table, review)),
        [button(tr("Graph"), Ref("review-graph", table.id))],
    ]
    await request.show(Screen("\n".join(lines), rows, files, lead=_heading(request, table)))


@actions.at_table("review-graph", players_only=False, looks_back=True)
async def chances(request: Request, sitting: Sitting, ref: Ref) -> None:
    tr, table, review = request.tr, sitting.table, await _review(request, sitting)
    log, names = await request.referee.log(table.id), wording.plain_names(tr, table)
    lines, spoken = words.caveat(tr, review), []
    for flag, index in enumerate(review.turning_points(), 1):
        spoken.append(words.turning_point(tr, review, index, names))
        told = log_lines(tr, sitting, [log[review.moments[index].number]])
        lines += [
            f"{flag}. {words.turning_point(tr, review, index, wording.names(tr, table))}",
            *(f"-# {clip(line, 250)}" for line in told[:1]),
        ]
    alt = " ".join([tr("A graph of each player's chance of winning."), *spoken])
    files = await club.picture(request.referee, alt, graph.chances, review, names, tr.language)
    rows = _buttons(table, _own_moves(request, table, review))
    if not sitting.view(None).board.to_act:
        rows.append([button(tr("Back to the review"), Ref("review", table.id))])
    await request.show(Screen("\n".join(lines), rows, files, lead=_heading(request, table)))


async def _position(request: Request, sitting: Sitting, number: int) -> tuple[dict[str, Moment], str, View]:
    """The asker's moves, the label of the one meant, and what they saw before it."""
    moves = _own_moves(request, sitting.table, await _review(request, sitting))
    if (label := next((label for label, each in moves.items() if each.number == number), None)) is None:
        raise Refusal("stale")
    [row] = await request.referee.log(sitting.table.id, number - 1, number - 1)
    return moves, label, sitting.view_after(row, moves[label].seat)


@actions.at_table("review-move", looks_back=True)
async def one_move(request: Request, sitting: Sitting, ref: Ref) -> None:
    tr, table = request.tr, sitting.table
    moves, label, view = await _position(request, sitting, ref.number)
    narrator = wording.narrator(tr, table)
    head = f"### {label} · {tr('move {n}', n=ref.number)} · {narrator.headline(view)}"
    scene = Scene(view, wording.plain_names(tr, table), tr, seat=view.seat, private=True)
    files = await pictures.scene(table.game, scene, tr("The board before the move."))
    controls: list[Item] = [
        button(tr("Try again"), ref._replace(action="review-try"), ButtonStyle.success),
        button(tr("Back to the review"), Ref("review", table.id)),
    ]
    text = "\n".join([head, *words.verdict(narrator, sitting.game, view, moves[label])])
    await request.show(Screen(text, [controls, *_buttons(table, moves, ref.number)], files))


class Attempt(Arguments, frozen=True):
    afresh: bool = False


@actions.at_table("review-try", looks_back=True)
async def try_again(request: Request, sitting: Sitting, ref: Ref, attempt: Attempt) -> None:
    """An attempt at this move that is under way is taken up."""
    tr, table = request.tr, sitting.table
    _, _, view = await _position(request, sitting, ref.number)
    # The board is stored, where nobody else's /forget could reach their name.
    names = [
        name if seat.holder_at().is_computer else tr("Player {x}", x=x)
        for x, seat, name in zip(ascii_uppercase, table.seats, wording.plain_names(tr, table), strict=False)
    ]
    assert view.seat is not None
    names[view.seat] = request.name
    here = Ref("review-try", table.id, ref.number)
    buttons = [
        (tr("Start over"), here._replace(key=Attempt(afresh=True).key).custom_id),
        (tr("Back to the review"), here._replace(action="review-move").custom_id),
    ]
    levels = [seat.computer_level or STAND_IN for seat in table.seats]
    title = tr("Trying again from move {n}", n=ref.number)
    board = scratch_at(sitting.game, view, names, title, buttons=buttons, levels=levels, tag=here.custom_id)
    async with request.referee.locks("scratch", request.user):
        begun = await request.referee.drafts.scratch(request.user, 0, board.action)
        if attempt.afresh or not begun or begun.tag != board.tag:
            await open_scratch(
                request, board, tr("Only you see this game. The others will answer your moves.")
            )
            return
        await keep(request, begun)
    await router.run(request, Ref(board.action))


async def _game_meant(request: Request, number: int | None) -> None:
    """This thread's game, else the last that the person finished."""
    if number is None:
        here = await slash.candidates(request)
        at_hand = (
            len(here) == 1 and (await request.referee.mailbox(here[0].mailbox)).thread == request.channel
        )
        latest = await history.games(request.referee, request.user, None, 0, 1, in_server=bool(request.guild))
        if not at_hand and not latest:
            raise Problem(
                request.tr("You have finished no game yet. A game can be reviewed once it is over.")
            )
        number = here[0].id if at_hand else latest[0][1].id
    table = (await router.table_for(request, number, to_look=True)).table
    is_theirs = table.had(request.user)
    if not is_theirs and not privacy.may_see(request, await request.referee.mailbox(table.mailbox)):
        raise Refusal("no-such-game")
    await router.run(request, Ref("review", number))


class Reviews(Feature):
    actions = actions

    @app_commands.command(
        description=tr_later("See where a finished game turned, and learn from your own moves")
    )
    @app_commands.describe(number=tr_later("The game's number; leave it out for this thread's, or your last"))
    async def review(
        self, interaction: Interaction, number: app_commands.Range[int, 1, 10**12] | None = None
    ) -> None:
        await answer(interaction, lambda request: _game_meant(request, number))
