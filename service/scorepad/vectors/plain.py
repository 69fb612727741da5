"""The vectors that need no search: the definition, every distinct roll, and random games."""

from collections.abc import Iterator
from dataclasses import asdict
from random import Random

from scorepad.library.game import Card, Game
from scorepad.rules.dice import DiceSet
from scorepad.rules.variant import Variant
from scorepad.variants.resolving import Resolved
from scorepad.vectors.lines import Fields, Question, Vector


def plain_vectors(resolved: Resolved, games: int, seed: int) -> Iterator[Vector]:
    """Yields the plain vectors. Users have stored them, so a seed must give the same games in every release."""
    rules, variant, rng = Game(resolved), resolved.variant, Random(seed)
    yield Vector(Question("variant", {"variant": variant.id, "definition": resolved.definition}), {})
    for dice in variant.scorer.hands():
        for roll, served in sorted(variant.endings):
            ending: Fields = {"roll": roll, "served": served} if variant.asks_if_served else {"roll": roll}
            scores = dict(rules.score(dice, **ending))
            yield Vector(Question("score", {"dice": list(dice), **ending}), {"scores": scores})
    for number in range(1, games + 1):
        for turn, (given, expected) in enumerate(_turns(rules.card(), variant, rng), start=1):
            yield Vector(Question("turn", given), expected, number, turn)


def _turns(card: Card, variant: Variant, rng: Random) -> Iterator[tuple[Fields, Fields]]:
    spare_rolls, open_boxes = variant.spare_rolls, len(variant.boxes)
    while not card.complete:
        usual_rolls = variant.rolls_in_turn(open_boxes)
        throw = _throw(card, variant, usual_rolls + bool(spare_rolls), rng)
        options = card.options(**throw)
        if not options:  # only announced boxes are left, and none was announced
            continue
        # Mostly the greatest gain, so that bonuses are earned; sometimes any box, so that zeros are written.
        chosen = max(options, key=lambda option: option.gain) if rng.random() < 0.7 else rng.choice(options)
        after = card.play(box=chosen.box, **throw)
        expected = {
            "options": list(map(asdict, options)),
            "points": chosen.points,
            "joker": chosen.joker,
            "gain": chosen.gain,
            "sections": dict(after.sections),
            "bonuses": {name: bonus.points for name, bonus in after.bonuses.items()},
            "total": after.total,
            **({"award_total": after.award_total} if variant.awards else {}),
            "complete": after.complete,
        }
        yield {"scorecard": card.to_dict(), **throw, "box": chosen.box}, expected
        card, open_boxes = after, open_boxes - 1
        spare_rolls -= throw["roll"] > usual_rolls


def _lucky_dice(dice_set: DiceSet, rng: Random) -> list[int]:
    """Returns random dice in the order of their set, far more alike than chance gives, so that jokers come up."""
    count = len(dice_set.faces)
    lucky = rng.sample(dice_set.faces, min(count, rng.choice([1, 2, 2, 3, count, count])))
    return [rng.choices([face for face in lucky if face in faces] or faces)[0] for faces in dice_set.by_die]


def _throw(card: Card, variant: Variant, most_rolls: int, rng: Random) -> Fields:
    throw: Fields = {"dice": _lucky_dice(variant.dice_set, rng), "roll": rng.randint(1, most_rolls)}
    if variant.asks_if_served:
        throw["served"] = rng.random() < 0.3
    boxes = card.boxes
    announceable = [
        name for name, box in variant.boxes.items() if variant.columns[box.column].is_announced and boxes[name] is None
    ]
    if announceable and rng.random() < 0.2:
        throw["announced"] = rng.choice(announceable)
    return throw
