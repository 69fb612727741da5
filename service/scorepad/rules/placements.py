"""Where a roll may go, and for what. Options, moves and replay all ask here."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from scorepad.english import listed
from scorepad.problems import Defect, Problem
from scorepad.rules.bonuses import Tally
from scorepad.rules.cards import Card, Win
from scorepad.rules.jokers import NO_EXTRA, PAID_EXTRA, Openings, extra_standing, joker_score, kind_of, places_taking
from scorepad.rules.parts import Box, BoxKind, ColumnPoints, Dice, Ending, Place, holds_points, with_points
from scorepad.rules.scoring import MISS, on_roll
from scorepad.rules.totals import tally_of
from scorepad.rules.variant import Variant


class Throw(NamedTuple):
    """How a turn ended: the dice, the roll after which they stood, the box announced, and whether it was served."""

    dice: Dice
    roll: int
    announced: Box | None = None
    served: bool = False


class Placement(NamedTuple):
    box: Box
    points: int
    joker: bool  # a joker rule made the points differ from the dice's own
    earns_extra: bool
    wins: bool
    winning_dice: Dice = ()  # those that are scored


def placements(variant: Variant, card: Card, throw: Throw, only: Box | None = None) -> list[Placement]:
    """Returns the legal boxes for a throw with their points, in card order. `only` asks about a single box."""
    if card.complete:
        return []
    check_announcement(variant, card, throw.announced)
    scores = variant.scorer.scores(throw.dice)
    places, is_paid = _as_extra_roll(variant, card, throw)
    ending, may_be_void = Ending(throw.roll, throw.served), variant.may_void_a_score
    legal = []
    for column in [only.column] if only else range(len(variant.columns)):
        boxes, rows = variant.grid[column], _open_rows(variant, card, throw, column)
        if only:
            rows = [only.row] if only.row in rows else []
        for row in rows:
            box, own = boxes[row], on_roll(scores[row], throw.roll, throw.served) if scores[row] else MISS
            if places is None:
                points, wins, earns_extra = own.points, own.wins, is_paid
            elif place := places.get(kind_of(box.category, throw.dice[0])):
                points, wins, bonus = joker_score(variant, row, throw.dice, ending, place)
                earns_extra = is_paid and bonus
            else:
                continue
            if may_be_void and _is_void(variant, card, box, ending, points):
                legal.append(Placement(box, 0, False, earns_extra, False))
            else:
                winning_dice = _winning_dice(variant, row, throw, own.points) if wins else ()
                legal.append(Placement(box, points, points != own.points, earns_extra, wins, winning_dice))
    return legal


def gains(variant: Variant, card: Card, choices: Iterable[Placement]) -> list[int]:
    """Returns how much each placement would change the card's total, bonuses included."""
    columns: dict[int, tuple[Tally, dict[str, int]]] = {}  # as they stand, with what each bonus pays
    found = []
    for box, points, _, earns_extra, _, _ in choices:
        gain = points if box.category.counted else 0
        if bonuses := variant.bonuses if earns_extra else variant.bonuses_by_row[box.row]:
            if box.column not in columns:
                before = tally_of(variant, box.column, card.points[box.column], card.extras[box.column])
                columns[box.column] = before, {bonus.id: bonus.pays(before) for bonus in variant.bonuses}
            before, paid = columns[box.column]
            after = before.with_move(box, points, earns_extra)
            for bonus in bonuses:
                gain += bonus.pays(after) - paid[bonus.id]
        found.append(gain * variant.columns[box.column].multiplier)
    return found


def place(variant: Variant, card: Card, throw: Throw, box: Box) -> Placement:
    """Returns the placement in one box, or raises a Problem that says which rule forbids it."""
    if card.points_in(box) is None:
        for placement in placements(variant, card, throw, only=box):
            return placement
    is_playable = throw.announced is None or _can_be_announced(variant, card, throw.announced)
    legal = tuple([placement.box.id for placement in placements(variant, card, throw)]) if is_playable else ()
    raise Problem([_why_not(variant, card, throw, box, legal).with_facts(box=box.id, legal=legal)])


def must_announce(variant: Variant, card: Card, announced: Box | None = None) -> bool:
    """Tells whether rolling again without announcing would leave no legal box."""
    if variant.has_free_columns or announced or card.complete:
        return False
    if variant.rolls_in_turn(card.open_boxes) == 1 and not (variant.save_rolls or variant.spare_rolls):
        return False
    second_roll = Throw((), roll=2)
    return not any(_open_rows(variant, card, second_roll, column) for column in range(len(variant.columns)))


def write(card: Card, throw: Throw, placement: Placement) -> Card:
    """Returns the card with the placement written on it."""
    box = placement.box
    points, extras = list(card.points), list(card.extras)
    points[box.column] = with_points(points[box.column], box.row, placement.points)
    extras[box.column] += placement.earns_extra
    win = Win(box, placement.winning_dice, throw.roll, throw.served) if placement.wins else None
    return Card(tuple(points), tuple(extras), win)


