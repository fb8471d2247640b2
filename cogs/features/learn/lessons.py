"""A course's screens: each lesson on a scratch board, the answer to its move, and the list of them all."""

from functools import cache

from discord import ButtonStyle
from msgspec.structs import replace

from cogs.builder.scratch import ScratchBuilder, keep, open_scratch, scratch_at
from cogs.messages import wording
from cogs.messages.arguments import Arguments
from cogs.messages.button_ids import Ref
from cogs.messages.screens import Item, Screen, button, menu
from cogs.ui.request import Request
from engine.contract import Edition, View
from engine.formats.editions import load_edition
from engine.games import game_named
from engine.moves import parse
from model.drafts import Scratch
from referee import learners
from render import games
from render.lessons import Lesson
from render.words import labels

LIST = "list"


class InCourse(Arguments, frozen=True):
    game: str = ""
    lesson: str = ""
    """Or `LIST`. With none, it is the one that was reached."""
    solved: bool = False


@cache
def _standard_edition(game: str) -> Edition:
    return load_edition(game_named(game))


class Classroom:
    """One person at one game's course."""

    def __init__(self, request: Request, key: str) -> None:
        self.request, self.tr = request, request.tr
        self.game, self.course = game_named(key), games.course(key)
        self.title = wording.game_name(self.tr, key)

    def ref(self, lesson: str = "", *, solved: bool = False) -> Ref:
        return Ref("learn", key=InCourse(self.game.key, lesson, solved).key)

    def lesson(self, key: str) -> Lesson | None:
        return next((lesson for lesson in self.course.lessons if lesson.key == key), None)

    def _view(self, lesson: Lesson) -> View:
        return lesson.position.view(_standard_edition(self.game.key))

    async def _reached(self) -> Scratch | None:
        return await learners.progress(self.request.referee, self.request.user, self.game.key)

    def _heading(self, lesson: Lesson) -> str:
        lessons = self.course.lessons
        return f"{lessons.index(lesson) + 1}/{len(lessons)} · {self.tr(lesson.title)}"

    def _board(self, lesson: Lesson, *, finished: bool) -> Scratch:
        tr, view = self.tr, self._view(lesson)
        idea = tr(lesson.idea, **self.course.facts(tr, view, view))
        return scratch_at(
            self.game,
            view,
            [self.request.name, tr("Rival")],
            self._heading(lesson),
            action=learners.lesson_action(self.game.key),
            text=f"{idea}\n\n👉 **{tr(lesson.task)}**\n",
            spotlight=lesson.spotlight,
            buttons=[(tr("All lessons"), self.ref(LIST).custom_id)],
            finished=finished,
            tag=lesson.key,
        )

    async def open(self, lesson: Lesson, *, solved: bool = False) -> None:
        """`solved` has the right move put together, for the learner to look at and confirm."""
        board, notice = self._board(lesson, finished=learners.has_finished(await self._reached())), ""
        if solved:
            board.trail = [parse(self.game, self._view(lesson), lesson.solution)]
            notice = self.tr("Here is a move that does it. Look it over, and confirm.")
        await open_scratch(self.request, board, notice)

    async def resume(self) -> None:
        """The board is made anew, since the learner's language or the lesson may have changed."""
        reached = await self._reached()
        if learners.has_finished(reached):
            await self.show_list()
        elif reached and (lesson := self.lesson(reached.tag)):
            await open_scratch(
                self.request, replace(self._board(lesson, finished=False), trail=reached.trail)
            )
        else:
            await self.open(self.course.lessons[0])

    async def judge(self, request: Request, builder: ScratchBuilder) -> None:
        """The answer has no picture, so that on a phone it is all in sight."""
        tr, lessons = self.tr, self.course.lessons
        if (lesson := self.lesson(builder.scratch.tag)) is None:
            await self.resume()
            return
        answer = lesson.answer(self.game.write(builder.draft))
        text = tr(answer.text, **self.course.facts(tr, builder.view, builder.after.view))
        lines = [
            f"**{self._heading(lesson)}**",
            f"-# {labels.trail(builder.narrator, builder.view, builder.draft)}",
            f"{'✅' if answer.is_right else '❌'} {text}",
        ]
        if not answer.is_right:
            buttons = [
                button(tr("Try again"), self.ref(lesson.key), ButtonStyle.primary),
                button(tr("Show me"), self.ref(lesson.key, solved=True)),
            ]
        else:
            later = lessons[lessons.index(lesson) + 1 :]
            if later:
                await keep(request, self._board(later[0], finished=builder.scratch.finished))
                onward = tr("Next: {lesson}", lesson=tr(later[0].title)), self.ref(later[0].key)
            else:
                await request.referee.drafts.put_scratch(
                    request.user, replace(builder.scratch, tag=learners.FINISHED)
                )
                await learners.end_practice(request.referee, request.user)
                onward = tr("Finish"), self.ref()
            buttons = [button(*onward, ButtonStyle.primary)]
            if lesson is lessons[0]:
                lines.append("-# " + tr("You can stop at any time: `/learn` brings you back to your place."))
        await request.show(Screen("\n".join(lines), [buttons]))

    async def show_list(self) -> None:
        """After the last lesson, this is the course's end."""
        tr, request = self.tr, self.request
        play = (tr("Play against Easy"), Ref("learn-play", key=self.game.key))
        buttons: list[Item]
        if learners.has_finished(await self._reached()):
            lines = [
                "## " + tr("You can play {game}!", game=self.title),
                tr(self.course.advice),
                "",
                tr("Try a whole game against the computer now. It has hints, and counts for no rating."),
            ]
            buttons = [button(*play, ButtonStyle.success)]
        else:
            lines = [
                f"## {self.title}",
                tr(
                    "Only you see these lessons, and nothing in them counts. Carry on, or choose any of them."
                ),
            ]
            buttons = [button(tr("Carry on"), self.ref(), ButtonStyle.primary), button(*play)]
        buttons.append(button(tr("Rules"), Ref("rules", key=self.game.key)))
        options = [(self.ref(each.key).key, self._heading(each), "") for each in self.course.lessons]
        await request.show(
            Screen("\n".join(lines), [buttons, [menu(tr("Go to a lesson"), Ref("learn"), options)]])
        )
