"""XLSX, XLS and ODS, hidden tabs included."""

import datetime
import io
import re
import zipfile

from python_calamine import CalamineWorkbook, PasswordError

from scorepad.problems import Problem
from scorepad.sheets.grid import Tab
from scorepad.sheets.unpacking.limits import (
    MAX_TABS,
    MAX_UNPACKED_BYTES,
    check_cells,
    clip,
    too_large,
    too_many_cells,
    unreadable,
)

ZIP_MARK = b"PK\x03\x04"
OLE_MARK = b"\xd0\xcf\x11\xe0"

_LIBRARY_LIMIT = re.compile("limit exceeded|capacity overflow", re.IGNORECASE)
_XLSX_ERROR = re.compile(rb'(<(?:\w+:)?c\s[^<>]*\bt=")e"')
_ODS_ERROR = re.compile(rb'(?: office:string-value="")? calcext:value-type="error"')


def read_workbook(content: bytes) -> list[Tab]:
    try:
        return _read_tabs(_repack(content) if content.startswith(ZIP_MARK) else content)
    except (Problem, MemoryError, KeyboardInterrupt):
        raise
    except PasswordError:
        raise unreadable("The workbook has a password. Save a copy without one.") from None
    except BaseException as error:  # a panic in the library is no Exception
        if _LIBRARY_LIMIT.search(str(error)):
            raise too_many_cells() from None
        raise unreadable("The file is damaged, or is no XLSX, XLS or ODS workbook. Save it again.") from None


def _repack(content: bytes) -> bytes:
    """A copy whose sizes are proven, and whose error cells (#REF!) are text: the library reads them as blank."""
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as source, zipfile.ZipFile(copy, "w") as target:
        if sum(member.file_size for member in source.infolist()) > MAX_UNPACKED_BYTES:
            raise too_large(f"The workbook unpacks to more than the limit of {MAX_UNPACKED_BYTES >> 20} MiB.")
        for member in source.infolist():
            with source.open(member) as stream:
                part = stream.read(member.file_size + 1)
            target.writestr(member.filename, _with_errors_as_text(part))
    return copy.getvalue()


def _with_errors_as_text(xml: bytes) -> bytes:
    if b't="e"' in xml:
        return _XLSX_ERROR.sub(rb'\1str"', xml)
    return _ODS_ERROR.sub(b"", xml) if b'value-type="error"' in xml else xml


def _read_tabs(content: bytes) -> list[Tab]:
    workbook = CalamineWorkbook.from_filelike(io.BytesIO(content))
    if len(workbook.sheet_names) > MAX_TABS:
        raise too_large(f"The workbook has {len(workbook.sheet_names):,} tabs; the limit is {MAX_TABS}.")
    tabs, cells = [], 0
    for index, name in enumerate(workbook.sheet_names):
        sheet = workbook.get_sheet_by_index(index)
        cells += sheet.height * sheet.width
        check_cells(cells)
        top, left = sheet.start or (0, 0)
        tabs.append(Tab(clip(name) or name[:1], top, left, [list(map(_as_text, row)) for row in sheet.to_python()]))
    return tabs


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
