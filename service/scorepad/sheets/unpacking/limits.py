"""How large a sheet may be, and the two ways in which a file is refused."""

from dataclasses import replace
from typing import Unpack

from scorepad.english import quote
from scorepad.facts import Facts
from scorepad.problems import Problem

MAX_FILE_BYTES = 5 * 2**20
MAX_REQUEST_BYTES = 24 * 2**20  # with photos
MAX_UNPACKED_BYTES = 32 * 2**20
MAX_FILES = 100
MAX_TABS = 500
MAX_TABLES = 2_500
MAX_CELLS = 500_000
MAX_SUMS = 60_000
MAX_TEXT = 100
MEMORY_BYTES = 250 * 2**20  # for unpacking one workbook
CPU_SECONDS = 3
WALL_SECONDS = 15
PHOTO_MEMORY_BYTES = 1_300 * 2**20  # of address space, which is about twice what is used
PHOTO_CPU_SECONDS = 40  # for each picture
PHOTO_WALL_SECONDS = 300

_LONGEST_SHOWN = 40  # of a file's name

FILE_TOO_LARGE = f"What was sent is past the limit of {MAX_FILE_BYTES >> 20} MiB, for one file or all together."
REQUEST_TOO_LARGE = (
    f"What was sent is past the limit of {MAX_REQUEST_BYTES >> 20} MiB with photos, or {MAX_FILE_BYTES >> 20} MiB "
    "without. Send fewer files at a time."
)
PHOTO_OUT_OF_RESOURCES = (
    "Reading the pictures took more memory or time than is allowed. Send fewer or smaller ones, of one card each."
)
OUT_OF_RESOURCES = (
    f"Reading the file took more than the limit of {MEMORY_BYTES >> 20} MiB or {CPU_SECONDS} seconds. "
    f"Delete any stray cells far from the scores: a file may span {MAX_CELLS:,} cells."
)


def too_large(detail: str, **facts: Unpack[Facts]) -> Problem:
    return Problem.of("sheet_too_large", detail, "file", **facts)


def unreadable(detail: str, **facts: Unpack[Facts]) -> Problem:
    return Problem.of("unreadable_sheet", detail, "file", **facts)


def about_file(problem: Problem, name: str | None) -> Problem:
    """Returns the refusal with the file's name before each detail. A file that was sent alone has none."""
    if name is None:
        return problem
    shown = name if len(name) <= _LONGEST_SHOWN else f"…{name[1 - _LONGEST_SHOWN :]}"  # paths differ at their ends
    return Problem(
        replace(defect, detail=f"{quote(shown)}: {defect.detail}").with_facts(file=name) for defect in problem.defects
    )


def too_many_cells() -> Problem:
    return too_large(
        f"The file spans more than the limit of {MAX_CELLS:,} cells, counting the empty ones between those in use. "
        "Delete any stray cells far from the scores, or split the file.",
        limit=MAX_CELLS,
    )


def check_cells(cells: int) -> None:
    if cells > MAX_CELLS:
        raise too_many_cells()


def check_tables(tables: int) -> None:
    if tables > MAX_TABLES:
        raise too_large(f"The file has more than the limit of {MAX_TABLES:,} tables. Split it.", limit=MAX_TABLES)


def clip(text: str) -> str:
    """Returns a cell's text, trimmed. Text past the limit stays one character too long, so that it can be told."""
    text = text.strip()
    return text if len(text) <= MAX_TEXT else text[:MAX_TEXT] + "…"
