"""Components V2 as plain data, which is cheap to build and can be compared with what was last sent."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, TypeVar

Block = dict[str, Any]
T = TypeVar("T")

MAX_COMPONENTS = 40
MAX_TEXT = 4000
MAX_OPTIONS = 25
MAX_ALT = 1024
MAX_LABEL = 80
ROW_BUTTONS = 5
NOTICE_ROOM = 500
_TEXT_CHANNELS = 0, 5  # Plain ones, and those for announcements.

FELT, GOLD, GREY = 0x1E7A4C, 0xE5B53A, 0x80848E


class Kind:
    ROW = 1
    BUTTON = 2
    SELECT = 3
    TEXT_INPUT = 4
    ROLE_SELECT = 6
    CHANNEL_SELECT = 8
    TEXT = 10
    GALLERY = 12
    FILE = 13
    SEPARATOR = 14
    CONTAINER = 17
    LABEL = 18


class Style:
    BLUE = 1  # The main way on.
    GREY = 2
    GREEN = 3  # Hint would advise this.
    RED = 4  # It cannot be undone.


class Upload(NamedTuple):
    """A file that is made, off the event loop, only when it has to be sent."""

    name: str
    make: Callable[..., bytes]
    args: tuple[Any, ...]


class Screen(NamedTuple):
    """One message."""

    blocks: list[Block]
    upload: Upload | None = None
    # `mentions` or a `role` makes it a ping: plain text and rows, never edited, and not silent.
    mentions: tuple[int, ...] = ()
    role: int | None = None
    mid_choice: bool = False  # The reader may be in the middle of choosing something.
    read_aloud: bool = False
    more_uploads: tuple[Upload, ...] = ()

    @property
    def uploads(self) -> tuple[Upload, ...]:
        return (self.upload, *self.more_uploads) if self.upload else self.more_uploads

    def with_notice(self, notice: str) -> "Screen":
        """It goes above the controls, so that they do not move under a finger. Read aloud, it comes first."""

        def noted(blocks: list[Block]) -> list[Block]:
            if blocks[0]["type"] == Kind.CONTAINER:
                return [{**blocks[0], "components": noted(blocks[0]["components"])}, *blocks[1:]]
            at = next((i for i, block in enumerate(blocks) if block["type"] == Kind.ROW), len(blocks))
            at = 0 if self.read_aloud else at
            return [*blocks[:at], text(notice), *blocks[at:]]

        return self._replace(blocks=noted(self.blocks))

    def with_row(self, buttons: Block) -> "Screen":
        return self._replace(blocks=[*self.blocks, buttons]) if buttons else self

    @property
    def tall(self) -> bool:
        """Whether it is more than a line of text."""
        return [block["type"] for block in self.blocks] != [Kind.TEXT]

    def fits(self) -> bool:
        """Whether Discord would take it, with room to spare for a notice."""
        blocks = walk(self.blocks)
        content = "".join([block["content"] for block in blocks if "content" in block])
        return len(blocks) < MAX_COMPONENTS and text_length(content) <= MAX_TEXT - NOTICE_ROOM


class Form(NamedTuple):
    """A modal. Its submission goes to the handler of `control`."""

    title: str
    control: str
    fields: list[Block]


def walk(blocks: Iterable[Block]) -> list[Block]:
    """The blocks and all that they contain, in reading order."""
    found = []
    for block in blocks:
        found.append(block)
        if "components" in block:
            found += walk(block["components"])
    return found


def text_length(content: str) -> int:
    """In UTF-16 units, the strictest way that Discord could count."""
    return len(content.encode("utf-16-le")) // 2


def chunks(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def box(colour: int, *blocks: Block | None) -> list[Block]:
    return [{"type": Kind.CONTAINER, "accent_color": colour, "components": [each for each in blocks if each]}]


def text(*lines: str | None) -> Block:
    """The lines that are not empty, or an empty block, which `box` drops."""
    content = "\n".join([line for line in lines if line])
    return {"type": Kind.TEXT, "content": content} if content else {}


def small(line: str) -> str:
    return line and f"-# {line}"


def divider() -> Block:
    return {"type": Kind.SEPARATOR, "divider": True, "spacing": 1}


def button(
    label: str, control: str, style: int = Style.GREY, emoji: Block | None = None, *, live: object = True
) -> Block:
    """One that is not `live` is disabled, and keeps the others in their places."""
    block: Block = {"type": Kind.BUTTON, "style": style, "label": label, "custom_id": control}
    if emoji:
        block["emoji"] = emoji
    if not live:
        block.update(disabled=True, style=Style.GREY)
    return block


def row(*buttons: Block | None) -> Block:
    present = [each for each in buttons if each]
    return {"type": Kind.ROW, "components": present} if present else {}


def option(label: str, value: object, chosen: bool = False, emoji: Block | None = None) -> Block:
    block: Block = {"label": label, "value": str(value), "default": chosen}
    if emoji:
        block["emoji"] = emoji
    return block


def select(placeholder: str, control: str, options: Sequence[Block], least: int = 1, most: int = 1) -> Block:
    return row(
        {
            "type": Kind.SELECT,
            "custom_id": control,
            "placeholder": placeholder,
            "options": list(options),
            "min_values": min(least, len(options)),
            "max_values": min(most, len(options)),
        }
    )


def choice_field(label: str, name: str, options: Sequence[Block]) -> Block:
    return {"type": Kind.LABEL, "label": label, "component": select(label, name, options)["components"][0]}


def text_field(label: str, name: str, placeholder: str, longest: int) -> Block:
    field = {"type": Kind.TEXT_INPUT, "custom_id": name, "style": 1, "placeholder": placeholder}
    return {"type": Kind.LABEL, "label": label, "component": field | {"max_length": longest}}


def role_select(placeholder: str, control: str, chosen: int | None) -> Block:
    block: Block = {
        "type": Kind.ROLE_SELECT,
        "custom_id": control,
        "placeholder": placeholder,
        "min_values": 0,
    }
    return row(block | ({"default_values": [{"id": str(chosen), "type": "role"}]} if chosen else {}))


def channel_select(placeholder: str, control: str, chosen: int | None) -> Block:
    block: Block = {
        "type": Kind.CHANNEL_SELECT,
        "custom_id": control,
        "placeholder": placeholder,
        "channel_types": list(_TEXT_CHANNELS),
        "min_values": 0,
    }
    return row(block | ({"default_values": [{"id": str(chosen), "type": "channel"}]} if chosen else {}))


def picture(upload: Upload, alt: str) -> Block:
    while text_length(alt) > MAX_ALT:
        alt = alt[: min(len(alt) - 20, MAX_ALT - 1)] + "…"
    return {
        "type": Kind.GALLERY,
        "items": [{"media": {"url": f"attachment://{upload.name}"}, "description": alt}],
    }


def download(upload: Upload) -> Block:
    return {"type": Kind.FILE, "file": {"url": f"attachment://{upload.name}"}}


def notice(message: str) -> Screen:
    return Screen([text(message)])
