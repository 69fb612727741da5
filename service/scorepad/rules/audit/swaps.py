"""A hint for the commonest slip: two scores written in each other's boxes."""

from collections.abc import Iterator, Sequence

from scorepad.rules.box_scores import box_scores
from scorepad.rules.cards import Scorecard
from scorepad.rules.findings import Finding
from scorepad.rules.parts import Box
from scorepad.rules.variant import Variant

MAX_TRIED = 8


def find_swaps(variant: Variant, scorecard: Scorecard, findings: Sequence[Finding]) -> Iterator[Finding]:
    impossible = [finding.box for finding in findings if finding.box and finding.code == "impossible_score"][:MAX_TRIED]
    explained: set[Box] = set()
    # Two impossible entries are the likelier pair, so they are matched before any neighbour.
    pairs = [(box, other) for index, box in enumerate(impossible) for other in impossible[index + 1 :]]
    pairs += [
        (box, other) for box in impossible for other in variant.grid[box.column][max(box.row - 1, 0) : box.row + 2]
    ]
    for box, other in pairs:
        if explained.isdisjoint((box, other)) and _fit_if_exchanged(variant, scorecard, box, other):
            explained |= {box, other}
            names = f"{scorecard.name_of(box)} and {scorecard.name_of(other)}"
            detail = f"The scores in {names} would both be possible if exchanged."
            yield Finding.in_box("swapped_boxes", detail, box).with_facts(other_box=other.id)


def _fit_if_exchanged(variant: Variant, scorecard: Scorecard, box: Box, other: Box) -> bool:
    entry = scorecard.boxes.get(other)
    if other is box or entry is None or entry.dice is not None:
        return False
    here, there = (box_scores(variant)[each.column][each.row] for each in (box, other))
    return entry.points in here and scorecard.boxes[box].points in there
