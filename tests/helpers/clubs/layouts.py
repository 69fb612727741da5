"""A season as the rows of a sheet, in one of the ordinary layouts and with some clutter."""

from itertools import zip_longest


def lay_out(rng, season):
    layouts = [_stacked, _stacked, _stacked, _wide, _wide, _long, _side_by_side]
    if len(season.variant.columns) == 1:
        layouts += [_wide, _long, _games_across, _shop_cards, _halves, _labels_right]
    layout = rng.choice(layouts)
    season.layout = layout.__name__.strip("_")
    rows = layout(_Clutter(rng), season)
    if rng.random() < 0.3:
        rows = [[rng.choice(["Club night", "Winter league 2026", "Scores"])], *[[]] * rng.randint(0, 1), *rows]
    if rng.random() < 0.2:
        rows += [[], ["Next time at the library, bring dice"]]
    if rng.random() < 0.2:
        rows = [[], *(["", *row] for row in rows)]
    return rows


class _Clutter:
    def __init__(self, rng):
        kinds = ["team", "date", "rank", "season", "hints", "margin", "gaps", "sums", "corner", "ids", "titles"]
        chances = {"corner": 0.5, "ids": 0.75, "titles": 0.6}
        self._chosen = {kind for kind in kinds if rng.random() < chances.get(kind, 0.15)}

    def __contains__(self, kind):
        return kind in self._chosen


def _date(game):
    return f"2026-03-{game + 1:02}"


def _extra_lines(clutter, season, game):
    """By label, what each player has in the lines that follow a card."""
    totals = season.totals(game)
    lines = {}
    if "rank" in clutter and len(totals) > 1 and not season.variant.awards:
        lines[season.labels["rank"]] = {n: 1 + sum(t > total for t in totals.values()) for n, total in totals.items()}
    if "season" in clutter and "total" in season.lines:
        lines[season.labels["season"]] = {name: 3 * total + 41 for name, total in totals.items()}
    return {label: {name: line.get(name, "") for name in season.games[game]} for label, line in lines.items()}


def _body(clutter, season, columns):
    rows = []
    for line in season.lines:
        hint = [f"Count {line.replace('_', ' ')}" if line in season.variant.rows else ""] * ("hints" in clutter)
        rows.append([season.labels[line], *hint, *(column[line] for column in columns)])
        rows += [[]] * ("gaps" in clutter and line in ("sixes", "upper_total", "chance"))
    return rows


def _pad(clutter, season, game):
    cards, labels, variant = season.games[game], season.labels, season.variant
    hint, more = [""] * ("hints" in clutter), [""] * (len(variant.columns) - 1)

    def across(label, by_name):
        return [label, *hint, *(cell for name in cards for cell in (by_name[name], *more))]

    corner = labels["player"] if "corner" in clutter else ""
    heads = [across(corner, {name: name for name in cards})]
    if "date" in clutter:
        heads.insert(0, [labels["date"], _date(game)])
    if "team" in clutter:
        heads.append(across(labels["team"], season.teams))
    if more:
        heads.append(["", *hint, *(column.title for _ in cards for column in variant.columns)])
    body = _body(clutter, season, [column for card in cards.values() for column in card])
    if "sums" in clutter and len(cards) > 1 and not more:
        heads[1 if "date" in clutter else 0].append(labels["total"])
        body = [[*row, sum(cell for cell in row if isinstance(cell, int))] if row else row for row in body]
    elif "margin" in clutter:
        body[2] = [*body[2], "", "paid", 5]
    foot = [across(label, by_name) for label, by_name in _extra_lines(clutter, season, game).items()]
    title = [[f"{labels['game']} {game + 1}"]] * ("titles" in clutter)
    return [*title, *heads, *body, *foot]


def _stacked(clutter, season):
    return [row for game in range(len(season.games)) for row in (*_pad(clutter, season, game), [])]


