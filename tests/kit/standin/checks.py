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
    TEXT_INPUT = 4
    ROLE_SELECT = 6
    CHANNEL_SELECT = 8
    SECTION = 9
    TEXT = 10
    GALLERY = 12
    FILE = 13
    SEPARATOR = 14
    CONTAINER = 17
    LABEL = 18


_IN_CONTAINER = {Part.ROW, Part.SECTION, Part.TEXT, Part.GALLERY, Part.FILE, Part.SEPARATOR}
_SELECTS = {Part.SELECT, Part.ROLE_SELECT, Part.CHANNEL_SELECT}
_ARCHIVE_MINUTES = (None, 60, 1440, 4320, 10080)


def need(condition, complaint):
    if not condition:
        raise Invalid(complaint)


def walk(components):
    for part in components:
        yield part
        yield from walk(
            [*part.get("components", []), *filter(None, map(part.get, ("accessory", "component")))]
        )


def sized(text, most, what):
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
            sized(text, 100, f"the description of {each['name']}")
        need(len(choices := each.get("choices", [])) <= 25, "over 25 choices")
        for choice in choices:
            for name in (choice["name"], *choice.get("name_localizations", {}).values()):
                sized(name, 100, "a choice's name")
        check_commands(each.get("options", []))


def check_thread(body, types):
    sized(body.get("name"), 100, "a thread's name")
    need(body.get("type") in types, f"a thread of type {body.get('type')}")
    need(body.get("auto_archive_duration") in _ARCHIVE_MINUTES, "a thread's time to archive")


def check_modal(body, emojis):
    sized(body.get("custom_id"), 100, "custom_id")
    sized(body.get("title"), 45, "a modal's title")
    types = [each["type"] for each in body.get("components", [])]
    need(1 <= len(types) <= 5 and set(types) <= {Part.LABEL, Part.TEXT}, f"a modal of {types}")
    _check_parts(body["components"], emojis)


def check_message(body, emojis, *, v2):
    content, components = body.get("content") or "", body.get("components", [])
    if v2:
        need(components, "an empty message")
        need({each["type"] for each in components} <= {*_IN_CONTAINER, Part.CONTAINER}, "a part out of place")
        need(not content and not body.get("embeds"), "content beside Components V2")
    else:
        need(content or components, "an empty message")
        need(len(content) <= 2000, "over 2000 characters")
        need(len(components) <= 5, "over 5 rows")
        need(all(each["type"] == Part.ROW for each in components), "Components V2 without their flag")
    # Discord would accept it, and ping whoever is named.
    need("allowed_mentions" in body, "no allowed_mentions")
    need(len(str(body.get("nonce", ""))) <= 25, "a nonce over 25 characters")
    for kind in ("users", "roles"):
        ids = body["allowed_mentions"].get(kind) or []
        need(
            len(set(ids)) == len(ids) <= 100 and all(str(id).isdigit() for id in ids),
            f"the {kind} to mention",
        )
    need(len(body.get("attachments", [])) <= 10, "over 10 attachments")
    for each in body.get("attachments", []):
        sized(each.get("filename", "-"), 1024, "a file's name")
    _check_parts(components, emojis)


def _check_parts(components, emojis):
    parts = list(walk(components))
    need(len(parts) <= 40, f"{len(parts)} components")
    need(sum(len(part.get("content", "")) for part in parts) <= 4000, "over 4000 characters")
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    need(len(ids) == len(set(ids)), "a custom_id twice")
    for part in parts:
        _check_part(part)
        for each in (part, *part.get("options", [])):
            if "emoji" in each:
                sized(each["emoji"].get("name"), 32, "an emoji's name")
            if id := each.get("emoji", {}).get("id"):
                need(any(emoji["id"] == str(id) for emoji in emojis), "an unknown emoji")


def _check_part(part):
    inner = [each["type"] for each in part.get("components", [])]
    match part["type"]:
        case Part.ROW:
            buttons = len(inner) <= 5 and set(inner) == {Part.BUTTON}
            need(buttons or (len(inner) == 1 and inner[0] in _SELECTS), f"a row of {inner}")
        case Part.CONTAINER:
            need(inner and set(inner) <= _IN_CONTAINER, f"a container of {inner}")
            need(0 <= (part.get("accent_color") or 0) < 1 << 24, "a container's colour")
        case Part.BUTTON:
            sized(part["custom_id"], 100, "custom_id")
            need(part.get("style") in range(1, 5), "the style of a button with a custom_id")
            need(part.get("label") or part.get("emoji"), "a blank button")
            sized(part.get("label") or "-", 80, "label")
        case Part.ROLE_SELECT:
            _check_choosing(part, 25, len(defaults := part.get("default_values", [])))
            need(
                all(each["type"] == "role" and str(each["id"]).isdigit() for each in defaults),
                "a default role",
            )
        case Part.CHANNEL_SELECT:
            _check_choosing(part, 25, len(defaults := part.get("default_values", [])))
            need(
                all(each["type"] == "channel" and str(each["id"]).isdigit() for each in defaults),
                "a default channel",
            )
        case Part.LABEL:
            sized(part["label"], 45, "an input's label")
            need(part["component"]["type"] in {*_SELECTS, Part.TEXT_INPUT}, "a label on no input")
        case Part.TEXT_INPUT:
            sized(part["custom_id"], 100, "custom_id")
            sized(part.get("placeholder") or "-", 100, "placeholder")
            need(part.get("style") in (1, 2) and 1 <= part.get("max_length", 1) <= 4000, "a text input")
        case Part.SEPARATOR:
            need(part.get("spacing", 1) in (1, 2), "a separator's spacing")
        case Part.FILE:
            need(part["file"]["url"].startswith("attachment://"), "a file that is not attached")
        case Part.SELECT:
            _check_select(part)
        case Part.TEXT:
            sized(part["content"].strip(), 4000, "text")
        case Part.GALLERY:
            need(1 <= len(part["items"]) <= 10, f"a gallery of {len(part['items'])}")
            for item in part["items"]:
                if item.get("description") is not None:
                    sized(item["description"], 1024, "alt text")


def _check_choosing(part, offered, defaults):
    least, most = part.get("min_values", 1), part.get("max_values", 1)
    sized(part["custom_id"], 100, "custom_id")
    sized(part.get("placeholder") or "-", 150, "placeholder")
    need(most and 0 <= least <= most <= offered <= 25, f"{least} to {most} of {offered} options")
    need(defaults <= most, "too many defaults")


def _check_select(part):
    options = part["options"]
    _check_choosing(part, len(options), sum(bool(each.get("default")) for each in options))
    need(len({each["value"] for each in options}) == len(options), "an option's value twice")
    for each in options:
        sized(each["label"], 100, "option label")
        sized(each["value"], 100, "option value")
        sized(each.get("description") or "-", 100, "option description")
