"""Choosing the reading of one group of tables as one game."""

from scorepad.rules.lazy import lazy
from scorepad.sheets.cards.assembly import Cards, find_cards
from scorepad.sheets.cards.written import WrittenCard
from scorepad.sheets.labels.vocabulary import Meanings, Vocabulary, boxes_in
from scorepad.sheets.readings import evidence
from scorepad.sheets.readings.other_lines import SOME_SUM, TOTAL
from scorepad.sheets.readings.proposals import Proposal, Proposer
from scorepad.sheets.readings.reading import TableReading, could_matter
from scorepad.sheets.readings.samples import TableGroup
from scorepad.sheets.readings.weighing import Weigher
from scorepad.sheets.shares import HALF

_MOST_CARDS = 60


class Reader:
    """Reads one group of tables as one game. `first` proposes from all strips of the group's sample.

    `prospects` is the evidence of the boxes alone, before it is known which strips are cards.
    """

    def __init__(self, vocabulary: Vocabulary, group: TableGroup, first: Proposer) -> None:
        self.vocabulary, self.group, self._first, self._steps = vocabulary, group, first, first.steps
        self.prospects = first.proposals[0].evidence

    @lazy
    def best(self) -> TableReading | None:
        """None if the tables hold no cards of this game."""
        meanings = self._first.meanings(self._first.proposals[0])
        found = [find_cards(table, self.vocabulary, meanings) for table in self.group.sample]
        cards = [card for each in found for card in each.cards][:_MOST_CARDS]
        whole = list(filter(self._has_all_columns, cards))
        cards = whole if len(whole) > HALF * len(cards) else cards  # the sample may have cut some short
        sound = [card for card in cards if not card.is_wrecked]
        cards = sound if len(sound) >= HALF * len(cards) else cards
        proposer = self._proposer_for(cards)
        weigher = Weigher(self.vocabulary, self.group, proposer, cards, self._steps)

        reach = evidence.CLOSE - evidence.UNEXPLAINED_LINE + evidence.RIGHT_SUM * len(cards)
        weighed: list[tuple[TableReading, Proposal]] = []
        for proposal in proposer.proposals:
            is_in_reach = proposal.evidence > proposer.proposals[0].evidence - reach and not self._steps.used_up
            if is_in_reach or all(earlier.moves_for_one_card for _, earlier in weighed):
                weighed += [(reading, proposal) for reading in weigher.readings(proposal)]
        weighed.sort(key=lambda pair: (pair[1].moves_for_one_card, -pair[0].evidence))
        best, *others = (reading for reading, _ in weighed)
        if not self._is_a_scoresheet(best):
            return None
        close = (other for other in others if other.evidence > best.evidence - evidence.CLOSE)
        return best._replace(
            evidence=best.evidence + self._of_columns(found, cards),
            rival=next((other.meanings for other in close if could_matter(best.outcome, other.outcome)), None),
            cut_short=proposer.cut_short or (self._steps.used_up and bool(best.assumed)),
        )

    @lazy
    def taken(self) -> TableReading | None:
        """The best reading. With no steps left, a first proposal that leaves no line to explain is not weighed."""
        proposal = self._first.proposals[0]
        meanings = self._first.meanings(proposal)
        if not self._first.cut_short or None in meanings or SOME_SUM in meanings:
            return self.best
        assumed = frozenset(line for line in proposal.assumed if meanings[line] != self._first.by_words[line])
        reading = TableReading(meanings, proposal.evidence, (), assumed, frozenset(), has_total=False, cut_short=True)
        return reading if self._is_a_scoresheet(reading) else None

    @lazy
    def meanings(self) -> Meanings:
        """Those of the reading that is taken. The words alone decide the lines that were not weighed."""
        weighed = self.taken.meanings if self.taken else []
        by_words = self.vocabulary.interpret(self.group.tables[0].labels[len(weighed) :])
        return [*weighed, *(TOTAL if meaning == SOME_SUM else meaning for meaning in by_words)]

    def _proposer_for(self, cards: list[WrittenCard]) -> Proposer:
        """Returns a proposer that looks at these cards alone, and not at the strips that turned out to be none."""
        parts = [(card.table, part) for card in cards for part in card.parts if not part.adds_up]
        has_spills = any(part.spill for _, part in parts)
        if [(table, part.strip) for table, part in parts] == self.group.strips and not has_spills:
            return self._first
        lines = range(len(self.group.labels))
        texts = [[part.cell(table.lines[line]).text for table, part in parts] for line in lines]
        return Proposer(self.vocabulary, self.group, texts, self._steps)

    def _is_a_scoresheet(self, reading: TableReading) -> bool:
        """Tells whether it has lines for half the categories, by their words or else by enough evidence."""
        boxes, fewest = boxes_in(reading.meanings), self.vocabulary.fewest_categories
        named = {name for line, name in boxes.items() if line not in reading.assumed}
        has_words = any(self.vocabulary.candidates(self.group.labels[line]) for line in boxes)
        if len(named) >= fewest and has_words:
            return True
        return len(set(boxes.values())) >= fewest and reading.evidence >= evidence.WITHOUT_KNOWN_WORDS

    def _has_all_columns(self, card: WrittenCard) -> bool:
        return card.parts[0].column is None or len(card.parts) >= len(self.vocabulary.variant.columns)

    def _of_columns(self, found: list[Cards], cards: list[WrittenCard]) -> float:
        variant = self.vocabulary.variant
        if lacking := sum(not self._has_all_columns(card) for card in cards):
            return evidence.MISSING_CATEGORY * len(variant.categories) * lacking
        if any(each.grouping.by_position for each in found):
            return 0.0 if variant.has_alike_columns else evidence.COLUMNS_BY_POSITION
        return evidence.NAMED_COLUMNS if any(each.grouping.headings for each in found) else 0.0
