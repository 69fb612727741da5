"""A game must not drop out of the season over a blank, count with zeros that mean a blank, or split over a slip."""

from collections.abc import Iterator
from itertools import pairwise

from scorepad.english import quote
from scorepad.labels.names import identity
from scorepad.rules.box_scores import box_scores
from scorepad.rules.parts import Box
from scorepad.sheets.auditing import CheckedCard
from scorepad.sheets.check.ledger import Ledger
from scorepad.sheets.games import SheetGame
from scorepad.sheets.labels.vocabulary import boxes_in
from scorepad.sheets.notes import Note, doubt
from scorepad.sheets.shares import HALF, QUARTER


def unfinished_cards(ledger: Ledger) -> Iterator[Note]:
    told = ledger.wording.told
    latest = {game.source: game for game in ledger.games}
    lines = {read.table: set(boxes_in(read.meanings).values()) for read in ledger.tables}
    for game in ledger.games:
        if any(card.result.card.win for card in game.cards):
            continue
        still_open = [_open_boxes(card, lines[card.written.table]) for card in game.cards]
        if any(still_open) and _seems_over(game, still_open, is_latest=latest[game.source] is game):
            for card, boxes in zip(game.cards, still_open, strict=True):
                cells = {box: card.draft.cell_at(("boxes", box.id)) for box in boxes}
                unsaved = card.written.table.unsaved  # such a cell has a doubt of its own
                unsettled = [
                    box
                    for box, cell in cells.items()
                    if (game.source, cell.place) not in ledger.corrected and cell.place not in unsaved
                ]
                if unsettled:
                    detail = (
                        f"{card.draft.scorecard().name_of(unsettled[0])} is open, so this game does not count in the "
                        "season. If it was crossed out, correct it to 0, or say that blanks are zeros."
                    )
                    note = doubt("unfinished_card", detail, game.source, cells[unsettled[0]], reason="open_box")
                    yield note._replace(category=unsettled[0].id)
        for card in game.cards if not told.blanks_are_zero else ():
            if _is_mostly_crossed_out(card):
                detail = (
                    "Most of this card was read as crossed out, but the boxes may still be open. If so, leave them "
                    "blank. If not, say that blanks are zeros."
                )
                yield doubt("unfinished_card", detail, game.source, card.written.anchor, reason="crossed_out")


def doubtful_games(ledger: Ledger) -> Iterator[Note]:
    """Yields a doubt where a name that came again parted two games, but may stand for another that was left out."""
    tabs = {tab.source: tab for tab in ledger.tabs}
    inferred = [game for game in ledger.games if game.is_inferred]
    for before, game in pairwise(inferred):
        again = game.cards[0].written
        if before.source != game.source or before.cards[0].written.occasion != again.occasion:
            continue
        is_filled_in = not tabs[game.source].text_at(again.anchor.row, again.anchor.column)
        leaves_one_alone = (len(before.cards) == 1) != (len(game.cards) == 1)
        is_confirmed = (game.source, again.anchor.place) in ledger.corrected
        if not is_confirmed and (leaves_one_alone or (is_filled_in and len(game.cards) > 1)):
            detail = (
                f"{quote(again.player or '')} has a second card here, so it was taken for the start of another game. "
                "Correct the name if it is somebody else's, or else confirm it as a correction."
            )
            yield doubt("game_assumed", detail, game.source, again.anchor, reason="second_card", player=again.player)


def stray_cards(ledger: Ledger) -> Iterator[Note]:
    """Yields a doubt for a card that is a game by itself, next to a game of its table that lacks its player."""
    for number, game in enumerate(ledger.games):
        card, *others = (each.written for each in game.cards)
        if others or game.is_inferred or card.player is None or (game.source, card.anchor.place) in ledger.corrected:
            continue
        for beside in ledger.games[max(number - 1, 0) : number + 2]:
            players = {identity(each.written.player or "") for each in beside.cards}
            if (
                len(players) > 1
                and beside.cards[0].written.table is card.table
                and identity(card.player) not in players
            ):
                detail = (
                    f"{quote(card.player)} plays alone here, and is missing from {quote(beside.name)}. "
                    "If that is their game, correct its number or date. If not, confirm the name as a correction."
                )
                yield doubt("game_assumed", detail, game.source, card.anchor, reason="plays_alone", player=card.player)
                break


def _open_boxes(card: CheckedCard, with_a_line: set[str]) -> list[Box]:
    """Returns the boxes that are blank, or that lack the row which other cards of a long table have."""
    draft = card.draft
    if card.result.card.complete:
        return []
    boxes = (box for box in draft.variant.boxes.values() if box.category.id in with_a_line)
    return [box for box in boxes if box not in draft.entries and not (box in draft.unread and box in draft.box_cells)]


def _seems_over(game: SheetGame, still_open: list[list[Box]], is_latest: bool) -> bool:
    """Tells whether a card is complete, or all are nearly so and their blanks look like the players' way to write 0."""
    if not all(still_open):
        return True
    scores, most = box_scores(game.variant), max(map(len, still_open))
    if most > QUARTER * len(game.variant.boxes) + 1 or any(
        0 not in scores[b.column][b.row] for boxes in still_open for b in boxes
    ):
        return False
    has_zeros = any(entry.points == 0 for card in game.cards for entry in card.draft.entries.values())
    return not has_zeros or not is_latest or len(game.cards) == most == 1


def _is_mostly_crossed_out(card: CheckedCard) -> bool:
    """Tells whether it has hardly anything but dashes, or mostly zeros, some of them where no roll gives 0."""
    draft = card.draft
    zeros = [box for box, entry in draft.entries.items() if entry.points == 0 and entry.dice is None]
    if len(zeros) <= HALF * len(draft.variant.boxes) or (card.has_the_right_total and card.result.valid):
        return False
    dashes = sum(not draft.cell_at(("boxes", box.id)).text[:1].isdigit() for box in zeros)
    has_impossible_zeros = any(finding.is_error and finding.box in zeros for finding in card.result.findings)
    return has_impossible_zeros or dashes >= (1 - QUARTER) * len(draft.variant.boxes)
