"""What a rule needs in order to be written as a spreadsheet's formula."""

from collections.abc import Iterable, Sequence
from typing import Protocol

from scorepad.rules.parts import Tier


class Cells(Protocol):
    """One column of a card on a pad. A cell of a sum holds the empty text until the card is begun."""

    @property
    def has_a_limit(self) -> bool: ...

    def of(self, line: str) -> str:
        """Returns the address of the cell of a category or a bonus."""

    def sum_of(self, rows: Sequence[int]) -> str: ...

    def count_with_points(self, rows: Sequence[int]) -> str: ...


def by_tiers(tiers: Sequence[Tier], measured: str) -> str:
    """Returns a formula for what the highest tier reached pays. `measured` is the formula for the amount."""

    def looked_up(values: Iterable[int]) -> str:
        starts, found = ",".join(str(tier.start) for tier in tiers), ",".join(map(str, values))
        return found if len(tiers) == 1 else f"LOOKUP({measured},{{{starts}}},{{{found}}})"

    pays = looked_up(tier.points for tier in tiers)
    if any(tier.per_point for tier in tiers):
        excess = f"{measured}-({looked_up(tier.start for tier in tiers)})"
        pays += f"+({excess})*({looked_up(tier.per_point for tier in tiers)})"
    return f"IF({measured}>={tiers[0].start},{pays},0)"
