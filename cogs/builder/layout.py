"""A draft as a screen: its picture, the steps that may follow, and the confirmation."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence

from discord import ButtonStyle

from cogs.builder.draft import Draft
from cogs.messages import pictures
from cogs.messages.button_ids import Ref
from cogs.messages.emojis import illustrated
from cogs.messages.game_log import earlier
from cogs.messages.screens import (
    CONTENT,
    OPTIONS,
    PER_ROW,
    ROWS,
    Item,
    Screen,
    button,
    chunks,
    last_lines,
    menu,
    size,
)
from cogs.ui.request import Request
from engine.contract import AnyGame, Event, Move, Step, View
from engine.moves import advance
from render import games
from render.contract import Choice, Scene
from render.guide import Folder
from render.i18n.catalogue import Translator
from render.words import labels
from render.words.phrases import dotted, warning
from render.words.safety import escape

Rows = dict[str, tuple[Choice, str]]
"""What is offered, with its icon, by key."""


class Layout(Draft, ABC):
    """The builder for any position. A subclass says where its buttons lead."""

    def __init__(self, tr: Translator, game: AnyGame, view: View, names: Sequence[str], prefix: str) -> None:
        super().__init__(game, view, prefix)
        self.tr, self.names, self.guide = tr, names, games.guide(game.key, tr)
        self.narrator = games.narrator(game.key, tr, [escape(name) for name in names])
        self._labeller = games.narrator(game.key, tr, names)
        self.last: Sequence[Event] = ()
        """The last turn, which the picture marks until a step is taken."""
        self.spotlight: Sequence[str] = ()
        self.ahead = False
        self._opened: Folder | None = None

    @abstractmethod
    def ref(self, action: str, key: str = "") -> Ref:
        """For `step`, `back`, `change`, `more`, `confirm` or `rule`."""

    @abstractmethod
    def heading(self) -> str: ...

    @abstractmethod
    def own_controls(self) -> list[Item]:
        """The buttons after Confirm and Back."""

    def confirm_label(self) -> str:
        return self.tr("Confirm")

    def folders(self) -> dict[str, Folder]:
        """A folder of one step has that step's key."""
        if self.draft or self.among or len(steps := self._steps()) <= PER_ROW:
            return {}
        return {self.key(folder.steps): folder for folder in self.guide.folders(self.view, steps)}

    def take(self, key: str) -> None:
        if (folder := self.folders().get(key)) and len(folder.steps) > 1:
            self.among, self._opened = folder.steps, folder
            return
        for short in (short for folder in self.folders().values() for short in self._short_cuts(folder)):
            if self.key(short) == key:
                self.go_to(advance(self.game, self.view, short))
                return
        super().take(key)

    def _short_cuts(self, folder: Folder | None) -> list[Move]:
        """A folder of two steps offers each with those that follow it, so that opening it costs no tap."""
        if not folder or len(folder.steps) != 2:
            return []
        return [longer for step in folder.steps for longer in labels.longer(self.game, self.view, (step,))]

    def summary(self) -> str:
        return self.narrator.summary(self.view, self.draft, self.after)

    def _slips(self) -> Sequence[str]:
        return self.guide.slips(self.view, self.draft, self.after) if self.is_whole else ()

    def controls(self) -> list[Item]:
        tr, controls = self.tr, []
        if self.is_whole:
            doubtful = self._slips() or warning("") in self.summary()
            style = ButtonStyle.secondary if doubtful else ButtonStyle.success
            controls.append(button(self.confirm_label(), self.ref("confirm"), style))
        controls += [
            button(self._labeller.change(self.view, draft), self.ref("change", self.key(draft)))
            for draft in self.changeable()[-3:]
        ]
        controls.append(button(tr("Back"), self.ref("back"), off=len(self.trail) == 1 and not self.among))
        if topic := self.narrator.topic_for(self.view, self.draft):
            controls.append(button(tr("Rule"), self.ref("rule", self.prefix + topic)))
        return controls + self.own_controls()

    def _offers(self, steps: Sequence[Step]) -> Rows:
        view, draft, offers = self.view, self.draft, Rows()
        for short in self._short_cuts(self._opened):
            first, second = (self._labeller.choice(view, short[:n], short[n]) for n in (0, 1))
            choice = Choice(labels.trail(self._labeller, view, short), second.detail, first.label)
            offers[self.key(short)] = choice, self.guide.icon(view, draft, short[0])
        if offers:
            return offers
        for key, folder in (folders := self.folders()).items():
            group = self._labeller.choice(view, draft, folder.steps[0]).group
            offers[key] = Choice(folder.label, folder.detail, group), folder.icon
        filed = {step for folder in folders.values() for step in folder.steps}
        for step in (step for step in steps if step not in filed):
            offers[self.key((*draft, step))] = (
                self._labeller.choice(view, draft, step),
                self.guide.icon(view, draft, step),
            )
        return offers

    def _menus(self, offers: Rows, emojis: Mapping[str, str]) -> list[list[Item]]:
        groups: dict[str, list[tuple[str, str, str]]] = {}
        for key, (choice, _) in offers.items():
            groups.setdefault(choice.group or self.tr("Choose"), []).append(
                (key, choice.label, choice.detail)
            )
        shown = {key: emojis[icon] for key, (_, icon) in offers.items() if icon in emojis}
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

    def _body(self, steps: Sequence[Step], emojis: Mapping[str, str]) -> list[str]:
        narrator, view, draft = self.narrator, self.view, self.draft
        body = [f"**{labels.trail(narrator, view, draft)}**"] if draft else []
        body.append(
            illustrated(self.summary() if self.is_whole else narrator.purse(view), self.guide.nouns(), emojis)
        )
        if self.is_whole and (changes := self._changes(emojis)):
            body.append(self.tr("**Before → after:** {changes}", changes=changes))
        body += map(warning, self._slips())
        if self._opened:
            body.append(f"**{self._opened.label.rstrip(' …')}**")
        elif steps:
            body.append(narrator.prompt(view, draft))
        if len(steps) <= PER_ROW:
            told = (narrator.choice(view, draft, step) for step in steps)
            body += [f"- **{choice.label}**: {choice.detail}" for choice in told if choice.detail]
        return body

    def _text(
        self, steps: Sequence[Step], news: Sequence[str], notice: str, emojis: Mapping[str, str]
    ) -> str:
        """Where it is long, the news gives way first, then the emojis, then what is missing."""
        head, body = self.heading(), [*filter(None, [notice]), *self._body(steps, emojis)]
        missing = self._missing()
        if emojis and size("\n".join([head, *body, *missing])) > CONTENT * 3 // 4:
            return self._text(steps, news, notice, {})
        if size("\n".join([head, *body, *missing])) <= CONTENT:
            body += missing
        room = CONTENT - size("\n".join([head, *body])) - 60
        if news[1:] and room > 100:
            head = "\n".join([head, news[0], *last_lines(news[1:], room, earlier(self.tr)), ""])
        return "\n".join([head, *body])

    def screen(
        self, *, news: Sequence[str] = (), notice: str = "", page: int = 0, emojis: Mapping[str, str] = {}
    ) -> Screen:
        """Without its picture. `news` is a heading, then lines, of which the earliest give way."""
        steps = self.among or self._steps()
        offers = self._offers(steps)
        if len(steps) <= PER_ROW and not self._short_cuts(self._opened):
            style = ButtonStyle.primary
            rows = [
                [
                    button(c.label, self.ref("step", key), style, emoji=emojis.get(icon))
                    for key, (c, icon) in offers.items()
                ]
            ]
        else:
            rows = self._menus(offers, emojis)
        controls = self.controls()
        if len(rows) + len(chunks(controls, PER_ROW)) > ROWS:
            pages = chunks(rows, ROWS - len(controls) // PER_ROW - 1)
            page %= len(pages)
            label = self.tr("More choices ({page}/{pages})", page=page + 1, pages=len(pages))
            controls.append(button(label, self.ref("more", f"{self.prefix}{page + 1}"), ButtonStyle.primary))
            rows = pages[page]
        return Screen(
            self._text(steps, news, notice, emojis), [*rows, *chunks(controls, PER_ROW)], files=None
        )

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

    async def pictured(self, screen: Screen) -> Screen:
        tr, about = self.tr, ""
        if self.draft:
            about = tr(
                "Your move so far: {steps}.", steps=labels.trail(self._labeller, self.view, self.draft)
            )
            about = dotted(about, self._changes({}) if self.is_whole else "")
        screen.files = await pictures.scene(self.game.key, self.scene(), about)
        if not screen.files:
            screen.text = f"{pictures.missing(tr)}\n{screen.text}"
        return screen

    async def show(
        self, request: Request, *, news: Sequence[str] = (), notice: str = "", page: int | None = None
    ) -> None:
        """Turning to a page leaves the picture as it is."""
        screen = self.screen(
            news=news, notice=notice, page=page or 0, emojis=request.bot.icons.of(self.game.key)
        )
        await request.show(await self.pictured(screen) if page is None else screen)
