"""What is read from a picture: plain values that can be pickled."""

from dataclasses import dataclass

Point = tuple[int, int]
Corners = tuple[Point, Point, Point, Point]


@dataclass(frozen=True, slots=True)
class Writing:
    """What may stand in one cell.

    The likelihoods in `numbers` and `blank` add up to 1 at most. The rest is the likelihood of anything else, such as a
    word or a scribble.
    """

    text: str  # the likeliest free text, or "" for a blank
    confidence: float  # how sure `text` is, from 0 to 1
    numbers: dict[int, float]  # the likeliest first. A dash, a stroke, a cross and a slashed zero count towards 0
    blank: float
    is_crossed_out: bool = False  # some of the ink is scribbled over


NO_WRITING = Writing("", 1.0, {}, 1.0)


@dataclass(frozen=True, slots=True)
class PictureCell:
    corners: Corners  # in the upright picture, clockwise from the top left as the text is read
    writing: Writing


@dataclass(frozen=True, slots=True)
class PicturePage:
    """A photo, or one page of a PDF. Its size is that of the picture, turned as its EXIF says."""

    width: int
    height: int
    rows: tuple[tuple[PictureCell, ...], ...]  # all of one length
    preview: bytes | None = None  # a smaller JPEG of the upright picture, without metadata
    table_top: int = 0  # how many of the rows are text above the table, such as a title
