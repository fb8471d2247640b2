"""Standing orders as menus."""

from cogs.messages import wording
from cogs.messages.arguments import Setting
from cogs.messages.button_ids import Ref
from cogs.messages.screens import Item, menu
from referee.sitting import Sitting
from render.i18n.catalogue import Translator


def always_menu(tr: Translator, sitting: Sitting, seat: int) -> list[Item]:
    """Beside a question that a standing order could answer."""
    if not (order := sitting.game.order_for(sitting.view(seat))):
        return []
    narrator = wording.narrator(tr, sitting.table)
    detail = tr("Now, and for the rest of this game")
    options = [(Setting(order.key, v).key, narrator.setting(order.key, v), detail) for v in order.values[1:]]
    return [menu(tr("Always do this"), Ref.at(sitting.table, "always"), options)]


def order_menus(tr: Translator, sitting: Sitting, seat: int) -> list[Item]:
    """Each row names its order, since a menu shows only its chosen row."""
    table, menus = sitting.table, []
    narrator, given = wording.narrator(tr, table), table.seats[seat].orders
    for order in sitting.game.orders_in(sitting.codec.edition):
        title, (ask, *answers) = narrator.setting(order.key), order.values
        options = [(Setting(order.key, ask).key, f"{title}: {narrator.setting(order.key, ask)}", "")]
        options += [(Setting(order.key, v).key, narrator.setting(order.key, v), title) for v in answers]
        chosen = Setting(order.key, given.get(order.key, ask)).key
        menus.append(menu(title, Ref("orders", table.id, key=order.key), options, chosen))
    return menus
