"""The host's app at Discord: reading it, and what set-up would change in it."""

import asyncio
from base64 import b64encode
from typing import Any

from discord.http import HTTPClient, Route

from cogs.delivery.http.limits import Gate
from cogs.delivery.http.traffic import Traffic, in_time
from cogs.delivery.interactions.place import INVITE_PERMISSIONS
from cogs.screens.art import app_icon
from cogs.screens.language import translate
from runtime.metrics import Metrics

Fields = dict[str, Any]
_SERVER = "0"  # The integration type.
_SCOPES = {"applications.commands", "bot"}


def read(token: str) -> Fields:
    return asyncio.run(_request(token, "GET"))


def change(token: str, fields: Fields) -> Fields:
    return asyncio.run(_request(token, "PATCH", json=fields))


async def _request(token: str, method: str, **body: Any) -> Fields:
    traffic = Traffic(Metrics(), Gate.of_bot(1))
    http = HTTPClient(asyncio.get_running_loop(), http_trace=traffic.hooks, max_ratelimit_timeout=30)
    try:
        async with in_time(only_requests=True):
            await http.static_login(token)
            app: Fields = await http.request(Route(method, "/applications/@me"), **body)
            return app
    finally:
        await http.close()


def improvements(app: Fields, language: str) -> Fields:
    """The fields to send. They fill gaps, and take away nothing that the owner has set."""
    fields: Fields = {}
    if not app.get("icon"):
        fields["icon"] = f"data:image/png;base64,{b64encode(app_icon()).decode()}"
    if not app.get("description"):
        # As text, as discord.py sends it, though the OpenAPI description has an object.
        fields["description"] = translate(language, "setup-app-description")
    if installs := _better_installs(app):
        fields["integration_types_config"] = installs
    return fields


def joins_servers(app: Fields) -> bool:
    return _SERVER in (app.get("integration_types_config") or {_SERVER})


def _better_installs(app: Fields) -> Fields | None:
    # Every type is sent again, since one that is left out is switched off.
    present = {kind: _as_sent(config) for kind, config in (app.get("integration_types_config") or {}).items()}
    server = present.get(_SERVER, {})
    # A private app may have no install link, and one with a link of its own has no use for the portal's.
    if app.get("bot_public", True) and not app.get("custom_install_url"):
        params = server.get("oauth2_install_params", {})
        server = _install(
            {*params.get("scopes", ()), *_SCOPES}, params.get("permissions", 0) | INVITE_PERMISSIONS.value
        )
    wanted = present | {_SERVER: server}
    return None if wanted == present else wanted


def _as_sent(config: Fields | None) -> Fields:
    params = (config or {}).get("oauth2_install_params")
    return _install(set(params["scopes"]), int(params["permissions"])) if params else {}


def _install(scopes: set[str], permissions: int) -> Fields:
    return {"oauth2_install_params": {"scopes": sorted(scopes), "permissions": permissions}}
