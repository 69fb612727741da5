"""JSON requests in a helper. A game that is not solved yet is a job of its own, which all who ask for it share.

Helpers run this, so it knows no Flask. It imports the solver late, as the core does.
"""

from typing import TYPE_CHECKING, NoReturn
from wsgiref.types import WSGIEnvironment

from scorepad.advice.results import before_solving
from scorepad.api import documents
from scorepad.api.exchange import Job, run_heavy
from scorepad.contract.decoding import decode_json
from scorepad.rules.variant import Variant
from scorepad.variants.cache import resolve

if TYPE_CHECKING:
    from scorepad.advice.tables import Solution


class _NotSolvedYet(Exception):
    """The request needs a game's solution. The message is that solution's key."""


def answer_in_a_helper(
    environ: WSGIEnvironment, route: str, body: bytes, is_small: bool, definition_key: bytes | None
) -> bytes:
    """Returns the answer. That takes one job, or three for an unsolved game: to try, to solve it, and to try again."""
    answer_or_key = run_heavy(environ, Job(_answer_unless_unsolved, (route, body), is_small, definition_key))
    if isinstance(answer_or_key, bytes):
        return answer_or_key

    from scorepad.advice import caches, solutions

    key = answer_or_key
    solution = solutions.solution_by_key(key) or run_heavy(environ, Job(_solve, (body,), solution_key=key))
    caches.solutions[key] = solution  # from now on this worker answers exact advice itself
    return run_heavy(environ, Job(_answer_with, (route, body, key, solution), is_small, definition_key))


def _answer_unless_unsolved(route: str, body: bytes) -> bytes | str:
    """Returns the answer, or the key of the solution that it needs."""

    def give_up(variant: Variant) -> NoReturn:
        from scorepad.advice.caches import rules_key

        raise _NotSolvedYet(rules_key(variant))

    token = before_solving.set(give_up)
    try:
        return documents.answer(route, body)
    except _NotSolvedYet as unsolved:
        return str(unsolved)
    finally:
        before_solving.reset(token)


def _solve(body: bytes) -> "Solution":
    from scorepad.advice.solutions import solution_for

    return solution_for(resolve(decode_json(body)["variant"]).variant)


def _answer_with(route: str, body: bytes, key: str, solution: "Solution") -> bytes:
    from scorepad.advice import caches

    caches.solutions[key] = solution
    return documents.answer(route, body)
