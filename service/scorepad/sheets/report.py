"""The one path from files to a report: unpack, transcribe photos, correct, read, check, and add up the season."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from scorepad.labels.names import identity
from scorepad.rules.season import League, Played, Record, season_table
from scorepad.rules.variant import Variant
from scorepad.sheets.check import check
from scorepad.sheets.corrections import correct
from scorepad.sheets.files import File, read_files
from scorepad.sheets.finished import FinishedReading
from scorepad.sheets.games import SheetGame
from scorepad.sheets.grid import Tab
from scorepad.sheets.guessing.ranking import Candidate
from scorepad.sheets.instructions import Instructions
from scorepad.sheets.labels.wording import SheetWording
from scorepad.sheets.notes import Ignored, Note
from scorepad.sheets.refusals import refuse_files_without_cards
from scorepad.sheets.tab_reading import read_tabs
from scorepad.sheets.writing.doubts import with_doubts
from scorepad.sheets.writing.names import with_places_for_names
from scorepad.sheets.writing.pages import PhotoTab
from scorepad.sheets.writing.rounds import transcribe_photos


class Report(NamedTuple):
    variant: Variant  # that of most cards
    guessed: Mapping[Variant, Candidate]  # how each game that was not named came to be taken
    games: list[SheetGame]
    season: list[Record]
    teams: list[Record]
    notes: list[Note]  # doubts first
    ignored: list[Ignored]
    has_files: bool  # there were several
    photos: list[tuple[PhotoTab, Tab]]  # each with what was read in it

    @property
    def valid(self) -> bool:
        return all(game.standings.valid for game in self.games)

    @property
    def unsure_writing(self) -> list[Note]:
        """The doubts that stand among the findings of cards."""
        return [
            Note(finding, game.source, cell, doubt=True)
            for game in (self.games if self.photos else ())
            for card in game.cards
            for finding, cell in zip(card.result.findings, card.cells, strict=True)
            if finding.code == "unsure_writing"
        ]

    @property
    def needs_review(self) -> bool:
        return any(note.doubt for note in self.notes) or bool(self.unsure_writing)


def check_files(files: Sequence[File], named: Variant | None, told: Instructions) -> Report:
    """Returns the report on some files. With no variant named, the game is found."""
    wording = SheetWording(named, told)
    sent, file_notes, photos = read_files(files, told)
    transcripts = transcribe_photos(photos, sent, files[0].name, wording)
    tabs, corrections = correct(transcripts.put_into(sent), files[0].name, told)

    read = read_tabs(tabs, wording)
    refuse_files_without_cards(tabs, read, transcripts.tabs)
    games, notes = read.audited.games, [*read.games_assumed(), *file_notes, *corrections, *read.notes]

    notes = check(FinishedReading(tabs, wording, read.audited.tables, games, corrections), notes)
    notes += read.better_games(notes)
    if photos:
        notes = with_places_for_names(notes, games, transcripts.tabs)
        games = [with_doubts(game, transcripts.chosen) for game in games]

    [(variant, _)] = Counter(game.variant for game in games for _ in game.cards).most_common(1)
    return Report(
        variant,
        read.guessed,
        games,
        season=_season(games, "player", variant, told.league),
        teams=_season(games, "team", variant, told.league),
        notes=sorted(notes, key=lambda note: not note.doubt),
        ignored=read.ignored,
        has_files=len(files) > 1,
        photos=[(photo, transcripts.tabs[photo.source]) for photo in photos],
    )


def _season(
    games: Sequence[SheetGame], by: Literal["player", "team"], variant: Variant, league: League
) -> list[Record]:
    """Returns the table of players or of teams, each named as it first stands. Cards with no player share a row."""
    names: dict[str, str | None] = {}
    played: dict[str | None, list[Played]] = defaultdict(list)
    for number, game in enumerate(games):
        for card, placing in zip(game.cards, game.placings, strict=True):
            name = card.written.player if by == "player" else card.written.team
            if name or by == "player":
                played[names.setdefault(identity(name or ""), name)].append((number, placing))
    return season_table(played, league, variant.ranking.sign)
