"""What the lines that hold no scores say about each card: its player, its team and its game.

A line's label decides where it is known. Else its content does: names change from card to card, a game's id stays for
a run of cards, a team goes with its players, and dates are dates.
"""

from collections.abc import Collection, Sequence
from itertools import groupby, pairwise

from scorepad.rules.lazy import lazy
from scorepad.sheets.cards.written import Part
from scorepad.sheets.cells import date_in, is_wording, whole_number
from scorepad.sheets.grid import Cell
from scorepad.sheets.labels.wording import GAME_HEADINGS, LEFT_OUT, Wording, stem_of
from scorepad.sheets.tables import Line

_SILENT = ("passed_over", "no_player", "highest", LEFT_OUT)


class Head:
    """One such line, card by card. The headings of the strips with `hints` or `sums` are no names."""

    def __init__(
        self,
        line: Line,
        cards: Sequence[Sequence[Part]],
        wording: Wording,
        is_above: bool,
        hints: Collection[int],
        sums: Collection[int],
    ) -> None:
        self.line, self.is_above, self._wording = line, is_above, wording
        self._texts = _without_remarks(line.texts, wording)
        # Beside a label like "Name", the player's name may stand over the hints.
        for strip in [*sums, *hints] if self.has_a_corner_label else sums:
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
