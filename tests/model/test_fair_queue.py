import asyncio
from itertools import groupby

import pytest

from model.fair_queue import FairQueue, on_behalf_of
from model.right_of_way import BUSY, RightOfWay


async def served(queue, servers, order):
    async def one(server):
        on_behalf_of.set(server)
        async with queue.turn():
            order.append(server)
            await asyncio.sleep(0)

    return [asyncio.create_task(one(server)) for server in servers]


async def test_a_server_waits_for_one_of_a_busy_servers_tasks_not_for_all():
    await asyncio.gather(*await served(FairQueue(), "aaaaabbc", order := []))
    assert "".join(order) == "abcabaaa"


async def test_one_server_never_takes_all_the_room():
    await asyncio.gather(*await served(FairQueue(room=3, each=2), "aaaab", order := []))
    assert "".join(order) == "aabaa"


async def test_a_task_that_is_cancelled_keeps_no_room():
    queue, order = FairQueue(), []
    tasks = await served(queue, "abcd", order)
    await asyncio.sleep(0)
    for task in tasks[:3]:
        task.cancel()
    await asyncio.wait_for(tasks[3], 5)
    assert order == ["a", "d"]


class Crossing:
    """A server that has been busy, and a clock that the test moves."""

    def __init__(self):
        self.now = 0.0
        self.way = RightOfWay(lambda: self.now)

    async def get_busy(self):
        on_behalf_of.set("busy")
        for _ in range(BUSY):
            async with self.way.step():
                assert not self.way.must_wait("busy")
        return self

    async def quiet_work(self, hundredths):
        """Whether the busy server must wait, in each hundredth of a second."""
        on_behalf_of.set("quiet")
        waits = []
        async with self.way.step():
            for _ in range(hundredths):
                self.now += 0.01
                waits.append(self.way.must_wait("busy"))
                assert not self.way.must_wait("quiet")
        return waits


async def test_a_busy_server_steps_aside_for_a_quiet_one_but_never_for_long():
    crossing = await Crossing().get_busy()
    waits = await crossing.quiet_work(240)
    pauses = [len(list(run)) for waiting, run in groupby(waits) if waiting]
    assert waits[0] and max(pauses) <= 31 and 110 <= sum(pauses) <= 125
    crossing.now += 1
    assert not crossing.way.must_wait("busy")


@pytest.mark.parametrize("thinking", [0.1, 0.3, 0.5, 1.0])
async def test_a_quiet_servers_taps_do_not_use_up_the_right_of_way_for_its_confirm(thinking):
    crossing = await Crossing().get_busy()
    for _ in range(4):
        assert all(await crossing.quiet_work(6))
        crossing.now += thinking
