"""A text file's bytes as text.

Libraries that tell a code page weigh whole sentences. A scoresheet has a few names, on which they err or take longer
to load than the sheet takes to check, so the labels and the shape of the words decide here.
"""

import codecs
import re
import unicodedata
from collections.abc import Callable
from typing import NamedTuple

from scorepad.english import quote
from scorepad.problems import Problem
from scorepad.sheets.unpacking.limits import unreadable

CODE_PAGES = ("windows-1252", "windows-1251", "windows-1257", "macintosh")  # the commonest first

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NO_CHARACTER_SETS = ("unicode-escape", "raw-unicode-escape", "punycode", "idna", "utf-7", "undefined")
_FIELDS = re.compile(rb'[^,;\t|"\r\n]+')
_WORDS = re.compile(r"[^\s\x00-@\[-`{-\x7f]+")
_ORDINARY_SIGNS = "–—‘’“”„«»…×€£°ºª"
_RARE_LETTERS = "ðþýÐÞÝƒµÿŸ"  # where Baltic and Mac files have common letters
_SAMPLE_BYTES = 256 * 1024
_SAMPLE_FIELDS = 500


class Decoded(NamedTuple):
    text: str
    assumed: str | None = None  # the code page, where nothing in the file settles it


def check_encoding(name: str) -> None:
    try:
        is_character_set = codecs.lookup(name).name not in _NO_CHARACTER_SETS
        b"text".decode(name, errors="replace")
    except (LookupError, ValueError):
        is_character_set = False
    if not is_character_set:
        detail = f"There is no encoding {quote(name)}. Use one such as utf-8, {', '.join(CODE_PAGES)}."
        raise Problem.of("unknown_encoding", detail, "encoding")


def decode(content: bytes, encoding: str | None, is_label: Callable[[str], bool]) -> Decoded:
    if encoding:
        try:
            return Decoded(content.decode(encoding).removeprefix("\ufeff"))
        except UnicodeError:
            raise unreadable(f"The file is not text in {quote(encoding)}. Name another encoding, or none.") from None
    for mark, marked in _MARKS:
        if content.startswith(mark):
            try:
                return Decoded(content.decode(marked))
            except UnicodeDecodeError:
                raise unreadable(f"The file starts as {marked.upper()} but is damaged. Save it again.") from None
    content = content.removeprefix(codecs.BOM_UTF8)
    try:
        return Decoded(content.decode())
    except UnicodeDecodeError:
        return _by_code_page(content, is_label)


def _by_code_page(content: bytes, is_label: Callable[[str], bool]) -> Decoded:
    fields = [field for field in dict.fromkeys(_FIELDS.findall(content[:_SAMPLE_BYTES])) if not field.isascii()]
    samples = {page: [field.decode(page, "replace") for field in fields[:_SAMPLE_FIELDS]] for page in CODE_PAGES}
    labels = {page: sum(map(is_label, sample)) for page, sample in samples.items()}
    best = min(CODE_PAGES, key=lambda page: (-labels[page], sum(map(_oddity, samples[page]))))
    rivals = [page for page in CODE_PAGES if labels[page] == labels[best] and samples[page] != samples[best]]
    return Decoded(content.decode(best, "replace"), best if rivals or not fields else None)


def _oddity(text: str) -> int:
    """How unlike anybody's words the text is."""
    oddity = 0
    for word in _WORDS.findall(text):
        beyond_ascii = [character for character in word if not character.isascii()]
        letters = [character for character in beyond_ascii if character.isalpha()]
        cyrillic = sum("CYRILLIC" in unicodedata.name(letter, "") for letter in letters)
        oddity += 3 * sum(not (sign.isalpha() or sign in _ORDINARY_SIGNS) for sign in beyond_ascii)
        oddity += 3 * sum(not sign.isalpha() and sign != "’" for sign in word[1:-1])
        oddity += sum(letter in _RARE_LETTERS for letter in letters)
        if cyrillic:
            oddity += 3 * any(character.isascii() for character in word)
        elif len(letters) == len(word) > 1:  # Latin words do not consist of accents
            oddity += len(letters)
        if letters and not (word.isupper() or word.islower() or word.istitle()):
            oddity += 2
    return oddity
