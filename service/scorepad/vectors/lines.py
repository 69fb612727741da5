"""One line of the test vectors."""

from typing import Literal, NamedTuple

from scorepad.contract.document import Json
from scorepad.rules.parts import Column

Kind = Literal["variant", "score", "turn", "move", "card", "ranking", "replay"]
Fields = dict[str, Json]

# The rules that have no id in a definition. Any other is named by its category, bonus or award.
DICE, ROLLS, OPEN_BOXES, JOKER, TOTAL, RANKING = "dice", "rolls", "open boxes", "joker", "total", "ranking"


def column_rule(column: Column) -> str:
    return f"column {column.id}".strip()


class Question(NamedTuple):
    """What a scorer is given. One at an edge says which `rule` it tests, and in `edge` how."""

    kind: Kind
    given: Fields
    rule: str = ""
    edge: str = ""

    def to_dict(self) -> Fields:
        return {"kind": self.kind, **self.given}


class Vector(NamedTuple):
    question: Question
    expected: Fields
    game: int = 0  # these two number a turn
    turn: int = 0

    def to_dict(self) -> Fields:
        """Returns the vector as its line of JSON."""
        kind, given, rule, edge = self.question
        line: Fields = {"kind": kind}
        if self.game:
            line |= {"game": self.game, "turn": self.turn}
        if rule:
            line |= {"rule": rule, "edge": edge}
        if kind == "turn":  # its box follows its options
            line |= {name: value for name, value in given.items() if name != "box"}
            line["options"] = self.expected["options"]
        return line | given | self.expected
