"""The blank pad: its layout, what its boxes accept, its formulas, and reading it back."""

import io
import re
from pathlib import Path

import openpyxl
import pypdfium2
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import scorepad
from scorepad.labels.lexicon import languages
from scorepad.messages.catalogues import message_languages
from scorepad.pads.pages import LEAST_SCALE
from scorepad.rules.totals import add_card
from scorepad.variants.cache import resolve
from tests.helpers.api import client, defects, post, send, upload
from tests.helpers.cards import GAMES, played_cards
from tests.helpers.definitions import definitions, family_definitions, wider_definitions
from tests.helpers.server import find_program, run
from tests.helpers.sheets import saved

PLAYERS = ["North", "South", "West"]
ANYWHERE = {"to": ["own", "faces", "others"]}
HOUSE_RULES = {
    "places": {"extends": "yahtzee", "joker": {"places": [{"to": ["faces"], "pays": "highest"}, ANYWHERE]}},
    "needs all": {"extends": "triple_yahtzee", "bonuses": [{"id": "yahtzee_bonus", "needs": "all"}]},
    "unlike dice": {
        "extends": "yahtzee",
        "dice_set": [{"count": 4, "faces": [1, 2, 3, 4, 5, 6]}, {"faces": [0, 3, 20]}],
    },
    "sums": {"extends": "crag", "categories": [{"id": "mid", "cases": [{"min_sum": 9, "max_sum": 11, "add": "all"}]}]},
    "rolls": {
        "extends": "crag",
        "spare_rolls": 2,
        "last_turn_rolls": 5,
        "categories": [{"id": "late", "cases": [{"roll": 3, "points": 3}, {"roll": 6, "points": 6}]}],
    },
    "ranking": {"extends": "yatzy", "ranking": {"lowest": True, "ties": ["chance", "upper"]}},
}


def blank(variant="yahtzee", players=PLAYERS, **fields):
    response = send("/v1/pad", variant=variant, players=players, **fields)
    assert response.status_code == 200, response.json
    return openpyxl.load_workbook(io.BytesIO(response.data))


def cells_by_id(tab, game, seat):
    """One player's cell for each box and sum."""
    variant = resolve(game).variant
    first_column, first_row = 2 + seat * len(variant.columns), 2 + (len(variant.columns) > 1)
    cells = {}
    for at, row in enumerate(post("/v1/rules", variant=game)["rows"], start=first_row):
        suffixes = [""] if row["kind"] in ("total", "award") else variant.suffixes
        cells |= {row["id"] + suffix: tab.cell(at, first_column + column) for column, suffix in enumerate(suffixes)}
    return cells


def fill(tab, game, cards):
    variant = resolve(game).variant
    for seat, card in enumerate(cards):
        cells = cells_by_id(tab, game, seat)
        for name, box in variant.boxes.items():
            cells[name].value = card.points_in(box)
        for name, column in variant.count_ids.items():
            cells[name].value = card.extras[column] * variant.extra_bonus.points or None


def accepted(tab, cell):
    [rule] = [rule for rule in tab.data_validations.dataValidation if cell.coordinate in rule.sqref]
    assert rule.showErrorMessage
    listed = rule.formula1 if rule.type == "list" else tab.parent.defined_names[rule.formula1.split(",")[1]].value
    return list(map(int, re.findall(r"-?\d+", listed)))


def test_each_game_is_a_tab_of_one_page_with_the_labels_of_the_rules():
    book = blank("kniffel", games=3, lang="de")
    labels = [row["label"] for row in post("/v1/rules", variant="kniffel", lang="de")["rows"]]
    assert book.sheetnames == ["Spiel 1", "Spiel 2", "Spiel 3"]
    for tab in book:
        assert [cell.value for cell in tab["A"]] == ["Spieler", *labels]
        assert [cell.value for cell in tab[1]][1:4] == PLAYERS
        assert (tab.sheet_properties.pageSetUpPr.fitToPage, tab["E2"].value) == (True, "Zählt die Summe der 1er.")


@pytest.mark.parametrize("lang", sorted(languages().keys() - {"en"}))
def test_no_hint_and_no_refusal_stays_in_english(lang):
    def texts(tab):
        hints = [row[-1] for row in tab.values if row[-1]]
        return {
            *hints,
            *(text for rule in tab.data_validations.dataValidation for text in (rule.error, rule.errorTitle)),
        }

    assert texts(blank("yamb", lang=lang).active) & texts(blank("yamb").active) == set()


