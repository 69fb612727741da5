"""`make fuzz`: mutate good sheets and definitions for a while. Anything but an answer or a refusal is a fault.

A fault is printed with the seed that gives it again. Turn it into an ordinary test.
"""

import argparse
import contextlib
import copy
import os
import random
import time
import zipfile
from functools import cache
from io import BytesIO
from itertools import zip_longest
from pathlib import Path

from hypothesis import HealthCheck, given, settings

from scorepad.labels.lexicon import words
from scorepad.problems import Problem
from scorepad.variants.cache import resolve
from tests.helpers.api import client, send, upload
from tests.helpers.cards import GAMES, lucky_throw
from tests.helpers.clubs import club_sheet
from tests.helpers.definitions import definitions, family_definitions
from tests.helpers.sheets import FORMATS, LAYOUTS, as_csv, played_games, read, with_part

ODD_CELLS = ["", "x", "-", "✓", "1", "2", "6", "0", "100", "-7", "2.5", "1,400", "9" * 20, "55511", "⚀⚀⚀⚀⚀", "50 ⚅⚅⚅⚅⚅"]
ODD_CELLS += [
    "Game 2",
    "2026-01-09",
    "Name:",
    "0 (no)",
    "\ufe0f",
    "(",
    "()",
    "=1",
    "²",
    "٣",
    "x1",
    "x2",
    "down",
    "Yahtzee",
    "Yahtzee bonus",
    "upper",
    "award_total",
]
ODD_VALUES = [
    None,
    True,
    0,
    1,
    2,
    3,
    7,
    12,
    -1,
    2.0,
    "",
    "total",
    "lower",
    "upper",
    "ones",
    "c0",
    "extra",
    "down",
    [],
    {},
    [1],
]


@cache
def games_of(variant):
    return played_games(variant, 2)


@cache
def clubs_rows(number):
    return club_sheet(0, number)[1]


def mutated_rows(rng, variant):
    plain = LAYOUTS[rng.choice(list(LAYOUTS))](games_of(variant))
    rows = [list(row) for row in rng.choice([plain, clubs_rows(rng.randrange(60))])]
    headers = [
        words(key)[0]
        for key in ("game", "round", "player", "team", "category", "score", "dice", "date", "no_player", "highest")
    ]
    texts = [
        *ODD_CELLS,
        *headers,
        "Bonus",
        "Total",
        "Subtotal",
        "Grand total",
        *rows[0],
        *(row[0] for row in rows if row),
    ]
    for _ in range(rng.randint(1, 12)):
        at, other = rng.randrange(len(rows)), rng.choice(rows)
        match rng.randrange(9):
            case 0:
                rows.insert(at, list(other))
            case 1:
                rows = rows[:at] + rows[at + rng.randint(1, 6) :] or rows
            case 2:
                rows.insert(at, rng.choices(texts, k=rng.randint(0, 6)))
            case 3:
                column = rng.randrange(4)
                rows = [[*row[:column], rng.choice(texts), *row[column:]] for row in rows]
            case 4:
                column = rng.randrange(8)
                rows = [[*row[:column], *row[column + rng.choice([1, 1, 1, 30]) :]] for row in rows]
            case 5 if rng.random() < 0.2:
                rows = [list(row) for row in zip_longest(*rows, fillvalue="")] or [[]]
            case _ if other:
                other[rng.randrange(len(other))] = rng.choice(texts)
    return rows


def damaged(rng, content):
    content = bytearray(content)
    for _ in range(rng.randint(1, 8)):
        at = rng.randrange(len(content) + 1)
        content[at : at + rng.choice([0, 1, 1, 4])] = rng.choice([b"9999", b'"', b"\xff\xff\xff\x7f", rng.randbytes(1)])
    return bytes(content)


def fuzz_a_sheet(rng):
    variant = rng.choice(GAMES)
    rows = mutated_rows(rng, variant)
    if rng.random() < 0.97:  # the layouts, without the cost of a child process
        with contextlib.suppress(Problem):
            read(as_csv(rows), rng.choice([variant, variant, "auto", rng.choice(GAMES)]))
        return
    content = rng.choice(list(FORMATS.values()))(rows)
    if zipfile.is_zipfile(BytesIO(content)) and rng.random() < 0.8:
        part = rng.choice([name for name in zipfile.ZipFile(BytesIO(content)).namelist() if name.endswith(".xml")])
        content = with_part(content, part, lambda xml: damaged(rng, xml))
    else:
        content = damaged(rng, content)
    assert upload(content, variant).status_code in (200, 422)


def containers(node):
    members = node.values() if isinstance(node, dict) else node if isinstance(node, list) else None
    return [] if members is None else [node, *(found for member in members for found in containers(member))]


@cache
def generated_definitions():
    drawn = []

    @settings(max_examples=300, derandomize=True, database=None, suppress_health_check=list(HealthCheck))
    @given(definitions() | family_definitions())
    def draw(definition):
        drawn.append(definition)

    draw()
    return drawn


def fuzz_a_definition(rng):
    game = rng.choice(GAMES)
    built_in = client().get(f"/v1/variants/{game}").json
    ids = [entry["id"] for name in ("categories", "bonuses", "columns", "awards") for entry in built_in.get(name, ())]
    house_rules = {"extends": rng.choice([game, *GAMES]), "remove": rng.sample(ids, rng.randint(0, 2))}
    house_rules |= {name: built_in[name] for name in built_in if rng.random() < 0.3}
    definition = copy.deepcopy(rng.choice([built_in, house_rules, house_rules, rng.choice(generated_definitions())]))
    for _ in range(rng.randint(0, 3)):
        target, donor = rng.choice(containers(definition)), rng.choice(containers(built_in))
        keys = list(target) if isinstance(target, dict) else range(len(target))
        if isinstance(target, dict) and rng.random() < 0.4:
            target[rng.choice(["after", "requires", "section", "times", "category", "id"])] = rng.choice(ids)
        elif keys and rng.random() < 0.4:
            del target[rng.choice(keys)]
        elif keys:
            target[rng.choice(keys)] = copy.deepcopy(rng.choice([*ODD_VALUES, donor]))

    rules = send("/v1/rules", variant=definition)
    assert rules.status_code in (200, 400, 422)
    if rules.status_code == 200:
        whole = rules.json["definition"]
        # Notes point into what was sent, which differs.
        assert send("/v1/rules", variant=whole).json | {"findings": []} == rules.json | {"findings": []}
        boxes = {box: random_entry(rng, whole) for box in rules.json["box_ids"] if rng.random() < 0.9}
        assert send("/v1/scorecard", variant=definition, scorecard={"boxes": boxes}).status_code == 200


def random_entry(rng, definition):
    dice, points = lucky_throw(rng, resolve(definition).variant), rng.choice([0, 0, 5, 10, 50])
    return rng.choice([points, {"dice": dice}, {"dice": dice, "roll": 1}, {"dice": dice, "points": points}])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=60, help="for each target")
    parser.add_argument("--seed", type=int, default=0, help="the first seed to try")
    options = parser.parse_args()
    for target in (fuzz_a_sheet, fuzz_a_definition):
        seed, stop = options.seed, time.monotonic() + options.seconds
        with Path(os.devnull).open("w") as log, contextlib.redirect_stdout(log):
            while seed == options.seed or time.monotonic() < stop:
                try:
                    target(random.Random(seed))
                except Exception as fault:
                    fault.add_note(f"Run it again with: python -m tests.tools.fuzz --seed {seed} --seconds 0")
                    raise
                seed += 1
        print(f"{target.__name__}: {seed - options.seed:,} inputs, no fault")


if __name__ == "__main__":
    main()
