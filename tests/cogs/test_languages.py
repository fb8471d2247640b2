"""Private replies follow the person's language, and public posts the table's."""

import re

import pytest

from cogs.messages.command_names import names
from render.i18n.catalogue import LANGUAGES, translator
from tests.cogs.playing import GAMES, start_game


async def test_each_reads_their_own_language_and_moves_are_stored_in_english(world, ana, ben):
    game = await start_game(world, [ana, ben], language="de")
    player = await game.to_move()
    player.speak("es-ES")
    assert "Runde 1 von 5" in game.turn_post.text
    builder = await player.tap("Spielen", on=game.turn_post)
    assert "Ronda 1 de 5" in builder.text
    assert "Planear" in builder.buttons

    suggested = await player.suggest("move", "move", "pasar")
    assert list(suggested.values()) == ["pass 1 …", "pass 2 …"]
    assert all(label.startswith("Pasar") for label in suggested)
    confirmation = await player.slash("move", move="pasar 2")
    assert await game.moves() == []
    await confirmation.tap("Confirmar")
    assert [text for _, text in await game.moves()] == ["pass 2"]
    assert "passt" in game.turn_post.text


@pytest.mark.parametrize("locale", ["es-ES", "de"])
@pytest.mark.parametrize("key", GAMES)
async def test_every_screen_fits_with_five_long_names(world, key, locale):
    people = [world.person(f"{letter}_" * 16, locale=locale) for letter in "VWXYZ"]
    game = await start_game(world, people, key, edition="rulebook")
    for _ in range(12):
        screen = await (await game.to_move()).slash("move")
        assert not screen.text.endswith("…")
        await game.type_move()
    for command in (
        "board",
        "log",
        "hand",
        "rules",
        "help",
        "plan",
        "undo",
        "settings",
        "game list",
        "stats",
    ):
        assert not (await people[0].slash(command)).text.endswith("…")


@pytest.mark.parametrize("language", LANGUAGES)
def test_command_names_are_ones_that_discord_takes(language):
    assert all(
        re.fullmatch(r"[-\w]{1,31}", n) and n == n.lower() for n in names(translator(language)).values()
    )


async def test_discord_is_given_every_command_in_each_language(world):
    def check(options):
        for locale in ("de", "es-ES", "es-419"):
            translated = [option["name_localizations"][locale] for option in options]
            assert len(set(translated)) == len(translated)
            for option in options:
                assert 0 < len(option["description_localizations"][locale]) <= 100
                assert option["description_localizations"][locale] != option["description"]
                assert all(len(c["name_localizations"][locale]) <= 100 for c in option.get("choices") or ())
        for option in options:
            check(option.get("options") or [])

    check(list(world.commands.values()))


async def test_commands_are_sent_only_when_they_have_changed(world):
    await world.restart()
    assert sum(call.startswith("PUT") and call.endswith("/commands") for call in world.discord.calls) == 1
