"""The local table as its own process, and a person at it in a real browser."""

import contextlib
import os
import subprocess
import sys

from playwright.sync_api import expect

from tests.support.process import ROOT

# Chromium is to reach for nothing but the table.
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-gpu"]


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
            process.kill()


class Tab:
    def __init__(self, page):
        self.page = page
        self.messages = page.locator("article.channel-message")
        self.last = self.messages.last
        self.boards = page.locator("img.attachment-image")

    def open(self, table):
        line = table.stdout.readline()
        assert "http://127.0.0.1:" in line, table.stderr.read()
        self.page.goto(line.split()[-1])
        self.rest()

    def rest(self):
        """Wait until the page has shown all that the table has for it."""
        self.page.evaluate(
            """async () => {
                for (let calm = 0; calm < 2; ) {
                    await new Promise((done) => setTimeout(done, 50));
                    const state = window.simcordPreview;
                    calm = state?.ready && !state.awaitingRevision && !state.pendingQuery ? calm + 1 : 0;
                }
            }"""
        )

    def press(self, label):
        self.page.get_by_role("button", name=label, exact=True).last.click()
        self.rest()

    def pick(self, menu, option):
        self.page.get_by_role("combobox", name=menu).last.click()
        self.page.get_by_role("option", name=option).first.click()
        self.rest()

    def play_as(self, name):
        self.page.locator("#viewer-picker").select_option(label=name)
        self.rest()

    def type(self, text):
        self.page.keyboard.type(text)
        self.rest()

    def enter(self):
        self.page.keyboard.press("Enter")
        self.rest()

    def command(self, name):
        self.page.locator("#channel-composer-input").click()
        self.type(name)
        expect(self.page.get_by_role("option", name=name).first).to_be_visible()
        self.enter()

    def build_move(self, choose):
        """Go through the builder, the last message, until it is confirmed. `choose(n)` picks one of n."""
        while not self.last.get_by_role("button", name="Confirm", exact=True).count():
            if count := (menus := self.last.get_by_role("combobox")).count():
                menus.nth(choose(count)).click()
                choices = self.page.locator(".select-list").get_by_role("option")
            else:
                choices = self.last.locator("button.button-style-1")
            choices.nth(choose(choices.count())).click()
            self.rest()
        self.press("Confirm")
