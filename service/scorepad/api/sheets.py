"""`/v1/sheet`: from the form's parts to the core, and back as JSON or CSV. Helpers run this, so it knows no Flask."""

import re
from io import BytesIO

import orjson
from werkzeug.datastructures import Headers, MIMEAccept
from werkzeug.exceptions import RequestEntityTooLarge
from werkzeug.formparser import MultiPartParser

from scorepad.contract.decoding import decode_json
from scorepad.contract.document import Json, schema_named
from scorepad.core.sheets import AUTO, check_sheets, validate_options
from scorepad.english import quote
from scorepad.labels.hints import typo
from scorepad.output.messages import refusals_in
from scorepad.output.ranking import table_csv
from scorepad.output.sheets import report_json
from scorepad.photos.formats import picture_format
from scorepad.problems import Defect, Problem
from scorepad.sheets.files import File
from scorepad.sheets.unpacking.limits import unreadable
from scorepad.variants.sources import resolve_text

_FIELDS = schema_named("SheetRequest")["properties"]
_MOST_PARTS = 1_000
_END_OF_HEADERS = b"\r\n\r\n"
_FILE_NAME = re.compile(rb"[^\r\n]{1,250}\.(?:csv|tsv|txt|md|xlsx?|ods|jpe?g|png|webp|heic|pdf)", re.IGNORECASE)


def wants_csv(accepted: MIMEAccept) -> bool:
    """Tells whether the client prefers CSV. It ignores parameters such as a charset, which Werkzeug would match."""
    bare = MIMEAccept([(media_type.partition(";")[0], quality) for media_type, quality in accepted])
    return bare.best_match(["application/json", "text/csv"]) == "text/csv"


def has_photos(body: bytes, boundary: str) -> bool:
    """Tells whether some part starts as a photo does. It is quick enough for the event loop, as parsing is not."""
    delimiter, at = b"--" + boundary.encode(), 0
    for _ in range(_MOST_PARTS):
        if (at := body.find(delimiter, at)) < 0 or (at := body.find(_END_OF_HEADERS, at)) < 0:
            break
        at += len(_END_OF_HEADERS)
        if picture_format(body[at : at + 16]):
            return True
    return False


def answer_form(body: bytes, boundary: str, as_csv: bool) -> tuple[bytes, str]:
    """Returns the answer, and the name of the table that was asked for."""
    parts = _parts(body, boundary)
    lang = next((part.content.decode(errors="replace") for name, part in parts if name == "lang"), None)
    with refusals_in(lang):
        return _answer(parts, as_csv, lang)


def _answer(parts: list[tuple[str, File]], as_csv: bool, lang: str | None) -> tuple[bytes, str]:
    files = [part for name, part in parts if name == "file"]
    fields = _fields_sent_once(parts)
    if missing := [name for name in ("variant", "file") if name not in dict(parts)]:
        raise Problem(Defect("invalid_request", f"Add the form field `{name}`.", (name,)) for name in missing)
    named = fields.pop("variant")
    options: dict[str, Json] = {
        name: decode_json(content, name) if _FIELDS[name].get("type") == "object" else content.decode(errors="replace")
        for name, content in fields.items()
    }
    validate_options(options)
    variant = None if named.strip() == AUTO.encode() else resolve_text(named).variant
    _refuse_names_for_files(files)
    report, table = check_sheets(files, variant, options), options.get("table", "ranking")
    return table_csv(report, table) if as_csv else orjson.dumps(report_json(report, lang)), table


def _refuse_names_for_files(files: list[File]) -> None:
    for file in files:
        if not file.name and _FILE_NAME.fullmatch(file.content):
            name = quote(file.content.decode(errors="replace"))
            detail = f"Only the name {name} was sent, and not the file. With curl, put an @ before the name."
            raise unreadable(detail, reason="no_scorecard")


class _FormParser(MultiPartParser):
    """The parser behind `request.form`, but keeping a field's bytes, since a workbook may come with no file name."""

    def get_part_charset(self, headers: Headers) -> str:
        return "latin-1"


def _parts(body: bytes, boundary: str) -> list[tuple[str, File]]:
    """Returns each part of a form, after the name of its field."""
    parser = _FormParser(stream_factory=lambda *_, **__: BytesIO(), max_form_parts=_MOST_PARTS)
    try:
        fields, files = parser.parse(BytesIO(body), boundary.encode(), len(body))
    except UnicodeDecodeError:  # older clients write a file's name in Latin-1, and Werkzeug takes only UTF-8
        parts = _parts(body.decode("latin-1").encode(), boundary)
        return [(name, File(part.name, part.content.decode().encode("latin-1"))) for name, part in parts]
    except RequestEntityTooLarge:
        raise Problem.of("invalid_request", f"The form has more than the limit of {_MOST_PARTS:,} parts.") from None
    except ValueError:
        raise Problem.of("invalid_request", "The multipart form is malformed, or is cut short.") from None
    nameless = [(name or "", File("", text.encode("latin-1"))) for name, text in fields.items(multi=True)]
    return nameless + [(name or "", File(file.filename or "", file.read())) for name, file in files.items(multi=True)]


def _fields_sent_once(parts: list[tuple[str, File]]) -> dict[str, bytes]:
    fields: dict[str, bytes] = {}
    for name, part in parts:
        if name not in _FIELDS:
            detail = f"{quote(name)} is not a field of this form."
            raise Problem([Defect("invalid_request", detail, (name,), typo(name, _FIELDS))])
        if name in fields:
            raise Problem.of("invalid_request", f"Send the form field `{name}` once.", name)
        if name != "file":
            fields[name] = part.content
    return fields
