"""House rules that the cards show: a fixed score or a bonus that two cards agree on and none contradicts, or a category
that no line names."""

from collections.abc import Callable, Iterator, Sequence
from math import gcd
from operator import attrgetter
from typing import NamedTuple

from scorepad.contract.document import Json
from scorepad.problems import Problem
from scorepad.rules.bonuses import Extra, Threshold
from scorepad.rules.cards import Card
from scorepad.rules.parts import Category
from scorepad.rules.totals import add_card
from scorepad.rules.variant import Variant
from scorepad.sheets.cards.assembly import find_cards
from scorepad.sheets.cells import read_sum
from scorepad.sheets.fits import extras_added_in
from scorepad.sheets.labels.vocabulary import Meanings, Vocabulary, boxes_in
from scorepad.sheets.readings.evidence import Steps
from scorepad.sheets.readings.reader import Reader
from scorepad.sheets.readings.samples import TableGroup
from scorepad.sheets.tables import Table
from scorepad.variants.cache import resolve
from scorepad.variants.catalog import built_in

_AGREEING = 2
_MOST_REMOVED = 3
_MOST_LINES = 40
_MOST_POINTS = 500
_USUAL_START = 63
_NEW_BONUS = {"id": "upper_bonus", "name": "Upper Bonus", "kind": "threshold"}


class Change(NamedTuple):
    field: str  # of the definition
    entry: Json
    words: str


class HouseRules(NamedTuple):
    extends: str
    changes: tuple[Change, ...] = ()

    @property
    def definition(self) -> dict[str, Json]:
        definition: dict[str, Json] = {"extends": self.extends}
        for field, entry, _ in self.changes:
            definition.setdefault(field, []).append(entry)
        return definition


class _WrittenColumn(NamedTuple):
    """One column of one card, as its numbers stand."""

    boxes: dict[int, int | None]  # by row
    others: dict[tuple[int, int], int | None]  # by group and line
    extras: list[int]


def find_house_rules(
    variant: Variant, so_far: HouseRules, readers: Sequence[Reader], steps: Steps
) -> HouseRules | None:
    """Returns the rules so far with those that the cards show besides, or None if they show none."""
    read = [(reader, best) for reader in readers if (best := reader.best) and best.outcome]
    read = [(reader, best) for reader, best in read if best.evidence > 0] or read[:1]

    def shown_by(tables_of: Callable[[TableGroup], Sequence[Table]]) -> list[Change]:
        columns = [
            column
            for number, (reader, best) in enumerate(read)
            for column in _columns(reader.vocabulary, tables_of(reader.group), number, best.meanings)
        ]
        steps.spend(len(columns) * len(variant.categories))
        return [*_fixed_scores(variant, so_far.extends, columns), *_bonuses(variant, columns)]

    changes = list(_removals(variant, {name for _, best in read for name in boxes_in(best.meanings).values()}))
    faulty = sum(not valid for _, best in read for _, _, valid in best.outcome)
    has_unread_lines = any(None in best.meanings[min(boxes_in(best.meanings)) :] for _, best in read)
    if (faulty >= _AGREEING or has_unread_lines) and shown_by(attrgetter("sample")):
        changes += shown_by(attrgetter("tables"))  # no card may contradict them
    rules = HouseRules(so_far.extends, (*so_far.changes, *changes))
    return rules if changes and _can_be_played(rules) else None


def _can_be_played(rules: HouseRules) -> bool:
    try:
        resolve(rules.definition)
    except Problem:  # as where a bonus needs the category that would go
        return False
    return True


def _columns(
    vocabulary: Vocabulary, tables: Sequence[Table], number: int, meanings: Meanings
) -> Iterator[_WrittenColumn]:
    rows = vocabulary.variant.rows
    for table in (table.only(table.strips, len(meanings)) for table in tables):
        lines = list(enumerate(zip(table.lines, meanings, strict=True)))
        for card in find_cards(table, vocabulary, meanings).cards:
            for part in (part for part in card.parts if part.column is not None):
                column = _WrittenColumn({}, {}, [])
                for index, (line, meaning) in lines[: len(rows) + _MOST_LINES]:
                    value = read_sum(part.cell(line).text)
                    if meaning and meaning.kind == "category":
                        column.boxes[rows[meaning.id]] = value
                    elif meaning and meaning.kind == "extra":
                        column.extras.append(value or 0)
                    else:
                        column.others[number, index] = value
                yield column


def _removals(variant: Variant, named: set[str]) -> Iterator[Change]:
    missing = [category for category in variant.categories if category.id not in named]
    if len(missing) <= _MOST_REMOVED and not any(category.face for category in missing):
        yield from (Change("remove", category.id, f"{category.name} is not played") for category in missing)


def _fixed_scores(variant: Variant, base: str, columns: Sequence[_WrittenColumn]) -> Iterator[Change]:
    definitions = {category["id"]: category for category in built_in(base).definition["categories"]}
    for row, category in enumerate(variant.categories):
        scores = [score for column in columns if (score := column.boxes.get(row))]
        can_miss = 0 in variant.scorer.possible[row] and not category.face
        agree = len(scores) >= _AGREEING and len(set(scores)) == 1
        is_new = agree and extras_added_in(variant, row, scores[0])[0] not in variant.scorer.possible[row]
        if can_miss and is_new and 0 < scores[0] <= _MOST_POINTS:
            cases = _paying(category, definitions[category.id]["cases"], scores[0])
            yield Change("categories", {"id": category.id, "cases": cases}, f"{category.name} pays {scores[0]}")


