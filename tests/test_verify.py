"""`hollywood verify`, on the record that the first release of the format wrote."""

import os
import quopri
import re
import textwrap
from email.message import EmailMessage
from pathlib import Path

import pytest

import bot
from game.records.record import LARGEST
from game.records.unwrapping import records_in

RECORD = (Path(__file__).parent / "saves" / "record-1.txt").read_text()


@pytest.fixture
def verify(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATABASE_URL", "nonsense")

    def run(data, name="record.txt"):
        if data is not None:
            Path(name).write_bytes(data)
        return bot.main(["verify", name]), *capsys.readouterr()

    return run


@pytest.mark.parametrize(
    "saved",
    [
        RECORD.encode(),
        RECORD.encode("utf-8-sig"),
        RECORD.replace("\n", "\r\n").encode("utf-16"),
        RECORD.replace("\n", "\r").encode(),
        RECORD.replace("\n", " \n\n").rstrip().encode(),
        f"# Spelat på söndagen\n{RECORD}".encode("cp1252"),
    ],
    ids=range(6),
)
def test_a_record_verifies_however_it_was_saved(verify, saved, tmp_path):
    status, out, err = verify(saved)
    assert (status, err) == (0, "")
    assert RECORD.partition("commitment ")[2][:32] in out
    assert [path.name for path in tmp_path.iterdir()] == ["record.txt"]


@pytest.mark.parametrize(
    ("saved", "problem"),
    [
        (RECORD.replace("dealer", "\x1b[2Jdealer", 1).encode(), r"line 11, '\x1b[2Jdealer"),
        (RECORD[: len(RECORD) // 2].rpartition("\n")[0].encode(), "cut short"),
        (RECORD.encode() + b" " * LARGEST, "over 2 MB"),
        (bytes(range(256)), "not a record"),
        (b"\r" * LARGEST, "not a record"),
        (b"", "not a record"),
        (None, "No such file"),
    ],
    ids=range(7),
)
def test_a_bad_file_fails_with_one_line_that_names_the_cause(verify, saved, problem):
    status, out, err = verify(saved)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert problem in err


def test_a_folder_and_a_device_are_refused(verify):
    for name in (".", os.devnull):
        assert "not a file" in verify(None, name)[2]


def each_line(change):
    return lambda text: "\n".join(map(change, text.splitlines()))


def wrapped(width):
    return each_line(lambda line: textwrap.fill(line, width))


def folded(width):
    """As a terminal does, in the middle of words."""
    return each_line(lambda line: "\n".join(line[at : at + width] for at in range(0, len(line), width)))


def reflowed(text):
    return textwrap.fill(text, 72, initial_indent="> ", subsequent_indent="> ")


def quoted_printable(text):
    return quopri.encodestring(text.encode(), quotetabs=True).decode()


def typeset(text):
    return text.replace("-", "\u2013").replace(" ", "\xa0")


def mailed(text, encoding, *, attached=False, also_html=False):
    mail = EmailMessage()
    mail["Subject"] = "The hollywood record 1 that you asked for"
    mail.set_content("Här är det." if attached else f"Hej!\n\n{text}\n-- \nÅsa\n1 Main Street", cte=encoding)
    if attached:
        mail.add_attachment(text.encode(), "application", "octet-stream", filename="hollywood-1.txt")
    if also_html:
        mail.add_alternative(as_html(text), subtype="html", cte=encoding)
    return mail.as_string()


def as_html(text):
    return '<div dir="ltr">' + text.replace(" ", "&nbsp;").replace("\n", "<br>") + "</div>"


quoted = each_line("> {}".format)
WAYS = {
    "wrapped": wrapped(72),
    "folded": folded(40),
    "reflowed": reflowed,
    "one line": lambda text: " ".join(text.split()),
    "quoted": quoted,
    "quoted and wrapped twice": lambda text: quoted(wrapped(30)(quoted(wrapped(50)(text)))),
    "indented": each_line("\t  {}".format),
    "fenced": "Look:\n```text\n{}```\nGood game!".format,
    "fenced tightly": lambda text: f"```{text.strip()}```",
    "in two fences": lambda text: "```\n" + text.replace("\nround 3", "\n```\n```txt\nround 3") + "```",
    "escaped": lambda text: text.replace("*", r"\*").replace("#", r"\#").replace("-", r"\-"),
    "rendered": lambda text: text.replace("# ", ""),
    "typeset": typeset,
    "invisible": lambda text: text.replace("a", "a\xad").replace(" ", "\u200b "),
    "capitals": each_line(str.capitalize),
    "quoted-printable": lambda text: quoted_printable(typeset(text)),
    "quoted after that": lambda text: quoted(quoted_printable(text)),
    "html": as_html,
    "mail": lambda text: mailed(text, "quoted-printable"),
    "mail in base64": lambda text: mailed(text, "base64"),
    "mail with html": lambda text: mailed(text, "quoted-printable", also_html=True),
    "attached": lambda text: mailed(text, "quoted-printable", attached=True),
    "reply": lambda text: f"{text}\nOn Monday, Åsa wrote:\n{quoted(folded(13)(text))}",
}


@pytest.mark.parametrize("way", WAYS)
def test_a_record_verifies_however_it_was_passed_on_and_a_changed_card_does_not(verify, way):
    assert verify(WAYS[way](RECORD).encode()) == verify(RECORD.encode())
    status, _, err = verify(WAYS[way](RECORD.replace("1 draws KH", "1 draws QH", 1)).encode())
    assert status == 1 and "'1 draws QH': the shuffle and the rules give '1 draws KH'" in err


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman", "utf-16-be"])
def test_hard_spaces_and_dashes_are_read_in_other_encodings(verify, encoding):
    text = RECORD if "16" in encoding else typeset(RECORD)
    assert verify(text.encode(encoding)) == verify(RECORD.encode())


@pytest.mark.parametrize("breaking", [wrapped, folded])
def test_every_line_is_found_again_at_any_width(breaking):
    written = [line for line in RECORD.splitlines() if line and not line.startswith("#")]
    for width in (*range(1, 24), 31, 47, 64, 70):
        (found,) = records_in(breaking(width)(RECORD))
        assert [line for line, text in zip(found, written, strict=True) if not line.says(text)] == [], width


def test_a_wrong_line_is_named_by_its_place_in_the_file_as_it_came(verify):
    text = "Hello\n\n" + quoted(wrapped(20)(RECORD.replace("1 draws KH", "1 draws QH", 1)))
    assert f"line {text.splitlines().index('> 1 draws QH') + 1}, " in verify(text.encode())[2]


def test_digits_cannot_be_moved_from_one_score_to_another(verify):
    moved = re.sub(r"(totals \d+)(\d) ", r"\1 \2", RECORD)
    assert moved != RECORD and "give 'totals " in verify(reflowed(moved).encode())[2]


def test_a_true_record_does_not_vouch_for_a_changed_one_after_it(verify):
    status, _, err = verify((RECORD + RECORD.replace("1 draws KH", "1 draws QH", 1)).encode())
    assert status == 1 and "'1 draws QH': a second record differs" in err
    unruly = RECORD.replace("rules H1-", "rules ")
    assert "differs from the first, at its line 4" in verify((unruly + RECORD).encode())[2]
