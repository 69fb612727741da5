"""What is taken to be written on photos, from the first transcript to the numbers that the rules choose."""

from collections.abc import Sequence
from typing import NamedTuple

from scorepad.sheets.corrections import correct
from scorepad.sheets.grid import Source, Tab
from scorepad.sheets.labels.wording import SheetWording
from scorepad.sheets.tab_reading import read_tabs
from scorepad.sheets.writing.choosing import ChosenCells, NumberChooser, with_choices
from scorepad.sheets.writing.pages import PhotoTab
from scorepad.sheets.writing.printed_labels import PrintedLabels
from scorepad.sheets.writing.refusals import refuse_the_illegible
from scorepad.sheets.writing.transcript import transcribe

_MOST_ROUNDS = 3


class Transcripts(NamedTuple):
    tabs: dict[Source, Tab]  # one for each photo, before any corrections
    chosen: ChosenCells

    def put_into(self, tabs: Sequence[Tab]) -> list[Tab]:
        """Returns the tabs, with its transcript in the place of each photo."""
        return [self.tabs.get(tab.source, tab) for tab in tabs]


def transcribe_photos(
    photos: Sequence[PhotoTab], sent: Sequence[Tab], only_file: str, wording: SheetWording
) -> Transcripts:
    """Returns a tab for each photo. All tabs that were `sent` help to find the game, whose rules choose the numbers.

    Better numbers may show another game or a further sum, so they are chosen in rounds.
    """
    if not photos:
        return Transcripts({}, {})
    printed = PrintedLabels(wording)
    first = latest = Transcripts({photo.source: transcribe(photo, wording, printed) for photo in photos}, {})
    _, corrections = correct(first.put_into(sent), only_file, wording.told)
    chooser = NumberChooser(photos, first.tabs, {(note.source, note.cell.place) for note in corrections if note.cell})
    for _ in range(_MOST_ROUNDS):
        tabs, _ = correct(latest.put_into(sent), only_file, wording.told)
        chosen = chooser.choose(read_tabs(tabs, wording).audited)
        refuse_the_illegible(photos, chosen)
        before = latest
        latest = Transcripts({source: with_choices(tab, chosen) for source, tab in first.tabs.items()}, chosen)
        if latest.tabs == before.tabs:
            break
    return latest
