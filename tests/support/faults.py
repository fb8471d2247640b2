"""Discord's errors, to be injected into requests."""

from dataclasses import dataclass
from fnmatch import fnmatchcase

from simcord.backend.errors import BackendError

ERRORS = {
    10003: (404, "Unknown Channel"),
    10004: (404, "Unknown Guild"),
    10007: (404, "Unknown Member"),
    10008: (404, "Unknown Message"),
    10015: (404, "Unknown Webhook"),
    10062: (404, "Unknown interaction"),
    30046: (429, "Maximum number of edits to messages older than 1 hour reached"),
    40003: (400, "You are opening direct messages too fast"),
    40005: (413, "Request entity too large"),
    40060: (400, "Interaction has already been acknowledged"),
    40067: (400, "A tag is required to create a forum post in this channel"),
    50001: (403, "Missing Access"),
    50007: (403, "Cannot send messages to this user"),
    50013: (403, "Missing Permissions"),
    50027: (401, "Invalid Webhook Token"),
    50035: (400, "Invalid Form Body"),
    50083: (400, "Thread is archived"),
    50278: (403, "Cannot send messages to this user due to having no mutual guilds"),
    160004: (400, "A thread has already been created for this message"),
    160005: (403, "Thread is locked"),
    160006: (400, "Maximum number of active threads reached"),
    200000: (400, "Message was blocked by automatic moderation"),
    200001: (400, "Title was blocked by automatic moderation"),
}

REQUESTS = {
    "post": "POST /channels/*/messages",
    "edit": "PATCH /channels/*/messages/*",
    "history": "GET /channels/*/messages",
    "thread": "POST /channels/*/threads",
    "member": "GET /guilds/*/members/*",
    "dm": "POST /users/@me/channels",
    "answer": "POST /interactions/*/callback",
    "reply": "* /webhooks/*",
    "any": "*",
}


class Dropped(Exception):
    """The connection broke before an answer came."""


def refusal(code):
    """The error with one of Discord's codes, or with a bare HTTP status."""
    if code < 600:
        return BackendError(code, 0, f"HTTP {code}")
    status, message = ERRORS[code]
    return BackendError(status, code, message)


@dataclass
class Fault:
    what: int | str
    on: str
    place: int | None
    times: int | None
    taken: bool
    hits: int = 0

    def strikes(self, method, path):
        if self.hits == self.times or not fnmatchcase(f"{method} {path}", REQUESTS.get(self.on, self.on)):
            return False
        if self.place is not None and not f"{path}/".startswith(f"/channels/{self.place}/"):
            return False
        self.hits += 1
        return True

    def error(self):
        return Dropped() if self.what == "drop" else refusal(self.what)

    def mend(self):
        self.times = self.hits
