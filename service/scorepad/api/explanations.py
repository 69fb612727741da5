"""`/problems`: what each code of an error or a finding means, as a page for a browser and as JSON for a program."""

import orjson
from flask import Blueprint, Response, render_template, request

from scorepad.api.finding_codes import facts_of_refusals, finding_codes
from scorepad.api.pages import POLICY
from scorepad.api.responses import cacheable
from scorepad.english import quote
from scorepad.labels.hints import typo
from scorepad.output.answers import Answer
from scorepad.problem_types import PROBLEM_TYPES
from scorepad.problems import Defect, Problem

routes = Blueprint("explanations", __name__, template_folder="templates")


@routes.get("/problems")
def list_problems() -> Response:
    findings = [{"code": code, **finding._asdict()} for code, finding in finding_codes().items()]
    return _page_or_json("problems.html", {"problems": list(map(_explained, PROBLEM_TYPES)), "findings": findings})


@routes.get("/problems/")
def problems_with_a_slash() -> Response:
    return Response(status=308, headers={"Location": "../problems"})


@routes.get("/problems/<code>")
def explain_problem(code: str) -> Response:
    known = [*PROBLEM_TYPES, *finding_codes()]
    if code not in known:
        raise Problem([Defect("not_found", f"There is no error code {quote(code)}.", (), typo(code, known))])
    return _page_or_json("problem.html", _explained(code))


def _explained(code: str) -> Answer:
    """Returns what the code means in a refusal, with `finding` if a finding can have it. Some codes are both."""
    answer: Answer = {"code": code, "title": code.replace("_", " ").capitalize()}
    if code in PROBLEM_TYPES:
        answer |= PROBLEM_TYPES[code]._asdict()
    if code in facts_of_refusals():
        answer["facts"] = facts_of_refusals()[code]
    if code in finding_codes():
        answer["finding"] = finding_codes()[code]._asdict()
    return answer


def _page_or_json(template: str, answer: Answer) -> Response:
    if request.accept_mimetypes.best_match(["application/json", "text/html"]) == "text/html":
        response = cacheable(render_template(template, **answer).encode(), "text/html; charset=utf-8")
        response.headers["Content-Security-Policy"] = POLICY
    else:
        response = cacheable(orjson.dumps(answer))
    response.vary.add("Accept")
    return response
