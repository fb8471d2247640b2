"""A write that SQLite itself refuses changes nothing, says why, and does not spoil the next."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from db import database
from db.database import Statement
from db.store import Store
from model.errors import StoreError


@pytest.fixture
async def store(tmp_path, monkeypatch):
    monkeypatch.setattr(database, "LOCK_WAIT", 0.01)
    store = Store(tmp_path / "chasqui.db")
    await store.open()
    yield store
    await store.close()


async def test_a_disk_that_fills_half_way_through_a_transaction(store):
    await store.write([Statement("PRAGMA max_page_count = 1")])
    both = [Statement("REPLACE INTO meta VALUES (?, ?)", pair) for pair in [("a", "1"), ("b", "2" * 100_000)]]
    with pytest.raises(StoreError, match="the disk is full") as refused:
        await store.write(both)
    assert refused.value.__cause__.sqlite_errorname == "SQLITE_FULL" and refused.value.cause == "full"
    assert await store.recall("a") is None
    await store.write([Statement("PRAGMA max_page_count = 100000"), *both])
    assert await store.recall("a") == "1"


async def test_a_queue_behind_a_locked_database_waits_once_and_reading_goes_on(store):
    await store.remember("kept", "yes")
    with closing(sqlite3.connect(store.path)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        writes = [*(store.remember(str(n), "") for n in range(20)), store.new_id("tables")]
        errors = await asyncio.gather(*writes, return_exceptions=True)
        assert await store.recall("kept") == "yes"
    assert {error.cause for error in errors} == {"locked"}
    assert sum(isinstance(error.__cause__, sqlite3.OperationalError) for error in errors) == 1
    assert await store.new_id("tables") == 1 and await store.recall("0") is None
