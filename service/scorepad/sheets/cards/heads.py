"""What the lines that hold no scores say about each card: its player, its team and its game.

A line's label decides where it is known. Else its content does: names change from card to card, a game's id stays for
a run of cards, a team goes with its players, and dates are dates.
"""

from collections.abc import Collection, Sequence
from itertools import groupby, pairwise

from scorepad.labels.names import identity
from scorepad.rules.lazy import lazy
from scorepad.sheets.cards.written import Part
from scorepad.sheets.cells import date_in, is_wording, whole_number
from scorepad.sheets.grid import Cell
from scorepad.sheets.labels.wording import GAME_HEADINGS, LEFT_OUT, Wording, stem_of
from scorepad.sheets.tables import Line

_SILENT = ("passed_over", "no_player", "highest", LEFT_OUT)


class Head:
    """One such line, card by card. `hints` are the strips of remarks, whose headings are no names."""

    def __init__(
        self, line: Line, cards: Sequence[Sequence[Part]], wording: Wording, is_above: bool, hints: Collection[int]
    ) -> None:
        self.line, self.is_above, self._wording = line, is_above, wording
        self._texts = _without_remarks(line.texts, wording)
        for strip in hints if self.has_a_corner_label else ():
            self._texts[strip] = ""
        self._strips = [next((p.strip for p in card if self._texts[p.strip]), card[0].strip) for card in cards]
        self.own = [self._texts[strip] for strip in self._strips]
        self.heading = wording.heading(line.label.text)

    @lazy
    def cells(self) -> list[Cell]:
        """A text also stands for the blanks after it, as merged cells are saved, and a lone one for all."""
        written = [strip for strip, text in enumerate(self._texts) if text]
        latest, sources = written[0] if len(written) == 1 else None, []
        for strip, text in enumerate(self._texts):
            latest = strip if text else latest
            sources.append(latest)

        def cell_over(strip: int) -> Cell:
            source = sources[strip]
            return self.line.cell(strip)._replace(text="") if source is None else self.line.cell(source)

        return list(map(cell_over, self._strips))

    @lazy
    def filled(self) -> list[str]:
        return [cell.text for cell in self.cells]

    @lazy
    def values(self) -> set[str]:
        return set(self.filled) - {""}

    @lazy
    def changes(self) -> int:
        return sum(before != after for before, after in pairwise(self.filled))

    @property
    def is_sparse(self) -> bool:
        return 2 * sum(map(bool, self.own)) <= len(self.own) + (len(self.own) > 2)

    @lazy
    def is_numbered(self) -> bool:
        """As in "Partita 1", "Partita 2"."""
        stems = {stem_of(value) for value in self.values}
        return len(stems) == 1 and None not in stems

    @lazy
    def kind(self) -> str:
        """player, team, game or date where that is known; else words or numbers; or nothing."""
        if not self.values or self.heading in _SILENT:
            return "nothing"
        headings = {self._wording.numbered_heading(value) for value in self.values}
        if self._wording.word(self.line.label.text).forms[0] not in self._wording.given:
            if headings.issubset(GAME_HEADINGS):
                return "game"
            if all(map(date_in, self.values)):
                return "date"
        if self.heading in ("player", "team", "date", *GAME_HEADINGS):
            return "game" if self.heading in GAME_HEADINGS else str(self.heading)
        if len(headings) == 1 and (numbered := headings.pop()) in ("player", "team"):
            return str(numbered)
        return "words" if any(map(is_wording, self.values)) else "numbers"

    @property
    def has_a_corner_label(self) -> bool:
        """One that speaks of the labels under it, and not of its own line."""
        word = self._wording.word(self.line.label.text)
        return not self.line.label.text or word.heading in ("category", "score") or bool(word.box)

    @property
    def is_a_title(self) -> bool:
        """One text with no label, which is too long for a name or stands over no card."""
        if len(self.values) > 1 or self.line.label.text:
            return False
        return len(self.filled[-1].split()) > 2 or not any(self.own)

    def follows(self, other: Sequence[str]) -> bool:
        """It has one value for each of the other's."""
        return len(set(zip(other, self.filled, strict=True))) == len(set(other))

    def comes_in_runs(self) -> bool:
        lengths = [len(list(run)) for _, run in groupby(self.filled)]
        return 4 * lengths.count(1) <= len(lengths)

    def counts_up(self) -> bool:
        """As the numbers of rows or seats do."""
        numbers = [whole_number(value) for value in self.filled]
        return all(after == 1 or (before is not None and after == before + 1) for before, after in pairwise(numbers))


def _without_remarks(texts: Sequence[str], wording: Wording) -> list[str]:
    """Without "Score" over a column, nor a further label in the line and its value, as in "Date:", "9 May"."""
    dropped = {text for text in set(texts) if wording.heading(text) in ("score", "dice")}
    kept = ["" if text in dropped else text for text in texts]
    for strip, (text, following) in enumerate(pairwise([*texts, ""])):
        is_label = text.endswith(":") or (bool(date_in(following)) and not date_in(text))
        if is_label and text and wording.heading(text):
            kept[strip : strip + 2] = [""] * len(kept[strip : strip + 2])
    return kept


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
        self.unexplained: list[Head] = []
        for head in others:
            if head.kind in ("words", "numbers") and head.is_above:
                self._place(head, is_pad)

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
            self.unexplained.append(head)


def _are_plain_words(values: set[str]) -> bool:
    return not any(character.isdigit() for value in values for character in value)


def _are_sorted(players: Sequence[str]) -> bool:
    """Each player's cards stand together."""
    return sum(1 for _ in groupby(players)) == len(set(players))
