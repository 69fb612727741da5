"""Checks on how a game is played and won: its set of dice, its rolls, a joker's places, and the ranking."""

from collections.abc import Iterator

from scorepad.contract.document import Json
from scorepad.english import listed
from scorepad.problems import Defect, Path
from scorepad.rules.parts import BOX_KINDS
from scorepad.variants.checker import Checker
from scorepad.variants.merging import dice_and_sides


class PlayChecks(Checker):
    def dice_set(self) -> Iterator[Defect]:
        if "dice_set" not in self._definition:
            if self._definition["sides"] < 2:
                yield self._defect("Without a `dice_set`, a die has at least 2 `sides`.", ("sides",))
            return
        for at, kind in self._entries("dice_set"):
            yield from self._repeats(kind["faces"], (*at, "faces"), "A die's faces all differ.")
        of_the_set = dice_and_sides(self._definition["dice_set"])
        if not of_the_set["sides"]:
            yield self._defect("Every die shows only 0. Give some die another face.", ("dice_set",))
        for name, meaning in (("dice", "number of dice"), ("sides", "highest face")):
            if self._definition[name] != of_the_set[name]:
                detail = (
                    f"`{name}` is {self._definition[name]}, but the set's {meaning} is {of_the_set[name]}. "
                    f'Leave `{name}` out, or change the set; "dice_set": null removes it.'
                )
                yield self._defect(detail, (name,))
        if "scored_dice" in self._definition:
            detail = "A game with a `dice_set` cannot have `scored_dice`. Set one of them to null."
            yield self._defect(detail, ("scored_dice",), ("dice_set",))

    def rolls(self) -> Iterator[Defect]:
        if self._definition.get("save_rolls") and "spare_rolls" in self._definition:
            detail = "A game that saves rolls cannot have `spare_rolls`. Set that to 0, or `save_rolls` to false."
            yield self._defect(detail, ("spare_rolls",), ("save_rolls",))

    def extra_bonus(self) -> Iterator[Defect]:
        for at, bonus in self._extra_bonuses():
            if bonus.get("needs") == "all" and bonus.get("even_if_zero"):
                detail = f"'{bonus['id']}' needs points in all its boxes, and also pays `even_if_zero`. Keep one."
                yield self._defect(detail, (*at, "needs"), (*at, "even_if_zero"))

    def places(self) -> Iterator[Defect]:
        if "joker" not in self._definition:
            return
        joker, at = self._definition["joker"], ("joker", "places")
        if "places" not in joker:
            if "rule" not in joker:
                yield self._defect("The joker needs `rule` or `places`.", ("joker", "rule"))
            return
        if "rule" in joker:
            yield self._defect("The joker has both a `rule` and `places`. Keep one.", at)
        for index, place in enumerate(joker["places"]):
            yield from self._repeats(place["to"], (*at, index, "to"), "Remove one.")
        named = {kind for place in joker["places"] if not place.get("if_own_filled") for kind in place["to"]}
        if lacking := [f"`{kind}`" for kind in BOX_KINDS if kind not in named]:
            detail = (
                f"No place without `if_own_filled` names {listed(lacking, 'or')}, so a joker could be left with "
                'no box. Add one at the end, perhaps with "pays": "nothing".'
            )
            yield self._defect(detail, at)

    def ranking(self) -> Iterator[Defect]:
        ranking = self._definition.get("ranking", {})
        for index, name in enumerate(ranking.get("ties", ())):
            yield from self._refer("ties", name, "category or section", ("ranking", "ties", index))
        yield from self._repeats(ranking.get("ties", ()), ("ranking", "ties"), "Remove one.")
        if not ranking.get("lowest"):
            return
        for rule, at in dict(self._rules_that_reward_more()).items():  # one defect for each kind of rule
            detail = f"In a game with {rule}, the lowest total cannot win. Remove them, or `lowest`."
            yield self._defect(detail, ("ranking", "lowest"), at)

    def _rules_that_reward_more(self) -> Iterator[tuple[str, Path]]:
        yield from (("awards", (*at, "id")) for at, _ in self._entries("awards"))
        yield from (("stakes", (*at, "stake")) for at, column in self._entries("columns") if "stake" in column)
        for at, category in self._entries("categories"):
            if any(case.get("wins") for case in category.get("cases", ())):
                yield "cases that win", (*at, "cases")

    def _repeats(self, values: list[Json], at: Path, remedy: str) -> Iterator[Defect]:
        for index, value in enumerate(values):
            if value in values[:index]:
                yield self._defect(f"{value!r} is listed twice. {remedy}", (*at, index))
