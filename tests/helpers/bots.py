"""Games played by the advice, with seeded dice."""

import random

TRIPLE_WITHOUT_EXTRAS = {"extends": "triple_yahtzee", "joker": None, "remove": ["yahtzee_bonus"]}


def play_by_the_advice(game, seed):
    """The last card, and the turns as `/v1/review` takes them."""
    rng, card, turns, saved = random.Random(seed), game.card(), [], 0
    while not card.complete:
        rolls, keeps, announced = [], [], None
        while True:
            kept = keeps[-1] if keeps else []
            rolls.append(kept + rng.choices(range(1, game.sides + 1), k=game.dice - len(kept)))
            throw = {"roll": len(rolls), "served": not kept, "announced": announced}
            rolls_left = game.max_rolls + saved - len(rolls)
            best = card.advise(rolls[-1], rolls_left=rolls_left, **throw).choices[0]
            if best.box:
                break
            keeps.append(list(best.keep))
            announced = announced or best.announce
        card = card.play(rolls[-1], best.box, **throw)
        saved = rolls_left if game.to_dict().get("save_rolls") else 0
        turns.append(
            {"rolls": rolls, "keeps": keeps, "box": best.box} | ({"announced": announced} if announced else {})
        )
    return card, turns
