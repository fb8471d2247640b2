"""Playing the tables of nights and leagues."""

import re

from engine.chance import Rng
from engine.players import choose
from referee.tables.turns import make_move
from tests.cogs.playing import Game


def games_of(world, people):
    return [
        Game(world, int(re.search(r"#(\d+)", thread.name)[1]), thread, people) for thread in world.threads
    ]


async def open_games(world, people):
    return [game for game in games_of(world, people) if not await game.is_over()]


async def finish(game, *, absent=(), level="random"):
    """Straight through the referee. The clock moves for whoever is absent, and well."""
    async with game.world.bot.referee.at(game.id) as sitting:
        while sitting.table.is_open:
            seat = sitting.table.to_act[0]
            away = sitting.table.seats[seat].user in [person.id for person in absent]
            move = choose(
                sitting.game, "easy" if away else level, sitting.view(seat), Rng(sitting.table.logged)
            )
            make_move(
                sitting,
                seat,
                move,
                "clock" if away else "person" if seat in sitting.table.people else "computer",
            )
    await game.world.tick()
    return sitting.table
