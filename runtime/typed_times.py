"""The moment that a typed time means. What could mean two moments is refused, never guessed."""

import re
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from game.refusal import Refusal
from runtime.time_phrases import Date, Phrase, minutes_ahead, read_phrase, tidied
from runtime.time_words import HOUR

LONGEST_TIME = 80
MOST_DAYS_AHEAD = 90
_LATELY = timedelta(days=31)  # A date this near behind us has passed, rather than being next year's.
_DISCORD_TIMESTAMP = re.compile(r"<t:(-?[0-9]+)(?::[a-z])?>", re.IGNORECASE)


def read_time(typed: str, now: float, zone: str, language: str, usual: float) -> float:
    """Reads English and Swedish alike: `language` only settles 8/1. A day alone gets `usual`'s clock time."""
    if len(typed) > LONGEST_TIME:
        raise Refusal("time-too-long", limit=LONGEST_TIME)
    text = tidied(typed)
    if stamp := _DISCORD_TIMESTAMP.fullmatch(typed.strip()):
        moment = float(stamp[1])
    elif (minutes := minutes_ahead(text)) is not None:
        moment = now + 60 * minutes
    else:
        here = datetime.fromtimestamp(now, ZoneInfo(zone))
        moment = _moment(read_phrase(text, language, here.year), here, usual)
    if moment < now:
        raise Refusal("time-past")
    if moment > now + timedelta(days=MOST_DAYS_AHEAD).total_seconds():
        raise Refusal("time-too-far", limit=MOST_DAYS_AHEAD)
    return moment


def _moment(phrase: Phrase, here: datetime, usual: float) -> float:
    days = _days(phrase, here.date())
    clock = timedelta(minutes=_minutes(phrase, datetime.fromtimestamp(usual, here.tzinfo)))
    for day in days:
        local = datetime.combine(day, time(), here.tzinfo) + clock
        # The two differ only where the clocks change.
        first, second = local.timestamp(), local.replace(fold=1).timestamp()
        if max(first, second) < here.timestamp():
            continue
        if first > second:
            raise Refusal("time-skipped")
        if first < second:
            raise Refusal("time-doubled")
        return first
    raise Refusal("time-past")


def _days(phrase: Phrase, today: date) -> list[date]:
    """The days that it may mean, earliest first."""
    named = {_dated(phrase.date, today)} if phrase.date else set()
    if phrase.days_ahead is not None:
        named.add(today + timedelta(days=min(phrase.days_ahead, 2 * MOST_DAYS_AHEAD)))
    if len(named) > 1:
        raise Refusal("time-conflict")
    for day in named:
        if (day - today).days > MOST_DAYS_AHEAD + 1:
            raise Refusal("time-too-far", limit=MOST_DAYS_AHEAD)
        if phrase.weekday not in (None, day.weekday()):
            raise Refusal("time-wrong-weekday")
        if phrase.not_today and day == today:
            raise Refusal("time-conflict")
        return [day]
    if phrase.weekday is None and phrase.clock is None:
        raise Refusal("time-unreadable")
    week = (today + timedelta(days=ahead) for ahead in range(phrase.not_today, 8))
    return [day for day in week if phrase.weekday in (None, day.weekday())]


def _dated(typed: Date, today: date) -> date:
    earliest = today - _LATELY
    year = earliest.year + ((typed.month, typed.day) < (earliest.month, earliest.day))
    try:
        return date(year if typed.year is None else typed.year, typed.month, typed.day)
    except ValueError:
        raise Refusal("time-no-such-date") from None


def _minutes(phrase: Phrase, usual: datetime) -> int:
    """After midnight."""
    clock, parts = phrase.clock, phrase.parts_of_day
    if clock is None:
        minutes = usual.hour * HOUR + usual.minute
        if not all(minutes in part for part in parts):
            raise Refusal("time-needs-clock")
        return minutes
    if not parts:
        if clock.plain is None:
            raise Refusal("time-morning-or-evening")
        return clock.plain
    for minutes in clock.readings:
        if all(minutes in part for part in parts):
            return minutes
    raise Refusal("time-conflict")
