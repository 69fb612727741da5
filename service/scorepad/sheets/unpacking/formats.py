"""Telling a file's format by its content."""

from scorepad.sheets.grid import Tab
from scorepad.sheets.unpacking.delimited import read_delimited
from scorepad.sheets.unpacking.workbooks import OLE_MARK, ZIP_MARK, read_workbook


def unpack(content: bytes) -> list[Tab]:
    return read_workbook(content) if content.startswith((ZIP_MARK, OLE_MARK)) else [read_delimited(content)]
