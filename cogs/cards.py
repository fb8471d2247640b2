"""The two messages that are edited in place: a table's card, and a game night's."""

from discord import ButtonStyle

from chasqui.cogs import wording
from chasqui.cogs.posts import Parcel
from chasqui.cogs.screens import CONTENT, Ref, Screen, button, menu, moment, pages
from chasqui.db.nights import Night
from chasqui.db.outbox import Place
from chasqui.referee import nights, ratings
from chasqui.referee.referee import Referee
from chasqui.referee.refusal import DOORS_CLOSE
from chasqui.referee.sitting import Sitting
from chasqui.render import games
from chasqui.render.i18n.catalogue import LANGUAGES, Translator, mark
from chasqui.render.words.safety import clean, escape
from engine.table import Table

LEVELS = {
    "easy": (mark("Easy"), mark("Plays sensibly, at once")),
    "hard": (mark("Hard"), mark("Thinks ahead")),
    "random": (mark("Random"), mark("Makes any legal move")),
}


def _seat_lines(tr: Translator, table: Table) -> list[str]:
    lines = []
    for number, (name, seat) in enumerate(zip(wording.names(tr, table), table.seats, strict=True), 1):
        if seat.user is None and seat.level:
            name += f" ({tr(LEVELS[seat.level][0])})"
        elif seat.held and table.is_open:
            name += " " + tr("(the computer stands in)")
        lines.append(f"{number}. {name}")
    return lines


def _terms(tr: Translator, table: Table) -> list[str]:
    narrator = wording.narrator(tr, table)
    hints = {None: tr("Hints if a computer plays"), True: tr("Hints allowed"), False: tr("No hints")}
    edition = tr("Edition: {name}", name=escape(clean(table.edition_name)))
    return [
        "",  # Ends the list of players above.
        f"-# {wording.pace(tr, table.pace)} · {edition} · {hints[table.hints]} · {LANGUAGES[table.language]}",
        *(
            f"-# {narrator.setting(key)}: {narrator.setting(key, value)}"
            for key, value in table.options.items()
        ),
    ]


def standing(tr: Translator, table: Table) -> str:
    """How a table stands, in a few words."""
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


def card(tr: Translator, sitting: Sitting, place: Place) -> Parcel:
    return _lobby(tr, sitting) if sitting.table.status == "lobby" else _game(tr, sitting.table, place)


def _game(tr: Translator, table: Table, place: Place) -> Parcel:
    ref = Ref("", table.id, table.position)
    state = standing(tr, table) + (f" <#{place.thread}>" if place.thread else "")
    lines = [f"## {wording.title(tr, table)}", state, *_seat_lines(tr, table), *_terms(tr, table)]
    # A night's guests hear that their table is ready. Whoever is to move hears it from the turn.
    guests = [seat for seat in table.people if table.night and not place.card and seat not in table.to_act]
    if called := wording.users_in(table, guests):
        lines.append(wording.mentions(tr, called))
    buttons = [button(tr("Board"), ref._replace(action="board"))] if table.logged >= 0 else []
    buttons.append(button(tr("Rules"), ref._replace(action="rules")))
    free = [
        button(tr("Take seat {n}", n=number + 1), Ref("take", table.id, key=str(number)), ButtonStyle.success)
        for number, seat in enumerate(table.seats)
        if seat.vacant
    ]
    return Parcel(Screen("\n".join(lines), [buttons, free]), called)


def _lobby(tr: Translator, sitting: Sitting) -> Parcel:
    table, seats = sitting.table, sitting.game.seats
    ref = Ref("", table.id, table.position)
    awaited = [user for user in table.invited if user and table.seat_of(user) is None]
    lines = [
        f"## {wording.title(tr, table)}",
        wording.narrator(tr, table).blurb(),
        tr("**Players** ({least} to {most}):", least=seats[0], most=seats[-1]),
        *_seat_lines(tr, table),
        *([tr("Invited: {who}", who=wording.mentions(tr, awaited))] if awaited else []),
        *_terms(tr, table),
    ]
    rows = [
        [
            button(tr("Join"), ref._replace(action="join"), ButtonStyle.primary),
            button(tr("Leave"), ref._replace(action="leave")),
            button(tr("Start"), ref._replace(action="start"), ButtonStyle.success),
            button(tr("Rules"), ref._replace(action="rules")),
        ]
    ]
    if len(table.seats) < seats[-1]:
        levels = [(key, tr(name), tr(detail)) for key, (name, detail) in LEVELS.items()]
        rows.append([menu(tr("Add a computer player"), ref._replace(action="add-computer"), levels)])
    if len(table.people) < len(table.seats):
        rows.append([button(tr("Remove a computer player"), ref._replace(action="remove-computer"))])
    return Parcel(Screen("\n".join(lines), rows), awaited)


def _table_lines(tr: Translator, table: Table, place: Place, longest_name: int) -> list[str]:
    names = [escape(name[:longest_name]) for name in wording.plain_names(tr, table)]
    if table.result:
        places, scores = ratings.places(table.result), table.result.scores
        order = sorted(range(len(names)), key=places.__getitem__)
        told = " · ".join(
            f"{'🏆' if places[s] == 1 else f'{places[s]}.'} {names[s]} {scores[s]}" for s in order
        )
    else:
        told = f"{standing(tr, table)} {', '.join(names)}"
    return [f"<#{place.spot}> {told}"]


async def night_card(tr: Translator, referee: Referee, night: Night) -> Parcel:
    head = "## " + tr("Game night: {game}", game=games.narrator(night.game, tr).title())
    ref = Ref("", version=night.id)
    if night.status == "cancelled":
        return Parcel(Screen(f"{head}\n{tr('This game night is closed.')}"))
    buttons = [
        button(tr("Sign up"), ref._replace(action="night-join"), ButtonStyle.primary),
        button(tr("Withdraw"), ref._replace(action="night-leave")),
    ]
    tables = [(t, await referee.store.outbox.place(t.place)) for t in await nights.tables_of(referee, night)]
    if night.status == "sign-up":
        lead = tr(
            "Tables start {when}, at {time}.", when=moment(night.starts_at), time=moment(night.starts_at, "f")
        )
        buttons += [
            button(tr("Start now"), ref._replace(action="night-start"), ButtonStyle.success),
            button(tr("Call it off"), ref._replace(action="night-cancel"), ButtonStyle.danger),
        ]
    elif any(table.is_open for table, _ in tables):
        doors = moment(night.starts_at + DOORS_CLOSE, "t")
        lead = tr("**Standings so far.** Late-comers can sign up until {time}.", time=doors)
    else:
        lead = tr("**Final standings.**")
    # It stays one message, however many come: names get shorter before any table is left out.
    for longest in (32, 12, 6):
        lines = [head, lead, *(line for t, place in tables for line in _table_lines(tr, t, place, longest))]
        if night.waiting:
            waiting = ", ".join(escape(guest.name[:longest]) for guest in night.waiting)
            lines.append(tr("Signed up ({n}): {names}", n=len(night.waiting), names=waiting))
        if len(pages(lines, CONTENT)) == 1:
            break
    return Parcel(Screen("\n".join(lines), [buttons]))
