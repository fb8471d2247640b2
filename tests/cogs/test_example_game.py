"""A game that is not offered to players is still a whole game to the bot, which knows only the contracts."""

from pathlib import Path

import pytest

from cogs.features import lobby
from engine.games import ALL_KEYS, KEYS, game_named, package_of
from tests.cogs.playing import start_game

pytestmark = pytest.mark.parametrize("key", [key for key in ALL_KEYS if key not in KEYS])
ROOT = Path(__file__).parents[2]


@pytest.mark.world(pictures=True)
async def test_it_is_played_through_the_bot(world, ana, ben, monkeypatch, key):
    with monkeypatch.context() as patch:
        # No command offers it, so the lobby is asked for another game and given this one.
        patch.setattr(lobby, "game_named", lambda _: game_named(key))
        game = await start_game(world, [ana, ben], KEYS[0], computers=["Easy"])
    assert (await game.table()).game == key
    await game.tap_move()
    assert "\n" in (await ana.slash("board", text=True)).text
    assert (await ana.slash("rules")).text.startswith("## ")
    await game.play_out()
    result = (await game.table()).result
    assert "🏆" in game.turn_post.text and all(str(score) in game.turn_post.text for score in result.scores)
    assert (await ana.slash("game export")).files


async def test_it_is_not_offered(world, key):
    commands = str([command.to_dict(world.bot.tree) for command in world.bot.tree.get_commands()])
    assert KEYS[0] in commands and key not in commands


def test_only_its_own_folders_and_its_registration_name_it(key):
    naming = [
        path.relative_to(ROOT).as_posix()
        for folder in ("bench", "chasqui", "cogs", "db", "engine", "model", "referee", "render", "tests")
        for path in (ROOT / folder).rglob("*.py")
        if package_of(key) not in path.relative_to(ROOT).parts and key in path.read_text("utf-8").lower()
    ]
    assert naming == ["engine/games.py"]
