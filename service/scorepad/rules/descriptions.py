"""What each line of a card needs and pays, in words that are worked out from the definition.

Each phrase is translated in the catalogues of the domain `descriptions`.
"""

from collections.abc import Sequence

from scorepad.rules.bonuses import Bonus, describe_tiers
from scorepad.rules.lines import Line
from scorepad.rules.parts import BOX_KINDS, JOKER_RULES, Award, Case, Category, Column, Place
from scorepad.rules.variant import Variant
from scorepad.rules.wording import IN_ENGLISH, Wording


def describe(variant: Variant, line: Line, words: Wording = IN_ENGLISH) -> str:
    if isinstance(line.part, Category):
        return _category(variant, line.part, words)
    if isinstance(line.part, Bonus):
        return _bonus(variant, line.part, words)
    if isinstance(line.part, Award):
        return _award(variant, line.part, words)
    if line.kind == "section":
        boxes = words.all_of(words.name(variant.categories[row]) for row in variant.layout.sections[line.id])
        return words.gettext("The sum of {boxes}.", boxes=boxes)
    if line.id == "total":
        return " ".join([_total(variant, words), *_who_wins(variant, words)])
    return words.gettext("The sum of the awards, which decides the ranking.")


def describe_column(column: Column, words: Wording = IN_ENGLISH) -> str:
    """Returns how a column is scored, as in "from the top down, only when served"."""
    orders = {
        "free": words.gettext("in any order"),
        "down": words.gettext("from the top down"),
        "up": words.gettext("from the bottom up"),
        "announced": words.gettext("announced after the first roll"),
    }
    remarks = [words.gettext("along its paths") if column.paths else orders[column.order]]
    if column.max_rolls == 1:
        remarks.append(words.gettext("only on the first roll"))
    elif column.max_rolls:
        remarks.append(words.gettext("only up to roll {roll}", roll=column.max_rolls))
    if column.served:
        remarks.append(words.gettext("only when served"))
    if column.stake is not None:
        remarks.append(words.gettext("with a stake of {stake}", stake=column.stake))
    return ", ".join(remarks)


def _category(variant: Variant, category: Category, words: Wording) -> str:
    sentences = [_cases(category.cases, variant.scored_dice, words)]
    if variant.scored_dice < variant.dice:
        dice = {"dice": variant.dice, "scored": variant.scored_dice}
        if category.prefer == "lowest":
            sentences.append(words.gettext("Of the {dice} dice, the {scored} count that score least.", **dice))
        else:
            sentences.append(words.gettext("Of the {dice} dice, the {scored} count that score most.", **dice))
    if (partner := variant.layout.partners.get(variant.rows[category.id])) is not None:
        box = words.name(variant.categories[partner])
        if category.beats:
            sentences.append(words.gettext("Once {box} holds points, it scores 0 unless it would score more.", box=box))
        else:
            sentences.append(words.gettext("Once {box} holds points, it scores 0 unless it would score less.", box=box))
    if category.requires:
        box = words.name(variant.layout.categories[category.requires])
        sentences.append(words.gettext("It scores 0 unless {box} already holds points.", box=box))
    if not category.counted:
        sentences.append(words.gettext("Its points are not added to the total."))
    if variant.joker and variant.joker.category == category.id:
        goes = _joker(variant.joker.places, words)
        sentences.append(words.gettext("Once it is filled, another such roll {goes}.", goes=goes))
    return " ".join(sentences)


def _joker(places: tuple[Place, ...], words: Wording) -> str:
    if places == JOKER_RULES["forced"]:
        return words.gettext(
            "must go to the box of its face; else to a box outside the faces, as a joker; else to any box, for 0"
        )
    if places == JOKER_RULES["free"]:
        return words.gettext("may go to any box, and is a joker outside the faces once the box of its face is filled")
    if places == JOKER_RULES["anywhere"]:
        return words.gettext("is a joker that takes any box for its highest score")
    text, named, was_a_must = "", set[str](), False
    for place in places:
        if kinds := [kind for kind in place.to if kind not in named]:
            goes = _place(place, kinds, words)
            if not text:
                text = goes
            elif was_a_must:
                text = words.gettext("{first}; else it {goes}", first=text, goes=goes)
            else:
                text = words.gettext("{first}; or it {goes}", first=text, goes=goes)
            was_a_must = place.must
            named.update(() if place.if_own_filled else kinds)
    return text


