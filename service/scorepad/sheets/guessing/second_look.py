"""Once the cards are checked: whether other rules explain the ones with faults."""

from collections.abc import Collection, Iterator

from scorepad.rules.variant import Variant
from scorepad.sheets.auditing import CheckedCards
from scorepad.sheets.grid import Cell, Source
from scorepad.sheets.guessing.notes import better_variant
from scorepad.sheets.guessing.ranking import Candidate, Guesser
from scorepad.sheets.notes import Note
from scorepad.sheets.readings import evidence
from scorepad.sheets.readings.samples import TableGroup
from scorepad.sheets.tables import Table

Doubted = Collection[tuple[Source, Cell | None]]


def around_faults(group: TableGroup, checked: CheckedCards) -> TableGroup:
    """Returns the same tables. Where several cards have faults, the sample takes some of them in."""
    cards = (card for table in group.tables for card in checked.get(table, ()))
    faulty = [card.written for card in cards if not card.result.valid]
    strips = [(card.table, part.strip) for card in faulty for part in card.parts]
    return TableGroup(group.tables, strips) if len(faulty) > 1 and not group.is_sampled_whole else group


def better_variants(
    guesser: Guesser, variant: Variant, group: TableGroup, checked: CheckedCards, doubted: Doubted
) -> Iterator[Note]:
    """Yields a note for each table with faults or doubts, or left out, that other rules explain far better.

    House rules must hold for all tables of the group, and another game only for the troubled ones.
    """
    troubled = [table for table in group.tables if _is_troubled(table, checked, doubted)]
    if not troubled or guesser.steps.used_up:
        return
    faulty = sum(not card.result.valid for table in troubled for card in checked.get(table, ()))
    better = None
    if faulty > 1 or troubled == group.tables:
        better = _better(guesser, variant, group, house_rules=True)
    if better is None and troubled != group.tables:
        better = _better(guesser, variant, TableGroup(troubled), house_rules=False)
    if better:
        is_a_doubt = guesser.wording.named is None or faulty > 1
        yield from (better_variant(better, table, is_a_doubt or table not in checked) for table in troubled)


def _is_troubled(table: Table, checked: CheckedCards, doubted: Doubted) -> bool:
    if table not in checked or not all(card.result.valid for card in checked[table]):
        return True
    return bool(doubted) and any((table.source, line.label) in doubted for line in table.lines)


def _better(guesser: Guesser, variant: Variant, group: TableGroup, house_rules: bool) -> Candidate | None:
    for candidate in guesser.ranked([group]):
        if candidate.variant is variant:
            break
        is_far_better = guesser.gain(candidate, variant, group) >= evidence.FAR_BETTER
        if is_far_better and candidate.evidence > 0 and (house_rules or not candidate.house_rules):
            return candidate
    return None
