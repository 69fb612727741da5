"""Telling a file's format by its content."""

import re

from scorepad.sheets.unpacking.limits import unreadable

ZIP_MARK = b"PK\x03\x04"
OLE_MARK = b"\xd0\xcf\x11\xe0"

_NO_SHEETS = {
    "a picture": re.compile(
        rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|BM....\0\0\0\0|RIFF....WEBP|....ftyp(?:hei|mif|avif)", re.DOTALL
    ),
    "a PDF document": re.compile(rb"%PDF-"),
}


def is_workbook(content: bytes) -> bool:
    return content.startswith((ZIP_MARK, OLE_MARK))


def refuse_pictures(content: bytes) -> None:
    for kind, mark in _NO_SHEETS.items():
        if mark.match(content):
            raise unreadable(f"The file is {kind}. Type the scores into a spreadsheet, and use that.")
