"""What each box can come to hold. It differs from its category's scores under a column's limit, or in a pair."""

from scorepad.rules.jokers import Openings, extra_roll_points, joker_throws
from scorepad.rules.variant import Variant, once_per_variant


@once_per_variant
def box_scores(variant: Variant) -> list[list[list[int]]]:
    """By column, then by row, ascending. Jokers are left out."""
    by_endings = {}
    found = []
    for column in variant.columns:
        paid = tuple(ending for ending in variant.endings if column.pays_for(*ending))
        if paid not in by_endings:
            can_fail = len(paid) < len(variant.endings)
            possible = variant.scorer.possible_after(paid) if can_fail else variant.scorer.possible
            by_endings[paid] = [
                sorted({0, *scores}) if can_fail or row in variant.layout.rivals else scores
                for row, scores in enumerate(possible)
            ]
        found.append(by_endings[paid])
    return found


@once_per_variant
def score_spans(variant: Variant) -> list[list[tuple[int, int]]]:
    """The least and the most that each box can still add, by column and then by row.

    A joker can give more than any dice of the box's own. A box may also add nothing, for want of its requirement or
    because the game is won before it is filled.
    """
    late = Openings(matching_face=False, outside_faces=False)
    jokers = joker_throws(variant)

    def span(row: int, scores: list[int]) -> tuple[int, int]:
        as_jokers = [extra_roll_points(variant, row, dice, ending, late) or 0 for dice, ending in jokers]
        nothing = [0] if variant.has_wins or variant.categories[row].requires else []
        ends = [scores[0], scores[-1], *as_jokers, *nothing]
        return min(ends), max(ends)

    return [[span(row, scores) for row, scores in enumerate(column)] for column in box_scores(variant)]
