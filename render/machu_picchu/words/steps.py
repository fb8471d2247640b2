"""The builder's questions, and its steps with what each costs and does."""

from collections.abc import Sequence
from typing import cast

from engine.contract import DONE, Move, Step
from engine.machu_picchu.actions import COUNTED, Action, action_of, kept
from engine.machu_picchu.components import HOUSE, WORKPLACE, District, Good, Priest
from engine.machu_picchu.events import Climbed, TookSunDisc
from engine.machu_picchu.game import GAME
from engine.machu_picchu.rules import queries, scoring
from engine.machu_picchu.rules.dealings import balance
from engine.machu_picchu.state import Harvest, Offering, PutBack, View
from engine.moves import preview
from render.contract import Choice
from render.i18n.catalogue import Translator
from render.machu_picchu.words.destinations import destination
from render.machu_picchu.words.phrases import bundle, card_text, prospects_text, stock, tile_text
from render.machu_picchu.words.terms import amount, district_name, name, people, person
from render.words.phrases import dotted


def _question(tr: Translator, view: View, draft: Move, entry: Harvest | Offering | PutBack) -> str:
    match entry:
        case Offering():
            return tr(
                "{temple}: how many llamas will you sacrifice, at {steps} each?",
                temple=district_name(tr, entry.temple),
                steps=amount(tr, "steps", entry.worth),
            )
        case Harvest():
            return tr(
                "{district}: how many of your Incas will work? Each makes {goods} for {wage}.",
                district=district_name(tr, WORKPLACE[entry.good]),
                goods=amount(tr, entry.good, entry.output),
                wage=amount(tr, "corn", entry.wage),
            )
        case PutBack() if draft:
            return tr("Which other card will you return?")
        case PutBack():
            return tr(
                "At the summit you drew {drawn}. Return {cards} from your whole hand, in secret.",
                drawn=tr.join(card_text(tr, card) for card in view.hand[-entry.drawn :]),
                cards=amount(tr, "cards", entry.count),
            )


def _visit_prompt(tr: Translator, view: View, draft: Move) -> str:
    district, is_open = action_of(draft[0]).name, action_of(draft[-1]).verb in COUNTED
    if is_open:
        question = tr("How many?")
    elif district == "market":
        question = tr("Buy or sell, or confirm to finish.")
    elif district == "sundial":
        question = tr("Recall an Inca, or confirm to finish.")
    elif district == "main-temple":
        question = tr("Sacrifice a good, or confirm to finish.")
    elif district in HOUSE.values():
        question = tr("Recruit, or confirm to finish.")
    else:
        question = tr("Hire, or confirm to finish.")
    # A whole move's summary shows the balance already, unless the night then adds to it.
    if not is_open and view.board.sun_disc != view.seat:
        return question
    return f"{tr('Left to spend: {goods}.', goods=stock(tr, balance(view, draft).goods))}\n{question}"


def prompt(tr: Translator, view: View, draft: Move) -> str:
    board, steps = view.board, GAME.steps(view, draft)
    assert view.seat is not None
    if tuple(steps) == (DONE,):
        return tr("Make this move?")
    if isinstance(entry := queries.question(board), Harvest | Offering | PutBack):
        return _question(tr, view, draft, entry)
    if draft:
        return _visit_prompt(tr, view, draft)
    if board.phase == "placing":
        cards = tr.join(card_text(tr, card) for card in view.hand)
        return tr("Where will your free Inca work? You secretly hold {cards}.", cards=cards or tr("nothing"))
    if (here := board.seats[view.seat].district) is None:
        return tr("Where will your prince enter the city?")
    if all(action_of(step).verb == "rest" for step in steps):
        return tr("You have used all of today's moves, and can only rest.")
    question = tr("Your prince: {district}. Will you move on, or rest?", district=district_name(tr, here))
    return question if board.sun_disc is None else f"{question} {tr('This is your last turn today.')}"


def _scores(tr: Translator, view: View, symbol: str) -> str:
    """What one more Inca or priest of a kind adds to this hand's points."""
    n = sum(card.symbols.count(symbol) for card in view.hand)
    return tr("{points} on your cards", points=amount(tr, "points", n)) if n else ""


def _makes(tr: Translator, view: View, good: Good) -> str:
    return tr("makes {goods}", goods=amount(tr, good, view.board.edition.production[good].output))


def _rest(tr: Translator, view: View, step: Step) -> Choice:
    tile = action_of(step).name
    board, group = view.board, tr("Rest and take a moon tile")
    if not tile:
        return Choice(tr("Rest"), tr("no moon tile is left"), group)
    gift = tile_text(tr, board.edition.tiles[tile])
    if any(other != tile and tile_text(tr, board.edition.tiles[other]) == gift for other in board.moon):
        gift += f" ({tile})"
    brings_night = any(isinstance(event, TookSunDisc) for event in preview(GAME, view, (step,)).events)
    night = tr("takes the sun disc: one more turn each") if brings_night else ""
    return Choice(tr("Rest for {gift}", gift=gift), dotted(tr("paid tonight"), night), group)


