import asyncio

from chasqui.db.fair_queue import FairQueue, on_behalf_of
from chasqui.db.right_of_way import BUSY, RightOfWay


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


async def test_a_busy_server_steps_aside_for_a_quiet_one_but_never_for_long():
    now = 0.0
    way = RightOfWay(lambda: now)
    on_behalf_of.set("busy")
    for _ in range(BUSY):
        async with way.step():
            assert not way.must_wait("busy")
    on_behalf_of.set("quiet")
    async with way.step():
        waits = []
        for tenth in range(12):
            now = tenth / 10 + 0.001 * tenth
            waits.append(way.must_wait("busy"))
        assert waits == ([True] * 3 + [False] * 3) * 2 and not way.must_wait("quiet")
    now += 1
    assert not way.must_wait("busy")
