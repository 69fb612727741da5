"""The notes that say which game was taken, or which would explain a table better."""

from collections.abc import Sequence

from scorepad.english import listed, quote
from scorepad.rules.findings import Finding
from scorepad.sheets.guessing.ranking import Candidate
from scorepad.sheets.notes import Note
from scorepad.sheets.readings import evidence
from scorepad.sheets.readings.reading import could_matter
from scorepad.sheets.tables import Table


def describe(candidate: Candidate) -> str:
    name, rules = candidate.base.name, candidate.house_rules
    return f"{name} with house rules: {listed(change.words for change in rules.changes)}" if rules else name


def variant_assumed(ranked: Sequence[Candidate], table: Table) -> Note:
    best = ranked[0]
    others = (other for other in ranked[1:] if other.variant is not best.base)
    close = (other for other in others if other.evidence > best.evidence - evidence.CLOSE)
    rival = next((other for other in close if any(map(could_matter, best.outcomes, other.outcomes))), None)
    detail = f"The cards were read as {describe(best)}."
    finding = Finding("variant_assumed", detail)
    if rival:
        detail += f" They fit {describe(rival)} about as well, with another result. Name the game."
        finding = finding._replace(detail=detail).with_facts(reason="close_second", other_variant=rival.base.id)
    return Note(finding, table.source, table.anchor, bool(rival), best.base.id, best.definition)


def mixed_variants(games: Sequence[Candidate], table: Table) -> Note:
    detail = f"The season adds up cards of {listed(game.base.name for game in games)}, whose totals are not alike."
    finding = Finding("mixed_variants", detail).with_facts(variants=tuple(game.base.id for game in games))
    return Note(finding, table.source, table.anchor)


def better_variant(better: Candidate, table: Table, is_a_doubt: bool) -> Note:
    detail = f"The table at {table.anchor.address} on {quote(table.source.tab)} fits {describe(better)}."
    if is_a_doubt:
        detail += " Check it as that game."
    note = Note(Finding("better_variant", detail), table.source, table.anchor, is_a_doubt)
    return note._replace(definition=better.definition) if better.house_rules else note._replace(variant=better.base.id)
