"""The move builder's screens: the legal next steps of a draft, and the confirmation."""

from collections.abc import Sequence
from typing import Any, Literal

from discord import ButtonStyle

from chasqui.cogs.messages import wording
from chasqui.cogs.messages.button_ids import Ref, digest
from chasqui.cogs.messages.game_log import earlier
from chasqui.cogs.messages.screens import (
    CONTENT,
    OPTIONS,
    PER_ROW,
    ROWS,
    Item,
    Screen,
    button,
    last_lines,
    menu,
    size,
)
from chasqui.db.drafts import Trail
from chasqui.referee.refusal import Refusal
from chasqui.referee.sitting import Sitting
from chasqui.render.contract import Choice
from chasqui.render.i18n.catalogue import Translator
from chasqui.render.words import labels
from engine.contract import DONE, Move, Step
from engine.errors import MoveError
from engine.moves import advance, check_draft, check_turn, preview

Purpose = Literal["move", "plan"]


def _chunks(items: Sequence[Any], length: int) -> list[list[Any]]:
    return [list(items[at : at + length]) for at in range(0, len(items), length)]


class Builder:
    """For one seat, in one position. A key is a digest of the draft that it leads to."""

    def __init__(self, tr: Translator, sitting: Sitting, seat: int, purpose: Purpose) -> None:
        sitting.require_running()
        self.tr, self.sitting, self.seat, self.purpose = tr, sitting, seat, purpose
        self.game, self.narrator = sitting.game, wording.narrator(tr, sitting.table)
        self._labeller = wording.plain_narrator(tr, sitting.table)
        self.view = sitting.view(seat) if purpose == "move" else self.game.ahead(sitting.view(seat))
        if self.view is None:
            raise Refusal("nothing-to-plan")
        check_turn(self.view)
        self.trail: Trail = [advance(self.game, self.view, ())]
        self.among: Sequence[Step] = ()
        """The only next steps to show, where typed words left a choice between them."""

    @property
    def draft(self) -> Move:
        return self.trail[-1]

    def resume(self, trail: Trail) -> None:
        """Take up a stored draft, as far as it is still legal."""
        for draft in trail:
            try:
                check_draft(self.game, self.view, draft)
            except MoveError:
                return
            if len(draft) >= len(self.trail[0]) or self.game.usual(self.view, draft) is not None:
                self.go_to(draft)

    def go_to(self, draft: Move) -> None:
        if draft != self.draft:
            self.trail.append(draft)

    def key(self, draft: Move) -> str:
        return self.purpose[0] + digest(draft)

    def _steps(self) -> list[Step]:
        return [step for step in self.game.steps(self.view, self.draft) if step != DONE]

    @property
    def is_whole(self) -> bool:
        return DONE in self.game.steps(self.view, self.draft)

    def take(self, key: str) -> None:
        for step in self._steps():
            if self.key(longer := (*self.draft, step)) == key:
                self.go_to(advance(self.game, self.view, longer))
                return

    def back(self, key: str) -> None:
        if key == self.key(self.draft) and len(self.trail) > 1:
            self.trail.pop()

    def _changeable(self) -> list[Move]:
        """The drafts before each step that has a usual answer, and others too."""
        drafts = (self.draft[:length] for length in range(len(self.draft)))
        game, view = self.game, self.view
        return [d for d in drafts if game.usual(view, d) is not None and len(game.steps(view, d)) > 1]

    def change(self, key: str) -> None:
        self.go_to(next((draft for draft in self._changeable() if self.key(draft) == key), self.draft))

    def summary(self) -> str:
        return self.narrator.summary(self.view, self.draft, preview(self.game, self.view, self.draft))

    def _ref(self, action: str, key: str = "") -> Ref:
        return Ref(action, self.sitting.table.id, self.sitting.table.position, key or self.key(self.draft))

    def controls(self) -> list[Item]:
        tr, game = self.tr, self.game
        controls = [button(tr("Confirm"), self._ref("confirm"), ButtonStyle.success)] if self.is_whole else []
        controls += [
            button(self._labeller.change(self.view, draft), self._ref("change", self.key(draft)))
            for draft in self._changeable()[-3:]
        ]
        controls += [
            button(tr("Back"), self._ref("back"), off=len(self.trail) == 1 and not self.among),
            button(tr("Cancel"), self._ref("cancel"), ButtonStyle.danger),
        ]
        if topic := self.narrator.topic_for(self.view, self.draft):
            controls.append(button(tr("Rule"), self._ref("rule", self.purpose[0] + topic)))
        if len(self.trail) == 1:
            if self.sitting.table.hints:
                controls.append(button(tr("Hint"), self._ref("hint")))
            if game.orders and (self.purpose == "plan" or game.is_asked(self.view)):
                controls.append(button(tr("Standing orders"), self._ref("orders")))
        return controls

    def _menus(self, choices: dict[str, Choice]) -> list[list[Item]]:
        groups: dict[str, list[tuple[str, str, str]]] = {}
        for key, choice in choices.items():
            groups.setdefault(choice.group or self.tr("Choose"), []).append(
                (key, choice.label, choice.detail)
            )
        rows: list[list[Item]] = []
        for title, options in groups.items():
            parts = _chunks(options, OPTIONS)
            for number, part in enumerate(parts, 1):
                name = title if len(parts) == 1 else f"{title} ({number}/{len(parts)})"
                rows.append([menu(name, self._ref("step", str(len(rows))), part)])
        return rows

    def screen(self, *, news: Sequence[str] = (), notice: str = "", page: int = 0) -> Screen:
        """`news` is a heading, then lines, of which the earliest give way."""
        tr, narrator, view, draft = self.tr, self.narrator, self.view, self.draft
        steps = self.among or self._steps()
        choices = {self.key((*draft, step)): self._labeller.choice(view, draft, step) for step in steps}
        body = [notice] if notice else []
        if draft:
            body.append(f"**{labels.trail(narrator, view, draft)}**")
        body.append(self.summary() if self.is_whole else narrator.purse(view))
        if steps:
            body.append(narrator.prompt(view, draft))
        if len(steps) <= PER_ROW:
            rows = [
                [button(c.label, self._ref("step", key), ButtonStyle.primary) for key, c in choices.items()]
            ]
            told = (narrator.choice(view, draft, step) for step in steps)
            body += [f"- **{choice.label}**: {choice.detail}" for choice in told if choice.detail]
        else:
            rows = self._menus(choices)

        controls = self.controls()
        if len(rows) + len(_chunks(controls, PER_ROW)) > ROWS:
            pages = _chunks(rows, ROWS - len(controls) // PER_ROW - 1)
            page %= len(pages)
            label = tr("More choices ({page}/{pages})", page=page + 1, pages=len(pages))
            controls.append(
                button(label, self._ref("more", f"{self.purpose[0]}{page + 1}"), ButtonStyle.primary)
            )
            rows = pages[page]

        head = f"**{wording.title(tr, self.sitting.table)}** · {narrator.headline(view)}"
        if self.purpose == "plan":
            head += "\n" + tr("You are planning your next move. Nobody else sees it.")
        room = CONTENT - size("\n".join([head, *body])) - 60
        if news[1:] and room > 100:
            head = "\n".join([head, news[0], *last_lines(news[1:], room, earlier(tr)), ""])
        return Screen("\n".join([head, *body]), [*rows, *_chunks(controls, PER_ROW)], files=None)
