"""What can be wrong with a scorecard, a game or a sheet. A finding is an answer, not a refusal."""

from collections.abc import Iterable
from typing import NamedTuple, Unpack, cast

from scorepad.facts import Facts, without_none
from scorepad.problems import Path
from scorepad.rules.parts import Box

NOTES = frozenset(
    {
        *("swapped_boxes", "reading_assumed", "order_unverified", "no_effect"),
        *("better_variant", "variant_assumed", "label_assumed", "encoding_assumed", "player_assumed", "game_assumed"),
        *("unexplained_line", "card_skipped", "unsaved_value", "duplicate_file", "search_cut_short"),
        *("total_differs", "rules_in_doubt", "extra_assumed", "unfinished_card", "similar_players"),
        *("mixed_variants", "cell_corrected", "unsure_writing"),
    }
)


class Finding(NamedTuple):
    code: str
    detail: str
    path: Path = ()  # where on the scorecard, or among the turns
    box: Box | None = None
    written: int | str | None = None
    expected: int | None = None
    suggested: int | None = None
    follows_from: Path | None = None  # the place of the slip that made this sum wrong
    other_facts: tuple[tuple[str, object], ...] = ()  # as pairs, since findings are hashed

    @classmethod
    def in_box(
        cls, code: str, detail: str, box: Box, written: int | str | None = None, expected: int | None = None
    ) -> "Finding":
        return cls(code, detail, ("boxes", box.id), box, written, expected)

    def with_facts(self, **facts: Unpack[Facts]) -> "Finding":
        """Returns the finding with these facts too. Those that are None are left out."""
        return self._replace(other_facts=(*self.other_facts, *without_none(facts).items()))

    @property
    def facts(self) -> Facts:
        own: Facts = {
            "box": self.box.id if self.box else None,
            "sum": self.sum,
            "written": self.written,
            "expected": self.expected,
            "suggested": self.suggested,
        }
        return without_none(own) | cast(Facts, dict(self.other_facts))

    @property
    def sum(self) -> str | None:
        """The id of the sum that it is about."""
        return str(self.path[1]) if self.path[:1] in (("claimed",), ("bonus_counts",)) else None

    @property
    def is_about_an_entry(self) -> bool:
        """Whether it is about a box or a count of extras, and not about a sum."""
        return self.box is not None or self.path[:1] == ("bonus_counts",)

    @property
    def is_error(self) -> bool:
        return self.code not in NOTES


def has_errors(findings: Iterable[Finding]) -> bool:
    return any(finding.is_error for finding in findings)


def wrong_total(name: str, written: int, expected: int, label: str | None = None) -> Finding:
    """Returns the finding for a sum that is written wrongly. `name` is its id, and `label` what a sheet calls it."""
    detail = f"{label or name} is written as {written}, but it is {expected}."
    return Finding("wrong_total", detail, ("claimed", name), None, written, expected)
