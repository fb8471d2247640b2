"""What the first release stored and posted still works. The fixtures are never remade."""

import shutil
from pathlib import Path

import msgspec
import pytest

from cogs.messages.button_ids import Ref
from cogs.messages.game_log import log_lines
from cogs.ui.feature import actions_of
from engine.chance import Rng
from engine.players import choose
from referee import finding
from referee.referee import Referee
from referee.tables import turns, votes
from render.i18n.catalogue import translator

FIXTURES = Path(__file__).parent.parent / "fixtures"
FINISHED, HAWAII, MACHU_PICCHU, LOBBY = 1, 2, 3, 4


@pytest.fixture
async def referee(tmp_path):
    referee = Referee(shutil.copyfile(FIXTURES / "format-1.sqlite", tmp_path / "old.db"), lambda: 2e9, int, 1)
    await referee.open()
    yield referee
    await referee.close()


async def test_every_table_and_every_log_row_loads(referee):
    for table, status in enumerate(["finished", "running", "running", "lobby"], 1):
        sitting, log = await referee.look(table), await referee.store.logs.read(table)
        assert sitting.table.status == status
        assert len(log) == sitting.table.logged + 1
        for row in log:
            assert sitting.codec.state(row.state).board.players == len(sitting.table.seats)
        assert not any("no longer loads" in line for line in log_lines(translator("en"), sitting, log))
    finished = await referee.look(FINISHED)
    result = msgspec.structs.replace(finished.game.result(finished.view(None)), places=[])
    assert msgspec.json.encode(result) == msgspec.json.encode(finished.table.result)


async def test_what_people_were_in_the_middle_of_is_there(referee):
    store, table = referee.store, (await referee.look(HAWAII)).table
    ana, ben, _ = (seat.user for seat in table.seats)
    assert [vote.motion for vote in table.votes] == ["pause"]
    assert [line.move for seat in table.seats for line in seat.plan.lines.values()] == [("pass 1",)]
    assert len(await store.drafts.get(table.seats[table.to_act[0]].user, HAWAII, "move")) > 1
    assert ben in (await referee.look(LOBBY)).table.invited
    assert (await store.people.person(ana)).zone == "Europe/Berlin"
    assert (await store.people.person(ben)).away_until > 0
    assert (await store.people.server(table.guild)).zone == "America/Lima"
    assert [standing.rated_games for standing in await store.results.page(table.guild, "hawaii", 0, 9)] == [
        1,
        1,
    ]
    assert [guest.name for guest in (await store.nights.load(1)).waiting] == ["Ana"]
    assert (await store.outbox.first(table.mailbox)).post.kind == "away"


@pytest.mark.parametrize("table", [HAWAII, MACHU_PICCHU])
async def test_running_games_can_be_played_to_their_end(referee, table):
    async with referee.at(table) as sitting:
        while sitting.table.to_act:
            seat = sitting.table.to_act[0]
            turns.make_move(sitting, seat, choose(sitting.game, "easy", sitting.view(seat), Rng(1)), "person")
    assert (await referee.look(table)).table.result.winners


async def test_an_old_lobby_can_be_found_and_an_old_vote_closed(referee):
    lobby = (await referee.look(LOBBY)).table
    [guest] = [user for user in lobby.invited if lobby.seat_of(user) is None]
    channel = (await referee.mailbox(lobby.mailbox)).channel
    assert [each.table.id for each in await finding.open_to(referee, guest, lobby.guild, channel)] == [LOBBY]
    assert (lobby.size, await referee.store.lobby_wishes.of(lobby.guild, guest)) == (0, set())
    async with referee.at(HAWAII) as sitting:
        [vote] = sitting.table.votes
        votes.close(sitting, vote)
    assert sitting.posts[-1].outcome == "lapsed" and await referee.store.ballots.of(HAWAII, vote.number) == []


async def test_posted_buttons_keep_their_meaning(world):
    assert Ref.parse("1:play:12:34:~0a1b2c3d4e5f") == Ref("play", 12, 34, "")
    for release in ("format-1", "format-6"):
        assert set((FIXTURES / f"{release}-actions.txt").read_text().split()) <= actions_of(world.bot).keys()
