"""Cards that no game leads to, beside cards that are only just possible. The audit says which is which."""

from collections.abc import Iterator, Sequence

from scorepad.english import counted
from scorepad.facts import without_none
from scorepad.rules.box_scores import writable_scores
from scorepad.rules.parts import Box
from scorepad.rules.placements import blocking_pairs
from scorepad.rules.totals import add_card
from scorepad.vectors.edges import EdgeTurn
from scorepad.vectors.edges.boxes import scoring_positions
from scorepad.vectors.lines import JOKER, TOTAL, Fields, Question, column_rule
from scorepad.vectors.positions import CardMaker, Position, card_json
from scorepad.vectors.sampling import spread

_MOST_SCORES = 40  # of one box, possible or not


def card_edges(maker: CardMaker, edges: list[EdgeTurn]) -> Iterator[Question]:
    variant = maker.variant
    for row in variant.rows.values():
        for box, position in scoring_positions(maker, row)[:1]:
            yield from _scores(maker, box, position)
    for row, other in blocking_pairs(variant):
        yield from _pair(maker, variant.grid[0][row], variant.grid[0][other])
    for column, boxes in zip(variant.columns, variant.grid, strict=True):
        if not column.is_free:
            yield from _gaps(maker, boxes, column_rule(column))
        if column.has_a_limit:
            yield from _past_the_limit(maker, boxes, column_rule(column))
    yield from _extras(maker, edges)
    yield from _claims(maker)


def _card(maker: CardMaker, position: Position, boxes: Fields, rule: str, edge: str, **more: Fields) -> Question:
    """Returns the card of the position with these boxes written over. None makes a box open."""
    scorecard = card_json(maker.variant, position.card)
    written = without_none(scorecard["boxes"] | boxes)
    return Question("card", {"scorecard": scorecard | {"boxes": written} | more}, rule, edge)


def _scores(maker: CardMaker, box: Box, position: Position) -> Iterator[Question]:
    """Yields each score that is possible, each that is 1 away from it, and one step too many at the top."""
    possible = writable_scores(maker.variant, box)
    last_step = possible[-1] - possible[-2] if len(possible) > 1 else 0
    beyond = possible[-1] + last_step
    impossible = {0, beyond, *(points + step for points in possible for step in (-1, 1))}.difference(possible)
    for points in sorted([*spread(possible, _MOST_SCORES), *spread(sorted(impossible), _MOST_SCORES)]):
        yield _card(maker, position, {box.id: points}, box.category.id, f"{box.id} holds {points}")


def _pair(maker: CardMaker, box: Box, other: Box) -> Iterator[Question]:
    position = maker.reach({box: None, other: None})
    if position is None:
        return
    shared = [points for points in maker.scores(box) if points and points in maker.scores(other)]
    for mine in dict.fromkeys([0, *spread(maker.scores(box), 2), *shared[:2]]):
        for held in dict.fromkeys([None, 0, *spread(maker.scores(other), 2), *shared[:2]]):
            edge = f"{box.id} holds {mine} and {other.id} " + ("is open" if held is None else f"holds {held}")
            yield _card(maker, position, {box.id: mine, other.id: held}, box.category.id, edge)


def _gaps(maker: CardMaker, boxes: Sequence[Box], rule: str) -> Iterator[Question]:
    """Yields an ordered column that is filled as far as some box, with and without a gap before that."""
    for box in spread(boxes, 5):
        if position := maker.reach({box: None}):
            yield _card(maker, position, {}, rule, f"the column is filled as far as {box.id}")
            for turn in spread(position.turns()[:-1], 2):
                gap = turn.placement.box.id
                yield _card(maker, position, {gap: None}, rule, f"{box.id} is filled, but not {gap}")


def _past_the_limit(maker: CardMaker, boxes: Sequence[Box], rule: str) -> Iterator[Question]:
    """Yields, for a column with a limit, the scores that only a later roll gives."""
    for box in boxes:
        unusual = set(maker.variant.scorer.possible[box.row]).symmetric_difference(maker.scores(box))
        if position := maker.open_up(box):
            for points in spread(sorted(unusual), 2):
                yield _card(maker, position, {box.id: points}, rule, f"{box.id} holds {points}")


def _extras(maker: CardMaker, edges: list[EdgeTurn]) -> Iterator[Question]:
    """Yields cards on which an extra roll was just played, with one extra bonus less, as many, and more."""
    variant = maker.variant
    if variant.extra_bonus is None:
        return
    turns = [edge.turn for edge in edges if edge.turn and edge.rule in (JOKER, variant.extra_bonus.id)]
    for turn in spread(sorted(turns, key=lambda turn: -turn.before.card.open_boxes), _MOST_SCORES):
        position = maker.after(turn)
        name = list(variant.count_ids)[turn.placement.box.column]
        counts = card_json(variant, position.card)["bonus_counts"]
        for count in range(max(counts[name] - 1, 0), counts[name] + 2):
            edge = f"{name} counts {counted(count, 'extra roll')}"
            yield _card(maker, position, {}, variant.extra_bonus.id, edge, bonus_counts=counts | {name: count})


def _claims(maker: CardMaker) -> Iterator[Question]:
    variant = maker.variant
    yield _card(maker, maker.start, {}, TOTAL, "the card is new")
    for pick in (maker.lowest, maker.highest):
        if position := maker.reach({box: pick(box) for box in variant.boxes.values()}):
            total = add_card(variant, position.card).total
            for claim in (total - 1, total, total + 1):
                edge = f"a total of {total} is claimed as {claim}"
                yield _card(maker, position, {}, TOTAL, edge, claimed={"total": claim})
