"""The local table, played in a real browser."""

import re
import signal
import socket
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.browser import browser_tab, local_table

YOUR_TURN = re.compile(r"@(\w+), it is your turn")


@pytest.fixture
def tab():
    with browser_tab() as tab:
        yield tab


def sit_down_to_play(tab):
    """Wait for the turn's post, and be the person whom it calls."""
    post = tab.page.locator(".message:not(.private)").last
    expect(post).to_contain_text(YOUR_TURN)
    name = YOUR_TURN.search(post.inner_text())[1]
    tab.play_as(name)
    return name


def stop(table, number):
    table.send_signal(number)
    assert table.wait(60) == 0
    assert not re.search("Traceback|ERROR|Warning", table.stderr.read())


def test_two_people_and_a_computer_take_turns_and_the_page_comes_back_after_a_restart(tab, tmp_path):
    with local_table(tmp_path) as table:
        tab.open(table)
        address = urlsplit(tab.page.url)
        tab.press("Hawaii")
        tab.pick("Add a computer player", "Easy")
        tab.play_as("Kai")
        tab.press("Join")
        tab.press("Start")

        first = sit_down_to_play(tab)
        tab.press("Play")
        # The page has followed to the builder, and its board is a real picture.
        expect(tab.private.get_by_role("button", name="Plan", exact=True)).to_be_in_viewport()
        tab.boards.last.click()
        expect(tab.page.get_by_role("link", name="Download")).to_be_visible()
        assert (
            tab.page.locator("#viewer img").evaluate("image => image.decode().then(() => image.naturalWidth)")
            >= 800
        )
        tab.press("Close")
        tab.build_move(lambda _: 0)

        second = sit_down_to_play(tab)
        assert {first, second} == {"Ana", "Kai"}
        expect(tab.last).to_contain_text(f"{first} buys")
        expect(tab.messages.filter(has_text="✅")).to_have_count(0)  # The other's builder is private.
        # As in Discord, the first Enter takes the suggestion, and the second sends.
        tab.type("/move pas")
        tab.enter()
        expect(tab.line).to_have_value(re.compile("/move pass", re.IGNORECASE))
        tab.enter()
        if tab.private.get_by_role("button", name="Confirm").count():
            tab.press("Confirm")

        assert sit_down_to_play(tab) == first
        expect(tab.last).to_contain_text(f"{second} passes")
        position = tab.boards.last.get_attribute("alt")
        tab.send("/night haw")
        expect(tab.last).to_contain_text("Game night")
        stop(table, signal.SIGINT)
    expect(tab.problem).to_contain_text("The table is closed")

    with local_table(tmp_path) as table:
        again = urlsplit(table.stdout.readline().split()[-1])
        assert again.port == address.port and again.fragment != address.fragment
        expect(tab.problem).to_be_empty()
        tab.rest()
        assert sit_down_to_play(tab) == first
        assert tab.boards.last.get_attribute("alt") == position
        tab.press("Play")
        tab.build_move(lambda _: 0)
        expect(tab.messages.filter(has_text=f"✅ {first}")).to_have_count(1)
        # The rival has passed, so the next move is offered below the computer's.
        expect(tab.last).to_contain_text("Will you buy, sail, fish or pass?")

        expect(tab.messages.filter(has_text="Game night: Hawaii")).to_have_count(1)
        set_a_lobby_up_in_german(tab)
        stop(table, signal.SIGTERM)
        expect(tab.problem).to_contain_text("geschlossen")

    assert list(tmp_path.rglob("local.db"))
    assert not list(tmp_path.glob("discord.db*"))


def set_a_lobby_up_in_german(tab):
    page = tab.page
    tab.speak("de-AT,de;q=0.9")
    expect(page.get_by_label("Du spielst als")).to_be_visible()
    expect(tab.messages.first).to_contain_text("Willkommen")
    expect(tab.messages.filter(has_text=re.compile(r"in \d Minuten"))).to_have_count(1)
    tab.send("/nichts")
    expect(tab.problem).to_contain_text("Diesen Befehl gibt es nicht")
    expect(tab.line).to_have_value("/nichts")
    tab.send("/hilfe")
    expect(tab.last).to_contain_text("Nur du kannst das sehen")
    page.locator(".command", has_text="/spiel neu").click()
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
