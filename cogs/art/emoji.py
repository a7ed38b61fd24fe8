"""The deck as emojis, made to be read at 22 pixels."""

from cogs.art.canvas import Canvas, png
from cogs.art.colours import GOLD, PAPER, PURPLE, SUIT_COLOURS, Colour, blend
from cogs.art.shapes import jester_cap, suit_shapes
from game.cards import JOKER, RANK_NAMES, Card

ART_VERSION = 1  # Raise it when the emojis' look changes, so that they are uploaded again.
_SIZE = 128


def card_emoji(card: Card) -> bytes:
    canvas = Canvas(_SIZE, _SIZE, None)
    if card is JOKER:
        _blank(canvas, GOLD, PURPLE)
        canvas.shape(jester_cap(), (64, 63), 98, GOLD)
    else:
        ink = SUIT_COLOURS[card.suit]
        _blank(canvas, blend(PAPER, ink, 0.55), PAPER)
        # Opposite corners let both be more than half the card high.
        canvas.squeezed_text(RANK_NAMES[card.rank], (44 if card.rank == 10 else 39, 45), 94, 64, ink)
        canvas.shape(suit_shapes()[card.suit], (88, 90), 58, ink)
    return png(canvas.finished())


def _blank(canvas: Canvas, edge: Colour, face: Colour) -> None:
    canvas.box((2, 0, 126, 128), 18, edge)
    canvas.box((6, 4, 122, 124), 14, face)