def _place(place: Place, kinds: Sequence[str], words: Wording) -> str:
    box_of_kind = {
        "own": words.gettext("the box of its face"),
        "faces": words.gettext("the box of another face"),
        "others": words.gettext("a box outside the faces"),
    }
    pays = {
        "usual": words.gettext("for its usual score"),
        "joker": words.gettext("as a joker"),
        "highest": words.gettext("for the box's highest score"),
        "nothing": words.gettext("for 0"),
    }[place.pays]
    if not place.bonus:
        pays = words.gettext("{pays} and with no bonus", pays=pays)
    if place.if_own_filled:
        pays = words.gettext("{pays}, once its face is filled", pays=pays)
    boxes = words.gettext("any box") if len(kinds) == len(BOX_KINDS) else words.one_of(map(box_of_kind.get, kinds))
    if place.must:
        return words.gettext("must go to {boxes}, {pays}", boxes=boxes, pays=pays)
    return words.gettext("may go to {boxes}, {pays}", boxes=boxes, pays=pays)


def _bonus(variant: Variant, bonus: Bonus, words: Wording) -> str:
    limited = words.all_of(words.name(column) for column in variant.columns if column.has_a_limit)
    exception = bonus.describe_under_a_limit(limited, words) if limited else ""
    return f"{bonus.describe(variant.layout, words)} {exception}".rstrip()


def _award(variant: Variant, award: Award, words: Wording) -> str:
    boxes = words.all_of(words.name(variant.layout.categories[category]) for category in award.categories)
    if award.measure == "boxes" and boxes:
        measured = words.gettext("the number of boxes that hold points in {boxes}", boxes=boxes)
    elif award.measure == "boxes":
        measured = words.gettext("the number of boxes that hold points")
    else:
        measured = words.gettext("the sum of {boxes}", boxes=boxes) if boxes else words.gettext("the total")
    if boxes and len(variant.columns) > 1:
        measured = words.gettext("{measured} over all columns", measured=measured)
    return words.gettext("Awards {tiers}.", tiers=describe_tiers(award.tiers, measured, words))


def _total(variant: Variant, words: Wording) -> str:
    added = words.gettext("all sections and bonuses") if variant.bonuses else words.gettext("all sections")
    if len(variant.columns) > 1:
        added = words.gettext("{added} in the {columns} columns", added=added, columns=len(variant.columns))
    multiplied = words.all_of(
        words.gettext("the column {column} counts {times} times", column=words.name(column), times=column.multiplier)
        for column in variant.columns
        if column.multiplier != 1
    )
    if multiplied:
        added = words.gettext("{added}, where {multiplied}", added=added, multiplied=multiplied)
    special = [
        words.gettext("The column {column} is scored {how}.", column=words.name(each), how=describe_column(each, words))
        for each in variant.columns
        if each.has_a_limit or each.stake is not None
    ]
    return " ".join([words.gettext("The sum of {added}.", added=added), *special])


def _who_wins(variant: Variant, words: Wording) -> list[str]:
    sentences = []
    if variant.stakes:
        sentences.append(
            words.gettext("The single highest sum in a column takes its stake, and the stakes decide the ranking.")
        )
    if variant.ranking.lowest:
        sentences.append(words.gettext("The lowest total wins."))
    categories = variant.layout.categories
    names = [words.name(categories[tie]) if tie in categories else words.section(tie) for tie in variant.ranking.ties]
    ties = words.gettext(", then ").join(names)
    if ties and variant.ranking.lowest:
        sentences.append(words.gettext("Between equal totals, the lower sum in {ties} decides.", ties=ties))
    elif ties:
        sentences.append(words.gettext("Between equal totals, the higher sum in {ties} decides.", ties=ties))
    return sentences


