"""The local table, played in a real browser."""

import os
import re
import shutil
import signal
import socket
from pathlib import Path

import pytest
import simcord.preview
from playwright.sync_api import expect, sync_playwright

from chasqui.cli.local.edits import EDITS, WORDS
from chasqui.cli.local.page import BOARDS_KEPT
from tests.support.browser import QUIET, Tab, local_table

YOUR_TURN = re.compile(r"@(\w+), it is your turn")


@pytest.fixture
def tab():
    found = filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"]))
    if not (chromium := next(found, None)):
        assert not os.environ.get("CI"), "CI needs chromium on PATH"
        pytest.skip("needs Chromium or Chrome on PATH")
    expect.set_options(timeout=60_000)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=QUIET)
        page, errors = browser.new_page(viewport={"width": 1280, "height": 800}), []
        page.set_default_timeout(60_000)
        page.set_extra_http_headers({"Accept-Language": "en-GB"})
        page.on("pageerror", lambda error: errors.append(error))
        yield Tab(page)
        browser.close()
    assert errors == []


def sit_down_to_play(tab):
    """Wait for the turn's post, and be the person whom it calls."""
    expect(tab.last).to_contain_text(YOUR_TURN)
    name = YOUR_TURN.search(tab.last.inner_text())[1]
    tab.play_as(name)
    return name


def stop(table, number):
    table.send_signal(number)
    assert table.wait(60) == 0
    assert not re.search("Traceback|ERROR|Warning", table.stderr.read())


def test_two_people_and_a_computer_take_turns_and_go_on_after_a_restart(tab, tmp_path):
    with local_table(tmp_path) as table:
        tab.open(table)
        tab.press("Hawaii")
        tab.pick("Add a computer player", "Easy")
        tab.play_as("Kai")
        tab.press("Join")
        tab.press("Start")

        first = sit_down_to_play(tab)
        tab.press("Play")
        # The page has followed to the builder, and its board is a real picture.
        expect(tab.last.get_by_role("button", name="Cancel")).to_be_in_viewport()
        assert tab.boards.last.evaluate("image => image.naturalWidth") >= 800
        tab.build_move(lambda _: 0)

        second = sit_down_to_play(tab)
        assert {first, second} == {"Ana", "Kai"}
        expect(tab.last).to_contain_text(f"{first} buys")
        expect(tab.messages.filter(has_text="✅")).to_have_count(0)  # The other's builder is private.
        tab.command("/move")
        tab.type("pass")
        tab.page.get_by_role("option", name="pass").first.click()
        tab.enter()

        assert sit_down_to_play(tab) == first
        expect(tab.last).to_contain_text(f"{second} passes")
        expect(tab.messages.filter(has_text=YOUR_TURN)).to_have_count(3)
        expect(tab.boards).to_have_count(BOARDS_KEPT)
        position = tab.boards.last.get_attribute("alt")
        tab.command("/night")
        tab.type("haw")
        tab.enter()
        tab.enter()
        expect(tab.last).to_contain_text("Game night")
        stop(table, signal.SIGINT)

    with local_table(tmp_path) as table:
        tab.open(table)
        assert sit_down_to_play(tab) == first
        assert tab.boards.last.get_attribute("alt") == position
        tab.press("Play")
        tab.build_move(lambda _: 0)
        expect(tab.messages.filter(has_text="✅")).to_have_count(1)

        expect(tab.messages.filter(has_text="Game night: Hawaii")).to_have_count(1)
        set_a_lobby_up_in_german_on_a_phone(tab)
        stop(table, signal.SIGTERM)
        expect(tab.page.locator("#action-status")).to_contain_text("geschlossen")

    assert list(tmp_path.rglob("local.db"))
    assert not list(tmp_path.glob("discord.db*"))


def set_a_lobby_up_in_german_on_a_phone(tab):
    page = tab.page
    page.set_viewport_size({"width": 400, "height": 800})
    page.set_extra_http_headers({"Accept-Language": "de-AT,de;q=0.9"})
    page.reload()
    tab.rest()
    expect(page.get_by_label("Du spielst als")).to_be_visible()
    expect(tab.messages.first).to_contain_text("Willkommen")
    expect(tab.messages.filter(has_text=re.compile(r"in \d Minuten"))).to_have_count(1)
    tab.command("/hilfe")
    tab.enter()
    expect(tab.last).to_contain_text("Nur du kannst das sehen")
    page.locator(".command-mention", has_text="/spiel neu").click()
    tab.enter()
    tab.press("Die Prinzen von Machu Picchu")
    tab.press("Entspannt")
    expect(page.get_by_role("heading", name="Die Prinzen von Machu Picchu #2")).to_be_visible()
    for _ in range(2):
        tab.pick("Computerspieler hinzufügen", "Leicht")
    expect(tab.last).to_contain_text("Bot C (Leicht)")


def test_a_port_in_use_is_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        with local_table(tmp_path, "--port", port) as table:
            _, complaint = table.communicate(timeout=60)
    assert table.returncode == 2
    new_database, refusal = complaint.splitlines()
    assert "new, empty database" in new_database
    assert refusal == f"chasqui-bot: port {port} is in use or not allowed; give another --port, or none"


def test_every_edit_finds_its_place_in_simcords_files():
    folder = Path(simcord.preview.__file__).with_name("static")
    for path in EDITS | WORDS:
        text = (folder / (path[1:] or "index.html")).read_text("utf-8")
        for theirs, ours in EDITS.get(path, {}).items():
            assert theirs in text
            text = text.replace(theirs, ours)
        assert [theirs for frame, theirs, _ in WORDS.get(path, ()) if frame % theirs not in text] == []
