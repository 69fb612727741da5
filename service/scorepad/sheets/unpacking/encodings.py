"""A text file's bytes as text."""

import codecs
from typing import NamedTuple

from scorepad.english import quote
from scorepad.problems import Problem
from scorepad.sheets.unpacking.limits import MAX_FILE_BYTES, unreadable

# By Python's names, and by those that users know.
CODE_PAGES = {"cp1252": "windows-1252", "cp1251": "windows-1251", "cp1257": "windows-1257", "mac-roman": "macintosh"}

_READ_UNASKED = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-32", *CODE_PAGES)
_NO_CHARACTER_SETS = ("unicode-escape", "raw-unicode-escape", "punycode", "idna", "utf-7", "undefined")


class Decoded(NamedTuple):
    text: str
    assumed: str | None = None  # the code page, where it is a guess


def check_encoding(name: str) -> None:
    try:
        is_character_set = codecs.lookup(name).name not in _NO_CHARACTER_SETS
        b"text".decode(name, errors="replace")
    except (LookupError, ValueError):
        is_character_set = False
    if not is_character_set:
        detail = f"There is no encoding {quote(name)}. Use one such as utf-8, {', '.join(CODE_PAGES.values())}."
        raise Problem.of("unknown_encoding", detail, "encoding", written=name)


def decode(content: bytes, encoding: str | None = None) -> Decoded:
    """Returns the text, in the given encoding or else in the likeliest."""
    if encoding:
        try:
            return Decoded(content.decode(encoding).removeprefix("\ufeff"))
        except UnicodeError:
            detail = f"The file is not text in {quote(encoding)}. Name another encoding, or none."
            raise unreadable(detail, reason="wrong_encoding") from None

    import chardet  # late: most commands read no text file

    found = chardet.detect(content, include_encodings=_READ_UNASKED, max_bytes=MAX_FILE_BYTES, compat_names=False)
    likeliest = found["encoding"]
    if likeliest is None:
        raise unreadable("The file is neither text nor a workbook. Use CSV or XLSX; UTF-16 needs a byte order mark.")
    try:
        return Decoded(content.decode(likeliest), None if content.isascii() else CODE_PAGES.get(likeliest))
    except UnicodeError:
        raise unreadable("The file's text is damaged. Save it again.") from None
