"""A text file as a tab: CSV and TSV with any of the usual separators, Markdown, or columns that are lined up."""

import csv
import io
import re
from collections.abc import Iterable, Iterator

from scorepad.sheets.grid import Source, Tab
from scorepad.sheets.unpacking.limits import MAX_TEXT, check_cells, clip, unreadable
from scorepad.sheets.unpacking.lined_up import lined_up_rows
from scorepad.sheets.unpacking.markdown import is_markdown, markdown_rows
from scorepad.sheets.unpacking.quotes import without_stray_quotes

TAB_NAME = "Sheet1"  # not the file's name, so that the same scores give the same answer

_SEPARATORS = ",;\t|"
_SAMPLE_SIZE = 64 * 1024
_LARGEST_LINED_UP = 512 * 1024
_BINARY = re.compile(r"[\x00-\x08]")
_UPRIGHTS = re.compile("[│┃║┆┇┊┋╎╏]")
_RULED_LINE = re.compile(r"^ *(?:[\u2500-\u257f ]*+|\+[-=+]++) *$", re.MULTILINE)
_FRAME = re.compile(r"[\u2500-\u257f]|\+[-=]{2}")
_DECLARED_SEPARATOR = re.compile(r"sep=([,;\t|])\n", re.IGNORECASE)  # a line for Excel, which shows no row for it
_CLEAN_FIELD = re.compile(r"\s*(-?\d+,\d+|[^,;\t|]+)\s*")
_LABEL_AND_SCORE = re.compile(r"^([^\n]{0,99}?[^\s:=])(?: ?[:=] *| +)(\d+|[-xX]) *$", re.MULTILINE)  # "Ones: 3"
_SPACED_NUMBER = re.compile(r"\S  +\d+(?=  |$)", re.MULTILINE)


def read_text(text: str) -> Tab:
    if _BINARY.search(text):
        raise unreadable(
            "The file is neither text nor a workbook. Use CSV, TSV, XLSX, XLS or ODS; UTF-16 needs a byte order mark."
        )
    text = text.rstrip("\x1a").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        raise unreadable("The file is empty.", reason="empty")
    try:
        return _as_tab(_rows(_without_frames(text)))
    except csv.Error:
        raise unreadable("A cell is too long to be read. Shorten it.") from None


def _without_frames(text: str) -> str:
    """Returns a table that is drawn with lines as one whose cells are parted by bars."""
    if not _FRAME.search(text):
        return text
    return _UPRIGHTS.sub("|", _RULED_LINE.sub("", text))


def _rows(text: str) -> Iterable[list[str]]:
    if declared := _DECLARED_SEPARATOR.match(text):
        return _separated_rows(text[declared.end() :], declared[1])
    if is_markdown(text):
        return markdown_rows(text)
    sample = text[:_SAMPLE_SIZE]
    fields = {separator: _count_clean_fields(sample, separator) for separator in _SEPARATORS}
    separator = max(_SEPARATORS, key=fields.__getitem__)
    has_runs = "\t\t" in text if separator == "\t" else len(_SPACED_NUMBER.findall(sample)) > fields[separator]
    lined_up = lined_up_rows(text) if has_runs and len(text) <= _LARGEST_LINED_UP else None
    if lined_up is None and len(_LABEL_AND_SCORE.findall(sample)) > fields[separator]:
        return map(_label_and_score, text.split("\n"))
    return lined_up or _separated_rows(text, separator)


def _label_and_score(line: str) -> list[str]:
    match = _LABEL_AND_SCORE.match(line)
    return list(match.groups()) if match else [line]


def _count_clean_fields(sample: str, separator: str) -> int:
    """Counts the fields that hold no other separator, a decimal comma aside."""
    rows = _separated_rows(sample, separator) if separator in sample else ()
    return sum(1 for row in rows if len(row) > 1 for field in row if _CLEAN_FIELD.fullmatch(field))


def _separated_rows(text: str, separator: str) -> Iterator[list[str]]:
    return csv.reader(io.StringIO(without_stray_quotes(text, separator)), delimiter=separator, skipinitialspace=True)


def _as_tab(all_rows: Iterable[list[str]]) -> Tab:
    top, width = 0, 0
    rows: list[list[str]] = []
    for number, fields in enumerate(all_rows):
        if not any(fields):
            continue
        while fields and not fields[-1].strip():
            fields.pop()
        if fields:
            top = top if rows else number
            width = max(width, len(fields))
            check_cells((number - top + 1) * width)
            rows += [[] for _ in range(number - top - len(rows))]
            rows.append(list(map(clip if max(map(len, fields)) > MAX_TEXT else str.strip, fields)))
    return Tab(Source(TAB_NAME), top, 0, [row + [""] * (width - len(row)) for row in rows])
