import io
import json
import sys

import pytest
from PIL import Image

from engine.games import ALL_KEYS, KEYS
from tests.engine.fuzzing import sample_record


@pytest.fixture
def record():
    return json.loads(sample_record("hawaii", 0))


@pytest.fixture
def replay(chasqui, home):
    def replay(content, flags=""):
        (home / "game.json").write_bytes(
            content if isinstance(content, bytes) else json.dumps(content).encode()
        )
        return chasqui(f"replay game.json {flags}")

    return replay


@pytest.mark.parametrize("key", ALL_KEYS)
def test_the_log_tells_every_move_and_the_result(replay, key):
    record = json.loads(sample_record(key, 0))
    ran = replay(record)
    assert (ran.status, ran.err) == (0, "")
    for number, (seat, text) in enumerate(record["moves"], 1):
        assert f"\n{number}. Seat {seat}: {text}\n" in ran.out
    ending = ran.out.split("\n\n", 1)[1]
    assert all(str(score) in ending for score in record["result"]["scores"])
    assert "**" not in ran.out and "#" not in ran.out


def test_a_wrong_or_missing_result_is_worked_out_afresh(replay, record):
    ran = replay(record | {"result": record["result"] | {"scores": [999, 0]}}, "--json")
    assert (ran.status, json.loads(ran.out)) == (0, record)
    assert "worked out afresh" in ran.err
    assert replay({key: record[key] for key in record if key != "result"}, "--json") == (0, ran.out, "")


def test_upto_stops_before_a_bad_move(replay, record):
    record["moves"][5][1] = "dance"
    assert "game.json: move 6 (seat" in replay(record).refusal
    ran = replay(record, "--upto 5 --json")
    assert (json.loads(ran.out), ran.err) == (record | {"moves": record["moves"][:5], "result": None}, "")
    assert f"To move: Seat {record['moves'][0][0]}." in replay(record, "--upto 0").out


def test_an_illegal_move_is_refused_in_words(replay, record):
    (seat, text), moves = record["moves"][0], record["moves"]
    assert "turn" in replay(record | {"moves": [[1 - seat, text]]}).refusal
    assert "is over" in replay(record | {"moves": [*moves, [0, "pass 1"]]}).refusal
    refusal = replay(record | {"moves": [[seat, "sail 6"]]}).refusal
    assert "boats" in refusal and "{" not in refusal


def test_a_file_is_refused_at_its_first_bad_record_and_the_rest_is_not_read(replay):
    assert "record 1: the key format is missing" in replay(b"{}" * 3 + b"not even JSON").refusal


def test_many_records_are_replayed_from_a_file_or_a_pipe(chasqui, replay, monkeypatch):
    both = sample_record("hawaii", 0) + sample_record("machu-picchu", 0)
    assert replay(both, "--json").out == both.decode()
    assert "record 3: the key format is missing" in replay(both + b"{}").refusal
    assert "this file holds more" in replay(both, "--image a.png").refusal
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(both)))
    assert chasqui("replay - --json").out == both.decode()


@pytest.mark.parametrize(("key", "name", "kind"), [(KEYS[0], "a.PNG", "PNG"), (KEYS[1], "a.jpg", "JPEG")])
def test_the_board_is_drawn_after_that_move_in_the_kind_named(replay, home, key, name, kind):
    pictures = []
    for upto in (0, 9):
        assert replay(sample_record(key, 0), f"--upto {upto} --image {name}").status == 0
        pictures.append((home / name).read_bytes())
    assert pictures[0] != pictures[1]
    assert Image.open(io.BytesIO(pictures[1])).format == kind


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--upto 9999", "has only"),
        ("--upto -1", "--upto: expected a whole number"),
        ("--image board.pdf", "must end in one of .png"),
        ("--image gone/board.jpg", "cannot write gone/board.jpg"),
    ],
)
def test_a_wrong_flag_is_one_line(replay, record, flags, said):
    ran = replay(record, flags)
    assert said in ran.refusal
    assert ran.out == ""


def test_a_file_that_cannot_be_read_is_one_line(chasqui, replay, monkeypatch):
    monkeypatch.setattr(sys, "stdin", None)
    assert "standard input: the file is empty" in chasqui("replay -").refusal
    assert "gone.json: there is no such file" in chasqui("replay gone.json").refusal
    assert "a b: there is no such file" in chasqui("replay", "a\nb").refusal
    assert "the file is empty" in replay(b" \n").refusal
    assert "limit of 16 MB" in replay(b" " * 17_000_000).refusal
