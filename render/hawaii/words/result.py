"""The final scores, by source."""

from collections import Counter
from collections.abc import Iterator, Sequence

from chasqui.render.hawaii.words.phrases import points
from chasqui.render.i18n.catalogue import Translator, mark
from chasqui.render.words.phrases import winners_text
from engine.hawaii.rules import scoring
from engine.hawaii.state import Board, View

_SOURCES = {
    "bonus": mark("round bonuses {n}"),
    "lono": mark("Lono {n}"),
    "spears": mark("spears {n}"),
    "sailing": mark("sailing {n}"),
    "order": mark("order space {n}"),
    "kahunas": mark("kahunas {n}"),
    "hula": mark("hula dancers {n}"),
    "irrigation": mark("irrigation {n}"),
    "long-huts": mark("long huts {n}"),
    "laka": mark("Laka {n}"),
    "kanaloa": mark("Kanaloa {n}"),
}


def result_lines(tr: Translator, names: Sequence[str], board: Board) -> Iterator[str]:
    scores = [scoring.score(board.edition, realm) for realm in board.realms]
    winners = scoring.winners(board)
    best = scores[winners[0]].total
    yield f"🏆 **{winners_text(tr, [names[seat] for seat in winners], points(tr, best))}**"
    if sum(score.total == best for score in scores) > len(winners):
        yield tr("The tie goes to the most leftover resources: {n}.", n=board.realms[winners[0]].goods.total)
    for seat in sorted(range(board.players), key=scoring.places(board).__getitem__):
        score = scores[seat]
        yield f"**{names[seat]}: {points(tr, score.total)}**"
        if sources := [tr(_SOURCES[source], n=n) for source, n in score.sources.items() if n]:
            yield f"• {', '.join(sources)}"
        if short := {number: v.length for number, v in enumerate(score.villages, 1) if not v.counts}:
            yield "• " + tr.plural(
                "village {villages} did not count: length {lengths}, needed {needed}",
                "villages {villages} did not count: lengths {lengths}, needed {needed}",
                len(short),
                villages=tr.join(map(str, short)),
                lengths=tr.join(map(str, short.values())),
                needed=score.length_needed,
            )


def habits(tr: Translator, finals: Sequence[tuple[View, int]]) -> str:
    totals = Counter[str]()
    for view, seat in finals:
        totals.update(scoring.score(view.board.edition, view.board.realms[seat]).sources)
    means = {source: round(total / len(finals)) for source, total in totals.most_common()}
    return ", ".join(tr(_SOURCES[source], n=n) for source, n in means.items() if n)
