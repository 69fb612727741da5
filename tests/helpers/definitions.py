"""Hypothesis strategies for playable definitions and for dice. Both shrink towards the plainest."""

from functools import cache
from itertools import product

from hypothesis import strategies as st

from tests.helpers.interpreter import best_case, faces_by_die

KINDS_OF_BOX = ["own", "faces", "others"]


@cache
def sometimes(percent):
    return st.sampled_from([False] * (100 - percent) + [True] * percent)


@cache
def between(low, high):
    """Evenly spread, unlike `st.integers`."""
    return st.sampled_from(range(low, high + 1))


def some_of(values, fewest, most):
    return st.lists(st.sampled_from(values), min_size=fewest, max_size=most, unique=True)


@st.composite
def maybe(draw, percent, **fields):
    """Fields that are there this often, each from its strategy."""
    return draw(st.fixed_dictionaries(fields)) if draw(sometimes(percent)) else {}


@st.composite
def lucky_dice(draw, count, sides):
    """Far more alike than chance gives, so that jokers and bonuses come up."""
    distinct = draw(st.sampled_from([1, 2, 2, 3, count, count]))
    faces = draw(st.lists(between(1, sides), min_size=distinct, max_size=distinct))
    return faces if distinct == count else draw(st.lists(st.sampled_from(faces), min_size=count, max_size=count))


@st.composite
def lucky_throws(draw, faces_by_die):
    """Lucky dice of a set, in its order."""
    faces = sorted({face for die in faces_by_die for face in die})
    lucky = [faces[number - 1] for number in draw(lucky_dice(len(faces_by_die), len(faces)))]
    return [face if face in die else draw(st.sampled_from(die)) for face, die in zip(lucky, faces_by_die, strict=True)]


@st.composite
def places(draw):
    """Those of a joker. The last names the kinds that still need a place."""
    found = draw(st.lists(_places(), max_size=3))
    named = {kind for place in found if not place.get("if_own_filled") for kind in place["to"]}
    rest = [kind for kind in KINDS_OF_BOX if kind not in named]
    return found + ([draw(_places()) | {"to": rest, "if_own_filled": False}] if rest else [])


@st.composite
def _places(draw):
    return (
        {"to": draw(some_of(KINDS_OF_BOX, 1, 2))}
        | draw(maybe(75, pays=st.sampled_from(["joker", "highest", "nothing", "usual"])))
        | draw(maybe(35, if_own_filled=st.just(True)))
        | draw(maybe(45, must=st.just(True)))
        | draw(maybe(30, bonus=st.just(False)))
    )


@st.composite
def family_definitions(draw, **sizes):
    """Games that mix a joker's places, unlike dice, turns of other lengths and rankings with all the rest."""
    game = draw(st.one_of(definitions(**sizes), definitions(**sizes), wider_definitions(**sizes)))
    if "joker" in game and draw(sometimes(85)):
        game["joker"] = {"category": game["joker"]["category"], "places": draw(places())}
    for bonus in game["bonuses"]:
        if bonus["kind"] == "extra" and not bonus.get("even_if_zero"):
            bonus |= draw(maybe(50, needs=st.just("all")))
    if "scored_dice" not in game and draw(sometimes(50)):
        game = draw(_with_a_set(game))
    game |= draw(maybe(30, last_turn_rolls=between(1, 4)))
    if not game["save_rolls"]:
        game |= draw(maybe(30, spare_rolls=between(1, 2)))

    cases = [case for category in game["categories"] for case in category["cases"]]
    sums = sorted({sum(dice) for dice in product(*faces_by_die(game))}) if "scored_dice" not in game else []
    for case in cases:
        if sums and "sum" not in case:
            low, high = sorted(draw(st.lists(st.sampled_from(sums), min_size=2, max_size=2)))
            case |= draw(maybe(12, min_sum=st.just(low))) | draw(maybe(12, max_sum=st.just(high)))
        if "roll" in case and "spare_rolls" in game:
            case["roll"] += draw(between(0, 1))
    lines = sorted({category[field] for category in game["categories"] for field in ("id", "section")})
    ranking = draw(maybe(50, ties=some_of(lines, 1, 3)))
    if "awards" not in game and not any(case.get("wins") for case in cases):
        ranking |= draw(maybe(40, lowest=st.just(True)))
    return game | ({"ranking": ranking} if ranking else {})


