"""What the library returns. Fields have the names and meanings that they have in the API's answers."""

from collections.abc import Mapping
from dataclasses import MISSING, dataclass, field, fields
from typing import Any, TypeVar, dataclass_transform

from scorepad.library.frozen import FrozenDict, thawed

Decorated = TypeVar("Decorated")

_MAX_REPR = 200


@dataclass_transform(frozen_default=True, kw_only_default=True, field_specifiers=(field,))
def result(cls: type[Decorated]) -> type[Decorated]:
    """Makes the class a frozen dataclass with keyword fields and a short repr."""
    cls.__repr__ = _short_repr  # type: ignore[method-assign]
    return dataclass(frozen=True, kw_only=True, repr=False)(cls)


def _short_repr(self: Any) -> str:
    """Returns a repr that leaves out what is empty or at its default, and only counts what is long."""
    shown = []
    for each in fields(self):
        value = getattr(self, each.name)
        default = each.default if each.default_factory is MISSING else each.default_factory()
        if each.repr and value != default:
            text = repr(value)
            is_long = len(text) > _MAX_REPR and isinstance(value, tuple | dict)
            shown.append(f"{each.name}={f'<{len(value)} of them>' if is_long else text}")
    return f"{type(self).__name__}({', '.join(shown)})"


@result
class WholeAnswer:
    """`lang` is the language of the messages, if one was asked for."""

    _answer: object = field(repr=False, compare=False)
    lang: str | None = None

    def to_dict(self) -> dict[str, Any]:
        """Returns a new copy of the answer, as the API gives it."""
        answer: dict[str, Any] = thawed(self._answer)
        return answer


@result
class Finding:
    """A fault, or with the `severity` "note" a remark. On a sheet, `tab`, `cell` and `player` stand for `pointer`.

    `message` is for a player, and is there if `lang` was given. Facts that its code does not have are None.
    """

    severity: str
    code: str
    detail: str
    message: str | None = None
    pointer: str | None = None
    file: str | None = None
    tab: str | None = None
    cell: str | None = None
    player: str | None = None
    box: str | None = None
    sum: str | None = None
    written: int | str | None = None
    expected: int | None = None
    suggested: int | None = None
    follows_from: str | None = None
    similar_to: str | None = None
    variant: str | None = None
    definition: Mapping[str, Any] | None = None
    doubt: bool = False
    reason: str | None = None
    nearest: tuple[int, ...] | None = None
    legal: tuple[str, ...] | None = None
    candidates: tuple[int | None, ...] | None = None
    other_box: str | None = None
    points: int | None = None
    extras: int | None = None
    limit: int | None = None
    next_player: str | None = None
    category: str | None = None
    position: int | None = None
    label: str | None = None
    other_cell: str | None = None
    corrected_to: str | None = None
    other_file: str | None = None
    encoding: str | None = None
    other_variant: str | None = None
    variants: tuple[str, ...] | None = None


@result
class Option:
    """A legal box for a throw. `gain` is how much the total would change, bonuses included."""

    box: str
    points: int
    joker: bool
    gain: int


@result
class BonusResult:
    """`status` is "earned", "pending" or "lost". `needed` is the distance to an unearned threshold."""

    points: int
    status: str
    needed: int | None = None


@result
class RankedResult:
    """One card of a ranking. It has the fields of a `Card`, and its `rank`.

    On a sheet, `rank` and the season go by `counted_total`, which is None where a fault leaves the total open.
    """

    rank: int
    player: str | None
    team: str | None = None
    total: int
    counted_total: int | None = None
    valid: bool
    complete: bool
    won: bool = False
    boxes: Mapping[str, int | None] = field(repr=False)
    sections: Mapping[str, int] = field(repr=False)
    bonuses: Mapping[str, BonusResult] = field(repr=False)
    columns: Mapping[str, int] = field(default_factory=FrozenDict, repr=False)
    awards: Mapping[str, int] = field(default_factory=FrozenDict, repr=False)
    award_total: int = 0
    stakes: Mapping[str, int] = field(default_factory=FrozenDict, repr=False)
    stake_total: int = 0
    findings: tuple[Finding, ...] = ()
    findings_omitted: int = 0


@result
class Standings(WholeAnswer):
    """`results` are in the order given. `winners` are indexes into them, and empty unless complete and valid."""

    variant: str
    valid: bool
    complete: bool
    results: tuple[RankedResult, ...]
    winners: tuple[int, ...]
    findings_omitted: int = 0


@result
class PlayedTurn(Option):
    player: str
    total: int


@result
class Replay(Standings):
    """The standings after the last legal turn. `next_player` and `next_rolls` are None at the end."""

    scorecards: tuple[Mapping[str, Any], ...] = field(repr=False)
    round: int
    next_player: str | None
    next_rolls: int | None
    findings: tuple[Finding, ...] = ()
    turns: tuple[PlayedTurn, ...]


@result
class Row:
    """A line of the printed card. `kind` is "category", "section", "bonus", "total" or "award"."""

    id: str
    kind: str
    label: str
    description: str
    translation: str | None = None


@result
class CategoryScoring:
    possible: tuple[int, ...]
    ways: int


@result
class Rules(WholeAnswer):
    variant: str
    definition: Mapping[str, Any] = field(repr=False)
    box_ids: tuple[str, ...] = field(repr=False)
    outcomes: int
    scoring: Mapping[str, CategoryScoring] = field(repr=False)
    lang: str
    languages: tuple[str, ...] = field(default=(), repr=False)
    message_lang: str | None = field(default=None, repr=False)
    message_languages: tuple[str, ...] = field(default=(), repr=False)
    column_labels: Mapping[str, str] = field(default_factory=FrozenDict, repr=False)
    rows: tuple[Row, ...]
    findings: tuple[Finding, ...] = ()
