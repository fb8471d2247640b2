"""Pictures as attachments, drawn off the event loop. A failed drawing costs only its picture."""

import asyncio
import logging
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import takewhile

from cogs.messages import wording
from cogs.messages.screens import Attachment
from engine.chance import Rng
from engine.contract import Edition, Event, View
from engine.formats.editions import load_edition
from engine.games import KEYS, game_named
from engine.moves import apply, heard_by, random_move, start
from model.fair_queue import FairQueue
from model.log import LogRow
from model.right_of_way import RIGHT_OF_WAY
from referee.sitting import Sitting
from render import games
from render.contract import Scene, Topic
from render.i18n.catalogue import Translator, translator

log = logging.getLogger(__name__)

WARM_UP_MOVES = 13

# Few threads, so that a rush of boards does not crowd the event loop out. No server takes both.
_THREADS = ThreadPoolExecutor(2, thread_name_prefix="drawing")
_TURNS = FairQueue(room=2, each=1)


async def _drawn(what: str, work: Callable[[], list[Attachment]]) -> list[Attachment]:
    try:
        async with _TURNS.turn(), RIGHT_OF_WAY.step():
            return await asyncio.get_running_loop().run_in_executor(_THREADS, work)
    except Exception:
        log.exception("Could not draw %s", what)
        return []


def last_turn(sitting: Sitting, rows: Sequence[LogRow]) -> list[Event]:
    """The public events of the last seat's rows among some."""
    turn = takewhile(lambda row: row.seat == rows[-1].seat and row.maker != "undo", reversed(rows))
    return [event for row in [*turn][::-1] for event in heard_by(None, sitting.codec.events(row.events))]


def _scene(tr: Translator, sitting: Sitting, rows: Sequence[LogRow], seat: int | None = None) -> Scene[View]:
    view = sitting.view_after(rows[-1], None)
    ended = sitting.table.status == "ended" and rows[-1].number == sitting.table.logged
    return Scene(
        view, wording.plain_names(tr, sitting.table), tr, last_turn(sitting, rows), seat, ended=ended
    )


def _leaves(game: str, shown: Scene[View], about: str = "") -> list[Attachment]:
    """The first leaf's text tells the whole position, and the second's the seat that has the room there."""
    narrator = games.narrator(game, shown.tr, shown.names)
    view = shown.after.view if shown.after else shown.view
    narrator.ended = shown.ended
    seat = shown.seat if shown.seat is not None else next(iter(view.board.to_act), None)
    first, *others = games.painter(game).leaves(shown)
    files = [
        Attachment(f"board.{first.extension}", first.data, f"{about} {narrator.alt_text(shown.view)}".strip())
    ]
    for number, leaf in enumerate(others, 2):
        alt = (
            narrator.alt_text(view, seat) if seat is not None else narrator.result_text(view).replace("*", "")
        )
        if shown.private and game_named(game).has_hands:
            alt = f"{narrator.hand(shown.view).replace('*', '')} {alt}"
        files.append(Attachment(f"board-{number}.{leaf.extension}", leaf.data, alt, framed=True))
    return files


async def scene(game: str, shown: Scene[View], about: str = "") -> list[Attachment]:
    """Any position's board. `about` leads its alt text."""
    return await _drawn(f"a board of {game}", lambda: _leaves(game, shown, about))


async def focus(game: str, shown: Scene[View], about: str = "") -> list[Attachment]:
    """The part of a board that its draft is about. Its text tells the whole position."""

    def work() -> list[Attachment]:
        narrator, picture = games.narrator(game, shown.tr, shown.names), games.painter(game).focus(shown)
        hand = narrator.hand(shown.view).replace("*", "") if game_named(game).has_hands else ""
        alt = " ".join(filter(None, [about, hand, narrator.alt_text(shown.view)]))
        return [Attachment(f"board.{picture.extension}", picture.data, alt)]

    return await _drawn(f"a part of a board of {game}", work)


async def board(
    tr: Translator, sitting: Sitting, rows: Sequence[LogRow], seat: int | None = None
) -> list[Attachment]:
    """The board after the last of some log rows, with that turn marked. `seat` gets the room."""
    table = sitting.table
    return await _drawn(
        f"the board of game {table.id}", lambda: _leaves(table.game, _scene(tr, sitting, rows, seat))
    )


async def closeup(tr: Translator, sitting: Sitting, row: LogRow, seat: int) -> list[Attachment]:
    def work() -> list[Attachment]:
        shown = _scene(tr, sitting, [row])
        picture = games.painter(sitting.table.game).closeup(shown, seat)
        alt = wording.plain_narrator(tr, sitting.table).alt_text(shown.view, seat)
        return [Attachment(f"close-up.{picture.extension}", picture.data, alt)]

    return await _drawn(f"a close-up of game {sitting.table.id}", work)


async def result(tr: Translator, sitting: Sitting, whole_log: Sequence[LogRow]) -> list[Attachment]:
    def work() -> list[Attachment]:
        shown = _scene(tr, sitting, whole_log[-1:])
        rows = [whole_log[0], *(row for row in whole_log if row.stands)]
        history = [sitting.view_after(row, None) for row in rows]
        picture = games.painter(sitting.table.game).result(shown, history)
        alt = wording.plain_narrator(tr, sitting.table).result_text(shown.view).replace("*", "")
        return [Attachment(f"result.{picture.extension}", picture.data, alt)]

    return await _drawn(f"the result of game {sitting.table.id}", work)


async def topic(tr: Translator, game: str, edition: Edition, about: Topic) -> list[Attachment]:
    """Nothing, if the topic has no picture."""

    def work() -> list[Attachment]:
        picture = games.painter(game).topic(about.key, edition, tr)
        alt = f"{about.title}: {about.text}".replace("*", "")
        return [Attachment(f"rule.{picture.extension}", picture.data, alt)] if picture else []

    return await _drawn(f"the topic {about.key} of {game}", work)


async def icons(game: str) -> Mapping[str, bytes]:
    return await asyncio.get_running_loop().run_in_executor(_THREADS, lambda: games.painter(game).icons())


async def warm_up() -> None:
    """Draw the scenery and the pieces before anyone waits for them. A real board can slip in between."""
    tables = [(key, players) for key in KEYS for players in game_named(key).seats]
    for key, players in tables:
        game, tr, rng = game_named(key), translator("en"), Rng(players)
        state = start(game, load_edition(game), players, {}, players).state
        for made in range(WARM_UP_MOVES):
            if not state.board.to_act:
                break
            seat = state.board.to_act[0]
            if made % 6 == 0:
                await scene(key, Scene(game.view(state, None), "ABCDE"[:players], tr))
            state = apply(game, state, seat, random_move(game, game.view(state, seat), rng)).state


def missing(tr: Translator) -> str:
    return "-# " + tr("I could not draw the board. `/board` has it as text.")
