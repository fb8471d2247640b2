"""Sacrifice cards and what they score: a player's own hand, and every hand at the end."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean

from engine.machu_picchu import reports
from engine.machu_picchu.components import Ending
from engine.machu_picchu.edition import Edition
from engine.machu_picchu.rules import scoring
from engine.machu_picchu.state import Board, View
from render.i18n.catalogue import Translator
from render.machu_picchu.words.phrases import (
    crowd,
    ending_text,
    gold_decides,
    hand_scores,
    prospects_text,
    symbols_text,
    victory_text,
)
from render.machu_picchu.words.position import race
from render.machu_picchu.words.terms import amount, ending_name, name, people


def deciding_rule(tr: Translator, edition: Edition, ending: Ending) -> str:
    if ending == "rescue":
        return tr("Most points wins; a tie goes to most gold.")
    if gold_decides(edition, ending):
        return tr("Most gold wins; a tie goes to most points.")
    return tr(
        "Gold multiplies points: {factors} from the most gold down, and ×1 for the rest. "
        "The highest product wins; a tie goes to most gold.",
        factors=", ".join(f"×{factor}" for factor in edition.conquest.gold_factors),
    )


def hand_lines(tr: Translator, view: View) -> Iterator[str]:
    assert view.seat is not None
    board, player = view.board, view.board.seats[view.seat]
    owned = scoring.owned(player)
    yield tr("**Your sacrifice cards**")
    for card in view.hand:
        points = amount(tr, "points", scoring.points(player, [card]))
        yield f"• {symbols_text(tr, card)}: {points}, {amount(tr, 'gold', card.gold)}"
    if counted := [symbol for symbol in owned if any(symbol in card.symbols for card in view.hand)]:
        having = ", ".join(people(tr, symbol, owned[symbol]) for symbol in counted)
        yield tr("The symbols score for your people: {people}.", people=having)
    if board.ending and not board.to_act:
        [standing] = (standing for standing in scoring.standings(board) if standing.seat == view.seat)
        yield f"{race(tr, board)} {_score(tr, board, standing)}."
        return
    if going := scoring.surplus(player, view.hand):
        yield tr(
            "You must still return {cards}. Each score below is for the best that you can keep for it.",
            cards=amount(tr, "cards", going),
        )
    for ending, score in hand_scores(tr, board, view.seat, view.hand).items():
        now = tr("**{ending} now: {score}.**", ending=ending_name(tr, ending), score=score)
        yield f"{now} {deciding_rule(tr, board.edition, ending)}"
    yield race(tr, board)


def score_now(tr: Translator, view: View, seat: int) -> str:
    board = view.board
    if board.ending and not board.to_act:
        unit = "gold" if gold_decides(board.edition, board.ending) else "points"
        return amount(tr, unit, reports.result(board).scores[seat])
    return prospects_text(tr, board, seat, view.hand) if seat == view.seat else ""


def _score(tr: Translator, board: Board, standing: scoring.Standing) -> str:
    assert board.ending is not None
    points, gold = amount(tr, "points", standing.points), amount(tr, "gold", standing.gold)
    if gold_decides(board.edition, board.ending):
        return f"**{gold}**, {points}"
    if board.ending == "rescue":
        return f"**{points}**, {gold}"
    return f"**{standing.score}** = {points} × {standing.factor}, {gold}"


def result_lines(tr: Translator, names: Sequence[str], board: Board, *, brief: bool) -> Iterator[str]:
    """`brief` leaves out the people whom the cards score for."""
    assert board.ending is not None
    standings = scoring.standings(board)
    winners = [names[standing.seat] for standing in standings if standing.place == 1]
    gold = gold_decides(board.edition, board.ending)
    yield f"{ending_text(tr, board.ending)} {deciding_rule(tr, board.edition, board.ending)}"
    yield f"🏆 **{victory_text(tr, winners, standings[0].score, gold=gold)}**"
    for standing in standings:
        player = board.seats[standing.seat]
        yield f"**{names[standing.seat]}**: {_score(tr, board, standing)}"
        cards = [
            f"{symbols_text(tr, card)} {scoring.points(player, [card])}/{card.gold}"
            for card in board.hands[standing.seat]
        ]
        yield f"• {', '.join(cards)}"
        if not brief and (having := crowd(tr, scoring.owned(player))):
            yield f"• {having}"
    yield tr("Each card shows its points/gold.")


def habits(tr: Translator, finals: Sequence[tuple[View, int]]) -> str:
    hands = [(view.board.seats[seat], view.board.hands[seat]) for view, seat in finals]
    means = {
        "cards": fmean(len(hand) for _, hand in hands),
        "points": fmean(scoring.points(player, hand) for player, hand in hands),
        "gold": fmean(scoring.gold(hand) for _, hand in hands),
    }
    scored = Counter[str]()
    for player, hand in hands:
        owned = scoring.owned(player)
        for symbol in (symbol for card in hand for symbol in card.symbols):
            scored[symbol] += owned[symbol]
    sources = [
        f"{name(tr, symbol)} {round(100 * n / scored.total())}%" for symbol, n in scored.most_common(3) if n
    ]
    told = ", ".join(amount(tr, kind, round(mean)) for kind, mean in means.items())
    return f"{told} ({', '.join(sources)})" if sources else told
