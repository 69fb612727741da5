"""The costliest requests found within the limits: CPU time, child processes included, when new and when seen before."""

import resource
import statistics
from collections.abc import Iterator
from functools import cache
from itertools import combinations_with_replacement, cycle, islice
from typing import Any

from benchmarks.baselines import stock_flask
from benchmarks.harness import Call, duration, heading, median_seconds, say, service, verdict, wsgi_call
from tests.helpers.cards import FULL_YAHTZEE, UPPER_63, YAHTZEE_LOWER
from tests.helpers.sheets import as_csv, as_xlsx, long, pad, stacked, wide

SECONDS = 2.0
SECONDS_FOR_A_SHEET = 4.0
Case = tuple[str, str, Any, int]


def run() -> None:
    """The stock view, timed beside each case, shows how fast the machine was just then."""
    stock = wsgi_call(stock_flask.create_app(), "/v1/score", {})
    heading(
        "Worst case", "First time", "Again", "Stock view", "Within 2 s, or 4 s for a sheet, and 2 s more to compile"
    )
    for name, path, body, status in all_cases():
        call = wsgi_call(service(), path, body, status)
        first = _cpu_seconds(call)
        rounds = [(_cpu_seconds(call), *median_seconds([stock], rounds=5, repeats=100)) for _ in range(3)]
        again, pace = map(statistics.median, zip(*rounds, strict=True))
        allowed = SECONDS_FOR_A_SHEET if path == "/v1/sheet" else SECONDS
        held = again <= allowed and first <= allowed + SECONDS
        say(f"`{path}`: {name}", duration(first), duration(again), duration(pace), verdict(held))


@cache
def all_cases() -> list[Case]:
    return [*_definitions(), *_cards(), *_sheets(), *_refusals()]


def _cpu_seconds(call: Call) -> float:
    def used() -> float:
        usages = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
        return sum(usage.ru_utime + usage.ru_stime for usage in usages)

    before = used()
    call()
    return used() - before


def _rolls(dice: int, sides: int, count: int) -> list[tuple[int, ...]]:
    return list(islice(cycle(combinations_with_replacement(range(1, sides + 1), dice)), count))


def _wide_game(categories: int, cases: list[Any], **more: Any) -> Any:
    return {"categories": [{"id": f"c{row}", "cases": cases} for row in range(categories)], **more}


def _definitions() -> Iterator[Case]:
    groups = _wide_game(80, [{"groups": [1, 1, 1, 1, 2], "add": "matched"}], dice=12)
    yield "500,000 group matches", "/v1/rules", {"variant": groups}, 200
    yield (
        "10,000 rolls of that game",
        "/v1/score/batch",
        {"variant": groups | {"id": "b"}, "rolls": _rolls(12, 6, 10_000)},
        200,
    )
    by_roll = [{"groups": [1, 1], "add": "matched", "roll": 1 + n % 10, "points": n} for n in range(12)]
    served = _wide_game(2, by_roll, dice=7, sides=11, max_rolls=10)
    yield "19,448 rolls on ten roll numbers", "/v1/scorecard", {"variant": served, "scorecard": {}}, 200


