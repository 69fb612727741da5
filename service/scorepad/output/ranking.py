"""A sheet's report as tables: CSV for a spreadsheet, and text for a terminal."""

import csv
import io
import re
from collections.abc import Callable, Iterator, Sequence
from operator import attrgetter

from scorepad.english import listed
from scorepad.output.findings import finding_json
from scorepad.output.settling import options_for
from scorepad.output.sheet_messages import Speakers
from scorepad.output.sheets import ignored_json, note_json
from scorepad.output.terminal import printable, table
from scorepad.rules.findings import Finding
from scorepad.rules.season import Record
from scorepad.sheets.auditing import CheckedCard
from scorepad.sheets.games import SheetGame
from scorepad.sheets.grid import Cell, Source
from scorepad.sheets.notes import Ignored, Note
from scorepad.sheets.report import Report

TableRow = Sequence[str | float]

_RANKING_COLUMNS = (
    *("file", "tab", "game", "rank", "player", "stake_total", "award_total", "total"),
    *("complete", "valid", "faults", "counted_total"),
)

# A spreadsheet that splits on semicolons or tabs starts a cell after each. It skips blanks and quotes there.
_FORMULA_START = re.compile(
    r"""\A(?=[\x00-\x1f\x7f])|(?:\A|(?<=[;\t\r\n]))(?=[\s"\x00-\x1f]*[=+\-@\uff1d\uff0b\uff0d\uff20])"""
)


def table_csv(report: Report, name: str) -> bytes:
    """Returns a table as CSV, in UTF-8 with a byte order mark, without which Excel misreads accents."""
    text = io.StringIO()
    writer = csv.writer(text)
    for row in TABLES[name](report):
        writer.writerow(_FORMULA_START.sub("'", value) if isinstance(value, str) else value for value in row)
    return text.getvalue().encode("utf-8-sig")


def report_lines(report: Report, name: str | None, lang: str | None = None) -> list[str]:
    """Returns the report as text: what was found, then the table of this name, or else each that tells something."""
    tells_something = {"ranking": True, "season": len(report.games) > 1, "teams": bool(report.teams)}
    names = [name] if name else [each for each in TABLES if tells_something[each]]
    parts = [list(_remarks(report, lang)), *(table(TABLES[each](report)) for each in names)]
    return [line for part in filter(None, parts) for line in ("", *part)][1:]


def doubt_lines(report: Report, lang: str | None = None) -> Iterator[str]:
    words = _Words(report, lang)
    for note in (note for note in (*report.unsure_writing, *report.notes) if note.doubt):
        yield _line(note.source, note.cell, f"doubt: {words.of_note(note)}")
        if options := options_for(note):
            yield printable(f"    Settle it with {' or '.join(options)}")


def _remarks(report: Report, lang: str | None) -> Iterator[str]:
    words = _Words(report, lang)
    yield from doubt_lines(report, lang)
    for game in report.games:
        for card in game.cards:
            who = f"{card.result.player}: " if card.result.player else ""
            for finding, cell in zip(card.result.findings, card.cells, strict=True):
                is_told_with_its_slip = finding.follows_from and finding.follows_from[0] != "claimed"
                if not is_told_with_its_slip and finding.code != "unsure_writing":
                    kind = "" if finding.is_error else "note: "
                    yield _line(game.source, cell, kind + who + words.of_fault(game, card, finding))
    yield from (
        _line(note.source, note.cell, f"note: {words.of_note(note)}") for note in report.notes if not note.doubt
    )
    yield from (_line(each.source, each.cell, f"ignored: {words.of_ignored(each)}") for each in report.ignored)


class _Words:
    """What the text says of each finding: its `detail`, or with a language its `message`."""

    def __init__(self, report: Report, lang: str | None) -> None:
        self._speakers = None if lang is None else Speakers(lang, report)

    def of_note(self, note: Note) -> str:
        if self._speakers is None:
            return note.finding.detail
        return self._speakers.on_tab(note.source).message(note_json(note))

    def of_fault(self, game: SheetGame, card: CheckedCard, finding: Finding) -> str:
        if self._speakers is None:
            return finding.detail + _suggestion(card, finding)
        speaker = self._speakers.of_game(game.variant)
        counted = "" if finding.suggested is None else f" {speaker.counted_as(finding.suggested)}"
        return speaker.message(finding_json(finding, {})) + counted

    def of_ignored(self, ignored: Ignored) -> str:
        if self._speakers is None:
            return ignored.reason
        return self._speakers.on_tab(ignored.source).why_skipped(ignored_json(ignored))


def _suggestion(card: CheckedCard, slip: Finding) -> str:
    """Returns the words on a slip's suggested value, with the wrong sums that only follow from it."""
    if slip.suggested is None:
        return ""
    cells = [
        cell.address for finding, cell in zip(card.result.findings, card.cells, strict=True) if finding.follows_from
    ]
    return f" It was counted as {slip.suggested}" + (f", which puts {listed(cells, most=5)} right." if cells else ".")


def _line(source: Source, cell: Cell | None, message: str) -> str:
    place = ("" if source.file is None else f"{source.file}: ") + source.tab + (f"!{cell.address}" if cell else "")
    return printable(f"{place}: {message}")


def _ranking(report: Report) -> Iterator[TableRow]:
    variants = {game.variant for game in report.games}
    is_shown = {
        "file": report.has_files,
        "stake_total": any(variant.stakes for variant in variants),
        "award_total": any(variant.awards for variant in variants),
    }
    columns = [column for column in _RANKING_COLUMNS if is_shown.get(column, True)]
    yield columns
    for game in report.games:
        cards = zip(game.placings, game.standings.results, strict=True)
        for placing, result in sorted(cards, key=lambda card: card[0].rank):
            row: dict[str, str | float] = {
                "file": game.source.file or "",
                "tab": game.source.tab,
                "game": game.name,
                "rank": placing.rank,
                "player": result.player or "",
                "stake_total": sum(placing.stakes.values()),
                "award_total": result.totals.award_total,
                "total": result.totals.total,
                "complete": str(result.card.complete).lower(),
                "valid": str(result.valid).lower(),
                "faults": sum(finding.is_error for finding in result.findings),
                "counted_total": "" if placing.counted_total is None else placing.counted_total,
            }
            yield [row[column] for column in columns]


def _records(heading: str, records: Sequence[Record]) -> Iterator[TableRow]:
    fields = ["played", "wins", "total", "average", "best", "faulty", "uncounted", "rank"]
    if any(record.points is not None for record in records):
        fields.append("points")
    yield [heading, *fields]
    for record in records:
        yield ["" if value is None else value for value in attrgetter("name", *fields)(record)]


TABLES: dict[str, Callable[[Report], Iterator[TableRow]]] = {
    "ranking": _ranking,
    "season": lambda report: _records("player", report.season),
    "teams": lambda report: _records("team", report.teams),
}
