"""Why a photo gives no cards, and what to do about it."""

from collections.abc import Sequence

from scorepad.problems import Problem
from scorepad.sheets.cells import holds_something
from scorepad.sheets.shares import HALF
from scorepad.sheets.tables import Table
from scorepad.sheets.unpacking.limits import about_file, unreadable
from scorepad.sheets.writing.choosing import ChosenCells
from scorepad.sheets.writing.fields import ScoreField
from scorepad.sheets.writing.pages import PhotoTab

_RETAKE = "Take the photo again: close, sharp and from above, with the whole table and its labels in view."


def refuse_the_illegible(photos: Sequence[PhotoTab], choices: ChosenCells) -> None:
    """Raises if most boxes of some photo hold ink that fits no number."""
    for photo in photos:
        own = (chosen for (source, _), chosen in choices.items() if source == photo.source)
        boxes = [chosen for chosen in own if isinstance(chosen.field, ScoreField) and chosen.text]
        if sum(not chosen.is_legible for chosen in boxes) > HALF * len(boxes):
            problem = unreadable(f"The scores are too small or blurred to read. {_RETAKE}", reason="blurred")
            raise about_file(problem, photo.source.file)


def no_card_in_the_picture(tables: Sequence[Table], as_a_sheet: Problem) -> Problem:
    """Returns the refusal for a picture whose tables, if it has any, hold no card of any game."""
    if not tables:
        detail = f"No scorecard was found in the picture: no labels of a game could be read. {_RETAKE}"
        return unreadable(detail, reason="no_card_in_picture")
    if not any(map(_has_scores, tables)):
        detail = "The card in the picture is blank, or too faint to read. Send a photo of one with scores."
        return unreadable(detail, reason="blank_card")
    detail = f"{as_a_sheet.defects[0].detail} If the game is right, the picture was misread. {_RETAKE}"
    return unreadable(detail, reason="no_card_in_picture")


def _has_scores(table: Table) -> bool:
    """Tells whether some column has more numbers than words, unlike one of hints."""
    strips = ([line.texts[strip] for line in table.lines if line.texts[strip]] for strip in table.strips)
    return any(sum(map(holds_something, texts)) > HALF * len(texts) for texts in strips)
