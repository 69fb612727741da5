"""How large a pad may be. Its boxes alone do not say, as formulas and lists of scores can be long."""

from collections.abc import Iterable

from scorepad.english import counted
from scorepad.pads.tab import PadCell, PadTab
from scorepad.problems import Problem
from scorepad.rules.standings import MAX_BOXES
from scorepad.rules.variant import Variant

# Steps are counted, not time, so that every machine gives the same answer. One is about a microsecond of writing.
_MOST_STEPS = 3_100_000
_TAB, _ROW, _CELL, _MERGE = 320, 13, 4.3, 20
_FORMULA, _FORMULA_CHARACTER = 14, 0.14
_VALIDATION, _LISTED_SCORE = 30, 0.55
_TABS_TO_PLAN = 0.5  # working out what stands on a tab, which is done once


def check_size(variant: Variant, tab: PadTab, players: int, games: int) -> None:
    """Raises `Problem`, which says what would fit, if the pad is past the limit on boxes or on steps."""
    validations = sum(_VALIDATION + _LISTED_SCORE * len(each.get("source", ())) for each in tab.accepted.values())
    frame = _TAB + _ROW * len(tab.heights([""])) + _steps_for(tab.labels_and_hints(players)) + validations
    card = _steps_for(tab.card(seat=players - 1, player=""))  # the last has the longest addresses

    def most_games(cards: int) -> int:
        by_steps = int(_MOST_STEPS / (frame + cards * card) - _TABS_TO_PLAN)
        return min(by_steps, MAX_BOXES // (cards * variant.card_size))

    fitting = most_games(players)
    if games <= fitting:
        return
    asked = f"A pad of {counted(games, 'game')} for {counted(players, 'player')} is too large with these rules."
    if fitting:
        detail = f"{asked} Ask for at most {counted(fitting, 'game')} at a time."
        raise Problem.of("too_many_boxes", detail, "games", reason="games", written=games, limit=fitting)
    seats = sum(most_games(cards) > 0 for cards in range(1, players))
    detail = f"{asked} Ask for 1 game, and at most {counted(seats, 'player')}."
    field = "games" if games > 1 else "players"
    raise Problem.of("too_many_boxes", detail, field, reason="players", written=players, limit=seats)


def _steps_for(cells: Iterable[PadCell]) -> float:
    steps = 0.0
    for cell in cells:
        steps += _CELL * cell.span + (_MERGE if cell.span > 1 else 0)
        if cell.style == "sum":
            steps += _FORMULA + _FORMULA_CHARACTER * len(cell.content)
    return steps
