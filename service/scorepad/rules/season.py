"""The season's table: how each player, or each team, did over all games."""

from collections.abc import Sequence
from fractions import Fraction
from math import inf
from typing import NamedTuple

from scorepad.rules.counting import Placing

Played = tuple[int, Placing]
"""The number of a game, and a card in it."""


class League(NamedTuple):
    """How a season is ranked. Its fields are those of the contract."""

    place_points: Sequence[Fraction] = ()
    best_of: int | None = None
    rank_by: Sequence[str] = ()
    min_games: int = 0


class Record(NamedTuple):
    """One row. Only complete cards with a counted total are `played`. With none, there is no average and no best."""

    name: str | None
    played: int
    wins: int
    total: int
    average: float | None
    best: int | None
    faulty: int
    totals: list[int]  # of the played cards, in the order of the games
    uncounted: int
    rank: int | None
    points: float | None  # None where the league gives none


def season_table(cards_by_name: dict[str | None, list[Played]], league: League, sign: int = 1) -> list[Record]:
    """Returns the rows in the order of their ranks. `sign` is -1 where the lowest total wins."""
    rows = [_row(name, cards, league, sign) for name, cards in cards_by_name.items()]
    rows.sort(key=lambda row: (row[0].played >= league.min_games, row[1]), reverse=True)
    ranks: dict[tuple[Fraction | float, ...], int] = {}
    return [
        record._replace(rank=ranks.setdefault(merit, place)) if record.played >= league.min_games else record
        for place, (record, merit) in enumerate(rows, start=1)
    ]


def _row(
    name: str | None, cards: Sequence[Played], league: League, sign: int
) -> tuple[Record, tuple[Fraction | float, ...]]:
    """Returns a record with no rank, and what it is ranked by. That is exact, while the record is rounded."""
    placings = [placing for _, placing in cards]
    totals = [card.counted_total for card in placings if card.complete and card.counted_total is not None]
    best = sorted(totals, key=lambda total: -sign * total)[: league.best_of]
    wins = len({game for game, placing in cards if placing.won})
    earned = [_points_for(card.places, league) for card in placings if card.places] if league.place_points else []
    points = sum(sorted(earned, reverse=True)[: league.best_of])
    record = Record(
        name,
        played=len(totals),
        wins=wins,
        total=sum(best),
        average=_to_one_decimal(sum(best), len(best)) if best else None,
        best=best[0] if best else None,
        faulty=sum(not card.valid for card in placings),
        totals=totals,
        uncounted=sum(card.counted_total is None for card in placings),
        rank=None,
        points=float(round(points, 3)) if league.place_points else None,
    )
    measures: dict[str, Fraction | float] = {"points": points, "wins": wins}
    if best:
        measures |= {
            "average": Fraction(sign * sum(best), len(best)),
            "total": sign * sum(best),
            "best": sign * best[0],
        }
    rank_by = league.rank_by or ("points", "wins", "average")
    return record, tuple(measures.get(measure, -inf) for measure in rank_by)


def _points_for(places: range, league: League) -> Fraction:
    return sum(league.place_points[places.start - 1 : places.stop - 1], Fraction()) / len(places)


def _to_one_decimal(total: int, count: int) -> float:
    """Works in whole tenths, since a float would round 222.25 down and 222.35 up."""
    return (20 * total + count) // (2 * count) / 10
