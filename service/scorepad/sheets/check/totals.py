"""Every written total is compared, wherever it stands, and most cards must not miss theirs in the same way."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from scorepad.english import quote
from scorepad.labels.names import identity
from scorepad.rules.findings import Finding
from scorepad.rules.lazy import lazy
from scorepad.sheets.auditing import CheckedCard
from scorepad.sheets.cells import is_wording, read_sum
from scorepad.sheets.check.ledger import Alike, Ledger
from scorepad.sheets.grid import Cell, Source, Tab
from scorepad.sheets.labels.wording import LEFT_OUT
from scorepad.sheets.notes import Note, doubt

_LEAST_TOTAL = 20  # a smaller number beside a name is a rank, a fee or a count of wins
_NEAR_POINTS, _NEAR_SHARE = 50, 0.25  # what a forgotten bonus may come to
_ANYONE = ""


def is_near(written: int, total: int) -> bool:
    return written >= _LEAST_TOTAL and abs(written - total) <= max(_NEAR_POINTS, _NEAR_SHARE * total)


def total_differs(source: Source, cell: Cell, player: str | None, total: int) -> Note:
    card = f"the card of {quote(player)}" if player else "the card"
    detail = (
        f"{cell.text} seems to be a total, but {card} comes to {total}. "
        "Correct the one that is wrong, or say to pass this over."
    )
    finding = Finding("total_differs", detail, written=read_sum(cell.text), expected=total)
    return Note(finding, source, cell, doubt=True)


class _Player:
    def __init__(self, cards: Sequence[CheckedCard]) -> None:
        self.name = cards[0].written.player
        self.totals = [card.result.totals.total for card in cards]
        self.is_faulted = not all(card.result.valid for card in cards)
        self.has_own_totals = all(card.has_the_right_total for card in cards)
        self._cards = cards

    @lazy
    def figures(self) -> set[int]:
        """What a table of results may show: any sum of a card, and the totals added up, by tab too, or averaged."""
        by_tab = Counter[Source]()
        for card in self._cards:
            by_tab[card.written.table.source] += card.result.totals.total
        mean = sum(self.totals) // len(self.totals)
        sums = {value for card in self._cards for value in card.result.totals.by_id().values()}
        return {*sums, *accumulate(self.totals), *by_tab.values(), mean, mean + 1}

    def nearest(self, written: int) -> int:
        return min([*self.totals[:_MOST_COMPARED], sum(self.totals)], key=lambda total: abs(total - written))


_MOST_COMPARED = 200


class _Claim(NamedTuple):
    cell: Cell
    number: int
    player: _Player
    heading: str  # of its column, or of its row


def differing_totals(ledger: Ledger) -> Iterator[Note]:
    """Yields a doubt for each total that stands apart from its card, by a player's name, and is not theirs."""
    tabs = [
        tab for tab in ledger.tabs if any((read_sum(c.text) or 0) >= _LEAST_TOTAL for c in ledger.unused[tab.source])
    ]
    cards: dict[str, list[CheckedCard]] = defaultdict(list)
    for card in (card for game in ledger.games for card in game.cards) if tabs else ():
        for name in {identity(card.written.player or ""), identity(card.written.name_as_written or ""), _ANYONE}:
            cards[name].append(card)
    players = {name: _Player(own) for name, own in cards.items()}
    for tab in tabs if players else ():
        for claims in _claims(ledger, tab, players):
            judged = [claim for claim in claims if not claim.player.is_faulted]
            wrong = [claim for claim in judged if claim.number not in claim.player.figures]
            are_totals = 2 * len(wrong) <= len(judged)
            for cell, number, player, heading in wrong:
                may_be_one = ledger.wording.is_sum(heading) or not player.has_own_totals
                if are_totals or (may_be_one and is_near(number, player.nearest(number))):
                    whose = None if player is players[_ANYONE] else player.name
                    yield total_differs(tab.source, cell, whose, player.nearest(number))


def _claims(ledger: Ledger, tab: Tab, players: dict[str, _Player]) -> list[list[_Claim]]:
    """Returns the numbers that follow a name in their row, or stand under one, by the column or row that they share."""
    wording, used = ledger.wording, ledger.used[tab.source]
    numbers = {(c.row, c.column): n for c in ledger.unused[tab.source] if (n := read_sum(c.text) or 0) >= _LEAST_TOTAL}
    rows_read = {row for row, _ in used}
    cards = (card for game in ledger.games if game.source == tab.source for card in game.cards)
    columns_of_names = {card.written.anchor.column for card in cards}
    lacks_totals = not players[_ANYONE].has_own_totals
    claims: dict[object, list[_Claim]] = defaultdict(list)
    over: dict[int, str] = {}  # by column, the latest words since a cell that was read
    for row, texts in enumerate(tab.rows, start=tab.top):
        before, name = "", None  # the same in this row, and the latest name among them
        for column, text in enumerate(texts, start=tab.left):
            if (row, column) in used:
                before, name, over[column] = "", None, ""
            elif number := numbers.get((row, column)):
                cell, heading = Cell(text, row, column), over.get(column, "")
                if LEFT_OUT in (wording.heading(before), wording.heading(heading)):
                    continue
                if name:
                    claims["column", column, heading].append(_Claim(cell, number, name, heading))
                elif player := _player_in(heading, players, ledger):
                    claims["row", row].append(_Claim(cell, number, player, before))
                elif lacks_totals and wording.is_sum(before) and row not in rows_read:
                    claims[cell].append(_Claim(cell, number, players[_ANYONE], before))
            elif text and is_wording(text):
                before = over[column] = text
                heads_a_card = row in rows_read and column in columns_of_names
                name = (None if heads_a_card else _player_in(text, players, ledger)) or name
    return list(claims.values())


def _player_in(text: str, players: dict[str, _Player], ledger: Ledger) -> _Player | None:
    """Returns the player that a text names, alone or with a word for a sum, as in "North total"."""
    words = text.replace("_", " ").replace("'s ", " ").rstrip(":").split()
    names = [text, *[" ".join(words)] * bool(words)]
    if len(words) > 1:
        names += [" ".join(words[:-1])] * ledger.wording.is_sum(words[-1])
        names += [" ".join(words[1:])] * ledger.wording.is_sum(words[0])
    return next((players[key] for key in map(identity, names) if key and key in players), None)


def shared_faults(ledger: Ledger) -> Iterator[Note]:
    """Yields a doubt where most cards have a fault in the same line, since slips fall anywhere."""
    for alike in ledger.alike:
        if found := _shared_fault(alike, is_guessed=ledger.wording.named is None):
            game = alike.read.vocabulary.variant.name
            detail = f"{found}, so the rules may not be those of {game}. Name the game, or its house rules."
            code = "rules_in_doubt" if ledger.wording.named else "variant_assumed"
            yield doubt(code, detail, alike.read.table.source, alike.read.table.anchor)


def _shared_fault(alike: Alike, is_guessed: bool) -> str | None:
    errors = [[finding for finding in card.result.findings if finding.is_error] for card in alike.cards]
    if any(all(finding.code != "missing_category" for finding in card) for card in errors):
        lines = Counter(
            line for card in errors for line in {error.box.row if error.box else error.sum for error in card}
        )
        most = max(lines.values(), default=0)
        is_shared = most > 1 and (3 if is_guessed else 2) * most > len(errors) - is_guessed
        return "Many cards have a fault in the same line" if is_shared else None
    return "The cards lack a line"
