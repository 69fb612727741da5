"""Which rows of a long table make up each card."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from statistics import median_high

from scorepad.labels.names import identity
from scorepad.sheets.labels.clues import clue_in
from scorepad.sheets.layouts.long_columns import ID_HEADINGS, MOST_COLUMNS, SAMPLE, HeadedRows, Roles
from scorepad.sheets.shares import HALF

Keys = Sequence[Hashable]
"""For each row, something that is the same on the rows of one card."""


def rows_by_card(
    block: HeadedRows, roles: Roles, records: list[int]
) -> tuple[list[list[int]], dict[int, dict[int, str]]]:
    """Returns the rows of each card, and the columns that tell cards apart, with each one's value by row."""
    labels = [block.wording.word(block.tab.rows[row][roles.label]).forms[0] for row in records]
    keys: list[int] = [0] * len(records)
    ids: dict[int, dict[int, str]] = {}
    for column in _id_candidates(block, roles):
        values = _filled_down(block, records, column)
        people = {value: identity(block.wording.told.people.person(value)) for value in set(values)}
        numbers: dict[tuple[int, str], int] = {}
        finer = [
            numbers.setdefault(pair, len(numbers)) for pair in zip(keys, map(people.__getitem__, values), strict=True)
        ]
        if _tells_cards_apart(keys, finer, labels, has_a_known_heading=block.kinds[column] in ID_HEADINGS):
            keys, ids[column] = finer, dict(zip(records, values, strict=True))
    groups = defaultdict(list)
    for key, row, label in zip(keys, records, labels, strict=True):
        groups[key].append((row, label))
    cards = [card for group in groups.values() for card in _one_card_after_another(group)]
    return sorted(cards), dict(sorted(ids.items()))


def _id_candidates(block: HeadedRows, roles: Roles) -> list[int]:
    """Returns the columns that may name a card, those with known headings first. One headed as a sum names none."""
    unknown = [at for at in block.headed(None) if at not in roles and not clue_in(block.header[at])]
    filled = [at for at in unknown if any(block.tab.rows[row][at] for row in block.rows[:SAMPLE])]
    known = [column for kind in ID_HEADINGS for column in block.headed(kind)]
    return [column for column in known if column not in roles] + filled[:MOST_COLUMNS]


def _tells_cards_apart(keys: Keys, finer: Keys, labels: Sequence[str], has_a_known_heading: bool) -> bool:
    """Tells whether a further column parts cards, and not the turns of one. `finer` are the keys with that column.

    Here "Gra" parts two rows for Ones, so it names the game. "Round" would leave cards of one row, so it is the turn.

    Player  Gra  Round  Box
    North   1    1      Ones
    North   2    2      Ones
    """
    cards_before, cards_after = len(set(keys)), len(set(finer))
    rows_before, rows_after = len(labels) / cards_before, len(labels) / cards_after
    cuts_cards_up = rows_after < HALF * min(rows_before, len(set(labels)))
    if has_a_known_heading:
        leaves_single_rows = int(rows_after) == 1
        return not (cuts_cards_up and leaves_single_rows)
    parts_rows_for_one_box = len(set(zip(finer, labels, strict=True))) > len(set(zip(keys, labels, strict=True)))
    return not cuts_cards_up and (cards_after == cards_before or parts_rows_for_one_box)


def _filled_down(block: HeadedRows, records: list[int], column: int) -> list[str]:
    """Returns a column's value in each record. A blank repeats the cell above, as merged cells are saved."""
    by_row, current = {}, ""
    for row in block.rows:
        by_row[row] = current = block.tab.rows[row][column] or current
    values = [by_row[row] for row in records]
    first_spellings: dict[str, str] = {}
    spelling = {value: first_spellings.setdefault(identity(value), value) for value in dict.fromkeys(values)}
    return [spelling[value] for value in values]


def _one_card_after_another(group: list[tuple[int, str]]) -> list[list[int]]:
    """Returns the cards in rows with the same ids. Where most boxes come twice, the player has played again."""
    counts = Counter(label for _, label in group)
    cards = median_high(counts.values())
    found: list[list[int]] = [[] for _ in range(cards)]
    seen: Counter[str] = Counter()
    current = 0
    for row, label in group:
        if counts[label] == cards:  # any other label is a slip, and goes with the rows around it
            current = seen[label]
            seen[label] += 1
        found[current].append(row)
    return found
