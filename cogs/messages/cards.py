"""A table's card: the lobby, which later says who plays and where."""

from collections.abc import Mapping

from discord import ButtonStyle

from cogs.messages import terms, wording
from cogs.messages.arguments import Arguments, SeatNumber
from cogs.messages.button_ids import Ref
from cogs.messages.screens import Item, Outgoing, Screen, button, menu, moment
from engine.players import LADDER, has_computer, level_above
from model.mailboxes import Mailbox
from model.table import Table
from referee.sitting import Sitting
from referee.tables import lobby
from render import games
from render.i18n.catalogue import LANGUAGES, Translator, tr_later
from render.words.safety import escape

LEVELS = {
    "easy": (tr_later("Easy"), tr_later("Overlooks a lot. Good for a first game")),
    "casual": (tr_later("Casual"), tr_later("Plays the first good move that it sees")),
    "medium": (tr_later("Medium"), tr_later("Plays well, but often misses the best move")),
    "hard": (tr_later("Hard"), tr_later("Knows the game, but makes slips")),
    "expert": (tr_later("Expert"), tr_later("Makes no slips, but looks only one move ahead")),
    "master": (tr_later("Master"), tr_later("Thinks several moves ahead, your replies included")),
    "random": (tr_later("Random"), tr_later("Makes any legal move")),
}


class Rematch(Arguments, frozen=True):
    harder: bool = False
    """Whether each computer player is one level higher."""


def next_level_button(tr: Translator, sitting: Sitting) -> list[Item]:
    """After a game against computers, unless one of them was at the top already."""
    table = sitting.table
    levels = [seat.level for seat in table.seats if seat.first_holder.is_computer and seat.level]
    above = max(map(level_above, levels), key=LADDER.index, default=None)
    if not above or LADDER[-1] in levels or not has_computer(sitting.game):
        return []
    label = tr("Next level: {level}", level=tr(LEVELS[above][0]))
    return [button(label, Ref.at(table, "rematch", Rematch(harder=True).key), ButtonStyle.success)]


def _seat_lines(tr: Translator, table: Table) -> list[str]:
    """With the empty line that ends a list."""
    lines = []
    for number, (name, seat) in enumerate(zip(wording.names(tr, table), table.seats, strict=True), 1):
        if seat.user is None and seat.level:
            name += f" ({tr(LEVELS[seat.level][0])})"
        elif seat.held and table.is_open:
            name += " " + tr("(the computer stands in)")
        lines.append(f"{number}. {name}")
    return [*lines, ""]


def _terms(tr: Translator, table: Table) -> list[str]:
    narrator = wording.narrator(tr, table)
    edition = tr("Edition: {name}", name=escape(terms.edition(tr, table.edition_name)[0]))
    hints = tr(terms.HINTS[table.hints])
    return [
        f"-# {wording.pace(tr, table.pace)} · {edition} · {hints} · {LANGUAGES[table.language]}",
        *(
            f"-# {narrator.setting(key)}: {narrator.setting(key, value)}"
            for key, value in table.options.items()
        ),
    ]


def standing(tr: Translator, table: Table) -> str:
    """How a table stands, in a few words."""
    if table.void:
        return tr("A moderator has voided it.")
    if table.winners:
        names = wording.listed(tr, table, table.winners)
        if table.conceded is None:
            return tr("Of those who stayed, {names} came first.", names=names)
        return tr(
            "{names} won: {loser} conceded.", names=names, loser=wording.names(tr, table)[table.conceded]
        )
    if table.result:
        winners = table.result.winners
        return tr.plural(
            "{names} won.", "{names} shared the win.", len(winners), names=wording.listed(tr, table, winners)
        )
    if table.status == "ended":
        return tr("Ended with no winner.") if table.logged >= 0 else tr("This lobby is closed.")
    if table.status == "lobby":
        return tr("Waiting for players.")
    return tr("Paused.") if table.paused else tr("Under way.")


def start_line(tr: Translator, sitting: Sitting) -> str:
    if not (size := sitting.table.size):
        return tr("It starts when one of its players presses **Start**.")
    text = tr("It starts by itself with {n} players.", n=size)
    if at := lobby.fills_at(sitting):
        text += " " + tr("Computers take the empty seats {when}.", when=moment(at))
    return text


def learn_button(tr: Translator, game: str) -> list[Item]:
    """None, for a game that has no lessons."""
    return [button(tr("Learn to play"), Ref("learn", key=game))] if games.has_course(game) else []


