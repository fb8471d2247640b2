"""One open tab: what its person asks for over the socket, and the messages that it has yet to be shown."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Literal

import msgspec
from aiohttp import web
from discord import InteractionType
from simcord.components import walk_components

from chasqui.cli.local.command_line import CommandLine, NotRun, Value
from chasqui.cli.local.message_html import MessageHtml
from chasqui.cli.local.simulation import PEOPLE, Payload, Simulation, Visit
from cogs.messages.screens import CONTENT
from render.i18n.catalogue import translator

log = logging.getLogger(__name__)


class Wish(msgspec.Struct):
    number: int
    kind: Literal["look", "press", "dismiss", "offer", "send"]
    person: str
    direct: bool
    message: str = ""
    custom_id: str = ""
    values: list[str] = []
    line: str = ""
    picked: dict[str, Value] = {}


class Tab:
    def __init__(
        self,
        socket: web.WebSocketResponse,
        simulation: Simulation,
        locale: str,
        files: str,
        tick: Callable[[], Awaitable[None]],
    ) -> None:
        self.socket, self._simulation, self._files, self._tick = socket, simulation, files, tick
        self._visit, self._tr = (
            Visit(simulation.people[PEOPLE[0]], simulation.channel, locale),
            translator(locale),
        )
        self._shown: dict[int, str] = {}
        """Each message on the page, as it was when it was last drawn."""
        self._read: dict[int, int] = {}
        """The last message that this tab has shown of each channel."""
        self._news: Payload = {}

    async def listen(self) -> None:
        """Each wish has a task of its own, so a slow one holds up no tap."""
        async with asyncio.TaskGroup() as tasks:
            async for frame in self.socket:
                try:
                    wish = msgspec.json.decode(frame.data, type=Wish)
                    user = self._simulation.people[wish.person]
                except (msgspec.DecodeError, KeyError, TypeError):
                    return
                channel = self._simulation.direct[user] if wish.direct else self._simulation.channel
                if (visit := Visit(user, channel, self._visit.locale)) != self._visit:
                    self._visit, self._shown = visit, {}
                tasks.create_task(self._answer(wish, visit))

    async def catch_up(self) -> None:
        simulation, (user, channel, _) = self._simulation, self._visit
        messages, writer = (
            simulation.messages(user, channel),
            MessageHtml(simulation, user, self._tr, self._files),
        )
        before, self._shown = self._shown, {each.id: repr(each) for each in messages}
        changed = {
            f"m{each.id}": writer.of(each) for each in messages if before.get(each.id) != self._shown[each.id]
        }
        self._read[channel] = max(self._shown, default=0)
        direct = simulation.direct[user]
        unread = sum(each.id > self._read.get(direct, 0) for each in simulation.messages(user, direct))
        news = {"order": [f"m{id}" for id in self._shown], "unread": unread}
        if changed or news != self._news:
            self._news = news
            await self.tell(**news, changed=changed)

    async def tell(self, **news: object) -> None:
        with suppress(ConnectionError):
            await self.socket.send_json(news)

    async def _answer(self, wish: Wish, visit: Visit) -> None:
        try:
            answer = await self._grant(wish, visit)
            await self.catch_up()
        except NotRun as reason:
            answer = {"problem": str(reason)}
        except Exception:
            log.exception("The local table failed")
            answer = {"problem": self._tr("That did not work. Please try again.")}
        await self.tell(answers=wish.number, **answer)
        if wish.kind in ("press", "send"):
            await self._tick()
            await self.catch_up()
        await self.tell(settled=wish.number)

    async def _grant(self, wish: Wish, visit: Visit) -> Payload:
        simulation = self._simulation
        visible = simulation.messages(visit.user, visit.channel)
        message = next((each for each in visible if f"m{each.id}" == wish.message), None)
        match wish.kind:
            case "press" if message:
                parts = walk_components(message.components)
                # A second tap may arrive when its button is no longer there.
                if part := next((each for each in parts if each.get("custom_id") == wish.custom_id), None):
                    data = {"custom_id": wish.custom_id, "component_type": part["type"]}
                    values = {"values": wish.values} if "options" in part else {}
                    await simulation.interact(visit, InteractionType.component, data | values, message)
            case "dismiss" if message and message.is_ephemeral:
                simulation.backend.delete_message(visit.channel, message.id)
            case "offer" if wish.line.startswith("/"):
                offer = await CommandLine(simulation, visit, wish.line, wish.picked).offer()
                return offer._asdict() | {"suggestions": [each._asdict() for each in offer.suggestions]}
            case "send" if wish.line.startswith("/"):
                await CommandLine(simulation, visit, wish.line, wish.picked).run()
            case "send" if wish.line.strip():
                simulation.backend.create_message(visit.channel, visit.user, wish.line[:CONTENT])
        return {}
