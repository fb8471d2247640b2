"""The builder's questions, and its steps with what each costs and does."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.contract import Move, Step
from engine.hawaii.actions import Action, Keyword, keyword, meaning
from engine.hawaii.components import ISLAND_LEVEL, LEVELS, PAIRED, Goods, Tile
from engine.hawaii.game import GAME
from engine.hawaii.rules import costs, placing
from engine.hawaii.rules import realm as realms
from engine.hawaii.state import View
from render.contract import Choice
from render.hawaii.words.effects import effect_text
from render.hawaii.words.phrases import (
    amounts,
    boats_text,
    goods_text,
    points,
    standing_text,
    token_text,
    trip_text,
)
from render.hawaii.words.terms import amount, name
from render.i18n.catalogue import Translator
from render.words.phrases import dotted, numbers


def asked(view: View, draft: Move) -> Keyword:
    """What the next step chooses. At the start, the first that is possible of buy, sail, fish and pass."""
    return keyword(GAME.steps(view, draft)[0])


def prompt(tr: Translator, view: View, draft: Move) -> str:
    action = meaning(draft)
    match asked(view, draft):
        case "buy" | "sail" | "fish":
            return tr("Will you buy, sail, fish or pass?")
        case "pass" if view.board.rounds_left:
            return tr("You can only pass. Which place will you take in the next turn order?")
        case "pass":
            return tr("You can only pass. Which order space will you take, for its token?")
        case "level":
            assert action.tile
            return tr("{tile}: which level, and which token?", tile=name(tr, action.tile))
        case "village":
            needed = realms.length_needed(view.board.edition, view.realm)
            return tr("Which village? Yours count from length {n}.", n=needed)
        case "take":
            return tr("Which tile will you take from the island?")
        case "catch":
            return tr("Which fish will you catch?")
        case "boats":
            return tr("Which boats? Each goes out once a round.")
        case "income":
            return tr("What should your irrigation give you next round?")
        case "pay":
            due = costs.cost_of(view.board, view.realm, action)
            return tr("This costs {cost}. How will you pay?", cost=goods_text(tr, due))
    return tr("Make this move?")


def _effect(tr: Translator, view: View, tile: Tile, levels: Sequence[int] = LEVELS) -> str:
    """What the tile would do for this realm. Kahunas and tikis are told at the first of the levels."""
    edition, realm = view.board.edition, view.realm
    if tile not in PAIRED:
        return effect_text(tr, edition, tile, levels, income=view.board.rounds_left > 0)
    gain = placing.gain_of(view.board, realm, tile, levels[0], None)
    if tile == "tiki":
        needed = realms.length_needed(edition, replace(realm, tikis=gain.owned))
        text = tr("villages count from length {n}", n=needed)
    else:
        worth = (kahuna.points for kahuna in edition.kahunas[realm.kahunas : gain.owned])
        text = tr.plural(
            "{points} if village {villages} counts",
            "{points} if villages {villages} count",
            gain.count,
            points=points(tr, sum(worth)),
            villages=tr.join(map(str, range(realm.kahunas + 1, gain.owned + 1))),
        )
    return dotted(text, *(f"+{bonus}" for bonus in amounts(tr, gain.bonus)))


def _buy(tr: Translator, view: View, tile: Tile) -> Choice:
    board = view.board
    site = board.site_of(tile)
    walk = amount(tr, "feet", costs.walk_cost(board, view.realm, site))
    price = amount(tr, "shells", costs.price(LEVELS[0], board.sites[site].tokens[0].value))
    does = _effect(tr, view, tile)
    detail = dotted(tr("{walk} away, from {price}", walk=walk, price=price), does)
    return Choice(tr("Buy {tile}", tile=name(tr, tile)), detail, tr("Buy a tile"))


def _level(tr: Translator, view: View, tile: Tile, level: int, value: int, spear: bool) -> Choice:
    what = amount(tr, tile, level) if tile in PAIRED else tr("Level {n}", n=level)
    label = tr("{what} for {price}", what=what, price=amount(tr, "shells", costs.price(level, value)))
    scored = realms.spear_points(view.board.edition, view.realm) if spear else 0
    detail = dotted(
        tr("total +{n}", n=value),
        f"+{points(tr, scored)}" if scored else "",
        _effect(tr, view, tile, [level]),
    )
    return Choice(tr("{label} (spears)", label=label) if spear else label, detail, tr("Level and price"))


def _village(tr: Translator, view: View, tile: Tile, level: int, number: int) -> Choice:
    edition, villages = view.board.edition, view.realm.villages
    village = villages[number - 1] if number <= len(villages) else ()
    length = tr(
        "length {before} → {after} (needs {needed})",
        before=realms.village_length(edition, village),
        after=realms.village_length(edition, (*village, (tile, level))),
        needed=realms.length_needed(edition, view.realm),
    )
    kahuna = ""
    if number <= view.realm.kahunas:
        kahuna = tr("kahuna worth {points}", points=points(tr, edition.kahunas[number - 1].points))
    label = tr("Village {n}", n=number) if village else tr("New village {n}", n=number)
    return Choice(label, dotted(length, kahuna), tr("Village"))


def _sail(tr: Translator, view: View, dock: int) -> Choice:
    board = view.board
    index = costs.dock_index(board.edition, dock)
    island = board.docks[index]
    assert island is not None
    gains = trip_text(tr, board, board.edition.docks[index], island)
    stocked = [tile for tile in island.tiles if board.supply[tile]]
    lost = stocked and not any(placing.room_for(board, view.realm, tile) for tile in stocked)
    detail = dotted(amount(tr, "feet", dock), gains, tr("you cannot take the tile") if lost else "")
    return Choice(tr("Sail from dock {n}", n=dock), detail, tr("Sail or fish"))


def _fish(tr: Translator, view: View) -> Choice:
    cove = tr.either(map(str, sorted({token.fish for token in view.board.cove})))
    detail = dotted(tr("1 foot a token"), tr("each adds {n} to your total", n=cove))
    return Choice(tr("Go fishing"), detail, tr("Sail or fish"))


def _catch(tr: Translator, catch: tuple[int, ...]) -> Choice:
    fish = amount(tr, "fish", sum(catch))
    label = tr("Catch {fish}", fish=fish if len(catch) == 1 else f"{fish} ({numbers(catch, '+')})")
    detail = dotted(amount(tr, "feet", len(catch)), tr("total +{n}", n=sum(catch)))
    return Choice(label, detail, tr("Catch"))


def _boats(tr: Translator, view: View, action: Action) -> Choice:
    due, boats = costs.cost_of(view.board, view.realm, action), action.boats
    ready = list(view.realm.ready_boats)
    for size in boats:
        ready.remove(size)
    label = tr.plural(
        "Boat of size {sizes}", "Boats of size {sizes}", len(boats), sizes=numbers(boats, " + ")
    )
    detail = dotted(amount(tr, "feet", due.feet), tr("still ready: {boats}", boats=boats_text(tr, ready)))
    return Choice(label, detail, tr("Boats"))


def _pay(tr: Translator, view: View, paid: Goods) -> Choice:
    left = tr("leaves {goods}", goods=goods_text(tr, view.realm.goods - paid))
    return Choice(tr("Pay {goods}", goods=goods_text(tr, paid)), left, tr("Payment"))


def _pass(tr: Translator, view: View, space: int) -> Choice:
    board, realm = view.board, view.realm
    token = board.order_spaces[space - 1].token
    if token is None:
        takes = tr("no token")
        scored = 0 if board.rounds_left else board.edition.last_first_space_points
    else:
        takes = tr("token {token}", token=token_text(tr, token))
        scored = realms.spear_points(board.edition, realm) if token.spear else 0
        realm = replace(realm, tokens=(*realm.tokens, token))
    detail = dotted(takes, f"+{points(tr, scored)}" if scored else "", standing_text(tr, board, realm))
    return Choice(tr("Pass to order space {n}", n=space), detail, tr("Pass for this round"))


def choice(tr: Translator, view: View, draft: Move, step: Step) -> Choice:
    action = meaning((*draft, step))
    match keyword(step):
        case "buy" if action.tile:
            return _buy(tr, view, action.tile)
        case "level" if action.tile and action.level and action.price:
            return _level(tr, view, action.tile, action.level, action.price, action.spear)
        case "village" if action.tile and action.village:
            return _village(tr, view, action.tile, action.level or ISLAND_LEVEL, action.village)
        case "sail" if action.dock:
            return _sail(tr, view, action.dock)
        case "take" if action.tile:
            label = tr("Take {tile}", tile=name(tr, action.tile))
            return Choice(label, _effect(tr, view, action.tile, [ISLAND_LEVEL]), tr("The island's tile"))
        case "fish":
            return _fish(tr, view)
        case "catch":
            return _catch(tr, action.catch)
        case "boats":
            return _boats(tr, view, action)
        case "pay" if action.paid is not None:
            return _pay(tr, view, action.paid)
        case "pass" if action.space:
            return _pass(tr, view, action.space)
        case "income":
            label = tr("Irrigate for {goods}", goods=goods_text(tr, action.income))
            return Choice(label, tr("paid at the start of next round"), tr("Income"))
    raise ValueError(step)