def test_hints_are_in_signs_where_the_language_has_no_catalogue():
    tab = blank("yahtzee", lang=min(languages().keys() - message_languages())).active
    hints = {name: tab.cell(cell.row, tab.max_column).value for name, cell in cells_by_id(tab, "yahtzee", 0).items()}
    expected = {"full_house": "→ 0 | 25", "chance": "→ 5 | 6 | 7 … 30", "upper_bonus": "Σ ≥ 63 → 35"}
    assert hints.items() >= expected.items()


def test_a_wide_pad_goes_on_to_more_pages_between_two_cards():
    tab = blank("serbian_yamb", players=[""] * 6).active
    assert (tab.page_setup.scale >= LEAST_SCALE, tab.print_title_cols, tab.print_title_rows) == (True, "$A:$A", "$1:$2")
    assert {(each.id - 1) % 6 for each in tab.col_breaks.brk} == {0}


def test_a_box_accepts_just_its_scores_and_those_of_a_joker():
    tab = blank().active
    cells = cells_by_id(tab, "yahtzee", seat=2)
    assert accepted(tab, cells["fours"]) == [0, 4, 8, 12, 16, 20]
    assert accepted(tab, cells["yahtzee_bonus"])[:3] == [0, 100, 200]
    game = {"extends": "yahtzee", "categories": [{"id": "full_house", "cases": [{"groups": [3, 2], "add": "all"}]}]}
    tab = blank(game).active
    assert accepted(tab, cells_by_id(tab, game, seat=0)["full_house"]) == sorted({0, 5, 30, 10, 25, *range(7, 29)})


def test_a_list_too_long_for_a_drop_down_is_still_exact():
    game = {"dice": 4, "sides": 20, "categories": [{"id": "sum", "cases": [{"add": "all", "multiplier": 7}]}]}
    tab = blank(game).active
    assert accepted(tab, tab["B2"]) == list(range(28, 561, 7))


def test_a_box_accepts_what_unlike_dice_sums_and_further_rolls_can_give():
    def accepted_in(rules, box):
        tab = blank(HOUSE_RULES[rules]).active
        return accepted(tab, cells_by_id(tab, HOUSE_RULES[rules], seat=0)[box])

    assert accepted_in("unlike dice", "chance") == [*range(4, 45)]
    assert accepted_in("unlike dice", "ones") == [0, 1, 2, 3, 4]
    assert accepted_in("sums", "mid") == [0, 9, 10, 11]
    assert accepted_in("rolls", "late") == [0, 3, 6]


def test_the_hint_of_the_total_says_who_wins_unless_that_is_simply_the_highest():
    def hint(game):
        tab = blank(game).active
        return tab.cell(tab.max_row, tab.max_column).value

    assert "The lowest total wins. Between equal totals" in hint(HOUSE_RULES["ranking"])
    assert hint("yatzy") is None


@pytest.mark.parametrize("game", [*GAMES, *HOUSE_RULES.values()], ids=[*GAMES, *HOUSE_RULES])
def test_a_filled_pad_is_accepted_and_read_back_with_no_note(game):
    assert_is_read_back(game, "en")


@pytest.mark.parametrize("lang", sorted(languages()))
def test_a_pad_is_read_back_in_every_language(lang):
    assert_is_read_back("yatzy", lang)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_every_pad_is_read_back_in_a_third_of_the_languages(game):
    for lang in sorted(languages())[GAMES.index(game) % 3 :: 3]:
        assert_is_read_back(game, lang)


def test_a_pad_that_the_first_release_made_is_read_back():
    assert_is_read_back(
        "serbian_yamb", "de", openpyxl.load_workbook(Path(__file__).with_name("first_release_pad.xlsx"))
    )


def assert_is_read_back(game, lang, book=None):
    book, cards = book or blank(game, games=2, lang=lang), list(played_cards(game, len(PLAYERS)))
    fill(book.active, game, cards)
    cells = cells_by_id(book.active, game, seat=0)
    assert all(cells[box].value in accepted(book.active, cells[box]) for box in resolve(game).variant.boxes)
    report = upload(saved(book), game).json
    [read] = report["games"]
    totals = [add_card(resolve(game).variant, card).total for card in cards]
    assert [(each["player"], each["total"], each["findings"]) for each in read["results"]] == [
        (player, total, []) for player, total in zip(PLAYERS, totals, strict=True)
    ]
    assert (report["findings"], [part for part in report["ignored"] if not part.get("harmless")]) == ([], [])


