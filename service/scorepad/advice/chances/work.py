"""The budgets of forecasts and of play for an aim, in the solver's steps."""

from scorepad.advice.batches.cards import StartingCard
from scorepad.advice.batches.dice import numbered_keeps
from scorepad.advice.work import remainder_of, slowness, work_of_a_try, work_of_search
from scorepad.rules.variant import Variant

MOST_WORK_OF_GAMES = 60 * 10**9
MOST_WORK_OF_LATE_TABLES = 60 * 10**9
MOST_WORK_OF_RIVALS_GAMES = 4 * 10**9
MOST_WORK_OF_RANKING = 5 * 10**9
DEFAULT_GAMES = 20_000
TURNS_ALWAYS_WEIGHED = 3

_MOST_WORK_OF_THE_LAST_TURNS = 30 * 10**9  # for all the cards of a request
_MOST_WORK_OF_EARLIER_TURNS = 2 * 10**9
_MOST_CARDS = 1_500_000  # at a time, for the sake of memory
_STEPS_PER_CARD = 1_000
_STEPS_PER_HAND, _MORE_PER_KEEP = 1_500, 30


class TooManySteps(Exception):
    """Not every outcome can be weighed."""


class StepsLeft:
    """The steps that one card may still take. Its last turns get far more, so that they are nearly always exact."""

    def __init__(self, start: StartingCard, cards: int = 1) -> None:
        self._turns = len(start.boxes)
        self._is_late = self._turns <= TURNS_ALWAYS_WEIGHED
        self._left = (_MOST_WORK_OF_THE_LAST_TURNS if self._is_late else _MOST_WORK_OF_EARLIER_TURNS) // cards

    def spend(self, steps: int, turn: int) -> None:
        """Spends steps, or raises `TooManySteps`. Early in a game, the later turns must be able to take as many."""
        if steps * (1 if self._is_late else self._turns - turn + 1) > self._left:
            raise TooManySteps
        self._left -= steps


def work_of_searches(start: StartingCard, positions: int, saved_rolls: int) -> int:
    """Returns the steps to search one turn in so many positions, in 64 bits."""
    variant = start.variant
    remainder = remainder_of(variant, start.card, variant.max_rolls - 1)
    most_saved = saved_rolls + variant.max_rolls if variant.save_rolls else 0
    on_arrays, of_calls = work_of_search(variant, remainder._replace(open_boxes=1, most_saved=most_saved), positions)
    return int(max(slowness(variant), 2) * on_arrays) + of_calls


def work_of_every_roll(start: StartingCard, positions: int, saved_rolls: int) -> int:
    """Returns the steps to follow every hand of one turn in so many positions."""
    variant = start.variant
    hands, keeps = numbered_keeps(variant.dice_set).of_hands.shape
    per_roll = positions * hands * (_STEPS_PER_HAND + _MORE_PER_KEEP * keeps)
    return work_of_searches(start, positions, saved_rolls) + (variant.max_rolls + saved_rolls) * per_roll


def work_of_cards(count: int) -> int:
    """Returns the steps to write on so many cards, and to find those that are alike."""
    if count > _MOST_CARDS:
        raise TooManySteps
    return _STEPS_PER_CARD * count


def work_of_adding_up(variant: Variant) -> int:
    """Returns the steps to add up one whole card by the rules, or to rank it."""
    return 2 * (1 + len(variant.columns)) * work_of_a_try(variant)
