"""Choosing a game for each table. Tabs and files may be of different ones."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from scorepad.rules.variant import Variant
from scorepad.sheets.guessing.ranking import Candidate, Guesser, commonest_game
from scorepad.sheets.guessing.second_look import around_faults
from scorepad.sheets.readings import evidence
from scorepad.sheets.readings.samples import Pool
from scorepad.sheets.results import Results


class Choice(NamedTuple):
    """The tables that are read as one game. `ranked` is empty if it was named, or if none fits."""

    variant: Variant
    pools: Sequence[Pool]
    ranked: Sequence[Candidate] = ()


def choose_games(guesser: Guesser, pools: Sequence[Pool]) -> list[Choice]:
    """Returns the best game for all tables together, unless whole tabs fit another far better."""
    together = _choice(guesser, pools)
    if len(pools) < 2 or not together.ranked:
        return [together]
    own_games = {pool: _own_game(guesser, pool, together.ranked[0]) for pool in pools}
    if not any(own_games.values()):
        return [together]
    at_home = (pool for pool in pools if not own_games[pool] and guesser.holds_cards(together.variant, pool))
    tabs_at_home = {table.source for pool in at_home for table in pool.tables}
    by_game = defaultdict(list)
    for pool, game in own_games.items():
        by_game[game if tabs_at_home.isdisjoint(table.source for table in pool.tables) else None].append(pool)
    return [_choice(guesser, alike) for alike in by_game.values()]


def look_again(guesser: Guesser, choice: Choice, results: Results) -> Choice:
    """Returns the choice with cards that have faults in its samples. A house rule may show only on those."""
    pools = [around_faults(pool, results) for pool in choice.pools]
    if not choice.ranked or pools == choice.pools or guesser.steps.used_up:
        return choice._replace(pools=pools)
    ranked = guesser.ranked(pools) or choice.ranked
    return Choice(ranked[0].variant, pools, ranked)


def _choice(guesser: Guesser, pools: Sequence[Pool]) -> Choice:
    ranked = guesser.ranked(pools)
    return Choice(ranked[0].variant if ranked else commonest_game(), pools, ranked)


def _own_game(guesser: Guesser, pool: Pool, of_all: Candidate) -> Variant | None:
    """Returns the built-in game that explains these tables far better than that of all tables does."""
    if guesser.steps.half_used_up or guesser.explains(of_all.variant, pool):
        return None
    own = next(iter(guesser.ranked([pool])), None)
    if own is None or own.base is of_all.base or own.evidence < evidence.WITHOUT_KNOWN_WORDS:
        return None
    return own.base if guesser.gain(own, of_all.variant, pool) >= evidence.FAR_BETTER else None
