"""Reading the tabs of one file or several."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from scorepad.english import quote
from scorepad.photos.formats import MAX_PICTURE_BYTES, MAX_PICTURES, picture_format
from scorepad.photos.installation import why_photos_cannot_be_read
from scorepad.photos.results import PicturePage
from scorepad.problems import Problem
from scorepad.rules.findings import Finding
from scorepad.sheets.grid import Source, Tab
from scorepad.sheets.instructions import Instructions
from scorepad.sheets.notes import Note
from scorepad.sheets.unpacking import limits
from scorepad.sheets.unpacking.encodings import decode
from scorepad.sheets.unpacking.formats import is_workbook, refuse_other_pictures
from scorepad.sheets.unpacking.isolation import read_workbook
from scorepad.sheets.unpacking.pictures import read_pictures
from scorepad.sheets.unpacking.text_files import read_text
from scorepad.sheets.writing.pages import PhotoTab, photo_tabs

MOST_BYTES_TO_READ = MAX_PICTURE_BYTES + 1  # of any one file, which is enough to refuse it


class File(NamedTuple):
    name: str
    content: bytes


def read_files(files: Sequence[File], told: Instructions) -> tuple[list[Tab], list[Note], list[PhotoTab]]:
    """Returns all tabs, the notes on the files, and the tabs that are photos. The files share their limits."""
    names = list(_distinct_names(files))
    in_messages = names if len(files) > 1 else [None]
    _check_what_was_sent(files, in_messages)
    pictures = iter(_read_pictures(files, in_messages, told.previews))
    tabs: list[Tab] = []
    notes, photos = [], []
    first_with: dict[bytes, str | None] = {}
    for own_name, name, file in zip(names, in_messages, files, strict=True):
        try:
            if kind := picture_format(file.content):
                pages = photo_tabs(next(pictures), kind == "PDF", own_name, name)
                own_tabs, code_page = [page.as_a_tab() for page in pages], None
                photos += pages
            else:
                own_tabs, code_page = _read_file(file.content, told.encoding)
        except Problem as problem:
            raise limits.about_file(problem, name) from None
        own_tabs = [tab._replace(source=Source(tab.source.tab, name), unsaved=set(tab.unsaved)) for tab in own_tabs]
        if code_page:
            detail = (
                f"The file does not say how its letters are stored, and was read as {code_page}. "
                "If names look wrong, save it as CSV UTF-8 or as a workbook, and check it again."
            )
            notes.append(Note(Finding("encoding_assumed", detail).with_facts(encoding=code_page), own_tabs[0].source))
        if own_tabs and (first := first_with.setdefault(file.content, name)) != name:
            detail = f"This file is the same as {quote(first or '')}, so its games count twice."
            notes.append(
                Note(Finding("duplicate_file", detail).with_facts(other_file=first), own_tabs[0].source, doubt=True)
            )
        tabs += own_tabs
        _check_size(tabs)
    return tabs, notes, photos


def _distinct_names(files: Sequence[File]) -> Iterator[str]:
    taken = set()
    for number, file in enumerate(files, start=1):
        name = limits.clip(file.name) or f"File {number}"
        while name in taken:
            name = f"{name} ({number})"
        taken.add(name)
        yield name


def _check_what_was_sent(files: Sequence[File], names: Sequence[str | None]) -> None:
    if len(files) > limits.MAX_FILES:
        detail = f"There are {len(files):,} files; the limit is {limits.MAX_FILES}."
        raise limits.too_large(detail, written=len(files), limit=limits.MAX_FILES)
    pictures = {
        name: len(file.content) for name, file in zip(names, files, strict=True) if picture_format(file.content)
    }
    in_all = sum(len(file.content) for file in files)
    if in_all - sum(pictures.values()) > limits.MAX_FILE_BYTES:
        raise Problem.of("body_too_large", limits.FILE_TOO_LARGE, "file", limit=limits.MAX_FILE_BYTES)
    for name, size in pictures.items():
        if size > MAX_PICTURE_BYTES:
            detail = f"The picture is past the limit of {MAX_PICTURE_BYTES >> 20} MiB. Save it smaller, or as JPEG."
            problem = Problem.of("body_too_large", detail, "file", reason="picture_too_large", limit=MAX_PICTURE_BYTES)
            raise limits.about_file(problem, name)
    if in_all > limits.MAX_REQUEST_BYTES:
        raise Problem.of("body_too_large", limits.REQUEST_TOO_LARGE, "file", limit=limits.MAX_REQUEST_BYTES)
    if len(pictures) > MAX_PICTURES:
        detail = f"There are {len(pictures)} photos; the limit is {MAX_PICTURES}. Send fewer at a time."
        raise limits.too_large(detail, reason="too_many_photos", written=len(pictures), limit=MAX_PICTURES)


def _read_pictures(files: Sequence[File], names: Sequence[str | None], previews: bool) -> list[list[PicturePage]]:
    """Returns the pages of each file that is a picture. They are read together, so the models load once."""
    pictures = {name: file.content for name, file in zip(names, files, strict=True) if picture_format(file.content)}
    if not pictures:
        return []
    if missing := why_photos_cannot_be_read():
        name, content = next(iter(pictures.items()))
        kind = "a PDF document" if picture_format(content) == "PDF" else "a picture"
        problem = limits.unreadable(f"The file is {kind}. {missing}", reason="photos_not_installed")
        raise limits.about_file(problem, name)
    read = []
    for name, outcome in zip(pictures, read_pictures(list(pictures.values()), previews), strict=False):
        if isinstance(outcome, Problem):
            raise limits.about_file(Problem(replace(defect, path=("file",)) for defect in outcome.defects), name)
        read.append(outcome)
    return read


def _check_size(tabs: Sequence[Tab]) -> None:
    if len(tabs) > limits.MAX_TABS:
        detail = f"The files have more than the limit of {limits.MAX_TABS} tabs between them."
        raise limits.too_large(detail, limit=limits.MAX_TABS)
    limits.check_cells(sum(len(tab.rows) * len(tab.rows[0]) for tab in tabs if tab.rows))


def _read_file(content: bytes, encoding: str | None) -> tuple[list[Tab], str | None]:
    """Returns a file's tabs, and the code page if that was assumed."""
    if is_workbook(content):
        return read_workbook(content), None
    refuse_other_pictures(content)
    text, code_page = decode(content, encoding)
    return [read_text(text)], code_page