def _cards() -> Iterator[Case]:
    thresholds = [
        {
            "id": f"b{n}",
            "kind": "threshold",
            "section": "lower",
            "tiers": [{"from": 999 + t, "points": 1} for t in range(32)],
        }
        for n in range(15)
    ]
    bonuses = [*thresholds, {"id": "again", "kind": "extra", "category": "c0", "points": 1}]
    by_roll = [{"add": "all", "roll": roll, "points": roll} for roll in range(1, 11)]
    columns = [{"id": f"k{n}"} for n in range(16)]
    large = _wide_game(64, by_roll, dice=2, sides=20, max_rolls=10, bonuses=bonuses, columns=columns)
    boxes = [f"c{row}.k{column}" for row in range(64) for column in range(16)]
    turns = [{"dice": [3, 4], "box": box, "points": 1} for box in boxes for _ in range(10)][:10_000]
    yield (
        "10,000 turns on 1,024 boxes",
        "/v1/game",
        {"variant": large, "players": list("ABCDEFGHIJ"), "turns": turns},
        200,
    )
    yield "1,024 options", "/v1/options", {"variant": large, "scorecard": {}, "dice": [1, 2]}, 200
    entries = [{"dice": dice, "points": points} for points, dice in enumerate(_rolls(2, 20, 1024))]
    with_dice = [{"boxes": dict(zip(boxes, entries, strict=True))}] * 50
    yield "51,200 boxes of dice with wrong points", "/v1/standings", {"variant": large, "scorecards": with_dice}, 200
    impossible = [{"boxes": dict.fromkeys(boxes, 999)}] * 77
    yield "78,848 impossible scores", "/v1/standings", {"variant": large, "scorecards": impossible}, 200

    zeros = YAHTZEE_LOWER | {box: {"dice": [face % 6 + 1] * 5} for face, box in enumerate(UPPER_63, start=1)}
    yield (
        "1,000 cards of jokers in a ring",
        "/v1/standings",
        {"variant": "yahtzee", "scorecards": [{"boxes": zeros}] * 1000},
        200,
    )
    faces = [{"id": f"f{face}", "cases": [{"face": face, "points": 1}]} for face in range(1, 21)]
    pairs = {"dice": 2, "sides": 20, "categories": [*faces, {"id": "pair", "cases": [{"groups": [2], "points": 9}]}]}
    pairs["joker"] = {"category": "pair", "rule": "forced"}
    card = {"boxes": {"pair": 9} | {f"f{face}": {"dice": [21 - face] * 2} for face in range(1, 21)}}
    yield "a card that uses up the search", "/v1/scorecard", {"variant": pairs, "scorecard": card}, 200
    alike = {f"{box}.x{column}": {"dice": [6 - column] * 5} for box in FULL_YAHTZEE for column in (1, 2, 3)}
    anywhere = {"extends": "triple_yahtzee", "joker": {"rule": "anywhere"}}
    cards = [{"boxes": alike}] * 1000
    yield "1,000 cards of 39 jokers", "/v1/standings", {"variant": anywhere, "scorecards": cards}, 200


def _sheets() -> Iterator[Case]:
    faulty = FULL_YAHTZEE | {"fives": 18, "sixes": 15, "Sum": 1, "Bonus": 2, "Yahtzee bonus": 300, "Total": 3}
    alike = {box: str(row % 6 + 1) * 5 for row, box in enumerate(FULL_YAHTZEE)}
    header, *boxes = long([{"N": FULL_YAHTZEE, "S": FULL_YAHTZEE}] * 1600)
    more = list("abcdefgh")
    own_words = [
        pad(N={box if row < 6 else f"w{n}x{row}y": points for row, (box, points) in enumerate(FULL_YAHTZEE.items())})
        for n in range(2500)
    ]
    for name, file in {
        "5,880 faulty cards in XLSX": as_xlsx({"S": wide([{"N": faulty, "S": faulty}] * 2940)}),
        "2,500 faulty pads": as_csv(stacked([{"N": faulty, "S": faulty}] * 2500)),
        "2,500 pads, each with labels of its own": as_csv([row for rows in own_words for row in rows]),
        "5,880 cards of five alike": as_csv(wide([{"N": alike}] * 5880)),
        "500,000 cells of a long table": as_csv([[*header, *more], *([*row, *more] for row in boxes)]),
        "60,000 wrong sums": as_csv(pad() + [["Total", 1]] * 60_000),
        "500 tabs": as_xlsx({f"T{n}": pad(**dict.fromkeys("ABCDEFGHIJK", faulty)) for n in range(500)}),
    }.items():
        yield name, "/v1/sheet", {"variant": "auto", "file": file}, 200
    labels = list(FULL_YAHTZEE)
    short = [label for label in labels if len(label) < 8]
    for name, rows in {
        "500,000 labels and no scores": [[short[(row + column) % 8] for column in range(700)] for row in range(700)],
        "500,000 different words": [[f"{row:x}é({column})" for column in range(9)] for row in range(50_000)],
        "450,000 unreadable cells": [[label, *"?" * 13] for label in labels * 2500],
        "60,000 different labels with numbers": [[f"w{row:x}z", *[row % 7] * 7] for row in range(60_000)],
    }.items():
        yield name, "/v1/sheet", {"variant": "auto", "file": as_csv(rows)}, 422


def _refusals() -> Iterator[Case]:
    yield "one wrong value", "/v1/score", {"variant": "yahtzee", "dice": ["x"]}, 400
    yield "2 MiB of wrong values", "/v1/score", {"variant": "yahtzee", "dice": ["x"] * 520_000}, 400
    yield "2 MiB of fractions", "/v1/score", {"variant": "yahtzee", "dice": [0.5] * 520_000}, 400
    unknown = {"boxes": {f"b{n}": 1 for n in range(200)}}
    yield "2 MiB of unknown boxes", "/v1/standings", {"variant": "yahtzee", "scorecards": [unknown] * 1000}, 422
