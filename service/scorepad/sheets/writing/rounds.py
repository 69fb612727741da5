"""Letting the reader find the cards on photos, choosing their numbers, and reading again with those."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from scorepad.sheets.grid import Tab
from scorepad.sheets.labels.wording import Wording
from scorepad.sheets.reading_tabs import TabsRead
from scorepad.sheets.writing.choosing import ChosenCells, NumberChooser, with_choices
from scorepad.sheets.writing.pages import PhotoTab
from scorepad.sheets.writing.printed_labels import PrintedLabels
from scorepad.sheets.writing.refusals import refuse_the_illegible
from scorepad.sheets.writing.transcript import transcribe

_MOST_ROUNDS = 3


class WritingRead(NamedTuple):
    read: TabsRead
    chosen: ChosenCells
    photos: list[tuple[PhotoTab, Tab]]  # each with what was read in it, before any corrections


def read_writing(
    tabs: Sequence[Tab], photos: Sequence[PhotoTab], wording: Wording, read_tabs: Callable[[Sequence[Tab]], TabsRead]
) -> WritingRead:
    """Returns the reading of all tabs. Better numbers may show another game or a further sum, hence the rounds."""
    if not photos:
        return WritingRead(read_tabs(tabs), {}, [])
    printed = PrintedLabels(wording)
    first = texts = {photo.source: transcribe(photo, wording, printed) for photo in photos}
    read = read_tabs([texts.get(tab.source, tab) for tab in tabs])
    chooser = NumberChooser(photos, first, {(note.source, note.cell[1:]) for note in read.corrections if note.cell})
    for _ in range(_MOST_ROUNDS):
        chosen = chooser.choose(read.results)
        refuse_the_illegible(photos, chosen)
        before, texts = texts, {source: with_choices(tab, chosen) for source, tab in first.items()}
        if texts == before:
            break
        read = read_tabs([texts.get(tab.source, tab) for tab in tabs])
    return WritingRead(read, chosen, [(photo, texts[photo.source]) for photo in photos])
