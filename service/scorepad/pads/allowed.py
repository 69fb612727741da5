"""What a spreadsheet lets people type into each box."""

from collections.abc import Sequence
from typing import Any

from scorepad.rules.box_scores import writable_scores
from scorepad.rules.lines import Line
from scorepad.rules.variant import Variant

# Excel's limits, in characters.
_LONGEST_LIST = 255
_LONGEST_FORMULA = 8_000


def allowed_on(variant: Variant, line: Line, column: int) -> list[int]:
    """Returns the numbers that may be written on a line: a category, or the extra bonus in points."""
    if variant.extra_bonus and line.part is variant.extra_bonus:
        return sorted({count * variant.extra_bonus.points for count in range(len(variant.categories) + 1)})
    return writable_scores(variant, variant.grid[column][variant.rows[line.id]])


class Validations:
    """What each cell of a pad accepts. `names` are the lists too long for a drop-down, for the workbook to define."""

    def __init__(self) -> None:
        self.names: dict[str, str] = {}

    def of(self, scores: Sequence[int], first_cell: str) -> dict[str, Any]:
        spelt_out = ",".join(map(str, scores))
        if len(spelt_out) <= _LONGEST_LIST:
            return {"validate": "list", "source": list(scores)}
        if len(spelt_out) > _LONGEST_FORMULA:
            return {"validate": "integer", "criteria": "between", "minimum": scores[0], "maximum": scores[-1]}
        name = self.names.setdefault(f"={{{spelt_out}}}", f"scores_{len(self.names) + 1}")
        return {"validate": "custom", "value": f"=ISNUMBER(MATCH({first_cell},{name},0))"}