def _paying(category: Category, cases: Json, points: int) -> list[Json]:
    """Returns the cases, changed to pay these points. What one pays over the least, as on a first roll, stays."""
    least = min(case.points for case in category.cases)
    adds_dice = any(case.add for case in category.cases)
    changed = []
    for case in cases:
        conditions = {field: value for field, value in case.items() if field not in ("add", "multiplier")}
        over_the_least = 0 if adds_dice else case.get("points", 0) - least
        changed.append(conditions | {"points": points + over_the_least})
    return changed


def _bonuses(variant: Variant, columns: Sequence[_WrittenColumn]) -> Iterator[Change]:
    if variant.extra_bonus:
        yield from _extra_points(variant.extra_bonus, columns)
    section = next((category.section for category in variant.categories if category.face), None)
    bonus = next((each for each in variant.bonuses if isinstance(each, Threshold) and each.section == section), None)
    if section is None or len(variant.layout.sections) == 1 or (bonus and (len(bonus.tiers) > 1 or bonus.add_excess)):
        return
    for paid in _what_lines_pay(variant, section, bonus, columns):
        if all(points == _pays(bonus, reached) for reached, points in paid):
            if any(points for _, points in paid):
                return  # this line bears the game's own rule out
        elif change := _threshold(section, bonus, paid):
            yield change
            return


def _extra_points(bonus: Extra, columns: Sequence[_WrittenColumn]) -> Iterator[Change]:
    written = [points for column in columns for points in column.extras if points > len(column.boxes)]
    points = gcd(*written)
    if written.count(points) >= _AGREEING and points % (bonus.points or 1) and points <= _MOST_POINTS:
        yield Change("bonuses", {"id": bonus.id, "points": points}, f"{bonus.title} pays {points}")


def _pays(bonus: Threshold | None, reached: int) -> int:
    return bonus.tiers[0].points if bonus and reached >= bonus.tiers[0].start else 0


def _what_lines_pay(
    variant: Variant, section: str, bonus: Threshold | None, columns: Sequence[_WrittenColumn]
) -> Iterator[list[tuple[int, int]]]:
    """Yields, for each way in which a line could show the bonus, each card's sum of the section and what it pays.

    The line may hold the bonus, the section with its bonus, or the total. The first two may be blank for 0.
    """
    ways: dict[tuple[int, tuple[int, int]], list[tuple[int, int]]] = {}
    for column in columns:
        if None in column.boxes.values() or not column.boxes:
            continue
        points = tuple(column.boxes.get(row) for row in range(len(variant.categories)))
        totals = add_card(variant, Card((points,) * len(variant.columns), (0,) * len(variant.columns)))
        reached = totals.sections[section + variant.suffixes[0]]
        rest = next(iter(totals.columns.values())) - _pays(bonus, reached) + _extras_paid(variant, column)
        for line, value in column.others.items():
            if value is not None:
                for way, pays in enumerate((value, value - rest, value - reached)):
                    ways.setdefault((way, line), []).append((reached, pays))
    for (way, _), paid in sorted(ways.items()):
        # Only a total can show that there is no bonus: any other line of zeros may be something else.
        if way == 1 or any(points for _, points in paid):
            yield paid


def _extras_paid(variant: Variant, column: _WrittenColumn) -> int:
    written, bonus = max(column.extras, default=0), variant.extra_bonus
    return written * bonus.points if bonus and written <= len(column.boxes) else written


def _threshold(section: str, bonus: Threshold | None, paid: Sequence[tuple[int, int]]) -> Change | None:
    """Returns the rule by which each of these sums is paid so, if two cards need it."""
    payouts = {points for _, points in paid} - {0}
    if sum(points != _pays(bonus, reached) for reached, points in paid) < _AGREEING or len(payouts) > 1:
        return None
    if not payouts:
        return Change("remove", bonus.id, f"there is no {bonus.title}") if bonus else None
    points = payouts.pop()
    lowest = min(reached for reached, pays in paid if pays)
    unpaid = max((reached for reached, pays in paid if not pays), default=0)
    usual = bonus.tiers[0].start if bonus else _USUAL_START
    start = next(
        start
        for start in (usual, lowest // 10 * 10, lowest // 5 * 5, lowest)
        if unpaid < start <= lowest or start == lowest
    )
    is_one_change = bonus is not None and (start == usual or points == bonus.tiers[0].points)
    if unpaid >= lowest or not 5 <= points <= _MOST_POINTS or (not is_one_change and not unpaid and start != usual):
        return None
    tiers = [{"from": start, "points": points}]
    entry = {"id": bonus.id, "tiers": tiers} if bonus else _NEW_BONUS | {"section": section, "tiers": tiers}
    return Change("bonuses", entry, f"{bonus.title if bonus else _NEW_BONUS['name']} pays {points} from {start}")
