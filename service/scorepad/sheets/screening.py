"""Telling scorecards from the rows and columns that only look like them."""

from collections.abc import Iterator, Sequence

from scorepad.english import quote
from scorepad.rules.cards import Entry
from scorepad.sheets.cells import is_fraction, looks_like_an_entry
from scorepad.sheets.drafts import Draft
from scorepad.sheets.labels.spellings import Meaning
from scorepad.sheets.labels.vocabulary import Meanings
from scorepad.sheets.tables import Ignored, Table

_MORE_THAN_SLIPS = 3


def why_no_scorecard(draft: Draft) -> str | None:
    subject = quote(draft.card.player) if draft.card.player else "this card"
    if not draft.entries and not draft.unread:
        if draft.unplaced and not draft.box_cells:
            return f"the scores of {subject} name no column; add a header row of column names, or use box ids"
        return f"{subject} has no entries"
    if _is_no_player(draft):
        return f"{quote(draft.card.anchor.text)} is no player"
    fault = _why_no_scores(draft)
    return f"{subject} {fault}" if fault else None


def _is_no_player(draft: Draft) -> bool:
    heading = draft.card.anchor.text
    kind = draft.vocabulary.header_kind(heading)
    is_sum = any(meaning in (Meaning("sum"), Meaning("total")) for meaning in draft.vocabulary.candidates(heading))
    if kind in ("no_player", "passed_over") or (is_sum and kind != "score"):
        return True
    # Max is a name too, but nobody has the highest score in every box.
    possible = draft.variant.scorer.possible
    highest = (entry.points == possible[box.row][-1] for box, entry in draft.entries.items())
    return kind == "highest" and len(draft.entries) > _MORE_THAN_SLIPS and all(highest)


def _why_no_scores(draft: Draft) -> str | None:
    unreadable = [draft.box_cells[box].text for box in draft.unread]
    readable = len(draft.entries)
    fractions = sum(map(is_fraction, unreadable))
    if fractions >= _MORE_THAN_SLIPS and 3 * fractions >= readable:
        return "holds fractions, as statistics do"
    only_words = not readable and not any(character.isdigit() for text in unreadable for character in text)
    if only_words or len(unreadable) >= max(_MORE_THAN_SLIPS, readable + 1):
        return "holds text, not scores"
    if not unreadable and all(entry == Entry(0) for entry in draft.entries.values()) and _count_impossible(draft):
        return "has only zeros, which no game gives"
    if draft.card.stands_apart:
        unfit = len(unreadable) + _count_impossible(draft)
        if unfit > 1 and 2 * unfit >= readable + len(unreadable):
            return "stands beside the players, and few of its numbers are scores"
        if draft.card.player is None and 2 * readable < len(draft.box_cells):
            return "stands beside the players, with no name and few entries"
    return None


def is_mostly_impossible(drafts: Sequence[Draft]) -> bool:
    """Sums or counts over many games have the labels of a scorecard, but few of its scores."""
    entries = sum(len(draft.entries) for draft in drafts)
    impossible = sum(map(_count_impossible, drafts))
    return impossible > _MORE_THAN_SLIPS and 2 * impossible > entries


def skipped_lines(table: Table, meanings: Meanings, drafts: Sequence[Draft]) -> Iterator[Ignored]:
    """The lines with numbers whose label means nothing, and the cells under no column."""
    reported: set[int | str] = set()
    for slot in (slot for draft in drafts for slot in draft.unplaced if looks_like_an_entry(slot.cell.text)):
        label = table.labels[slot.label]
        if meanings[slot.label] is None and drafts[0].vocabulary.header_kind(label.text) in (None, "score"):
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
