"""Getting answers from a service that has our contract."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from urllib.parse import SplitResult, quote

import orjson

from scorepad.contract.document import Json
from scorepad.output.terminal import printable
from scorepad.vectors.lines import Fields, Question
from scorepad.vectors.routes import RouteRefusal, ask
from scorepad.vectors.verifying import MAX_ANSWER_BYTES, Breakdown, excerpt

_REFUSED = (HTTPStatus.BAD_REQUEST, HTTPStatus.UNPROCESSABLE_ENTITY)
_NO_SUCH_ROUTE = (HTTPStatus.NOT_FOUND, HTTPStatus.METHOD_NOT_ALLOWED, HTTPStatus.NOT_IMPLEMENTED)


class _AnsweredOtherwise(Exception):
    """The status alone decides the answer to this line."""

    def __init__(self, answer: Fields) -> None:
        self.answer = answer


@contextmanager
def service_answers(
    url: SplitResult, variant: Json, questions: Sequence[Question], timeout: float
) -> Iterator[Iterator[Fields]]:
    """Gives the service's answers in turn. It connects to that address alone, with no proxy and no redirect."""
    connect = HTTPSConnection if url.scheme == "https" else HTTPConnection
    with closing(connect(url.hostname or "", url.port or connect.default_port, timeout=timeout)) as connection:
        yield _Client(connection, quote(url.path.rstrip("/"), safe="/%"), variant).answers(questions)


class _Client:
    def __init__(self, connection: HTTPConnection, prefix: str, variant: Json) -> None:
        self._connection, self._prefix, self._variant = connection, prefix, variant
        self._skipped: set[str] = set()
        self._answered: set[str] = set()

    def answers(self, questions: Sequence[Question]) -> Iterator[Fields]:
        yield from map(self._answer, questions)
        if self._answered <= {"variant"}:
            route = f"{self._prefix}/v1/score"
            raise Breakdown(f"The service has none of the routes, such as {route}. Give the address before /v1.")

    def _answer(self, question: Question) -> Fields:
        if question.kind in self._skipped:
            return {"skip": True}
        try:
            answer = ask(self._post, question)
        except _AnsweredOtherwise as otherwise:
            answer = otherwise.answer
        except KeyError as error:
            answer = {"error": f"The answer lacks the field {error}, which the contract requires."}
        except (TypeError, AttributeError):
            answer = {"error": "The answer does not have the contract's shape."}
        if "skip" not in answer:
            self._answered.add(question.kind)
        elif question.kind not in self._answered:
            self._skipped.add(question.kind)
        return answer

    def _post(self, route: str, fields: Fields) -> Json:
        path = self._prefix + route
        status, body = self._exchange(path, orjson.dumps({"variant": self._variant, **fields}))
        if status in _NO_SUCH_ROUTE:
            raise _AnsweredOtherwise({"skip": True})
        if status >= HTTPStatus.INTERNAL_SERVER_ERROR:
            raise _AnsweredOtherwise({"error": f"{path} answered with status {status}: {excerpt(body)}"})
        if status != HTTPStatus.OK and status not in _REFUSED:
            raise Breakdown(f"The service answered {path} with status {status}: {excerpt(body)}")
        try:
            answer = orjson.loads(body)
        except orjson.JSONDecodeError:
            raise Breakdown(f"The service's answer to {path} is not JSON: {excerpt(body)}") from None
        if status == HTTPStatus.OK:
            return answer
        if answer["code"] in ("unknown_variant", "invalid_variant"):
            raise Breakdown(f"The service does not take this game: {excerpt(answer.get('detail'))}")
        raise RouteRefusal(answer["code"], answer.get("detail"))

    def _exchange(self, path: str, request: bytes) -> tuple[int, bytes]:
        connection = self._connection
        try:
            connection.request("POST", path, request, {"Content-Type": "application/json"})
            response = connection.getresponse()
            body = response.read(MAX_ANSWER_BYTES + 1)
        except TimeoutError:
            raise Breakdown(
                f"The service gave no answer to {path} within {connection.timeout:g} s. "
                "If it is only slow, raise --timeout."
            ) from None
        except (OSError, HTTPException) as error:
            reason = printable(str(getattr(error, "strerror", None) or error)[:200])
            raise Breakdown(f"The request to {connection.host}:{connection.port}{path} failed: {reason}.") from None
        if len(body) > MAX_ANSWER_BYTES:
            raise Breakdown(f"The service's answer to {path} is longer than {MAX_ANSWER_BYTES >> 20} MiB.")
        return response.status, body