def standings_button(tr: Translator, table: Table) -> list[Item]:
    """None, for a table that belongs to no league or night."""
    if not table.organiser:
        return []
    action = "league-standings" if table.organiser.kind == "league" else "night-tables"
    return [button(tr("Standings"), Ref(action, number=table.organiser.id))]


def which_game(tr: Translator, question: str, refs: Mapping[str, Ref]) -> Screen:
    """`refs` has, by game, where its button leads."""
    lines, buttons = [question], []
    for game, ref in refs.items():
        narrator = games.narrator(game, tr)
        lines.append(f"**{narrator.title()}**\n{narrator.blurb()}")
        buttons.append(button(narrator.title(), ref, ButtonStyle.primary))
    return Screen("\n\n".join(lines), [buttons])


def card(tr: Translator, sitting: Sitting, mailbox: Mailbox) -> Outgoing:
    return _lobby(tr, sitting) if sitting.table.status == "lobby" else _game(tr, sitting.table, mailbox)


def _game(tr: Translator, table: Table, mailbox: Mailbox) -> Outgoing:
    state = standing(tr, table) + (f" <#{mailbox.thread}>" if mailbox.thread else "")
    lines = [f"## {wording.title(tr, table)}", state, *_seat_lines(tr, table), *_terms(tr, table)]
    # Those whom an organiser seats hear of it here. Whoever is to move hears it from the turn.
    quietly = table.organiser is not None and table.organiser.calls
    is_news = table.organiser and not mailbox.card and not quietly
    guests = [seat for seat in table.people if is_news and seat not in table.to_act]
    if called := wording.users_in(table, guests):
        who = wording.mentions(tr, called)
        lines.insert(0, tr("{who}, you have a seat in **{game}**.", who=who, game=wording.title(tr, table)))
    buttons = [button(tr("Board"), Ref.at(table, "board"))] if table.logged >= 0 else []
    buttons += [button(tr("Rules"), Ref.at(table, "rules")), *standings_button(tr, table)]
    free = [
        button(
            tr("Take seat {n}", n=number + 1),
            Ref("take", table.id, key=SeatNumber(number).key),
            ButtonStyle.success,
        )
        for number, seat in enumerate(table.seats)
        if seat.vacant
    ]
    return Outgoing(Screen("\n".join(lines), [buttons, free]), called, quietly)


def _lobby(tr: Translator, sitting: Sitting) -> Outgoing:
    table, seats = sitting.table, sitting.game.seats
    awaited = [user for user in table.invited if user and table.seat_of(user) is None]
    lines = [
        f"## {wording.title(tr, table)}",
        wording.narrator(tr, table).blurb(),
        tr("**Players** ({least} to {most}):", least=seats[0], most=seats[-1]),
        *_seat_lines(tr, table),
        *([start_line(tr, sitting)] if table.size else []),
        *_terms(tr, table),
    ]
    if awaited:
        who = wording.mentions(tr, awaited)
        lines.insert(0, tr("{who}, you are invited to **{game}**.", who=who, game=wording.title(tr, table)))
    rows = [
        [
            button(tr("Join"), Ref.at(table, "join"), ButtonStyle.primary),
            button(tr("Leave"), Ref.at(table, "leave")),
            button(tr("Start"), Ref.at(table, "start"), ButtonStyle.success),
            button(tr("Rules"), Ref.at(table, "rules")),
            *learn_button(tr, table.game),
        ]
    ]
    if not table.guild:
        # Nobody else can join a game in direct messages.
        del rows[0][0]
    if len(table.seats) < seats[-1]:
        levels = [(key, tr(name), tr(detail)) for key, (name, detail) in LEVELS.items()]
        rows.append([menu(tr("Add a computer player"), Ref.at(table, "add-computer"), levels)])
    rows.append(
        [
            button(tr("Pace and rules"), Ref.at(table, "terms")),
            button(tr("When to start"), Ref.at(table, "seats")),
        ]
    )
    if len(table.people) < len(table.seats):
        rows[-1].append(button(tr("Remove a computer player"), Ref.at(table, "remove-computer")))
    if len(table.people) > 1:
        rows[-1].append(button(tr("Remove someone"), Ref.at(table, "remove-person")))
    return Outgoing(Screen("\n".join(lines), rows), awaited)
