"""A slow, obvious reading of the definition format, to compare the engine with. It shares no code with it."""

from collections import Counter
from functools import cache
from itertools import combinations, combinations_with_replacement, permutations, product
from typing import NamedTuple


def matched_dice(case, dice):
    if "face" in case:
        return [face for face in dice if face == case["face"]] or None
    if "groups" in case:
        choices = [
            [face for face, size in zip(faces, case["groups"], strict=True) for _ in range(size)]
            for faces in permutations(set(dice), len(case["groups"]))
        ]
    elif "run" in case:
        choices = [list(range(low, low + case["run"])) for low in dice]
    else:
        choices = [case.get("contains", list(dice))]
    return max((choice for choice in choices if not Counter(choice) - Counter(dice)), key=sum, default=None)


def pay(case, dice, matched):
    added = {"all": sum(dice), "matched": sum(matched), None: 0}[case.get("add")]
    return case.get("points", 0) + added * case.get("multiplier", 1)


def best_case(category, dice, roll, served):
    """The points, and the case that gives them or None."""
    met = [
        (pay(case, dice, matched), case)
        for case in category["cases"]
        if (matched := matched_dice(case, dice))
        and set(dice) <= set(case.get("within", dice))
        and sum(dice) == case.get("sum", sum(dice))
        and case.get("min_sum", 0) <= sum(dice) <= case.get("max_sum", sum(dice))
        and roll == case.get("roll", roll)
        and (served or roll == 1 or not case.get("served"))
    ]
    return max(met, key=lambda pair: pair[0], default=(0, None))


def best_choice(category, scored_dice, dice, roll, served):
    scores = [best_case(category, choice, roll, served) for choice in combinations(dice, scored_dice)]
    wins = [bool(case and case.get("wins")) for _, case in scores]
    if category.get("prefer") == "lowest":
        merits = [(case is not None, -points, win) for (points, case), win in zip(scores, wins, strict=True)]
    else:
        merits = [(points, win, case is not None) for (points, case), win in zip(scores, wins, strict=True)]
    return scores[merits.index(max(merits))]


def holds_points(points):
    return points is not None and points > 0


def has_limit(column):
    return "max_rolls" in column or column.get("served", False)


def is_within_limit(column, roll, served):
    return roll <= column.get("max_rolls", roll) and (served or roll == 1 or not column.get("served"))


def face_of(category):
    faces = {case.get("face") for case in category["cases"]}
    return faces.pop() if len(faces) == 1 else None


def faces_by_die(definition):
    if "dice_set" in definition:
        return [kind["faces"] for kind in definition["dice_set"] for _ in range(kind.get("count", 1))]
    return [list(range(1, definition.get("sides", 6) + 1))] * definition["dice"]


def tier_reached(tiers, amount):
    return next((tier for tier in reversed(tiers) if amount >= tier["from"]), None)


class State(NamedTuple):
    points: tuple  # by box; None is open
    counts: tuple  # by column
    won: bool = False


