"""The builder on a private board, where nothing counts: for trying moves out, or on a prepared position."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import Any

import msgspec
from discord import ButtonStyle

from cogs.builder.layout import Layout
from cogs.messages import pictures
from cogs.messages.arguments import Arguments, number_in
from cogs.messages.button_ids import Ref, digest
from cogs.messages.screens import PER_ROW, Item, Screen, button, chunks, clip
from cogs.ui.request import Problem, Request
from engine.chance import Chance, Rng
from engine.contract import AnyGame, Preview, View
from engine.errors import MoveError
from engine.games import game_named
from engine.moves import check_move, preview
from model.drafts import Scratch
from render.contract import Scene
from render.i18n.catalogue import Translator
from render.words import labels

MOST_MOVES = 12


class Tap(Arguments, frozen=True):
    verb: str = ""
    at: str = ""


def scratch_at(game: AnyGame, view: View, names: Sequence[str], title: str, **more: Any) -> Scratch:
    """The view's seat must be to act. What is kept is imagined from the view, so it holds no secret."""
    state = game.imagine(view, Chance(Rng(0)))
    assert view.seat is not None
    return Scratch(game.key, msgspec.Raw(msgspec.json.encode(state)), view.seat, list(names), title, **more)


def _next_view(game: AnyGame, after: Preview[View]) -> View | None:
    """The seat's next decision if nobody else did anything; None if that lies beyond something hidden."""
    if after.stopped or not after.view.board.to_act:
        return None
    return after.view if after.view.seat in after.view.board.to_act else game.ahead(after.view)


class ScratchBuilder(Layout):
    def __init__(self, tr: Translator, scratch: Scratch) -> None:
        game = game_named(scratch.game)
        view = game.view(msgspec.json.decode(scratch.state, type=game.state_type), scratch.seat)
        self.scratch, self.views, self.stopped = scratch, [view], False
        for move in scratch.moves:
            check_move(game, view, move)
            following = _next_view(game, preview(game, view, move))
            self.stopped = following is None
            view = following or view
            self.views.append(view)
        super().__init__(tr, game, view, scratch.names)
        self.ahead = not scratch.judged
        self.spotlight = () if scratch.moves else scratch.spotlight
        if self.stopped:
            self.go_to(scratch.moves[-1])
        else:
            self.resume(scratch.trail)

    @property
    def stamp(self) -> int:
        """Tells this position's buttons from those of any other."""
        scratch = self.scratch
        return int(
            digest([bytes(scratch.state).decode(), scratch.tag, *map(self.game.write, scratch.moves)]), 16
        )

    def ref(self, action: str, key: str = "") -> Ref:
        """Every button goes to the scratch board's one action."""
        return Ref(
            self.scratch.action, self.scratch.table, self.stamp, Tap(action, key or self.key(self.draft)).key
        )

    def confirm_label(self) -> str:
        return self.tr("Confirm") if self.scratch.judged else self.tr("Try it")

    def _missing(self) -> list[str]:
        """A lesson keeps to its one idea."""
        return [] if self.scratch.judged else super()._missing()

    def scene(self) -> Scene[View]:
        """Marks shade the rest of the board, where a whole move's effects are drawn."""
        return replace(super().scene(), spotlight=()) if self.is_whole else super().scene()

    def heading(self) -> str:
        tr, scratch = self.tr, self.scratch
        lines = [f"**{scratch.title}** · {self.narrator.headline(self.view)}"]
        if scratch.text:
            return self.narrator.headline(self.view)
        lines.append(tr("Your scratch board: nothing here counts, and the others stand still."))
        for number, (view, move) in enumerate(zip(self.views, scratch.moves, strict=False), 1):
            lines.append(f"{number}. {clip(labels.trail(self.narrator, view, move), 70)}")
        return "\n".join(lines)

    def brief(self) -> str:
        """Once a step is taken, only the last line is still needed, which is the task."""
        if not (text := self.scratch.text.strip()):
            return ""
        if len(self.trail) > 1:
            return f"-# {self.scratch.title}\n{text.splitlines()[-1]}"
        return f"**{self.scratch.title}**\n" + text.replace("\n\n", "\n")

    def question(self) -> str:
        """A task is its own first question."""
        return "" if self.scratch.text and len(self.trail) == 1 else super().question()

    def own_controls(self) -> list[Item]:
        tr, scratch, controls = self.tr, self.scratch, []
        if scratch.moves and (self.stopped or len(self.trail) == 1):
            controls.append(button(tr("Take back move {n}", n=len(scratch.moves)), self.ref("undo")))
        controls += [button(label, ref) for label, id_ in scratch.buttons if (ref := Ref.parse(id_))]
        if not scratch.judged:
            controls.append(button(tr("Throw away"), self.ref("close"), ButtonStyle.danger))
        return controls

    async def show(
        self, request: Request, *, news: Sequence[str] = (), notice: str = "", page: int = 0
    ) -> None:
        if self.stopped:
            why = self.tr("The scratch board stops here: what comes next is still hidden.")
        elif len(self.scratch.moves) >= MOST_MOVES:
            why = self.tr("The scratch board holds {n} moves.", n=MOST_MOVES)
        else:
            await super().show(request, news=news, notice=notice, page=page)
            return
        lines = [notice, self.summary() if self.stopped else "", why]
        rows = chunks(self.own_controls(), PER_ROW)
        await request.show(
            Screen("\n".join(filter(None, lines)), rows, await self.picture(), lead=self.heading())
        )


