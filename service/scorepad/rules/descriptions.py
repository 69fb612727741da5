"""What each line of a card needs and pays, in English that is worked out from the definition."""

from scorepad.english import counted, listed
from scorepad.rules.bonuses import Bonus, describe_tiers
from scorepad.rules.lines import Line
from scorepad.rules.parts import JOKER_RULES, Award, Case, Category, Place
from scorepad.rules.variant import Variant

_RULES_IN_WORDS = {
    JOKER_RULES["forced"]: (
        "must go to the box of its face; else to a box outside the faces, as a joker; else to any box, for 0"
    ),
    JOKER_RULES["free"]: "may go to any box, and is a joker outside the faces once the box of its face is filled",
    JOKER_RULES["anywhere"]: "is a joker that takes any box for its highest score",
}
_BOXES = {"own": "the box of its face", "faces": "the box of another face", "others": "a box outside the faces"}
_PAYS = {
    "usual": "for its usual score",
    "joker": "as a joker",
    "highest": "for the box's highest score",
    "nothing": "for 0",
}


def describe(variant: Variant, line: Line) -> str:
    if isinstance(line.part, Category):
        return _category(variant, line.part)
    if isinstance(line.part, Bonus):
        limited = listed(column.title for column in variant.columns if column.has_a_limit)
        exception = f" In {limited}, {line.part.under_a_limit}." if limited and line.part.under_a_limit else ""
        return line.part.describe(variant.layout) + exception
    if isinstance(line.part, Award):
        return _award(variant, line.part)
    if line.kind == "section":
        return f"The sum of {listed(variant.categories[row].name for row in variant.layout.sections[line.id])}."
    return _total(variant) if line.id == "total" else "The sum of the awards, which decides the ranking."


def _category(variant: Variant, category: Category) -> str:
    needs_by_payout: dict[tuple[str, bool], list[str]] = {}
    for case in category.cases:
        needs_by_payout.setdefault((_payout(case), case.wins), []).append(_needs(variant, case))
    ways = [
        payout + _for_any_of(needs) + (", which wins the game at once" if wins else "")
        for (payout, wins), needs in needs_by_payout.items()
    ]
    sentences = [f"Scores {ways[0]}." if len(ways) == 1 else f"Scores the highest of: {'; '.join(ways)}."]
    if variant.scored_dice < variant.dice:
        which = "least" if category.prefer == "lowest" else "most"
        sentences.append(f"Of the {variant.dice} dice, the {variant.scored_dice} count that score {which}.")
    if (rival := variant.layout.rivals.get(variant.rows[category.id])) is not None:
        name, side = variant.categories[rival].name, "more" if category.beats else "less"
        sentences.append(f"Once {name} holds points, it scores 0 unless it would score {side}.")
    if category.requires:
        sentences.append(f"It scores 0 unless {variant.layout.name_of(category.requires)} already holds points.")
    if not category.counted:
        sentences.append("Its points are not added to the total.")
    if variant.joker and variant.joker.category == category.id:
        places = variant.joker.places
        sentences.append(f"Once it is filled, another such roll {_RULES_IN_WORDS.get(places) or _places(places)}.")
    return " ".join(sentences)


def _places(places: tuple[Place, ...]) -> str:
    text, named = "", set[str]()
    joint = ""
    for place in places:
        if kinds := [kind for kind in place.to if kind not in named]:
            boxes = "any box" if len(kinds) == len(_BOXES) else listed(map(_BOXES.get, kinds), "or")
            text += f"{joint}{'must' if place.must else 'may'} go to {boxes}, {_PAYS[place.pays]}"
            text += " and with no bonus" * (not place.bonus) + ", once its face is filled" * place.if_own_filled
            joint = "; else it " if place.must else "; or it "
            named.update(() if place.if_own_filled else kinds)
    return text


def _for_any_of(needs: list[str]) -> str:
    return f" for {', or for '.join(dict.fromkeys(needs))}" if all(needs) else ""


def _payout(case: Case) -> str:
    if case.add is None:
        return str(case.points)
    if case.add == "all" or not (case.face is not None or case.groups or case.run or case.contains):
        added = "the sum of all dice"
    else:
        added = f"the sum of the {case.face}s" if case.face is not None else "the sum of the matching dice"
    if case.multiplier != 1:
        added = f"{case.multiplier} times {added}"
    return f"{case.points} plus {added}" if case.points else added


def _needs(variant: Variant, case: Case) -> str:
    """Empty where the payout says it all."""
    if case == Case(face=case.face, add="matched", multiplier=case.multiplier):
        return ""
    conditions = []
    if case.face is not None:
        conditions.append(f"at least one {case.face}")
    if case.groups:
        conditions.append(_groups(variant, case.groups))
    if case.run:
        conditions.append(f"a run of {counted(case.run, 'face')}")
    if case.contains:
        conditions.append(f"dice that include {'-'.join(map(str, case.contains))}")
    if case.within:
        conditions.append(f"every die showing {listed(case.within, 'or')}")
    sums = (("", case.sum), ("at least ", case.min_sum), ("at most ", case.max_sum))
    if bounds := [f"{words}{total}" for words, total in sums if total is not None]:
        conditions.append(f"a sum of {listed(bounds)}")
    needs = " with ".join(conditions)
    if case.served:
        needs = f"{needs or 'any dice'} when served"
    if case.roll:
        return f"{needs or 'any dice'} on {'the first roll' if case.roll == 1 else f'roll {case.roll}'}"
    return needs


def _groups(variant: Variant, sizes: tuple[int, ...]) -> str:
    at_least = "at least " if sum(sizes) < variant.scored_dice else ""
    first, *others = sizes
    if not others:
        return f"{at_least}{counted(first, 'die')} alike"
    return listed([f"{at_least}{counted(first, 'die')} of one face", *(f"{size} of another" for size in others)])


def _award(variant: Variant, award: Award) -> str:
    names = listed(map(variant.layout.name_of, award.categories))
    if award.measure == "boxes":
        measured = f"the number of boxes that hold points{f' in {names}' if names else ''}"
    else:
        measured = f"the sum of {names}" if names else "the total"
    in_all = " over all columns" if names and len(variant.columns) > 1 else ""
    return f"Awards {describe_tiers(award.tiers, measured + in_all)}."


def _total(variant: Variant) -> str:
    added = "all sections and bonuses" if variant.bonuses else "all sections"
    where = f" in the {len(variant.columns)} columns" if len(variant.columns) > 1 else ""
    multiplied = [
        f"the column {column.title} counts {column.multiplier} times"
        for column in variant.columns
        if column.multiplier != 1
    ]
    sentences = [f"The sum of {added}{where}{', where ' if multiplied else ''}{listed(multiplied)}."]
    special = (column for column in variant.columns if column.has_a_limit or column.stake is not None)
    sentences += [f"The column {column.title} is scored {column.describe()}." for column in special]
    if variant.stakes:
        sentences.append("The single highest sum in a column takes its stake, and the stakes decide the ranking.")
    if variant.ranking.lowest:
        sentences.append("The lowest total wins.")
    if ties := [variant.titles.get(name, f"the {name} section") for name in variant.ranking.ties]:
        better = "lower" if variant.ranking.lowest else "higher"
        sentences.append(f"Between equal totals, the {better} sum in {', then '.join(ties)} decides.")
    return " ".join(sentences)
