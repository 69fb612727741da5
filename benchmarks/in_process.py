"""Small requests beside a stock Flask view, and a batch beside FastAPI."""

import json
import random

from benchmarks.baselines import fastapi_yahtzee, stock_flask
from benchmarks.harness import asgi_call, compare, comparison_heading, median_seconds, service, wsgi_call
from scorepad.variants.catalog import catalog
from tests.helpers.cards import FULL_YAHTZEE, played_cards

SCORE = {"variant": "yahtzee", "dice": [5, 5, 5, 1, 1]}
FULL_CARD = {"variant": "yahtzee", "scorecard": {"boxes": FULL_YAHTZEE, "claimed": {"total": 301}}}
WITH_EXTRA = {"variant": "yahtzee", "scorecard": {"boxes": FULL_YAHTZEE, "bonus_counts": {"yahtzee_bonus": 1}}}
MID_GAME = SCORE | {"scorecard": {"boxes": dict(list(FULL_YAHTZEE.items())[1::2])}}


def run() -> None:
    comparison_heading("In process")
    for name, path, body, target in (
        ("`/v1/score`", "/v1/score", SCORE, 1.5),
        ("`/v1/scorecard`, a full card", "/v1/scorecard", FULL_CARD, 2.5),
        ("`/v1/scorecard`, with an extra Yahtzee", "/v1/scorecard", WITH_EXTRA, 2.5),
        ("`/v1/options`, mid-game", "/v1/options", MID_GAME, 2.5),
    ):
        ours = wsgi_call(service(), path, body)
        stock = wsgi_call(stock_flask.create_app(path, json.loads(ours())), path, body)
        compare(name, "stock view", *median_seconds([ours, stock], rounds=61, repeats=100), target)

    inline = wsgi_call(service(), "/v1/score", SCORE | {"variant": catalog()["yahtzee"].definition})
    by_id = wsgi_call(service(), "/v1/score", SCORE)
    compare("A whole definition seen before", "by id", *median_seconds([inline, by_id], rounds=61, repeats=100), 2)

    _compare_each_box("serbian_yamb")

    rng = random.Random(1)
    batch = {"variant": "yahtzee", "rolls": [[rng.randint(1, 6) for _ in range(5)] for _ in range(10_000)]}
    calls = [wsgi_call(service(), "/v1/score/batch", batch), asgi_call(fastapi_yahtzee.app, "/v1/score/batch", batch)]
    if json.loads(calls[0]()) != json.loads(calls[1]()):
        raise RuntimeError("The two batches differ.")
    compare("`/v1/score/batch`, 10,000 rolls", "FastAPI", *median_seconds(calls, rounds=21), 0.5)


def _compare_each_box(game: str) -> None:
    points = [points for column in next(played_cards(game, 1)).points for points in column]
    boxes = dict(zip(catalog()[game].variant.boxes, points, strict=True))
    large = wsgi_call(service(), "/v1/scorecard", {"variant": game, "scorecard": {"boxes": boxes}})
    if not json.loads(large())["valid"]:
        raise RuntimeError("The card is faulty.")
    ours, yahtzee = median_seconds([large, wsgi_call(service(), "/v1/scorecard", FULL_CARD)], rounds=61, repeats=50)
    compare(f"A full `{game}` card, for each box", "Yahtzee", ours / len(boxes), yahtzee / len(FULL_YAHTZEE), 2)
