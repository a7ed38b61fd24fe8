"""The English and Swedish words for times, in lower case and without accents."""

HOUR = 60  # Times of day are minutes after midnight.
DAY = 24 * HOUR


def _numbered(first: int, *rows: str) -> dict[str, int]:
    return {word: number for number, row in enumerate(rows, first) for word in row.split()}


WEEKDAYS = _numbered(
    0,
    "monday mon mandag man mand",
    "tuesday tue tues tisdag tis tisd",
    "wednesday wed weds onsdag ons onsd",
    "thursday thu thur thurs torsdag tor tors torsd",
    "friday fri fredag fre fred",
    "saturday sat lordag lor lord",
    "sunday sun sondag son sond",
)
MONTHS = _numbered(
    1,
    *("january januari jan", "february februari feb febr", "march mars mar", "april apr", "may maj"),
    *("june juni jun", "july juli jul", "august augusti aug", "september sep sept"),
    *("october oktober oct okt", "november nov", "december dec"),
)
NUMBERS = _numbered(
    1,
    *("one ett", "two tva", "three tre", "four fyra", "five fem", "six sex", "seven sju", "eight atta"),
    *("nine nio", "ten tio", "eleven elva", "twelve tolv"),
)
AMOUNTS: dict[str, float] = {
    **NUMBERS,
    **dict.fromkeys(("a", "an", "en"), 1),
    **dict.fromkeys(("half an", "a half", "en halv"), 0.5),
    **dict.fromkeys(("one and a half", "en och en halv"), 1.5),
    **{"fifteen": 15, "femton": 15, "twenty": 20, "tjugo": 20, "thirty": 30, "trettio": 30},
}
MINUTES_IN = {
    **dict.fromkeys(("m", "min", "mins", "minute", "minutes", "minut", "minuter"), 1),
    **dict.fromkeys(("h", "hr", "hrs", "hour", "hours", "t", "tim", "timme", "timma", "timmar"), HOUR),
    **{"kvart": 15, "halvtimme": 30, "halvtimma": 30, "hour and a half": 90},
}
DAYS_IN = {"day": 1, "days": 1, "dag": 1, "dagar": 1, "week": 7, "weeks": 7, "vecka": 7, "veckor": 7}
DAYS_AHEAD = {
    **dict.fromkeys(("yesterday", "i gar"), -1),
    **dict.fromkeys(("today", "i dag"), 0),
    **dict.fromkeys(("tomorrow", "tmrw", "i morgon", "i morn", "i morron"), 1),
    **dict.fromkeys(("day after tomorrow", "overmorgon", "i overmorgon"), 2),
}
MINUTES_PAST = {
    "halv": -30,  # Halv åtta is 7:30. The British "half eight" is 8:30, so it is left unread.
    "half past": 30,
    **dict.fromkeys(("quarter past", "kvart over"), 15),
    **dict.fromkeys(("quarter to", "kvart i"), -15),
}
NAMED_CLOCKS = {"noon": 12 * HOUR, "midday": 12 * HOUR, "midnight": DAY, "midnatt": DAY}

_MORNING = range(HOUR, 12 * HOUR)  # Twelve in the morning is noon to some and midnight to others.
_AFTERNOON = range(12 * HOUR, 19 * HOUR)
_EVENING = range(16 * HOUR, DAY + 1)
PARTS_OF_DAY = {
    "a m": range(12 * HOUR),
    **dict.fromkeys(("morning", "f m", "morgon", "morgonen", "bitti"), _MORNING),
    **dict.fromkeys(("formiddag", "formiddagen"), _MORNING),
    **dict.fromkeys(("p m", "e m"), range(12 * HOUR, DAY)),
    **dict.fromkeys(("afternoon", "eftermiddag", "eftermiddagen"), _AFTERNOON),
    **dict.fromkeys(("evening", "night", "kvall", "kvallen"), _EVENING),
}
PARTS_OF_TODAY = {
    **dict.fromkeys(("tonight", "tonite", "this evening", "i kvall"), _EVENING),
    **dict.fromkeys(("this afternoon", "i eftermiddag"), _AFTERNOON),
    "this morning": _MORNING,
}
FILLERS = (",", "-", "–", "@", "at", "on", "in the", "the", "this", "pa", "den", "vid", "nu pa")
