"""The builder at a table."""

from collections.abc import Sequence
from typing import Literal, Self

from discord import ButtonStyle

from cogs.builder.layout import Layout
from cogs.builder.orders import always_menu
from cogs.messages import wording
from cogs.messages.arguments import Arguments
from cogs.messages.button_ids import Ref
from cogs.messages.screens import Item, button
from engine.contract import View
from referee.sitting import Sitting
from render.i18n.catalogue import Translator
from render.words.safety import escape

Purpose = Literal["move", "plan"]


class Tap(Arguments, frozen=True):
    """Its key is the purpose's first letter, with the rest straight after it."""

    purpose: Purpose = "move"
    at: str = ""
    """A draft's key, a page, a hint's number or a topic."""

    @property
    def key(self) -> str:
        return self.purpose[0] + self.at

    @classmethod
    def read(cls, key: str) -> Self:
        # Posted buttons may have an f, for a plan's fallback.
        return cls("plan" if key.startswith(("p", "f")) else "move", key[1:])


class Builder(Layout):
    """For the move that is due, or else for the one that is due in another view."""

    purpose: Purpose = "move"

    def __init__(self, tr: Translator, sitting: Sitting, seat: int, view: View | None = None) -> None:
        sitting.require_running()
        self.sitting, self.seat = sitting, seat
        super().__init__(tr, sitting.game, view or sitting.view(seat), wording.plain_names(tr, sitting.table))
        self.ways_on: Sequence[Item] = ()
        """Buttons that lead elsewhere, such as to the next game."""

    def ref(self, action: str, key: str = "") -> Ref:
        return Ref.at(self.sitting.table, action, Tap(self.purpose, key or self.key(self.draft)).key)

    def heading(self) -> str:
        return f"**{wording.title(self.tr, self.sitting.table)}** · {self.narrator.headline(self.view)}"

    def brief(self) -> str:
        note = self.sitting.table.seats[self.seat].note
        return f"-# 📝 {escape(note)}" if note else ""

    def hint_button(self) -> list[Item]:
        return [button(self.tr("Hint"), self.ref("hint"))] if self.sitting.table.hints else []

    def own_controls(self) -> list[Item]:
        tr, table = self.tr, self.sitting.table
        if not self.is_at_start:
            return [button(tr("Cancel"), self.ref("cancel"), ButtonStyle.danger)]
        always = always_menu(tr, self.sitting, self.seat)
        return [*always, *self.ways_on, *self.hint_button(), button(tr("Plan"), Ref.at(table, "plan"))]
