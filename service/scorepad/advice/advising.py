"""Each choice at a moment of a turn, with the final total that it leads to on average."""

from collections.abc import Sequence
from operator import itemgetter

from scorepad.advice.keeps import keeps_of
from scorepad.advice.lookahead import from_the_whole_table, lookahead_for
from scorepad.advice.offers import Offer, offers_of
from scorepad.advice.results import Keep, Moment, Recommendation, WeighedMove
from scorepad.advice.search import TurnSearch
from scorepad.advice.stops import BestBoxes
from scorepad.advice.work import QUICK_WORK, remainder_of, work_of_one_turn
from scorepad.problems import Problem
from scorepad.rules.cards import Card
from scorepad.rules.parts import Box
from scorepad.rules.placements import Placement, Throw, check_announcement, gains, placements
from scorepad.rules.variant import Variant

_Weighed = tuple[Placement | Keep, float]


def advise(variant: Variant, card: Card, total: int, moment: Moment) -> Recommendation:
    if card.complete:
        return Recommendation(True, float(total))
    throw, rolls_left, shown = moment
    is_weighed = not _has_a_spare_to_save(variant, card, moment)
    if throw is None:
        adviser = Adviser(variant, card, total, rolls_left - 1)
        return Recommendation(adviser.exact and is_weighed, adviser.before_the_turn(rolls_left))
    check_announcement(variant, card, throw.announced)  # before anything is solved
    adviser = Adviser(variant, card, total, rolls_left)
    choices = adviser.choices(throw, rolls_left, shown)
    if not choices:
        raise Problem.of(
            "not_announced", "Only announced boxes are open. Give the one that was announced.", "announced"
        )
    return Recommendation(adviser.exact and is_weighed, choices[0].expected_total, choices)


def _has_a_spare_to_save(variant: Variant, card: Card, moment: Moment) -> bool:
    """Whether the rolls that are left include a spare one, which a later turn might use better."""
    if not variant.spare_rolls or not moment.rolls_left or card.open_boxes == 1:
        return False
    return (moment.throw.roll if moment.throw else 0) + moment.rolls_left > variant.max_rolls


def is_quick(variant: Variant, card: Card, moment: Moment) -> bool:
    """Whether nothing has to be solved, and the turn is soon searched."""
    if card.complete:
        return True
    rolls_left = moment.rolls_left - (moment.throw is None)
    if from_the_whole_table(variant, card, rolls_left) is None:
        return False
    return work_of_one_turn(variant, remainder_of(variant, card, rolls_left), rolls_left) <= QUICK_WORK


class Adviser:
    """It serves one turn on one card."""

    def __init__(self, variant: Variant, card: Card, total: int, most_rolls_left: int) -> None:
        self._variant, self._card, self._total = variant, card, total
        self.exact, position, lead = lookahead_for(variant, card, most_rolls_left)
        self._sign = variant.ranking.sign
        self._so_far = total + self._sign * lead
        self._boxes = BestBoxes(variant, position)
        self._search = TurnSearch(variant, self._boxes)

    def before_the_turn(self, rolls: int) -> float:
        return self._expected(self._search.before_the_turn(rolls).item())

    def choices(self, throw: Throw, rolls_left: int, shown: Sequence[int]) -> list[WeighedMove]:
        """Best first, but outright wins come before the rest. There are keeps only if the dice are `shown`."""
        wins: list[_Weighed] = []
        others: list[_Weighed] = []
        for placement in placements(self._variant, self._card, throw):
            (wins if placement.wins else others).append((placement, self.after(placement, rolls_left)))
        if rolls_left and shown:
            others += self._keeps(throw, rolls_left, shown)
        return [*self._ranked(wins), *self._ranked(others)]

    def after(self, placement: Placement, rolls_left: int) -> float:
        box = placement.box
        if placement.wins:
            return float(self._total + gains(self._variant, self._card, [placement])[0])
        offer = offers_of(self._variant).index[box.row][Offer(placement.points, placement.earns_extra)]
        return self._expected(self._boxes.worths(rolls_left)[box].item(offer))

    def _keeps(self, throw: Throw, rolls_left: int, shown: Sequence[int]) -> list[_Weighed]:
        all_keeps = keeps_of(self._variant.dice_set)
        keeps = all_keeps.among(shown)
        may_announce = throw.roll == 1 and throw.announced is None
        announcements: list[Box | None] = [None, *(self._boxes.announceable if may_announce else ())]
        announcements.sort(key=lambda box: (box.column, box.row) if box else (-1, -1))
        weighed: list[_Weighed] = []
        for box in announcements:
            by_size = self._search.of_keeps(throw.roll, rolls_left, box or throw.announced)
            if by_size[0].item() > float("-inf"):  # else no box would be left without an announcement
                for keep in keeps:
                    worth = by_size[len(keep)].item(all_keeps.place[keep])
                    weighed.append((Keep(*all_keeps.as_told(keep, shown), box), self._expected(worth)))
        return weighed

    def _expected(self, worth: float) -> float:
        """The final total that a worth of the solver's stands for."""
        return _rounded(self._so_far + self._sign * worth)

    def _ranked(self, weighed: list[_Weighed]) -> list[WeighedMove]:
        weighed.sort(key=itemgetter(1), reverse=self._sign > 0)
        return [WeighedMove(move, expected, _rounded(abs(weighed[0][1] - expected))) for move, expected in weighed]


def _rounded(points: float) -> float:
    return round(points * 1000) / 1000
