"""Messages about dice and rolls that a game cannot have. The contract's own bounds are those of the largest game."""

from scorepad.contract.document import Json
from scorepad.english import counted
from scorepad.rules.variant import Variant

_LONGEST_SHOWN = 10**9


def wrong_count(variant: Variant, count: int) -> str:
    chosen = f" (or the {variant.scored_dice} that are scored)" if variant.scored_dice < variant.dice else ""
    return f"{variant.name} is played with {counted(variant.dice, 'die')}{chosen}, not {count:,}."


def wrong_face(variant: Variant, face: Json) -> str:
    return f"The dice of {variant.name} show 1 to {variant.sides}, not {_shown(face)}."


def wrong_roll(variant: Variant, roll: Json) -> str:
    return f"{variant.name} has {counted(variant.max_rolls, 'roll')} a turn, not {_shown(roll)}."


def reword_for(variant: Variant, schema_name: str, value: Json) -> str | None:
    if schema_name == "Dice":
        return wrong_count(variant, len(value))
    if schema_name == "Face":
        return wrong_face(variant, value)
    return wrong_roll(variant, value) if schema_name == "Roll" and not variant.save_rolls else None


def reword_for_any_game(schema_name: str, value: Json) -> str | None:
    return f"A face is from 1 to the number of sides, not {_shown(value)}." if schema_name == "Face" else None


def _shown(number: Json) -> str:
    return str(int(number)) if -_LONGEST_SHOWN < number < _LONGEST_SHOWN else "so large a number"
