"""What the organiser says about the files, to settle a doubt without touching them."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from scorepad.labels.names import identity
from scorepad.rules.season import League

Given = Mapping[str, str | None]
"""The caller's `labels`: a label's text, and an id, one of HEADINGS_TO_GIVE, or None to pass it over."""

HEADINGS_TO_GIVE = ("player", "team", "game")


class People:
    """The caller's `players`: who each name is."""

    def __init__(self, given: Mapping[str, str]) -> None:
        self._given = {identity(name): person.strip() for name, person in given.items() if person.strip()}

    def person(self, name: str) -> str:
        """Returns the name that this one stands for, through any others between them."""
        seen = set()
        while self._given and (key := identity(name)) in self._given and key not in seen:
            seen.add(key)
            name = self._given[key]
        return name

    def is_their_own(self, name: str) -> bool:
        return identity(self._given.get(identity(name), "")) == identity(name)


class Instructions(NamedTuple):
    labels: Given = MappingProxyType({})
    encoding: str | None = None
    corrections: Mapping[str, str] = MappingProxyType({})  # the text for each cell, by its address
    people: People = People({})
    blanks_are_zero: bool = False
    league: League = League()
    previews: bool = False
