"""`/v1/sheet`: from the form's parts to the core, and back as JSON or CSV. Helpers run this, so it knows no Flask."""

from collections.abc import Sequence

import orjson
from werkzeug.datastructures import MIMEAccept

from scorepad.api.forms import Part, split_form
from scorepad.contract.decoding import decode_json
from scorepad.contract.document import Json, schema_named
from scorepad.core.sheets import AUTO, check_sheets, validate_options
from scorepad.output.ranking import table_csv
from scorepad.output.sheets import report_json
from scorepad.problems import Defect, Problem
from scorepad.sheets.files import File
from scorepad.variants.sources import resolve_text

_FIELDS = schema_named("SheetRequest")["properties"]


def wants_csv(accepted: MIMEAccept) -> bool:
    """Werkzeug matches a type only with its parameters, and a charset changes nothing here."""
    bare = MIMEAccept([(media_type.partition(";")[0], quality) for media_type, quality in accepted])
    return bare.best_match(["application/json", "text/csv"]) == "text/csv"


def answer_form(body: bytes, boundary: str, as_csv: bool) -> tuple[bytes, str]:
    """The answer, and the name of the table that was asked for."""
    parts = split_form(body, boundary, _FIELDS)
    files = [File(part.file_name, bytes(part.content)) for part in parts if part.name == "file"]
    fields = _fields_sent_once(parts)
    sent = {part.name for part in parts}
    if missing := [name for name in ("variant", "file") if name not in sent]:
        raise Problem(Defect("invalid_request", f"Add the form field `{name}`.", (name,)) for name in missing)
    named = fields.pop("variant")
    options: dict[str, Json] = {
        name: decode_json(content, name) if _FIELDS[name].get("type") == "object" else content.decode(errors="replace")
        for name, content in fields.items()
    }
    validate_options(options)
    variant = None if named.strip() == AUTO.encode() else resolve_text(named).variant
    report, table = check_sheets(files, variant, options), options.get("table", "ranking")
    return table_csv(report, table) if as_csv else orjson.dumps(report_json(report)), table


def _fields_sent_once(parts: Sequence[Part]) -> dict[str, bytes]:
    fields: dict[str, bytes] = {}
    for name, _, content in parts:
        if name in fields:
            raise Problem.of("invalid_request", f"Send the form field `{name}` once.", name)
        if name != "file":
            fields[name] = bytes(content)
    return fields
