"""Numbers that each worker counts for itself, and that any of them can add up.

They stand in memory that the workers share, so there is no file to lose or fill. Each worker writes to a slot of its
own, and one that starts later goes on from a free slot's numbers, so nothing grows with restarts.
"""

import mmap
from collections import defaultdict

GAUGE = "gauge"  # the first part of the name of a number that ends with its worker

_MOST_NAMES = 2_048
_VALUE_BYTES = 8 * _MOST_NAMES
_SLOT_BYTES = 128 * 1024

Name = tuple[str, ...]


class SharedCounters:
    """Make it before the workers are forked."""

    def __init__(self, slots: int) -> None:
        self.slots = slots
        self._memory = memoryview(mmap.mmap(-1, slots * _SLOT_BYTES))

    def values(self, slot: int) -> "memoryview[float]":
        return self._memory[slot * _SLOT_BYTES :][:_VALUE_BYTES].cast("d")

    def names(self, slot: int) -> list[Name]:
        """A name that is still being written has no line end yet."""
        room, text = self._room_for_names(slot), b""
        while b"\0" not in text and len(text) < len(room):
            text += room[len(text) :][: mmap.PAGESIZE]
        return [tuple(line.split("\t")) for line in text.partition(b"\0")[0].decode().split("\n")[:-1]]

    def position(self, slot: int, name: Name) -> int:
        """Where its value stands. Only the slot's own worker may ask."""
        names = self.names(slot)
        if name not in names:
            start = sum(len(_line(known)) for known in names)
            self._room_for_names(slot)[start : start + len(_line(name))] = _line(name)
            names.append(name)
        return names.index(name)

    def clear_gauges(self, slot: int) -> None:
        for position, name in enumerate(self.names(slot)):
            if name[0] == GAUGE:
                self.values(slot)[position] = 0.0

    def totals(self) -> dict[Name, float]:
        totals: dict[Name, float] = defaultdict(float)
        for slot in range(self.slots):
            for name, value in zip(self.names(slot), self.values(slot), strict=False):
                totals[name] += value
        return totals

    def _room_for_names(self, slot: int) -> memoryview:
        return self._memory[slot * _SLOT_BYTES + _VALUE_BYTES : (slot + 1) * _SLOT_BYTES]


def _line(name: Name) -> bytes:
    return "\t".join(name).encode() + b"\n"
