"""Each choice at a moment of a turn, with the final total that it leads to on average, and its chance of an aim."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from operator import itemgetter

from scorepad.advice.batches.cards import StartingCard
from scorepad.advice.chances.aims import Chances, chances_of
from scorepad.advice.chances.work import TooManySteps
from scorepad.advice.keeps import keeps_of
from scorepad.advice.lookahead import from_the_whole_table, lookahead_for, strategy_between_turns
from scorepad.advice.offers import Offer, offers_of
from scorepad.advice.results import Aim, Keep, Moment, Recommendation, WeighedMove, rounded_chance
from scorepad.advice.search import TurnSearch
from scorepad.advice.stops import BestBoxes, Positions, in_card_order
from scorepad.advice.work import QUICK_WORK, remainder_of, work_of_one_turn
from scorepad.problems import Problem
from scorepad.rules.cards import Card
from scorepad.rules.placements import Placement, Throw, check_announcement, gains, placements
from scorepad.rules.variant import Variant

_Weighed = tuple[Placement | Keep, float]


def advise(variant: Variant, card: Card, total: int, moment: Moment, aim: Aim | None = None) -> Recommendation:
    """Returns the choices, best first: for the aim if there is one and it can be searched, and else for the mean."""
    by_the_mean = _for_the_mean(variant, card, total, moment)
    if aim is None:
        return by_the_mean
    start, rolls_left = StartingCard(variant, card, total), moment.rerolls_left
    strategy = strategy_between_turns(start) if card.complete else lookahead_for(start, rolls_left).strategy
    with suppress(TooManySteps):
        chances = chances_of(aim, strategy, rolls_left)
        return _for_an_aim(variant, moment, chances, by_the_mean)._replace(aim=aim.name)
    return by_the_mean._replace(aim="mean")


def _for_the_mean(variant: Variant, card: Card, total: int, moment: Moment) -> Recommendation:
    if card.complete:
        return Recommendation(True, float(total))
    throw, rolls_left, shown = moment
    may_be_exact = not _has_a_spare_to_save(variant, card, moment)
    if throw is None:
        adviser = Adviser(variant, card, total, moment.rerolls_left)
        return Recommendation(adviser.exact and may_be_exact, adviser.before_the_turn(rolls_left))
    check_announcement(variant, card, throw.announced)  # before anything is solved
    adviser = Adviser(variant, card, total, rolls_left)
    choices = adviser.choices(throw, rolls_left, shown)
    if not choices:
        detail = "Only announced boxes are open. Give the one that was announced."
        raise Problem.of("not_announced", detail, "announced", reason="must_be_announced")
    return Recommendation(adviser.exact and may_be_exact, choices[0].expected_total, choices)


def _for_an_aim(variant: Variant, moment: Moment, chances: Chances, by_the_mean: Recommendation) -> Recommendation:
    advice = by_the_mean._replace(exact=by_the_mean.exact and chances.exact)
    if chances.position is None:
        return advice._replace(chance=rounded_chance(chances.chance))
    throw, rolls_left, shown = moment
    worths = _MoveWorths(variant, chances.position)
    if throw is None:
        return advice._replace(chance=rounded_chance(worths.before_the_turn(rolls_left)))
    of_keeps = dict(worths.of_keeps(throw, rolls_left, shown)) if rolls_left else {}
    choices = []
    for choice in advice.choices:
        move = choice.move
        chance = of_keeps[move] if isinstance(move, Keep) else worths.of_placement(move, rolls_left)
        choices.append(choice._replace(chance=rounded_chance(chance)))
    choices.sort(key=lambda choice: choice.chance or 0.0, reverse=True)
    return advice._replace(choices=choices, chance=choices[0].chance)


def _has_a_spare_to_save(variant: Variant, card: Card, moment: Moment) -> bool:
    """Tells whether the rolls that are left include a spare one, which a later turn might use better."""
    if not variant.spare_rolls or not moment.rolls_left or card.open_boxes == 1:
        return False
    return (moment.throw.roll if moment.throw else 0) + moment.rolls_left > variant.max_rolls


def is_quick(variant: Variant, card: Card, moment: Moment) -> bool:
    """Tells whether the game is solved already and the turn is quick to search."""
    if card.complete:
        return True
    rolls_left = moment.rerolls_left
    if from_the_whole_table(variant, card, rolls_left) is None:
        return False
    return work_of_one_turn(variant, remainder_of(variant, card, rolls_left), rolls_left) <= QUICK_WORK


class _MoveWorths:
    """What the moves of one turn are worth in one position."""

    def __init__(self, variant: Variant, position: Positions) -> None:
        self._variant = variant
        self._boxes = BestBoxes(variant, position)
        self._search = TurnSearch(variant, self._boxes)

    def before_the_turn(self, rolls: int) -> float:
        worth: float = self._search.before_the_turn(rolls).item()
        return worth

    def of_placement(self, placement: Placement, rolls_left: int) -> float:
        box = placement.box
        offer = offers_of(self._variant).index[box.row][Offer(placement.points, placement.earns_extra, placement.wins)]
        worth: float = self._boxes.worths(rolls_left)[box].item(offer)
        return worth

    def of_keeps(self, throw: Throw, rolls_left: int, shown: Sequence[int]) -> Iterator[tuple[Keep, float]]:
        all_keeps = keeps_of(self._variant.dice_set)
        keeps = all_keeps.among(shown)
        may_announce = throw.roll == 1 and throw.announced is None
        announceable = in_card_order(self._boxes.announceable) if may_announce else []
        for box in [None, *announceable]:
            by_size = self._search.of_keeps(throw.roll, rolls_left, box or throw.announced)
            if by_size[0].item() > float("-inf"):  # else no box would be left without an announcement
                for keep in keeps:
                    yield Keep(*all_keeps.as_told(keep, shown), box), by_size[len(keep)].item(all_keeps.place[keep])


class Adviser:
    """Values the moves of one turn on one card, by the final total that each leads to on average."""

    def __init__(self, variant: Variant, card: Card, total: int, most_rolls_left: int) -> None:
        self._variant, self._card, self._total, self._sign = variant, card, total, variant.ranking.sign
        strategy, self._shortfall = lookahead_for(StartingCard(variant, card, total), most_rolls_left)
        only_card = strategy.first_cards(1)
        self.exact, self._so_far = strategy.exact, int(only_card.totals[0])
        self._worths = _MoveWorths(variant, strategy.positions(only_card))

    def before_the_turn(self, rolls: int) -> float:
        return self._expected(self._worths.before_the_turn(rolls))

    def choices(self, throw: Throw, rolls_left: int, shown: Sequence[int]) -> list[WeighedMove]:
        """Returns the moves, best first, with outright wins before the rest.

        Keeps are listed only if dice are `shown`.
        """
        wins: list[_Weighed] = []
        others: list[_Weighed] = []
        for placement in placements(self._variant, self._card, throw):
            (wins if placement.wins else others).append((placement, self.after(placement, rolls_left)))
        if rolls_left and shown:
            others += [(keep, self._expected(worth)) for keep, worth in self._worths.of_keeps(throw, rolls_left, shown)]
        return [*self._ranked(wins), *self._ranked(others)]

    def after(self, placement: Placement, rolls_left: int) -> float:
        if placement.wins:
            return float(self._total + gains(self._variant, self._card, [placement])[0])
        return self._expected(self._worths.of_placement(placement, rolls_left))

    def _expected(self, worth: float) -> float:
        """Returns the final total for a value from the solver, with the correction that an estimate needs."""
        expected = _rounded(self._so_far + self._sign * worth)
        return _rounded(expected + self._shortfall) if self._shortfall else expected

    def _ranked(self, weighed: list[_Weighed]) -> list[WeighedMove]:
        weighed.sort(key=itemgetter(1), reverse=self._sign > 0)
        return [WeighedMove(move, expected, _rounded(abs(weighed[0][1] - expected))) for move, expected in weighed]


def _rounded(points: float) -> float:
    return round(points * 1000) / 1000
