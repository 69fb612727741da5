"""Refusals as RFC 9457 problems."""

from urllib.parse import quote

from scorepad.contract.document import Json
from scorepad.problems import PROBLEM_TYPES, Path, Problem

_MAX_STEP = 100


def problem_json(problem: Problem) -> Json:
    others = len(problem.defects) - 1
    return {
        "type": f"/problems/{problem.code}",
        "title": PROBLEM_TYPES[problem.code].title,
        "status": problem.status,
        "code": problem.code,
        "detail": str(problem) + (f" `errors` lists {others} more." if others else ""),
        "errors": [
            {"pointer": pointer(defect.path), "code": defect.code, "detail": defect.detail}
            for defect in problem.defects
        ],
    }


def pointer(path: Path) -> str:
    """A JSON pointer as a URI fragment. It stops short of a key too long to echo."""
    steps = ["#"]
    for step in path:
        escaped = quote(str(step)[: _MAX_STEP + 1].replace("~", "~0").replace("/", "~1"), safe="")
        if len(escaped) > _MAX_STEP:
            break
        steps.append(escaped)
    return "/".join(steps)
