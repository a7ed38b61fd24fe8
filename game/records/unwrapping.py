"""Finds a record's lines again in a text that mail, chat or a word processor has rearranged.

A line break may have been put anywhere, or been turned into a space. So it is the format's grammar that
tells where a line ends. What fits no form is handed on as it stands, to be named as wrong.
"""

import html
import quopri
import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple


class Line(NamedTuple):
    number: int  # Where it begins in the text.
    text: str  # Scores keep a line break between two digits, which may or may not stand for a space.

    def says(self, expected: str) -> bool:
        if "\n" not in self.text:
            return self.text == expected
        return bool(re.fullmatch(" ?".join(map(re.escape, self.text.split("\n"))), expected))


def _words(*phrases: str) -> str:
    """Any of them, broken anywhere."""
    broken = (r"\s?".join(r"\n?".join(map(re.escape, word)) for word in each.split()) for each in phrases)
    return f"(?:{'|'.join(broken)})"


def _form(*parts: str) -> str:
    return r"\s?".join(parts)


def _compiled(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern, re.IGNORECASE | re.ASCII)


_ONE_CARD = "draws", "takes", "claims", "passes on", "discards"
_MANY_CARDS = "holds", "lays down", "melds"
_FITS = "lays off", "swaps"
_VERBS = *_ONE_CARD, *_MANY_CARDS, *_FITS, "steals", "goes to"
_ENDS = "finished", "ended early"
_LABELS = "seats", "commitment", "secret", "salt", "round", "dealer", "upcard", "scores", "totals"

_CARD = r"(?:J\n?K|(?:1\n?0|[2-9AJQK])\n?[SHCD])"
_NUMBER = r"\d(?:\n?\d){0,19}"
_FIT = _form(_CARD, _words("on"), _NUMBER) + rf"(?:\s?{_words('low')})?"
_DEEDS = (
    _form(_words(*_ONE_CARD), _CARD),
    _form(_words(*_MANY_CARDS), _CARD) + rf"(?:\s?(?:,\s?)?{_CARD}){{0,200}}",
    _form(_words(*_FITS), _FIT) + rf"(?:\s?,\s?{_FIT}){{0,200}}",
    _form(_words("steals"), _CARD, _words("with"), _CARD),
    _words("goes to a computer"),
    _form(_words("goes to player"), _NUMBER),
)
_MOVE = _form(r"\d", f"(?:{'|'.join(_DEEDS)})") + rf"(?:\s?{_words('(held)')})?(?:\s?\*)?"
_FORMS = "|".join(
    [
        _MOVE,
        _form(_words("upcard"), _CARD),
        _form(_words("seats", "salt", "round", "dealer"), _NUMBER),
        _words("reshuffle"),
        _form(f"(?P<label>{_words('commitment', 'secret')})", r"(?P<hex>[0-9a-f](?:\s?[0-9a-f]){0,63})"),
        _form(f"(?P<sums>{_words('scores', 'totals')})", r"(?P<points>\d(?:\s?\d){0,63})"),
    ]
)
_START = _form(r"\d", _words(*_VERBS)) + "|" + _words(*_LABELS, *_ENDS, "reshuffle")
_BEFORE_ANOTHER = _compiled(rf"(?:{_FORMS})(?=\s?(?:{_START}))")
_BEFORE_A_BREAK = _compiled(rf"(?:{_FORMS})(?=\n)")
_WHOLE_MOVE = _compiled(rf"{_MOVE}(?=\n)")
_END = _compiled(_words(*_ENDS) + r"\b")
_TITLE = _compiled(_form(_words("hollywood record"), r"(\d{1,6})\b"))
_RULES = _compiled(
    _form(_words("rules"), r"(H\n?1[^#]{1,80}?)") + r"(?=\s?(?:#[^\n]{0,200}\n){0,20}" + _words("seats") + ")"
)
_JOINERS = "on", "low", "with", "a computer", "player", "(held)", "*", ","
_SPELLINGS = {each.replace(" ", ""): each for each in (*_VERBS, *_ENDS, *_LABELS, *_JOINERS, "reshuffle")}
# A card's rank is no part of the number before it, and a verb's first letter is no suit.
_TOKEN = _compiled(rf"^\d(?=[a-z]{{4}})|{'|'.join(map(re.escape, _SPELLINGS))}|{_CARD}|\d+")

