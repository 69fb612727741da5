"""A scorer of Yahtzee and Yatzy as an app would have it, into which one usual bug can be put.

It gives only the fields that a scorer must. As a program, it takes the bug's name as its argument.
"""

import json
import sys
from functools import cache
from itertools import combinations_with_replacement

FACES = ["ones", "twos", "threes", "fours", "fives", "sixes"]
JOKERS = {"full_house": 25, "small_straight": 30, "large_straight": 40}


class HandScorer:
    def __init__(self, bug=None):
        self.bug = bug
        self.game = None
        self.possible = cache(self._possible)

    def answer(self, line):
        if line["kind"] == "variant":
            self.game = line["variant"]
            return {}
        return getattr(self, f"_{line['kind']}_line")(line)

    def _score_line(self, line):
        return {"scores": self.scores(line["dice"])}

    def _turn_line(self, line):
        card, options = line["scorecard"], self.options(line["scorecard"], line["dice"])
        points = options.get(line["box"], 0)
        boxes = card.get("boxes", {}) | {line["box"]: points}
        extras = self.extras(card) + self.earns_extra(card, line["dice"], points)
        return {
            "options": [{"box": box, "points": points} for box, points in options.items()],
            "points": points,
            "total": self.total({"boxes": boxes, "bonus_counts": {"yahtzee_bonus": extras}}),
            "complete": len(boxes) == len(self.scores([1] * 5)),
        }

    def _move_line(self, line):
        dice, most_rolls = line["dice"], 4 if self.bug == "a fourth roll" else 3
        faces = range(0 if self.bug == "a die shows 0" else 1, 7)
        is_a_throw = len(dice) == 5 and set(dice) <= set(faces) and line["roll"] <= most_rolls
        rewrites = self.bug == "a move overwrites a box" and line["box"] in line["scorecard"]["boxes"]
        return {"legal": is_a_throw and (rewrites or line["box"] in self.options(line["scorecard"], dice))}

    def _card_line(self, line):
        card = line["scorecard"]
        boxes, total = card["boxes"], self.total(card)
        if self.bug == "only the range of a score is checked":
            fits = all(0 <= points <= max(self.possible(box)) for box, points in boxes.items())
        else:
            fits = all(points in self.possible(box) for box, points in boxes.items())
        if self.extras(card):
            fits = fits and self.extras_fit(card)
        return {"valid": fits and card.get("claimed", {}).get("total", total) == total}

    def _ranking_line(self, line):
        totals = [self.total(card) for card in line["scorecards"]]
        if self.bug == "totals are compared as text":
            totals = list(map(str, totals))
        if self.bug == "bonuses do not count for the rank":
            totals = [sum(card["boxes"].values()) for card in line["scorecards"]]
        if self.bug == "the first of equals ranks higher":
            totals = [(total, -seat) for seat, total in enumerate(totals)]
        rivals = set(totals) if self.bug == "no rank is left out after a tie" else totals
        return {"ranks": [1 + sum(other > total for other in rivals) for total in totals]}

    def _replay_line(self, line):
        if any(turn["roll"] > 3 for turn in line["turns"]):
            return {"valid": False}
        return {"valid": True, "next_rolls": 3 if len(line["turns"]) < len(self.scores([1] * 5)) else None}

    def scores(self, dice):
        upper = {name: face * dice.count(face) for face, name in enumerate(FACES, start=1)}
        return upper | (self.yahtzee(dice) if self.game == "yahtzee" else self.yatzy(dice)) | {"chance": sum(dice)}

    def yahtzee(self, dice):
        counts, bug = sorted(map(dice.count, set(dice))), self.bug
        faces = sorted(dice) if bug == "a duplicate breaks a small straight" else sorted(set(dice))
        text = "".join(map(str, dict.fromkeys(dice) if bug == "the dice are taken as sorted" else faces))
        runs = ["1234", "2345"] if bug == "3456 is no small straight" else ["1234", "2345", "3456"]
        is_three = 3 in counts if bug == "three alike means exactly three" else counts[-1] >= 3
        is_house = counts == [2, 3] or (bug == "five alike are a full house" and counts == [5])
        is_large = len(counts) == 5 if bug == "any five faces are a straight" else faces_run(dice)
        return {
            "three_of_a_kind": sum(dice) * is_three,
            "four_of_a_kind": (4 * sorted(dice)[2] if bug == "only four dice are added" else sum(dice))
            * (counts[-1] > 3),
            "full_house": 25 * (len(counts) == 2 if bug == "any two faces are a full house" else is_house),
            "small_straight": 30 * any(run in text for run in runs),
            "large_straight": 40 * is_large,
            "yahtzee": 50 * (counts == [5]),
        }

    def yatzy(self, dice):
        def alike(count):
            return sorted((face for face in set(dice) if dice.count(face) >= count), reverse=True)

        pairs = alike(2) + (alike(4) if self.bug == "four alike are two pairs" else [])
        return {
            "one_pair": 2 * (min if self.bug == "the lower pair counts" else max)(alike(2), default=0),
            "two_pairs": 2 * sum(pairs) * (len(pairs) == 2),
            "three_of_a_kind": 3 * sum(alike(3)),
            "four_of_a_kind": 4 * sum(alike(4)),
            "small_straight": 15 * (sorted(dice) == [1, 2, 3, 4, 5]),
            "large_straight": 20 * (sorted(dice) == [2, 3, 4, 5, 6]),
            "full_house": sum(dice) * (len(alike(2)) == 2 and len(alike(3)) == 1),
            "yatzy": 50 * len(alike(5)),
        }

    def options(self, card, dice):
        held, bug = card.get("boxes", {}), self.bug
        filled = {box for box in held if held[box] or bug != "a box with 0 is open"}
        usual = {box: points for box, points in self.scores(dice).items() if box not in filled}
        if len(set(dice)) > 1 or "yahtzee" not in held or (bug == "no joker after a 0" and not held["yahtzee"]):
            return usual
        own = FACES[dice[0] - 1]
        fixed = {} if bug == "a joker pays no fixed score" else JOKERS
        lower = {box: fixed.get(box, points) for box, points in usual.items() if box not in FACES}
        if own in usual:
            return usual if bug == "a joker need not take its own face" else {own: usual[own]}
        if bug == "a joker may cross out an upper box early":
            return usual | lower
        return lower or (dict.fromkeys(usual, sum(dice)) if bug == "a joker scores in any upper box" else usual)

    def earns_extra(self, card, dice, points):
        held = card.get("boxes", {}).get("yahtzee")
        if self.bug == "a joker for 0 earns no bonus" and not points:
            return False
        return len(set(dice)) == 1 and held in ((0, 50) if self.bug == "the bonus is paid after a 0" else (50,))

    def extras(self, card):
        return card.get("bonus_counts", {}).get("yahtzee_bonus", 0)

    def extras_fit(self, card):
        """Whether so many boxes can have taken five alike after the Yahtzee."""
        boxes = card["boxes"]
        if self.bug == "any count of bonuses is believed":
            return True
        fives = {box: 5 * face for face, box in enumerate(FACES, start=1)}
        own = sum(boxes.get(box) == points for box, points in fives.items())
        sums = [points for box, points in fives.items() if box in boxes]
        lower = {box: points for box, points in boxes.items() if box not in (*FACES, "yahtzee")}
        jokers = sum(
            bool(sums) and points in ([JOKERS[box]] if box in JOKERS else sums) for box, points in lower.items()
        )
        crossed = sum(boxes.get(box) == 0 for box in FACES) if len(lower) == 6 else 0
        crossed -= bool(crossed) and crossed == len(sums)  # one face was full before the others
        return self.extras(card) <= (own + jokers + crossed if boxes.get("yahtzee") == 50 else 0)

    def total(self, card):
        boxes, extras = card["boxes"], self.extras(card)
        upper = sum(boxes.get(box, 0) for box in FACES)
        threshold = {"the bonus needs more than 63": 64, "the bonus comes at 62": 62}.get(self.bug, 63)
        waits = self.bug == "the bonus waits for a full section" and not boxes.keys() >= set(FACES)
        bonus = (35 if self.game == "yahtzee" else 50) * (upper >= threshold and not waits)
        most_extras = {"only one extra bonus is paid": 1, "at most three extra bonuses": 3}.get(self.bug, extras)
        return sum(boxes.values()) + bonus + 100 * min(extras, most_extras)

    def _possible(self, box):
        return {self.scores(list(dice))[box] for dice in combinations_with_replacement(range(1, 7), 5)}


def faces_run(dice):
    return sorted(dice) in ([1, 2, 3, 4, 5], [2, 3, 4, 5, 6])


if __name__ == "__main__":
    scorer = HandScorer(*sys.argv[1:])
    for text in sys.stdin:
        print(json.dumps(scorer.answer(json.loads(text))))
