"""Reading the pictures of one request within limits on memory and time, in a process whose crash harms nobody.

The server keeps a helper for that. Elsewhere this module runs as a child process, with the request pickled on standard
input, and the outcome on standard output.
"""

import os
import pickle
import sys
from collections.abc import Sequence
from contextvars import ContextVar

from scorepad.photos.formats import MAX_PICTURES, picture_format
from scorepad.photos.results import PicturePage
from scorepad.problems import Problem
from scorepad.processes import limited
from scorepad.sheets.unpacking import limits
from scorepad.sheets.unpacking.isolation import output_of_child

PagesOrProblem = list[PicturePage] | Problem

is_the_photo_helper: ContextVar[bool] = ContextVar("is_the_photo_helper", default=False)


def read_pictures(contents: Sequence[bytes], previews: bool) -> list[PagesOrProblem]:
    """Returns the pages of each file, as far as the first that is refused."""
    if is_the_photo_helper.get():
        return _read_within_limits(contents, previews)
    request = pickle.dumps((contents, previews))
    output = output_of_child(__name__, request, limits.PHOTO_WALL_SECONDS, limits.PHOTO_OUT_OF_RESOURCES)
    outcomes: list[PagesOrProblem] = pickle.loads(output)
    return outcomes


def _read_within_limits(contents: Sequence[bytes], previews: bool) -> list[PagesOrProblem]:
    outcomes: list[PagesOrProblem] = []
    spare_pages = MAX_PICTURES - len(contents)
    from scorepad.photos.reading import read_picture  # late: it is large, and may not be installed

    try:
        for content in contents:
            most_pages = 1 + spare_pages if picture_format(content) == "PDF" else 1
            with limited(limits.PHOTO_MEMORY_BYTES, limits.PHOTO_CPU_SECONDS * most_pages):
                pages = read_picture(content, most_pages=most_pages, preview=previews)
            spare_pages -= len(pages) - 1
            outcomes.append(pages)
    except Problem as problem:
        outcomes.append(problem)
    except MemoryError:
        outcomes.append(limits.too_large(limits.PHOTO_OUT_OF_RESOURCES))
    return outcomes


if __name__ == "__main__":
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # each thread would reserve memory
    pickle.dump(_read_within_limits(*pickle.load(sys.stdin.buffer)), sys.stdout.buffer)
