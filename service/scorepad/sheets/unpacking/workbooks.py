"""XLSX, XLS and ODS, hidden tabs included."""

import datetime
import io
import re
import zipfile
from collections import defaultdict
from collections.abc import Iterator

from python_calamine import CalamineWorkbook

from scorepad.problems import Problem
from scorepad.processes import limited
from scorepad.sheets.grid import Source, Tab
from scorepad.sheets.unpacking.formats import ZIP_MARK
from scorepad.sheets.unpacking.limits import (
    CPU_SECONDS,
    MAX_TABS,
    MAX_UNPACKED_BYTES,
    MEMORY_BYTES,
    OUT_OF_RESOURCES,
    check_cells,
    clip,
    too_large,
    too_many_cells,
    unreadable,
)
from scorepad.sheets.unpacking.lost_values import UNSAVED, lost_in_xls, with_lost_values_as_text

_LIBRARY_LIMIT = re.compile("limit exceeded|capacity overflow", re.IGNORECASE)
# The stream that holds an encrypted XLSX file, and the record that follows the start of an encrypted XLS file.
_ENCRYPTED_PACKAGE = "EncryptedPackage".encode("utf-16-le")
_FILE_PASS = re.compile(rb"\x09\x08\x10\x00\x00\x06\x05\x00.{12}(?:\x86\x00\x00\x00)?\x2f\x00", re.DOTALL)
_ZIP_ENCRYPTED = 0x1


def read_within_limits(content: bytes) -> list[Tab]:
    """Returns a workbook's tabs. A limit may end the process, so call this only in one that can be spared."""
    try:
        with limited(MEMORY_BYTES, CPU_SECONDS):
            return _read_workbook(content)
    except MemoryError:
        raise too_large(OUT_OF_RESOURCES) from None


def _read_workbook(content: bytes) -> list[Tab]:
    try:
        if content.startswith(ZIP_MARK):
            return _read_tabs(_repack(content))
        if _ENCRYPTED_PACKAGE in content or _FILE_PASS.search(content):
            raise _has_a_password()
        return _with_lost_cells(_read_tabs(content), content)
    except (Problem, MemoryError, KeyboardInterrupt):
        raise
    except BaseException as error:  # a panic in the library is no Exception
        if _LIBRARY_LIMIT.search(str(error)):
            raise too_many_cells() from None
        raise unreadable("The file is damaged, or is no XLSX, XLS or ODS workbook. Save it again.") from None


def _has_a_password() -> Problem:
    return unreadable("The workbook has a password. Save a copy without one.", reason="password")


def _repack(content: bytes) -> bytes:
    """Returns a copy whose sizes are proven, and in which the library can see every cell."""
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as source, zipfile.ZipFile(copy, "w") as target:
        if sum(member.file_size for member in source.infolist()) > MAX_UNPACKED_BYTES:
            detail = f"The workbook unpacks to more than the limit of {MAX_UNPACKED_BYTES >> 20} MiB."
            raise too_large(detail, limit=MAX_UNPACKED_BYTES)
        for member in source.infolist():
            if member.flag_bits & _ZIP_ENCRYPTED:
                raise _has_a_password()
            with source.open(member) as stream:
                part = stream.read(member.file_size + 1)
            if member.filename == "META-INF/manifest.xml" and b"encryption-data" in part:
                raise _has_a_password()
            target.writestr(member.filename, with_lost_values_as_text(part))
    return copy.getvalue()


def _read_tabs(content: bytes) -> list[Tab]:
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
    if len(workbook.sheet_names) > MAX_TABS:
        count = len(workbook.sheet_names)
        raise too_large(f"The workbook has {count:,} tabs; the limit is {MAX_TABS}.", written=count, limit=MAX_TABS)
    tabs, cells = [], 0
    for index, name in enumerate(workbook.sheet_names):
        sheet = workbook.get_sheet_by_index(index, load_merged_cells=False)
        cells += sheet.height * sheet.width
        check_cells(cells)
        top, left = sheet.start or (0, 0)
        rows = [list(map(_as_text, row)) for row in sheet.to_python()]
        unsaved = [(top + row, left + column) for row, column in _take_out_unsaved(rows)]
        tabs.append(Tab(Source(_tab_name(name)), top, left, rows, unsaved))
    return tabs


def _take_out_unsaved(rows: list[list[str]]) -> Iterator[tuple[int, int]]:
    for row, texts in enumerate(rows):
        if UNSAVED in texts:
            yield from ((row, column) for column, text in enumerate(texts) if text == UNSAVED)
            rows[row] = ["" if text == UNSAVED else text for text in texts]


def _with_lost_cells(tabs: list[Tab], xls: bytes) -> list[Tab]:
    lost = defaultdict(list)
    for name, row, column in lost_in_xls(xls):
        lost[_tab_name(name)].append((row, column))
    return [tab._replace(unsaved=lost[tab.source.tab]) for tab in tabs]


def _tab_name(name: str) -> str:
    return clip(name) or name[:1]


def _as_text(value: object) -> str:
    if isinstance(value, str):
        return clip(value)
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"  # as many digits as a spreadsheet shows
    if isinstance(value, datetime.date | datetime.time):
        return value.isoformat()
    return str(value)
