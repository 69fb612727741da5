"""Markdown tables, and the prose around them."""

import re
from collections.abc import Iterator

_RULE = re.compile(r"\|? *:?-+:? *(?:\| *:?-+:? *)+\|?")
_BAR = re.compile(r"(?<!\\)\|")
_EMPHASIS = re.compile(r"(\*{1,3}|`|(?<!\w)_{1,3})(?=\S)([^*`]{1,100}?)(?<=\S)\1(?!\w)")
_LONGEST_LINE = 10_000


def is_markdown(text: str) -> bool:
    return "|" in text and any(map(_is_rule, text.split("\n")))


def markdown_rows(text: str) -> Iterator[list[str]]:
    """Yields the rows. A line of prose is one cell, and what stands before a row's first bar is its column A."""
    for line in text.split("\n"):
        cells = [] if _is_rule(line) else _BAR.split(line.strip().lstrip("#"))
        yield [_EMPHASIS.sub(r"\2", cell[:_LONGEST_LINE]).replace("\\|", "|") for cell in cells]


def _is_rule(line: str) -> bool:
    """Tells whether the line is a table's rule. A row of single dashes is one of crossed-out boxes."""
    is_long = "--" in line or ":-" in line or "-:" in line
    return is_long and len(line) < _LONGEST_LINE and _RULE.fullmatch(line.strip()) is not None
