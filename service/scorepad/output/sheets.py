"""A sheet's report as JSON."""

from collections.abc import Sequence

from scorepad.facts import without_none
from scorepad.output.answers import Answer
from scorepad.output.findings import MAX_PER_ANSWER, Allowance, Locate, finding_json
from scorepad.output.photos import photo_json
from scorepad.output.results import standings_json
from scorepad.output.sheet_messages import with_sheet_messages
from scorepad.rules.findings import Finding
from scorepad.rules.season import Record
from scorepad.rules.variant import Variant
from scorepad.sheets.auditing import CheckedCard
from scorepad.sheets.games import SheetGame
from scorepad.sheets.grid import Source
from scorepad.sheets.notes import Ignored, Note
from scorepad.sheets.report import Report

MAX_IGNORED = 10_000
MAX_NOTES = 2_500  # doubts come first


def report_json(report: Report, lang: str | None = None) -> Answer:
    notes = report.notes[:MAX_NOTES]
    allowance = Allowance(MAX_PER_ANSWER - len(notes))
    answer = _variant_json(report, report.variant) | {
        "valid": report.valid,
        "needs_review": report.needs_review,
        "games": [_game_json(report, game, allowance) for game in report.games],
        "season": _records_json("player", report.season),
    }
    if report.teams:
        answer["teams"] = _records_json("team", report.teams)
    answer["findings"] = list(map(note_json, notes))
    answer["ignored"] = list(map(ignored_json, report.ignored[:MAX_IGNORED]))
    if report.photos:
        answer["photos"] = [photo_json(*photo) for photo in report.photos]
    omitted = {
        "findings_omitted": allowance.omitted + len(report.notes) - len(notes),
        "ignored_omitted": len(report.ignored) - MAX_IGNORED,
    }
    answer |= {field: count for field, count in omitted.items() if count > 0}
    return answer if lang is None else with_sheet_messages(answer, lang, report)


def _game_json(report: Report, game: SheetGame, allowance: Allowance) -> Answer:
    source = _source_json(game.source)
    locators = [_by_cell(source, card) for card in game.cards]
    on_a_sheet: list[Answer] = [
        {"counted_total": placing.counted_total} | ({"team": card.written.team} if card.written.team else {})
        for card, placing in zip(game.cards, game.placings, strict=True)
    ]
    standings = standings_json(game.variant, game.standings, locators, allowance, on_a_sheet)
    return {"name": game.name} | source | standings | _variant_json(report, game.variant)


def _variant_json(report: Report, variant: Variant) -> Answer:
    """Returns the game's id as the caller named it, or that of the built-in game with the house rules found."""
    guess = report.guessed.get(variant)
    answer: Answer = {"variant": guess.base.id if guess else variant.id}
    return answer | {"definition": guess.definition} if guess and guess.definition else answer


def _source_json(source: Source) -> Answer:
    return {"tab": source.tab} if source.file is None else {"file": source.file, "tab": source.tab}


def _by_cell(source: Answer, card: CheckedCard) -> Locate:
    def locate(index: int, finding: Finding) -> Answer:
        place = source | {"cell": card.cells[index].address, "player": card.result.player}
        if finding.code == "swapped_boxes":
            place["other_cell"] = card.draft.cell_at(("boxes", str(finding.facts["other_box"]))).address
        if finding.follows_from:
            place["follows_from"] = card.cell_of(finding.follows_from).address
        return place

    return locate


def note_json(note: Note) -> Answer:
    optional: Answer = {
        "cell": note.cell.address if note.cell else None,
        "box": note.category,
        "variant": note.variant,
        "definition": note.definition,
        "similar_to": note.similar_to,
        "doubt": note.doubt or None,
    }
    place = _source_json(note.source) | without_none(optional)
    return finding_json(note.finding, place)


def ignored_json(ignored: Ignored) -> Answer:
    source, cell, reason, harmless, code, label = ignored
    answer = _source_json(source) | {"cell": cell.address if cell else None, "reason": reason, "code": code}
    answer |= {"label": label} if label else {}
    return answer | {"harmless": True} if harmless else answer


def _records_json(field: str, records: Sequence[Record]) -> list[Answer]:
    rows: list[Answer] = [dict(zip((field, *Record._fields[1:]), record, strict=True)) for record in records]
    return [{name: value for name, value in row.items() if name != "points" or value is not None} for row in rows]
