"""What `advise` and `forecast` share: taking cards from the command line, and showing how far a solve has come."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from typing import BinaryIO

import click

from scorepad.advice.results import Progress, before_solving
from scorepad.contract.decoding import MAX_JSON_BYTES, check_size, decode_json
from scorepad.contract.document import Json
from scorepad.output.terminal import printable
from scorepad.problems import Defect, Problem
from scorepad.rules.variant import Variant

_PROGRESS_STEPS = 100


def _boxes(_context: click.Context, _option: click.Parameter, given: tuple[str, ...]) -> dict[str, int]:
    boxes: dict[str, int] = {}
    for pair in given:
        name, _, points = pair.partition("=")
        if name in boxes:
            raise click.BadParameter(f"{name!r} is given twice.")
        try:
            boxes[name] = int(points)
        except ValueError:
            raise click.BadParameter(f"Write ID=POINTS, not {pair!r}.") from None
    return boxes


boxes_option = click.option(
    "--box", "boxes", multiple=True, metavar="ID=POINTS", callback=_boxes, help="A box that is filled."
)


def read_scorecard(file: BinaryIO) -> Json:
    content = file.read(MAX_JSON_BYTES + 1)
    check_size(content, "scorecard")
    return decode_json(content, "scorecard")


def read_scorecards(field: str, files: Sequence[BinaryIO]) -> list[Json]:
    """Returns the scorecards in these files, for a field that takes several."""
    cards = []
    for index, file in enumerate(files):
        try:
            cards.append(read_scorecard(file))
        except Problem as problem:
            raise Problem(defect.under(field, index) for defect in problem.defects) from None
    return cards


@contextmanager
def naming_files(field: str, files: Sequence[BinaryIO]) -> Iterator[None]:
    """Puts the name of its file before each defect in one of this field's cards."""

    def named(defect: Defect) -> Defect:
        match defect.path:
            case (name, int(index), *_) if name == field and files:
                place = f"{files[index].name}: "
                return replace(defect, detail=place + defect.detail, message=defect.message and place + defect.message)
        return defect

    try:
        yield
    except Problem as problem:
        raise Problem(map(named, problem.defects), problem.status, problem.lang) from None


@contextmanager
def showing_progress() -> Iterator[None]:
    """Shows the solver's progress on standard error: a bar in a terminal, and elsewhere one line."""
    with ExitStack() as stack:

        def begin(variant: Variant) -> Progress:
            label = printable(f"Solving {variant.name}")
            bar = stack.enter_context(click.progressbar(length=_PROGRESS_STEPS, label=label, file=sys.stderr))
            return lambda share: bar.update(round(share * _PROGRESS_STEPS) - bar.pos)

        stack.callback(before_solving.reset, before_solving.set(begin))
        yield
