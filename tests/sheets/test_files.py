import csv
import io
import re

import pytest
import xlwt
from hypothesis import given, settings
from hypothesis import strategies as st

from scorepad.sheets.unpacking.formats import OLE_MARK
from tests.helpers.api import defects, upload
from tests.helpers.cards import FULL_YAHTZEE
from tests.helpers.sheets import (
    FORMATS,
    LAYOUTS,
    as_csv,
    as_ods,
    as_xls,
    as_xlsx,
    doubts,
    faults,
    long,
    pad,
    played_games,
    read,
    saved,
    with_far_cell,
    with_part,
)

ROWS = pad(**{"Süd; Öst": FULL_YAHTZEE | {"ones": "3,0"}, "North, jr": FULL_YAHTZEE | {"twos": "–"}})


@pytest.mark.parametrize("layout", LAYOUTS)
@settings(max_examples=4)
@given(variant=st.sampled_from(["yahtzee", "yams", "maxi_yatzy", "yamb"]), seed=st.integers(0, 999))
def test_the_same_scores_give_the_same_answer_in_all_five_formats(layout, variant, seed):
    games = played_games(variant, 2, seed=seed)
    games[1]["South"]["total"] += 1
    rows = [["Club night"], [], *(["", *row] for row in LAYOUTS[layout](games))]
    answers = [upload(save(rows), variant).json for save in FORMATS.values()]
    assert [code for code, _ in faults(answers[0])] == ["wrong_total"]
    assert answers == [answers[0]] * 5


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_the_separator_encoding_and_line_end_change_nothing(separator, encoding, line_end):
    rows = [*ROWS, ["Total", "301,0", 1]]
    is_from_an_old_mac = (encoding, line_end) == ("cp1252", "\r")  # only they end lines so, in their own code page
    answer = read(as_csv(rows, separator, "mac_roman" if is_from_an_old_mac else encoding, line_end))
    notes = [note["code"] for note in answer.pop("findings")]
    assert notes == ["encoding_assumed"] * (encoding == "cp1252")
    assert (answer | {"findings": []}, faults(answer)) == (read(as_xlsx({"Sheet1": rows})), [("wrong_total", "C15")])


def ods_of_repeated_cells():
    def repeat(xml):
        xml = xml.replace(b"<table:table-row", b'<table:table-row table:number-rows-repeated="6000"')
        return xml.replace(b"<table:table-cell", b'<table:table-cell table:number-columns-repeated="16000"')

    return with_part(as_ods({"S": [[1]]}), "content.xml", repeat)


TOO_LARGE = {
    "a cell a million rows down": (lambda: with_far_cell("B1000000"), "500,000 cells"),
    "a cell in the far corner": (lambda: with_far_cell("XFD1048576"), "500,000 cells"),
    "a cell that takes gigabytes to reach": (lambda: with_far_cell("CA1000000"), "250 MiB"),
    "repeated cells": (ods_of_repeated_cells, "250"),
    "a large part": (
        lambda: with_part(as_xlsx({"S": ROWS}), "xl/styles.xml", lambda xml: xml + b" " * 2**25),
        "32 MiB",
    ),
    "many tabs": (lambda: as_xls({f"T{n}": [] for n in range(501)}), "the limit is 500"),
    "many fields": (lambda: b"1," * 500_001, "500,000 cells"),
    "many empty lines": (lambda: b"a" + b"\n" * 1_000_000 + b"b", "500,000 cells"),
    "many tables": (lambda: as_csv(pad() * 2501), "2,500 tables"),
    "many sums": (lambda: as_csv(pad() + [["Total", 1]] * 60_001), "60,000 written sums"),
    "a long name": (lambda: as_csv(pad(**{"N" * 101: FULL_YAHTZEE})), "B1 on 'Sheet1' is past the limit of 100"),
}
UNREADABLE = {
    "empty": (lambda: b"", "The file is empty"),
    "a list": (lambda: b"milk,2\nbread,1\n", "at least half the categories of Yahtzee"),
    "a picture": (lambda: b"GIF89a\1\0\1\0", "is a picture in a format that is not read"),
    "a program": (lambda: b"\x7fELF\2\1\1\0", "neither text nor a workbook"),
    "an XLSX with a password": (lambda: OLE_MARK + bytes(600) + "EncryptedPackage".encode("utf-16-le"), "password"),
    "an XLS with a password": (lambda: as_xls({"S": ROWS}).replace(b"\xe1\0\2\0", b"\x2f\0\2\0", 1), "password"),
    "an ODS with a password": (
        lambda: with_part(as_ods({"S": ROWS}), "META-INF/manifest.xml", lambda xml: xml + b"<encryption-data/>"),
        "password",
    ),
    "UTF-16 without its mark": (lambda: as_csv(ROWS, encoding="utf-16-le"), "byte order mark"),
    "half a character": (lambda: as_csv(ROWS, encoding="utf-16")[:-1], "damaged"),
    "half an XLSX": (lambda: as_xlsx({"S": ROWS})[:2000], "damaged"),
    "half an XLS": (lambda: as_xls({"S": ROWS})[:2000], "damaged"),
    "broken XML": (
        lambda: with_part(as_xlsx({"S": ROWS}), "xl/worksheets/sheet1.xml", lambda xml: xml[:900]),
        "damaged",
    ),
}


