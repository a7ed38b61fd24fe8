"""Ends the process before it looks up, binds or reaches any address but loopback."""

import os
import sys

HOST = "127.0.0.1"
REFUSED = 99  # The exit status.

# Which of each audit event's arguments is the address.
_ADDRESS_AT = {
    "socket.bind": 1,
    "socket.connect": 1,
    "socket.sendmsg": 1,
    "socket.sendto": 1,
    "socket.getaddrinfo": 0,
    "socket.gethostbyaddr": 0,
    "socket.gethostbyname": 0,
    "socket.getnameinfo": 0,
}


def _check(event, args):
    if event not in _ADDRESS_AT:
        return
    address = args[_ADDRESS_AT[event]]
    if event == "socket.sendmsg" and address is None:
        return  # The socket was checked when it connected.
    host = address[0] if isinstance(address, tuple) else address
    if host != HOST:
        # An exception could be caught, and the request tried again.
        os.write(2, f"The guard refused {event} for {host!r}\n".encode())
        os._exit(REFUSED)


def install():
    sys.addaudithook(_check)
