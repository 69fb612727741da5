"""One way to say a finding or a refusal."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

PLACEHOLDER = re.compile(r"\{(\w+)\}")


class Sentence(NamedTuple):
    """English text, in which each `{placeholder}` stands for a fact, or for what `wording.py` derives from the facts.

    `when` limits it to one `reason`, to a "doubt" or to "house_rules". With `plural`, the fact `by` is the count.
    """

    text: str
    when: str | None = None
    plural: str | None = None
    by: str | None = None

    @property
    def needs(self) -> list[str]:
        return PLACEHOLDER.findall(self.text)

    def applies_to(self, fields: Mapping[str, Any]) -> bool:
        """Tells whether `when` allows it for a finding or a refusal with these fields."""
        match self.when:
            case "doubt":
                return bool(fields.get("doubt"))
            case "house_rules":
                return "definition" in fields
        return self.when in (None, fields.get("reason"))


def counting(text: str, plural: str, *, by: str, when: str | None = None) -> Sentence:
    return Sentence(text, when, plural, by)


Sentences = dict[str, list[Sentence]]
"""By code. The first that fits the case, and has all its facts, is said."""
