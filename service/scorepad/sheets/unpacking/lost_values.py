"""Cells that the workbook library reads as blank: error values, and formulas with no saved value."""

import io
import re
from collections.abc import Iterator

UNSAVED = "\uf8fe"  # a character for private use, which stands in for the value while the library reads

_XLSX_ERROR = re.compile(rb'(<(?:\w+:)?c\s[^<>]*\bt=")e"')
_XLSX_UNSAVED = re.compile(
    rb"<(?P<prefix>(?:\w+:)?)c(?P<attributes>(?:\s[^<>]*)?)>\s*<(?P=prefix)f\b[^<>]*(?:/>|>[^<]*</(?P=prefix)f>)"
    rb"\s*(?P<empty><(?P=prefix)v\s*(?:/>|></(?P=prefix)v>))?\s*</(?P=prefix)c>"
)
_XLSX_TYPE = re.compile(rb'\st="\w+"')
_ODS_ERROR = re.compile(rb'(?: office:string-value="")? calcext:value-type="error"')
_ODS_UNSAVED = re.compile(rb"<table:table-cell(\s[^<>]*?)(?:/>|></table:table-cell>)")
_ODS_TYPE = re.compile(rb'\soffice:value-type="\w+"')
_ODS_VALUE = re.compile(rb"office:(?:\w+-)?value=")
# The header of a record for an error, or a formula's result that is an error or empty.
_XLS_SUSPECT = re.compile(rb"\x05\x02\x08\x00|[\x02\x03]\x00.\x00\x00\x00\xff\xff", re.DOTALL)


def with_lost_values_as_text(xml: bytes) -> bytes:
    """Returns one part of an XLSX or ODS file, with its errors and unsaved values as text."""
    if b"office:spreadsheet" in xml:
        xml = _ODS_ERROR.sub(b"", xml) if b'value-type="error"' in xml else xml
        return _ODS_UNSAVED.sub(_marked_in_ods, xml) if b"table:formula" in xml else xml
    xml = _XLSX_ERROR.sub(rb'\1str"', xml) if b't="e"' in xml else xml
    return _XLSX_UNSAVED.sub(_marked_in_xlsx, xml) if re.search(rb"[<:]f[ >/]", xml) else xml


def _marked_in_xlsx(cell: re.Match[bytes]) -> bytes:
    if cell["empty"] and b't="str"' in cell["attributes"]:  # its value is saved, and is the empty text
        return cell[0]
    prefix, attributes = cell["prefix"], _XLSX_TYPE.sub(b"", cell["attributes"])
    return b'<%bc%b t="str"><%bv>%b</%bv></%bc>' % (prefix, attributes, prefix, UNSAVED.encode(), prefix, prefix)


def _marked_in_ods(cell: re.Match[bytes]) -> bytes:
    if b"table:formula" not in cell[1] or _ODS_VALUE.search(cell[1]):
        return cell[0]
    value = b'office:value-type="string" office:string-value="%b"' % UNSAVED.encode()
    return b"<table:table-cell%b %b></table:table-cell>" % (_ODS_TYPE.sub(b"", cell[1]), value)


def lost_in_xls(content: bytes) -> Iterator[tuple[str, int, int]]:
    """Yields the tab, row and column of each lost value. XLS does not tell an unsaved value from an empty text."""
    if not _XLS_SUSPECT.search(content):
        return
    import xlrd  # late: it is slow to load, and few files need it

    try:
        book = xlrd.open_workbook(
            file_contents=content, logfile=io.StringIO(), ragged_rows=True, ignore_workbook_corruption=True
        )
    except MemoryError:
        raise
    except Exception:  # it fails in many ways on files whose values were read, and a blank box is doubted anyway
        return
    for sheet in book.sheets():
        for row in range(sheet.nrows):
            for column, cell in enumerate(sheet.row(row)):
                if cell.ctype == xlrd.XL_CELL_ERROR or (cell.ctype == xlrd.XL_CELL_TEXT and not cell.value):
                    yield sheet.name, row, column
