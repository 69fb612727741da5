"""Checking a file of scoresheets."""

from os import PathLike
from pathlib import Path
from typing import BinaryIO

from scorepad.library.frozen import typed
from scorepad.library.game import Game, GameSource, load, resolved_of
from scorepad.library.results import Finding, Standings, WholeAnswer, result
from scorepad.output.sheets import report_json
from scorepad.problems import Problem
from scorepad.sheets.files import read_tabs
from scorepad.sheets.report import check_tabs
from scorepad.sheets.unpacking.limits import MAX_FILE_BYTES, unreadable

SheetSource = str | PathLike[str] | bytes | BinaryIO


@result
class SheetGame(Standings):
    """The cards of a file that were played against each other."""

    name: str
    tab: str


@result
class Ignored:
    """A part of a file that was skipped. `cell` is None for a whole tab."""

    tab: str
    cell: str | None
    reason: str


@result
class SheetReport(WholeAnswer):
    """What `check_sheet` found. `findings` are those about the sheet; a card's own are in its game's `results`."""

    variant: str
    valid: bool
    games: tuple[SheetGame, ...]
    findings: tuple[Finding, ...] = ()
    findings_omitted: int = 0
    ignored: tuple[Ignored, ...] = ()
    ignored_omitted: int = 0


def check_sheet(file: SheetSource, variant: GameSource | Game) -> SheetReport:
    """Check and rank the scorecards in a CSV, TSV, XLSX, XLS or ODS file: its path, its bytes, or a binary file.

    Faults on the cards are findings. Raises `Problem` if the file or the variant cannot be read.
    """
    rules = resolved_of(load(variant)).variant
    return typed(SheetReport, report_json(rules, check_tabs(rules, read_tabs(_content(file)))))


def _content(file: SheetSource) -> bytes:
    if isinstance(file, str | PathLike):
        try:
            with Path(file).open("rb") as opened:
                return opened.read(MAX_FILE_BYTES + 1)
        except (OSError, ValueError) as error:
            raise unreadable(
                f"The file {str(file)[:200]!r} cannot be read: {getattr(error, 'strerror', error)}."
            ) from None
    content: object = file.read(MAX_FILE_BYTES + 1) if hasattr(file, "read") else file
    if not isinstance(content, bytes | bytearray | memoryview):
        raise Problem.of("invalid_request", "Use a path, bytes, or a file that is opened with 'rb'.", "file")
    return bytes(content)
