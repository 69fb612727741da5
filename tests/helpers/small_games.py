"""Games that are small enough for a plain search, and cards near their end."""

from hypothesis import reject
from hypothesis import strategies as st

from scorepad.advice.results import Keep
from scorepad.problems import Problem
from scorepad.rules.cards import Card
from scorepad.rules.placements import Throw, placements, write
from scorepad.variants.cache import resolve
from tests.helpers.cards import lucky_throw
from tests.helpers.definitions import definitions, family_definitions, wider_definitions

SMALL = {"most_dice": 3, "most_sides": 3, "most_categories": 5, "most_columns": 2}
SMALL_GAMES = st.one_of(definitions(**SMALL), wider_definitions(**SMALL | {"most_dice": 2}))
SMALL_FAMILY_GAMES = family_definitions(**SMALL | {"most_dice": 2})


def card_near_its_end(variant, rng, open_boxes):
    card = Card.new(variant)
    for _ in range(len(variant.boxes) - open_boxes):
        throws = (Throw(tuple(sorted(lucky_throw(rng, variant))), roll=1) for _ in range(20))
        moves = ((throw, move) for throw in throws for move in placements(variant, card, throw) if not move.wins)
        legal = [pair for pair, _ in zip(moves, range(6), strict=False)]
        if not legal:  # every throw wins
            reject()
        card = write(card, *rng.choice(legal))
    return card


def name_of(search, dice, move):
    if not isinstance(move, Keep):
        return move.box.id
    kept = [*move.dice, *[None] * (len(dice) - len(move.dice))]
    if move.positions is not None:
        kept = [face if at in move.positions else None for at, face in enumerate(dice)]
        assert move.dice == tuple(sorted(dice[at] for at in move.positions))
    return search.tidy(kept), move.announce and move.announce.id


def playable(definition):
    try:
        return resolve(definition).variant
    except Problem:
        reject()
