"""Reads a PostgreSQL address as people and database hosts write it, and rewrites it for asyncpg."""

import re
from dataclasses import dataclass, field
from urllib.parse import parse_qsl, quote, urlencode

_HOST = r"(?:\[[\w:.%]+\]|[\w.%-]*)(?::[0-9]+)?"
_PLACE = re.compile(
    rf"(?P<hosts>{_HOST}(?:,{_HOST})*)(?::(?![^@]*@))?"
    r"(?P<path>/[^?#@]*(?:@[^?#@/:]*)?)?(?:\?(?P<query>.*)|#[^@]*)?"
)
_MAY_HOLD_AT = re.compile(r"user|pass\w+|host|dbname|database|ssl\w+|application_name|options")
# These tune other drivers. asyncpg would send them to the server, which refuses them.
_FOR_OTHER_DRIVERS = re.compile(
    r"connect_timeout|keepalives\w*|tcp_user_timeout|fallback_application_name|load_balance_hosts"
    r"|sslcompression|sslsni|uselibpqcompat|pgbouncer|pool_mode|pool_timeout|connection_limit|supa"
)


@dataclass(frozen=True)
class PostgresAddress:
    dsn: str = field(repr=False)
    system_certificates: bool
    wants_channel_binding: bool

    @classmethod
    def parse(cls, url: str) -> "PostgresAddress":
        """Raises ValueError, which never quotes the address: any part of it may be a misread password."""
        if not url.isprintable():
            raise ValueError("has a stray character in it; copy the address again")
        scheme, _, rest = url.partition("://")
        login, place = _split(rest)
        options = dict(parse_qsl(place["query"] or ""))
        _check_ports(f"{place['hosts']},{options.get('host', '')}", options.get("port", ""))
        binding = options.pop("channel_binding", "") == "require"
        if system := options.get("sslrootcert") == "system":
            del options["sslrootcert"]
        _translate(options, needs_tls=binding)
        credentials = ":".join(quote(part, safe="%") for part in login.split(":", 1)) + "@" * bool(login)
        query = f"?{urlencode(options)}" if options else ""
        return cls(f"{scheme}://{credentials}{place['hosts']}{place['path'] or ''}{query}", system, binding)


def _split(rest: str) -> tuple[str, re.Match[str]]:
    """The login ends at the first @ after which the rest makes sense, so a password needs no encoding."""
    for end in (-1, *(at.start() for at in re.finditer("@", rest))):
        place = _PLACE.fullmatch(rest, end + 1)
        if place and all(map(_is_option, filter(None, (place["query"] or "").split("&")))):
            return rest[: max(end, 0)], place
    raise ValueError("must be postgresql://USER:PASSWORD@HOST:PORT/DATABASE, with any options as ?a=1&b=2")


def _is_option(text: str) -> bool:
    found = re.fullmatch(r"([\w.]+)=(.*)", text)
    return bool(found and ("@" not in found[2] or _MAY_HOLD_AT.fullmatch(found[1])))


def _check_ports(hosts: str, listed: str) -> None:
    for port in (*re.findall(r":([0-9]+)(?:,|$)", hosts), *filter(None, listed.split(","))):
        if not re.fullmatch(r"[0-9]{1,5}", port) or not 1 <= int(port) <= 65535:
            raise ValueError("must have a port from 1 to 65535")


def _translate(options: dict[str, str], *, needs_tls: bool) -> None:
    """Put other drivers' options into asyncpg's words, and drop those that only tune them."""
    for name in list(filter(_FOR_OTHER_DRIVERS.fullmatch, options)):
        del options[name]
    if options.get("gssencmode") != "require":
        options.pop("gssencmode", None)
    if (schema := options.pop("schema", "public")) != "public":
        options.setdefault("search_path", schema)
    ssl = options.pop("ssl", "false").lower()
    if ssl not in ("false", "0"):
        options.setdefault("sslmode", "require" if ssl in ("true", "1") else ssl)
    if options.get("sslmode") == "no-verify" or (needs_tls and "sslmode" not in options):
        options["sslmode"] = "require"
