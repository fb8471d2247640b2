"""Discord's errors on acknowledging a command or a click, and on answering it."""

import asyncio

import pytest

from cogs.messages import pictures
from cogs.ui import request, uplink
from tests.cogs.playing import start_game
from tests.cogs.storage import stored


@pytest.fixture
async def game(world, ana, ben):
    return await start_game(world, [ana, ben])


async def test_a_command_that_discord_shows_as_failed_does_nothing(world, game):
    before = stored(world)
    for fault in (10062, 429, 503, "drop"):
        failing = world.fail(fault, on="answer", times=None)
        assert await game.type_move() is None
        assert stored(world) == before and failing.hits <= 2
        failing.mend()


async def test_a_command_whose_acknowledgement_gets_through_is_done_once(world, game):
    faults = [(40060, True), (503, False), (502, True), ("drop", False), ("drop", True)]
    for made, (fault, taken) in enumerate(faults, 1):
        world.fail(fault, on="answer", taken=taken)
        assert "✅" in (await game.type_move()).text, fault
        assert len(await game.moves()) == made


async def test_a_move_stands_and_is_posted_though_its_answer_cannot_be_given(world, game):
    for made, fault in enumerate((10015, 50027, 10008, 429, 503, "drop"), 1):
        failing = world.fail(fault, on="reply", times=None)
        await game.type_move()
        failing.mend()
        # The answer and "And then?" are each tried twice if the fault may pass, and otherwise once.
        assert failing.hits == (4 if fault in (503, "drop") else 2)
        assert len(await game.moves()) == made and len(game.turn_posts) == made + 1


async def test_an_answer_that_fails_in_passing_is_given_again(world, game):
    for fault in (503, "drop"):
        world.fail(fault, on="answer")
        world.fail(fault, on="reply")
        assert (await (await game.to_move()).slash("move")).files


async def test_an_answer_that_is_refused_goes_without_its_picture_or_says_so(world, game):
    mover = await game.to_move()
    for code in (40005, 50013):
        await mover.slash("board")
        world.fail(code, on="answer")
        world.fail(code, on="reply")
        screen = await mover.slash("move")
        assert "attachment" in screen.text and not screen.files and screen.options
    for code in (50035, 200000):
        await mover.slash("board")
        world.fail(code, on="answer")
        world.fail(code, on="reply")
        assert "would not show my answer" in (await mover.slash("move")).text


async def test_confirming_again_after_a_lost_answer_makes_no_second_move(world, game):
    screen, _ = await game.build()
    failing = [world.fail("drop", on=what, times=None) for what in ("answer", "reply")]
    await screen.tap("Confirm")
    for fault in failing:
        fault.mend()
    assert "moved on" in (await screen.tap("Confirm")).text
    assert len(await game.moves()) == 1


def answers(world, since):
    return [call.split()[0] for call in world.discord.calls[since:] if "/channels/" not in call]


async def test_a_tap_is_answered_with_one_request(world, game):
    screen, [other] = await (await game.to_move()).slash("move"), await game.others()
    since = len(world.discord.calls)
    confirmation = await screen.pick("Pass to order space 1")
    assert "✅" in (await confirmation.tap("Confirm")).text
    assert (await other.tap("Play", on=game.turn_post)).private
    assert (await other.slash("board")).files
    # Confirm has a second one, for what stands below the public post.
    assert answers(world, since) == ["POST"] * 5


async def test_a_slow_answer_is_deferred_first(world, game, monkeypatch):
    screen, draw = await (await game.to_move()).slash("move"), pictures.focus
    since = len(world.discord.calls)

    async def slowly(*args):
        await asyncio.sleep(0.1)
        return await draw(*args)

    monkeypatch.setattr(request, "PATIENCE", 0.02)
    monkeypatch.setattr(pictures, "focus", slowly)
    assert "Confirm" in (await screen.pick("Pass to order space 1")).buttons
    assert answers(world, since) == ["POST", "PATCH"]


async def test_a_picture_is_a_first_answer_only_if_an_upload_has_lately_been_fast(world, game, monkeypatch):
    mover = await game.to_move()

    async def play():
        since = len(world.discord.calls)
        assert (await mover.tap("Play", on=game.turn_post)).files
        return answers(world, since)

    deferred, at_once = ["POST", "PATCH"], ["POST"]
    assert [await play(), await play()] == [deferred, at_once]
    await world.pass_time(minutes=11)
    assert [await play(), await play()] == [deferred, at_once]
    await world.restart()
    monkeypatch.setattr(uplink, "FAST", 0)
    assert [await play(), await play()] == [deferred, deferred]


def test_a_small_fast_upload_does_not_vouch_for_a_large_one():
    line = uplink.Uplink(lambda: 0)
    # 0.8 Mbit/s.
    line.measured(40_000, 0.4)
    assert line.is_fast_for(90_000) and not line.is_fast_for(360_000)


@pytest.mark.world(pictures=True)
async def test_a_picture_is_uploaded_only_when_it_has_changed(world, game):
    def uploads(screen):
        return [attachment["id"] for attachment in screen.message.attachments]

    first = await (await game.to_move()).slash("move")
    chosen = await first.pick("Pass to order space 1")
    again = await first.pick("Pass to order space 1")
    assert uploads(first) != uploads(chosen) == uploads(again) and again.files == chosen.files


async def test_a_private_screen_from_before_components_v2_becomes_one(world, game):
    mover = await game.to_move()
    old = await mover.slash("move")
    stored = world.discord.messages[old.place.id][old.id]
    stored.flags, stored.content = 64, "An old builder"
    stored.components = [part for part in stored.components if part["type"] == 1]
    new = await old.now.pick("Pass to order space 1")
    assert new.id == old.id and "Confirm" in new.buttons and "An old" not in new.text


@pytest.mark.parametrize("taken", [False, True])
async def test_a_tap_whose_one_answer_is_lost_is_answered_again_and_made_once(world, game, taken):
    screen, _ = await game.build()
    world.fail("drop", on="answer", taken=taken)
    assert "✅" in (await screen.tap("Confirm")).text
    assert len(await game.moves()) == 1
