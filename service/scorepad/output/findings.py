"""Findings as JSON, up to the number that one answer may list."""

from collections.abc import Callable, Sequence

from scorepad.facts import facts_json
from scorepad.output.answers import Answer
from scorepad.problems import pointer
from scorepad.rules.findings import Finding

MAX_PER_CARD = 100
MAX_PER_ANSWER = 10_000

Locate = Callable[[int, Finding], Answer]
"""The fields that say where a card's n-th finding is."""


def by_pointer(*root: str | int) -> Locate:
    def locate(_: int, finding: Finding) -> Answer:
        place: Answer = {"pointer": pointer(root + finding.path)}
        return place | {"follows_from": pointer(root + finding.follows_from)} if finding.follows_from else place

    return locate


ON_THE_SCORECARD = by_pointer("scorecard")


def finding_json(finding: Finding, place: Answer) -> Answer:
    answer: Answer = {
        "severity": "error" if finding.is_error else "note",
        "code": finding.code,
        "detail": finding.detail,
    }
    answer |= place | facts_json(finding.facts)
    if "candidates" in answer:  # other values that a cell of a photo may hold
        answer["doubt"] = True
    return answer


def findings_json(findings: Sequence[Finding], locate: Locate) -> list[Answer]:
    return [finding_json(finding, locate(index, finding)) for index, finding in enumerate(findings)]


class Allowance:
    """How many more findings one answer may list."""

    def __init__(self, left: int = MAX_PER_ANSWER) -> None:
        self._left = left
        self.omitted = 0

    def take(self, findings: Sequence[Finding]) -> Sequence[Finding]:
        listed = findings[: min(MAX_PER_CARD, self._left)]
        self._left -= len(listed)
        self.omitted += len(findings) - len(listed)
        return listed
