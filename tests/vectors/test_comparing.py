import pytest

from scorepad.vectors.lines import Question, Vector
from scorepad.vectors.verifying.comparing import compare

ONES, TWOS = (
    {"box": box, "points": points, "joker": False, "gain": points} for box, points in (("ones", 1), ("twos", 0))
)
TURN = {"options": [ONES, TWOS], "points": 1, "gain": 1, "bonuses": {"top": 0}, "total": 1, "complete": False}


@pytest.mark.parametrize(
    ("change", "mismatches"),
    [
        ({"options": [TWOS, {"box": "ones", "points": 1.0, "label": "Ones"}], "gain": None, "message": ""}, []),
        ({"points": True}, ["points: expected 1, got true"]),
        ({"complete": 0}, ["complete: expected false, got 0"]),
        ({"total": None}, ["total: expected 1, got null"]),
        ({"gain": 2}, ["gain: expected 1, got 2"]),
        ({"bonuses": {}}, ["bonuses.top: expected 0, got nothing"]),
        ({"options": [ONES]}, ['options: these legal boxes are missing: ["twos"]']),
        ({"options": [ONES, TWOS, {"box": "x"}]}, ['options: these boxes are not legal: ["x"]']),
        ({"options": [ONES, TWOS, ONES]}, ["options: a box is listed twice"]),
        ({"options": [ONES, TWOS | {"joker": True}]}, ["options.twos.joker: expected false, got true"]),
        ({"options": ["ones"]}, ['options: expected objects with a "box" and its "points", got ["ones"]']),
    ],
)
def test_only_what_is_expected_is_compared_and_strictly(change, mismatches):
    assert list(map(str, compare(Vector(Question("turn", {}), TURN), TURN | change))) == mismatches
