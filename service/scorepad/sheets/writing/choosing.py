"""Choosing the numbers of the cards that the reader has found on photos."""

from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from typing import NamedTuple

from scorepad.rules.box_scores import score_spans
from scorepad.sheets.audited_tables import AuditedTables
from scorepad.sheets.auditing import CheckedCard
from scorepad.sheets.cells import count_ticks, read_sum
from scorepad.sheets.grid import Cell, RowAndColumn, Source, Tab
from scorepad.sheets.sums import SumLines
from scorepad.sheets.writing.deciding import decide
from scorepad.sheets.writing.fields import CardField, ExtraField, ScoreField, fields_of
from scorepad.sheets.writing.likelihoods import Likelihoods, Value
from scorepad.sheets.writing.pages import PhotoTab


class Chosen(NamedTuple):
    """What is taken for one cell. Where that is unsure, `candidates` starts with it."""

    field: CardField
    text: str
    candidates: tuple[Value, ...]
    is_legible: bool


ChosenCells = dict[tuple[Source, RowAndColumn], Chosen]


class NumberChooser:
    """Chooses the numbers on photos. A card that is found again is not weighed again.

    `transcripts` are the photos' first tabs, and `corrected` the cells that the organiser has settled.
    """

    def __init__(
        self,
        photos: Sequence[PhotoTab],
        transcripts: Mapping[Source, Tab],
        corrected: Collection[tuple[Source, RowAndColumn]],
    ) -> None:
        self._photos = {photo.source: photo for photo in photos}
        self._transcripts, self._corrected = transcripts, corrected
        self._known: dict[Hashable, list[Chosen]] = {}

    def choose(self, audited: AuditedTables) -> ChosenCells:
        """Returns a choice for each cell of the cards on photos, but for those that are corrected."""
        chosen: ChosenCells = {}
        for table, vocabulary, meanings in audited.tables:
            if photo := self._photos.get(table.source):
                lines = SumLines(vocabulary.variant, table.labels, meanings)
                for card in audited.checked.get(table, ()):
                    chosen |= {(photo.source, each.field.place): each for each in self._on_card(photo, card, lines)}
        return chosen

    def _on_card(self, photo: PhotoTab, card: CheckedCard, lines: SumLines) -> list[Chosen]:
        cells = (part.cell(line) for line in card.written.table.lines for part in card.written.parts)
        fields = fields_of(card, lines, {cell for cell in cells if self._is_written(photo.source, cell)})
        key = photo.source, lines.variant, *fields
        if key not in self._known:
            self._known[key] = list(self._choose_fields(photo, card, fields))
        return self._known[key]

    def _is_written(self, source: Source, cell: Cell) -> bool:
        is_corrected = (source, cell.place) in self._corrected
        return bool(cell.text if is_corrected else self._transcripts[source].text_at(*cell.place))

    def _choose_fields(self, photo: PhotoTab, card: CheckedCard, fields: Sequence[CardField]) -> Iterator[Chosen]:
        variant = card.draft.variant
        has_signs = any(least < 0 for column in score_spans(variant) for least, _ in column)
        inks = [
            Likelihoods.certain(_as_corrected(card, field))
            if (photo.source, field.place) in self._corrected
            else Likelihoods.of(photo.writing_at(*field.place), has_signs, counts_ticks=isinstance(field, ExtraField))
            for field in fields
        ]
        for field, ink, (value, candidates) in zip(fields, inks, decide(variant, fields, inks), strict=True):
            if not ink.is_certain:
                yield Chosen(field, _text_of(photo, field, value), candidates, ink.is_legible)


def with_choices(tab: Tab, chosen: ChosenCells) -> Tab:
    """Returns a photo's tab with what was chosen for its cells."""

    def text_at(row: int, column: int) -> str:
        own = chosen.get((tab.source, (tab.top + row, column)))
        return own.text if own else tab.rows[row][column]

    return tab._replace(rows=[[text_at(row, at) for at in range(len(texts))] for row, texts in enumerate(tab.rows)])


def _as_corrected(card: CheckedCard, field: CardField) -> Value:
    if isinstance(field, ScoreField):
        entry = card.draft.entries.get(field.box)
        return card.result.card.points_in(field.box) if entry and entry.dice else entry.points if entry else None
    cells = (cell for line in card.written.table.lines for cell in card.written.cells(line))
    text = next(cell.text for cell in cells if cell.place == field.place)
    return (count_ticks(text) if isinstance(field, ExtraField) else 0) or read_sum(text)


def _text_of(photo: PhotoTab, field: CardField, value: Value) -> str:
    as_read = photo.writing_at(*field.place).text
    if isinstance(field, ExtraField) and value and count_ticks(as_read) == value:
        return as_read
    return "" if value is None else str(value)
