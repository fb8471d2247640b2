"""One person's record at one game."""

from collections.abc import Iterator, Sequence

from babel.numbers import format_decimal

from cogs.messages import cards, club, wording
from cogs.messages.screens import Screen
from model.results import Standing, Tally
from referee.club.history import Career
from referee.club.skill import rating
from referee.referee import Referee
from render import games
from render.club import pictures
from render.i18n.catalogue import Translator
from render.words.safety import escape


def _tallies(tr: Translator, heading: str, tallies: Sequence[Tally]) -> Iterator[str]:
    scores = [each.best_score for each in tallies if each.best_score is not None]
    if tallies:
        yield f"\n**{heading}**" + (f" · {tr('best score {n}', n=max(scores))}" if scores else "")
    for each in tallies:
        won = tr.plural("won {wins} of {n} game", "won {wins} of {n} games", each.games, wins=each.wins)
        place = format_decimal(round(each.mean_place, 1), locale=tr.language)
        yield "- " + tr("{n} players: {won}, average place {place}", n=each.players, won=won, place=place)


def _lines(tr: Translator, game: str, career: Career) -> Iterator[str]:
    standing, narrator = career.standing, games.narrator(game, tr)
    yield f"### {escape(standing.name)} · {narrator.title()}"
    if standing.rated_games:
        yield tr("Rating **{n}**, number {rank} in this server.", n=rating(standing), rank=career.rank)
    else:
        yield tr("Not rated yet: only games among people, without hints, are rated.")
    yield from _tallies(tr, tr("Against people"), [each for each in career.tallies if not each.computers])
    yield from _tallies(tr, tr("Against computers"), [each for each in career.tallies if each.computers])
    if career.highest_beaten:
        yield tr("Highest level beaten: **{level}**", level=tr(cards.LEVELS[career.highest_beaten][0]))
    if career.rivals:
        yield f"\n**{tr('Head to head')}** · " + tr("ahead, behind, level")
        names = club.distinct(tr, (each.name for each in career.rivals))
        for name, each in zip(names, career.rivals, strict=True):
            yield f"- {escape(name)}: {each.ahead}–{each.behind}–{each.level}"
    if career.finals and (habits := narrator.habits(career.finals)):
        n = len(career.finals)
        yield ""
        yield tr.plural(
            "**In their last game:** {habits}",
            "**On average, in their last {n} games:** {habits}",
            n,
            habits=habits,
        )


async def person_screen(referee: Referee, tr: Translator, game: str, career: Career) -> Screen:
    files = []
    if career.ratings:
        ratings = [rating(Standing(0)), *career.ratings]
        alt = tr(
            "A graph of the rating: from {first} to {last}, at best {best}.",
            first=ratings[0],
            last=ratings[-1],
            best=max(ratings),
        )
        title = f"{tr('Rating')} · {wording.game_name(tr, game)}"
        files = await club.picture(referee, alt, pictures.graph, title, tr("Rated games"), ratings)
    return Screen("\n".join(_lines(tr, game, career)), files=files)
