"""The messages of a sheet's report. Its tabs may be of different games, each with its own labels."""

from typing import TYPE_CHECKING, Any

from scorepad.output.answers import Answer
from scorepad.output.messages import add_messages, speaker_for
from scorepad.rules.variant import Variant
from scorepad.sheets.grid import Source
from scorepad.sheets.report import Report

if TYPE_CHECKING:
    from scorepad.messages.wording import Speaker


class Speakers:
    def __init__(self, lang: str, report: Report) -> None:
        self._by_game = {each: speaker_for(lang, each) for each in {game.variant for game in report.games}}
        self._by_tab = {game.source: self._by_game[game.variant] for game in reversed(report.games)}
        self.usual = self._by_game[report.variant]

    def of_game(self, variant: Variant) -> "Speaker":
        return self._by_game[variant]

    def on_tab(self, source: Source) -> "Speaker":
        """Returns the speaker for the tab's first game."""
        return self._by_tab.get(source, self.usual)


def with_sheet_messages(answer: Any, lang: str, report: Report) -> Answer:
    """Returns the report's answer with `lang`, and a `message` for each finding and each part that was skipped."""
    speakers = Speakers(lang, report)
    for game, written in zip(report.games, answer["games"], strict=True):
        add_messages(written, speakers.of_game(game.variant))
    for note, finding in zip(report.notes, answer["findings"], strict=False):
        finding["message"] = speakers.on_tab(note.source).message(finding)
    for ignored in answer["ignored"]:
        ignored["message"] = speakers.usual.why_skipped(ignored)
    return {**answer, "lang": speakers.usual.language}
