"""The builder for a line of a plan, on the board as the turns before it would leave it."""

from typing import Literal

from discord import ButtonStyle

from cogs.builder.plan_words import label_of, plan_lines
from cogs.builder.screens import Builder
from cogs.messages.arguments import Arguments
from cogs.messages.button_ids import Ref, digest
from cogs.messages.screens import Item, button, menu
from engine.contract import Move, View
from model.plans import MOST_LINES, Line, Plan, Slot
from referee.refusal import Refusal
from referee.sitting import Sitting
from referee.tables import fitting, plans
from render.i18n.catalogue import Translator, tr_later
from render.words import labels


class Edit(Arguments, frozen=True):
    """What to do with a plan, or at one of its slots."""

    verb: Literal["", "open", "drop", "limit", "release", "clear"] = ""
    turn: int = 0
    line: int = 0
    limit: int = 0

    @property
    def slot(self) -> Slot:
        return Slot(self.turn, self.line)


def stamp_of(plan: Plan) -> int:
    """Tells the buttons of this plan from those of any other."""
    return int(digest(f"{slot} {line.move} {line.limit}" for slot, line in plan.lines.items()), 16)


def edit_ref(sitting: Sitting, seat: int, edit: Edit) -> Ref:
    return Ref("plan-edit", sitting.table.id, stamp_of(sitting.table.seats[seat].plan), edit.key)


class Planner(Builder):
    purpose = "plan"

    def __init__(self, tr: Translator, sitting: Sitting, seat: int) -> None:
        sitting.require_running()
        self.plan, self.views = sitting.table.seats[seat].plan, plans.boards(sitting, seat)
        self.slot, self.replaced = self.plan.slot, self.plan.lines.get(self.plan.slot)
        view = self.views[self.slot.turn]
        if view is None or (len(self.plan.lines) >= MOST_LINES and not self.replaced):
            raise Refusal("nothing-to-plan")
        super().__init__(tr, sitting, seat, view)
        self.ahead = True
        self.latest: Slot | None = max(self.plan.lines, default=None)

    def key(self, draft: Move) -> str:
        """A second tap on the step that ended a line must not begin the next."""
        return digest([str(stamp_of(self.plan)), str(self.slot), *draft])

    @property
    def needs_no_confirming(self) -> bool:
        """A line can still be changed, so only a warning or a further choice is worth a tap."""
        return self.is_whole and not self.next_steps and not self.is_doubtful

    def line(self) -> Line:
        line = fitting.line_for(self.game, self.view, self.draft)
        label = labels.trail(self.labeller, self.view, line.chosen)
        is_same = self.replaced is not None and self.replaced.chosen == line.chosen
        return plans.labelled(line, label, self.replaced.limit if self.replaced and is_same else 0)

    def _label(self, slot: Slot) -> str:
        return label_of(self.narrator, self.game, self.views[slot.turn], self.plan.lines[slot])

    def heading(self) -> str:
        return "\n".join([super().heading(), *plan_lines(self.narrator, self.game, self.plan, self.views)])

    def question(self) -> str:
        tr, (turn, line) = self.tr, self.slot
        if not self.is_at_start:
            return super().question()
        if line:
            return "**" + tr("And if {move} does not fit?", move=self._label(Slot(turn, line - 1))) + "**"
        if self.latest and not self.replaced:
            text = (
                tr_later("Fallback for turn {n}: {move}")
                if self.latest.line
                else tr_later("Planned for turn {n}: {move}")
            )
            so_far = tr(text, n=self.latest.turn + 1, move=self._label(self.latest))
            return f"-# {so_far}\n**{tr('And then?')}**"
        if turn or self.replaced:
            return "**" + tr("What instead, on turn {n} of your plan?", n=turn + 1) + "**"
        if plans.is_own_turn(self.sitting, self.seat):
            return "-# " + tr("Try several turns. None is played before you confirm the first.")
        return f"**{tr('And then?')}** " + tr("Plan your next turn, and I play it if it still fits.")

    def confirm_label(self) -> str:
        return self.tr("Keep") if self.replaced else self.tr("Add to plan")

    def _edit(self, label: str, edit: Edit, style: ButtonStyle = ButtonStyle.secondary) -> Item:
        return button(label, edit_ref(self.sitting, self.seat, edit), style)

    def _higher_prices(self, slot: Slot) -> list[int]:
        view: View | None = self.views[slot.turn]
        line = self.plan.lines[slot]
        trial = fitting.tried(self.game, view, line) if view else None
        return list(self.game.higher_prices(view, trial.move)) if view and trial else []

    def _or_else(self, turn: int) -> Item:
        return self._edit(self.tr("Or else …"), Edit("open", turn, len(self.plan.turns[turn])))

    def about_latest(self) -> list[Item]:
        """What is most wanted just after a line has been added."""
        if not (slot := self.latest):
            return []
        tr, limit = self.tr, self.plan.lines[slot].limit
        dearer = [
            self._edit(tr("Up to {price}", price=self.labeller.price(price)), Edit("limit", *slot, price))
            for price in self._higher_prices(slot)
            if price > limit
        ]
        return [self._or_else(slot.turn), *dearer[:1], self._edit(tr("Drop"), Edit("drop", *slot))]

    def _about_replaced(self, line: Line) -> list[Item]:
        tr, slot = self.tr, self.slot
        controls = [self._edit(tr("Drop"), Edit("drop", *slot), ButtonStyle.danger), self._or_else(slot.turn)]
        if prices := self._higher_prices(slot):
            options = [(Edit("limit", *slot).key, tr("Pay no more than planned"), "")]
            options += [
                (Edit("limit", *slot, price).key, tr("Up to {price}", price=self.labeller.price(price)), "")
                for price in prices[:24]
            ]
            ref, chosen = edit_ref(self.sitting, self.seat, Edit()), Edit("limit", *slot, line.limit).key
            controls.append(menu(tr("Pay no more than planned"), ref, options, chosen))
        return controls

    def own_controls(self) -> list[Item]:
        whole_plan = Ref("plan", self.sitting.table.id, key="whole")
        if self.replaced:
            is_as_planned = self.draft == self.replaced.move or self.is_at_start
            about = self._about_replaced(self.replaced) if is_as_planned else []
            return [*about, button(self.tr("My plan"), whole_plan)]
        if not self.is_at_start:
            return [button(self.tr("Cancel"), self.ref("cancel"), ButtonStyle.danger)]
        done = button(self.tr("Done"), whole_plan, ButtonStyle.success)
        return [done, *self.ways_on, *([] if self.slot.line else self.about_latest()), *self.hint_button()]
