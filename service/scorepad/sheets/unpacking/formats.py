"""Telling a file's format by its content."""

import re

from scorepad.sheets.unpacking.limits import unreadable

ZIP_MARK = b"PK\x03\x04"
OLE_MARK = b"\xd0\xcf\x11\xe0"

_OTHER_PICTURES = re.compile(rb"\x89PNG|GIF8[79]a|II\*\0|MM\0\*|BM....\0\0\0\0|....ftyp(?:hei|mif|avif)", re.DOTALL)


def is_workbook(content: bytes) -> bool:
    return content.startswith((ZIP_MARK, OLE_MARK))


def refuse_other_pictures(content: bytes) -> None:
    if _OTHER_PICTURES.match(content):
        detail = "The file is a picture in a format that is not read. Save it as JPEG, PNG, WebP, HEIC or PDF."
        raise unreadable(detail, reason="picture_format")
