"""What some cards will end with, and who will win, if each player follows the advice for the highest mean."""

from collections.abc import Sequence
from contextlib import suppress
from math import sqrt

from scorepad.advice.batches.cards import StartingCard
from scorepad.advice.batches.strategies import Strategy
from scorepad.advice.batches.work import games_within
from scorepad.advice.chances.first_place import (
    Finishes,
    chances_by_card,
    is_ranked_by_the_total,
    order_of_play,
    shares_by_game,
)
from scorepad.advice.chances.outcomes import Outcomes, all_outcomes, played_outcomes
from scorepad.advice.chances.summaries import Summary
from scorepad.advice.chances.work import (
    DEFAULT_GAMES,
    MOST_WORK_OF_GAMES,
    MOST_WORK_OF_LATE_TABLES,
    TURNS_ALWAYS_WEIGHED,
    StepsLeft,
    TooManySteps,
    work_of_adding_up,
)
from scorepad.advice.lookahead import has_a_whole_table, strategy_between_turns, work_of_late_tables
from scorepad.advice.results import MatchForecast, rounded_chance
from scorepad.advice.work import work_of_a_try
from scorepad.english import counted
from scorepad.problems import Problem
from scorepad.rules.standings import Result
from scorepad.rules.variant import Variant

_MOST_GAMES_AT_A_TIME = 50_000
_MOST_LINES_AT_A_TIME = 2_000_000  # the boxes, bonuses and so on of all cards in all those games
_HALF_OF_THE_95_PERCENT_RANGE = 1.96 * 0.5  # an even chance has the widest


def forecast(
    variant: Variant, cards: Sequence[Result], targets: Sequence[int], games: int | None, seed: int
) -> MatchForecast:
    """Returns what each card will end with, and its chance to win.

    It weighs every outcome if it can, and else plays `games` random games.
    """
    starts = [StartingCard(variant, result.card, result.totals.total) for result in cards]
    if any(len(start.boxes) > TURNS_ALWAYS_WEIGHED for start in starts):
        _games_to_play(variant, starts, games)  # a refusal comes before anything is solved
    _check_late_tables(starts)
    strategies = list(map(strategy_between_turns, starts))
    with suppress(TooManySteps):
        return MatchForecast([summary.forecast(targets) for summary in _weighed(variant, strategies)])
    games = _games_to_play(variant, starts, games)
    summaries = _played(variant, strategies, games, seed)
    margin = rounded_chance(_HALF_OF_THE_95_PERCENT_RANGE / sqrt(games))
    return MatchForecast([summary.forecast(targets) for summary in summaries], games, margin)


def most_games(variant: Variant, starts: Sequence[StartingCard], steps: int) -> int:
    """Returns how many games can be played out from these cards, and summed up, in so many steps."""
    per_card = len(variant.columns) * len(variant.bonuses) * work_of_a_try(variant) // 4 + work_of_a_try(variant) // 50
    if len(starts) > 1 and not is_ranked_by_the_total(variant):
        per_card += work_of_adding_up(variant)
    is_estimated = not has_a_whole_table(variant)
    return games_within(steps, starts, is_estimated=is_estimated, more_per_game=per_card * len(starts))


def _games_to_play(variant: Variant, starts: Sequence[StartingCard], asked: int | None) -> int:
    most, cards = most_games(variant, starts, MOST_WORK_OF_GAMES), counted(len(starts), "card")
    limit = f"the limit of {MOST_WORK_OF_GAMES // 10**9} billion steps"
    if not most:
        detail = f"Playing out even one game from {cards} is past {limit}. Use fewer cards, dice, rolls or boxes."
        raise Problem.of("variant_too_large", detail, "variant")
    if asked and asked > most:
        detail = f"{asked:,} games from {cards} are past {limit}. Ask for at most {most:,}."
        raise Problem.of("too_many_games", detail, "games", limit=most)
    return asked or min(DEFAULT_GAMES, most)


def _check_late_tables(starts: Sequence[StartingCard]) -> None:
    if (work := work_of_late_tables(starts)) > MOST_WORK_OF_LATE_TABLES:
        detail = (
            f"Solving the last turns of these cards takes {work / 1e9:,.0f} billion steps; the limit is "
            f"{MOST_WORK_OF_LATE_TABLES // 10**9} billion. Send fewer cards, or use fewer dice or rolls."
        )
        raise Problem.of("variant_too_large", detail, "variant")


def _weighed(variant: Variant, strategies: Sequence[Strategy]) -> list[Summary]:
    unfinished = max(sum(bool(strategy.start.boxes) for strategy in strategies), 1)
    outcomes = [all_outcomes(strategy, StepsLeft(strategy.start, unfinished)) for strategy in strategies]
    summaries = [Summary(each.start) for each in outcomes]
    if len(outcomes) > 1:
        order, players = _in_order_of_play(outcomes)
        for seat, chances in zip(order, chances_by_card(variant, players), strict=True):
            summaries[seat].add_first_places(chances * outcomes[seat].weights)
    for summary, each in zip(summaries, outcomes, strict=True):
        summary.add(each)
    return summaries


def _played(variant: Variant, strategies: Sequence[Strategy], games: int, seed: int) -> list[Summary]:
    summaries = [Summary(strategy.start) for strategy in strategies]
    at_a_time = min(_MOST_GAMES_AT_A_TIME, _MOST_LINES_AT_A_TIME // (len(strategies) * variant.card_size))
    for first in range(0, games, at_a_time):
        count = min(at_a_time, games - first)
        outcomes = [played_outcomes(strategy, count, (seed, seat, first)) for seat, strategy in enumerate(strategies)]
        for summary, each in zip(summaries, outcomes, strict=True):
            summary.add(each)
        if len(outcomes) > 1:
            order, players = _in_order_of_play(outcomes)
            for seat, shares in zip(order, shares_by_game(variant, players), strict=True):
                summaries[seat].add_first_places(shares)
    return summaries


def _in_order_of_play(outcomes: Sequence[Outcomes]) -> tuple[list[int], list[Finishes]]:
    order = order_of_play([each.start for each in outcomes])
    return order, [Finishes(outcomes[seat].start, outcomes[seat].cards, outcomes[seat].weights) for seat in order]
