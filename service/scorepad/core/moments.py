"""The checks on a turn that span several fields: how many rolls are left, and what was kept between rolls."""

from collections import Counter
from collections.abc import Iterator, Sequence

from scorepad.advice.results import Moment
from scorepad.english import counted
from scorepad.problems import Defect, Problem
from scorepad.rules.parts import Dice
from scorepad.rules.placements import Throw
from scorepad.rules.variant import Variant


def moment_of(variant: Variant, throw: Throw | None, stated_rolls_left: int | None) -> Moment:
    rolls_made = throw.roll if throw else 0
    usual = max(variant.max_rolls - rolls_made, 0)
    rolls_left = usual if stated_rolls_left is None else stated_rolls_left
    if rolls_left > usual and not variant.save_rolls:
        detail = f"{variant.name} saves no rolls, so this turn has {counted(usual, 'roll')} left, not {rolls_left}."
        raise Problem.of("too_many_rolls", detail, "rolls_left")
    if throw and rolls_left and len(throw.dice) < variant.dice:
        raise Problem.of("wrong_dice_count", f"While rolls are left, send all {variant.dice} dice.", "dice")
    return Moment(throw, rolls_left)


def keep_defects(
    variant: Variant, rolls: Sequence[Dice], keeps: Sequence[Dice], served: bool | None
) -> Iterator[Defect]:
    if len(keeps) != len(rolls) - 1:
        detail = (
            f"A turn of {counted(len(rolls), 'roll')} has {counted(len(rolls) - 1, 'keep')}, not {len(keeps)}. "
            "Where all the dice were thrown again, the keep is []."
        )
        yield Defect("impossible_keep", detail, ("keeps",))
        return
    for index, dice in enumerate(rolls):
        if keeps and len(dice) < variant.dice:
            yield Defect("wrong_dice_count", f"With `keeps`, each roll has all {variant.dice} dice.", ("rolls", index))
    for index, kept in enumerate(keeps):
        lacking = [number for number in (index + 1, index + 2) if Counter(kept) - Counter(rolls[number - 1])]
        if lacking:
            yield Defect("impossible_keep", f"These dice are not all in roll {lacking[0]}.", ("keeps", index))
        elif len(kept) == variant.dice:
            detail = "Keeping all the dice ends the turn. Leave out this keep and the rolls after it."
            yield Defect("impossible_keep", detail, ("keeps", index))
    if keeps and served is not None and served == bool(keeps[-1]):
        detail = "A throw is served just when its last keep is empty. Leave out `served`, or mend the keep."
        yield Defect("impossible_keep", detail, ("served",))
