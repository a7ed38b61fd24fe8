"""Checks every fact of a named mistake against the cards themselves, by brute force.

It shares no code with the explainer, the computer players or the search.
"""

from collections import Counter
from functools import cache, lru_cache
from itertools import permutations

from game.actions import DRAW, PASS, STEAL, TAKE, Discard, LayDown, LayOff
from game.cards import JOKER
from tests.game import brute_force
from tests.game.brute_force import CARD, can_lay_down, grown, is_meld, is_run, is_set, leftovers, less

NATURALS = sorted(set(CARD.values()))
OF_THE_GOAL = {
    *("gave-needed", "meets-goal", "nearer", "more-help", "better-trade", "lengthens", "no-lay-down"),
    *("dear-spare", "dear-far", "took-no-nearer", "stole-no-nearer", "stole-far", "stole-to-place"),
    "dear-slim",
}
PICKED_UP = {"took": TAKE, "stole": STEAL}


@lru_cache(maxsize=20_000)
def _lacking(hand, goal):
    return brute_force.lacking(list(hand), goal)


@cache
def _is_row(cards):
    orders = permutations(cards)
    return any(is_run(order, min(cards).suit, low) for order in orders for low in range(1, 13))


def takes(meld, card):
    """The longer melds that the card makes of this one."""
    ends = (False,) if meld.suit is None else (False, True)
    return [longer for low in ends if (longer := grown(meld, card, low))]


def picked_up(state, seat):
    """What everyone has seen this seat take and not part with."""
    held = Counter()
    for did, who, cards in state.events:
        if who == seat and did in ("took", "stole"):
            held += Counter(cards)
        elif who == seat and did in ("discarded", "laid-down", "melded", "laid-off", "swapped"):
            held = held - Counter(cards) + Counter([JOKER] * (did == "swapped"))
    assert held <= Counter(state.hands[seat])
    return held


def check(state, seat, mistake):
    """Raises AssertionError unless all that the mistake says is true."""
    position, why, facts = Position(state, seat, mistake), str(mistake.why), mistake.facts
    assert not (position.down and why in OF_THE_GOAL)
    assert position.other is not JOKER and facts.thrown is not JOKER
    assert PICKED_UP.get(why.partition("-")[0], mistake.did) == mistake.did
    if facts.threat:
        rival, cards = facts.threat
        drawn = state.events[-1:] == (("drew", rival, ()),)
        assert rival != seat and position.may_lay_off(rival)
        assert 1 <= cards == len(state.hands[rival]) - drawn <= 3
    getattr(position, why.replace("-", "_"))(facts)


