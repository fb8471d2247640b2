"""Servers, channels and threads, and what their owners can do to them."""

import discord
from simcord import ChannelHandle
from simcord.backend.models import Overwrite
from simcord.backend.ops.guilds import DEFAULT_EVERYONE_PERMISSIONS
from simcord.enums import ChannelType, OverwriteType

from tests.support.people import Person
from tests.support.screens import Screen
from tests.support.strict import INVITE_PERMISSIONS

MODERATING = discord.Permissions(
    manage_guild=True, manage_channels=True, manage_messages=True, manage_threads=True, moderate_members=True
)


class Server:
    def __init__(self, stage, name, locale):
        self.stage, backend = stage, stage.discord
        self.handle = stage.env.create_guild(name, preferred_locale=locale)
        self.id = self.handle.id
        # The bot has the invite's permissions and none through @everyone.
        [bot_role] = backend.get_member(self.id, backend.bot_user.id).role_ids
        backend.edit_role(self.id, bot_role, {"permissions": INVITE_PERMISSIONS})
        backend.edit_role(self.id, self.id, {"permissions": 0})
        self.member_role = backend.create_role(
            self.id, "Members", permissions=DEFAULT_EVERYONE_PERMISSIONS
        ).id
        self.moderator_role = backend.create_role(self.id, "Moderators", permissions=MODERATING.value).id
        self.channel = self.add_channel("games")

    def add_channel(self, name, kind="text"):
        """`kind` is text, news, voice or forum."""
        channel = self.stage.discord.create_channel(self.id, name, type=ChannelType[kind.upper()])
        return self.stage.place(channel.id)

    def person(self, name, *, locale="en-US", moderator=False):
        person = Person(self.stage, name, locale)
        person.join(self, moderator=moderator)
        return person

    def give_bot_a_role(self, *permissions):
        backend, allowed = self.stage.discord, discord.Permissions(**dict.fromkeys(permissions, True))
        role = backend.create_role(self.id, "Helpers", permissions=allowed.value).id
        return lambda: backend.add_member_role(self.id, backend.bot_user.id, role)

    def remove_bot(self):
        self.stage.discord.remove_guild(self.id)


class Place:
    """A channel, a thread or a person's direct messages."""

    def __init__(self, stage, channel):
        self.stage, self.channel, self.id = stage, channel, channel.id
        self.mention = f"<#{self.id}>"

    def __repr__(self):
        return f"<Place {self.name}>"

    @property
    def name(self):
        return self.channel.name

    @property
    def server(self):
        return self.stage.servers.get(self.channel.guild_id)

    @property
    def handle(self):
        return ChannelHandle(self.stage.env, self.server and self.server.handle, self.channel)

    @property
    def archived(self):
        return self.channel.is_thread and self.channel.thread_metadata.archived

    @property
    def threads(self):
        channels = self.stage.discord.channels.values()
        return [
            self.stage.place(each.id) for each in channels if each.is_thread and each.parent_id == self.id
        ]

    def newest_first(self, viewer=None):
        """The bot's messages that a person, or else everyone, can see."""
        backend = self.stage.discord
        for message in reversed(backend.messages.get(self.id, {}).values()):
            by_bot = message.author_id == backend.bot_user.id and message.system_metadata is None
            if by_bot and message.visible_to(viewer and viewer.id):
                yield Screen(self.stage, message, viewer)

    @property
    def posts(self):
        """The bot's public messages, oldest first."""
        return list(self.newest_first())[::-1]

    @property
    def last(self):
        post = next(self.newest_first(), None)
        assert post, f"The bot has posted nothing in {self}"
        return post

    def add_thread(self, name, *, private_to=()):
        """A thread that a person made."""
        backend, kind = (
            self.stage.discord,
            ChannelType.PRIVATE_THREAD if private_to else ChannelType.PUBLIC_THREAD,
        )
        thread = backend.create_thread(self.id, name, self.server.handle.owner.id, type=kind)
        for user in (backend.bot_user, *private_to) if private_to else ():
            backend.add_thread_member(thread.id, user.id)
        return self.stage.place(thread.id)

    def archive(self):
        self.stage.discord.set_thread(self.channel, archived=True)

    def lock(self):
        self.stage.discord.set_thread(self.channel, archived=True, locked=True)

    def unlock(self):
        self.stage.discord.set_thread(self.channel, archived=False, locked=False)

    def delete(self):
        for place in [*self.threads, self]:
            self.stage.discord.delete_channel(place.id)

    def delete_message(self, screen):
        self.stage.discord.delete_message(self.id, screen.id)

    def deny(self, *permissions):
        """Take these from the bot, here and in the threads here. With none, give them all back."""
        denied = discord.Permissions(**dict.fromkeys(permissions, True)).value
        overwrite = Overwrite(self.stage.discord.bot_user.id, OverwriteType.MEMBER, deny=denied)
        self.stage.discord.set_overwrite(self.channel.permission_channel_id(), overwrite)

    def keep_to(self, *people):
        """Make it a private channel."""
        backend, view = self.stage.discord, discord.Permissions(view_channel=True).value
        backend.set_overwrite(self.id, Overwrite(self.server.id, OverwriteType.ROLE, deny=view))
        for user in (backend.bot_user, *people):
            backend.set_overwrite(self.id, Overwrite(user.id, OverwriteType.MEMBER, allow=view))
