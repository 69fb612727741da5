"""Games played by the advice, with seeded dice."""

import random

TRIPLE_WITHOUT_EXTRAS = {"extends": "triple_yahtzee", "joker": None, "remove": ["yahtzee_bonus"]}
WORTH_A_SPARE_ROLL = 8  # points; advice does not weigh saving one, so the bot needs a rule of its own


def play_by_the_advice(game, seed):
    """The last card, and the turns as `/v1/review` takes them."""
    rng, card, turns, definition = random.Random(seed), game.card(), [], game.to_dict()
    saved, spares = 0, definition.get("spare_rolls", 0)
    while not card.complete:
        turns_left = len(game.box_ids) - len(turns)
        allowed = saved + (definition.get("last_turn_rolls", game.max_rolls) if turns_left == 1 else game.max_rolls)
        rolls, keeps, announced, best = [], [], None, None
        while best is None or not best.box:
            rolls.append(_rolled(game, rng, rolls[-1] if rolls else (), best))
            throw = {"roll": len(rolls), "served": not (best and best.keep), "announced": announced}
            best = card.advise(rolls[-1], rolls_left=max(allowed - len(rolls), 0), **throw).choices[0]
            if spares and len(rolls) == allowed:
                again = card.advise(rolls[-1], rolls_left=1, **throw).choices[0]
                gain = abs(again.expected_total - best.expected_total)
                if again.keep is not None and (gain >= WORTH_A_SPARE_ROLL or spares >= turns_left):
                    best, spares = again, spares - 1
            keeps += [] if best.box else [list(best.keep)]
            announced = announced or best.announce
        card = card.play(rolls[-1], best.box, **throw)
        saved = allowed - len(rolls) if definition.get("save_rolls") else 0
        turns.append(
            {"rolls": rolls, "keeps": keeps, "box": best.box} | ({"announced": announced} if announced else {})
        )
    return card, turns


def total_without_luck(game, seed):
    """A game's total, less what each turn brought beyond what was expected of it. That has the same mean as the total.

    A turn is searched exactly even where what follows is estimated, so its luck is 0 on average. The game may have no
    spare rolls.
    """
    last_card, turns = play_by_the_advice(game, seed)
    card, luck = game.card(), 0
    for count, turn in enumerate(turns):
        allowed, rolls = game.replay(["Bot"], turns[:count]).next_rolls, turn["rolls"]
        throw = {
            "roll": len(rolls),
            "served": not (turn["keeps"] and turn["keeps"][-1]),
            "announced": turn.get("announced"),
        }
        luck += card.advise(rolls[-1], rolls_left=allowed - len(rolls), **throw).expected_total
        luck -= card.advise(rolls_left=allowed).expected_total
        card = card.play(rolls[-1], turn["box"], **throw)
    return last_card.total - luck


def _rolled(game, rng, before, choice):
    if choice and choice.positions is not None:
        return [before[at] if at in choice.positions else rng.choices(faces)[0] for at, faces in enumerate(game.faces)]
    kept = list(choice.keep) if choice else []
    return kept + [rng.choices(faces)[0] for faces in game.faces[len(kept) :]]
