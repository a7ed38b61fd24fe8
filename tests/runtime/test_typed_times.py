import random
from datetime import datetime
from itertools import permutations
from zoneinfo import ZoneInfo

import pytest

from cogs.screens.language import LANGUAGES, translate
from game.refusal import Refusal
from runtime import time_words
from runtime.typed_times import LONGEST_TIME, read_time

ZONE = "Europe/Stockholm"


def at(local, zone=ZONE):
    return datetime.fromisoformat(local).replace(tzinfo=ZoneInfo(zone)).timestamp()


NOW = at("2027-01-06 15:00")  # A Wednesday.
USUAL = at("2026-07-01 18:30")  # In summer time, so that only its clock time can give 18:30.
READ = {
    "01-06 15:00": ["now", "NU", " Now! "],
    "01-06 15:10": ["in 10 min", "in 10m", "om tio minuter", "IN  10  MINUTES."],
    "01-06 15:15": ["om en kvart"],
    "01-06 15:30": ["om en halvtimme", "om en halv timme", "in half an hour"],
    "01-06 16:00": ["in an hour", "om en timme", "in 1h", "this afternoon at 4"],
    "01-06 16:30": [
        *("in 1h30m", "in 1.5 hours", "om 1,5 timmar"),
        *("om 1 timme och 30 min", "in an hour and a half"),
    ],
    "01-06 17:00": ["om 2 timmar", "in two hours"],
    "01-06 18:30": ["today", "tonight", "idag", "i kväll", "wednesday", "6 jan"],
    "01-06 19:00": [
        *("19:00", "19.00", "19", "1900", "kl 19", "kl.19", "klockan 19", "7pm", "7 PM", "19 : 00"),
        "１９：００",
        *("tonight at 7", "7 tonight", "sju ikväll", "7 o'clock in the evening", "ons 19", "today @ 19"),
    ],
    "01-06 19:15": ["kvart över sju ikväll", "a quarter past 7 pm"],
    "01-06 19:30": [
        *("7:30 p.m.", "07:30pm", "730pm", "half past seven tonight"),
        *("halv åtta ikväll", "ikvall kl halv 8", "kl 19,30", "19 30 idag"),
    ],
    "01-06 23:30": ["halv tolv i kväll"],
    "01-07 00:00": ["midnight", "24:00", "00:00", "12am", "tonight at 12", "wednesday midnight"],
    "01-07 07:30": ["07:30", "0730", "7:30am", "i morgon bitti 7.30", "halv åtta på morgonen"],
    "01-07 10:00": ["10 am", "1000", "kl 10 på förmiddagen", "2027-01-07 10:00", "2027-01-07T10:00:00"],
    "01-07 12:00": ["noon", "12", "12pm", "12 noon", "tomorrow at noon"],
    "01-07 12:30": ["halv ett på eftermiddagen"],
    "01-07 18:30": ["tomorrow", "i morgon", "imorgon", "imorn", "tomorrow night", "tors", "next thursday"],
    "01-08 18:30": [
        *("övermorgon", "i övermorgon", "the day after tomorrow", "om 2 dagar", "Friday", "fre", "på fredag"),
        *("2027-01-08", "8 jan", "8jan", "Jan 8th", "Jan. 8, 2027", "the 8th of January", "den 8:e januari"),
    ],
    "01-08 19:00": [
        *("fre19", "Friday, January 8, 2027 at 7:00 PM", "8 jan 19", "jan 8 19", "19 8 jan", "19, jan 8"),
        *("19 jan 8th", "kl 19 jan 8", "8 jan 1900", "8 jan 2027 1900", "jan 8,19:00", "fredag kväll 7"),
        *("fredag – 19:00", "fredag: kl: 19", "19 08 jan", "19, 08th of jan"),
        *("<t:1799431200>", " <t:1799431200:F> "),
    ],
    "01-08 20:30": ["8 jan 2030"],
    "01-11 18:30": ["måndag", "MÅN", "ma\u030andag", "mon"],
    "01-13 14:00": ["wednesday 14:00"],
    "01-13 18:30": ["next wednesday", "nästa onsdag", "in a week", "13/1", "13/1/27", "13/1 2027"],
    "02-02 18:30": ["2/2"],
    "04-01 19:00": ["1 april 19:00", "1:a april kl 19"],
}
REFUSED = {
    "unreadable": [
        *("", " , ", "soon", "at", "pm", "jan", "next", "in", "in 10", "7pm CET", "19:0", "half eight", "🎲"),
        *("in 10 min tomorrow", "now 19:00", "in -5 min", "in 1.5 days", "<t:>", "19-21", "8/1 or so"),
        "\ud800",
    ],
    "too-long": ["19:00".ljust(LONGEST_TIME + 1), "1" * 1_000_000],
    "morning-or-evening": ["7", "7:30", "730", "kl 7", "friday 11", "halv åtta", "halv ett", "8 jan 7"],
    "no-such-date": ["30 Feb", "29 feb", "2027-13-01", "0 jan", "32/1", "0000-01-01"],
    "no-such-clock": ["25", "19:60", "24:01", "2500"],
    "wrong-weekday": ["thursday 8 jan", "tomorrow friday", "fredag ikväll"],
    "conflict": [
        *("19:00 20:00", "mon tue", "tomorrow 9 jan", "next wed today"),
        *("tonight 7am", "13am", "12 fm", "tonight at 1"),
    ],
    "needs-clock": ["tomorrow morning"],
    "past": ["today 14:59", "igår", "5 jan", "24 dec", "2026-01-08", "8 jan 2026", "<t:0>", "0001-01-01"],
    "too-far": ["7 april", "1 aug", "8 jan 2028", "9999-12-31 24:00", "in 2161 hours", f"in {'9' * 60} days"],
}


