"""`/problems`: what each error code means and what to change, as a page for a browser and as JSON for a program."""

import orjson
from flask import Blueprint, Response, render_template, request

from scorepad.api.pages import POLICY
from scorepad.api.pipeline import cacheable
from scorepad.english import quote
from scorepad.labels.hints import typo
from scorepad.output.answers import Answer
from scorepad.problem_types import PROBLEM_TYPES
from scorepad.problems import Defect, Problem

routes = Blueprint("explanations", __name__, template_folder="templates")


@routes.get("/problems")
def list_problems() -> Response:
    return _page_or_json("problems.html", {"problems": list(map(_explained, PROBLEM_TYPES))})


@routes.get("/problems/")
def problems_with_a_slash() -> Response:
    return Response(status=308, headers={"Location": "../problems"})


@routes.get("/problems/<code>")
def explain_problem(code: str) -> Response:
    if code not in PROBLEM_TYPES:
        raise Problem([Defect("not_found", f"There is no error code {quote(code)}.", (), typo(code, PROBLEM_TYPES))])
    return _page_or_json("problem.html", _explained(code))


def _explained(code: str) -> Answer:
    return {"code": code, **PROBLEM_TYPES[code]._asdict()}


def _page_or_json(template: str, answer: Answer) -> Response:
    if request.accept_mimetypes.best_match(["application/json", "text/html"]) == "text/html":
        response = cacheable(render_template(template, **answer).encode(), "text/html; charset=utf-8")
        response.headers["Content-Security-Policy"] = POLICY
    else:
        response = cacheable(orjson.dumps(answer))
    response.vary.add("Accept")
    return response
