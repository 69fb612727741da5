"""Choosing a game for each table. Tabs and files may be of different ones."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from scorepad.rules.variant import Variant
from scorepad.sheets.auditing import CheckedCards
from scorepad.sheets.guessing.ranking import Candidate, Guesser, commonest_game
from scorepad.sheets.guessing.second_look import around_faults
from scorepad.sheets.readings import evidence
from scorepad.sheets.readings.reader import Reader
from scorepad.sheets.readings.samples import TableGroup
from scorepad.sheets.tables import Table


class GameChoice(NamedTuple):
    """The tables that are read as one game. `ranked` is empty if it was named, or if none fits."""

    variant: Variant
    groups: Sequence[TableGroup]
    ranked: Sequence[Candidate] = ()


def choose_games(guesser: Guesser, groups: Sequence[TableGroup]) -> list[GameChoice]:
    """Returns the game that was named, or else the best for all tables, unless whole tabs fit another far better."""
    if named := guesser.wording.named:
        return [GameChoice(named, groups)]
    together = _choice(guesser, groups)
    if len(groups) < 2 or not together.ranked:
        return [together]
    own_games = {group: _own_game(guesser, group, together.ranked[0]) for group in groups}
    if not any(own_games.values()):
        return [together]
    at_home = (group for group in groups if not own_games[group] and guesser.holds_cards(together.variant, group))
    tabs_at_home = {table.source for group in at_home for table in group.tables}
    by_game = defaultdict(list)
    for group, game in own_games.items():
        by_game[game if tabs_at_home.isdisjoint(table.source for table in group.tables) else None].append(group)
    return [_choice(guesser, alike) for alike in by_game.values()]


def readers_of(guesser: Guesser, choices: Sequence[GameChoice], tables: Sequence[Table]) -> dict[Table, Reader]:
    """Returns the reader of each table for its chosen game, in the order of `tables`."""
    groups = ((choice.variant, group) for choice in choices for group in choice.groups)
    readers = {table: guesser.reader(variant, group) for variant, group in groups for table in group.tables}
    return {table: readers[table] for table in tables}


def look_again(guesser: Guesser, choice: GameChoice, checked: CheckedCards) -> GameChoice:
    """Returns the choice with cards that have faults in its samples. A house rule may show only on those."""
    groups = [around_faults(group, checked) for group in choice.groups]
    if not choice.ranked or groups == choice.groups or guesser.steps.used_up:
        return choice._replace(groups=groups)
    ranked = guesser.ranked(groups) or choice.ranked
    return GameChoice(ranked[0].variant, groups, ranked)


def _choice(guesser: Guesser, groups: Sequence[TableGroup]) -> GameChoice:
    ranked = guesser.ranked(groups)
    return GameChoice(ranked[0].variant if ranked else commonest_game(), groups, ranked)


def _own_game(guesser: Guesser, group: TableGroup, of_all: Candidate) -> Variant | None:
    """Returns the built-in game that explains these tables far better than that of all tables does."""
    if guesser.steps.half_used_up or guesser.explains(of_all.variant, group):
        return None
    own = next(iter(guesser.ranked([group])), None)
    if own is None or own.base is of_all.base or own.evidence < evidence.WITHOUT_KNOWN_WORDS:
        return None
    return own.base if guesser.gain(own, of_all.variant, group) >= evidence.FAR_BETTER else None
