"""The one path of a request: plain data → contract → variant → typed request → answer → messages."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Generic, TypeVar

from scorepad.contract.document import Json
from scorepad.contract.validation import Reword, fits, validate
from scorepad.core.schemas import TypedSchema
from scorepad.output.messages import refusal_in, with_messages
from scorepad.problems import Problem
from scorepad.rules.audit import Budget
from scorepad.rules.variant import Variant
from scorepad.variants.cache import resolve
from scorepad.variants.dice_wording import reword_for, reword_for_any_game
from scorepad.variants.resolving import Resolved

Request = TypeVar("Request")
Output = TypeVar("Output")


class Operation(Generic[Request, Output]):
    """What one route, and its Python method and command, does.

    The server calls `admit`, judges by the variant how much work the request is, and then calls `answer_admitted`.
    A caller who has the variant already calls `answer`. Each of the three raises its `Problem` in the request's `lang`.

    One that `is_slow` can take long however small its request, so the server always runs it in a helper process.
    """

    def __init__(
        self, schema: TypedSchema[Request], run: Callable[[Resolved, Request, Budget], Output], *, is_slow: bool = False
    ) -> None:
        self._schema = schema
        self._contract_name = type(schema).__name__
        self._run = run
        self.is_slow = is_slow

    def admit(self, document: Json) -> Resolved:
        """Checks a whole request against the contract, and returns its variant."""
        try:
            if not fits(self._contract_name, document):
                validate(self._contract_name, document, reword=_wording_for(document))
            return resolve(document["variant"])
        except Problem as problem:
            raise refusal_in(document.get("lang") if isinstance(document, dict) else None, problem) from None

    def answer_admitted(self, resolved: Resolved, document: Json, budget: Budget) -> Output:
        """Returns the answer to a request that fits the contract."""
        variant = resolved.variant
        try:
            answer = self._run(resolved, self._schema.load_for(variant, document), budget)
        except Problem as problem:
            raise refusal_in(document.get("lang"), problem, variant) from None
        if "lang" in document and isinstance(answer, dict):
            with_messages(answer, document["lang"], variant)
        return answer

    def answer(self, resolved: Resolved, fields: dict[str, Json]) -> Output:
        """Checks a request against the contract, and returns its answer. `fields` are all but `variant`."""
        try:
            self._validate(resolved.variant, fields)
        except Problem as problem:
            raise refusal_in(fields.get("lang"), problem, resolved.variant) from None
        return self.answer_admitted(resolved, fields, Budget())

    def load(self, variant: Variant, fields: dict[str, Json]) -> Request:
        """Returns the typed request, for a caller who asks the rules itself and puts any refusal in its language."""
        self._validate(variant, fields)
        return self._schema.load_for(variant, fields)

    def _validate(self, variant: Variant, fields: dict[str, Json]) -> None:
        validate(self._contract_name, {"variant": variant.id, **fields}, reword=partial(reword_for, variant))


def _wording_for(document: Json) -> Reword:
    """Returns how to word a refusal: in terms of the game's own dice, if the request names a valid game."""
    if isinstance(document, dict) and fits("Variant", document.get("variant")):
        with suppress(Problem):
            return partial(reword_for, resolve(document["variant"]).variant)
    return reword_for_any_game
