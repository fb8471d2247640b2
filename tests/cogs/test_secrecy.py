"""Two stored games that differ only in what a viewer may not know look the same to that viewer."""

import re

import msgspec
import pytest

from cogs.messages import game_log, wording
from engine.chance import Chance, Rng
from render.contract import Picture
from tests.cogs.playing import must_put_back, start_game
from tests.cogs.storage import Checkpoint, sql
from tests.support.pictures import BlankPainter

OTHER_SEED = 987654321
TYPED = ["xyzzy", "return 9", "go sun temple, sacrifice 9", "buy hula 2 price 1", "sail 9"]


@pytest.fixture(autouse=True)
def telltale_painter(monkeypatch):
    """Its picture is all that it was given, so a secret shows even where no real painter would draw it."""

    blank = BlankPainter().board(None).data

    def paint(_, scene, *more):
        return Picture(blank + msgspec.json.encode([vars(scene) | {"tr": None}, more]), "png")

    for picture in ("board", "closeup", "result"):
        monkeypatch.setattr(BlankPainter, picture, paint)


async def deal_again(game, viewer):
    """Change all that is hidden from the viewer, in the game and in every row of its log."""
    sitting, world = await game.sitting(), game.world
    rules, codec, seat = sitting.game, sitting.codec, sitting.table.seat_of(viewer.id)
    for row in await game.log():
        twin = rules.imagine(rules.view(codec.state(row.state), seat), Chance(Rng(OTHER_SEED)))
        events = codec.events(row.events)
        secret = [event.only_for not in (None, seat) for event in events]
        events = [
            msgspec.structs.replace(event, cards=tuple(twin.deck[: len(event.cards)])) if hidden else event
            for event, hidden in zip(events, secret, strict=True)
        ]
        text = "return 1" if any(secret) and row.text.startswith("return") else row.text
        statement = "UPDATE moves SET state = ?, events = ?, text = ? WHERE number = ?"
        sql(world, statement, codec.pack(twin), codec.pack(events), text, row.number)
    assert twin != sitting.state
    sql(
        world,
        "UPDATE tables SET state = ?, doc = json_set(json_remove(doc, '$.crc'), '$.seed', ?)",
        codec.pack(twin),
        OTHER_SEED,
    )


def looks(screen):
    # A post's first button ends in a nonce, which is random.
    parts = [part | {"custom_id": part.get("custom_id", "").partition("~")[0]} for part in screen.components]
    return re.sub(r"https://\S+", "a link to the last post", screen.text), parts, screen.files, screen.pinged


async def tour(game, viewer):
    """All that the viewer can get out of the bot."""
    viewer.go(game.place)
    table, seen = await game.table(), {}
    for command in ("hand", "game export", "game list", "undo", "rules", "board", "log"):
        seen[command] = looks(screen := await viewer.slash(command))
    while "Previous" in screen.buttons:
        seen[f"log {len(seen)}"] = looks(screen := await screen.tap("Previous"))
    for action, key in [("board-text", ""), ("board-text", 1), ("board", 0), ("board", f"{table.logged}.1")]:
        seen[f"{action} {key}"] = looks(await viewer.forge(f"1:{action}:{game.id}:0:{key}"))

    if table.seat_of(viewer.id) is not None:
        for typed in TYPED:
            seen[f"suggest {typed}"] = await viewer.suggest("move", "move", typed[:3])
            seen[f"error {typed}"] = looks(await viewer.slash("move", move=typed))
        seen["play"] = looks(await viewer.tap("Play", on=game.turn_post))
        seen["builder"] = looks(screen := await viewer.slash("plan"))
        if "Hint" in screen.buttons:
            seen["hints"] = looks(screen := await screen.tap("Hint"))
            seen["hint"] = looks(screen := await screen.tap("Move 1"))
            screen = await screen.tap("Back")
        # On through several lines of a plan.
        for _ in range(8):
            if not any(":step:" in id or ":confirm:" in id for id in screen.custom_ids):
                break
            steps = [label for label in screen.options if not label.startswith("Always")]
            choice = steps[-1] if steps else screen.buttons[0]
            seen[f"step {len(seen)}"] = looks(screen := await screen.choose(choice))

    async with game.world.bot.referee.at(game.id) as sitting:
        sitting.table.posted = -1
        for seat in sitting.table.seats:
            seat.waiting_since = None
    await game.world.tick()
    return seen | {"post": looks(game.place.last)}


async def differences(game, viewer, one=None, other=None):
    checkpoint, tours = Checkpoint(game.world), []
    for change in (one, other or (lambda: deal_again(game, viewer))):
        if change:
            await change()
        tours.append(await tour(game, viewer))
        checkpoint.restore()
    first, second = tours
    return [key for key in first | second if first.get(key) != second.get(key)]


async def test_hawaii_hides_its_bag_its_islands_and_its_seed(world, ana, ben, cleo):
    game = await start_game(world, [ana, ben], hints=True)
    await game.skip_until(lambda sitting: sitting.state.board.round == 2)
    for viewer in (await game.to_move(), cleo):
        assert await differences(game, viewer) == []


async def test_machu_picchu_hides_hands_deck_and_seed_around_a_summit(world, ana, ben, cleo):
    game = await start_game(world, [ana, ben], "machu-picchu", hints=True)
    await game.skip_until(must_put_back)
    climber, [rival] = await game.to_move(), await game.others()
    for viewer in (climber, cleo):
        assert await differences(game, viewer) == []

    def put_back(which):
        async def do_it():
            screen = await climber.go(game.place).slash("move")
            while "Confirm" not in screen.buttons:
                cards = [b["label"] for b in screen.live_buttons if ":step:" in b["custom_id"]]
                listed = [label for label in screen.options if label.startswith("Return")]
                screen = await screen.choose((listed or cards)[which])
            await screen.tap("Confirm")
            hands.append((await game.sitting()).view((await game.table()).seat_of(climber.id)).hand)

        return do_it

    hands = []
    assert await differences(game, rival, put_back(0), put_back(-1)) == []
    assert hands[0] != hands[1]
    await put_back(0)()
    assert await differences(game, rival) == []


@pytest.mark.world(pictures=True)
async def test_the_real_picture_is_the_same(world, ana, ben):
    game = await start_game(world, [ana, ben], "machu-picchu")

    async def seen():
        built = await ana.slash("plan")
        return [*(await ana.slash("board")).files, *built.files, *(await built.tap("Board")).files]

    before = await seen()
    await deal_again(game, ana)
    assert len(before) == 5 and len(before[0].data) > 10_000 and await seen() == before


async def test_the_comparison_catches_a_leak(world, ana, ben, cleo, monkeypatch):
    game = await start_game(world, [ana, ben], "machu-picchu")
    with monkeypatch.context() as leaky:
        leaky.setattr(game_log, "heard_by", lambda seat, events: events)
        assert {"log", "game export", "post"} <= set(await differences(game, cleo))
    monkeypatch.setattr(wording, "title", lambda tr, table: f"Game {table.seed % 7}")
    assert {"board", "post"} <= set(await differences(game, cleo))
