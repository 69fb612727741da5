"""The targets for generated sheets, on a seed that the reader was not improved against."""

import pytest

from tests.helpers.clubs import count_outcomes


@pytest.mark.parametrize("sheets", [40, pytest.param(400, marks=pytest.mark.slow)])
@pytest.mark.parametrize(("auto", "right", "wrong_and_sure"), [(False, 0.9, 0.01), (True, 0.85, 0.02)])
def test_most_sheets_are_read_right_and_hardly_any_is_wrong_in_silence(sheets, auto, right, wrong_and_sure):
    counts = count_outcomes(seed=3, sheets=sheets, auto=auto)
    assert counts["right"] + counts["right with doubts"] >= right * sheets
    assert counts["right"] >= 0.7 * sheets
    assert counts["wrong and sure"] <= wrong_and_sure * sheets
