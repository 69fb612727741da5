"""Giving each card on a photo a cell for its name, even where the picture shows none."""

from collections.abc import Collection, Iterator, Sequence

from scorepad.sheets.cards.written import WrittenCard
from scorepad.sheets.games import SheetGame
from scorepad.sheets.grid import Cell, Source
from scorepad.sheets.notes import Note, label_doubt


def with_places_for_names(notes: Sequence[Note], games: Sequence[SheetGame], photos: Collection[Source]) -> list[Note]:
    """Returns the notes with one for each nameless card on a photo, at the blank cell where a correction names it.

    It is a doubt only where the check has one, which it replaces: that may point at the card's first score.
    """
    kept = list(notes)
    for source, card in _nameless(games, photos):
        if cell := _cell_for_a_name(card):
            place = "player_assumed", source, card.anchor
            own = [note for note in kept if (note.finding.code, note.source, note.cell) == place]
            detail = "This card has no name that can be read. To give it one, correct this cell."
            note = label_doubt("player_assumed", detail, source, cell, reason="no_name")
            replaced = [each for each in own if each.finding.facts.get("reason") == "no_name"]
            kept = [*(each for each in kept if each not in replaced), note._replace(doubt=bool(replaced))]
    return kept


def _nameless(games: Sequence[SheetGame], photos: Collection[Source]) -> Iterator[tuple[Source, WrittenCard]]:
    for game in (game for game in games if game.source in photos):
        yield from ((game.source, card.written) for card in game.cards if card.written.player is None)


def _cell_for_a_name(card: WrittenCard) -> Cell | None:
    """Returns None where something else heads the card, as "Game 1" does."""
    table, anchor = card.table, card.anchor
    if table.layout == "pad" and not table.heads and anchor.row > 0:
        return Cell("", anchor.row - 1, anchor.column)
    return anchor if table.heads and not anchor.text else None
