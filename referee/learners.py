"""How far a person is with a game's lessons, who is new to a game, and who is at a private board."""

from model.drafts import Scratch
from model.table import Table
from referee.referee import Referee

FINISHED = "finished"
"""Stands for the lesson once the last is done."""
PRACTICE_LASTS = 3600
"""The seconds after its last use for which `/move` means a private board."""


def lesson_action(game: str) -> str:
    """Each game has its own, so that a person keeps their place in every course."""
    return f"lesson-{game}"


async def progress(referee: Referee, user: int, game: str) -> Scratch | None:
    """The board of the lesson that they have reached. Its tag is that lesson's key."""
    return await referee.drafts.scratch(user, 0, lesson_action(game))


def has_finished(reached: Scratch | None) -> bool:
    return reached is not None and (reached.finished or reached.tag == FINISHED)


async def is_newcomer(referee: Referee, table: Table, seat: int) -> bool:
    """They have made no move here, and have finished neither this game in this server nor its lessons."""
    user = table.seats[seat].user
    if user is None or await referee.last_move_of(table.id, seat) > 0:
        return False
    if await referee.store.results.last_tables(user, table.guild, table.game, 1):
        return False
    return not has_finished(await progress(referee, user, table.game))


async def begin_practice(referee: Referee, user: int, channel: int, action: str) -> None:
    await referee.drafts.put(user, 0, "practice", [(action, str(channel), str(referee.clock()))])


async def end_practice(referee: Referee, user: int) -> None:
    if await referee.drafts.get(user, 0, "practice"):
        await referee.drafts.put(user, 0, "practice", [])


async def practice_in(referee: Referee, user: int, channel: int) -> str | None:
    """The action of the private board that the person has just been using in that channel."""
    for action, where, when in await referee.drafts.get(user, 0, "practice"):
        if where == str(channel) and referee.clock() < float(when) + PRACTICE_LASTS:
            return action
    return None
