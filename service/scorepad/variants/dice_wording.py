"""Messages about dice and rolls that a game cannot have. The contract's own bounds are those of the largest game."""

from collections.abc import Sequence
from itertools import groupby

from scorepad.contract.document import Json
from scorepad.english import counted, listed
from scorepad.rules.dice import DiceSet, Faces
from scorepad.rules.variant import Variant

_LONGEST_SHOWN = 10**9


def wrong_count(variant: Variant, count: int) -> str:
    chosen = f" (or the {variant.scored_dice} that are scored)" if variant.scored_dice < variant.dice else ""
    return f"{variant.name} is played with {counted(variant.dice, 'die')}{chosen}, not {count:,}."


def faces_in_words(faces: Faces) -> str:
    is_a_range = len(faces) > 2 and faces[-1] - faces[0] == len(faces) - 1
    return f"{faces[0]} to {faces[-1]}" if is_a_range else listed(faces, "or")


def dice_in_words(dice_set: DiceSet) -> str:
    """As in "5 dice of 1 to 6 and 1 die of 0 to 9"."""
    runs = ((len(list(dice)), faces) for faces, dice in groupby(dice_set.by_die))
    return listed(f"{counted(count, 'die')} of {faces_in_words(faces)}" for count, faces in runs)


def wrong_face(variant: Variant, face: Json) -> str:
    return f"The dice of {variant.name} show {faces_in_words(variant.dice_set.faces)}, not {_shown(face)}."


def wrong_hand(variant: Variant, faces: Sequence[int]) -> str:
    shown = " ".join(map(_shown, faces))
    return f"{variant.name} has {dice_in_words(variant.dice_set)}, which cannot show {shown} at once."


def wrong_position(variant: Variant, position: int, face: int) -> str:
    return (
        f"Die {position + 1} shows {faces_in_words(variant.dice_set.by_die[position])}, not {face}. It matters here "
        f"which die shows what, so send them in the order of the set: {dice_in_words(variant.dice_set)}."
    )


def wrong_roll(variant: Variant, roll: Json) -> str:
    at_most = "at most " if variant.has_unlike_turns else ""
    return f"{variant.name} has {at_most}{counted(variant.most_rolls, 'roll')} a turn, not {_shown(roll)}."


def reword_for(variant: Variant, schema_name: str, value: Json) -> str | None:
    if schema_name == "Dice":
        return wrong_count(variant, len(value))
    if schema_name == "Face":
        return wrong_face(variant, value)
    return wrong_roll(variant, value) if schema_name == "Roll" and not variant.save_rolls else None


def reword_for_any_game(schema_name: str, value: Json) -> str | None:
    return (
        f"A face is from 1 to the number of sides, or from 0 to 20 in a `dice_set`, not {_shown(value)}."
        if schema_name == "Face"
        else None
    )


def _shown(number: Json) -> str:
    return str(int(number)) if -_LONGEST_SHOWN < number < _LONGEST_SHOWN else "so large a number"
