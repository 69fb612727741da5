import io
from dataclasses import dataclass
from typing import ClassVar

import openpyxl
import pytest

import scorepad
from scorepad.rules.bonuses.base import EARNED, KINDS, PENDING, Bonus
from scorepad.variants.catalog import catalog
from scorepad.variants.resolving import resolve_document
from tests.helpers.api import check_card, dice
from tests.helpers.cards import FULL_YAHTZEE, UPPER_63


@pytest.mark.parametrize(
    ("game", "changes", "bonus"),
    [
        ("yahtzee", {}, 35),
        ("yahtzee", {"ones": 2}, 0),
        ("yams", {}, 33),
        ("yams", {"ones": 0}, 30),
        ("yams", {"ones": 1, "twos": 4}, 0),
        ("yacht_dice", {}, 35),
        ("yatzy", {}, 50),
        ("yamb", {"ones": 0}, 30),
        ("forced_yatzy", {"ones": 0, "sixes": 0}, 50),
        ("forced_yatzy", {"twos": 2, "sixes": 0}, 0),
        ("maxi_yatzy", {"threes": 12, "sixes": 36}, 100),
        ("maxi_yatzy", {"twos": 8, "sixes": 36}, 0),
        ("kismet", {"ones": 4, "sixes": 24}, 35),
        ("kismet", {"ones": 5, "sixes": 24}, 55),
        ("kismet", {"threes": 12, "sixes": 30}, 75),
    ],
)
def test_the_upper_bonus_pays_its_highest_tier_and_stays_out_of_the_section(game, changes, bonus):
    suffix = ".free" if game == "yamb" else ""
    upper = UPPER_63 | changes
    result = check_card(game, {name + suffix: points for name, points in upper.items()})
    assert result["bonuses"]["upper_bonus" + suffix]["points"] == bonus
    assert result["sections"]["upper" + suffix] == sum(upper.values()) == result["total"] - bonus


def test_a_bonus_is_pending_while_the_open_boxes_can_just_reach_it():
    boxes = {"ones": 0, "twos": 0, "threes": 6, "fours": 12, "fives": 15}
    assert check_card("yahtzee", boxes)["bonuses"]["upper_bonus"] == {"points": 0, "status": "pending", "needed": 30}
    lost = check_card("yahtzee", boxes | {"twos": 2, "threes": 3})
    assert lost["bonuses"]["upper_bonus"] == {"points": 0, "status": "lost", "needed": 31}


def test_a_bonus_that_only_a_joker_can_reach_is_pending():
    game = {
        "extends": "yatzy",
        "joker": {"category": "yatzy", "rule": "free"},
        "categories": [{"id": "two_pairs", "section": "pairs"}],
        "bonuses": [{"id": "big", "kind": "threshold", "section": "pairs", "tiers": [{"from": 30, "points": 5}]}],
    }
    assert check_card(game, {})["bonuses"]["big"]["status"] == "pending"


@pytest.mark.parametrize(
    ("boxes", "count", "status"),
    [
        ({}, 0, "pending"),
        ({"yahtzee": 50}, 0, "pending"),
        ({"yahtzee": 0}, 0, "lost"),
        (FULL_YAHTZEE, 0, "lost"),
        (FULL_YAHTZEE, 1, "earned"),
    ],
)
def test_the_extra_bonus_is_lost_once_it_can_no_longer_pay(boxes, count, status):
    result = check_card("yahtzee", boxes, bonus_counts={"yahtzee_bonus": count})
    assert result["bonuses"]["yahtzee_bonus"] == {"points": 100 * count, "status": status}


def test_a_win_loses_the_bonuses_that_were_still_pending():
    game = {"extends": "yams", "categories": [{"id": "yams", "cases": [{"groups": [5], "points": 50, "wins": True}]}]}
    bonuses = check_card(game, {"yams": {"dice": dice("11111")}})["bonuses"]
    assert [bonus["status"] for bonus in bonuses.values()] == ["lost", "lost"]


def test_a_difference_counts_in_place_of_its_boxes_and_waits_for_all_of_them():
    assert check_card("yams", {"plus": 13, "minus": 22})["total"] == -9
    waiting = check_card("yamb", {"max.free": 26, "min.free": 8})
    assert (waiting["bonuses"]["difference.free"]["status"], waiting["sections"]["middle.free"]) == ("pending", 0)
    assert check_card("yamb", {"ones.free": 0, "max.free": 26, "min.free": 8})["bonuses"]["difference.free"] == {
        "points": 0,
        "status": "earned",
    }


def test_a_column_multiplies_its_sections_and_bonuses_which_stand_unmultiplied():
    result = check_card("triple_yahtzee", {f"{name}.x3": points for name, points in UPPER_63.items()})
    assert (result["sections"]["upper.x3"], result["bonuses"]["upper_bonus.x3"]["points"]) == (63, 35)
    assert (result["columns"], result["total"]) == ({"x1": 0, "x2": 0, "x3": 294}, 294)


@pytest.mark.parametrize(("total", "award"), [(299, -2), (300, -1), (349, -1), (350, 0), (400, 1), (649, 5), (650, 6)])
def test_baluts_total_award_rises_with_each_fifty(total, award):
    assert check_card("balut", {"choice.1": total})["awards"]["total_award"] == award


def test_a_new_kind_of_bonus_is_one_class(monkeypatch):
    monkeypatch.setitem(KINDS, "sweep", None)  # so that the class is forgotten afterwards

    @dataclass(frozen=True, kw_only=True)
    class Sweep(Bonus):
        kind = "sweep"
        refers_to: ClassVar = {"section": "section"}
        section: str
        points: int

        def pays(self, tally):
            return self.points * all(tally.points[row] for row in self.reads(tally.layout))

        def status(self, tally, rest):
            return EARNED if self.pays(tally) else PENDING

        def span(self, tally, rest):
            return 0, self.points

        def reads(self, layout):
            return layout.sections[self.section]

        def home(self, layout):
            return self.section

        def describe(self, layout, words):
            return words.gettext("Pays {points} for crossing nothing out.", points=self.points)

        def in_signs(self, layout, words):
            return f"> 0 → {self.points}"

        def formula(self, layout, cells):
            rows = self.reads(layout)
            return f"IF({cells.count_with_points(rows)}={len(rows)},{self.points},0)"

    sweep = {"id": "sweep", "kind": "sweep", "section": "upper", "points": 9}
    game = scorepad.Game(resolve_document({"bonuses": [sweep]}, catalog()["yacht"].definition))
    card = game.card({"boxes": UPPER_63 | {"ones": None}})
    assert (card.findings, card.options([1, 2, 3, 4, 6])[0].gain) == ((), 10)
    assert [row.id for row in game.rules().rows[6:8]] == ["upper", "sweep"]
    assert "=6,9,0)" in openpyxl.load_workbook(io.BytesIO(game.pad(["North"]))).active["B9"].value
    late = game.card({"boxes": dict.fromkeys(game.box_ids, 0) | UPPER_63 | {"ones": None, "choice": 5}})
    assert late.advise().expected_total == pytest.approx(late.total + 5 * 91 / 216 + 9 * (1 - (5 / 6) ** 15), abs=0.001)
    with pytest.raises(scorepad.Problem, match="names the section 'top'"):
        resolve_document({"bonuses": [sweep | {"section": "top"}]}, catalog()["yacht"].definition)
