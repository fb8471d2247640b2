import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from chasqui.cli.summary import Played, Summary, wilson
from engine.contract import Result

ROOT = Path(__file__).parents[3]
SEAT_KEYS = {
    "hawaii": {"villages", "kahunas", "tikis", "boats", "length_needed", "points_in_play"},
    "machu-picchu": {"owned", "cards"},
}
TWO = "simulate hawaii --seed 1 --jobs 1 --seats"


def process(line, **streams):
    return subprocess.Popen([sys.executable, ROOT / "bot.py", *line.split()], **streams)


def rows(text):
    return [re.split(r"\s{2,}", line.strip()) for line in text.splitlines()]


@pytest.mark.parametrize("key", SEAT_KEYS)
def test_records_have_the_promised_keys(chasqui, key):
    ran = chasqui(f"simulate {key} --seats random,easy,random --games 2 --seed 4 --jobs 1 --json")
    first, second = map(json.loads, ran.out.splitlines())
    assert (ran.status, ran.err) == (0, "")
    assert (first["format"], first["game"], first["players"]) == (2, key, 3)
    assert first["seed"] != second["seed"]
    assert {seat for seat, _ in first["moves"]} == {0, 1, 2}
    assert len(first["result"]["scores"]) == 3
    assert all(set(seat) >= SEAT_KEYS[key] for seat in first["result"]["seats"])
    assert first["result"].get("ending") in (("rescue", "conquest") if key == "machu-picchu" else (None,))


@pytest.mark.parametrize("form", ["--json", "--rotate"])
def test_the_output_is_the_same_whatever_the_cores(chasqui, form):
    line = f"simulate hawaii --seats random,random --games 50 --seed 9 {form} --jobs"
    there = process(f"{line} 3", stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True)
    assert there.communicate() == (chasqui(line, 1).out, "")


def test_the_summary_counts_the_same_games_as_the_records(chasqui):
    line = "simulate machu-picchu --seats easy,random --games 4 --seed 2 --jobs 1 --rotate"
    records = [json.loads(record) for record in chasqui(line, "--json").out.splitlines()]
    assert [record["played_by"][0] for record in records] == ["easy", "random"] * 2
    wins = sum(
        (number % 2 in record["result"]["winners"]) / len(record["result"]["winners"])
        for number, record in enumerate(records)
    )
    assert ["easy", f"{wins:g}"] in [row[:2] for row in rows(chasqui(line).out)]


def test_the_summary_splits_shared_wins_and_follows_starting_positions():
    summary = Summary(["easy", "hard"], by_word=False)
    traits = [{"huts": 1}, {"huts": 4}]
    summary.add(Played(["easy", "hard"], [1, 0], Result([1], [10, 30], [], "rescue"), 8, 10, traits))
    summary.add(Played(["easy", "hard"], [0, 1], Result([0, 1], [20, 20], [], "conquest"), 12, 20, traits))
    found = {row[0]: row[1:] for row in rows("\n".join(summary.lines()))}
    assert found["1 hard"][:2] == found["1"][:2] == ["1.5", "75.0%"]
    assert (found["0 easy"][-1], found["2"][-1]) == ("15.0 (10 to 20)", "15.0 (10 to 20)")
    assert found["rescue"][:2] == ["1", "50.0%"]
    assert (found["turns"], found["huts"]) == (["10.0 (8 to 12)"], ["3.00", "2.50"])


@pytest.mark.parametrize(("wins", "games"), [(0, 10), (7, 10), (220, 400), (5, 5)])
def test_the_ends_of_a_wilson_interval_are_1_96_of_their_own_deviations_from_the_share(wins, games):
    low, high = wilson(wins, games)
    assert low <= wins / games <= high and low < high
    for end in (low, high):
        assert (wins / games - end) ** 2 == pytest.approx(
            1.96**2 * end * (1 - end) / games, rel=1e-4, abs=1e-9
        )


def test_an_edition_is_a_name_or_a_file_and_options_are_kept(chasqui, home):
    (home / "boxes").mkdir()
    (home / "boxes/mine.toml").write_text(
        'format=1\ngame="machu-picchu"\nextends="rulebook"\ntrail.summit=17'
    )
    (home / ".env").write_text("CHASQUI_EDITIONS=boxes")
    line = "simulate Machu_Picchu --seats random,random --seed 1 --json --option Reactions=NOW --edition"
    record = json.loads(chasqui(line, "Mine").out)
    assert (record["edition"]["trail"]["summit"], record["options"]) == (17, {"reactions": "now"})
    assert json.loads(chasqui(line, "boxes/mine.toml").out) == record


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("dance", "invalid choice: 'dance'"),
        ("--loud", "unrecognized arguments: --loud"),
        ("simulate hawaii", "required: --seats"),
        ("simulate chess --seats easy,easy", "the games are hawaii, machu-picchu"),
        (f"{TWO} easy", "2 to 5 players; --seats names 1"),
        (f"{TWO} easy,wise", "no computer player 'wise'"),
        (f"{TWO} easy,easy --games 0", "--games: expected a whole number from 1"),
        (f"{TWO} easy,easy --seed x", "--seed"),
        (f"{TWO} easy,easy --edition deluxe", "it has standard, rulebook"),
        (f"{TWO} easy,easy --edition gone.toml", "gone.toml: there is no such file"),
        (f"{TWO} easy,easy --edition .", "this is a folder"),
        (f"{TWO} easy,easy --option fast", "KEY=VALUE"),
        (f"{TWO} easy,easy --option fast=yes", "no option 'fast'"),
        (f"{TWO} easy,gone.py:play", "there is no file gone.py"),
        (f"{TWO} easy,no_such_module:play", "cannot load no_such_module: ModuleNotFoundError"),
    ],
)
def test_a_refusal_is_one_line(chasqui, line, said):
    ran = chasqui(line)
    assert said in ran.refusal
    assert ran.out == ""


