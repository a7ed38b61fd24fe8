import hashlib
import hmac
import re
from collections import Counter
from functools import cache
from random import Random

import pytest

from game import commands as do
from game.actions import DRAW, PASS, STEAL, UNDO, Discard
from game.cards import DECK
from game.computer import Level, choose
from game.records import record, replay
from game.round.shuffle import Key, Shuffle
from game.rules import Contract, Goal, Rules
from game.table.people import Person
from game.table.seats import Preferences
from game.table.table import Status
from game.view import seat_view
from tests.kit.positions import random_rules
from tests.kit.recorded import Game

EVERYTHING = Rules((2, 3, 5, 6), 3, None, True, True, True)


@cache
def sample():
    game = Game(3, EVERYTHING, people=3, computers=3)
    return record.write(game.play(game.dither))


def wrong(text):
    with pytest.raises(record.BadRecord) as caught:
        replay.verify(text)
    return str(caught.value)


def test_the_documented_method_gives_the_cards_of_every_deal_and_reshuffle():
    """Written from docs/records.md, with none of the product's code."""
    game = Game(1, Rules((1,), contracts=(Contract(Goal(0, 3, 5), 14),)), people=4)
    while game.table.dealt.turns < 110:  # Nobody keeps a card, so the stock runs out twice.
        seat = game.table.dealt.turn
        game.move(seat, DRAW)
        game.move(seat, Discard(game.table.dealt.fresh[seat][0]))
        game.wait()
    text = record.write(game.play())
    secret, salt, commitment = (
        re.search(f"(?m)^{name} (.*)", text)[1] for name in ("secret", "salt", "commitment")
    )

    def number(label):
        return int(hmac.new(bytes.fromhex(secret), f"{salt} {label}".encode(), "sha256").hexdigest(), 16)

    def shuffled(cards, serial):
        return [
            cards[place] for place in sorted(range(len(cards)), key=lambda at: number(f"1 {serial} {at}"))
        ]

    ranks = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
    pack = shuffled(([rank + suit for suit in "SHCD" for rank in ranks] + ["JK"] * 2) * 2, 0)
    assert hashlib.sha256(bytes.fromhex(secret)).hexdigest()[:32] == commitment
    assert f"dealer {number('dealer') % 4 + 1}" in text
    assert [sorted(hand.split()) for hand in re.findall("holds (.*)", text)] == [
        sorted(pack[seat:56:4]) for seat in range(4)
    ]
    pile, stock, reshuffles = [pack[56]], pack[57:], 0
    for words in map(str.split, text.partition("upcard")[2].splitlines()[1:]):
        if words == ["reshuffle"]:
            reshuffles += 1
            stock, pile = shuffled(pile[:-1], reshuffles), pile[-1:]
        elif words[1:2] in (["takes"], ["steals"]):
            assert pile.pop() == words[2]
        elif words[1:2] == ["discards"]:
            pile.append(words[2])
        if words[1:2] in (["draws"], ["steals"]):
            assert stock.pop() == words[-1]
    assert reshuffles > 1


def test_the_shuffle_is_even_and_depends_on_both_the_secret_and_the_salt():
    def order(secret, salt, cards=DECK):
        Shuffle(Key(bytes([secret]) * 32, salt), 1).shuffle(cards := list(cards))
        return tuple(cards)

    assert len({order(1, 1), order(1, 2), order(2, 1)}) == 3
    counts = Counter(order(1, salt, DECK[:4]) for salt in range(12_000))
    assert len(counts) == 24
    assert sum((count - 500) ** 2 / 500 for count in counts.values()) < 49.7  # Chi-squared, at p = 0.001.


@pytest.mark.parametrize("seed", range(12))
def test_any_game_plays_again_to_the_same_hands_and_melds(seed):
    rng = Random(seed)
    game = Game(seed, random_rules(rng, 3), people := rng.randint(2, 5), rng.randint(0, 8 - people))
    table = game.play(game.dither)
    found = replay.verify(record.write(table))
    assert (found.totals, found.finished) == (table.totals(), True)
    for index, sheet in enumerate(table.sheets):
        last = replay.play_round(found.record, index).last
        assert (tuple(last.hands), last.melds, tuple(last.steals)) == (sheet.hands, sheet.melds, sheet.steals)


def test_a_game_that_is_ended_at_any_moment_verifies_and_one_that_runs_has_no_text():
    game, held = Game(5, Rules((1, 2)), people=3), 0
    while game.table.is_open:
        assert record.write(game.table) is None
        if game.rng.random() < 0.1:
            held += bool(game.table.dealt.held)
            ended = game.table.copy()
            ended.status = Status.ENDED
            found = replay.verify(record.write(ended))
            assert (found.totals, found.finished) == (ended.totals(), False)
        game.dither()
    assert held


