"""A simulated Discord with its people, whichever way the bot is connected to it."""

from abc import ABC, abstractmethod

import simcord

from tests.support.faults import Fault
from tests.support.places import Place, Server
from tests.support.strict import StrictDiscord


class Handles(simcord.Env):
    """simcord's builders and actors without its runtime, which polls and allows one user at a time."""

    def _begin_operation(self, label):
        pass

    async def _settle_internal(self, **_):
        pass


class Stage(ABC):
    def __init__(self, clock):
        self.env = Handles(None)
        self.discord = self.env.backend = StrictDiscord(clock)
        self.people, self.servers, self._places = {}, {}, {}
        self.server = self.add_server("Friends")
        self.channel = self.server.channel

    @abstractmethod
    async def answered(self, interaction):
        """Wait until the bot has dealt with an interaction."""

    def add_server(self, name, locale="en-US"):
        server = Server(self, name, locale)
        self.servers[server.id] = server
        return server

    def person(self, name, **how):
        return self.server.person(name, **how)

    def place(self, channel_id):
        if channel_id not in self._places:
            self._places[channel_id] = Place(self, self.discord.get_channel(channel_id))
        return self._places[channel_id]

    @property
    def threads(self):
        """Every thread, oldest first."""
        return [self.place(each.id) for each in self.discord.channels.values() if each.is_thread]

    @property
    def commands(self):
        """The commands that Discord was given, by name."""
        return {name: command for (name, _), command in self.discord.commands.get(None, {}).items()}

    def fail(self, what, on="post", *, place=None, times=1, taken=False):
        """Fail requests with one of Discord's codes, an HTTP status or "drop".

        `on` is a key of faults.REQUESTS, or a pattern such as "GET /channels/*". With `times=None` it lasts
        until `.mend()`. With `taken`, Discord carries the request out and only the answer fails.
        """
        fault = Fault(what, on, place and place.id, times, taken)
        self.discord.injected.append(fault)
        return fault
