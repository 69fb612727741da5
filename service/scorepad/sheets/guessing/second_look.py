"""Once the cards are checked: whether other rules explain the ones with faults."""

from collections import Counter
from collections.abc import Iterator, Sequence

from scorepad.sheets.games import SheetGame
from scorepad.sheets.guessing.ranking import Candidate, Guesser
from scorepad.sheets.guessing.verdicts import better_variant
from scorepad.sheets.notes import Note, doubt
from scorepad.sheets.readings import evidence
from scorepad.sheets.readings.samples import Pool
from scorepad.sheets.results import Results
from scorepad.sheets.tables import Table

_ALL_OVER_A_CARD = 3


def around_faults(pool: Pool, results: Results) -> Pool:
    """The same tables. Where several cards have faults, the sample takes some of them in."""
    cards = (card for table in pool.tables for card in results.checked.get(table, ()))
    faulty = [card.written for card in cards if not card.result.valid]
    strips = [(card.table, part.strip) for card in faulty for part in card.parts]
    return Pool(pool.tables, strips) if len(faulty) > 1 and not pool.is_sampled_whole else pool


def better_variants(guesser: Guesser, pool: Pool, results: Results, is_guessed: bool) -> Iterator[Note]:
    """For the tables with faults or doubts, and for those that were left out.

    House rules must hold for all tables of the pool, and another game only for the troubled ones.
    """
    troubled = _troubled_tables(pool, results)
    if troubled and guesser.steps.used_up:
        detail = "This table was left out, and the file is too large to try other games on it."
        left_out = [table for table in troubled if table not in results.checked and pool.strips]
        yield from (doubt("search_cut_short", detail, table.source, table.anchor) for table in left_out)
    elif troubled:
        are_all = len(troubled) == len(pool.tables)
        better = (
            _better(guesser, pool, results, house_rules=True) if are_all or _has_several_faults(pool, results) else None
        )
        if better is None and not are_all:
            better = _better(guesser, Pool(troubled), results, house_rules=False)
        for table in troubled if better else ():
            assert better
            yield better_variant(better, table, is_a_doubt=is_guessed or table not in results.checked)


def _troubled_tables(pool: Pool, results: Results) -> list[Table]:
    doubted = results.doubted

    def is_troubled(table: Table) -> bool:
        if table not in results.checked or not all(card.result.valid for card in results.checked[table]):
            return True
        return bool(doubted) and any((table.source, line.label) in doubted for line in table.lines)

    return list(filter(is_troubled, pool.tables))


def _has_several_faults(pool: Pool, results: Results) -> bool:
    return sum(not card.result.valid for table in pool.tables for card in results.checked.get(table, ())) > 1


def _better(guesser: Guesser, pool: Pool, results: Results, house_rules: bool) -> Candidate | None:
    for candidate in guesser.ranked([pool]):
        if candidate.variant is results.variant:
            break
        is_far_better = guesser.gain(candidate, results.variant, pool) >= evidence.FAR_BETTER
        if is_far_better and candidate.evidence > 0 and (house_rules or not candidate.house_rules):
            return candidate
    return None


def share_a_fault(games: Sequence[SheetGame]) -> bool:
    """Slips fall anywhere. Those that fall on one line, or all over a card, are a sign of other rules."""
    results = [card.result for game in games for card in game.cards]
    errors = [[finding for finding in result.findings if finding.is_error] for result in results]
    lines: Counter[object] = Counter()
    for of_a_card in errors:
        lines.update({error.box.row if error.box else error.sum for error in of_a_card})
    all_over = sum(sum(finding.box is not None for finding in card) >= _ALL_OVER_A_CARD for card in errors)
    lacks_a_line = any(finding.code == "missing_category" for finding in errors[0])
    return lacks_a_line or max([2 * all_over, *lines.values()]) >= max(2, len(errors) / 3)
