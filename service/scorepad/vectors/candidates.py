"""The turns among which the search looks for one that shows a change."""

from collections.abc import Iterator
from functools import cache, partial
from itertools import chain, product
from random import Random

from scorepad.rules.placements import Throw, blocking_pairs
from scorepad.vectors.amounts import random_target
from scorepad.vectors.changes import RuleChange
from scorepad.vectors.edges import EdgeTurn
from scorepad.vectors.edges.boxes import pair_edges, scoring_positions, scoring_turns, walk, with_more_rolls
from scorepad.vectors.edges.extras import extra_rolls_in, extra_throws
from scorepad.vectors.lines import JOKER
from scorepad.vectors.positions import CardMaker, LegalTurn
from scorepad.vectors.sampling import spread

_RANDOM_TURNS = 300
_WALKS = 12  # through a column with paths


class CandidateTurns:
    """Each list is made when it is first needed. A turn that no game allows is None."""

    def __init__(self, maker: CardMaker, rng: Random) -> None:
        self._maker, self._variant, self._rng = maker, maker.variant, rng
        self.extra_turns = cache(self._find_extra_turns)
        self._scoring_positions = cache(partial(scoring_positions, maker))
        self._column_turns = cache(self._find_column_turns)
        self._random_turns = cache(self._find_random_turns)

    def for_change(self, change: RuleChange, kept: list[EdgeTurn]) -> Iterator[LegalTurn | None]:
        """Yields turns that bear on the changed part, and then those of random games."""
        variant = self._variant
        part = change.at[0] if change.at else "joker"  # the only change at the top removes the joker
        if part == "categories":
            row = int(change.at[1])
            linked = [variant.rows[name] for link in ("requires", "beats") if (name := change.fields.get(link))]
            linked += [other for pair in blocking_pairs(variant) if row in pair for other in pair if other != row]
            yield from (edge.turn for other in linked for edge in pair_edges(self._maker, row, other))
        elif part == "columns":
            yield from self._column_turns(int(change.at[1]))
        elif part == "joker" or change.fields.keys() & {"needs", "even_if_zero", "category"}:
            yield from (edge.turn for edge in kept if edge.rule == JOKER)
            if not variant.has_free_columns:
                yield from chain.from_iterable(map(self.extra_turns, variant.rows.values()))
        yield from self._random_turns()

    def with_throws(self, row: int, throws: list[Throw]) -> Iterator[LegalTurn | None]:
        """Yields turns that write these throws in the category."""
        return (
            self._maker.turn(position, throw, box) for throw in throws for box, position in self._scoring_positions(row)
        )

    def _find_extra_turns(self, row: int) -> list[LegalTurn]:
        """Returns extra rolls that could go to this row; for the extra category, also the rolls that just miss it."""
        maker, variant = self._maker, self._variant
        boxes = [column[row] for column in variant.grid]
        if row != variant.extra_row:
            return [edge.turn for box in spread(boxes, 2) for edge in extra_rolls_in(maker, box) if edge.turn]
        filled = maker.reach({box: maker.highest(box) for box in boxes})
        if filled is None:
            return []
        others = [box for box in variant.boxes.values() if filled.card.points_in(box) is None]
        late = [with_more_rolls(maker, box, max(maker.endings).roll, filled) for box in others[-1:]]
        hands = [*(throw.dice for throw in extra_throws(maker)), *spread(list(variant.scorer.hands()), 30)]
        turns = []
        for dice, (roll, served) in product(hands, maker.endings):
            throw = Throw(dice, roll, None, served)
            turns += [turn for each in filter(None, [filled, *late]) for turn in maker.turns(each, throw)][:1]
        return turns

    def _find_column_turns(self, column: int) -> list[LegalTurn]:
        maker = self._maker
        turns = [turn for ending in maker.endings for turn in scoring_turns(maker, column, *ending)[:3]]
        if not self._variant.columns[column].paths:
            return turns + walk(maker, column, self._rng)
        for box in self._variant.grid[column]:
            if position := maker.reach({box: None}):
                turns += position.turns()[-1:]
        return turns + [turn for _ in range(_WALKS) for turn in walk(maker, column, self._rng)]

    def _find_random_turns(self) -> list[LegalTurn]:
        """Returns turns of games that fill their boxes in any order and with any scores, the earliest first."""
        maker, rng, boxes = self._maker, self._rng, list(self._variant.boxes.values())
        extras, turns = extra_throws(maker), list[LegalTurn]()
        for _ in range(max(_RANDOM_TURNS // len(boxes), 4)):
            position = maker.start
            for box, points in random_target(maker, rng.sample(boxes, len(boxes)), rng).items():
                position = maker.reach({box: points}, position) or maker.reach({box: None}, position) or position
                if extras and rng.random() < 0.3 and (jokers := maker.turns(position, rng.choice(extras))):
                    position = maker.after(rng.choice(jokers))
            turns += position.turns()
        return spread(sorted(turns, key=lambda turn: -turn.before.card.open_boxes), _RANDOM_TURNS)
