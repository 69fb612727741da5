"""What the cards of one game count for in a season, where some of them have faults."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import inf
from typing import NamedTuple

from scorepad.rules.bonuses import Threshold
from scorepad.rules.box_scores import writable_scores
from scorepad.rules.cards import Card
from scorepad.rules.parts import Box
from scorepad.rules.standings import Merit, Result, Standings, merit, rank
from scorepad.rules.totals import add_card
from scorepad.rules.variant import Variant

_MOST_TRIED_BOTH_WAYS = 4  # each such box doubles the cards that are added up
_LOWEST, _HIGHEST = 0, -1  # the ends of a box's scores, as indexes


class Placing(NamedTuple):
    """How one card did in its game."""

    counted_total: int | None
    complete: bool
    valid: bool
    rank: int  # a card with no counted total comes last
    stakes: dict[str, int]
    places: range | None  # those that it shares with its equals, if the game is decided and no fault could move it
    won: bool


class _RankRange(NamedTuple):
    """The lowest and the highest that a card may rank, depending on what its faulty boxes should hold."""

    worst: Merit
    best: Merit


def has_only_wrong_sums(result: Result) -> bool:
    return not any(finding.is_error and finding.is_about_an_entry for finding in result.findings)


def place_cards(variant: Variant, results: Sequence[Result], counted: Sequence[Result | None]) -> list[Placing]:
    """Ranks a game by its cards as they count. `counted` is None for a card whose total is not known."""
    ranked = rank(variant, [result for result in counted if result])
    ranges = _rank_ranges(variant, results, counted, ranked) if len(results) > 1 else None
    places = _certain_places(ranges) if ranges else [None] * len(results)
    winners = _certain_winners(ranges) if ranges else set()
    ranks_and_stakes = zip(ranked.ranks, ranked.stakes, strict=True)
    last = len(ranked.results) + 1, dict.fromkeys(variant.stakes, 0)
    return [
        Placing(
            known.totals.total if known else None,
            bool(known and known.card.complete),
            result.valid,
            *(next(ranks_and_stakes) if known else last),
            places[card],
            card in winners,
        )
        for card, (result, known) in enumerate(zip(results, counted, strict=True))
    ]


def _rank_ranges(
    variant: Variant, results: Sequence[Result], counted: Sequence[Result | None], ranked: Standings
) -> list[_RankRange] | None:
    """Returns how low and how high each card may rank, or None if the game is not over."""
    if len(ranked.results) == len(results):
        return [_RankRange((-place,), (-place,)) for place in ranked.ranks] if ranked.complete else None
    both = zip(results, counted, strict=True)
    ends = [(known, known) if known else _worst_and_best(variant, result) for result, known in both]
    at_worst, at_best = (rank(variant, cards) for cards in zip(*ends, strict=True))
    merits = zip(_merits(variant, at_worst), _merits(variant, at_best), strict=True)
    ranges = [_RankRange(*sorted(each)) for each in merits]  # a card's stakes may fall as another's rise
    for card, result in enumerate(results):
        two_way = [] if counted[card] else _may_lower_the_total(variant, _faulty_boxes(variant, result))
        if len(two_way) > _MOST_TRIED_BOTH_WAYS:  # its worst and its best were not found, so it may rank anywhere
            ranges[card] = _RankRange((-inf,), (inf,))
    return ranges if at_worst.complete else None


def _merits(variant: Variant, standings: Standings) -> list[Merit]:
    stakes = (sum(taken.values()) for taken in standings.stakes)
    return [merit(variant, result, taken) for result, taken in zip(standings.results, stakes, strict=True)]


def _certain_winners(ranges: Sequence[_RankRange]) -> set[int]:
    """Returns the cards that, at their worst, are at least level with every other card at its best."""
    first, second = sorted(range(len(ranges)), key=lambda card: ranges[card].best, reverse=True)[:2]
    return {card for card, own in enumerate(ranges) if own.worst >= ranges[second if card == first else first].best}


def _certain_places(ranges: Sequence[_RankRange]) -> list[range | None]:
    """Returns each card's places, or None where a fault could move it past another card."""
    overlapping: list[list[int]] = []
    floor: Merit = (inf,)
    for card in sorted(range(len(ranges)), key=lambda card: ranges[card].best, reverse=True):
        if not overlapping or ranges[card].best < floor:
            overlapping.append([])
        overlapping[-1].append(card)
        floor = min(floor, ranges[card].worst)
    places: list[range | None] = [None] * len(ranges)
    first = 1
    for cards in overlapping:
        if len(cards) == 1 or len({end for card in cards for end in ranges[card]}) == 1:
            for card in cards:
                places[card] = range(first, first + len(cards))
        first += len(cards)
    return places


def _worst_and_best(variant: Variant, result: Result) -> tuple[Result, Result]:
    """Returns the card with those legal values in its faulty boxes that rank lowest, and those that rank highest."""
    filled = [result._replace(card=card, totals=add_card(variant, card)) for card in _extreme_cards(variant, result)]
    filled.sort(key=lambda each: merit(variant, each))
    return filled[0], filled[-1]


def _extreme_cards(variant: Variant, result: Result) -> Iterator[Card]:
    """Yields the card with all its faulty boxes at their lowest, and at their highest.

    A box in which more points may lower the total is tried at both ends, whichever the others are at.
    """
    scores = {box: writable_scores(variant, box) for box in _faulty_boxes(variant, result)}
    two_way = _may_lower_the_total(variant, list(scores))[:_MOST_TRIED_BOTH_WAYS]
    counts = [finding for finding in result.findings if finding.is_error and finding.path[:1] == ("bonus_counts",)]
    for end, *own_ends in product((_LOWEST, _HIGHEST), repeat=1 + len(two_way)):
        ends = dict.fromkeys(scores, end) | dict(zip(two_way, own_ends, strict=True))
        points, extras = list(map(list, result.card.points)), list(result.card.extras)
        for box, at in ends.items():
            points[box.column][box.row] = scores[box][at]
        for fault in counts:
            column = variant.count_ids[str(fault.path[1])]
            was_too_high = fault.expected is not None and fault.expected < result.card.extras[column] and not scores
            most = (fault.expected or 0) if was_too_high else len(variant.categories)
            extras[column] = most if end == _HIGHEST else 0
        yield result.card._replace(points=tuple(map(tuple, points)), extras=tuple(extras))


def _faulty_boxes(variant: Variant, result: Result) -> list[Box]:
    boxes = []
    for finding in result.findings:
        if finding.is_error and (box := finding.box):
            boxes.append(box)
            if finding.code == "order_of_pair":  # either of the two may be the wrong one
                boxes.append(variant.grid[box.column][variant.layout.partners[box.row]])
    return list(dict.fromkeys(boxes))


def _may_lower_the_total(variant: Variant, boxes: Sequence[Box]) -> list[Box]:
    """Returns the boxes in which more points may give a lower total, as in the Minus of a difference."""
    bonuses = (bonus for bonus in variant.bonuses if not isinstance(bonus, Threshold))
    rows = {row for bonus in bonuses for row in bonus.reads(variant.layout)}
    return [box for box in boxes if box.row in rows]
