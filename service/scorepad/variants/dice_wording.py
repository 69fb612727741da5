"""Refusals of dice and rolls that a game cannot have. The contract's own bounds are those of the largest game."""

from collections.abc import Sequence
from itertools import groupby

from scorepad.contract.document import Json
from scorepad.english import counted, listed
from scorepad.problems import Defect
from scorepad.rules.dice import DiceSet, Faces
from scorepad.rules.variant import Variant

_LONGEST_SHOWN = 10**9


def wrong_count(variant: Variant, count: int) -> Defect:
    chosen = f" (or the {variant.scored_dice} that are scored)" if variant.scored_dice < variant.dice else ""
    detail = f"{variant.name} is played with {counted(variant.dice, 'die')}{chosen}, not {count:,}."
    return Defect("wrong_dice_count", detail, facts={"written": count, "expected": variant.dice})


def faces_in_words(faces: Faces) -> str:
    is_a_range = len(faces) > 2 and faces[-1] - faces[0] == len(faces) - 1
    return f"{faces[0]} to {faces[-1]}" if is_a_range else listed(faces, "or")


def dice_in_words(dice_set: DiceSet) -> str:
    """Returns a set of dice in words, as in "5 dice of 1 to 6 and 1 die of 0 to 9"."""
    runs = ((len(list(dice)), faces) for faces, dice in groupby(dice_set.by_die))
    return listed(f"{counted(count, 'die')} of {faces_in_words(faces)}" for count, faces in runs)


def wrong_face(variant: Variant, face: Json) -> Defect:
    detail = f"The dice of {variant.name} show {faces_in_words(variant.dice_set.faces)}, not {_shown(face)}."
    return Defect("face_out_of_range", detail).with_facts(written=_as_a_fact(face), faces=variant.dice_set.faces)


def wrong_hand(variant: Variant, faces: Sequence[int]) -> Defect:
    shown = " ".join(map(_shown, faces))
    detail = f"{variant.name} has {dice_in_words(variant.dice_set)}, which cannot show {shown} at once."
    return Defect("face_out_of_range", detail, facts={"reason": "not_at_once", "faces": variant.dice_set.faces})


def wrong_position(variant: Variant, position: int, face: int) -> Defect:
    faces = variant.dice_set.by_die[position]
    detail = (
        f"Die {position + 1} shows {faces_in_words(faces)}, not {face}. It matters here "
        f"which die shows what, so send them in the order of the set: {dice_in_words(variant.dice_set)}."
    )
    defect = Defect("face_out_of_range", detail)
    return defect.with_facts(reason="wrong_die", position=position + 1, written=face, faces=faces)


def wrong_roll(variant: Variant, roll: Json) -> Defect:
    at_most = "at most " if variant.has_unlike_turns else ""
    detail = f"{variant.name} has {at_most}{counted(variant.most_rolls, 'roll')} a turn, not {_shown(roll)}."
    return Defect("too_many_rolls", detail).with_facts(written=_as_a_fact(roll), limit=variant.most_rolls)


def reword_for(variant: Variant, schema_name: str, value: Json) -> Defect | None:
    if schema_name == "Dice":
        return wrong_count(variant, len(value))
    if schema_name == "Face":
        return wrong_face(variant, value)
    return wrong_roll(variant, value) if schema_name == "Roll" and not variant.save_rolls else None


def reword_for_any_game(schema_name: str, value: Json) -> Defect | None:
    if schema_name != "Face":
        return None
    detail = f"A face is from 1 to the number of sides, or from 0 to 20 in a `dice_set`, not {_shown(value)}."
    return Defect("face_out_of_range", detail).with_facts(written=_as_a_fact(value))


def _as_a_fact(number: Json) -> int | None:
    return int(number) if -_LONGEST_SHOWN < number < _LONGEST_SHOWN else None


def _shown(number: Json) -> str:
    return "so large a number" if _as_a_fact(number) is None else str(int(number))
