"""Explaining the lines that are no boxes. Their numbers say which sum each is, and its place only where they do not."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from scorepad.rules.bonuses import Threshold
from scorepad.rules.variant import Variant
from scorepad.sheets.conventions import places_of
from scorepad.sheets.labels.spellings import Meaning, meaning_of_bonus
from scorepad.sheets.labels.vocabulary import Meanings, boxes_in
from scorepad.sheets.sums import Comparison, Sums

Hint = Literal["bare", "points", "bonus", "sum", "none"]
"""What a label says: it is a bare word for a sum, or for points; it holds a word for a bonus, or for a sum; nothing."""

TOTAL = Meaning("total")
SOME_SUM = Meaning("sum")

_MOST_EXAMINED = 100
_NEAR_POINTS, _NEAR_SHARE = 12, 0.15
_SHORT_OF_A_BONUS = 0.7
_TOO_LARGE_FOR_CHANCE = 20


class Explained(NamedTuple):
    meanings: list[Meaning | None]
    unsure: set[int]  # lines that are taken for a sum which they do not equal
    passed_over: range  # the lines after the card's own total and its boxes
    has_total: bool


class OtherLines:
    """`hints` are by line, for each that is still to be explained."""

    def __init__(self, variant: Variant, meanings: Meanings, hints: dict[int, Hint], sums: Sums) -> None:
        self._variant, self._hints, self._sums = variant, hints, sums
        self._meanings = [None if line in hints else meaning for line, meaning in enumerate(meanings)]
        self._places = places_of(variant, meanings)
        self._unsure: set[int] = set()

    def explain(self) -> Explained:
        for line in list(self._hints)[:_MOST_EXAMINED]:
            self._meanings[line] = self._by_numbers(line)
        own_total = self._find_own_total()
        if own_total in self._hints and own_total is not None:
            self._meanings[own_total] = TOTAL
        last = len(self._meanings) if own_total is None else max([own_total, *boxes_in(self._meanings)])
        after = range(last + 1, len(self._meanings))
        for line in self._hints:
            if self._meanings[line] is None:
                self._meanings[line] = self._after_the_total(line) if line in after else self._by_place(line)
        return Explained(self._meanings, self._unsure, after, has_total=own_total is not None)

    def _compare(self, line: int, meaning: Meaning) -> list[Comparison]:
        return self._sums.compare(line, meaning)

    def _by_numbers(self, line: int) -> Meaning | None:
        """The sum or bonus that it equals on most cards."""
        best, compared, right = None, list[Comparison](), list[int]()
        for meaning in self._candidates(line) if any(self._sums.values_on(line)) else ():
            its_own = self._compare(line, meaning)
            if sum(each.is_right for each in its_own) > len(right):
                best, compared, right = meaning, its_own, [each.expected for each in its_own if each.is_right]
                if len(right) == len(self._sums.values_on(line)):
                    break
        if best is None or not any(right):
            return None
        is_on_most = 2 * len(right) >= len(compared) and (len(right) > 1 or self._is_telling(line, best, right[0]))
        return best if is_on_most or (max(right) >= _TOO_LARGE_FOR_CHANCE and _are_near(compared)) else None

    def _is_telling(self, line: int, meaning: Meaning, value: int) -> bool:
        return abs(value) >= _TOO_LARGE_FOR_CHANCE or self._hints[line] != "none" or meaning in self._expected_at(line)

    def _candidates(self, line: int) -> list[Meaning]:
        """Of those that fit alike, the first is taken."""
        variant, hint = self._variant, self._hints[line]
        sections = [Meaning("section", section) for section in variant.layout.sections]
        bonuses = [meaning_of_bonus(bonus) for bonus in variant.bonuses]
        awards = [Meaning("award", name) for name in ("award_total", *(award.id for award in variant.awards))]
        expected = self._expected_at(line)
        sums = [*(meaning for meaning in expected if meaning not in bonuses), TOTAL, *sections]
        bonuses.sort(key=lambda bonus: (bonus in self._meanings, bonus not in expected))
        awards = (
            sorted(awards, key=self._meanings.__contains__) if variant.awards and self._places[line].at_the_foot else []
        )
        if hint in ("bare", "points"):
            return [*sums, SOME_SUM, *awards[:1]]
        uncounted = [section for section in sections if not variant.layout.sections[section.id]]
        return [*(m for m in sums if m not in uncounted), *bonuses, SOME_SUM, *awards]

    def _expected_at(self, line: int) -> list[Meaning]:
        """What a card has in this place."""
        place = self._places[line]
        if place.section is None or not place.ends_section:
            return []
        homes = (place.section, *(self._variant.layout.sections if place.at_the_foot else ()))
        bonuses = [bonus for bonus in self._variant.bonuses if bonus.home(self._variant.layout) in homes]
        total = [TOTAL] if place.at_the_foot else []
        return [*total, Meaning("section", place.section), *map(meaning_of_bonus, bonuses)]

    def _find_own_total(self) -> int | None:
        """The last line that is the card's total; else one that nearly is, or lacks a bonus; else by place."""
        totals = [line for line, meaning in enumerate(self._meanings) if meaning == TOTAL]
        if totals:
            return totals[-1]
        at_the_foot = [
            line
            for line in self._hints
            if (self._places[line].at_the_foot or self._places[line].section is None)
            and self._meanings[line] in (None, SOME_SUM)
            and self._hints[line] != "bonus"
        ]
        near = [
            line
            for line in at_the_foot[-_MOST_EXAMINED:]
            if _are_near(self._compare(line, TOTAL), _SHORT_OF_A_BONUS if self._meanings[line] else _NEAR_SHARE)
        ]
        bare = [line for line in at_the_foot if self._hints[line] in ("bare", "points")]
        worded = [line for line in near if self._hints[line] != "none"]
        words_for_sums = [line for line in bare if self._hints[line] == "bare"]
        found = [*bare[:1], *words_for_sums, *near, *worded, *(line for line in worded if line in bare)]
        if found and self._hints[found[-1]] == "none":
            self._unsure.add(found[-1])
        return found[-1] if found else None

    def _after_the_total(self, line: int) -> Meaning | None:
        """A season's total or a handicap is passed over. A bare word for a sum is not, if it is only a slip away."""
        is_unexamined = len(self._hints) > _MOST_EXAMINED
        is_a_slip = self._hints[line] == "bare" and (is_unexamined or _are_near(self._compare(line, TOTAL)))
        return TOTAL if is_a_slip else None

    def _by_place(self, line: int) -> Meaning | None:
        hint = self._hints[line]
        if hint in ("bare", "points"):
            return SOME_SUM
        expected = self._expected_at(line)
        bonuses = [meaning for meaning in expected if meaning.kind == "bonus" and meaning not in self._meanings]
        values = self._sums.values_on(line)
        if hint == "bonus":
            anywhere = [m for m in self._candidates(line) if m.kind == "bonus" and m not in self._meanings]
            return next(iter([*bonuses, *anywhere]), None)
        sections = [meaning for meaning in expected if meaning.kind == "section"]
        for meaning in sections + bonuses if values else ():
            compared = self._compare(line, meaning)
            right = sum(each.is_right for each in compared)
            is_like_it = (
                _are_near(compared) and any(values)
                if meaning.kind == "section"
                else self._is_all_or_nothing(meaning, values)
            )
            if compared and (right == len(compared) or is_like_it):
                is_borne_out = right == len(compared) or (right > 1 and 2 * right >= len(compared))
                self._unsure.update([line] if hint == "none" and not is_borne_out else ())
                return meaning
        return None

    def _is_all_or_nothing(self, meaning: Meaning, values: Sequence[int]) -> bool:
        """The line holds what the bonus pays, or nothing, if not on the right cards."""
        bonus = next((bonus for bonus in self._variant.bonuses if bonus.id == meaning.id), None)
        payouts = {tier.points for tier in bonus.tiers} if isinstance(bonus, Threshold) else set()
        return meaning.kind == "bonus" and bool(payouts) and set(values) <= {0, *payouts}


def _are_near(compared: Sequence[Comparison], share: float = _NEAR_SHARE) -> bool:
    near = [abs(each.written.value - each.expected) <= max(_NEAR_POINTS, share * each.expected) for each in compared]
    return bool(near) and 2 * sum(near) >= len(near) and any(each.expected for each in compared)
