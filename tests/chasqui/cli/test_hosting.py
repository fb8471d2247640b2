import os
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from db.backup import make_backup
from db.database import migrate
from db.schema import claim


@pytest.fixture
def opened(monkeypatch):
    """What the local table is opened with. Its own tests run it."""
    calls = []
    monkeypatch.setattr("chasqui.cli.local.table.run", lambda *arguments: calls.append(arguments))
    monkeypatch.setattr("chasqui.cli.hosting.start_logging", lambda *_: None)
    return calls


def sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


def test_no_token_and_no_terminal_says_how_to_get_one(chasqui, home):
    refusal = chasqui("").refusal
    assert "discord.com/developers" in refusal and "chasqui-bot local" in refusal
    assert list(home.iterdir()) == []


def test_no_token_on_a_terminal_opens_the_local_table(chasqui, opened, monkeypatch):
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True, raising=False)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert "discord.com/developers" in chasqui("").out
    assert opened == [(None, None, True, None)]


def test_the_local_table_gets_its_flags_and_never_the_bots_database(chasqui, home, opened):
    (home / ".env").write_text("CHASQUI_EDITIONS=boxes\nCHASQUI_DB=real.db")
    assert chasqui("local --port 8123 --no-browser --database mine.db").status == 0
    assert "CHASQUI_DB" in chasqui("local --database ./real.db").refusal
    assert opened == [(Path("boxes"), 8123, False, Path("mine.db"))]


def test_a_backup_is_made_while_the_bot_runs_and_restored_once_it_has_stopped(chasqui, home):
    migrate(database := home / "chasqui.db")
    sql(database, "CREATE TABLE before (n)")
    with claim(database):
        assert "to copy.db" in chasqui("backup copy.db").out
        assert "to backups" in chasqui("backup").out
        assert "stop it first" in chasqui("restore copy.db").refusal
    sql(database, "DROP TABLE before")
    assert "exists already" in chasqui("backup copy.db").refusal
    assert "is kept as backups" in chasqui("restore copy.db").out
    assert sql(database, "SELECT * FROM before") == []


def test_backup_and_restore_refuse_what_is_no_database(chasqui, home):
    assert "chasqui.db: there is no such file" in chasqui("backup").refusal
    (home / "notes.txt").write_text("not a database, " * 20)
    assert "notes.txt" in chasqui("restore notes.txt").refusal
    assert not (home / "chasqui.db").exists()


def test_the_doctor_passes_a_sound_host_and_changes_nothing(chasqui, home):
    (home / ".env").write_text("DISCORD_TOKEN=its.three.parts")
    ran = chasqui("doctor")
    assert ran.status == 0
    assert {line.split()[1] for line in ran.out.splitlines()} == {"settings", "database", "fonts", "editions"}
    assert "its.three.parts" not in ran.out
    assert [path.name for path in home.iterdir()] == [".env"]


@pytest.mark.parametrize(
    ("files", "topic", "mend"),
    [
        ({".env": "just words"}, "settings", "line 1: expected NAME=value"),
        ({".env": "DISCORD_TOKEN=0123456789"}, "settings", "Reset Token"),
        ({".env": "DISCORD_TOKN=a.b.c"}, "settings", "did you mean DISCORD_TOKEN?"),
        ({".env": "TOKEN=a.b.c"}, "settings", "did you mean DISCORD_TOKEN?"),
        ({".env": "BOT_TOKEN=a.b.c"}, "settings", "did you mean DISCORD_TOKEN?"),
        ({".env": "DATABASE_URL=games.db"}, "settings", "did you mean CHASQUI_DB?"),
        ({".env.example": "DISCORD_TOKEN=a.b.c"}, "settings", "only .env is read"),
        ({"env": "DISCORD_TOKEN=a.b.c"}, "settings", "only .env is read"),
        ({".env.txt": "DISCORD_TOKEN=a.b.c"}, "settings", "only .env is read"),
        ({".env": "CHASQUI_DB=."}, "database", "set CHASQUI_DB"),
        ({"chasqui.db": "not a database, " * 20}, "database", "restore a backup"),
        ({".env": "CHASQUI_EDITIONS=gone"}, "editions", "make it"),
        ({".env": "CHASQUI_EDITIONS=.", "box.toml": "a b"}, "editions", "box.toml: line 1"),
    ],
)
def test_the_doctor_says_how_to_mend_each_fault(chasqui, home, files, topic, mend):
    for name, text in files.items():
        (home / name).write_text(text)
    ran = chasqui("doctor")
    [line] = [line for line in ran.out.splitlines() if line.startswith("MEND")]
    assert topic in ran.refusal and mend in line


def test_the_doctor_says_when_a_variable_hides_the_file_or_has_another_name(chasqui, home, monkeypatch):
    monkeypatch.setenv("BOT_TOKEN", "old.secret.token")
    assert "BOT_TOKEN is not a" in chasqui("doctor").out and "BOT_TOKEN is not a" in chasqui("").refusal
    monkeypatch.setenv("DISCORD_TOKEN", "old.secret.token")
    (home / ".env").write_text("DISCORD_TOKEN=new.secret.token")
    ran = chasqui("doctor")
    assert "the variable DISCORD_TOKEN hides" in ran.out and "secret" not in ran.out + ran.refusal


def test_the_doctor_gives_the_age_of_the_newest_good_backup(chasqui, home):
    migrate(home / "chasqui.db")
    assert "there is no good backup" in chasqui("doctor").out
    old = make_backup(home / "chasqui.db")
    os.utime(old, (time.time() - 5 * 86400,) * 2)
    new = make_backup(home / "chasqui.db")
    assert chasqui("doctor").status == 0
    new.write_bytes(new.read_bytes()[:9000])
    assert f"MEND  backups   the newest good one is 5 days old: backups/{old.name}" in chasqui("doctor").out


def test_the_doctor_refuses_an_old_sqlite(chasqui, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    assert "needs 3.35 or newer" in chasqui("doctor").out


def test_the_doctor_notices_a_lost_font(chasqui, monkeypatch):
    def lost():
        raise OSError("cannot open Nunito-Black.ttf")

    monkeypatch.setattr("render.art.text.check_fonts", lost)
    assert "MEND  fonts     cannot open Nunito-Black.ttf; install Chasqui again" in chasqui("doctor").out
