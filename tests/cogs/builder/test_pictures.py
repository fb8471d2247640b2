"""The builder's pictures, icons, folders and advice, through the bot."""

import pytest

from render.games import painter
from tests.cogs.playing import start_game


@pytest.fixture
async def game(world, ana, ben):
    return await start_game(world, [ana, ben])


def uploads(world):
    return [call.split()[0] for call in world.discord.calls if "/emojis" in call and "GET" not in call]


@pytest.mark.world(pictures=True)
async def test_the_picture_follows_the_draft_and_its_lower_leaf_is_framed(game):
    screen, seen = await (await game.to_move()).slash("move"), []
    for label in ("Gods …", "Buy Ku", None):
        seen.append(screen.files[0].data)
        screen = await screen.choose(label or (screen.options or screen.buttons)[0])
    assert len({*seen, screen.files[0].data}) == 4
    assert "Before → after:" in screen.text and "Shells 13 → " in screen.text
    assert "Your move so far: Buy Ku" in screen.files[0].alt and screen.files[1].alt
    for message in (screen.message, game.turn_post.message):
        [embed] = message.embeds
        assert embed["image"]["url"].endswith("board-2.png")
    assert not (await screen.tap("Cancel")).message.embeds


@pytest.mark.world(pictures=True)
async def test_without_embed_links_both_leaves_are_still_posted(world, game):
    world.fail(50013)
    await game.type_move()
    assert len(game.place.last.files) == 2 and not game.place.last.message.embeds


async def test_the_first_step_has_a_row_for_each_place_which_can_be_typed_too(game):
    player = await game.to_move()
    first = await player.slash("move")
    rows = first.menus[0]["options"]
    assert len(rows) == 10 and all("away, price" in row["description"] for row in rows)
    gods = await first.pick("Gods …")
    assert gods.options == [f"Buy {god}" for god in ("Ku", "Kane", "Pele", "Lono", "Laka", "Kanaloa")]
    assert (await gods.tap("Back")).options == first.options
    assert (await player.slash("move", move="Gods …")).options == gods.options


async def test_a_place_with_two_tiles_offers_both_with_their_prices(game):
    huts = await (await (await game.to_move()).slash("move")).pick("Shell Hut / Foot Hut …")
    assert [menu["placeholder"] for menu in huts.menus] == ["Buy Shell Hut", "Buy Foot Hut"]
    chosen = await huts.pick(huts.options[-1])
    assert huts.options[-1].startswith("Buy Foot Hut › Level") and huts.options[-1] in chosen.text
    assert "Village 1" in chosen.buttons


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


async def test_the_builder_works_when_icons_are_refused_or_deleted(world, game, monkeypatch):
    monkeypatch.setattr(painter("hawaii"), "icons", lambda: {"hula": b"\x89PNG\r\n\x1a\n"})
    world.fail(503, on="POST /applications/*/emojis")
    await world.bot.prepare_art()
    assert not (await (await game.to_move()).slash("move")).option("Buy Hula Dancer").get("emoji")
    await world.bot.prepare_art()
    world.fail(50035, on="answer")
    world.fail(50035, on="reply")
    assert not (await (await game.to_move()).slash("move")).option("Buy Hula Dancer").get("emoji")
