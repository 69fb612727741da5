"""Cards as they were played, and the sums that their players write under them."""

from typing import NamedTuple

from scorepad.rules.bonuses import Extra
from scorepad.rules.cards import Card
from scorepad.rules.placements import Throw, gains, placements, write
from scorepad.rules.totals import add_card

_ERRORS_IN_ADDING = [-10, -10, 10, 10, -1, 1, -2, 2, -3, 5, 9, -20]


class MadeCard(NamedTuple):
    """`written` has for each column what stands in each line: by id, and as `upper_total` and `lower_total`."""

    player: str | None
    boxes: dict[str, int]
    total: int
    written: list[dict[str, int]]
    is_added_wrongly: bool


def made_card(rng, variant, player, is_added_wrongly):
    """Returns a finished card. An error in adding a section is carried on into the total."""
    card = _played(rng, variant)
    totals = add_card(variant, card)
    sums, last_section = totals.by_id(), list(variant.layout.sections)[-1]
    error = rng.choice(_ERRORS_IN_ADDING) * is_added_wrongly
    in_the_section = error if rng.random() < 0.7 and len(variant.columns) == 1 else 0
    written = []
    for boxes, suffix in zip(variant.grid, variant.suffixes, strict=True):
        lines = {box.category.id: card.points_in(box) for box in boxes}
        lines |= {name: sums[name + suffix] for name in (*variant.layout.sections, *variant.layout.bonuses)}
        lines[last_section] += in_the_section
        extras = sum(lines[bonus.id] for bonus in variant.bonuses if isinstance(bonus, Extra))
        lines["upper_total"] = lines.get("upper", 0) + lines.get("upper_bonus", 0)
        lines["lower_total"] = lines[last_section] + extras
        written.append(lines | totals.awards | {"total": totals.total + error, "award_total": totals.award_total})
    boxes = {name: card.points_in(box) for name, box in variant.boxes.items()}
    return MadeCard(player, boxes, totals.total, written, is_added_wrongly)


def _played(rng, variant):
    """Returns the card of a fair player, who takes the best of a few throws."""
    card = Card.new(variant)
    while not card.complete:
        moves = []
        for _ in range(8):
            dice = tuple(sorted(map(rng.choice, variant.dice_set.by_die)))
            throw = Throw(dice, rng.randint(1, variant.max_rolls))
            legal = [placement for placement in placements(variant, card, throw) if not placement.wins]
            moves += [(gain, throw, move) for gain, move in zip(gains(variant, card, legal), legal, strict=True)]
        if moves:
            card = write(card, *max(moves, key=lambda move: move[0] * rng.uniform(0.3, 1))[1:])
    return card
