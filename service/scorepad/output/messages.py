"""Adding `lang` and each `message` to an answer or a refusal. Without a language, nothing is done or imported."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from scorepad.output.answers import Answer
from scorepad.problems import Problem
from scorepad.rules.variant import Variant

if TYPE_CHECKING:
    from scorepad.messages.wording import Speaker

_PARTS_WITH_FINDINGS = ("result", "results")


def speaker_for(lang: str, variant: Variant | None) -> "Speaker":
    from scorepad.messages.wording import Speaker  # late: Babel is slow to import

    return Speaker(lang, variant)


def with_messages(answer: Answer, lang: str | None, variant: Variant) -> Answer:
    """Returns the answer, which is changed in place: each finding gets its `message`, and the whole its `lang`."""
    if lang is not None:
        speaker = speaker_for(lang, variant)
        add_messages(answer, speaker)
        answer["message_lang" if "lang" in answer else "lang"] = speaker.language  # rules have that of their labels
    return answer


def add_messages(part: Any, speaker: "Speaker") -> None:
    """Gives a `message` to each finding of an answer and of its cards."""
    for finding in part.get("findings", ()):
        finding["message"] = speaker.message(finding)
    for inner in filter(None, map(part.get, _PARTS_WITH_FINDINGS)):
        for card in inner if isinstance(inner, list) else [inner]:
            add_messages(card, speaker)


def refusal_in(lang: object, problem: Problem, variant: Variant | None = None) -> Problem:
    """Returns the problem with its messages. `lang` may be anything that was sent, as it may be the fault itself."""
    if not isinstance(lang, str) or problem.lang:
        return problem
    speaker = speaker_for(lang, variant)
    defects = (replace(defect, message=speaker.message(defect.to_dict())) for defect in problem.defects)
    return Problem(defects, problem.status, speaker.language)


@contextmanager
def refusals_in(lang: object, variant: Variant | None = None) -> Iterator[None]:
    """Gives its messages to a problem that is raised inside.

    Entering it takes time, so what runs for every roll or move calls `refusal_in` from a plain `except`.
    """
    try:
        yield
    except Problem as problem:
        raise refusal_in(lang, problem, variant) from None
