"""A club's games: who played, what they wrote down, and what a referee must find."""

from scorepad.rules.audit import Budget, audit
from scorepad.rules.cards import Card, Entry, Scorecard
from scorepad.rules.placements import Throw, gains, placements, write
from scorepad.rules.standings import rank
from scorepad.rules.totals import add_card
from scorepad.variants.catalog import catalog
from tests.helpers.cards import lucky_throw
from tests.helpers.clubs.labels import choose_labels

NAMES = ["North", "South", "East", "West", "Hill", "Dale", "Brook", "Ash", "Süd", "Øst"]
WORDS_AS_NAMES = ["Won", "Dato", "Suma", "Rang", "Max", "Chance", "Low", "Par", "Lag", "Best"]
COMMON = ["yahtzee"] * 8 + ["yatzy"] * 4 + ["kniffel"] * 2


class Season:
    """Each of `games` has, by player, what is written in each column of the card: a dict by line. Each of `cards`
    has, by player, the result of what was played."""

    def __init__(self, rng):
        self._rng = rng
        self.variant = catalog()[rng.choice([*COMMON, *catalog()])].variant
        self.style, self.labels = choose_labels(rng, self.variant)
        self.lines = self._choose_lines()
        names = rng.sample(NAMES + WORDS_AS_NAMES * (rng.random() < 0.3), rng.choice([1, 2, 2, 3, 3, 4, 5]))
        self.teams = {name: rng.choice(["Reds", "Blues", "Greens"]) for name in names}
        self._zero = rng.choice([0, 0, 0, "-", "x"])
        self.games, self.cards = [], []
        for _ in range(rng.choice([1, 1, 2, 3, 4])):
            cards = {name: self._card() for name in names}
            self.games.append({name: written for name, (written, _) in cards.items()})
            self.cards.append({name: result for name, (_, result) in cards.items()})
        self.faulty = None  # the game and the player of a card that a slip has made wrong

    def totals(self, game):
        return {name: result.totals.total for name, result in self.cards[game].items()}

    def winners(self, game):
        """By the rules' own ranking, which the tests of the rules check."""
        ranks = rank(self.variant, list(self.cards[game].values())).ranks
        return {name for name, place in zip(self.cards[game], ranks, strict=True) if place == 1 and len(ranks) > 1}

    def _choose_lines(self):
        rng, variant = self._rng, self.variant
        upper = [category.id for category in variant.categories if category.section == "upper"]
        lower = [category.id for category in variant.categories if category.section != "upper"]
        change = rng.random()
        if change < 0.15 and upper:
            lower[-2:] = lower[-2:][::-1]
        elif change < 0.25 and upper:
            lower[-4:] = rng.sample(lower[-4:], 4)
        kinds = {bonus.word for bonus in variant.bonuses}
        share = rng.choice([0, 0.5, 0.5, 1])

        def some(*lines):
            return [line for line in lines if rng.random() < share]

        between = some("upper", *["bonus", "upper_total"] * ("bonus" in kinds)) if upper else []
        foot = some(*["difference"] * ("difference" in kinds), *["lower"] * bool(upper))
        extras = ["extras"] if "extra" in kinds and rng.random() < 0.6 else []
        return [*upper, *between, *lower, *extras, *foot, *["total"] * (rng.random() < 0.8)]

    def _card(self):
        """What is written, and its result."""
        variant, card = self.variant, self._play()
        totals = add_card(variant, card)
        written = [self._column(card, totals, index) for index in range(len(variant.columns))]
        written[0]["total"] = totals.total
        entries = {box: Entry(card.points_in(box)) for box in variant.boxes.values()}
        counts = dict(enumerate(card.extras)) if "extras" in self.lines else {}
        result = audit(variant, Scorecard(None, entries, counts), Budget())
        if result.totals.total != totals.total:  # the boxes show an extra roll for which the sheet has no line
            return self._card()
        return written, result

    def _play(self):
        """A fair player, who keeps the best of a few throws. Extras come up only where the sheet can show them."""
        rng, variant = self._rng, self.variant
        card = Card.new(variant)
        while not card.complete:
            moves = []
            for _ in range(3):
                is_lucky = rng.random() < 0.25
                dice = lucky_throw(rng, variant) if is_lucky else list(map(rng.choice, variant.dice_set.by_die))
                throw = Throw(tuple(sorted(dice)), rng.randint(1, variant.max_rolls))
                legal = [placement for placement in placements(variant, card, throw) if not placement.wins]
                moves += [(gain, throw, move) for gain, move in zip(gains(variant, card, legal), legal, strict=True)]
            if moves:
                after = write(card, *max(moves, key=lambda move: move[0] * rng.uniform(0.5, 1))[1:])
                card = after if "extras" in self.lines or not any(after.extras) else card
        return card

    def _column(self, card, totals, column):
        variant, sums = self.variant, totals.by_id()
        suffix = variant.suffixes[column]
        boxes = {box.category.id: card.points_in(box) or self._zero for box in variant.grid[column]}
        paid = {bonus.word: sums[bonus.id + suffix] for bonus in reversed(variant.bonuses)}
        upper = sums.get(f"upper{suffix}", 0)
        return boxes | {
            "upper": upper,
            "bonus": paid.get("bonus"),
            "upper_total": upper + paid.get("bonus", 0),
            "lower": sums[f"lower{suffix}"] + paid.get("extra", 0),
            "extras": paid.get("extra"),
            "difference": paid.get("difference"),
            "total": "",
        }
