"""What was read in a photo, and where, as JSON."""

from base64 import b64encode

from scorepad.output.answers import Answer
from scorepad.sheets.grid import Tab
from scorepad.sheets.writing.pages import PhotoTab


def photo_json(photo: PhotoTab, texts: Tab) -> Answer:
    picture = photo.picture
    cells: list[Answer] = [
        {
            "cell": texts.cell(row, column).address,
            "text": texts.rows[row][column],
            "corners": [list(corner) for corner in cell.corners],
        }
        for row, cells_in_row in enumerate(picture.rows)
        for column, cell in enumerate(cells_in_row)
    ]
    answer: Answer = {"file": photo.file, "tab": photo.source.tab, "width": picture.width, "height": picture.height}
    answer["cells"] = cells
    if picture.preview:
        answer["preview"] = f"data:image/jpeg;base64,{b64encode(picture.preview).decode()}"
    return answer
