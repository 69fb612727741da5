"""The one path of a request to check scoresheets."""

from collections.abc import Sequence

from scorepad.contract.document import Json
from scorepad.contract.validation import validate
from scorepad.english import quote
from scorepad.labels.hints import line_typo
from scorepad.problems import Defect, Problem
from scorepad.rules.variant import Variant
from scorepad.sheets.files import File
from scorepad.sheets.labels.wording import HEADINGS_TO_GIVE, Given
from scorepad.sheets.report import Report, check_files
from scorepad.sheets.unpacking.encodings import check_encoding
from scorepad.variants.catalog import catalog

AUTO = "auto"


def check_sheets(files: Sequence[File], variant: Variant | None, options: dict[str, Json]) -> Report:
    """`options` are the other fields of the contract's SheetRequest. With no variant, the game is found."""
    validate_options(options)
    if not files:
        raise Problem.of("invalid_request", "Give at least one file.", "file")
    labels, encoding = options.get("labels", {}), options.get("encoding")
    _check_labels(labels, [variant] if variant else [game.variant for game in catalog().values()])
    if encoding is not None:
        check_encoding(encoding)
    return check_files(files, variant, labels, encoding)


def validate_options(options: dict[str, Json]) -> None:
    validate("SheetRequest", {"variant": AUTO, "file": "", **options})


def _check_labels(labels: Given, games: Sequence[Variant]) -> None:
    known = dict.fromkeys(name for game in games for name in (*game.rows, *game.boxes, *_sums_of(game)))
    known |= dict.fromkeys(HEADINGS_TO_GIVE)
    defects = [
        Defect("unknown_id", f"No category or sum has the id {quote(name)}.", ("labels", text), line_typo(name, known))
        for text, name in labels.items()
        if name is not None and name not in known
    ]
    if defects:
        raise Problem(defects)


def _sums_of(game: Variant) -> list[str]:
    return [*game.layout.sections, *(bonus.id for bonus in game.bonuses), *game.sum_ids]
