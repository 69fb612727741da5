"""Putting a table's cards together, and saying what was left out."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from scorepad.english import quote
from scorepad.sheets.cards.columns import Grouping, group_columns
from scorepad.sheets.cards.heads import Head, Roster
from scorepad.sheets.cards.screening import NO_ENTRIES, Screening
from scorepad.sheets.cards.written import Occasion, Part, WrittenCard
from scorepad.sheets.cells import date_in, is_wording, looks_like_an_entry
from scorepad.sheets.grid import Cell
from scorepad.sheets.labels.vocabulary import Meanings, Vocabulary
from scorepad.sheets.labels.wording import GAME_HEADINGS, Wording
from scorepad.sheets.notes import Ignored, Note, doubt
from scorepad.sheets.tables import Line, Table

_MOST_HEADS = 40
_NAME_AFTER_LABEL = re.compile(r"([^:]+):\s*(\S.*)")


class Cards(NamedTuple):
    cards: list[WrittenCard]
    grouping: Grouping
    heads: set[int]  # the table's lines that turned out to speak of the cards
    ignored: list[Ignored]
    doubts: list[Note]


def find_cards(table: Table, vocabulary: Vocabulary, meanings: Meanings) -> Cards:
    boxes = [index for index, meaning in enumerate(meanings) if meaning and meaning.kind == "category"]
    if not boxes or not table.strips:
        return Cards([], Grouping([]), set(), [Ignored(table.source, table.anchor, "the table has no entries")], [])
    unread = [index for index, meaning in enumerate(meanings) if meaning is None][:_MOST_HEADS]
    leading = [index for index in unread if index < boxes[0] and table.layout != "long"]
    trailing = [index for index in unread if index not in leading and _is_head(table.lines[index], vocabulary.wording)]
    above = [*table.heads, *(table.lines[index] for index in leading)]
    labelled = [table.lines[i] for i in trailing if vocabulary.wording.heading(table.labels[i]) == "player"]

    screening = Screening(table, vocabulary, meanings, [*above, *labelled])
    if len(vocabulary.variant.columns) > 1 and all(
        meaning.column is None for meaning in filter(None, meanings) if meaning.kind == "category"
    ):
        grouping = group_columns(vocabulary, above, screening)
    else:
        column = 0 if len(vocabulary.variant.columns) == 1 else None
        strips = [strip for strip, verdict in screening.verdicts.items() if verdict.reason is None]
        grouping = Grouping([[Part(strip, column, screening.spills.get(strip, ()))] for strip in strips])

    lines = [(line, True) for line in above] + [(table.lines[index], False) for index in trailing]
    heads = [
        Head(line, grouping.cards, vocabulary.wording, is_above, screening.hints)
        for line, is_above in lines
        if line is not grouping.headings
    ]
    roster = Roster(heads, len(grouping.cards), table.layout == "pad")
    assembly = _Assembly(table, vocabulary.wording, screening, grouping, roster)
    unexplained = {id(head.line) for head in roster.unexplained}
    speaking = {index for index in leading + trailing if id(table.lines[index]) not in unexplained}
    return Cards(list(assembly.cards()), grouping, speaking, list(assembly.ignored()), list(assembly.doubts()))


def _is_head(line: Line, wording: Wording) -> bool:
    if wording.heading(line.label.text) not in (None, "score", "category", "highest", "dice"):
        return True
    texts = set(line.texts) - {""}
    return 2 * sum(map(looks_like_an_entry, texts)) < len(texts)


class _Assembly:
    def __init__(self, table: Table, wording: Wording, screening: Screening, grouping: Grouping, roster: Roster):
        self._table, self._wording, self._screening = table, wording, screening
        self._grouping, self._roster = grouping, roster
        self._dividers = self._find_dividers() if table.layout == "wide" else {}
        self._owner, self._owner_is_a_guess = (None, False) if roster.names else self._find_owner()

    def cards(self) -> Iterator[WrittenCard]:
        table, roster, title = self._table, self._roster, self._title()
        previous = -1
        for index, parts in enumerate(self._grouping.cards):
            skipped = range(previous + 1, parts[0].strip)
            title = next((self._dividers[strip] for strip in reversed(skipped) if strip in self._dividers), title)
            name = roster.players[index] or self._owner
            ids = tuple(filter(None, (head.filled[index] for head in roster.games)))
            date = roster.date.filled[index] if roster.date else ""
            team = self._team(index)
            yield WrittenCard(
                table,
                parts,
                name or self._screening.anchor(parts[0].strip),
                name.text if name else None,
                team or None,
                Occasion(ids, date_in(date) or date, title),
                after_gap=any(map(self._screening.is_blank, skipped)),
            )
            previous = parts[-1].strip

    def ignored(self) -> Iterator[Ignored]:
        taken = {part.strip for card in self._grouping.cards for part in card}
        for strip, (reason, _) in self._screening.verdicts.items():
            name = self._screening.names[strip]
            is_unnamed = name is None or (self._table.layout != "pad" and not self._is_a_players(name))
            if strip in taken or strip in self._dividers or (reason == NO_ENTRIES and is_unnamed):
                continue
            subject = quote(name.text) if name else "this card"
            no_column = f"the scores of {subject} name no column; add a header row of column names, or use box ids"
            why = f"{subject} {reason}" if reason else no_column
            yield Ignored(self._table.source, self._screening.anchor(strip), why, self._screening.is_harmless(strip))

    def doubts(self) -> Iterator[Note]:
        source, roster = self._table.source, self._roster
        taken = {part.strip for card in self._grouping.cards for part in card}
        for strip, (reason, is_doubtful) in self._screening.verdicts.items():
            if reason is None and strip not in taken:
                detail = "These scores were left out, as they stand under no column of the game."
                yield doubt("card_skipped", detail, source, self._screening.anchor(strip))
            elif is_doubtful and reason:
                detail = (
                    "This was left out for its heading, but its numbers make a card. Rename it if it is a player's."
                )
                yield doubt("card_skipped", detail, source, self._screening.anchor(strip))
            elif is_doubtful:
                detail = "This was read as a player's card, but it is unlike the others. Pass it over if it is none."
                yield doubt("player_assumed", detail, source, self._screening.anchor(strip))
        if roster.names and roster.rival:
            chosen, rival = roster.names.cells[0], roster.rival.cells[0]
            detail = (
                f"{quote(chosen.text)} was taken for a player, but {quote(rival.text)} in {rival.address} could be. "
                "Label the line of names 'Player'."
            )
            yield doubt("player_assumed", detail, source, chosen)
        if self._owner and self._owner_is_a_guess:
            detail = f"{quote(self._owner.text)} was taken for the player. Label the name 'Player'."
            yield doubt("player_assumed", detail, source, self._owner)
        if roster.unsure:
            cell = roster.unsure.cells[0]
            detail = (
                f"{quote(cell.text)} was taken for a team, but it could name a game. Label its line 'Team' or 'Game'."
            )
            yield doubt("game_assumed", detail, source, cell)
        for head in roster.unexplained:
            if any(head.line is line for line in self._table.heads):
                yield unexplained_line(self._table, head.line)

    def _team(self, card: int) -> str:
        team = self._roster.team
        return "" if team is None else team.filled[card] if team.is_sparse else team.own[card]

    def _is_a_players(self, name: Cell) -> bool:
        names = self._roster.names
        return not self._grouping.cards or (names is not None and name.column == names.line.label.column)

    def _title(self) -> str:
        """A pad's corner may name its game, as in "Game 2", "North", "South"."""
        names = self._roster.names
        corner = names.line.label.text if names and self._table.layout == "pad" else ""
        names_a_game = self._wording.numbered_heading(corner) in GAME_HEADINGS or date_in(corner)
        return corner if names_a_game else self._table.title or self._roster.title

    def _find_dividers(self) -> dict[int, str]:
        """A row of one text between cards. A name alone is rather a player who did not come."""
        dividers = {}
        last = self._grouping.cards[-1][0].strip if self._grouping.cards else 0
        for strip, verdict in self._screening.verdicts.items():
            cells = [line.cell(strip) for line in self._table.lines if line.texts[strip]] if verdict.reason else []
            if strip < last and 0 < len(cells) <= 2 and not looks_like_an_entry(cells[0].text):
                text = " ".join(cell.text for cell in cells)
                is_a_name = any(map(self._is_a_players, cells)) and not self._names_a_game(text, strip)
                if not is_a_name and (len(cells) == 1 or self._wording.heading(cells[0].text)):
                    dividers[strip] = text
        return dividers

    def _names_a_game(self, text: str, strip: int) -> bool:
        names = self._roster.names
        if date_in(text) or self._wording.numbered_heading(text) in GAME_HEADINGS:
            return True
        has_digits = any(map(str.isdigit, text)) and not (names and names.is_numbered)
        return has_digits or (
            strip > 1 and self._screening.is_blank(strip - 1) and not self._screening.is_blank(strip + 1)
        )

    def _find_owner(self) -> tuple[Cell | None, bool]:
        """With no line of names, a pad may have one name for all its cards. Also, whether that is a guess."""
        labels = [head.label for head in self._table.heads if head.label.text]
        for label in labels:
            match = _NAME_AFTER_LABEL.fullmatch(label.text)
            if match and self._wording.heading(match[1]) == "player":
                return label._replace(text=match[2]), False
        has_headings = (
            any(head.changes for head in self._roster.games)
            or len(self._grouping.cards[0] if self._grouping.cards else ()) > 1
        )
        names = [label for label in labels if _could_be_a_name(label.text, self._wording)]
        return (names[-1], True) if names and has_headings and self._table.layout == "pad" else (None, False)


def _could_be_a_name(text: str, wording: Wording) -> bool:
    is_short = len(text.split()) <= 2 and not any(map(str.isdigit, text))
    return is_short and is_wording(text) and not wording.is_label(text) and not wording.names_a_game(text)


def unexplained_line(table: Table, line: Line) -> Note:
    subject = f"the numbers of {quote(line.label.text)}" if line.label.text else "these numbers, which have no label"
    detail = f"Nothing explains {subject}, so they were left out. Say in `labels` what they are, or to pass them over."
    return doubt("unexplained_line", detail, table.source, line.label)