def _deal(tr: Translator, view: View, draft: Move, action: Action) -> Choice:
    dealings, key = balance(view, draft), action.name
    cost, most = bundle(tr, dealings.cost(action.verb, key, 1)), dealings.most(action.verb, key)
    costs, up_to = tr("costs {cost}", cost=cost), tr("up to {n}", n=most)
    match action.verb:
        case "buy":
            return Choice(tr("Buy {good}", good=name(tr, key)), dotted(costs, up_to), tr("Buy goods"))
        case "sell":
            brings = tr("brings {goods}", goods=cost)
            return Choice(tr("Sell {good}", good=name(tr, key)), dotted(brings, up_to), tr("Sell goods"))
        case "hire":
            detail = dotted(costs, _makes(tr, view, cast(Good, key)), _scores(tr, view, key))
            return Choice(tr("Hire {person}", person=person(tr, key)), detail, tr("Incas"))
        case "recruit":
            priest = cast(Priest, key)
            more = view.board.for_sale[priest] - dealings.for_sale[priest] + 1
            worth = tr("{n} steps a llama", n=queries.llama_worth(view.board, priest, more))
            detail = dotted(costs, worth, _scores(tr, view, key))
            return Choice(tr("Recruit {person}", person=person(tr, key)), detail, tr("Priests and virgins"))
        case "recall":
            lost = _scores(tr, view, key)
            detail = dotted(tr("brings {goods}", goods=cost), lost and f"−{lost}")
            return Choice(tr("Recall {person}", person=person(tr, key)), detail, tr("Incas"))
    steps = amount(tr, "steps", view.board.edition.temples.main_steps)
    return Choice(tr("Sacrifice {goods}", goods=cost), f"+{steps}", tr("Sacrifice"))


def _amount(tr: Translator, view: View, draft: Move, step: Step) -> Choice:
    verb, key, _ = action_of(draft[-1])
    count = action_of(step).number
    cost = bundle(tr, balance(view, draft).cost(verb, key, count))
    after = balance(view, (*draft, step))
    ends = tr("ends the game") if verb == "recruit" and not any(after.for_sale.values()) else ""
    detail = dotted(ends, tr("leaves {goods}", goods=stock(tr, after.goods)))
    return Choice(tr("{n} for {cost}", n=count, cost=cost), detail, tr("How many?"))


def _offer(tr: Translator, view: View, step: Step) -> Choice:
    count, group = action_of(step).number, tr("Sacrifice")
    if not count:
        return Choice(tr("Sacrifice nothing"), tr("keep your llamas"), group)
    climbed = next(event for event in preview(GAME, view, (step,)).events if isinstance(event, Climbed))
    where = tr("to space {space}", space=climbed.space)
    if climbed.summits:
        where = tr.plural(
            "over the summit to space {space}",
            "over {n} summits to space {space}",
            climbed.summits,
            space=climbed.space,
        )
    label = tr("Sacrifice {goods}", goods=amount(tr, "llama", count))
    return Choice(label, f"{amount(tr, 'steps', climbed.steps)}, {where}", group)


def _wages(tr: Translator, entry: Harvest, count: int) -> Choice:
    if not count:
        return Choice(tr("Pay no wages"), tr("keep your corn and make nothing"), tr("Wages"))
    detail = dotted(
        tr("costs {cost}", cost=amount(tr, "corn", count * entry.wage)),
        tr("you get {goods}", goods=amount(tr, entry.good, count * entry.output)),
    )
    return Choice(tr("Pay {workers}", workers=people(tr, entry.good, count)), detail, tr("Wages"))


def _put_back(tr: Translator, view: View, draft: Move, step: Step) -> Choice:
    assert view.seat is not None
    board = view.board
    card = next(card for card in view.hand if board.edition.card_names[card] == action_of(step).name)
    worth = amount(tr, "points", scoring.points(board.seats[view.seat], [card]))
    left = kept(view, (*draft, step))
    rest = prospects_text(tr, board, view.seat, left)
    if scoring.surplus(board.seats[view.seat], left):
        detail = tr("worth {points} · then at best: {prospects}", points=worth, prospects=rest)
    else:
        detail = tr("worth {points} · without it: {prospects}", points=worth, prospects=rest)
    return Choice(tr("Return {card}", card=card_text(tr, card)), detail, tr("Cards to return"))


def choice(tr: Translator, names: Sequence[str], view: View, draft: Move, step: Step) -> Choice:
    action = action_of(step)
    match action.verb, queries.question(view.board):
        case "sacrifice", Offering():
            return _offer(tr, view, step)
        case "pay", Harvest() as harvest:
            return _wages(tr, harvest, action.number)
        case "return", _:
            return _put_back(tr, view, draft, step)
        case "place", _:
            detail = dotted(_makes(tr, view, cast(Good, action.name)), _scores(tr, view, action.name))
            return Choice(tr("Place {person}", person=person(tr, action.name)), detail, tr("Incas"))
        case "go", _:
            return destination(tr, names, view, cast(District, action.name), step)
        case "rest", _:
            return _rest(tr, view, step)
        case "amount", _:
            return _amount(tr, view, draft, step)
    return _deal(tr, view, draft, action)
