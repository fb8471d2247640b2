"""Backups stay good, whatever slowly goes wrong."""

import asyncio
import os
import shutil
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from db import backup, damage_list
from db.backup import make_backup
from db.copies import backup_before_upgrade, copy_as_it_is, examine
from db.database import migrate
from db.journal import refuse_foreign_journal
from db.restore import restore_backup
from model.errors import StoreError
from tests.cogs.playing import start_game

DAY = 86400


@pytest.fixture
def path(tmp_path):
    migrate(path := tmp_path / "own.db")
    return path


def dailies(database):
    return sorted((database.parent / "backups").glob("*-daily-*"))


def daily_backup(database, now):
    backup.daily_backup(database, now, damage_list.find(database))


def test_a_damaged_row_does_not_stop_the_backup_before_an_upgrade(path):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("INSERT INTO tables VALUES (1, 1, 1, 0, 1, NULL, '{', NULL)")
    assert "games: 1" in examine(backup_before_upgrade(path, 9))


def test_every_copy_that_was_not_asked_for_expires_after_thirty_days(path):
    now, manual = time.time(), make_backup(path)
    os.utime(path, (now - 400 * DAY,) * 2)
    copies = [restore_backup(manual, path), backup_before_upgrade(path, 9), copy_as_it_is(path)]
    Path(f"{path}-wal").write_text("another database's")
    migrate(path)
    copies += (path.parent / "backups").glob("*left-over*")
    daily_backup(path, now + 29 * DAY)
    assert len(copies) >= 4 and all(copy.exists() for copy in copies)
    daily_backup(path, now + 31 * DAY)
    assert {*(path.parent / "backups").iterdir()} == {manual, *dailies(path)}
    daily_backup(path, now + 70 * DAY)
    assert len(dailies(path)) == 1 and manual.exists()


def test_with_room_for_seven_the_oldest_goes_first_but_never_the_last_good_one(path, monkeypatch):
    for day in range(7):
        daily_backup(path, day * DAY)
    size = dailies(path)[0].stat().st_size
    room = 7.5

    def disk_usage(_):
        return SimpleNamespace(free=backup.SPARE + (room - len(dailies(path))) * size)

    monkeypatch.setattr(shutil, "disk_usage", disk_usage)
    daily_backup(path, 7 * DAY)
    assert [each.name[-4] for each in dailies(path)] == list("2345678")

    room = 2.5
    dailies(path)[-1].write_bytes(bytes(size))
    daily_backup(path, 8 * DAY)
    assert [each.name[-4] for each in dailies(path)] == ["7", "9"]

    room = 1.5
    with pytest.raises(StoreError, match="too full"):
        daily_backup(path, 9 * DAY)
    assert "games: 0" in examine(dailies(path)[-1])


def test_a_half_written_copy_and_one_from_a_wrong_clock_do_not_stay(path):
    daily_backup(path, 400 * DAY)
    for name in ("own-daily-19700101.db.partial", "own-manual-1.db.partial-journal", "own-incoming-1.db"):
        (path.parent / "backups" / name).write_text("half")
    for day in range(1, 8):
        daily_backup(path, day * DAY)
    assert sorted(each.name for each in (path.parent / "backups").iterdir()) == [
        f"own-daily-1970010{day}.db" for day in range(2, 9)
    ]


@pytest.mark.parametrize("made_by", ["the bot", "cp"])
async def test_a_backup_copied_over_a_crashed_database_loses_neither(world, ana, ben, tmp_path, made_by):
    game, database = await start_game(world, [ana, ben]), world.config.database
    await world.stop()
    copy = make_backup(database) if made_by == "the bot" else shutil.copy(database, tmp_path / "copy.db")
    await world.start()
    await world.tick()
    for _ in range(3):
        await game.type_move()
    journal = (left := database.with_name("chasqui.db-wal")).read_bytes()
    await world.stop()
    left.write_bytes(journal)
    shutil.copy(copy, database)

    with pytest.raises(StoreError, match="replaced by hand"):
        refuse_foreign_journal(database)
    await world.start()
    await world.tick()
    assert await game.moves() == [] and "games: 1" in examine(database)
    assert [each.read_bytes() for each in (tmp_path / "backups").glob("*left-over*-wal")] == [journal]
    assert "restored a backup" in game.place.posts[-2].text


async def test_a_crashed_database_keeps_its_own_journal(world, ana, ben, tmp_path):
    game, database = await start_game(world, [ana, ben]), world.config.database
    await world.tick()
    await game.type_move()
    for suffix in ("", "-wal"):
        shutil.copy(f"{database}{suffix}", tmp_path / f"crashed.db{suffix}")
    migrate(tmp_path / "crashed.db")
    with closing(sqlite3.connect(tmp_path / "crashed.db")) as connection:
        assert connection.execute("SELECT count(*) FROM moves").fetchone() == (2,)


async def test_the_bot_keeps_its_hold_on_the_file_through_a_backup(world, ana, ben):
    """Or a program that looks into the database would take itself for the last, and delete the journal."""
    await start_game(world, [ana, ben])
    await world.tick()
    look = (
        "import sqlite3, sys; sqlite3.connect(sys.argv[1]).execute('SELECT * FROM tables').connection.close()"
    )
    assert (
        await (await asyncio.create_subprocess_exec(sys.executable, "-c", look, world.config.database)).wait()
        == 0
    )
    assert dailies(world.config.database) and world.config.database.with_name("chasqui.db-wal").exists()


async def test_after_a_restore_each_table_says_where_it_stands_and_no_number_is_used_again(world, ana, ben):
    game, database = await start_game(world, [ana, ben]), world.config.database
    copy, owed = make_backup(database), await game.to_move()
    await game.type_move()
    lost = await start_game(world, [ana, ben], "machu-picchu")
    await world.stop()
    restore_backup(copy, database)
    for _ in range(2):
        await world.restart()
        await world.tick()
    note, turn = game.place.posts[2:]
    assert "restored a backup" in note.text and turn.pinged == [owed] and turn.files
    assert (await start_game(world, [ana, ben])).id > lost.id
    assert "no such game" in (await ana.tap("Board", on=lost.turn_post)).text
    await game.tap_move()
    assert len(await game.moves()) == 1


async def test_forgetting_does_not_wait_for_a_backup_and_is_finished_after_it(world, ana, ben):
    await start_game(world, [ben], computers=["Random"])
    await ana.slash("settings", timezone="Asia/Thimphu")
    database, store = world.config.database, world.bot.referee.store
    with closing(sqlite3.connect(database)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM people").fetchall()
        waits = []
        await store._writer.set_trace_callback(lambda text: "busy_timeout" in text and waits.append(text))
        assert "forgotten" in (await (await ana.slash("forget")).tap("Forget me")).text
        assert waits[0] == "PRAGMA busy_timeout = 0" and store.journal_holds_deleted
    await world.tick()
    assert b"Thimphu" not in database.read_bytes() + database.with_name("chasqui.db-wal").read_bytes()
