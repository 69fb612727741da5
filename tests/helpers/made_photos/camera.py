"""Printing a card, filling it in, and taking its picture."""

import textwrap
from functools import cache
from itertools import accumulate

import numpy as np
from font_source_sans_pro import SourceSansProSemibold
from PIL import Image, ImageDraw, ImageFilter, ImageFont

ROW = 64  # pixels

_MARGIN = 1.5 * ROW


def paper(rng, layout, hands):
    """Returns the filled card, as a scanner would see it."""
    edges = [_MARGIN + ROW * edge for edge in accumulate(layout.widths, initial=0)]
    size = round(edges[-1] + _MARGIN), round(layout.height * ROW + 2 * _MARGIN)
    image = Image.new("RGB", size, rng.choice([(250, 250, 248), (244, 240, 226), (236, 238, 242)]))
    draw, rule = ImageDraw.Draw(image), rng.choice([2, 2, 3])
    draw.text((_MARGIN, _MARGIN / 2), layout.title, "black", _font(40), anchor="lm")
    boxes = [
        (edges[field.column], _MARGIN + field.row * ROW, edges[field.column + field.span] - edges[field.column], ROW)
        for field in layout.fields
    ]
    for field, (left, top, width, height) in zip(layout.fields, boxes, strict=True):
        corners = (left, top, left + width + rule - 1, top + height + rule - 1)
        draw.rectangle(corners, (205, 205, 205) if field.is_shaded else None, (40, 40, 40), rule)
        if field.card is None:
            _print(draw, field.text, (left + 10, top + height / 2), width - 18)
    for field, box in zip(layout.fields, boxes, strict=True):
        if field.card is not None and field.text:
            hands[field.card].write(draw, field.text, box)
    return image


def photographed(rng, card, roughness):
    """Returns the card on a table: tilted, seen at an angle, partly in shadow, blurred and grainy."""
    border = 0.04 + 0.06 * roughness
    width, height = (round(side * (1 + 2 * border)) for side in card.size)
    table = tuple(rng.randint(30, 150) + shade for shade in (20, 10, 0))
    angle = np.radians(rng.uniform(-5, 5) * roughness)
    turn = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
    corners = np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * card.size
    shifts = np.array([[rng.uniform(-0.03, 0.03) * roughness * side for side in card.size] for _ in corners])
    seen = (corners + shifts - np.array(card.size) / 2) @ turn + (width / 2, height / 2)
    image = card.transform(
        (width, height), Image.Transform.PERSPECTIVE, _perspective(seen, corners), Image.BILINEAR, fillcolor=table
    )
    image = image.filter(ImageFilter.GaussianBlur(rng.uniform(0.5, 0.6 + 0.9 * roughness)))
    y, x = np.ogrid[0 : 1 : height * 1j, 0 : 1 : width * 1j]
    across = (x - rng.random()) * rng.uniform(-1, 1) + (y - rng.random()) * rng.uniform(-1, 1)
    shadow = min(rng.choice([0, 0.3, 0.55]) * roughness, 0.7) * np.clip(across * 25, 0, 1)
    light = ((1 - shadow) * (0.95 - 0.15 * roughness * y)).astype(np.float32)
    grain = np.random.default_rng(rng.getrandbits(32)).standard_normal(light.shape, np.float32) * 3 * roughness
    return Image.fromarray((np.asarray(image) * light[..., None] + grain[..., None]).clip(0, 255).astype(np.uint8))


def _perspective(seen, on_paper):
    """Returns the eight coefficients that take each point that is seen to its place on the paper."""
    equations = []
    for (x, y), (u, v) in zip(seen, on_paper, strict=True):
        equations += [[x, y, 1, 0, 0, 0, -u * x, -u * y], [0, 0, 0, x, y, 1, -v * x, -v * y]]
    return np.linalg.solve(equations, on_paper.ravel()).tolist()


def _print(draw, text, place, width):
    """Prints as large as fits, in up to three lines."""
    for size, most_lines in ((28, 1), (22, 2), (16, 3)):
        lines = textwrap.wrap(text, int(width / (0.5 * size)))
        if len(lines) <= most_lines:
            break
    draw.multiline_text(place, "\n".join(lines[:3]), (25, 25, 25), _font(size), anchor="lm", spacing=1)


@cache
def _font(size):
    return ImageFont.truetype(SourceSansProSemibold, size)
