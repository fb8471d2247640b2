"""The local table as its own process, and a person at it in a real browser.

with local_table(tmp_path) as table, browser_tab("de") as tab:
    tab.open(table)
    tab.press("Hawaii")
    assert tab.in_sight(tab.last.locator(".row").last)

In a message there are `.text`, `.picture`, `.row`, `.button` (and `.primary`, `.success`), `.menu`, `.embed`,
`.container` and `.section`. One that is private is `.private`.
"""

import contextlib
import os
import shutil
import subprocess
import sys

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.process import ROOT

# Chromium is to reach for nothing but the table.
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-gpu"]
PHONE = {"width": 400, "height": 800}


@contextlib.contextmanager
def local_table(home, *arguments):
    """`bot.py local` for a user whose home is this folder."""
    env = {"HOME": str(home), "XDG_DATA_HOME": str(home / "data"), "CHASQUI_DB": str(home / "discord.db")}
    with subprocess.Popen(
        [sys.executable, ROOT / "bot.py", "local", "--no-browser", *arguments],
        cwd=home,
        env=os.environ | env,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            yield process
        finally:
            process.terminate()
            with contextlib.suppress(subprocess.TimeoutExpired):
                process.wait(30)
            process.kill()


def address_of(table):
    """Waits until it is open."""
    line = table.stdout.readline()
    assert "http://127.0.0.1:" in line, table.stderr.read()
    return line.split()[-1]


@contextlib.contextmanager
def browser_tab(language="en-GB", viewport=PHONE, scale=1):
    """A tab at a phone's size. An error in the page's scripts fails the test."""
    found = filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"]))
    if not (chromium := next(found, None)):
        assert not os.environ.get("CI"), "CI needs chromium on PATH"
        pytest.skip("needs Chromium or Chrome on PATH")
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET)
        page, errors = browser.new_page(viewport=viewport, device_scale_factor=scale), []
        page.set_default_timeout(60_000)
        page.set_extra_http_headers({"Accept-Language": language})
        page.on("pageerror", lambda error: errors.append(error))
        yield Tab(page)
        browser.close()
    assert errors == []


class Tab:
    def __init__(self, page):
        self.page = page
        self.messages = page.locator(".message")
        self.last = self.messages.last
        self.private = page.locator(".message.private").last
        self.boards = page.locator(".message .picture")
        self.problem = page.locator("#problem")
        self.line = page.locator("#line")
        self.suggestions = page.locator("#suggestions [role=option]")

    def open(self, table):
        self.page.goto(address_of(table))
        self.rest()

    def speak(self, language):
        self.page.set_extra_http_headers({"Accept-Language": language})
        self.page.reload()
        self.rest()

    def rest(self):
        """Wait until the bot has answered, the computers have moved, and the page shows it all."""
        self.page.locator("body[aria-busy=false]").wait_for()
        self.page.evaluate("document.fonts.ready")

    def in_sight(self, part):
        """Whether all of it shows between the bar at the top and the message box, with no scrolling."""
        box, room = part.bounding_box(), self.page.locator("#scroller").bounding_box()
        return room["y"] - 1 <= box["y"] and box["y"] + box["height"] <= room["y"] + room["height"] + 1

    def screenshot(self, path):
        self.page.wait_for_function("() => [...document.images].every((image) => image.complete)")
        self.page.screenshot(path=path)

    def press(self, label):
        self.page.get_by_role("button", name=label, exact=True).last.click()
        self.rest()

    def pick(self, menu, option):
        self.page.get_by_role("combobox", name=menu).last.click()
        self.page.locator("#sheet").get_by_role("option", name=option).first.click()
        self.rest()

    def play_as(self, name):
        self.page.locator("#person").select_option(label=name)
        self.rest()

    def go_to_direct_messages(self):
        self.page.locator("#direct").click()
        self.rest()

    def go_to_channel(self):
        self.page.locator("#channel").click()
        self.rest()

    def type(self, text):
        self.line.press_sequentially(text)
        self.rest()

    def enter(self):
        """It takes the suggestion that is lit, or else sends."""
        self.line.press("Enter")
        self.rest()

    def send(self, line):
        """Chat, or a whole command such as `/away until: Friday`."""
        self.line.fill(line)
        self.page.locator("#send").click()
        self.rest()

    def build_move(self, choose):
        """Go through the builder until it is confirmed. `choose(n)` picks one of n."""
        while not self.private.get_by_role("button", name="Confirm", exact=True).count():
            if count := (menus := self.private.get_by_role("combobox")).count():
                menus.nth(choose(count)).click()
                choices = self.page.locator("#sheet").get_by_role("option")
            else:
                choices = self.private.locator("button.primary")
            choices.nth(choose(choices.count())).click()
            self.rest()
        self.press("Confirm")
