"""Answering a question by the routes of the contract, whether they are our own or those of a service under test."""

from collections.abc import Callable

from scorepad.contract.document import Json
from scorepad.core.routes import ROUTES
from scorepad.problems import Problem
from scorepad.variants.resolving import Resolved
from scorepad.vectors.lines import Fields, Question

Post = Callable[[str, Fields], Json]
"""Sends a request to a route, adding the variant. It returns the answer, or raises `RouteRefusal`."""


class RouteRefusal(Exception):
    def __init__(self, code: Json, detail: Json) -> None:
        super().__init__(code, detail)
        self.code, self.detail = code, detail


def own_routes(resolved: Resolved) -> Post:
    def post(route: str, fields: Fields) -> Json:
        try:
            return ROUTES[route].answer(resolved, fields)
        except Problem as problem:
            raise RouteRefusal(problem.code, problem.detail) from None

    return post


def ask(post: Post, question: Question) -> Fields:
    """Returns the fields of the answer. A refusal is the answer to a `move`, and to any other kind an `error`."""
    try:
        return _ASKERS[question.kind](post, question.given)
    except RouteRefusal as refusal:
        if question.kind == "move":
            return {"legal": False, "code": refusal.code}
        return {"error": f"{refusal.code}: {refusal.detail}"}


def _turn(post: Post, given: Fields) -> Fields:
    options = post("/v1/options", {name: value for name, value in given.items() if name != "box"})["options"]
    answer = {"options": [_picked(option, "box", "points", "joker", "gain") for option in options]}
    if all(option["box"] != given["box"] for option in options):  # the options say more than the refusal would
        return answer
    move = post("/v1/move", given)
    return answer | _picked(move, "points", "joker", "gain") | _sums(move["result"])


def _move(post: Post, given: Fields) -> Fields:
    post("/v1/move", given)
    return {"legal": True}


def _card(post: Post, given: Fields) -> Fields:
    result = post("/v1/scorecard", given)
    return {"valid": result["valid"]} | (_sums(result) if result["valid"] else _fault(result))


def _ranking(post: Post, given: Fields) -> Fields:
    standings = post("/v1/standings", given)
    results = standings["results"]
    answer = {"totals": [result["total"] for result in results], "ranks": [result["rank"] for result in results]}
    answer["winners"] = standings["winners"]
    stakes = [result["stake_total"] for result in results if "stake_total" in result]
    return answer | ({"stake_totals": stakes} if stakes else {})


def _replay(post: Post, given: Fields) -> Fields:
    replay = post("/v1/game", {"players": ["North"], **given})
    if not replay["valid"]:
        return {"valid": False} | _fault(replay)
    return {"valid": True, "next_rolls": replay["next_rolls"]}


def _sums(result: Json) -> Fields:
    bonuses = {name: bonus["points"] for name, bonus in result["bonuses"].items()}
    return {"sections": result["sections"], "bonuses": bonuses} | _picked(result, "total", "award_total", "complete")


def _fault(result: Json) -> Fields:
    """Returns the code only if all faults share it, as they may be found in any order."""
    codes = {found["code"] for found in result["findings"] if found["severity"] == "error"}
    return {"code": codes.pop()} if len(codes) == 1 else {}


def _picked(answer: Json, *names: str) -> Fields:
    return {name: answer[name] for name in names if name in answer}


_ASKERS: dict[str, Callable[[Post, Fields], Fields]] = {
    "variant": lambda post, given: {},
    "score": lambda post, given: _picked(post("/v1/score", given), "scores"),
    "turn": _turn,
    "move": _move,
    "card": _card,
    "ranking": _ranking,
    "replay": _replay,
}
