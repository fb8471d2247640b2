"""A draft as a screen: the part of the board that it is about, its question, and the steps that answer."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence

from discord import ButtonStyle

from cogs.builder import phone
from cogs.builder.draft import Draft
from cogs.messages import pictures
from cogs.messages.button_ids import Ref
from cogs.messages.emojis import illustrated
from cogs.messages.screens import OPTIONS, Attachment, Item, Screen, button, chunks, menu, size
from cogs.ui.request import Request
from engine.contract import AnyGame, Event, View
from render import games
from render.contract import Choice, Scene
from render.i18n.catalogue import Translator
from render.words import labels
from render.words.phrases import dotted, warning
from render.words.safety import escape

MOST_BUTTONS = 8
MOST_MENUS = 4
TEXT_ROOM = 1500
"""Of a message's characters, for what stands below the picture. The news has most of the rest."""

Offers = dict[str, tuple[Choice, str]]
"""The steps, each with its icon, by key."""


class Layout(Draft, ABC):
    """The builder for any position. A subclass says where its buttons lead."""

    def __init__(self, tr: Translator, game: AnyGame, view: View, names: Sequence[str]) -> None:
        super().__init__(game, view)
        self.tr, self.names, self.guide = tr, names, games.guide(game.key, tr)
        self.narrator = games.narrator(game.key, tr, [escape(name) for name in names])
        self.labeller = games.narrator(game.key, tr, names)
        self.last: Sequence[Event] = ()
        """The last turn, which the picture marks until a step is taken."""
        self.spotlight: Sequence[str] = ()
        self.ahead = False

    @abstractmethod
    def ref(self, action: str, key: str = "") -> Ref:
        """For `step`, `back`, `change`, `more`, `whole`, `confirm` or `rule`."""

    @abstractmethod
    def heading(self) -> str:
        """It stands above the picture, and so may be out of sight."""

    def brief(self) -> str:
        """What must be read, below the picture."""
        return ""

    @abstractmethod
    def own_controls(self) -> list[Item]:
        """The buttons after Confirm and Back."""

    def confirm_label(self) -> str:
        return self.tr("Confirm")

    def question(self) -> str:
        return self.narrator.prompt(self.view, self.draft) if self.next_steps else ""

    def summary(self) -> str:
        return self.narrator.summary(self.view, self.draft, self.after)

    @property
    def is_doubtful(self) -> bool:
        return self.is_whole and bool(self.game.doubts(self.view, self.draft, self.after))

    def controls(self) -> list[Item]:
        tr, controls = self.tr, []
        if self.is_whole:
            style = ButtonStyle.secondary if self.is_doubtful else ButtonStyle.success
            controls.append(button(self.confirm_label(), self.ref("confirm"), style))
        if not self.is_at_start:
            controls.append(button(tr("Back"), self.ref("back")))
        controls += [
            button(self.labeller.change(self.view, draft), self.ref("change", self.key(draft)))
            for draft in self.changeable()[-3:]
        ]
        controls += [*self.own_controls(), button(tr("Board"), self.ref("whole"))]
        if topic := self.narrator.topic_for(self.view, self.draft):
            controls.append(button(tr("Rule"), self.ref("rule", topic)))
        return controls

    def _offers(self) -> Offers:
        view, draft = self.view, self.draft
        return {
            self.key((*draft, step)): (
                self.labeller.choice(view, draft, step),
                self.guide.icon(view, draft, step),
            )
            for step in self.guide.in_order(view, self.among or self.next_steps)
        }

    def _buttons(self, offers: Offers, emojis: Mapping[str, str]) -> list[list[Item]]:
        return phone.in_rows(
            [
                button(choice.label, self.ref("step", key), ButtonStyle.primary, emoji=emojis.get(icon))
                for key, (choice, icon) in offers.items()
            ]
        )

    def _menus(self, offers: Offers, emojis: Mapping[str, str], most: int) -> list[list[Item]]:
        """With more groups than `most`, the last ones share a menu."""
        groups: dict[str, list[tuple[str, str, str]]] = {}
        rest = self.tr("Something else") if most > 1 else self.tr("Choose")
        shown, titles = {}, list(dict.fromkeys(choice.group for choice, _ in offers.values()))
        for key, (choice, icon) in offers.items():
            has_own = len(titles) <= most or titles.index(choice.group) < most - 1
            value, title = self.ref("step", key).key, choice.group if has_own else rest
            groups.setdefault(title or self.tr("Choose"), []).append((value, choice.label, choice.detail))
            if icon in emojis:
                shown[value] = emojis[icon]
        rows: list[list[Item]] = []
        for title, options in groups.items():
            parts = chunks(options, OPTIONS)
            for number, part in enumerate(parts, 1):
                name = title if len(parts) == 1 else f"{title} ({number}/{len(parts)})"
                rows.append([menu(name, self.ref("step", str(len(rows))), part, emojis=shown)])
        return rows

    def _changes(self, emojis: Mapping[str, str]) -> str:
        pairs = zip(self.guide.figures(self.view), self.guide.figures(self.after.view), strict=True)
        changed = (
            f"{emojis.get(old.icon, '')} {old.label} {old.value} → {new.value}"
            for old, new in pairs
            if old != new
        )
        return dotted(*map(str.strip, changed))

    def _missing(self) -> list[str]:
        reasons: dict[str, list[str]] = {}
        for what, why in self.guide.missing(self.view, self.draft, self.among):
            reasons.setdefault(why, []).append(what)
        return [f"-# {why[:1].upper()}{why[1:]}: {', '.join(things)}" for why, things in reasons.items()]

    def _lead(self, news: Sequence[str], emojis: Mapping[str, str]) -> str:
        """What the picture says too, or what can wait: on a phone it is a scroll away."""
        if not self.is_whole:
            figures = illustrated(self.narrator.purse(self.view), self.guide.nouns(), emojis)
        elif figures := self._changes(emojis):
            figures = self.tr("**Before → after:** {changes}", changes=figures)
        return "\n".join(filter(None, [self.heading(), *news, figures, *self._missing()]))

    def _body(self, notice: str, emojis: Mapping[str, str]) -> list[str]:
        view, draft, body = self.view, self.draft, [self.brief(), notice]
        if draft:
            body.append(f"**{labels.trail(self.narrator, view, draft)}**")
        if self.is_whole:
            summary = illustrated(self.summary(), self.guide.nouns(), emojis)
            body.append(summary if size(summary) < TEXT_ROOM * 2 // 3 else self.summary())
            body += map(warning, self.guide.slips(view, draft, self.after))
        return body

    def screen(
        self,
        files: Sequence[Attachment] = (),
        *,
        news: Sequence[str] = (),
        notice: str = "",
        page: int = 0,
        emojis: Mapping[str, str] = {},
    ) -> Screen:
        """Steps are buttons where those fit a phone, since a menu takes two touches. Else they are menus."""
        offers, controls, body = self._offers(), self.controls(), self._body(notice, emojis)
        below, lead = phone.in_rows(controls), self._lead(news, emojis)

        def text(*details: str) -> str:
            return "\n".join(filter(None, [*body, *details, self.question()]))

        if len(offers) <= MOST_BUTTONS:
            told = (self.narrator.choice(self.view, self.draft, s) for s in self.among or self.next_steps)
            details = [f"-# **{choice.label}**: {choice.detail}" for choice in told if choice.detail]
            rows = [*self._buttons(offers, emojis), *below]
            if phone.fits(files, text(*details), rows):
                return Screen(text(*details), rows, files, lead=lead)
        ways = [self._menus(offers, emojis, most) for most in range(MOST_MENUS, 0, -1)]
        rows = next((way for way in ways if phone.fits(files, text(), [*way, *below])), min(ways, key=len))
        if len(rows) > MOST_MENUS:
            pages = chunks(rows, MOST_MENUS - 1)
            page %= len(pages)
            label = self.tr("More choices ({page}/{pages})", page=page + 1, pages=len(pages))
            rows = [*pages[page], [button(label, self.ref("more", str(page + 1)), ButtonStyle.primary)]]
        return Screen(text(), [*rows, *below], files, lead=lead)

    def scene(self) -> Scene[View]:
        """Made of the seat's view and a preview alone, so the picture can show nothing that is hidden."""
        return Scene(
            self.view,
            self.names,
            self.tr,
            self.last,
            seat=self.view.seat,
            spotlight=self.spotlight,
            draft=self.draft,
            after=self.after if self.is_whole else None,
            private=True,
            among=self.among,
            ahead=self.ahead,
        )

    def _about(self) -> str:
        if not self.draft:
            return ""
        steps = labels.trail(self.labeller, self.view, self.draft)
        about = self.tr("Your move so far: {steps}.", steps=steps)
        return dotted(about, self._changes({}) if self.is_whole else "")

    async def picture(self) -> list[Attachment]:
        return await pictures.focus(self.game.key, self.scene(), self._about())

    async def show(
        self, request: Request, *, news: Sequence[str] = (), notice: str = "", page: int = 0
    ) -> None:
        if not (files := await self.picture()):
            notice = f"{pictures.missing(self.tr)}\n{notice}".strip()
        emojis = request.bot.icons.of(self.game.key)
        await request.show(self.screen(files, news=news, notice=notice, page=page, emojis=emojis))

    async def show_whole_board(self, request: Request) -> None:
        files = await pictures.scene(self.game.key, self.scene(), self._about())
        back = button(self.tr("Back to my move"), self.ref("more", "0"), ButtonStyle.primary)
        text = "" if files else pictures.missing(self.tr)
        await request.show(Screen(text, [[back]], files, lead=self.heading()))
