"""Putting a doubt among the findings of each card whose writing is unsure."""

from collections.abc import Iterator

from scorepad.english import listed, quote
from scorepad.rules.findings import Finding
from scorepad.sheets.auditing import CheckedCard
from scorepad.sheets.cards.drafts import Located
from scorepad.sheets.games import SheetGame
from scorepad.sheets.grid import Cell
from scorepad.sheets.writing.choosing import Chosen, ChosenCells
from scorepad.sheets.writing.fields import ScoreField, SumField


def with_doubts(game: SheetGame, choices: ChosenCells) -> SheetGame:
    """Returns the game with `unsure_writing` on its cards. These come first, since a fault may follow from one."""
    cards = []
    for card in game.cards:
        doubts = list(_doubts_on(card, choices))
        findings = [*(doubt.finding for doubt in doubts), *card.result.findings]
        cells = [*(doubt.cell for doubt in doubts), *card.cells]
        cards.append(card._replace(result=card.result._replace(findings=findings), cells=cells))
    return game._replace(cards=cards, standings=game.standings._replace(results=[card.result for card in cards]))


def _doubts_on(card: CheckedCard, choices: ChosenCells) -> Iterator[Located]:
    table = card.written.table
    for line in table.lines:
        for cell in card.written.cells(line):
            chosen = choices.get((table.source, cell.place))
            if chosen and chosen.candidates:
                yield Located(_unsure_writing(card, chosen, line.label), cell)


def _unsure_writing(card: CheckedCard, chosen: Chosen, label: Cell) -> Finding:
    field, variant = chosen.field, card.draft.variant
    taken, *others = ("a blank" if value is None else str(value) for value in chosen.candidates)
    name = quote(label.text) if label.text else "this cell"
    doubt = f"may be {listed(others, 'or')}" if others else "is unclear"
    detail = f"The writing in {name} was read as {taken}, but {doubt}. Look at the card, and say what stands there."
    finding = Finding("unsure_writing", detail, written=chosen.candidates[0])
    finding = finding.with_facts(candidates=chosen.candidates)
    if isinstance(field, ScoreField):
        return finding._replace(path=("boxes", field.box.id), box=field.box)
    if isinstance(field, SumField):
        return finding._replace(path=("claimed", field.id))
    assert variant.extra_bonus
    return finding._replace(path=("bonus_counts", variant.extra_bonus.id + variant.suffixes[field.column]))
