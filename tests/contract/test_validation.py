import codecs

import pytest

import scorepad
from tests.helpers.api import client, defects, post, send

DICE = [1, 2, 3, 4, 5]


def raw(content, path="/v1/score"):
    return client().post(path, data=content, content_type="application/json")


def with_first_die(text):
    return raw(f'{{"variant": "yahtzee", "dice": [{text}, 2, 3, 4, 5]}}')


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"{",
        b"[1,]",
        b'{"a": NaN}',
        b'{"a": -Infinity}',
        b'{"a": 1, "a": 1}',
        b'"\\ud800"',
        b'"\xff"',
        b"[" * 9999,
        b"9" * 9999,
        b"1e99999999999999999999999",
        "{}".encode("utf-16"),
        b'{"%s": 1, "%s": 1}' % (b"k" * 99_999, b"k" * 99_999),
    ],
    ids=lambda content: repr(content[:16]),
)
def test_what_is_not_strict_json_is_malformed(content):
    assert defects(raw(content), 400) == [("malformed_json", "#")]


@pytest.mark.parametrize(
    "die", ["true", '"3"', "3.5", "null", "[3]", "{}", "-1", "21", "1e999", "9" * 400, "3.00000000000000000001"]
)
def test_a_die_is_never_coerced(die):
    assert defects(with_first_die(die), 400) == [("invalid_request", "#/dice/0")]


@pytest.mark.parametrize("die", ["3", "3.0", "30e-1"])
def test_a_whole_number_may_be_written_with_decimals(die):
    assert b'"threes":6,' in with_first_die(die).data


def test_whole_numbers_with_decimals_are_integers_in_every_field():
    scorecard = {
        "boxes": {"ones": 2.0, "twos": {"dice": [2.0] * 5, "roll": 1.0, "points": 10.0}},
        "claimed": {"total": 9.0},
    }
    as_floats = send("/v1/scorecard", variant="yahtzee", scorecard=scorecard | {"bonus_counts": {"yahtzee_bonus": 1.0}})
    turns = [{"box": "ones", "dice": DICE, "roll": 2.0, "points": 2.0}]
    assert b".0" not in as_floats.data + send("/v1/game", variant="yahtzee", players=["N"], turns=turns).data


def test_a_zero_with_a_huge_exponent_is_just_zero():
    body = '{"variant": "yahtzee", "scorecard": {"boxes": {"ones": 0e999999999999}}}'
    assert raw(body, "/v1/scorecard").json["boxes"]["ones"] == 0


def test_a_byte_order_mark_and_a_charset_are_accepted():
    content = codecs.BOM_UTF8 + b'{"variant": "crag", "dice": [1, 2, 3]}'
    assert client().post("/v1/score", data=content, content_type="Application/JSON; charset=utf-8").status_code == 200


@pytest.mark.parametrize(
    ("scorecard", "pointer", "words"),
    [
        ([], "", "Use an object, not a list."),
        ({"boxs": {}}, "/boxs", "Did you mean 'boxes'?"),
        ({"a/b~ c": 1}, "/a~1b~0%20c", "is not a field"),
        ({"k" * 5000: 1}, "", "is not a field"),
        ({"player": "n" * 101}, "/player", "The limit is 100 characters"),
        ({"boxes": {"k" * 101: 1}}, "/boxes", "limit of 100 characters"),
        ({"boxes": {"ones": "3"}}, "/boxes/ones", "Use a whole number or an object or null, not the string '3'."),
        ({"claimed": {"total": 1.5}}, "/claimed/total", "Use a whole number, not a number with a fraction."),
        ({"boxes": {"ones": {}}}, "/boxes/ones", "may not be empty"),
        ({"boxes": {"ones": {"roll": 1}}}, "/boxes/ones/dice", "`roll` needs `dice`"),
        ({"boxes": {"ones": {"dice": [1, False]}}}, "/boxes/ones/dice/1", "not false"),
        ({"bonus_counts": {"yahtzee_bonus": -1}}, "/bonus_counts/yahtzee_bonus", "from 0 to 10,000"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_defect_points_at_the_innermost_field_and_says_what_to_do(scorecard, pointer, words):
    response = send("/v1/scorecard", variant="yahtzee", scorecard=scorecard)
    assert defects(response, 400) == [("invalid_request", "#/scorecard" + pointer)]
    assert words in response.json["detail"]


@pytest.mark.parametrize(
    ("points", "detail"),
    [
        (1_000_000, "Use a number from -100,000 to 100,000."),
        (-100_000.5, "Use a number from -100,000 to 100,000."),
        ("3", "Use a number, not the string '3'."),
    ],
)
def test_a_field_that_takes_any_number_does_not_ask_for_a_fraction(points, detail):
    with pytest.raises(scorepad.Problem) as refused:
        scorepad.check_sheet(b"", league={"place_points": [points]})
    assert refused.value.detail == detail


def test_every_defect_of_shape_is_listed_at_once():
    variant = {"id": "Mine\n", "categories": [{"cases": [{"add": "some"}]}], "joker": 1}
    assert [pointer for _, pointer in defects(send("/v1/score", variant=variant, extra=1), 400)] == [
        "#/variant/id",
        "#/variant/categories/0/cases/0/add",
        "#/variant/categories/0/id",
        "#/variant/joker",
        "#/extra",
        "#/dice",
    ]


@pytest.mark.parametrize("dice", [{}, {"rolls": [DICE], "dice": DICE}, {"rolls": [DICE], "roll": 1}])
def test_a_turn_has_its_rolls_or_its_dice_but_not_both(dice):
    response = send("/v1/game", variant="yahtzee", players=["N"], turns=[{"box": "ones", **dice}])
    assert defects(response, 400) == [("invalid_request", "#/turns/0")]
    assert "either `rolls`" in response.json["detail"]


def test_a_list_that_is_too_long_is_one_defect_whatever_it_holds():
    response = send("/v1/score/batch", variant="yahtzee", rolls=["x"] * 10_001)
    assert defects(response, 400) == [("invalid_request", "#/rolls")]
    assert "The limit is 10,000 items" in response.json["detail"]
    assert len(post("/v1/score/batch", variant="yahtzee", rolls=[DICE] * 10_000)["rows"]) == 10_000


@pytest.mark.parametrize(("roll", "status"), [(["x"] * 5, 400), ([7] * 5, 422)])
def test_no_more_than_fifty_defects_are_listed(roll, status):
    assert len(defects(send("/v1/score/batch", variant="yahtzee", rolls=[roll] * 10_000), status)) == 50
