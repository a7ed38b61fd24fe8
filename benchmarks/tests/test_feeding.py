"""Hard's choice to give the next seat its last card, judged by playing both moves out."""

from random import Random

import pytest

from benchmarks.playouts import lead, redealt
from game.actions import Discard
from game.cards import parse_card
from game.computer import hard, normal
from game.view import seat_view
from tests.game.test_computer import discard, to_discard


@pytest.mark.parametrize(
    ("hand", "feeds"),
    [
        ("AS QS QH QD JD JS 10S 10C 9H 9D 8C", False),
        ("AS QS QH QD JD JS 10S 5C 4H 3D 8C", False),
        ("AS 2H 3D 4C 5S 6H 7D 8C 9S JH QD", True),  # Cheap and hopeless: the others have more to lose.
    ],
)
def test_hard_lets_the_next_seat_go_out_only_where_play_outs_say_that_it_pays(hand, feeds):
    table, ace = "AH AD AC|KS KH KD", parse_card("AS")
    assert discard(to_discard(hand, None, "3S", None, table=table, owners=(2, 2))) is ace
    state = to_discard(hand, "3S", None, None, table=table, owners=(1, 1))
    assert (discard(state) is ace) == feeds
    other = min(
        (each for each in hard.discards(seat_view(state, 0)) if each.card is not ace), key=lambda o: o.cost
    )

    def gain(card):
        deals = [(redealt(state, 0, Random(seed)), str(seed)) for seed in range(40)]
        return sum(lead(deal, 0, Discard(card), [normal.play] * 4, seed) for deal, seed in deals)

    assert (gain(ace) > gain(other.card)) == feeds
