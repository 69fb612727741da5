"""The cells of one card as the rules see them: boxes, extra bonuses, and sums with what they add up."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from scorepad.rules.bonuses import Extra
from scorepad.rules.parts import Box
from scorepad.rules.variant import Variant
from scorepad.sheets.auditing import CheckedCard
from scorepad.sheets.cards.drafts import WrittenSum
from scorepad.sheets.grid import Cell, RowAndColumn
from scorepad.sheets.sums import SumLines

Formula = frozenset[tuple[str, int, int]]
"""What one convention adds: the id of each section or bonus, its column, and its multiplier."""


class ScoreField(NamedTuple):
    place: RowAndColumn
    box: Box


class ExtraField(NamedTuple):
    """Ticks or points for the extra bonus. A card may have a line for each."""

    place: RowAndColumn
    column: int


class SumField(NamedTuple):
    place: RowAndColumn
    id: str
    formulas: tuple[Formula, ...]  # the usual one first; an award has none


CardField = ScoreField | ExtraField | SumField


def fields_of(card: CheckedCard, lines: SumLines, not_blank: Collection[Cell]) -> list[CardField]:
    """Returns the card's fields, with each sum straight after those that it adds up.

    Blank sums are left out, and so are those over a box that has no line.
    """
    variant = lines.variant
    entries: list[ScoreField | ExtraField] = [ScoreField(cell.place, box) for box, cell in card.draft.box_cells.items()]
    sums: list[WrittenSum] = []
    for part in card.written.parts:
        for index, (line, meaning) in enumerate(zip(card.written.table.lines, lines.meanings, strict=True)):
            if meaning is None or meaning.kind == "category":
                continue
            cell, column = part.cell(line), meaning.column if part.column is None else part.column
            if meaning.kind == "extra" and column is not None:
                entries.append(ExtraField(cell.place, column))
            elif meaning.kind != "extra" and cell in not_blank:
                sums.append(WrittenSum(index, cell, column, 0))
    on_lines = [written.line for written in sums] if len(card.written.parts) > 1 else []
    sum_fields = [_sum_field(lines, each._replace(is_lone=on_lines.count(each.line) == 1)) for each in sums]
    missing = [
        ScoreField(card.written.anchor.place, box) for box in variant.boxes.values() if box not in card.draft.box_cells
    ]
    sum_fields = [field for field in sum_fields if not any(is_part_of(variant, box, field.formulas) for box in missing)]
    sum_fields.sort(key=lambda field: max(_columns_of(variant, field)))
    in_order: list[CardField] = []
    for field in sum_fields:
        in_order += [*(entry for entry in entries if is_part_of(variant, entry, field.formulas)), field]
    return list(dict.fromkeys([*in_order, *entries]))


def is_part_of(variant: Variant, entry: ScoreField | ExtraField, formulas: Sequence[Formula]) -> bool:
    """Tells whether an entry counts towards a sum by any of these formulas. Every entry counts towards an award."""
    terms = {(term, column) for formula in formulas for term, column, _ in formula}
    if isinstance(entry, ExtraField):
        return not terms or any((term, entry.column) in terms for term in _resting_on_extras(variant))
    box, layout = entry.box, variant.layout
    read_by = (bonus.id for bonus in variant.bonuses if box.row in bonus.reads(layout))
    section = [box.category.section] if box.category.counted else []
    return not terms or any((term, box.column) in terms for term in (*section, *read_by))


def _resting_on_extras(variant: Variant) -> Iterator[str]:
    return (bonus.id for bonus in variant.bonuses if isinstance(bonus.rests_on(variant.layout), Extra))


def _columns_of(variant: Variant, field: SumField) -> set[int]:
    return {column for formula in field.formulas for _, column, _ in formula} or {len(variant.columns)}


def _sum_field(lines: SumLines, written: WrittenSum) -> SumField:
    meaning, columns = lines.meaning(written.line), lines.variant.columns
    formulas: list[Formula] = []
    if meaning.kind != "award":
        conventions = lines.conventions(meaning, lines.places[written.line])
        formulas = [
            frozenset((term, each, columns[each].multiplier if multiplied else 1) for term in terms for each in scope)
            for terms, scope, multiplied in lines.ways_to_add(conventions, written.column, written.is_lone)
        ]
    return SumField(written.cell.place, lines.id_of(written), tuple(dict.fromkeys(formulas)))
