"""The log, told to one seat or to everyone."""

from collections.abc import Iterable

from cogs.messages import wording
from engine.moves import heard_by
from model.errors import Unreadable
from model.log import LogRow
from referee.sitting import Sitting
from render import games
from render.i18n.catalogue import Translator
from render.words.safety import escape


def log_lines(
    tr: Translator, sitting: Sitting, rows: Iterable[LogRow], seat: int | None = None, *, plain: bool = False
) -> list[str]:
    """Made from events alone: a move's own text may be secret."""
    table = sitting.table
    narrator, holders = None, None
    lines: list[str] = []
    before = None
    for row in rows:
        seated = [seat.holder_at(row.number) for seat in table.seats]
        if narrator is None or holders != seated:
            holders, names = seated, wording.plain_names(tr, table, row.number)
            narrator = games.narrator(table.game, tr, names if plain else [escape(name) for name in names])
        name = "" if row.seat is None else narrator.names[row.seat]
        if row.maker == "undo":
            told = [
                tr.plural(
                    "{name} takes back {n} move.", "{name} takes back {n} moves.", int(row.text), name=name
                )
            ]
        else:
            try:
                told = narrator.tell(sitting.codec.edition, heard_by(seat, sitting.codec.events(row.events)))
            except Unreadable:
                told = [tr("Move {n} no longer loads.", n=row.number)]
        if told and row.seat is not None and (row.seat, row.maker) != before:
            if row.maker == "clock":
                told.insert(0, tr("Time ran out, so the computer moves for {name}.", name=name))
            elif row.maker == "computer" and not table.seats[row.seat].holder_at(row.number).is_computer:
                told[0] += " " + tr("(by the computer)")
            elif row.maker == "plan":
                told[0] += " " + tr("(planned)")
            elif row.maker == "order":
                told[0] += " " + tr("(standing order)")
        before = (row.seat, row.maker)
        lines += [f"~~{line}~~" for line in told] if row.undone else told
    return lines


def earlier(tr: Translator) -> str:
    return "-# " + tr("Earlier moves are in `/log`.")
