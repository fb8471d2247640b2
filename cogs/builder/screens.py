"""The builder at a table: for a move, a plan, or a plan's fallback."""

from typing import Literal

from discord import ButtonStyle

from cogs.builder.layout import Layout
from cogs.messages import wording
from cogs.messages.button_ids import Ref
from cogs.messages.screens import Item, button
from referee.refusal import Refusal
from referee.sitting import Sitting
from render.i18n.catalogue import Translator
from render.words.safety import escape

Purpose = Literal["move", "plan", "fallback"]


def purpose_of(key: str) -> Purpose:
    """A builder's keys begin with their purpose's first letter."""
    return "plan" if key.startswith("p") else "fallback" if key.startswith("f") else "move"


class Builder(Layout):
    def __init__(self, tr: Translator, sitting: Sitting, seat: int, purpose: Purpose) -> None:
        sitting.require_running()
        self.sitting, self.seat, self.purpose = sitting, seat, purpose
        view = sitting.view(seat) if purpose == "move" else sitting.game.ahead(sitting.view(seat))
        if view is None:
            raise Refusal("nothing-to-plan")
        super().__init__(tr, sitting.game, view, wording.plain_names(tr, sitting.table), purpose[0])
        self.ahead = purpose != "move"

    def ref(self, action: str, key: str = "") -> Ref:
        return Ref.at(self.sitting.table, action, key or self.key(self.draft))

    def heading(self) -> str:
        tr, table = self.tr, self.sitting.table
        seat = table.seats[self.seat]
        lines = [f"**{wording.title(tr, table)}** · {self.narrator.headline(self.view)}"]
        if self.purpose == "fallback" and seat.plan:
            lines.append(
                tr("What should I play if `{move}` no longer fits?", move=self.game.write(seat.plan.move))
            )
        elif self.purpose != "move":
            lines.append(tr("You are planning your next move. Nobody else sees it."))
        if seat.note:
            lines.append(f"📝 {escape(seat.note)}")
        return "\n".join(lines)

    def own_controls(self) -> list[Item]:
        tr, game = self.tr, self.game
        controls = [button(tr("Cancel"), self.ref("cancel"), ButtonStyle.danger)]
        if len(self.trail) == 1 and not self.among:
            if self.sitting.table.hints:
                controls.append(button(tr("Hint"), self.ref("hint")))
            controls.append(button(tr("Try things out"), self.ref("try")))
            if game.orders and (self.purpose != "move" or game.is_asked(self.view)):
                controls.append(button(tr("Standing orders"), self.ref("orders")))
        return controls
