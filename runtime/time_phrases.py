"""Splits a typed time into what it says of the day and of the clock, without choosing a moment."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from game.refusal import Refusal
from runtime import time_words as words
from runtime.time_words import DAY, HOUR

_T = TypeVar("_T")


class Date(NamedTuple):
    year: int | None
    month: int
    day: int


class Clock(NamedTuple):
    """The minutes after midnight that it may mean."""

    readings: tuple[int, ...]
    plain: int | None  # The one it means when no part of the day is named.


def _any(choices: Iterable[str]) -> str:
    """The longest first, and with any space optional: "i morgon" is also "imorgon"."""
    return "|".join(choice.replace(" ", " ?") for choice in sorted(choices, key=len, reverse=True))


def _meaning(table: Mapping[str, _T], said: str) -> _T:
    return next(value for key, value in table.items() if key.replace(" ", "") == said.replace(" ", ""))


def _amount(said: str) -> float:
    return float(said.replace(",", ".")) if said[0].isdigit() else _meaning(words.AMOUNTS, said)


def _first(held: _T | None, new: _T) -> _T:
    if held is not None:
        raise Refusal("time-conflict")
    return new


@dataclass
class Phrase:
    language: str
    this_year: int
    days_ahead: int | None = None
    weekday: int | None = None
    not_today: bool = False
    date: Date | None = None
    clock: Clock | None = None
    parts_of_day: list[range] = field(default_factory=list)

    def on_day(self, word: str) -> None:
        self.days_ahead = _first(self.days_ahead, _meaning(words.DAYS_AHEAD, word))

    def in_days(self, amount: str, unit: str) -> None:
        if (days := _amount(amount) * words.DAYS_IN[unit]) % 1:
            raise Refusal("time-unreadable")
        self.days_ahead = _first(self.days_ahead, int(days))

    def on_weekday(self, following: str | None, word: str) -> None:
        self.weekday, self.not_today = _first(self.weekday, words.WEEKDAYS[word]), bool(following)

    def on_date(self, day: str, month: str, year: str | None) -> None:
        if year and int(year) % 5 == 0 and int(year) < 2060 and abs(int(year) - self.this_year) > 1:
            self.at_digits(year[:2], year[2:])  # "8 jan 2030" is at half past eight.
            year = None
        number = words.MONTHS.get(month) or int(month)
        self.date = _first(self.date, Date(int(year) if year else None, number, int(day)))

    def on_slashed_date(self, day: str, month: str, year: str | None, short_year: str | None) -> None:
        if self.language != "sv" and int(day) != int(month):
            if all(1 <= int(each) <= 12 for each in (day, month)):
                raise Refusal("time-day-or-month")
            day, month = sorted((day, month), key=int, reverse=True)
        if short_year:
            self.date = _first(self.date, Date(2000 + int(short_year[-2:]), int(month), int(day)))
        else:
            self.on_date(day, month, year)

    def on_iso_date(self, year: str, month: str, day: str, hour: str | None, minute: str | None) -> None:
        self.date = _first(self.date, Date(int(year), int(month), int(day)))
        if hour:
            self.at_digits(hour, minute)

    def at_digits(self, hour: str, minute: str | None, by_24_hours: bool = True) -> None:
        minutes = int(hour) * HOUR + int(minute or 0)
        if int(minute or 0) >= HOUR or minutes > DAY:
            raise Refusal("time-no-such-clock")
        readings = _both_halves(minutes) if 1 <= int(hour) <= 12 else (minutes,)
        plain = by_24_hours or int(hour) >= 12 or hour.startswith("0")
        self.clock = _first(self.clock, Clock(readings, minutes if plain else None))

    def at_hour(self, hour: str, minute: str | None = None) -> None:
        self.at_digits(str(words.NUMBERS.get(hour, hour)), minute, by_24_hours=False)

    def near_hour(self, past: str, hour: str) -> None:
        if not 1 <= (number := words.NUMBERS.get(hour) or int(hour)) <= 12:
            raise Refusal("time-unreadable")
        minutes = number * HOUR + _meaning(words.MINUTES_PAST, past)
        self.clock = _first(self.clock, Clock(_both_halves(minutes), None))

    def at_named(self, word: str) -> None:
        minutes = words.NAMED_CLOCKS[word]
        self.clock = _first(self.clock, Clock((minutes,), minutes))

    def in_part(self, word: str) -> None:
        self.parts_of_day.append(_meaning(words.PARTS_OF_DAY, word))

    def in_part_of_today(self, word: str) -> None:
        self.on_day("today")
        self.parts_of_day.append(_meaning(words.PARTS_OF_TODAY, word))


def _both_halves(minutes: int) -> tuple[int, ...]:
    """Twelve o'clock has three readings, since midnight both starts and ends a day."""
    return tuple(range(minutes % (DAY // 2), DAY + 1, DAY // 2))


_AMOUNT = rf"(\d+(?:[.,]\d+)?|{_any(words.AMOUNTS)})"
_SPAN = re.compile(rf" {_AMOUNT} ({_any(words.MINUTES_IN)})(?: (?:and|och|,))?(?= |$)")
_ORDINAL = r"(?::[ae]| (?:st|nd|rd|th|e))"
_DAY = rf"(\d\d?){_ORDINAL}?"
_MONTH = f"({_any(words.MONTHS)})"
_YEAR = r"(?:(?: ,)? (20\d\d))?"
_HOUR = rf"(\d\d?|{_any(words.NUMBERS)})"
_AT = "(?:at|kl|klockan) "
# The first that fits is taken, so a number is a day of the month before it is an hour.
_RULES: list[tuple[str, Callable[..., None]]] = [
    (r"(\d{4})-(\d\d?)-(\d\d?)(?:(?: t)? (\d\d)[:.](\d\d)(?::00)?)?", Phrase.on_iso_date),
    (rf"(\d\d?)/(\d\d?)(?:{_YEAR}|/((?:20)?\d\d))", Phrase.on_slashed_date),
    (rf"{_DAY}(?: of)? {_MONTH}(?! \d\d?{_ORDINAL}\b){_YEAR}", Phrase.on_date),
    (rf"{_MONTH}(?: the)? {_DAY}{_YEAR}", lambda phrase, month, day, year: phrase.on_date(day, month, year)),
    (rf"(?:in|om) {_AMOUNT} ({_any(words.DAYS_IN)})", Phrase.in_days),
    (f"({_any(words.DAYS_AHEAD)})", Phrase.on_day),
    (f"(next |nasta )?({_any(words.WEEKDAYS)})", Phrase.on_weekday),
    (f"({_any(words.PARTS_OF_TODAY)})", Phrase.in_part_of_today),
    (f"({_any(words.PARTS_OF_DAY)})", Phrase.in_part),
    (f"(?:{_AT}|12 )?({_any(words.NAMED_CLOCKS)})", Phrase.at_named),
    (f"(?:{_AT})?(?:a )?({_any(words.MINUTES_PAST)}) {_HOUR}", Phrase.near_hour),
    (rf"(?:{_AT})?(\d\d)(\d\d)", Phrase.at_digits),
    (
        rf"(?:{_AT})?(1[3-9]|2\d)(?: ,)? (\d\d)(?!{_ORDINAL}\b| of| (?:{_any(words.MONTHS)}))",
        Phrase.at_digits,
    ),
    (rf"(?:{_AT})?(\d)(\d\d)", Phrase.at_hour),
    (rf"(?:{_AT})?{_HOUR}(?:[:.](\d\d)(?::00)?| o ?clock)?", Phrase.at_hour),
    (_any(words.FILLERS), lambda phrase: None),
]
_PATTERNS = [(re.compile(f"(?:{pattern})(?: |$)", re.ASCII), note) for pattern, note in _RULES]


def tidied(typed: str) -> str:
    """Lower case without accents, with one space between words, numbers and commas."""
    text = unicodedata.normalize("NFKD", typed).casefold()
    text = "".join(char for char in text if unicodedata.category(char) not in ("Mn", "Cf"))
    text = re.sub(r"(?<!\d)\.|\.(?!\d)|(?<=[a-z]):|[!?'’]", " ", text)
    text = re.sub(r"(?<=\d)\s*([:/])\s*(?=\d)", r"\1", text)
    text = re.sub(r"(?<=\d)(?=[a-z])|(?<=[a-z])(?=\d)", " ", text)
    # A comma stays within a number only in a span, such as "om 1,5 timmar".
    text = re.sub(r"@|(?<!\d),|,(?!\d\d? [th])", r" \g<0> ", " ".join(text.split()))
    return " ".join(text.split()).strip(", ")


def minutes_ahead(text: str) -> float | None:
    """For "now", "in 1 h 30 min" and the like, which need no calendar."""
    if text in ("now", "right now", "nu", "nu direkt"):
        return 0
    if text[:3] not in ("in ", "om ") or _SPAN.sub("", text[2:]):
        return None
    return sum(_amount(amount) * _meaning(words.MINUTES_IN, unit) for amount, unit in _SPAN.findall(text))


def read_phrase(text: str, language: str, this_year: int) -> Phrase:
    phrase, at, found = Phrase(language, this_year), 0, []
    while at < len(text):
        for pattern, note in _PATTERNS:
            if match := pattern.match(text, at):
                found.append((note, match.groups()))
                at = match.end()
                break
        else:
            raise Refusal("time-unreadable")
    # Only now, so that a text with an unknown word is called unreadable whatever else is wrong with it.
    for note, groups in found:
        note(phrase, *groups)
    return phrase
