"""What is printed on some makers' cards, and where the players write. Places are rows and columns."""

from typing import NamedTuple

from scorepad.labels.printing import heading_word, line_labels
from scorepad.pads.tab import PadTab
from scorepad.rules.lines import card_lines

LANGUAGES = {"kniffel": "de", "yams": "fr", "generala": "es", "maxi_yatzy": "sv", "yatzy": "no"}


class Field(NamedTuple):
    """One cell. It holds print, or else a name or a number in the hand of the card with this index."""

    row: int
    column: int
    text: str
    card: int | None = None
    span: int = 1
    is_shaded: bool = False


class Layout(NamedTuple):
    title: str
    widths: list[float]  # in heights of a row
    fields: list[Field]

    @property
    def height(self):
        return 1 + max(field.row for field in self.fields)


def with_hints(rng, variant, cards):
    """Returns a card with a column on how to score, and the sums of both sections carried to its foot."""
    labels = line_labels(variant, "en")
    lines = []
    for line in card_lines(variant):
        if line.kind == "category":
            face, scores = line.part.face, variant.scorer.possible[variant.rows[line.id]]
            hint = f"Score {scores[-1]}" if len(scores) == 2 else "Sum of the dice"
            label = f"{labels[line.id]} = {face}" if face else labels[line.id]
            lines.append((label, f"Add only the {labels[line.id]}" if face else hint, line.id))
        elif line.id == "upper":
            lines.append(("TOTAL SCORE", "", "upper"))
        elif line.id == "upper_bonus":
            tier = line.part.tiers[0]
            lines.append((f"BONUS with {tier.start} or more", f"Score {tier.points}", line.id))
            lines += [("TOTAL of upper section", "", "upper_total"), ("LOWER SECTION", "", None)]
        elif line.kind == "bonus":
            lines.append((labels[line.id].upper(), "Points", line.id))
    lines += [("TOTAL of lower section", "", "lower_total"), ("TOTAL of upper section", "", "upper_total")]
    lines.append(("GRAND TOTAL", "", "total"))
    fields = [Field(0, 0, "UPPER SECTION", is_shaded=True), Field(0, 1, "HOW TO SCORE", is_shaded=True)]
    for row, (label, hint, name) in enumerate(lines, start=1):
        fields += [Field(row, 0, label, is_shaded="TOTAL" in label), Field(row, 1, hint if name else "")]
    seats = max(len(cards), rng.choice([4, 6]))
    fields += _seats(cards, seats, [name for _, _, name in lines], left=2)
    return Layout(variant.name.upper(), [4.6, 3.8, *[1.9] * seats], fields)


def plain(rng, variant, cards):
    """Returns a card with bare labels in the game's own language. Some players write no sums on it."""
    language = LANGUAGES.get(variant.id, "en")
    labels = line_labels(variant, language)
    names = [name for name in labels if name != "lower"]
    has_sums = rng.random() < 0.7 or any(card.is_added_wrongly for card in cards)
    filled = [name if has_sums or name in variant.rows or name == "yahtzee_bonus" else None for name in names]
    fields = [Field(0, 0, rng.choice(["", heading_word("player", language)]))]
    fields += [Field(row, 0, labels[name]) for row, name in enumerate(names, start=1)]
    seats = max(len(cards), rng.choice([3, 5]))
    return Layout(variant.name, [4.5, *[1.8] * seats], fields + _seats(cards, seats, filled, left=1))


def own_pad(_rng, variant, cards):
    """Returns the blank pad of this project, as it is printed."""
    tab, names = PadTab(variant, "en"), [line.id for line in card_lines(variant)]
    fields = [Field(cell.row, cell.column, cell.content) for cell in tab.labels_and_hints(len(cards))]
    for seat, card in enumerate(cards):
        for cell in tab.card(seat, card.player or ""):
            if cell.row >= tab.header_rows:
                text = str(card.written[(cell.column - 1) % tab.card_width][names[cell.row - tab.header_rows]])
                fields.append(Field(cell.row, cell.column, text, seat, cell.span, is_shaded=cell.style == "sum"))
            else:
                fields.append(Field(cell.row, cell.column, cell.content, None if cell.row else seat, cell.span))
    return Layout("", [3.6, *[2.1 if tab.card_width == 1 else 1.6] * (len(cards) * tab.card_width), 6], fields)


def _seats(cards, seats, lines, left):
    """Returns a column for each seat. `lines` has the id of what is written in each, or None."""
    fields = []
    for seat in range(seats):
        card = cards[seat] if seat < len(cards) else None
        texts = [card.player or "", *(str(card.written[0].get(name, "")) for name in lines)] if card else []
        texts = texts or [""] * (len(lines) + 1)
        fields += [Field(row, left + seat, text, seat if card else None) for row, text in enumerate(texts)]
    return fields


LAYOUTS = {"with_hints": with_hints, "plain": plain, "own_pad": own_pad}
