"""simcord's Discord, made as strict as the real one is documented to be."""

import re
from dataclasses import dataclass
from datetime import datetime
from unittest import mock

import discord
from simcord import intents
from simcord.backend import Backend, serializers
from simcord.backend.errors import BackendError
from simcord.http import router
from simcord.http._helpers import message_response

from tests.support import limits
from tests.support.faults import refusal

INVITE_PERMISSIONS = 309237763072
INSTALLING = {"scopes": ["applications.commands", "bot"], "permissions": str(INVITE_PERMISSIONS)}
SILENT = discord.MessageFlags.suppress_notifications.flag

# Refusals that no state of a server explains: the request itself was wrong.
MISTAKES = {0, 40005, 40060, 50035}


def _required_intent(event, payload, usual=intents.required_intent):
    """A bot hears of changes to its own roles without the privileged intent."""
    return None if event == "GUILD_MEMBER_UPDATE" and payload["user"].get("bot") else usual(event, payload)


intents.required_intent = _required_intent


@dataclass(frozen=True)
class Ping:
    """A notification that a person really got."""

    user: int
    at: datetime
    silent: bool
    direct: bool
    channel: int
    text: str


class StrictDiscord(Backend):
    nonce_seconds = 120
    answer_seconds = 3

    def __init__(self, clock):
        super().__init__(clock=clock)
        self.bot_user.name = "Chasqui"
        self.locales = {}
        self.closed_dms = set()
        self.portal = {"integration_types_config": {"0": {"oauth2_install_params": dict(INSTALLING)}}}
        """What the host has set in the developer portal."""
        self.nonces = {}
        self.injected = []
        self.pings = []
        self.loud = []
        """Posts that ping nobody, yet notify everyone in a server that is set to notify on all messages."""
        self.calls = []
        self.mistakes = []
        self.excused = set()
        """Interactions whose answer an injected fault struck."""

    def request(self, method, path, body=None, params=None, files=()):
        """Answer one REST call, or raise BackendError or Dropped."""
        self.calls.append(f"{method} {path}")
        fault = next((fault for fault in self.injected if fault.strikes(method, path)), None)
        if fault and (interaction := self.interaction_in(path)):
            self.excused.add(interaction.id)
        if fault and not fault.taken:
            raise fault.error()
        try:
            answer = self._answer(method, path, body or {}, params or {}, list(files))
        except BackendError as error:
            interaction = self.interaction_in(path)
            if error.code in MISTAKES and not (interaction and interaction.id in self.excused):
                self.mistakes.append(f"Discord refused {method} {path}: {error}")
            raise
        if fault:
            raise fault.error()
        return answer

    def new_interaction(self, *details):
        interaction = super().new_interaction(*details)
        interaction.initial_response_deadline = self.iso_after(self.answer_seconds)
        return interaction

    def interaction_in(self, path):
        token = re.search(r"simcord_interaction_(\d+)", path)
        return self.interactions.get(int(token[1])) if token else None

    def _answer(self, method, path, body, params, files):
        def carry_on(**changes):
            given = {"json": body, "params": params, "files": files} | changes
            return router.dispatch(self, method, path, message_content_access=False, **given)

        limits.check_files(files)
        limits.check_references(
            body.get("data") or body if isinstance(body, dict) else {}, files, self.application_emojis
        )
        match method, *path.strip("/").split("/"):
            case "POST", "channels", channel, "messages":
                return self._post(self.get_channel(int(channel)), body, files, carry_on)
            case "GET", "channels", _, "messages" if "after" in params:
                # Discord gives the oldest messages after the mark; simcord gives the newest.
                return carry_on(params=params | {"limit": 10**9})[-int(params.get("limit", 50)) :]
            case "PATCH", "channels", channel, "messages", _:
                self._require_awake(self.get_channel(int(channel)))
                self._require_attaching(self.get_channel(int(channel)), body, files)
            case "POST", "channels", channel, *starter, "threads":
                limits.check_thread(body)
                if self.get_channel(int(channel)).is_thread or self.get_channel(int(channel)).type == 2:
                    raise BackendError(400, 50024, "Cannot execute action on this channel type")
                if starter and int(starter[1]) in self.channels:
                    raise refusal(160004)
            case "PATCH", "channels", channel if self.get_channel(int(channel)).is_thread:
                return self._edit_thread(self.get_channel(int(channel)), body)
            case "PUT" | "DELETE", "channels", channel, "thread-members", _:
                self._require_awake(self.get_channel(int(channel)))
            case "GET", "oauth2", "applications", "@me":
                return carry_on() | self.portal
            case "POST", "applications", _, "emojis":
                limits.check_emoji(body, [emoji.name for emoji in self.application_emojis.values()])
            case "POST" | "DELETE", "guilds", guild, "scheduled-events", *_:
                return self._manage_own_event(int(guild), body, carry_on)
            case "PUT", "applications", *_, "commands":
                limits.check_commands(body)
                if any(command.get("integration_types") != [0] for command in body):
                    self.mistakes.append("A command could be installed to a person, outside any server")
                if any(2 in (command.get("contexts") or [2]) for command in body):
                    self.mistakes.append("A command could be used in other people's direct messages")
            case "POST", "interactions", _, _, "callback" if body["type"] == 8:
                limits.check_choices(body["data"]["choices"])
            case "POST", "webhooks", _, token if self.interaction_by_token(token).loading:
                self.mistakes.append("A follow-up in place of a deferred reply is deprecated")
            case "POST", "webhooks", _, token if not self.interaction_by_token(token).responded:
                raise refusal(10015)
        return carry_on()

    def _post(self, channel, body, files, carry_on):
        now, nonce = self.clock.now().timestamp(), str(body.get("nonce", ""))
        limits.within("nonce", nonce, 25)
        if body.get("enforce_nonce") and nonce in self.nonces:
            sent_at, message = self.nonces[nonce]
            if now - sent_at < self.nonce_seconds:
                return message_response(router.RequestContext(self, {}), message)
        if self.closed_dms.intersection(channel.recipient_ids):
            raise refusal(50007)
        self._require_attaching(channel, body, files)
        if channel.is_thread and channel.thread_metadata.locked:
            try:
                self.require_permissions(channel.guild_id, self.bot_user.id, channel.id, "manage_threads")
            except BackendError:
                raise refusal(160005) from None
        answer = carry_on()
        if nonce:
            self.nonces[nonce] = now, self.get_message(channel.id, int(answer["id"]))
        return answer

    def _manage_own_event(self, guild, body, carry_on):
        """Create Events is enough for a bot's own events, though simcord asks for Manage Events."""
        self.require_permissions(guild, self.bot_user.id, None, "create_events")
        if body:
            limits.within("an event's name", body["name"], 100, least=1)
            limits.within("an event's location", body["entity_metadata"]["location"], 100, least=1)
            if datetime.fromisoformat(body["scheduled_start_time"]) <= self.clock.now():
                raise refusal(50035)
        with mock.patch.object(self, "require_permissions"):
            return carry_on()

    def _edit_thread(self, thread, body):
        """A thread's owner may edit it without Manage Channels, which simcord asks for."""
        limits.check_thread(body)
        self.require_permissions(thread.guild_id, self.bot_user.id, thread.id)
        if thread.thread_metadata.locked:
            raise refusal(160005)
        if body.get("archived") is not False:
            self._require_awake(thread)
        if "locked" in body or (thread.owner_id != self.bot_user.id and body != {"archived": False}):
            raise refusal(50013)
        changes = {"name": body["name"]} if "name" in body else {}
        metadata = {key: body[key] for key in ("archived", "auto_archive_duration") if key in body}
        metadata["archive_timestamp"] = self.now_iso()
        return serializers.channel_payload(
            self, self.edit_channel(thread.id, changes, thread_metadata=metadata)
        )

    def _require_awake(self, channel):
        if channel.is_thread and channel.thread_metadata.archived:
            raise refusal(50083)

    def _require_attaching(self, channel, body, files):
        needed = [
            name for name, used in (("attach_files", files), ("embed_links", body.get("embeds"))) if used
        ]
        self.require_permissions(channel.guild_id, self.bot_user.id, channel.id, *needed)

    def commit_message(self, message, *, broadcast=True):
        channel = self.get_channel(message.channel_id)
        if not message.is_ephemeral:
            if channel.is_thread and channel.thread_metadata.archived:
                self.set_thread(channel, archived=False)
            if message.author_id == self.bot_user.id and message.system_metadata is None:
                self._notify(channel, message)
        return super().commit_message(message, broadcast=broadcast)

    def _notify(self, channel, message):
        direct, allowed = channel.guild_id is None, message.allowed_mentions
        if (allowed.everyone and re.search("@everyone|@here", message.content)) or message.ping_role_ids:
            self.mistakes.append(f"A message may ping a whole server or role: {message.content!r}")
        if not (direct or message.ping_user_ids or message.flags & SILENT):
            self.loud.append(message.content)
        for user in channel.recipient_ids if direct else message.ping_user_ids:
            if direct or user in self.guilds[channel.guild_id].members:
                silent = bool(message.flags & SILENT)
                self.pings.append(Ping(user, self.clock.now(), silent, direct, channel.id, message.content))

    def set_thread(self, thread, **metadata):
        self.edit_channel(thread.id, {}, thread_metadata=metadata | {"archive_timestamp": self.now_iso()})

    def archive_quiet_threads(self):
        for thread in self.channels.values():
            if thread.is_thread and not (metadata := thread.thread_metadata).archived:
                said = (m for m in reversed(self.messages[thread.id].values()) if not m.is_ephemeral)
                last = max(metadata.archive_timestamp, next((m.timestamp for m in said), ""))
                quiet = self.clock.now() - datetime.fromisoformat(last)
                if quiet.total_seconds() >= metadata.auto_archive_duration * 60:
                    self.set_thread(thread, archived=True)

    def guild_payload(self, guild):
        """GUILD_CREATE, which leaves archived threads out."""
        payload = serializers.guild_create_payload(self, guild)
        return payload | {"threads": [t for t in payload["threads"] if not t["thread_metadata"]["archived"]]}

    def emit(self, event, payload):
        if event == "INTERACTION_CREATE":
            interaction = self.interactions[int(payload["id"])]
            payload["locale"] = self.locales.get(interaction.user_id, "en-US")
            payload["attachment_size_limit"] = limits.FILE_SIZE
            if interaction.guild_id:
                payload["guild_locale"] = self.guilds[interaction.guild_id].preferred_locale
        super().emit(event, payload)
