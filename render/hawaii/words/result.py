"""The final scores, by source."""

from collections import Counter
from collections.abc import Iterator, Sequence

from engine.hawaii.rules import scoring
from engine.hawaii.state import Board, View
from render.hawaii.words.phrases import points
from render.i18n.catalogue import Translator, tr_later
from render.words.phrases import winners_text

_SOURCES = {
    "bonus": tr_later("round bonuses {n}"),
    "lono": tr_later("Lono {n}"),
    "spears": tr_later("spears {n}"),
    "sailing": tr_later("sailing {n}"),
    "order": tr_later("order space {n}"),
    "kahunas": tr_later("kahunas {n}"),
    "hula": tr_later("hula dancers {n}"),
    "irrigation": tr_later("irrigation {n}"),
    "long-huts": tr_later("long huts {n}"),
    "laka": tr_later("Laka {n}"),
    "kanaloa": tr_later("Kanaloa {n}"),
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
