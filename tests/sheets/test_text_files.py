"""Markdown, columns that are lined up, and code pages."""

import pytest

from tests.helpers.api import client, defects, send_form
from tests.helpers.cards import FULL_YAHTZEE, POOR_YAHTZEE
from tests.helpers.sheets import as_csv, as_xlsx, pad, read, results, totals, wide

TWO = {"North": FULL_YAHTZEE | {"Total": 301}, "South": POOR_YAHTZEE | {"Total": 136}}
TOTALS = [[("North", 301), ("South", 136)]]


def markdown(rows, edge="|"):
    def line(row):
        return f"{edge} {' | '.join(f'**{cell}**' if 'Total' in row else str(cell) for cell in row)} {edge}\n"

    return line(rows[0]) + f"{edge}{'|'.join([':--'] * len(rows[0]))}{edge}\n" + "".join(map(line, rows[1:]))


@pytest.mark.parametrize("edge", ["|", ""])
@pytest.mark.parametrize("rows", [pad(**TWO), wide([TWO])], ids=["pad", "wide"])
def test_a_markdown_table_is_read_amid_prose_and_with_emphasis(rows, edge):
    prose = 'We met, ate, and "played.\n' * 50
    answer = read(f"# Club night\n\n{prose}\n{markdown(rows, edge)}\n{prose}".encode())
    assert (totals(answer), answer["valid"], answer["needs_review"]) == (TOTALS, True, False)


def test_markdown_headings_name_the_games():
    text = "".join(f"## {title}\n\n{markdown(pad(**TWO))}\n" for title in ("Semi-final", "Final"))
    assert [game["name"] for game in read(text.encode())["games"]] == ["Semi-final", "Final"]


def with_tabs(text, width):
    return text + "\t" * -((len(text) - width) // 8)


@pytest.mark.parametrize("fill", [with_tabs, str.ljust, str.rjust])
@pytest.mark.parametrize("has_an_open_box", [False, True])
def test_columns_may_be_lined_up_with_tabs_or_spaces(fill, has_an_open_box):
    rows = pad(North=FULL_YAHTZEE | ({"ones": ""} if has_an_open_box else {}), South=POOR_YAHTZEE)
    first = str.ljust if fill is str.rjust else fill
    text = "\n".join(
        first(label, 24) + "".join(fill(str(cell), 8) for cell in cells).rstrip() for label, *cells in rows
    )
    assert totals(read(text.encode())) == totals(read(rows))


def test_an_open_box_between_single_tabs_stays_open():
    rows = pad(North=FULL_YAHTZEE | {"ones": ""}, South=POOR_YAHTZEE | {"twos": ""})
    trimmed = b"\n".join(line.rstrip(b"\t") for line in as_csv(rows, "\t").split(b"\n"))
    assert read(trimmed) == read(rows)


RUSSIAN = "Единицы Двойки Тройки Четвёрки Пятёрки Шестёрки Сет Квартет Фулл Малый Большой Яцзы Шанс"
LITHUANIAN = "Vienetai Dvejetai Trejetai Ketvertai Penketai Šešetai Trys Keturi Pilnas Mažoji Didžioji Jatzi Šansas"
GERMAN = "Einser Zweier Dreier Vierer Fünfer Sechser Dreierpasch Viererpasch Haus Kleine Große Kniffel Chance"


@pytest.mark.parametrize(
    ("encoding", "labels", "names"),
    [
        ("windows-1252", " ".join(FULL_YAHTZEE), ["Jürgen", "Søren"]),
        ("windows-1252", " ".join(FULL_YAHTZEE), ["José Muñoz", "Åsa"]),
        ("windows-1252", GERMAN, ["Renée", "Søren"]),
        ("windows-1251", RUSSIAN, ["Север", "Юг"]),
        ("windows-1257", LITHUANIAN, ["Aušra", "Žydrūnas"]),
        ("macintosh", GERMAN, ["Jürgen", "Zoë"]),
    ],
    ids=lambda value: value[0] if isinstance(value, list) else value[:12],
)
def test_a_code_page_is_guessed_and_noted(encoding, labels, names):
    card = dict(zip(labels.split(), FULL_YAHTZEE.values(), strict=True))
    answer = read(as_csv(pad(**dict.fromkeys(names, card)), encoding=encoding))
    assert [(card["player"], card["total"]) for card in results(answer)] == [(name, 301) for name in names]
    [note] = [note["detail"] for note in answer["findings"] if note["code"] == "encoding_assumed"]
    assert f"read as {encoding}." in note


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
@pytest.mark.parametrize("name", ["North", "Zoë", "Łukasz", "北 🎲"])
def test_unicode_is_read_with_no_note_however_late_its_first_odd_letter(encoding, name):
    answer = read(as_csv([[" " * 100]] * 2500 + pad(**{name: FULL_YAHTZEE}), encoding=encoding))
    assert (results(answer)[0]["player"], answer["findings"]) == (name, [])


def test_a_file_that_ends_as_under_dos_gets_no_note():
    assert read(as_csv(pad()) + b"\x1a") == read(pad())


def test_the_field_encoding_overrules_the_guess():
    form = {"variant": "yahtzee", "file": as_csv(pad(Łukasz=FULL_YAHTZEE), encoding="cp1250")}
    answer = send_form(form | {"encoding": "windows-1250"}).json
    assert (results(answer)[0]["player"], answer["findings"]) == ("Łukasz", [])
    assert defects(send_form(form | {"encoding": "utf-8"})) == [("unreadable_sheet", "#/file")]
    for name in ("klingon", "base64", "unicode_escape", "", "a\0"):
        assert defects(send_form(form | {"encoding": name})) == [("unknown_encoding", "#/encoding")]


def test_a_file_whose_name_is_in_latin_1_is_read():
    part = b'--b\r\nContent-Disposition: form-data; name="%b\r\n\r\n%b\r\n'
    files = b"".join(
        part % (b'file"; filename="M\xe4rz %d.csv"' % n, as_csv(pad(**{f"P{n}": FULL_YAHTZEE}))) for n in (1, 2)
    )
    body = part % (b'variant"', b"yahtzee") + files + b"--b--\r\n"
    answer = client().post("/v1/sheet", data=body, content_type="multipart/form-data; boundary=b").json
    assert [game["file"] for game in answer["games"]] == ["März 1.csv", "März 2.csv"]


@pytest.mark.parametrize("line_end", [b"\r\n", b"\n"])
@pytest.mark.parametrize("name", [b"", b'; filename="M\xe4rz"', b"; filename*=utf-8''M%C3%A4rz"])
def test_a_workbook_keeps_its_bytes_whatever_its_name(name, line_end):
    part = b'--b\nContent-Disposition: form-data; name="%b"%b\n\n%b\n'.replace(b"\n", line_end)
    body = part % (b"variant", b"", b"yahtzee") + part % (b"file", name, as_xlsx({"S": pad()})) + b"--b--"
    assert totals(client().post("/v1/sheet", data=body, content_type="multipart/form-data; boundary=b").json) == [
        [("North", 301)]
    ]


@pytest.mark.parametrize("line", ["{}: {}", "{} = {}", "{} {}", "{},{} pts"])
def test_a_card_may_be_a_list_of_labels_and_scores(line):
    text = "\n".join(line.format(box.replace("_", " "), points) for box, points in FULL_YAHTZEE.items())
    assert totals(read(text.encode())) == [[(None, 301)]]
