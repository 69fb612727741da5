"""One slip, as people make them. Each returns the sheet's rows, or None if this season has no room for it."""

from itertools import zip_longest

from scorepad.rules.box_scores import writable_scores
from tests.helpers.clubs.layouts import lay_out


def _any_card(rng, season):
    """A game, a player, and one column of their card with its boxes."""
    game = rng.randrange(len(season.games))
    name = rng.choice(list(season.games[game]))
    column = rng.randrange(len(season.variant.columns))
    return game, name, season.games[game][name][column], season.variant.grid[column]


def _is_impossible(season, box, value):
    return isinstance(value, str) or value not in writable_scores(season.variant, box)


def mistyped_box(rng, season):
    game, name, written, boxes = _any_card(rng, season)
    box = rng.choice(boxes)
    right = season.cards[game][name].card.points_in(box)
    digits = str(abs(right))
    typed = rng.choice([int(digits + digits[-1]), int(digits + "0"), int(digits[::-1]), right + 1, f"{right}q", "?"])
    if not _is_impossible(season, box, typed):
        return None
    written[box.category.id] = typed
    if isinstance(typed, int) and "total" in season.lines and rng.random() < 0.3:  # the total is a formula
        season.games[game][name][0]["total"] += typed - right
    season.faulty = game, name
    return lay_out(rng, season)


def wrecked_card(rng, season):
    game, name, written, boxes = _any_card(rng, season)
    points = [season.cards[game][name].card.points_in(box) for box in boxes]
    wrecks = [
        [points[-1], *points[:-1]],  # each stands a line too low
        [sum(points[: row + 1]) for row in range(len(points))],  # a running total
        [rng.randint(31, 99) if rng.random() < 0.6 else each for each in points],
    ]
    wreck = rng.choice(wrecks)
    if sum(_is_impossible(season, box, value) for box, value in zip(boxes, wreck, strict=True)) < 3:
        return None
    written.update({box.category.id: value for box, value in zip(boxes, wreck, strict=True)})
    season.faulty = game, name
    return lay_out(rng, season)


def wrong_total(rng, season):
    if "total" not in season.lines:
        return None
    game, name, _, _ = _any_card(rng, season)
    season.games[game][name][0]["total"] += rng.choice([-10, -1, 1, 2, 10])
    season.faulty = game, name
    return lay_out(rng, season)


def blank_for_a_zero(rng, season):
    game, name, written, boxes = _any_card(rng, season)
    zeros = [box for box in boxes if season.cards[game][name].card.points_in(box) == 0]
    if not zeros:
        return None
    written[rng.choice(zeros).category.id] = ""
    return lay_out(rng, season)


def misspelt_name(rng, season):
    """A name that stands only once cannot be known to be misspelt."""
    rows = [list(row) for row in lay_out(rng, season)]
    name = rng.choice(list(season.teams))
    cells = [(row, column) for row in rows for column, text in enumerate(row) if text == name]
    if len(cells) < 2 or name in season.labels.values():
        return None
    at = rng.randrange(1, len(name) - 1)
    start, letter, following, end = name[:at], name[at], name[at + 1], name[at + 2 :]
    row, column = rng.choice(cells)
    row[column] = start + rng.choice([following + letter, following, letter * 2 + following, "x" + following]) + end
    return rows if row[column] != name else None


def skipped_player(rng, season):
    """They missed a game, and have an empty card in it or none."""
    game, name, _, _ = _any_card(rng, season)
    if len(season.games[game]) < 2:
        return None
    del season.cards[game][name]
    if rng.random() < 0.5:
        del season.games[game][name]
    else:
        season.games[game][name] = [dict.fromkeys(season.lines, "") for _ in season.variant.columns]
    return lay_out(rng, season)


def stray_table(rng, season):
    rows, labels, variant = lay_out(rng, season), season.labels, season.variant
    games = range(len(season.games))
    totals = {name: [season.totals(game)[name] for game in games] for name in season.teams}
    wins = {name: sum(name in season.winners(game) for game in games) for name in totals}
    stray = rng.choice(
        [
            [[labels["player"], "Wins", labels["total"]], *([name, wins[name], sum(totals[name])] for name in totals)],
            [["", *totals], *([f"{labels['game']} {n + 1}", *(own[n] for own in totals.values())] for n in games)],
            [
                [labels["player"], "Dues", "Phone"],
                *([name, rng.choice([5, 10]), 5550100 + wins[name]] for name in wins),
            ],
            [["Bought", "Count", "Price"], ["Dice", 10, 4.5], ["Pencils", 12, 3], ["Crisps", 6, 9], ["Tea", 2, 5]],
            [
                ["Box", "Pays up to"],
                *([labels[name], variant.scorer.possible[n][-1]] for name, n in variant.rows.items()),
            ],
        ]
    )
    width = max(map(len, rows)) + 1
    beside = [[*row, *[""] * (width - len(row)), *more] for row, more in zip_longest(rows, stray, fillvalue=[])]
    return rng.choice([[*rows, [], *stray], [*stray, [], *rows], beside])


SLIPS = [mistyped_box, wrecked_card, wrong_total, blank_for_a_zero, misspelt_name, skipped_player, stray_table]
