from pathlib import Path

import pytest

from chasqui.cli.settings import NAMES, Settings, read_settings
from engine.errors import FileError
from tests.engine.savings import SAVINGS

ENV = """# Señor's bot
DISCORD_TOKEN="a.b-c.d"
CHASQUI_DB="C:\\new games\\table.db"
CHASQUI_EDITIONS=boxes # mine
CHASQUI_LOG=debug
"""
MEANT = Settings("a.b-c.d", Path("C:\\new games\\table.db"), Path("boxes"), "DEBUG")
EXAMPLE = Path(__file__).parents[3] / ".env.example"
DEFAULTS = Settings(None, Path("chasqui.db"), None, "INFO")


@pytest.mark.parametrize("saving", SAVINGS)
def test_the_file_is_the_same_however_it_is_saved(home, saving):
    (home / ".env").write_bytes(SAVINGS[saving](ENV))
    assert read_settings() == MEANT


@pytest.mark.parametrize(
    "line",
    [
        "discord_token = a.b.c",
        "export DISCORD_TOKEN='a.b.c'",
        'DISCORD_TOKEN = " a.b.c "',
        "DISCORD_TOKEN=Bot a.b.c",
        "DISCORD_TOKEN=a.b.c\nDISCORD_TOKEN=",
    ],
)
def test_the_token_is_the_same_however_it_is_typed(home, line):
    (home / ".env").write_text(line)
    assert read_settings().token == "a.b.c"


def test_the_environment_wins_unless_it_is_empty(home, monkeypatch):
    (home / ".env").write_text(ENV, encoding="utf-8")
    monkeypatch.setenv("DISCORD_TOKEN", "")
    monkeypatch.setenv("CHASQUI_DB", '"~/games.db"')
    assert read_settings() == Settings("a.b-c.d", Path.home() / "games.db", Path("boxes"), "DEBUG")


@pytest.mark.parametrize(
    ("value", "meant"),
    [
        ("data/games.db # my games", "data/games.db"),
        ('"data/game #1.db"  # mine', "data/game #1.db"),
        ("# none yet", "chasqui.db"),
        ("$HOME/games.db", "~/games.db"),
        ("${HOME}/games.db", "~/games.db"),
        ("Ana’s games.db", "Ana’s games.db"),
        ("sqlite:///games.db", "games.db"),
        ("sqlite:games.db", "games.db"),
        ("sqlite+aiosqlite:////srv/games.db", "/srv/games.db"),
        ("sqlite:////srv/my%20games.db?mode=rwc", "/srv/my games.db"),
        ("sqlite:///C:/games.db", "C:/games.db"),
    ],
)
@pytest.mark.parametrize("source", ["environment", "file"])
def test_the_database_is_the_one_meant(home, monkeypatch, source, value, meant):
    if source == "file":
        (home / ".env").write_text(f"CHASQUI_DB={value}")
    else:
        monkeypatch.setenv("CHASQUI_DB", value)
    assert read_settings().database == Path(meant).expanduser()


def test_a_path_means_the_same_whatever_is_on_the_disk(home, monkeypatch):
    for name in ("games.db # mine", "there.db"):
        (home / name).touch()
    monkeypatch.setenv("CHASQUI_DB", "games.db # mine")
    assert read_settings().database == Path("games.db")
    monkeypatch.setenv("CHASQUI_DB", f"sqlite://{home}/there.db")
    assert read_settings().database == (home / "there.db").relative_to("/")


@pytest.mark.parametrize("name", ["año.db", "años.db"])
@pytest.mark.parametrize("encodings", [("utf-8", "utf-16-le"), ("utf-8-sig", "utf-16"), ("utf-16", "cp1252")])
def test_a_line_added_in_another_encoding_is_refused(home, encodings, name):
    lines = ["DISCORD_TOKEN=a.b.c\r\n", f"CHASQUI_DB={name}\r\n"]
    (home / ".env").write_bytes(b"".join(map(str.encode, lines, encodings)))
    with pytest.raises(FileError, match=r"save it as UTF-8|line 2: expected NAME=value"):
        read_settings()


def test_the_example_has_every_setting_at_its_default(home):
    assert read_settings() == DEFAULTS
    (home / ".env").write_bytes(EXAMPLE.read_bytes())
    assert read_settings() == DEFAULTS
    assert [line.split("=")[0] for line in EXAMPLE.read_text().splitlines() if line[:1].isalpha()] == [*NAMES]


def test_a_virtual_environment_of_that_name_is_no_file_of_settings(home):
    (home / ".env").mkdir()
    assert read_settings() == DEFAULTS


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("\n\nsecret", r"^\.env: line 3: expected NAME=value"),
        ('DISCORD_TOKEN="secret', r"^\.env: line 1"),
        ("DISCORD_TOKEN: secret", r"^\.env: line 1"),
        ("DISCORD_TOKEN=secret part", "DISCORD_TOKEN holds a space"),
        ("CHASQUI_LOG=loud", "CHASQUI_LOG is one of debug, info, warning, error, not 'loud'"),
        ("CHASQUI_DB=$NOWHERE/games.db", r"uses \$NOWHERE, which is not a variable that is set"),
        ("CHASQUI_DB=postgres://me:secret@db/games", "must be a path"),
        ("CHASQUI_DB=$(pwd)/games.db", "write the path out"),
        ("CHASQUI_DB=${DATA:-/srv}/games.db", "write the path out"),
        ("CHASQUI_DB=%NOWHERE%/games.db", "write the path out"),
        ("CHASQUI_DB=file:games.db", "must be a path"),
        ("set DISCORD_TOKEN=secret", "line 1: expected NAME=value"),
        ("$env:CHASQUI_DB='games.db'", "line 1: expected NAME=value"),
        ("CHASQUI_DB=:memory:", "must be a path"),
        ("CHASQUI_HOST=Ana", "your Discord user id"),
        ("#" * 70_000, "limit of 64 KB"),
    ],
    ids=lambda value: value[:20],
)
def test_a_fault_is_named_and_the_token_is_not(home, text, said):
    (home / ".env").write_text(text)
    with pytest.raises(FileError, match=said) as refused:
        read_settings().check_token()
    assert "secret" not in str(refused.value)
    assert MEANT.token not in repr(MEANT)
