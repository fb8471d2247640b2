"""The builder's pictures, icons and advice, through the bot."""

import pytest

from cogs.messages.emojis import emoji_name
from render.games import painter
from tests.cogs.playing import start_game


@pytest.fixture
async def game(world, ana, ben):
    return await start_game(world, [ana, ben])


def uploads(world):
    return [call.split()[0] for call in world.discord.calls if "/emojis" in call and "GET" not in call]


@pytest.mark.world(pictures=True)
async def test_the_picture_follows_the_draft_and_the_whole_board_is_a_tap_away(game):
    screen, seen = await (await game.to_move()).slash("move"), []
    for label in ("Buy Ku", None):
        seen.append(screen.files[0].data)
        screen = await screen.choose(label or (screen.options or screen.buttons)[0])
    assert len({*seen, screen.files[0].data}) == 3
    assert "Before → after:" in screen.text and "Shells 13 → " in screen.text
    assert "Your move so far: Buy Ku" in screen.files[0].alt
    # Words, the picture, the summary, and then the controls.
    assert [part["type"] for part in screen.message.components][:4] == [10, 12, 10, 1]
    assert "**Pay:**" in screen.below
    whole = await screen.tap("Board")
    assert len(whole.files) == 2 and (await whole.tap("Back to my move")).below == screen.below
    [embed] = game.turn_post.message.embeds
    assert embed["image"]["url"].endswith(game.turn_post.files[1].name)


@pytest.mark.world(pictures=True)
async def test_without_embed_links_both_leaves_are_still_posted(world, game):
    world.fail(50013)
    await game.type_move()
    assert len(game.place.last.files) == 2 and not game.place.last.message.embeds


async def test_the_first_step_offers_every_tile_the_nearest_first(game):
    rows = (await (await game.to_move()).slash("move")).menus[0]["options"]
    feet = [int(row["description"].split()[0]) for row in rows]
    assert len(rows) == 21 and feet == sorted(feet) and feet[0] == 1 < feet[-1]


async def test_a_few_choices_are_buttons(game):
    levels = await (await (await game.to_move()).slash("move")).pick("Buy Foot Hut")
    assert not levels.menus and levels.below.endswith("which level, and which token?")
    assert "Village 1" in (await levels.tap(levels.buttons[0])).buttons


async def test_what_is_missing_is_explained_and_a_slip_is_warned_of(game):
    first = await (await game.to_move()).slash("move")
    assert "Too few boats: docks 3/4/5/6" in first.text
    assert "buy nothing more this round" in (await first.pick("Pass to order space 1")).text


async def test_icons_are_uploaded_once_and_again_when_they_change(world, game, monkeypatch):
    icons = {"hula": b"\x89PNG\r\n\x1a\n one", "shells": b"\x89PNG\r\n\x1a\n two"}
    monkeypatch.setattr(painter("hawaii"), "icons", lambda: icons)
    world.discord.create_application_emoji("the_hosts_own")
    await world.bot.prepare_art()
    await world.restart()
    await world.bot.prepare_art()
    assert uploads(world) == ["POST", "POST"]
    icons["hula"] += b" more"
    await world.bot.prepare_art()
    assert uploads(world)[2:] == ["POST", "DELETE"] and len(world.discord.application_emojis) == 3

    screen = await (await game.to_move()).slash("move")
    assert screen.option("Buy Hula Dancer")["emoji"]["name"].startswith("cq_hula_")
    assert ">\u00a013 shells" in screen.text


async def test_an_icon_that_is_refused_or_deleted_is_mended_and_costs_no_other(world, game, monkeypatch):
    async def icons_shown():
        screen = await (await game.to_move()).slash("move")
        return bool(screen.option("Buy Hula Dancer").get("emoji")), ">\u00a013 shells" in screen.text

    icons = {"shells": b"\x89PNG\r\n\x1a\n"}
    monkeypatch.setattr(painter("hawaii"), "icons", lambda: {"hula": b"\x89PNG\r\n\x1a\n"} | icons)
    world.discord.create_application_emoji(emoji_name("shells", icons["shells"]))
    world.fail(503, on="POST /applications/*/emojis")
    await world.bot.prepare_art()
    assert await icons_shown() == (False, True)
    await world.pass_time(seconds=15)
    assert await icons_shown() == (True, True)

    world.discord.delete_application_emoji(max(world.discord.application_emojis))
    with world.expect_errors("Invalid emoji"):
        assert await icons_shown() == (False, False)
    await world.tick()
    assert await icons_shown() == (True, True)
