"""Telling scorecards from the rows and columns that only look like them."""

from collections.abc import Iterator, Sequence

from scorepad.problems import quote
from scorepad.rules.cards import Entry
from scorepad.sheets.cells import is_fraction, is_number
from scorepad.sheets.drafts import Draft
from scorepad.sheets.spellings import Meaning
from scorepad.sheets.tables import Ignored, Table
from scorepad.sheets.vocabulary import Meanings

_MORE_THAN_SLIPS = 3


def why_no_scorecard(draft: Draft) -> str | None:
    heading = draft.card.anchor.text
    subject = quote(draft.card.player) if draft.card.player else "this card"
    unreadable = [draft.box_cells[box].text for box in draft.unread]
    if not draft.entries and not unreadable:
        if draft.unplaced and not draft.box_cells:
            return f"the scores of {subject} name no column; add a header row of column names, or use box ids"
        return f"{subject} has no entries"
    is_sum = any(meaning in (Meaning("sum"), Meaning("total")) for meaning in draft.vocabulary.candidates(heading))
    if draft.vocabulary.header_kind(heading) == "no_player" or (
        is_sum and draft.vocabulary.header_kind(heading) != "score"
    ):
        return f"{quote(heading)} is no player"
    fractions = sum(map(is_fraction, unreadable))
    if fractions >= _MORE_THAN_SLIPS and 3 * fractions >= len(draft.entries):
        return f"{subject} holds fractions, as statistics do"
    only_words = not draft.entries and not any(character.isdigit() for text in unreadable for character in text)
    if only_words or len(unreadable) >= max(_MORE_THAN_SLIPS, len(draft.entries) + 1):
        return f"{subject} holds text, not scores"
    only_zeros = not unreadable and all(entry == Entry(0) for entry in draft.entries.values())
    if only_zeros and _count_impossible(draft):
        return f"{subject} has only zeros, which no game gives"
    return None


def is_mostly_impossible(drafts: Sequence[Draft]) -> bool:
    """Sums or counts over many games have the labels of a scorecard, but few of its scores."""
    entries = sum(len(draft.entries) for draft in drafts)
    impossible = sum(map(_count_impossible, drafts))
    return impossible > _MORE_THAN_SLIPS and 2 * impossible > entries


def skipped_lines(table: Table, meanings: Meanings, drafts: Sequence[Draft]) -> Iterator[Ignored]:
    """The lines with numbers whose label means nothing, and the cells under no column."""
    reported: set[int | str] = set()
    for slot in (slot for draft in drafts for slot in draft.unplaced if is_number(slot.cell.text)):
        label = table.labels[slot.label]
        if meanings[slot.label] is None and drafts[0].vocabulary.header_kind(label.text) is None:
            key, cell = label.text or slot.label, label
            reason = f"{quote(label.text)} is no label of this game" if label.text else "numbers with no label"
        elif meanings[slot.label] is not None:
            key, cell = slot.column or label.text, slot.cell
            reason = f"{quote(slot.column or label.text)} names no column of this game"
        else:
            continue
        if key not in reported:
            reported.add(key)
            yield Ignored(table.tab, cell, reason)


def _count_impossible(draft: Draft) -> int:
    possible = draft.variant.scorer.possible
    return sum(entry.dice is None and entry.points not in possible[box.row] for box, entry in draft.entries.items())
