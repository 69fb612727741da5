import pytest

from tests.helpers.api import send

DICE = [1, 2, 3, 4, 5]


def first_detail(path, **body):
    return send(path, **body).json["errors"][0]["detail"]


def about_card(variant, **scorecard):
    return first_detail("/v1/scorecard", variant=variant, scorecard=scorecard)


@pytest.mark.parametrize(
    ("variant", "typed", "meant"),
    [
        ("yahtzee", "3_of_a_kind", "three_of_a_kind"),
        ("yahtzee", "aces", "ones"),
        ("yahtzee", "Dreierpasch", "three_of_a_kind"),
        ("yahtzee", "five_of_a_kind", "yahtzee"),
        ("yahtzee", "smallStraight", "small_straight"),
        ("yahtzee", "ful_huose", "full_house"),
        ("kniffel", "yahtzee", "kniffel"),
        ("yacht", "chance", "choice"),
        ("yacht", "large_straight", "big_straight"),
        ("triple_yahtzee", "aces.x2", "ones.x2"),
        ("triple_yahtzee", "ones.double", "ones.x2"),
        ("yahtzee", "ones.x1", "ones"),
    ],
)
def test_a_box_is_found_by_its_label_words_and_then_by_its_spelling(variant, typed, meant):
    assert about_card(variant, boxes={typed: 0}).endswith(f"Did you mean '{meant}'?")


@pytest.mark.parametrize(
    ("variant", "typed"),
    [
        ("yahtzee", "two_pairs"),
        ("yahtzee", "two_of_a_kind"),
        ("yahtzee", "full_straight"),
        ("yahtzee", "straight"),
        ("yahtzee", "nines"),
        ("crag", "four_of_a_kind"),
        ("balut", "threes"),
        ("triple_yahtzee", "ones.x4"),
    ],
)
def test_no_hint_is_given_rather_than_a_wrong_one(variant, typed):
    assert "Did you mean" not in about_card(variant, boxes={typed: 0})


@pytest.mark.parametrize(
    ("variant", "scorecard", "advice"),
    [
        ("yahtzee", {"boxes": {"yahtzee_bonus": 100}}, "`bonus_counts`"),
        ("triple_yahtzee", {"boxes": {"Yahtzee Bonus": 100}}, "`bonus_counts`"),
        ("yahtzee", {"boxes": {"upper_bonus": 35}}, "`claimed`"),
        ("yahtzee", {"boxes": {"total": 35}}, "`claimed`"),
        ("yahtzee", {"bonus_counts": {"upper_bonus": 1}}, "`claimed`"),
        ("yahtzee", {"claimed": {"chance": 1}}, "`boxes`"),
        ("yahtzee", {"claimed": {"grand_total": 1}}, "Did you mean 'total'?"),
        ("kniffel", {"bonus_counts": {"yahtzee_bonus": 1}}, "Use kniffel_bonus."),
        ("triple_yahtzee", {"boxes": {"ones": 1}}, "Use ones.x1, ones.x2 or ones.x3."),
    ],
)
def test_an_id_in_the_wrong_place_is_told_where_it_goes(variant, scorecard, advice):
    assert advice in about_card(variant, **scorecard)


@pytest.mark.parametrize(
    ("changes", "advice"),
    [
        ({"categories": [{"id": "full_house", "points": 30}]}, "It belongs in an entry of `cases`."),
        ({"bonuses": [{"id": "upper_bonus", "points": 50}]}, "It belongs in an entry of `tiers`"),
        ({"bonuses": [{"id": "upper_bonus", "from": 50}]}, "It belongs in an entry of `tiers`."),
        (
            {"bonuses": [{"id": "yahtzee_bonus", "floor": 0}]},
            "It takes `category`, `points`, `even_if_zero` and `needs`.",
        ),
        ({"categories": [{"id": "a", "cases": [{"section": "upper"}]}]}, "It belongs one level further out."),
        ({"categories": [{"id": "a", "cases": [{"add": True}]}]}, "Use 'all' or 'matched', not true."),
        ({"categories": [{"id": "a", "cases": [{"face": 0}]}]}, "names the face 0, but the dice show 1 to 6."),
        ({"categories": [{"id": "a", "cases": [{"face": -1}]}]}, "from 1 to the number of sides, or from 0 to 20 in"),
        ({"category": []}, "'category' is not a field here. Did you mean 'categories'?"),
        ({"colour": 1}, "The fields here are `extends`, `id`"),
        ({"remove": ["aces"]}, "Did you mean 'ones'?"),
        ({"max_rolls": 1, "categories": [{"id": "a", "cases": [{"roll": 2}]}]}, "but a turn has 1 roll."),
    ],
)
def test_a_slip_in_a_definition_gets_one_piece_of_advice(changes, advice):
    detail = first_detail("/v1/rules", variant={"extends": "yahtzee", **changes})
    assert advice in detail
    assert "remove it" not in detail.lower()


def test_what_was_sent_without_the_field_around_it_is_told_so():
    assert first_detail("/v1/rules", extends="yahtzee").endswith("It belongs inside `variant`.")
    assert first_detail("/v1/scorecard", variant="yams", boxes={}).endswith("It belongs inside `scorecard`.")


@pytest.mark.parametrize(
    ("path", "body", "detail"),
    [
        ("/v1/score", {"dice": [-1, 2, 3, 4, 5]}, "The dice of Yahtzee show 1 to 6, not -1."),
        ("/v1/score/batch", {"rolls": [[55, 2, 3, 4, 5]]}, "The dice of Yahtzee show 1 to 6, not 55."),
        (
            "/v1/scorecard",
            {"scorecard": {"boxes": {"ones": {"dice": [21]}}}},
            "The dice of Yahtzee show 1 to 6, not 21.",
        ),
        ("/v1/score", {"dice": [1] * 13}, "Yahtzee is played with 5 dice, not 13."),
        ("/v1/score", {"dice": DICE, "roll": 0}, "Yahtzee has 3 rolls a turn, not 0."),
    ],
)
def test_dice_past_the_contracts_bounds_are_told_the_games_own(path, body, detail):
    answer = send(path, variant="yahtzee", **body).json
    assert (answer["code"], answer["detail"]) == ("invalid_request", detail)


def test_one_of_a_thing_is_not_plural():
    game = {"name": "Solo", "dice": 1, "max_rolls": 1, "categories": [{"id": "a", "cases": [{"points": 1}]}]}
    assert first_detail("/v1/score", variant=game, dice=[1], roll=2) == "Solo has 1 roll a turn, not 2."
    assert first_detail("/v1/score", variant=game, dice=[1, 1]) == "Solo is played with 1 die, not 2."
    replay = send("/v1/game", variant=game, players=["N"], turns=[{"dice": [1], "roll": 2, "box": "a"}]).json
    assert replay["findings"][0]["detail"].endswith("has 1 roll.")
