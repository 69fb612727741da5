"""The one path of a request to check scoresheets."""

from collections.abc import Sequence
from fractions import Fraction

from scorepad.contract.document import Json
from scorepad.contract.validation import validate
from scorepad.english import quote
from scorepad.labels.hints import line_typo
from scorepad.output.messages import refusals_in
from scorepad.problems import Defect, Problem
from scorepad.rules.season import League
from scorepad.rules.variant import Variant
from scorepad.sheets.files import File
from scorepad.sheets.instructions import HEADINGS_TO_GIVE, Given, Instructions, People
from scorepad.sheets.report import Report, check_files
from scorepad.sheets.unpacking.encodings import check_encoding
from scorepad.variants.catalog import catalog

AUTO = "auto"

_PARTS_OF_A_POINT = 1_000_000


def check_sheets(files: Sequence[File], variant: Variant | None, options: dict[str, Json]) -> Report:
    """Reads and checks sheets. `options` are the other fields of SheetRequest. With no variant, it finds the game."""
    with refusals_in(options.get("lang"), variant):
        return _checked(files, variant, options)


def _checked(files: Sequence[File], variant: Variant | None, options: dict[str, Json]) -> Report:
    validate_options(options)
    if not files:
        raise Problem.of("invalid_request", "Give at least one file.", "file")
    labels, encoding = options.get("labels", {}), options.get("encoding")
    _check_labels(labels, [variant] if variant else [game.variant for game in catalog().values()])
    if encoding is not None:
        check_encoding(encoding)
    told = Instructions(
        labels,
        encoding,
        {address: "" if value is None else str(value) for address, value in options.get("corrections", {}).items()},
        People(options.get("players", {})),
        blanks_are_zero=options.get("blanks") == "zero",
        league=_league(options.get("league", {})),
        previews=options.get("previews") == "true",
    )
    return check_files(files, variant, told)


def validate_options(options: dict[str, Json]) -> None:
    validate("SheetRequest", {"variant": AUTO, "file": "", **options})


def _league(given: Json) -> League:
    if "points" in given.get("rank_by", ()) and "place_points" not in given:
        detail = "The league is to be ranked by points, but gives none. Say how many points each place gets."
        raise Problem.of("invalid_league", detail, "league", "rank_by")
    return League(
        [
            Fraction(round(float(points) * _PARTS_OF_A_POINT), _PARTS_OF_A_POINT)
            for points in given.get("place_points", ())
        ],
        int(given["best_of"]) if "best_of" in given else None,
        given.get("rank_by", ()),
        int(given.get("min_games", 0)),
    )


def _check_labels(labels: Given, games: Sequence[Variant]) -> None:
    known = dict.fromkeys(name for game in games for name in (*game.rows, *game.boxes, *_sums_of(game)))
    known |= dict.fromkeys(HEADINGS_TO_GIVE)
    defects = [
        Defect(
            "unknown_id", f"No category or sum has the id {quote(name)}.", ("labels", text), line_typo(name, known)
        ).with_facts(written=name)
        for text, name in labels.items()
        if name is not None and name not in known
    ]
    if defects:
        raise Problem(defects)


def _sums_of(game: Variant) -> list[str]:
    return [*game.layout.sections, *(bonus.id for bonus in game.bonuses), *game.sum_ids]
