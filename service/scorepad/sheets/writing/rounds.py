"""What is taken to be written on photos, from the first transcript to the numbers that the rules choose."""

from collections.abc import Sequence

from scorepad.sheets.grid import Source, Tab
from scorepad.sheets.labels.wording import SheetWording
from scorepad.sheets.notes import Note
from scorepad.sheets.results import Results
from scorepad.sheets.writing.choosing import ChosenCells, NumberChooser, with_choices
from scorepad.sheets.writing.pages import PhotoTab
from scorepad.sheets.writing.printed_labels import PrintedLabels
from scorepad.sheets.writing.refusals import refuse_the_illegible
from scorepad.sheets.writing.transcript import transcribe

_MOST_ROUNDS = 3


class Transcripts:
    """A tab for each photo. Better numbers may show another game or a further sum, so it is revised in rounds."""

    def __init__(self, photos: Sequence[PhotoTab], wording: SheetWording) -> None:
        self._photos = photos
        self._first: dict[Source, Tab] = {}
        if photos:
            printed = PrintedLabels(wording)
            self._first = {photo.source: transcribe(photo, wording, printed) for photo in photos}
        self._latest = self._first
        self._chooser: NumberChooser | None = None
        self._rounds = 0
        self.chosen: ChosenCells = {}

    def put_into(self, tabs: Sequence[Tab]) -> list[Tab]:
        """Returns the tabs, with the latest transcript in the place of each photo."""
        return [self._latest.get(tab.source, tab) for tab in tabs]

    def revise(self, results: Results, corrections: Sequence[Note]) -> bool:
        """Chooses the numbers of the cards that were found, and tells whether the tabs must be read again."""
        if not self._photos or self._rounds == _MOST_ROUNDS:
            return False
        self._rounds += 1
        if self._chooser is None:
            corrected = {(note.source, note.cell[1:]) for note in corrections if note.cell}
            self._chooser = NumberChooser(self._photos, self._first, corrected)
        self.chosen = self._chooser.choose(results)
        refuse_the_illegible(self._photos, self.chosen)
        before = self._latest
        self._latest = {source: with_choices(tab, self.chosen) for source, tab in self._first.items()}
        return self._latest != before

    def with_photos(self) -> list[tuple[PhotoTab, Tab]]:
        """Returns each photo with what was read in it, before any corrections."""
        return [(photo, self._latest[photo.source]) for photo in self._photos]
