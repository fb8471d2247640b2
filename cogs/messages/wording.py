"""Words about tables that several features share."""

from collections.abc import Iterable
from string import ascii_uppercase

from babel.dates import format_timedelta

from model.mailboxes import Mailbox
from model.table import Table, Trouble
from render import games
from render.contract import AnyNarrator
from render.i18n.catalogue import Translator, tr_later
from render.words.safety import escape, readable_name, told_apart

PACES: dict[str, str] = {
    "daily": tr_later("Daily: 48 hours, plus 24 a move, up to 72"),
    "relaxed": tr_later("Relaxed: no clock"),
    "live": tr_later("Live: 4 minutes, plus 2 a move, up to 10"),
}
TROUBLES: dict[Trouble, str] = {
    "gone": tr_later("The game's thread or channel is gone. Use `/game here` where it should go on."),
    "forbidden": tr_later(
        "I may not post in the game's channel. Give me View Channel, Send Messages and Send Messages in"
        " Threads there, or use `/game here` in another channel."
    ),
    "locked": tr_later("The game's thread is locked. Unlock it, or use `/game here` in another channel."),
    "refused": tr_later(
        "Discord refuses the game's posts. Check the server's AutoMod rules, or use `/game here` in another"
        " channel."
    ),
    "unreachable": tr_later("Discord is not taking the game's posts just now. I keep trying."),
    "broken": tr_later(
        "This game no longer loads, through a fault of mine. Tell whoever hosts the bot; `/game end` and"
        " `/game export` still work."
    ),
}


def duration(tr: Translator, seconds: float) -> str:
    return format_timedelta(round(seconds), threshold=1.5, locale=tr.language)


def pace(tr: Translator, key: str) -> str:
    return tr(PACES[key]) if key in PACES else ""


def pace_name(tr: Translator, key: str) -> str:
    return pace(tr, key).partition(":")[0]


def plain_names(tr: Translator, table: Table, row: int | None = None) -> list[str]:
    """For pictures, labels and alt text, where there is no markdown. With a log row, the holders then."""
    # Letters, since a name that ends in a digit runs into the figures beside it.
    holders = zip(ascii_uppercase, (seat.holder_at(row) for seat in table.seats), strict=False)
    given = [
        readable_name(each.name) or (tr("Bot {x}", x=x) if each.is_computer else tr("Player {x}", x=x))
        for x, each in holders
    ]
    return told_apart(given, ascii_uppercase)


def names(tr: Translator, table: Table) -> list[str]:
    return [escape(name) for name in plain_names(tr, table)]


def narrator(tr: Translator, table: Table) -> AnyNarrator:
    return games.narrator(table.game, tr, names(tr, table))


def plain_narrator(tr: Translator, table: Table) -> AnyNarrator:
    return games.narrator(table.game, tr, plain_names(tr, table))


def game_name(tr: Translator, game: str) -> str:
    return games.narrator(game, tr).title()


def numbered(tr: Translator, table: Table) -> str:
    return f"{game_name(tr, table.game)} #{table.id}"


def _byname(tr: Translator, table: Table) -> str:
    """What follows the number: the name that the table or its league was given."""
    if table.name:
        return f" ({table.name})"
    if table.organiser and table.organiser.kind == "league":
        return f" ({tr('League {n}', n=table.organiser.id)})"
    return ""


def plain_title(tr: Translator, table: Table) -> str:
    """For labels and threads' names, where there is no markdown."""
    return numbered(tr, table) + _byname(tr, table)


def title(tr: Translator, table: Table) -> str:
    return numbered(tr, table) + (f" ({escape(table.name)})" if table.name else _byname(tr, table))


def linked_title(tr: Translator, table: Table, mailbox: Mailbox) -> str:
    """Nothing that people typed goes inside the link."""
    number = numbered(tr, table)
    return f"[{number}](<{address(mailbox)}>){title(tr, table).removeprefix(number)}"


def trouble(tr: Translator, table: Table) -> str:
    """What to fix."""
    assert table.trouble
    safe = tr("Its clocks are stopped, and no move is lost.")
    return f"**{title(tr, table)}**\n{tr(TROUBLES[table.trouble])} {safe}"


def damage(tr: Translator, table: int) -> str:
    return tr(
        "Game #{n} no longer loads: what I had stored of it is damaged. Whoever hosts the bot can restore a"
        " backup, or any of its players can close it with `/game end`.",
        n=table,
    )


def listed(tr: Translator, table: Table, seats: Iterable[int]) -> str:
    everyone = names(tr, table)
    return tr.join(everyone[seat] for seat in seats)


def users_in(table: Table, seats: Iterable[int]) -> list[int]:
    return [user for seat in seats if (user := table.seats[seat].user) is not None]


def mentions(tr: Translator, users: Iterable[int]) -> str:
    return tr.join(f"<@{user}>" for user in users)


def address(mailbox: Mailbox) -> str:
    """A link to a mailbox's latest post."""
    latest = f"/{mailbox.last_message}" if mailbox.last_message else ""
    return f"https://discord.com/channels/{mailbox.guild or '@me'}/{mailbox.spot}{latest}"
