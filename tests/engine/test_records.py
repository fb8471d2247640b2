import json
from pathlib import Path

import msgspec
import pytest

from engine.errors import FileError
from engine.formats.editions import load_edition
from engine.formats.files import decode, parse_json
from engine.formats.records import MOST_MOVES, dump_record, positions, record_from, result_of
from engine.games import ALL_KEYS, KEYS, game_named
from tests.engine.fuzzing import sample_record
from tests.engine.savings import SAVINGS

FIXTURES = Path(__file__).parents[1] / "fixtures"


def replayed(data):
    [value] = parse_json(decode(data if isinstance(data, bytes) else json.dumps(data).encode()))
    record = record_from(value)
    *_, last = positions(record)
    record.result = result_of(game_named(record.game), last.state)
    return record


@pytest.fixture
def data():
    return json.loads(sample_record("hawaii", 0))


@pytest.mark.parametrize("key", ALL_KEYS)
def test_a_record_holds_its_whole_edition_and_replays_to_itself_with_its_keys_sorted(key):
    written = sample_record(key, 0)
    data = json.loads(written)
    assert list(data)[:8] == ["format", "game", "players", "seed", "edition", "options", "moves", "result"]
    assert data["edition"] == json.loads(msgspec.json.encode(load_edition(game_named(key))))
    assert dump_record(replayed(json.dumps(data, sort_keys=True).encode())) == written


@pytest.mark.parametrize("key", KEYS)
def test_records_of_format_1_still_replay_to_their_results(key):
    kept = (FIXTURES / f"format-1-{key}.json").read_bytes()
    result = json.loads(dump_record(replayed(kept)))["result"]
    assert result.pop("places") and result == json.loads(kept)["result"]


@pytest.mark.parametrize("saving", SAVINGS)
def test_a_record_is_the_same_however_it_is_saved(data, saving):
    text = json.dumps(data | {"note": "Señor won"}, indent=1, ensure_ascii=False)
    assert dump_record(replayed(SAVINGS[saving](text))) == sample_record("hawaii", 0)


def test_a_record_written_by_hand_is_enough(data):
    moves = [[str(seat), f" {text.upper()} "] for seat, text in data["moves"]]
    typed = {"Format": "2", "GAME": "Hawaii", "players ": 2.0, "seed": str(data["seed"]), "Moves": moves}
    for extra in ({}, {"edition": " Standard", "options": None, "played_by": 7}):
        record = replayed(typed | extra)
        assert msgspec.to_builtins(record.result)["scores"] == data["result"]["scores"]


def test_keys_of_ones_own_are_ignored(data):
    own = dict.fromkeys(["name", "speed", "note", "editor", "played_on", "opinions", "date", "games"], 1)
    assert dump_record(replayed(data | own)) == sample_record("hawaii", 0)


def test_an_unfinished_record_has_no_result(data):
    assert replayed(data | {"moves": data["moves"][:-1]}).result is None


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"format": 3}, "format: this release reads formats 1 to 2, not 3"),
        ({"game": 5}, "game: expected text, found 5"),
        ({"players": 9}, "players: hawaii is for 2 to 5 players, not 9"),
        ({"seed": "lucky"}, "seed: expected a whole number, found 'lucky'"),
        ({"seed": None}, "seed: expected a whole number, found None"),
        ({"options": {"speed": "1"}}, "options: hawaii has no option 'speed'"),
        ({"edition": "../standard"}, "edition: hawaii has no edition"),
        ({"edition": 5}, "edition: expected an edition's name or its whole data"),
        ({"edition": {"name": "thin"}}, "edition: the key start_fruit is missing"),
        ({"moves": "pass 1"}, "moves: expected a list"),
        ({"moves": ["pass 1"]}, 'move 1: expected [SEAT, "move text"]'),
        ({"moves": [[2, "pass 1"]]}, "move 1: there is no seat 2; seats are 0 to 1"),
        ({"moves": [[-1, "pass 1"]]}, "move 1: there is no seat -1"),
        ({"moves": [[True, "pass 1"]]}, "move 1, seat: expected a whole number"),
        ({"moves": [[0, "x" * 2001]]}, "move 1: longer than the limit"),
        ({"moves": [[0, ""]] * (MOST_MOVES + 1)}, "moves: more than the limit"),
        ({"editon": "rulebook"}, "unknown key 'editon'; did you mean edition?"),
        ({"Option": {}}, "unknown key 'option'; did you mean options?"),
        ({"plaeyd_by": []}, "unknown key 'plaeyd-by'; did you mean played_by?"),
        ({"SEED": 1}, "the key 'SEED' is given twice"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_fault_names_its_place_and_cause(data, change, said):
    with pytest.raises(FileError) as refused:
        replayed(data | change)
    assert str(refused.value).startswith(said)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('{"format": 1,\n "game": hawaii}', "line 2, column 10: not valid JSON"),
        ('{"format": 1, "game": ', "line 1, column 23: not valid JSON"),
        ('{"seed": 1, "seed": 2}', "the key 'seed' is given twice"),
        ('{"format": 1, "game": "hawaii", "players": 2, "moves": []}', "the key seed is missing"),
        ('{"moves": [[0, "pass 1"], ]}', "line 1, column 2[57]: not valid JSON"),
        ('{"format": 2, "game": "hawaii", "sead": 1}', "did you mean seed"),
        ('{"format": 2, "optionen": {}}', "did you mean options"),
        ('{"format": NaN}', "format: expected a whole number, found nan"),
        ("[1]", "a record is a JSON object"),
        ("[" * 100_000, "nested more than 16 levels deep"),
        ("9" * 100_000, "a number has too many digits"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_no_record_is_refused(text, said):
    with pytest.raises(FileError, match=said):
        replayed(text.encode())
