"""Finding a case that tells the true game from each game that is one step away."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from itertools import chain, islice
from random import Random

from scorepad.contract.document import Json
from scorepad.contract.validation import fits
from scorepad.problems import Problem
from scorepad.rules.placements import Throw, gains, placements, write
from scorepad.rules.standings import Result, rank
from scorepad.rules.totals import add_card, tally_of, total_of
from scorepad.rules.variant import Variant
from scorepad.variants.resolving import resolve_document
from scorepad.vectors.candidates import CandidateTurns
from scorepad.vectors.changes import RuleChange, card_changes, ranking_changes, scoring_changes, spelt_out
from scorepad.vectors.edges import EdgeTurn
from scorepad.vectors.edges.rankings import Contest, Contests
from scorepad.vectors.lines import JOKER, Question, column_rule
from scorepad.vectors.positions import CardMaker, LegalTurn, card_json, throw_json
from scorepad.vectors.sampling import spread

# These bound the work on a very large game. No built-in game reaches them.
_MOST_CASES_SCORED = 30_000_000
_MOST_PARTS_CHECKED = 600_000
_COST_OF_A_CHECK = 2_000  # of one changed category, in cases scored

_THROWS_TRIED = 40  # of those that a change scores otherwise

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
        self._maker, self._variant, self._contests = maker, maker.variant, contests
        self._definition = spelt_out(definition)
        self._contests_kept = list(contests.edges)
        self.turns = list(turns)
        self.questions: list[Question] = []
        self._true_outcome = cache(partial(_outcome, maker.variant))
        self._candidates = CandidateTurns(maker, rng)

    def changes(self) -> tuple[list[RuleChange], int]:
        """Returns the changes to try, and how many there are in all."""
        variant, definition = self._variant, self._definition
        scoring = [scoring_changes(definition, row, variant.dice_set.faces) for row in variant.rows.values()]
        of_scores = list(chain(*scoring))
        others = [*card_changes(definition), *ranking_changes(definition)]
        cases = [len(category.cases) for category in variant.categories]
        cost = variant.scoring_work * max(cases) // sum(cases) * len(self._maker.endings) + _COST_OF_A_CHECK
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
                self._by_turns(change, changed, self._candidates.for_change(change, self.turns))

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
        throws = list(islice(self._throws_scored_otherwise(row, alone), _THROWS_TRIED))
        turns = self._candidates.with_throws(row, throws)
        changes_jokers = variant.joker is not None and _joker_view(alone, 0) != _joker_view(variant, row)
        if changes_jokers or row == variant.extra_row:
            turns = chain(turns, self._candidates.extra_turns(row))
        elif not throws:
            return
        self._by_turns(change, replace(variant, categories=tuple(categories)), turns)

    def _throws_scored_otherwise(self, row: int, alone: Variant) -> Iterator[Throw]:
        scorer = self._variant.scorer
        for dice in scorer.hands():
            if scorer.scores(dice)[row] != alone.scorer.scores(dice)[0]:
                for roll, served in self._maker.endings:
                    true, changed = scorer.score(row, dice, roll, served), alone.scorer.score(0, dice, roll, served)
                    if (true.points, true.wins) != (changed.points, changed.wins):
                        yield Throw(dice, roll, None, served)

    def _by_turns(self, change: RuleChange, changed: Variant, candidates: Iterable[LegalTurn | None]) -> None:
        rule = self._rule_of(change)
        kept = [edge.turn for edge in self.turns if edge.rule == rule and edge.turn]
        won_last = None
        for turn in filter(None, chain(kept, candidates)):
            (true, truly_wins), (other, wins) = self._true_outcome(turn), _outcome(changed, turn)
            if true != other:
                if turn not in kept:
                    self.turns.append(EdgeTurn(rule, self._edge(change), turn))
                return
            if won_last is None and wins != truly_wins:
                won_last = turn
        if won_last:
            self._by_a_last_turn_that_wins(change, won_last)

    def _by_a_last_turn_that_wins(self, change: RuleChange, turn: LegalTurn) -> None:
        """Seeks a vector for a win in the last turn.

        The card is complete either way, so only its rank against a higher total shows the win.
        """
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
