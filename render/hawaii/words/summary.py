"""The confirmation of a move: what it pays, gains and leaves, and what may be a blunder."""

from collections.abc import Iterator

from engine.contract import Move, Preview
from engine.hawaii.events import Bought, Fished, Gain, Passed, RoundEnded, Sailed
from engine.hawaii.game import GAME
from engine.hawaii.rules import realm as realms
from engine.hawaii.rules import scoring
from engine.hawaii.state import View
from render.hawaii.words.log import gains
from render.hawaii.words.phrases import (
    gain_text,
    goods_text,
    least_total,
    points,
    standing_text,
    token_text,
    total_text,
)
from render.i18n.catalogue import Translator, tr_later
from render.words.phrases import dotted, warning

_DOUBTS = {
    "no-more-income": tr_later("This is the last round: no more income is paid."),
    "tile-lost": tr_later("You cannot take this island's tile, so it is lost."),
    "one-of-two-lost": tr_later("You can take only one of the two; the other is lost."),
    "could-still-act": tr_later("This is your last turn and you could still act. Leftovers only break ties."),
}


def _placed(tr: Translator, after: View, gain: Gain) -> Iterator[str]:
    edition, realm = after.board.edition, after.realm
    needed = realms.length_needed(edition, realm)
    if gain.village:
        village = realm.villages[gain.village - 1]
        facts = {"n": gain.village, "length": realms.village_length(edition, village), "needed": needed}
        if realms.counts(edition, realm, village):
            yield tr("Village {n} has length {length} and counts.", **facts)
        else:
            yield tr("Village {n} has length {length}; it counts from {needed}.", **facts)
    elif gain.tile == "tiki":
        yield tr("Your villages now count from length {n}.", n=needed)


def _action(tr: Translator, after: View, event: Bought | Sailed | Fished) -> Iterator[str]:
    bought = [gain_text(tr, event.gain)] if isinstance(event, Bought) else []
    yield tr("**Pay:** {goods}", goods=goods_text(tr, event.paid))
    yield tr("**Gain:** {goods}", goods=dotted(*bought, *gains(tr, event)) or tr("nothing"))
    yield tr("**Left:** {goods}", goods=goods_text(tr, after.realm.goods, zeros=True))
    if not isinstance(event, Sailed):
        yield tr("**This round:** {total}", total=standing_text(tr, after.board, after.realm))
    if not isinstance(event, Fished) and event.gain:
        yield from _placed(tr, after, event.gain)


def _last_pass(tr: Translator, view: View) -> Iterator[str]:
    villages = scoring.score(view.board.edition, view.realm).villages
    if short := [number for number, village in enumerate(villages, 1) if not village.counts]:
        yield warning(
            tr.plural(
                "Village {villages} is too short and will not count.",
                "Villages {villages} are too short and will not count.",
                len(short),
                villages=tr.join(map(str, short)),
            )
        )


def _pass(tr: Translator, view: View, event: Passed) -> Iterator[str]:
    edition = view.board.edition
    token = [tr("token {token}", token=token_text(tr, event.token))] if event.token else []
    gained = [tr("order space {n}", n=event.space), *token, *gains(tr, event)]
    yield tr("**Gain:** {goods}", goods=dotted(*gained))
    yield tr("**Left:** {goods}", goods=goods_text(tr, view.realm.goods, zeros=True))
    if event.named_income.total:
        yield tr("Irrigation gives you {goods} next round.", goods=goods_text(tr, event.named_income))
    if realms.qualifies(edition, event.total, event.shield):
        yield tr("**This round:** {total}", total=total_text(tr, edition, event.total, event.shield))
    else:
        least = least_total(edition, event.shield)
        yield warning(
            tr(
                "You miss the bonus: your total is {total} and you need {least}.",
                total=event.total,
                least=least,
            )
        )
    if not view.board.rounds_left:
        yield from _last_pass(tr, view)


def summary(tr: Translator, view: View, move: Move, preview: Preview[View]) -> Iterator[str]:
    for event in preview.events:
        match event:
            case Bought() | Sailed() | Fished():
                yield from _action(tr, preview.view, event)
            case Passed():
                yield from _pass(tr, view, event)
            case RoundEnded():
                own = next(standing for standing in event.standings if standing.seat == view.seat)
                if scored := own.bonus + own.lono:
                    yield tr("Your bonus is {points}.", points=points(tr, scored))
    yield from (warning(tr(_DOUBTS[key])) for key in GAME.doubts(view, move, preview) if key in _DOUBTS)
    if preview.stopped and view.board.rounds_left:
        yield tr("This ends the round. New tokens and islands are drawn once you confirm.")
    elif preview.stopped:
        yield tr("This ends the game.")