def refusal(typed, now=NOW, zone=ZONE, language="en"):
    with pytest.raises(Refusal) as caught:
        read_time(typed, now, zone, language, USUAL)
    return caught.value.code


@pytest.mark.parametrize(("typed", "meant"), [(typed, meant) for meant in READ for typed in READ[meant]])
def test_times_are_read_in_either_language(typed, meant):
    assert {read_time(typed, NOW, ZONE, language, USUAL) for language in LANGUAGES} == {at(f"2027-{meant}")}


@pytest.mark.parametrize(
    ("typed", "cause"),
    [(typed, cause) for cause in REFUSED for typed in REFUSED[cause]],
    ids=lambda text: ascii(text[:30]),
)
def test_a_refusal_names_its_cause(typed, cause):
    assert {refusal(typed, language=language) for language in LANGUAGES} == {f"time-{cause}"}


@pytest.mark.parametrize("parts", [("fri", "8 jan", "7pm"), ("fredag", "den 8:e januari", "kl 19")])
@pytest.mark.parametrize("between", [" ", ", ", ",", "\t "])
def test_the_order_does_not_matter(parts, between):
    found = {read_time(between.join(order), NOW, ZONE, "en", USUAL) for order in permutations(parts)}
    assert found == {at("2027-01-08 19:00")}


def test_only_swedish_settles_which_number_is_the_month():
    assert read_time("8/1 19", NOW, ZONE, "sv", USUAL) == at("2027-01-08 19:00")
    assert refusal("8/1 19") == "time-day-or-month"
    assert read_time("1/13 19", NOW, ZONE, "en", USUAL) == at("2027-01-13 19:00")
    assert refusal("1/13 19", language="sv") == "time-no-such-date"


def test_days_are_the_zones_own_also_across_the_new_year():
    now, zone = at("2026-12-31 22:00", "America/Los_Angeles"), "America/Los_Angeles"
    assert read_time("today 23:00", now, zone, "en", now) == now + 3600
    assert read_time("jan 8", now, zone, "en", now) == at("2027-01-08 22:00", zone)


@pytest.mark.parametrize(
    ("eve", "cause", "hours"), [("2027-03-27 19:00", "skipped", 23), ("2027-10-30 19:00", "doubled", 25)]
)
def test_a_night_when_the_clocks_change(eve, cause, hours):
    now = at(eve)
    assert {refusal(typed, now) for typed in ("02:30", "tomorrow 2am", "sön 02.59")} == {f"time-{cause}"}
    assert read_time("tomorrow 19:00", now, ZONE, "en", USUAL) == now + hours * 3600
    assert read_time("in 24 hours", now, ZONE, "en", USUAL) == now + 24 * 3600


def test_the_limits_themselves_are_allowed():
    assert read_time("in 2160 hours", NOW, ZONE, "en", USUAL) == NOW + 90 * 86400
    assert read_time("now".ljust(LONGEST_TIME), NOW, ZONE, "en", USUAL) == NOW


def test_any_text_gives_a_coming_time_or_a_refusal_with_a_message():
    rng = random.Random(1)
    tables = [table for table in vars(time_words).values() if isinstance(table, dict | tuple)]
    known = [list(table) for table in tables if "__name__" not in table]
    samples = [typed[:LONGEST_TIME] for group in (*READ.values(), *REFUSED.values()) for typed in group]
    pieces = (
        lambda: rng.choice(rng.choice(known)),
        lambda: rng.choice(samples),
        lambda: rng.choice(rng.choice(samples).split(" ")),
        lambda: str(rng.randrange(10 ** rng.randint(1, 5))),
        lambda: rng.choice(["in", "om", "٣", "²", "½", "İ", "\0", chr(rng.randrange(0x110000))]),
    )
    zones = (ZONE, "UTC", "America/Santiago", "Australia/Lord_Howe", "Pacific/Kiritimati")
    read, causes = 0, set()
    for _ in range(40_000):
        joints = rng.choices([" ", "", *",:./-"], [12, 2, 1, 1, 1, 1, 1], k=rng.randint(1, 4))
        typed = "".join(joint + rng.choice(pieces)() for joint in joints)[1:]
        now, language = NOW + rng.uniform(0, 4 * 365 * 86400), rng.choice(list(LANGUAGES))
        try:
            moment = read_time(typed, now, rng.choice(zones), language, USUAL)
        except Refusal as refused:
            causes.add((f"refused-{refused.code}", language, *refused.details.items()))
        else:
            assert now <= moment <= now + 90 * 86400, typed
            read += 1
    assert read > 2000
    assert len({key for key, *_ in causes}) >= 11
    for key, language, *details in causes:
        assert not set("{}$") & set(translate(language, key, **dict(details)))
