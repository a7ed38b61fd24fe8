"""Whether any deal can meet a round. `Rules` holds those that none can, since some have been stored.

A goal that fits in a hand can always be dealt. But a whole hand needs melds with room for every card
that was dealt: the draw makes up for the discard, and steals only add cards.
"""

from dataclasses import replace
from typing import NamedTuple

from game.cards import DECK, HIGH_ACE, JOKER, SUITS
from game.melds import SET_JOKERS
from game.refusal import Refusal
from game.rules import MIN_SEATS, Rules


class Shortfall(NamedTuple):
    """A round whose melds cannot hold the hand. That only happens to a goal of one set."""

    number: int
    dealt: int
    most: int
    decks: int

    def refusal(self, code: str) -> Refusal:
        return Refusal(code, **self._asdict())


def beyond_reach(rules: Rules, seats: int = MIN_SEATS) -> list[Shortfall]:
    """Among the rounds that are played. The smallest table has the smallest pack."""
    found = []
    for number in rules.rounds:
        if (goal := rules.goal(number)).whole_hand:
            pack = rules.pack(seats, number)
            jokers = pack.count(JOKER)
            decks = (len(pack) - jokers) // len(DECK)
            most = goal.runs * HIGH_ACE + goal.sets * decks * len(SUITS) + min(jokers, goal.sets * SET_JOKERS)
            if most < (dealt := rules.hand_size(number)):
                found.append(Shortfall(number, dealt, most, decks))
    return found


def check_change(before: Rules, after: Rules) -> None:
    """Refuse a round that is newly beyond reach. Stored rules can thus be mended one round at a time."""
    known = [before.contracts[each.number - 1] for each in beyond_reach(before)]
    for each in beyond_reach(after):
        if (contract := after.contracts[each.number - 1]) not in known:
            raise each.refusal("beyond-reach")
        known.remove(contract)


def mended(rules: Rules) -> Rules:
    """With just so few cards dealt that every round can be met."""
    contracts = list(rules.contracts)
    for each in beyond_reach(rules):
        contracts[each.number - 1] = replace(contracts[each.number - 1], cards=each.most)
    return replace(rules, contracts=tuple(contracts))
