"""What each column of a long table holds, by its heading or else by its content."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from scorepad.labels.names import identity
from scorepad.sheets.cells import is_wording, looks_like_an_entry, looks_like_dice, whole_number
from scorepad.sheets.grid import Cell, Tab
from scorepad.sheets.labels.clues import clue_in
from scorepad.sheets.labels.wording import GAME_HEADINGS, Wording
from scorepad.sheets.layouts.label_runs import fewest_marks

_ID_HEADINGS = ("player", *GAME_HEADINGS, "date", "team", "column")
_FEWEST_LABELS = 7
_SAMPLE = 400
_MOST_COLUMNS = 60


class Roles(NamedTuple):
    label: int
    score: int
    dice: int | None


class Block:
    """A header, if there is one, and the filled rows under it."""

    def __init__(self, tab: Tab, wording: Wording, header_row: int | None, rows: list[int]) -> None:
        self.tab, self.wording, self.header_row, self.rows = tab, wording, header_row, rows
        self.header = [""] * len(tab.rows[0]) if header_row is None else tab.rows[header_row]
        self.kinds = [wording.heading(text) for text in self.header]

    def heading(self, column: int) -> Cell:
        row = self.rows[0] if self.header_row is None else self.header_row
        return self.tab.cell(row, column)._replace(text=self.header[column])

    def headed(self, *kinds: str | None) -> list[int]:
        return [column for column, kind in enumerate(self.kinds) if kind in kinds]


def find_roles(block: Block) -> Roles | None:
    """None if it is no long table."""
    sample = [block.tab.rows[row] for row in block.rows[:_SAMPLE]]
    sample = [cells for cells in sample if len(cells) - cells.count("") > 1]
    is_headed = bool(block.headed("category") and block.headed("score") and block.headed(*_ID_HEADINGS))
    if not sample or (not is_headed and (len(sample) < _FEWEST_LABELS or len(block.header) > _MOST_COLUMNS)):
        return None
    columns = list(zip(*sample, strict=True))
    label = next(iter(block.headed("category")), None) if is_headed else _label_column(block, columns)
    if label is None:
        return None
    known = {block.wording.word(text).box for text in set(columns[label]) if text} - {None}
    if len(known) < fewest_marks(block.wording) and len(set(columns[label])) < _FEWEST_LABELS:
        return None
    dice = next((at for at, texts in enumerate(columns) if at != label and _holds_dice(block, at, texts)), None)
    scores = block.headed("score")[:1] if is_headed else list(_score_columns(block, columns, label, dice))
    if not scores and dice is not None:
        scores, dice = [dice], None
    if len(scores) != 1:
        return None
    roles = Roles(label, scores[0], None if dice == scores[0] else dice)
    others = (texts for at, texts in enumerate(columns) if at not in roles and (at < label or len(set(texts)) > 1))
    return roles if is_headed or any(_names_cards(texts, columns[label]) for texts in others) else None


def _label_column(block: Block, columns: Sequence[Sequence[str]]) -> int | None:
    """Of those with words, the one with most known boxes, or else the one that changes most from row to row."""

    def likeness(column: int) -> tuple[int, bool, int, int]:
        texts = columns[column]
        known = sum(bool(block.wording.word(text).box) for text in set(texts))
        changes = sum(text != above for above, text in pairwise(texts) if text)
        return known if known > 2 else 0, block.kinds[column] == "category", 4 * changes // len(texts), len(set(texts))

    def is_wordy(texts: Sequence[str]) -> bool:
        words = {text for text in set(texts) if is_wording(text) and not looks_like_an_entry(text)}
        return (
            len(words) > 2
            and 3 * sum(text in words for text in texts) > len(texts)
            and 10 * texts.count("") < len(texts)
        )

    wordy = [at for at, texts in enumerate(columns) if block.kinds[at] not in _ID_HEADINGS and is_wordy(texts)]
    return max(wordy, key=likeness, default=None)


def _holds_dice(block: Block, column: int, texts: Sequence[str]) -> bool:
    filled = list(filter(None, texts))
    return block.kinds[column] in ("dice", None) and 2 * sum(map(looks_like_dice, filled)) > len(filled)


def _score_columns(block: Block, columns: Sequence[Sequence[str]], label: int, dice: int | None) -> Iterator[int]:
    """Scores go up and down from row to row, unlike ids, turns and running totals, and are larger than dice."""
    for column, texts in enumerate(columns):
        numbers = [number for text in texts if (number := whole_number(text)) is not None]
        if column in (label, dice) or block.kinds[column] in _ID_HEADINGS or 3 * len(numbers) < len(texts):
            continue
        falls = sum(number < above for above, number in pairwise(numbers))
        if 8 * falls > len(numbers) and max(numbers) > 10:
            yield column


def _names_cards(texts: Sequence[str], labels: Sequence[str]) -> bool:
    """It is the same on all rows, or it recurs and does not just follow the label, as a section's name does."""
    values = set(texts) - {""}
    if len(values) == 1 and "" not in texts:
        return True
    firsts = Counter(label for text, label in zip(texts, labels, strict=True) if text)
    pairs = {(text, label) for text, label in zip(texts, labels, strict=True) if text}
    return 1 < len(values) <= len(texts) // 4 and len(pairs) >= 1.5 * len(firsts)


