"""The vectors that `--thorough` adds to the plain ones."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from random import Random

import orjson

from scorepad.rules.placements import Throw
from scorepad.variants.resolving import Resolved
from scorepad.vectors.changes import RuleChange
from scorepad.vectors.edges.boxes import box_edges
from scorepad.vectors.edges.cards import card_edges
from scorepad.vectors.edges.extras import extra_edges
from scorepad.vectors.edges.moves import move_edges
from scorepad.vectors.edges.rankings import Contests
from scorepad.vectors.edges.rolls import roll_edges
from scorepad.vectors.edges.sums import sum_edges
from scorepad.vectors.lines import DICE, Fields, Question, Vector
from scorepad.vectors.positions import CardMaker, throw_json, turn_json
from scorepad.vectors.routes import Post, RouteRefusal, ask, own_routes
from scorepad.vectors.search import ChangeSearch

Watch = Callable[[list[RuleChange], int], Iterable[RuleChange]]
"""Gets the changes that will be tried and the number of all, and passes them on as the search asks for them."""

_DOUBTS = ("order_unverified", "reading_assumed")


def edge_vectors(resolved: Resolved, first_game: int, watch: Watch = lambda changes, _: changes) -> Iterator[Vector]:
    """Yields the added vectors, the same every time. Each turn is a game of its own, numbered from `first_game`."""
    post, game = own_routes(resolved), first_game
    # Of equal questions, the first gives its `rule` and `edge`, and the last its place.
    distinct = {orjson.dumps(question.to_dict()): question for question in reversed(_questions(resolved, watch))}
    for question in reversed(distinct.values()):
        if question.kind == "card" and _is_in_doubt(post, question.given):
            continue
        expected = ask(post, question)
        if question.rule == DICE:  # releases differ on whether the contract or the game refuses such dice
            expected.pop("code", None)
        if question.kind == "turn":
            yield Vector(question, expected, game, len(question.given["scorecard"]["boxes"]) + 1)
            game += 1
        else:
            yield Vector(question, expected)


def _questions(resolved: Resolved, watch: Watch) -> list[Question]:
    variant, rng = resolved.variant, Random(0)
    maker = CardMaker(variant)
    edges = [edge for edge in chain(box_edges(maker, rng), sum_edges(maker, rng), extra_edges(maker)) if edge.turn]
    contests = Contests(maker, edges, rng)
    search = ChangeSearch(maker, resolved.definition, edges, contests, rng)
    for change in watch(*search.changes()):
        search.tell_apart(change)
    return [
        *_shuffled_hands(maker, rng),
        *(Question("turn", turn_json(variant, turn), rule, edge) for rule, edge, turn in search.turns if turn),
        *move_edges(maker, edges),
        *card_edges(maker, edges),
        *(contest.question(variant) for contest in contests.edges),
        *search.questions,
        *roll_edges(maker),
    ]


def _shuffled_hands(maker: CardMaker, rng: Random) -> Iterator[Question]:
    """Yields each hand in two more orders, after any roll. The plain lines have only rising dice."""
    variant = maker.variant
    endings = [ending for ending in maker.endings if variant.asks_if_served or not ending.served]
    for dice in variant.scorer.hands():
        for order in dict.fromkeys([dice[::-1], tuple(rng.sample(dice, len(dice)))]):
            roll, served = rng.choice(endings)
            if order != dice:
                yield Question("score", throw_json(variant, Throw(order, roll, None, served)), DICE, "unsorted dice")


def _is_in_doubt(post: Post, given: Fields) -> bool:
    """Returns whether a right scorer could judge the card otherwise, or the contract would not even take it."""
    try:
        return any(finding["code"] in _DOUBTS for finding in post("/v1/scorecard", given)["findings"])
    except RouteRefusal:
        return True
