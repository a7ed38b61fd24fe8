"""What Discord's documentation demands of a payload. Written apart from the bot's own checks."""

import base64
import re
from enum import IntEnum

from tests.kit.standin.answers import Invalid

FILE_BYTES = 10 << 20


class Part(IntEnum):
    ROW = 1
    BUTTON = 2
    SELECT = 3
    SECTION = 9
    TEXT = 10
    GALLERY = 12
    FILE = 13
    SEPARATOR = 14
    CONTAINER = 17


_IN_CONTAINER = {Part.ROW, Part.SECTION, Part.TEXT, Part.GALLERY, Part.FILE, Part.SEPARATOR}


def need(condition, complaint):
    if not condition:
        raise Invalid(complaint)


def walk(components):
    for part in components:
        yield part
        yield from walk([*part.get("components", []), *filter(None, [part.get("accessory")])])


def _sized(text, most, what):
    need(isinstance(text, str) and 1 <= len(text) <= most, f"{what}: {text!r:.60}")


def check_file(name, data):
    need(0 < len(data) <= FILE_BYTES, f"a file of {len(data)} bytes")
    whole_png = data.startswith(b"\x89PNG\r\n\x1a\n") and data[-8:-4] == b"IEND"
    need(whole_png or not name.endswith(".png"), "a broken PNG")


def check_emoji(body, emojis):
    head, _, data = body["image"].partition(",")
    need(head == "data:image/png;base64", "an emoji's type")
    check_file("emoji.png", image := base64.b64decode(data))
    need(len(image) <= 256 << 10, "an emoji over 256 KiB")
    need(re.fullmatch(r"\w{2,32}", body["name"], re.ASCII), "an emoji's name")
    need(all(each["name"] != body["name"] for each in emojis), "an emoji's name is taken")


def check_commands(options):
    need(len(options) <= 25, "over 25 options")
    for each in options:
        for name in (each["name"], *each.get("name_localizations", {}).values()):
            need(re.fullmatch(r"[-\w]{1,32}", name) and name == name.lower(), f"the name {name}")
        for text in (each["description"], *each.get("description_localizations", {}).values()):
            _sized(text, 100, f"the description of {each['name']}")
        check_commands(each.get("options", []))


def check_message(body, emojis, *, v2):
    content, components = body.get("content") or "", body.get("components", [])
    if v2:
        need(components, "an empty message")
        need(not content and not body.get("embeds"), "content beside Components V2")
    else:
        need(content or components, "an empty message")
        need(len(content) <= 2000, "over 2000 characters")
        need(len(components) <= 5, "over 5 rows")
        need(all(each["type"] == Part.ROW for each in components), "Components V2 without their flag")
    # Discord would accept it, and ping whoever is named.
    need("allowed_mentions" in body, "no allowed_mentions")
    need(len(str(body.get("nonce", ""))) <= 25, "a nonce over 25 characters")

    parts = list(walk(components))
    need(len(parts) <= 40, f"{len(parts)} components")
    need(sum(len(part.get("content", "")) for part in parts) <= 4000, "over 4000 characters")
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    need(len(ids) == len(set(ids)), "a custom_id twice")
    for part in parts:
        _check_part(part)
        for each in (part, *part.get("options", [])):
            if id := each.get("emoji", {}).get("id"):
                need(any(emoji["id"] == str(id) for emoji in emojis), "an unknown emoji")


def _check_part(part):
    inner = [each["type"] for each in part.get("components", [])]
    match part["type"]:
        case Part.ROW:
            buttons = len(inner) <= 5 and set(inner) == {Part.BUTTON}
            need(buttons or inner == [Part.SELECT], f"a row of {inner}")
        case Part.CONTAINER:
            need(inner and set(inner) <= _IN_CONTAINER, f"a container of {inner}")
        case Part.BUTTON:
            _sized(part["custom_id"], 100, "custom_id")
            _sized(part.get("label", "-"), 80, "label")
        case Part.SELECT:
            _check_select(part)
        case Part.TEXT:
            _sized(part["content"].strip(), 4000, "text")
        case Part.GALLERY:
            for item in part["items"]:
                _sized(item.get("description") or "-", 1024, "alt text")


def _check_select(part):
    options, least, most = part["options"], part.get("min_values", 1), part.get("max_values", 1)
    _sized(part["custom_id"], 100, "custom_id")
    _sized(part.get("placeholder", "-"), 150, "placeholder")
    need(most and 0 <= least <= most <= len(options) <= 25, f"{least} to {most} of {len(options)} options")
    need(len({each["value"] for each in options}) == len(options), "an option's value twice")
    need(sum(bool(each.get("default")) for each in options) <= most, "too many defaults")
    for each in options:
        _sized(each["label"], 100, "option label")
        _sized(each["value"], 100, "option value")
