"""A game that was not named must be earned: no other with the same boxes may fit as well and give other results."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from scorepad.labels.categories import category_keys
from scorepad.rules.audit import Budget, audit
from scorepad.rules.cards import Scorecard
from scorepad.rules.standings import Result
from scorepad.rules.variant import Variant
from scorepad.sheets.auditing import CheckedCard
from scorepad.sheets.check.ledger import Alike, Ledger
from scorepad.sheets.labels.game_names import commonest, games_in_titles, names_another_game
from scorepad.sheets.notes import Note, doubt
from scorepad.variants.catalog import catalog

_CARDS_TRIED = 24
_MOST_TABLES = 20
_STEPS_PER_RIVAL = 20_000


class _Outcome(NamedTuple):
    faults: int
    totals: list[int]


def unearned_game(ledger: Ledger) -> Iterator[Note]:
    unproved = [alike for alike in ledger.alike if not alike.is_borne_out] if ledger.wording.named is None else []
    for alike in unproved[:_MOST_TABLES]:
        table, variant = alike.read.table, alike.read.vocabulary.variant
        if rival := next(_rivals(alike), None):
            detail = (
                f"The cards were read as {variant.name}, but fit {rival.name} as well, with another result. "
                "Name the game."
            )
            yield doubt("variant_assumed", detail, table.source, table.anchor)


def _rivals(alike: Alike) -> Iterator[Variant]:
    """Yields each game that the cards fit better, or as well where no name or rarity speaks against it."""
    table, vocabulary, _ = alike.read
    variant, titled = vocabulary.variant, games_in_titles([table])
    # Cards with faults, and those with the largest bonuses, are the likeliest to tell two games apart.
    cards = sorted(alike.cards, key=lambda card: (card.result.valid, -sum(card.result.totals.bonuses.values())))
    cards = cards[:_CARDS_TRIED]
    ours = _outcome(cards, [card.result for card in cards])
    for rival in (game.variant for game in catalog().values() if game.variant is not variant):
        rows = _same_rows(variant, rival)
        is_unlikely = rows is None or (
            (rival.id not in commonest() and rival.id not in titled)
            or names_another_game(set(table.labels), rival, vocabulary.wording)
            or (variant.id in titled and rival.id not in titled)
        )
        if rows is None or (is_unlikely and not ours.faults):
            continue
        budget = Budget(_STEPS_PER_RIVAL)
        theirs = _outcome(cards, [audit(rival, _as_a_card_of(rival, rows, card), budget) for card in cards])
        # A slip must stay a slip, so one fault less is no reason for an unlikely game.
        fits_better = theirs.faults < ours.faults - is_unlikely
        if fits_better or (theirs.faults == ours.faults and theirs.totals != ours.totals and not is_unlikely):
            yield rival


def _same_rows(variant: Variant, rival: Variant) -> Mapping[int, int] | None:
    """Returns the rival's row for each of the variant's, or None if their cards have other boxes."""
    if (len(variant.categories), len(variant.columns)) != (len(rival.categories), len(rival.columns)):
        return None
    theirs = dict(category_keys(rival))
    names = {name: theirs[key] for key, name in category_keys(variant) if key in theirs}
    rows = {row: rival.rows.get(names.get(name, name), -1) for name, row in variant.rows.items()}
    is_whole = sorted(rows.values()) == list(rival.rows.values()) and variant.dice == rival.dice
    return rows if is_whole else None


def _as_a_card_of(rival: Variant, rows: Mapping[int, int], card: CheckedCard) -> Scorecard:
    boxes = {rival.grid[box.column][rows[box.row]]: entry for box, entry in card.draft.entries.items()}
    return Scorecard(None, boxes, card.draft.counts if rival.extra_bonus else {})


def _outcome(cards: Sequence[CheckedCard], results: Sequence[Result]) -> _Outcome:
    """Returns the totals, and how many boxes and written totals are wrong."""
    faults = 0
    for card, result in zip(cards, results, strict=True):
        faults += sum(f.is_error and f.is_about_an_entry and f.code != "unreadable_cell" for f in result.findings)
        faults += card.written_total not in (None, result.totals.total)
    return _Outcome(faults, [result.totals.total for result in results])
