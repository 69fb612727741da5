"""Each game's scores for one roll, written plainly from its rules. Nothing here is shared with the engine."""

from collections import Counter
from itertools import combinations

FACES = ("ones", "twos", "threes", "fours", "fives", "sixes")


def upper(dice):
    return {name: face * dice.count(face) for face, name in enumerate(FACES, start=1)}


def shape(dice):
    return sorted(Counter(dice).values(), reverse=True)


def has_run(dice, length):
    return any(set(range(low, low + length)) <= set(dice) for low in range(7))


def best_alike(dice, count):
    return max((face * count for face in dice if dice.count(face) >= count), default=0)


def best_pairs(dice, pairs):
    paired = [face for face in set(dice) if dice.count(face) >= 2]
    return max((2 * sum(faces) for faces in combinations(paired, pairs)), default=0)


def best_house(dice, big, small):
    fits = [(a, b) for a in dice for b in dice if a != b and dice.count(a) >= big and dice.count(b) >= small]
    return max((a * big + b * small for a, b in fits), default=0)


def yahtzee(dice, roll, five_alike="yahtzee"):
    return upper(dice) | {
        "three_of_a_kind": sum(dice) * (shape(dice)[0] >= 3),
        "four_of_a_kind": sum(dice) * (shape(dice)[0] >= 4),
        "full_house": 25 * (shape(dice) == [3, 2]),
        "small_straight": 30 * has_run(dice, 4),
        "large_straight": 40 * has_run(dice, 5),
        five_alike: 50 * (shape(dice) == [5]),
        "chance": sum(dice),
    }


def yams(dice, roll):
    return upper(dice) | {
        "plus": sum(dice),
        "minus": sum(dice),
        "four_of_a_kind": (40 + sum(dice)) * (shape(dice)[0] >= 4),
        "full_house": (30 + sum(dice)) * (shape(dice) == [3, 2]),
        "small_straight": 45 * has_run(dice, 4),
        "large_straight": 50 * has_run(dice, 5),
        "yams": (50 + sum(dice)) * (shape(dice) == [5]),
        "rigole": 50 * (shape(dice) == [4, 1] and sum(set(dice)) == 7),
    }


def yacht_dice(dice, roll):
    return upper(dice) | {
        "choice": sum(dice),
        "four_of_a_kind": sum(dice) * (shape(dice)[0] >= 4),
        "full_house": sum(dice) * (shape(dice) in ([3, 2], [5])),
        "small_straight": 15 * has_run(dice, 4),
        "large_straight": 30 * has_run(dice, 5),
        "yacht": 50 * (shape(dice) == [5]),
    }


def maxi_yatzy(dice, roll):
    return upper(dice) | {
        "one_pair": best_pairs(dice, 1),
        "two_pairs": best_pairs(dice, 2),
        "three_pairs": best_pairs(dice, 3),
        "three_of_a_kind": best_alike(dice, 3),
        "four_of_a_kind": best_alike(dice, 4),
        "five_of_a_kind": best_alike(dice, 5),
        "small_straight": 15 * (set(dice) >= {1, 2, 3, 4, 5}),
        "large_straight": 20 * (set(dice) >= {2, 3, 4, 5, 6}),
        "full_straight": 21 * (len(set(dice)) == 6),
        "full_house": best_house(dice, 3, 2),
        "castle": sum(dice) * (shape(dice) == [3, 3]),
        "tower": sum(dice) * (shape(dice) == [4, 2]),
        "chance": sum(dice),
        "maxi_yatzy": 100 * (shape(dice) == [6]),
    }


def yatzy(dice, roll):
    return upper(dice) | {
        "one_pair": best_pairs(dice, 1),
        "two_pairs": best_pairs(dice, 2),
        "three_of_a_kind": best_alike(dice, 3),
        "four_of_a_kind": best_alike(dice, 4),
        "small_straight": 15 * (sorted(dice) == [1, 2, 3, 4, 5]),
        "large_straight": 20 * (sorted(dice) == [2, 3, 4, 5, 6]),
        "full_house": sum(dice) * (shape(dice) == [3, 2]),
        "chance": sum(dice),
        "yatzy": 50 * (shape(dice) == [5]),
    }


