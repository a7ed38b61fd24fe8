"""Makes chosen requests fail."""

import asyncio
import math
import re
import socket
import struct
from collections.abc import Callable
from dataclasses import dataclass, field

from aiohttp import web

HANG, RESET = "hang", "reset"


@dataclass
class Fault:
    pattern: str  # Searched for in "METHOD /path".
    does: Callable | str  # HANG, RESET, or a function that makes the answer.
    times: float = math.inf
    when: Callable = lambda request: True
    after: bool = False  # The request takes effect, and only its answer is lost.
    hits: list = field(default_factory=list)

    def lift(self):
        """Spare later requests. Those that hang go on hanging."""
        self.times = 0

    async def inflict(self, transport):
        if self.does == HANG:
            await asyncio.Event().wait()
        if self.does == RESET:
            linger = struct.pack("ii", 1, 0)
            transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, linger)
            transport.abort()
            return web.Response(status=599)
        return self.does()


class Faults:
    def __init__(self):
        self._faults = []

    def add(self, pattern, does, **options):
        self._faults.append(fault := Fault(pattern, does, **options))
        return fault

    def meet(self, request):
        """The first fault that applies to the request, if any."""
        for fault in self._faults:
            applies = len(fault.hits) < fault.times and re.search(fault.pattern, request.line)
            if applies and fault.when(request):
                fault.hits.append(request)
                return fault
        return None
