"""A sheet's report as JSON."""

from collections.abc import Sequence

from scorepad.output.answers import Answer
from scorepad.output.findings import MAX_PER_ANSWER, Allowance, Locate, finding_json
from scorepad.output.results import standings_json
from scorepad.sheets.checking import CheckedCard
from scorepad.sheets.games import SheetGame
from scorepad.sheets.grid import Source
from scorepad.sheets.notes import Ignored, Note
from scorepad.sheets.report import Report
from scorepad.sheets.season import Record, by_player, by_team

MAX_IGNORED = 10_000
MAX_NOTES = 2_500  # doubts come first


def report_json(report: Report) -> Answer:
    notes = report.notes[:MAX_NOTES]
    allowance = Allowance(MAX_PER_ANSWER - len(notes))
    answer: Answer = {"variant": report.variant_id}
    if report.definition:
        answer["definition"] = report.definition
    answer |= {
        "valid": report.valid,
        "needs_review": report.needs_review,
        "games": [_game_json(report, game, allowance) for game in report.games],
        "season": _records_json("player", by_player(report.games)),
    }
    if teams := by_team(report.games):
        answer["teams"] = _records_json("team", teams)
    answer["findings"] = list(map(_note_json, notes))
    answer["ignored"] = list(map(_ignored_json, report.ignored[:MAX_IGNORED]))
    omitted = {
        "findings_omitted": allowance.omitted + len(report.notes) - len(notes),
        "ignored_omitted": len(report.ignored) - MAX_IGNORED,
    }
    return answer | {field: count for field, count in omitted.items() if count > 0}


def _game_json(report: Report, game: SheetGame, allowance: Allowance) -> Answer:
    source = _source_json(game.source)
    locators = [_by_cell(source, card) for card in game.cards]
    teams = [card.written.team for card in game.cards]
    standings = standings_json(report.variant, game.standings, locators, allowance, teams)
    return {"name": game.name} | source | standings | {"variant": report.variant_id}


def _source_json(source: Source) -> Answer:
    return {"tab": source.tab} if source.file is None else {"file": source.file, "tab": source.tab}


def _by_cell(source: Answer, card: CheckedCard) -> Locate:
    return lambda index, _: source | {"cell": card.cells[index].address, "player": card.result.player}


def _note_json(note: Note) -> Answer:
    known: Answer = {
        "cell": note.cell.address if note.cell else None,
        "box": note.category,
        "variant": note.variant,
        "definition": note.definition,
        "doubt": note.doubt or None,
    }
    place = _source_json(note.source) | {field: value for field, value in known.items() if value is not None}
    return finding_json(note.finding, place)


def _ignored_json(ignored: Ignored) -> Answer:
    source, cell, reason, harmless = ignored
    answer = _source_json(source) | {"cell": cell.address if cell else None, "reason": reason}
    return answer | {"harmless": True} if harmless else answer


def _records_json(field: str, records: Sequence[Record]) -> list[Answer]:
    return [dict(zip((field, *Record._fields[1:]), record, strict=True)) for record in records]
