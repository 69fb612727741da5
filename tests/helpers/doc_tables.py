"""The rows of the docs' tables, worked out from the code and the definitions that they describe."""

from dataclasses import fields

from scorepad.problem_types import PROBLEM_TYPES
from scorepad.settings import Settings, flag_for
from scorepad.variants.catalog import catalog
from tests.helpers.plain_scores import FACES

PAYOUT = ("points", "add", "multiplier", "wins")


def row(*cells):
    return f"| {' | '.join(map(str, cells))} |"


def problem_rows():
    return [row(problem.status, f"`{code}`", problem.explanation) for code, problem in PROBLEM_TYPES.items()]


def setting_rows():
    return [
        row(
            f"`{flag_for(setting.name)}`",
            f"`{setting.metadata['variable']}`",
            f"`{setting.metadata['default']}`",
            setting.metadata["description"],
        )
        for setting in fields(Settings)
    ]


def game_rows():
    return [_game_row(game.definition) for game in catalog().values()]


def _game_row(game):
    kinds = [f"{kind.get('count', 1)} of {kind['faces'][0]}–{kind['faces'][-1]}" for kind in game.get("dice_set", ())]
    dice = " and ".join(kinds) or f"{game['dice']}d{game['sides']}"
    dice += f", {game['max_rolls']} rolls" + ", saved" * game.get("save_rolls", False)
    dice += f", {game['spare_rolls']} spare" if "spare_rolls" in game else ""
    dice += f", {game['scored_dice']} dice scored" if "scored_dice" in game else ""
    boxes = [_category(category) for category in game["categories"]]
    faces = [f"`{name}` face {face}: matched (upper)" for face, name in enumerate(FACES, start=1)]
    special = [_bonus(bonus) for bonus in game.get("bonuses", ())] + [_award(award) for award in game.get("awards", ())]
    special += [f"Joker: `{game['joker']['rule']}`"] if "joker" in game else []
    special += [f"Columns: {', '.join(map(_column, game['columns']))}"] if "columns" in game else []
    boxes = ["Faces", *boxes[6:]] if boxes[:6] == faces else boxes
    return row(f"{game['name']}<br>`{game['id']}`", dice, "<br>".join(boxes), "<br>".join(special) or "None")


def _category(category):
    remarks = [category["section"]] * (category["section"] != "lower")
    remarks += ["not counted"] * (not category.get("counted", True))
    remarks += [f"requires `{category['requires']}`"] if "requires" in category else []
    remarks += ["prefers the lowest"] * (category.get("prefer") == "lowest")
    by_payout = {}
    for case in category["cases"]:
        by_payout.setdefault(_payout(case), []).append(_conditions(case))
    cases = "; ".join(f"{' or '.join(conditions) or 'any'}: {payout}" for payout, conditions in by_payout.items())
    return f"`{category['id']}` {cases}" + (f" ({', '.join(remarks)})" if remarks else "")


def _conditions(case):
    values = {name: value if isinstance(value, list) else [value] for name, value in case.items() if name not in PAYOUT}
    return ", ".join(" ".join(map(str, [name, *value])).removesuffix(" True") for name, value in values.items())


def _payout(case):
    added = case.get("add", "") + (f" × {case['multiplier']}" if "multiplier" in case else "")
    return " + ".join(filter(None, [str(case.get("points", "")), added])) + " and wins" * case.get("wins", False)


def _tiers(entry):
    return ", ".join(
        f"{tier['points']} from {tier['from']}"
        + (f" and {tier['per_point']} for each point over" if "per_point" in tier else "")
        for tier in entry["tiers"]
    )


def _bonus(bonus):
    if bonus["kind"] == "threshold":
        measured = bonus.get("section") or bonus["bonus"]
        pays = f"{_tiers(bonus)} in `{measured}`" + ", plus the excess" * bonus.get("add_excess", False)
    elif bonus["kind"] == "extra":
        pays = f"{bonus['points']} for each extra `{bonus['category']}`" + ", even after a 0" * (
            "even_if_zero" in bonus
        )
    else:
        pays = f"`{bonus['plus']}` − `{bonus['minus']}`" + (f", at least {bonus['floor']}" if "floor" in bonus else "")
        pays += f", times `{bonus['times']}`" if "times" in bonus else ""
    return f"`{bonus['id']}` {pays}"


def _award(award):
    measured = ", ".join(f"`{name}`" for name in award.get("categories", ())) or "all"
    return f"`{award['id']}` {_tiers(award)} {award.get('measure', 'points')} in {measured}"


def _column(column):
    remarks = [f"×{column['multiplier']}"] if "multiplier" in column else []
    remarks += [column["order"]] if column.get("order", column["id"]) != column["id"] else []
    remarks += (
        [f"({'; '.join(f'`{path[0]}` to `{path[-1]}`' for path in column['paths'])})"] if "paths" in column else []
    )
    remarks += ["(first roll only)"] * (column.get("max_rolls") == 1)
    remarks += [f"(stake {column['stake']})"] if "stake" in column else []
    return " ".join([f"`{column['id']}`", *remarks])
