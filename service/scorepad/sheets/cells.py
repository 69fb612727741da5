"""What a cell's text says: points, dice, a count of extras, or a sum. None means that it cannot be read."""

import re
from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache

from scorepad.rules.bonuses import Extra
from scorepad.rules.cards import Entry
from scorepad.rules.parts import Dice
from scorepad.rules.variant import Variant

MAX_POINTS = 100_000

_CROSSED_OUT = frozenset(["-", "–", "—", "−", "/", "x", "X", "×"])
_TICKS = frozenset("xX×✓✔☑✅✗✘√")
_NUMBER = re.compile(r"[+\-−]?\d{1,15}(?:[.,]\d+)?(?:[eE][+-]?\d\d)?")
_FRACTION = re.compile(r"[+\-−]?[0-9]*[.,][0-9]+|[0-9.,]+\s?%")
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}(?:[.,'\s][0-9]{3})+")
_DATE = re.compile(r"([0-9]{1,4}([-./]) ?[0-9]{1,2}\2 ?[0-9]{2,4})\.?(?:[T ][0-9:.]+(?:Z|\+[0-9:]+| ?[AP]M)?)?")
_REMARK = re.compile(r"(?<=[0-9\-–—xX])\s*(?:\([^()]*[^\W\d_][^()]*\)|\[[^\[\]]*[^\W\d_][^\[\]]*\])$")
_ROLL = re.compile(r"(?P<entry>.+[0-9⚀-⚅]), ?roll (?P<roll>[1-9][0-9]?)(?P<served>, ?served)?\)", re.IGNORECASE)
_NEGATIVE = re.compile(r"[–—]([0-9]+)|\(([0-9]+)\)")
_LETTER = re.compile(r"[^\W\d_eETZAPM]")  # one that no number or date has
_PLAIN_WORDING = re.compile(r"[0-9]*(?![xXeEpP])[^\W\d_]")  # a letter starts no remark, and these no number or unit
_UNIT = re.compile(r"(?<=[0-9]) ?(?:pts?|points?)\.?$")
_PIPS = {pip: face for face, pip in enumerate("⚀⚁⚂⚃⚄⚅", start=1)}
_PIP_STYLES = str.maketrans("", "", "\ufe0e\ufe0f")
_LISTED_DICE = re.compile(r"[0-9]{1,2}(?:(?:\s*[-,]\s*|\s+)[0-9]{1,2})+")
_POINTS_AND_DICE = [
    re.compile(pattern.replace("POINTS", "(?P<points>[-−–]?[0-9]{1,5})").replace("DICE", "(?P<dice>.+?)"))
    for pattern in (
        r"POINTS\s*[(\[]DICE[)\]]",
        r"POINTS\s*(?=[⚀-⚅])DICE",
        r"POINTS(?::\s*|\s+)DICE",
        r"DICE(?:\s*=|(?<=[⚀-⚅]))\s*POINTS",
    )
]


@lru_cache(maxsize=2048)
def whole_number(text: str) -> int | None:
    if not _NUMBER.fullmatch(text):
        return None
    number = Decimal(text.replace(",", ".").replace("−", "-"))
    return int(number) if number == int(number) and abs(number) < 10**15 else None


def is_fraction(text: str) -> bool:
    return whole_number(text) is None and _FRACTION.fullmatch(text) is not None


@lru_cache(maxsize=2048)
def is_number(text: str) -> bool:
    return whole_number(text) is not None or is_fraction(text)


def date_in(text: str) -> str | None:
    """Returns the date, without its time of day."""
    match = _DATE.fullmatch(text)
    return match[1] if match else None


@lru_cache(maxsize=2048)
def is_wording(text: str) -> bool:
    """Tells whether the text could be a name or a label, as opposed to a number or a date."""
    return bool(_LETTER.search(text)) or (not is_ruled_line(text) and not is_number(text) and not _DATE.fullmatch(text))


def is_a_word(text: str) -> bool:
    """Tells whether a text is wording that cannot be an entry, as "x" and "12 pts" can."""
    return is_wording(text) and not looks_like_an_entry(text)


def is_a_header(texts: Sequence[str]) -> bool:
    return any(map(is_wording, texts)) and not any(map(looks_like_an_entry, texts))


def is_ruled_line(text: str) -> bool:
    return not text.strip("-–—_= ")


@lru_cache(maxsize=2048)
def looks_like_an_entry(text: str) -> bool:
    if _PLAIN_WORDING.match(text):
        return False
    text = _without_remark(text)
    if text in _CROSSED_OUT or is_number(text) or text[:1] in _PIPS:
        return True
    return text.lstrip("[(–—−-")[:1].isdigit() and not any(map(str.isalpha, text)) and not _DATE.fullmatch(text)


def looks_like_dice(text: str) -> bool:
    """Tells whether the text is three or more dice, with no score beside them."""
    faces = re.sub(r"[\s,\-()\[\]]", "", text.translate(_PIP_STYLES))
    fewest, most_zeros = (5, 0) if text.isdigit() else (3, 1)  # a plain number is dice only if it must be
    are_digits = faces.isascii() and faces.isdigit() and faces.count("0") <= most_zeros
    return (are_digits or all(face in _PIPS for face in faces)) and len(faces) >= fewest and not _DATE.fullmatch(text)


def with_dice(points: str, dice: str) -> str:
    """Returns two cells as the one that `read_entry` reads."""
    if not points or not dice or points in _CROSSED_OUT:
        return points or dice
    number = whole_number(points)
    return f"{points if number is None else number} ({dice.strip('()[]')})"


def are_ticks(text: str) -> bool:
    return count_ticks(text) > 0


@lru_cache(maxsize=2048)
def holds_something(text: str) -> bool:
    """Tells whether the text is a number other than 0, dice, or ticks. A cross alone is rather a 0."""
    return (looks_like_an_entry(text) or are_ticks(text)) and read_sum(text) != 0


def are_words(texts: Sequence[str], fewest: int = 1) -> bool:
    filled = list(filter(None, texts))
    is_scored = any(text[0].isdigit() or looks_like_an_entry(text) or are_ticks(text) for text in filled)
    return len(filled) >= fewest and not is_scored


def count_ticks(text: str) -> int:
    ticks = "".join(text.translate(_PIP_STYLES).replace(",", "").split())
    return len(ticks) if _TICKS.issuperset(ticks) else 0


def _without_remark(text: str) -> str:
    return _REMARK.sub("", text) if text.endswith((")", "]")) else _UNIT.sub("", text)


def read_entry(text: str, variant: Variant, row: int, possible: Sequence[int]) -> Entry | None:
    """Returns what a box's cell says. `possible`, its scores ascending, tells 12 the score from 12 the two dice."""
    if (points := whole_number(text)) in possible:
        return Entry(points)
    if (match := _ROLL.fullmatch(text)) and (entry := _points_or_dice(f"{match['entry']})", variant, row, possible)):
        roll = int(match["roll"])
        if entry.dice and variant.allows_roll(roll):
            return entry._replace(roll=roll, served=bool(match["served"]) or None)
    return _points_or_dice(text, variant, row, possible)


def crossed_out(variant: Variant, row: int, possible: Sequence[int]) -> Entry:
    """Returns 0, or the score of a miss where no roll gives 0."""
    misses = [case.points for case in variant.categories[row].cases if case.is_a_miss and 0 not in possible]
    return Entry(max(misses, default=0))


def _points_or_dice(text: str, variant: Variant, row: int, possible: Sequence[int]) -> Entry | None:
    text = _without_remark(text)
    if text in _CROSSED_OUT:
        return crossed_out(variant, row, possible)
    points = whole_number(_with_a_minus_sign(text) if possible[0] < 0 else text)
    if points is not None:
        dice = None if points in possible else _dice_of(text if text.isdigit() else str(points), variant)
        return Entry(dice=dice) if dice else Entry(points) if abs(points) <= MAX_POINTS else None
    text = text.translate(_PIP_STYLES)
    is_bracketed = text[:1] + text[-1:] in ("()", "[]")
    if dice := _dice_of(text[1:-1] if is_bracketed else text, variant):
        return Entry(dice=dice)
    if not any(map(str.isdigit, text)):
        return None
    words = text.split()
    if len(words) == variant.dice + 1 and all(whole_number(word) in variant.dice_set.faces for word in words):
        return None  # 2 1 1 3 4 5 may as well be one die too many as points and dice
    for match in filter(None, (pattern.fullmatch(text) for pattern in _POINTS_AND_DICE)):
        written = whole_number(_with_a_minus_sign(match["points"]))
        if (dice := _dice_of(match["dice"], variant)) and (possible[0] < 0 or match["points"].isdigit()):
            return Entry(written, dice)
    return None


def _dice_of(text: str, variant: Variant) -> Dice | None:
    faces = _faces_in(text)
    return faces if len(faces) in (variant.dice, variant.scored_dice) and variant.dice_set.can_show(faces) else None


def _with_a_minus_sign(text: str) -> str:
    """Returns the text with a minus sign for a dash before a number, or for brackets around it."""
    match = _NEGATIVE.fullmatch(text)
    return f"-{match[1] or match[2]}" if match else text


@lru_cache(maxsize=2048)
def read_sum(text: str) -> int | None:
    text = _with_a_minus_sign(_without_remark(text))
    if text in _CROSSED_OUT:
        return 0
    # 1,400 and 1.000 are thousands; 257.000 is 257 with decimals.
    number = whole_number(text)
    if (number is None or number < 10) and _THOUSANDS.fullmatch(text):
        return whole_number("".join(filter(str.isdigit, text)))
    return number


def read_extras(text: str, bonus: Extra, most: int) -> int | None:
    """Returns how many times the bonus was earned: ticks, its points, or a count of `most` or less."""
    if ticks := count_ticks(text):
        return ticks
    number = read_sum(text)
    if number is None or not 0 <= number <= MAX_POINTS:
        return None
    if bonus.points and number % bonus.points == 0:
        return number // bonus.points
    return number if number <= most else None


@lru_cache(maxsize=2048)
def _faces_in(text: str) -> Dice:
    compact = "".join(text.split())
    if all(pip in _PIPS for pip in compact):
        faces = [_PIPS[pip] for pip in compact]
    elif _LISTED_DICE.fullmatch(text.strip()) and not is_fraction(text):
        faces = [int(face) for face in re.findall("[0-9]+", text)]
    elif text.isascii() and text.isdigit():
        faces = [int(face) for face in text]
    else:
        return ()
    return tuple(sorted(faces))