def rows_by_card(block: Block, roles: Roles, records: list[int]) -> tuple[list[list[int]], dict[int, dict[int, str]]]:
    """The rows of each card, and the columns that tell cards apart, with each one's value by row."""
    labels = [block.wording.word(block.tab.rows[row][roles.label]).forms[0] for row in records]
    whole_card = len(set(labels))
    keys: list[int] = [0] * len(records)
    ids: dict[int, dict[int, str]] = {}
    for column in _id_candidates(block, roles):
        values = _filled_down(block, records, column)
        people = {value: identity(block.wording.told.people.person(value)) for value in set(values)}
        numbers: dict[tuple[int, str], int] = {}
        finer = [
            numbers.setdefault((key, people[value]), len(numbers)) for key, value in zip(keys, values, strict=True)
        ]
        if _tells_cards_apart(keys, finer, labels, whole_card, is_known=block.kinds[column] in _ID_HEADINGS):
            keys, ids[column] = finer, dict(zip(records, values, strict=True))
    groups = defaultdict(list)
    for key, row, label in zip(keys, records, labels, strict=True):
        groups[key].append((row, label))
    cards = [card for group in groups.values() for card in _one_card_after_another(group)]
    return sorted(cards), dict(sorted(ids.items()))


def _id_candidates(block: Block, roles: Roles) -> list[int]:
    """Those with known headings first. One with the word for a sum is checked instead."""
    unknown = [at for at in block.headed(None) if at not in roles and not clue_in(block.header[at])]
    filled = [at for at in unknown if any(block.tab.rows[row][at] for row in block.rows[:_SAMPLE])]
    known = [column for kind in _ID_HEADINGS for column in block.headed(kind)]
    return [column for column in known if column not in roles] + filled[:_MOST_COLUMNS]


def _tells_cards_apart(keys: list[int], finer: list[int], labels: list[str], whole_card: int, is_known: bool) -> bool:
    """One that would cut cards to pieces describes turns. An unknown one must part rows that cannot be one card."""
    before, after = len(labels) / len(set(keys)), len(labels) / len(set(finer))
    if after < min(before, whole_card) / 2 and after < before / 1.5 and (not is_known or after < 2):
        return False
    return (
        is_known
        or before == after
        or len(set(zip(finer, labels, strict=True))) > len(set(zip(keys, labels, strict=True)))
    )


def _filled_down(block: Block, records: list[int], column: int) -> list[str]:
    """A blank repeats the cell above, as merged cells are saved. A name typed in several ways is given as at first."""
    by_row, current = {}, ""
    for row in block.rows:
        by_row[row] = current = block.tab.rows[row][column] or current
    values = [by_row[row] for row in records]
    first: dict[str, str] = {}
    spelling = {value: first.setdefault(identity(value), value) for value in dict.fromkeys(values)}
    return [spelling[value] for value in values]


def _one_card_after_another(group: list[tuple[int, str]]) -> list[list[int]]:
    """Where most boxes come twice, the player has played again. A few that do are faults of one card."""
    counts = Counter(label for _, label in group)
    cards = sorted(counts.values())[len(counts) // 2]
    if cards == 1:
        return [[row for row, _ in group]]
    found: list[list[int]] = [[] for _ in range(max(counts.values()))]
    seen: Counter[str] = Counter()
    current = 0
    for row, label in group:
        if counts[label] == cards:
            current = seen[label]
            seen[label] += 1
        found[current].append(row)
    return [rows for rows in found if rows]
