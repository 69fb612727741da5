"""Finding out which sum or bonus each line is that is no box.

A line is the sum that it equals on most cards. Only where it equals none does its place on the card decide, and then
its numbers are slips:

    Sixes,   18,  12
    Oben,    63,  42     equals the upper section
    Prämie,  35,  35     equals nothing, but stands where the bonus does and holds what it pays
"""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from scorepad.rules.bonuses import Threshold
from scorepad.sheets.labels.spellings import Meaning, meaning_of_bonus
from scorepad.sheets.labels.vocabulary import boxes_in
from scorepad.sheets.shares import HALF, share
from scorepad.sheets.sums import Comparison, SumLines, Sums

TOTAL = Meaning("total")
SOME_SUM = Meaning("sum")

_MOST_EXAMINED = 100
_SLIP_POINTS, _SLIP_SHARE = 12, 0.15  # how far a slip of adding goes
_BONUS_SHARE = 0.7  # how far a total goes that leaves out its bonuses
_TOO_LARGE_FOR_CHANCE = 20  # a smaller number may equal some sum by luck


class LabelHint(Enum):
    """What a line's label says."""

    IS_A_SUM = auto()  # Total
    IS_POINTS = auto()  # Points, which may as well be a league's
    MENTIONS_A_SUM = auto()  # Overall total
    MENTIONS_A_BONUS = auto()  # Bonus if over 63
    NOTHING = auto()


_PLAIN_SUMS = (LabelHint.IS_A_SUM, LabelHint.IS_POINTS)


class Explained(NamedTuple):
    meanings: list[Meaning | None]
    unsure: set[int]  # lines that are taken for a sum which they do not equal
    after_the_card: range  # the lines after its own total and its boxes
    has_total: bool


