"""Finding a case that tells the true game from each game that is one step away."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from itertools import chain, islice, product
from random import Random

from scorepad.contract.document import Json
from scorepad.contract.validation import fits
from scorepad.problems import Problem
from scorepad.rules.placements import Throw, blocking_pairs, gains, placements, write
from scorepad.rules.standings import Result, rank
from scorepad.rules.totals import add_card, tally_of, total_of
from scorepad.rules.variant import Variant
from scorepad.variants.resolving import resolve_document
from scorepad.vectors.amounts import random_wish, spread
from scorepad.vectors.changes import RuleChange, card_changes, ranking_changes, scoring_changes, spelt_out
from scorepad.vectors.edges import EdgeTurn
from scorepad.vectors.edges.boxes import opened, pair_edges, scoring_turns, walk, with_more_rolls
from scorepad.vectors.edges.extras import extra_rolls_in, extra_throws
from scorepad.vectors.edges.rankings import Contest, Contests
from scorepad.vectors.lines import JOKER, Question, column_rule
from scorepad.vectors.positions import CardMaker, LegalTurn, card_json, throw_json

# These bound the work on a very large game. No built-in game comes near the first two.
_MOST_CASES_SCORED = 30_000_000
_MOST_PARTS_CHECKED = 600_000
_RANDOM_TURNS = 300
_THROWS_TRIED = 40
_WALKS = 12

_DICE_AND_ROLLS = (
    "dice",
    "scored_dice",
    "sides",
    "dice_set",
    "max_rolls",
    "save_rolls",
    "spare_rolls",
    "last_turn_rolls",
)


class ChangeSearch:
    """Adds to `turns` and `questions` a case for each change that none of `turns` shows yet."""

    def __init__(
        self, maker: CardMaker, definition: Json, turns: list[EdgeTurn], contests: Contests, rng: Random
    ) -> None:
        self._maker, self._variant, self._contests, self._rng = maker, maker.variant, contests, rng
        self._definition = spelt_out(definition)
        self._contests_kept = list(contests.edges)
        self.turns = list(turns)
        self.questions: list[Question] = []
        self._true_outcome = cache(partial(_outcome, maker.variant))
        self._opened = cache(partial(opened, maker))
        self._extra_turns = cache(self._find_extra_turns)
        self._column_turns = cache(self._find_column_turns)
        self._random_turns = cache(self._find_random_turns)

    def changes(self) -> tuple[list[RuleChange], int]:
        """Returns the changes to try, and how many there are in all."""
        variant, definition = self._variant, self._definition
        scoring = [scoring_changes(definition, row, variant.dice_set.faces) for row in variant.rows.values()]
        of_scores = list(chain(*scoring))
        others = [*card_changes(definition), *ranking_changes(definition)]
        cases = [len(category.cases) for category in variant.categories]
        cost = variant.scoring_work * max(cases) // sum(cases) * len(self._maker.endings) + 2_000
        chosen = spread(of_scores, max(_MOST_CASES_SCORED // cost, 2))
        chosen += spread(others, max(_MOST_PARTS_CHECKED // (sum(cases) + variant.card_size), 2))
        return chosen, len(of_scores) + len(others)

    def tell_apart(self, change: RuleChange) -> None:
        if "cases" in (*change.at, *change.fields) or "prefer" in change.fields:
            self._by_scores(change)
        elif changed := _playable(change.applied(self._definition)):
            if change.at == ("ranking",) or "stake" in change.fields:
                self._by_ranks(change, changed)
            else:
                self._by_turns(change, changed, self._likely_turns(change))

    def _by_scores(self, change: RuleChange) -> None:
        """Checks and scores the category alone, which is far quicker than the whole game."""
        variant, row = self._variant, int(change.at[1])
        category = change.applied(self._definition)["categories"][row]
        fields = {name: value for name, value in self._definition.items() if name in _DICE_AND_ROLLS}
        unlinked = {name: value for name, value in category.items() if name not in ("requires", "beats")}
        alone = _playable(fields | {"categories": [unlinked]})
        if alone is None:
            return
        categories = list(variant.categories)
        categories[row] = replace(categories[row], cases=alone.categories[0].cases, prefer=alone.categories[0].prefer)
        throws = islice(self._throws_scored_otherwise(row, alone), _THROWS_TRIED)
        turns = (self._maker.turn(position, throw, box) for throw in throws for box, position in self._opened(row))
        first = next(turns, None)
        is_read_by_extras = row == variant.extra_row or (
            variant.joker and _joker_view(alone, 0) != _joker_view(variant, row)
        )
        likely = chain([first], turns, self._extra_turns(row) if is_read_by_extras else ())
        if first or is_read_by_extras:
            self._by_turns(change, replace(variant, categories=tuple(categories)), likely, try_others=False)

    def _throws_scored_otherwise(self, row: int, alone: Variant) -> Iterator[Throw]:
        scorer = self._variant.scorer
        for dice in scorer.hands():
            if scorer.scores(dice)[row] != alone.scorer.scores(dice)[0]:
                for roll, served in self._maker.endings:
                    true, changed = scorer.score(row, dice, roll, served), alone.scorer.score(0, dice, roll, served)
                    if (true.points, true.wins) != (changed.points, changed.wins):
                        yield Throw(dice, roll, None, served)

    def _by_turns(
        self, change: RuleChange, changed: Variant, likely: Iterable[LegalTurn | None], try_others: bool = True
    ) -> None:
        rule = self._rule_of(change)
        kept = [edge.turn for edge in self.turns if edge.rule == rule and edge.turn]
        others = (turn for source in [self._random_turns] * try_others for turn in source())
        won_last = None
        for turn in filter(None, chain(kept, likely, others)):
            (true, truly_wins), (other, wins) = self._true_outcome(turn), _outcome(changed, turn)
            if true != other:
                if turn not in kept:
                    self.turns.append(EdgeTurn(rule, self._edge(change), turn))
                return
            won_last = won_last or (turn if wins != truly_wins else None)
        if won_last:
            self._by_a_last_turn_that_wins(change, won_last)

    def _by_a_last_turn_that_wins(self, change: RuleChange, turn: LegalTurn) -> None:
        """The card is complete either way, so only its rank against a higher total shows the win."""
        maker, variant, box = self._maker, self._variant, turn.placement.box
        rival = maker.reach({other: maker.highest(other) for other in variant.boxes.values() if other is not box})
        scorecard = card_json(variant, maker.after(turn).card)
        throw = throw_json(variant, turn.throw._replace(announced=None))
        scorecard["boxes"][box.id] = throw | {"points": turn.placement.points}
        if rival:
            given = {"scorecards": [scorecard, card_json(variant, rival.card)]}
            self.questions.append(Question("ranking", given, self._rule_of(change), self._edge(change)))

    def _by_ranks(self, change: RuleChange, changed: Variant) -> None:
        for contest in chain(self._contests_kept, self._contests.others):
            if _ranks(self._variant, contest) != _ranks(changed, contest):
                if contest not in self._contests_kept:
                    self._contests_kept.append(contest)
                    self.questions.append(contest._replace(edge=self._edge(change)).question(self._variant))
                return

    def _edge(self, change: RuleChange) -> str:
        return f"it would differ if {change.describe(self._definition)}"

    def _rule_of(self, change: RuleChange) -> str:
        if change.at[:1] in ((), ("joker",)):
            return JOKER
        if change.at[0] == "columns":
            return column_rule(self._variant.columns[int(change.at[1])])
        return str(self._definition[change.at[0]][change.at[1]]["id"])

    def _likely_turns(self, change: RuleChange) -> Iterator[LegalTurn | None]:
        variant, part = self._variant, change.at[0] if change.at else "joker"
        if part == "categories":
            row = int(change.at[1])
            linked = [variant.rows[name] for link in ("requires", "beats") if (name := change.fields.get(link))]
            linked += [other for pair in blocking_pairs(variant) if row in pair for other in pair if other != row]
            yield from (edge.turn for other in linked for edge in pair_edges(self._maker, row, other))
        elif part == "columns":
            yield from self._column_turns(int(change.at[1]))
        elif part == "joker" or change.fields.keys() & {"needs", "even_if_zero", "category"}:
            yield from (edge.turn for edge in self.turns if edge.rule == JOKER)
            rows = list(variant.rows.values()) if not variant.has_free_columns else []
            yield from chain.from_iterable(map(self._extra_turns, rows))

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
        for box in self._variant.grid[column] if self._variant.columns[column].paths else ():
            position = maker.reach({box: None})
            turns += position.turns()[-1:] if position else ()
        walks = _WALKS if self._variant.columns[column].paths else 1
        return turns + [turn for _ in range(walks) for turn in walk(maker, column, self._rng)]

    def _find_random_turns(self) -> list[LegalTurn]:
        """Returns turns of games that fill their boxes in any order and with any scores, the earliest first."""
        maker, rng, boxes = self._maker, self._rng, list(self._variant.boxes.values())
        extras, turns = extra_throws(maker), list[LegalTurn]()
        for _ in range(max(_RANDOM_TURNS // len(boxes), 4)):
            position = maker.start
            for box, points in random_wish(maker, rng.sample(boxes, len(boxes)), rng).items():
                position = maker.reach({box: points}, position) or maker.reach({box: None}, position) or position
                if extras and rng.random() < 0.3 and (jokers := maker.turns(position, rng.choice(extras))):
                    position = maker.after(rng.choice(jokers))
            turns += position.turns()
        return spread(sorted(turns, key=lambda turn: -turn.before.card.open_boxes), _RANDOM_TURNS)


def _playable(definition: Json) -> Variant | None:
    if fits("Definition", definition):
        with suppress(Problem):
            return resolve_document(definition, {}).variant
    return None


def _joker_view(variant: Variant, row: int) -> object:
    """Returns what a joker reads of a category besides its scores."""
    category = variant.categories[row]
    first = category.cases[0]
    return category.face, category.face is None and (first.points, first.add and first.multiplier)


def _outcome(variant: Variant, turn: LegalTurn) -> tuple[object, bool]:
    """Returns what a `turn` line would expect in this game, which has the same boxes; and whether the turn wins."""
    card, throw = turn.before.card, turn.throw
    throw = throw._replace(announced=throw.announced and variant.boxes[throw.announced.id])
    try:
        legal = placements(variant, card, throw)
    except Problem:
        return None, False
    chosen = next((each for each in legal if each.box.id == turn.placement.box.id), None)
    if chosen is None:
        return None, False
    options = [(each.box.id, each.points, each.joker) for each in legal]
    after = write(card, throw, chosen)
    tallies = [tally_of(variant, index, points, after.extras[index]) for index, points in enumerate(after.points)]
    total = sum(total_of(variant, tally) for tally in tallies)
    sums = [(tally.sections, [bonus.pays(tally) for bonus in variant.bonuses]) for tally in tallies]
    awards = add_card(variant, after).award_total if variant.awards else 0
    return (options, gains(variant, card, legal), sums, total, awards, after.complete), chosen.wins


def _ranks(variant: Variant, contest: Contest) -> list[int]:
    """Returns the ranks. A game's only column may have been given an id."""
    ids = [column.id for column in variant.columns]
    results = [_with_column_ids(result, ids) for result in contest.results] if variant.stakes else contest.results
    return rank(variant, results).ranks


def _with_column_ids(result: Result, ids: list[str]) -> Result:
    columns = dict(zip(ids, result.totals.columns.values(), strict=True))
    return result._replace(totals=result.totals._replace(columns=columns))
