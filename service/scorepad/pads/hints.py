"""What a pad says beside each line, and when a score is refused, in the language of its labels."""

from collections.abc import Sequence

from scorepad.messages.descriptions import has_descriptions, wording_for
from scorepad.rules.bonuses import Bonus, tiers_in_signs
from scorepad.rules.descriptions import describe
from scorepad.rules.lines import Line
from scorepad.rules.parts import Award, Ranking
from scorepad.rules.variant import Variant

_MOST_SCORES_NAMED = 20
_MOST_SCORES_IN_A_HINT = 8


class Hints:
    """What each line pays, as printed on a pad. In a language with no catalogue, it is in numbers and signs."""

    def __init__(self, variant: Variant, language: str) -> None:
        self._variant = variant
        self._words = wording_for(variant, language)
        self._has_words = has_descriptions(language)

    def beside(self, line: Line) -> str:
        """Returns the hint for a line, or the empty text if it needs none."""
        if not self._has_words:
            return self._in_signs(line)
        says_who_wins = line.id == "total" and self._variant.ranking != Ranking()
        return describe(self._variant, line, self._words) if line.part or says_who_wins else ""

    def refusal(self, scores: Sequence[int]) -> dict[str, str]:
        """Returns the title and the message for a box that can hold only these scores."""
        words = self._words
        if not self._has_words:
            return {"error_title": "⚠", "error_message": _scores_in_signs(scores, _MOST_SCORES_NAMED)}
        if len(scores) <= _MOST_SCORES_NAMED:
            message = words.gettext("This box can hold {scores}.", scores=words.one_of(scores))
        else:
            ends = {"least": scores[0], "most": scores[-1]}
            message = words.gettext("No roll gives that here. The scores run from {least} to {most}.", **ends)
        return {"error_title": words.gettext("No such score"), "error_message": message}

    def _in_signs(self, line: Line) -> str:
        variant = self._variant
        if isinstance(line.part, Bonus):
            return line.part.in_signs(variant.layout, self._words)
        if isinstance(line.part, Award):
            return tiers_in_signs(line.part.tiers, "#" if line.part.measure == "boxes" else "Σ")
        if line.kind != "category":
            return ""
        return f"→ {_scores_in_signs(sorted(variant.scorer.possible[variant.rows[line.id]]), _MOST_SCORES_IN_A_HINT)}"


def _scores_in_signs(scores: Sequence[int], most: int) -> str:
    """Returns the scores as in "0 | 25", or with the middle left out, as in "0 | 5 | 6 … 30"."""
    texts = [str(score) for score in scores]
    return " | ".join(texts) if len(texts) <= most else f"{' | '.join(texts[:3])} … {texts[-1]}"
