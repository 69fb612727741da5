"""Which of a table's lines without scores name the players, the teams and the games.

A known label decides. Else the content does: names change from card to card, a team goes with its players, and a
game's id stays for a run of cards.

    Gra  Klub   Gracz
    1    Reds   North
    1    Blues  South
    2    Reds   North
"""

from collections.abc import Sequence
from itertools import groupby

from scorepad.labels.names import identity
from scorepad.sheets.cards.heads import Head, HeadKind
from scorepad.sheets.cells import is_wording
from scorepad.sheets.grid import Cell
from scorepad.sheets.labels.wording import GAME_HEADINGS
from scorepad.sheets.shares import HALF
from scorepad.sheets.tables import TableLine


class Roster:
    """The lines that name one table's players, teams and games.

    `rival` is a line that could as well name the players, and `unsure` one that may name games or teams.
    """

    def __init__(self, heads: Sequence[Head], cards: int, is_pad: bool) -> None:
        self._heads, self._is_pad = [head for head in heads if head.kind != "nothing"], is_pad
        self.rival: Head | None = None
        self.unsure: Head | None = None
        self.names = self._find_names()
        others = [head for head in self._heads if head is not self.names]
        self.players = _players(self.names, others) if self.names else [None] * cards
        self.team = next((head for head in others if head.kind == "team"), None)
        self.date = next((head for head in others if head.kind == "date"), None)
        self.games = [head for head in others if head.kind == "game"]
        self.title = ""
        self.unplaced: list[Head] = []
        for head in others:
            if head.kind in ("words", "numbers") and head.is_above:
                self._place(head)

    @property
    def lines(self) -> list[TableLine]:
        """Those that name a card's player, team or game."""
        return [head.line for head in (self.names, self.team, self.date, *self.games) if head]

    def _of_kind(self, kind: HeadKind) -> list[Head]:
        return [head for head in self._heads if head.kind == kind]

    def _find_names(self) -> Head | None:
        if labelled := self._of_kind("player"):
            return max(labelled, key=_names_before_ids)
        words = [head for head in self._of_kind("words") if head.is_above and not (self._is_pad and head.is_a_title)]
        beside_a_corner = list(filter(_has_names_beside_its_label, self._heads)) if self._is_pad else []
        words += [head for head in beside_a_corner if len(head.values) > 1]
        if words:
            return self._likeliest([head for head in self._heads if head in words])
        below = [
            head for head in self._of_kind("words") if all(head.own) and head.changes >= HALF * (len(head.own) - 1)
        ]
        numbers = [
            head for head in self._of_kind("numbers") if self._is_pad and head.has_a_corner_label and head.is_above
        ]
        return next(iter([*beside_a_corner, *self._of_kind("team"), *below[:1], *numbers[-1:]]), None)

    def _likeliest(self, words: list[Head]) -> Head:
        """Returns the line of words that is most like names, and notes a rival that is as much so."""
        plain = [head for head in words if not head.is_numbered and (head.own[0] or head.line.label.text)]
        games = [head for head in words if head.is_numbered and any(_may_play_in(other, head) for other in plain)]
        candidates = [head for head in words if head not in games]
        # A pad's first head names its players, and a row's last id does.
        if not self._is_pad or any(head.has_a_corner_label for head in candidates):
            candidates.reverse()
        best, *others = sorted(candidates, key=_likeness_to_names, reverse=True)
        for other in others:
            are_both_in_the_corner = best.has_a_corner_label and other.has_a_corner_label
            is_level = _likeness_to_names(other) == _likeness_to_names(best) and not are_both_in_the_corner
            spans_it = self._is_pad and other.is_sparse and len(other.values) > 1 and not other.follows(best.filled)
            plays_in_it = best.is_numbered and other in plain and len(other.values) < len(best.values)
            if is_level or spans_it or plays_in_it:
                self.rival = other
        if games and len(best.values) == 1 and (best.has_a_corner_label or not self._is_pad):
            self.rival = games[-1]
        return best

    def _place(self, head: Head) -> None:
        """Takes a line with an unknown label for the teams, for the games, for a title, or for nothing."""
        players = [identity(cell.text) if cell else f"\0{card}" for card, cell in enumerate(self.players)]
        play_again = len(set(players)) < len(players)
        is_plain = head.kind == "words" and not head.is_numbered
        if len(head.values) == 1 and "" not in head.filled:
            if self._is_pad and head.has_a_corner_label and head.is_numbered and len(set(players)) == 1:
                self.games.append(head)
            elif self._is_pad and head.kind == "words":
                self.title = head.filled[0]
        elif head.follows(players) and (play_again or is_plain):
            if head.kind == "words" and self.team is None and (not head.is_sparse or self._is_pad):
                self.team = head
                self.unsure = head if head.comes_in_runs() and not play_again else None
        elif head.comes_in_runs() or (play_again and _stand_together(players) and not (is_plain and "" in head.own)):
            self.games.append(head)
        elif head.kind == "numbers" and not head.counts_up():
            self.unplaced.append(head)


def _names_before_ids(head: Head) -> tuple[bool, bool, bool, int]:
    """Returns what puts "Player" before "Player ID", where a table has both."""
    return head.heading == "player", any(map(is_wording, head.values)), head.is_above, len(head.values)


def _likeness_to_names(head: Head) -> tuple[int, int, bool]:
    return head.changes, len(head.values), head.has_a_corner_label and "" not in head.own


def _has_names_beside_its_label(head: Head) -> bool:
    """Tells whether a pad's header has a word like "Game" in its corner, and then names: "Game, North, South"."""
    has_digits = any(character.isdigit() for value in head.values for character in value)
    return head.heading in ("date", *GAME_HEADINGS) and not has_digits and "" not in head.own


def _may_play_in(plain: Head, numbered: Head) -> bool:
    """Tells whether plain words may be the players of numbered games, and not the teams of numbered players."""
    return len(plain.values) == 1 or not plain.follows(numbered.filled)


def _players(names: Head, others: Sequence[Head]) -> list[Cell | None]:
    """Returns each card's name. One name covers the cards after it only where another line tells those apart."""
    finer = [head for head in others if head.changes > names.changes and head.is_above]
    are_told_apart = any(head.kind == "game" or names.is_sparse for head in finer)
    is_merged = names.is_sparse or len(names.values) == 1 or all(head.own[0] for head in finer)
    covers = not any(names.own) or (are_told_apart and is_merged)
    return [cell if (cell.text if covers else own) else None for cell, own in zip(names.cells, names.own, strict=True)]


def _stand_together(players: Sequence[str]) -> bool:
    return sum(1 for _ in groupby(players)) == len(set(players))
