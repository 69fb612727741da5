"""A title that names a rare game."""

from tests.helpers.sheets import pad, read

UPPER = {"ones": 2, "twos": 4, "threes": 6, "fours": 8, "fives": 10, "sixes": 12}
LOWER = ["one_pair", "two_pairs", "three_of_a_kind", "four_of_a_kind", "small_straight", "large_straight", "full_house"]
CARD = UPPER | dict.fromkeys(LOWER, 0) | {"chance": 20, "yatzy": 0}


def test_a_rare_game_is_taken_for_the_sake_of_one_card_only_if_a_title_names_it():
    rows = [*pad(North=CARD, South=CARD | {"sixes": 0}), ["Bonus", 50, 0], ["Total", 112, 50]]
    assert read(rows, "auto")["variant"] == "yatzy"
    titled = read([["Game 1: Forced Yatzy"], *rows], "auto")
    assert (titled["variant"], titled["valid"], titled["needs_review"]) == ("forced_yatzy", True, False)
