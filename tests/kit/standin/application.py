"""The app's settings, as the portal and `PATCH /applications/@me` change them."""

from base64 import b64decode

from tests.kit.standin.checks import need

_EDITABLE = {"icon", "description", "integration_types_config", "interactions_endpoint_url"}


class Application:
    def __init__(self):
        self.settings = {}  # Those that differ from a new app's.

    def edit(self, body):
        need(body.keys() <= _EDITABLE, "a field of the application that the stand-in does not know")
        need(len(body.get("description", "")) <= 400, "a description of over 400 characters")
        changed = dict(body)
        if icon := body.get("icon"):
            kind, _, data = icon.partition(",")
            need(kind == "data:image/png;base64" and b64decode(data).startswith(b"\x89PNG"), "an icon")
            changed["icon"] = "0" * 32
        if installs := body.get("integration_types_config"):
            need(installs.keys() <= {"0", "1"}, "an integration type")
            changed["integration_types_config"] = {kind: _install(each) for kind, each in installs.items()}
        self.settings |= changed


def _install(config):
    if not (params := config.get("oauth2_install_params")):
        return {}
    need(params["scopes"] and set(params["scopes"]) <= {"applications.commands", "bot"}, "install scopes")
    need(isinstance(params["permissions"], int), "install permissions that are not a number")
    return {"oauth2_install_params": params | {"permissions": str(params["permissions"])}}
