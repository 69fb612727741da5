"""Each choice at a moment of a turn, with the final total that it leads to on average."""

from scorepad.advice.keeps import keeps_among, keeps_of
from scorepad.advice.offers import Offer, offers_of
from scorepad.advice.outlooks import from_the_whole_table, outlook_for
from scorepad.advice.results import Advice, Choice, Keep, Moment
from scorepad.advice.search import Search
from scorepad.advice.stops import BestBoxes
from scorepad.advice.work import QUICK_WORK, extent_of, work_of_one_turn
from scorepad.problems import Problem
from scorepad.rules.cards import Card
from scorepad.rules.parts import Box
from scorepad.rules.placements import Placement, Throw, check_announcement, gains, placements
from scorepad.rules.variant import Variant

_Weighed = tuple[Placement | Keep, float]


def advise(variant: Variant, card: Card, total: int, moment: Moment) -> Advice:
    if card.complete:
        return Advice(True, float(total))
    throw, rolls_left = moment
    if throw is None:
        adviser = Adviser(variant, card, total, rolls_left - 1)
        return Advice(adviser.exact, adviser.before_the_turn(rolls_left))
    check_announcement(variant, card, throw.announced)  # before anything is solved
    adviser = Adviser(variant, card, total, rolls_left)
    choices = adviser.choices(throw, rolls_left)
    if not choices:
        raise Problem.of(
            "not_announced", "Only announced boxes are open. Give the one that was announced.", "announced"
        )
    return Advice(adviser.exact, choices[0].expected_total, choices)


def is_quick(variant: Variant, card: Card, moment: Moment) -> bool:
    """Whether nothing has to be solved, and the turn is soon searched."""
    if card.complete:
        return True
    rolls_left = moment.rolls_left - (moment.throw is None)
    if from_the_whole_table(variant, card, rolls_left) is None:
        return False
    return work_of_one_turn(variant, extent_of(variant, card, rolls_left), rolls_left) <= QUICK_WORK


class Adviser:
    """It serves one turn on one card."""

    def __init__(self, variant: Variant, card: Card, total: int, most_rolls_left: int) -> None:
        self._variant, self._card, self._total = variant, card, total
        self.exact, position, lead = outlook_for(variant, card, most_rolls_left)
        self._so_far = total + lead
        self._boxes = BestBoxes(variant, position)
        self._search = Search(variant, self._boxes)

    def before_the_turn(self, rolls: int) -> float:
        return _shown(self._so_far + self._search.before_the_turn(rolls).item())

    def choices(self, throw: Throw, rolls_left: int, *, may_roll: bool = True) -> list[Choice]:
        """Best first, but outright wins come before the rest."""
        wins: list[_Weighed] = []
        others: list[_Weighed] = []
        for placement in placements(self._variant, self._card, throw):
            (wins if placement.wins else others).append((placement, self.after(placement, rolls_left)))
        if rolls_left and may_roll:
            others += self._keeps(throw, rolls_left)
        return [*_ranked(wins), *_ranked(others)]

    def after(self, placement: Placement, rolls_left: int) -> float:
        box = placement.box
        if placement.wins:
            return float(self._total + gains(self._variant, self._card, [placement])[0])
        offer = offers_of(self._variant).index[box.row][Offer(placement.points, placement.earns_extra)]
        return _shown(self._so_far + self._boxes.worths(rolls_left)[box].item(offer))

    def _keeps(self, throw: Throw, rolls_left: int) -> list[_Weighed]:
        variant = self._variant
        place, keeps = keeps_of(variant.dice, variant.sides).place, keeps_among(throw.dice)
        may_announce = throw.roll == 1 and throw.announced is None
        announcements: list[Box | None] = [None, *(self._boxes.announceable if may_announce else ())]
        announcements.sort(key=lambda box: (box.column, box.row) if box else (-1, -1))
        weighed: list[_Weighed] = []
        for box in announcements:
            by_size = self._search.of_keeps(throw.roll, rolls_left, box or throw.announced)
            if by_size[0].item() > float("-inf"):  # else no box would be left without an announcement
                worths = [by_size[len(keep)].item(place[keep]) for keep in keeps]
                weighed += [
                    (Keep(keep, box), _shown(self._so_far + worth)) for keep, worth in zip(keeps, worths, strict=True)
                ]
        return weighed


def _ranked(weighed: list[_Weighed]) -> list[Choice]:
    weighed.sort(key=lambda pair: -pair[1])
    return [Choice(move, expected, _shown(weighed[0][1] - expected)) for move, expected in weighed]


def _shown(points: float) -> float:
    return round(points * 1000) / 1000
