"""The facts that the contract declares for each code, and holding an answer's findings and errors against them."""

import re
from functools import cache
from typing import NamedTuple

from scorepad.contract.document import contract

_OF_ANY_CODE = {"severity", "code", "detail", "message", "pointer"}
_ON_A_SHEET = {"file", "tab", "cell", "doubt"}


class Declared(NamedTuple):
    always: frozenset = frozenset()
    at_times: frozenset = frozenset()
    reasons: frozenset = frozenset()


@cache
def declared(schema):
    """By code, from the list in the description of `code` in `Finding` or `Defect`."""
    description = contract()["components"]["schemas"][schema]["properties"]["code"]["description"]
    entries = re.findall(r"^- `(\w+)`:(.*(?:\n  .*)*)", description, re.MULTILINE)
    return {code: _parsed(" ".join(text.split()).split("Facts:")[1]) for code, text in entries}


def _parsed(text):
    def names(part):
        return frozenset(re.findall(r"`(\w+)`", part))

    always, _, at_times = re.sub(r"\(.*\)", "", text).partition("at times")
    return Declared(names(always), names(at_times), names("".join(re.findall(r"\(.*\)", text))))


def declared_for(fields):
    """A defect that stands for another `fault` has the facts of that one."""
    if "severity" in fields:
        return declared("Finding")[fields["code"]]
    own = declared("Defect").get(fields["code"], Declared())
    if "fault" not in fields:
        return own
    assert "fault" in own.always | own.at_times, fields
    other = declared("Finding" if fields["code"] == "invalid_scorecard" else "Defect")[fields["fault"]]
    return other._replace(always=other.always | {"fault"})


def findings_and_errors(answer):
    if isinstance(answer, dict):
        for name, part in answer.items():
            if name in ("findings", "errors") and isinstance(part, list):
                yield from part
            elif name in ("result", "results", "games"):
                yield from findings_and_errors(part)
    elif isinstance(answer, list):
        for part in answer:
            yield from findings_and_errors(part)


def check_facts(answer):
    """Each finding and error has the facts that its code always has, and none that is not declared for it."""
    for fields in findings_and_errors(answer):
        always, at_times, reasons = declared_for(fields)
        places = _ON_A_SHEET | {"player"} if "tab" in fields else set()
        assert always <= fields.keys() <= always | at_times | places | _OF_ANY_CODE, fields
        assert "reason" not in fields or fields["reason"] in reasons, fields
