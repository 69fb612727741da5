"""Variants as JSON."""

from scorepad.labels.lexicon import languages
from scorepad.labels.printing import ENGLISH, column_labels, language_for, line_labels
from scorepad.messages.catalogues import message_languages
from scorepad.messages.descriptions import has_descriptions, wording_for
from scorepad.output.answers import Answer
from scorepad.output.findings import by_pointer, findings_json
from scorepad.rules.descriptions import describe
from scorepad.rules.lines import card_lines
from scorepad.rules.variant import Variant
from scorepad.variants.catalog import catalog
from scorepad.variants.resolving import Resolved


def catalog_json() -> Answer:
    return {"variants": [_summary_json(resolved) for resolved in catalog().values()]}


def _summary_json(resolved: Resolved) -> Answer:
    variant, definition = resolved.variant, resolved.definition
    aliases, summary = definition.get("aliases", []), definition.get("summary", "")
    return {"id": variant.id, "name": variant.name, "aliases": aliases, "dice": variant.dice, "summary": summary}


def rules_json(resolved: Resolved, lang: str) -> Answer:
    variant, language = resolved.variant, language_for(lang)
    scoring = zip(variant.rows, variant.scorer.possible, variant.scorer.ways, strict=True)
    answer: Answer = {
        "variant": variant.id,
        "definition": resolved.definition,
        "box_ids": list(variant.boxes),
        "outcomes": variant.dice_set.outcomes,
        "scoring": {name: {"possible": possible, "ways": ways} for name, possible, ways in scoring},
        "lang": language,
        "languages": sorted(languages()),
        "message_languages": list(message_languages()),
        "rows": _rows_json(variant, language),
        "findings": findings_json(resolved.notes, by_pointer("variant")),
    }
    if len(variant.columns) > 1:
        answer["column_labels"] = column_labels(variant, language)
    return answer


def _rows_json(variant: Variant, language: str) -> list[Answer]:
    lines, labels = card_lines(variant), line_labels(variant, language)
    rows: list[Answer] = [
        {"id": line.id, "kind": line.kind, "label": labels[line.id], "description": describe(variant, line)}
        for line in lines
    ]
    if language != ENGLISH and has_descriptions(language):
        words = wording_for(variant, language)
        for row, line in zip(rows, lines, strict=True):
            row["translation"] = describe(variant, line, words)
    return rows
