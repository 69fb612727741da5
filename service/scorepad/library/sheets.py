"""Checking files of scoresheets."""

from collections.abc import Iterable, Mapping
from dataclasses import field
from os import PathLike, fsdecode
from pathlib import Path
from typing import Any, BinaryIO, Literal

from scorepad.contract.python_values import as_json
from scorepad.core.sheets import AUTO, check_sheets
from scorepad.facts import without_none
from scorepad.library.frozen import typed
from scorepad.library.game import Game, GameSource, load, resolved_of
from scorepad.library.results import Finding, Standings, WholeAnswer, result
from scorepad.output.messages import refusals_in
from scorepad.output.sheets import report_json
from scorepad.problems import Problem
from scorepad.sheets.files import MOST_BYTES_TO_READ, File
from scorepad.sheets.unpacking.limits import unreadable

SheetSource = str | PathLike[str] | bytes | BinaryIO


@result
class SheetGame(Standings):
    """The cards of a file that were played against each other. `file` is given where there are several."""

    name: str
    tab: str
    file: str | None = None
    definition: Mapping[str, Any] | None = None


@result
class Ignored:
    """A part of a file that was skipped. `cell` is None for a whole tab."""

    tab: str
    cell: str | None
    reason: str
    file: str | None = None
    harmless: bool = False
    code: str | None = None
    label: str | None = None
    message: str | None = None


@result
class PhotoCell:
    """What was read in one cell, before any corrections. `corners` are x and y, clockwise from its top left."""

    cell: str
    text: str
    corners: tuple[tuple[int, ...], ...]


@result
class Photo:
    """A photo, or a page of a PDF. Its size and the cells' corners are in pixels of the upright picture."""

    file: str
    tab: str
    width: int
    height: int
    cells: tuple[PhotoCell, ...] = field(repr=False)
    preview: str | None = field(default=None, repr=False)


@result
class _Record:
    played: int
    wins: int
    total: int
    average: float | None
    best: int | None
    faulty: int
    totals: tuple[int, ...] = field(default=(), repr=False)
    uncounted: int = 0
    rank: int | None = None
    points: float | None = None


@result
class PlayerSeason(_Record):
    """A player's row of the season's table. `played` counts the complete cards that have a `counted_total`."""

    player: str | None


@result
class TeamSeason(_Record):
    team: str


@result
class SheetReport(WholeAnswer):
    """What `check_sheet` found. `findings` are those about the sheet; a card's own are in its game's `results`.

    With `needs_review`, the reading was not proved, and some of them have `doubt` and say how to settle it.
    A doubt about the writing in a photo is among its card's own findings.
    """

    variant: str
    definition: Mapping[str, Any] | None = None
    valid: bool
    needs_review: bool
    games: tuple[SheetGame, ...]
    season: tuple[PlayerSeason, ...]
    teams: tuple[TeamSeason, ...] = ()
    findings: tuple[Finding, ...] = ()
    findings_omitted: int = 0
    ignored: tuple[Ignored, ...] = ()
    ignored_omitted: int = 0
    photos: tuple[Photo, ...] = ()


def check_sheet(
    file: SheetSource | Iterable[SheetSource],
    variant: GameSource | Game = AUTO,
    *,
    labels: Mapping[str, str | None] | None = None,
    encoding: str | None = None,
    corrections: Mapping[str, float | str | None] | None = None,
    players: Mapping[str, str] | None = None,
    blanks: Literal["open", "zero"] | None = None,
    league: Mapping[str, Any] | None = None,
    lang: str | None = None,
) -> SheetReport:
    """Checks and ranks the scorecards in a CSV, TSV, Markdown, XLSX, XLS or ODS file, or in a list of them as one.

    With the extra `scorepad[photos]` and its models, a file may also be a photo or a scan of paper cards.

    A file is its path, its bytes, or a binary file. With "auto", the game and its house rules are found. The other
    arguments settle doubts, and say how the season is ranked:

        labels={"Q": "chance", "Fee": None}      # an id, "player", "team" or "game"; None passes the line over
        corrections={"Sheet1!C5": 8}             # or "club.csv:Sheet1!C5" among several files
        players={"Nroth": "North"}               # a name that is given for itself is a person of their own
        blanks="zero"                            # a blank box is crossed out
        league={"place_points": [3, 2, 1]}       # also best_of, rank_by and min_games
        lang="de"                                # a `message` for each finding and refusal, in this language

    Faults on the cards are findings. Raises `Problem` if a file, the variant or an argument cannot be read.
    """
    given = {"labels": labels, "encoding": encoding, "corrections": corrections, "players": players}
    options = without_none({**given, "blanks": blanks, "league": league, "lang": lang})
    is_one = isinstance(file, str | bytes | bytearray | memoryview) or hasattr(file, "read")
    sources = list(file) if isinstance(file, Iterable) and not is_one else [file]
    with refusals_in(lang):
        rules = None if isinstance(variant, str) and variant == AUTO else resolved_of(load(variant)).variant
        report = check_sheets(list(map(_read, sources)), rules, as_json(options))
    return typed(SheetReport, report_json(report, lang))


def _read(file: object) -> File:
    if isinstance(file, str | PathLike):
        try:
            with Path(file).open("rb") as opened:
                return File(_name_of(file), opened.read(MOST_BYTES_TO_READ))
        except (OSError, ValueError) as error:
            raise unreadable(
                f"The file {str(file)[:200]!r} cannot be read: {getattr(error, 'strerror', error)}."
            ) from None
    content: object = file.read(MOST_BYTES_TO_READ) if hasattr(file, "read") else file
    if not isinstance(content, bytes | bytearray | memoryview):
        raise Problem.of("invalid_request", "Use a path, bytes, or a file that is opened with 'rb'.", "file")
    return File(_name_of(getattr(file, "name", None)), bytes(content))


def _name_of(path: object) -> str:
    return fsdecode(path).encode(errors="replace").decode() if isinstance(path, str | PathLike) else ""
