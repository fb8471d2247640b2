"""/move with words that are not plain move text. tests/render/words has the many ways to say things."""

from itertools import cycle

import pytest

from render.games import narrator
from render.i18n.catalogue import LANGUAGES, translator
from render.words.labels import trail
from tests.cogs.playing import GAMES, placed, start_game, typed


@pytest.fixture
async def game(world, ana, ben):
    return await start_game(world, [ana, ben])


async def test_a_verb_alone_opens_the_builder_at_its_choices(game):
    player = await game.to_move()
    screen = await player.slash("move", move="pass")
    assert (screen.buttons[:2], screen.options) == (["Pass to order space 1", "Pass to order space 2"], [])
    assert any(label.startswith("Buy") for label in (await screen.tap("Back")).options)
    screen = await player.slash("move", move="buy")
    assert screen.options and all(label.startswith("Buy") for label in screen.options)
    await (await (await player.slash("move", move="pass")).tap("space 2")).tap("Confirm")
    assert [text for _, text in await game.moves()] == ["pass 2"]


async def test_a_guess_waits_for_confirm_and_leaves_no_word_out(game):
    refused = await (await game.to_move()).slash("move", move="psas 1 zebra")
    assert "“zebra”" in refused.text and not refused.buttons
    screen = await (await game.to_move()).slash("move", move="psas 1")
    assert "**Pass to order space 1**" in screen.text
    assert "Confirm" in screen.buttons and await game.moves() == []


@pytest.mark.parametrize("locale", ["en-GB", "es-ES", "de"])
async def test_a_move_is_made_by_typing_back_what_the_builder_shows(game, locale):
    player = await game.to_move()
    player.speak(locale)
    first = screen = await player.slash("move")
    screen = await player.slash("move", move=screen.options[0])
    back = next(part["label"] for part in screen.live_buttons if ":back:" in part["custom_id"])
    screen = await player.slash("move", move=back)
    assert screen.options == first.options
    for _ in range(4):
        if not await game.moves():
            screen = await player.slash("move", move=(screen.options or screen.buttons)[0])
    [(_, made)] = await game.moves()
    assert made.startswith("buy")


async def test_a_suggestion_is_understood_by_its_label(game):
    player = await game.to_move()
    player.speak("de")
    suggested = await player.suggest("move", "move", "pas")
    label = next(label for label, text in suggested.items() if text == "pass 2 …")
    await (await player.slash("move", move=label)).tap("Bestätigen")
    assert [text for _, text in await game.moves()] == ["pass 2"]


async def test_an_impossible_trip_is_explained_in_the_suggestions_too(game):
    player = await game.to_move()
    player.speak("es-ES")
    # Everyone starts with one boat, of size 2, and the nearest dock takes 3.
    why = "Ese viaje necesita 3 de espacio; tus barcos listos suman 2."
    assert await player.suggest("move", "move", "navegar") == {f"⚠️ {why}": "navegar …"}
    refusal = await player.slash("move", move="navegar")
    assert refusal.text.startswith(why) and "`Comprar " in refusal.text


async def test_a_visit_offers_its_deals_before_the_turn_is_spent(world, ana, ben):
    game = await start_game(world, [ana, ben], "machu-picchu")
    for _ in range(2):
        await (await game.to_move()).slash("move", move="place farmer")
    screen = await (await game.to_move()).slash("move", move="go market")
    assert "Sell Coca" in screen.options + screen.buttons and len(await game.moves()) == 2
    await screen.tap("Confirm")
    await (await game.to_move()).slash("move", move="go market, sell coca")
    assert [text for _, text in await game.moves()][2:] == ["go market", "go market, sell coca"]


@pytest.mark.parametrize("key", GAMES)
async def test_a_whole_game_is_played_by_typing_labels_in_three_languages(world, ana, key):
    game = await start_game(world, [ana], key, ["Easy"])
    for locale in cycle(LANGUAGES):
        if await game.is_over():
            break
        ana.speak(locale)
        (rules, view, move), before = await game.next_move(), len(await game.moves())
        await typed(ana, trail(narrator(key, translator(locale), "AB"), view, move))
        assert (await game.moves())[before] == (view.seat, rules.write(move))


async def test_the_words_after_an_open_choice_are_kept(game):
    player = await game.to_move()
    screen = await player.slash("move", move="build a new village")
    while "Confirm" not in screen.buttons:
        assert "Village 1" not in screen.buttons
        screen = await screen.choose((screen.options or screen.buttons)[0])
    assert "› Village 2" in screen.text or "› New village" in screen.text
    await screen.tap("Confirm")
    assert " village 2 " in (await game.moves())[0][1]


async def test_back_lets_go_of_the_words_that_were_kept(game):
    screen = await (await game.to_move()).slash("move", move="buy foot-hut village new")
    screen = await (await screen.tap("Back")).pick("Buy Foot Hut")
    screen = await screen.choose((screen.options or screen.buttons)[0])
    assert "Confirm" not in screen.buttons and any("Village 1" in label for label in screen.buttons)


async def test_a_command_typed_as_a_move_is_pointed_out(game):
    assert "`/undo`" in (await (await game.to_move()).slash("move", move="Undo")).text


async def test_typed_mistakes_are_private_and_say_what_would_work(game):
    player, posts = await game.to_move(), len(game.place.posts)
    # Everyone starts with one boat, of size 2.
    illegal = await player.slash("move", move="sail 6")
    assert illegal.private
    assert all(part in illegal.text for part in ("6", "2", "What would work"))
    assert "`buy`" in (await player.slash("move", move="juggle")).text
    [other] = await game.others()
    assert "not your turn" in (await other.slash("move", move="pass 1")).text
    assert (len(game.place.posts), await game.moves()) == (posts, [])

    await typed(player, "  PÁSS   1 ")
    assert [text for _, text in await game.moves()] == ["pass 1"]


async def test_autocomplete_leads_to_a_whole_move(game):
    player, typed = await game.to_move(), "bu"
    for _ in range(4):
        typed = next(iter((await player.suggest("move", "move", typed)).values()))
    await player.slash("move", move=typed)
    [(_, made)] = await game.moves()
    assert made.startswith(typed)
    assert typed.startswith("buy")
    assert await player.suggest("move", "move", "") == {}


@pytest.mark.parametrize("text", ["don't pass", "pass", "pass 1", "buy hula", "fi"])
@pytest.mark.parametrize("sent", ["name", "value"])
async def test_enter_on_the_first_suggestion_plays_nothing_doubtful_or_untyped(game, text, sent):
    player = await game.to_move()
    name, value = next(iter((await player.suggest("move", "move", text)).items()))
    await player.slash("move", move=name if sent == "name" else value)
    assert await game.moves() == []


async def test_whole_harmless_move_text_is_played_at_once_through_its_suggestion_too(world, ana, ben):
    game, first, _ = await placed(world, [ana, ben])
    value = next(iter((await first.suggest("move", "move", "go corn")).values()))
    await first.slash("move", move=value)
    assert (await game.moves())[-1][1] == "go corn"
