"""A program that reads a pickled sheet from its input, and writes an Excel workbook to its output.

That is seconds of pure Python, which in a thread would take the interpreter's lock from every click.
It is run by its path, so it imports nothing of ours. Its argument is a folder for temporary files.
"""

import io
import os
import pickle
import sys
import tempfile
from typing import Any
from uuid import uuid4

from xlsxwriter import Workbook
from xlsxwriter.exceptions import FileCreateError


def _write_cell(sheet: Any, line: int, column: int, value: object, date_format: object) -> None:
    if isinstance(value, int):
        sheet.write_number(line, column, value)
    elif isinstance(value, str) and value.startswith("<r>") and value.endswith("</r>"):
        # XlsxWriter would take it for its own markup, and put it in the file unescaped.
        sheet.write_rich_string(line, column, value[0], value[1], value[2:])
    elif isinstance(value, str) and value:
        sheet.write_string(line, column, value)
    elif value:
        sheet.write_datetime(line, column, value, date_format)


def _workbook(folder: str, title: str, widths: dict[str, int], pickled_groups: list[bytes]) -> bytes:
    file, line = io.BytesIO(), 0
    book = Workbook(file, {"constant_memory": True, "tmpdir": folder})
    sheet, date_format = book.add_worksheet(title), book.add_format({"num_format": "yyyy-mm-dd hh:mm:ss"})
    for column, width in enumerate(widths.values()):
        sheet.set_column(column, column, width)
    sheet.write_row(0, 0, list(widths), book.add_format({"bold": True}))
    sheet.freeze_panes(1, 0)
    for group in pickled_groups:
        for row in pickle.loads(group):
            line += 1
            for column, value in enumerate(row):
                _write_cell(sheet, line, column, value, date_format)
    sheet.autofilter(0, 0, line, len(widths) - 1)
    book.close()
    return file.getvalue()


def _name_without_a_file(dir: str) -> tuple[int, str]:
    """For XlsxWriter's `mkstemp`, in our private folder. It opens the name anew, which would empty the file.

    On ext4, an emptied file goes to the disk as soon as it is closed, and the bot's saves wait behind it.
    """
    return os.open(os.devnull, os.O_RDONLY), f"{dir}{os.sep}{uuid4().hex}"


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(10)
    tempfile.mkstemp = _name_without_a_file  # type: ignore[assignment]
    try:
        sys.stdout.buffer.write(_workbook(sys.argv[1], *pickle.load(sys.stdin.buffer)))
    except (OSError, FileCreateError) as error:  # Such as no room for its temporary files.
        sys.exit(str(error))
