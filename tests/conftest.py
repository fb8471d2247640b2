"""The `world` fixture: the real bot on a simulated Discord, and people to use it."""

import asyncio
import gc
import itertools
import pickle
import sys

import pytest

pytest.register_assert_rewrite("tests.support")


def pytest_configure(config):
    config.addinivalue_line(
        "markers",
        "world(start, seed, pictures, workers, **config): when the clock starts, the first game's seed, "
        "whether boards are really drawn, whether worker processes are really started, and further"
        " fields of the bot's Config",
    )


def pytest_collection_finish():
    # The collector would walk every module and test again and again.
    gc.freeze()
    gc.set_threshold(20_000)


async def work_here(pool, function, *arguments):
    """As a worker would, without the half second that starting one takes."""
    function, arguments = pickle.loads(pickle.dumps((function, arguments)))
    return pickle.loads(pickle.dumps(await asyncio.to_thread(function, *arguments)))


@pytest.fixture
async def world(request, tmp_path, monkeypatch):
    # Imported here, so that tests of the engine alone do not pay for discord.py.
    from cogs.app import Chasqui
    from cogs.ui.bot import Config
    from tests.support.pictures import BLANK_ART
    from tests.support.world import START, World

    options = {}
    for marker in reversed(list(request.node.iter_markers("world"))):
        options |= marker.kwargs
    start, seeds = options.pop("start", START), itertools.count(options.pop("seed", 1))
    if not options.pop("pictures", False):
        for name, module in BLANK_ART.items():
            monkeypatch.setitem(sys.modules, name, module)
    if not options.pop("workers", False):
        monkeypatch.setattr("referee.computers.pool.ComputerPool.run", work_here)

    def make_bot(world):
        usual = {"database": tmp_path / "chasqui.db", "clock": world.time, "seeds": seeds.__next__}
        if "editions" in request.fixturenames:
            usual["editions"] = tmp_path / "editions"
        world.config = Config(ticking=False, **usual | options)
        return Chasqui(world.config)

    async with World(make_bot, start) as world:
        yield world


@pytest.fixture
async def loopback(tmp_path):
    """The same Discord as a server, for the bot in a process of its own."""
    from tests.support.loopback import Loopback

    async with Loopback(tmp_path) as loopback:
        yield loopback


@pytest.fixture
def editions(tmp_path):
    """The folder of the host's own editions."""
    (folder := tmp_path / "editions").mkdir()
    return folder


@pytest.fixture
def ana(world):
    return world.person("Ana")


@pytest.fixture
def ben(world):
    return world.person("Ben")


@pytest.fixture
def cleo(world):
    return world.person("Cleo")


@pytest.fixture
def mod(world):
    return world.person("Mo", moderator=True)
