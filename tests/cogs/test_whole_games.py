"""Whole games through the real bot, which the strict layer holds to Discord's limits."""

import json

import pytest

from engine.formats.records import positions, record_from, result_of
from engine.games import game_named
from tests.cogs.playing import GAMES, start_game


async def play(game, make_move, restart_at):
    made = 0
    while not await game.is_over():
        if (made := made + 1) == restart_at:
            await game.world.restart(hours=30)
        await make_move()
    assert made > restart_at


async def check_export(game, person):
    """The record replays to the result that was announced."""
    [file] = (await person.slash("game export")).files
    data = json.loads(file.data)
    record = record_from(data)
    *_, last = positions(record)
    result = result_of(game_named(record.game), last.state)
    assert (result.winners, result.scores) == (data["result"]["winners"], data["result"]["scores"])
    assert [file.name.partition(".")[0] for file in game.turn_post.files] == ["result"]
    assert all(str(score) in game.turn_post.text for score in result.scores)
    return result


@pytest.mark.parametrize("key", GAMES)
async def test_by_buttons_alone_with_few_taps(world, ana, ben, key):
    game = await start_game(world, [ana, ben], key, ["Easy", "Easy"])
    taps = []

    async def by_buttons():
        rules, view, move = await game.next_move()
        before = len(await game.moves())
        screen, count = await game.build()
        assert len(await game.moves()) == before
        await screen.tap("Confirm")
        assert (await game.moves())[before] == (view.seat, rules.write(move))
        taps.append((move, count + 1))

    await play(game, by_buttons, restart_at=20)
    if key == "hawaii":
        quick = [count <= 5 for move, count in taps if move[0].startswith("buy")]
    else:
        quick = [count <= 3 for move, count in taps if len(move) == 1 and move[0].startswith(("go", "rest"))]
    assert len(quick) >= 15
    assert sum(quick) >= 0.8 * len(quick)
    await check_export(game, ana)


async def test_hawaii_by_typed_moves_alone_has_one_post_and_one_ping_a_turn(world, ana, ben):
    game = await start_game(world, [ana, ben], edition="rulebook")

    async def typed():
        assert game.turn_post.pinged == [await game.to_move()]
        posts = len(game.place.posts)
        await game.type_move()
        assert len(game.place.posts) == posts + 1

    await play(game, typed, restart_at=25)
    result = await check_export(game, ben)

    # The only rated game so far: its winner is above a newcomer's 1000, and above its loser.
    [winner] = result.winners
    first, second = (await ana.slash("stats")).text.splitlines()[1:3]
    assert game.people[winner].name in first
    assert "won 1 of 1 game" in first
    assert "won 0 of 1 game" in second
    ratings = [int(line.split("rating ")[1].split()[0]) for line in (first, second)]
    assert ratings[0] > max(1000, ratings[1])

    await ben.tap("Rematch", on=game.turn_post)
    lobby = world.channel.last
    assert "Hawaii #2" in lobby.text
    assert "Printed variants" in lobby.text
    assert lobby.pinged == [ana]
    assert "You are in" in (await ana.tap("Rematch", on=game.turn_post)).text
    assert "2. Ana" in lobby.now.text
    assert "You are in already" in (await ana.tap("Rematch", on=game.turn_post)).text


def must_return_cards(sitting):
    view = sitting.view(sitting.table.to_act[0])
    return any(step.startswith("return") for step in sitting.game.steps(view, ()))


SHORT = """
format = 1
game = "machu-picchu"
name = "short"
extends = "{base}"
[days]
last = {days}
[trail]
summit = 5
"""
FEW_PRIESTS = "".join(
    f"[priests.{kind}]\ncost = {{ corn = 5, coca = 0, pottery = 0, cloth = 0 }}\nsteps = [5]\n"
    for kind in ("virgin", "puma", "condor")
)


@pytest.mark.parametrize(
    ("ending", "reactions", "edition"),
    [
        ("conquest", "later", SHORT.format(base="rulebook", days=3)),
        ("rescue", "now", SHORT.format(base="standard", days=9) + FEW_PRIESTS),
    ],
    ids=["conquest", "rescue"],
)
async def test_machu_picchu_by_typed_moves_to_each_ending(
    world, ana, ben, editions, ending, reactions, edition
):
    (editions / "short.toml").write_text(edition)
    game = await start_game(
        world, [ana, ben], "machu-picchu", edition="short", options=f"reactions={reactions}"
    )
    await game.play_until(must_return_cards)

    climber = await game.to_move()
    offered = await climber.slash("move")
    await world.restart(hours=50)
    again = await climber.slash("move")
    assert len(offered.buttons + offered.options) >= 4 + 2  # The hand's card, three more, Plan and Board.
    assert (again.text, again.buttons, again.options) == (offered.text, offered.buttons, offered.options)

    await game.play_out()
    result = await check_export(game, ana)
    assert result.ending == ending
    assert ending.title() in game.turn_post.text
    for seat in result.seats:
        for card in seat["cards"]:
            assert " + ".join(card["symbols"]) in game.turn_post.text.lower()
