"""Takes the paper, the shadows and the ruled lines out of a table, and gives each stroke that is left to its cell."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from scorepad.photos.arrays import Pixels, Rectangle, block, closed, dilated, opened
from scorepad.photos.lattice import Lattice
from scorepad.photos.straightening import TEXT_HEIGHT, Straightened

_SMALLEST_STROKE = 0.008 * TEXT_HEIGHT**2  # in pixels
_SHORTEST_MARK = 0.2 * TEXT_HEIGHT
_BORDER_ZONE = TEXT_HEIGHT // 3
_WIDEST_BREAK = 6  # pixels that a stroke loses to a line
_FAINTEST_INK = 20
_OWN_SHARE = 0.72  # a stroke with this much of it in one cell belongs to that cell whole


@dataclass(frozen=True, slots=True)
class CellInk:
    """A cell and a little around it. Darkness runs from 0 on bare paper to 255 in black."""

    as_seen: Pixels  # all the darkness, with the lines and the neighbours' strokes
    alone: Pixels  # the darkness of this cell's strokes
    strokes: Pixels  # true on those strokes
    cell: Rectangle
    pen_width: float  # of the table's wider strokes
    usual_darkness: float  # of the column's strokes

    @property
    def bounds(self) -> Rectangle:
        x, y, width, height = cv2.boundingRect(self.strokes)
        return Rectangle(x, y, x + width, y + height)

    @property
    def firm_strokes(self) -> Pixels:
        """The strokes without their blurred edges."""
        return (self.alone > 0.5 * float(np.percentile(self.alone[self.strokes > 0], 90))).astype(np.uint8)

    @property
    def has_lost_ink(self) -> bool:
        """Whether there is ink by the strokes that was taken for a line, or for a neighbour's."""
        by_strokes = self.bounds.grown(0.3 * self.cell.height, 0.3 * self.cell.height).within(self.cell.grown(-5, -5))
        is_lost = (self.as_seen > 0.5 * self.alone.max()) & (self.alone < self.as_seen // 2)
        return bool(is_lost[by_strokes.slices].sum() > 0.03 * self.strokes.sum())

    def without(self, unwanted: Pixels) -> "CellInk | None":
        """Returns the ink that is left, less its specks, or None if that is too little to be a digit."""
        _, pieces, sizes, _ = cv2.connectedComponentsWithStats(self.strokes & (1 - unwanted))
        is_kept = sizes[:, 2:4].max(axis=1) >= 0.25 * self.cell.height
        is_kept[0] = False
        strokes = is_kept[pieces].astype(np.uint8)
        alone = self.alone * (dilated(strokes, 3, 3) & (1 - unwanted))
        return replace(self, alone=alone, strokes=strokes) if is_kept.any() else None


@dataclass(frozen=True, slots=True)
class TableInk:
    lattice: Lattice
    darkness: Pixels
    unruled: Pixels  # the darkness without the ruled lines
    owners: Pixels  # for each pixel of a stroke, the number of its cell, counted row by row from 1
    pen_width: float
    usual_darkness: list[float]  # of the strokes in each column, which are often of one pen

    def of_cell(self, row: int, column: int) -> CellInk | None:
        """Returns the ink of a cell, or None if it is blank."""
        cell = self.lattice.cell(row, column)
        around = cell.grown(TEXT_HEIGHT / 2, TEXT_HEIGHT / 2).slices
        strokes = (self.owners[around] == row * self.lattice.shape[1] + column + 1).astype(np.uint8)
        if max(cv2.boundingRect(strokes)[2:]) < _SHORTEST_MARK:
            return None
        top, left = around[0].start, around[1].start
        return CellInk(
            self.darkness[around],
            self.unruled[around] * dilated(strokes, 5, 5),
            strokes,
            Rectangle(cell.left - left, cell.top - top, cell.right - left, cell.bottom - top),
            self.pen_width,
            self.usual_darkness[column],
        )


def find_ink(picture: Straightened, lattice: Lattice) -> TableInk:
    """Returns the ink of the table."""
    paper = closed(cv2.GaussianBlur(picture.grey, (0, 0), 1.5), 0.6 * TEXT_HEIGHT, 0.6 * TEXT_HEIGHT)
    darkness = (255 - cv2.divide(picture.grey, np.maximum(paper, 1), scale=255)) * picture.is_inside
    faintest = _faintest_ink(darkness)

    level = _ruled(darkness, lattice.level, lattice.plumb)
    plumb = _ruled(np.ascontiguousarray(darkness.T), lattice.plumb, lattice.level, is_plumb=True).T
    lines = np.maximum(np.maximum(level, plumb), _dividers(darkness, lattice))
    unruled = cv2.subtract(darkness, cv2.convertScaleAbs(dilated(lines, 3, 3), alpha=1.15))
    # A stroke that crosses a line has lost that piece, and gets it back.
    is_left = (unruled > faintest).astype(np.uint8)
    crossings = (closed(is_left, 1, 9) & (level > faintest / 2)) | (closed(is_left, 9, 1) & (plumb > faintest / 2))
    is_stroke = (is_left | crossings) & (darkness > faintest)

    owners = _owners(is_stroke, _numbered_cells(lattice), _near_borders(lattice))
    cores = (owners > 0) & (darkness > dilated(darkness, 7, 7) // 2)
    columns = (owners[cores] - 1) % lattice.shape[1]
    by_column = [darkness[cores][columns == column] for column in range(lattice.shape[1])]
    usual = [float(np.median(values)) if values.size else 0.0 for values in by_column]
    return TableInk(lattice, darkness, np.where(is_stroke, darkness, unruled), owners, _pen_width(cores), usual)


def _faintest_ink(darkness: Pixels) -> Pixels:
    """Returns how dark each pixel must be to count: above the paper's grain, and the blur of darker ink nearby."""
    grain = cv2.medianBlur(cv2.erode(cv2.medianBlur(darkness, 21), block(15, 15)), 21)
    blur = np.minimum(dilated(darkness, 15, 15) // 3, 60)
    faintest: Pixels = np.maximum(cv2.convertScaleAbs(grain, alpha=2.5, beta=_FAINTEST_INK), blur)
    return faintest


def _pen_width(is_stroke: Pixels) -> float:
    depths = cv2.distanceTransform(is_stroke.astype(np.uint8), cv2.DIST_L2, 5)
    along_the_middle = depths[is_stroke & (depths >= dilated(depths, 3, 3))]
    return float(2 * np.percentile(along_the_middle, 75) - 1) if along_the_middle.size else 1.0


def _numbered_cells(lattice: Lattice) -> Pixels:
    rows, columns = lattice.shape
    row = _borders_passed(lattice.level, lattice.plumb.shape[1])
    column = _borders_passed(lattice.plumb, lattice.level.shape[1]).T
    is_within = (row > 0) & (row <= rows) & (column > 0) & (column <= columns)
    return np.where(is_within, (row - 1) * columns + column, 0)


def _borders_passed(borders: Pixels, height: int) -> Pixels:
    return np.cumsum(_drawn(borders, height), axis=0, dtype=np.int32)


def _drawn(borders: Pixels, height: int) -> Pixels:
    canvas = np.zeros((height, borders.shape[1]), np.uint8)
    canvas[borders, np.arange(borders.shape[1])] = 1
    return canvas


def _near_borders(lattice: Lattice) -> Pixels:
    """Returns where the borders and the corners are. A corner may be rounded."""
    level, plumb = _drawn(lattice.level, lattice.plumb.shape[1]), _drawn(lattice.plumb, lattice.level.shape[1]).T
    corners = dilated(level, 1, 1.6 * _BORDER_ZONE) & dilated(plumb, 2.6 * _BORDER_ZONE, 1)
    return (dilated(level | plumb, 11, 11) | corners) > 0


def _ruled(darkness: Pixels, borders: Pixels, crossing: Pixels, is_plumb: bool = False) -> Pixels:
    """Returns the darkness that is due to level lines. Away from the borders, only a very long one counts."""
    thickened = dilated(darkness, 1, 3)
    span = slice(crossing[1].min(), crossing[-1].max() + 1)  # the labels may have no boxes
    drawn = _drawn(borders, len(darkness))
    on_borders = opened(thickened, 1.2 * TEXT_HEIGHT, 1) * dilated(drawn, 1, 13)
    beside = opened(dilated(darkness, 1, 5) if is_plumb else thickened, 2 * TEXT_HEIGHT, 1)
    beside_borders = beside * dilated(drawn, 1, 25)  # a double line, or one gone over with a pen
    anywhere = opened(thickened, 4 * TEXT_HEIGHT, 1)
    lines = np.maximum.reduce([on_borders, beside_borders, anywhere, _repeated(thickened, borders, span)])
    return np.minimum(lines, darkness)


def _repeated(darkness: Pixels, borders: Pixels, span: slice) -> Pixels:
    """Returns the darkness that runs along most of a border, as do a dotted line and the sides of separate boxes."""
    xs = np.arange(darkness.shape[1])
    ys = np.clip(borders[:, None, :] + np.arange(-_BORDER_ZONE, _BORDER_ZONE + 1)[:, None], 0, len(darkness) - 1)
    along = dilated(darkness, 7, 1)[ys, xs][..., span]
    profile = np.percentile(along, 30, axis=2).astype(np.uint8)
    usual = np.where(profile > 2 * opened(profile, 9, 1).astype(int), profile, 0)[..., None]  # text is not so thin
    found = np.zeros_like(darkness)
    found[ys, xs] = np.where(usual > _FAINTEST_INK, np.minimum(1.3 * usual, 255), 0)
    return found


def _dividers(darkness: Pixels, lattice: Lattice) -> Pixels:
    """Returns the darkness of the short lines that part a row's cells into boxes for ticks."""
    found = np.zeros_like(darkness)
    rows, columns = lattice.shape
    for row in range(rows):
        cells = [lattice.cell(row, column).grown(-7, 0) for column in range(columns)]
        lines = {cell: _from_top_to_bottom(darkness[cell.slices]) for cell in cells if min(cell.width, cell.height) > 8}
        divided = {cell: line for cell, line in lines.items() if line.max() > _FAINTEST_INK}
        if len(divided) >= max(2, (columns - 2) / 2):  # a tall 1 may do the same in a cell or two
            for cell, line in divided.items():
                found[cell.slices] = np.minimum(line, darkness[cell.slices])
    return found


def _from_top_to_bottom(darkness: Pixels) -> Pixels:
    """Returns, for each x, the darkness of a line that runs the whole way down there, or else 0."""
    widened = dilated(darkness, 3, 1)
    least: Pixels = np.percentile(widened, 4, axis=0)
    usual: Pixels = np.percentile(widened, 60, axis=0)
    return np.where(least > 0.45 * usual, usual, 0).astype(np.uint8)


def _owners(is_stroke: Pixels, cells: Pixels, is_near_border: Pixels) -> Pixels:
    """Returns the cell of each stroke. A speck by a border belongs to its line, unless it continues a stroke."""
    _, strokes, sizes, _ = cv2.connectedComponentsWithStats(is_stroke.astype(np.uint8))
    owners = np.zeros_like(cells)
    specks = []
    for number, (left, top, width, height, area) in enumerate(sizes.tolist()[1:], 1):
        bounds = Rectangle(left, top, left + width, top + height)
        stroke = strokes[bounds.slices] == number
        homes = cells[bounds.slices][stroke]
        shares = np.bincount(homes) / area
        if area < _SMALLEST_STROKE or (~is_near_border[bounds.slices][stroke]).sum() < _SMALLEST_STROKE / 2:
            if area >= _SMALLEST_STROKE and min(width, height) > 4:
                specks.append((bounds, stroke))
        elif shares.max() >= _OWN_SHARE or (width < 0.6 * TEXT_HEIGHT and height < TEXT_HEIGHT):  # one digit at most
            owners[bounds.slices][stroke] = shares.argmax()
        else:  # the writing of two cells touches
            owners[bounds.slices][stroke] = np.where(shares[homes] >= 0.15, homes, shares.argmax())
    for bounds, stroke in specks:
        nearby = owners[bounds.grown(_WIDEST_BREAK, _WIDEST_BREAK).slices]
        if nearby.any():
            owners[bounds.slices][stroke] = np.bincount(nearby[nearby > 0]).argmax()
    return owners
