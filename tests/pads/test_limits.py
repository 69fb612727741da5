"""Pads at the limits: Excel's on a row, and ours on the work of writing one."""

import io
import re

import openpyxl
import pytest

from scorepad.pads import hints
from scorepad.pads import tab as tabs
from scorepad.pads.limits import check_size
from scorepad.problems import Problem
from scorepad.rules.standings import MAX_BOXES
from scorepad.variants.cache import resolve
from tests.helpers.api import defects, send
from tests.helpers.cards import GAMES


def game_of(categories, cases=1, columns=1, **fields):
    ways = [{"contains": [1 + way % 6, 1 + way // 6 % 6], "points": 1 + 3 * way} for way in range(cases)]
    return {
        "dice": 3,
        "categories": [{"id": f"c{number}", "section": "all", "cases": ways} for number in range(categories)],
        "columns": [{"id": f"k{number}"} for number in range(columns)],
        **fields,
    }


def seats(count):
    return [f"Player {seat}" for seat in range(count)]


def first_tab(game, players):
    return openpyxl.load_workbook(io.BytesIO(send("/v1/pad", variant=game, players=players).data)).active


def test_a_hint_too_long_for_excels_highest_row_is_cut_short_and_says_so():
    tab = first_tab(game_of(1, cases=64), ["North"])
    assert 390 < tab.row_dimensions[2].height <= 409
    assert re.fullmatch(r"Scores the highest of: .{1200,} …", tab["C2"].value)


def test_a_row_is_high_enough_for_a_long_label_or_name():
    tab = first_tab({"extends": "crag", "categories": [{"id": "ones", "name": "x" * 100}]}, ["y" * 100])
    assert [tab.row_dimensions[row].height for row in (1, 2, 3)] == [9 * 15, 5 * 15, 30]


def test_a_hint_is_worked_out_once_however_many_games_there_are(monkeypatch):
    described = []
    monkeypatch.setattr(hints, "describe", lambda _, line, words: described.append(line.id) or "")
    assert send("/v1/pad", variant=game_of(2), players=["North"], games=5).status_code == 200
    assert described == ["c0", "c1"]


TIERS = [{"from": tier + 1, "points": 9000 + tier, "per_point": 100} for tier in range(32)]
BONUSES = [{"id": f"b{number}", "kind": "threshold", "section": "all", "tiers": TIERS} for number in range(16)]
AWARDS = [{"id": f"a{number}", "tiers": [{"from": 1, "points": 1}]} for number in range(16)]
SUMS = [{"id": f"c{number}", "cases": [{"add": "all"}]} for number in range(96)]
COSTLY = {
    "many rules": (game_of(96, cases=64, columns=2), 1, 500),
    "long lists": ({"dice": 2, "sides": 20, "categories": SUMS}, 1, 500),
    "long formulas": (game_of(1, columns=16, bonuses=BONUSES), 1, 300),
    "merged cells": (game_of(2, columns=16, awards=AWARDS), 100, 15),
}


@pytest.mark.parametrize(("game", "players", "games"), COSTLY.values(), ids=COSTLY)
def test_a_pad_that_is_costly_for_its_boxes_is_refused_with_the_most_games_that_fit(game, players, games):
    variant = resolve(game).variant
    assert players * games * variant.card_size <= MAX_BOXES
    response = send("/v1/pad", variant=game, players=seats(players), games=games)
    assert defects(response) == [("too_many_boxes", "#/games")]
    fitting = int(re.search(r"at most (\d+) games", response.json["detail"])[1])
    tab = tabs.PadTab(variant, "en")
    check_size(variant, tab, players, fitting)
    with pytest.raises(Problem):
        check_size(variant, tab, players, fitting + 1)


def test_where_even_one_game_is_too_large_the_refusal_says_how_many_players_fit():
    game = game_of(1, columns=16, bonuses=BONUSES)
    response = send("/v1/pad", variant=game, players=seats(100))
    assert defects(response) == [("too_many_boxes", "#/players")]
    fitting, variant = int(re.search(r"at most (\d+) players", response.json["detail"])[1]), resolve(game).variant
    tab = tabs.PadTab(variant, "en")
    check_size(variant, tab, fitting, games=1)
    with pytest.raises(Problem):
        check_size(variant, tab, fitting + 1, games=1)


@pytest.mark.parametrize("game", GAMES)
def test_a_built_in_game_is_held_only_to_the_limit_on_boxes(game):
    variant = resolve(game).variant
    tab = tabs.PadTab(variant, "en")
    for players in (*range(1, 13), 25, 50, 100):
        check_size(variant, tab, players, games=min(500, MAX_BOXES // (players * variant.card_size)))
