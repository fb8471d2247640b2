"""Discord's gateway for one bot: hello, identify, heartbeats, events and resuming."""

import asyncio
import json

import discord
from aiohttp import WSMsgType, web
from simcord import intents
from simcord.backend import serializers

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 6, 9, 10, 11
PRIVILEGED = discord.Intents(members=True, presences=True, message_content=True).value


class Gateway:
    def __init__(self, backend, token):
        self.backend, self.token = backend, token
        self.identifies = self.resumes = 0
        self.intents = None
        self._events = None
        """The session's events, kept so that those missed can be sent on resuming."""
        self._queue = self._transport = None
        backend.subscribers.append(self._dispatch)

    @property
    def connected(self):
        return self._queue is not None

    def drop(self, *, resumable=True):
        """Cut the connection without a word."""
        self._queue = None
        if not resumable:
            self._events = None
        if self._transport:
            self._transport.abort()

    async def serve(self, request):
        socket, queue = web.WebSocketResponse(), asyncio.Queue()
        await socket.prepare(request)
        self._transport = request.transport
        queue.put_nowait(json.dumps({"op": HELLO, "d": {"heartbeat_interval": 41250}}))
        writer = asyncio.create_task(self._write(socket, queue))
        try:
            async for frame in socket:
                if frame.type == WSMsgType.TEXT and (code := self._hear(frame.json(), queue, request)):
                    await socket.close(code=code)
        finally:
            writer.cancel()
            await asyncio.gather(writer, return_exceptions=True)
            if self._queue is queue:
                self._queue = None
        return socket

    async def _write(self, socket, queue):
        while True:
            await socket.send_str(await queue.get())

    def _hear(self, frame, queue, request):
        """Answer a frame; the code to close with, if any."""
        op, data = frame["op"], frame["d"]
        if op == HEARTBEAT:
            # discord.py takes an instant answer for one that is a whole interval late.
            asyncio.get_running_loop().call_later(0.5, queue.put_nowait, json.dumps({"op": HEARTBEAT_ACK}))
        elif op in (IDENTIFY, RESUME) and data["token"] != self.token:
            return 4004
        elif op == IDENTIFY and data["intents"] & PRIVILEGED:
            return 4014
        elif op == IDENTIFY:
            self._identify(data, queue, f"ws://{request.host}/gateway")
        elif op == RESUME and (self._events is None or data["session_id"] != str(self.identifies)):
            queue.put_nowait(json.dumps({"op": INVALID_SESSION, "d": False}))
        elif op == RESUME:
            self.resumes += 1
            self._queue = queue
            for missed in self._events[data["seq"] :]:
                queue.put_nowait(missed)
            self._dispatch("RESUMED", {})
        return None

    def _identify(self, data, queue, url):
        backend = self.backend
        self.identifies += 1
        self.intents, self._events, self._queue = discord.Intents._from_value(data["intents"]), [], queue
        ready = {
            "v": 10,
            "user": serializers.user_payload(backend.bot_user),
            "guilds": [{"id": str(guild), "unavailable": True} for guild in backend.guilds],
            "session_id": str(self.identifies),
            "resume_gateway_url": url,
            "shard": data.get("shard", [0, 1]),
            "application": {"id": str(backend.application_id), "flags": 0},
        }
        self._dispatch("READY", ready)
        for guild in backend.guilds.values():
            self._dispatch("GUILD_CREATE", backend.guild_payload(guild))

    def _dispatch(self, event, payload):
        needed = intents.required_intent(event, payload)
        if self._events is None or (needed and not getattr(self.intents, needed)):
            return
        if event == "GUILD_CREATE":
            intents.prune_guild_create(payload := dict(payload), self.intents, self.backend.bot_user.id)
        frame = json.dumps({"op": DISPATCH, "t": event, "s": len(self._events) + 1, "d": payload})
        self._events.append(frame)
        if self._queue:
            self._queue.put_nowait(frame)
