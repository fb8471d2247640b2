"""What people are called, and what they type, stays text."""

import re
import unicodedata
from datetime import timedelta

import pytest

from tests.cogs.playing import start_game

pytestmark = pytest.mark.world(effort=1)

HOSTILE = [
    "@everyone <@123> <@&4> <#5> zq",
    "**zq** ||zq|| `zq` ~~zq _zq_ \\",
    "12. zq [zq](http://zq) zq.gg/zq",
    "# zq\n> zq\r\n- zq\u2028{n} %s",
    "\u202ezq\u200f\u2066\x07 שלום 1",
]
MARKUP = re.compile(
    r"@everyone|<@123>|<@&4>|<#5>|^12\. zq|zq\.gg/|\*\*zq\*\*|\|\|zq|`zq|~~zq|_zq|\[zq]|://zq|^(#|>|-) zq",
    re.MULTILINE,
)


@pytest.fixture
def sent(world, monkeypatch):
    """Every text that the bot gives Discord, with the name of its field."""
    texts, request = [], world.discord.request

    def note(field, value):
        if isinstance(value, str):
            texts.append((field, value))
        elif isinstance(value, dict | list):
            for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
                note(key, inner)

    def record(method, path, body=None, *rest):
        note("", body)
        return request(method, path, body, *rest)

    monkeypatch.setattr(world.discord, "request", record)
    return texts


def check(sent):
    """Gives the fields that held hostile text."""
    hostile = [(field, text) for field, text in sent if "zq" in text.lower()]
    for field, text in hostile:
        if field == "content":
            assert not MARKUP.search(re.sub(r"\\.", "·", text)), text
            # Writing from right to left is fenced off from the words around it.
            assert "שלום" not in re.sub("\u2068[^\u2068\u2069\n]*\u2069", "", text), text
            text = re.sub("[\n\u200b\u2068\u2069]", "", text)
        else:
            assert not re.search(r"\\[*<\[#|]", text), f"Escapes show in a {field}: {text}"
            text = text.replace("\n", "") if field == "description" and "\n> zq" not in text else text
        assert not {"Cc", "Cf", "Zl"} & {unicodedata.category(letter) for letter in text}, ascii(text)
    return {field for field, _ in hostile}


@pytest.mark.parametrize("key", ["hawaii", "machu-picchu"])
async def test_names(world, sent, key):
    people = [world.person(name) for name in HOSTILE]
    first, second = people[:2]
    await first.slash("night", game=key)
    for person in people[1:]:
        await person.tap("Sign up", on=world.channel.last)
    await first.tap("Start now", on=world.channel.last)
    game = await start_game(world, people, key)
    await game.skip_until(lambda sitting: sitting.table.logged == 15)
    for person in people:
        await person.slash("game pause")
    await first.slash("game resume")
    await second.tap("Decline")
    await world.pass_time(days=6, step=timedelta(days=6))
    await (await game.others())[0].slash("move", move="pass")
    await game.tap_move()
    await (await game.to_move()).suggest("move", "move", "go")
    await first.slash("game list")
    await first.go(world.channel).slash("board")
    await game.skip_to_end()
    board = await first.go(game.place).slash("board")
    await board.pick(board.options[1])
    for command, options in [("board", {"text": True}), ("log", {}), ("stats", {})]:
        await first.slash(command, **options)
    for person in people[:4]:
        question = await person.go(world.threads[0]).slash("game resign")
        await question.tap(question.buttons[0])
    assert check(sent) >= {"content", "name", "label", "description"}
    assert {ping.user for ping in world.discord.pings} <= {person.id for person in people}


async def test_typed_text_that_an_error_repeats(world, sent, ana, ben):
    games = [await start_game(world, [ana, ben], key) for key in ("hawaii", "machu-picchu")]
    for text in HOSTILE:
        for game, start in [(games[0], ""), (games[0], "buy "), (games[1], ""), (games[1], "place ")]:
            assert "✅" not in (await (await game.to_move()).slash("move", move=start + text)).text
        for command, options in [
            ("rules", {"topic": text}),
            ("settings", {"timezone": text}),
            ("settings", {"quiet": text}),
            ("game new", {"game": "hawaii", "edition": text}),
            ("game new", {"game": "machu-picchu", "options": f"reactions={text}"}),
            ("away", {"until": f"zq zq {text}".replace("1", "")}),
        ]:
            assert "zq" in (await ana.slash(command, **options)).text, command
    assert check(sent) == {"content"}


def test_the_check_catches_each_name_left_as_it_is():
    for name in HOSTILE:
        with pytest.raises(AssertionError):
            check([("content", name)])
