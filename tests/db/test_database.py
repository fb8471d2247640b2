"""The file: its versions, its lock, its transactions and its backups."""

import asyncio
import sqlite3
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest

from db import schema, tables
from db.backup import make_backup
from db.copies import examine
from db.database import Statement, migrate
from db.restore import restore_backup
from db.store import Store
from model.errors import Conflict, StoreError
from tests.cogs.playing import start_game


def run(path, sql):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(sql).fetchall()


@pytest.fixture
def path(tmp_path):
    migrate(path := tmp_path / "own.db")
    return path


def add_migration(monkeypatch, folder, sql):
    (migration := folder / "9999_next.sql").write_text(sql)
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, migration])


def test_a_new_database_is_in_wal_mode_and_needs_no_backup(path):
    assert run(path, "PRAGMA journal_mode") == [("wal",)]
    assert not (path.parent / "backups").exists()


def test_a_backup_comes_before_a_migration(path, monkeypatch):
    version = len(schema.MIGRATIONS)
    add_migration(monkeypatch, path.parent, "CREATE TABLE later (x);")
    migrate(path)
    [backup] = (path.parent / "backups").iterdir()
    assert run(backup, "PRAGMA user_version") == [(version,)]
    assert run(path, "PRAGMA user_version") == [(version + 1,)]


def test_a_migration_that_fails_changes_nothing(path, monkeypatch):
    add_migration(monkeypatch, path.parent, "DROP TABLE moves; INSERT INTO nowhere VALUES (1);")
    with pytest.raises(StoreError, match="nowhere"):
        migrate(path)
    assert run(path, "SELECT count(*) FROM moves") == [(0,)]


@pytest.mark.parametrize(
    ("sql", "cause"),
    [("PRAGMA user_version = 99", "newer release"), ("PRAGMA application_id = 7", "not a Chasqui")],
)
async def test_a_database_that_is_not_ours_to_open_is_refused_untouched(path, sql, cause):
    run(path, sql)
    before = path.read_bytes()
    with pytest.raises(StoreError, match=cause):
        await Store(path).open()
    assert path.read_bytes() == before


async def test_a_file_that_is_no_database_is_refused_untouched(tmp_path):
    (path := tmp_path / "notes.txt").write_text("shopping list " * 100)
    with pytest.raises(StoreError, match="not a database"):
        await Store(path).open()
    assert path.read_text() == "shopping list " * 100


async def test_the_second_of_two_writes_of_one_version_changes_nothing(world, ana, ben):
    store, table = world.bot.referee.store, await (await start_game(world, [ana, ben])).table()
    table.version += 1
    await store.write([tables.save(table, None)])
    with pytest.raises(Conflict):
        await store.write([Statement("DELETE FROM moves"), tables.save(table, None)])
    assert len(await store.logs.read(table.id)) == 1


async def test_a_backup_of_a_running_bot_restores_to_that_moment(world, ana, ben, tmp_path):
    game, database = await start_game(world, [ana, ben]), world.config.database
    await game.type_move()
    backup, then = make_backup(database, tmp_path / "copy.db"), await game.moves()
    await game.type_move()
    with pytest.raises(StoreError, match="another Chasqui is running"):
        restore_backup(backup, database)
    with pytest.raises(StoreError, match="exists already"):
        make_backup(database, backup)

    await world.stop()
    kept = restore_backup(backup, database)
    await world.start()
    assert await game.moves() == then
    assert run(kept, "SELECT count(*) FROM moves") == [(3,)]
    await game.tap_move()
    assert len(await game.moves()) == 2


def test_a_damaged_database_can_be_replaced_but_never_restored(path, tmp_path):
    backup = make_backup(path)
    path.write_bytes(path.read_bytes()[:5000])
    with pytest.raises(StoreError):
        restore_backup(path, tmp_path / "other.db")
    restore_backup(backup, path)
    assert "games: 0" in examine(path)


async def test_one_backup_is_made_a_day_and_seven_are_kept(world):
    folder = Path(world.config.database).parent / "backups"
    manual = make_backup(world.config.database)
    for _ in range(20):
        await world.restart(hours=12)
        await world.tick()
    # The clock started on 16 March at noon, so it is now the 26th.
    assert sorted(path.name for path in folder.iterdir() if path != manual) == [
        f"chasqui-daily-202603{day}.db" for day in range(20, 27)
    ]


async def test_reads_go_on_while_the_journal_waits_its_turn_to_be_wiped(path):
    await (store := Store(path)).open()
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        waiting = [asyncio.create_task(store.new_id("tables")), asyncio.create_task(store.wipe_journal())]
        await asyncio.sleep(0)
        assert await store.read("SELECT 7") == [(7,)]
        assert not any(task.done() for task in waiting)
    assert await asyncio.gather(*waiting) == [1, True]
    await store.close()


async def test_a_commit_is_flushed_as_far_as_macos_needs(path):
    await (store := Store(path)).open()
    assert await store._writer.execute_fetchall("PRAGMA fullfsync") == [(1,)]
    await store.close()


@pytest.mark.parametrize(
    ("given", "address"),
    [(r"\\nas\games\a b.db", "file:////nas/games/a%20b.db"), (r"C:\bot\a#1.db", "file:///C:/bot/a%231.db")],
)
def test_a_windows_file_has_an_address_with_no_host(given, address):
    assert schema.address_of(PureWindowsPath(given)) == address


def test_any_name_can_be_backed_up_to(path):
    assert "games: 0" in examine(make_backup(path, path.with_name("100% #1 ¿sí?.db")))
