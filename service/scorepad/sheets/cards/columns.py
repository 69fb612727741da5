"""In a game of several columns: which strips make up each card."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from scorepad.sheets.cards.written import CardStrip
from scorepad.sheets.cells import is_wording
from scorepad.sheets.labels.vocabulary import Vocabulary
from scorepad.sheets.labels.wording import GAME_HEADINGS, SheetWording
from scorepad.sheets.shares import HALF, share
from scorepad.sheets.strips import Reason, Strips
from scorepad.sheets.tables import TableLine

Reasons = Mapping[int, Reason | None]
"""Why each strip is no card, if it is none."""


class Grouping(NamedTuple):
    cards: list[list[CardStrip]]
    headings: TableLine | None = None
    by_position: bool = False  # no word named the columns


def group_columns(vocabulary: Vocabulary, heads: Sequence[TableLine], strips: Strips, reasons: Reasons) -> Grouping:
    """Returns the strips of each card, by their headings or else by their places. A strip of sums may follow each."""
    usable = [strip for strip, reason in reasons.items() if reason in (None, Reason.NO_ENTRIES, Reason.ONLY_ZEROS)]
    scored = {strip for strip in usable if reasons[strip] is None}
    headed = (_by_headings(vocabulary, line, heads, usable, scored) for line in reversed(heads))
    grouping = next(filter(None, headed), None) or _by_position(vocabulary, heads, strips, usable, scored)
    cards = [card for card in grouping.cards if any(part.strip in scored for part in card)]
    taken = {part.strip for card in cards for part in card}
    for card in cards:
        after = card[-1].strip + 1
        may_add_up = after not in taken and reasons.get(after) in (Reason.SUMS_UP, Reason.NO_ENTRIES)
        if may_add_up and not strips.is_blank(after):
            card.append(CardStrip(after, None, adds_up=True))
    return grouping._replace(cards=cards)


def _by_headings(
    vocabulary: Vocabulary, line: TableLine, heads: Sequence[TableLine], usable: list[int], scored: set[int]
) -> Grouping | None:
    """Returns the cards under a line of headings, or None if the line names no columns.

    Bare digits may as well count games, so they must make whole cards that each stand under one name:

        ,      North, ,   ,   South, ,
        ,      1,     2,  3,  1,     2,  3
    """
    texts, label = [line.texts[strip] for strip in scored], vocabulary.wording.heading(line.label.text)
    if label in GAME_HEADINGS or share(texts, lambda text: text and vocabulary.column(text) is not None) < HALF:
        return None
    cards = _cards_under(vocabulary, line, usable, scored)
    are_digits = not any(map(is_wording, texts))
    if are_digits and label != "column":
        are_whole = all(len(card) == len(vocabulary.variant.columns) for card in cards)
        if not are_whole or len(_differing(heads, [[part.strip for part in card] for card in cards])) > 1:
            return None
    return Grouping(cards, line, by_position=are_digits)


def _differing(heads: Sequence[TableLine], cards: Sequence[Sequence[int]]) -> list[TableLine]:
    """Returns the lines that have several texts over one card."""

    def differs_within(line: TableLine, card: Sequence[int]) -> bool:
        return len({line.texts[strip] for strip in card} - {""}) > 1

    return [line for line in heads if any(differs_within(line, card) for card in cards)]


def _cards_under(vocabulary: Vocabulary, line: TableLine, usable: list[int], scored: set[int]) -> list[list[CardStrip]]:
    """Returns the cards. A repeated heading starts the next, and an unknown one is a column that no other names."""
    count = len(vocabulary.variant.columns)
    known = {strip: vocabulary.column(line.texts[strip]) for strip in usable if line.texts[strip]}
    unknown = list(dict.fromkeys(line.texts[strip] for strip in known if known[strip] is None and strip in scored))
    left = [column for column in range(count) if column not in known.values()]
    filled_in = dict(zip(unknown, left, strict=True)) if len(unknown) == len(left) else {}
    cards: list[list[CardStrip]] = []
    for strip, column in known.items():
        column = filled_in.get(line.texts[strip]) if column is None else column
        if column is not None:
            if not cards or any(part.column == column for part in cards[-1]):
                cards.append([])
            cards[-1].append(CardStrip(strip, column))
    return cards


def _by_position(
    vocabulary: Vocabulary, heads: Sequence[TableLine], strips: Strips, usable: list[int], scored: set[int]
) -> Grouping:
    """Returns each run of as many strips as the game has columns as a card, unless they are players or games."""
    count = len(vocabulary.variant.columns)
    cards: list[list[int]] = []
    for strip in usable:
        if cards and len(cards[-1]) < count:
            cards[-1].append(strip)
        elif strip in scored or (strips.names[strip] and strip + 1 in scored and not strips.names[strip + 1]):
            cards.append([strip])
    if not cards or len(cards[-1]) < count:
        return Grouping([])
    differing = _differing(heads, cards)
    if differing and not _may_name_columns(vocabulary.wording, differing, heads, cards):
        return Grouping([])
    parts = [[CardStrip(strip, column) for column, strip in enumerate(card)] for card in cards]
    return Grouping(parts, differing[0] if differing else None, by_position=True)


def _may_name_columns(
    wording: SheetWording, differing: list[TableLine], heads: Sequence[TableLine], cards: list[list[int]]
) -> bool:
    """Tells whether only one line differs within the cards, alike in each of them, and holds no players or games."""
    headings, *others = differing
    spellings = {tuple(headings.texts[strip] for strip in card) for card in cards}
    kinds = {wording.heading(headings.label.text), *map(wording.numbered_heading, min(spellings))}
    has_a_name = any(line.texts[strip] for line in heads if line is not headings for strip in cards[0])
    are_alike = not others and len(spellings) == 1 and (len(cards) > 1 or has_a_name)
    return are_alike and kinds.isdisjoint(("player", "team", "date", *GAME_HEADINGS))