@st.composite
def _with_a_set(draw, game):
    """One or two dice gain or lose faces, and all may count from 0. A case that they cannot meet asks for nothing."""
    lower = draw(between(0, 1))
    faces = [face - lower for face in range(1, game["sides"] + 1)]
    odd_ones = st.lists(some_of(range(game["sides"] + 2), 1, game["sides"]), max_size=min(2, game["dice"] - 1))
    kinds = [{"faces": die} for die in draw(odd_ones)]
    kinds = draw(st.permutations([{"count": game["dice"] - len(kinds), "faces": faces}, *kinds]))
    game = {name: value for name, value in game.items() if name not in ("dice", "sides")} | {"dice_set": kinds}
    hands = {tuple(sorted(dice)) for dice in product(*faces_by_die(game))}
    for category in game["categories"]:
        for case in category["cases"]:
            case |= {"face": case["face"] - lower} if "face" in case else {}
            case |= {name: [face - lower for face in case[name]] for name in ("contains", "within") if name in case}
            for name in [name for name in ("groups", "run", "contains", "within", "sum") if name in case]:
                if all(best_case({"cases": [{name: case[name]}]}, dice, 1, False)[1] is None for dice in hands):
                    del case[name]
                    if name == "groups" and game.get("joker", {}).get("category") == category["id"]:
                        del game["joker"]
    return game


@st.composite
def definitions(draw, most_dice=5, most_sides=7, most_categories=7, most_columns=3):
    game = {"dice": draw(between(1, most_dice)), "sides": draw(between(2, most_sides))}
    game |= {"max_rolls": draw(between(1, 3)), "save_rolls": draw(sometimes(10))}
    count = draw(between(2, most_categories))
    faces = draw(some_of(range(1, game["sides"] + 1), 0, min(game["sides"], count - 1)))
    cases = [[{"face": face} | draw(_payouts())] for face in faces]
    has_joker = draw(sometimes(70))
    if has_joker:
        cases.append([{"groups": [game["dice"]]} | draw(_conditions(game, 5)) | draw(_payouts())])
    while len(cases) < count:
        cases.append(draw(st.lists(_cases(game, may_use_face=not has_joker), min_size=1, max_size=3)))

    names = [f"c{row}" for row in range(len(cases))]
    special = names[len(faces)] if has_joker else draw(st.sampled_from(names))
    categories = [draw(_categories(name, cases[row], names[:row])) for row, name in enumerate(names)]
    game["categories"] = draw(st.permutations(categories))
    game["bonuses"] = draw(_bonuses(game["categories"], special))
    if has_joker:
        game["joker"] = {"category": special, "rule": draw(st.sampled_from(["forced", "free", "anywhere"]))}
    game["columns"] = [draw(_columns(f"k{column}")) for column in range(draw(between(0, most_columns)))]
    return game | draw(maybe(30, awards=st.lists(_awards(names), min_size=1, max_size=1)))


@st.composite
def wider_definitions(draw, most_dice=5, **sizes):
    """Games without a joker, mixing the rules that a joker may not meet and those that go with them."""
    game = draw(definitions(most_dice, **sizes))
    game.pop("joker", None)
    game["columns"] = game["columns"] or [{"id": "k0"}]
    names = [category["id"] for category in game["categories"]]
    if draw(sometimes(25)):
        game |= {"dice": game["dice"] + 1, "scored_dice": game["dice"]}
        draw(st.sampled_from(game["categories"]))["prefer"] = "lowest"
    if draw(sometimes(35)):
        high, low = draw(some_of(range(len(names)), 2, 2))
        game["categories"][high]["beats"] = names[low]
    for category in game["categories"]:
        for case in category["cases"]:
            case |= draw(maybe(15, served=st.just(True))) | draw(maybe(12, points=st.sampled_from([-2, -7])))
    sections = sorted({category["section"] for category in game["categories"]})
    paths = st.lists(st.one_of(some_of(names, 2, 4), st.permutations(sections)), min_size=1, max_size=2)
    for column in game["columns"]:
        column |= draw(maybe(15, max_rolls=between(1, game["max_rolls"]))) | draw(maybe(12, served=st.just(True)))
        column |= draw(maybe(30, paths=paths, order=st.just("free")))
    game["bonuses"] += draw(_further_thresholds(game["bonuses"], sections))
    return game


