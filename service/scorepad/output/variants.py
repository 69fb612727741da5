"""Variants as JSON."""

from scorepad.contract.document import Json
from scorepad.variants.resolving import Resolved


def summary_json(game: Resolved) -> Json:
    variant, definition = game
    aliases, summary = definition.get("aliases", []), definition.get("summary", "")
    return {"id": variant.id, "name": variant.name, "aliases": aliases, "dice": variant.dice, "summary": summary}


def rules_json(game: Resolved) -> Json:
    variant = game.variant
    scoring = zip(variant.rows, variant.scorer.possible, variant.scorer.ways, strict=True)
    return {
        "variant": variant.id,
        "definition": game.definition,
        "box_ids": list(variant.boxes),
        "outcomes": variant.sides**variant.dice,
        "scoring": {name: {"possible": possible, "ways": ways} for name, possible, ways in scoring},
    }
