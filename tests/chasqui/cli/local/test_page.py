"""What the local table's server tells a page, with no browser."""

import io
import re
from contextlib import asynccontextmanager
from itertools import count

import aiohttp
import discord
import pytest
from discord import ui
from PIL import Image

from chasqui.cli.local.markup import Markup
from chasqui.cli.local.server import TableServer
from chasqui.cli.local.simulation import Simulation
from cogs.app import Chasqui
from cogs.ui.bot import Config
from render.words.safety import escape


class Page:
    def __init__(self, socket):
        self.socket, self.html, self.order, self.numbers = socket, {}, [], count(1)

    @property
    def last(self):
        return self.html[self.order[-1]]

    async def wish(self, kind, person="Ana", direct=False, **details):
        number = next(self.numbers)
        await self.socket.send_json(
            {"number": number, "kind": kind, "person": person, "direct": direct} | details
        )
        while (news := await self.socket.receive_json()).get("settled") != number:
            self.html |= news.get("changed", {})
            self.order = news.get("order", self.order)
            if news.get("answers") == number:
                answer = news
        return answer

    async def send(self, line, **details):
        """Gives the reason why it was not sent, if any."""
        return (await self.wish("send", line=line, **details)).get("problem")


@asynccontextmanager
async def serving(tmp_path):
    async def nothing(_):
        pass

    bot = Chasqui(Config(tmp_path / "local.db", ticking=False, local=True))
    simulation = Simulation(bot)
    await simulation.connect()
    server = TableServer(simulation, "the-ticket", nothing, bot.tick)
    await server.open(0)
    try:
        async with aiohttp.ClientSession(f"http://127.0.0.1:{server.port}") as client:
            key = server.url.partition("#")[2]
            async with client.ws_connect(f"/socket?key={key}&locale=en-GB") as socket:
                yield simulation, client, Page(socket)
    finally:
        await server.close()
        await bot.close()


def picture():
    Image.new("RGB", (30, 20)).save(file := io.BytesIO(), "PNG")
    file.seek(0)
    return discord.File(file, "board.png")


async def test_only_a_page_of_its_own_with_the_key_is_let_in(tmp_path):
    async with serving(tmp_path) as (simulation, client, page):
        await simulation.bot.get_partial_messageable(simulation.channel).send(file=picture())
        await page.wish("look")
        address = re.search(r'class="picture" src="(.*?)"', page.last)[1]
        assert (await client.get(address)).content_type == "image/png"
        assert (await client.get(re.sub("/files/.*?/", "/files/guess/", address))).status == 404
        assert (await client.get("/", headers={"Host": "elsewhere.example"})).status == 403
        assert "frame-ancestors 'none'" in (await client.get("/")).headers["Content-Security-Policy"]
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await client.ws_connect("/socket?ticket=the-ticket", origin="http://elsewhere.example")
        for query in ("", "key=guess&ticket=", "key=ñ"):
            async with client.ws_connect(f"/socket?{query}") as socket:
                assert (await socket.receive()).type is aiohttp.WSMsgType.CLOSE


async def test_a_command_typed_straight_through_runs_or_says_why_not(tmp_path):
    async with serving(tmp_path) as (_, _, page):
        for line, reason in {
            "/dance": "no such command",
            "/game": "Which command do you mean: /game ",
            "/game replace": "needs “player”",
            "/game replace player: Zoe": "must be @Ana, @Kai",
            "/game new game: chess": "must be Hawaii or The Princes of Machu Picchu",
            "/help me": "no place for “me”",
        }.items():
            assert reason in await page.send(line)
        await page.wish("look")
        assert page.order == []

        assert not await page.send("/away until: Friday")
        assert any("clocks and reminders are stopped" in html for html in page.html.values())
        assert not await page.send("/Spiel neu spiel: machu  pace: relaxed invite: kai")
        assert "Machu Picchu #1" in page.last and "@Kai" in page.last
        assert not await page.send("<b>hello</b>")
        assert "&lt;b&gt;hello" in page.last


async def test_a_suggestion_is_sent_as_its_value_until_it_is_edited(tmp_path):
    async with serving(tmp_path) as (simulation, _, page):
        sent = []
        simulation.backend.subscribers.append(lambda _, payload: sent.append(payload.get("data")))
        offer = await page.wish("offer", line="/rules topic: hula")
        first = offer["suggestions"][0]
        assert offer["enter_picks"] and first["value"] != first["label"]
        picked = {first["label"]: first["value"]}
        await page.send(first["line"], picked=picked)
        await page.send(first["line"].strip()[:-1], picked=picked)
        values = [data["options"][0]["value"] for data in sent if data]
        assert values == ["hula", first["value"], first["label"][:-1]]


async def test_parts_stand_in_discords_order_and_direct_messages_are_their_owners(tmp_path):
    async with serving(tmp_path) as (simulation, _, page):
        direct = simulation.bot.get_partial_messageable(simulation.direct[simulation.people["Kai"]])
        classic = ui.View().add_item(ui.Button(label="Help me", custom_id="1:help:0:0:"))
        await direct.send("Words", file=picture(), view=classic)
        await page.wish("look", "Kai", direct=True)
        assert re.search(r'Words.*class="picture".*Help me', page.last)

        parts = [
            ui.MediaGallery(discord.MediaGalleryItem("attachment://board.png", description="A board")),
            ui.Separator(),
            ui.Section("Question", accessory=ui.Button(label="Aside", custom_id="aside")),
            ui.ActionRow(ui.Button(label="Answer", custom_id="answer")),
        ]
        layout = ui.LayoutView().add_item(ui.Container(*parts)).add_item(ui.TextDisplay("-# Small print"))
        await direct.send(file=picture(), view=layout)
        await page.wish("look", "Kai", direct=True)
        assert re.search(
            r'container.*alt="A board".*<hr.*Question.*Aside.*Answer.*<small>Small print', page.last
        )
        assert page.last.count('class="picture"') == 1

        await page.wish("press", "Kai", direct=True, message=page.order[0], custom_id="1:help:0:0:")
        assert "Only you can see this" in page.last
        await page.wish("look", "Ana", direct=True)
        assert page.order == []


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("**Ana:**pays *2*", "<p><strong>Ana:</strong>pays <em>2</em></p>"),
        ("## Title\n-# small\n- one", "<h2>Title</h2><small>small</small><li>one</li>"),
        ("`**as typed**` 2 * 3 * 4", "<p><code>**as typed**</code> 2 * 3 * 4</p>"),
        ("a\n```\n<x>\n```\nb", "<p>a</p><pre>&lt;x&gt;</pre><p>b</p>"),
        ("<@1>", '<p><span class="mention">@Ana</span></p>'),
        ("[x](javascript:alert(1))", "<p>[x](javascript:alert(1))</p>"),
        (f"**{escape('*a_b_*')}**", "<p><strong>*a_b_*</strong></p>"),
    ],
)
def test_discords_markdown(text, html):
    assert Markup({1: "@Ana"}, "", str).html(text) == html