@st.composite
def _further_thresholds(draw, earlier, sections):
    measures = [{"section": sections[0]}, {"section": sections[-1], "measure": "boxes"}]
    measured = draw(st.sampled_from(measures + [{"bonus": bonus["id"]} for bonus in earlier]))
    starts = sorted(draw(some_of(range(-4, 8), 1, 2)))
    tiers = [
        {"from": start, "points": draw(between(-9, 9))} | draw(maybe(40, per_point=between(1, 3))) for start in starts
    ]
    return [{"id": "further", "kind": "threshold", "tiers": tiers} | measured] if draw(sometimes(60)) else []


@st.composite
def _categories(draw, name, cases, earlier):
    category = {"id": name, "section": draw(st.sampled_from(["lower", "top"])), "cases": cases}
    requirement = draw(maybe(12, requires=st.sampled_from(earlier))) if earlier else {}
    return category | draw(maybe(10, counted=st.just(False))) | requirement


@st.composite
def _cases(draw, game, may_use_face):
    dice, sides = game["dice"], game["sides"]
    matchers = {
        "groups": _groups(dice, sides),
        "run": between(1, min(dice, sides)),
        "contains": st.lists(between(1, sides), min_size=1, max_size=dice),
    } | ({"face": between(1, sides)} if may_use_face else {})
    matcher = draw(st.sampled_from([None, *matchers]))
    case = {matcher: draw(matchers[matcher])} if matcher else {}
    return case | draw(_conditions(game, 15)) | draw(_payouts()) | draw(maybe(6, wins=st.just(True)))


@st.composite
def _groups(draw, dice, sides):
    groups = [draw(between(1, dice))]
    while sum(groups) < dice and len(groups) < sides and draw(sometimes(70)):
        groups.insert(0, draw(between(1, dice - sum(groups))))
    return groups


@st.composite
def _conditions(draw, game, percent):
    dice, sides = game["dice"], game["sides"]
    return (
        draw(maybe(percent, within=some_of(range(1, sides + 1), 1, sides)))
        | draw(maybe(percent, sum=between(dice, dice * sides)))
        | draw(maybe(percent, roll=between(1, game["max_rolls"] + game["save_rolls"])))
    )


@st.composite
def _payouts(draw):
    added = draw(maybe(50, add=st.sampled_from(["all", "matched"]), multiplier=st.sampled_from([1, 1, 2])))
    return added | draw(maybe(30 if added else 95, points=st.sampled_from([5, 10])))


@st.composite
def _tiers(draw):
    return [{"from": start, "points": draw(between(-3, 30))} for start in sorted(draw(some_of(range(25), 1, 3)))]


@st.composite
def _bonuses(draw, categories, special):
    name = st.sampled_from([category["id"] for category in categories])
    bonuses = []
    if draw(sometimes(50)):
        threshold = {"id": "level", "kind": "threshold", "section": categories[0]["section"], "tiers": draw(_tiers())}
        bonuses.append(threshold | draw(maybe(30, add_excess=st.just(True))))
    if draw(sometimes(30)):
        difference = {"id": "gap", "kind": "difference", "plus": draw(name), "minus": draw(name)}
        bonuses.append(difference | draw(maybe(40, floor=st.just(0))) | draw(maybe(40, times=name)))
    if draw(sometimes(85)):
        extra = {"id": "again", "kind": "extra", "category": special, "points": draw(st.sampled_from([3, 100]))}
        bonuses.append(extra | draw(maybe(30, even_if_zero=st.just(True))))
    return bonuses


def _columns(name):
    orders = st.sampled_from(["free"] * 6 + ["down", "up", "announced"])
    return st.fixed_dictionaries({"id": st.just(name), "multiplier": between(1, 3), "order": orders})


@st.composite
def _awards(draw, names):
    award = {"id": "prize", "measure": draw(st.sampled_from(["points", "boxes"])), "tiers": draw(_tiers())}
    return award | draw(maybe(60, categories=some_of(names, 2, 2)))
