"""A file keeps the numbers that `standard` and `rulebook` had in its format."""

import json
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from engine.formats.editions import load_edition, load_edition_file
from engine.formats.records import positions, record_from, result_of
from engine.games import KEYS, game_named

FIXTURES = Path(__file__).parents[1] / "fixtures"
NAMED = [(key, name) for key in KEYS for name in ("standard", "rulebook")]


def released(key, name):
    """A record that the first release wrote, with its whole edition."""
    return json.loads((FIXTURES / f"format-1-{key}-{name}.json").read_text())


def numbers(edition):
    return json.loads(msgspec.json.encode(replace(edition, name="")))


@pytest.mark.parametrize(("key", "name"), NAMED)
def test_a_first_edition_has_the_numbers_that_were_released(key, name):
    assert numbers(load_edition(game_named(key), f"first-{name}")) == released(key, name)["edition"] | {
        "name": ""
    }


@pytest.mark.parametrize(("key", "name"), [*NAMED, *((key, None) for key in KEYS)])
def test_an_old_record_that_only_names_its_edition_replays_to_its_result(key, name):
    data = released(key, name or "standard")
    record = record_from(data | {"edition": name})
    *_, last = positions(record)
    assert numbers(record.edition) == data["edition"] | {"name": ""}
    assert result_of(game_named(key), last.state).scores == data["result"]["scores"]


@pytest.mark.parametrize(("key", "name"), NAMED)
def test_a_new_record_that_names_its_edition_means_todays(key, name):
    record = record_from(released(key, name) | {"format": 2, "edition": name, "moves": []})
    assert record.edition == load_edition(game_named(key), name)


@pytest.mark.parametrize(("key", "name"), NAMED)
def test_each_file_of_a_chain_extends_what_the_name_meant_in_its_own_format(tmp_path, key, name):
    game = game_named(key)
    for file, version, base in (
        ("old", 1, name),
        ("new", 2, name),
        ("new-on-old", 2, "old"),
        ("old-on-new", 1, "new"),
    ):
        (tmp_path / f"{file}.toml").write_text(f'format = {version}\ngame = "{key}"\nextends = "{base}"')
    for file in ("old", "new-on-old"):
        assert numbers(load_edition(game, file, tmp_path)) == released(key, name)["edition"] | {"name": ""}
    for file in ("new", "old-on-new"):
        assert numbers(load_edition(game, file, tmp_path)) == numbers(load_edition(game, name))


def test_an_old_file_still_finds_a_hosts_own_edition_whose_name_now_ships(tmp_path):
    head = 'format = 1\ngame = "hawaii"\n'
    (tmp_path / "first-standard.toml").write_text(head + 'extends = "standard"\nlong_hut_length = 3')
    (tmp_path / "heir.toml").write_text(head + 'extends = "first-standard"')
    assert load_edition(game_named("hawaii"), "heir", tmp_path).long_hut_length == 3


@pytest.mark.parametrize("key", KEYS)
def test_files_of_format_2_still_open_and_standard_still_means_what_it_did_in_them(key):
    """New numbers for `standard` need a new format, as these did."""
    game, data = game_named(key), json.loads((FIXTURES / f"format-2-{key}.json").read_text())
    kept = load_edition_file(game, FIXTURES / f"format-2-{key}.toml")
    for record in map(record_from, (data, data | {"edition": "standard"})):
        *_, last = positions(record)
        assert numbers(record.edition) == numbers(kept)
        assert result_of(game, last.state).scores == data["result"]["scores"]