async def open_scratch(request: Request, scratch: Scratch, notice: str = "") -> None:
    """Keep it, in place of the person's last one for that action and table, and show it."""
    builder = ScratchBuilder(request.tr, scratch)
    await request.referee.drafts.put_scratch(request.user, scratch)
    await builder.show(request, notice=notice)


async def stored_builder(request: Request, action: str, table: int) -> ScratchBuilder:
    try:
        if scratch := await request.referee.drafts.scratch(request.user, table, action):
            return ScratchBuilder(request.tr, scratch)
    except (msgspec.DecodeError, MoveError):
        pass  # It was begun under an earlier release's rules.
    raise Problem(request.tr("That scratch board is gone."))


async def try_move(request: Request, builder: ScratchBuilder) -> None:
    scratch = builder.scratch
    await open_scratch(
        request, msgspec.structs.replace(scratch, moves=[*scratch.moves, builder.draft], trail=[])
    )


async def _rule(request: Request, builder: ScratchBuilder, key: str) -> None:
    topics = builder.narrator.topics(builder.view.board.edition)
    topic = next((topic for topic in topics if topic.key == key), topics[0])
    back = button(request.tr("Back to my move"), builder.ref("show"), ButtonStyle.primary)
    files = await pictures.topic(request.tr, builder.game.key, builder.view.board.edition, topic)
    await request.show(Screen(f"## {topic.title}\n{topic.text}", [[back]], files))


async def _close(request: Request, scratch: Scratch) -> None:
    tr = request.tr
    await request.referee.drafts.drop_scratch(request.user, scratch)
    buttons = [button(label, ref) for label, id_ in scratch.buttons if (ref := Ref.parse(id_))]
    await request.show(Screen(tr("Thrown away: that changed nothing."), [buttons]))


async def tapped(
    request: Request, ref: Ref, confirmed: Callable[[Request, ScratchBuilder], Awaitable[None]] = try_move
) -> None:
    """Answer any button of a scratch board. `confirmed` gets the builder once its draft is a chosen move."""
    async with request.referee.locks("scratch", request.user):
        builder = await stored_builder(request, ref.action, ref.table)
        scratch, tap = builder.scratch, Tap.read(ref.key)
        verb, key = tap.verb, tap.at
        moves = {"step": builder.take, "back": builder.back, "change": builder.change}
        full = builder.stopped or len(scratch.moves) >= MOST_MOVES
        if verb == "close":
            await _close(request, scratch)
        elif ref.number != builder.stamp:
            await builder.show(request)
        elif verb == "undo":
            await open_scratch(request, msgspec.structs.replace(scratch, moves=scratch.moves[:-1], trail=[]))
        elif verb == "whole":
            await builder.show_whole_board(request)
        elif verb == "rule":
            await _rule(request, builder, key)
        elif verb == "confirm" and not full and builder.is_whole and key == builder.key(builder.draft):
            await confirmed(request, builder)
        elif verb in moves and not full:
            moves[verb](key)
            await request.referee.drafts.put_scratch(
                request.user, msgspec.structs.replace(scratch, trail=builder.trail)
            )
            await builder.show(request)
        else:
            await builder.show(request, page=(number_in(key) or 0) if verb == "more" else 0)
