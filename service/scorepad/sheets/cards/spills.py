"""A player's column that is several cells wide, because cells were merged or the dice stand beside the points.

,      North, ,          South
Ones,  3,     1 1 1 2 5, 2
"""

from scorepad.sheets.cells import looks_like_dice
from scorepad.sheets.shares import HALF, SEVERAL
from scorepad.sheets.strips import EntryCounts, Strips

_WIDEST = 5


def join_spills(strips: Strips) -> dict[int, list[int]]:
    """Returns the nameless strips that belong to each named one, and counts their entries as its own."""
    spills: dict[int, list[int]] = {}
    owner = None
    for strip in strips.table.strips:
        if strips.names[strip]:
            owner = strip
        elif owner is not None and strip - owner < _WIDEST and _spills_over(strips, owner, strip):
            spills.setdefault(owner, []).append(strip)
            both = zip(strips.fits[owner], strips.fits[strip], strict=True)
            strips.fits[owner] = tuple([own or beside for own, beside in both])
            strips.counts[owner] = EntryCounts.of(strips.fits[owner])
        elif owner is not None and strips.counts[owner].filled:
            owner = None
    return spills


def _spills_over(strips: Strips, owner: int, strip: int) -> bool:
    own, beside = strips.counts[owner], strips.counts[strip]
    if not beside.filled:
        return not strips.is_blank(strip)
    if _holds_dice(strips, owner) != _holds_dice(strips, strip):
        return True
    overlaps = any(mine and theirs for mine, theirs in zip(strips.fits[owner], strips.fits[strip], strict=True))
    return not overlaps and not beside.unreadable and (not own.filled or beside.filled >= SEVERAL)


def _holds_dice(strips: Strips, strip: int) -> bool:
    return sum(looks_like_dice(line.texts[strip]) for line, _ in strips.boxes) > HALF * strips.counts[strip].filled
