"""Scoresheets made from rows, and saved as people save them."""

import csv
import io
import zipfile

import openpyxl
import xlwt
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P

from scorepad.core.sheets import check_sheets
from scorepad.output.sheets import report_json
from scorepad.rules.totals import add_card
from scorepad.sheets.files import File
from scorepad.variants.cache import resolve
from tests.helpers.cards import FULL_YAHTZEE, played_cards
from tests.helpers.facts import check_facts


def as_csv(rows, separator=",", encoding="utf-8", line_end="\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=line_end).writerows(rows)
    return text.getvalue().encode(encoding)


def as_xlsx(tabs, hidden=()):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in tabs.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name in hidden else "visible"
        for row in rows:
            sheet.append([None if value == "" else value for value in row])
    return saved(book)


def as_xls(tabs):
    book = xlwt.Workbook()
    for name, rows in tabs.items():
        sheet = book.add_sheet(name)
        for row, values in enumerate(rows):
            for column, value in enumerate(values):
                if value not in ("", None):
                    sheet.write(row, column, value)
    return saved(book)


def as_ods(tabs):
    book = OpenDocumentSpreadsheet()
    for name, rows in tabs.items():
        table = Table(name=name)
        for values in rows:
            row = TableRow()
            for value in values or [""]:
                cell = TableCell(valuetype="float", value=value) if isinstance(value, int) else TableCell()
                if isinstance(value, str) and value:
                    cell = TableCell(valuetype="string")
                    cell.addElement(P(text=value))
                row.addElement(cell)
            table.addElement(row)
        book.spreadsheet.addElement(table)
    return saved(book)


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def with_part(workbook, name, change):
    copy = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(workbook)) as source, zipfile.ZipFile(copy, "w", zipfile.ZIP_DEFLATED) as target:
        for member in source.namelist():
            target.writestr(member, change(source.read(member)) if member == name else source.read(member))
    return copy.getvalue()


def with_far_cell(address):
    book = openpyxl.Workbook()
    book.active["A1"], book.active[address] = "Ones", 1
    return saved(book)


FORMATS = {
    "csv": as_csv,
    "tsv": lambda rows: as_csv(rows, "\t"),
    "xlsx": lambda rows: as_xlsx({"Sheet1": rows}),
    "xls": lambda rows: as_xls({"Sheet1": rows}),
    "ods": lambda rows: as_ods({"Sheet1": rows}),
}


def read(sheet, variant="yahtzee", **options):
    """The answer for rows, a saved file or several, without the route."""
    saved_files = sheet if isinstance(sheet, dict) else {"": sheet}
    files = [File(name, rows if isinstance(rows, bytes) else as_csv(rows)) for name, rows in saved_files.items()]
    report = check_sheets(files, None if variant == "auto" else resolve(variant).variant, options)
    answer = report_json(report)
    check_facts(answer)
    return answer


def doubts(answer):
    return [(finding["code"], finding.get("cell")) for finding in answer["findings"] if finding.get("doubt")]


def results(answer):
    return [result for game in answer["games"] for result in game["results"]]


def totals(answer):
    return [[(result["player"], result["total"]) for result in game["results"]] for game in answer["games"]]


def faults(answer):
    findings = [finding for result in results(answer) for finding in result["findings"]]
    return [(finding["code"], finding["cell"]) for finding in findings if finding["severity"] == "error"]


def read_for_sure(sheet, variant="yahtzee"):
    """The answer, which must have no fault and no doubt."""
    answer = read(sheet, variant)
    assert (faults(answer), doubts(answer)) == ([], [])
    return answer


def pad(**players):
    """A pad with a row for each key of the cards, in their order."""
    players = players or {"North": FULL_YAHTZEE}
    labels = next(iter(players.values()))
    return [["", *players], *([label, *(card[label] for card in players.values())] for label in labels)]


def wide(games):
    labels = list(next(iter(games[0].values())))
    records = [[n, player, *card.values()] for n, game in enumerate(games, start=1) for player, card in game.items()]
    return [["Game", "Player", *labels], *records]


def long(games):
    records = [
        [number, player, label, value]
        for number, game in enumerate(games, start=1)
        for player, card in game.items()
        for label, value in card.items()
    ]
    return [["Game", "Player", "Category", "Score"], *records]


def stacked(games):
    return [row for game in games for row in (*pad(**game), [])]


LAYOUTS = {"pads": stacked, "wide": wide, "long": long}


def played_games(variant, count, players=("North", "South"), seed=1):
    """Games as {player: {label: value}}, labelled by id, with bonuses and totals."""
    game, cards = resolve(variant).variant, played_cards(variant, count * len(players), seed)

    def written(card):
        sums = add_card(game, card)
        return dict(zip(game.boxes, sum(card.points, ()), strict=True)) | sums.bonuses | {"total": sums.total}

    return [{player: written(next(cards)) for player in players} for _ in range(count)]
