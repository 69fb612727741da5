"""What a report says about a sheet itself, as opposed to one of its cards."""

from collections.abc import Mapping
from typing import NamedTuple, Unpack

from scorepad.english import quote
from scorepad.facts import Facts
from scorepad.rules.findings import Finding
from scorepad.sheets.grid import Cell, Source


class Note(NamedTuple):
    """A finding about a sheet. With `doubt`, another reading could change a total, a player or a winner."""

    finding: Finding
    source: Source
    cell: Cell | None = None
    doubt: bool = False
    variant: str | None = None
    definition: Mapping[str, object] | None = None
    category: str | None = None
    similar_to: str | None = None


class Ignored(NamedTuple):
    source: Source
    cell: Cell | None
    reason: str
    harmless: bool = False  # it holds no scores and is nobody's card
    code: str | None = None  # the reason, for a program
    label: str | None = None  # the label of a line, or the name over a card


def label_key(source: Source, label: Cell) -> str:
    """Returns the key under which `labels` can say what a line means: its label, or else that cell's address."""
    return label.text or source.address_of(label)


def line_read_as(label: Cell, meaning: str, why_in_doubt: str | None) -> str:
    """Returns the detail of `label_assumed`."""
    subject = quote(label.text) if label.text else "The line with no label"
    detail = f"{subject} was read as {meaning}."
    return f"{detail} {why_in_doubt} Say what it means." if why_in_doubt else detail


def label_doubt(code: str, detail: str, source: Source, cell: Cell, **facts: Unpack[Facts]) -> Note:
    finding = Finding(code, detail, written=label_key(source, cell)).with_facts(label=cell.text or None)
    return Note(finding.with_facts(**facts), source, cell, doubt=True)


def doubt(code: str, detail: str, source: Source, cell: Cell, **facts: Unpack[Facts]) -> Note:
    return Note(Finding(code, detail, written=cell.text or None).with_facts(**facts), source, cell, doubt=True)
