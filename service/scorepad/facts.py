"""The facts of a finding or a defect. The contract says which of them each code has, and what they mean."""

from collections.abc import Mapping, Sequence
from typing import TypedDict, TypeVar


class Facts(TypedDict, total=False):
    """Boxes, sums and games are given by id. A sequence is a tuple, so that a finding can be hashed."""

    reason: str | None  # tells the cases of one code apart
    fault: str | None  # the code that the other facts belong to, where a defect stands for another
    box: str | None
    sum: str | None
    category: str | None
    other_box: str | None
    legal: Sequence[str]
    needed_by: str | None
    written: int | str | None
    expected: int | None
    suggested: int | None
    nearest: Sequence[int]
    candidates: Sequence[int | None]
    points: int | None
    extras: int | None
    minimum: int | None
    limit: int | None
    faces: Sequence[int]
    roll: int | None
    position: int | None
    player: str | None
    next_player: str | None
    similar_to: str | None
    label: str | None
    corrected_to: str | None
    other_cell: str | None
    file: str | None
    other_file: str | None
    encoding: str | None
    other_variant: str | None
    variants: Sequence[str]


Fields = TypeVar("Fields", bound=Mapping[str, object])


def facts_json(facts: Facts) -> dict[str, object]:
    return {name: list(value) if isinstance(value, tuple) else value for name, value in facts.items()}


def without_none(fields: Fields) -> Fields:
    """Returns the fields without those that are None."""
    return {name: value for name, value in fields.items() if value is not None}  # type: ignore[return-value]
