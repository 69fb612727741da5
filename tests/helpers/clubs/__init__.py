"""Seeded scoresheets whose truth is known, as clubs might write them, and how the reader fares on them."""

import random
from collections import Counter

from scorepad.problems import Problem
from tests.helpers.clubs.layouts import lay_out
from tests.helpers.clubs.seasons import Season
from tests.helpers.clubs.slips import SLIPS
from tests.helpers.sheets import read

OUTCOMES = ["right", "left out", "right with doubts", "wrong with doubts", "refused", "wrong and sure"]


def club_sheet(seed, number, with_a_slip=False):
    """The season that was played, and the rows of its sheet. The slips take turns."""
    rng = random.Random(f"{seed}/{number}")
    make = SLIPS[number % len(SLIPS)] if with_a_slip else lay_out
    rows = None
    while rows is None:
        season = Season(rng)
        rows = make(rng, season)
    return season, rows


def outcome(season, rows, variant):
    try:
        answer = read(rows, variant)
    except Problem:
        return "refused"
    is_right = _is_true(season, answer, left_out=None)
    is_left_out = season.faulty is not None and _is_true(season, answer, left_out=season.faulty)
    if answer["needs_review"]:
        return "right with doubts" if is_right or is_left_out else "wrong with doubts"
    return "right" if is_right else "left out" if is_left_out else "wrong and sure"


def _is_true(season, answer, left_out):
    """Each game has its players, each card its counted total and its verdict, and each player their season."""
    games = range(len(season.games))
    counted = [
        {name: None if (game, name) == left_out else total for name, total in season.totals(game).items()}
        for game in games
    ]
    cards = [[(name, total, (game, name) != season.faulty) for name, total in counted[game].items()] for game in games]
    found = [[(c["player"], c["counted_total"], c["valid"]) for c in game["results"]] for game in answer["games"]]
    if sorted(found, key=repr) != sorted(cards, key=repr):
        return False
    rows = {row["player"]: row for row in answer["season"]}
    if rows.keys() != {name for game in counted for name in game}:
        return False
    for name, row in rows.items():
        totals = [game[name] for game in counted if game.get(name) is not None]
        won = [game for game in games if name in season.winners(game)]
        for_certain = [game for game in won if left_out is None or game != left_out[0]]
        if (row["played"], row["total"]) != (len(totals), sum(totals)) or not len(for_certain) <= row["wins"] <= len(
            won
        ):
            return False
    return True


def count_outcomes(seed, sheets, auto, with_a_slip=False):
    counts = Counter(dict.fromkeys(OUTCOMES, 0))
    for number in range(sheets):
        season, rows = club_sheet(seed, number, with_a_slip)
        counts[outcome(season, rows, "auto" if auto else season.variant.id)] += 1
    return counts