def _cases(cases: tuple[Case, ...], scored_dice: int, words: Wording) -> str:
    needs_by_payout: dict[tuple[str, bool], list[str]] = {}
    for case in cases:
        needs_by_payout.setdefault((_payout(case, words), case.wins), []).append(_needs(case, scored_dice, words))
    ways = []
    for (payout, wins), needs in needs_by_payout.items():
        any_need = words.gettext(", or for ").join(dict.fromkeys(needs))
        way = words.gettext("{payout} for {needs}", payout=payout, needs=any_need) if all(needs) else payout
        ways.append(words.gettext("{way}, which wins the game at once", way=way) if wins else way)
    if len(ways) == 1:
        return words.gettext("Scores {way}.", way=ways[0])
    return words.gettext("Scores the highest of: {ways}.", ways="; ".join(ways))


def _payout(case: Case, words: Wording) -> str:
    if case.add is None:
        return str(case.points)
    if case.add == "all" or not (case.face is not None or case.groups or case.run or case.contains):
        added = words.gettext("the sum of all dice")
    elif case.face is not None:
        added = words.gettext("the sum of the {face}s", face=case.face)
    else:
        added = words.gettext("the sum of the matching dice")
    if case.multiplier != 1:
        added = words.gettext("{times} times {sum}", times=case.multiplier, sum=added)
    return words.gettext("{points} plus {sum}", points=case.points, sum=added) if case.points else added


def _needs(case: Case, scored_dice: int, words: Wording) -> str:
    """Returns what the dice must show, which is nothing where the payout says it all."""
    if case == Case(face=case.face, add="matched", multiplier=case.multiplier):
        return ""
    conditions = []
    if case.face is not None:
        conditions.append(words.gettext("at least one {face}", face=case.face))
    if case.groups:
        conditions.append(_groups(case.groups, scored_dice, words))
    if case.run:
        conditions.append(words.ngettext("a run of {count} face", "a run of {count} faces", case.run))
    if case.contains:
        conditions.append(words.gettext("dice that include {faces}", faces="-".join(map(str, case.contains))))
    if case.within:
        conditions.append(words.gettext("every die showing {faces}", faces=words.one_of(case.within)))
    if bounds := _bounds(case, words):
        conditions.append(words.gettext("a sum of {bounds}", bounds=bounds))
    return _with_occasion(words.gettext(" with ").join(conditions), case, words)


def _with_occasion(needs: str, case: Case, words: Wording) -> str:
    if case.served or case.roll:
        needs = needs or words.gettext("any dice")
    if case.served:
        needs = words.gettext("{needs} when served", needs=needs)
    if case.roll == 1:
        return words.gettext("{needs} on the first roll", needs=needs)
    return words.gettext("{needs} on roll {roll}", needs=needs, roll=case.roll) if case.roll else needs


def _bounds(case: Case, words: Wording) -> str:
    bounds = [] if case.sum is None else [str(case.sum)]
    if case.min_sum is not None:
        bounds.append(words.gettext("at least {amount}", amount=case.min_sum))
    if case.max_sum is not None:
        bounds.append(words.gettext("at most {amount}", amount=case.max_sum))
    return words.all_of(bounds)


def _groups(sizes: tuple[int, ...], scored_dice: int, words: Wording) -> str:
    first, *others = sizes
    if others:
        of_one = words.ngettext("{count} die of one face", "{count} dice of one face", first)
        groups = words.all_of([of_one, *(words.gettext("{size} of another", size=size) for size in others)])
    else:
        groups = words.ngettext("{count} die alike", "{count} dice alike", first)
    return words.gettext("at least {amount}", amount=groups) if sum(sizes) < scored_dice else groups
