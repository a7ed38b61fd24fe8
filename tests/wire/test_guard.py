"""The guard is shown audit events only. No socket is opened, and no name is looked up."""

import subprocess
import sys

import pytest

from tests.kit.standin import guard
from tests.kit.standin.forking import ROOT


def audit(*events):
    lines = ["import sys", "from tests.kit.standin import guard", "guard.install()"]
    lines += [f"sys.audit(*{event!r})" for event in events]
    command = [sys.executable, "-S", "-c", "\n".join(lines)]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)


def events(host):
    return [
        *[(f"socket.{name}", None, (host, 443)) for name in ("connect", "bind", "sendto", "sendmsg")],
        ("socket.getaddrinfo", host, 443, 0, 0, 0),
        ("socket.gethostbyname", host),
        ("socket.gethostbyaddr", host),
        ("socket.getnameinfo", (host, 443)),
    ]


@pytest.mark.parametrize(
    "event",
    [
        *events("example.invalid"),
        ("socket.connect", None, ("127.0.0.10", 1)),
        ("socket.connect", None, "a.sock"),
    ],
    ids=lambda event: event[0],
)
def test_any_other_address_ends_the_process(event):
    result = audit(event)
    assert result.returncode == guard.REFUSED
    assert event[0] in result.stderr


def test_loopback_is_let_through():
    assert audit(*events("127.0.0.1"), ("socket.sendmsg", None, None)).returncode == 0