class Position:
    """Has a method for each kind of reason."""

    def __init__(self, state, seat, mistake):
        self.state, self.seat, self.did, self.better = state, seat, mistake.did, mistake.better
        self.hand, self.goal, self.rules = list(state.hands[seat]), state.goal, state.rules
        self.down, self.threw = seat in state.owners, isinstance(self.did, Discard)
        self.card = self.did.card if self.threw else state.discards[-1]
        self.other = self.better.card if isinstance(self.better, Discard) else None
        # The hand without the card, and with it.
        self.rest = less(self.hand, [self.card]) if self.threw else self.hand
        self.kept = less(self.hand, [self.other]) if self.other else [*self.rest, self.card]
        self.unseen = Counter(state.stock)
        for each, hand in enumerate(state.hands):
            if each != seat:
                self.unseen += Counter(hand) - picked_up(state, each)

    def may_lay_off(self, seat):
        return not self.goal.whole_hand and (seat in self.state.owners or self.rules.early_lay_off)

    def value(self, card):
        if card is JOKER or card.rank == 1:
            return 25 if card is JOKER else 15
        return 10 if card.rank >= 10 else card.rank if self.rules.face_value else 5

    def average(self):
        return sum(self.value(card) for card in self.unseen.elements()) / self.unseen.total()

    def live(self, cards):
        return sum(self.unseen[card] for card in set(cards))

    def lacks(self, hand):
        return _lacking(tuple(sorted(hand)), self.goal)

    def helping(self, hand):
        return {card for card in self.unseen if self.lacks([*hand, card]) < self.lacks(hand)}

    def thirds(self, card, partners, rest):
        """A run has no use for a card that the hand holds already."""
        further = self.down and self.rules.further_melds
        return {
            third
            for partner in partners
            for third in NATURALS
            if JOKER not in (card, partner)
            if ((self.goal.sets or further) and is_set([card, partner, third]))
            or (
                (self.goal.runs or further)
                and not {card, third} & {*rest}
                and card.suit == partner.suit == third.suit
                and _is_row((card, partner, third))
            )
        }

    def own(self, melds, hand):
        """The melds are finished ones that the hand holds side by side. Returns the cards that are left."""
        assert not (melds and self.down)
        for meld in melds:
            assert is_meld(meld)
            assert self.goal.sets if meld.suit is None else self.goal.runs
            assert meld.suit is None or len(meld.cards) >= self.goal.run_size
        left = less(hand, [card for meld in melds for card in meld.cards])
        assert left is not None
        return left

    def place(self, facts):
        """The meld that is named, and the cards that are free to go on it."""
        assert not self.goal.whole_hand and self.did not in (TAKE, STEAL)
        assert len(facts.melds) == (not facts.own)
        if facts.own:
            return facts.own, self.own([facts.own], self.rest)
        return self.state.melds[facts.melds[0]], self.rest

    def fitting(self, facts):
        """What fits the table, or the finished melds that the reason rests on."""
        self.own(facts.finished, self.hand)
        melds = [*self.state.melds, *facts.finished]
        return {card for card in [*NATURALS, JOKER] if any(takes(meld, card) for meld in melds)}

    def only_lay_offs_matter(self, facts):
        too_few = self.may_lay_off(self.seat) and len(self.hand) < self.goal.size - 1
        return self.down or too_few or len(facts.finished) == self.goal.sets + self.goal.runs

    def laid(self):
        """The cards of the better move, which must be legal."""
        if isinstance(self.better, LayDown):
            assert not self.down and brute_force.meets_goal(self.hand, self.better.melds, self.goal)
            return [card for meld in self.better.melds for card in meld.cards]
        assert self.may_lay_off(self.seat)
        melds = list(self.state.melds)
        for card, index, low in self.better.fits:
            melds[index] = grown(melds[index], card, low)
            assert melds[index]
        cards = [fit.card for fit in self.better.fits]
        assert less(self.hand, cards) is not None
        return cards

    def goes_out(self, facts):
        if isinstance(self.better, LayOff):
            assert len(self.hand) - len(self.laid()) <= 1
            return
        assert self.better == TAKE or self.laid()
        hand, melds = (self.kept, facts.finished) if self.better == TAKE else (self.hand, self.better.melds)
        assert brute_force.meets_goal(hand, melds, self.goal) if melds else self.may_lay_off(self.seat)
        assert min(map(len, leftovers(self.own(melds, hand), [*self.state.melds, *melds]))) <= 1

    def no_lay_down(self, facts):
        assert isinstance(self.better, LayDown) and facts.points == sum(map(self.value, self.laid()))

    def no_lay_off(self, facts):
        assert facts.points == sum(map(self.value, self.laid()))
        assert set(facts.melds) == {fit.meld for fit in self.better.fits}

    def joker(self, facts):
        assert self.card is JOKER and self.did not in (TAKE, STEAL)

    def gave_needed(self, facts):
        assert self.other and self.lacks(self.kept) == facts.number < facts.against == self.lacks(self.rest)

    def meets_goal(self, facts):
        assert self.did in (DRAW, PASS) and not self.goal.whole_hand
        assert can_lay_down(self.kept, self.goal) and not can_lay_down(self.hand, self.goal)

    def nearer(self, facts):
        assert self.did in (DRAW, PASS)
        assert self.lacks(self.kept) == facts.number < facts.against == self.lacks(self.hand)
        self.would_help(facts)

    def more_help(self, facts):
        assert self.other or self.did == PASS
        self.helps_more(facts, self.kept)

    def better_trade(self, facts):
        assert self.did == DRAW and facts.thrown in self.hand
        self.helps_more(facts, less(self.kept, [facts.thrown]))

    def helps_more(self, facts, kept):
        more, fewer = self.helping(kept), self.helping(self.rest)
        assert self.lacks(kept) == self.lacks(self.rest)
        assert self.live(more) == facts.number > facts.against == self.live(fewer)
        assert set(facts.cards) == (more - fewer if fewer <= more else set())

    def dead_wait(self, facts):
        assert facts.cards and set(facts.cards) == self.thirds(self.other, self.kept, self.kept)
        assert not self.live(facts.cards)
        assert 0 < facts.number == self.live(self.thirds(self.card, self.rest, self.rest))

    def partners(self, facts):
        assert self.did not in (TAKE, STEAL) and facts.cards and less(self.rest, facts.cards) is not None
        assert all(self.live(self.thirds(self.card, [each], self.rest)) for each in facts.cards)
        assert facts.number == self.live(self.thirds(self.card, facts.cards, self.rest)) > facts.against
        assert facts.against == (
            self.live(self.thirds(self.other, self.kept, self.kept)) if self.other else 0
        )

    def lengthens(self, facts):
        self.own([facts.own], self.rest)
        assert self.goal.whole_hand and takes(facts.own, self.card)

    def makes_meld(self, facts):
        three = (self.card, *facts.cards)
        assert self.down and self.rules.further_melds and less(self.rest, facts.cards) is not None
        assert is_set(three) or _is_row(three)

    def fits(self, facts):
        assert takes(self.place(facts)[0], self.card)
        assert not (self.other and any(takes(meld, self.other) for meld in self.state.melds))

    def in_turn(self, meld, cards):
        """Whether the cards can be laid off on the meld in this order."""
        return not cards or any(self.in_turn(longer, cards[1:]) for longer in takes(meld, cards[0]))

    def fits_after(self, facts):
        meld, free = self.place(facts)
        assert facts.cards and less(free, facts.cards) is not None and not takes(meld, self.card)
        assert self.in_turn(meld, [*facts.cards, self.card])

    def nearly_fits(self, facts):
        meld, (between,) = self.place(facts)[0], facts.cards
        assert not takes(meld, self.card) and self.in_turn(meld, [between, self.card])
        assert 0 < facts.number == self.unseen[between]

    def frees_joker(self, facts):
        meld, _ = self.place(facts)
        assert self.rules.joker_swap and facts.melds and meld.suit is not None
        assert self.card in [
            CARD[meld.suit, meld.rank + at] for at, each in enumerate(meld.cards) if each is JOKER
        ]

    def opens(self, facts):
        meld, free = self.place(facts)
        assert takes(meld, self.card) and facts.cards and less(free, facts.cards) is not None
        assert () in leftovers([self.card, *facts.cards], [meld])
        assert leftovers(facts.cards, [meld]) == {tuple(sorted(facts.cards))}

    def fed_collector(self, facts):
        assert facts.seat != self.seat and facts.seat not in self.state.owners
        assert facts.cards and Counter(facts.cards) <= picked_up(self.state, facts.seat)
        for each in facts.cards:
            in_a_row = each.suit == self.card.suit and any(
                _is_row((each, self.card, one)) for one in NATURALS
            )
            assert (self.goal.sets and each.rank == self.card.rank) or (self.goal.runs and in_a_row)

    def may_fit(self, facts):
        assert not self.goal.whole_hand
        self.fed_collector(facts)

    def fed_lay_off(self, facts):
        assert facts.seat == (self.seat + 1) % len(self.state.hands) and self.may_lay_off(facts.seat)
        assert self.other and facts.number == len(self.state.hands[facts.seat]) and facts.melds
        self.fits(facts)

    def dearer(self, facts):
        assert self.value(self.other) == facts.points > facts.against == self.value(self.card)

    def dear_in_danger(self, facts):
        self.dearer(facts)
        assert facts.threat

    def dear_slim(self, facts):
        self.dear_in_danger(facts)
        self.would_help(facts)

    def would_help(self, facts):
        assert (facts.helping, facts.total) == (self.live(self.helping(self.hand)), self.unseen.total())

    def dear_spare(self, facts):
        self.dearer(facts)
        assert self.lacks(self.kept) == self.lacks(self.hand)

    def dear_stuck(self, facts):
        self.dearer(facts)
        assert self.only_lay_offs_matter(facts) and self.other not in self.fitting(facts)

    def dear_far(self, facts):
        self.dearer(facts)
        assert facts.number == self.lacks(self.hand) >= 3

    def beside_an_unseen_card(self, facts):
        assert facts.points == self.value(self.card) and abs(facts.against - self.average()) <= 0.5

    def cheap(self, facts):
        self.beside_an_unseen_card(facts)
        assert self.did == DRAW and facts.points < facts.against

    def took_dear(self, facts):
        self.beside_an_unseen_card(facts)
        assert facts.points > facts.against

    def took_no_nearer(self, facts):
        assert self.lacks(self.kept) == self.lacks(self.hand)
        assert 0 < facts.number == self.live(self.helping(self.hand)) and facts.total == self.unseen.total()

    def took_no_fit(self, facts):
        assert self.only_lay_offs_matter(facts) and self.card not in self.fitting(facts)
        assert 0 < facts.number == self.live(self.fitting(facts)) and facts.total == self.unseen.total()

    def two_more_cards(self, facts):
        assert abs(facts.points - self.value(self.card) - self.average()) <= 0.5

    def stole_no_nearer(self, facts):
        self.two_more_cards(facts)
        assert self.lacks(self.kept) == self.lacks(self.hand)

    def stole_no_fit(self, facts):
        self.two_more_cards(facts)
        assert self.only_lay_offs_matter(facts) and self.card not in self.fitting(facts)

    def stole_far(self, facts):
        self.two_more_cards(facts)
        self.would_help(facts)
        assert 0 < facts.number == self.lacks(self.kept)

    def stole_one_fit(self, facts):
        assert self.only_lay_offs_matter(facts) and self.card in self.fitting(facts)
        assert (facts.number, facts.total) == (self.live(self.fitting(facts)), self.unseen.total())
        free, melds = self.own(facts.finished, self.hand), [*self.state.melds, *facts.finished]
        before, after = (min(map(len, leftovers(hand, melds))) for hand in (free, [*free, self.card]))
        assert after == before

    def stole_to_place(self, facts):
        assert self.goal.whole_hand and (facts.number, facts.against) == (len(self.hand) + 2, len(self.hand))
