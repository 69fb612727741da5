"""What one line without scores says about each card: a player, a team, a game or a date, where that can be told."""

from collections.abc import Collection, Sequence
from itertools import groupby, pairwise
from typing import Literal

from scorepad.rules.lazy import lazy
from scorepad.sheets.cards.written import CardStrip
from scorepad.sheets.cells import date_in, is_wording, whole_number
from scorepad.sheets.grid import Cell
from scorepad.sheets.labels.wording import GAME_HEADINGS, LEFT_OUT, SheetWording, stem_of
from scorepad.sheets.shares import QUARTER, SEVERAL, share
from scorepad.sheets.tables import TableLine

HeadKind = Literal["player", "team", "game", "date", "words", "numbers", "nothing"]

_KINDS: dict[str | None, HeadKind] = {"player": "player", "team": "team", "date": "date"}
_KINDS |= dict.fromkeys(GAME_HEADINGS, "game")
_SILENT = ("passed_over", "no_player", "highest", LEFT_OUT)


class Head:
    """One such line. What stands over the strips with `hints` or `sums` is their heading, and names no card.

    `own` and `filled` are by card, and differ where cells are merged:

        Game 1,      ,  Game 2,          own:    "Game 1", "",       "Game 2", ""
        North,  South,  North,  South    filled: "Game 1", "Game 1", "Game 2", "Game 2"
    """

    def __init__(
        self,
        line: TableLine,
        cards: Sequence[Sequence[CardStrip]],
        wording: SheetWording,
        is_above: bool,
        hints: Collection[int],
        sums: Collection[int],
    ) -> None:
        self.line, self.is_above, self._wording = line, is_above, wording
        self.heading = wording.heading(line.label.text)
        self._texts = _without_remarks(line.texts, wording)
        # Beside a label like "Name", the player's name may stand over the hints.
        for strip in [*sums, *hints] if self.has_a_corner_label else sums:
            self._texts[strip] = ""
        self._strips = [next((part.strip for part in card if self._texts[part.strip]), card[0].strip) for card in cards]
        self.own = [self._texts[strip] for strip in self._strips]

    @lazy
    def cells(self) -> list[Cell]:
        """For each card, the nearest text at or before its strip. A lone text stands for all cards."""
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
        """How often a card has another value than the one before it."""
        return sum(before != after for before, after in pairwise(self.filled))

    @property
    def is_sparse(self) -> bool:
        """Whether only about every second card has a text of its own, or fewer, as under merged cells."""
        blanks = self.own.count("")
        return len(self.own) - blanks <= blanks + (len(self.own) >= SEVERAL)

    @lazy
    def is_numbered(self) -> bool:
        """Whether its texts are one word with a number, like "Partita 1" and "Partita 2"."""
        stems = {stem_of(value) for value in self.values}
        return len(stems) == 1 and None not in stems

    @lazy
    def kind(self) -> HeadKind:
        """What its label or its texts say that it holds; else whether they are words or numbers."""
        if not self.values or self.heading in _SILENT:
            return "nothing"
        by_texts = {_KINDS.get(self._wording.numbered_heading(value)) for value in self.values}
        if not self._wording.is_given(self.line.label.text):
            if by_texts == {"game"}:
                return "game"
            if all(map(date_in, self.values)):
                return "date"
        if self.heading in _KINDS:
            return _KINDS[self.heading]
        if by_texts in ({"player"}, {"team"}):
            return by_texts.pop() or "words"
        return "words" if any(map(is_wording, self.values)) else "numbers"

    @property
    def has_a_corner_label(self) -> bool:
        """Whether its label is blank, or speaks of the labels under it, like "Category", and not of its own line."""
        word = self._wording.word(self.line.label.text)
        return not self.line.label.text or word.heading in ("category", "score") or bool(word.box)

    @property
    def is_a_title(self) -> bool:
        """Whether it is one text with no label, which is too long for a name or stands over no card."""
        if len(self.values) > 1 or self.line.label.text:
            return False
        return len(self.filled[-1].split()) >= SEVERAL or not any(self.own)

    def follows(self, other: Sequence[str]) -> bool:
        """Tells whether each of the other values always goes with the same one of these, as a player with a team."""
        return len(set(zip(other, self.filled, strict=True))) == len(set(other))

    def comes_in_runs(self) -> bool:
        """Tells whether its values mostly stay for several cards in a row, as a game's id does."""
        lengths = [len(list(run)) for _, run in groupby(self.filled)]
        return share(lengths, lambda length: length == 1) <= QUARTER

    def counts_up(self) -> bool:
        """Tells whether it holds 1, 2, 3 and so on, as the numbers of rows or seats do."""
        numbers = [whole_number(value) for value in self.filled]
        return all(after == 1 or (before is not None and after == before + 1) for before, after in pairwise(numbers))


def _without_remarks(texts: Sequence[str], wording: SheetWording) -> list[str]:
    """Returns the texts without "Score" over a column, and without a further label and its value: "Date:", "9 May"."""
    dropped = {text for text in set(texts) if wording.heading(text) in ("score", "dice")}
    kept = ["" if text in dropped else text for text in texts] + [""]
    for strip, (text, following) in enumerate(pairwise([*texts, ""])):
        is_label = text.endswith(":") or (bool(date_in(following)) and not date_in(text))
        if is_label and text and wording.heading(text):
            kept[strip] = kept[strip + 1] = ""
    return kept[:-1]
