"""A set of rules as a short code that people can pass on. A code keeps its meaning for good.

It is one number in mixed radix, in Crockford's base 32, after `H1-` and before two check characters.
"""

import re
import zlib

from game.rules import SEVEN_ROUNDS, SIX_ROUNDS, Contract, Goal, Impossible, Rules

LONGEST_PASTE = 1000
_PREFIX = "H1"
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011", "- ")
_IN_A_MESSAGE = re.compile("H1-[0-9A-Z]+")  # A phone copies a whole message more easily than a part.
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


def decode(code: str) -> Rules:
    """Forgives case, text around it, and O for 0 or I for 1. Raises `Impossible` for anything else."""
    code = code[:LONGEST_PASTE].upper()
    text = (found[0] if (found := _IN_A_MESSAGE.search(code)) else code).translate(_LOOKALIKES)
    prefix, body, check = text[:2], text[2:-2], text[-2:]
    if prefix != _PREFIX or not body or not set(body) <= set(_DIGITS):
        raise Impossible("a rules code is H1- and then letters and digits", "not-a-code")
    mistyped = Impossible("the rules code is mistyped or cut short", "mistyped-code")
    if check != _check(body):
        raise mistyped
    number = sum(_DIGITS.index(digit) * len(_DIGITS) ** place for place, digit in enumerate(reversed(body)))

    def take(radix: int) -> int:
        nonlocal number
        number, value = divmod(number, radix)
        return value

    def contract() -> Contract:
        return Contract(Goal(take(5), take(4), take(5) + 3, bool(take(2))), take(8) + 7)

    try:
        kind, jokers, steals = take(12), take(4), take(7)
        early, swap, further, face_value, no_hints = (bool(take(2)) for _ in range(5))
        contracts = _KNOWN[kind] if kind < len(_KNOWN) else tuple(contract() for _ in range(kind - 1))
        rounds = tuple(each for each in range(1, len(contracts) + 1) if not take(2))
        limit = steals - 1 if steals else None
        rules = Rules(
            rounds=rounds,
            jokers=jokers,
            steal_limit=limit,
            early_lay_off=early,
            joker_swap=swap,
            further_melds=further,
            face_value=face_value,
            hints=not no_hints,
            contracts=contracts,
        )
    except Impossible:
        raise mistyped from None
    if number:
        raise mistyped
    return rules
