"""What each box can come to hold. It differs from its category's scores under a column's limit, or in a pair."""

from scorepad.rules.jokers import joker_scores, joker_throws
from scorepad.rules.parts import Box
from scorepad.rules.variant import Variant, once_per_variant


@once_per_variant
def box_scores(variant: Variant) -> list[list[list[int]]]:
    """Returns the scores that dice can give each box, by column and then by row, ascending. Jokers are left out."""
    by_endings = {}
    found = []
    for column in variant.columns:
        paid = tuple(ending for ending in variant.endings if column.pays_for(*ending))
        if paid not in by_endings:
            can_fail = len(paid) < len(variant.endings)
            possible = variant.scorer.possible_after(paid) if can_fail else variant.scorer.possible
            by_endings[paid] = [
                sorted({0, *scores}) if can_fail or row in variant.layout.partners else scores
                for row, scores in enumerate(possible)
            ]
        found.append(by_endings[paid])
    return found


@once_per_variant
def score_spans(variant: Variant) -> list[list[tuple[int, int]]]:
    """Returns the least and the most that each open box can add, by column and then by row.

    A joker can give more than any dice of the box's own. A box may also add nothing, for want of its requirement or
    because the game is won before it is filled.
    """

    def span(row: int, scores: list[int]) -> tuple[int, int]:
        as_jokers = _as_jokers(variant)[row]
        nothing = [0] if variant.has_wins or variant.categories[row].requires else []
        ends = [scores[0], scores[-1], *as_jokers, *nothing]
        return min(ends), max(ends)

    return [[span(row, scores) for row, scores in enumerate(column)] for column in box_scores(variant)]


def writable_scores(variant: Variant, box: Box) -> list[int]:
    """Returns every score that can stand in the box, jokers included, ascending."""
    for_want_of_its_requirement = [0] if box.category.requires else []
    return sorted(
        {*box_scores(variant)[box.column][box.row], *_as_jokers(variant)[box.row], *for_want_of_its_requirement}
    )


@once_per_variant
def _as_jokers(variant: Variant) -> list[set[int]]:
    """Returns what a joker can score in each row."""
    jokers = joker_throws(variant)
    return [
        {score.points for dice, ending in jokers for _, score in joker_scores(variant, row, dice, ending)}
        for row in variant.rows.values()
    ]
