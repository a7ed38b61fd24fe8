"""The app's icon. Discord crops it to a circle, and shows it as small as 16 pixels."""

from cogs.screens.art.canvas import Canvas, png
from cogs.screens.art.colours import FELT, GOLD, HEARTS, PAPER, PURPLE, RAIL
from cogs.screens.art.shapes import jester_cap, suit_shapes

_SIZE = 512


def app_icon() -> bytes:
    canvas = Canvas(_SIZE, _SIZE, FELT, zoom=2)
    canvas.box((84, 104, 294, 384), 26, PAPER)
    canvas.text("H", (140, 174), 104, HEARTS)
    canvas.shape(suit_shapes()[1], (140, 272), 76, HEARTS)
    canvas.box((194, 122, 428, 418), 32, RAIL)
    canvas.box((200, 128, 422, 412), 26, GOLD)
    canvas.box((210, 138, 412, 402), 18, PURPLE)
    canvas.shape(jester_cap(), (311, 268), 170, GOLD)
    return png(canvas.finished())
