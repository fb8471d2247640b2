"""One flipped bit, as the host meets it: with the bot running, and at the command line."""

import json
import shutil
from datetime import timedelta

import pytest

from db.copies import examine
from db.database import migrate
from db.documents import DamagedDoc, sealed, unsealed
from model.people import Person
from tests.cogs.club import games_of
from tests.cogs.features.test_forget import forget, traces
from tests.cogs.playing import start_game
from tests.cogs.storage import sql, stored

A_DAY = timedelta(days=1)
FOUND = "daily check found|no longer loads|timers failed"


@pytest.fixture
def host(world, home):
    person = world.person("Host")
    world.bot.config.__dict__["host"] = person.id
    return person


def dailies(world):
    return sorted((world.config.database.parent / "backups").glob("*-daily-*"))


def flip(world, table, column, where="1", at=None):
    """One bit, in the middle or in the first byte of `at`."""
    [(row, value)] = sql(world, f"SELECT rowid, CAST({column} AS BLOB) FROM {table} WHERE {where}")
    data = bytearray(value)
    data[value.index(at.encode()) if at else len(data) // 2] ^= 1
    sql(world, f"UPDATE {table} SET {column} = ? WHERE rowid = ?", data.decode() if at else data, row)


async def restore(world, chasqui, *words):
    await world.stop()
    ran = chasqui("restore", *words)
    await world.start()
    await world.tick()
    return ran


def test_no_flipped_bit_changes_what_a_doc_says():
    person = Person(1483072339968000028, zone="America/Lima", away_until=1773676800)
    doc, believed = sealed(person).encode(), []
    for bit in range(8 * len(doc)):
        flipped = bytearray(doc)
        flipped[bit // 8] ^= 1 << bit % 8
        try:
            believed.append(unsealed(bytes(flipped), Person))
        except DamagedDoc:
            continue
    assert unsealed(doc, Person) == person and believed == [person] * len(believed)


async def test_a_position_is_mended_from_its_log(world, chasqui, host, ana, ben):
    game = await start_game(world, [ana, ben], pace="relaxed")
    flip(world, "tables", "state")
    assert "game 1 (its position) is damaged" in chasqui("doctor").out
    assert "mends that from the game's log" in chasqui("backup").refusal
    await world.pass_time(days=1, step=A_DAY)
    assert chasqui("doctor").status == 0 and not host.dms.posts
    flip(world, "tables", "state")
    await game.tap_move()
    assert len(await game.moves()) == 1 and (await game.table()).trouble is None


async def test_a_league_is_brought_back_alone_and_without_who_was_forgotten(world, chasqui, host, ana, ben):
    zoe, game = world.person("Zoëxq"), await start_game(world, [ana, ben], pace="relaxed")
    await ana.go(world.channel).slash("league new", game="hawaii")
    card, people = world.channel.last, [ana, ben, zoe, world.person("Dan"), world.person("Eva")]
    for person in people[1:]:
        await person.tap("Join", on=card)
    await world.tick()
    [sound] = dailies(world)
    flip(world, "leagues", "doc", at="Eva")
    with world.expect_errors(FOUND):
        await world.pass_time(days=9, step=A_DAY)
        await game.type_move()
        await forget(zoe)
    [told] = host.dms.posts
    assert "league 1 is damaged" in told.text and f"{sound.name} --league 1" in told.text.replace("\\", "")
    assert dailies(world)[0] == sound and len(dailies(world)) == 8 and traces(world, zoe) == (set(), [])
    assert "league 1 is damaged" in chasqui("doctor").out and "league 1" in chasqui("status").out

    assert "no sound league 1" in (await restore(world, chasqui, dailies(world)[-1], "--league", 1)).refusal
    assert (await restore(world, chasqui, sound, "--league", 1)).status == 0
    assert len(await game.moves()) == 1 and traces(world, zoe) == (set(), [])
    await world.pass_time(days=1, step=A_DAY)
    dealt = [seat.name for each in games_of(world, people)[1:] for seat in (await each.table()).seats]
    assert sorted(set(dealt)) == ["Ana", "Ben", "Dan", "Eva"]
    assert not sound.exists() and "damaged" not in chasqui("doctor").out


async def test_a_finished_log_stops_no_backup_and_is_restored_or_given_up(world, chasqui, host, ana, ben):
    games = [await start_game(world, [ana, ben]) for _ in range(2)]
    for game in games:
        await game.skip_to_end()
    await world.pass_time(days=1, step=A_DAY)
    sound, moves, results = dailies(world)[-1], await games[0].moves(), stored(world)["results"]
    for game in games:
        flip(world, "packed_logs", "data", f"table_id = {game.id}")
    with world.expect_errors(FOUND) as errors:
        await world.pass_time(days=3, step=A_DAY)
        await world.restart(days=40)
        await world.tick()
    assert len(errors) == 2 and len(host.dms.posts) == 1
    assert [each.name for each in dailies(world)] == [sound.name, f"chasqui-daily-{world.now:%Y%m%d}.db"]

    ran = await restore(world, chasqui, sound, "--game", 1)
    assert "no move is lost" in ran.out and "Still to be mended: game 2" in ran.out
    assert await games[0].moves() == moves and stored(world)["results"] == results
    assert "Going on without game 2 (its log)" in chasqui("doctor --accept-damage").out
    await world.pass_time(days=1, step=A_DAY)
    assert not sound.exists() and chasqui("backup").status == 0


async def test_a_running_game_is_brought_back_alone(world, chasqui, host, ana, ben, cleo):
    game, other = [await start_game(world, [ana, ben, cleo]) for _ in range(2)]
    await game.type_move()
    await world.tick()
    [sound], then = dailies(world), await game.moves()
    await game.type_move()
    flip(world, "moves", "events", "table_id = 1 AND number = 1")
    assert "no move is lost" in (await restore(world, chasqui, sound, "--game", 1)).out
    assert len(await game.moves()) == 2 and "damaged" not in chasqui("doctor").out

    stale, _ = await game.build()
    [leaver, _] = await game.others()
    await other.type_move()
    await forget(leaver)
    await leaver.slash("settings", timezone="Lima")
    flip(world, "tables", "doc", "id = 1", at="hawaii")
    with world.expect_errors(FOUND):
        await world.pass_time(hours=20, step=timedelta(hours=10))
    others, pings = await other.moves(), len(leaver.pings)
    assert "stop it first" in chasqui("restore", sound, "--game", 1).refusal
    assert "as it was in that backup" in (await restore(world, chasqui, sound, "--game", 1)).out
    assert (await game.moves())[:1] == then and await other.moves() == others
    assert not (await game.table()).had(leaver.id) and len(leaver.pings) == pings
    assert "Lima" in (await leaver.slash("settings")).text
    made = await game.moves()
    await stale.tap("Confirm")
    assert await game.moves() == made and game.turn_post.pinged == [await game.to_move()]
    await world.pass_time(hours=1)
    await game.tap_move()
    assert (await game.log())[len(made) + 1].maker == "person"


async def test_a_game_that_has_been_counted_is_not_played_again(world, chasqui, ana, ben):
    game = await start_game(world, [ana, ben])
    chasqui("backup copy.db")
    await game.skip_to_end()
    before = stored(world)
    assert "has since ended" in (await restore(world, chasqui, "copy.db", "--game", 1)).refusal
    assert "no sound game 7" in (await restore(world, chasqui, "copy.db", "--game", 7)).refusal
    assert stored(world) == before


async def test_a_game_comes_back_from_the_backup_of_an_earlier_release(world, chasqui, request):
    await world.stop()
    for name in ("chasqui.db", "old.db"):
        shutil.copy(
            request.config.rootpath / "tests/fixtures/format-6.sqlite", world.config.database.with_name(name)
        )
    assert "has yet to run on it" in chasqui("restore old.db --game 9").refusal
    await world.start()
    await world.stop()
    flip(world, "tables", "doc", "id = 9", at='"seats')
    assert "game 9 (its seats)" in chasqui("doctor").out
    assert chasqui("restore old.db --game 9").status == chasqui("doctor").status == 0


async def test_a_damaged_page_replaces_no_good_backup_and_the_host_is_told_once(world, host, ana, ben):
    game, database = await start_game(world, [ana, ben], pace="relaxed"), world.config.database
    await game.skip_until(lambda sitting: sitting.table.logged > 30)
    await world.pass_time(days=1, step=A_DAY)
    good = dailies(world)[-1]
    await world.stop()
    [(state,)] = sql(world, "SELECT state FROM moves WHERE number = 10")
    with database.open("r+b") as file:
        file.seek(database.read_bytes().index(state) // 4096 * 4096)
        file.write(bytes(4096))
    await world.start()
    world.bot.config.__dict__["host"] = host.id
    world.fail(503, "dm")
    with world.expect_errors(FOUND):
        await world.pass_time(days=40, step=8 * A_DAY)
        assert "✅" in (await game.type_move()).text
    [told] = host.dms.posts
    assert good.name in told.text and dailies(world) == [good] and "games: 1" in examine(good)
    assert (database.parent / "backups" / "chasqui-damaged.db").stat().st_mtime == world.time()


@pytest.mark.parametrize("how", ["restore", "by hand", "on a new machine"])
async def test_someone_who_was_forgotten_stays_so_through_a_restore(
    world, chasqui, home, ana, ben, cleo, how
):
    zoe = world.person("Zoëxq")
    await forget(cleo)
    await cleo.slash("settings", timezone="Lima")
    game = await start_game(world, [zoe, ana, ben])
    await game.skip_until(lambda sitting: sitting.table.to_act == (0,))
    await zoe.go(world.channel).slash("night", game="hawaii", at="Friday 20:00")
    await zoe.slash("settings", timezone="Berlin", dms=True)
    copy = home / chasqui("backup").out.split()[-1].rstrip(".")
    await forget(zoe)
    pings = len(zoe.pings)
    await world.stop()
    if how == "by hand":
        shutil.copy(copy, world.config.database)
    elif how == "restore":
        chasqui("restore", copy)
    else:
        world.config.database.unlink()
        chasqui("restore", copy.parent.rename(home / "carried over") / copy.name)
    await world.start()
    await world.tick()
    assert traces(world, zoe) == (set(), []) and len(zoe.pings) == pings
    assert "Lima" in (await cleo.slash("settings")).text
    assert str(zoe.id) not in (home / "backups" / "chasqui-forgotten.txt").read_text()


async def test_status_says_how_the_bot_is_doing(world, chasqui, ana, ben, cleo, monkeypatch):
    async def status(seconds=10):
        world.discord.clock.advance(seconds)
        with world._as_bot():
            await world.bot._ticker()
        await world.settle()
        ran = chasqui("status --json")
        report = json.loads(ran.out)
        assert (ran.status == 0) == report["ok"]
        return report

    monkeypatch.setattr("chasqui.cli.status.time", world)
    game = await start_game(world, [ana, ben])
    await start_game(world, [ana, cleo])
    report = await status()
    assert report["ok"] and report["running_since"] == "2026-03-16T12:00:00+00:00" and report["version"]
    assert [report[key] for key in ("servers", "active_people", "open_games", "stuck_posts")] == [1, 3, 2, 0]
    assert report["connected_since"] == report["last_good_backup"] == "2026-03-16T12:00:10+00:00"
    assert "open games        2" in chasqui("status").out

    for code, stuck, refused in ((500, 1, 0), (50001, 0, 1)):
        fault = world.fail(code, place=game.place, times=None)
        await game.type_move()
        sql(world, "UPDATE outbox SET queued_at = ?", world.time() - 11 * 60)
        report = await status()
        assert (report["ok"], report["stuck_posts"], report["refused_posts"]) == (not stuck, stuck, refused)
        fault.mend()
        await status(30)

    await world.bot.on_shard_disconnect(0)
    report = await status()
    assert report["running"] and report["problems"] == ["the bot is not connected to Discord"]
    await world.stop()
    assert "not running" in chasqui("status").refusal


def test_status_with_no_database_makes_none(chasqui, home):
    assert "no such file" in chasqui("status").refusal and not list(home.iterdir())


def test_a_schema_that_is_no_longer_text_is_damage_to_the_file(chasqui, home):
    migrate(database := home / "chasqui.db")
    database.write_bytes(database.read_bytes().replace(b"tableoutagesoutages", b"tableout\xe1gesoutages"))
    assert "the database file (its schema is unreadable) is damaged" in chasqui("doctor").out


async def test_the_bots_own_notes_may_be_damaged_without_stopping_its_start(world, ana):
    await world.stop()
    sql(world, "UPDATE meta SET value = '?' WHERE key IN ('heartbeat', 'command ids', 'pulse')")
    await world.start()
    assert "</game new:" in (await ana.slash("help")).text
