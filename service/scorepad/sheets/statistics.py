"""Tables that have the labels of a scorecard, but hold what many cards come to."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence

from scorepad.labels.names import identity
from scorepad.rules.box_scores import box_scores
from scorepad.rules.lazy import lazy
from scorepad.sheets.cards.drafts import Draft
from scorepad.sheets.shares import HALF, SEVERAL
from scorepad.sheets.strips import Summaries

_CARDS_LOOKED_AT = 100

Points = Mapping[str, int]
"""By the id of a category, over all columns."""


def is_mostly_impossible(drafts: Sequence[Draft]) -> bool:
    if not any(draft.card.is_wrecked for draft in drafts):
        return False
    possible = box_scores(drafts[0].variant)
    entries = [(box, entry) for draft in drafts[:_CARDS_LOOKED_AT] for box, entry in draft.entries.items()]
    impossible = sum(not entry.dice and entry.points not in possible[box.column][box.row] for box, entry in entries)
    return impossible > SEVERAL and impossible > HALF * len(entries)


class SeasonSums:
    """What the cards of each player come to, and those of everybody."""

    def __init__(self, cards: Sequence[Draft]) -> None:
        self._cards = cards
        self._known: dict[tuple[str, tuple[str, ...]], Summaries] = {}

    def explain(self, name: str | None, points: Points) -> bool:
        """Tells whether these are the sums, means or highest scores of the player with this name, or of all."""
        for player in {identity(name or ""), ""} & self._by_player.keys():
            key = player, tuple(points)
            if key not in self._known:
                self._known[key] = Summaries.of([[card[box] for box in points] for card in self._by_player[player]])
            if self._known[key].fit(list(points.values())):
                return True
        return False

    def explain_card(self, draft: Draft) -> bool:
        return self.explain(draft.card.player, _points_of(draft))

    @lazy
    def _by_player(self) -> Mapping[str, list[Counter[str]]]:
        cards = defaultdict(list)
        for draft in self._cards:
            for player in {identity(draft.card.player or ""), ""}:
                cards[player].append(_points_of(draft))
        return cards


def _points_of(draft: Draft) -> Counter[str]:
    points: Counter[str] = Counter()
    for box, entry in draft.entries.items():
        points[box.category.id] += entry.points or 0
    return points
