"""What each line was taken for must be earned: by its label, by the written totals, or by fitting nowhere better."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations

from scorepad.rules.bonuses import Threshold
from scorepad.sheets.check.ledger import Ledger, TablesReadAlike
from scorepad.sheets.fits import Fit
from scorepad.sheets.labels.vocabulary import boxes_in
from scorepad.sheets.notes import Note, doubt, label_doubt, line_read_as
from scorepad.sheets.shares import HALF

_CARDS_LOOKED_AT = 60
_MOST_TABLES = 500
_MOST_EXCHANGED = 30
_MOST_WORDS = 8  # in a label; more make a sentence


def unearned_labels(ledger: Ledger) -> Iterator[Note]:
    unproved = [alike for alike in ledger.alike if not alike.is_borne_out]
    for alike in unproved[:_MOST_TABLES]:
        yield from _Boxes(alike).doubts()
    if len(unproved) > _MOST_TABLES:
        table = unproved[_MOST_TABLES].read.table
        detail = "The files have so many tables with different labels that not all were checked. Label them alike."
        yield doubt("search_cut_short", detail, table.source, table.anchor, reason="many_tables")


class _Boxes:
    """The lines that were read as boxes. The dicts are by line."""

    def __init__(self, alike: TablesReadAlike) -> None:
        self._table, self._vocabulary, meanings = alike.read
        self._variant, self._cards = self._vocabulary.variant, alike.cards[:_CARDS_LOOKED_AT]
        self._rows = {line: self._variant.rows[name] for line, name in boxes_in(meanings).items()}
        by_words = self._vocabulary.interpret(self._table.labels)
        self._assumed = [line for line in self._rows if by_words[line] != meanings[line]]
        self._by_words = {line: self._variant.rows[name] for line, name in boxes_in(by_words).items()}
        self._texts = {
            line: [cell.text for card in self._cards for cell in card.written.cells(card.written.table.lines[line])]
            for line in (self._rows if self._assumed else ())
        }
        self._known_fits: dict[tuple[int, int], Counter[Fit]] = {}

    def doubts(self) -> Iterator[Note]:
        scores = sum(self._fits(line, self._rows[line])[Fit.SCORE] for line in self._texts)
        if len(self._assumed) > HALF * len(self._rows) > scores:
            yield self._doubt(self._assumed[0], "few_scores", "Too few scores bear that out.")
        for line in self._assumed:
            by_word = self._by_words.get(line)
            if len(self._table.labels[line].split()) > _MOST_WORDS:
                yield self._doubt(line, "sentence", "But it is a sentence, and no label.")
            elif by_word is not None and self._slips(line, by_word) <= self._fits(line, by_word)[Fit.SCORE]:
                other = self._variant.categories[by_word]
                yield self._doubt(line, "other_word", f"But the word means {other.name}.", other.id)
            elif self._slips(line, self._rows[line]) > max(1, self._fits(line, self._rows[line])[Fit.SCORE]):
                yield self._doubt(line, "impossible_scores", "Most of its numbers cannot stand there.")
        for first, second in combinations(self._assumed[:_MOST_EXCHANGED], 2):
            if self._fit_as_well_exchanged(first, second):
                other = self._variant.categories[self._rows[second]]
                yield self._doubt(
                    first, "close_second", f"It could as well be {other.name}, with another result.", other.id
                )
                break

    def _fit_as_well_exchanged(self, first: int, second: int) -> bool:
        """Tells whether two lines have fewer slips in each other's box, or as few and then the order of the card."""
        upper, lower = self._rows[first], self._rows[second]
        as_read = self._slips(first, upper) + self._slips(second, lower)
        if not as_read and upper < lower:
            return False
        exchanged = self._slips(first, lower) + self._slips(second, upper)
        changes_a_total = self._role(upper) != self._role(lower) and self._texts[first] != self._texts[second]
        is_in_order = lower < upper and self._table.in_card_order
        return exchanged < as_read or (exchanged == as_read and is_in_order and changes_a_total)

    def _role(self, row: int) -> object:
        """Returns something that is the same for two boxes whose points count alike."""
        variant, category = self._variant, self._variant.categories[row]
        readers = [bonus for bonus in variant.bonuses if row in bonus.reads(variant.layout)]
        awards = [award for award in variant.awards if category.id in award.categories]
        return row if any(not isinstance(each, Threshold) for each in readers) else (readers, awards, category.counted)

    def _fits(self, line: int, row: int) -> Counter[Fit]:
        if (line, row) not in self._known_fits:
            self._known_fits[line, row] = Counter(self._vocabulary.fits.of(self._texts[line], row))
        return self._known_fits[line, row]

    def _slips(self, line: int, row: int) -> int:
        fits = self._fits(line, row)
        return fits[Fit.SLIP] + fits[Fit.TOO_HIGH]

    def _doubt(self, line: int, reason: str, why: str, other_box: str | None = None) -> Note:
        label, category = self._table.lines[line].label, self._variant.categories[self._rows[line]]
        detail = line_read_as(label, category.name, why)
        note = label_doubt("label_assumed", detail, self._table.source, label, reason=reason, other_box=other_box)
        return note._replace(category=category.id)
