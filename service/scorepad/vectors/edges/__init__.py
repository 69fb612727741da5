"""The cases at the edges of a game's rules, built from its definition. Each module serves one kind of rule or line."""

from typing import NamedTuple

from scorepad.vectors.positions import LegalTurn


class EdgeTurn(NamedTuple):
    rule: str
    edge: str
    turn: LegalTurn | None  # None where no game gets there
