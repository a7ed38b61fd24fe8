"""Requests as the stand-in records them, and the answers that Discord and its proxies give."""

import json
import math
from dataclasses import dataclass, field

from aiohttp import web


@dataclass
class Request:
    at: float  # On the monotonic clock.
    method: str
    path: str
    body: dict | list = field(default_factory=dict)
    files: dict = field(default_factory=dict)  # By index: (name, bytes).
    status: int | None = None  # None until it is answered.

    def __repr__(self):
        return f"<{self.line[:70]}: {self.status}>"

    @property
    def line(self):
        return f"{self.method} {self.path}"

    @property
    def by_token(self):
        """Whether an interaction's token authorises it, rather than the bot's."""
        return self.path.startswith(("/webhooks/", "/interactions/"))


class Refused(Exception):
    def __init__(self, status, code, message):
        super().__init__(message)
        self.status, self.code = status, code


class Invalid(Refused):
    """A request that no correct bot sends."""

    def __init__(self, complaint):
        super().__init__(400, 50035, complaint)


def answer(data, status=200, headers=None):
    # discord.py wants a type with no charset, and takes a 429 without Via for Cloudflare's.
    headers = {"Via": "1.1 google"} | (headers or {})
    if data is None:
        return web.Response(status=204, headers=headers)
    body = json.dumps(data).encode()
    return web.Response(body=body, status=status, headers=headers, content_type="application/json")


def error(status, code, message="Refused"):
    return answer({"message": message, "code": code}, status)


def invalid_field(path, code, message):
    errors = {"_errors": [{"code": code, "message": message}]}
    for key in reversed(path.split(".")):
        errors = {key: errors}
    return answer({"message": "Invalid Form Body", "code": 50035, "errors": errors}, 400)


def too_many(seconds, scope="user", code=None):
    body = {"message": "You are being rate limited.", "retry_after": seconds, "global": scope == "global"}
    headers = {"Retry-After": str(math.ceil(seconds)), "X-RateLimit-Scope": scope}
    if scope == "global":
        headers["X-RateLimit-Global"] = "true"
    return answer(body | ({"code": code} if code else {}), 429, headers)


def page(status, retry_after=None):
    """An answer from a proxy in front of Discord."""
    headers = {"Retry-After": str(retry_after)} if retry_after else {}
    html = f"<html>\n<title>Error {status}</title>\n</html>"
    return web.Response(text=html, status=status, content_type="text/html", headers=headers)