def test_names_stay_text():
    names = ["=1+1", "@SUM(A1)", "007", "<r><t>x</t></r>", "<r>&</r>", "https://a.example", "{=A1}", ""]
    game = {"extends": "crag", "name": "&G=\x00", "categories": [{"id": "ones", "name": "=2+2"}]}
    tab = blank(game, names).active
    assert [(cell.value, cell.data_type) for cell in tab[1][1:8]] == [(name, "s") for name in names[:7]]
    assert (tab["A2"].value, tab["A2"].data_type, tab["G1"].hyperlink) == ("=2+2", "s", None)


@pytest.mark.parametrize(
    ("accept", "ending"), [("*/*", "sheet"), ("text/csv", "sheet"), ("application/octet-stream", "stream")]
)
def test_a_pad_is_a_workbook_unless_only_plain_bytes_are_accepted(accept, ending):
    response = client().post("/v1/pad", json={"variant": "crag", "players": ["North"]}, headers={"Accept": accept})
    assert response.mimetype.endswith(ending)
    assert response.headers["Content-Disposition"] == "attachment; filename=crag.xlsx"


def test_the_library_gives_the_same_bytes():
    assert scorepad.load("yamb").pad(PLAYERS, games=2) == send("/v1/pad", variant="yamb", players=PLAYERS, games=2).data


@pytest.mark.parametrize(
    ("fields", "defect"),
    [
        ({"players": ["North", "", "", "north."]}, ("duplicate_player", "#/players/3")),
        ({"players": list(map(str, range(20))), "games": 500}, ("too_many_boxes", "#/games")),
    ],
)
def test_a_pad_that_could_not_be_read_back_is_refused(fields, defect):
    assert defects(send("/v1/pad", variant="yahtzee", **fields)) == [defect]


def random_games():
    games = []

    @settings(max_examples=90)
    @given(st.one_of(definitions(most_dice=3), wider_definitions(most_dice=3), family_definitions(most_dice=3)))
    def collect(definition):
        if send("/v1/rules", variant=definition).status_code == 200 and not resolve(definition).variant.has_wins:
            games.append(definition)

    collect()
    return games


def half_of(card):
    return card._replace(
        points=tuple(tuple(None if row % 3 else held for row, held in enumerate(column)) for column in card.points)
    )


@pytest.mark.slow
def test_libreoffice_works_out_the_sums_that_the_rules_do(tmp_path):
    games, cards = [*GAMES, *HOUSE_RULES.values(), *random_games()], {}
    for number, game in enumerate(games):
        book, (first, second) = blank(game, games=2), played_cards(game, 2)
        cards[number] = [first, second, half_of(first)]
        fill(book.active, game, cards[number])
        book.save(tmp_path / f"{number}.xlsx")
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    convert = ("--headless", "--convert-to", "xlsx", "--outdir", tmp_path / "out")
    run(find_program("soffice", "libreoffice"), profile, *convert, *tmp_path.glob("*.xlsx"))

    for number, game in enumerate(games):
        filled, empty = openpyxl.load_workbook(tmp_path / "out" / f"{number}.xlsx", data_only=True)
        for seat, card in enumerate(cards[number]):
            sums, cells = add_card(resolve(game).variant, card).by_id(), cells_by_id(filled, game, seat)
            shown = {name: cell.value or 0 for name, cell in cells.items() if name in sums}
            assert shown == {name: sums[name] for name in shown}, game
        assert not any(cell.value for cell in cells_by_id(empty, game, seat=0).values())
        if game in GAMES:
            results = upload((tmp_path / "out" / f"{number}.xlsx").read_bytes(), game).json["games"][0]["results"]
            assert [each["findings"] for each in results[:2]] == [[], []], game


@pytest.mark.slow
def test_libreoffice_prints_the_widest_game_in_legible_type_with_no_card_cut_in_two(tmp_path):
    names = [f"Player{seat}" for seat in range(5)]
    (tmp_path / "pad.xlsx").write_bytes(scorepad.load("serbian_yamb").pad(names))
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    convert = ("--headless", "--convert-to", "pdf", "--outdir", tmp_path)
    run(find_program("soffice", "libreoffice"), profile, *convert, tmp_path / "pad.xlsx")
    with pypdfium2.PdfDocument(tmp_path / "pad.pdf") as document:
        for page in document:
            letters = page.get_textpage()
            text = letters.get_text_range()
            turned = re.sub(r"\s", "", text)  # the columns' titles come letter by letter
            assert turned.count("DownFreeUpAnnouncedMiddleOutHand") == len(re.findall(r"Player\d", text))
            _, bottom, _, top = letters.get_charbox(text.index("Ones"))
            assert top - bottom > 5.5  # the capital of a type of 8 points
