"""Saying what was assumed about a table's lines, and which were left out."""

from collections.abc import Iterator, Mapping

from scorepad.english import quote
from scorepad.rules.findings import Finding
from scorepad.sheets.cards import Cards
from scorepad.sheets.cards.assembly import unexplained_line
from scorepad.sheets.cells import holds_something
from scorepad.sheets.conventions import places_of
from scorepad.sheets.fits import Fit
from scorepad.sheets.grid import Cell
from scorepad.sheets.labels.spellings import Meaning
from scorepad.sheets.labels.vocabulary import Vocabulary
from scorepad.sheets.labels.wording import LEFT_OUT
from scorepad.sheets.notes import Ignored, Note, doubt
from scorepad.sheets.readings.reading import Reading
from scorepad.sheets.tables import Line, Table

_MOST_PASSED_OVER = 5  # more lines than this after the total may be another card


class Remarks:
    """`ranks` are by strip."""

    def __init__(self, vocabulary: Vocabulary, table: Table, reading: Reading, cards: Cards) -> None:
        self._vocabulary, self._table, self._reading, self._cards = vocabulary, table, reading, cards
        self._variant = vocabulary.variant
        self._left_out = [
            index
            for index, meaning in enumerate(reading.meanings)
            if meaning is None and index not in cards.heads and any(map(holds_something, self._texts(index)))
        ]

    def ignored(self) -> Iterator[Ignored]:
        for line in (self._table.lines[index] for index in self._left_out):
            label = line.label.text
            reason = f"{quote(label)} is no label of this game" if label else "numbers with no label"
            is_as_asked = self._vocabulary.wording.heading(label) == LEFT_OUT
            yield Ignored(self._table.source, line.label, reason, harmless=is_as_asked)

    def notes(self, ranks: Mapping[int, int]) -> Iterator[Note]:
        table, reading = self._table, self._reading
        yield from self._assumed_lines()
        passed_over = [index for index in self._left_out if index in reading.passed_over]
        harmless = set(passed_over[:_MOST_PASSED_OVER])
        for index in self._left_out:
            if index not in harmless and not self._holds_ranks(table.lines[index], ranks):
                yield unexplained_line(table, table.lines[index])
        if reading.cut_short:
            detail = "The file has so many unknown labels that not every reading was tried. Give their `labels`."
            yield doubt("search_cut_short", detail, table.source, table.anchor)
        if self._cards.grouping.by_position and not self._variant.has_alike_columns:
            order = ", ".join(column.title for column in self._variant.columns)
            detail = f"No heading names the columns, so they were read in the order {order}."
            matters = len({column.multiplier for column in self._variant.columns}) > 1 and not reading.has_total
            yield Note(Finding("label_assumed", detail), table.source, self._cards.cards[0].anchor, doubt=matters)

    def _texts(self, index: int) -> list[str]:
        line = self._table.lines[index]
        return [cell.text for card in self._cards.cards for cell in card.cells(line)]

    def _holds_ranks(self, line: Line, ranks: Mapping[int, int]) -> bool:
        written = [(line.texts[strip].rstrip("."), rank) for strip, rank in ranks.items() if line.texts[strip]]
        return len(written) > 1 and all(text == str(rank) for text, rank in written)

    def _assumed_lines(self) -> Iterator[Note]:
        reading, variant = self._reading, self._variant
        if not reading.assumed and not reading.rival:
            return
        differing = [n for n, rival in enumerate(reading.rival or ()) if rival != reading.meanings[n]]
        boxes = {
            line: meaning for line, meaning in enumerate(reading.meanings) if meaning and meaning.kind == "category"
        }
        assumes_boxes = not reading.assumed.isdisjoint(boxes)
        lacks_boxes = len(set(boxes.values())) < len(variant.categories)
        last_assumed = max(reading.assumed.intersection(boxes), default=None)
        places = places_of(variant, reading.meanings)
        for index, meaning in enumerate(reading.meanings):
            why = ""
            if differing[:1] == [index] and reading.rival:
                why = f" It could as well be {self._describe(reading.rival[index])}, with another result."
            elif index in reading.unsure:
                why = " The sheet's own sums do not bear that out."
            elif assumes_boxes and meaning and index in boxes and self._is_mostly_slips(index, meaning):
                why = " Most of its numbers cannot stand there."
            elif lacks_boxes and index == last_assumed:
                why = " A category is still missing, so it may be that one."
            if why or index in reading.assumed:
                yield self._label_assumed(self._table.lines[index].label, meaning, places[index].section, why)

    def _label_assumed(self, label: Cell, meaning: Meaning | None, section: str | None, why_in_doubt: str) -> Note:
        subject = quote(label.text) if label.text else "The line with no label"
        finding = Finding(
            "label_assumed", f"{subject} was read as {self._describe(meaning)}.{why_in_doubt}", written=label.text
        )
        note = Note(finding, self._table.source, label, doubt=bool(why_in_doubt))
        if meaning is None:
            return note
        if meaning.kind == "category":
            return note._replace(category=meaning.id)
        name = meaning.id or (section if meaning.kind != "total" else None) or "total"
        return note._replace(finding=finding._replace(path=("claimed", name)))

    def _is_mostly_slips(self, index: int, meaning: Meaning) -> bool:
        fits = self._vocabulary.fits.of(self._texts(index), self._variant.rows[meaning.id])
        slips = sum(fit > Fit.SCORE for fit in fits)
        return slips > 1 and slips > fits.count(Fit.SCORE)

    def _describe(self, meaning: Meaning | None) -> str:
        if meaning is None:
            return "no part of the card"
        if meaning.kind == "section":
            return f"the sum of the {meaning.id} section"
        others = {"total": "the total", "award": "the total of the awards"}
        return self._variant.titles.get(meaning.id) or others.get(meaning.kind, "a subtotal")


def unsaved_values(vocabulary: Vocabulary, table: Table, reading: Reading) -> Iterator[Note]:
    """A sum without a value is only left unchecked. A box or a name without one is missing."""
    if not table.unsaved:
        return
    lines = [
        line
        for line, meaning in zip(table.lines, reading.meanings, strict=True)
        if (meaning and meaning.kind in ("category", "extra"))
        or vocabulary.wording.heading(line.label.text) == "player"
    ]
    detail = "This formula has no saved value, or an error, so it was read as blank. Open the file and save it again."
    for line in (*table.heads, *lines):
        for cell in map(line.cell, table.strips):
            if not cell.text and (cell.row, cell.column) in table.unsaved:
                yield doubt("unsaved_value", detail, table.source, cell)
