"""A verdict in words."""

from collections.abc import Iterator

import orjson

from scorepad.english import counted, listed
from scorepad.output.terminal import printable, table
from scorepad.rules.descriptions import describe, describe_column
from scorepad.rules.lines import card_lines
from scorepad.rules.variant import Variant
from scorepad.vectors.lines import JOKER, Question, column_rule
from scorepad.vectors.verifying import excerpt
from scorepad.vectors.verifying.verdict import BrokenRule, Verdict

NOTHING_TESTED = "Failed: nothing was tested, since the scorer skipped every kind of line."
_MOST_MISMATCHES = 6


def report_lines(verdict: Verdict) -> Iterator[str]:
    for rule, broken in verdict.broken.items():
        yield f"FAILED {rule}, in {counted(broken.lines, 'line')}"
        yield from (f"  {line}" for line in failure_lines(verdict.variant, rule, broken))
        yield ""
    if verdict.breakdown:
        first, *others = breakdown_lines(verdict)
        yield from (f"STOPPED {first}", *(f"  {line}" for line in others), "")
    yield from table([("kind", "lines", "passed", "failed", ""), *_kind_rows(verdict)])
    yield ""
    yield _conclusion(verdict)


def failure_lines(variant: Variant, rule: str, broken: BrokenRule) -> Iterator[str]:
    question, mismatches = broken.smallest
    if words := _rule_in_words(variant, rule):
        yield printable(f"The rule: {words}")
    is_its_edge = question.rule == rule or (question.kind == "score" and question.edge)
    yield f"The smallest case ({question.edge}):" if is_its_edge else "The smallest case:"
    yield f"  {_line(question)}"
    yield from (f"  {mismatch}" for mismatch in mismatches[:_MOST_MISMATCHES])
    if len(mismatches) > _MOST_MISMATCHES:
        yield f"  and {len(mismatches) - _MOST_MISMATCHES} more"


def breakdown_lines(verdict: Verdict) -> list[str]:
    question = verdict.unanswered
    if question is None:
        return verdict.breakdown.splitlines()
    line = excerpt(question.to_dict()) if question.kind == "variant" else _line(question)
    return [*verdict.breakdown.splitlines(), f"The line: {line}"]


def _line(question: Question) -> str:
    return orjson.dumps(question.to_dict()).decode()


def _rule_in_words(variant: Variant, rule: str) -> str:
    line_id = variant.joker.category if rule == JOKER and variant.joker else rule
    of_lines = (describe(variant, line) for line in card_lines(variant) if line.id == line_id)
    of_columns = (
        f"It is filled {describe_column(column)}." for column in variant.columns if column_rule(column) == rule
    )
    return next(of_lines, "") or next(of_columns, "")


def _kind_rows(verdict: Verdict) -> Iterator[tuple[object, ...]]:
    for kind, count in verdict.lines.items():
        passed, failed, remarks = verdict.passed[kind], verdict.failed[kind], []
        if kind in verdict.skipped:
            remarks.append("skipped")
        elif passed + failed < count:
            remarks.append(f"{count - passed - failed} not reached")
        if fields := verdict.left_out.get(kind):
            remarks.append(f"answered without {listed(fields)}")
        yield kind, count, passed, failed, "; ".join(remarks)


def _conclusion(verdict: Verdict) -> str:
    passed, failed = verdict.passed.total(), verdict.failed.total()
    if verdict.breakdown:
        return f"Failed: the run stopped after {counted(passed + failed, 'line')}."
    if verdict.is_empty:
        return NOTHING_TESTED
    if failed:
        return f"Failed: {failed:,} of {counted(passed + failed, 'line')}, on {counted(len(verdict.broken), 'rule')}."
    return f"Passed: all {counted(passed, 'line')}{' that the scorer answered' if verdict.skipped else ''}."
