"""Which of a table's lines without scores names the players, the teams and the games."""

from collections.abc import Sequence
from itertools import groupby

from scorepad.labels.names import identity
from scorepad.sheets.cards.heads import Head
from scorepad.sheets.cells import is_wording
from scorepad.sheets.grid import Cell
from scorepad.sheets.labels.wording import GAME_HEADINGS
from scorepad.sheets.tables import Line


class Roster:
    """`rival` is a line that could as well name the players, and `unsure` one that may name games or teams."""

    def __init__(self, heads: Sequence[Head], cards: int, is_pad: bool) -> None:
        self._heads = [head for head in heads if head.kind != "nothing"]
        self.rival: Head | None = None
        self.unsure: Head | None = None
        self.names = self._find_names(is_pad)
        others = [head for head in self._heads if head is not self.names]
        self.players = self._players(others) if self.names else [None] * cards
        self.team = next((head for head in others if head.kind == "team"), None)
        self.date = next((head for head in others if head.kind == "date"), None)
        self.games = [head for head in others if head.kind == "game"]
        self.title = ""
        self.unplaced: list[Head] = []
        for head in others:
            if head.kind in ("words", "numbers") and head.is_above:
                self._place(head, is_pad)

    @property
    def lines(self) -> list[Line]:
        """Those that name a card's player, team or game."""
        return [head.line for head in (self.names, self.team, self.date, *self.games) if head]

    def _of_kind(self, kind: str) -> list[Head]:
        return [head for head in self._heads if head.kind == kind]

    def _find_names(self, is_pad: bool) -> Head | None:
        if labelled := self._of_kind("player"):  # of "Player ID" and "Player", the one with names
            return max(
                labelled,
                key=lambda head: (
                    head.heading == "player",
                    any(map(is_wording, head.values)),
                    head.is_above,
                    len(head.values),
                ),
            )
        words = [head for head in self._of_kind("words") if head.is_above and not (is_pad and head.is_a_title)]
        corners = [head for head in self._heads if head.heading in ("date", *GAME_HEADINGS) and is_pad]
        corners = [head for head in corners if _are_plain_words(head.values) and "" not in head.own]
        words += [head for head in corners if len(head.values) > 1]
        if words:
            return self._likeliest([head for head in self._heads if head in words], is_pad)
        below = [head for head in self._of_kind("words") if 2 * head.changes >= len(head.own) - 1 and all(head.own)]
        numbers = [head for head in self._of_kind("numbers") if head.has_a_corner_label and head.is_above and is_pad]
        return next(iter([*corners, *self._of_kind("team"), *below[:1], *numbers[-1:]]), None)

    def _likeliest(self, words: list[Head], is_pad: bool) -> Head:
        def merit(head: Head) -> tuple[int, int, bool]:
            return head.changes, len(head.values), head.has_a_corner_label and "" not in head.own

        # A numbered line beside one of plain words counts games, unless those words are its teams or a title.
        plain = [head for head in words if not head.is_numbered and (head.own[0] or head.line.label.text)]

        def could_name_the_players_of(numbered: Head) -> bool:
            return any(len(head.values) == 1 or not head.follows(numbered.filled) for head in plain)

        games = [head for head in words if head.is_numbered and could_name_the_players_of(head)]
        nearest_first = [head for head in reversed(words) if head not in games]
        if is_pad and not any(head.has_a_corner_label for head in nearest_first):
            nearest_first.reverse()  # a pad starts with its players, and a table's row ends its ids with them
        best, *others = sorted(nearest_first, key=merit, reverse=True)
        for other in others:
            is_level = merit(other) == merit(best) and not (best.has_a_corner_label and other.has_a_corner_label)
            spans_it = is_pad and other.is_sparse and len(other.values) > 1 and not other.follows(best.filled)
            if is_level or spans_it:
                self.rival = other
        if games and len(best.values) == 1 and (best.has_a_corner_label or not is_pad):
            self.rival = games[-1]
        return best

    def _players(self, others: list[Head]) -> list[Cell | None]:
        """A name covers the cards after it only where something else tells those apart."""
        assert self.names
        headings = [head for head in others if head.changes > self.names.changes and head.is_above]
        covers = any(head.kind == "game" or self.names.is_sparse for head in headings)
        stands_beside = not any(self.names.own)
        if stands_beside or (
            covers and (self.names.is_sparse or len(self.names.values) == 1 or all(h.own[0] for h in headings))
        ):
            return [cell if cell.text else None for cell in self.names.cells]
        return [cell if own else None for cell, own in zip(self.names.cells, self.names.own, strict=True)]

    def _place(self, head: Head, is_pad: bool) -> None:
        """A line with an unknown label names teams, or games, or nothing that matters."""
        players = [identity(cell.text) if cell else f"\0{card}" for card, cell in enumerate(self.players)]
        repeats = len(set(players)) < len(players)
        is_plain = head.kind == "words" and not head.is_numbered
        if len(head.values) == 1 and "" not in head.filled:
            if is_pad and head.has_a_corner_label and head.is_numbered and len(set(players)) == 1:
                self.games.append(head)
            elif is_pad and head.kind == "words":
                self.title = head.filled[0]
        elif head.follows(players) and (repeats or is_plain):
            if head.kind == "words" and self.team is None and (not head.is_sparse or is_pad):
                self.team = head
                self.unsure = head if head.comes_in_runs() and not repeats else None
        elif head.comes_in_runs() or (repeats and _are_sorted(players) and not (is_plain and "" in head.own)):
            self.games.append(head)
        elif head.kind == "numbers" and not head.counts_up():
            self.unplaced.append(head)


def _are_plain_words(values: set[str]) -> bool:
    return not any(character.isdigit() for value in values for character in value)


def _are_sorted(players: Sequence[str]) -> bool:
    """Each player's cards stand together."""
    return sum(1 for _ in groupby(players)) == len(set(players))
