"""Telling a quotation mark that encloses a field from a ditto mark, and from one that is never closed."""

import re

_DITTO = "〃"
_LONGEST_FIELD = 10_000


def without_stray_quotes(text: str, separator: str) -> str:
    """Returns text in which no quotation mark swallows a row, and no field is too long for the CSV reader."""
    between = re.escape(separator)
    if '"' in text:
        text = "".join(_pieces(text, separator))
    if max(map(len, text.split("\n"))) <= _LONGEST_FIELD:
        return text
    return re.sub(rf"(?<![^{between}\n])([^{between}\n\"]{{{_LONGEST_FIELD}}})[^{between}\n]+", r"\1", text)


def _pieces(text: str, separator: str) -> list[str]:
    between = re.escape(separator)
    opening = re.compile(rf'(?<![^{between}\n]) *"')
    closing = re.compile(r'(?:[^"]|"")*+"')
    field_end = re.compile(rf" *(?:{between}|\n|\Z)")
    row_of_scores = re.compile(rf"\n.*{between} *\d+ *(?:{between}|$)", re.MULTILINE)
    pieces, done = [], 0
    while start := opening.search(text, done):
        pieces.append(text[done : start.start()])
        end = closing.match(text, start.end())
        inside = text[start.end() : end.end() - 1] if end else ""
        is_two_dittos = inside.startswith(separator) and inside.endswith((separator, "\n"))
        swallows_a_row = (
            "\n" in inside and end and (row_of_scores.search(inside) or not field_end.match(text, end.end()))
        )
        if end and not is_two_dittos and not swallows_a_row:
            kept = inside[:_LONGEST_FIELD].rstrip('"') if len(inside) > _LONGEST_FIELD else inside
            pieces.append(f'"{kept}"')
            done = end.end()
        else:
            pieces.append(_DITTO if field_end.match(text, start.end()) else "")
            done = start.end()
    return [*pieces, text[done:]]
