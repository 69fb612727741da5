"""A multipart form's fields, as bytes. Werkzeug's own parser would decode a file that is sent without a file name."""

from collections.abc import Collection
from typing import NamedTuple

from werkzeug.datastructures import Headers
from werkzeug.sansio.multipart import Data, Epilogue, Field, File, MultipartDecoder, NeedData

from scorepad.english import quote
from scorepad.labels.hints import typo
from scorepad.problems import Defect, Problem

_MOST_PARTS = 1_000


class Part(NamedTuple):
    name: str
    file_name: str
    content: bytearray


class _Decoder(MultipartDecoder):
    def _parse_headers(self, data: bytes | bytearray) -> Headers:
        """Older clients write a file's name in Latin-1, which Werkzeug refuses."""
        try:
            text = data.decode()
        except UnicodeDecodeError:
            text = data.decode("latin-1")
        return super()._parse_headers(text.encode())


def split_form(body: bytes, boundary: str, fields: Collection[str]) -> list[Part]:
    try:
        return _split(body, boundary.encode(), fields)
    except ValueError:
        raise Problem.of("invalid_request", "The multipart form is malformed, or is cut short.") from None


def _split(body: bytes, boundary: bytes, fields: Collection[str]) -> list[Part]:
    if not boundary:
        raise ValueError("no boundary")
    decoder = _Decoder(boundary)
    decoder.receive_data(body)
    decoder.receive_data(None)
    parts: list[Part] = []
    while not isinstance(event := decoder.next_event(), Epilogue | NeedData):
        if isinstance(event, Field | File):
            name = event.name or ""
            if name not in fields:
                detail = f"{quote(name)} is not a field of this form."
                raise Problem([Defect("invalid_request", detail, (name,), typo(name, fields))])
            if len(parts) == _MOST_PARTS:
                raise Problem.of("invalid_request", f"The form has more than the limit of {_MOST_PARTS:,} parts.")
            parts.append(Part(name, event.filename if isinstance(event, File) else "", bytearray()))
        elif isinstance(event, Data):
            parts[-1].content.extend(event.data)
    return parts