_LINE_END = re.compile("\r{0,2}\n|[\r\x85\u2028\u2029]")
_QUOTED_PRINTABLE = re.compile(r"(?:=[0-9A-F]{2}|=[ \t]*\n)+")
_TAG = re.compile(r"</?(?:br|p|div|pre|code|span|font|blockquote)\b[^<>]{0,500}>", re.IGNORECASE)
_ENTITY = re.compile(r"&#?\w{1,8};")
_FENCE = re.compile(r"(?:```|~~~)\w{1,12}$")
# Quote marks, fences and escapes. The last is a hard space or a dash in some other encoding.
_MARKS = str.maketrans(dict.fromkeys(">|`~\\\ufffd", " ") | {"\0": "", "\N{ASTERISK OPERATOR}": "*"})


def _decoded(escapes: re.Match[str]) -> str:
    """It keeps the line breaks, so that lines keep their numbers."""
    text = quopri.decodestring(re.sub(r"=[ \t]*\n", "", escapes[0]).encode()).decode(errors="replace")
    return text + "\n" * escapes[0].count("\n")


def _plain(line: str) -> str:
    if not line.isascii():
        line = "".join(c for c in unicodedata.normalize("NFKC", line) if unicodedata.category(c) != "Cf")
    return " ".join(_FENCE.sub("", line).translate(_MARKS).split())


@lru_cache(maxsize=4096)
def _respelled(said: str) -> str:
    tokens = _TOKEN.findall("".join(said.split()))
    return " ".join(_SPELLINGS.get(each.lower(), each.upper()) for each in tokens).replace(" ,", ",")


def _as_written(found: re.Match[str]) -> str:
    if found["hex"]:
        return f"{_respelled(found['label'])} {''.join(found['hex'].split()).lower()}"
    if found["points"]:
        return f"{_respelled(found['sums'])} {found['points']}"
    return _respelled(found[0])


class _Text:
    """Without marks or empty lines, and with one space or line break between two words."""

    def __init__(self, text: str) -> None:
        text = _QUOTED_PRINTABLE.sub(_decoded, _LINE_END.sub("\n", text))
        text = _TAG.sub(lambda tag: "\n" * tag[0].count("\n") or " ", text)
        text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
        numbered = enumerate(text.split("\n"), 1)
        lines = {number: plain + "\n" for number, line in numbered if line and (plain := _plain(line))}
        self._text, self._numbers = "".join(lines.values()), list(lines)
        self._ends = list(accumulate(map(len, lines.values())))
        self._at = 0

    def _take(self, start: int, end: int, text: str) -> Line:
        self._at = end + self._text.startswith((" ", "\n"), end)
        return Line(self._numbers[bisect_right(self._ends, start)], text)

    def heading(self, *, first: bool) -> list[Line]:
        """The title and the rules. Between them are comments, which may have lost their signs."""
        if not (title := _TITLE.search(self._text, self._at)):
            return []
        rules = _RULES.search(self._text, title.end())
        if rules and _WHOLE_MOVE.search(self._text, title.end(), rules.start()):
            rules = None  # They are those of a later record.
        if rules:
            *_, title = _TITLE.finditer(self._text, title.start(), rules.start())  # A subject may say it too.
        elif not first:
            return []
        lines = [self._take(*title.span(), f"hollywood record {title[1]}")]
        if rules:
            lines.append(self._take(*rules.span(), "rules " + "".join(rules[1].split())))
        return lines

    def body(self) -> Iterator[Line]:
        text = self._text
        while (at := self._at) < len(text):
            if found := _BEFORE_ANOTHER.match(text, at) or _BEFORE_A_BREAK.match(text, at):
                yield self._take(at, found.end(), _as_written(found))
            elif found := _END.match(text, at):
                yield self._take(at, found.end(), _respelled(found[0]))
                if found := _WHOLE_MOVE.match(text, self._at):  # No signature begins like that.
                    yield self._take(*found.span(), _respelled(found[0]))
                return
            else:
                end = text.index("\n", at)
                if not (line := self._take(at, end, text[at:end])).text.startswith("#"):
                    yield line


def records_in(text: str) -> Iterator[list[Line]]:
    """Each record's lines as they were written, without comments or anything around the record."""
    rest, first = _Text(text), True
    while heading := rest.heading(first=first):
        yield [*heading, *rest.body()]
        first = False
