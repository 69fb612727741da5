"""Ranking the built-in games by how well each explains some tables."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from scorepad.rules.variant import Variant
from scorepad.sheets.guessing.house_rules import HouseRules, find_house_rules
from scorepad.sheets.labels.game_names import commonest, games_in_titles, names_another_game
from scorepad.sheets.labels.vocabulary import Vocabulary, boxes_in
from scorepad.sheets.labels.wording import SheetWording
from scorepad.sheets.readings import evidence
from scorepad.sheets.readings.evidence import Steps
from scorepad.sheets.readings.proposals import Proposer
from scorepad.sheets.readings.reader import Reader
from scorepad.sheets.readings.reading import Verdicts
from scorepad.sheets.readings.samples import TableGroup
from scorepad.variants.cache import resolve
from scorepad.variants.catalog import catalog

_MOST_GROUPS = 8
_MOST_WEIGHED = 6
_MOST_WITH_HOUSE_RULES = 3
_REACH, _REACH_PER_CARD = 30.0, 6.0  # how far the sums can lift a game whose boxes fit less well


class Candidate(NamedTuple):
    variant: Variant
    base: Variant  # the built-in game that it is, or extends
    evidence: float
    outcomes: tuple[Verdicts, ...]  # by group
    house_rules: HouseRules | None = None

    @property
    def definition(self) -> Mapping[str, object] | None:
        return self.house_rules.definition if self.house_rules else None


class Guesser:
    """Ranks games for tables. It remembers each reading, so the tables of a file are weighed once for a game."""

    def __init__(self, wording: SheetWording, steps: Steps) -> None:
        self.wording, self.steps = wording, steps
        self._vocabularies: dict[Variant, Vocabulary] = {}
        self._proposers: dict[tuple[Variant, TableGroup], Proposer] = {}
        self._readers: dict[tuple[Variant, TableGroup], Reader] = {}
        self._spelt_out: dict[TableGroup, list[Variant]] = {}

    def reader(self, variant: Variant, group: TableGroup) -> Reader:
        if (variant, group) not in self._readers:
            self._readers[variant, group] = Reader(self._vocabulary(variant), group, self._proposer(variant, group))
        return self._readers[variant, group]

    def ranked(self, groups: Sequence[TableGroup]) -> list[Candidate]:
        """Returns the games in which these tables hold cards, the likeliest first."""
        groups = sorted(groups, key=_size, reverse=True)[:_MOST_GROUPS]
        titled = games_in_titles(group.tables[0] for group in groups)
        priors = {game: _prior(game, titled) for game in self._games_to_try(groups)}
        likely = self._likely_games(priors, groups)
        candidates = [found for game in likely if (found := self._candidate(game, game, groups, priors[game]))]
        for plain in candidates[:_MOST_WITH_HOUSE_RULES]:
            candidates += self._with_house_rules(plain, groups, priors[plain.base])
        candidates.sort(key=lambda candidate: -candidate.evidence)
        # A slip must stay a slip, so a rare game is not taken for the sake of one card, unless a title names it.
        common = next((each for each in candidates if each.base.id in commonest()), None)
        if (
            common
            and candidates[0].base.id not in titled
            and common.evidence > candidates[0].evidence + evidence.ONE_SLIP
            and _differ_in_one_card(common, candidates[0])
        ):
            candidates.sort(key=lambda candidate: candidate is not common)
        return candidates

    def gain(self, candidate: Candidate, over: Variant, group: TableGroup) -> float:
        """Returns how much better it explains the tables. House rules on the same game have met their own test."""
        gain = self.evidence_for(candidate.variant, group) - self.evidence_for(over, group)
        return gain + evidence.FAR_BETTER if candidate.house_rules and candidate.base is over else gain

    def evidence_for(self, variant: Variant, group: TableGroup) -> float:
        reading = self.reader(variant, group).best
        return reading.evidence + self._of_the_games_name(variant, group) if reading else 0.0

    def holds_cards(self, variant: Variant, group: TableGroup) -> bool:
        reading = self.reader(variant, group).best
        return reading is not None and bool(reading.outcome) and reading.evidence > 0

    def explains(self, variant: Variant, group: TableGroup) -> bool:
        """Tells whether the sampled cards are valid in this game, with no line left over among their boxes."""
        reading = self.reader(variant, group).best
        if reading is None or not reading.outcome or self._of_the_games_name(variant, group):
            return False
        boxes = boxes_in(reading.meanings)
        return None not in reading.meanings[min(boxes) : max(boxes)] and all(valid for *_, valid in reading.outcome)

    def _of_the_games_name(self, variant: Variant, group: TableGroup) -> float:
        return evidence.ANOTHER_GAMES_NAME if names_another_game(group.labels, variant, self.wording) else 0.0

    def _vocabulary(self, variant: Variant) -> Vocabulary:
        if variant not in self._vocabularies:
            self._vocabularies[variant] = Vocabulary(variant, self.wording)
        return self._vocabularies[variant]

    def _proposer(self, variant: Variant, group: TableGroup) -> Proposer:
        if (variant, group) not in self._proposers:
            is_ruled_out = self.wording.named is None and len(variant.columns) == 1 and self._spelt_out_games(group)
            steps = Steps(0) if is_ruled_out else self.steps
            self._proposers[variant, group] = Proposer(self._vocabulary(variant), group, group.texts, steps)
        return self._proposers[variant, group]

    def _likely_games(self, priors: Mapping[Variant, float], groups: Sequence[TableGroup]) -> list[Variant]:
        """Returns the few games whose boxes fit best, in that order. One that cannot be among them is not searched."""
        reach = _REACH + _REACH_PER_CARD * sum(len(group.strips) for group in groups)
        ceilings = {game: prior + self._ceiling(game, groups) for game, prior in priors.items()}
        prospects: dict[Variant, float] = {}
        for game in sorted(ceilings, key=ceilings.__getitem__, reverse=True):
            ahead = [each for each in prospects.values() if each > ceilings[game]]
            if ahead and (len(ahead) >= _MOST_WEIGHED or max(ahead) - reach > ceilings[game]):
                break
            prospects[game] = priors[game] + self._prospects(game, groups)
        searched = [game for game in priors if game in prospects]  # equals keep the order of the catalogue
        likely = sorted(searched, key=prospects.__getitem__, reverse=True)[:_MOST_WEIGHED]
        return [game for game in likely if prospects[game] > prospects[likely[0]] - reach]

    def _games_to_try(self, groups: Sequence[TableGroup]) -> list[Variant]:
        games = [game.variant for game in catalog().values()]
        spelt_out = list(map(self._spelt_out_games, groups))
        return [game for game in games if all(game in of_a_group for of_a_group in spelt_out)] or games

    def _spelt_out_games(self, group: TableGroup) -> list[Variant]:
        """Returns the games whose every box has a label with its column, like ones.x3. That rules out the others."""
        if group not in self._spelt_out:
            games = (game.variant for game in catalog().values())
            self._spelt_out[group] = [game for game in games if self._has_a_line_for_each_box(game, group)]
        return self._spelt_out[group]

    def _has_a_line_for_each_box(self, game: Variant, group: TableGroup) -> bool:
        if len(game.columns) == 1 or len(group.labels) < len(game.boxes):
            return False
        meanings = self._vocabulary(game).interpret(group.labels)
        boxes = {
            meaning for meaning in meanings if meaning and meaning.kind == "category" and meaning.column is not None
        }
        return len(boxes) == len(game.boxes)

    def _ceiling(self, game: Variant, groups: Sequence[TableGroup]) -> float:
        return _over_all(
            [self._proposer(game, group).ceiling + self._of_the_games_name(game, group) for group in groups]
        )

    def _prospects(self, game: Variant, groups: Sequence[TableGroup]) -> float:
        return _over_all(
            [self.reader(game, group).prospects + self._of_the_games_name(game, group) for group in groups]
        )

    def _candidate(
        self, variant: Variant, base: Variant, groups: Sequence[TableGroup], prior: float
    ) -> Candidate | None:
        readings = [self.reader(variant, group).best for group in groups]
        outcomes = tuple(reading.outcome if reading else () for reading in readings)
        if not any(outcomes):
            return None
        found = [self.evidence_for(variant, group) for group, outcome in zip(groups, outcomes, strict=True) if outcome]
        return Candidate(variant, base, prior + _over_all(found), outcomes)

    def _with_house_rules(self, plain: Candidate, groups: Sequence[TableGroup], prior: float) -> Iterator[Candidate]:
        """Yields the game with house rules that fit better. One rule can hide another, so they are sought twice."""
        candidate, rules = plain, HouseRules(plain.base.id)
        for _ in range(2):
            readers = [self.reader(candidate.variant, group) for group in groups]
            more = find_house_rules(candidate.variant, rules, readers, self.steps)
            if more is None:
                return
            cost = prior + evidence.HOUSE_RULE * len(more.changes)
            found = self._candidate(resolve(more.definition).variant, plain.base, groups, cost)
            if found is None or found.evidence <= candidate.evidence:
                return
            candidate, rules = found._replace(house_rules=more), more
            yield candidate


def _size(group: TableGroup) -> int:
    """Returns how many strips its tables have, or 0 if none of them may be a card."""
    return sum(len(table.strips) for table in group.tables) if group.strips else 0


def _over_all(by_group: Sequence[float]) -> float:
    """Returns the evidence of all groups. One that speaks against a game, as statistics do, counts only if all do."""
    return sum(max(each, 0) for each in by_group) + min(max(by_group, default=0), 0)


def _differ_in_one_card(first: Candidate, second: Candidate) -> bool:
    ours, theirs = (list(chain(*each.outcomes)) for each in (first, second))
    return len(ours) == len(theirs) and sum(card != other for card, other in zip(ours, theirs, strict=True)) == 1


def commonest_game() -> Variant:
    return catalog()[next(iter(commonest()))].variant


def _prior(game: Variant, named_in_titles: set[str]) -> float:
    place = commonest().get(game.id)
    prior = evidence.RARE_GAME if place is None else evidence.LESS_COMMON * place
    return prior + (evidence.NAMED_IN_A_TITLE if game.id in named_in_titles else 0)
