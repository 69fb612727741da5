"""Handwriting. Digits are pen strokes, which each writer bends in their own way, and anew each time."""

import numpy as np
from font_amatic_sc import AmaticSCBold
from PIL import ImageFont

# The forms of each digit. A point is two digits, across and down; a pen's stroke curves through its points, and a
# comma starts the next.
_FORMS = {
    "0": ["30 02 06 39 66 62 30 21", "40 12 06 29 57 62 30"],
    "1": ["30 39", "03 30, 30 39", "12 30, 30 39, 09 69"],
    "2": ["02 20 51 54 09, 09 69", "11 30 62 47 19 07 26 69", "02 30 62 35 09, 09 38 69"],
    "3": ["01 30 52 24, 24 66 49 08", "00 60, 60 24, 24 66 49 08"],
    "4": ["10 05, 05 75, 50 59", "50 06, 06 76, 50 59", "10 04 25 64, 60 59"],
    "5": ["10 14, 14 43 66 49 08, 10 60", "60 10, 10 04, 04 44 67 39 08"],
    "6": ["50 13 07 39 67 45 16", "40 04 08 39 67 44 27 39"],
    "7": ["00 60, 60 29", "00 60, 60 29, 15 65", "02 00, 00 60, 60 44 39"],
    "8": ["51 30 02 35 67 39 07 34 51", "30 12 34 52 30, 34 07 39 67 34"],
    "9": ["51 30 02 24 52, 50 59", "61 30 02 24 63, 61 66 39 08"],
}
_MARKS = {"dash": "05 94", "stroke": "09 80", "cross": "01 78, 71 08", "slashed": "30 02 06 39 66 62 30, 09 70"}
_INKS = [(20, 20, 28), (25, 40, 130), (70, 70, 75), (20, 50, 160)]


class Hand:
    def __init__(self, rng, roughness):
        self._rng, self._roughness = rng, roughness
        self._ink, self._pen = rng.choice(_INKS), rng.uniform(0.04, 0.075)
        self._slant, self._width, self._size = rng.uniform(-0.1, 0.25), rng.uniform(0.75, 1.1), rng.uniform(0.48, 0.66)
        self._zero = rng.choice(["0", "0", "slashed", "dash", "dash", "stroke", "cross"])
        self._digits = {digit: self._bent(_glyph(rng.choice(forms)), 0.05) for digit, forms in _FORMS.items()}

    def write(self, draw, text, box):
        """Writes into the box, which is its left, top, width and height. Now and then a first try is crossed out."""
        rng, (left, top, width, height) = self._rng, box
        if text[0].isalpha():
            font = ImageFont.truetype(AmaticSCBold, round(height * 0.7))
            draw.text((left + width / 2, top + height / 2), text, self._ink, font, anchor="mm", stroke_width=1)
            return
        if rng.random() < 0.015 * self._roughness:
            first = (left, top, width * 0.45, height)
            self._draw(draw, self._strokes(str(rng.randint(2, 29))), first)
            scribble = [(step / 9 + rng.uniform(-0.1, 0.1), step % 2) for step in range(10)]
            self._draw(draw, [np.array(scribble)], first)
            box = (left + width * 0.42, top, width * 0.58, height)
        self._draw(draw, self._strokes(text), box)

    def _strokes(self, text):
        if text == "0" and self._zero != "0":
            return self._bent(_glyph(_MARKS[self._zero]), 0.04)
        strokes, x = [], 0.0
        for character in text:
            glyph = self._bent(self._digits.get(character) or _glyph("05 44"), 0.035)
            xs = np.concatenate(glyph)[:, 0]
            strokes += [stroke + np.array([x - xs.min(), self._rng.gauss(0, 0.04)]) for stroke in glyph]
            x += np.ptp(xs) + self._rng.uniform(0.12, 0.3)
        return strokes

    def _bent(self, glyph, amount):
        """Returns the glyph under a smooth random wave."""
        waves = np.array([self._rng.uniform(-4, 4) for _ in range(4)]).reshape(2, 2)
        phases = np.array([self._rng.uniform(0, 7) for _ in range(2)])
        return [stroke + amount * self._roughness * np.sin(stroke @ waves + phases) for stroke in glyph]

    def _draw(self, draw, strokes, box):
        rng, (left, top, width, height) = self._rng, box
        strokes = [stroke @ np.array([[self._width, 0], [-self._slant, 1]]) for stroke in strokes]
        xs = np.concatenate(strokes)[:, 0]
        size = height * self._size * rng.uniform(0.9, 1.1)
        scale = np.array([min(size, 0.86 * width / max(np.ptp(xs), 0.1)), size])
        room = width - np.ptp(xs) * scale[0]
        down = (height - size) / 2 + rng.gauss(0, 0.05 * self._roughness) * height
        origin = np.array([left + room * rng.uniform(0.25, 0.75) - xs.min() * scale[0], top + down])
        for stroke in strokes:
            points = [tuple(point) for point in stroke * scale + origin]
            draw.line(points, self._ink, round(self._pen * height), joint="curve")


def _glyph(form):
    """Returns a form's strokes as smooth lines, 1 high."""
    strokes = []
    for stroke in form.split(","):
        points = np.array([[int(across), int(down)] for across, down in stroke.split()]) / 9
        for _ in range(4):  # each round puts a point between each two, on the curve through their neighbours
            padded = np.vstack([2 * points[0] - points[1], points, 2 * points[-1] - points[-2]])
            between = (9 * (padded[1:-2] + padded[2:-1]) - padded[:-3] - padded[3:]) / 16
            points = np.insert(points, range(1, len(points)), between, axis=0)
        strokes.append(points)
    return strokes