def yacht(dice, roll):
    return upper(dice) | {
        "full_house": sum(dice) * (shape(dice) == [3, 2]),
        "four_of_a_kind": best_alike(dice, 4),
        "little_straight": 30 * (sorted(dice) == [1, 2, 3, 4, 5]),
        "big_straight": 30 * (sorted(dice) == [2, 3, 4, 5, 6]),
        "choice": sum(dice),
        "yacht": 50 * (shape(dice) == [5]),
    }


def generala(dice, roll):
    served = 5 * (roll == 1)
    return upper(dice) | {
        "straight": (20 + served) * has_run(dice, 5),
        "full_house": (30 + served) * (shape(dice) == [3, 2]),
        "four_of_a_kind": (40 + served) * (shape(dice)[0] >= 4),
        "generala": 50 * (shape(dice) == [5]),
        "double_generala": 100 * (shape(dice) == [5]),
    }


def kismet(dice, roll):
    colours = [min(face, 7 - face) for face in dice]
    pairs = [min(face, 7 - face) for face in set(dice) for _ in range(dice.count(face) // 2)]
    flush = len(set(colours)) == 1
    return upper(dice) | {
        "two_pairs_same_color": sum(dice) * (len(pairs) == 2 and pairs[0] == pairs[1]),
        "three_of_a_kind": sum(dice) * (shape(dice)[0] >= 3),
        "straight": 30 * has_run(dice, 5),
        "flush": 35 * flush,
        "full_house": (15 + sum(dice)) * (shape(dice) == [3, 2]),
        "full_house_same_color": (20 + sum(dice)) * (shape(dice) == [3, 2] and flush),
        "four_of_a_kind": (25 + sum(dice)) * (shape(dice)[0] >= 4),
        "yarborough": sum(dice),
        "kismet": (50 + sum(dice)) * (shape(dice) == [5]),
    }


def crag(dice, roll):
    return upper(dice) | {
        "low_straight": 20 * (sorted(dice) == [1, 2, 3]),
        "high_straight": 20 * (sorted(dice) == [4, 5, 6]),
        "odd_straight": 20 * (sorted(dice) == [1, 3, 5]),
        "even_straight": 20 * (sorted(dice) == [2, 4, 6]),
        "three_of_a_kind": 25 * (shape(dice) == [3]),
        "thirteen": 26 * (sum(dice) == 13),
        "crag": 50 * (sum(dice) == 13 and shape(dice) == [2, 1]),
    }


def yamb(dice, roll):
    return upper(dice) | {
        "max": sum(dice),
        "min": sum(dice),
        "three_of_a_kind": (10 + best_alike(dice, 3)) * (shape(dice)[0] >= 3),
        "straight": (45 if 6 in dice else 35) * has_run(dice, 5),
        "full_house": (30 + sum(dice)) * (shape(dice) == [3, 2]),
        "four_of_a_kind": (40 + best_alike(dice, 4)) * (shape(dice)[0] >= 4),
        "yamb": (50 + sum(dice)) * (shape(dice) == [5]),
    }


def balut(dice, roll):
    return {name: upper(dice)[name] for name in ("fours", "fives", "sixes")} | {
        "straight": sum(dice) * has_run(dice, 5),
        "full_house": sum(dice) * (shape(dice) == [3, 2]),
        "choice": sum(dice),
        "balut": (20 + sum(dice)) * (shape(dice) == [5]),
    }


def yum(dice, roll):
    return upper(dice) | {
        "three_of_a_kind": sum(dice) * (shape(dice)[0] >= 3),
        "four_of_a_kind": sum(dice) * (shape(dice)[0] >= 4),
        "small_straight": 15 * has_run(dice, 4),
        "large_straight": 20 * has_run(dice, 5),
        "chance": sum(dice),
        "full_house": 25 * (shape(dice) == [3, 2]),
        "yum": 30 * (shape(dice) == [5]),
    }


def yams_four_columns(dice, roll):
    return upper(dice) | {
        "three_of_a_kind": sum(dice) * (shape(dice)[0] >= 3),
        "small_straight": 15 * has_run(dice, 4),
        "large_straight": 20 * has_run(dice, 5),
        "full_house": 30 * (shape(dice) == [3, 2]),
        "four_of_a_kind": 40 * (shape(dice)[0] >= 4),
        "yams": 50 * (shape(dice) == [5]),
    }


def school_poker(dice, roll):
    hands = {
        "one_pair": best_pairs(dice, 1),
        "two_pairs": best_pairs(dice, 2),
        "three_of_a_kind": best_alike(dice, 3),
        "full_house": sum(dice) * (shape(dice) == [3, 2]),
        "four_of_a_kind": best_alike(dice, 4),
        "small_straight": 15 * (sorted(dice) == [1, 2, 3, 4, 5]),
        "large_straight": 20 * (sorted(dice) == [2, 3, 4, 5, 6]),
        "even": sum(dice) * all(face % 2 == 0 for face in dice),
        "odd": sum(dice) * all(face % 2 == 1 for face in dice),
        "poker": (50 + sum(dice)) * (shape(dice) == [5]),
    }
    school = {name: (dice.count(face) - 3) * face for face, name in enumerate(FACES, start=1)}
    return school | {name: points * (2 if roll == 1 else 1) for name, points in hands.items()}


def escalero(dice, roll):
    served = 5 * (roll == 1)
    return upper(dice) | {
        "straight": (20 + served) * has_run(dice, 5),
        "full_house": (30 + served) * (shape(dice) == [3, 2]),
        "four_of_a_kind": (40 + served) * (shape(dice)[0] >= 4),
        "grande": (80 if served else 50) * (shape(dice) == [5]),
    }


def serbian_yamb(dice, roll):
    choices = [
        yamb(five, roll)
        | {
            "three_of_a_kind": (20 + best_alike(five, 3)) * (shape(five)[0] >= 3),
            "straight": (76 - 10 * roll) * has_run(five, 5),
            "full_house": (30 + sum(five)) * (shape(five) in ([3, 2], [5])),
        }
        for five in combinations(dice, 5)
    ]
    return {name: (min if name == "min" else max)(choice[name] for choice in choices) for name in choices[0]}


def kniffel_extreme(dice, roll):
    first, second, third = [*shape(dice), 0, 0][:3]
    return upper(dice) | {
        "three_of_a_kind": sum(dice) * (first >= 3),
        "four_of_a_kind": sum(dice) * (first >= 4),
        "two_pairs": sum(dice) * (second >= 2),
        "three_pairs": 35 * (third == 2),
        "two_triples": 45 * (second == 3),
        "full_house": 25 * (first >= 3 and second >= 2),
        "large_full_house": 45 * (shape(dice) == [4, 2]),
        "small_straight": 30 * has_run(dice, 4),
        "large_straight": 40 * has_run(dice, 5),
        "highway": 50 * has_run(dice, 6),
        "kniffel": 50 * (first >= 5),
        "kniffel_extreme": 75 * (first == 6),
        "ten_or_less": 40 * (sum(dice) <= 10),
        "thirty_three_or_more": 40 * (sum(dice) >= 33),
        "chance": sum(dice),
        "super_chance": 2 * sum(dice),
    }


PLAIN_SCORES = {game.__name__: game for game in (yahtzee, yams, yacht_dice, maxi_yatzy, yatzy, yacht, generala)}
PLAIN_SCORES |= {game.__name__: game for game in (kismet, crag, yamb, balut, kniffel_extreme)}
PLAIN_SCORES |= {game.__name__: game for game in (yum, yams_four_columns, school_poker, escalero, serbian_yamb)}
PLAIN_SCORES |= {"yahtzee_free_joker": yahtzee, "triple_yahtzee": yahtzee, "forced_yatzy": yatzy}
PLAIN_SCORES["kniffel"] = lambda dice, roll: yahtzee(dice, roll, five_alike="kniffel")
