"""Words and pictures that nights, leagues and statistics share."""

import logging
from collections.abc import Callable, Iterable, Sequence

from msgspec.structs import replace

from cogs.messages import terms, wording
from cogs.messages.screens import Attachment, Outgoing, Screen, size
from model.contests import Contest
from model.leagues import League
from referee.referee import Referee
from render.art.canvas import Canvas
from render.club.pictures import drawn
from render.i18n.catalogue import Translator
from render.words.safety import escape, told_apart

log = logging.getLogger(__name__)


def distinct(tr: Translator, names: Iterable[str]) -> list[str]:
    """In plain text. Those that look alike get their number in the list."""
    shown = [name or tr("A player") for name in names]
    return told_apart(shown, [f"#{number}" for number in range(1, len(shown) + 1)])


def entrant_names(tr: Translator, contest: Contest) -> list[str]:
    return distinct(tr, (entrant.name for entrant in contest.entrants))


def plain_league_title(tr: Translator, league: League) -> str:
    if league.name:
        return tr("{league}, season {n}", league=league.name, n=league.season)
    games = tr.join(wording.game_name(tr, game) for game in league.games)
    return tr("League {number}: {games}, season {n}", number=league.id, games=games, n=league.season)


def league_title(tr: Translator, league: League) -> str:
    return plain_league_title(tr, replace(league, name=escape(league.name)))


def night_title(tr: Translator, night: Contest) -> str:
    return tr("Game night: {game}", game=wording.game_name(tr, night.game))


def edition_lines(tr: Translator, contest: Contest) -> list[str]:
    """One, or none if no edition was chosen."""
    names = [each.name for each in contest.editions.values()]
    return [tr("Edition: {name}", name=escape(terms.edition(tr, name)[0])) for name in names[:1]]


def mentions(users: Iterable[int]) -> str:
    return " ".join(f"<@{user}>" for user in users)


async def moved_away(tr: Translator, referee: Referee, contest: Contest, title: str) -> Outgoing:
    """What its old message becomes."""
    channel = (await referee.mailbox(contest.mailbox)).channel
    return Outgoing(Screen(f"## {title}\n" + tr("It has moved to {channel}.", channel=f"<#{channel}>")))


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
