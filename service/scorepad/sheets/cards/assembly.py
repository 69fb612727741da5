"""Putting a table's cards together, and saying what was left out."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from scorepad.english import quote
from scorepad.sheets.cards.columns import Grouping, Reasons, group_columns
from scorepad.sheets.cards.heads import Head
from scorepad.sheets.cards.roster import Roster
from scorepad.sheets.cards.spills import join_spills
from scorepad.sheets.cards.written import CardStrip, Occasion, WrittenCard
from scorepad.sheets.cells import date_in, looks_like_an_entry
from scorepad.sheets.grid import Cell
from scorepad.sheets.labels.vocabulary import Meanings, Vocabulary, boxes_in
from scorepad.sheets.labels.wording import SCORE_HEADINGS, SheetWording
from scorepad.sheets.notes import Ignored, Note, doubt
from scorepad.sheets.shares import QUARTER, share
from scorepad.sheets.strips import Reason, Strips
from scorepad.sheets.tables import Table, TableLine

_MOST_HEADS = 40
_NAME_AFTER_LABEL = re.compile(r"([^:]+):\s*(\S.*)")
_HINTS = (Reason.TEXT, Reason.PAYOUTS)


class Cards(NamedTuple):
    cards: list[WrittenCard]
    grouping: Grouping
    heads: set[int]  # the table's lines that speak of the cards, and hold no scores
    ignored: list[Ignored]
    doubts: list[Note]


def find_cards(table: Table, vocabulary: Vocabulary, meanings: Meanings) -> Cards:
    boxes, wording = boxes_in(meanings), vocabulary.wording
    if not boxes or not table.strips:
        empty = Ignored(table.source, table.anchor, "the table has no entries", code="no_entries")
        return Cards([], Grouping([]), heads=set(), ignored=[empty], doubts=[])
    unread = [index for index, meaning in enumerate(meanings) if meaning is None][:_MOST_HEADS]
    leading = [index for index in unread if index < min(boxes) and table.layout != "long"]
    trailing = [index for index in unread if index not in leading and _is_head(table.lines[index], wording)]
    if table.layout == "wide":  # an unlabelled column after the boxes may belong to a table beside this one
        trailing = [index for index in trailing if table.labels[index] or share(table.lines[index].texts) > 1 - QUARTER]
    above = [*table.heads, *(table.lines[index] for index in leading)]
    labelled = [table.lines[index] for index in trailing if wording.heading(table.labels[index]) == "player"]

    strips, columns = Strips(table, vocabulary, meanings, [*above, *labelled]), len(vocabulary.variant.columns)
    spills = join_spills(strips) if table.layout == "pad" and columns == 1 else {}
    spilt = {strip for beside in spills.values() for strip in beside}
    reasons = {strip: strips.why_no_card(strip) for strip in table.strips if strip not in spilt}
    if columns > 1 and all(meaning.column is None for line in boxes if (meaning := meanings[line])):
        grouping = group_columns(vocabulary, above, strips, reasons)
    else:
        scored = (strip for strip, reason in reasons.items() if reason is None)
        column = 0 if columns == 1 else None
        grouping = Grouping([[CardStrip(strip, column, spills.get(strip, ()))] for strip in scored])

    hints = [strip for strip, reason in reasons.items() if reason in _HINTS]
    sums = [strip for strip, reason in reasons.items() if reason is Reason.SUMS_UP]
    lines = [(line, True) for line in above] + [(table.lines[index], False) for index in trailing]
    heads = [
        Head(line, grouping.cards, wording, is_above, hints, sums)
        for line, is_above in lines
        if line is not grouping.headings
    ]
    roster = Roster(heads, len(grouping.cards), table.layout == "pad")
    assembly = _Assembly(wording, strips, reasons, grouping, roster)
    unplaced = {id(head.line) for head in roster.unplaced}
    speaking = {index for index in leading + trailing if id(table.lines[index]) not in unplaced}
    return Cards(list(assembly.cards()), grouping, speaking, list(assembly.ignored()), list(assembly.doubts()))


def _is_head(line: TableLine, wording: SheetWording) -> bool:
    if wording.heading(line.label.text) not in SCORE_HEADINGS:
        return True
    texts = set(line.texts) - {""}
    return 2 * sum(map(looks_like_an_entry, texts)) < len(texts)


class _Assembly:
    def __init__(
        self, wording: SheetWording, strips: Strips, reasons: Reasons, grouping: Grouping, roster: Roster
    ) -> None:
        self._table, self._wording, self._strips, self._reasons = strips.table, wording, strips, reasons
        self._grouping, self._roster = grouping, roster
        self._dividers = self._find_dividers() if self._table.layout == "wide" else {}
        self._owner, self._owner_is_a_guess = (None, False) if roster.names else self._find_owner()

    def cards(self) -> Iterator[WrittenCard]:
        roster, strips, title = self._roster, self._strips, self._title()
        keys = (*roster.lines, *filter(None, [self._grouping.headings]))
        previous = -1
        for index, parts in enumerate(self._grouping.cards):
            skipped = range(previous + 1, parts[0].strip)
            title = next((self._dividers[strip] for strip in reversed(skipped) if strip in self._dividers), title)
            name = roster.players[index] or self._owner
            ids = tuple(filter(None, (head.filled[index] for head in roster.games)))
            date = roster.date.filled[index] if roster.date else ""
            yield WrittenCard(
                self._table,
                parts,
                name or strips.anchor(parts[0].strip),
                self._wording.told.people.person(name.text) if name else None,
                self._team(index) or None,
                Occasion(ids, date_in(date) or date, title),
                keys,
                after_gap=any(map(strips.is_blank, skipped)),
                is_wrecked=any(strips.counts[part.strip].is_wrecked for part in parts if not part.adds_up),
            )
            previous = parts[-1].strip

    def ignored(self) -> Iterator[Ignored]:
        taken = {part.strip for card in self._grouping.cards for part in card}
        for strip, reason in self._reasons.items():
            if strip in taken or strip in self._dividers:
                continue
            name = self._strips.names[strip]
            if reason is Reason.NO_ENTRIES and not (name and (self._table.layout == "pad" or self._is_a_players(name))):
                continue
            subject = quote(name.text) if name else "this"
            no_column = (
                f"the scores of {subject if name else 'this card'} name no column; add a header row of column names"
            )
            why = f"{subject} {reason}" if reason else no_column
            anchor, code = self._strips.anchor(strip), reason.name.lower() if reason else "no_column"
            label = name.text if name else None
            yield Ignored(self._table.source, anchor, why, self._is_harmless(strip, reason), code, label)

    def doubts(self) -> Iterator[Note]:
        source, roster = self._table.source, self._roster
        if roster.names and roster.rival:
            chosen, rival = roster.names.cells[0], roster.rival.cells[0]
            detail = (
                f"{quote(chosen.text)} was taken for a player, but {quote(rival.text)} in {rival.address} could be. "
                "Label the line of names 'Player'."
            )
            yield doubt("player_assumed", detail, source, chosen, reason="other_line", other_cell=rival.address)
        if self._owner and self._owner_is_a_guess:
            detail = f"{quote(self._owner.text)} was taken for the player. If that is right, write 'Player:' before it."
            yield doubt("player_assumed", detail, source, self._owner, reason="unlabelled")
        if roster.unsure:
            cell = roster.unsure.cells[0]
            detail = (
                f"{quote(cell.text)} was taken for a team, but it could name a game. Label its line 'Team' or 'Game'."
            )
            yield doubt("game_assumed", detail, source, cell, reason="team_or_game")

    def _is_harmless(self, strip: int, reason: Reason | None) -> bool:
        """Tells whether leaving a strip out drops nobody."""
        if reason is Reason.NO_ENTRIES:
            return not any(counts.possible or counts.impossible for counts in self._strips.counts)
        if reason is Reason.TEXT:
            return self._strips.names[strip] is None or self._strips.heading(strip) is not None
        return reason in (Reason.SUMS_UP, Reason.PAYOUTS, Reason.AS_ASKED)

    def _team(self, card: int) -> str:
        team = self._roster.team
        return "" if team is None else team.filled[card] if team.is_sparse else team.own[card]

    def _is_a_players(self, name: Cell) -> bool:
        names = self._roster.names
        return not self._grouping.cards or (names is not None and name.column == names.line.label.column)

    def _title(self) -> str:
        """Returns the table's title. A pad may have it in its corner, as in "Game 2, North, South"."""
        names = self._roster.names
        corner = names.line.label.text if names and self._table.layout == "pad" else ""
        if self._wording.is_an_occasion(corner):
            return corner
        is_the_name = self._owner is not None and self._table.title.endswith(self._owner.text)
        return self._roster.title if is_the_name else self._table.title or self._roster.title

    def _find_dividers(self) -> dict[int, str]:
        """Returns each row of one text between cards. A name alone is rather a player who did not come."""
        dividers = {}
        last = self._grouping.cards[-1][0].strip if self._grouping.cards else 0
        for strip in (strip for strip, reason in self._reasons.items() if reason and strip < last):
            cells = [line.cell(strip) for line in self._table.lines if line.texts[strip]]
            if 0 < len(cells) <= 2 and not looks_like_an_entry(cells[0].text):
                text = " ".join(cell.text for cell in cells)
                is_a_name = any(map(self._is_a_players, cells)) and not self._heads_a_game(text, strip)
                if not is_a_name and (len(cells) == 1 or self._wording.heading(cells[0].text)):
                    dividers[strip] = text
        return dividers

    def _heads_a_game(self, text: str, strip: int) -> bool:
        names = self._roster.names
        has_digits = any(map(str.isdigit, text)) and not (names and names.is_numbered)
        follows_a_gap = strip > 1 and self._strips.is_blank(strip - 1) and not self._strips.is_blank(strip + 1)
        return self._wording.is_an_occasion(text) or has_digits or follows_a_gap

    def _find_owner(self) -> tuple[Cell | None, bool]:
        """Returns the one name for all cards of a pad that has no line of names, and whether that is a guess."""
        labels = [head.label for head in self._table.heads if head.label.text]
        for label in labels:
            match = _NAME_AFTER_LABEL.fullmatch(label.text)
            if match and self._wording.heading(match[1]) == "player":
                return label._replace(text=match[2]), False
        has_games = any(head.changes for head in self._roster.games)
        has_columns = any(len(card) > 1 for card in self._grouping.cards)
        names = [
            label for label in labels if len(label.text.split()) <= 2 and self._wording.could_be_a_name(label.text)
        ]
        is_found = bool(names) and (has_games or has_columns) and self._table.layout == "pad"
        return (names[-1], not self._wording.told.people.is_their_own(names[-1].text)) if is_found else (None, False)