@pytest.mark.parametrize(
    ("code", "name"), [*(("sheet_too_large", n) for n in TOO_LARGE), *(("unreadable_sheet", n) for n in UNREADABLE)]
)
def test_a_file_that_is_past_a_limit_damaged_or_no_scoresheet_is_refused_with_the_cause(code, name):
    make, cause = (TOO_LARGE | UNREADABLE)[name]
    response = upload(make())
    assert defects(response) == [(code, "#/file")]
    assert cause in response.json["detail"]


def test_trailing_empty_rows_and_columns_do_not_count_towards_the_limit():
    assert upload(as_csv(ROWS) + b",,,,,,,,\n" * 100_000).json["valid"]


def test_cards_times_boxes_are_limited_in_a_sheet_too():
    rows = [list(FULL_YAHTZEE), *[[3]] * 5883]
    assert defects(upload(as_csv(rows))) == [("too_many_boxes", "#/file")]


def test_a_definition_may_be_the_forms_variant():
    assert upload(as_csv(pad(North=FULL_YAHTZEE | {"chance": 99})), {"extends": "yahtzee", "remove": ["chance"]}).json[
        "valid"
    ]


def test_the_ranking_opens_in_a_spreadsheet_and_names_stay_text():
    players = {"=1+1": FULL_YAHTZEE | {"chance": 5}, "Süd, jr": FULL_YAHTZEE, "@x": FULL_YAHTZEE | {"chance": 31}}
    response = upload(as_csv(pad(**players)), Accept="text/csv")
    assert (response.content_type, response.data[:3]) == ("text/csv; charset=utf-8", b"\xef\xbb\xbf")
    assert list(csv.reader(io.StringIO(response.data.decode("utf-8-sig")))) == [
        ["tab", "game", "rank", "player", "total", "complete", "valid", "faults", "counted_total"],
        ["Sheet1", "Sheet1", "1", "Süd, jr", "301", "true", "true", "0", "301"],
        ["Sheet1", "Sheet1", "2", "'=1+1", "283", "true", "true", "0", "283"],
        ["Sheet1", "Sheet1", "3", "'@x", "309", "true", "false", "1", ""],
    ]


def test_a_line_that_declares_the_separator_is_no_row():
    rows = [*ROWS, ["Total", 1]]
    assert read(b"sep=;\r\n" + as_csv(rows, ";")) == read(rows)


def test_an_error_value_in_an_ods_file_is_unreadable_and_not_blank():
    def as_libreoffice_saves_it(xml):
        marks = b' xmlns:calcext="urn:calcext" office:string-value="" calcext:value-type="error"'
        return xml.replace(b"><text:p>#REF!", marks + b"><text:p>#REF!")

    saved = as_ods({"S": pad(North=FULL_YAHTZEE | {"twos": "#REF!"})})
    assert faults(read(with_part(saved, "content.xml", as_libreoffice_saves_it))) == [("unreadable_cell", "B3")]


def without_a_value_in_ods(rows):
    formula = b'<table:table-cell table:formula="of:=[.B2]*2"/>'
    marked = re.compile(rb"<table:table-cell [^<>]*><text:p>=B2\*2</text:p></table:table-cell>")
    return with_part(as_ods({"S": rows}), "content.xml", lambda xml: marked.sub(formula, xml))


def in_xls(write):
    book = xlwt.Workbook()
    sheet = book.add_sheet("S", cell_overwrite_ok=True)
    for row, values in enumerate(pad(North=FULL_YAHTZEE | {"twos": ""})):
        for column, value in enumerate(values):
            sheet.write(row, column, value)
    write(sheet.row(2))
    return saved(book)


FORMULAS = pad(North=FULL_YAHTZEE | {"twos": "=B2*2"})
LOST_VALUES = {
    "xlsx": lambda: as_xlsx({"S": [*FORMULAS, ["Total", "=SUM(B2:B14)"]]}),
    "ods": lambda: without_a_value_in_ods(FORMULAS),
    "xls": lambda: in_xls(lambda row: row.write(1, xlwt.Formula("B2*2"))),
    "an error in xls": lambda: in_xls(lambda row: row.set_cell_error(1, "#REF!")),
}


@pytest.mark.parametrize("name", LOST_VALUES)
def test_a_box_whose_value_is_not_in_the_file_is_a_doubt(name):
    answer = read(LOST_VALUES[name]())
    assert (answer["needs_review"], doubts(answer)) == (True, [("unsaved_value", "B3")])


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ("a;=1+1", "a;'=1+1"),
        ("a; @x", "a;' @x"),
        ("a\t+1", "a\t'+1"),
        ("a\n-1", "a\n'-1"),
        ("\x1b=1", "'\x1b=1"),
        ("\x7fa", "'\x7fa"),
        ("Ann-Marie; jr", "Ann-Marie; jr"),
    ],
)
def test_no_part_of_a_name_becomes_a_formula_whatever_a_spreadsheet_splits_on(name, written):
    response = upload(as_csv(pad(**{name: FULL_YAHTZEE})), Accept="text/csv")
    assert list(csv.reader(io.StringIO(response.data.decode("utf-8-sig"), newline="")))[1][3] == written


def test_a_long_table_of_two_thousand_cards_and_twelve_columns_is_read():
    header, *boxes = long([{"North": FULL_YAHTZEE, "South": FULL_YAHTZEE}] * 1000)
    more = [f"meta_{letter}" for letter in "abcdefgh"]
    answer = read([[*header, *more], *([*row, *more] for row in boxes)])
    assert (answer["valid"], answer["needs_review"], answer["season"][0]["played"]) == (True, False, 1000)
