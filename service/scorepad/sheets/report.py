"""The one path from files to a report: unpack, correct, find tables, choose the game, read, audit, group, check."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Literal, NamedTuple

from scorepad.english import quote
from scorepad.labels.names import identity
from scorepad.problems import Problem
from scorepad.rules.season import League, Played, Record, season_table
from scorepad.rules.variant import Variant
from scorepad.sheets.check import check
from scorepad.sheets.corrections import correct
from scorepad.sheets.files import File, about_file, read_files
from scorepad.sheets.finished import Finished
from scorepad.sheets.games import SheetGame
from scorepad.sheets.grid import Tab
from scorepad.sheets.guessing.choices import GameChoice, choose_games, look_again, readers_of
from scorepad.sheets.guessing.notes import describe, mixed_variants, variant_assumed
from scorepad.sheets.guessing.ranking import Candidate, Guesser
from scorepad.sheets.guessing.second_look import better_variants
from scorepad.sheets.instructions import Instructions
from scorepad.sheets.labels.wording import SheetWording
from scorepad.sheets.layouts.search import find_tables
from scorepad.sheets.notes import Ignored, Note
from scorepad.sheets.readings.evidence import Steps
from scorepad.sheets.readings.samples import group_by_labels
from scorepad.sheets.results import Results
from scorepad.sheets.tables import Table
from scorepad.sheets.unpacking.limits import unreadable
from scorepad.sheets.writing.doubts import with_doubts
from scorepad.sheets.writing.names import with_places_for_names
from scorepad.sheets.writing.pages import PhotoTab
from scorepad.sheets.writing.refusals import no_card_in_the_picture
from scorepad.sheets.writing.rounds import Transcripts

STEPS_PER_REPORT = 1_000_000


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
    sent, notes, photos = read_files(files, told)
    transcripts = Transcripts(photos, wording)

    while True:  # once, unless the rules choose other numbers for a photo
        tabs, corrections = correct(transcripts.put_into(sent), files[0].name, told)
        tables, ignored, doubts = find_tables(tabs, wording)
        guesser = Guesser(wording, Steps(STEPS_PER_REPORT))
        first_choices = choose_games(guesser, group_by_labels(tables))
        results = Results(readers_of(guesser, first_choices, tables))  # reads, audits, and groups cards into games
        choices = [look_again(guesser, choice, results) for choice in first_choices]
        if [choice.variant for choice in choices] != [choice.variant for choice in first_choices]:
            results = Results(readers_of(guesser, choices, tables))
        if not transcripts.revise(results, corrections):
            break
    ignored += results.ignored

    game = named or next((choice.variant for choice in choices if choice.ranked), None)
    with_cards = {table.source.file for table in results.checked}
    for file in dict.fromkeys([tab.source.file for tab in tabs] or [None]):
        if file not in with_cards or game is None:
            problem = _no_scorecard(guesser, file, tables, ignored, game)
            if any(photo.source.file == file for photo in photos):
                problem = no_card_in_the_picture([table for table in tables if table.source.file == file], problem)
            raise about_file(problem, file)

    notes = [*_games_assumed(choices, results), *notes, *corrections, *doubts, *results.notes]
    notes = check(Finished(tabs, wording, results.tables, results.games, corrections), notes)
    doubted = {(note.source, note.cell) for note in notes if note.doubt}
    for choice in choices:
        for group in choice.groups:
            notes += better_variants(guesser, choice.variant, group, results, doubted)
    if photos:
        notes = with_places_for_names(notes, results.games, {photo.source for photo in photos})
    notes.sort(key=lambda note: not note.doubt)
    order = {tab.source: position for position, tab in enumerate(tabs)}
    ignored.sort(key=lambda each: order[each.source])

    games = [with_doubts(game, transcripts.chosen) for game in results.games] if photos else results.games
    guessed = {choice.variant: choice.ranked[0] for choice in choices if choice.ranked}
    [(variant, _)] = Counter(game.variant for game in games for _ in game.cards).most_common(1)
    season = _season(games, "player", variant, told.league)
    teams = _season(games, "team", variant, told.league)
    return Report(variant, guessed, games, season, teams, notes, ignored, len(files) > 1, transcripts.with_photos())


def _games_assumed(choices: Sequence[GameChoice], results: Results) -> Iterator[Note]:
    first_tables: dict[Variant, Table] = {}
    for table, cards in results.checked.items():
        first_tables.setdefault(cards[0].draft.variant, table)
    ranked = {choice.variant: choice.ranked for choice in choices if choice.ranked}
    taken = [(ranked[variant], table) for variant, table in first_tables.items() if variant in ranked]
    yield from (variant_assumed(candidates, table) for candidates, table in taken)
    if len(taken) > 1:
        yield mixed_variants([candidates[0] for candidates, _ in taken], taken[1][1])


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


def _no_scorecard(
    guesser: Guesser, file: str | None, tables: Sequence[Table], ignored: Sequence[Ignored], game: Variant | None
) -> Problem:
    examples = ", ".join(quote(category.name) for category in game.categories[:3]) if game else ""
    categories = f"the categories of {game.name} (such as {examples})" if game else "the categories of a game"
    detail = (
        f"The file holds no scorecard. A table needs lines for at least half {categories}, with their labels "
        "down a column or across a row, and scores other than 0 beside or under them."
    )
    ranked = guesser.ranked(group_by_labels(table for table in tables if table.source.file == file)) if game else []
    if ranked and ranked[0].evidence > 0:
        detail += f" It fits {describe(ranked[0])}."
    skipped = (
        f"{quote(source.tab)} {cell.address}: {reason}"
        for source, cell, reason, *_ in ignored
        if cell and source.file == file
    )
    listed = "; ".join(islice(skipped, 3))
    return unreadable(detail + (f" Skipped: {listed}." if listed else ""), reason="no_scorecard")
