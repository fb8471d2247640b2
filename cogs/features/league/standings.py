"""A league's standings for one person: their own division, a moderator's menus, and the CSV file."""

import csv
import io
import re
from collections.abc import Sequence
from typing import Literal

from discord import ButtonStyle

from cogs.features.league import posts
from cogs.messages import club, wording
from cogs.messages.arguments import Arguments
from cogs.messages.button_ids import Ref
from cogs.messages.screens import OPTIONS, Item, Screen, button, chunks, menu, page_buttons
from cogs.ui.times.words import months
from engine.reader import fold
from model.leagues import League
from referee.club import points
from render.i18n.catalogue import Translator
from render.words.safety import escape

ROWS_A_PAGE = 20


class Ruling(Arguments, frozen=True):
    what: Literal["", "end", "move", "remove", "void"] = ""
    about: int = -1
    """The entrant to remove, or the table to void."""


def _pages(league: League) -> list[tuple[int, list[tuple[int, points.Row]]]]:
    """Each has a division, and some of its rows with their ranks."""
    found = []
    for division in league.divisions:
        ranked = list(enumerate(points.standings(league, division), 1))
        found += [(division, rows) for rows in chunks(ranked, ROWS_A_PAGE)]
    return found or [(0, [])]


def _moderating(
    tr: Translator, league: League, shown: Sequence[int], names: Sequence[str]
) -> list[list[Item]]:
    theirs = [each for each in reversed(league.fixtures) if not each.void and set(each.entrants) & set(shown)]
    games = [
        (
            Ruling("void", each.table).key,
            f"#{each.table} · {wording.game_name(tr, league.game_in(each.round))}",
            ", ".join(names[e] for e in each.entrants),
        )
        for each in theirs[:OPTIONS]
    ]
    people = [(Ruling("remove", entrant).key, names[entrant], "") for entrant in shown]
    ref = Ref("league-ask", number=league.id)
    return [
        [menu(tr("Remove someone"), ref._replace(key="people"), people)] if people and league.is_open else [],
        [menu(tr("Void a game"), ref._replace(key="games"), games)] if games else [],
    ]


def screen(
    tr: Translator,
    league: League,
    user: int,
    page: int | None,
    now: float,
    *,
    is_moderator: bool,
    may_move: bool,
) -> Screen:
    """With no page, the one that has the person's own row."""
    all_pages, names, own = _pages(league), club.entrant_names(tr, league), league.number_of(user)
    mine = (n for n, (_, rows) in enumerate(all_pages) if any(row.entrant == own for _, row in rows))
    page = next(mine, 0) if page is None else min(page, len(all_pages) - 1)
    division, rows = all_pages[page]
    lines = [f"## {club.league_title(tr, league)}", posts.progress(tr, league)]
    if len(league.divisions) > 1:
        lines.append(f"### {posts.division_name(tr, division)}")
    lines.append("-# " + tr("Points · wins/games"))
    for rank, row in rows:
        is_out = league.is_open and league.entrants[row.entrant].status == "out"
        name = escape(names[row.entrant]) + (" 💤" if is_out else "")
        line = f"{rank}\\. {name} · {row.points} · {row.wins}/{row.games}"
        lines.append(f"▶ **{line}**" if row.entrant == own else line)
    if own is not None and league.entrants[own].status == "out" and league.takes_entries(now):
        lines.append(tr("You are dealt no more tables until you press Join."))
    previous, _, following = page_buttons(tr, Ref("league-standings", number=league.id), page, len(all_pages))
    export = (
        [button(tr("Export"), Ref("league-export", number=league.id))] if league.status == "playing" else []
    )
    controls = [posts.buttons(tr, league), [*([previous, following] if all_pages[1:] else []), *export]]
    moderates = is_moderator and league.is_open
    if is_moderator:
        controls += _moderating(tr, league, [row.entrant for _, row in rows], names)
    if moderates or league.may_call_off(user):
        end = Ref("league-ask", number=league.id, key="end")
        moving = [button(tr("Move it here"), end._replace(key="move"))] if moderates and may_move else []
        controls.append([button(tr("End the season"), end, ButtonStyle.danger), *moving])
    return Screen("\n".join(lines), controls)


def _as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from taking a name for a formula, a number, a date or a truth."""
    plain = fold(name)
    words = set(re.findall(r"[^\W\d_]+", plain))
    is_figure = re.search(r"\d", plain) and words <= {*months(), "e", "am", "pm"}
    is_truth = plain in ("true", "false", "wahr", "falsch", "verdadero", "falso")
    return f"'{name}" if plain.startswith(tuple("=+-@'#")) or is_figure or is_truth else name


def as_csv(tr: Translator, league: League) -> bytes:
    """With a byte-order mark, without which a spreadsheet may garble accents."""
    names, file = club.entrant_names(tr, league), io.StringIO()
    title = _as_text(club.plain_league_title(tr, league))
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(["division", "rank", "name", "points", "wins", "games", "league"])
    for division in league.divisions:
        for rank, row in enumerate(points.standings(league, division), 1):
            writer.writerow(
                [division + 1, rank, _as_text(names[row.entrant]), row.points, row.wins, row.games, title]
            )
    return file.getvalue().encode("utf-8-sig")
