"""The builder at a table: for a move, a plan, or a plan's fallback."""

from typing import Literal, Self

from discord import ButtonStyle

from cogs.builder.layout import Layout
from cogs.messages import wording
from cogs.messages.arguments import Arguments
from cogs.messages.button_ids import Ref
from cogs.messages.screens import Item, button
from referee.refusal import Refusal
from referee.sitting import Sitting
from render.i18n.catalogue import Translator
from render.words.safety import escape

Purpose = Literal["move", "plan", "fallback"]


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
        return cls("plan" if key.startswith("p") else "fallback" if key.startswith("f") else "move", key[1:])


class Builder(Layout):
    def __init__(self, tr: Translator, sitting: Sitting, seat: int, purpose: Purpose) -> None:
        sitting.require_running()
        self.sitting, self.seat, self.purpose = sitting, seat, purpose
        view = sitting.view(seat) if purpose == "move" else sitting.game.ahead(sitting.view(seat))
        if view is None:
            raise Refusal("nothing-to-plan")
        super().__init__(tr, sitting.game, view, wording.plain_names(tr, sitting.table))
        self.ahead = purpose != "move"

    def ref(self, action: str, key: str = "") -> Ref:
        return Ref.at(self.sitting.table, action, Tap(self.purpose, key or self.key(self.draft)).key)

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
        return "\n".join(lines)

    def brief(self) -> str:
        note = self.sitting.table.seats[self.seat].note
        return f"-# 📝 {escape(note)}" if note else ""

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