def test_the_player_in_the_docs_plays(chasqui, home):
    page = (ROOT / "docs/develop/computer-players.md").read_text(encoding="utf-8")
    (home / "mine.py").write_text(re.search(r"```python\n(.*?)```", page, re.S)[1])
    moves = json.loads(chasqui(f"{TWO} mine.py:play,random --json").out)["moves"]
    assert next(text for seat, text in moves if seat == 0).startswith("buy hula")


def test_the_edition_in_the_docs_is_played(chasqui, home):
    page = (ROOT / "docs/develop/command-line.md").read_text(encoding="utf-8")
    (home / "box.toml").write_text(re.search(r"```toml\n(.*?)```", page, re.S)[1])
    edition = json.loads(chasqui(f"{TWO} random,random --edition box.toml --json").out)["edition"]
    assert (edition["name"], edition["effects"]["surfer"]) == ("my-box", [1, 3])


def test_a_player_in_a_module_may_answer_in_text_and_cannot_harm_the_game(chasqui, home):
    (home / "meddler.py").write_text(
        "def play(game, view, rng):\n"
        "    from engine.players import choose\n"
        "    text = game.write(choose(game, 'easy', view, rng))\n"
        "    view.board.to_act = ()\n"
        "    print('thinking')\n"
        "    return text\n"
    )
    theirs, ours = (chasqui(f"{TWO} {word},random --json") for word in ("meddler:play", "easy"))
    assert json.loads(theirs.out)["moves"] == json.loads(ours.out)["moves"]
    assert theirs.err.startswith("thinking\n")


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("return 1 / 0", r"game 1, move \d: p\.py:play crashed: ZeroDivisionError at p\.py line 2"),
        ("raise SystemExit('a\\nb')", "crashed: SystemExit .* a b"),
        ("return 'pass 9'", "played 'pass 9': .*9"),
        ("return ('buy hula',)", r"played \('buy hula',\)"),
        ("pass", "returned None, not a move"),
        ("return (", r"cannot load p\.py: SyntaxError.*line 2"),
    ],
)
def test_a_faulty_player_is_named_with_its_fault(chasqui, home, body, said):
    (home / "p.py").write_text(f"def play(game, view, rng):\n    {body}\n")
    assert re.search(said, chasqui(f"{TWO} easy,p.py:play").refusal)


@pytest.mark.parametrize(("body", "said"), [("1 / 0", "game 1, move 1"), ("os._exit(3)", "process died")])
def test_a_fault_on_another_core_is_one_line_too(home, body, said):
    (home / "p.py").write_text(f"import os\ndef play(*_): {body}")
    there = process("simulate hawaii --seats p.py:play,p.py:play --games 9 --jobs 2", stderr=subprocess.PIPE)
    [line] = there.communicate()[1].decode().splitlines()
    assert there.returncode == 2
    assert said in line


@pytest.mark.skipif(os.name == "nt", reason="POSIX signals")
@pytest.mark.parametrize(("how", "status"), [("ctrl-c", 130), ("closed pipe", 141), ("kill", -9)])
def test_a_long_run_stops_quietly_with_its_workers(home, how, status):
    line = "simulate hawaii --seats random,random --games 1000000 --jobs 2 --json"
    with process(line, stdout=subprocess.PIPE, stderr=subprocess.PIPE, start_new_session=True) as there:
        there.stdout.readline()
        if how == "ctrl-c":
            os.killpg(there.pid, signal.SIGINT)
        elif how == "kill":
            there.kill()
        else:
            there.stdout.close()
        # The workers share standard error, so it ends only when they have all gone.
        assert there.communicate(timeout=60)[1] == b""
    assert there.returncode == status


@pytest.mark.skipif(os.name == "nt", reason="needs a pseudo-terminal")
def test_a_terminal_is_shown_progress(home):
    import termios

    screen, terminal = os.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    there = process(f"{TWO} random,random --games 3", stdout=subprocess.PIPE, stderr=terminal)
    assert b"0/3" not in there.communicate()[0]
    os.close(terminal)
    with open(screen, "rb", buffering=0) as shown:
        assert b"0/3" in shown.read(4096)
