"""A written total that is not the card's: on one card it is a slip, but on most cards it puts the rules in doubt."""

from collections import Counter
from collections.abc import Iterator

from scorepad.english import quote
from scorepad.rules.findings import Finding
from scorepad.sheets.cells import read_sum
from scorepad.sheets.check.ledger import Ledger, TablesReadAlike
from scorepad.sheets.grid import Cell, Source
from scorepad.sheets.notes import Note, doubt
from scorepad.sheets.shares import HALF, QUARTER, THIRD

LEAST_TOTAL = 20  # a smaller number beside a name is a rank, a fee or a count of wins

_A_BONUS = 50
_SHARED_FAULTS = {"line_missing": "The cards lack a line", "shared_fault": "Many cards have a fault in the same line"}


def is_near(written: int, total: int) -> bool:
    """Tells whether a number could be this total with a slip, or with a bonus forgotten."""
    return written >= LEAST_TOTAL and abs(written - total) <= max(_A_BONUS, QUARTER * total)


def total_differs(source: Source, cell: Cell, player: str | None, total: int) -> Note:
    card = f"the card of {quote(player)}" if player else "the card"
    detail = (
        f"{cell.text} seems to be a total, but {card} comes to {total}. "
        "Correct the one that is wrong, or say to pass this over."
    )
    finding = Finding("total_differs", detail, written=read_sum(cell.text), expected=total).with_facts(
        player=player or None
    )
    return Note(finding, source, cell, doubt=True)


def shared_faults(ledger: Ledger) -> Iterator[Note]:
    """Yields a doubt where many cards have a fault in the same line, since slips fall anywhere."""
    is_named = ledger.wording.named is not None
    for alike in ledger.alike:
        if found := _shared_fault(alike, is_named):
            game = alike.read.vocabulary.variant.name
            detail = (
                f"{_SHARED_FAULTS[found]}, so the rules may not be those of {game}. Name the game, or its house rules."
            )
            code = "rules_in_doubt" if is_named else "variant_assumed"
            yield doubt(code, detail, alike.read.table.source, alike.read.table.anchor, reason=found)


def _shared_fault(alike: TablesReadAlike, is_named: bool) -> str | None:
    errors = [[finding for finding in card.result.findings if finding.is_error] for card in alike.cards]
    if all(any(error.code == "missing_category" for error in card) for card in errors):
        return "line_missing"
    lines = Counter(line for card in errors for line in {error.box.row if error.box else error.sum for error in card})
    most = max(lines.values(), default=0)
    is_shared = most > HALF * len(errors) if is_named else most >= THIRD * len(errors)
    return "shared_fault" if most > 1 and is_shared else None
