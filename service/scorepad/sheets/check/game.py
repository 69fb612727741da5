"""A game that was not named must be earned: no other with the same lines may fit as well and give other results."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from scorepad.labels.categories import category_keys
from scorepad.rules.audit import Budget
from scorepad.rules.variant import Variant
from scorepad.sheets.auditing import Budgets, CheckedCard, check_drafts
from scorepad.sheets.cards.drafts import Draft
from scorepad.sheets.check.ledger import Ledger, TablesReadAlike
from scorepad.sheets.labels.game_names import commonest, games_in_titles, names_another_game
from scorepad.sheets.labels.spellings import Meaning
from scorepad.sheets.labels.vocabulary import Meanings
from scorepad.sheets.notes import Note, doubt
from scorepad.sheets.shares import QUARTER, share
from scorepad.sheets.sums import SumLines
from scorepad.variants.catalog import catalog

_CARDS_TRIED = 24
_MOST_TABLES = 20
_MOST_LINES = 200
_STEPS_PER_RIVAL = 20_000


class _Outcome(NamedTuple):
    faults: int
    totals: list[int]

    @classmethod
    def of(cls, cards: Sequence[CheckedCard]) -> "_Outcome":
        faults = sum(finding.is_error for card in cards for finding in card.result.findings)
        return cls(faults, [card.result.totals.total for card in cards])


def unearned_game(ledger: Ledger) -> Iterator[Note]:
    unproved = [alike for alike in ledger.alike if not alike.is_borne_out] if ledger.wording.named is None else []
    for alike in unproved[:_MOST_TABLES]:
        table, variant = alike.read.table, alike.read.vocabulary.variant
        if len(table.lines) <= _MOST_LINES and (rival := next(_rivals(alike), None)):
            detail = (
                f"The cards were read as {variant.name}, but fit {rival.name} as well, with another result. "
                "Name the game."
            )
            yield doubt(
                "variant_assumed", detail, table.source, table.anchor, reason="close_second", other_variant=rival.id
            )


def _rivals(alike: TablesReadAlike) -> Iterator[Variant]:
    """Yields each game that the cards fit better, or as well where no name or rarity speaks against it."""
    table, vocabulary, meanings = alike.read
    variant, titled = vocabulary.variant, games_in_titles([table])
    # Cards with faults, and those with the largest bonuses, are the likeliest to tell two games apart.
    cards = sorted(alike.cards, key=lambda card: (card.result.valid, -sum(card.result.totals.bonuses.values())))
    cards = cards[:_CARDS_TRIED]
    ours = _Outcome.of(cards)
    for rival in (game.variant for game in catalog().values() if game.variant is not variant):
        if (in_the_rival := _translated(meanings, variant, rival)) is None:
            continue
        is_unlikely = (
            (rival.id not in commonest() and rival.id not in titled and not _look_forced(cards, rival))
            or names_another_game(table.labels, rival, vocabulary.wording)
            or (variant.id in titled and rival.id not in titled)
        )
        if is_unlikely and not ours.faults:
            continue
        drafts = [Draft(rival, card.written, in_the_rival, {}) for card in cards]
        budgets = Budgets(audit=Budget(_STEPS_PER_RIVAL), slips=Budget(0))
        theirs = _Outcome.of(check_drafts(drafts, SumLines(rival, table.labels, in_the_rival), budgets)[0])
        # A slip must stay a slip, so one fault less is no reason for an unlikely game.
        fits_better = ours.faults - theirs.faults > (1 if is_unlikely else 0)
        if fits_better or (theirs.faults == ours.faults and theirs.totals != ours.totals and not is_unlikely):
            yield rival


def _look_forced(cards: Sequence[CheckedCard], rival: Variant) -> bool:
    """Tells whether the rival's order of boxes is forced, and the cards have as many zeros as such play leaves."""
    entries = [entry for card in cards for entry in card.draft.entries.values()]
    return not rival.has_free_columns and share(entries, lambda entry: entry.points == 0) >= QUARTER


def _translated(meanings: Meanings, variant: Variant, rival: Variant) -> Meanings | None:
    """Returns what each line is in the rival game, or None if that has other boxes, or lacks one of the sums."""
    if (variant.dice, len(variant.categories), variant.suffixes) != (rival.dice, len(rival.categories), rival.suffixes):
        return None
    theirs = dict(category_keys(rival))
    names = {name: theirs[key] for key, name in category_keys(variant) if key in theirs}
    if {names.get(name, name) for name in variant.rows} != rival.rows.keys():
        return None
    if variant.extra_bonus and rival.extra_bonus:
        names[variant.extra_bonus.id] = rival.extra_bonus.id
    renamed: list[Meaning | None] = [each and each._replace(id=names.get(each.id, each.id)) for each in meanings]
    known = {"", *rival.rows, *rival.layout.sections, *rival.layout.bonuses, *rival.sum_ids}
    return renamed if all(each.id in known for each in renamed if each) else None
