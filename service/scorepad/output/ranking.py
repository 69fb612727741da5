"""A sheet's ranking as a table: CSV for a spreadsheet, and text for a terminal."""

import csv
import io
from collections.abc import Iterator

from scorepad.output.terminal import printable, table
from scorepad.rules.variant import Variant
from scorepad.sheets.grid import Cell
from scorepad.sheets.report import Report

Row = list[str | int]

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\uff1d", "\uff0b", "\uff0d", "\uff20")


def ranking_csv(variant: Variant, report: Report) -> bytes:
    """UTF-8 with a byte order mark, or Excel would misread accents."""
    text = io.StringIO()
    writer = csv.writer(text)
    for row in _rows(variant, report):
        writer.writerow(
            f"'{value}" if isinstance(value, str) and value.startswith(_FORMULA_STARTS) else value for value in row
        )
    return text.getvalue().encode("utf-8-sig")


def report_text(variant: Variant, report: Report) -> str:
    lines = []
    for game in report.games:
        for card in game.cards:
            who = f"{card.result.player}: " if card.result.player else ""
            for finding, cell in zip(card.result.findings, card.cells, strict=True):
                lines.append(_line(game.tab, cell, ("" if finding.is_error else "note: ") + who + finding.detail))
    lines += [_line(tab, cell, f"note: {finding.detail}") for finding, tab, cell, _ in report.suggestions]
    lines += [_line(tab, cell, f"ignored: {reason}") for tab, cell, reason in report.ignored]
    return "\n".join([*lines, *([""] if lines else []), *table(_rows(variant, report))]) + "\n"


def _rows(variant: Variant, report: Report) -> Iterator[Row]:
    awards = 1 if variant.awards else 0
    yield ["tab", "game", "rank", "player", *["award_total"] * awards, "total", "complete", "valid", "faults"]
    for game in report.games:
        for rank, result in sorted(
            zip(game.standings.ranks, game.standings.results, strict=True), key=lambda pair: pair[0]
        ):
            faults = sum(finding.is_error for finding in result.findings)
            scores = [*[result.totals.award_total] * awards, result.totals.total]
            flags = [str(flag).lower() for flag in (result.card.complete, result.valid)]
            yield [game.tab, game.name, rank, result.player or "", *scores, *flags, faults]


def _line(tab: str, cell: Cell | None, message: str) -> str:
    return printable(f"{tab}!{cell.address}: {message}" if cell else f"{tab}: {message}")
