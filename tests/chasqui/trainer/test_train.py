"""The trainer, through its command."""

import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from chasqui.cli.main import run
from chasqui.trainer.native import RIVAL, Style, native_for
from engine.computer.advice import knows
from engine.computer.network import load
from engine.formats.editions import load_edition
from engine.games import game_named
from engine.players import OWN_NETWORKS

HAWAII = game_named("hawaii")


def train(folder, out, *words):
    """In a process of its own, as the trainer's memory of past games lasts as long as that."""
    command = [sys.executable, Path(__file__).parents[3] / "bot.py", "train", "hawaii", "--out", out, *words]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True)
    assert "100%" in done.stderr
    return load(folder / out)


def test_it_learns_from_nothing_to_beat_where_it_began(tmp_path):
    before, after = (train(tmp_path, f"{games}.npz", "--afresh", "--games", games) for games in ("1", "450"))
    native = native_for(HAWAII)
    native.use_edition(load_edition(HAWAII))
    native.use_weights(after.weights)
    native.weights(RIVAL)[:] = before.weights
    native.c.reseed(1)
    assert sum(native.play([Style(), Style(rival=True)]).wins[0] for _ in range(40)) > 28


def test_a_seed_gives_the_same_network(tmp_path):
    first, again = (train(tmp_path, f"{name}.npz", "--games", "130", "--seed", "5") for name in "ab")
    assert np.array_equal(first.weights, again.weights) and np.array_equal(first.odds, again.odds)


def test_an_owners_edition_is_known_once_it_is_trained(tmp_path, monkeypatch):
    monkeypatch.setenv("CHASQUI_EDITIONS", str(tmp_path))
    monkeypatch.setenv(OWN_NETWORKS, "")
    (tmp_path / "box.toml").write_text(
        'format = 2\ngame = "hawaii"\nextends = "standard"\nlong_hut_length = 3'
    )
    box = load_edition(HAWAII, "box", tmp_path)
    assert not knows(HAWAII, box)
    assert run(["train", "hawaii", "--edition", "box", "--games", "2"]) == 0
    assert (tmp_path / "hawaii-box.npz").exists() and knows(HAWAII, box)


@pytest.mark.parametrize("out", ["gone/a.npz", "a.txt"])
def test_a_file_that_cannot_be_written_is_refused_before_the_work(tmp_path, capsys, out):
    assert run(["train", "hawaii", "--out", str(tmp_path / out)]) == 2
    assert "cannot write" in capsys.readouterr().err
