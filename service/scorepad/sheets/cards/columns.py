"""In a game of several columns: which strips make up each card."""

from collections.abc import Sequence
from typing import NamedTuple

from scorepad.sheets.cards.screening import NO_ENTRIES, SUMS_UP, Screening
from scorepad.sheets.cards.written import Part
from scorepad.sheets.labels.vocabulary import Vocabulary
from scorepad.sheets.tables import Line


class Grouping(NamedTuple):
    cards: list[list[Part]]
    headings: Line | None = None
    by_position: bool = False  # no heading named the columns


def group_columns(vocabulary: Vocabulary, heads: Sequence[Line], screening: Screening) -> Grouping:
    """A strip that ends up in no card names no column."""
    usable = [strip for strip, verdict in screening.verdicts.items() if verdict.reason in (None, NO_ENTRIES)]
    scored = {strip for strip in usable if screening.verdicts[strip].reason is None}
    for line in reversed(heads):
        named = sum(vocabulary.column(line.texts[strip]) is not None for strip in scored if line.texts[strip])
        if 2 * named >= len(scored) and named:
            grouping = Grouping(_by_heading(vocabulary, line, usable, scored), line)
            break
    else:
        grouping = _by_position(len(vocabulary.variant.columns), heads, screening, usable, scored)
    cards = [card for card in grouping.cards if any(part.strip in scored for part in card)]
    taken = {part.strip for card in cards for part in card}
    for card in cards:
        after = card[-1].strip + 1
        verdict = screening.verdicts.get(after)
        if verdict and after not in taken and verdict.reason in (SUMS_UP, NO_ENTRIES) and not screening.is_blank(after):
            card.append(Part(after, None, adds_up=True))
    return grouping._replace(cards=cards)


def _by_heading(vocabulary: Vocabulary, line: Line, usable: list[int], scored: set[int]) -> list[list[Part]]:
    """A repeated heading starts the next card. One that is not known takes the place that the others leave."""
    count = len(vocabulary.variant.columns)
    known = {strip: vocabulary.column(line.texts[strip]) for strip in usable if line.texts[strip]}
    unknown = list(dict.fromkeys(line.texts[strip] for strip in known if known[strip] is None and strip in scored))
    left = [column for column in range(count) if column not in known.values()]
    filled_in = dict(zip(unknown, left, strict=True)) if len(unknown) == len(left) else {}
    cards: list[list[Part]] = []
    for strip, column in known.items():
        column = filled_in.get(line.texts[strip]) if column is None else column
        if column is not None:
            if not cards or any(part.column == column for part in cards[-1]):
                cards.append([])
            cards[-1].append(Part(strip, column))
    return cards


def _by_position(
    count: int, heads: Sequence[Line], screening: Screening, usable: list[int], scored: set[int]
) -> Grouping:
    """Each card is as many strips in a row as the game has columns, and only the headings differ within it."""
    cards: list[list[int]] = []
    for strip in usable:
        if cards and len(cards[-1]) < count:
            cards[-1].append(strip)
        elif strip in scored or (screening.names[strip] and strip + 1 in scored and not screening.names[strip + 1]):
            cards.append([strip])
    if not cards or len(cards[-1]) < count:
        return Grouping([])
    differing = [line for line in heads if any(len({line.texts[s] for s in card} - {""}) > 1 for card in cards)]
    headings = differing[-1] if differing else None
    if headings:
        spellings = {tuple(headings.texts[strip] for strip in card) for card in cards}
        has_names = any(line.texts[strip] for line in heads if line is not headings for strip in cards[0])
        if len(differing) > 1 or len(spellings) > 1 or (len(cards) == 1 and not has_names):
            return Grouping([])
    return Grouping([[Part(strip, column) for column, strip in enumerate(card)] for card in cards], headings, True)
