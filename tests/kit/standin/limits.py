"""Rate limits. Only the global one is documented: the others are what users report."""

import time
from typing import NamedTuple

from tests.kit.standin.answers import too_many

OLD_AFTER = 3600


class Limit(NamedTuple):
    name: str
    requests: int
    seconds: float


GLOBAL = Limit("global", 50, 1)
CHANNEL = Limit("channel", 5, 5)
NEW_THREADS = Limit("threads", 5, 5)  # A route of its own, whose figures are assumed.
TOKEN = Limit("token", 5, 2)
OLD_EDITS = Limit("old-edits", 3, 6)
OTHER = Limit("other", 50, 1)


class Limits:
    def __init__(self):
        self._windows = {}  # (requests made, when it ends)
        self.earned = []  # (limit's name, request), for each 429 that the bot brought on itself.

    def _take(self, limit, key, request):
        """Counts a request. Returns how many more fit, which is negative if it did not, and for how long."""
        now = time.monotonic()
        used, ends = self._windows.get((limit, key), (0, 0))
        used, ends = self._windows[limit, key] = (used + 1, ends) if now < ends else (1, now + limit.seconds)
        if used > limit.requests:
            self.earned.append((limit.name, request))
        return limit.requests - used, round(ends - now + 0.001, 3)

    def admit(self, request, old_in_channel):
        """A 429 or None, and the headers. `old_in_channel` is set for an edit to an old message."""
        if not request.by_token:
            left, seconds = self._take(GLOBAL, None, request)
            if left < 0:
                return too_many(seconds, "global"), {}
        match request.path.split("/")[1:]:
            case ["channels", channel_id, "threads"]:
                limit, key = NEW_THREADS, channel_id
            case ["channels", channel_id, *_]:
                limit, key = CHANNEL, channel_id
            case ["webhooks", _, token, *_]:
                limit, key = TOKEN, token
            case _:
                limit, key = OTHER, request.path
        left, seconds = self._take(limit, key, request)
        headers = {
            "X-RateLimit-Bucket": limit.name,
            "X-RateLimit-Limit": str(limit.requests),
            "X-RateLimit-Remaining": str(max(left, 0)),
            "X-RateLimit-Reset": f"{time.time() + seconds:.3f}",
            "X-RateLimit-Reset-After": str(seconds),
        }
        if left < 0:
            return too_many(seconds), headers
        if old_in_channel:
            # No header warns of this one.
            left, seconds = self._take(OLD_EDITS, old_in_channel, request)
            if left < 0:
                return too_many(seconds, code=30046), headers
        return None, headers
