"""Choosing the numbers of each card on a photo, and saying which stay unsure. No slip is mended in silence."""

from collections import Counter
from collections.abc import Collection, Hashable, Iterator, Sequence
from typing import NamedTuple

from scorepad.rules.variant import Variant
from scorepad.sheets.auditing import CheckedCard
from scorepad.sheets.cells import count_ticks, read_sum
from scorepad.sheets.grid import Cell, Source, Tab
from scorepad.sheets.results import Results
from scorepad.sheets.sums import SumLines
from scorepad.sheets.writing import odds
from scorepad.sheets.writing.fields import BoxField, ExtraField, Field, Place, SumField, fields_of, is_part_of
from scorepad.sheets.writing.likelihoods import Likelihoods, Value
from scorepad.sheets.writing.pages import PhotoTab
from scorepad.sheets.writing.search import Filling, likely_fillings, points_of_extras

_MOST_CANDIDATES = 4


class Chosen(NamedTuple):
    """What is taken for one cell. Where that is unsure, `candidates` starts with it."""

    field: Field
    text: str
    candidates: tuple[Value, ...]
    is_legible: bool


ChosenCells = dict[tuple[Source, Place], Chosen]


class Chooser:
    """`corrected` are the cells that the organiser has settled. A card that is found again is not weighed again."""

    def __init__(self, pages: Sequence[PhotoTab], corrected: Collection[tuple[Source, Place]]) -> None:
        self._pages, self._corrected = {page.source: page for page in pages}, corrected
        self._known: dict[Hashable, list[Chosen]] = {}

    def choose(self, results: Results) -> ChosenCells:
        """Returns a choice for each cell of the cards on photos, as the reader has found them."""
        choices: ChosenCells = {}
        for table, vocabulary, meanings in results.tables:
            if page := self._pages.get(table.source):
                lines = SumLines(vocabulary.variant, table.labels, meanings)
                for card in results.checked.get(table, ()):
                    choices |= {(page.source, each.field.place): each for each in self._on_card(page, card, lines)}
        return choices

    def _on_card(self, page: PhotoTab, card: CheckedCard, lines: SumLines) -> list[Chosen]:
        def is_written(cell: Cell) -> bool:
            is_corrected = (page.source, cell[1:]) in self._corrected
            return bool(cell.text if is_corrected else page.writing_at(*cell[1:]).blank < odds.BLANK)

        variant, fields = lines.variant, fields_of(card, lines, is_written)
        key = page.source, variant, *fields
        if key not in self._known:
            texts = {cell[1:]: cell.text for line in card.written.table.lines for cell in card.written.cells(line)}
            settled = {field for field in fields if (page.source, field.place) in self._corrected}
            inks = [
                Likelihoods.certain(_as_corrected(card, field, texts[field.place]))
                if field in settled
                else Likelihoods.of(page.writing_at(*field.place), counts_ticks=isinstance(field, ExtraField))
                for field in fields
            ]
            self._known[key] = [
                Chosen(field, _text_of(page, field, value), candidates, ink.is_legible)
                for field, ink, (value, candidates) in zip(fields, inks, _decide(variant, fields, inks), strict=True)
                if field not in settled
            ]
        return self._known[key]


def _as_corrected(card: CheckedCard, field: Field, text: str) -> Value:
    if isinstance(field, ExtraField) and count_ticks(text):
        return count_ticks(text)
    is_dice = isinstance(field, BoxField) and (entry := card.draft.entries.get(field.box)) and entry.dice
    return card.result.card.points_in(field.box) if is_dice and isinstance(field, BoxField) else read_sum(text)


def _text_of(page: PhotoTab, field: Field, value: Value) -> str:
    as_read = page.writing_at(*field.place).text
    if isinstance(field, ExtraField) and value and count_ticks(as_read) == value:
        return as_read
    return "" if value is None else str(value)


def _decide(
    variant: Variant, fields: Sequence[Field], inks: Sequence[Likelihoods]
) -> Iterator[tuple[Value, tuple[Value, ...]]]:
    """Yields the value to take for each field, with its candidates if it is unsure.

    Where the best filling goes against clear writing, the writing stands, and the rest is weighed again around it.
    """
    free = fillings = likely_fillings(variant, fields, inks)
    held = list(inks)
    while against := [at for at, value in enumerate(fillings[0].values) if held[at].clearly_is_not(value)]:
        for at in against:
            held[at] = Likelihoods.certain(inks[at].likeliest)
        fillings = likely_fillings(variant, fields, held)
    best = fillings[0]
    for at, (field, ink, value) in enumerate(zip(fields, inks, best.values, strict=True)):
        rivals = _rivals(variant, field, value, at, free if held[at] is not ink else fillings)
        needs_clear_writing = not _is_confirmed(variant, fields, inks, best, at)
        is_unclear = not ink.allows(value) if needs_clear_writing else _is_far_from(ink, field, value)
        if rivals.total() >= odds.DOUBT or is_unclear:
            listed = [rival for rival, chance in rivals.most_common() if chance >= odds.WORTH_LISTING]
            by_ink = [other for other in ink.shares if ink.share(other) >= max(ink.share(value), odds.CLOSE)]
            yield value, tuple(dict.fromkeys([value, *listed, *by_ink]))[:_MOST_CANDIDATES]
        else:
            yield value, ()


def _rivals(variant: Variant, field: Field, taken: Value, at: int, fillings: Sequence[Filling]) -> Counter[Value]:
    """Returns the chance of each other value that would make a difference."""
    chances: Counter[Value] = Counter()
    for filling in fillings:
        chances[filling.values[at]] += filling.weight  # type: ignore[assignment]
    for value in list(chances):
        pays_the_same = isinstance(field, ExtraField) and (
            points_of_extras(variant, value) == points_of_extras(variant, taken)
        )
        if value == taken or pays_the_same or (isinstance(field, SumField) and value is None):
            del chances[value]
    return chances


def _is_confirmed(
    variant: Variant, fields: Sequence[Field], inks: Sequence[Likelihoods], best: Filling, at: int
) -> bool:
    """Tells whether another cell bears this one out: a right sum for an entry, or a later one for a sum."""
    field = fields[at]
    for other, ink, value in list(zip(fields, inks, best.values, strict=True))[at + 1 :]:
        if not isinstance(other, SumField) or value is None or not other.formulas or not ink.allows(value):
            continue
        formula = other.formulas[0]
        if any(terms <= formula for terms, _ in best.slips):
            continue
        if isinstance(field, SumField):
            if field.formulas and field.formulas[0] <= formula:
                return True
        elif is_part_of(variant, field, other._replace(formulas=(formula,))):
            return True
    return False


def _is_far_from(ink: Likelihoods, field: Field, value: Value) -> bool:
    return not isinstance(field, SumField) and ink.share(value) < odds.FAR


def with_choices(tab: Tab, choices: ChosenCells) -> Tab:
    """Returns a photo's tab with what was chosen for its cells."""

    def text_at(row: int, column: int) -> str:
        chosen = choices.get((tab.source, (row, column)))
        return chosen.text if chosen else tab.rows[row][column]

    return tab._replace(rows=[[text_at(row, at) for at in range(len(texts))] for row, texts in enumerate(tab.rows)])
