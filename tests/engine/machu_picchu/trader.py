"""A player for `simulate` that lives off the market and the sundial, to show that such loops do not pay."""

from engine.contract import DONE
from engine.machu_picchu.components import WARES
from engine.machu_picchu.rules.dealings import balance
from engine.machu_picchu.rules.queries import days_left, price
from engine.players import choose


def trade(game, view, rng):
    """Sell dear, buy cheap and take Incas back; with two days to go, spend the profit as `easy` would."""
    offered = game.steps(view, ())
    if days_left(view.board) < 2 or not any(step.startswith("go") for step in offered):
        return choose(game, "easy", view, rng)
    if view.board.seats[view.seat].district == "market" and "go sundial" in offered:
        return ("go sundial", *[step for step in game.steps(view, ("go sundial",)) if step != DONE][:1])
    move = ("go market",)
    if move[0] not in offered:
        return choose(game, "easy", view, rng)
    for verb, pays in ("sell", lambda corn: corn >= 4), ("buy", lambda corn: corn <= 4):
        for good in WARES:
            while f"{verb} {good}" in game.steps(view, move) and pays(price(balance(view, move).board, good)):
                move += f"{verb} {good}", "1"
    return move
