"""Advice in a helper, where a game that is not solved yet is a job of its own, which all who ask for it share.

Helpers run this, so it knows no Flask. It imports the solver late, as the core does.
"""

from typing import TYPE_CHECKING, NamedTuple, NoReturn
from wsgiref.types import WSGIEnvironment

from scorepad.advice.results import when_a_guide_lacks
from scorepad.api import documents
from scorepad.api.exchange import Job, done_aside
from scorepad.contract.decoding import decode_json
from scorepad.rules.variant import Variant
from scorepad.variants.cache import resolve

if TYPE_CHECKING:
    from scorepad.advice.tables import Guide


class _Unsolved(NamedTuple):
    key: str


class _GuideLacks(Exception):
    pass


def answer_aside(environ: WSGIEnvironment, route: str, body: bytes, is_small: bool, needs: bytes | None) -> bytes:
    answer: bytes | _Unsolved = done_aside(environ, Job(_answer_unless_unsolved, (route, body), is_small, needs))
    if isinstance(answer, bytes):
        return answer

    from scorepad.advice import guides, shelf

    key = answer.key
    guide = guides.guide_by_key(key) or done_aside(environ, Job(_solve, (body,), is_small=False, shared_as=key))
    shelf.guides[key] = guide  # from now on this worker answers exact advice itself
    return done_aside(environ, Job(_answer_with, (route, body, key, guide), is_small, needs))


def _answer_unless_unsolved(route: str, body: bytes) -> bytes | _Unsolved:
    from scorepad.advice.shelf import rules_key

    def give_up(variant: Variant) -> NoReturn:
        raise _GuideLacks(rules_key(variant))

    token = when_a_guide_lacks.set(give_up)
    try:
        return documents.answer(route, body)
    except _GuideLacks as lacking:
        return _Unsolved(*lacking.args)
    finally:
        when_a_guide_lacks.reset(token)


def _solve(body: bytes) -> "Guide":
    from scorepad.advice.guides import guide_for

    return guide_for(resolve(decode_json(body)["variant"]).variant)


def _answer_with(route: str, body: bytes, key: str, guide: "Guide") -> bytes:
    from scorepad.advice import shelf

    shelf.guides[key] = guide
    return documents.answer(route, body)