def is_blocked(variant: Variant, held: ColumnPoints, row: int, points: int) -> bool:
    """Tells whether another box of the column makes this one take 0: the one that it requires, or its partner."""
    required, partner = variant.categories[row].requires, variant.layout.partners.get(row)
    if required is not None and not holds_points(held[variant.rows[required]]):
        return True
    return partner is not None and variant.is_beaten(row, points, held[partner])


def blocking_pairs(variant: Variant) -> list[tuple[int, int]]:
    """Returns the pairs of rows in which one can make the other take 0, as `is_blocked` decides it."""
    required = [(row, variant.rows[each.requires]) for row, each in enumerate(variant.categories) if each.requires]
    return [*required, *(pair for pair in variant.layout.partners.items() if pair[0] < pair[1])]


def _is_void(variant: Variant, card: Card, box: Box, ending: Ending, points: int) -> bool:
    """Tells whether the box takes 0 in place of these points."""
    is_past_the_limit = not variant.columns[box.column].pays_for(*ending)
    return is_past_the_limit or is_blocked(variant, card.points[box.column], box.row, points)


def _winning_dice(variant: Variant, row: int, throw: Throw, points: int) -> Dice:
    scores = (
        (dice, variant.scorer.score(row, dice, throw.roll, throw.served)) for dice in variant.scorer.choices(throw.dice)
    )
    return next(dice for dice, score in scores if score.wins and score.points == points)


def _open_rows(variant: Variant, card: Card, throw: Throw, column: int) -> Sequence[int]:
    """Returns the empty rows in which a column allows this throw."""
    if throw.announced:
        return [throw.announced.row] if throw.announced.column == column else []
    if not variant.columns[column].is_open_after(throw.roll):
        return []
    return variant.columns[column].next_rows(card.points[column])


def _as_extra_roll(variant: Variant, card: Card, throw: Throw) -> tuple[dict[BoxKind, Place] | None, bool]:
    """Returns the place that takes each kind of box (None unless it is a joker), and whether it can earn the bonus."""
    if variant.extra_row is None or not variant.meets_extra_category(throw.dice, throw.roll, throw.served):
        return None, False
    standing = extra_standing(variant, *card.points)
    if variant.joker is None or standing == NO_EXTRA:
        return None, standing == PAID_EXTRA
    open_rows = {row for column in range(len(variant.columns)) for row in _open_rows(variant, card, throw, column)}
    openings = Openings.among(variant, throw.dice[0], open_rows)
    return places_taking(variant.joker.places, openings), standing == PAID_EXTRA


def check_announcement(variant: Variant, card: Card, box: Box | None) -> None:
    if box and not _can_be_announced(variant, card, box):
        detail = f"{box.id} cannot be announced. Announce an empty box of an announced column, or none."
        raise Problem.of("not_announced", detail, "announced", reason="cannot_be_announced", other_box=box.id)


def _can_be_announced(variant: Variant, card: Card, box: Box) -> bool:
    return variant.columns[box.column].is_announced and card.points_in(box) is None


def _why_not(variant: Variant, card: Card, throw: Throw, box: Box, legal: Sequence[str]) -> Defect:
    """Returns the reason why the throw may not go to this box. `legal` are the ids of those that it may go to."""
    if card.complete:
        return Defect("game_over", _why_over(card), ("scorecard",)).with_facts(other_box=card.win and card.win.box.id)
    if (held := card.points_in(box)) is not None:
        detail = f"{box.id} already holds {held}. Choose an open box."
        return Defect("box_filled", detail, ("box",)).with_facts(points=held)
    open_rows = _open_rows(variant, card, throw, box.column)
    if box.row in open_rows:
        allowed = listed(legal, "or", most=7)
        return Defect("joker_forced", f"This is an extra roll, and the joker rule sends it to {allowed}.", ("box",))
    if throw.announced:
        defect = Defect("not_announced", f"{throw.announced.id} was announced, so the turn must end there.", ("box",))
        return defect.with_facts(reason="other_announced", other_box=throw.announced.id)
    if not open_rows:
        detail = f"{box.id} must be announced after the first roll; give `announced`."
        return Defect("not_announced", detail, ("box",)).with_facts(reason="must_be_announced")
    next_boxes = listed((variant.grid[box.column][row].id for row in open_rows), "or", most=7)
    detail = f"This column is filled in order, and {next_boxes} is next."
    return Defect("out_of_order", detail, ("box",)).with_facts(reason="not_next")


def _why_over(card: Card) -> str:
    reason = f"{card.win.box.id} won the game outright" if card.win else "The card is complete"
    return f"{reason}, so there is no move left."
