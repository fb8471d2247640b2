"""Any message of the simulated Discord on the local table's page, to be measured in a real browser."""

import base64
import re
from pathlib import Path
from types import SimpleNamespace

import simcord
from simcord.backend.cdn import CDN_BASE

from chasqui.cli.local import message_html
from render.i18n.catalogue import translator

PAGE = Path(message_html.__file__).with_name("page")


def inline(kind, data):
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


def as_html(world, screen, language, emojis):
    """With its pictures inside it. `emojis` are their files, by id."""

    def file(path):
        is_emoji = re.fullmatch(r"emojis/(\d+).png", path)
        return emojis[int(is_emoji[1])] if is_emoji else world.discord.cdn.get(f"{CDN_BASE}/{path}")

    simulation = SimpleNamespace(backend=world.discord, direct={}, channel=0, file=file)
    html = message_html.MessageHtml(simulation, 0, translator(language), "FILES").of(screen.message)
    return re.sub(r'FILES/([^"]+)', lambda found: inline("image/png", file(found[1])), html)


def open_empty_page(tab):
    page = re.sub(r"<(script|link)\b.*|\$\w+", "", (PAGE / "index.html").read_text("utf-8"))
    tab.page.set_content(page)
    style = (PAGE / "table.css").read_text("utf-8")
    font = re.search(r"/fonts/[^)]+", style)[0]
    [file] = Path(simcord.__file__).parent.rglob(Path(font).name)
    tab.page.add_style_tag(content=style.replace(font, inline("font/ttf", file.read_bytes())))
    tab.page.evaluate("document.fonts.load('15px Words')")


def out_of_sight(tab, html):
    """How many pixels of its picture, question and controls are above the screen, as the newest message."""
    return tab.page.evaluate(
        """async (html) => {
            const scroller = document.querySelector("#scroller");
            document.querySelector("#messages").innerHTML = html;
            await Promise.all([...scroller.querySelectorAll("img")].map((image) => image.decode()));
            scroller.scrollTop = scroller.scrollHeight;
            const top = (part) => Math.round(part.getBoundingClientRect().top);
            return Math.max(0, top(scroller) - top(scroller.querySelector(".picture")));
        }""",
        html,
    )
