"""Cards to rank: with ties, and with each thing that decides a rank set against those that come after it."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, combinations, islice, pairwise
from random import Random
from typing import NamedTuple

from scorepad.rules.standings import Result, merit, rank
from scorepad.rules.totals import add_card
from scorepad.rules.variant import Variant
from scorepad.vectors.amounts import random_target, totals
from scorepad.vectors.edges import EdgeTurn
from scorepad.vectors.lines import RANKING, Question, column_rule
from scorepad.vectors.positions import CardMaker, Position, Target, card_json
from scorepad.vectors.sampling import spread

_FULL_CARDS = 30
_SMALL_CARDS = 600


class Contest(NamedTuple):
    """Some cards to be ranked against each other."""

    results: Sequence[Result]
    edge: str
    rule: str = RANKING

    def question(self, variant: Variant) -> Question:
        scorecards = [card_json(variant, result.card) for result in self.results]
        return Question("ranking", {"scorecards": scorecards}, self.rule, self.edge)


class Contests:
    """A game's contests. `edges` are always written, and `others` only if they tell it from a changed game."""

    def __init__(self, maker: CardMaker, turns: Iterable[EdgeTurn], rng: Random) -> None:
        self._maker, self._variant, self._rng = maker, maker.variant, rng
        self._boxes = list(maker.variant.boxes.values())
        self._totals = totals(maker, rng)
        extremes = [{box: pick(box) for box in self._boxes} for pick in (maker.lowest, maker.highest)]
        targets = [*extremes, *(random_target(maker, self._boxes, rng) for _ in range(_FULL_CARDS))]
        middles = spread(self._totals.possible, 5)[1:-1]
        self._full = [*self._reached(targets), *chain(*(self._with_total(total, 6) for total in middles))]
        wins = [maker.after(edge.turn) for edge in turns if edge.turn and edge.turn.placement.wins]
        self._won = list(map(self._result, spread(wins, 4)))
        self.others = [*self._close_pairs(self._small_cards()), *self._close_pairs(self._full), *self._columns()]
        self.edges = [*self._ties(), *self._conflicts(), *(self._columns() if self._variant.stakes else ())]

    def _result(self, position: Position) -> Result:
        return Result(None, position.card, add_card(self._variant, position.card))

    def _reached(self, targets: Iterable[Target]) -> Iterator[Result]:
        return map(self._result, filter(None, map(self._maker.reach, targets)))

    def _with_total(self, total: int, count: int) -> list[Result]:
        results = self._reached(self._totals.targets(total))
        return list(islice((result for result in results if result.totals.total == total), count))

    def _ties(self) -> Iterator[Contest]:
        by_merit = sorted(self._full, key=lambda result: merit(self._variant, result))
        if not by_merit:
            return
        worst, middle, best = by_merit[0], by_merit[len(by_merit) // 2], by_merit[-1]
        yield Contest([middle], "one player")
        yield Contest([middle, middle], "two equal cards")
        yield Contest([middle, worst, best], "a weak, a middling and a strong card")
        yield Contest([best, worst, best], "a tie for first place")
        yield Contest([worst, best, worst], "a tie for last place")
        yield Contest([middle, worst, middle, best, middle], "a tie of three, between two others")
        yield Contest([middle, best, best, worst, middle], "two ties")
        weak = next((result for result in by_merit if result.totals.total != worst.totals.total), worst)
        yield Contest([worst, weak, self._unfinished(best)], "the best card is not finished")
        yield Contest([self._unfinished(worst), best], "the worst card is not finished")
        for total in (self._totals.possible[len(self._totals.possible) // 2], 100):  # 99 is after 100 as text
            close = chain(*(self._with_total(each, 2) for each in self._totals.around(total)))
            yield Contest(list(close) or [middle], "totals that are equal or close")
        for won in self._won:
            yield Contest([self._unfinished(best), won, best], "an outright win against higher totals")
        if len(self._won) > 1:
            yield Contest(self._won, "several outright wins")

    def _unfinished(self, result: Result) -> Result:
        position = self._maker.reach({box: result.card.points_in(box) for box in self._boxes})
        return self._result(position.last.before) if position and position.last else result

    def _conflicts(self) -> Iterator[Contest]:
        """Yields a pair for each thing that can decide, with each later thing favouring the loser."""
        variant = self._variant
        names = ["a win", "the sum of stakes", "the sum of awards", "the total", *variant.ranking.ties]
        names.append("the plain sum of the boxes")
        found: dict[tuple[int, int], Contest] = {}
        for pair in chain(combinations(self._full, 2), (contest.results for contest in self.others)):
            if len(pair) != 2:
                continue
            stakes = [sum(taken.values()) for taken in rank(variant, pair).stakes]
            merits = [(*merit(variant, pair[index], stakes[index]), self._plain_sum(pair[index])) for index in (0, 1)]
            leads = [
                (index, one > other) for index, (one, other) in enumerate(zip(*merits, strict=True)) if one != other
            ]
            for later, lead in leads:
                first, first_lead = leads[0]
                if later == first and first < len(names) - 1:
                    found.setdefault((first, later), Contest(pair, f"{names[first]} decides"))
                elif lead != first_lead:
                    found.setdefault((first, later), Contest(pair, f"{names[first]} decides, against {names[later]}"))
        return iter(found.values())

    def _plain_sum(self, result: Result) -> int:
        return self._variant.ranking.sign * sum(filter(None, chain(*result.card.points)))

    def _small_cards(self) -> list[Result]:
        """Returns cards with one to three boxes, many of which have equal totals."""
        maker, rng = self._maker, self._rng
        single: list[Target] = [{box: points} for box in self._boxes for points in spread(maker.scores(box), 6)]
        several = [rng.sample(self._boxes, min(rng.choice([2, 3]), len(self._boxes))) for _ in range(_SMALL_CARDS // 2)]
        targets = [*spread(single, _SMALL_CARDS // 2), *(random_target(maker, boxes, rng) for boxes in several)]
        return list(self._reached(targets))

    def _close_pairs(self, results: Sequence[Result]) -> Iterator[Contest]:
        """Yields cards of one total, each against the next few."""
        by_total: dict[object, list[Result]] = {}
        for result in sorted(results, key=lambda result: merit(self._variant, result)):
            by_total.setdefault((result.totals.award_total, result.totals.total), []).append(result)
        for equals in by_total.values():
            pairs = chain(pairwise(equals), islice(combinations(equals, 2), 20))
            yield from (Contest(pair, "equal totals") for pair in pairs)

    def _columns(self) -> Iterator[Contest]:
        """Yields cards that are strong in one column, against those that are strong in the others or in the same."""
        maker = self._maker
        for index, column in enumerate(self._variant.columns):
            strong: list[Target] = [
                {box: (maker.highest if (box.column == index) == here else maker.lowest)(box) for box in self._boxes}
                for here in (True, False)
            ]
            for one, others in combinations(self._reached(strong), 2):
                rule = column_rule(column)
                yield Contest([one, others], "one card leads in this column, and the other in the rest", rule)
                yield Contest([one, others, one], "two cards share the lead in this column", rule)
                yield Contest([self._unfinished(one), others], "the card that leads here is not finished", rule)