def _beside(blocks):
    widths = [max(map(len, block)) + 1 for block in blocks]
    return [
        [cell for row, width in zip(rows, widths, strict=True) for cell in [*row, *[""] * width][:width]]
        for rows in zip_longest(*blocks, fillvalue=[])
    ]


def _side_by_side(clutter, season):
    return _beside([_pad(clutter, season, game) for game in range(len(season.games))])


def _games_across(clutter, season):
    hint, labels = [""] * ("hints" in clutter), season.labels
    games = [
        f"{labels['game']} {n}" if not seat else "" for n, g in enumerate(season.games, 1) for seat in range(len(g))
    ]
    names = [name for game in season.games for name in game]
    columns = [card[0] for game in season.games for card in game.values()]
    corner = labels["player"] if "corner" in clutter else ""
    return [["", *hint, *games], [corner, *hint, *names], *_body(clutter, season, columns)]


def _shop_cards(clutter, season):
    rows, hint, labels = [], [""] * ("hints" in clutter), season.labels
    absent = [dict.fromkeys(season.lines, "")]
    for name in season.teams:
        rows += [
            [labels["player"], name],
            ["", *hint, *(f"{labels['game']} {n + 1}" for n in range(len(season.games)))],
        ]
        rows += [*_body(clutter, season, [game.get(name, absent)[0] for game in season.games]), []]
    return rows


def _halves(clutter, season):
    if season.variant.categories[0].section != "upper":
        return _stacked(clutter, season)
    split = next(n for n, line in enumerate(season.lines) if n >= 6 and line in season.variant.rows)
    rows = []
    for game in season.games:
        header, *body = [["", *game], *_body((), season, [card[0] for card in game.values()])]
        rows += [*_beside([[header, *body[:split]], [header, *body[split:]]]), []]
    return rows


def _labels_right(_clutter, season):
    pads = ([["", *game], *_body((), season, [card[0] for card in game.values()]), [""]] for game in season.games)
    return [[*row[1:], row[0]] for pad in pads for row in pad]


def _ids(clutter, season, game, name, has_games):
    labels = season.labels
    ids = {labels["date"]: _date(game // 2 if has_games else game)} if "date" in clutter else {}
    ids |= {labels["game"]: game % 2 + 1 if "date" in clutter else game + 1} if has_games else {}
    ids |= {labels["team"]: season.teams[name]} if "team" in clutter else {}
    return ids | {labels["player"]: name}


def _wide(clutter, season):
    records = []
    for game, cards in enumerate(season.games):
        for name, card in cards.items():
            for column, written in zip(season.variant.columns, card, strict=True):
                record = list(_ids(clutter, season, game, name, "ids" in clutter).items())
                record += [("Column", column.title)] * (len(card) > 1)
                record += [(season.labels[line], written[line]) for line in season.lines]
                record += [(label, by_name[name]) for label, by_name in _extra_lines(clutter, season, game).items()]
                records.append(record)
    header, rows = [label for label, _ in records[0]], [[value for _, value in record] for record in records]
    if "sums" in clutter and len(rows) > 2:
        means = [
            round(sum(v for v in values if isinstance(v, int)) / len(rows), 2) for values in zip(*rows, strict=True)
        ]
        names = header.index(season.labels["player"])
        rows += [[], [*[""] * names, season.labels["average"], *means[names + 1 :]]]
    if "margin" in clutter:
        rows[0] += ["", "came late"]
    return [header, *rows]


def _long(clutter, season):
    rows, labels = [], season.labels
    for game, cards in enumerate(season.games):
        for name, card in cards.items():
            for column, written in zip(season.variant.columns, card, strict=True):
                ids = _ids(clutter, season, game, name, "ids" in clutter) | (
                    {"Column": column.title} if len(card) > 1 else {}
                )
                rows += [[*ids.values(), labels[line], written[line]] for line in season.lines if written[line] != ""]
                rows += [[]] * ("gaps" in clutter)
    return [[*ids, labels["category"], labels["score"]], *rows]
