"""What each line of a table means: a row of a pad, a column of a wide table, a category of a long one."""

from collections.abc import Sequence

from scorepad.rules.variant import Variant
from scorepad.sheets.spellings import Meaning
from scorepad.sheets.vocabulary import Vocabulary
from scorepad.sheets.words import fold

_RUNNING = ("running", "cumulative")


def interpret_lines(vocabulary: Vocabulary, labels: tuple[str, ...]) -> list[Meaning | None]:
    variant = vocabulary.variant
    meanings = [
        meaning or (Meaning("sum") if _is_some_total(text) else None)
        for meaning, text in zip(vocabulary.interpret(labels), labels, strict=True)
    ]
    # A plain "Bonus" belongs to the section that it follows. A second one, after other boxes, is the extra bonus.
    section = None
    taken: set[Meaning] = set()
    for line, meaning in enumerate(meanings):
        options = vocabulary.candidates(labels[line])
        if meaning and meaning.kind == "category":
            section = variant.categories[variant.rows[meaning.id]].section
        elif meaning and meaning.kind in ("bonus", "extra") and len(options) > 1:
            meaning = meanings[line] = _bonus_by_place(variant, options, section, taken, meanings[line - 1])
        if meaning:
            taken.add(meaning)
    return meanings


def _is_some_total(text: str) -> bool:
    folded = fold(text)
    return "total" in folded and not any(word in folded for word in _RUNNING)


def _bonus_by_place(
    variant: Variant, options: Sequence[Meaning], section: str | None, taken: set[Meaning], previous: Meaning | None
) -> Meaning:
    sections = {bonus.id: getattr(bonus, "section", None) for bonus in variant.bonuses}
    own = [option for option in options if sections.get(option.id) == section]
    fresh = [option for option in options if option not in taken]
    follows_a_box = previous is not None and previous.kind == "category"
    return (own or (fresh if follows_a_box else []) or options)[0]
