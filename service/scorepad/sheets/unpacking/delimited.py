"""CSV and TSV, in any of the usual encodings, separators and line ends."""

import codecs
import csv
import io
import re
from collections.abc import Iterator
from itertools import chain

from scorepad.sheets.grid import Tab
from scorepad.sheets.unpacking.limits import MAX_FILE_BYTES, check_cells, clip, unreadable

TAB_NAME = "Sheet1"  # not the file's name, so that the same scores give the same answer

_SEPARATORS = ",;\t|"
_SAMPLE_SIZE = 64 * 1024
_END_MARK = "\0"
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_BINARY = re.compile(r"[\x00-\x08]|\A%PDF-")
_DECLARED_SEPARATOR = re.compile(r"sep=([,;\t|])\n", re.IGNORECASE)  # a line for Excel, which shows no row for it
_CLEAN_FIELD = re.compile(r"\s*(-?\d+,\d+|[^,;\t|]+)\s*")


def read_delimited(content: bytes) -> Tab:
    text = _decode(content)
    if _BINARY.search(text):
        raise unreadable(
            "The file is neither text nor a workbook. Use CSV, TSV, XLSX, XLS or ODS; UTF-16 needs a byte order mark."
        )
    text = text.rstrip("\x1a").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    csv.field_size_limit(MAX_FILE_BYTES + 2)

    declared = _DECLARED_SEPARATOR.match(text)
    separator = declared[1] if declared else _find_separator(text[:_SAMPLE_SIZE])

    top, width = 0, 0
    rows: list[list[str]] = []
    for number, fields in _filled_rows(text[declared.end() :] if declared else text, separator):
        top = top if rows else number
        width = max(width, len(fields))
        check_cells((number - top + 1) * width)
        rows += [[] for _ in range(number - top - len(rows))]
        rows.append([clip(field) for field in fields])
    return Tab(TAB_NAME, top, 0, [row + [""] * (width - len(row)) for row in rows])


def _decode(content: bytes) -> str:
    # Encoding detectors misjudge short Windows-1252 files, so the order is fixed.
    for mark, encoding in _MARKS:
        if content.startswith(mark):
            try:
                return content.decode(encoding)
            except UnicodeDecodeError:
                raise unreadable(f"The file starts as {encoding.upper()} but is damaged. Save it again.") from None
    content = content.removeprefix(codecs.BOM_UTF8)
    try:
        return content.decode()
    except UnicodeDecodeError:
        return content.decode("cp1252", errors="replace")


def _find_separator(sample: str) -> str:
    """The one that leaves the most fields which hold no other separator, a decimal comma aside."""

    def clean_fields(separator: str) -> int:
        rows = csv.reader(io.StringIO(sample), delimiter=separator, skipinitialspace=True)
        return sum(1 for row in rows if len(row) > 1 for field in row if _CLEAN_FIELD.fullmatch(field))

    return max(_SEPARATORS, key=clean_fields)


def _filled_rows(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """Each row that holds anything, without its trailing empty fields."""
    # A quote that is never closed would swallow the rest in silence. It swallows the end mark too, which shows.
    reader = csv.reader(chain(io.StringIO(text), [_END_MARK]), delimiter=separator, skipinitialspace=True)
    for number, fields in enumerate(reader):
        if not any(fields) or fields == [_END_MARK]:
            continue
        if fields[-1].endswith(_END_MARK):
            raise unreadable(f'A quotation mark (") in row {number + 1} is never closed. Close or remove it.')
        while fields and not fields[-1].strip():
            fields.pop()
        if fields:
            yield number, fields
