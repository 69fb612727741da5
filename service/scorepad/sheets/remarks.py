"""Saying what was assumed about a table's lines, and which were left out."""

from collections.abc import Iterator
from typing import NamedTuple

from scorepad.english import quote
from scorepad.rules.findings import Finding
from scorepad.sheets.cards.assembly import Cards
from scorepad.sheets.cells import holds_something
from scorepad.sheets.conventions import places_of
from scorepad.sheets.labels.spellings import Meaning
from scorepad.sheets.labels.vocabulary import Vocabulary, boxes_in
from scorepad.sheets.labels.wording import LEFT_OUT
from scorepad.sheets.notes import Ignored, Note, doubt, label_key, line_read_as
from scorepad.sheets.readings.reading import TableReading
from scorepad.sheets.tables import Table


class _Why(NamedTuple):
    """Why the meaning of a line is in doubt."""

    reason: str
    words: str
    other_box: str | None = None


class Remarks:
    """The notes on one table's reading, and the lines that it leaves out."""

    def __init__(self, vocabulary: Vocabulary, table: Table, reading: TableReading, cards: Cards) -> None:
        self._wording, self._variant = vocabulary.wording, vocabulary.variant
        self._table, self._reading, self._cards = table, reading, cards

    def ignored(self) -> Iterator[Ignored]:
        lines = enumerate(zip(self._table.lines, self._reading.meanings, strict=True))
        unread = [(line, index in self._cards.heads) for index, (line, meaning) in lines if not meaning]
        for line, is_a_head in [*((head, True) for head in self._table.heads), *unread]:
            if is_a_head and self._wording.heading(line.label.text) != LEFT_OUT:
                continue
            if any(holds_something(cell.text) for card in self._cards.cards for cell in card.cells(line)):
                label = line.label.text
                reason = f"{quote(label)} is no label of this game" if label else "numbers with no label"
                as_asked = self._wording.heading(label) == LEFT_OUT
                code = "as_asked" if as_asked else "unknown_label" if label else "no_label"
                yield Ignored(self._table.source, line.label, reason, as_asked, code, label or None)

    def notes(self) -> Iterator[Note]:
        table, reading, variant = self._table, self._reading, self._variant
        if reading.assumed or reading.rival:
            yield from self._assumed_lines()
        if reading.cut_short:
            detail = "The file has so many unknown labels that not every reading was tried. Say what they mean."
            yield doubt("search_cut_short", detail, table.source, table.anchor, reason="unknown_labels")
        if self._cards.grouping.by_position and not variant.has_alike_columns:
            order = ", ".join(column.title for column in variant.columns)
            matters = len({column.multiplier for column in variant.columns}) > 1 and not reading.has_total
            detail = f"No heading names the columns, so they were read in the order {order}."
            if matters:
                detail += " Write their names over them."
            finding = Finding("label_assumed", detail).with_facts(reason="column_order")
            yield Note(finding, table.source, self._cards.cards[0].anchor, doubt=matters)

    def _assumed_lines(self) -> Iterator[Note]:
        reading, boxes = self._reading, boxes_in(self._reading.meanings)
        doubts = dict.fromkeys(reading.unsure, _Why("sums_differ", "The sheet's own sums do not bear that out."))
        if len(set(boxes.values())) < len(self._variant.categories) and not reading.assumed.isdisjoint(boxes):
            doubts[max(reading.assumed.intersection(boxes))] = _Why(
                "category_missing", "A category is still missing, so it may be that one."
            )
        for index, rival in enumerate(reading.rival or ()):
            if rival != reading.meanings[index]:
                words = f"It could as well be {self._describe(rival)}, with another result."
                doubts[index] = _Why("close_second", words, rival.id if rival and rival.kind == "category" else None)
                break
        places = places_of(self._variant, reading.meanings)
        for index in sorted(reading.assumed.union(doubts)):
            yield self._label_assumed(index, places[index].section, doubts.get(index))

    def _label_assumed(self, index: int, section: str | None, why_in_doubt: _Why | None) -> Note:
        source, label, meaning = self._table.source, self._table.lines[index].label, self._reading.meanings[index]
        detail = line_read_as(label, self._describe(meaning), why_in_doubt.words if why_in_doubt else None)
        finding = Finding("label_assumed", detail, written=label_key(source, label)).with_facts(
            label=label.text or None
        )
        if why_in_doubt:
            finding = finding.with_facts(reason=why_in_doubt.reason, other_box=why_in_doubt.other_box)
        note = Note(finding, source, label, doubt=bool(why_in_doubt))
        if meaning is None:
            return note
        if meaning.kind == "category":
            return note._replace(category=meaning.id)
        name = meaning.id or (section if meaning.kind != "total" else None) or "total"
        return note._replace(finding=finding._replace(path=("claimed", name)))

    def _describe(self, meaning: Meaning | None) -> str:
        if meaning is None:
            return "no part of the card"
        if meaning.kind == "section":
            return f"the sum of the {meaning.id} section"
        others = {"total": "the total", "award": "the total of the awards"}
        return self._variant.titles.get(meaning.id) or others.get(meaning.kind, "a subtotal")
