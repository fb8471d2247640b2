import pytest

from tests.cogs.playing import start_game
from tests.cogs.storage import stored


@pytest.fixture
async def game(world, ana, ben, cleo):
    return await start_game(world, [ana, ben, cleo])


async def test_a_note_is_shown_in_its_writers_builder_alone_and_outlasts_a_move(world, game):
    writer, [other, _] = await game.to_move(), await game.others()
    assert (await writer.slash("notes", text="save **up** for Ku @everyone")).private
    assert "save \\*\\*up\\*\\* for Ku @\u200beveryone" in (await writer.slash("move")).text
    assert "save" not in (await other.slash("plan")).text and "no note" in (await other.slash("notes")).text
    await game.type_move()
    await world.restart()
    assert "for Ku" in (await writer.slash("plan")).text
    assert b"for Ku" not in (await other.slash("game export")).files[0].data


async def test_a_new_note_shows_the_one_it_replaces_and_an_old_button_spares_it(game, ana):
    first = await ana.slash("notes", text="tikis")
    second = await ana.slash("notes", text="boats")
    assert "It replaces: tikis" in second.text and "boats" in (await first.tap("Delete the note")).text
    assert "at most 300" in (await ana.slash("notes", text="x" * 301)).text
    await second.tap("Delete the note")
    assert "no note" in (await ana.slash("notes")).text


@pytest.mark.parametrize("ending", ["forget", "finish"])
async def test_a_note_goes_with_its_writer_and_with_its_game(world, game, ana, ending):
    await ana.slash("notes", text="my secret")
    assert "my secret" in str(stored(world))
    if ending == "forget":
        asked = await ana.slash("forget")
        await ana.forge(next(id for id in asked.custom_ids if ":forget:" in id), on=asked)
    else:
        await game.skip_to_end()
    assert "my secret" not in str(stored(world))
