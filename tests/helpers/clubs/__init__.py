"""Seeded scoresheets whose truth is known, as clubs might write them, and how the reader fares on them."""

import random
from collections import Counter

from scorepad.problems import Problem
from tests.helpers.clubs.layouts import lay_out
from tests.helpers.clubs.seasons import Season
from tests.helpers.sheets import read

OUTCOMES = ["right", "right with doubts", "refused", "wrong with doubts", "wrong and sure"]


def club_sheet(seed, number):
    """The season that was played, and the rows of its sheet."""
    rng = random.Random(f"{seed}/{number}")
    season = Season(rng)
    return season, lay_out(rng, season)


def outcome(season, rows, variant):
    """Right is each game with its players, and each card with its total and its verdict."""
    try:
        answer = read(rows, variant)
    except Problem:
        return "refused"
    found = [[(card["player"], card["total"], card["valid"]) for card in game["results"]] for game in answer["games"]]
    if found == season.truth:
        return "right with doubts" if answer["needs_review"] else "right"
    return "wrong with doubts" if answer["needs_review"] else "wrong and sure"


def count_outcomes(seed, sheets, auto):
    counts = Counter(dict.fromkeys(OUTCOMES, 0))
    for number in range(sheets):
        season, rows = club_sheet(seed, number)
        counts[outcome(season, rows, "auto" if auto else season.variant.id)] += 1
    return counts
