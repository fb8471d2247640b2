"""How far a person is with a game's lessons, and who is new to a game."""

from model.drafts import Scratch
from model.table import Table
from referee.referee import Referee

FINISHED = "finished"
"""Stands for the lesson once the last is done."""


def lesson_action(game: str) -> str:
    """Each game has its own, so that a person keeps their place in every course."""
    return f"lesson-{game}"


async def progress(referee: Referee, user: int, game: str) -> Scratch | None:
    """The board of the lesson that they have reached. Its tag is that lesson's key."""
    return await referee.drafts.scratch(user, 0, lesson_action(game))


async def is_newcomer(referee: Referee, table: Table, seat: int) -> bool:
    """They have made no move here, and have finished neither this game in this server nor its lessons."""
    user = table.seats[seat].user
    if user is None or await referee.last_move_of(table.id, seat) > 0:
        return False
    if await referee.store.results.last_tables(user, table.guild, table.game, 1):
        return False
    reached = await progress(referee, user, table.game)
    return not reached or reached.tag != FINISHED
