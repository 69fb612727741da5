"""The dice of a game, which need not be alike, and what they can show."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations_with_replacement
from math import comb, factorial, prod

from scorepad.rules.lazy import lazy
from scorepad.rules.parts import Dice

Faces = tuple[int, ...]
"""Those of one die, ascending."""

_CODE_BASE = 16  # a hand's code has a digit for each face, which counts the dice that show it


def count_hands(dice: int, sides: int) -> int:
    return comb(dice + sides - 1, dice)


def count_orderings(dice: Sequence[int]) -> int:
    """Returns in how many ways dice that are alike can show these faces."""
    return factorial(len(dice)) // prod(map(factorial, Counter(dice).values()))


@dataclass(frozen=True)
class DiceSet:
    by_die: tuple[Faces, ...]
    is_listed: bool = False  # the definition has a `dice_set`, so advice tells the dice apart by their positions

    @classmethod
    def plain(cls, dice: int, sides: int) -> "DiceSet":
        return cls((tuple(range(1, sides + 1)),) * dice)

    @lazy
    def kinds(self) -> dict[Faces, int]:
        """How many dice there are of each kind, those with the fewest faces first."""
        return Counter(sorted(self.by_die, key=len))

    @lazy
    def are_alike(self) -> bool:
        return len(self.kinds) == 1

    @lazy
    def faces(self) -> Faces:
        """Every face that some die has."""
        return tuple(sorted({face for faces in self.kinds for face in faces}))

    @lazy
    def common_faces(self) -> frozenset[int]:
        """The faces that every die has."""
        return frozenset(self.faces).intersection(*self.kinds)

    @lazy
    def outcomes(self) -> int:
        """How many equally likely outcomes one throw has."""
        return prod(map(len, self.by_die))

    @lazy
    def sums(self) -> frozenset[int]:
        """Everything that all the dice can add up to."""
        sums = frozenset({0})
        for faces in self.by_die:
            sums = frozenset(total + face for total in sums for face in faces)
        return sums

    def can_show(self, dice: Sequence[int]) -> bool:
        """Tells whether the dice can show these faces at once, each on a die of its own."""
        return len(dice) <= len(self.by_die) if self.common_faces.issuperset(dice) else self._can_deal(dice)

    def _can_deal(self, dice: Sequence[int]) -> bool:
        shown: dict[int, int] = {}  # by the die's position

        def deal(face: int, tried: set[int]) -> bool:
            """Gives the face to a free die, or to one whose face can move to another die. Tells whether it could."""
            for die, faces in enumerate(self.by_die):
                if face in faces and die not in tried:
                    tried.add(die)
                    if die not in shown or deal(shown[die], tried):
                        shown[die] = face
                        return True
            return False

        return all(deal(face, set()) for face in dice)

    def count_hands(self, give_up_past: int) -> int | None:
        """Returns how many distinct throws there are, or None if the dice differ and the count passes the bound."""
        if self.are_alike:
            return count_hands(len(self.by_die), len(self.faces))
        codes = {0}
        for faces in self.by_die:
            codes = {code + digit for digit in _digits(faces) for code in codes}
            if len(codes) > give_up_past:
                return None
        return len(codes)

    @lazy
    def hand_count(self) -> int:
        return count_hands(len(self.by_die), len(self.faces)) if self.are_alike else len(self._ways_by_code)

    def hands(self) -> Iterable[Dice]:
        """Returns every distinct throw of all the dice, in rising order."""
        if self.are_alike:
            return combinations_with_replacement(self.faces, len(self.by_die))
        return sorted(map(self._decoded, self._ways_by_code))

    def ways(self) -> Iterator[tuple[Dice, int]]:
        """Yields each distinct throw, with the number of outcomes that show it."""
        if self.are_alike:
            return ((dice, count_orderings(dice)) for dice in self.hands())
        return ((self._decoded(code), ways) for code, ways in self._ways_by_code.items())

    @lazy
    def shapes(self) -> set[tuple[int, ...]]:
        """How many dice show each face, the most first, in every throw: a full house is (3, 2)."""
        return {tuple(sorted(map(dice.count, set(dice)), reverse=True)) for dice in self.hands()}

    @lazy
    def _ways_by_code(self) -> dict[int, int]:
        ways = {0: 1}
        for faces in self.by_die:
            before, ways = ways, {}
            for digit in _digits(faces):
                for code, count in before.items():
                    ways[code + digit] = ways.get(code + digit, 0) + count
        return ways

    def _decoded(self, code: int) -> Dice:
        dice: list[int] = []
        for face in range(self.faces[-1] + 1):
            code, count = divmod(code, _CODE_BASE)
            dice += [face] * count
        return tuple(dice)


def _digits(faces: Faces) -> list[int]:
    return [_CODE_BASE**face for face in faces]
