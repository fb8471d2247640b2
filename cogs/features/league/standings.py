"""A league's standings for one person: their own division, a moderator's menus, and the CSV file."""

import csv
import io
from collections.abc import Sequence
from typing import Literal

from discord import ButtonStyle

from cogs.features.league import posts
from cogs.messages import club
from cogs.messages.arguments import Arguments
from cogs.messages.button_ids import Ref
from cogs.messages.screens import OPTIONS, Item, Screen, button, chunks, menu, page_buttons
from model.leagues import League
from referee.club import leagues, points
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
    for division in leagues.divisions(league):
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
            f"#{each.table} · {tr('Round {n}', n=each.round)}",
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
    tr: Translator, league: League, user: int, page: int | None, *, is_moderator: bool, may_move: bool
) -> Screen:
    """With no page, the one that has the person's own row."""
    all_pages, names, own = _pages(league), club.entrant_names(tr, league), league.number_of(user)
    mine = (n for n, (_, rows) in enumerate(all_pages) if any(row.entrant == own for _, row in rows))
    page = next(mine, 0) if page is None else min(page, len(all_pages) - 1)
    division, rows = all_pages[page]
    lines = [f"## {posts.title(tr, league)}", posts.progress(tr, league)]
    if len(leagues.divisions(league)) > 1:
        lines.append(f"### {posts.division_name(tr, division)}")
    lines.append("-# " + tr("Points · wins/games"))
    for rank, row in rows:
        name = escape(names[row.entrant]) + " 💤" * (league.entrants[row.entrant].status == "out")
        line = f"{rank}\\. {name} · {row.points} · {row.wins}/{row.games}"
        lines.append(f"▶ **{line}**" if row.entrant == own else line)
    if (
        own is not None
        and league.entrants[own].status == "out"
        and league.status == "playing"
        and league.round < league.rounds
    ):
        lines.append(tr("You are dealt no more tables until you press Join."))
    previous, _, following = page_buttons(tr, Ref("league-standings", number=league.id), page, len(all_pages))
    export = [button(tr("Export"), Ref("league-export", number=league.id))] * (league.status == "playing")
    controls = [posts.buttons(tr, league), [*([previous, following] if all_pages[1:] else []), *export]]
    moderates = is_moderator and league.is_open
    if is_moderator:
        controls += _moderating(tr, league, [row.entrant for _, row in rows], names)
    if moderates or league.may_call_off(user):
        end = Ref("league-ask", number=league.id, key="end")
        moving = [button(tr("Move it here"), end._replace(key="move"))] * (moderates and may_move)
        controls.append([button(tr("End the season"), end, ButtonStyle.danger), *moving])
    return Screen("\n".join(lines), controls)


def as_csv(tr: Translator, league: League) -> bytes:
    """With a byte-order mark, without which a spreadsheet may garble accents."""
    names, file = club.entrant_names(tr, league), io.StringIO()
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(["division", "rank", "name", "points", "wins", "games"])
    for division in leagues.divisions(league):
        for rank, row in enumerate(points.standings(league, division), 1):
            # A spreadsheet would take anything else for a formula, a number, a date or a truth.
            name = names[row.entrant]
            is_word = (
                name[0].isalpha()
                and not any(map(str.isdigit, name))
                and name.upper() not in ("TRUE", "FALSE")
            )
            writer.writerow(
                [division + 1, rank, name if is_word else f"'{name}", row.points, row.wins, row.games]
            )
    return file.getvalue().encode("utf-8-sig")
