"""What has happened since a person's last move is told whole, or summed up."""

import pytest

from engine.chance import Rng
from engine.players import choose
from referee.tables.turns import make_move
from tests.cogs.playing import placed, typed


@pytest.mark.parametrize(("moves", "is_summed_up"), [(9, False), (45, True), (80, True)])
async def test_nothing_is_left_out(world, ana, ben, cleo, moves, is_summed_up):
    game, first, *_ = await placed(world, [ana, ben, cleo])
    await typed(first, "go corn")
    async with world.bot.referee.at(game.id) as sitting:
        for n in range(moves):
            seat = sitting.table.to_act[0]
            make_move(sitting, seat, choose(sitting.game, "easy", sitting.view(seat), Rng(n)), "plan")
    screen = await first.slash("move")
    news = screen.text.removesuffix(screen.below)
    assert ("In sum" in news) == is_summed_up and "Earlier moves" not in news and "…" not in news
    if is_summed_up:
        assert all(f"\n**{person.name}**: " in news for person in game.people)
    else:
        assert news.count("(planned)") >= moves - 2
