"""The targets for generated sheets. The benchmark reports them on a seed that the reader was not improved against."""

import pytest

from tests.helpers.clubs import count_outcomes


@pytest.mark.parametrize("sheets", [15, pytest.param(200, marks=pytest.mark.slow)])
@pytest.mark.parametrize(("auto", "right", "wrong_and_sure"), [(False, 0.95, 0.003), (True, 0.92, 0.005)])
def test_clean_sheets_are_read_right_and_hardly_any_is_wrong_in_silence(sheets, auto, right, wrong_and_sure):
    counts = count_outcomes(seed=3, sheets=sheets, auto=auto)
    assert counts["right"] + counts["right with doubts"] >= right * sheets
    assert counts["right"] >= 0.75 * sheets
    assert counts["wrong and sure"] <= wrong_and_sure * sheets


@pytest.mark.parametrize("sheets", [21, pytest.param(140, marks=pytest.mark.slow)])
def test_a_sheet_with_one_slip_is_right_or_doubted_or_leaves_the_card_out(sheets):
    counts = count_outcomes(seed=3, sheets=sheets, auto=False, with_a_slip=True)
    assert counts["right"] + counts["left out"] >= sheets / 3
    assert counts["refused"] <= 0.02 * sheets
    assert counts["wrong and sure"] <= 0.01 * sheets
