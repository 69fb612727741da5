"""What is kept of the print over a photo's table: names, but no title or slogan, which would pass for one."""

import re
from collections.abc import Sequence
from dataclasses import replace

from scorepad.photos.results import NO_WRITING, Writing
from scorepad.sheets.labels.wording import SheetWording
from scorepad.sheets.writing import odds
from scorepad.sheets.writing.pages import has_numbers

_FIRST_WORD = re.compile(r"(\w*)[\s:._]*(.*?)[\s._]*", re.DOTALL)


def without_titles(rows: Sequence[Sequence[Writing]], table_top: int, wording: SheetWording) -> list[Sequence[Writing]]:
    """Returns the rows with only names left over the table. Those straight over the first scores need no heading."""
    kept = [_names_in(row, wording) for row in rows[:table_top]]
    if kept and has_numbers(rows[table_top]) and not any(writing.text for writing in kept[-1]):
        kept[-1] = rows[table_top - 1]
    return [*kept, *rows[table_top:]]


def _names_in(row: Sequence[Writing], wording: SheetWording) -> Sequence[Writing]:
    """Returns "Name: North" in the first cell, wherever the two words stand; or a row of several names as it is."""
    blanks = [NO_WRITING] * len(row)
    phrases = [(writing, *_first_word_and_rest(writing.text)) for writing in row if writing.text]
    for at, (writing, heading, rest) in enumerate(phrases):
        if wording.heading(heading) != "player":
            continue
        following = [later for later, word, _ in phrases[at + 1 :] if not wording.heading(word)]
        if writing is row[0] and not rest and len(following) > 1:
            return row
        name = next(iter(following), NO_WRITING) if wording.is_label(writing.text) else replace(writing, text=rest)
        if name.confidence >= odds.SURE_OF_WORDS and wording.could_be_a_name(name.text):
            return [replace(name, text=f"{heading}: {name.text}"), *blanks[1:]]
    return blanks


def _first_word_and_rest(text: str) -> tuple[str, str]:
    match = _FIRST_WORD.fullmatch(text)
    assert match
    return match[1], match[2]