class OtherLines:
    """Explains the lines of one table that are no boxes. `hints` are by line, for each that is still open."""

    def __init__(self, lines: SumLines, hints: dict[int, LabelHint], sums: Sums) -> None:
        self._variant, self._places, self._hints, self._sums = lines.variant, lines.places, hints, sums
        self._meanings = [None if line in hints else meaning for line, meaning in enumerate(lines.meanings)]
        self._unsure: set[int] = set()

    def explain(self) -> Explained:
        for line in list(self._hints)[:_MOST_EXAMINED]:
            self._meanings[line] = self._by_numbers(line)
        totals = [line for line, meaning in enumerate(self._meanings) if meaning == TOTAL]
        own_total = totals[-1] if totals else self._find_wrong_total()
        last = len(self._meanings)
        if own_total is not None:
            self._meanings[own_total] = TOTAL
            last = max([own_total, *boxes_in(self._meanings)])
        for line in self._hints:
            if self._meanings[line] is None:
                self._meanings[line] = self._after_the_total(line) if line > last else self._by_place(line)
        return Explained(self._meanings, self._unsure, range(last + 1, len(self._meanings)), own_total is not None)

    def _by_numbers(self, line: int) -> Meaning | None:
        """Returns the sum or bonus that the line equals on half the cards, or on one while it is near on the rest."""
        values = self._sums.values_on(line)
        best, compared, right = None, list[Comparison](), list[int]()
        for meaning in self._candidates(line) if any(values) else ():
            its_own = self._sums.compare(line, meaning)
            if sum(each.is_right for each in its_own) > len(right):
                best, compared, right = meaning, its_own, [each.expected for each in its_own if each.is_right]
            if len(right) == len(values):
                break
        if best is None or not any(right):
            return None
        is_large = max(map(abs, right)) >= _TOO_LARGE_FOR_CHANCE
        is_no_luck = (
            is_large or len(right) > 1 or self._hints[line] != LabelHint.NOTHING or best in self._expected_at(line)
        )
        is_on_half = len(right) >= HALF * len(compared)
        return best if (is_on_half and is_no_luck) or (is_large and _are_near(compared)) else None

    def _candidates(self, line: int) -> list[Meaning]:
        """Returns what the line may be, the likeliest first."""
        variant, expected = self._variant, self._expected_at(line)
        sections = [Meaning("section", section) for section in variant.layout.sections]
        bonuses = [meaning_of_bonus(bonus) for bonus in variant.bonuses]
        bonuses.sort(key=lambda bonus: (bonus in self._meanings, bonus not in expected))
        sums = [*(meaning for meaning in expected if meaning not in bonuses), TOTAL, *sections]
        awards = []
        if variant.awards and self._places[line].at_the_foot:
            awards = [Meaning("award", name) for name in ("award_total", *(award.id for award in variant.awards))]
            awards.sort(key=self._meanings.__contains__)
        if self._hints[line] in _PLAIN_SUMS:
            return [*sums, SOME_SUM, *awards[:1]]
        uncounted = [section for section in sections if not variant.layout.sections[section.id]]
        return [*(meaning for meaning in sums if meaning not in uncounted), *bonuses, SOME_SUM, *awards]

    def _expected_at(self, line: int) -> list[Meaning]:
        """Returns what a printed card has in this place."""
        place = self._places[line]
        if place.section is None or not place.ends_section:
            return []
        homes = (place.section, *(self._variant.layout.sections if place.at_the_foot else ()))
        bonuses = [bonus for bonus in self._variant.bonuses if bonus.home(self._variant.layout) in homes]
        total = [TOTAL] if place.at_the_foot else []
        return [*total, Meaning("section", place.section), *map(meaning_of_bonus, bonuses)]

    def _find_wrong_total(self) -> int | None:
        """Returns the line that is meant as the total where none equals it, by its nearness and by its label."""
        outside_the_boxes = [
            line
            for line, hint in self._hints.items()
            if (self._places[line].at_the_foot or self._places[line].section is None)
            and self._meanings[line] in (None, SOME_SUM)
            and hint != LabelHint.MENTIONS_A_BONUS
        ]
        near = [
            line
            for line in outside_the_boxes[-_MOST_EXAMINED:]
            if _are_near(self._sums.compare(line, TOTAL), _BONUS_SHARE if self._meanings[line] else _SLIP_SHARE)
        ]
        for lines, hints in (
            (near, _PLAIN_SUMS),
            (near, [LabelHint.MENTIONS_A_SUM]),
            (near, [LabelHint.NOTHING]),
            (outside_the_boxes, [LabelHint.IS_A_SUM]),
            (outside_the_boxes[::-1], [LabelHint.IS_POINTS]),  # later points are the league's
        ):
            for line in reversed(lines):
                if self._hints[line] in hints:
                    if self._hints[line] == LabelHint.NOTHING:
                        self._unsure.add(line)
                    return line
        return None

    def _after_the_total(self, line: int) -> Meaning | None:
        """Returns the total for a second "Total" that is only a slip away, and None for a season's or a handicap."""
        if self._hints[line] != LabelHint.IS_A_SUM:
            return None
        is_unexamined = len(self._hints) > _MOST_EXAMINED
        return TOTAL if is_unexamined or _are_near(self._sums.compare(line, TOTAL)) else None

    def _by_place(self, line: int) -> Meaning | None:
        """Returns the sum or bonus that stands here on a printed card, if the label or the numbers are like it."""
        hint, expected, values = self._hints[line], self._expected_at(line), self._sums.values_on(line)
        if hint in _PLAIN_SUMS:
            return SOME_SUM
        bonuses = [meaning for meaning in expected if meaning.kind == "bonus" and meaning not in self._meanings]
        if hint == LabelHint.MENTIONS_A_BONUS:
            anywhere = [each for each in self._candidates(line) if each.kind == "bonus" and each not in self._meanings]
            return next(iter([*bonuses, *anywhere]), None)
        sections = [meaning for meaning in expected if meaning.kind == "section"]
        for meaning in sections + bonuses:
            compared = self._sums.compare(line, meaning)
            right = sum(each.is_right for each in compared)
            is_like_it = any(values) and _are_near(compared) if meaning in sections else self._pays(meaning, values)
            if compared and (right == len(compared) or is_like_it):
                is_borne_out = right == len(compared) or (right > 1 and right >= HALF * len(compared))
                if hint == LabelHint.NOTHING and not is_borne_out:
                    self._unsure.add(line)
                return meaning
        return None

    def _pays(self, meaning: Meaning, values: Sequence[int]) -> bool:
        """Tells whether each value is 0 or what this bonus pays, if not on the right cards."""
        bonus = self._variant.layout.bonuses[meaning.id]
        return isinstance(bonus, Threshold) and set(values) <= {0, *(tier.points for tier in bonus.tiers)}


def _are_near(compared: Sequence[Comparison], by_share: float = _SLIP_SHARE) -> bool:
    def is_near(each: Comparison) -> bool:
        return abs(each.written.value - each.expected) <= max(_SLIP_POINTS, by_share * each.expected)

    return share(compared, is_near) >= HALF and any(each.expected for each in compared)
