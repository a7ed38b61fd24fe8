"""A set of rules as a short code that people can pass on. A code keeps its meaning for good.

It is one number in mixed radix, in Crockford's base 32, after `H1-` and before two check characters.
"""

import re
import unicodedata
import zlib
from collections.abc import Iterator
from contextlib import suppress

from game.rules import SEVEN_ROUNDS, SIX_ROUNDS, Contract, Goal, Impossible, Rules

LONGEST_PASTE = 4000  # A whole message, which a phone copies more easily than a part.
_LONGEST_CODE = 30
_PREFIX = "H1"
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_WORD = re.compile("[0-9A-Z]+")
_START = re.compile(r"H1|(?<![0-9A-Z])H[^0-9A-Z]+1")
_LOOKALIKE_START = re.compile(r"(?<![0-9A-Z])H[^0-9A-Z]*[IL]")  # Also a greeting, so it is tried last.
_MEANT_AS_A_CODE = re.compile(r"(?<![0-9A-Z])H[1IL][^0-9A-Z\s,.!']+[0-9A-Z]")
_KNOWN = SIX_ROUNDS, SEVEN_ROUNDS


def _text(number: int, width: int = 1) -> str:
    digits = ""
    while number or len(digits) < width:
        number, digit = divmod(number, len(_DIGITS))
        digits = _DIGITS[digit] + digits
    return digits


def _check(body: str) -> str:
    return _text(zlib.crc32(body.encode()) % len(_DIGITS) ** 2, 2)


def encode(rules: Rules) -> str:
    own = rules.contracts not in _KNOWN
    switches = rules.early_lay_off, rules.joker_swap, rules.further_melds, rules.face_value, not rules.hints
    fields = [(1 + len(rules.contracts) if own else _KNOWN.index(rules.contracts), 12), (rules.jokers, 4)]
    fields += [(0 if rules.steal_limit is None else rules.steal_limit + 1, 7), *((on, 2) for on in switches)]
    for each in rules.contracts if own else ():
        goal = each.goal
        fields += [(goal.sets, 5), (goal.runs, 4), (goal.run_size - 3, 5), (goal.whole_hand, 2)]
        fields += [(each.cards - 7, 8)]
    fields += [(number not in rules.rounds, 2) for number in rules.all_rounds]
    number = 0
    for value, radix in reversed(fields):
        number = number * radix + value
    code = f"{_PREFIX}-{_text(number)}{_check(_text(number))}"
    if decode(code) != rules:
        raise NotImplementedError(f"{_PREFIX} cannot hold these rules: a new house rule needs a new prefix")
    return code


def decode(pasted: str) -> Rules:
    """The rules of the one code in a text. Raises `Impossible` if it has none, several or a damaged one.

    Only letters and digits count, in any case or width, and O, I and L are read as digits.
    """
    text = unicodedata.normalize("NFKC", pasted[:LONGEST_PASTE]).upper()
    found: set[Rules] = set()
    damaged, read_to = False, 0
    for start in [*_START.finditer(text), *_LOOKALIKE_START.finditer(text)]:
        exact, meant = start.re is _START, bool(_MEANT_AS_A_CODE.match(text, start.start()))
        if (exact and start.start() < read_to) or (found and not (exact or meant)):
            continue
        readings = dict(_readings(text, start.end()))
        found.update(readings.values())
        read_to = max(readings, default=read_to)
        damaged |= meant and not readings
    if len(found) + damaged > 1:
        raise Impossible("there is more than one rules code", "several-codes")
    if found:
        return found.pop()
    if damaged or re.search(r"(?<![0-9A-Z])H1", text):
        raise _mistyped()
    raise Impossible("a rules code is H1- and then letters and digits", "not-a-code")


def _mistyped() -> Impossible:
    return Impossible("the rules code is mistyped or cut short", "mistyped-code")


def _readings(text: str, start: int) -> Iterator[tuple[int, Rules]]:
    """A code may be broken anywhere, and a sentence may follow it. So its check tells where it ends."""
    digits = ""
    for word in _WORD.finditer(text, start):
        digits += word[0].translate(_LOOKALIKES)
        if len(digits) > _LONGEST_CODE or not set(digits) <= set(_DIGITS):
            return
        if (body := digits[:-2]) and digits[-2:] == _check(body):
            with suppress(Impossible):
                yield word.end(), _rules(body)


def _rules(body: str) -> Rules:
    number = sum(_DIGITS.index(digit) * len(_DIGITS) ** place for place, digit in enumerate(reversed(body)))

    def take(radix: int) -> int:
        nonlocal number
        number, value = divmod(number, radix)
        return value

    def contract() -> Contract:
        return Contract(Goal(take(5), take(4), take(5) + 3, bool(take(2))), take(8) + 7)

    kind, jokers, steals = take(12), take(4), take(7)
    early, swap, further, face_value, no_hints = (bool(take(2)) for _ in range(5))
    contracts = _KNOWN[kind] if kind < len(_KNOWN) else tuple(contract() for _ in range(kind - 1))
    rounds = tuple(each for each in range(1, len(contracts) + 1) if not take(2))
    if number:
        raise _mistyped()
    return Rules(
        rounds=rounds,
        jokers=jokers,
        steal_limit=steals - 1 if steals else None,
        early_lay_off=early,
        joker_swap=swap,
        further_melds=further,
        face_value=face_value,
        hints=not no_hints,
        contracts=contracts,
    )
