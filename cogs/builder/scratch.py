"""The builder on a private board, where nothing counts: a lesson, or a game that is tried again."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

import msgspec
from discord import ButtonStyle

from cogs.builder.layout import Layout
from cogs.messages import pictures
from cogs.messages.arguments import Arguments, number_in
from cogs.messages.button_ids import Ref, digest
from cogs.messages.screens import Item, Screen, button
from cogs.ui.request import Problem, Request
from engine.chance import Chance, Rng
from engine.contract import AnyGame, State, View
from engine.errors import MoveError
from engine.games import game_named
from model.drafts import Scratch
from referee import learners
from render.contract import Scene
from render.i18n.catalogue import Translator
from render.words.mistakes import explain
from render.words.suggestions import PICKED
from render.words.typed_moves import understand

Confirmed = Callable[[Request, "ScratchBuilder"], Awaitable[None]]


class Tap(Arguments, frozen=True):
    verb: str = ""
    at: str = ""


def scratch_at(game: AnyGame, view: View, names: Sequence[str], title: str, **more: Any) -> Scratch:
    """The view's seat must be to act. What is kept is imagined from the view, so it holds no secret."""
    state = game.imagine(view, Chance(Rng(0)))
    assert view.seat is not None
    return Scratch(game.key, msgspec.Raw(msgspec.json.encode(state)), view.seat, list(names), title, **more)


def state_of(scratch: Scratch) -> State:
    return msgspec.json.decode(scratch.state, type=game_named(scratch.game).state_type)


def buttons_of(scratch: Scratch) -> list[Item]:
    return [button(label, ref) for label, id_ in scratch.buttons if (ref := Ref.parse(id_))]


class ScratchBuilder(Layout):
    def __init__(self, tr: Translator, scratch: Scratch) -> None:
        game = game_named(scratch.game)
        super().__init__(tr, game, game.view(state_of(scratch), scratch.seat), scratch.names)
        self.scratch, self.spotlight = scratch, scratch.spotlight
        self.resume(scratch.trail)

    @property
    def stamp(self) -> int:
        """Tells this position's buttons from those of any other."""
        return int(digest([bytes(self.scratch.state).decode(), self.scratch.tag]), 16)

    def ref(self, action: str, key: str = "") -> Ref:
        """Every button goes to the scratch board's one action."""
        return Ref(
            self.scratch.action, self.scratch.table, self.stamp, Tap(action, key or self.key(self.draft)).key
        )

    def _missing(self) -> list[str]:
        """A lesson keeps to its one idea."""
        return [] if self.scratch.text else super()._missing()

    def scene(self) -> Scene[View]:
        """Marks shade the rest of the board, where a whole move's effects are drawn."""
        return replace(super().scene(), spotlight=()) if self.is_whole else super().scene()

    def heading(self) -> str:
        headline = self.narrator.headline(self.view)
        return headline if self.scratch.text else f"**{self.scratch.title}** · {headline}"

    def brief(self) -> str:
        """A lesson's last line is its task. Once a step is taken, only that is still needed."""
        if not (lines := [line for line in self.scratch.text.splitlines() if line]):
            return ""
        if self.is_at_start:
            return "\n".join([f"**{self.scratch.title}**", *lines[:-1]])
        return f"-# {self.scratch.title}\n{lines[-1]}"

    def question(self) -> str:
        """A task is its own first question."""
        is_task = self.scratch.text and self.is_at_start
        return self.scratch.text.strip().splitlines()[-1] if is_task else super().question()

    def own_controls(self) -> list[Item]:
        return buttons_of(self.scratch)


async def keep(request: Request, scratch: Scratch) -> None:
    """In place of the person's last one for that action. Their `/move` in this channel now goes to it."""
    await request.referee.drafts.put_scratch(request.user, scratch)
    await learners.begin_practice(request.referee, request.user, request.channel, scratch.action)


async def open_scratch(request: Request, scratch: Scratch, notice: str = "") -> None:
    builder = ScratchBuilder(request.tr, scratch)
    await keep(request, scratch)
    await builder.show(request, notice=notice)


async def stored_builder(request: Request, action: str) -> ScratchBuilder:
    # It may have been played to its end, or begun under an earlier release's rules.
    with suppress(msgspec.DecodeError, MoveError):
        if scratch := await request.referee.drafts.scratch(request.user, 0, action):
            return ScratchBuilder(request.tr, scratch)
    raise Problem(request.tr("That scratch board is gone."))


async def _rule(request: Request, builder: ScratchBuilder, key: str) -> None:
    topics = builder.narrator.topics(builder.view.board.edition)
    topic = next((topic for topic in topics if topic.key == key), topics[0])
    back = button(request.tr("Back to my move"), builder.ref("show"), ButtonStyle.primary)
    files = await pictures.topic(request.tr, builder.game.key, builder.view.board.edition, topic)
    await request.show(Screen(f"## {topic.title}\n{topic.text}", [[back]], files))


async def _keep_and_show(request: Request, builder: ScratchBuilder) -> None:
    await keep(request, msgspec.structs.replace(builder.scratch, trail=builder.trail))
    await builder.show(request)


async def _typed(request: Request, builder: ScratchBuilder, text: str, confirmed: Confirmed) -> None:
    game, view = builder.game, builder.view
    try:
        meant = understand(builder.labeller, game, view, text.removesuffix(PICKED), builder.draft)
    except MoveError as error:
        raise Problem(explain(builder.narrator, game, view, error)) from error
    builder.start_at(meant.draft, meant.among)
    if meant.certain and not text.endswith(PICKED) and not builder.is_doubtful:
        await confirmed(request, builder)
    else:
        await _keep_and_show(request, builder)


async def tapped(request: Request, ref: Ref, confirmed: Confirmed) -> None:
    """Answer a button or a typed move. `confirmed` gets the builder once its draft is a chosen move."""
    async with request.referee.locks("scratch", request.user):
        builder, tap = await stored_builder(request, ref.action), Tap.read(ref.key)
        verb, key = tap.verb, tap.at
        moves = {"step": builder.take, "back": builder.back, "change": builder.change}
        if verb == "typed" and key:
            await _typed(request, builder, key, confirmed)
        elif ref.number != builder.stamp:
            await builder.show(request)
        elif verb == "whole":
            await builder.show_whole_board(request)
        elif verb == "rule":
            await _rule(request, builder, key)
        elif verb == "confirm" and builder.is_whole and key == builder.key(builder.draft):
            await confirmed(request, builder)
        elif verb in moves:
            moves[verb](key)
            await _keep_and_show(request, builder)
        else:
            await builder.show(request, page=(number_in(key) or 0) if verb == "more" else 0)