class Interpreter:
    def __init__(self, definition):
        self.definition = definition
        self.categories = {category["id"]: category for category in definition["categories"]}
        self.columns = definition.get("columns") or [{"id": ""}]
        self.boxes = [(name, column) for column in range(len(self.columns)) for name in self.categories]
        self.box_ids = [self.id_in(name, column) for name, column in self.boxes]
        self.joker = definition.get("joker")
        self.extra = next((bonus for bonus in definition.get("bonuses", []) if bonus["kind"] == "extra"), None)
        self.start = State((None,) * len(self.boxes), (0,) * len(self.columns))
        self.faces = faces_by_die(definition)
        self.spare_rolls = definition.get("spare_rolls", 0)
        longest = max(self.usual_rolls(open_boxes) for open_boxes in (1, 2)) + bool(self.spare_rolls)
        rolls = range(1, (11 if definition.get("save_rolls") else longest) + 1)
        scored_dice = definition.get("scored_dice", len(self.faces))
        if "dice_set" in definition:
            hands = sorted({tuple(sorted(dice)) for dice in product(*self.faces)})
        else:
            counts = {scored_dice, len(self.faces)}
            hands = [dice for count in counts for dice in combinations_with_replacement(self.faces[0], count)]
        cases = [case for category in self.categories.values() for case in category["cases"]]
        self.asks_if_served = any(part.get("served") for part in [*cases, *self.columns])
        endings = [(roll, False) for roll in rolls] + [(roll, True) for roll in rolls[1:] if self.asks_if_served]
        self.throws = [(dice, *ending) for dice in hands for ending in endings]
        self.pairs = [(name, category["beats"]) for name, category in self.categories.items() if "beats" in category]
        self.score = cache(lambda name, *throw: best_choice(self.categories[name], scored_dice, *throw))
        self.possible = cache(lambda name: sorted({self.score(name, *throw)[0] for throw in self.throws}))

    def usual_rolls(self, open_boxes):
        every_turn = self.definition.get("max_rolls", 3)
        return self.definition.get("last_turn_rolls", every_turn) if open_boxes == 1 else every_turn

    def id_in(self, name, column):
        return f"{name}.{self.columns[column]['id']}" if len(self.columns) > 1 else name

    def counts(self, state):
        return {self.id_in(self.extra["id"], c): n for c, n in enumerate(state.counts)} if self.extra else {}

    def announceable(self, state):
        empty = [box for box, points in zip(self.boxes, state.points, strict=True) if points is None]
        return [box for box in empty if self.columns[box[1]].get("order") == "announced"]

    def open_boxes(self, held, roll):
        found = []
        for index, column in enumerate(self.columns):
            empty = [box for box in self.boxes if box[1] == index and held[box] is None]
            by_order = {"free": empty, "down": empty[:1], "up": empty[-1:], "announced": empty if roll == 1 else []}
            if "paths" in column:
                found += [box for box in empty if self.is_reached(box[0], column["paths"], {n for n, _ in empty})]
            else:
                found += by_order[column.get("order", "free")]
        return found

    def is_reached(self, name, paths, waiting):
        def names_in(step):
            return {n for n, category in self.categories.items() if step in (n, category.get("section", "lower"))}

        before = [path[:index] for path in paths for index, step in enumerate(path) if name in names_in(step)]
        return not before or any(not any(names_in(step) & waiting for step in steps) for steps in before)

    def breaks_a_pair(self, name, points, column, held):
        for high, low in self.pairs:
            if name == high and holds_points(held[low, column]) and not points > held[low, column]:
                return True
            if name == low and holds_points(held[high, column]) and not held[high, column] > points:
                return True
        return False

    def moves(self, state, dice, roll, served=False, announced=None):
        """The state after each legal move, by the index of its box."""
        held = dict(zip(self.boxes, state.points, strict=True))
        open_boxes = [] if state.won else [announced] if announced else self.open_boxes(held, roll)
        special = (self.joker or self.extra or {}).get("category")
        in_special = [held[box] for box in self.boxes if box[0] == special]
        is_extra = bool(special) and None not in in_special and self.score(special, dice, roll, served)[1] is not None
        paid = bool(is_extra and self.extra and self.pays_extras(in_special))
        scores = {box: self.score(box[0], dice, roll, served)[0] for box in open_boxes}
        places = {box: {} for box in open_boxes}
        if is_extra and self.joker and "rule" in self.joker:
            scores = self.joker_scores(scores, dice, roll, served)
        elif is_extra and self.joker:
            places = self.places_of(open_boxes, dice[0])
            scores = {box: self.paid_by(place, box[0], dice, roll, served) for box, place in places.items()}

        moves = {}
        for (name, column), points in scores.items():
            wins = (self.score(name, dice, roll, served)[1] or {}).get("wins", False)
            wins = wins and places[name, column].get("pays") != "nothing"
            earns = paid and places[name, column].get("bonus", True)
            required = self.categories[name].get("requires")
            if (
                (required and not holds_points(held[required, column]))
                or not is_within_limit(self.columns[column], roll, served)
                or self.breaks_a_pair(name, points, column, held)
            ):
                points, wins = 0, False
            counts = tuple(n + (earns and c == column) for c, n in enumerate(state.counts))
            after = held | {(name, column): points}
            moves[self.boxes.index((name, column))] = State(tuple(after.values()), counts, wins)
        return moves

    def pays_extras(self, held):
        with_points = sum(map(holds_points, held))
        return self.extra.get("even_if_zero") or with_points >= (len(held) if self.extra.get("needs") == "all" else 1)

    def places_of(self, open_boxes, face):
        faces = {box: face_of(self.categories[box[0]]) for box in open_boxes}
        kinds = {box: {None: "others", face: "own"}.get(faces[box], "faces") for box in open_boxes}
        taken = {}
        for place in self.joker["places"]:
            exists = not (place.get("if_own_filled") and "own" in kinds.values())
            boxes = [box for box in open_boxes if exists and box not in taken and kinds[box] in place["to"]]
            taken |= dict.fromkeys(boxes, place)
            if boxes and place.get("must"):
                break
        return taken

    def paid_by(self, place, name, dice, roll, served):
        category, (usual, case) = self.categories[name], self.score(name, dice, roll, served)
        joker = pay(category["cases"][0], dice, dice) if case is None and face_of(category) is None else usual
        return {"usual": usual, "joker": joker, "highest": self.possible(name)[-1], "nothing": 0}[
            place.get("pays", "usual")
        ]

    def joker_scores(self, own, dice, roll, served):
        """The named rules as their books put them, with no word of places."""
        matching = {box: points for box, points in own.items() if face_of(self.categories[box[0]]) == dice[0]}
        as_jokers = {
            box: points
            if self.score(box[0], dice, roll, served)[1] is not None
            else pay(category["cases"][0], dice, dice)
            for box, points in own.items()
            if face_of(category := self.categories[box[0]]) is None
        }
        if self.joker["rule"] == "forced":
            return matching or as_jokers or dict.fromkeys(own, 0)
        if self.joker["rule"] == "free":
            return own if matching else own | as_jokers
        return {box: self.possible(box[0])[-1] for box in own}

    def total(self, state):
        total = 0
        for index, column in enumerate(self.columns):
            held = {name: points for (name, c), points in zip(self.boxes, state.points, strict=True) if c == index}
            counted = {name: held[name] or 0 for name in held if self.categories[name].get("counted", True)}
            bonuses = {}
            for bonus in self.definition.get("bonuses", []):
                if bonus["kind"] == "extra":
                    bonuses[bonus["id"]] = state.counts[index] * bonus["points"]
                elif bonus["kind"] == "threshold":
                    bonuses[bonus["id"]] = self.threshold(bonus, counted, bonuses)
                else:
                    bonuses[bonus["id"]] = self.difference(bonus, held, column)
            total += column.get("multiplier", 1) * (sum(counted.values()) + sum(bonuses.values()))
        return total

    def threshold(self, bonus, counted, earlier):
        section = [counted[n] for n in counted if self.categories[n].get("section", "lower") == bonus.get("section")]
        amount = sum(map(holds_points, section)) if bonus.get("measure") == "boxes" else sum(section)
        amount = earlier[bonus["bonus"]] if "bonus" in bonus else amount
        tier = tier_reached(bonus["tiers"], amount)
        if tier is None:
            return 0
        return tier["points"] + (amount - tier["from"]) * (1 if bonus.get("add_excess") else tier.get("per_point", 0))

    def difference(self, bonus, held, column):
        plus, minus, times = held[bonus["plus"]], held[bonus["minus"]], held.get(bonus.get("times"), 1)
        is_paired = any(bonus["plus"] in pair or bonus["minus"] in pair for pair in self.pairs)
        if None in (plus, minus, times) or ((has_limit(column) or is_paired) and 0 in (plus, minus)):
            return 0
        return max(plus - minus, bonus.get("floor", plus - minus)) * times

    def award_total(self, state):
        total = 0
        for award in self.definition.get("awards", []):
            names = award.get("categories", self.categories)
            held = [points for box, points in zip(self.boxes, state.points, strict=True) if box[0] in names and points]
            boxes = sum(map(holds_points, held))
            points = sum(held) if "categories" in award else self.total(state)
            tier = tier_reached(award["tiers"], boxes if award.get("measure") == "boxes" else points)
            total += tier["points"] if tier else 0
        return total

    def merit(self, state):
        """What ranks a card in a game without stakes, the higher the better."""
        ranking = self.definition.get("ranking", {})
        sums = [self.total(state)]
        for tie in ranking.get("ties", []):
            in_section = [
                n for n, c in self.categories.items() if c.get("section", "lower") == tie and c.get("counted", True)
            ]
            sums.append(
                sum(p or 0 for (n, _), p in zip(self.boxes, state.points, strict=True) if n in [tie, *in_section])
            )
        return [state.won, self.award_total(state), *(-each if ranking.get("lowest") else each for each in sums)]

    def every_game(self, keep_dice=False):
        """Each state that a legal game reaches, with the throw behind each box if `keep_dice`."""
        reached = frontier = {(self.start, (None,) * len(self.boxes), self.spare_rolls)}
        while frontier:
            frontier = {
                (after, (*throws[:box], throw, *throws[box + 1 :]) if keep_dice else throws, spares_left)
                for state, throws, spares in frontier
                for throw, spares_left in self.throws_within(state, spares)
                for announced in [None, *self.announceable(state)]
                for box, after in self.moves(state, *throw, announced).items()
            }
            reached = reached | frontier
        return {(state, throws) for state, throws, _ in reached}

    def throws_within(self, state, spares):
        """The throws that the next turn has the rolls for, each with the spare rolls that it leaves."""
        usual = 11 if self.definition.get("save_rolls") else self.usual_rolls(state.points.count(None))
        return [(throw, spares - (throw[1] > usual)) for throw in self.throws if throw[1] <= usual + bool(spares)]
