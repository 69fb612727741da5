"""The season's table: how each player, or each team, did over all games."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from typing import NamedTuple

from scorepad.labels.names import identity
from scorepad.rules.standings import Result
from scorepad.sheets.cards import WrittenCard
from scorepad.sheets.games import SheetGame


class Record(NamedTuple):
    """Only complete cards are `played`. With none, there is no average and no best."""

    name: str | None
    played: int
    wins: int
    total: int
    average: float | None
    best: int | None
    faulty: int
    totals: list[int]  # of the played cards, in the order of the files


def by_player(games: Sequence[SheetGame]) -> list[Record]:
    """Cards without a name share a row."""
    return _records(games, lambda card: card.player)


def by_team(games: Sequence[SheetGame]) -> list[Record]:
    return [record for record in _records(games, lambda card: card.team) if record.name is not None]


def _records(games: Sequence[SheetGame], name_of: Callable[[WrittenCard], str | None]) -> list[Record]:
    """By wins, then average. A name is given as it first stands."""
    names: dict[str, str | None] = {}
    results: dict[str, list[Result]] = defaultdict(list)
    games_won: dict[str, set[int]] = defaultdict(set)
    for number, game in enumerate(games):
        is_decided = game.standings.complete and len(game.cards) > 1
        for card, rank in zip(game.cards, game.standings.ranks, strict=True):
            name = name_of(card.written)
            key = identity(name or "")
            names.setdefault(key, name)
            results[key].append(card.result)
            if is_decided and rank == 1:
                games_won[key].add(number)
    records = [_record(name, results[key], len(games_won[key])) for key, name in names.items()]
    return sorted(records, key=lambda record: (-record.wins, not record.played, -record.total / (record.played or 1)))


def _record(name: str | None, results: Sequence[Result], wins: int) -> Record:
    totals = [result.totals.total for result in results if result.card.complete]
    # In whole tenths, since a float would round 222.25 down and 222.35 up.
    average = (20 * sum(totals) + len(totals)) // (2 * len(totals)) / 10 if totals else None
    faulty = sum(not result.valid for result in results)
    return Record(name, len(totals), wins, sum(totals), average, max(totals, default=None), faulty, totals)
