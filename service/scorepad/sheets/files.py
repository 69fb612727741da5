"""Reading the tabs of one file or several."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from scorepad.english import quote
from scorepad.problems import Problem
from scorepad.rules.findings import Finding
from scorepad.sheets.grid import Source, Tab
from scorepad.sheets.notes import Note
from scorepad.sheets.unpacking import limits
from scorepad.sheets.unpacking.encodings import decode
from scorepad.sheets.unpacking.formats import is_workbook, refuse_pictures
from scorepad.sheets.unpacking.isolation import read_workbook
from scorepad.sheets.unpacking.text_files import read_text


class File(NamedTuple):
    name: str
    content: bytes


def read_files(files: Sequence[File], encoding: str | None) -> tuple[list[Tab], list[Note]]:
    """Several files have the limits of one between them."""
    if len(files) > limits.MAX_FILES:
        raise limits.too_large(f"There are {len(files):,} files; the limit is {limits.MAX_FILES}.")
    if sum(len(file.content) for file in files) > limits.MAX_FILE_BYTES:
        raise Problem.of("body_too_large", limits.FILE_TOO_LARGE, "file")
    tabs: list[Tab] = []
    notes = []
    first_with: dict[bytes, str | None] = {}
    for name, file in zip(_distinct_names(files), files, strict=True):
        try:
            own_tabs, code_page = _read_file(file.content, encoding)
        except Problem as problem:
            raise about_file(problem, name) from None
        own_tabs = [tab._replace(source=Source(tab.source.tab, name), unsaved=set(tab.unsaved)) for tab in own_tabs]
        if code_page:
            detail = (
                f"The file does not say how its letters are stored, and was read as {code_page}. "
                "If names look wrong, save it as CSV UTF-8 or as a workbook, and check it again."
            )
            notes.append(Note(Finding("encoding_assumed", detail), own_tabs[0].source))
        if own_tabs and (first := first_with.setdefault(file.content, name)) != name:
            detail = f"This file is the same as {quote(first or '')}, so its games count twice."
            notes.append(Note(Finding("duplicate_file", detail), own_tabs[0].source, doubt=True))
        tabs += own_tabs
        _check_size(tabs)
    return tabs, notes


def about_file(problem: Problem, name: str | None) -> Problem:
    if name is None:
        return problem
    return Problem(replace(defect, detail=f"{quote(name)}: {defect.detail}") for defect in problem.defects)


def _distinct_names(files: Sequence[File]) -> Iterator[str | None]:
    taken = set()
    for number, file in enumerate(files, start=1):
        name = limits.clip(file.name) or f"File {number}"
        while name in taken:
            name = f"{name} ({number})"
        taken.add(name)
        yield name if len(files) > 1 else None


def _check_size(tabs: Sequence[Tab]) -> None:
    if len(tabs) > limits.MAX_TABS:
        raise limits.too_large(f"The files have more than the limit of {limits.MAX_TABS} tabs between them.")
    limits.check_cells(sum(len(tab.rows) * len(tab.rows[0]) for tab in tabs if tab.rows))


def _read_file(content: bytes, encoding: str | None) -> tuple[list[Tab], str | None]:
    """Its tabs, and the code page if that was assumed."""
    if is_workbook(content):
        return read_workbook(content), None
    refuse_pictures(content)
    text, code_page = decode(content, encoding)
    return [read_text(text)], code_page
