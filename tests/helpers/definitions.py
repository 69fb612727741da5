"""Random playable definitions. Hypothesis supplies the randomness in tests, and a seed does in the fuzzer."""

from hypothesis import strategies as st

randoms = st.randoms(use_true_random=True)


def random_definition(rng, most_dice=5, most_sides=7, most_categories=7, most_columns=3):
    game = {"dice": rng.randint(1, most_dice), "sides": rng.randint(2, most_sides), "max_rolls": rng.randint(1, 3)}
    game["save_rolls"] = rng.random() < 0.1
    count = rng.randint(2, most_categories)
    faces = rng.sample(range(1, game["sides"] + 1), rng.randint(0, min(game["sides"], count - 1)))
    cases = [[{"face": face} | _payout(rng)] for face in faces]
    has_joker = rng.random() < 0.7
    if has_joker:
        cases.append([{"groups": [game["dice"]]} | _conditions(rng, game, 0.05) | _payout(rng)])
    while len(cases) < count:
        cases.append([_case(rng, game, may_use_face=not has_joker) for _ in range(rng.randint(1, 3))])
    categories = [{"id": f"c{row}", "section": rng.choice(["top", "lower"]), "cases": c} for row, c in enumerate(cases)]
    special = categories[len(faces)]["id"] if has_joker else rng.choice(categories)["id"]
    names = [category["id"] for category in categories]
    for row, category in enumerate(categories):
        category |= _maybe(rng, 0.1, counted=False) | (
            _maybe(rng, 0.12, requires=rng.choice(names[:row])) if row else {}
        )
    rng.shuffle(categories)

    game |= {"categories": categories, "bonuses": _bonuses(rng, categories, special)}
    if has_joker:
        game["joker"] = {"category": special, "rule": rng.choice(["forced", "free", "anywhere"])}
    orders = ["free"] * 6 + ["down", "up", "announced"]
    game["columns"] = [
        {"id": f"k{column}", "multiplier": rng.randint(1, 3), "order": rng.choice(orders)}
        for column in range(rng.randint(0, most_columns))
    ]
    award = {"id": "prize", "measure": rng.choice(["points", "boxes"]), "tiers": _tiers(rng)}
    return game | _maybe(rng, 0.3, awards=[award | _maybe(rng, 0.6, categories=rng.sample(names, 2))])


def _maybe(rng, chance, **fields):
    return fields if rng.random() < chance else {}


def _case(rng, game, may_use_face):
    dice, sides = game["dice"], game["sides"]
    groups = [rng.randint(1, dice)]
    while sum(groups) < dice and len(groups) < sides and rng.random() < 0.7:
        groups.insert(0, rng.randint(1, dice - sum(groups)))
    matchers = [
        {},
        {"groups": groups},
        {"run": rng.randint(1, min(dice, sides))},
        {"contains": [rng.randint(1, sides) for _ in range(rng.randint(1, dice))]},
        *[{"face": rng.randint(1, sides)}] * may_use_face,
    ]
    return rng.choice(matchers) | _conditions(rng, game, 0.15) | _payout(rng) | _maybe(rng, 0.06, wins=True)


def _conditions(rng, game, chance):
    dice, sides = game["dice"], game["sides"]
    return (
        _maybe(rng, chance, within=rng.sample(range(1, sides + 1), rng.randint(1, sides)))
        | _maybe(rng, chance, sum=rng.randint(dice, dice * sides))
        | _maybe(rng, chance, roll=rng.randint(1, game["max_rolls"] + game["save_rolls"]))
    )


def _payout(rng):
    added = _maybe(rng, 0.5, add=rng.choice(["all", "matched"]), multiplier=rng.choice([1, 1, 2]))
    return added | _maybe(rng, 0.3 if added else 0.95, points=rng.choice([5, 10]))


def _tiers(rng):
    return [
        {"from": start, "points": rng.randint(-3, 30)} for start in sorted(rng.sample(range(25), rng.randint(1, 3)))
    ]


def _bonuses(rng, categories, special):
    names = [category["id"] for category in categories]
    threshold = {"kind": "threshold", "section": categories[0]["section"], "tiers": _tiers(rng)}
    difference = {"kind": "difference", "plus": rng.choice(names), "minus": rng.choice(names)}
    extra = {"kind": "extra", "category": special, "points": rng.choice([3, 100])}
    bonuses = [
        _maybe(rng, 0.5, id="level", **threshold | _maybe(rng, 0.3, add_excess=True)),
        _maybe(rng, 0.3, id="gap", **difference | _maybe(rng, 0.4, floor=0) | _maybe(rng, 0.4, times=names[0])),
        _maybe(rng, 0.85, id="again", **extra | _maybe(rng, 0.3, even_if_zero=True)),
    ]
    return list(filter(None, bonuses))
