"""Which network plays an edition."""

from dataclasses import replace as changed

import msgspec
import pytest

from engine import moves
from engine.chance import Rng
from engine.computer.advice import knows
from engine.computer.network import fingerprint, load, network_for
from engine.errors import FileError
from engine.formats.editions import edition_files, edition_from, load_edition
from engine.games import KEYS, game_named
from engine.players import OWN_NETWORKS, choose, computer_of

BOXES = {
    "hawaii": "lengths_needed = [6, 5, 5, 4, 2]\nboat_sizes = [3, 4, 6]\neffects.hula = [2, 3]",
    "machu-picchu": "trail.summit = 14\ndays.last = 7\npriests.puma.cost.corn = 2",
}
pytestmark = pytest.mark.parametrize("key", KEYS)


def shipped(game):
    return computer_of(game, "thought").THOUGHT.networks


@pytest.fixture
def box(key, tmp_path, monkeypatch):
    monkeypatch.setenv(OWN_NETWORKS, str(tmp_path))
    (tmp_path / "box.toml").write_text(f'format = 2\ngame = "{key}"\nextends = "standard"\n{BOXES[key]}')
    return load_edition(game_named(key), "box", tmp_path)


def test_every_edition_that_ships_has_been_learnt_within_a_megabyte(key):
    """If this fails after a change to an edition, train again."""
    game = game_named(key)
    assert [name for name in edition_files(game) if not knows(game, load_edition(game, name))] == []
    assert sum(path.stat().st_size for path in shipped(game).iterdir()) < 1_000_000


def test_an_edition_is_known_by_its_numbers_whatever_its_name_or_the_order_of_its_keys(key):
    game = game_named(key)
    data = msgspec.json.decode(msgspec.json.encode(load_edition(game, "first-standard"), order="sorted"))
    assert knows(game, edition_from(game, data | {"name": "standard"}))


def test_on_an_owners_numbers_expert_still_plays_legally_and_beats_random(key, box):
    game, rng = game_named(key), Rng(1)
    state = moves.start(game, box, 3, {}, seed=1).state
    while state.board.to_act:
        seat = state.board.to_act[0]
        move = choose(game, "random" if seat else "expert", game.view(state, seat), rng)
        state = moves.apply(game, state, seat, move).state
    assert not knows(game, box)
    assert game.result(game.view(state, None)).winners == [0]


def test_a_hosts_own_network_plays_its_edition_and_a_broken_file_does_no_harm(key, box, tmp_path):
    game = game_named(key)
    standard = network_for(load_edition(game), shipped(game))
    (tmp_path / "a.npz").write_bytes(b"PK\3\4 cut short")
    (tmp_path / "b.npz").mkdir()
    assert network_for(box, shipped(game)) is standard
    changed(standard, editions=(fingerprint(box),)).save(tmp_path / "c.npz")
    assert knows(game, box) and network_for(load_edition(game), shipped(game)) is standard
    with pytest.raises(FileError, match=r"a\.npz: this is not a network"):
        load(tmp_path / "a.npz")