def test_clicking_to_and_fro_does_not_grow_the_record():
    game = Game(2)
    game.play(until=lambda table: table.dealt.checkpoints and table.dealt.upcard)
    state, before = game.table.dealt, game.table.recording.text
    for _ in range(5):
        game.move(state.turn, UNDO)
        assert "lays" not in game.table.recording.text.rpartition("discards")[2]
        game.move(state.turn, choose(seat_view(game.table.dealt, state.turn), Level.EASY, game.rng))
    assert sorted(game.table.recording.text.splitlines()) == sorted(before.splitlines())
    game = Game(2)
    seat = (game.table.dealt.turn + 1) % 4
    for answer in (STEAL, PASS) * 5:
        game.move(seat, answer)
    assert game.table.recording.text.partition("upcard")[2].splitlines()[1:] == [
        f"{seat + 1} passes on {game.table.dealt.upcard}"
    ]


def test_a_record_names_nobody():
    game = Game(4, Rules((1,)), people=2, computers=1)
    game.say(1, do.OfferSeat(Person(987654, "heir")))
    game.say(987654, do.Join(Preferences()))
    text = record.write(game.play())
    assert "1 goes to player 2" in text
    assert not re.search(r"987654|heir|player\d", text)
    assert replay.verify(text).finished


def test_every_changed_card_is_found_on_its_own_line():
    lines, rng = sample().splitlines(), Random(1)
    verbs = {
        " ".join(line.split()[1:3]) if " lays " in line else line.split()[1] for line in lines if " " in line
    }
    assert verbs >= {
        "draws",
        "takes",
        "steals",
        "claims",
        "passes",
        "lays down",
        "lays off",
        "melds",
        "swaps",
    }
    fixed = [
        at for at, line in enumerate(lines) if re.match(r"upcard|\d (holds|draws|takes|steals|claims)", line)
    ]
    for at in rng.sample(fixed, 40):
        changed = re.sub(
            r"(10|[2-9AJQK])[SHCD]|JK", lambda c: "2H" if c[0] == "2S" else "2S", lines[at], count=1
        )
        assert wrong("\n".join([*lines[:at], changed, *lines[at + 1 :]])).startswith(f"line {at + 1}, ")


def test_no_move_can_be_left_out():
    lines = sample().splitlines()
    moves = [at for at, line in enumerate(lines) if line and not re.match(r"#|\d (claims|passes)", line)]
    for at in [*Random(2).sample(moves, 40), *moves[:8], *moves[-3:]]:
        assert wrong("\n".join([*lines[:at], *lines[at + 1 :]]))


@pytest.mark.parametrize(
    ("pattern", "replacement", "problem"),
    [
        (r"secret ..", "secret 00", "does not match the commitment"),
        (r"salt ", "salt 1", "the shuffle and the rules give"),
        (r"salt \d+", "salt " + "9" * 5000, "expected the word salt"),
        (r"rules \S+", "rules H1-000", "mistyped"),
        (r"seats \d", "seats 9", "2 to 8"),
        (r"record 1", "record 2", "reads only version 1"),
        (r"scores (\d+)", r"scores 1\1", "give 'scores "),
        (r"totals (\d+)", r"totals 1\1", "give 'totals "),
        (r"finished", "ended early", "give 'finished'"),
        (r"finished", "finished\n1 draws 2S", "nothing may follow"),
        (r"(?s)round 6.*totals", "totals", "round 6 is missing"),
        (r"(?s)totals.*", "", "cut short before its totals"),
        (r"(?s)\nsecret.*", "", "cut short before its secret"),
        (r"\d discards", "8 discards", "there is no seat"),
        (r"(\d) discards \w+", r"\1 discards 11H", "is not a card"),
        (r"(\d) holds", r"\1 holds" + " AS" * 150 + " ?", "the shuffle and the rules give"),
        (r"(\d) draws", r"\1 juggles", "not a move"),
        (r"(\d) draws \w+", r"\1 discards 2S", "draw first"),
        (r"lays down [^,]+", "lays down JK JK JK", "rules do not allow"),
        (r"lays off (\w+) on \d+", r"lays off \1 on 0", "no such meld"),
        (r"(?s).*", "", "it is not a record"),
    ],
)
def test_the_first_wrong_thing_is_named(pattern, replacement, problem):
    assert problem in wrong(re.sub(pattern, replacement, sample(), count=1))


def test_garbled_records_are_refused_or_verified_but_never_crash():
    game, rng = Game(6, Rules((2,), further_melds=True), people=3), Random(3)
    words, refused = re.split("( |\n)", re.sub("#.*\n", "", record.write(game.play()))), 0
    for _ in range(300):
        garbled = words.copy()
        garbled[rng.randrange(len(words))] = rng.choice([*words, "", "*", ",", "\x00", "٣", "\n"])
        try:
            replay.verify("".join(garbled))
        except record.BadRecord as error:
            refused += str(error).isascii()
    assert refused > 200
