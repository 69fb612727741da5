"""How a scorer did on all the vectors."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from scorepad.rules.variant import Variant
from scorepad.vectors.lines import Fields, Kind, Question, Vector
from scorepad.vectors.verifying import Breakdown
from scorepad.vectors.verifying.blame import blame
from scorepad.vectors.verifying.comparing import Mismatch, compare, left_out

_LATE_SKIP = Mismatch((), "The scorer skipped this line, though it answered others of its kind.")


class FailedLine(NamedTuple):
    question: Question
    mismatches: list[Mismatch]

    @property
    def size(self) -> tuple[bool, int, int]:
        """What makes a case hard to follow: a card at all, then its boxes and turns, then high dice."""
        given = self.question.given
        cards = given.get("scorecards", [given.get("scorecard", {})])
        entries = sum(1 + len(card.get("boxes", ())) for card in cards) + len(given.get("turns", ()))
        return self.question.kind != "score", entries, sum(given.get("dice", ()))


@dataclass
class BrokenRule:
    smallest: FailedLine
    lines: int = 0


class Verdict:
    def __init__(self, variant: Variant, vectors: Sequence[Vector]) -> None:
        self.variant = variant
        self.lines = Counter(vector.question.kind for vector in vectors if vector.question.kind != "variant")
        self.passed: Counter[Kind] = Counter()
        self.failed: Counter[Kind] = Counter()
        self.skipped: set[Kind] = set()
        self.left_out: dict[Kind, dict[str, None]] = {}
        self.tested: dict[str, None] = {}  # the rules, in the order in which they came up
        self.broken: dict[str, BrokenRule] = {}
        self.breakdown = ""
        self.unanswered: Question | None = None  # at a breakdown

    @property
    def is_empty(self) -> bool:
        return not (self.passed or self.failed)

    @property
    def all_passed(self) -> bool:
        return not (self.failed or self.breakdown or self.is_empty)

    def take(self, vectors: Iterable[Vector], answers: Iterator[Fields]) -> None:
        """Judges each answer, until they end or the scorer breaks down."""
        try:
            for vector in vectors:
                self.unanswered = vector.question
                self._judge(vector, next(answers))
            self.unanswered = None
            next(answers, None)  # which lets the scorer's end be checked
        except Breakdown as breakdown:
            self.breakdown = str(breakdown)

    def _judge(self, vector: Vector, answer: Fields) -> None:
        """Records whether an answer is right. The first line of a kind decides whether the scorer does that kind."""
        kind, skips = vector.question.kind, answer.get("skip") is True
        if kind == "variant":
            return
        if skips and kind not in self.passed and kind not in self.failed:
            self.skipped.add(kind)
            return
        if kind in self.skipped:
            raise Breakdown(f"The scorer skipped a `{kind}` line, but answers this one. Skip all of a kind, or none.")
        rules = self.variant.rows if kind == "score" else [vector.question.rule]
        self.tested |= dict.fromkeys(filter(None, rules))
        mismatches = [_LATE_SKIP] if skips else compare(vector, answer)
        (self.failed if mismatches else self.passed)[kind] += 1
        if not mismatches:
            self.left_out.setdefault(kind, {}).update(dict.fromkeys(left_out(vector, answer)))
            return
        for rule, own in blame(self.variant, vector, mismatches, self.broken).items():
            line = FailedLine(vector.question, own)
            broken = self.broken.setdefault(rule, BrokenRule(line))
            broken.lines += 1
            broken.smallest = min(broken.smallest, line, key=lambda failed: failed.size)
