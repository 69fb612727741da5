from functools import cache

import pytest

from scorepad.variants.catalog import built_in
from scorepad.vectors.plain import plain_vectors
from scorepad.vectors.thorough import edge_vectors
from scorepad.vectors.verifying.verdict import Verdict
from tests.helpers.docs import text_of
from tests.helpers.hand_scorer import HandScorer

BUGS = [
    ("yahtzee", "five alike are a full house", "full_house"),
    ("yahtzee", "any two faces are a full house", "full_house"),
    ("yahtzee", "a duplicate breaks a small straight", "small_straight"),
    ("yahtzee", "3456 is no small straight", "small_straight"),
    ("yahtzee", "the dice are taken as sorted", "small_straight"),
    ("yahtzee", "any five faces are a straight", "large_straight"),
    ("yahtzee", "three alike means exactly three", "three_of_a_kind"),
    ("yahtzee", "only four dice are added", "four_of_a_kind"),
    ("yatzy", "four alike are two pairs", "two_pairs"),
    ("yatzy", "the lower pair counts", "one_pair"),
    ("yahtzee", "the bonus needs more than 63", "upper_bonus"),
    ("yahtzee", "the bonus comes at 62", "upper_bonus"),
    ("yatzy", "the bonus waits for a full section", "upper_bonus"),
    ("yahtzee", "the bonus is paid after a 0", "yahtzee_bonus"),
    ("yahtzee", "only one extra bonus is paid", "yahtzee_bonus"),
    ("yahtzee", "at most three extra bonuses", "yahtzee_bonus"),
    ("yahtzee", "a joker for 0 earns no bonus", "yahtzee_bonus"),
    ("yahtzee", "no joker after a 0", "joker"),
    ("yahtzee", "a joker pays no fixed score", "joker"),
    ("yahtzee", "a joker need not take its own face", "joker"),
    ("yahtzee", "a joker may cross out an upper box early", "joker"),
    ("yahtzee", "a joker scores in any upper box", "joker"),
    ("yatzy", "a box with 0 is open", "open boxes"),
    ("yatzy", "a move overwrites a box", "open boxes"),
    ("yatzy", "a fourth roll", "rolls"),
    ("yatzy", "a die shows 0", "dice"),
    ("yatzy", "only the range of a score is checked", "twos"),
    ("yahtzee", "any count of bonuses is believed", "yahtzee_bonus"),
    ("yatzy", "the first of equals ranks higher", "ranking"),
    ("yatzy", "no rank is left out after a tie", "ranking"),
    ("yatzy", "totals are compared as text", "ranking"),
    ("yatzy", "bonuses do not count for the rank", "ranking"),
]


@cache
def vectors_of(game, games):
    return list(plain_vectors(built_in(game), games, 1))


@cache
def edges_of(game):
    return list(edge_vectors(built_in(game), 21))


def verdict_on(game, bug, vectors):
    verdict, scorer = Verdict(built_in(game).variant, vectors), HandScorer(bug)
    verdict.take(vectors, (scorer.answer(vector.question.to_dict()) for vector in vectors))
    return verdict


@pytest.mark.parametrize("game", ["yahtzee", "yatzy"])
def test_the_scorer_passes_every_line_without_a_bug(game):
    verdict = verdict_on(game, None, vectors_of(game, 20) + edges_of(game))
    assert (verdict.broken, verdict.passed) == ({}, verdict.lines)


@pytest.mark.parametrize(("game", "bug", "rule"), BUGS)
def test_a_usual_bug_is_caught_without_random_games_and_blamed_on_its_rule(game, bug, rule):
    broken = list(verdict_on(game, bug, vectors_of(game, 0) + edges_of(game)).broken)
    assert broken == [rule] or (broken[0] == rule and bug == "only the range of a score is checked")


@pytest.mark.slow
def test_the_docs_say_how_many_of_the_bugs_the_plain_vectors_miss():
    missed = sum(verdict_on(game, bug, vectors_of(game, 20)).all_passed for game, bug, _ in BUGS)
    assert f"all {len(BUGS)}, and the plain ones miss {missed}" in " ".join(text_of("docs/vectors.md").split())
