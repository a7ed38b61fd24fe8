"""The deck as emojis, made to be read at 22 pixels."""

from cogs.screens.art.canvas import Canvas, png
from cogs.screens.art.colours import GOLD, PAPER, PURPLE, Colour, blend, ink_of
from cogs.screens.art.shapes import jester_cap, suit_shapes
from game.cards import JOKER, RANK_NAMES, Card

# Raise it when the emojis' look changes. Those of older versions are never deleted: old messages show them.
ART_VERSION = 2
_SIZE = 128


def differs_in_two_colours(card: Card) -> bool:
    return card is not JOKER and ink_of(card.suit, two_colours=True) != ink_of(card.suit)


def card_emoji(card: Card, two_colours: bool = False) -> bytes:
    canvas = Canvas(_SIZE, _SIZE, None)
    if card is JOKER:
        _blank(canvas, GOLD, PURPLE)
        canvas.shape(jester_cap(), (64, 63), 98, GOLD)
    else:
        ink = ink_of(card.suit, two_colours)
        _blank(canvas, blend(PAPER, ink, 0.7), PAPER)
        # In opposite corners, the rank and the suit can each be about half the card high.
        centre, size, width = ((43, 39), 78, 62) if card.rank == 10 else ((36, 43), 90, 46)
        canvas.squeezed_text(RANK_NAMES[card.rank], centre, size, width, ink)
        canvas.shape(suit_shapes()[card.suit], (89, 91), 56, ink)
    return png(canvas.finished())


def _blank(canvas: Canvas, edge: Colour, face: Colour) -> None:
    canvas.box((2, 0, 126, 128), 18, edge)
    canvas.box((6, 4, 122, 124), 14, face)
