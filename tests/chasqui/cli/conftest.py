import sys
from typing import NamedTuple

import pytest

from chasqui.cli import seats
from chasqui.cli.main import run
from chasqui.cli.settings import NAMES


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def refusal(self):
        assert (self.status, self.err.count("\n")) == (2, 1), self
        return self.err


@pytest.fixture
def home(tmp_path, monkeypatch):
    """An empty working folder, and no settings."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    for name in NAMES:
        monkeypatch.delenv(name, raising=False)
    return tmp_path


@pytest.fixture
def chasqui(home, capsys, monkeypatch):
    """Run a command line in this process. It cannot start the bot: test_serve.py does, on loopback."""
    monkeypatch.setitem(sys.modules, "chasqui.cli.serve", None)

    seats._module.cache_clear()

    def chasqui(line, *more):
        return Ran(run([*line.split(), *map(str, more)]), *capsys.readouterr())

    return chasqui
