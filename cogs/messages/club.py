"""Words and pictures that nights, leagues and statistics share."""

import logging
from collections.abc import Callable, Iterable, Sequence

from cogs.messages.screens import Attachment, size
from model.contests import Contest
from referee.referee import Referee
from render.art.canvas import Canvas
from render.club.pictures import drawn
from render.i18n.catalogue import Translator
from render.words.safety import told_apart

log = logging.getLogger(__name__)


def distinct(tr: Translator, names: Iterable[str]) -> list[str]:
    """In plain text. Those that look alike get their number in the list."""
    shown = [name or tr("A player") for name in names]
    return told_apart(shown, [f"#{number}" for number in range(1, len(shown) + 1)])


def entrant_names(tr: Translator, contest: Contest) -> list[str]:
    return distinct(tr, (entrant.name for entrant in contest.entrants))


def points_text(tr: Translator, points: int) -> str:
    return tr.plural("{n} point", "{n} points", points)


def as_many_as_fit(tr: Translator, names: Sequence[str], room: int) -> str:
    kept: list[str] = []
    for name in names:
        if (room := room - size(name) - 2) < 30:
            return tr("{names} and {n} more", names=", ".join(kept), n=len(names) - len(kept))
        kept.append(name)
    return ", ".join(kept)


async def picture(
    referee: Referee, alt: str, draw: Callable[..., Canvas], *values: object
) -> list[Attachment]:
    """Drawn by a worker, so that it holds up no board. A failed drawing costs only its picture."""
    try:
        made = await referee.computers.run(drawn, draw, *values)
    except Exception:
        log.exception("Could not draw the %s", draw.__name__)
        return []
    return [Attachment(f"{draw.__name__}.{made.extension}", made.data, alt)]
