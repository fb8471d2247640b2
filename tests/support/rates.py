"""Discord's rate limits: 50 requests a second, and 5 messages in 5 seconds a channel."""

import re
import time


class Window:
    def __init__(self, limit, seconds):
        self.limit, self.seconds = limit, seconds
        self.used = self.ends = 0

    def take(self):
        """Whether one more request fits."""
        if time.monotonic() >= self.ends:
            self.used, self.ends = 0, time.monotonic() + self.seconds
        self.used += 1
        return self.used <= self.limit

    @property
    def wait(self):
        return round(max(self.ends - time.monotonic(), 0) + 0.001, 3)


class Rates:
    def __init__(self, overall=50, posts=5, post_seconds=5.0):
        self.overall, self.posts, self.post_seconds = Window(overall, 1), posts, post_seconds
        self.windows = {}
        self.refused = 0

    @classmethod
    def unlimited(cls):
        return cls(10**6, 10**6)

    def admit(self, method, path):
        """The headers for a request's answer, and the body of its 429 if it is refused."""
        route = re.sub(r"\d+", "id", f"{method} {path}")
        if path.startswith(("/interactions/", "/webhooks/")):
            return {}, None
        if not self.overall.take():
            return self._refuse({"X-RateLimit-Global": "true"}, self.overall)
        size = (self.posts, self.post_seconds) if route == "POST /channels/id/messages" else (10**6, 1)
        window = self.windows.setdefault((route, *path.split("/")[2:3]), Window(*size))
        fits = window.take()
        headers = {
            "X-RateLimit-Bucket": route,
            "X-RateLimit-Limit": str(window.limit),
            "X-RateLimit-Remaining": str(max(window.limit - window.used, 0)),
            "X-RateLimit-Reset-After": str(window.wait),
            "X-RateLimit-Reset": str(time.time() + window.wait),
        }
        return (headers, None) if fits else self._refuse(headers, window)

    def _refuse(self, headers, window):
        self.refused += 1
        return headers, too_fast(window.wait, everywhere=window is self.overall)


def too_fast(seconds, *, everywhere=False):
    return {"message": "You are being rate limited.", "retry_after": seconds, "global": everywhere}
