"""The checks on a turn that span several fields: the rolls that are left, the order of the dice, and the keeps."""

from collections import Counter
from collections.abc import Iterator, Sequence

from scorepad.advice.results import Moment
from scorepad.core.requests import StatedMoment
from scorepad.english import counted
from scorepad.problems import Defect, Problem
from scorepad.rules.cards import Card
from scorepad.rules.parts import Dice
from scorepad.rules.replay import Turn
from scorepad.rules.variant import Variant
from scorepad.variants.dice_wording import wrong_position


def moment_of(variant: Variant, stated: StatedMoment, card: Card | None = None) -> Moment:
    """Returns the moment of the turn, with the rolls that are left. With no card, it may be any turn of the game."""
    throw, shown = stated.throw, stated.shown
    if variant.dice_set.is_listed and (defects := list(_misplaced_dice(variant, shown))):
        raise Problem(defect.under("dice") for defect in defects)
    usual = variant.rolls_in_turn(card.open_boxes) if card else variant.max_rolls
    longest = usual + bool(variant.spare_rolls) if card else variant.most_rolls
    rolls_made = throw.roll if throw else 0
    rolls_left = max(usual - rolls_made, 0) if stated.rolls_left is None else stated.rolls_left
    if rolls_left > (most := max(longest - rolls_made, 0)) and not variant.save_rolls:
        reason = "allows one spare roll a turn" if variant.spare_rolls else "saves no rolls"
        detail = f"{variant.name} {reason}, so this turn has at most {counted(most, 'roll')} left, not {rolls_left}."
        raise Problem.of("too_many_rolls", detail, "rolls_left", reason="rolls_left", written=rolls_left, limit=most)
    if throw and rolls_left and len(throw.dice) < variant.dice:
        detail = f"While rolls are left, send all {variant.dice} dice."
        raise Problem.of("wrong_dice_count", detail, "dice", written=len(throw.dice), expected=variant.dice)
    return Moment(throw, rolls_left, shown)


def check_order_of_dice(variant: Variant, turns: Sequence[Turn]) -> None:
    """Raises a Problem unless the dice of every turn are in the order of the game's set."""
    if not variant.dice_set.is_listed:
        return
    defects: list[Defect] = []
    for number, turn in enumerate(turns):
        for index, shown in enumerate(turn.rolls or [turn.shown]):
            path = ("rolls", index) if turn.rolls else ("dice",)
            defects += [defect.under("turns", number, *path) for defect in _misplaced_dice(variant, shown)]
    if defects:
        raise Problem(defects)


def _misplaced_dice(variant: Variant, shown: Sequence[int]) -> Iterator[Defect]:
    for position, (face, faces) in enumerate(zip(shown, variant.dice_set.by_die, strict=False)):
        if face not in faces:
            yield wrong_position(variant, position, face).under(position)


def keep_defects(
    variant: Variant, rolls: Sequence[Sequence[int]], keeps: Sequence[Dice], served: bool | None
) -> Iterator[Defect]:
    """Yields each way in which a turn's keeps do not fit its rolls, or contradict `served`."""
    if len(keeps) != len(rolls) - 1:
        detail = (
            f"A turn of {counted(len(rolls), 'roll')} has {counted(len(rolls) - 1, 'keep')}, not {len(keeps)}. "
            "Where all the dice were thrown again, the keep is []."
        )
        yield Defect("impossible_keep", detail, ("keeps",)).with_facts(
            reason="keep_count", written=len(keeps), expected=len(rolls) - 1
        )
        return
    for index, dice in enumerate(rolls):
        if keeps and len(dice) < variant.dice:
            detail = f"With `keeps`, each roll has all {variant.dice} dice."
            yield Defect("wrong_dice_count", detail, ("rolls", index)).with_facts(
                written=len(dice), expected=variant.dice
            )
    for index, kept in enumerate(keeps):
        lacking = [number for number in (index + 1, index + 2) if Counter(kept) - Counter(rolls[number - 1])]
        if lacking:
            detail = f"These dice are not all in roll {lacking[0]}."
            yield Defect("impossible_keep", detail, ("keeps", index)).with_facts(reason="not_rolled", roll=lacking[0])
        elif len(kept) == variant.dice:
            detail = "Keeping all the dice ends the turn. Leave out this keep and the rolls after it."
            yield Defect("impossible_keep", detail, ("keeps", index)).with_facts(reason="all_kept")
    if keeps and served is not None and served == bool(keeps[-1]):
        detail = "A throw is served just when its last keep is empty. Leave out `served`, or mend the keep."
        yield Defect("impossible_keep", detail, ("served",)).with_facts(reason="served")
