"""Filled cards: one by name, and any number from seeded games."""

import random

from scorepad.rules.cards import Card
from scorepad.rules.placements import Throw, gains, placements, write
from scorepad.variants.cache import resolve
from scorepad.variants.catalog import catalog

GAMES = list(catalog())
GAMES_OF_ONE_COLUMN = [game for game in GAMES if len(catalog()[game].variant.columns) == 1]

UPPER_63 = {"ones": 3, "twos": 6, "threes": 9, "fours": 12, "fives": 15, "sixes": 18}
YAHTZEE_LOWER = {
    "three_of_a_kind": 21,
    "four_of_a_kind": 14,
    "full_house": 25,
    "small_straight": 30,
    "large_straight": 40,
    "yahtzee": 50,
    "chance": 23,
}
FULL_YAHTZEE = UPPER_63 | YAHTZEE_LOWER  # 63 + 35 + 203 = 301
POOR_YAHTZEE = dict(zip(FULL_YAHTZEE, [2, 4, 6, 8, 10, 12, 17, 0, 25, 30, 0, 0, 22], strict=True))  # 42 + 94 = 136
FAIR_YAHTZEE = dict(
    zip(FULL_YAHTZEE, [1, 8, 9, 16, 15, 18, 24, 19, 0, 30, 40, 0, 20], strict=True)
)  # 67 + 35 + 133 = 235


def lucky_throw(rng, variant):
    """Lucky dice that the game can have, in the order of its set."""
    if not variant.dice_set.is_listed:
        return lucky_dice(rng, variant.dice, variant.sides)
    lucky = [variant.dice_set.faces[face - 1] for face in lucky_dice(rng, variant.dice, len(variant.dice_set.faces))]
    return [
        face if face in faces else rng.choice(faces) for face, faces in zip(lucky, variant.dice_set.by_die, strict=True)
    ]


def lucky_dice(rng, count, sides):
    """Far more alike than chance gives, so that jokers and bonuses come up."""
    faces = rng.sample(range(1, sides + 1), min(sides, rng.choice([1, 2, 2, 3, sides, sides])))
    return [rng.choice(faces) for _ in range(count)]


def played_cards(variant, count, seed=1):
    variant, rng = resolve(variant).variant, random.Random(seed)
    for _ in range(count):
        card = Card.new(variant)
        while not card.complete:
            throw = Throw(tuple(sorted(lucky_throw(rng, variant))), rng.randint(1, variant.max_rolls))
            if legal := [placement for placement in placements(variant, card, throw) if not placement.wins]:
                worth = gains(variant, card, legal)
                card = write(card, throw, legal[worth.index(max(worth))])
        yield card


def games_of_many_extras(variant, count, seed=1):
    """Each card with the throw behind each box. All dice are often alike, and every roll of a turn is used by some."""
    variant, rng = resolve(variant).variant, random.Random(seed)
    for _ in range(count):
        card, throws, spares = Card.new(variant), {}, variant.spare_rolls
        while not card.complete:
            alike = [rng.choice(sorted(variant.dice_set.common_faces))] * variant.dice
            dice = alike if rng.random() < 0.4 else lucky_throw(rng, variant)
            usual = variant.rolls_in_turn(card.open_boxes)
            throw = Throw(tuple(sorted(dice)), rng.randint(1, usual + bool(spares)), served=rng.random() < 0.3)
            if legal := [placement for placement in placements(variant, card, throw) if not placement.wins]:
                first = [each for each in legal if each.box.row == variant.extra_row and each.points]
                placement = rng.choice(first or legal)
                card, throws[placement.box] = write(card, throw, placement), throw
                spares -= throw.roll > usual
        yield card, throws
